"""Tools that say how much of a named product there is, and where."""

from dataclasses import dataclass

from tools.charts import Chart, Series
from tools.desk import ALL_STORES, Desk, Skus, StoreId, StoreOrAll, Upcs, place
from tools.directory import Store
from tools.errors import UnclearError
from tools.markdown import counted, escape, number, paragraphs, table
from tools.results import Result, Row
from tools.stock import StockLevel

FEWEST_CHARTED = 3


@dataclass(frozen=True)
class StockReport(Result):
    levels: list[StockLevel]
    is_chain_wide: bool = False

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(
            *(self._across(own) if own[1:] else _sentence(own[0]) for own in self._by_product())
        )

    def skus(self) -> list[str]:
        return list(dict.fromkeys(level.product.sku for level in self.levels))

    def rows(self) -> list[Row]:
        return list(map(stock_row, self.levels))

    def chart(self) -> Chart | None:
        series = [
            Series(own[0].product.name, [level.store.name for level in own], [level.on_hand for level in own])
            for own in self._by_product()
        ]
        return Chart("Stock by store", "bar", "units", series) if len(series[0].x) >= FEWEST_CHARTED else None

    def _by_product(self) -> list[list[StockLevel]]:
        return [[level for level in self.levels if level.product.sku == sku] for sku in self.skus()]

    def _across(self, levels: list[StockLevel]) -> str:
        known = [level for level in levels if level.on_hand is not None]
        total = sum(level.on_hand or 0 for level in known)
        where = place(None) if self.is_chain_wide else "between them"
        heading = f"{levels[0].product.label}: **{number(total)} on hand** {where}"
        if len(known) < len(levels):
            heading += f", leaving out {counted(len(levels) - len(known), 'store')} with no count"
        if in_warehouse := sum(level.on_hand or 0 for level in known if level.store.is_warehouse):
            heading += f" ({number(total - in_warehouse)} in shops, {number(in_warehouse)} in the warehouse)"
        rows = [{"Store": level.store.label, **stock_cells(level)} for level in levels]
        return (
            paragraphs(f"{heading}.", table(rows)) if known else f"{levels[0].product.label}: no stock count."
        )


def _sentence(level: StockLevel) -> str:
    if level.on_hand is None:
        text = f"{level.product.label}: the files hold no stock count {place(level.store)}."
    else:
        empty = ", out of stock" if level.on_hand <= 0 else ""
        aisle = f", aisle {escape(level.aisle)}" if level.aisle else ""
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


def stock_cells(level: StockLevel) -> dict[str, str]:
    return {
        "On hand": number(level.on_hand),
        "Committed": number(level.committed) if level.committed else "",
        "On order": number(level.on_order) if level.on_order else "",
    }


def stock_row(level: StockLevel) -> Row:
    return {
        "sku": level.product.sku,
        "name": level.product.name,
        "store": level.store.id,
        "on_hand": level.on_hand,
        "committed": level.committed,
        "on_order": level.on_order,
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
