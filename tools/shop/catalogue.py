"""The products that a shop carries, and which of them a person means."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tools.errors import UnclearError
from tools.shop.tables import listed_skus, records
from tools.text.denials import affirmed
from tools.text.markdown import bullets, escape, paragraphs
from tools.text.names import Named, Names
from tools.text.terms import terms

WHICH_PRODUCT = "Which product do you mean? Give its name, SKU or barcode."
MOST_CHOICES = 8
MOST_PRODUCTS = 50
SHORTEST_BARCODE, SHORTEST_CODE = 8, 4


@dataclass(frozen=True)
class Product:
    sku: str
    name: str
    upc: str | None
    brand: str | None
    category: str | None
    description: str | None
    price: float | None
    cost: float | None
    supplier_id: str | None
    pack_size: float | None
    min_order_qty: float | None
    status: str
    unit: str | None = None
    supplier_sku: str | None = None
    other_skus: str | None = None
    """A SKU that it shares with other products, or those of the variants that are stocked as it."""

    @property
    def label(self) -> str:
        return escape(self.sku if self.name == self.sku else f"{self.name} ({self.sku})")

    @property
    def is_active(self) -> bool:
        return self.status != "discontinued"


@dataclass(frozen=True)
class Group:
    """A brand or a category."""

    name: str
    skus: list[str]


class Catalogue:
    def __init__(self, table: pd.DataFrame) -> None:
        self.products = {product.sku: product for product in records(table, Product)}
        self.position = {sku: at for at, sku in enumerate(self.products)}
        """Each product's row in the table, and in every array that has a value for each product."""
        self._discontinued = {sku for sku, product in self.products.items() if not product.is_active}
        self._by_barcode, self._by_other_sku = defaultdict(list), defaultdict(list)
        self._by_number: dict[str, list[str]] = defaultdict(list)
        self._groups: dict[tuple[str, ...], Group] = {}
        key = cache(lambda name: tuple(terms(name)))
        for product in self.products.values():
            if product.sku.isdigit():
                self._by_number[product.sku.lstrip("0")].append(product.sku)
            if product.upc:
                self._by_barcode[_barcode(product.upc)].append(product.sku)
            for code in filter(None, [product.supplier_sku, *listed_skus(product.other_skus)]):
                self._by_other_sku[code.casefold()].append(product.sku)
            for name in {product.category, product.brand}:
                if name:
                    self._groups.setdefault(key(name), Group(name, [])).skus.append(product.sku)

    def __getitem__(self, sku: str) -> Product:
        return self.products[sku]

    @cached_property
    def names(self) -> Names:
        return Names(
            Named(p.sku, p.name, f"{p.brand or ''} {p.category or ''}", about=affirmed(p.description or ""))
            for p in self.products.values()
        )

    @cached_property
    def _brands(self) -> dict[str, set[str]]:
        return {
            brand: set(terms(brand)) for brand in sorted({p.brand for p in self.products.values() if p.brand})
        }

    def rows(self, skus: Iterable[str]) -> NDArray[np.intp]:
        """The products' positions, in the catalogue's order."""
        return np.sort(np.fromiter(map(self.position.__getitem__, skus), np.intp))

    def label(self, sku: str) -> str:
        """Name a product even if a later import has dropped it."""
        return self[sku].label if sku in self.products else f"{escape(sku)}, which has left the files"

    def with_barcode(self, text: str) -> list[str]:
        return self._by_barcode.get(_barcode(text), []) if len(text) >= SHORTEST_BARCODE else []

    def with_code(self, text: str) -> list[str]:
        return self.names.with_id(text) or self.with_barcode(text) or self._with_other_sku(text)

    def but_for_zeros(self, text: str) -> list[str]:
        """The SKUs that are this number but for leading zeros. It may as well be a quantity."""
        return self._by_number.get(text.lstrip("0"), []) if text.isdigit() else []

    def _with_other_sku(self, text: str) -> list[str]:
        # A supplier's code may be a bare word or a small number, which a question has for other reasons.
        is_code = len(text) >= SHORTEST_CODE and not text.isalpha()
        return self._by_other_sku.get(text.casefold(), []) if is_code else []

    def group(self, phrase: str) -> Group | None:
        return self._groups.get(key) if (key := tuple(terms(phrase))) else None

    def brand_in(self, phrase: str) -> str | None:
        said = set(terms(phrase))
        return next((brand for brand, own in self._brands.items() if own and own <= said), None)

    def matching(self, reference: str) -> list[Product]:
        """Every product that a SKU, barcode or name could mean, likeliest first."""
        skus = self.with_code(reference) or self.names.likeliest(reference)
        return [self.products[sku] for sku in sorted(skus, key=self._discontinued.__contains__)]

    def some(self, reference: str) -> list[Product]:
        """Like `matching`, but no match is an error that offers the nearest products."""
        if found := self.matching(reference):
            return found
        near = [self[sku] for sku in self.but_for_zeros(reference) or self.names.nearest(reference)]
        raise self.offer(f"I can't find “{escape(reference)}” in the catalogue.", near, "Did you mean:")

    def one(self, reference: str) -> Product:
        found = self.some(reference)
        if len(found) > 1:
            raise self.offer(f"“{escape(reference)}” matches {len(found)} products.", found, "Which one?")
        return found[0]

    def each(self, references: Sequence[str]) -> list[Product]:
        if not references:
            raise UnclearError(WHICH_PRODUCT)
        if len(references) > MOST_PRODUCTS:
            raise UnclearError(f"Ask about at most {MOST_PRODUCTS} products at a time.")
        return list(dict.fromkeys(map(self.one, references)))

    def each_barcode(self, upcs: Sequence[str]) -> list[str]:
        """Return the SKU of each barcode, never taking one for a SKU that looks like it."""
        for upc in upcs:
            if len(found := self.with_barcode(upc)) != 1:
                trouble = "Several products have" if found else "No product has"
                products = [self[sku] for sku in found]
                raise self.offer(f"{trouble} the barcode {escape(upc)}.", products, "Which one?")
        return [self.with_barcode(upc)[0] for upc in upcs]

    @staticmethod
    def offer(trouble: str, products: Sequence[Product], question: str) -> UnclearError:
        shown = products[:MOST_CHOICES]
        more = f"Or add a word to narrow down the other {len(products) - len(shown):,}."
        text = paragraphs(
            f"{trouble} {question}", bullets(p.label for p in shown), more if products[len(shown) :] else ""
        )
        return UnclearError(text if shown else trouble, [product.sku for product in products[:MOST_PRODUCTS]])


def _barcode(text: str) -> str:
    # Scanners and spreadsheets add and drop leading zeros.
    return text.replace(" ", "").lstrip("0")
