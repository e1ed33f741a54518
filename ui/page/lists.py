"""Lists too long for one screen: searched, sorted and paged on the server."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tools.text.terms import unaccented

PAGE_SIZE = 50

Item = TypeVar("Item")
Sorts = Mapping[str, Callable[[Item], Any] | None]
"""By the label that the page offers. The first is the order that the list comes in, and needs no key."""


@dataclass(frozen=True)
class Paged(Generic[Item]):
    items: Sequence[Item]
    start: int
    total: int

    @classmethod
    def of(cls, items: Sequence[Item], start: int) -> "Paged[Item]":
        start = start if start < len(items) else 0
        return cls(items[start : start + PAGE_SIZE], start, len(items))


def has_words(search: str, *texts: str | None) -> bool:
    """
    >>> has_words("tea green", "Green Tea", None), has_words("black tea", "Green Tea")
    (True, False)
    >>> has_words("pate", "Duck Pâté")
    True
    """
    whole = unaccented(" ".join(filter(None, texts)))
    return all(word in whole for word in unaccented(search).split())


def in_order(items: Sequence[Item], sorts: Sorts[Item], sort: str) -> Sequence[Item]:
    return sorted(items, key=key) if (key := sorts.get(sort)) else items
