"""From a tagged clause to its requests. This is the last step at which the order of words counts."""

import re
from dataclasses import replace
from itertools import pairwise

from team.reader.meaning.amounts import amount, is_relative, place_in_list
from team.reader.meaning.conditions import LOOSE, Conditions
from team.reader.meaning.figures import bare_counts, limits, measures
from team.reader.meaning.lines import lines
from team.reader.meaning.linking import Vocabulary
from team.reader.meaning.naming import Naming, Placed
from team.reader.meaning.nouns import with_strange_nouns
from team.reader.meaning.retagging import retagged
from team.reader.meaning.strays import MONTHS, check_for_strays
from team.reader.requests import (
    ASK,
    GOODS,
    LEFT_OUT,
    MORE,
    PART,
    PRODUCT,
    SENDER,
    STORE,
    Condition,
    MuddleError,
    Name,
    Reference,
    Request,
)
from team.reader.tagging.tagger import tagger
from team.reader.tagging.tags import CHAT, IDLE, NAMES, Clause, Span
from tools.errors import UnclearError
from tools.planning.audit import FAULTS
from tools.query.measures import MEASURES
from tools.text.markdown import escape
from tools.text.periods import Period, past
from tools.text.terms import terms

WHOLE_TEXT = frozenset(
    "guide web classify extract decide contact hello thanks cannot off_topic yes no unpin".split()
)
"""These actions use no roles."""
OWN_WORDS = frozenset({"about", "terms", "compare"})
"""These use names, and pass the rest of their words on."""

_WITH_LINES = ("order", "transfer", "allocate", "count", "write_off", "plan", MORE)
_FLAGS = {role: role for role in ("share", "count", "why", "every", "reset")}
_FLAGS |= {"packs": "in_packs", "extra": "on_top", "fix": "corrects"}
_KINDS = {"scope": "scope", "base": "base", "avg": "average", "order": "sort", "setting": "setting"}
_LISTS = {"m": "measures", "also": "extras", "top": "tops", "change": "changes"}
_TEXTS = {"po": "order", "need": "need", "reason": "reason", "event": "event"}
_DEADLINES = {"until": "until", "by": "required_by"}
"""The kinds of period that are not what a figure is measured over."""
_NUMBERS = {"qty": "quantity", "money": "money", "percent": "percent", "length": "days"}
_FIELDS = _FLAGS | _KINDS | _LISTS | _TEXTS | _NUMBERS | {"period": "periods", "ref": "references"}
_TIMED = frozenset({"units", "revenue", "profit", "returns", "sold", "unsold", "new", "dead", "days_out"})

_BULK = frozenset("pallet pallets tonne tonnes ton tons truckload worth".split())
_FROM_HERE = re.compile(r"\bfrom (?:here|us)\b", re.IGNORECASE)
_AS_WELL = re.compile(r"\b(?:too|as well|incl\w*|plus)\b", re.IGNORECASE)
_OF_GOODS = ("sizes", "colours", "colors")
_NOUNS = ("sales", "revenue", "profit", "margin", "units", "stock_value")
_FROM_THE_TABLES = ("price", "cost", "supplier", "aisle")
_ENDS = {"first": {"top", "biggest", "largest", "highest", "winner", "leader"}, "last": {"bottom"}}
"""Words that pick a row from one end of a list."""


def understand(clause: Clause, vocabulary: Vocabulary, last_action: str = "") -> list[Request]:
    """One request, or one for each line of an order and each setting. A follow-up edits `last_action`."""
    clause = retagged(clause)
    if clause.action in WHOLE_TEXT:
        return [Request(action=clause.action, text=clause.text)]
    if clause.action != CHAT and clause.action not in OWN_WORDS:
        clause = with_strange_nouns(clause)
    numbers = clause.of(*_NUMBERS)
    if numbers[1:] and (owners := _one_for_each(numbers, clause)):
        common = [span for span in clause.spans if span not in owners + numbers]
        pairs = (
            sorted([*common, *pair], key=lambda span: span.at) for pair in zip(owners, numbers, strict=True)
        )
        parts = [replace(clause, spans=tuple(own)) for own in pairs]
        return [each for part in parts for each in _requests(part, vocabulary, last_action)]
    return _requests(clause, vocabulary, last_action)


