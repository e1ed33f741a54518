"""The shop's documents, cut into passages that can be searched and quoted."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
import pandas as pd

from tools.results import Citation
from tools.search.index import Hit, TextIndex
from tools.shop.directory import Supplier
from tools.shop.shop import Shop, per_shop
from tools.text.encoder import encoder
from tools.text.markdown import escape
from tools.text.terms import stem, terms, words

LONGEST_PASSAGE = 900
SHORT_TEXT = 1000
"""A section or document of no more characters than this is quoted whole."""
OPENING = 500
RISK_QUERY = "risk of delays, shortages, closure, recall or financial trouble"
LEAST_RISK_SCORE = 0.25
SCORE_BAND = 0.08
MOST_PASSAGES = 2

_LEGAL_FORMS = frozenset(terms("co company corp corporation gmbh inc limited llc ltd plc"))
_DEALINGS = re.compile(r"agreement|audit|bulletin|contract|notice|recall|review|terms", re.IGNORECASE)
_NOTICE = re.compile(r"notice|alert|recall|withdraw", re.IGNORECASE)
_SHOPPING_LIST = re.compile(
    r"\b(?:you(?:'ll| will)? need|materials|supplies|ingredients|shopping list)", re.IGNORECASE
)
_HOW_TO = re.compile(r"^how\b|\b(?:instructions|step by step)\b", re.IGNORECASE)
_HEADING = re.compile(r"^#{1,6} +(.+)$", re.MULTILINE)
_BULLET = r" *(?:[-*]|\d+[.)]) "
_LIST_ITEM = re.compile(rf"\n(?={_BULLET})")
_SENTENCE_END = re.compile(rf"(?<=[.!?])(?<!^\d\.)\s+(?=[A-Z])|\n(?={_BULLET}|\|)", re.MULTILINE)
_PARAGRAPH_END = re.compile(rf"\n\s*\n(?!\s|{_BULLET})")


@dataclass(frozen=True)
class Passage:
    source: str
    title: str
    section: str
    text: str
    supplier_id: str | None
    """Whose document this is. None for the shop's own guides and policies."""

    @property
    def is_shopping_list(self) -> bool:
        return not self.supplier_id and bool(_SHOPPING_LIST.search(self.section))

    @property
    def is_contact(self) -> bool:
        """Chat never shows contact details, and without them such a section says nothing."""
        return terms(self.section) == ["contact"]

    def sentences(self) -> list[str]:
        return [" ".join(each.split()) for each in _SENTENCE_END.split(self.text) if each.strip()]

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


def quotation(quoted: list[Passage]) -> str:
    """Passages of one document as one quotation, under their headings if there are several."""
    sections = [list(own) for _, own in groupby(quoted, lambda passage: passage.section)]
    parts = []
    for own in sections:
        parts += [f"> **{escape(own[0].section)}**"] if sections[1:] and own[0].section else []
        parts += [passage.to_markdown(with_source=False) for passage in own]
    last = replace(quoted[-1], section="") if sections[1:] else quoted[-1]
    return "\n> \n".join([*parts[:-1], last.to_markdown()])


def in_context(shop: Shop, passage: Passage, is_all_wanted: bool = False) -> list[Passage]:
    """The passage's section, if short. A short document is given whole for a notice or its opening lines."""
    document = [
        each
        for each in passages(shop)
        if (each.source, each.supplier_id) == (passage.source, passage.supplier_id) and not each.is_contact
    ]
    section = [each for each in document if each.section == passage.section]
    is_all_wanted = is_all_wanted or not passage.section or bool(_NOTICE.search(passage.title))
    choices = [document, section] if is_all_wanted else [section]
    return next((own for own in choices if 0 < sum(len(each.text) for each in own) <= SHORT_TEXT), [passage])


