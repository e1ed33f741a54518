"""The terms that each product is bought on: the user's settings over the files' figures over defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.shop.purchases import lead_times
from tools.shop.sales import Floats
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import listed, number

OrderTerm = Literal["min_order_value", "free_freight"]
"""The terms that are about the value of a whole order, and so belong to a supplier."""
Name = Literal["lead_days", "pack_size", "min_order_qty", "service_level", "review_days", OrderTerm]
Scope = Literal["shop", "supplier", "product"]

ORDER_TERMS: tuple[OrderTerm, ...] = get_args(OrderTerm)
MOST_MONEY = 100_000_000
ASSUMED, YOURS, FILES, DELIVERIES = "assumed", "your setting", "from the files", "from recent deliveries"


@dataclass(frozen=True)
class Term:
    label: str
    unit: str
    default: float
    least: float
    most: float


TERMS: dict[Name, Term] = {
    "lead_days": Term("lead time", " days", 14, 0, 365),
    "pack_size": Term("pack size", "", 1, 1, 100_000),
    "min_order_qty": Term("minimum order", "", 0, 0, 1_000_000),
    "service_level": Term("service level", "%", 95, 50, 99.9),
    "review_days": Term("review period", " days", 7, 1, 180),
    "min_order_value": Term("minimum order value", "", 0, 0, MOST_MONEY),
    "free_freight": Term("free-freight level", "", 0, 0, MOST_MONEY),
}


@dataclass(frozen=True)
class Setting:
    scope: Scope
    subject: str
    """A SKU or a supplier's id. Empty for the whole shop."""
    name: Name
    value: float | None

    def __post_init__(self) -> None:
        term = TERMS[self.name]
        if self.value is not None and not term.least <= self.value <= term.most:
            limits = f"{number(term.least)} to {number(term.most)}{term.unit}"
            raise UnclearError(f"The {term.label} must be from {limits}, not {number(self.value)}.")
        if self.name in ORDER_TERMS and self.scope != "supplier":
            raise UnclearError(f"A {term.label} is for a supplier's whole order. Which supplier is it for?")
        if self.name == "pack_size" and self.value and self.value % 1:
            raise UnclearError("The pack size must be a whole number of units.")


@dataclass(frozen=True)
class Figures:
    """One term for every product in the catalogue, and where each figure comes from."""

    values: Floats
    origins: np.ndarray


@dataclass(frozen=True)
class Threshold:
    """A value that a supplier wants an order to reach."""

    name: OrderTerm
    amount: float
    is_yours: bool

    def phrase(self, shop: Shop, article: str = "the") -> str:
        what = "free freight at" if self.name == "free_freight" else f"{article} minimum order of"
        return f"{what} {shop.money(self.amount)}" + (f" ({YOURS})" if self.is_yours else "")


class Policy:
    def __init__(self, shop: Shop, settings: Sequence[Setting]) -> None:
        self.settings = settings
        self._shop = shop
        self._figures: dict[Name, Figures] = {}

    def __getitem__(self, name: Name) -> Figures:
        if name not in self._figures:
            self._figures[name] = self._layered(name)
        return self._figures[name]

    @cached_property
    def lead_days_sd(self) -> Floats:
        """The spread of real deliveries, which holds even where the user has set the usual time."""
        spreads = {id: lead.sd_days for id, lead in lead_times(self._shop).items()}
        return np.nan_to_num(_by_supplier(self._shop, spreads))

    def threshold(self, supplier_id: str | None, name: OrderTerm) -> Threshold | None:
        for each in self.settings:
            if (each.subject, each.name) == (supplier_id, name):
                return Threshold(name, each.value or 0, is_yours=True)
        filed = getattr(self._shop.suppliers.get(supplier_id), name, None)
        return Threshold(name, filed, is_yours=False) if filed else None

    def thresholds(self, supplier_id: str | None) -> list[Threshold]:
        """A setting of 0 says that the supplier has no such term, whatever the files say."""
        return [each for name in ORDER_TERMS if (each := self.threshold(supplier_id, name)) and each.amount]

    def order_terms(self, supplier_id: str) -> str:
        return listed([each.phrase(self._shop, "a") for each in self.thresholds(supplier_id)])

    def described(self, scope: Scope, subject: str) -> str:
        """The user's own settings for a product or supplier, which the files do not show."""
        kept = [s for s in self.settings if (s.scope, s.subject) == (scope, subject)]
        own = [(TERMS[s.name], s.value) for s in kept if s.name not in ORDER_TERMS]
        said = listed([f"a {term.label} of {number(value)}{term.unit}" for term, value in own])
        return f"Planning uses your setting: {said}." if own else ""

    def _layered(self, name: Name) -> Figures:
        shop, products = self._shop, self._shop.tables.products

        def chosen(scope: Scope) -> dict[str, float]:
            return {s.subject: s.value or 0 for s in self.settings if (s.scope, s.name) == (scope, name)}

        weakest_first: list[tuple[str, Floats | float]] = [
            (ASSUMED, TERMS[name].default),
            (YOURS, chosen("shop").get("", np.nan)),
        ]
        if name == "lead_days":
            quoted = {supplier.id: supplier.lead_time_days for supplier in shop.suppliers}
            real = {id: round(lead.mean_days) for id, lead in lead_times(shop).items()}
            weakest_first += [(FILES, _by_supplier(shop, quoted)), (DELIVERIES, _by_supplier(shop, real))]
        weakest_first.append((YOURS, _by_supplier(shop, chosen("supplier"))))
        if name in products:
            weakest_first.append((FILES, products[name].to_numpy()))
        if own := chosen("product"):
            weakest_first.append((YOURS, products["sku"].map(own).to_numpy(float)))

        values, origins = np.empty(len(products)), np.empty(len(products), object)
        for origin, layer in weakest_first:
            is_given = np.broadcast_to(~np.isnan(layer), len(products))
            np.copyto(values, layer, where=is_given)
            origins[is_given] = origin
        return Figures(np.maximum(np.ceil(values), 1) if name == "pack_size" else values, origins)


def _by_supplier(shop: Shop, figures: Mapping[str, float | None]) -> Floats:
    codes, ids = _suppliers(shop)
    # A product with no supplier has the code -1, and so gets the last value.
    spread: Floats = np.array([*map(figures.get, ids), None], float)[codes]
    return spread


@per_shop
def _suppliers(shop: Shop) -> tuple[np.ndarray, list[str]]:
    codes, ids = pd.factorize(shop.tables.products["supplier_id"])
    return codes, ids.tolist()
