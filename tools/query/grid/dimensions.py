"""The ways to split a figure, and to name a part of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.query.grid.day_numbers import TIMES, WEEKDAYS, date_of, days_in, span_of, starts
from tools.query.grid.items import Items
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import EXTRA, extras
from tools.text.markdown import counted, day, escape, listed
from tools.text.periods import past
from tools.text.terms import terms

BUILT_IN = ("product", "category", "brand", "supplier", "store", "abc", "order", *TIMES)
CLASS_LIMITS = (0.8, 0.95)
MOST_OFFERED = 12


class Value(NamedTuple):
    id: str
    name: str
    """Plain text."""
    label: str
    """Markdown, with the id where people use one."""


@dataclass(frozen=True, eq=False)
class Dimension:
    name: str
    axis: str
    """ "item", "store", "day", or an extra column of the sales table."""
    codes: Rows
    """The value at each place on the axis, from 0. Their order is the order of rows that tie."""
    value: Callable[[int], Value]
    find: Callable[[str], Sequence[int] | Rows]
    """The codes that some words mean. Raises if there are none."""

    @property
    def noun(self) -> str:
        return "class" if self.name == "abc" else self.name

    @property
    def is_calendar(self) -> bool:
        return self.axis == "day" and self.name != "weekday"

    def places(self, codes: Sequence[int] | Rows) -> Flags:
        return np.isin(self.codes, codes)


def dimension(shop: Shop, items: Items, name: str, classes: Callable[[], Rows]) -> Dimension:
    """`classes` gives each product's ABC class, which depends on the store and the dates."""
    if name in TIMES:
        return _time(shop, name)
    if name == "product":
        return _products(shop, items)
    if name == "store":
        return _entries(shop, "store", "store", np.arange(len(shop.stores) + 1))
    if name == "supplier":
        return _entries(shop, "supplier", "item", items.supplier % (len(shop.suppliers) + 1))
    if name == "abc":
        return _labels("abc", "item", classes()[items.product], list("ABC"))
    if name == "order":
        return _labels("order", "item", items.order % (len(items.numbers) + 1), items.numbers)
    if name not in _columns(shop):
        known = [*BUILT_IN, *attribute_values(shop)]
        raise UnclearError(
            f"The files have no “{escape(name[:60])}” to go by. They have {escape(listed(known))}."
        )
    table, column = _columns(shop)[name]
    codes, values = column_codes(shop, table, column)
    if not values:
        raise UnclearError(f"The files give no {escape(name)}. Add that column to the {table} file.")
    if table == "sales":
        return _labels(name, column, np.arange(len(values) + 1), values)
    if table == "products":
        return _labels(name, "item", codes[items.product], values)
    codes = np.append(codes, len(values))
    return _labels(
        name, *(("store", codes) if table == "stores" else ("item", codes[items.supplier])), values
    )


@per_shop
def attribute_values(shop: Shop) -> dict[str, list[str]]:
    """The distinct values of country and of each extra column, by the name of the dimension."""
    columns = {name: place for name, place in _columns(shop).items() if name not in BUILT_IN}
    return {name: values for name, place in columns.items() if (values := column_codes(shop, *place)[1])}


def is_about_suppliers(shop: Shop, name: str) -> bool:
    return name in ("supplier", "order") or _columns(shop).get(name, ("",))[0] == "suppliers"


def is_about_stores(shop: Shop, name: str) -> bool:
    return name == "store" or _columns(shop).get(name, ("",))[0] == "stores"


def is_about_sales(shop: Shop, name: str) -> bool:
    return _columns(shop).get(name, ("",))[0] == "sales"


@per_shop
def column_codes(shop: Shop, table: str, column: str) -> tuple[Rows, list[str]]:
    """Each row's place among the column's values, whatever their case. A blank takes the place after them."""
    codes, written = pd.factorize(getattr(shop.tables, table)[column])
    folded, firsts, merged = np.unique(written.str.casefold().to_numpy(object), True, True)
    return np.append(merged, len(folded)).astype(np.int32)[codes], written[firsts].tolist()


def abc(sales: Floats) -> Rows:
    """A products make the first 80% of sales and B the next 15%. One that straddles a limit takes the higher.

    >>> ["ABC"[at] for at in abc(np.array([5.0, 70, 0, 20, 5]))]
    ['B', 'A', 'C', 'A', 'C']
    """
    order = np.argsort(-sales.round(6), kind="stable")
    share_before = np.ones(len(sales))
    if sales.any():
        share_before[order] = (np.cumsum(sales[order]) - sales[order]) / sales.sum()
    return np.searchsorted(CLASS_LIMITS, share_before.round(9), side="right")


