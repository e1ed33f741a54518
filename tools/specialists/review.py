"""Tools for a planner's review: what needs attention, and what moved."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

import numpy as np

from tools.desk import Count, Desk, Skus, StoreId, StoreOrAll, place
from tools.errors import UnclearError
from tools.listing import Listing
from tools.markdown import bullets, counted, day, escape, listed, number, paragraphs, table
from tools.orders import Status
from tools.periods import Period, past
from tools.purchases import purchases_of
from tools.results import Result, Row
from tools.shortage import to_buy
from tools.specialists.lists import unchecked_note
from tools.stock import StockLevel

MOST_NAMED = 3
WEEK = timedelta(7)


@dataclass(frozen=True)
class Attention(Result):
    where: str
    out_of_stock: Listing
    due: int
    late: int
    drafts: int
    unchecked: str

    goes_stale = True

    def to_markdown(self) -> str:
        names = [advice.stock.product.label for advice in self.out_of_stock[:MOST_NAMED]]
        such_as = (
            f"{', such as' if len(self.out_of_stock) > MOST_NAMED else ':'} {listed(names)}" if names else ""
        )
        items = [
            f"**{counted(len(self.out_of_stock), 'product')} out of stock**{such_as}",
            f"**{counted(self.due, 'product')} due to order**",
            f"**{counted(self.late, 'delivery line')} late**",
            f"**{counted(self.drafts, 'draft')}** waiting for approval",
        ]
        return paragraphs(f"What needs attention{self.where}:", bullets(items), self.unchecked)

    def next_questions(self) -> list[str]:
        offers = {
            "What is out of stock?": len(self.out_of_stock),
            "Show the buy list": self.due,
            "Which deliveries are late?": self.late,
        }
        return [question for question, count in offers.items() if count]


def needs_attention(desk: Desk, store: StoreOrAll = "") -> Attention:
    """Count what is out of stock, due to order and late today."""
    plans, where = desk.plans(store)
    out = Listing.of(plans, lambda plan: plan.is_active & (plan.on_hand <= 0))
    stock, ids = plans[0].stock, [plan.store.id for plan in plans]
    late = sum(purchase.is_overdue(desk.shop.today) for id in ids for purchase in stock.incoming(id))
    with desk.book.reading() as book:
        drafts = sum(len(book.ids(Status.PENDING, store=id)) for id in ids)
    return Attention(
        where,
        out.most_first(lambda plan: plan.quantity),
        len(to_buy(plans, None)[0]),
        late,
        drafts,
        unchecked_note(plans),
    )


@dataclass(frozen=True)
class Move:
    day: date
    what: str
    units: float


@dataclass(frozen=True)
class Movements(Result):
    level: StockLevel
    period: Period
    moves: list[Move]
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        arrived = sum(move.units for move in self.moves if move.units > 0)
        left = -sum(move.units for move in self.moves if move.units < 0)
        rows = [{"Date": day(m.day), "What": escape(m.what), "Units": f"{m.units:+,g}"} for m in self.moves]
        return paragraphs(
            f"{self.level.product.label} {place(self.level.store)}, {self.period}: "
            f"**{number(arrived)} in and {number(left)} out**; {number(self.level.on_hand)} on hand.",
            table(rows, max(self.count, 1)),
            "The files do not show breakages, thefts or corrected counts.",
        )

    def skus(self) -> list[str]:
        return [self.level.product.sku]

    def rows(self) -> list[Row]:
        return [{"date": move.day.isoformat(), "what": move.what, "units": move.units} for move in self.moves]


def stock_movements(
    desk: Desk,
    skus: Skus,
    store: StoreId = "",
    period: Annotated[str, "e.g. 'last 30 days'"] = "last 8 weeks",
    count: Count = 15,
) -> Movements:
    """List one product's deliveries, transfers and weekly sales."""
    shop = desk.shop
    level, *others = desk.levels(shop.catalogue.each(skus), store)
    if others or not desk.store_or_all(store):
        raise UnclearError("I list the movements of one product at one store at a time.")
    dates = past(period, shop.today)
    booked = list(_booked_here(desk, level))
    # What was booked here after the data ends belongs to any period that runs up to its end.
    last = max([dates.last, *(move.day for _, move in booked)]) if dates.last == shop.today else dates.last
    numbers = {id for id, _ in booked}
    moves = [move for _, move in booked] + list(_weekly_sales(desk, level, dates))
    moves += [
        Move(purchase.received, f"Delivery {purchase.po or ''}".strip(), purchase.delivered)
        for purchase in purchases_of(shop, level.product.sku)
        if purchase.received and purchase.store == level.store.id and purchase.order_id not in numbers
    ]
    within = sorted((move for move in moves if dates.first <= move.day <= last), key=lambda move: move.day)
    return Movements(level, Period(dates.first, last), within[::-1], count)


def _booked_here(desk: Desk, level: StockLevel) -> Iterator[tuple[str, Move]]:
    with desk.book.reading() as book:
        for movement in book.movements(sku=[level.product.sku], store=[level.store.id]):
            order = book.numbered(movement.number)
            what = f"{'Transfer' if order.sender else 'Delivery'} {order.id}"
            yield order.id, Move(movement.at.date(), what, movement.units)


def _weekly_sales(desk: Desk, level: StockLevel, dates: Period) -> Iterator[Move]:
    if not desk.shop.last_sale:
        return
    sales = desk.shop.sales
    rows = sales.rows([level.product.sku], level.store, dates)
    days_back = (dates.last - sales.covered.first).days - sales.day[rows]
    for weeks, units in enumerate(np.bincount(days_back // WEEK.days, sales.units[rows]).tolist()):
        if units:
            yield Move(dates.last - weeks * WEEK, "Net sales in the week to this day", -units)
