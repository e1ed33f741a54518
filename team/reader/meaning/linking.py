"""From the names in a message to the shop's own products, groups, stores, suppliers and other values."""

import calendar
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from team.reader.requests import GROUPS, PRODUCT, STORE, SUPPLIER, Name
from team.reader.tagging.clues import Known
from team.reader.tagging.tags import Span
from tools.desk import Desk
from tools.query.grid.dimensions import attribute_values
from tools.shop.catalogue import Catalogue, Product
from tools.shop.directory import Directory, Store, Supplier
from tools.shop.shop import Shop, per_shop
from tools.shop.tables import ONLY_STORE
from tools.text.encoder import encoder
from tools.text.sizes import in_digits, unpacked
from tools.text.terms import is_measure, nickname_key, terms

LONGEST_SPLIT = 8
"""Words. A longer span that names nothing is not tried in parts."""

_HERE = re.compile(r"here|us|ours?|mine|(?:my|our|this) (?:store|shop|branch|stock)", re.IGNORECASE)
_LABEL = re.compile(r"^(?:upc|ean|sku|(?:bar|item |product )?code)\W+", re.IGNORECASE)
_JOINER = re.compile(r" (?:and|or|vs|[,&+]|/(?! \d)) ")
_LARGE = ("big", "bigger", "larger")
_SIZES = (*_LARGE, "little", "small", "smaller")
_DAYS = list(calendar.day_name)
_WEEKDAYS = {day: [day] for day in _DAYS} | {"weekend": _DAYS[5:], "weekday": _DAYS[:5]}
_OTHER_NAMES = {"United States": "US,USA,America,American", "United Kingdom": "UK,Britain,British"}


class Lexis:
    """All that one version of a shop has names for."""

    def __init__(
        self,
        catalogue: Catalogue,
        stores: Directory[Store],
        suppliers: Directory[Supplier],
        attributes: Mapping[str, Sequence[str]],
    ) -> None:
        self.catalogue, self.stores, self.suppliers = catalogue, stores, suppliers
        self.columns = {tuple(terms(column)): column for column in attributes}
        self.values = {tuple(terms(name)): ("weekday", days) for name, days in _WEEKDAYS.items()}
        for column, values in attributes.items():
            for value in values:
                for name in [value, *_OTHER_NAMES.get(value, "").split(",")]:
                    self.values.setdefault(_key(name), (column, [value]))
        self.values.pop((), None)
        products = catalogue.products.values()
        names = {
            "product": (each.name for each in products),
            "group": {name for each in products for name in (each.category, each.brand) if name},
            "store": [each.name for each in stores if each.id != ONLY_STORE],
            "supplier": [each.name for each in suppliers],
            "attribute": [value for values in attributes.values() for value in values],
        }
        codes = [code for each in products for code in (each.sku, each.upc) if code]
        self.known = Known(names, codes, [each.id for each in stores if each.id != ONLY_STORE])


@per_shop
def lexis(shop: Shop) -> Lexis:
    return Lexis(shop.catalogue, shop.stores, shop.suppliers, attribute_values(shop))


