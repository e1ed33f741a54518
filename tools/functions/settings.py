"""The functions that keep, list and undo the planning figures that people set."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from tools.desk import (
    Desk,
    OnlySkus,
    OnlySupplier,
    require_approver,
)
from tools.planning.terms import TERMS, Name, Scope, Setting
from tools.results import Result
from tools.text.markdown import listed, number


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
    require_approver(desk)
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


def set_changed(desk: Desk, values: Mapping[Name, float | None], sku: str, supplier: str) -> list[Settled]:
    """Keep those of one product's, supplier's or the shop's figures that differ from what is kept."""
    require_approver(desk)
    scope: Scope = "product" if sku else "supplier" if supplier else "shop"
    settings, subject = desk.stock().policy.settings, sku or supplier
    kept = {each.name: each.value for each in settings if (each.scope, each.subject) == (scope, subject)}
    # Each is checked before any is stored.
    changes = [
        Setting(scope, subject, name, value) for name, value in values.items() if value != kept.get(name)
    ]
    return [set_planning(desk, each.name, each.value, [sku] if sku else None, supplier) for each in changes]
