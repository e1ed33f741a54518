"""Stock as it stands: the files' counts, the ledger's movements since, and what is on order."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from functools import cached_property
from math import isnan
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from tools.orders.book import OpenBook, OrderBook
from tools.orders.ledger import Entry, Kind
from tools.orders.order import Line, Order, Status
from tools.planning.balance import Balance, balance
from tools.planning.overrides import Overrides
from tools.planning.prices import Prices
from tools.planning.terms import Policy
from tools.shop.catalogue import Product
from tools.shop.counts import ShelfSales, count_versions, last_sales, shelves
from tools.shop.directory import Store
from tools.shop.purchases import Purchase, open_numbers, open_purchases, purchases_numbered
from tools.shop.sales import Flags, Floats
from tools.shop.shop import Shop, per_shop

_COUNT = ("on_hand", "counted", "as_of", "loaded")


@dataclass(frozen=True)
class StockLevel:
    product: Product
    store: Store
    on_hand: float | None
    committed: float
    on_order: float
    overdue: float
    aisle: str | None
    is_doubted: bool = False
    """Whether the count may or may not include a delivery or a transfer."""
    unavailable: float = 0
    """What is on hand and cannot be sold, such as damaged or expired stock."""

    @property
    def available(self) -> float | None:
        return None if self.on_hand is None else self.on_hand - self.committed - self.unavailable

    @property
    def position(self) -> float | None:
        return None if self.available is None else self.available + self.on_order


@dataclass(frozen=True)
class Holdings:
    """One store's stock. Each array follows the catalogue."""

    on_hand: Floats
    committed: Floats
    on_order: Floats
    overdue: Floats
    days_to_delivery: Floats
    """Until the next promised day that has not passed, or NaN."""
    is_doubted: Flags
    unavailable: Floats

    @cached_property
    def available(self) -> Floats:
        return self.on_hand - self.committed - self.unavailable


