"""What every tool returns: typed facts that render themselves, in a chat or a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

import pandas as pd

from tools.charts import Chart

Tool = TypeVar("Tool", bound=Callable[..., "Result"])
Row = dict[str, Any]
"""Plain values by column name: text, numbers, or None for what is unknown."""

# A notebook sets the text between two dollar signs as mathematics. JupyterLab looks for them both before
# and after it reads the Markdown: the backslash stops the first search, and the element the second.
_DOLLAR = r"<span>\$</span>"


@dataclass(frozen=True)
class Citation:
    source: str
    quote: str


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

    def chart(self) -> Chart | None:
        return None

    def rows(self) -> Iterable[Row]:
        """The whole table behind the answer, however few rows the answer shows."""
        return ()

    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.rows())

    def _ipython_display_(self) -> None:
        show(self.to_markdown(), filter(None, [self.chart()]))


def previewed_by(preview: Callable[..., Result]) -> Callable[[Tool], Tool]:
    """Name the tool to call in place of one that writes, when a message says not to order."""

    def declare(tool: Tool) -> Tool:
        vars(tool)["preview"] = preview.__name__
        return tool

    return declare


def show(markdown: str, charts: Iterable[Chart]) -> None:
    from IPython.display import display

    display({"text/markdown": markdown.replace("$", _DOLLAR), "text/plain": markdown}, raw=True)
    for chart in charts:
        display(chart.figure())
