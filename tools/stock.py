"""Stock as it stands: the files' counts, plus what has been ordered and received here since."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.catalogue import Product
from tools.directory import Store
from tools.orders import Order, Status
from tools.sales import Floats
from tools.shop import Purchase, Shelf, Shop


@dataclass(frozen=True)
class StockLevel:
    product: Product
    store: Store
    shelf: Shelf
    on_hand: float | None
    incoming: Sequence[Purchase]
    overdue: float

    @property
    def committed(self) -> float:
        return self.shelf.committed or 0

    @property
    def on_order(self) -> float:
        return sum(purchase.still_due for purchase in self.incoming)

    @property
    def position(self) -> float | None:
        return None if self.on_hand is None else self.on_hand - self.committed + self.on_order


class Stock:
    def __init__(self, shop: Shop, orders: Sequence[Order]) -> None:
        self.shop = shop
        # An order made here comes back in later exports under its number, and must count once.
        closed_here = {order.id for order in orders if order.status in (Status.RECEIVED, Status.CANCELLED)}
        self.incoming = [p for p in shop.open_purchases if (p.po or "").upper() not in closed_here] + [
            Purchase(order.id, order.supplier_id, line.sku, self._store_of(order), line.quantity)
            for order in orders
            if order.status == Status.APPROVED
            for line in order.lines
            if (order.id, line.sku) not in shop.still_due_by_line
        ]
        self._incoming = defaultdict(list)
        for purchase in self.incoming:
            self._incoming[purchase.sku, purchase.store].append(purchase)
        self._received: dict[tuple[str, str | None], float] = defaultdict(float)
        for order in orders:
            if order.status == Status.RECEIVED and order.counted_against == shop.inventory_version:
                for line in order.lines:
                    self._received[line.sku, self._store_of(order)] += line.booked_in

    def level(self, product: Product, store: Store) -> StockLevel:
        key = product.sku, store.id
        shelf = self.shop.shelves(store.id).get(product.sku) or Shelf(*key)
        on_hand = None if shelf.on_hand is None else shelf.on_hand + self._received.get(key, 0)
        incoming = self._incoming.get(key, ())
        overdue = sum(purchase.still_due for purchase in incoming if purchase.is_overdue(self.shop.today))
        return StockLevel(product, store, shelf, on_hand, incoming, overdue)

    def on_hand(self, store: Store) -> Floats:
        """Each product's units, in the catalogue's order, with NaN where there is no count."""
        return np.array([self.level(p, store).on_hand for p in self.shop.catalogue.products.values()], float)

    def levels(self, store: Store) -> list[StockLevel]:
        return [self.level(self.shop.catalogue[sku], store) for sku in self.shop.shelves(store.id)]

    def due_to_no_store(self, product: Product) -> float:
        """Units on open orders that name no store, which no position can include."""
        return sum(purchase.still_due for purchase in self._incoming.get((product.sku, None), ()))

    def _store_of(self, order: Order) -> str | None:
        """An order outlives a change of store ids: it goes to the only store, or else to none."""
        if order.store in self.shop.stores:
            return order.store
        return self.shop.default_store.id if len(self.shop.stores) == 1 else None
