"""Tools that read stock. None of them changes an order."""

from dataclasses import dataclass
from typing import Annotated

from tools.desk import ALL_STORES, Desk, OnlyGroup, OnlySupplier, Skus, StoreId, StoreOrAll, Upcs, place
from tools.directory import Store
from tools.errors import UnclearError
from tools.markdown import counted, escape, number, paragraphs, table
from tools.replenishment import Advice, advise
from tools.results import Result
from tools.stock import StockLevel

MOST_ROWS = 15


@dataclass(frozen=True)
class StockReport(Result):
    levels: list[StockLevel]
    is_chain_wide: bool = False

    goes_stale = True

    def to_markdown(self) -> str:
        by_product = [[level for level in self.levels if level.product.sku == sku] for sku in self.skus()]
        return paragraphs(*(self._across(own) if own[1:] else _sentence(own[0]) for own in by_product))

    def skus(self) -> list[str]:
        return list(dict.fromkeys(level.product.sku for level in self.levels))

    def _across(self, levels: list[StockLevel]) -> str:
        known = [level for level in levels if level.on_hand is not None]
        total = sum(level.on_hand or 0 for level in known)
        where = place(None) if self.is_chain_wide else "between them"
        heading = f"{levels[0].product.label}: **{number(total)} on hand** {where}"
        if len(known) < len(levels):
            heading += f", leaving out {counted(len(levels) - len(known), 'store')} with no count"
        if in_warehouse := sum(level.on_hand or 0 for level in known if level.store.is_warehouse):
            heading += f" ({number(total - in_warehouse)} in shops, {number(in_warehouse)} in the warehouse)"
        rows = [{"Store": level.store.label, **_cells(level)} for level in levels]
        return (
            paragraphs(f"{heading}.", table(rows)) if known else f"{levels[0].product.label}: no stock count."
        )


def _sentence(level: StockLevel) -> str:
    if level.on_hand is None:
        text = f"{level.product.label}: the files hold no stock count {place(level.store)}."
    else:
        empty = ", out of stock" if level.on_hand <= 0 else ""
        aisle = f", aisle {escape(level.shelf.aisle)}" if level.shelf.aisle else ""
        text = (
            f"{level.product.label}: **{number(level.on_hand)} on hand{empty}** {place(level.store)}{aisle}."
        )
    notes = [
        f"{number(level.committed)} committed." if level.committed else "",
        f"{number(level.on_order)} on order." if level.on_order else "None on order.",
        f"Of those, {number(level.overdue)} are overdue." if level.overdue else "",
        "" if level.product.is_active else "It is discontinued.",
    ]
    return " ".join(filter(None, [text, *notes]))


def _cells(level: StockLevel) -> dict[str, str]:
    return {
        "On hand": number(level.on_hand),
        "Committed": number(level.committed) if level.committed else "",
        "On order": number(level.on_order) if level.on_order else "",
    }


def find_store_inventory_by_sku(desk: Desk, skus: Skus, store: StoreOrAll = "") -> StockReport:
    """Stock on hand, stock on order and aisle of products."""
    return _report(desk, skus, desk.stores(store), is_chain_wide=desk.store_or_all(store) is None)


def find_store_inventory_by_upc(desk: Desk, upcs: Upcs, store: StoreOrAll = "") -> StockReport:
    """Stock at one store, by barcode."""
    return find_store_inventory_by_sku(desk, desk.shop.catalogue.each_barcode(upcs), store)


def find_inventory_by_sku(desk: Desk, skus: Skus) -> StockReport:
    """Stock of products in every store."""
    return find_store_inventory_by_sku(desk, skus, ALL_STORES)


def find_inventory_by_upc(desk: Desk, upcs: Upcs) -> StockReport:
    """Stock in every store, by barcode."""
    return find_store_inventory_by_upc(desk, upcs, ALL_STORES)


