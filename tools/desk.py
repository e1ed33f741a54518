"""The first argument of every tool: the shop, its order book, and who is asking from where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from tools.catalogue import Product
from tools.directory import Store
from tools.markdown import escape
from tools.order_book import OrderBook
from tools.shop import Shop
from tools.stock import Stock, StockLevel

ALL_STORES = "all"

Skus = Annotated[list[str], "Product SKUs or names"]
Upcs = Annotated[list[str], "Barcodes"]
Count = Annotated[int, "How many to list"]
OnlyGroup = Annotated[str, "Only this category or brand"]
OnlySupplier = Annotated[str, "Only this supplier"]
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
    may_search_web: bool = False

    def store(self, reference: str) -> Store:
        return self.shop.stores.one(reference) if reference else self.home

    def store_or_all(self, reference: str) -> Store | None:
        return None if reference.lower() == ALL_STORES else self.store(reference)

    def stores(self, reference: str) -> list[Store]:
        store = self.store_or_all(reference)
        return [store] if store else list(self.shop.stores)

    def range(self, group: str, supplier: str) -> tuple[set[str], str]:
        """Return the SKUs in a category or brand and from a supplier, and the words that say so."""
        catalogue = self.shop.catalogue
        skus, words = set(catalogue.products), ""
        if group:
            named = catalogue.group(group)
            skus = set(named.skus if named else (product.sku for product in catalogue.some(group)))
            words += f" in {escape(named.name)}" if named else f" matching “{escape(group)}”"
        if supplier:
            source = self.shop.suppliers.one(supplier)
            skus = {sku for sku in skus if catalogue[sku].supplier_id == source.id}
            words += f" from {source.label}"
        return skus, words

    def levels(self, products: Iterable[Product], store: str) -> list[StockLevel]:
        """The products' stock at one store: the one named, or else the asker's."""
        stock, where = self.stock(), self.store_or_all(store) or self.home
        return [stock.level(product, where) for product in products]

    def stock(self) -> Stock:
        with self.book.reading() as book:
            return Stock(self.shop, book.orders())


def place(store: Store | None) -> str:
    return f"at {store.label}" if store else "across all stores"
