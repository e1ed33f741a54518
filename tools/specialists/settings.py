"""The tool that sets lead times, pack sizes, minimums, service levels and review periods."""

from dataclasses import dataclass
from typing import Annotated

from tools.buying_terms import TERMS, Name, Scope, Setting
from tools.desk import Desk, OnlySkus, OnlySupplier
from tools.markdown import listed, number
from tools.results import Result


@dataclass(frozen=True)
class Settled(Result):
    text: str
    product_skus: list[str]

    writes = True

    def to_markdown(self) -> str:
        return self.text

    def skus(self) -> list[str]:
        return self.product_skus


def set_planning(
    desk: Desk,
    setting: Annotated[Name, ", ".join(TERMS)],
    value: Annotated[float | None, "None goes back to the files' figure"],
    skus: OnlySkus = None,
    supplier: OnlySupplier = "",
) -> Settled:
    """Keep a planning figure for some products, a supplier or the whole shop."""
    desk.require_approver()
    shop, term = desk.shop, TERMS[setting]
    products = shop.catalogue.each(skus) if skus else []
    scope: Scope
    if products:
        scope, labels = "product", {product.sku: product.label for product in products}
    elif supplier:
        scope, labels = "supplier", {(source := shop.suppliers.one(supplier)).id: source.label}
    else:
        scope, labels = "shop", {"": "the whole shop"}
    with desk.book.changing() as book:
        for subject in labels:
            book.keep(Setting(scope, subject, setting, value))
    whose = f"The {term.label} for {listed(list(labels.values()))}"
    if value is None:
        return Settled(
            f"{whose} is **back to the files' figure**, or else the default.",
            list(labels) if products else [],
        )
    text = f"{whose} is now **{number(value)}{term.unit}**. It is kept across imports."
    if not products:
        own = [shop.catalogue.position[sku] for sku in desk.range("", supplier)[0]]
        if others := (desk.stock().policy[setting].values[own] != value).sum():
            text += f" {others:,} of its {len(own):,} products keep a figure of their own."
    return Settled(text, list(labels) if products else [])