class Library:
    def __init__(self, passages: list[Passage], folder: Path) -> None:
        self.passages = passages
        # A supplier's name is in all of its passages, and would hide what each is about.
        headings = [f"{'' if p.supplier_id else p.title} {p.section}" for p in self.passages]
        self.texts = TextIndex(headings, folder, [passage.text for passage in self.passages])

    def search(self, question: str, owners: Collection[str | None]) -> list[tuple[Passage, Hit]]:
        among = np.array([passage.supplier_id in owners for passage in self.passages], bool)
        hits = sorted(self.texts.search(question, among), key=lambda hit: -hit.score)
        return [(self.passages[hit.position], hit) for hit in hits]


@per_shop
def library(shop: Shop) -> Library:
    shop.require("documents")
    return Library(passages(shop), shop.indexes)


@per_shop
def passages(shop: Shop) -> list[Passage]:
    return cut(shop.tables.documents, list(shop.suppliers))


def cut(documents: pd.DataFrame, suppliers: Collection[Supplier]) -> list[Passage]:
    sources = documents.groupby("source")
    return [passage for source, pages in sources for passage in _passages(source, pages, suppliers)]


def supplier_passages(shop: Shop, query: str, suppliers: list[Supplier], least_score: float) -> list[Passage]:
    hits = library(shop).search(query, [supplier.id for supplier in suppliers])
    found = [each for each in hits if not each[0].is_contact][:MOST_PASSAGES]
    return [
        passage for passage, hit in found if hit.score >= max(least_score, found[0][1].score - SCORE_BAND)
    ]


def risk_passages(shop: Shop, supplier: Supplier) -> list[Passage]:
    """What a supplier's documents say that bears on its risk."""
    return (
        []
        if shop.tables.documents.empty
        else supplier_passages(shop, RISK_QUERY, [supplier], LEAST_RISK_SCORE)
    )


def suppliers_in(question: str, suppliers: Iterable[Supplier]) -> list[Supplier]:
    """The suppliers that a question names in full, or by a first word that is no everyday one."""
    said = {stem(word) for word in words(question) if not encoder().is_common_word(word)}
    return _named_in_full(question, suppliers) or [each for each in suppliers if said & {*_name(each)[:1]}]


def _named_in_full(text: str, suppliers: Iterable[Supplier]) -> list[Supplier]:
    """The suppliers whose whole name, bar any "Ltd", is in the text."""
    said = f" {' '.join(terms(text))} "
    return [each for each in suppliers if (own := _name(each)) and f" {' '.join(own)} " in said]


def _passages(source: str, pages: pd.DataFrame, suppliers: Collection[Supplier]) -> Iterator[Passage]:
    opening = pages["text"].iloc[0].strip()
    title = opening.partition("\n")[0].lstrip("# ")[:120]
    owner = None if is_how_to(title) else _owner(f"{Path(source).stem} {title}", opening, suppliers)
    for page, text in zip(pages["page"], pages["text"], strict=True):
        for heading, body in _sections(text):
            section = f"page {page:.0f}" if pd.notna(page) else "" if heading == title else heading
            # One file may hold several suppliers' terms, each under its name.
            own = _only(_named_in_full(heading, suppliers)) or owner
            for paragraph in _PARAGRAPH_END.split(body):
                yield from (Passage(source, title, section, part, own) for part in _parts(paragraph))


def is_how_to(title: str) -> bool:
    return bool(_HOW_TO.search(title))


def _owner(heading: str, opening: str, suppliers: Collection[Supplier]) -> str | None:
    """The one supplier that a document's file name and title name most fully, or else its first lines."""
    named = set(terms(heading))
    shares = {
        supplier: len(named.intersection(own)) / len(set(own))
        for supplier in suppliers
        if (own := _name(supplier)) and own[0] in named
    }
    best = [supplier for supplier, share in shares.items() if share == max(shares.values())]
    if not best and _DEALINGS.search(heading):
        best = _named_in_full(opening[:OPENING], suppliers)
    return _only(best)


def _only(suppliers: list[Supplier]) -> str | None:
    return suppliers[0].id if len(suppliers) == 1 else None


@lru_cache(maxsize=10_000)
def _name(supplier: Supplier) -> list[str]:
    return [term for term in terms(supplier.name) if term not in _LEGAL_FORMS]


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
