"""What every tool returns: typed facts that render themselves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import pandas as pd

from tools.charts import Chart

Row = dict[str, Any]
"""Plain values by column name: text, numbers, or None for what is unknown."""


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

    def chart(self) -> Chart | None:
        return None

    def rows(self) -> Iterable[Row]:
        """The whole table behind the answer, however few rows the answer shows."""
        return ()

    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.rows())

    def _repr_markdown_(self) -> str:
        return self.to_markdown()
