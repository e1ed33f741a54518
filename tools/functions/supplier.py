"""The supplier agent's functions: delivery records and rankings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from tools.charts import Chart, Series
from tools.desk import Count, Desk
from tools.errors import UnclearError
from tools.facts import Fact, facts_in
from tools.planning.terms import Policy
from tools.query.facts.takings import trade
from tools.query.scorecards import Rate, Scorecard, scorecards
from tools.results import Citation, Result, Row
from tools.search.documents import Passage, risk_passages
from tools.shop.catalogue import Product
from tools.shop.directory import Supplier
from tools.shop.purchases import FEWEST_DELIVERIES, shipments
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, escape, listed, number, paragraphs, percent, table

Products = Annotated[list[str] | None, "Products, to ask about whoever supplies them"]
Suppliers = Annotated[list[str] | None, "Supplier names"]

MOST_OFFERED, MOST_BARS = 20, 20


def suppliers_meant(shop: Shop, names: list[str] | None, products: list[Product]) -> list[Supplier]:
    shop.require("suppliers")
    if orphans := [product.label for product in products if not product.supplier_id]:
        raise UnclearError(f"The files name no supplier for {listed(orphans)}.")
    named = [shop.suppliers.one(name) for name in names or []]
    supplying = [shop.suppliers[product.supplier_id] for product in products if product.supplier_id]
    return list(dict.fromkeys(named + supplying))


@dataclass(frozen=True)
class SupplierRecord(Result):
    shop: Shop
    products: list[Product]
    cards: list[Scorecard]
    risks: list[Passage]
    count: int
    policy: Policy

    def to_markdown(self) -> str:
        parts = [
            f"{p.label} comes from **{self.shop.suppliers.label(p.supplier_id)}**." for p in self.products
        ]
        for card in self.cards:
            facts = (_in_full(card), _lead_time(card), _overdue(card), self._dependence(card))
            own = self.policy.described("supplier", card.supplier.id)
            terms = self.policy.order_terms(card.supplier.id)
            parts += [_verdict(card), bullets(filter(None, [*facts, terms and f"Terms: {terms}.", own]))]
            parts += [p.to_markdown() for p in self.risks if p.supplier_id == card.supplier.id]
        if not self.products and not self.cards[1:]:
            rows = [
                {
                    "Product": self.shop.catalogue[row["sku"]].label,
                    "Share of sales": percent(row["sales_percent"]),
                }
                for row in self._supplied(self.cards[0], self.count)
            ]
            parts.append(table(rows, total=len(self.cards[0].skus)))
        return paragraphs(*parts)

    def rows(self) -> list[Row]:
        """The products that depend on these suppliers."""
        return [row for card in self.cards for row in self._supplied(card)]

    def facts(self) -> list[Fact]:
        """Of the suppliers, where the rows are of their products."""
        quoted = [fact for citation in self.citations() for fact in citation.facts()]
        return [fact for card in self.cards for fact in facts_in(_row(card))] + quoted

    def chart(self) -> Chart | None:
        arrived, lines = shipments(self.shop), []
        for card in self.cards:
            own = arrived[arrived["supplier_id"] == card.supplier.id]
            monthly = own.groupby(own["received"].dt.to_period("M"))["days"].median()
            if len(monthly) > 1:
                lines.append(
                    Series(card.supplier.name, list(monthly.index.strftime("%Y-%m-01")), monthly.tolist())
                )
        return Chart("Median lead time by month of receipt", "line", "days", lines) if lines else None

    def wants_prose(self) -> bool:
        return bool(self.risks) and not self.products

    def skus(self) -> list[str]:
        return [product.sku for product in self.products]

    def supplier_ids(self) -> list[str]:
        return [card.supplier.id for card in self.cards]

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.risks]

    def _supplied(self, card: Scorecard, most: int | None = None) -> list[Row]:
        catalogue, sold = self.shop.catalogue, trade(self.shop)
        return [
            {
                "supplier_id": card.supplier.id,
                "sku": sku,
                "name": catalogue[sku].name,
                "sales_percent": 100 * float(sold.shares[catalogue.position[sku]]) if sold else None,
            }
            for sku in card.skus[:most]
        ]

    def _dependence(self, card: Scorecard) -> str:
        if not card.skus:
            return "No active product in the catalogue names this supplier."
        text, sold = f"Depends on it: {counted(len(card.skus), 'active product')}", trade(self.shop)
        if sold and card.sales_percent is not None:
            text += f", and {percent(card.sales_percent)} of {sold.basis}"
        return f"{text}."


def supplier_record(
    desk: Desk, suppliers: Suppliers = None, skus: Products = None, count: Count = 10
) -> SupplierRecord:
    """Who supplies a product; a supplier's delivery record, lead time, risk and products."""
    shop = desk.shop
    products = shop.catalogue.each(skus) if skus else []
    meant = suppliers_meant(shop, suppliers, products)
    if not meant:
        raise UnclearError(
            f"Which supplier: {listed([each.label for each in shop.suppliers][:MOST_OFFERED], 'or')}?"
        )
    risks = [passage for each in meant for passage in risk_passages(shop, each)]
    cards = scorecards(stock := desk.stock())
    return SupplierRecord(shop, products, [cards[x.id] for x in meant], risks, max(count, 1), stock.policy)


def _row(card: Scorecard) -> Row:
    return {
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


def _verdict(card: Scorecard) -> str:
    supplier, rate = card.supplier, card.on_time
    country = f" ({escape(supplier.country)})" if supplier.country else ""
    record = "no deliveries on record with a promised day"
    if rate.deliveries:
        counts = (
            f"{rate.met:,} of {rate.deliveries:,} deliveries on file, to all stores; {rate.missed:,} late"
        )
        record = f"**{percent(rate.percent)} on time** ({counts})"
    return f"{supplier.label}{country}: {record}. Delivery risk: **{card.risk}**, as {listed(card.reasons)}."


def _in_full(card: Scorecard) -> str:
    rate = card.in_full
    counts = f"{rate.met:,} of {rate.deliveries:,} deliveries; {rate.missed:,} short"
    return f"In full: {percent(rate.percent)} ({counts})." if rate.deliveries else ""


def _lead_time(card: Scorecard) -> str:
    lead, quoted = card.lead, card.supplier.lead_time_days
    said = [] if quoted is None else [f"Quoted lead time: {counted(quoted, 'day')}."]
    if lead:
        usual = (
            f", usually {number(lead.quick, 0)} to {number(lead.slow, 0)}" if lead.slow > lead.quick else ""
        )
        over = counted(lead.shipments, "shipment")
        said.append(f"Median actual lead time: {counted(lead.median, 'day')}{usual}, over {over}.")
    if lead and lead.trend != "unknown":
        way = "Steady" if lead.trend == "steady" else f"Getting {lead.trend}"
        said.append(f"{way}: {number(lead.lately)} in its latest 90 days, {number(lead.earlier)} before.")
    return " ".join(said)


def _overdue(card: Scorecard) -> str:
    lines, days = counted(card.overdue_lines, "order line"), counted(card.longest_overdue_days, "day")
    return f"Overdue: {lines}, by up to {days}." if card.overdue_lines else ""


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
        return list(map(_row, self.cards))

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

    cards = sorted(scorecards(desk.stock()).values(), key=place)
    return SupplierRanking(desk.shop, cards, order, measure, max(count, 1))
