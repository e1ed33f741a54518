"""The tool that ranks suppliers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from tools.analysis.figures import percent
from tools.analysis.trade import trade
from tools.charts import Chart, Series
from tools.desk import Count, Desk
from tools.markdown import counted, number, paragraphs, table
from tools.order_history import FEWEST_DELIVERIES
from tools.results import Result, Row
from tools.scorecards import Rate, Scorecard, scorecard
from tools.shop import Shop

MOST_BARS = 20


@dataclass(frozen=True)
class Yardstick:
    name: str
    unit: Literal["%", "days"]
    figure: Callable[[Scorecard], float | None]
    """None where the files hold too little to judge."""
    best: str
    worst: str
    claim: str
    """What follows the supplier's name, given one of those two words and the figure."""
    needs: str


def _judged(rate: Rate) -> float | None:
    return rate.percent if rate.deliveries >= FEWEST_DELIVERIES else None


def _lead_days(card: Scorecard) -> float | None:
    enough = card.lead and card.lead.shipments >= FEWEST_DELIVERIES
    return card.lead.median if card.lead and enough else card.supplier.lead_time_days


YARDSTICKS = {
    "on_time": Yardstick(
        "On time",
        "%",
        lambda card: _judged(card.on_time),
        "best",
        "worst",
        "has the {} record**: {}% on time",
        f"{FEWEST_DELIVERIES} deliveries with a promised and a received date",
    ),
    "in_full": Yardstick(
        "In full",
        "%",
        lambda card: _judged(card.in_full),
        "best",
        "worst",
        "has the {} record**: {}% in full",
        f"{FEWEST_DELIVERIES} deliveries with a quantity received",
    ),
    "lead_time": Yardstick(
        "Lead time",
        "days",
        _lead_days,
        "shortest",
        "longest",
        "has the {} lead time**: {} days",
        f"a quoted lead time or {FEWEST_DELIVERIES} dated shipments",
    ),
    "dependence": Yardstick(
        "Share of sales",
        "%",
        lambda card: card.sales_percent,
        "largest",
        "smallest",
        "has the {} share of sales**: {}%",
        "products with sales in the files",
    ),
}


@dataclass(frozen=True)
class SupplierRanking(Result):
    shop: Shop
    cards: list[Scorecard]
    """Those that cannot be judged come last."""
    order: str
    measure: str
    count: int

    def to_markdown(self) -> str:
        rows = [
            {"Supplier": card.supplier.label, **self._cells(card), "Delivery risk": card.risk}
            for card in self.cards[: self.count]
        ]
        return paragraphs(self._heading(), table(rows, total=len(self.cards)), self._note())

    def rows(self) -> list[Row]:
        return [
            {
                "supplier_id": card.supplier.id,
                "name": card.supplier.name,
                "on_time_percent": card.on_time.percent,
                "deliveries": card.on_time.deliveries,
                "late": card.on_time.missed,
                "in_full_percent": card.in_full.percent,
                "quoted_lead_days": card.supplier.lead_time_days,
                "median_lead_days": card.lead.median if card.lead else None,
                "lead_trend": card.lead.trend if card.lead else "unknown",
                "overdue_lines": card.overdue_lines,
                "products": len(card.skus),
                "sales_percent": card.sales_percent,
                "risk": card.risk,
                "reasons": "; ".join(card.reasons),
            }
            for card in self.cards
        ]

    def chart(self) -> Chart | None:
        stick, shown = YARDSTICKS[self.measure], self._judged[: min(self.count, MOST_BARS)]
        bars = Series(stick.name, [card.supplier.name for card in shown], [*map(stick.figure, shown)])
        return Chart(f"{stick.name} by supplier", "bar", stick.unit, [bars]) if shown[1:] else None

    def supplier_ids(self) -> list[str]:
        return [card.supplier.id for card in self._judged[:1]]

    @property
    def _judged(self) -> list[Scorecard]:
        return [card for card in self.cards if YARDSTICKS[self.measure].figure(card) is not None]

    def _heading(self) -> str:
        stick = YARDSTICKS[self.measure]
        if not self._judged:
            return f"No supplier has {stick.needs}, so I can't rank them."
        first, *others = map(stick.figure, self._judged)
        claim = stick.claim.format(stick.best if self.order == "best" else stick.worst, number(first, 1))
        tie = f", level with {counted(others.count(first), 'other')}" if first in others else ""
        # "Least late" and "least reliable" are easily mistaken for each other, so both ends are named.
        other_end = stick.worst if self.order == "best" else stick.best
        last = (
            f"{self._judged[-1].supplier.label} {stick.claim.format(other_end, number(others[-1], 1))}."
            if others and others[-1] != first
            else ""
        )
        return f"**{self.cards[0].supplier.label} {claim}{tie}. {last.replace('**', '')}".strip()

    def _note(self) -> str:
        said, unjudged = [], len(self.cards) - len(self._judged)
        if self.measure == "lead_time":
            said.append(f"The actual median counts, or the quote with under {FEWEST_DELIVERIES} shipments.")
        if self.measure == "dependence" and (sold := trade(self.shop)):
            said.append(f"Shares are of {sold.basis}.")
        if unjudged:
            needs = YARDSTICKS[self.measure].needs
            said.append(f"Unranked, and last: {counted(unjudged, 'supplier')} without {needs}.")
        return " ".join(said) if self._judged else ""

    def _cells(self, card: Scorecard) -> dict[str, str]:
        quoted = {"Quoted lead time (days)": number(card.supplier.lead_time_days)}
        if self.measure == "dependence":
            return {"Share of sales": percent(card.sales_percent), "Products": number(len(card.skus))}
        if self.measure == "lead_time":
            lead = card.lead
            actual = lead and {
                "Actual median (days)": number(lead.median),
                "Shipments": number(lead.shipments),
                "Trend": lead.trend,
            }
            return (actual or {}) | quoted
        rate, fault = (card.on_time, "Late") if self.measure == "on_time" else (card.in_full, "Short")
        figures = {
            "Deliveries": number(rate.deliveries),
            fault: number(rate.missed if rate.deliveries else None),
        }
        return {YARDSTICKS[self.measure].name: percent(rate.percent), **figures, **quoted}


def rank_suppliers(
    desk: Desk,
    order: Annotated[Literal["best", "worst"], "'best' or 'worst' first"] = "best",
    measure: Annotated[
        Literal["on_time", "in_full", "lead_time", "dependence"],
        "on_time, in_full, lead_time or dependence (best: largest share of sales)",
    ] = "on_time",
    count: Count = 20,
) -> SupplierRanking:
    """Rank all suppliers."""
    desk.shop.require("suppliers")
    sign = 1 if (order == "best") == (measure == "lead_time") else -1

    def place(card: Scorecard) -> tuple[bool, float, int]:
        figure = YARDSTICKS[measure].figure(card)
        # Of two equal records, the longer one says more.
        return figure is None, sign * (figure or 0), -card.on_time.deliveries

    cards = sorted((scorecard(desk.shop, supplier) for supplier in desk.shop.suppliers), key=place)
    return SupplierRanking(desk.shop, cards, order, measure, max(count, 1))
