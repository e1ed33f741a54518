"""A shop's stores and suppliers, and which of them a person means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tools.errors import UnclearError
from tools.shop.tables import ONLY_STORE
from tools.text.markdown import escape, listed
from tools.text.names import Named, Names
from tools.text.terms import terms, words

MOST_LISTED = 12
SHORTEST_CLIPPED = 3


@dataclass(frozen=True)
class Store:
    store: str
    name: str
    kind: str
    address: str | None = None
    served_by: str | None = None
    """The id of the warehouse that supplies it."""

    @property
    def id(self) -> str:
        return self.store

    @property
    def is_warehouse(self) -> bool:
        return self.kind == "warehouse"

    @property
    def has_name(self) -> bool:
        """An id such as Millbrook is a name, and one such as 101 or B is not."""
        is_word = len(self.id) > 2 and not any(map(str.isdigit, self.id))
        return self.name != self.id or (self.id != ONLY_STORE and (is_word or " " in self.id))

    @property
    def plain_label(self) -> str:
        if self.store == ONLY_STORE:
            return "the shop"
        if self.name != self.id:
            return f"{self.name} (store {self.id})"
        return self.id if self.has_name else f"store {self.id}"

    @property
    def label(self) -> str:
        return escape(self.plain_label)


@dataclass(frozen=True)
class Supplier:
    supplier_id: str
    name: str
    country: str | None
    lead_time_days: float | None
    email: str | None
    phone: str | None
    min_order_value: float | None = None
    free_freight: float | None = None
    """The value of an order from which delivery is free."""
    payment_terms: str | None = None

    @property
    def id(self) -> str:
        return self.supplier_id

    @property
    def kind(self) -> str:
        return "supplier"

    @property
    def label(self) -> str:
        return escape(self.name)


Entry = TypeVar("Entry", Store, Supplier)

_TITLE = re.compile(
    r"\b(store|shop|branch|supplier|vendor|number|no|products|items|goods|co|inc|limited|ltd)\b\.?",
    re.IGNORECASE,
)
_WAREHOUSE = re.compile(
    r"\b(?:(?:main|central) )?(?:warehouse|wh|whs|whse|w/h|depot|r?dc|distribution cent(?:re|er))\b",
    re.IGNORECASE,
)


class Directory(Generic[Entry]):
    def __init__(self, noun: str, entries: list[Entry]) -> None:
        self._noun = noun
        self._entries: dict[str, Entry] = {entry.id: entry for entry in entries}
        self.names = Names(Named(entry.id, entry.name, also=entry.kind) for entry in entries)

    def __getitem__(self, id: str) -> Entry:
        return self._entries[id]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __contains__(self, id: object) -> bool:
        return id in self._entries

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, id: str | None) -> Entry | None:
        return self._entries.get(id or "")

    def label(self, id: str | None) -> str:
        """Name an entry even if a later import has dropped it."""
        return (
            self[id].label
            if id in self._entries
            else escape(f"{self._noun} {id}" if id else f"an unnamed {self._noun}")
        )

    def matching(self, reference: str) -> list[Entry]:
        bare = _TITLE.sub("", reference)
        ways = dict.fromkeys([reference, bare, _WAREHOUSE.sub("warehouse", bare)])
        found = [self[id] for id in next(filter(None, map(self.names.matching, ways)), [])]
        # A firm goes by its first word, though another's name may hold that word too.
        leading = [x for x in found if x.kind == "supplier" and terms(x.name)[:1] == terms(reference)]
        return leading or found

    def one(self, reference: str) -> Entry:
        found = self.matching(reference) or self._starting(reference)
        if len(found) == 1:
            return found[0]
        offered = listed([entry.label for entry in found or self][:MOST_LISTED], "or")
        trouble = "More than one" if found else "No"
        question = f"Did you mean {offered}?" if offered else f"The shop's files name no {self._noun}s."
        raise UnclearError(f"{trouble} {self._noun} is called “{escape(reference)}”. {question}")

    def _starting(self, reference: str) -> list[Entry]:
        """Where a store or supplier is surely meant, any word may be its start: Oak for Oakhelm."""
        start = " ".join(words(_TITLE.sub("", reference)))
        is_enough = len(start) >= SHORTEST_CLIPPED and not start[-1].isdigit()
        return [entry for entry in self if is_enough and " ".join(words(entry.name)).startswith(start)]
