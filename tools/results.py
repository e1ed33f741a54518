"""What every tool returns: typed facts that render themselves, in a chat or a notebook."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import isfinite
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from tools.charts import Chart
from tools.facts import QUOTATION, Fact, facts_in

Row = dict[str, Any]
"""Plain values by column name: text, numbers, or None for what is unknown."""

MOST_KEPT = 200
"""The rows of a result that its reply holds."""
MOST_DISCUSSED = 10
"""The rows of a result that a comment can refer to."""

_SENTENCE_END = re.compile(
    r"(?<=[^\d\s][.!?])\s+(?=[A-Z])|(?<=\d\d[.!?])\s+(?=[A-Z])|\n\s*(?:\d+[.)]|[-*]) |\n\n"
)

# A notebook sets the text between two dollar signs as mathematics. JupyterLab looks for them both before
# and after it reads the Markdown: the backslash stops the first search, and the element the second.
_DOLLAR = r"<span>\$</span>"


@dataclass(frozen=True)
class Citation:
    source: str
    quote: str

    def facts(self) -> Iterator[Fact]:
        for sentence in _SENTENCE_END.split(f"\n{self.quote}"):
            if sentence.strip():
                yield Fact(self.source, QUOTATION, " ".join(sentence.split()))


@dataclass(frozen=True)
class RequestedLine:
    sku: str
    store: str
    quantity: int


@dataclass(frozen=True)
class Approval:
    """A draft that waits for a person, with the lines that one message asked to order."""

    id: str
    revision: int
    lines: list[RequestedLine]
    summary: str
    """The whole draft in a sentence of Markdown."""


@dataclass(frozen=True)
class Clause:
    """One part of how a question was read, which a person can change."""

    field: str
    text: str
    """Markdown."""
    at: int = 0
    """Its place in the field, if that is a list."""


@dataclass(frozen=True)
class Interpretation:
    query: dict[str, Any]
    clauses: list[Clause]


@dataclass(frozen=True)
class Kept:
    """A result's rows as they stood when it was shown."""

    call: int
    """Its place among the reply's tool calls."""
    columns: list[str]
    rows: list[list[Any]]
    is_whole: bool

    @classmethod
    def of(cls, call: int, result: "Result") -> "Kept":
        rows = list(islice(result.rows(), MOST_KEPT + 1))
        columns = list(dict.fromkeys(name for row in rows for name in row))
        cells = [[_plain(row.get(name)) for name in columns] for row in rows[:MOST_KEPT]]
        return cls(call, columns, cells, is_whole=len(rows) <= MOST_KEPT)


def _plain(cell: object) -> object:
    """What JSON gives back unchanged."""
    cell = cell.item() if isinstance(cell, np.generic) else cell
    if isinstance(cell, float):
        return cell if isfinite(cell) else None
    return cell if isinstance(cell, str | int | None) else str(cell)


class Result(ABC):
    goes_stale: ClassVar[bool] = False
    """Whether the answer needs a note of the data's date, as prices and stock do."""
    writes: ClassVar[bool] = False
    """Whether the tool changes a draft or a setting. Its answer is then never cached."""
    is_from_outside: ClassVar[bool] = False
    """Whether it comes from beyond the shop's data, and so may differ when asked again."""

    @abstractmethod
    def to_markdown(self) -> str: ...

    def wants_prose(self) -> bool:
        """Whether a language model has something to add to these facts."""
        return False

    def skus(self) -> Sequence[str]:
        """The products that "them" means in the next message."""
        return ()

    def supplier_ids(self) -> Sequence[str]:
        """The suppliers that "they" means in the next message."""
        return ()

    def citations(self) -> Sequence[Citation]:
        return ()

    def approvals(self) -> Sequence[Approval]:
        return ()

    def next_questions(self) -> Sequence[str]:
        """Messages that a person may well send next, to offer as buttons."""
        return ()

    def interpretation(self) -> Interpretation | None:
        return None

    def chart(self) -> Chart | None:
        return None

    def rows(self) -> Iterable[Row]:
        """The whole table behind the answer, however few rows the answer shows."""
        return ()

    def facts(self) -> Iterable[Fact]:
        """What a model's comment may refer to: each cited sentence, and the cells of the first rows."""
        for citation in self.citations():
            yield from citation.facts()
        shown = set(self.skus())
        for row in islice(self.rows(), MOST_DISCUSSED):
            if not shown or "sku" not in row or row["sku"] in shown:
                yield from facts_in({column: _plain(cell) for column, cell in row.items()})

    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.rows())

    def _ipython_display_(self) -> None:
        show(self.to_markdown(), filter(None, [self.chart()]))


def show(markdown: str, charts: Iterable[Chart]) -> None:
    from IPython.display import display

    display({"text/markdown": markdown.replace("$", _DOLLAR), "text/plain": markdown}, raw=True)
    for chart in charts:
        display(chart.figure())
