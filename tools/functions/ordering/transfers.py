"""Moving stock between stores, in place of buying it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from tools.desk import (
    Count,
    Desk,
    OnlySkus,
    StoreId,
    StoreOrAll,
    place,
)
from tools.errors import UnclearError
from tools.functions.ordering.drafting import Drafted, drafted, drafted_all
from tools.orders.book import OpenBook
from tools.orders.drafts import (
    check_quantity,
    transferred,
)
from tools.planning.explanations import Advice
from tools.planning.overrides import acknowledged
from tools.planning.shortages import Listing, line_cost
from tools.planning.transfers import Transfer, best_sender, transfers_for
from tools.query.asking import Where, pick
from tools.results import Result, Row
from tools.text.markdown import counted, number, paragraphs, table

Sender = Annotated[str, "The sending store; omit for the best"]


@dataclass(frozen=True)
class Transfers(Result):
    where: str
    transfers: list[Transfer]
    due: int
    count: int

    goes_stale = True

    def to_markdown(self) -> str:
        if not self.due:
            return f"**No transfer is needed** {self.where}: no reorder is due."
        rows = [
            {
                "Product": transfer.advice.stock.product.label,
                "From": transfer.sender.label,
                "To": transfer.advice.stock.store.label,
                "Needed": number(transfer.advice.need),
                "Can send": number(transfer.units),
                "Sender can spare": number(transfer.spare),
            }
            for transfer in self.transfers[: max(self.count, 1)]
        ]
        return paragraphs(
            f"**{len(self.transfers):,} of the {counted(self.due, 'reorder')} due** {self.where} could come "
            "in whole or part from another store, which would stay covered. Nothing was drafted.",
            table(rows, total=len(self.transfers)),
            self._overrides(),
        )

    def _overrides(self) -> str:
        """Levels at both ends decide a transfer."""
        used = [
            override
            for each in self.transfers
            for plan in [each.advice.plan]
            for store in (plan.store, each.sender)
            for override in plan.stock.overrides.on(plan.rows[[each.advice.at]], store)
        ]
        return acknowledged(self.transfers[0].advice.plan.stock.shop, used) if used else ""

    def skus(self) -> list[str]:
        return [row["sku"] for row in self.rows()]

    def next_questions(self) -> list[str]:
        return ["Draft those transfers"] if self.transfers else []

    def rows(self) -> Iterator[Row]:
        for transfer in self.transfers:
            plan = transfer.advice.plan
            sku = plan.skus[transfer.advice.at]
            yield {
                "sku": sku,
                "from_store": transfer.sender.id,
                "store": plan.store.id,
                "quantity": transfer.units,
            }


def suggest_transfers(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    sender: Sender = "",
    count: Count = 10,
    where: Where = None,
) -> Transfers:
    """Show which reorders could come from the warehouse or another shop instead."""
    picked = pick(desk, where, store)
    needy = [x for x in _needy(desk, skus, store) if picked.has(x.plan.skus[x.at], x.plan.store.id)]
    found = list(transfers_for(desk.stock(), needy, desk.stores(sender or "all")))
    return Transfers(
        place(desk.store_or_all(store)) + picked.words, found, sum(bool(each.need) for each in needy), count
    )


def draft_transfer(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreId = "",
    sender: Sender = "",
    quantity: Annotated[float | None, "Only if the user gave a number"] = None,
    in_packs: Annotated[bool, "True if that number counts packs or cases"] = False,
) -> Drafted:
    """Draft a transfer to a store, for a person to approve."""
    source = desk.store_or_all(sender or "all")
    if source and source == desk.store_or_all(store):
        raise UnclearError(
            f"That is from {source.label} to itself. Say which store sends and which receives."
        )
    if quantity is not None:
        check_quantity(quantity)
        if not skus or not desk.store_or_all(store):
            raise UnclearError(f"Which product are the {number(quantity)}, and for which one store?")
    with desk.book.changing() as book:
        stock, needy = desk.stock(book), _needy(desk, skus, store, book)
        if not skus:
            found = transfers_for(stock, needy, desk.stores(sender or "all"))
            wanted = [transferred(each.advice, each.sender, None, each.units) for each in found]
            return drafted_all(
                desk, book, wanted, "" if wanted else "No due product can come from another store."
            )
        asked = [quantity and (each.in_units(quantity) if in_packs else quantity) for each in needy]
        return drafted(
            desk,
            book,
            [
                transferred(each, source or best_sender(each, units or each.need), units)
                for each, units in zip(needy, asked, strict=True)
            ],
        )


def _needy(desk: Desk, skus: list[str] | None, store: str, book: OpenBook | None = None) -> list[Advice]:
    if len(desk.shop.stores) < 2:
        raise UnclearError("The files name one store, so there is nowhere to transfer from.")
    desk.shop.require("inventory")
    if skus:
        return desk.advice(skus, store, book)
    # A warehouse is filled by suppliers, not by the shops.
    plans = desk.plans(store, book=book)[0]
    return list(
        Listing.of(plans, lambda plan: (plan.need > 0) & (not plan.store.is_warehouse)).most_first(line_cost)
    )
