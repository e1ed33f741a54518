"""What one request says, under the names that tools give their parameters."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from team.conversations import Context
from team.reader import amounts, places
from team.reader.mentions import ORDER_NUMBER, Kind, Vocabulary
from team.reader.products import products
from team.reader.requests import Request
from tools.text.markdown import MOST_ROWS
from tools.text.terms import FILLER

Arguments = dict[str, Any]

MOST_CLIPPED = 3

_PRONOUN = re.compile(r"\b(?:it|its|them|they|their|those|these|that|this one|same|better|worse)\b")
_ON_TOP = re.compile(r"\b(?:another|extra|additional|further|_ more)\b")
_WHOLE_LIST = re.compile(
    r"\b(?:(?:full|whole|complete|entire) (?:list|lot|table)|the rest\b(?! of)"
    r"|(?:show|list|see|give)(?: me| us)?(?: them)? (?:all|everything|more)"
    r"(?: of them)?(?: please| pls)?[ .!?]*$)"
)
_TRUSTED = ("skus", "suppliers", "period", "horizon", "max_price", "budget")
_ASKING = FILLER.union(
    "after all anything around available below best browse budget carry cheap customer dollars everything "
    "find give good got guys hello here hi i'm kind kinds less list look looking max need needs offer "
    "options pls pounds products range recommend 's search see sell shop show sort stock store suggest types "
    "u under up want wants whats wat catalogue include ideas identify kindly "
    "priced costing over above between".split()
)


@dataclass(frozen=True)
class Wording:
    request: Request
    vocabulary: Vocabulary
    context: Context

    @property
    def points_back(self) -> bool:
        words = self.request.ordinary_words
        # Straight after a product or two, "margin?" is about those.
        is_clipped = (
            len(words.split()) <= MOST_CLIPPED and words.endswith("?") and 0 < len(self.context.skus) <= 5
        )
        return is_clipped or words.startswith(("and ", "how many ")) or self.has_pronoun

    @property
    def has_pronoun(self) -> bool:
        return bool(_PRONOUN.search(self.request.ordinary_words))

    @property
    def has_one_product(self) -> bool:
        return len(self.products) == 1 and self.products[0] in self.vocabulary.catalogue.products

    @property
    def names_subject(self) -> bool:
        return bool(self.request.named(Kind.PRODUCT) or self.request.named(Kind.SUPPLIER))

    def strange_words(self) -> str:
        """Rare words, which may be a product that the shop lacks and the tagger missed."""
        if self.has_pronoun:
            return ""
        return " ".join(word for word in self.request.rare_words if word not in self.period)

    @cached_property
    def products(self) -> list[str]:
        return products(self.request, self.vocabulary.catalogue, self.context)

    @cached_property
    def stores(self) -> list[str]:
        return places.stores(self.request, self.vocabulary.stores)

    @cached_property
    def period(self) -> str:
        before = (
            step.arguments.get(name, "") for step in self.context.steps for name in ("period", "horizon")
        )
        return amounts.period(self.request, " ".join(before))

    @cached_property
    def quantities(self) -> list[tuple[float, bool]]:
        return amounts.quantities(self.request)

    @cached_property
    def stated(self) -> Arguments:
        """The parameters that the request gives a value for, apart from stores and quantities."""
        request, catalogue = self.request, self.vocabulary.catalogue
        goods = [span.text for span in request.own(Kind.PRODUCT)]
        groups = [span.text for span in request.spans if span.word.isalpha() and catalogue.group(span.text)]
        suppliers = [span.text for span in request.named(Kind.SUPPLIER)]
        brands = (catalogue.brand_in(span.text) for span in request.spans if span.kind is not Kind.OTHER)
        least, most = amounts.price_limits(request)
        found = {
            "skus": self.products,
            "suppliers": suppliers,
            "supplier": suppliers[0] if suppliers else None,
            "group": " ".join(goods or groups),
            "category": groups[-1] if groups and goods[1:] and not catalogue.brand_in(groups[-1]) else None,
            "brand": next(filter(None, brands), None),
            "period": self.period,
            "horizon": self.period,
            "on_top": bool(self.quantities and _ON_TOP.search(request.ordinary_words)) or None,
            "count": self._count(),
            "min_price": least,
            "max_price": most,
            "budget": most,
            "sales_change": amounts.percent_change(request.with_background),
            "delay_days": amounts.length_in_days(request.with_background),
            "value": amounts.new_value(request),
            "order": next(iter(ORDER_NUMBER.findall(request.with_background)), None),
            "question": request.with_background,
            "description": self._description(),
        }
        return {name: value for name, value in found.items() if value not in (None, "", [])}

    def trusted(self) -> Arguments:
        """The little of this that a language model is told, and is held to."""
        found = {
            "skus": self.context.skus if self.points_back else [],
            **{name: value for name, value in self.stated.items() if name in _TRUSTED},
            "store": self.stores[0] if len(self.stores) == 1 else "",
        }
        return {name: value for name, value in found.items() if value}

    def _count(self) -> float | None:
        if self.quantities and f"{self.quantities[0][0]:g}" not in self.period.split():
            return self.quantities[0][0]
        return MOST_ROWS if _WHOLE_LIST.search(self.request.ordinary_words) else None

    def _description(self) -> str:
        """What is wanted, without the words that only ask for it."""
        spans = sorted(self.request.spans + self.request.background, key=lambda span: span.start)
        said = [span for span in spans if span.kind in (Kind.OTHER, Kind.PRODUCT) and span.text[0].isalnum()]
        telling = [
            at for at, span in enumerate(said) if span.kind is Kind.PRODUCT or span.word not in _ASKING
        ]
        if not telling:
            return ""
        start = telling[0]
        # In "something for a leaking pipe", "for" marks a need and not a name.
        for at in range(max(1, start - 2), start):
            is_purpose = said[at - 1].word in ("something", "anything") or said[start].kind is Kind.OTHER
            if is_purpose and said[at].word in ("for", "to") and said[at - 1].word != "looking":
                start = at
                break
        kept, message = said[start : telling[-1] + 1], self.request.message
        # Sentences stay apart, so that a search can look past the small talk in one of them.
        ends = [re.search(r"[.?!]", message[a.end : b.start]) for a, b in pairwise(kept)]
        return " ".join(
            span.text + ("." if end else "") for span, end in zip(kept, [*ends, None], strict=True)
        )
