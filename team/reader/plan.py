"""What the reader made of a message, and what a language model is held to."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from team.conversations import Offer
from team.core.reply import Choice
from team.core.roster import Notice, Roster
from team.core.toolbox import FREE_TEXT, Step
from team.core.turn import Reading
from team.reader.requests import ASK, DRAFTING, GOODS, STORE, SUPPLIER, WRITING, Name, Request
from tools.errors import UnclearError
from tools.shop.catalogue import MOST_CHOICES
from tools.text.markdown import escape, paragraphs
from tools.text.periods import future, past

SUGGESTED = " (the model’s reading)"

_ANY_DAY = date(2100, 6, 17)


@dataclass(frozen=True)
class Part:
    """One request, with its steps if the reader is sure and a doubt if not."""

    request: Request
    steps: list[Step] = field(default_factory=list)
    doubt: str = ""
    offers: list[Offer] = field(default_factory=list)
    """What could be done instead, likeliest first."""
    which: Name | None = None
    """The name that the doubt asks about."""
    choices: dict[str, str] = field(default_factory=dict)
    """The products that it may be: their names by SKU."""
    note: str = ""
    """What the steps take no account of."""
    is_muddled: bool = False
    is_suggested: bool = False
    """Whether the first offer is a language model's reading."""

    @property
    def is_off_topic(self) -> bool:
        return [step.name for step in self.steps] == ["off_topic"]

    def notice(self) -> Notice:
        choices = [
            Choice(label=offer.text + SUGGESTED * (self.is_suggested and not at), message=offer.text)
            for at, offer in enumerate(self.offers)
        ]
        numbered = "\n".join(f"{at}. {escape(choice.label)}" for at, choice in enumerate(choices, 1))
        ask = (
            "Is it one of these? Answer with its number."
            if self.offers[1:]
            else "Shall I do this? Answer yes or no."
        )
        choices += [Choice(label=name, message=sku) for sku, name in self.choices.items()][:MOST_CHOICES]
        text = paragraphs(f"{self.doubt} {ask}", numbered) if self.offers else self.doubt
        return Notice(status="unclear", text=text, choices=choices)


@dataclass(frozen=True)
class Plan:
    parts: list[Part]
    waiting: list[Request] = field(default_factory=list)
    """The requests that wait for the answer to "which one?"."""

    @property
    def steps(self) -> list[Step]:
        every = [step for part in self.parts for step in part.steps]
        return [step for at, step in enumerate(every) if step not in every[:at]]

    @property
    def is_sure(self) -> bool:
        return not any(part.doubt and not part.which for part in self.parts)

    @property
    def doubts(self) -> list[Notice]:
        return [part.notice() for part in self.parts if part.doubt]

    @property
    def notes(self) -> list[str]:
        return [part.note for part in self.parts if part.note]

    @property
    def offers(self) -> list[Offer]:
        return [offer for part in self.parts for offer in part.offers]

    @property
    def question(self) -> Part | None:
        return next((part for part in self.parts if part.which), None)

    def suggesting(self, offer: Offer) -> "Plan":
        """With a language model's reading as the first of its choices."""
        added = Part(Request(action=ASK), doubt="There is another way to read that.")
        own = next((part for part in self.parts if part.offers), added)
        others = [x for x in own.offers if x.text != offer.text and gist(x.steps) != gist(offer.steps)]
        parts = [part for part in self.parts if part is not own and not part.is_off_topic]
        return replace(self, parts=[*parts, replace(own, offers=[offer, *others], is_suggested=True)])

    def gist(self) -> str:
        """What two plans must share to count as one."""
        return json.dumps(
            [gist(self.steps), [each.which.ids for each in self.parts if each.which], self.is_sure]
        )

    @property
    def writes(self) -> bool:
        return any(part.request.action in WRITING and part.steps for part in self.parts)

    def covers(self, other: "Plan") -> bool:
        """Whether its answer would hold all of the other's, or settle the other's "which one?"."""
        if (
            self is other
            or self.writes
            or other.writes
            or self.question
            or not (self.is_sure and other.is_sure)
        ):
            return self is other
        if question := other.question:
            products = [step.arguments.get("skus") for step in self.steps]
            choices = question.which.ids if question.which and not other.steps else []
            return any([sku] in products for sku in choices)
        return bool(other.steps) and all(
            any(_covers(own, step) for own in self.steps) for step in other.steps
        )

    def reading(self, roster: Roster) -> Reading:
        requests = [part.request for part in self.parts]
        is_asked_to_draft = any(each.action in DRAFTING for each in requests) and not self.offers
        return Reading(
            stated=self._stated(),
            allowed={
                name: [getattr(each, name) for each in requests if getattr(each, name)]
                for name in ("quantity", "in_packs", "on_top")
            },
            writers=[name for name, tool in roster.tools.items() if tool.drafts and is_asked_to_draft],
            expected=frozenset(
                step.name for step in self.steps if self.is_sure and step.name in roster.tools
            ),
        )

    def _stated(self) -> dict[str, Any]:
        """What the parts agree on. Where they differ, only one that may order has its products kept."""
        said = [_trusted(part.request) for part in self.parts]
        agreed = {k: v for own in said for k, v in own.items() if all(other.get(k, v) == v for other in said)}
        to_order = [own for part, own in zip(self.parts, said, strict=True) if part.request.action in WRITING]
        return agreed | (
            {"skus": to_order[0]["skus"]} if len(to_order) == 1 and "skus" in to_order[0] else {}
        )


