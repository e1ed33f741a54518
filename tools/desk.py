"""The first argument of every tool: the shop, its order book, and who is asking from where."""

from dataclasses import dataclass
from typing import Annotated

from tools.directory import Store
from tools.order_book import OrderBook
from tools.shop import Shop
from tools.stock import Stock

ALL_STORES = "all"

Skus = Annotated[list[str], "Product SKUs or names"]
Upcs = Annotated[list[str], "Barcodes"]
StoreId = Annotated[str, "Store id; omit for the user's store"]
StoreOrAll = Annotated[str, "Store id or 'all'; omit for the user's store"]


@dataclass(frozen=True)
class Preferences:
    max_price: float | None = None
    brand: str = ""


@dataclass(frozen=True)
class Desk:
    shop: Shop
    book: OrderBook
    home: Store
    user: str
    conversation: str | None = None
    preferences: Preferences = Preferences()

    def store(self, reference: str) -> Store:
        return self.shop.stores.one(reference) if reference else self.home

    def store_or_all(self, reference: str) -> Store | None:
        return None if reference.lower() == ALL_STORES else self.store(reference)

    def stores(self, reference: str) -> list[Store]:
        store = self.store_or_all(reference)
        return [store] if store else list(self.shop.stores)

    def stock(self) -> Stock:
        with self.book.reading() as book:
            return Stock(self.shop, book.orders())


def place(store: Store | None) -> str:
    return f"at {store.label}" if store else "across all stores"
