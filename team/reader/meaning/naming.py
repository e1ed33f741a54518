"""The names in one clause. People say a name in pieces: "the 5 kg sacks of flour", "oats, the big ones"."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from team.reader.meaning.linking import Vocabulary
from team.reader.requests import GOODS, GROUPS, LEFT_OUT, MORE, PRODUCT, STORE, WRITING, Name
from team.reader.tagging.tags import IDLE, NAMES, Clause, Span
from tools.text.names import is_colour_or_size
from tools.text.terms import is_measure, terms

_WITHIN_A_NAME = frozenset("of the in a , ( - one ones size with that those 's".split())
_INTO_A_GROUP = frozenset({"by", "from", "in"})
_CONTRASTS = frozenset("against and compare compared or than v versus vs".split())
_ANY_GOODS = frozenset(
    terms("article bit code goods item kind line model one piece product range sku stock style thing type")
)


class Placed(NamedTuple):
    span: Span
    name: Name


class Naming:
    def __init__(self, clause: Clause, vocabulary: Vocabulary) -> None:
        self._clause, self._vocabulary = clause, vocabulary
        self.names: list[Placed] = []
        for span in clause.of(*NAMES):
            for name in vocabulary.link(span):
                self._add(Placed(span, self._with_zeros(name)))
        self._share_tails()
        self._add_kinds()
        self.detail = " ".join(span.text for span in clause.of("detail") if not self._attach(span))
        """Sizes and colours that belong to none of the names."""
        self.names = [Placed(span, self._narrowed_by_neighbours(span, name)) for span, name in self.names]
        self._subtract()
        self._drop_own_groups()
        if clause.action in WRITING:
            # "Green stuff" is not the shop's only green product.
            self.names = [
                Placed(
                    span,
                    name.model_copy(update={"ids": []})
                    if name.field == PRODUCT and is_colour_or_size(name.text)
                    else name,
                )
                for span, name in self.names
            ]

    def _with_zeros(self, name: Name) -> Name:
        """113 is the SKU 00113. An instruction or a follow-up may mean a quantity, so there it is asked."""
        if name.ids or name.field != PRODUCT or self._clause.action in (*WRITING, MORE):
            return name
        return name.model_copy(update={"ids": self._vocabulary.catalogue.but_for_zeros(name.text)})

    def _add(self, new: Placed) -> None:
        if self.names and (whole := self._joined(self.names[-1], new)):
            self.names[-1] = Placed(new.span, whole)
        elif not (self.names and _is_same_place(self.names[-1], new)):
            self.names.append(new)

    def _joined(self, first: Placed, second: Placed) -> Name | None:
        one, other = first.name, second.name
        between = [span for span in self._clause.spans if first.span.at < span.at < second.span.at]
        joints = {word.text for span in between if span.role != "container" for word in span.words}
        is_fragment = any(
            all(map(is_measure, terms(each.text))) and not each.is_one_product for each in (one, other)
        )
        if one.use == other.use and joints and joints <= _INTO_A_GROUP and self._is_outside(one, other):
            return Name(text=f"{one.text} {between[0].text} {other.text}", field=PRODUCT, ids=[], use=one.use)
        if one.use != other.use or first.span is second.span or not joints <= _WITHIN_A_NAME:
            return None
        if PRODUCT not in (one.field, other.field) or not {one.field, other.field} <= set(GOODS):
            return None
        if "," in joints and all(each.is_one_product or each.field != PRODUCT for each in (one, other)):
            return None
        text = f"{one.text} {other.text}"
        if (whole := self._vocabulary.one("name", text)) and whole.field == PRODUCT:
            return whole.model_copy(update={"use": one.use})
        return (
            Name(text=text, field=PRODUCT, ids=[], use=one.use)
            if is_fragment and one.field == other.field
            else None
        )

    def _is_outside(self, kind: Name, group: Name) -> bool:
        """If Garden has no hammers, "hammers in Garden" are nothing, and not the two together."""
        products = self._vocabulary.products
        is_kind = kind.field == PRODUCT and bool(kind.ids) and group.field in GROUPS
        return is_kind and set(products(kind)).isdisjoint(products(group))

    def _share_tails(self) -> None:
        """In "the 61 and 76 key pianos", the first name borrows its end from the second."""
        for at, ((span, name), (after, whole)) in enumerate(pairwise(self.names)):
            if name.field == whole.field == PRODUCT and not name.is_one_product and span.gap(after) <= 2:
                tails = (whole.text.split(maxsplit=cut)[-1] for cut in range(1, len(whole.text.split())))
                linked = (self._vocabulary.one("name", f"{name.text} {tail}") for tail in tails)
                if longer := next((each for each in linked if each and each.is_one_product), None):
                    self.names[at] = Placed(span, longer.model_copy(update={"use": name.use}))

    def _add_kinds(self) -> None:
        """ "The top five drills" lists products, and says which."""
        for span in self._clause.of("by") if not any(each.name.field in GOODS for each in self.names) else ():
            is_kind = span.kind == PRODUCT and any(word.clues & {PRODUCT, "group"} for word in span.words)
            name = self._vocabulary.one("name", span.text) if is_kind else None
            if name and name.field in GOODS and not _ANY_GOODS.issuperset(terms(span.text)):
                self.names.append(Placed(span, name))

    def _attach(self, detail: Span) -> bool:
        if detail.text.isdigit() and re.search(
            rf"(?:shop|store|branch) (?:number |no.? |#)?{detail.text}\b", self._clause.text
        ):
            self.names += [
                Placed(detail, name) for name in self._vocabulary.link(replace(detail, role=STORE))
            ]
            return True
        goods = [at for at, (_, name) in enumerate(self.names) if name.field in GOODS and name.ids]
        before = [at for at in goods if self.names[at].span.at < detail.at]
        if not goods:
            return False
        if f"both {detail.text}" in self._clause.text:
            for at in goods:
                span, name = self.names[at]
                self.names[at] = Placed(span, self._vocabulary.narrowed(name, detail.text))
            return True
        at = min(goods, key=lambda at: (self.names[at].span.gap(detail) > 0, at not in before[-1:]))
        (span, name), vocabulary = self.names[at], self._vocabulary
        narrowed = vocabulary.narrowed(name, detail.text)
        is_second = not narrowed.ids or (name.is_one_product and narrowed.ids != name.ids)
        other = vocabulary.variant(detail.text, vocabulary.products(name))
        if self._clause.action == "compare":
            other = other or vocabulary.one("name", f"{detail.text} {name.text.split()[-1]}")
        if is_second and other:
            # "The 18V drill and the 12V" names two products.
            self.names.insert(at + 1, Placed(detail, other))
        else:
            self.names[at] = Placed(span, narrowed)
        return True

    def _drop_own_groups(self) -> None:
        """Beside one product, its category adds nothing, unless it is the whole of a share."""
        products = [name for _, name in self.names if name.field == PRODUCT]
        if (
            len(products) == 1
            and products[0].is_one_product
            and not self._clause.of("share", "by", "each", "top")
        ):
            (own,), words = self._vocabulary.products(products[0]), set(self._clause.text.lower().split())
            if words.isdisjoint(_CONTRASTS) and not any(name.use for _, name in self.names):
                self.names = [
                    x for x in self.names if (x.name.field, x.name.ids) != ("category", [own.category])
                ]

    def _subtract(self) -> None:
        """In "the varnish, not the gloss", the second name only says which one the first is."""
        products = [each for each in self.names if each.name.field == PRODUCT and each.name.ids]
        if [each.name.use for each in products] == ["", LEFT_OUT] and not self._clause.of(
            "by", "top", "each"
        ):
            (span, name), unwanted = products
            if len(rest := [sku for sku in name.ids if sku not in unwanted.name.ids]) == 1:
                self.names[self.names.index(products[0])] = Placed(
                    span, name.model_copy(update={"ids": rest})
                )
                self.names.remove(unwanted)

    def _narrowed_by_neighbours(self, span: Span, name: Name) -> Name:
        """A word beside an ambiguous name may be what tells its products apart."""
        for other in self._clause.spans:
            if name.field == PRODUCT and name.ids[1:] and other.role in (IDLE, "need", "container"):
                near = [
                    word
                    for at, word in enumerate(other.words, other.at)
                    if -2 <= at - span.at < len(span.words) + 3
                ]
                for word in (word for word in near if "product" in word.clues and terms(word.text)):
                    holders = self._vocabulary.catalogue.names.containing(word.text).intersection(name.ids)
                    if 0 < len(holders) < len(name.ids):
                        name = name.model_copy(
                            update={"text": f"{name.text} {word.text}", "ids": sorted(holders)}
                        )
        return name


def _is_same_place(one: Placed, other: Placed) -> bool:
    """The two halves of "Tanner's Crossing" may be tagged apart."""
    first, second = ((each.name.field, each.name.ids, each.name.use) for each in (one, other))
    return one.name.field == STORE and bool(one.name.ids) and first == second and one.span.gap(other.span) < 2
