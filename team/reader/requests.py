"""What one clause asks for, with its names linked to the shop's and its numbers read.

A request no longer depends on the order of words, so a conversation can keep it, and a follow-up can edit it.
"""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel

from team.core.toolbox import Step

PRODUCT, STORE, SUPPLIER = "product", "store", "supplier"
GROUPS = ("category", "brand")
GOODS = (PRODUCT, *GROUPS)
TIMES = ("day", "weekday", "week", "month", "quarter", "year")
LEFT_OUT, PART, SENDER, MODEL = "not", "part", "from", "model"

RISES, FALLS = {"up", "fast_up", "risers"}, {"down", "fast_down", "fallers"}

ASK, MORE, UNPIN = "ask", "more", "unpin"
STOCKTAKING = ("count", "write_off")
DRAFTING = {
    "order": "plan",
    "transfer": "transfers",
    "pool": "plan",
    "top_up": "freight",
    "allocate": "transfers",
}
"""Each action that drafts, and the one that only looks at the same thing."""
WRITING = frozenset({*DRAFTING, *STOCKTAKING, "drop", "set", "undo", "pin", UNPIN})
OF_DRAFTS = ("freight", "top_up", "email", "chase")
"""These are about an order or its supplier, and not about its products."""


class Name(BaseModel, frozen=True):
    text: str
    field: str
    ids: list[str]
    """Several where the words fit several things, and none where the shop has no such name."""
    use: str = ""
    """Empty for what the request is about. Otherwise `LEFT_OUT`, `PART`, `SENDER` or `MODEL`."""

    @property
    def is_one_product(self) -> bool:
        return self.field == PRODUCT and len(self.ids) == 1


class Condition(BaseModel, frozen=True):
    """A measure against a number or another measure, or else a state, such as "out"."""

    text: str
    field: str
    op: str = ""
    """Empty for a state, or "not" for its opposite."""
    value: float | str = 0
    period: str = ""
    store: str = ""
    follows_goods: bool = False
    """Whether the last thing named before it was a product, so that it tests products and not groups."""

    @property
    def is_state(self) -> bool:
        return self.op in ("", LEFT_OUT)


class Reference(BaseModel, frozen=True):
    text: str
    kind: str
    number: int = 1


class Request(BaseModel, frozen=True):
    action: str
    text: str = ""
    said: dict[str, str] = {}
    """The words behind each of the other fields, to quote where one cannot be applied."""

    names: list[Name] = []
    detail: str = ""
    """A size or colour whose product is not named."""
    scope: str = ""
    references: list[Reference] = []
    is_found: bool = False
    """Whether it is about the products that an earlier part of the message turns out to list."""
    order: str = ""
    need: str = ""
    beyond: list[str] = []

    measures: list[str] = []
    extras: list[str] = []
    by: list[str] = []
    each: list[str] = []
    conditions: list[Condition] = []
    periods: list[str] = []
    base: str = ""
    changes: list[str] = []
    tops: list[str] = []
    sort: str = ""
    limit: int | None = None
    among: bool = False
    reach: float | None = None
    share: bool = False
    count: bool = False
    why: bool = False
    average: str = ""

    quantity: float | None = None
    in_packs: bool = False
    on_top: bool = False
    is_relative: bool = False
    """Whether its number is how much to change a figure by, and not the new figure."""
    money: float | None = None
    percent: float | None = None
    price_change: float | None = None
    """In percent, and negative for a discount."""
    days: float | None = None
    until: str = ""
    """The period that stock must last through."""
    required_by: str = ""
    event: str = ""
    every: bool = False
    setting: str = ""
    reset: bool = False
    reason: str = ""
    verdict: str = ""
    """The one fault of reorder levels that an audit is to list."""
    calls: list[Step] = []
    """Those behind the answer that is to be unpinned."""

    corrects: bool = False
    adds: bool = False
    replaces: list[str] = []
    """The SKUs of which a correction says "not that one"."""
    teaches: tuple[str, str] | None = None
    """Words that the shop did not know, and the SKU that the user has just picked for them."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def without(self, *fields: str) -> Self:
        return self.but(**{name: _BLANK[name] for name in fields})

    def stated(self) -> dict[str, Any]:
        """The fields that say something."""
        own = vars(self)
        return {
            name: own[name] for name, blank in _BLANK.items() if own[name] != blank and name not in _NOTES
        }

    def named(self, *fields: str, use: str = "") -> list[Name]:
        return [name for name in self.names if name.field in fields and name.use == use]

    def naming(self, names: Iterable[Name], instead_of: Iterable[Name] = ()) -> Self:
        gone = list(instead_of)
        kept = [name for name in self.names if name not in gone]
        return self.but(names=kept + [name for name in names if name not in kept])

    def words_for(self, field: str) -> str:
        return self.said.get(field) or self.text

    @property
    def states(self) -> list[str]:
        return [each.field for each in self.conditions if not each.op]

    @property
    def has_place(self) -> bool:
        return bool(self.scope or self.named(STORE))


_BLANK = vars(Request(action=""))
_NOTES = ("action", "text", "said", "corrects", "adds", "replaces", "teaches")


class DoubtError(Exception):
    """A request cannot be carried out as it stands. The message is Markdown."""


class MuddleError(DoubtError):
    """The tags make no sense together, so another tagging is likelier to be right."""


class UnusedError(DoubtError):
    """Some words would change nothing, so an answer would be to another question."""

    def __init__(self, words: str, rest: Request | None = None) -> None:
        super().__init__(words)
        self.words = words
        self.rest = rest
        """The request without them, to offer instead."""


class WhichError(DoubtError):
    """One product is needed, and a name fits several or none."""

    def __init__(self, name: Name) -> None:
        super().__init__(name.text)
        self.name = name