@dataclass(frozen=True)
class Vocabulary:
    """A shop's names, as one asker has them for one message."""

    lexis: Lexis
    home: str
    today: date
    has_stock: bool = True
    has_sale_prices: bool = True
    nicknames: Mapping[str, str] = field(default_factory=dict)
    is_day_first: bool | None = None
    """None unless the shop's files show how it writes dates, and agree."""
    _linked: dict[tuple[str, str], Name | None] = field(default_factory=dict)

    @classmethod
    def of(cls, desk: Desk) -> "Vocabulary":
        shop, tables = desk.shop, desk.shop.tables
        has_prices = not tables.sales.empty and shop.sales.has_prices
        orders = {"day-first", "month-first"}.intersection(tables.notations.values())
        return cls(
            lexis(shop),
            desk.home.id,
            shop.today,
            not tables.inventory.empty,
            has_prices,
            desk.nicknames(),
            "day-first" in orders if len(orders) == 1 else None,
        )

    @property
    def catalogue(self) -> Catalogue:
        return self.lexis.catalogue

    def link(self, span: Span) -> list[Name]:
        """The fewest names that use up every word, or else one that the shop does not have."""
        code = _LABEL.sub("", span.text)
        text = code if self.catalogue.with_code(code) or self.catalogue.but_for_zeros(code) else span.text
        whole = self.one(span.role, text) or self.one(span.role, span.mended)
        if not whole and span.role == SUPPLIER and not encoder().is_common_word(span.words[0].text):
            # "The Norwell pallet"
            whole = (
                self.one(SUPPLIER, span.words[0].text)
                if span.words[-1].text == span.text.split()[-1]
                else None
            )
        if not whole and span.role == "name" and span.words[0].text in _SIZES and span.words[1:]:
            kind = self.one(span.role, span.text.split(maxsplit=1)[-1])
            whole = kind and (self._sized(kind, span.words[0].text) or kind)
        found = [whole] if whole else self._parts(span.role, [word.text for word in span.words])
        unknown = Name(text=text, field=PRODUCT if span.role == "name" else span.role, ids=[])
        return [name.model_copy(update={"use": span.kind}) for name in found or [unknown]]

    def one(self, role: str, text: str) -> Name | None:
        if (role, text) not in self._linked:
            found = ((field, ids) for field, ids in self._readings(role, text) if ids)
            self._linked[role, text] = next((Name(text=text, field=f, ids=ids) for f, ids in found), None)
        return self._linked[role, text]

    def column(self, text: str) -> str | None:
        return self.lexis.columns.get(tuple(terms(text)))

    def value(self, text: str) -> Name | None:
        column, values = self.lexis.values.get(_key(text), ("", []))
        return Name(text=text, field=column, ids=values) if values else None

    def exactly(self, field: str, id: str) -> Name:
        return Name(text=id, field=field, ids=[id])

    def products(self, name: Name) -> list[Product]:
        """Those that a name of goods or of a supplier covers."""
        every = self.catalogue.products
        if name.field == SUPPLIER:
            return [each for each in every.values() if each.supplier_id in name.ids]
        groups = filter(None, map(self.catalogue.group, name.ids)) if name.field in GROUPS else None
        skus = name.ids if groups is None else [sku for group in groups for sku in group.skus]
        return [every[sku] for sku in skus if sku in every]

    def supplier_ids(self, goods: Sequence[Name]) -> set[str | None]:
        return {each.supplier_id for name in goods for each in self.products(name)}

    def narrowed(self, name: Name, detail: str) -> Name:
        """Those of a name's products that have a size or colour too."""
        text, own = f"{name.text} {detail}", {each.sku for each in self.products(name)}
        holders = self._holding(detail)
        ids = [each.sku for each in self.catalogue.matching(text) if each.sku in own]
        found = Name(text=text, field=PRODUCT, ids=ids or sorted(own & holders), use=name.use)
        return found if found.ids else self._sized(name, detail.lower()) or found

    def variant(self, text: str, of: Sequence[Product]) -> Name | None:
        """What "the 12V one" means, after the 18V drill: products whose name differs only in such words."""
        said, shares = set(terms(in_digits(text.lower()))), {}
        for sku in self._holding(text):
            product = self.catalogue[sku]
            rest = {term for term in terms(product.name) if not is_measure(term)} - said
            rest = rest - set(terms(product.brand or "")) or rest
            shares[sku] = max(
                (len(rest.intersection(terms(each.name))) / len(rest) for each in of if rest), default=0
            )
        best = max(shares.values(), default=0)
        ids = sorted(sku for sku, share in shares.items() if share == best)
        return Name(text=text, field=PRODUCT, ids=ids) if best > 0.5 else None

    def _sized(self, kind: Name, size: str) -> Name | None:
        """ "The big shampoo" is the larger of two that differ only in a number."""
        if size not in _SIZES or kind.field != PRODUCT or len(kind.ids) != 2:
            return None
        one, other = (terms(each.name) for each in self.products(kind))
        unlike = [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
        if len(one) != len(other) or len(unlike) != 1 or not all(x[0].isdigit() for x in unlike[0]):
            return None
        is_second = (float(unlike[0][1]) > float(unlike[0][0])) == (size in _LARGE)
        return Name(text=f"{size} {kind.text}", field=PRODUCT, ids=[kind.ids[is_second]], use=kind.use)

    def _holding(self, detail: str) -> frozenset[str]:
        containing = self.catalogue.names.containing
        return containing(detail) or containing(
            unpacked(in_digits(re.sub(r"^(?=kilo|lit[re]+\b)", "1 ", detail.lower())))
        )

    def _readings(self, role: str, text: str) -> Iterator[tuple[str, list[str]]]:
        """What the words may be, likeliest first. The tagger's idea of their kind comes before the data's."""
        catalogue, stores, suppliers = self.catalogue, self.lexis.stores, self.lexis.suppliers
        if role == STORE:
            yield STORE, [self.home] * bool(_HERE.fullmatch(text))
            yield STORE, [each.id for each in stores.matching(text)]
        if role == SUPPLIER:
            yield SUPPLIER, [each.id for each in suppliers.matching(text)]
        yield PRODUCT, catalogue.with_code(text)
        yield STORE, stores.names.with_id(text)
        if group := catalogue.group(text):
            is_category = catalogue[group.skus[0]].category == group.name
            yield GROUPS[not is_category], [group.name]
        yield self.lexis.values.get(_key(text), ("", []))
        if role != STORE and not text.isdigit():
            yield PRODUCT, [sku for sku in [self.nicknames.get(nickname_key(text))] if sku]
            yield PRODUCT, [each.sku for each in catalogue.matching(text)]
        yield SUPPLIER, [each.id for each in suppliers.matching(text)]
        yield STORE, [each.id for each in stores.matching(text)]

    def _parts(self, role: str, words: list[str]) -> list[Name]:
        """Names that ran together. The words of two products' names are one product that the shop lacks."""
        best: dict[int, list[Name]] = {0: []}
        for end in range(1, len(words) + 1 if 1 < len(words) <= LONGEST_SPLIT else 0):
            ways = []
            for start, before in best.items():
                text = " ".join(words[start:end])
                if not terms(text):
                    ways.append(before)
                elif name := self.one(role, text):
                    ways.append([*before, name])
            if ways:
                best[end] = min(ways, key=len)
        found = best.get(len(words), [])
        coded = [name for name in found if name.field == PRODUCT and self.catalogue.with_code(name.text)]
        worded = [name for name in found if name.field == PRODUCT and name not in coded]
        if _JOINER.search(" ".join(words)) and len(found) > 1:
            return found
        if coded and all(set(name.ids) & {id for each in coded for id in each.ids} for name in worded):
            return [name for name in found if name not in worded]
        is_mixed = worded and (worded[1:] or any(name.field in GROUPS for name in found) or coded)
        return [] if is_mixed else found


def _key(text: str) -> tuple[str, ...]:
    # "US" is a small word to `terms`.
    return tuple(terms(text) or [text] * text.isupper())
