"""What an import read, in figures to check against the till."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

import pandas as pd

from tools.shop.tables import COLUMNS, FileNote, Tables
from tools.text.markdown import bullets, counted, escape, harmless, number, paragraphs

_MOST_STORES = 100

_NEEDS = [
    ("What is in stock?", "inventory", "on_hand", "a stock file with sku and on_hand"),
    ("What sold, and what will sell?", "sales", "units", "a sales file with date, sku and units"),
    ("What does it sell for?", "products", "price", "a price column in the products file"),
    ("What will an order cost?", "products", "cost", "a cost column in the products file"),
    ("Who supplies it?", "products", "supplier_id", "a supplier column in the products file"),
    ("What is on order?", "purchase_orders", "quantity", "a purchase orders file with sku and quantity"),
    ("Who delivers on time?", "purchase_orders", "promised", "promised and received dates on the orders"),
    ("What do our terms and guides say?", "documents", "text", "Markdown, text or PDF documents"),
]


@dataclass(frozen=True)
class StoreUnits:
    store: str
    name: str
    units_on_hand: float | None
    units_sold: float | None

    def __str__(self) -> str:
        name = self.name if self.name == self.store else f"{self.name} ({self.store})"
        return f"{name}: {number(self.units_on_hand)} on hand, {number(self.units_sold)} sold"


@dataclass(frozen=True)
class ImportReport:
    """Holds only what JSON can. Dates are YYYY-MM-DD."""

    rows: dict[str, int]
    units_on_hand: float | None
    units_sold: float | None
    problems: list[str]
    stores: list[StoreUnits]
    first_sale: str | None
    last_sale: str | None
    stock_date: str | None
    currency: str
    files: list[FileNote]
    cannot_answer: list[str]

    def __str__(self) -> str:
        return self._render("{}:\n{}", harmless)

    def to_markdown(self) -> str:
        return self._render("**{}**\n\n{}", escape)

    def _render(self, section: str, safe: Callable[[str], str]) -> str:
        totals = [
            f"Units on hand: {number(self.units_on_hand)}"
            + (f", counted on {self.stock_date}" if self.stock_date else ""),
            f"Net units sold: {number(self.units_sold)}"
            + (f", from {self.first_sale} to {self.last_sale}" if self.first_sale else ""),
            *([f"Prices are in {self.currency}"] if self.currency else []),
        ]
        sections = {
            "Rows read": [f"{table}: {count:,}" for table, count in self.rows.items()],
            "To check against the till": totals,
            "Units by store": [str(store) for store in self.stores[:_MOST_STORES] if len(self.stores) > 1],
            "Files": [*map(_describe, self.files)],
            "Problems": self.problems or ["No problems found."],
            "Not answerable yet": self.cannot_answer,
        }
        return paragraphs(
            *(section.format(title, bullets(map(safe, lines))) for title, lines in sections.items() if lines)
        )


def import_report(tables: Tables) -> ImportReport:
    on_hand = tables.inventory.groupby("store")["on_hand"].sum(min_count=1).dropna().to_dict()
    sold = tables.sales.groupby("store")["units"].sum().to_dict()
    days = tables.sales["date"]
    first, last = (
        (None, None) if days.empty else (days.min().date().isoformat(), days.max().date().isoformat())
    )
    return ImportReport(
        rows={name: len(getattr(tables, name)) for name in COLUMNS},
        units_on_hand=sum(on_hand.values()) if on_hand else None,
        units_sold=sum(sold.values()) if sold else None,
        problems=[*tables.problems, *_oddities(tables), *_unsold(tables, on_hand, sold)],
        stores=[
            StoreUnits(store, name, on_hand.get(store), sold.get(store))
            for store, name in zip(tables.stores["store"], tables.stores["name"], strict=True)
        ],
        first_sale=first,
        last_sale=last,
        stock_date=tables.stock_date.isoformat() if tables.stock_date else None,
        currency=tables.currency,
        files=tables.files,
        cannot_answer=[
            f"{question} That needs {needed}."
            for question, table, column, needed in _NEEDS
            if getattr(tables, table)[column].isna().all()
            if column != "quantity" or tables.inventory["incoming"].isna().all()
        ],
    )


def _describe(file: FileNote) -> str:
    columns = ", ".join(
        name if name == header else f"{header} → {name}" for name, header in file.columns.items()
    )
    skipped = f", {file.rows_skipped:,} skipped" if file.rows_skipped else ""
    read = f"{counted(file.rows_read, 'row')} read{skipped}"
    return f"{file.name}, as {file.layout or file.table}: {read}. Columns: {columns}."


def _oddities(tables: Tables) -> Iterator[str]:
    """Figures that were read as written, and are probably wrong in the shop's own records."""
    products, stock, sales = tables.products, tables.inventory, tables.sales
    shared = products["upc"].notna() & products["upc"].duplicated(keep=False)
    for what, skus in {
        "Stock is below zero": stock["sku"][stock["on_hand"] < 0],
        "The reorder point is above the order-up-to level": stock["sku"][
            stock["reorder_point"] > stock["order_up_to"]
        ],
        "The price is below the cost": products["sku"][products["price"] < products["cost"]],
        "A barcode is on several products": products["sku"][shared],
        "Sales are dated in the future": sales["sku"][sales["date"] > pd.Timestamp(date.today())],
    }.items():
        if len(distinct := skus.unique()):
            yield f"{what}: {', '.join(distinct[:5])} ({counted(len(distinct), 'product')} in all)."


def _unsold(tables: Tables, on_hand: Mapping[str, float], selling: Collection[str]) -> Iterator[str]:
    """A storeroom that passes for a shop keeps its stock from the others."""
    shops = tables.stores["store"][tables.stores["kind"] == "store"]
    if selling and (idle := [id for id in shops if on_hand.get(id, 0) > 0 and id not in selling]):
        yield (
            f"Stock but no sales at: {', '.join(idle[:5])}. If that is a storeroom or warehouse, upload a "
            f"stores.csv with the lines 'store,kind' and '{idle[0]},warehouse', so that it supplies shops."
        )
