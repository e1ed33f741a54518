"""The tool that sets products side by side."""

import re
from dataclasses import dataclass

from tools.catalogue import Product
from tools.desk import Desk, Preferences, Skus, StoreId
from tools.errors import UnclearError
from tools.markdown import bullets, escape, listed, paragraphs, table
from tools.results import Result
from tools.shop import Shop
from tools.specialists.product import shelf_cells
from tools.stock import StockLevel

MOST_COMPARED = 5

_SPECIFICATION = re.compile(r"(?:^|(?<=[.;] ))([A-Z][\w /-]{1,24}): ([^;]+?)(?:; ?|\.?$)")


@dataclass(frozen=True)
class Comparison(Result):
    shop: Shop
    levels: list[StockLevel]
    preferences: Preferences

    goes_stale = True

    def to_markdown(self) -> str:
        rows = [shelf_cells(self.shop, level) | _specifications(level.product) for level in self.levels]
        return paragraphs(self._on_price(), table(rows), self._descriptions(), self._on_budget())

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.levels]

    def _priced(self) -> list[tuple[float, str]]:
        products = (level.product for level in self.levels)
        return sorted((product.price, product.label) for product in products if product.price is not None)

    def _on_price(self) -> str:
        if len(priced := self._priced()) < len(self.levels):
            return "Not all of these have a price in the files."
        (lowest, cheapest), (highest, dearest) = priced[0], priced[-1]
        if lowest == highest:
            return "They cost the same."
        return f"**{cheapest} costs least**, {self.shop.money(highest - lowest)} less than {dearest}."

    def _descriptions(self) -> str:
        products = [level.product for level in self.levels]
        texts = {
            product.label: escape(_SPECIFICATION.sub("", product.description or "")) for product in products
        }
        if len(shared := set(texts.values())) == 1:
            return shared.pop()
        return bullets(f"{label}: {text}" for label, text in texts.items() if text)

    def _on_budget(self) -> str:
        if (budget := self.preferences.max_price) is None:
            return ""
        within = listed([label for price, label in self._priced() if price <= budget])
        return f"Within your budget of {self.shop.money(budget)}: {within or 'none of them'}."


def _specifications(product: Product) -> dict[str, str]:
    """The `Name: value` pairs in a product's description."""
    return {escape(name): escape(value) for name, value in _SPECIFICATION.findall(product.description or "")}


def product_comparison(desk: Desk, skus: Skus, store: StoreId = "") -> Comparison:
    """Compare two to five products side by side."""
    catalogue = desk.shop.catalogue
    # "Compare the drills" names several products in one phrase.
    products = catalogue.some(skus[0]) if len(skus) == 1 else catalogue.each(skus)
    if len(products) == 1:
        raise UnclearError(f"What should I compare {products[0].label} with?")
    if len(products) > MOST_COMPARED:
        raise catalogue.offer(f"That is {len(products)} products.", products, "Name two to five to compare:")
    return Comparison(desk.shop, desk.levels(products, store), desk.preferences)
