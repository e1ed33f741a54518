"""Lists of products that several functions return: for a buyer, and for a customer."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal

from tools.desk import place
from tools.planning.overrides import NAMES, Name, acknowledged
from tools.planning.remarks import Texts
from tools.planning.replenishment import Replenishment
from tools.planning.selling import DEAD_DAYS
from tools.planning.shortages import Listing, held_back
from tools.planning.stock import StockLevel, known
from tools.results import Result, Row
from tools.shop.sales import Floats
from tools.shop.shop import Shop
from tools.text.markdown import MOST_ROWS, counted, escape, listed, number, paragraphs, table

USUAL_COUNT = 15
MOST_NAMED = 3


@dataclass(frozen=True)
class Column:
    heading: str
    measure: Callable[[Replenishment], Floats | Texts]
    style: Literal["number", "tenths", "whole", "money", "blank if zero", "text", "hidden"] = "number"
    """What is hidden is only in `rows`."""


ON_HAND = Column("On hand", lambda plan: plan.on_hand)
ON_ORDER = Column("On order", lambda plan: plan.on_order, "blank if zero")
COMMITTED = Column(
    "Committed", lambda plan: plan.on_hand - plan.available - plan.unavailable, "blank if zero"
)
UNAVAILABLE = Column("Cannot be sold", lambda plan: plan.unavailable, "blank if zero")
TO_ORDER = Column("To order", lambda plan: plan.quantity, "blank if zero")


def unchecked_note(plans: Sequence[Replenishment]) -> str:
    count = sum(int(plan.is_unchecked.sum()) for plan in plans)
    lacking = "no stock count, or neither a reorder point nor sales"
    doubted = Listing.of(plans, lambda plan: plan.is_active & plan.is_doubted)
    names = listed([advice.stock.product.label for advice in doubted[:MOST_NAMED]])
    return paragraphs(
        f"{counted(count, 'product')} could not be checked: {lacking}." if count else "",
        f"The stock of {counted(len(doubted), 'product')} is in doubt, so no reorder is worked out for "
        f"{names}{' and others' if doubted[MOST_NAMED:] else ''}. The Orders tab has the questions."
        if doubted
        else "",
    )


def held_note(plans: Sequence[Replenishment]) -> str:
    """Name what the levels call for and is not bought."""
    held = held_back(plans)
    is_dead = held.values(lambda plan: plan.is_dead) > 0
    causes = {
        f"with no sale in {DEAD_DAYS} days and no season ahead": held[is_dead],
        "whose season is ending": held[~is_dead],
    }
    said = []
    for cause, lines in causes.items():
        skus = list(dict.fromkeys(each.plan.skus[each.at] for each in lines))
        names = listed([plans[0].stock.shop.catalogue.label(sku) for sku in skus[:MOST_NAMED]])
        such_as = ", such as" if skus[MOST_NAMED:] else ":"
        said += [f"{counted(len(lines), 'line')} {cause}{such_as} {names}"] if lines else []
    return f"Not bought, whatever the levels say: {'; and '.join(said)}." if said else ""


def overrides_note(plans: Sequence[Replenishment], names: Collection[Name] = NAMES) -> str:
    used = [each for plan in plans for each in plan.stock.overrides.on(plan.rows, plan.store, names)]
    return acknowledged(plans[0].stock.shop, used) if used else ""


@dataclass(frozen=True)
class ProductList(Result):
    headline: str
    listing: Listing
    columns: Mapping[str, Column]
    """By the name that each has in `rows`."""
    count: int
    footnote: str = ""
    follow_ups: Sequence[str] = field(default_factory=list)
    rests_on: Collection[Name] = NAMES
    """The overrides that can change this list."""

    goes_stale = True

    @property
    def notes(self) -> str:
        return paragraphs(self.footnote, overrides_note(self.listing.plans, self.rests_on))

    def to_markdown(self) -> str:
        shown = [self._cells(row) for row in islice(self.rows(), min(max(self.count, 1), MOST_ROWS))]
        return paragraphs(self.headline, table(shown, total=len(self.listing)), self.notes)

    def skus(self) -> list[str]:
        return [advice.plan.skus[advice.at] for advice in self.listing[:MOST_ROWS]]

    def next_questions(self) -> Sequence[str]:
        return self.follow_ups if self.listing else ()

    def rows(self) -> Iterator[Row]:
        figures = {name: self.listing.cells(column.measure).tolist() for name, column in self.columns.items()}
        for at, advice in enumerate(self.listing):
            product = advice.plan.stock.shop.catalogue[advice.plan.skus[advice.at]]
            yield {
                "sku": product.sku,
                "name": product.name,
                "store": advice.plan.store.id,
                "supplier_id": product.supplier_id,
                **{name: _cell(values[at]) for name, values in figures.items()},
            }

    def _cells(self, row: Row) -> dict[str, str]:
        shop = self.listing.plans[0].stock.shop
        styles: dict[str, Callable[[Any], str]] = {
            "number": number,
            "whole": lambda value: number(value, 0),
            "tenths": lambda value: number(value, 1),
            "money": shop.money,
            "text": escape,
            "blank if zero": lambda value: number(value) if value else "",
        }
        return {
            "Product": shop.catalogue[row["sku"]].label,
            "Store": shop.stores.label(row["store"]) if self.listing.plans[1:] else "",
            **{
                column.heading: styles[column.style](row[name])
                for name, column in self.columns.items()
                if column.style != "hidden"
            },
        }


def _cell(value: float | str) -> float | str | None:
    return value if isinstance(value, str) else known(value)


def is_in_stock(level: StockLevel) -> bool:
    """Whether there are units that are not promised to somebody else."""
    return (level.available or 0) > 0


def shelf_cells(shop: Shop, level: StockLevel) -> dict[str, str]:
    return {
        "Product": level.product.label + ("" if level.product.is_active else ", discontinued"),
        "Price": shop.money(level.product.price),
        f"On hand {place(level.store)}": number(level.on_hand),
        "Aisle": escape(level.aisle or ""),
    }


def shelf_row(level: StockLevel) -> Row:
    product = level.product
    return {
        "sku": product.sku,
        "name": product.name,
        "price": product.price,
        "store": level.store.id,
        "on_hand": level.on_hand,
        "aisle": level.aisle,
    }


def shopping_list(shop: Shop, levels: Sequence[StockLevel], total: int | None = None) -> str:
    return table([shelf_cells(shop, level) for level in levels], total=total)
