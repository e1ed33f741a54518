"""Making a search tool over any table or set of documents."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import shorten
from typing import Annotated

import pandas as pd

from tools.desk import Count, Desk
from tools.errors import UnclearError
from tools.results import Citation, Result, Row
from tools.search.documents import Library, Passage, cut
from tools.search.index import Hit, TextIndex
from tools.search.products import LEAST_SCORE
from tools.text.markdown import UNKNOWN, escape, paragraphs, table

LONGEST_CELL = 200

Question = Annotated[str, "What to look for"]


@dataclass(frozen=True)
class FoundRows(Result):
    found: list[Row]

    def to_markdown(self) -> str:
        return table([{escape(name): _cell(value) for name, value in row.items()} for row in self.found])

    def rows(self) -> list[Row]:
        return self.found


@dataclass(frozen=True)
class FoundPassages(Result):
    passages: list[Passage]

    def to_markdown(self) -> str:
        return paragraphs(*(passage.to_markdown() for passage in self.passages))

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]

    def rows(self) -> list[Row]:
        return [{"source": p.source, "section": p.section, "text": p.text} for p in self.passages]


def search_tool(
    name: str, description: str, source: pd.DataFrame | Mapping[str, str], columns: Sequence[str] = ()
) -> Callable[..., Result]:
    """Return a tool, `name(desk, question, count=3)`, that searches a table or documents by file name.

    A table is searched in `columns`, by default all of its text columns. The first counts most.
    """
    search = _over_table(source, columns) if isinstance(source, pd.DataFrame) else _over_documents(source)

    def tool(desk: Desk, question: Question, count: Count = 3) -> Result:
        return search(desk.shop.indexes, question, count)

    tool.__name__ = tool.__qualname__ = name
    tool.__doc__ = description
    return tool


def _over_table(frame: pd.DataFrame, columns: Sequence[str]) -> Callable[[Path, str, int], Result]:
    columns = list(columns) or list(frame.select_dtypes(["object", "string", "category"]))
    if not columns or not set(columns) <= set(frame):
        raise ValueError(f"Name the columns to search, from: {', '.join(map(str, frame))}.")
    plain = frame.astype(object).where(frame.notna(), None)
    texts = [["" if cell is None else str(cell) for cell in row] for row in plain[columns].to_numpy()]

    @cache
    def index(folder: Path) -> TextIndex:
        return TextIndex(
            [row[0] for row in texts], folder, [". ".join(filter(None, row[1:])) for row in texts]
        )

    def search(folder: Path, question: str, count: int) -> Result:
        positions = _relevant(index(folder).search(question), question, count)
        return FoundRows(plain.iloc[positions].rename(columns=str).to_dict("records"))

    return search


def _over_documents(texts: Mapping[str, str]) -> Callable[[Path, str, int], Result]:
    documents = pd.DataFrame({"source": list(texts), "page": None, "text": list(texts.values())})
    library = cache(lambda folder: Library(cut(documents, []), folder))

    def search(folder: Path, question: str, count: int) -> Result:
        hits = [hit for _, hit in library(folder).search(question, [None])]
        return FoundPassages([library(folder).passages[at] for at in _relevant(hits, question, count)])

    return search


def _relevant(hits: list[Hit], question: str, count: int) -> list[int]:
    if positions := [hit.position for hit in hits if hit.score >= LEAST_SCORE]:
        return positions[: max(1, count)]
    raise UnclearError(f"Nothing matches “{escape(question)}”.")


def _cell(value: object) -> str:
    return UNKNOWN if value is None else escape(shorten(str(value), LONGEST_CELL, placeholder="…"))