def compare_with_warehouse(desk: Desk, skus: Skus, store: StoreId = "") -> StockReport:
    """A shop's stock beside the warehouse's."""
    warehouses = [each for each in desk.shop.stores if each.is_warehouse]
    if not warehouses:
        raise UnclearError("The files name no warehouse. Give one the kind “warehouse” in the stores file.")
    shops = [each for each in desk.stores(store) if not each.is_warehouse] or [desk.home]
    return _report(desk, skus, list(dict.fromkeys(shops + warehouses)), is_chain_wide=False)


def _report(desk: Desk, skus: list[str], stores: list[Store], is_chain_wide: bool) -> StockReport:
    products = desk.shop.catalogue.each(skus)
    desk.shop.require("inventory")
    stock = desk.stock()
    report = StockReport(
        [stock.level(product, store) for product in products for store in stores], is_chain_wide
    )
    if all(level.on_hand is None and not level.on_order for level in report.levels):
        raise UnclearError(report.to_markdown())
    return report


@dataclass(frozen=True)
class LowStock(Result):
    store: Store | None
    narrowed: str
    only_out: bool
    advice: list[Advice]
    unchecked: int
    """How many products lack the count or the levels that it takes to tell."""

    goes_stale = True

    def to_markdown(self) -> str:
        state = "out of stock" if self.only_out else "at or under the reorder point"
        due = sum(bool(each.quantity) for each in self.advice)
        heading = f"**{counted(len(self.advice), 'product')}{self.narrowed} {state}** {place(self.store)}"
        heading += f"; {due} due for reorder once open orders are counted." if self.advice else "."
        rows = [
            {
                "Product": each.stock.product.label,
                "Store": "" if self.store else each.stock.store.label,
                **_cells(each.stock),
                "Reorder point": number(each.reorder_point),
                "To order": number(each.quantity) if each.quantity else "",
            }
            for each in self.advice
        ]
        unchecked = (
            f"{counted(self.unchecked, 'product')} could not be checked: no count or no reorder point."
        )
        return paragraphs(heading, table(rows, MOST_ROWS), unchecked if self.unchecked else "")

    def skus(self) -> list[str]:
        return [each.stock.product.sku for each in self.advice]


def find_low_stock(
    desk: Desk,
    store: StoreOrAll = "",
    only_out: Annotated[bool, "True for only what is out of stock"] = False,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
) -> LowStock:
    """List the products that are low or out of stock."""
    desk.shop.require("inventory")
    stock = desk.stock()
    wanted, narrowed = desk.range(group, supplier)
    low, unchecked = [], 0
    for level in (level for each in desk.stores(store) for level in stock.levels(each)):
        if not level.product.is_active or level.product.sku not in wanted:
            continue
        advice = advise(desk.shop, level)
        limit = 0 if only_out else advice.reorder_point
        if level.on_hand is not None and level.on_hand - (0 if only_out else level.committed) <= (limit or 0):
            low.append(advice)
        elif level.on_hand is None or limit is None:
            unchecked += 1
    low.sort(key=lambda each: (not each.quantity, each.stock.on_hand))
    return LowStock(desk.store_or_all(store), narrowed, only_out, low, unchecked)


@dataclass(frozen=True)
class ReorderCheck(Result):
    advice: list[Advice]

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(*map(self._verdict, self.advice), "This check drafted nothing.")

    def skus(self) -> list[str]:
        return [each.stock.product.sku for each in self.advice]

    @staticmethod
    def _verdict(advice: Advice) -> str:
        verdict = f"a reorder of {number(advice.quantity)} is due" if advice.quantity else "no reorder is due"
        what = f"{advice.stock.product.label} {place(advice.stock.store)}"
        return f"{what}: **{verdict if advice.is_known else 'I cannot tell'}**. {advice.reason}"


def check_reorder(desk: Desk, skus: Skus, store: StoreOrAll = "") -> ReorderCheck:
    """Show reorder points and whether a reorder is due, without drafting one."""
    products = desk.shop.catalogue.each(skus)
    desk.shop.require("inventory")
    stock = desk.stock()
    return ReorderCheck([advise(desk.shop, stock.level(p, s)) for p in products for s in desk.stores(store)])
