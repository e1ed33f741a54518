"""The ways in: a query for its answer, and filters for the products that they pick."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from tools.desk import ALL_STORES, Desk
from tools.errors import UnclearError
from tools.planning.replenishment import Replenishment
from tools.query.answers.answer import Answer
from tools.query.answers.explanation import explain
from tools.query.answers.wording import conditions, said_back
from tools.query.query import Filter, Query
from tools.query.reading import Reading
from tools.query.tabulation import chosen_scope, tabulate
from tools.shop.sales import Flags
from tools.shop.shop import Shop
from tools.text.markdown import MOST_ROWS

Where = Annotated[list[Filter] | None, "Conditions and exclusions on products"]


def run(desk: Desk, query: Query, show: int = 0) -> Answer:
    """`show` is how many rows to write out, where a short answer's worth is not what is wanted."""
    reading = Reading(desk, query)
    answer = (
        explain(reading) if query.why else Answer(reading, tabulate(reading), min(max(show, 0), MOST_ROWS))
    )
    result, first = answer.table, reading.columns[0]
    is_unknown = np.isnan(result.figures.get(first, 0)).all() and np.isnan(result.total.get(first, np.nan))
    if is_unknown and first.unit != "date" and (not reading.tests or (result.matched and not result.keys)):
        said = said_back(reading)
        raise UnclearError(" ".join([f"The files can't give this. {said}", *dict.fromkeys(result.notes)]))
    return answer


@dataclass(frozen=True, eq=False)
class Picked:
    """The products that some filters pick, at each store."""

    shop: Shop
    pairs: Flags | None = None
    """By product and store, with a last column for no store. None stands for all of them."""
    words: str = ""

    def has(self, sku: str, store: str | None) -> bool:
        if self.pairs is None:
            return True
        at = self.shop.catalogue.position.get(sku)
        return at is not None and bool(self._at(store)[at])

    def narrow(self, plans: list[Replenishment], words: str) -> tuple[list[Replenishment], str]:
        if self.pairs is not None:
            plans = [
                Replenishment(
                    plan.stock, plan.store, plan.rows[self._at(plan.store.id)[plan.rows]], plan.scenario
                )
                for plan in plans
            ]
        return plans, words + self.words

    def _at(self, store: str | None) -> Flags:
        ids = [each.id for each in self.shop.stores]
        assert self.pairs is not None
        return self.pairs[:, ids.index(store)] if store in ids else self.pairs[:, -1]


def pick(desk: Desk, where: Sequence[Filter] | None, store: str) -> Picked:
    """A test is put to each product's figures at its own store."""
    if not where:
        return Picked(desk.shop)
    filters = [Filter.model_validate(each).model_copy(update={"on_products": True}) for each in where]
    place = desk.store_or_all(store)
    at_place = [Filter("store", "in", [place.id])] if place else []
    query = Query(
        measures=["products"], by=["product", "store"], where=[*filters, *at_place], store=ALL_STORES
    )
    reading = Reading(desk, query)
    scope, count = chosen_scope(reading)[0], len(desk.shop.tables.products)
    pairs = np.outer(scope.kept["item"], scope.kept["store"]) & (True if scope.pairs is None else scope.pairs)
    pairs[:, -1] = pairs.any(axis=1)
    names = [each.words for each in reading.names[: len(reading.names) - len(at_place)]]
    return Picked(
        desk.shop, pairs[:count], "".join(f", {words}" for words in [*names, conditions(reading)] if words)
    )
