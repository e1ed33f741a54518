"""The first argument of every tool: the shop, its order book, and who is asking from where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Final, Protocol
from weakref import WeakKeyDictionary

import numpy as np

from tools.errors import NotApproverError, UnclearError
from tools.orders.book import OpenBook, OrderBook
from tools.planning.explanations import Advice, each_of
from tools.planning.replenishment import AS_FORECAST, Replenishment, Scenario
from tools.planning.stock import Stock, StockLevel, current_stock
from tools.shop.catalogue import Product
from tools.shop.directory import Store
from tools.shop.shop import Shop
from tools.text.markdown import escape

ALL_STORES: Final = "all"

Skus = Annotated[list[str], "Product SKUs or names"]
OnlySkus = Annotated[list[str] | None, "Only these products"]
Upcs = Annotated[list[str], "Barcodes"]
Count = Annotated[int, "How many to list"]
Budget = Annotated[float | None, "The most to spend"]
CoverDays = Annotated[float | None, "Only if the user said how many days the stock should last"]
Until = Annotated[str, "Only if the user said until when the stock should last, e.g. 'March'"]
OnlyGroup = Annotated[str, "Only this category or brand"]
OnlySupplier = Annotated[str, "Only this supplier"]
OrderId = Annotated[str, "Order number, e.g. ST-0001"]
StoreId = Annotated[str, "Store id; omit for the user's store"]
StoreOrAll = Annotated[str, "Store id or 'all'; omit for the user's store"]

_nicknames: WeakKeyDictionary[OrderBook, tuple[tuple[str, int], Mapping[str, str]]] = WeakKeyDictionary()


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
    is_approver: bool = True
    business: str = ""
    """The buyer's name on orders to suppliers."""
    message_id: str | None = None
    """The same for all the calls that answer one chat message."""

    def store(self, reference: str) -> Store:
        return self.shop.stores.one(reference) if reference else self.home

    def store_or_all(self, reference: str) -> Store | None:
        return None if reference.lower() == ALL_STORES else self.store(reference)

    def selling_store(self, reference: str) -> Store | None:
        """Like `store_or_all`, for a question that needs the store's sales."""
        store = self.store_or_all(reference)
        if store and not self.shop.sales.has_store(store):
            raise UnclearError(f"The files hold no sales {place(store)}. Ask about a shop, or all stores.")
        return store

    def stores(self, reference: str) -> list[Store]:
        store = self.store_or_all(reference)
        return [store] if store else list(self.shop.stores)

    def nicknames(self) -> Mapping[str, str]:
        """The SKU for each word that users have taught, by its `nickname_key`."""
        with self.book.reading() as book:
            version, latest = (self.shop.version, book.of_shop("book_version")), _nicknames.get(self.book)
            if not latest or latest[0] != version:
                known = {
                    x.key: x.sku for x in book.inputs.nicknames() if x.sku in self.shop.catalogue.products
                }
                latest = _nicknames[self.book] = version, known
        return latest[1]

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

    def stock(self, book: OpenBook | None = None) -> Stock:
        """The stock as it stands, or as an open transaction sees it."""
        if book:
            return current_stock(self.shop, self.book, book)
        with self.book.reading() as book:
            return current_stock(self.shop, self.book, book)

    def levels(self, products: Iterable[Product], store: str) -> list[StockLevel]:
        """The products' stock at one store: the one named, or else the asker's."""
        stock, where = self.stock(), self.store_or_all(store) or self.home
        return [stock.level(product, where) for product in products]

    def advice(
        self, skus: list[str], store: str, book: OpenBook | None = None, scenario: Scenario = AS_FORECAST
    ) -> list[Advice]:
        """The reorder arithmetic of named products, at each store that is meant."""
        stock, named = self.stock(book), [product.sku for product in self.shop.catalogue.each(skus)]
        plans = (Replenishment.of(stock, each, named, scenario) for each in self.stores(store))
        return [advice for plan in plans for advice in each_of(plan)]

    def plans(
        self,
        store: str,
        group: str = "",
        supplier: str = "",
        book: OpenBook | None = None,
        scenario: Scenario = AS_FORECAST,
    ) -> tuple[list[Replenishment], str]:
        """Return what each store stocks of a range, and the words that say which range and where."""
        self.shop.require("inventory")
        stock, catalogue = self.stock(book), self.shop.catalogue
        is_wanted, words = np.full(len(catalogue.products), not (group or supplier)), ""
        if group or supplier:
            skus, words = self.range(group, supplier)
            is_wanted[catalogue.rows(skus)] = True
        plans = [
            Replenishment(stock, each, np.flatnonzero(is_wanted & stock.is_stocked(each)), scenario)
            for each in self.stores(store)
        ]
        return plans, f"{words} {place(self.store_or_all(store))}"


class Person(Protocol):
    @property
    def user(self) -> str: ...

    @property
    def is_approver(self) -> bool: ...


def require_approver(person: Person) -> None:
    if not person.is_approver:
        raise NotApproverError(f"Only an approver can do that, and {escape(person.user)} is not one.")


def place(store: Store | None) -> str:
    return f"at {store.label}" if store else "across all stores"
