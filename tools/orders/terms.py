"""How a draft stands against its supplier's terms, and what would top it up."""

from dataclasses import dataclass

import numpy as np

from tools.desk import Desk
from tools.orders.book import OpenBook
from tools.orders.drafts import coming_through_warehouses
from tools.orders.order import Order, Status
from tools.planning.replenishment import Replenishment
from tools.planning.stock import Stock
from tools.planning.terms import Threshold
from tools.planning.top_up import HALF_A_CENT, Addition, additions
from tools.text.markdown import counted, listed


@dataclass(frozen=True)
class Standing:
    stock: Stock
    draft: Order

    @property
    def thresholds(self) -> list[Threshold]:
        return self.stock.policy.thresholds(self.draft.supplier_id)

    @property
    def unmet(self) -> list[Threshold]:
        """The highest first."""
        return sorted((x for x in self.thresholds if self.gap(x.amount)), key=lambda each: -each.amount)

    @property
    def value(self) -> float:
        return sum(line.cost or 0 for line in self.draft.lines)

    def gap(self, amount: float) -> float:
        return max(round(amount - self.value, 2), 0)

    def __str__(self) -> str:
        shop, uncosted = self.stock.shop, sum(line.cost is None for line in self.draft.lines)
        met = listed([each.phrase(shop) for each in self.thresholds if each not in self.unmet])
        short = listed(
            [f"**{shop.money(self.gap(x.amount))} short** of {x.phrase(shop)}" for x in self.unmet[::-1]]
        )
        said = ", but ".join(filter(None, [met and f"reaches {met}", short and f"is {short}"]))
        unknown = (
            f", not counting {counted(uncosted, 'line')} with no cost" if uncosted and self.unmet else ""
        )
        return f"It {said}{unknown}." if said else ""


@dataclass(frozen=True)
class TopUp:
    goal: str
    additions: list[Addition]
    is_enough: bool

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.additions)


def top_up(desk: Desk, book: OpenBook, draft: Order, goals: dict[str, float]) -> TopUp:
    """The lines that reach the first of these values that can be reached. Each is given under its words."""
    stock = desk.stock(book)
    (whole,) = desk.plans(draft.store, supplier=str(draft.supplier_id), book=book)[0]
    is_free = ~np.isin(whole.skus, list(_settled(desk, book, draft)))
    plan = Replenishment(stock, whole.store, whole.rows[is_free])
    drafted, tries = {line.sku: line.quantity for line in draft.lines}, []
    for goal, amount in goals.items():
        added = additions(plan, drafted, gap := Standing(stock, draft).gap(amount))
        tries.append(TopUp(goal, added, sum(each.cost for each in added) >= gap - HALF_A_CENT))
    return next((each for each in tries if each.is_enough), tries[-1])


def _settled(desk: Desk, book: OpenBook, draft: Order) -> set[str]:
    """The products whose quantity a person has decided, or that are to come some other way."""
    others = [each for each in book.orders(Status.PENDING, store=draft.store) if each.number != draft.number]
    return {
        *(draft.edited or ()),
        *(line.sku for line in draft.lines if line.is_stated or line.for_stores),
        *(line.sku for each in others for line in each.lines),
        *(sku for store, sku in coming_through_warehouses(desk, book) if store == draft.store),
    }