@per_shop
def _columns(shop: Shop) -> dict[str, tuple[str, str]]:
    """The table and column behind each dimension that is a column of text. Later tables win a name."""
    own = {
        name: (table, column)
        for table in ("suppliers", "stores", "products", "sales")
        for column in extras(getattr(shop.tables, table))
        if (name := column.removeprefix(EXTRA)) not in BUILT_IN
    }
    return {"country": ("suppliers", "country"), **own} | {name: ("products", name) for name in BUILT_IN[1:3]}


def _unnamed(name: str) -> Value:
    return Value("", f"(no {name})", escape(f"(no {name})"))


def _labels(name: str, axis: str, codes: Rows, values: list[str]) -> Dimension:
    def value(code: int) -> Value:
        return (
            Value(values[code], values[code], escape(values[code])) if code < len(values) else _unnamed(name)
        )

    def find(text: str) -> list[int]:
        for key in (str.casefold, terms) if len(values) < 10_000 else (str.casefold,):
            if (wanted := key(text.strip())) and (
                found := [at for at, v in enumerate(values) if key(v) == wanted]
            ):
                return found
        if not text:
            return [len(values)]
        near = values if len(values) <= MOST_OFFERED else get_close_matches(text.title(), values[:10_000])
        offer = f" Did you mean {escape(listed(near, 'or'))}?" if near else ""
        raise UnclearError(f"No {escape(name)} is called “{escape(text[:60])}”.{offer}")

    return Dimension(name, axis, codes, value, find)


def _products(shop: Shop, items: Items) -> Dimension:
    catalogue = shop.catalogue

    def value(code: int) -> Value:
        product = catalogue[_skus(shop)[code]]
        return Value(product.sku, product.name, product.label)

    def find(text: str) -> list[int]:
        if text in catalogue.position:
            return [catalogue.position[text]]
        group = None if catalogue.with_code(text) else catalogue.group(text)
        skus = group.skus if group else [product.sku for product in catalogue.some(text)]
        return [catalogue.position[sku] for sku in skus]

    return Dimension("product", "item", items.product, value, find)


@per_shop
def _skus(shop: Shop) -> list[str]:
    return list(shop.catalogue.products)


def _entries(shop: Shop, name: str, axis: str, codes: Rows) -> Dimension:
    directory = shop.stores if name == "store" else shop.suppliers
    ids = [entry.id for entry in directory]

    def value(code: int) -> Value:
        if code == len(ids):
            return _unnamed(name)
        return Value(ids[code], directory[ids[code]].name, directory[ids[code]].label)

    def find(text: str) -> list[int]:
        return [ids.index(text if text in directory else directory.one(text).id) if text else len(ids)]

    return Dimension(name, axis, codes, value, find)


def _time(shop: Shop, unit: str) -> Dimension:
    if unit == "weekday":
        return _labels(unit, "day", starts(unit), WEEKDAYS)
    is_weekly = shop.last_sale and shop.sales.step_name == "week"
    codes = starts(unit, shop.sales.covered.first.weekday() if is_weekly else 0)

    def value(code: int) -> Value:
        first = date_of(code)
        name = {
            "day": f"{first:%a} {day(first)}",
            "week": f"week of {day(first)}",
            "month": f"{first:%B %Y}",
            "quarter": f"Q{(first.month + 2) // 3} {first.year}",
            "year": str(first.year),
        }[unit]
        id = {"day": str(first), "week": f"{first} to {span_of(unit, first).last}"}.get(unit, name)
        return Value(id, name, name) if code else _unnamed("date")

    return Dimension(
        unit, "day", codes, value, lambda text: np.unique(codes[days_in(past(text, shop.today))])
    )


def plural(name: str, count: float) -> str:
    """
    >>> plural("category", 2), plural("abc", 3), plural("store", 1)
    ('2 categories', '3 classes', '1 store')
    """
    noun = escape({"abc": "class"}.get(name, name))
    if count == 1 or not noun.endswith(("ry", "ty", "ss")):
        return counted(count, noun)
    return counted(count, f"{noun[:-1]}ie" if noun.endswith("y") else f"{noun}e")
