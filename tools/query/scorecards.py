"""How each supplier has really delivered, and how much of the shop's trade rests on it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

import numpy as np
import pandas as pd

from tools.planning.stock import Stock, line_key
from tools.query.facts.takings import trade
from tools.shop.directory import Supplier
from tools.shop.purchases import FEWEST_DELIVERIES, YEAR, open_purchases, order_lines, shipments, verdicts
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import counted, percent

QUARTER = pd.Timedelta(days=90)
LOW_RISK_FROM, MEDIUM_RISK_FROM = 90, 75
LONG_OVERDUE_DAYS = 14
LEAST_DRIFT_DAYS, LEAST_DRIFT = 2, 0.2

Risk = Literal["low", "medium", "high", "unknown"]


@dataclass(frozen=True)
class Rate:
    """How many deliveries met a test, of those that the files let it be put to."""

    met: int
    deliveries: int

    @property
    def percent(self) -> float | None:
        return 100 * self.met / self.deliveries if self.deliveries else None

    @property
    def missed(self) -> int:
        return self.deliveries - self.met

    @property
    def risk(self) -> Risk:
        if self.percent is None or self.deliveries < FEWEST_DELIVERIES:
            return "unknown"
        return (
            "low"
            if self.percent >= LOW_RISK_FROM
            else "medium"
            if self.percent >= MEDIUM_RISK_FROM
            else "high"
        )


@dataclass(frozen=True)
class LeadSpread:
    """Days from order to receipt, over every shipment on file."""

    shipments: int
    quick: float
    median: float
    slow: float
    """With `quick`, the 10th and 90th percentiles."""
    lately: float
    earlier: float
    """The medians of the supplier's latest 90 days and of the year before. NaN with too few shipments."""

    @property
    def trend(self) -> Literal["longer", "shorter", "steady", "unknown"]:
        drift = self.lately - self.earlier
        if np.isnan(drift):
            return "unknown"
        if abs(drift) < max(LEAST_DRIFT_DAYS, LEAST_DRIFT * self.earlier):
            return "steady"
        return "longer" if drift > 0 else "shorter"


@dataclass(frozen=True)
class Scorecard:
    supplier: Supplier
    on_time: Rate
    in_full: Rate
    lead: LeadSpread | None
    skus: list[str]
    """The active products that name this supplier, best sellers first."""
    sales_percent: float | None
    """Its products' part of `trade(shop)`."""
    overdue_lines: int = 0
    longest_overdue_days: int = 0

    @property
    def risk(self) -> Risk:
        """The worst of its warnings. Without enough deliveries to judge, it is never low."""
        if self.on_time.risk == "unknown":
            return "unknown"
        levels = self._warnings().values()
        return "high" if "high" in levels else "medium" if levels else "low"

    @property
    def reasons(self) -> list[str]:
        if self.risk == "low":
            return [f"at least {LOW_RISK_FROM}% of deliveries were on time"]
        too_few = f"fewer than {FEWEST_DELIVERIES} deliveries have a promised and a received date"
        return [*([too_few] if self.risk == "unknown" else []), *self._warnings()]

    def _warnings(self) -> dict[str, Risk]:
        warnings: dict[str, Risk] = {
            f"{percent(100 * rate.missed / rate.deliveries)} of deliveries were {fault}": rate.risk
            for rate, fault in ((self.on_time, "late"), (self.in_full, "short"))
            if rate.risk in ("medium", "high")
        }
        if self.lead and self.lead.trend == "longer":
            warnings["lead times are getting longer"] = "medium"
        if self.longest_overdue_days > LONG_OVERDUE_DAYS:
            warnings[f"an order is {counted(self.longest_overdue_days, 'day')} overdue"] = "medium"
        return warnings


def scorecards(stock: Stock) -> dict[str, Scorecard]:
    """By supplier id. A line stops being overdue once it has come or been cancelled, here or in the files."""
    shop, waits = stock.shop, defaultdict(list)
    coming = set(map(line_key, stock.all_incoming()))
    for line in chain.from_iterable(open_purchases(shop).values()):
        if line.promised and line.is_overdue(shop.today) and line_key(line) in coming:
            supplier_id = line.supplier_id or shop.catalogue[line.sku].supplier_id
            waits[supplier_id].append((shop.today - line.promised).days)
    return {
        id: replace(card, overdue_lines=len(waits[id]), longest_overdue_days=max(waits[id], default=0))
        for id, card in _as_delivered(shop).items()
    }


@per_shop
def _as_delivered(shop: Shop) -> dict[str, Scorecard]:
    judged = verdicts(shop).groupby(order_lines(shop)["supplier_id"]).agg(["sum", "count"])
    counts = judged.reindex(shop.tables.suppliers["supplier_id"], fill_value=0).astype(int)
    spreads, products, sold = _spreads(shop), shop.tables.products, trade(shop)
    shares = products.assign(share=100 * sold.shares if sold else np.nan)
    by_supplier = shares.groupby("supplier_id")["share"].sum(min_count=1).dropna().to_dict()
    active = shares[shares["status"] == "active"].sort_values("share", ascending=False, kind="stable")
    skus = active["sku"].astype(object).groupby(active["supplier_id"]).agg(list).to_dict()
    return {
        id: Scorecard(
            shop.suppliers[id],
            Rate(dated - late, dated),
            Rate(in_full, counted_in),
            spreads.get(id),
            skus.get(id, []),
            by_supplier.get(id),
        )
        for id, late, dated, in_full, counted_in in counts.itertuples()
    }


def _spreads(shop: Shop) -> dict[str, LeadSpread]:
    arrived = shipments(shop)
    age = arrived.groupby("supplier_id")["received"].transform("max") - arrived["received"]
    days = arrived.groupby("supplier_id")["days"]

    def median_of(chosen: pd.Series) -> pd.Series:
        some = arrived[chosen].groupby("supplier_id")["days"]
        return some.median().where(some.size() >= FEWEST_DELIVERIES)

    columns = [
        days.size(),
        *map(days.quantile, (0.1, 0.5, 0.9)),
        median_of(age < QUARTER),
        median_of(age.between(QUARTER, QUARTER + YEAR)),
    ]
    return {row[0]: LeadSpread(*row[1:]) for row in pd.concat(columns, axis="columns").itertuples()}
