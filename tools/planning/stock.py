"""Stock as it stands: the files' counts, plus what has been ordered, sent and received here since."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isnan
from weakref import WeakKeyDictionary

import numpy as np

from tools.orders.book import OpenBook, OrderBook
from tools.orders.order import Line, Order, Status
from tools.planning.terms import Policy
from tools.shop.catalogue import Product
from tools.shop.counts import count_versions, shelves
from tools.shop.directory import Store
from tools.shop.purchases import Purchase, open_numbers, open_purchases, purchases_numbered
from tools.shop.sales import Floats
from tools.shop.shop import Shop


@dataclass(frozen=True)
class StockLevel:
    product: Product
    store: Store
    on_hand: float | None
    committed: float
    on_order: float
    overdue: float
    aisle: str | None

    @property
    def position(self) -> float | None:
        return None if self.on_hand is None else self.on_hand - self.committed + self.on_order


@dataclass(frozen=True)
class Holdings:
    """One store's stock. Each array follows the catalogue."""

    on_hand: Floats
    committed: Floats
    on_order: Floats
    overdue: Floats
    days_to_delivery: Floats
    """Until the next promised day that has not passed, or NaN."""


class Stock:
    def __init__(self, shop: Shop, book: OpenBook) -> None:
        self.shop = shop
        self.policy = Policy(shop, book.settings())
        approved = book.orders(Status.APPROVED)
        # An order made here comes back in later exports under its number, and must count once.
        self._exported = purchases_numbered(shop, [order.id for order in approved])
        arrived = book.among(book.ids(Status.RECEIVED) & open_numbers(shop))
        self._kept_here = {(order.id, line.sku) for order in approved + arrived for line in order.lines}
        self._cancelled = book.ids(Status.CANCELLED)
        self._approved: dict[str | None, list[Order]] = defaultdict(list)
        for order in approved:
            self._approved[self._known(order.store)].append(order)
        current = list(count_versions(shop).values()) if book.has_movements() else []
        self._movements = book.movements(counted_against=current)
        self._holdings: dict[str, Holdings] = {}

    def level(self, product: Product, store: Store) -> StockLevel:
        at, held = self.shop.catalogue.position[product.sku], self.holdings(store)
        row = shelves(self.shop, store.id).row[at]
        aisle = self.shop.tables.inventory["aisle"].iat[row] if row >= 0 else None
        return StockLevel(
            product,
            store,
            known(held.on_hand[at]),
            float(held.committed[at]),
            float(held.on_order[at]),
            float(held.overdue[at]),
            aisle if isinstance(aisle, str) else None,
        )

    def on_hand(self, store: Store) -> Floats:
        return self.holdings(store).on_hand

    def holdings(self, store: Store) -> Holdings:
        if store.id not in self._holdings:
            self._holdings[store.id] = self._added_up(store.id)
        return self._holdings[store.id]

    def incoming(self, store: str | None) -> list[Purchase]:
        """What is still due at a store. Under None are the orders that name none."""
        from_files = [
            purchase
            for purchase in open_purchases(self.shop).get(store, ())
            if purchase.order_id not in self._cancelled
            and (purchase.order_id, purchase.sku) not in self._kept_here
        ]
        from_here = [
            self._owing(order, line) for order in self._approved.get(store, ()) for line in order.lines
        ]
        return from_files + [purchase for purchase in from_here if purchase.still_due]

    @cached_property
    def due_to_no_store(self) -> Counter[str]:
        """Units by SKU on open orders that name no store, which no position can include."""
        units: Counter[str] = Counter()
        for purchase in self.incoming(None):
            units.update({purchase.sku: purchase.still_due})
        return units

    def still_due(self, order: Order, line: Line) -> float:
        return still_due(order, line, self._exported.get((order.id, line.sku), ()))

    def _owing(self, order: Order, line: Line) -> Purchase:
        exported = self._exported.get((order.id, line.sku), ())
        promised = min((row.promised for row in exported if row.promised), default=order.expected)
        store, units = self._known(order.store), still_due(order, line, exported)
        return Purchase(order.id, order.supplier_id, line.sku, store, units, promised=promised)

    def _added_up(self, store: str) -> Holdings:
        counted, position, today = shelves(self.shop, store), self.shop.catalogue.position, self.shop.today
        on_hand, (on_order, overdue) = counted.on_hand.copy(), np.zeros((2, len(position)))
        days = np.full(len(position), np.nan)
        for movement in self._movements:
            if self._known(movement.store) == store and movement.sku in position:
                on_hand[position[movement.sku]] += movement.units
        for purchase in self.incoming(store):
            if (at := position.get(purchase.sku)) is None:
                continue
            on_order[at] += purchase.still_due
            if purchase.is_overdue(today):
                overdue[at] += purchase.still_due
            elif purchase.promised:
                days[at] = np.fmin(days[at], (purchase.promised - today).days)
        return Holdings(on_hand, counted.committed, on_order, overdue, days)

    def _known(self, store: str) -> str | None:
        """An order outlives a change of store ids: it goes to the only store, or else to none."""
        if store in self.shop.stores:
            return store
        return self.shop.default_store.id if len(self.shop.stores) == 1 else None


def still_due(order: Order, line: Line, exported: Sequence[Purchase]) -> float:
    """What a line still owes, by whichever of the order book and the files has seen more of it arrive."""
    # An order that began in the files ends when they stop listing it.
    owed = [sum(row.still_due for row in exported)] if exported or order.reference else []
    owed += [] if line.still_due is None else [line.still_due]
    return min(owed, default=line.quantity)


def known(value: float) -> float | None:
    return None if isnan(value) else float(value)


_latest: WeakKeyDictionary[OrderBook, tuple[object, Stock]] = WeakKeyDictionary()


def current_stock(shop: Shop, order_book: OrderBook, book: OpenBook) -> Stock:
    """Work the stock out again only after an import, a decision or a change of setting."""
    version = book.of_shop("stock_version")
    if (latest := _latest.get(order_book)) and latest[0] == (shop.version, version):
        return latest[1]
    while True:
        stock, before = Stock(shop, book), version
        # It takes several queries, so a decision between them would leave half of itself in the figures.
        if (version := book.of_shop("stock_version")) == before:
            _latest[order_book] = (shop.version, version), stock
            return stock
