"""Keep a shop's true stock beside Shelftalk's, through random weeks of trade and of careless exporting.

A run is one product at two stores, and 50 events: sales, orders, deliveries, late bookings, transfers,
write-offs, and exports that are full or partial, dated or not, and uploaded at once, late or again.
The till never hears of half the write-offs, so its counts are too high until someone counts the shelf.
After every tenth event the files say enough: all the sales and a current count are uploaded. The
position must then be the truth, or a question must be open; and once that is answered, the truth.
Several runs share one real `Team` and its uploads, as the products of one shop do.

`weeks` counts how many ordinary weekly uploads leave a question open. `chain FOLDER` times adding a
week of sales to the files that `evals.chain` wrote.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pandas as pd

from team import Team
from team.shops import SurpriseError
from tools.functions.counting import correct_stock, doubts, explain_stock, write_off
from tools.functions.ordering.drafting import draft_reorder
from tools.functions.ordering.transfers import draft_transfer
from tools.orders import decisions

STORES = ("North", "South")
EVENTS, CHECK_EVERY = 50, 10
START = date(2025, 3, 3)

Files = dict[str, pd.DataFrame]


@dataclass
class Shipment:
    id: str
    sku: str
    store: str
    sender: str | None
    units: int
    arrived: int = 0
    booked: int = 0
    completed: date | None = None


@dataclass
class World:
    team: Team
    random: Random
    skus: list[str]
    today: date = START
    shelf: Counter[tuple[str, str]] = field(default_factory=Counter)
    untold: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The units written off that the till still counts."""
    sales: list[tuple[date, str, str, int]] = field(default_factory=list)
    shipments: list[Shipment] = field(default_factory=list)
    exports: list[Files] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)

    def open(self) -> None:
        self.shelf.update(
            {(sku, store): self.random.randint(10, 80) for sku in self.skus for store in STORES}
        )
        self.trade()
        products = pd.DataFrame({"sku": self.skus, "name": self.skus, "supplier_id": self.skus})
        self.upload({"products": products})
        self.upload(self.sales_file(START) | self.count_file())

    def trade(self) -> None:
        """A day's sales, one line for each customer."""
        self.today += timedelta(1)
        for sku, store in self.shelf:
            for _ in range(self.random.choice([0, 1, 1, 2])):
                if units := min(self.random.randint(1, 2), self.shelf[sku, store]):
                    self.shelf[sku, store] -= units
                    self.sales.append((self.today, sku, store, units))

    def order(self, sku: str) -> None:
        self._approve(sku, self.random.choice(STORES), None, self.random.choice([12, 24, 24, 25, 36]))

    def transfer(self, sku: str) -> None:
        store, sender = self.random.sample(STORES, 2)
        units, desk = self.random.randint(8, 20), self.team.desk()
        (level,) = desk.levels([desk.shop.catalogue[sku]], sender)
        if units <= min(self.shelf[sku, sender], level.on_hand or 0):
            self._approve(sku, store, sender, units)
            self.shelf[sku, sender] -= units

    def deliver(self, sku: str, booked_at_once: float = 0.5) -> None:
        if coming := [each for each in self.shipments if each.sku == sku and each.arrived < each.units]:
            shipment = self.random.choice(coming)
            is_part = not shipment.arrived and self.random.random() < 0.2
            units = shipment.units // 2 if is_part else shipment.units - shipment.arrived
            shipment.arrived += units
            shipment.completed = None if is_part else self.today
            self.shelf[sku, shipment.store] += units
            if self.random.random() < booked_at_once:
                self._book(shipment)

    def book(self, sku: str) -> None:
        for shipment in self.shipments:
            if shipment.sku == sku:
                self._book(shipment)

    def spoil(self, sku: str) -> None:
        store, units, desk = self.random.choice(STORES), self.random.randint(1, 4), self.team.desk()
        (level,) = desk.levels([desk.shop.catalogue[sku]], store)
        if units <= min(self.shelf[sku, store], level.on_hand or 0):
            write_off(desk, [sku], units, store)
            self.shelf[sku, store] -= units
            if self.random.random() < 0.5:
                self.untold[sku, store] += units
                self.tally["write-offs that the till never heard of"] += 1

    def lose(self, sku: str, store: str) -> None:
        """It takes a count of the shelf to find a unit missing, and that puts the till right."""
        if self.shelf[sku, store]:
            self.shelf[sku, store] -= 1
            del self.untold[sku, store]

    def count_file(self, is_dated: bool | None = None, share: float = 1) -> Files:
        stores = STORES if share == 1 else self.random.choice([STORES, STORES[:1], STORES[1:]])
        rows = [(*at, units + self.untold[at]) for at, units in self.shelf.items() if at[1] in stores]
        rows = self.random.sample(rows, max(1, round(share * len(rows))))
        counts = pd.DataFrame(rows, columns=["sku", "store", "on_hand"])
        is_dated = self.random.random() < 0.5 if is_dated is None else is_dated
        return {"stock": counts.assign(**{"count date": self.today}) if is_dated else counts}

    def sales_file(self, first: date) -> Files:
        rows = [row for row in self.sales if row[0] >= first]
        return {"sales": pd.DataFrame(rows, columns=["date", "sku", "store", "units"])} if rows else {}

    def orders_file(self) -> Files:
        rows = [
            (x.id, x.sku, x.store, x.units, x.arrived, x.completed) for x in self.shipments if not x.sender
        ]
        columns = ["po", "sku", "store", "quantity", "quantity_received", "received"]
        return {"purchases": pd.DataFrame(rows, columns=columns)} if rows else {}

    def export(self) -> None:
        """Export some tables, and upload them now or leave them for later."""
        makers: list[Callable[[], Files]] = [
            lambda: self.count_file(share=self.random.choice([1, 0.5])),
            lambda: self.sales_file(self.today - timedelta(self.random.randint(0, 9))),
            self.orders_file,
        ]
        chosen = self.random.sample(makers, self.random.randint(1, 3))
        if files := {name: rows for make in chosen for name, rows in make().items()}:
            self.exports.append(files)
            if self.random.random() < 0.6:
                self.upload(files)

    def upload_old(self) -> None:
        if self.exports:
            try:
                self.team.load(self.random.choice(self.exports[-3:]))
            except SurpriseError:
                self.tally["old exports that were questioned, and withdrawn"] += 1

    def upload(self, files: Files) -> None:
        self.tally["current exports that were questioned"] += bool(
            self.team.load(files, accept=True).surprises
        )

    def week(self, late: float, is_dated: bool) -> None:
        """Seven days of trade and deliveries, and then their sales with a full count."""
        for _ in range(7):
            self.trade()
            for sku in self.skus:
                if self.random.random() < 0.2:
                    self.deliver(sku, booked_at_once=1 - late)
        self.upload(self.sales_file(self.today - timedelta(6)) | self.count_file(is_dated))

    def check(self) -> None:
        parts = [self.sales_file(START), self.count_file()]
        self.random.shuffle(parts)
        for files in self.random.choice([parts, [parts[0] | parts[1]]]):
            self.upload(files)
        stored = self.team.shop.tables.sales
        rows = zip(stored["date"].dt.date, stored["sku"], stored["store"], stored["units"], strict=True)
        self.tally["uploads that lost or doubled a sale"] += Counter(rows) != Counter(self.sales)
        self.judge()

    def judge(self) -> int:
        """Compare every shelf with the truth, answer the questions, and return how many there were."""
        asked = {(each.level.product.sku, each.level.store.id) for each in doubts(self.team.desk(), "all")}
        for shelf in self.shelf.keys() - asked:
            self.tally["right" if (is_right := self._is_right(*shelf)) else "wrong"] += 1
            if not is_right:
                self._show_wrong(*shelf)
        for sku, store in sorted(self.shelf):
            if (sku, store) in asked or not self._is_right(sku, store):
                self.book(sku)
                correct_stock(self.team.desk(), [sku], self.shelf[sku, store], store)
                del self.untold[sku, store]
                self.tally["wrong after an answer"] += (sku, store) in asked and not self._is_right(
                    sku, store
                )
        self.tally["asked"] += len(asked)
        return len(asked)

    def _is_right(self, sku: str, store: str) -> bool:
        desk = self.team.desk()
        (level,) = desk.levels([desk.shop.catalogue[sku]], store)
        coming = sum(x.units - x.arrived for x in self.shipments if (x.sku, x.store) == (sku, store))
        return level.position == self.shelf[sku, store] + coming

    def _show_wrong(self, sku: str, store: str) -> None:
        shipments = [x for x in self.shipments if (x.sku, x.store) == (sku, store)]
        print(f"Wrong on {self.today}. The shelf holds {self.shelf[sku, store]}, after {shipments}.")
        print(explain_stock(self.team.desk(), [sku], store).to_markdown(), flush=True)

    def _approve(self, sku: str, store: str, sender: str | None, units: int) -> None:
        desk = self.team.desk()
        if sender:
            drafted = draft_transfer(desk, [sku], store, sender, units)
        else:
            drafted = draft_reorder(desk, [sku], store, units)
        order = decisions.decide(desk, drafted.approvals()[0].id, "approve")
        self.shipments.append(Shipment(order.id, sku, store, sender, units))

    def _book(self, shipment: Shipment) -> None:
        """A person sees what the order already shows as received, and books the rest of what came."""
        if shipment.booked < shipment.arrived:
            if units := shipment.arrived - self.team.order(shipment.id).lines[0].received:
                decisions.decide(self.team.desk(), shipment.id, "receive", quantities={shipment.sku: units})
            shipment.booked = shipment.arrived


