"""Products as a customer needs them listed: with price, stock and aisle."""

from collections.abc import Sequence

from tools.desk import place
from tools.markdown import escape, number, table
from tools.results import Row
from tools.shop import Shop
from tools.stock import StockLevel


def is_in_stock(level: StockLevel) -> bool:
    """Whether there are units that are not promised to somebody else."""
    return level.on_hand is not None and level.on_hand > level.committed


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