def gist(steps: list[Step]) -> list[str]:
    return sorted(json.dumps([step.name, _settled(step)], sort_keys=True) for step in steps)


def _trusted(request: Request) -> dict[str, Any]:
    """The little of a request that a language model is told, and is held to."""

    def ids(*fields: str) -> list[str]:
        return [name.ids[0] if len(name.ids) == 1 else name.text for name in request.named(*fields)]

    period = request.periods[0] if len(request.periods) == 1 else ""
    limits = [each.value for each in request.conditions if (each.field, each.op[:1]) == ("price", "<")]
    found = {
        "skus": ids(*GOODS),
        "suppliers": ids(SUPPLIER),
        "store": "all" if request.scope == "all" else "".join(ids(STORE)) * (len(ids(STORE)) == 1),
        **dict.fromkeys(["period", "horizon"], period),
        **dict.fromkeys(["max_price", "budget"], request.money or next(iter(limits), None)),
    }
    return {name: value for name, value in found.items() if value}


def _settled(step: Step) -> dict[str, Any]:
    """Its arguments, without differences that leave the answer the same."""
    found = {name: value for name, value in step.arguments.items() if name not in FREE_TEXT}
    for name in found.keys() & {"period", "horizon", "compare_to"}:
        with suppress(UnclearError):
            found[name] = str((future if name == "horizon" else past)(found[name], _ANY_DAY))
    for name in found.keys() & {"where", "part"}:
        found[name] = sorted(found[name], key=str)
    if found.get("count") is True and "sort" not in found:
        found.pop("measures", None)
    return found


def _covers(step: Step, other: Step) -> bool:
    own, theirs = _settled(step), _settled(other)
    shown, wanted = own.pop("measures", []), theirs.pop("measures", [])
    if own.get("by") and not theirs.get("by") and not own.keys() & {"sort", "limit", "count", "why", "share"}:
        # A split shows its total too.
        own, theirs = _as_total(own), _as_total(theirs)
    is_led = own.keys() & {"sort", "share", "why", "limit", "reach"}
    has_figures = set(wanted) <= set(shown) and (not is_led or wanted[:1] == shown[:1])
    has_products = not theirs.get("skus") or set(theirs.pop("skus")) <= set(own.pop("skus", []))
    return has_products and (step.name, own) == (other.name, theirs) and has_figures


def _as_total(query: dict[str, Any]) -> dict[str, Any]:
    where = [{k: v for k, v in each.items() if k != "on_products"} for each in query.get("where", [])]
    is_chain = STORE in query.get("by", []) or query.get("store")
    return query | {"by": [], "where": where, "store": "all" if is_chain else ""}
