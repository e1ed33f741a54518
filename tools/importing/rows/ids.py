"""The products, stores or suppliers that the files mention, each under one id."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import repeat
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tools.importing.files.sheet import Array, Column
from tools.importing.rows.parts import Part
from tools.importing.vocabulary import KEYS
from tools.shop.tables import COLUMNS, TEXT, listed_skus

NO_ID = -1
_DEFAULTS = {"status": "active", "kind": "store"}


def fold(table: str, text: str) -> str:
    """Reduce an id to what tells it from others. In a SKU, every mark may matter.

    >>> fold("stores", "North  End."), fold("products", "AB-1.")
    ('north end', 'ab-1.')
    """
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return folded if table == "products" else folded.strip(" .,;:") or folded


class Ids:
    """Numbers the ids of one table, however the parts spell them."""

    def __init__(self, table: str, parts: Sequence[Part]) -> None:
        self.table, self.key = table, KEYS[table]
        self._parts = sorted((part for part in parts if self.key in part.texts), key=self._authority)
        self._lists = [part for part in self._parts if part.table == table and not part.is_kept]
        self.ids: list[str] = []
        self._numbers = {"": NO_ID}
        self._plain = cache(partial(fold, table))
        self._aliases = (self._find_aliases() if self._may_use_names() else {}) | self._variants()
        # An id is spelled as the earlier import, or else its list, spells it. Orders know it by that.
        self._spellings: dict[str, str] = {}
        in_order = sorted(self._parts, key=lambda part: (part.table != table, not part.is_kept))
        for part in in_order:
            for text in sorted(part.texts[self.key].values, key=len):
                self._spellings.setdefault(self._plain(text), text)
        self.mentioned: set[str] = set()
        """The ids that the new files use."""
        self.renamed: dict[str, str] = {}
        """The earlier ids that turn out to be the names of others."""
        for part in in_order:
            texts = [text for text in part.texts[self.key].values if text]
            ids = [self.ids[number] for number in map(self.add, texts) if number != NO_ID]
            if not part.is_kept:
                self.mentioned.update(ids)
            elif part.table == table:
                self.renamed = {text: id for text, id in zip(texts, ids, strict=True) if text != id}

    def add(self, text: str) -> int:
        """Return an id's number, giving it one if it is new."""
        folded = self._fold(text)
        if folded not in self._numbers:
            self._numbers[folded] = len(self.ids)
            self.ids.append(self._spellings.get(folded, text))
        return self._numbers[folded]

    def numbers(self, column: Column) -> Array:
        return column.convert(lambda text: self._numbers.get(self._fold(text), NO_ID), np.int32)

    def spell(self, numbers: Array) -> pd.Series:
        ids = pa.array(self.ids, pa.large_string())
        return pd.Series(ids.take(pa.array(numbers, mask=numbers == NO_ID)), dtype=TEXT)

    def describe(self, problems: list[str]) -> dict[str, list[Any]]:
        """Return the table's columns, taking each detail from the part with most authority that gives it."""
        details: dict[str, dict[int, Any]] = {column: {} for column in COLUMNS[self.table]}
        listed: set[int] = set()
        for part in self._parts:
            if not (described := part.describes(self.table)) and part not in self._lists:
                continue
            numbers = self.numbers(part.texts[self.key])
            if part.is_replaced:
                numbers[np.isin(numbers, [*listed])] = NO_ID
            for column, cells in described.items():
                details.setdefault(column, {})
                # Free lines and write-offs set no price.
                given = most_common(numbers, cells, positive=part.table == "sales")
                if part in self._lists:
                    self._report_conflicts(part, column, given, details[column], problems)
                details[column] = given | details[column]
            if part.table == self.table:
                listed.update(numbers.tolist())
        if self._lists and (
            unlisted := [text for number, text in enumerate(self.ids) if number not in listed]
        ):
            named = ", ".join(unlisted[:5])
            problems.append(f"Missing from {self.table}, so added: {named} ({len(unlisted):,} in all).")
        details[self.key] = dict(enumerate(self.ids))
        details["name"] = details[self.key] | details["name"]
        return {
            column: [*map(given.get, range(len(self.ids)), repeat(_DEFAULTS.get(column)))]
            for column, given in details.items()
        }

    def detail(self, column: str, from_lists_only: bool = False) -> dict[int, Any]:
        """Return one of the table's columns by number, as far as it is known."""
        found: dict[int, Any] = {}
        for part in self._parts:
            if (part.table == self.table or not from_lists_only) and (
                cells := part.describes(self.table).get(column)
            ) is not None:
                found = most_common(self.numbers(part.texts[self.key]), cells) | found
        return found

    def _authority(self, part: Part) -> tuple[int, int]:
        """A list outranks a stock file, which outranks the earlier list, and sales and orders come last."""
        if part.table == self.table:
            return (2 if part.is_kept else 0), -len(part.describes(self.table))
        return (1 if part.table in ("inventory", "products") else 3), -len(part.describes(self.table))

    def _fold(self, text: str) -> str:
        folded = self._plain(text)
        return self._aliases.get(folded, folded)

    def _may_use_names(self) -> bool:
        """It takes a second file to use a name for an id, and next week's files mostly bring nothing new."""
        earlier = {text for part in self._parts if part.is_kept for text in part.texts[self.key].values}
        return len(self._parts) > 1 and any(
            part.describes(self.table).keys() & {"name", "upc"}
            or not earlier >= {*part.texts[self.key].values}
            for part in self._parts
            if not part.is_kept
        )

    def _find_aliases(self) -> dict[str, str]:
        """Other files often use a name or a barcode for an id. One that fits two ids stands for neither."""
        owners, declared = defaultdict(set), set()
        kept = [part for part in self._parts if part.is_kept and part.table == self.table]
        for part in self._lists + kept if self._lists else self._parts:
            ids, described = part.texts[self.key], part.describes(self.table)
            folded = [self._plain(text) for text in ids.values]
            # An earlier id with no name may itself have been a name.
            if part.table == self.table and not (part.is_kept and self._lists):
                declared.update(folded)
            for cells in (described[column] for column in ("name", "upc") if column in described):
                for code, text in most_common(ids.codes, cells).items():
                    if folded[code] and (alias := self._plain(text)) != folded[code]:
                        owners[alias].add(folded[code])
                        declared.add(folded[code])
        return {alias: ids.pop() for alias, ids in owners.items() if len(ids) == 1 and alias not in declared}

    def _variants(self) -> dict[str, str]:
        """A variant that is stocked as its parent is that product. A shared SKU is no product's."""
        owners = defaultdict(set)
        for part in (part for part in self._parts if "other_skus" in part.texts):
            ids = part.texts[self.key]
            for code, listed in most_common(ids.codes, part.texts["other_skus"]).items():
                for sku in listed_skus(listed):
                    owners[self._plain(sku)].add(self._plain(ids.values[code]))
        # The newest word holds: a variant may have been given stock of its own since.
        own = {
            self._plain(sku)
            for part in self._parts
            if owners and part.is_catalogue
            for sku in part.texts[self.key].values
        }
        return {sku: ids.pop() for sku, ids in owners.items() if len(ids) == 1 and sku not in own}

    def _report_conflicts(
        self, part: Part, column: str, given: dict[int, Any], held: dict[int, Any], problems: list[str]
    ) -> None:
        if differing := [number for number, value in given.items() if held.get(number, value) != value]:
            first = differing[0]
            problems.append(
                f"{part.note.name} gives {self.ids[first]} the {column} {given[first]!r}, but another list's "
                f"{held[first]!r} is used ({len(differing):,} in all)."
            )


def most_common(numbers: Array, cells: Column | Array, positive: bool = False) -> dict[int, Any]:
    """Return each id's most common known value. Of equals, the one that the file has first."""
    if isinstance(cells, Column):
        codes, distinct, known = cells.codes, cells.values, cells.filled
    else:
        codes, unique = pd.factorize(cells)
        distinct, known = unique.tolist(), cells > 0 if positive else ~np.isnan(cells)
    known = known & (numbers != NO_ID)
    pairs, counts = np.unique(
        numbers[known].astype(np.int64) * len(distinct) + codes[known], return_counts=True
    )
    ids, values = np.divmod(pairs[np.argsort(-counts, kind="stable")], max(1, len(distinct)))
    ids, winners = np.unique(ids, return_index=True)
    return {
        number: distinct[code] for number, code in zip(ids.tolist(), values[winners].tolist(), strict=True)
    }
