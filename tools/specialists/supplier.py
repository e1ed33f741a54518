"""Tools that rate suppliers on their deliveries, and quote their documents."""

from dataclasses import dataclass
from statistics import median
from typing import Annotated, Literal

from tools.catalogue import Product
from tools.desk import Desk
from tools.directory import Supplier
from tools.errors import UnclearError
from tools.library import Passage
from tools.markdown import counted, escape, listed, number, paragraphs, table
from tools.results import Citation, Result
from tools.shop import Shop
from tools.specialists.supplier_documents import Products, Suppliers, risk_passages, suppliers_meant

FEWEST_DELIVERIES = 5
LOW_RISK_FROM, MEDIUM_RISK_FROM = 0.9, 0.75
MOST_ROWS = 20


@dataclass(frozen=True)
class Scorecard:
    supplier: Supplier
    deliveries: int
    on_time: int
    usual_lead_days: float | None
    overdue_lines: int

    @property
    def rate(self) -> float | None:
        return self.on_time / self.deliveries if self.deliveries else None

    @property
    def percent(self) -> str:
        return "unknown" if self.rate is None else f"{number(100 * self.rate, 1)}%"

    @property
    def risk(self) -> str:
        if self.rate is None or self.deliveries < FEWEST_DELIVERIES:
            return "unknown"
        return "low" if self.rate >= LOW_RISK_FROM else "medium" if self.rate >= MEDIUM_RISK_FROM else "high"

    def to_markdown(self) -> str:
        supplier, late = self.supplier, self.deliveries - self.on_time
        counts = f"{self.on_time:,} of {self.deliveries:,} deliveries on file, to all stores; {late:,} late"
        record = f"**{self.percent} on time** ({counts})"
        country = f" ({escape(supplier.country)})" if supplier.country else ""
        facts = [
            f"{supplier.label}{country}: {record if self.deliveries else 'no deliveries on record'}.",
            f"Delivery risk: **{self.risk}**.",
            f"Quoted lead time: {counted(supplier.lead_time_days, 'day')}."
            if supplier.lead_time_days
            else "",
            f"Median actual lead time: {counted(self.usual_lead_days, 'day')}."
            if self.usual_lead_days
            else "",
            f"Overdue now: {counted(self.overdue_lines, 'order line')}." if self.overdue_lines else "",
        ]
        return " ".join(filter(None, facts))


def scorecard(shop: Shop, supplier: Supplier) -> Scorecard:
    purchases = shop.purchases_by_supplier.get(supplier.id, [])
    punctual = [p.received <= p.promised for p in purchases if p.received and p.promised]
    leads = [(p.received - p.ordered).days for p in purchases if p.received and p.ordered]
    overdue = sum(purchase.is_overdue(shop.today) for purchase in purchases)
    return Scorecard(supplier, len(punctual), sum(punctual), median(leads) if leads else None, overdue)


@dataclass(frozen=True)
class SupplierRecord(Result):
    shop: Shop
    products: list[Product]
    cards: list[Scorecard]
    risks: list[Passage]

    def to_markdown(self) -> str:
        parts = [
            f"{p.label} comes from **{self.shop.suppliers.label(p.supplier_id)}**." for p in self.products
        ]
        for card in self.cards:
            parts.append(card.to_markdown())
            parts += [p.to_markdown() for p in self.risks if p.supplier_id == card.supplier.id]
        return paragraphs(*parts)

    def wants_prose(self) -> bool:
        return bool(self.risks) and not self.products

    def skus(self) -> list[str]:
        return [product.sku for product in self.products]

    def supplier_ids(self) -> list[str]:
        return [card.supplier.id for card in self.cards]

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.risks]


def supplier_record(desk: Desk, suppliers: Suppliers = None, skus: Products = None) -> SupplierRecord:
    """Who supplies a product, and a supplier's on-time record, lead time and risk."""
    shop = desk.shop
    products = shop.catalogue.each(skus) if skus else []
    meant = suppliers_meant(shop, suppliers, products)
    if not meant:
        raise UnclearError(
            f"Which supplier: {listed([each.label for each in shop.suppliers][:MOST_ROWS], 'or')}?"
        )
    risks = [passage for each in meant for passage in risk_passages(shop, each)]
    return SupplierRecord(shop, products, [scorecard(shop, supplier) for supplier in meant], risks)


@dataclass(frozen=True)
class SupplierRanking(Result):
    cards: list[Scorecard]
    order: str

    def to_markdown(self) -> str:
        first = self.cards[0]
        heading = f"**{first.supplier.label} has the {self.order} record**: {first.percent} on time."
        rows = [
            {
                "Supplier": card.supplier.label,
                "On time": card.percent,
                "Deliveries": number(card.deliveries),
                "Late": number(card.deliveries - card.on_time),
                "Quoted lead time (days)": number(card.supplier.lead_time_days),
                "Delivery risk": card.risk,
            }
            for card in self.cards
        ]
        unrated = f"No supplier has {FEWEST_DELIVERIES} deliveries on record, so I can't rank them."
        return paragraphs(unrated if first.risk == "unknown" else heading, table(rows, MOST_ROWS))

    def supplier_ids(self) -> list[str]:
        return [self.cards[0].supplier.id]


def rank_suppliers(
    desk: Desk, order: Annotated[Literal["best", "worst"], "'best' or 'worst' first"] = "best"
) -> SupplierRanking:
    """Rank all suppliers by on-time delivery."""
    desk.shop.require("suppliers")
    cards = [scorecard(desk.shop, supplier) for supplier in desk.shop.suppliers]
    cards.sort(key=lambda card: (card.risk == "unknown", (card.rate or 0) * (-1 if order == "best" else 1)))
    return SupplierRanking(cards, order)
