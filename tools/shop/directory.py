"""A shop's stores and suppliers, and which of them a person means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tools.errors import UnclearError
from tools.shop.tables import ONLY_STORE
from tools.text.markdown import escape, listed
from tools.text.names import Named, Names

MOST_LISTED = 12


@dataclass(frozen=True)
class Store:
    store: str
    name: str
    kind: str

    @property
    def id(self) -> str:
        return self.store

    @property
    def is_warehouse(self) -> bool:
        return self.kind == "warehouse"

    @property
    def label(self) -> str:
        if self.store == ONLY_STORE:
            return "the shop"
        if self.name != self.id:
            return escape(f"{self.name} (store {self.id})")
        return escape(self.id if " " in self.id else f"store {self.id}")


@dataclass(frozen=True)
class Supplier:
    supplier_id: str
    name: str
    country: str | None
    lead_time_days: float | None
    email: str | None
    phone: str | None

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
    r"\b(store|shop|branch|supplier|vendor|number|no|products|items|goods)\b\.?", re.IGNORECASE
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
        ids = self.names.matching(reference) or self.names.matching(_TITLE.sub("", reference))
        return [self[id] for id in ids]

    def one(self, reference: str) -> Entry:
        found = self.matching(reference)
        if len(found) == 1:
            return found[0]
        offered = listed([entry.label for entry in found or self][:MOST_LISTED], "or")
        trouble = "More than one" if found else "No"
        question = f"Did you mean {offered}?" if offered else f"The shop's files name no {self._noun}s."
        raise UnclearError(f"{trouble} {self._noun} is called “{escape(reference)}”. {question}")
