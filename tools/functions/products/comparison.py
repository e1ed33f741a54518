"""The comparison agent's function, which sets products side by side."""

from dataclasses import dataclass
from textwrap import shorten
from typing import Annotated

from tools.desk import Desk, Preferences, Skus, StoreId
from tools.errors import UnclearError
from tools.functions.lists import is_in_stock, shelf_cells, shelf_row
from tools.planning.stock import StockLevel
from tools.results import Citation, Result, Row
from tools.search.comparison import PRICE, Verdict, measures, pros_and_cons, specifications, verdict
from tools.search.notices import Notices, notices_on
from tools.search.products import product_index
from tools.search.specifications import Feature, summary
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, bullets, escape, listed, paragraphs, table

MOST_COMPARED = 5
MOST_SPECIFICATIONS = 7
MOST_POINTS = 3
LONGEST_SUMMARY = 140


@dataclass(frozen=True)
class Comparison(Result):
    shop: Shop
    levels: list[StockLevel]
    specifications: dict[str, list[Feature | None]]
    verdict: Verdict | None
    preferences: Preferences

    goes_stale = True

    def to_markdown(self) -> str:
        return paragraphs(
            self._recommendation(self.verdict) if self.verdict else "",
            self._on_price(),
            table([self._cells(at) for at in range(len(self.levels))]),
            self._points(),
            self._on_budget(),
            self._notices().to_markdown(),
        )

    def citations(self) -> list[Citation]:
        return self._notices().citations()

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.levels]

    def rows(self) -> list[Row]:
        return [
            shelf_row(level)
            | {name: (value := values[at]) and value.text for name, values in self._features().items()}
            | {"score": self.verdict and self.verdict.scores[at]}
            for at, level in enumerate(self.levels)
        ]

    def _notices(self) -> Notices:
        return notices_on(self.shop, (level.product for level in self.levels))

    def _features(self) -> dict[str, list[Feature | None]]:
        """Those that most of the products state come first."""
        stated = sorted(self.specifications.items(), key=lambda item: item[1].count(None))
        return {name: values for name, values in stated if name != PRICE}

    def _cells(self, at: int) -> dict[str, str]:
        cells = shelf_cells(self.shop, self.levels[at]) | {"Aisle": ""}
        for name, values in list(self._features().items())[:MOST_SPECIFICATIONS]:
            cells[escape(name)] = escape(value.text) if (value := values[at]) else UNKNOWN
        return cells | ({"Score for the need": f"{self.verdict.scores[at]}/100"} if self.verdict else {})

    def _recommendation(self, verdict: Verdict) -> str:
        best = max(verdict.scores)
        at, need = verdict.scores.index(best), escape(verdict.need)
        if verdict.scores.count(best) > 1 or not verdict.reasons[at]:
            return f"Nothing in the product details settles which is best for “{need}”."
        level = self.levels[at]
        warning = " It is out of stock here." if _is_out(level) else ""
        return (
            f"**For “{need}”, I would pick {level.product.label}**: {listed(verdict.reasons[at])}.{warning}"
        )

    def _priced(self) -> list[tuple[float, str]]:
        products = (level.product for level in self.levels)
        return sorted((product.price, product.label) for product in products if product.price is not None)

    def _on_price(self) -> str:
        if len(priced := self._priced()) < len(self.levels):
            return "Not all of these have a price in the files."
        (lowest, _), (highest, dearest) = priced[0], priced[-1]
        if lowest == highest:
            return "They cost the same."
        cheapest = [label for price, label in priced if price == lowest]
        cost = "cost" if cheapest[1:] else "costs"
        return (
            f"**{listed(cheapest)} {cost} least**, {self.shop.money(highest - lowest)} less than {dearest}."
        )

    def _points(self) -> str:
        summaries = [
            escape(shorten(summary(level.product), LONGEST_SUMMARY, placeholder="…")) for level in self.levels
        ]
        is_shared, measured, lines = len(set(summaries)) == 1, measures(self.specifications), []
        for at, level in enumerate(self.levels):
            pros, cons = pros_and_cons(measured, at)
            cons = ["out of stock"] * _is_out(level) + ["discontinued"] * (not level.product.is_active) + cons
            parts = [
                "" if is_shared else summaries[at],
                f"**Pros:** {', '.join(pros[:MOST_POINTS])}." if pros else "",
                f"**Cons:** {', '.join(cons[:MOST_POINTS])}." if cons else "",
            ]
            if any(parts):
                lines.append(" ".join([f"{level.product.label}:", *filter(None, parts)]))
        return paragraphs(summaries[0] if is_shared else "", bullets(lines))

    def _on_budget(self) -> str:
        if (budget := self.preferences.max_price) is None:
            return ""
        within = listed([label for price, label in self._priced() if price <= budget])
        return f"Within your budget of {self.shop.money(budget)}: {within or 'none of them'}."


def product_comparison(
    desk: Desk, skus: Skus, store: StoreId = "", question: Annotated[str, "The user's question"] = ""
) -> Comparison:
    """Compare two to five products side by side."""
    shop = desk.shop
    products = _all_called(shop, skus[0]) if len(skus) == 1 else shop.catalogue.each(skus)
    if len(products) == 1:
        raise UnclearError(f"What should I compare {products[0].label} with?")
    if len(products) > MOST_COMPARED:
        raise shop.catalogue.offer(
            f"That is {len(products):,} products.", products, "Name two to five to compare:"
        )
    aligned = specifications(shop, products)
    judged = verdict(question, products, measures(aligned))
    return Comparison(shop, desk.levels(products, store), aligned, judged, desk.preferences)


def _all_called(shop: Shop, phrase: str) -> list[Product]:
    """One phrase may name several products: "the drills", among which are no drill bits."""
    named = shop.catalogue.some(phrase)
    own = product_index(shop).own_kind(phrase, named) if named[1:] else []
    return own if own[1:] else named


def _is_out(level: StockLevel) -> bool:
    return level.on_hand is not None and not is_in_stock(level)
