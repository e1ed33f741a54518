"""Tools that rate and rank suppliers on their deliveries."""

from dataclasses import dataclass

from tools.analysis.figures import percent
from tools.analysis.trade import trade
from tools.catalogue import Product
from tools.charts import Chart, Series
from tools.desk import Count, Desk
from tools.errors import UnclearError
from tools.library import Passage
from tools.markdown import bullets, counted, escape, listed, number, paragraphs, table
from tools.order_history import shipments
from tools.policy import Policy
from tools.results import Citation, Result, Row
from tools.scorecards import Scorecard, scorecard
from tools.shop import Shop
from tools.specialists.supplier_documents import Products, Suppliers, risk_passages, suppliers_meant

MOST_OFFERED = 20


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
            parts += [_verdict(card), bullets(filter(None, [*facts, own]))]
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
    cards = [scorecard(shop, each) for each in meant]
    return SupplierRecord(shop, products, cards, risks, max(count, 1), desk.stock().policy)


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
    return f"Overdue in the files: {lines}, by up to {days}." if card.overdue_lines else ""