@contextmanager
def world(seed: int, products: int) -> Iterator[World]:
    with TemporaryDirectory() as home, Team(None, home=home, model="none", shop="simulated") as team:
        shop = World(team, Random(seed), [f"ITEM-{at}" for at in range(products)])
        noon = datetime.min.time().replace(hour=12, tzinfo=UTC)
        with patch("tools.orders.ledger.now", lambda: datetime.combine(shop.today, noon)):
            shop.open()
            yield shop


def careless(seed: int, runs: int) -> Counter[str]:
    with world(seed, runs) as shop:
        own = [shop.order, shop.transfer, shop.deliver, shop.deliver, shop.book, shop.spoil]
        for event in range(1, EVENTS + 1):
            if shared := shop.random.choices([shop.trade, shop.export, shop.upload_old, None], [5, 3, 1, 9])[
                0
            ]:
                shared()
            else:
                for sku in shop.skus:
                    shop.random.choice(own)(sku)
            if event % CHECK_EVERY == 0:
                shop.check()
        return shop.tally


def ordinary(seed: int, products: int, weeks: int, late: float) -> Counter[str]:
    """Each week's sales with a full count. Some deliveries are booked `late`. Things spoil or go missing."""
    with world(seed, products) as shop:
        random, is_dated = shop.random, bool(seed % 2)
        for _ in range(weeks):
            for sku in shop.skus:
                shop.book(sku)
                for store in STORES:
                    if random.random() < 0.05:
                        shop.lose(sku, store)
                if random.random() < 0.1:
                    shop.spoil(sku)
                if min(shop.shelf[sku, store] for store in STORES) < 25:
                    random.choice([shop.order, shop.order, shop.order, shop.transfer])(sku)
            shop.week(late, is_dated)
            shop.tally.update({"uploads": 1, "uploads that asked": bool(shop.judge())})
        return shop.tally


