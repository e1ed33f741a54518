"""The shop's documents, cut into passages that can be searched and quoted."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from tools.directory import Directory, Supplier
from tools.markdown import escape
from tools.results import Citation
from tools.search import Hit, TextIndex
from tools.shop import Shop, per_shop
from tools.terms import terms

LONGEST_PASSAGE = 900

_HEADING = re.compile(r"^#{1,6} +(.+)$", re.MULTILINE)
_BULLET = r" *(?:[-*]|\d+[.)]) "
_LIST_ITEM = re.compile(rf"\n(?={_BULLET})")
_PARAGRAPH_END = re.compile(rf"\n\s*\n(?!\s|{_BULLET})")


@dataclass(frozen=True)
class Passage:
    source: str
    title: str
    section: str
    text: str
    supplier_id: str | None
    """Whose document this is. None for the shop's own guides and policies."""

    def citation(self) -> Citation:
        return Citation(self.source, self.text)

    def to_markdown(self, with_source: bool = True) -> str:
        lines = [
            escape(re.sub(r"^\* ", "- ", item.replace("**", ""))) for item in _LIST_ITEM.split(self.text)
        ]
        place = ", ".join(filter(None, [self.source, self.section]))
        return "\n".join(
            f"> {line}" for line in ([*lines, "", f"*{escape(place)}*"] if with_source else lines)
        )


class Library:
    def __init__(self, documents: pd.DataFrame, suppliers: Directory[Supplier], folder: Path) -> None:
        self.passages: list[Passage] = []
        for source, pages in documents.groupby("source"):
            title = pages["text"].iloc[0].strip().partition("\n")[0].lstrip("# ")[:120]
            owner = _owner(f"{Path(source).stem} {title}", suppliers)
            for page, text in zip(pages["page"], pages["text"], strict=True):
                for heading, body in _sections(text):
                    section = f"page {page:.0f}" if pd.notna(page) else "" if heading == title else heading
                    self.passages += [
                        Passage(source, title, section, part, owner)
                        for paragraph in _PARAGRAPH_END.split(body)
                        for part in _parts(paragraph)
                    ]
        # A supplier's name is in all of its passages, and would hide what each is about.
        self._index = TextIndex(
            [f"{'' if p.supplier_id else p.title} {p.section}. {p.text}" for p in self.passages], folder
        )

    def search(self, question: str, owners: Collection[str | None]) -> list[tuple[Passage, Hit]]:
        among = [position for position, passage in enumerate(self.passages) if passage.supplier_id in owners]
        return [(self.passages[hit.position], hit) for hit in self._index.search(question, among)]


@per_shop
def library(shop: Shop) -> Library:
    shop.require("documents")
    return Library(shop.tables.documents, shop.suppliers, shop.indexes)


def _owner(heading: str, suppliers: Directory[Supplier]) -> str | None:
    """The supplier that a document's file name or title names most fully, from its first word on."""
    named = set(terms(heading))
    shares = {
        supplier.id: len(named.intersection(own)) / len(set(own))
        for supplier in suppliers
        if (own := terms(supplier.name)) and own[0] in named
    }
    return max(shares, key=lambda id: shares[id], default=None)


def _sections(text: str) -> Iterator[tuple[str, str]]:
    pieces = ["", *_HEADING.split(text)]
    return ((heading.strip(), body) for heading, body in zip(pieces[::2], pieces[1::2], strict=True))


def _parts(body: str) -> Iterator[str]:
    """Cut a long section at the ends of lines or sentences, so that each part is a true quote."""
    body = body.strip()
    while len(body) > LONGEST_PASSAGE:
        cut = max(body.rfind(end, 0, LONGEST_PASSAGE) for end in ("\n", ". ")) + 1 or LONGEST_PASSAGE
        yield body[:cut].strip()
        body = body[cut:].strip()
    if body:
        yield body
