"""A language model's reading: it restates a message plainly, and the reader reads that as it would a user's.

The restatement is held to the message: what the tagger gave a role there must still be in it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from team.conversations import Context, Offer
from team.core.roster import NOTHING
from team.core.toolbox import FOUND
from team.reader.meaning.amounts import amount
from team.reader.meaning.linking import Vocabulary
from team.reader.plan import Plan
from team.reader.planner import Planner, Probe, is_declined
from team.reader.requests import DRAFTING, GOODS, LEFT_OUT, PRODUCT, STORE, WRITING, DoubtError, Name, Request
from team.reader.tagging.clues import FIELDS, words_of
from team.reader.tagging.tags import CHAT, IDLE, NAMES, Clause, Span, clauses
from team.reader.wording import said_back
from tools.desk import Desk
from tools.errors import UnclearError
from tools.search.documents import passages
from tools.search.products import product_index
from tools.text.numbers import said_number
from tools.text.periods import Period, future, past
from tools.text.sizes import in_digits
from tools.text.terms import terms, words

MOST_WORDINGS, LONGEST_WORDING = 3, 500
FEW_PRODUCTS, MANY_PRODUCTS, MANY_NAMES = 4, 20, 40
"""A small model on a CPU needs a quarter of a second to read each name."""
SAME_WORD = 80
"""How alike, in percent, a mended slip is to what was typed."""

_JOINING = frozenset({"and", "or", "plus", "vs"})
_AMOUNTS = ("qty", "limit", "v", "money", "percent", "length", "reach")
_NEGATIONS = frozenset("not no nothing without except excluding exclude dont havent hasnt didnt".split())


@dataclass(frozen=True)
class Restated:
    plan: Plan
    offer: Offer | None = None
    """None if it finds no answer, or strays too far from the message."""
    may_act: bool = False
    may_ask: bool = False
    """Whether it lacks only the choice of a product, which the user may be asked for."""

    @property
    def is_understood(self) -> bool:
        return self.plan.is_sure and not is_declined(self.plan)


@dataclass(frozen=True)
class Restating:
    """One message, the reader's own `plan` for it, and what that was made with."""

    message: str
    plan: Plan
    planner: Planner
    vocabulary: Vocabulary
    context: Context
    probe: Probe
    desk: Desk
    is_trusted: bool = False

    def question(self) -> str:
        """The message, after the little of the shop and the conversation that it may speak of."""
        shop, catalogue = self.desk.shop, self.desk.shop.catalogue
        facts: dict[str, list[str]] = {}
        if self.is_trusted:
            facts = {
                "Today": [f"{shop.today:%A %d %B %Y}"],
                "Worker's store": [self.desk.home.name],
                "Stores": [f"{each.name} ({each.id})" for each in shop.stores],
                "Suppliers": [each.name for each in shop.suppliers],
                "Categories": sorted(
                    {each.category for each in catalogue.products.values() if each.category}
                ),
                "Documents": list(dict.fromkeys(each.title for each in passages(shop))),
                "Products": [self._label(PRODUCT, sku) for sku in self._candidates()[:MANY_PRODUCTS]],
                "Rows": [" ".join(self._label(*key) for key in row.items()) for row in self.context.rows],
            }
        elif any(len(name.ids) != 1 for name in self._names if name.field == PRODUCT):
            facts = {"Products": [catalogue[sku].name for sku in self._candidates()[:FEW_PRODUCTS]]}
        lines = [
            f"{title}: {'; '.join(own[:MANY_NAMES])}{'; and more' * (len(own) > MANY_NAMES)}"
            for title, own in (facts | {"Before": self._before}).items()
            if own
        ]
        return "\n".join([*lines, f"Message: {self.message}"])

    def readings(self, answer: str) -> list[Restated]:
        """What the reader makes of each of the model's wordings. The best comes first."""
        lines = [] if answer.startswith(NOTHING) else answer.splitlines()
        wordings = [line.strip(" -*") for line in lines if 0 < len(line.strip(" -*")) <= LONGEST_WORDING]
        found = list(map(self._restated, wordings[:MOST_WORDINGS]))

        def backing(own: Restated) -> tuple[bool, int, int]:
            """The wordings vote, since the reader may misread one of them."""
            others = [each.plan for each in found if each.offer]
            same_tools = sum(_tools(own.plan) == _tools(other) for other in others)
            return own.may_act, sum(map(own.plan.covers, others)), same_tools

        return sorted(found, key=backing, reverse=True)

    def _restated(self, wording: str) -> Restated:
        plan = self.planner.plan(wording, self.vocabulary, self.context, self.probe)
        requests = [part.request for part in plan.parts]
        likeness = _Likeness(self._clauses, self._before, self.vocabulary, wording, requests, self.is_trusted)
        is_faithful = likeness.keeps_digits() if self._is_foreign else likeness.holds()
        if plan.question and plan.is_sure and not (self.plan.question or _writing(plan)):
            return Restated(plan, may_ask=is_faithful and self.is_trusted)
        if not self._finds_an_answer(plan) or (plan.writes and not self._may_offer_to_write(plan)):
            return Restated(plan)
        if not (is_faithful or self.is_trusted):
            return Restated(plan)
        offer = Offer(text="; ".join(map(self._said_back, requests)), steps=plan.steps, requests=requests)
        if plan.writes:
            return Restated(
                plan, offer, is_faithful and self.is_trusted and self._is_drafted_as_asked(requests)
            )
        return Restated(plan, offer, is_faithful and (self.is_trusted or self._is_agreed(requests)))

    def _said_back(self, request: Request) -> str:
        """The user has not seen the words that the documents are searched for."""
        said, sought = said_back(request, self.vocabulary), f"“{request.text.rstrip('.?')}”"
        if request.action == "guide":
            return f"{said} for {sought}"
        return f"{said} {sought}" if request.action in ("about", "terms") and not request.names else said

    def _finds_an_answer(self, plan: Plan) -> bool:
        """A model's own words are never sent to the web, since they could carry the shop's data out."""
        tools = [self.planner.tools.get(step.name) for step in plan.steps]
        if plan.doubts or not tools or not all(tool and not tool.is_from_outside for tool in tools):
            return False
        return all(
            self.planner.tools[step.name].writes or FOUND in step.arguments.values() or self.probe(step)
            for step in plan.steps
        )

    def _may_offer_to_write(self, plan: Plan) -> bool:
        is_forbidden = any(clause.of("dont") for clause in self._clauses)
        return not is_forbidden and (self.is_trusted or _writing(plan) <= self._asked_for)

    def _is_drafted_as_asked(self, requests: list[Request]) -> bool:
        """Only a draft, which waits for a person, and only of products and stores that the reader saw too."""
        seen = {name.ids[0] for name in self._names if len(name.ids) == 1} | {self.vocabulary.home}
        seen |= {*self.context.skus, *self._candidates()[:FEW_PRODUCTS]}
        writing = [each for each in requests if each.action in WRITING]
        is_conditional = {"if", "unless"} & {*words(self.message, frozenset())}
        return not self._is_foreign and all(
            each.action in DRAFTING.keys() & self._asked_for
            and not (each.quantity and is_conditional)
            and each.names
            and all(seen.issuperset(name.ids) for name in each.names)
            for each in writing
        )

    def _is_agreed(self, requests: list[Request]) -> bool:
        """Whether the reader was sure of all but one name, and the model's product has every word of it.

        To match a doubtful reading is not enough, since a weak model copies the words that misled the reader.
        """
        asked = self.plan.question
        if not (asked and asked.which) or self.plan.parts[1:] or requests[1:]:
            return False
        own, (restated,) = asked.request, requests
        others = [name.ids for name in own.names if name != asked.which]
        picked = [sku for name in restated.names if name.ids not in others for sku in name.ids]
        return (
            (own.action, own.without("names").stated())
            == (restated.action, restated.without("names").stated())
            and len(picked) == 1
            and picked[0] in asked.choices
            and set(terms(asked.which.text)) <= set(terms(asked.choices[picked[0]]))
        )

    @cached_property
    def _asked_for(self) -> set[str]:
        offered = {each.action for offer in self.plan.offers for each in offer.requests}
        return offered | {part.request.action for part in self.plan.parts}

    @cached_property
    def _before(self) -> list[str]:
        """A question for the documents is kept in its own words, which no field of its request holds."""
        is_in_words = any("question" in step.arguments for step in self.context.steps)
        return [x.text if is_in_words else said_back(x, self.vocabulary) for x in self.context.requests]

    @cached_property
    def _clauses(self) -> list[Clause]:
        """The likeliest tagging of the message."""
        tagger, known = self.planner.tagger, [self.vocabulary.lexis.known]
        own = words_of(self.message, known, tagger.everyday, self.context.last_action)
        return clauses(self.message, own, tagger.taggings(own)[0][1]) if own else []

    @cached_property
    def _is_foreign(self) -> bool:
        """Whether most of its words are unknown to the tagger, whose roles for them are then no evidence."""
        said = [word for each in self._clauses for span in each.spans for word in span.words]
        everyday = self.planner.tagger.everyday
        known = [x.text in everyday or not x.clues.isdisjoint(FIELDS) for x in said if x.text.isalpha()]
        return sum(known) < len(known) / 2

    @cached_property
    def _names(self) -> list[Name]:
        return [
            name for each in self._clauses for span in each.of(*NAMES) for name in self.vocabulary.link(span)
        ]

    def _candidates(self) -> list[str]:
        """The products that the message may mean, likeliest first."""
        names = [span.text for clause in self._clauses for span in clause.of("name", "detail")]
        index, asked = product_index(self.desk.shop), self.plan.question
        found = [
            each.sku for text in filter(None, [" ".join(names), self.message]) for each in index.ranked(text)
        ]
        return list(dict.fromkeys([*(asked.choices if asked else ()), *found]))

    def _label(self, field: str, id: str) -> str:
        product = self.desk.shop.catalogue.products.get(id) if field == PRODUCT else None
        return f"{product.name} ({id})" if product else id