def chain(folder: Path) -> None:
    def timed(what: str, work: Callable[[], object]) -> float:
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        print(
            f"{what}: {time.perf_counter() - wall:.1f} s, and {time.process_time() - cpu:.1f} s of CPU time"
        )
        return time.process_time() - cpu

    with TemporaryDirectory() as home:
        settings = {"home": home, "model": "none", "shop": "chain"}
        with Team(None, **settings) as team:  # type: ignore[arg-type]
            first = timed("The first import", lambda: team.load(folder))
            sales, week = team.shop.tables.sales, Path(home, "week.csv")
            last = sales[sales["date"] > sales["date"].max() - timedelta(7)]
            last.assign(date=last["date"] + timedelta(7))[["date", "sku", "store", "units"]].to_csv(
                week, index=False
            )
            added = timed(f"Adding {len(last):,} rows", lambda: team.load(week))
            print(
                f"That is {added / first:.0%} of the CPU time, and {len(team.shop.tables.sales):,} rows now."
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["runs", "weeks", "chain"], default="runs")
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--together", type=int, default=20, help="products in one shop")
    parser.add_argument("--shops", type=int, default=10, help="of ten weeks each")
    parser.add_argument("--late", type=float, default=0.2, help="the deliveries not booked by the upload")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    if options.what == "chain":
        chain(options.folder)
        return
    tallies = (
        (careless(options.first + seed, options.together) for seed in range(options.runs // options.together))
        if options.what == "runs"
        else (ordinary(options.first + at, options.together, 10, options.late) for at in range(options.shops))
    )
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally)
        print(dict(total), flush=True)


if __name__ == "__main__":
    main()