def _one_for_each(numbers: list[Span], clause: Clause) -> list[Span]:
    """What each number is for: a setting of its own, or a name that takes turns with the numbers."""
    settings = clause.of("setting")
    if len(clause.kinds("setting")) == len(settings) == len(numbers):
        return settings
    several = [names for role in NAMES if (names := clause.of(role))[1:]]
    is_one_setting = clause.action == "set" and len(clause.kinds("setting")) == 1
    if not is_one_setting or len(several) != 1 or clause.of("detail", "old") or clause.of("period")[1:]:
        return []
    (names,) = several
    roles = [span.role for span in clause.spans if span in names + numbers]
    takes_turns = len(names) == len(numbers) and roles == roles[:2] * len(names)
    return names if takes_turns and not any(span.kind for span in names) else []


def _requests(clause: Clause, vocabulary: Vocabulary, last_action: str) -> list[Request]:
    reading = _Reading(clause, vocabulary)
    if clause.action == CHAT or clause.action in OWN_WORDS:
        request = reading.of_names()
        facts = [kind for kind in clause.kinds("m") if clause.action == "about" and kind in _FROM_THE_TABLES]
        return [request, request.but(action=ASK, measures=facts)] if facts else [request]
    action, requests = last_action if clause.action == MORE else clause.action, reading.requests()
    if action in ("set", "order", "transfer") or (clause.action == MORE and action == ASK):
        is_step = is_relative(clause, is_setting=action == "set")
        requests = [
            each.but(is_relative=is_step and not (each.on_top and action != "set")) for each in requests
        ]
    return list(map(_with_verdict, requests)) if action == "audit" else requests


def _with_verdict(request: Request) -> Request:
    """Its words are said of the levels, and not of the stock or of a category called Seasonal."""
    if len(said := [each for each in FAULTS if each in request.text.lower()]) != 1:
        return request
    (verdict,) = said
    return request.but(
        verdict=verdict,
        names=[name for name in request.names if name.text.lower() not in verdict.split()],
        conditions=[x for x in request.conditions if x.field != "excess" and x.text.lower() not in verdict],
    )


