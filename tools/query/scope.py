"""Which products, store and dates a question is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import pandas as pd

from tools.desk import Desk, place
from tools.errors import UnclearError
from tools.shop.directory import Store
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop
from tools.text.markdown import counted, listed
from tools.text.periods import Period, past

ALL_TIME = ("", "all time")


@dataclass(frozen=True, eq=False)
class Scope:
    shop: Shop
    products: Rows | None = None
    """Rows of the catalogue, or None for all of it."""
    subject: str = ""
    """The words that narrow the products down, such as " in Paint"."""
    store: Store | None = None
    period: Period | None = None
    supplier_id: str = ""
    """Whose order lines. A product is not always bought from its usual supplier."""
    is_catalogue: bool = False
    """Whether the facts are the same in every store."""

    def __str__(self) -> str:
        where = " in the catalogue" if self.is_catalogue else f" {place(self.store)}"
        where = "" if self.is_catalogue and self.subject else where
        return f"{self.subject}{where}{f', {self.period}' if self.period else ''}"

    @property
    def dates(self) -> Period:
        return self.period or self.shop.sales.covered

    @property
    def includes(self) -> Flags:
        """For each product in the catalogue, whether the question is about it."""
        flags = np.zeros(len(self.shop.tables.products), bool)
        flags[slice(None) if self.products is None else self.products] = True
        return flags

    def listed(self, column: str) -> Floats:
        """Today's price or cost of each product in the catalogue."""
        values: Floats = self.shop.tables.products[column].to_numpy()
        return values


def product_rows(shop: Shop, skus: Iterable[str]) -> Rows:
    return np.sort(np.fromiter(map(shop.catalogue.position.__getitem__, skus), np.intp))


def products_meant(desk: Desk, references: list[str], supplier: str) -> tuple[Rows | None, str]:
    """Return the products that any reference names, each once, and the words that say so."""
    catalogue, chosen, words = desk.shop.catalogue, set[str](), []
    for reference in dict.fromkeys(references):
        skus, phrase = desk.range(reference, "")
        if len(skus) == 1 and not catalogue.group(reference):
            phrase = f" for {catalogue[min(skus)].label}"
        elif not catalogue.group(reference):
            phrase = f" for the {counted(len(skus), 'product')}{phrase}"
        chosen |= skus
        words.append(phrase.strip())
    subject = f" {listed(list(dict.fromkeys(words)))}" if words else ""
    if supplier:
        supplied, phrase = desk.range("", supplier)
        chosen, subject = chosen & supplied if references else supplied, subject + phrase
        if not chosen:
            raise UnclearError(f"The catalogue has nothing{subject}.")
    return (product_rows(desk.shop, chosen) if chosen else None), subject


def selling_store(desk: Desk, reference: str) -> Store | None:
    store = desk.store_or_all(reference)
    if store and not desk.shop.sales.has_store(store):
        raise UnclearError(f"The files hold no sales {place(store)}. Ask about a shop, or all stores.")
    return store


def covered_part(text: str, covered: Period, records: str, today: date | None = None) -> Period:
    """The part of a period that the files cover. The rest is unknown, not zero."""
    asked = covered if text.lower() in ALL_TIME else past(text, today or covered.last)
    period = asked.within(covered)
    if period.days < 1:
        raise UnclearError(f"The {records} in the files cover {covered}, not {asked}.")
    return period


def sales_period(shop: Shop, text: str) -> Period:
    period = covered_part(text, shop.sales.covered, "sales")
    if not shop.sales.can_total(period):
        unit = shop.sales.step_name
        raise UnclearError(
            f"The sales file has one figure a {unit}, so ask about whole {unit}s, not {period}."
        )
    return period


def period_before(period: Period) -> Period:
    """As many calendar months if the period is whole months, and otherwise as many days.

    >>> print(period_before(Period(date(2026, 3, 1), date(2026, 3, 31))))
    1 Feb 2026 to 28 Feb 2026
    """
    first, end = period.first, period.last + timedelta(1)
    months = 12 * (end.year - first.year) + end.month - first.month
    length = pd.DateOffset(months=months) if first.day == end.day == 1 else pd.DateOffset(days=period.days)
    return Period((pd.Timestamp(first) - length).date(), first - timedelta(1))
