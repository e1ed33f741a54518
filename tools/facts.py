"""The single statements that a result is made of, which a language model may point to but never write."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from math import fsum

from tools.text.markdown import number, unit_cost
from tools.text.numbers import said_number

MONEY, PERCENT, DAYS = "money", "%", "days"
QUOTATION = "says"
"""The measure of a fact whose subject is a document, and whose value is a sentence from it."""

_MONEY_COLUMN = re.compile(r"(?:[a-z]+_)?(?:price|cost|revenue|profit)")
_QUALIFIERS = {"store": "at store", "date": "on", "first_day": "from", "last_day": "to"}
"""Columns that say where and when the numbers to their right hold."""
_RELATIONS = {"<": "less than", "=": "the same as", ">": "more than", None: "against"}
_AMOUNT = re.compile(r"(\D?\d(?:[\d,./-]*\d)?) ?(\D*)")


@dataclass(frozen=True)
class Fact:
    """Every text is plain, not Markdown."""

    subject: str
    measure: str
    value: float | str
    unit: str = ""
    source: str = ""
    """The caption of its table, if the subject and measure would not be clear without it."""

    @property
    def is_quotation(self) -> bool:
        return self.measure == QUOTATION

    def cell(self, currency: str) -> str:
        if self.is_quotation:
            return f"“{self.value}”"
        value = self.value if isinstance(self.value, str) else _written(self.value, self.unit, currency)
        return f"{self.measure}: {value}"

    def stated(self, currency: str) -> str:
        """The value never goes without its subject and measure."""
        parts = [self.subject, self.cell(currency), self.source and f"in “{self.source}”"]
        return ", ".join(filter(None, parts))

    def relation(self, other: "Fact") -> str | None:
        """The sign that belongs between the two, if they are amounts in one unit."""
        own, others = self._size(), other._size()
        if not (own and others and own[1] == others[1]):
            return None
        return "<" if own < others else ">" if own > others else "="

    def _size(self) -> tuple[float, str] | None:
        """The amount and its unit, also of a text such as "3.5 lb"."""
        if not isinstance(self.value, str):
            return self.value, self.unit
        found = _AMOUNT.fullmatch(self.value)
        return (amount, found[2]) if found and (amount := said_number(found[1])) is not None else None


def compared(facts: Sequence[Fact], currency: str) -> str:
    """
    >>> compared([Fact("Tea", "price", 4, MONEY), Fact("Coffee", "price", 6.5, MONEY)], "$")
    'Tea, price: $4.00, $2.50 less than Coffee, price: $6.50'
    """
    text, *later = _each_stated(facts, currency)
    for (one, other), stated in zip(pairwise(facts), later, strict=True):
        words = _RELATIONS[sign := one.relation(other)]
        if one.unit == MONEY and sign in ("<", ">"):
            words = f"{_written(abs(float(one.value) - float(other.value)), MONEY, currency)} {words}"
        text += f", {words} {stated}"
    return text


def totalled(facts: Sequence[Fact], currency: str) -> str:
    """The facts, and their sum if they are all numbers in one unit that adds up."""
    parts, unit = _each_stated(facts, currency), facts[0].unit
    amounts = [fact.value for fact in facts if not isinstance(fact.value, str) and fact.unit == unit]
    if len(amounts) == len(facts) and unit != PERCENT:
        parts.append(f"together: {_written(fsum(amounts), unit, currency)}")
    return "; ".join(parts)


def _each_stated(facts: Sequence[Fact], currency: str) -> list[str]:
    """A caption that they all share is given once, at the end."""
    if len({fact.source for fact in facts}) == 1:
        facts = [*(replace(fact, source="") for fact in facts[:-1]), facts[-1]]
    return [fact.stated(currency) for fact in facts]


def _written(amount: float, unit: str, currency: str) -> str:
    """
    >>> [_written(*each, "$") for each in [(1200, MONEY), (79.88, PERCENT), (0.004, "kg"), (2.5, "")]]
    ['$1,200.00', '79.9%', '0.004 kg', '2.50']
    """
    is_small = abs(amount) < 1
    if unit == MONEY or (amount % 1 and not unit):
        return unit_cost(amount if is_small else round(amount, 2), currency if unit else "")
    digits = number(amount, 6 if is_small else 1 if unit in (PERCENT, DAYS) else 2)
    return digits + unit if unit == PERCENT else f"{digits} {unit}".strip()


def facts_in(row: Mapping[str, object]) -> Iterator[Fact]:
    """A fact for each known cell. Their subject is the row's `name`, or else the labels that it starts with.

    >>> [fact] = facts_in({"account_id": 7, "kind": "savings", "interest_percent": 1.5, "fee": None})
    >>> fact.subject, fact.measure, fact.value, fact.unit
    ('account id 7, kind savings', 'interest', 1.5, '%')
    """
    cells = {column: cell for column, cell in row.items() if cell not in (None, "")}
    if re.search(r"[^\W\d]", subject := str(cells.get("name", ""))):
        labels = ["name", *(column for column in cells if column.endswith(("sku", "_id")))]
    else:
        labels = list(takewhile(lambda column: _is_label(column, cells[column]), cells))
        labels = labels if len(labels) < len(cells) else labels[:-1][:1]
        subject = ", ".join(f"{_spaced(column)} {cells[column]}" for column in labels)
    where = ""
    for column, cell in cells.items():
        if column in labels:
            continue
        if column in _QUALIFIERS and isinstance(cell, str):
            where += f" {_QUALIFIERS[column]} {cell}"
        elif isinstance(cell, bool):
            yield Fact(subject, _spaced(column), "yes" if cell else "no")
        elif isinstance(cell, int | float) and not _is_label(column, cell):
            unit = (
                PERCENT if column.endswith("_percent") else MONEY if _MONEY_COLUMN.fullmatch(column) else ""
            )
            yield Fact(subject, _spaced(column.removesuffix("_percent")) + where, cell, unit)
        else:
            yield Fact(subject, _spaced(column), str(cell))


def _is_label(column: str, cell: object) -> bool:
    return isinstance(cell, str) or column.rpartition("_")[2] in ("id", "name", "year")


def _spaced(column: str) -> str:
    return column.replace("_", " ").lower()