def _tools(plan: Plan) -> set[str]:
    return {step.name for step in plan.steps}


def _writing(plan: Plan) -> set[str]:
    return {part.request.action for part in plan.parts} & WRITING


@dataclass(frozen=True)
class _Likeness:
    """Whether a wording keeps the numbers, names, periods and negations of a message, and adds no number."""

    tagging: list[Clause]
    before: list[str]
    vocabulary: Vocabulary
    wording: str
    requests: list[Request]
    is_trusted: bool

    def holds(self) -> bool:
        # Chatter may have numbers and names that no answer needs.
        spans = [span for clause in self.tagging if clause.action != CHAT for span in clause.spans]
        return all(map(self._keeps, spans)) and not self._added_numbers()

    def keeps_digits(self) -> bool:
        return _numerals(" ".join(clause.text for clause in self.tagging)) <= self._numbers

    def _keeps(self, span: Span) -> bool:
        if self.is_trusted and self._is_for_guides and span.role in ("name", "period"):
            # A guide on leather answers for a bridle, and a policy holds on any day.
            return True
        if span.role in NAMES:
            return all(self._keeps_name(x) or self._is_aside(x) for x in self.vocabulary.link(span))
        if span.role == "period":
            return self._keeps_period(span)
        if span.role == "qty" and self._writes:
            return bool((_values(span) | _numerals(span.text)) & self._own_numbers)
        if span.role == "minus":
            is_of_a_name = any(name.use == LEFT_OUT for name in self._linked)
            return self._is_negated or is_of_a_name or (self.is_trusted and self._is_of_one_product)
        if span.role == "beyond" and not self.is_trusted:
            return all(map(self._has, terms(span.mended)))
        if span.role in _AMOUNTS and not _numerals(span.text):
            return span.text == "a" or not (said := _values(span)) or bool(said & self._numbers)
        is_digit_for_a_word = span.role == IDLE and _numerals(span.text) <= {1, 2, 4}
        return span.role == "old" or is_digit_for_a_word or _numerals(span.text) <= self._numbers

    def _keeps_name(self, name: Name) -> bool:
        if not name.ids:
            # A nickname may give way to the shop's own name. A code, a size or a proper name may not.
            said = (name.text.lower() if self._is_shouted else name.text).replace(",", " ").split()
            fixed = [x for x in said if name.field != PRODUCT or not (x.isalpha() and x.islower())]
            return all(map(self._has, terms(" ".join(fixed))))
        own = self._covered(name)
        same = [each for each in self._named if own & self._covered(each)]
        if name.use == LEFT_OUT:
            # "The nappies, not the wipes" needs no exclusion.
            is_apart = any(each.field in GOODS for each in self._named) and name.field in GOODS
            return any(each.use == LEFT_OUT for each in same) or (is_apart and not same)
        if not (same or all(map(self._has, terms(name.text)))):
            return name.field == STORE and name.ids == [self.vocabulary.home] and not self._has_place
        return (self.is_trusted and not self._writes) or not self._is_a_guess(name, same)

    def _is_aside(self, name: Name) -> bool:
        """The "tubes" of "glue, six tubes" are no second product, though the shop may sell some."""
        others = [each for each in self._linked if each.field == PRODUCT and each != name and not each.use]
        said = {word.text for clause in self.tagging for span in clause.spans for word in span.words}
        is_plain = name.field == PRODUCT and not name.use and name.text.islower() and not _numerals(name.text)
        return self.is_trusted and is_plain and not said & _JOINING and any(map(self._keeps_name, others))

    def _is_a_guess(self, name: Name, same: list[Name]) -> bool:
        """Whether it picks one of several products, of which the message says as much."""
        picked = {id for each in same if each.field == PRODUCT for id in each.ids}
        said = set(terms(in_digits(" ".join(clause.text for clause in self.tagging).lower())))
        fits = {each.sku: len(said.intersection(terms(each.name))) for each in self.vocabulary.products(name)}
        return bool(picked) and not picked >= {sku for sku, fit in fits.items() if fit == max(fits.values())}

    def _keeps_period(self, span: Span) -> bool:
        if all(map(self._has, terms(span.mended))):
            return True
        if not (days := self._days(span.mended)):
            return bool(self._periods) or any(each.base for each in self.requests)
        return any(days & self._days(period) for period in self._periods)

    def _added_numbers(self) -> set[float]:
        spans = [span for clause in self.tagging for span in clause.spans]
        known = _numerals(" ".join([*self.before, *(span.text for span in spans)]))
        return self._own_numbers - known - {value for span in spans for value in _values(span)}

    def _days(self, text: str) -> set[tuple[object, Period]]:
        found: set[tuple[object, Period]] = set()
        for way in (past, future):
            with suppress(UnclearError):
                found.add((way, way(text, self.vocabulary.today)))
        return found

    def _covered(self, name: Name) -> set[tuple[str, str]]:
        products = {(PRODUCT, each.sku) for each in self.vocabulary.products(name)}
        return products | {(name.field, id) for id in name.ids}

    def _has(self, term: str) -> bool:
        return term in self._terms or (
            term.isalpha() and any(fuzz.ratio(term, x) >= SAME_WORD for x in self._terms)
        )

    @cached_property
    def _named(self) -> list[Name]:
        return [name for each in self.requests for name in each.names]

    @cached_property
    def _linked(self) -> list[Name]:
        return [
            name for each in self.tagging for span in each.of(*NAMES) for name in self.vocabulary.link(span)
        ]

    @property
    def _is_shouted(self) -> bool:
        return " ".join(clause.text for clause in self.tagging).isupper()

    @property
    def _is_for_guides(self) -> bool:
        return all(each.action == "guide" for each in self.requests)

    @property
    def _is_of_one_product(self) -> bool:
        return [name.is_one_product for name in self._named if name.field in GOODS] == [True]

    @property
    def _writes(self) -> bool:
        return any(each.action in WRITING for each in self.requests)

    @property
    def _has_place(self) -> bool:
        return any(each.has_place for each in self.requests)

    @property
    def _is_negated(self) -> bool:
        has_state = any(test.is_state for each in self.requests for test in each.conditions)
        return has_state or not _NEGATIONS.isdisjoint(words(self.wording))

    @cached_property
    def _labels(self) -> list[str]:
        """The codes and names of what the wording names, whichever of the two it uses."""
        lexis, ids = self.vocabulary.lexis, [(x.field, x.ids[0]) for x in self._named if len(x.ids) == 1]
        names = [lexis.catalogue[id].name for field, id in ids if field == PRODUCT]
        return [
            *names,
            *(lexis.stores[id].name for field, id in ids if field == STORE),
            *(id for _, id in ids),
        ]

    @cached_property
    def _terms(self) -> set[str]:
        return set(terms(" ".join([self.wording, *self._labels])))

    @cached_property
    def _own_numbers(self) -> set[float]:
        """Not those of a name, which may be the shop's, nor of a date, which may have been written out."""
        rest = self.wording.lower()
        for text in [*(name.text for name in self._named), *self._periods]:
            rest = rest.replace(text.lower(), " ", 1)
        return _numerals(rest) | {each.quantity for each in self.requests if each.quantity}

    @cached_property
    def _periods(self) -> list[str]:
        tested = [test.period for each in self.requests for test in each.conditions if test.period]
        return [*(period for each in self.requests for period in each.periods), *tested]

    @cached_property
    def _numbers(self) -> set[float]:
        read = [
            x for each in self.requests for x in (each.quantity, each.limit, each.percent, each.days) if x
        ]
        read += [x.value for each in self.requests for x in each.conditions if not isinstance(x.value, str)]
        spelt = filter(None, map(said_number, words(self.wording)))
        return {*map(abs, read), *spelt} | _numerals(" ".join([self.wording, *self._labels]))


def _numerals(text: str) -> set[float]:
    """
    >>> sorted(_numerals("6ft6 rug, $1,200.50"))
    [6.0, 1200.5]
    """
    return set(map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text))))


def _values(span: Span) -> set[float]:
    """What a number in words may be written as: 24 for "two dozen", and 2 or 14 for "two weeks"."""
    found = {value for word in span.words if (value := said_number(word.text))}
    with suppress(DoubtError):
        found |= {abs(amount(span).value)} if span.role in _AMOUNTS else set()
    return found