class _Reading:
    def __init__(self, clause: Clause, vocabulary: Vocabulary) -> None:
        self._clause, self._vocabulary = clause, vocabulary
        naming = Naming(clause, vocabulary)
        self._names = naming.names
        self._detail = naming.detail
        self._beyond: list[str] = []

    def of_names(self) -> Request:
        return Request(
            action=self._clause.action,
            text=self._clause.text,
            names=[name for _, name in self._names],
            detail=self._detail,
            references=self._references([]),
            periods=self._months_told() if self._clause.action == CHAT else [],
            said={"periods": " ".join(span.text for span in self._clause.of("period"))},
        )

    def _months_told(self) -> list[str]:
        """The periods in a story, which count only if a request relies on them."""
        months = [word.text for word in self._clause.words(IDLE) if word.text in MONTHS]
        return [span.mended for span in self._clause.of("period")] or months

    def requests(self) -> list[Request]:
        clause, conditions = self._clause, Conditions(self._clause)
        check_for_strays(clause)
        self._leave_out(conditions.left_out)
        self._find_the_whole()
        groupings = self._groupings()
        deadlines = [span for span in clause.of("period") if span.kind]
        periods = [x for x in clause.of("period") if terms(x.text) and not (x.kind or self._is_only_now(x))]
        tests = self._placed(conditions.found, periods)
        numbers = [span for span in clause.of(*_NUMBERS) if span not in conditions.used]
        request = self.of_names().but(
            **{field: True for role, field in _FLAGS.items() if clause.of(role)},
            **{field: self._only(role) for role, field in _KINDS.items() if clause.of(role)},
            **{field: " ".join(s.text for s in clause.of(role)) for role, field in _TEXTS.items()},
            **measures(clause, conditions),
            **limits(clause, conditions),
            **groupings,
            **{_DEADLINES[span.kind]: span.mended for span in deadlines},
            said={
                field: " ".join(span.text for span in clause.spans if _field(span) == field)
                for field in map(_field, clause.spans)
            },
            adds=any(span.mended != "and" for span in clause.of("too")),
            tops=clause.kinds("top"),
            changes=clause.kinds("change"),
            periods=list(dict.fromkeys(span.mended for span in periods)),
            conditions=tests,
            references=self._references(conditions.left_out),
            beyond=self._beyond,
        )
        if clause.action == "find":
            request = request.but(need=" ".join([*self._described(), request.need]).strip())
        if clause.action == MORE and clause.of("old"):
            request = request.but(corrects=True)
        request = self._with_places(request).but(replaces=self._replaced())
        quantities = [span for span in numbers if span.role == "qty" and not amount(span).unit]
        if clause.action not in _WITH_LINES or not quantities:
            return [request.but(**_amounts(numbers))]
        request = request.but(**_amounts([span for span in numbers if span not in quantities]))
        home = self._vocabulary.exactly(STORE, self._vocabulary.home)
        return list(lines(request, clause, self._names, quantities, home))

    def _with_places(self, request: Request) -> Request:
        clause, stores = self._clause, request.named(STORE)
        if any(
            x.mended in ("our", "my") and y.role == STORE
            for x, y in pairwise(clause.spans)
            if x.role == "scope"
        ):
            # "Our Hill Road branch" is one place.
            request = request.without("scope")
        if (
            clause.action == "transfer"
            and not request.named(STORE, use=SENDER)
            and _FROM_HERE.search(clause.text)
        ):
            home = Name(text="here", field=STORE, ids=[self._vocabulary.home], use=SENDER)
            request = request.without("scope").naming([home])
        if any(x.words[-1].text in _OF_GOODS or x.mended == "total" for x in clause.of("scope")):
            request = request.without("scope") if len(clause.of("scope")) == 1 else request
        if STORE in request.each and len(stores) == 1 and _AS_WELL.search(clause.text):
            # "By store, with the warehouse too" leaves none out.
            request = request.naming([], stores)
        return request

    def _replaced(self) -> list[str]:
        """The products that "not the blue one" may mean."""
        names = self._vocabulary.catalogue.names
        said = [span.text for span in self._clause.of("old") if not span.text.isdigit()]
        return sorted({sku for text in said for sku in names.matching(text)})

    def _described(self) -> list[str]:
        """Untagged words that are rare enough to matter, and that some description holds."""
        rare = [word.text for word in self._clause.words(IDLE) if word.text not in tagger().everyday]
        return [
            word for word in rare if word.isalpha() and self._vocabulary.catalogue.names.is_described(word)
        ]

    def _is_only_now(self, period: Span) -> bool:
        """ "Today" is a period for what sold or arrives, and says nothing of what is in stock."""
        kinds, today = self._clause.kinds("m", "f"), self._vocabulary.today
        if self._clause.action == MORE or any(
            k in LOOSE or (k in MEASURES and MEASURES[k].source.has_days) for k in kinds
        ):
            return False
        try:
            return past(period.mended, today) == Period(today, today)
        except UnclearError:
            return False

    def _leave_out(self, targets: list[Span]) -> None:
        self._names = [
            Placed(span, name.model_copy(update={"use": LEFT_OUT}) if span in targets else name)
            for span, name in self._names
        ]
        cues = zip(self._clause.of("minus"), targets, strict=True)
        self._beyond += [
            f"{cue.text} {s.text}" for cue, s in cues if s.role in ("m", "also", "scope", "detail", "need")
        ]
        if self._clause.action in ("order", "transfer", "allocate") and not self._clause.of("length"):
            unnamed = self._clause.words(IDLE, "packs", "container", "qty")
            self._beyond += _BULK.intersection(word.text for word in unnamed)
        for span in self._clause.of("beyond"):
            if value := self._vocabulary.value(span.text):
                self._names.append(
                    Placed(span, value.model_copy(update={"use": LEFT_OUT * (span in targets)}))
                )
            elif (
                self._clause.action == MORE
                and (name := self._vocabulary.one("name", span.text))
                and name.field in GOODS
            ):
                self._names.append(
                    Placed(span, name.model_copy(update={"use": LEFT_OUT * (span in targets)}))
                )
            elif terms(span.text) and not self._vocabulary.column(span.text):
                self._beyond.append(span.text)

    def _find_the_whole(self) -> None:
        """In "Northgate's share of paint sales", what follows the share is no part of it."""
        parts = [span.at for span, name in self._names if name.use == PART]
        if share := next(
            (x for x in self._clause.of("share") if parts and parts[0] < x.at < parts[-1]), None
        ):
            self._names = [
                Placed(
                    span,
                    name.model_copy(update={"use": ""}) if name.use == PART and span.at > share.at else name,
                )
                for span, name in self._names
            ]

    def _is_ranked_kind(self, span: Span) -> bool:
        """ "Which kettle" and "the three best kettles" rank products. "The best kettle sales" does not."""
        spans = self._clause.spans
        at = spans.index(span)
        is_picked = at and (spans[at - 1].role in ("top", "limit") or spans[at - 1].words[-1].text == "which")
        return bool(is_picked) and not any(
            x.role == "each" or x.kind in _NOUNS for x in spans[at + 1 : at + 2]
        )

    def _groupings(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {"by": [], "each": []}
        for span in self._clause.of("by", "each", "beyond"):
            column = self._vocabulary.column(span.text)
            if span.role == "beyond":
                found["by" if self._clause.of("top") else "each"] += filter(None, [column])
            elif column or span.kind != "other":
                found[span.role].append(column or span.kind)
            else:
                self._beyond.append(span.text)
        kinds = [span for span, name in self._names if name.field in GOODS and not name.is_one_product]
        if (
            found["each"]
            and not found["by"]
            and self._clause.of("top")
            and any(map(self._is_ranked_kind, kinds))
        ):
            found["by"] = [PRODUCT] * (PRODUCT not in found["each"])
        if not any(found.values()) and any(map(self._is_after_each, self._clause.of("scope"))):
            found["each"] = [STORE]
        return {role: list(dict.fromkeys(kinds)) for role, kinds in found.items()}

    def _is_after_each(self, scope: Span) -> bool:
        """As in "each of the four shops"."""
        words = [word.text for span in self._clause.spans if span.at <= scope.at for word in span.words]
        return "each" in words[-len(scope.words) - 4 :]

    def _only(self, role: str) -> str:
        kinds = self._clause.kinds(role)
        if role == "scope" and kinds[1:]:
            return "shops" if "shops" in kinds else "all"
        if kinds[1:] and role != "order":
            said = " and ".join(f"“{escape(span.text)}”" for span in self._clause.of(role))
            raise MuddleError(f"I can take only one of {said} at a time.")
        return kinds[-1]

    def _references(self, left_out: list[Span]) -> list[Reference]:
        """In "the top five and their margins", "their" needs nothing from outside its own clause."""
        subjects = [span for span, name in self._names if name.field != STORE]
        subjects += [
            span for span in self._clause.of("by") if span.kind == PRODUCT or "their" in self._clause.text
        ]
        subjects += [span for span in self._clause.of("m") if span.kind == "seller"]
        found = []
        for span in (each for each in self._clause.of("ref") if each not in bare_counts(self._clause)):
            words = {word.text for word in span.words}
            kind = LEFT_OUT if span in left_out else span.kind
            is_vague = kind in ("one", "all", "place")
            kind = next((end for end, own in _ENDS.items() if is_vague and words & own), kind)
            if kind not in ("one", "all") or not any(_is_antecedent(each, span) for each in subjects):
                found.append(Reference(text=span.text, kind=kind, number=place_in_list(span)))
        return found

    def _placed(self, found: list[tuple[Span, Condition]], periods: list[Span]) -> list[Condition]:
        """Give conditions their own period or store, where the clause has several, and take those from it."""
        clause = self._clause
        timed = [span for span, each in found if each.field in _TIMED]
        own: dict[Span, dict[str, str]] = {span: {} for span, _ in found}
        if len(periods) > 1 and timed and not clause.of("change", "base"):
            anchors = timed + [span for span in clause.of("m") if span.at < periods[-1].at][:1]
            for period in periods[:]:
                if (anchor := _owner(period, anchors)) in own:
                    anchors.remove(anchor)
                    own[anchor]["period"] = period.mended
                    periods.remove(period)
        stores = [
            (span, name)
            for span, name in self._names
            if name.field == STORE and len(name.ids) == 1 and not name.use
        ]
        owners = [_owner(span, list(own)) for span, _ in stores] if len(own) > 1 else []
        if len(set(owners)) == len(stores) > 1:
            for owner, (_, name) in zip(owners, stores, strict=True):
                own[owner]["store"] = name.ids[0]
            self._names = [each for each in self._names if each not in stores[1:]]
        return [each.model_copy(update=own[span]) for span, each in found]


def _field(span: Span) -> str:
    """The field of a request that the span fills."""
    if span.role in ("period", "percent") and span.kind:
        return _DEADLINES.get(span.kind, "price_change")
    return _FIELDS.get(span.role, span.role)


def _amounts(spans: list[Span]) -> dict[str, float]:
    """What a number is written as overrules its role: "$200" is never a quantity."""
    found: dict[str, float] = {}
    for span in spans:
        value, unit = amount(span)
        field = unit if unit not in ("", span.role) else _field(span)
        if field == "price_change":
            value = -abs(value) if span.kind == "off" else value
        if found.setdefault(field, value) != value:
            raise MuddleError(f"I could not tell what “{escape(span.text)}” is for. Say one thing at a time.")
    return found


def _is_antecedent(subject: Span, reference: Span) -> bool:
    """Not so in "which products of those", where the one only says what the other is."""
    return subject.at < reference.at and (subject.role != "by" or subject.gap(reference) > 3)


def _owner(span: Span, anchors: list[Span]) -> Span:
    """A period or store follows what it belongs to, unless it opens the clause."""
    return min(anchors or [span], key=lambda anchor: (anchor.at > span.at, anchor.gap(span)))