class Stock:
    def __init__(self, shop: Shop, book: OpenBook) -> None:
        self.shop = shop
        self.policy = Policy(shop, book.settings())
        self._said = book.inputs.overrides()
        self._arrivals = {(x.other, x.sku, x.store): x.first_day for x in self._said if x.name == "arrival"}
        approved = book.orders(Status.APPROVED)
        # An order made here comes back in later exports under its number, and must count once.
        self._exported = purchases_numbered(shop, [order.id for order in approved])
        arrived = book.among(book.ids(Status.RECEIVED) & open_numbers(shop))
        self._kept_here = {(order.id, line.sku) for order in approved + arrived for line in order.lines}
        self._cancelled = book.ids(Status.CANCELLED, Status.REJECTED)
        self._approved: dict[str | None, list[Order]] = defaultdict(list)
        for order in approved:
            self._approved[self._known(order.store)].append(order)
        self._entries: dict[str | None, dict[str, list[Entry]]] = defaultdict(dict)
        for entry in book.ledger.open_entries():
            if not entry.counted_against or entry.counted_against in count_versions(shop):
                self._entries[self._known(entry.store)].setdefault(entry.sku, []).append(entry)
        self._balances: dict[str, dict[str, Balance]] = {}
        self._holdings: dict[str, Holdings] = {}

    @cached_property
    def overrides(self) -> Overrides:
        """A revised arrival date lapses when its line has come."""
        stores = {store for _, _, store in self._arrivals}
        due = {line_key(each) for store in stores for each in self.unbooked(store or None)}
        arrived = [x for x in self._said if x.name == "arrival" and (x.other, x.sku, x.store) not in due]
        return Overrides(self.shop, self._said, lapsed=set(arrived))

    @cached_property
    def prices(self) -> Prices:
        return Prices(self.shop, self.overrides.named("price_break"))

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
            bool(held.is_doubted[at]),
            float(held.unavailable[at]),
        )

    def on_hand(self, store: Store) -> Floats:
        return self.holdings(store).on_hand

    def is_stocked(self, store: Store) -> Flags:
        is_stocked: Flags = (shelves(self.shop, store.id).row >= 0) | ~np.isnan(self.on_hand(store))
        return is_stocked

    def holdings(self, store: Store) -> Holdings:
        if store.id not in self._holdings:
            self._holdings[store.id] = self._added_up(store.id)
        return self._holdings[store.id]

    def incoming(self, store: str | None) -> list[Purchase]:
        """What is still to come to a store. Under None are the orders that name none."""
        balances = self.balances(store) if store else {}
        arrived = {(id, sku): units for sku, each in balances.items() for id, units in each.arrived.items()}
        coming = []
        for each in self.unbooked(store):
            if units := min(arrived.get((each.order_id, each.sku), 0), each.still_due):
                arrived[each.order_id, each.sku] -= units
                each = replace(each, quantity=(each.quantity or 0) - units)
            if not units or round(each.still_due, 6):
                coming.append(each)
        return coming + self._announced(store) if store else coming

    def receivers(self, store: Store | None = None) -> list[str | None]:
        """The id of a store, or else of them all and the None of orders that name no store."""
        return [store.id] if store else [*(each.id for each in self.shop.stores), None]

    def all_incoming(self, store: Store | None = None) -> list[Purchase]:
        """What is still to come to one store, or else to any or none."""
        return [each for id in self.receivers(store) for each in self.incoming(id)]

    def unbooked(self, store: str | None) -> list[Purchase]:
        """What neither a booking nor the orders file shows delivered, although a count may."""
        from_here = [
            self._owing(order, line) for order in self._approved.get(store, ()) for line in order.lines
        ]
        due = self.filed_orders(store) + [purchase for purchase in from_here if purchase.still_due]
        return list(map(self._as_revised, due)) if self._arrivals else due

    def filed_orders(self, store: str | None) -> list[Purchase]:
        """The open lines that only the files hold."""
        return [
            purchase
            for purchase in open_purchases(self.shop).get(store, ())
            if purchase.order_id not in self._cancelled
            and (purchase.order_id, purchase.sku) not in self._kept_here
        ]

    def due(self, store: str) -> dict[str, dict[str, float]]:
        """The units of `unbooked`, by SKU and order."""
        units: dict[str, dict[str, float]] = {}
        for purchase in self.unbooked(store):
            own = units.setdefault(purchase.sku, {})
            own[purchase.order_id] = own.get(purchase.order_id, 0) + purchase.still_due
        return units

    def entries(self, store: str) -> dict[str, list[Entry]]:
        """The ledger's open entries, by SKU."""
        return self._entries.get(store, {})

    def balances(self, store: str) -> dict[str, Balance]:
        """Of the products that have open entries. Any other has just what the files say."""
        if store not in self._balances:
            due, products = self.due(store), self.shop.catalogue.products
            self._balances[store] = {
                sku: self._balance(sku, store, due.get(sku, {}))
                for sku in self.entries(store)
                if sku in products
            }
        return self._balances[store]

    def balance(self, sku: str, store: str) -> Balance:
        return self.balances(store).get(sku) or self._balance(sku, store, {})

    def settled(self, store: str) -> list[Entry]:
        """The entries that can be closed. A last count goes too, since the files hold it."""
        closable = []
        for sku, each in self.balances(store).items():
            entries = self.entries(store)[sku]
            is_last = each.count.id > 0 and len(entries) == len(each.settled) + 1
            is_filed = each.count.as_of == self.filed_count(sku, store).as_of
            closable += entries if each.settled and is_last and is_filed else each.settled
        return closable

    def filed_count(self, sku: str, store: str) -> Entry:
        """What the files say of a shelf, as an entry."""
        shop, at = self.shop, self.shop.catalogue.position.get(sku)
        where = self._known(store)
        row = -1 if at is None or where is None else shelves(shop, where).row[at]
        cells = (shop.tables.inventory[name].iat[row] if row >= 0 else None for name in _COUNT)
        units, day, as_of, loaded = (None if pd.isna(cell) else cell for cell in cells)
        return Entry(
            Kind.FILED,
            sku,
            store,
            None if units is None else float(units),
            day=day and day.date(),
            at=datetime.combine(loaded.date() if loaded else shop.imported, time(12)).astimezone(UTC),
            as_of=as_of.date() if as_of else last_sales(shop).get(store),
        )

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

    def _as_revised(self, purchase: Purchase) -> Purchase:
        day = self._arrivals.get(line_key(purchase))
        return replace(purchase, promised=day, is_revised=True) if day else purchase

    def _added_up(self, store: str) -> Holdings:
        counted, position, today = shelves(self.shop, store), self.shop.catalogue.position, self.shop.today
        on_hand, (on_order, overdue) = counted.on_hand.copy(), np.zeros((2, len(position)))
        days = np.full(len(position), np.nan)
        is_doubted, unavailable = np.zeros(len(position), bool), counted.unavailable.copy()
        for sku, each in self.balances(store).items():
            on_hand[position[sku]] = np.nan if each.on_hand is None else each.on_hand
            is_doubted[position[sku]] = bool(each.doubted)
            # What is written off is taken to be what could not be sold.
            unavailable[position[sku]] += sum(x.units or 0 for x in each.since if x.kind == Kind.WRITE_OFF)
        for purchase in self.incoming(store):
            if (at := position.get(purchase.sku)) is None:
                continue
            on_order[at] += purchase.still_due
            if purchase.is_overdue(today):
                overdue[at] += purchase.still_due
            elif purchase.promised:
                days[at] = np.fmin(days[at], (purchase.promised - today).days)
        unavailable = np.fmin(unavailable, on_hand).clip(0)
        return Holdings(on_hand, counted.committed, on_order, overdue, days, is_doubted, unavailable)

    def _announced(self, store: str) -> list[Purchase]:
        """What the stock file says is on its way, beyond the orders that were open when it came."""
        incoming, products = shelves(self.shop, store).incoming, self.shop.tables.products
        if not len(rows := np.flatnonzero(incoming > 0)):
            return []
        due, filed = self.due(store), {purchase.order_id for purchase in self.filed_orders(store)}
        announced = []
        for sku, units in zip(products["sku"].iloc[rows].tolist(), incoming[rows].tolist(), strict=True):
            entries = self.entries(store).get(sku, [])
            count = next((x for x in reversed(entries) if x.kind == Kind.FILED), None)
            meant = filed.union(count.open_orders) if count else filed
            came = [x for x in entries if x.kind == Kind.RECEIPT and (not count or x.id > count.id)]
            units -= sum(x.units or 0 for x in came if x.order_id in meant)
            units -= sum(owed for id, owed in due.get(sku, {}).items() if id in meant)
            if units > 0:
                announced.append(Purchase(None, self.shop.catalogue[sku].supplier_id, sku, store, units))
        return announced

    def _balance(self, sku: str, store: str, due: dict[str, float]) -> Balance:
        entries = self.entries(store).get(sku, [])
        if not any(entry.is_count for entry in entries):
            entries = [self.filed_count(sku, store), *entries]
        # A decision changes few shelves, so the others need not be worked out again.
        kept, basis = _worked_out(self.shop), ([(x.id, x.at, x.units) for x in entries], due)
        if not (last := kept.get((sku, store))) or last[0] != basis:
            last = kept[sku, store] = basis, balance(entries, due, ShelfSales(self.shop, sku, store))
        return last[1]

    def _known(self, store: str) -> str | None:
        """An order outlives a change of store ids: it goes to the only store, or else to none."""
        if store in self.shop.stores:
            return store
        return self.shop.default_store.id if len(self.shop.stores) == 1 else None


def line_key(purchase: Purchase) -> tuple[str, str, str]:
    return purchase.order_id, purchase.sku, purchase.store or ""


@per_shop
def _worked_out(shop: Shop) -> dict[tuple[str, str], tuple[object, Balance]]:
    """Each shelf's latest balance, with what it was made from."""
    return {}


def still_due(order: Order, line: Line, exported: Sequence[Purchase]) -> float:
    """What a line still owes, by whichever of the order book and the files has seen more of it arrive."""
    # An order that began in the files ends when they stop listing it.
    owed = [sum(row.still_due for row in exported)] if exported or order.reference else []
    if exported and not order.reference:
        # Many tills date a line at its first delivery, so a date alone does not end an order made here.
        ordered = min(line.quantity, sum(row.quantity or 0 for row in exported))
        owed = [max(*owed, round(ordered - sum(row.delivered for row in exported), 6))]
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
