"""The tools' rendered answers as single facts: a figure, what it is about and what it measures."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from team.guard.figures import Figure, figures, units_in
from team.guard.names import Name, Names
from team.guard.wording import MARK, Lexicon, content, plain, sentences, without_dates
from tools.text.terms import stem

_CLAUSE_END = re.compile(r"[;(),](?!\d{3})|\b(?:and|as|if)\b(?! \d)|(?=\bagainst\b)")
_DEGREES = {"more", "less", "most", "least"}
_CELL_END = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True)
class Fact:
    figure: Figure
    subjects: frozenset[Name]
    words: frozenset[str]
    units: frozenset[str]
    column: str = ""
    """The heading above it, if it is in a table."""
    is_quoted: bool = False
    is_bound: bool = False
    """Whether it is one end of a range."""

    @property
    def is_earlier(self) -> bool:
        """Whether it is given only for comparison, as what was so before."""
        return stem("before") in self.words and not (self.is_quoted or self.figure.is_gap)

    @property
    def measures(self) -> set[str]:
        return {word for word in self.words if word.startswith(MARK)}

    @cached_property
    def label(self) -> set[str]:
        """The words that say what it is. A document has no headings, so there all its words do."""
        if self.is_quoted:
            return set(self.words)
        heading, _, lead_in = self.figure.before.rpartition(":")
        place = re.findall(r"^ in (?:the )?(\w+)", self.figure.after)
        caption = [] if self.measures or self.figure.counted else lead_in.split()[-2:]
        return self.measures | content(" ".join([heading, *caption, *place])) | self.figure.counted


class Facts:
    def __init__(
        self,
        answers: Sequence[str],
        coded: Mapping[str, str],
        lexicon: Lexicon,
        planted: Collection[float] = (),
    ) -> None:
        """`coded` gives names by their codes. `planted` figures came from a model, and prove nothing."""
        self.lexicon = lexicon
        blocks = [list(_lines(answer)) for answer in answers]
        rows = [line for block in blocks for line in block if isinstance(line, dict)]
        headings = [cell for row in rows if (cell := next(filter(_is_name, row.values()), ""))]
        lines = (line if isinstance(line, str) else "\n".join(line.values()) for b in blocks for line in b)
        self.text = "\n".join([*lines, *dict.fromkeys(heading for row in rows for heading in row)])
        self.names = Names(self.text, coded, headings)
        self.listed = self._named(self.names.marked_exactly("\n".join(headings)))
        """The names that have a row of their own."""
        self.row_counts = {sum(isinstance(line, dict) for line in block) for block in blocks}
        self.row_counts.add(len(re.findall(r"(?m)^> \d+\. ", self.text)))
        self.stated = [f for block in blocks for f in self._in_answer(block) if f.figure.value not in planted]
        self._cells = {(n, f.figure.value) for f in self.stated if f.column for n in f.subjects & self.listed}
        self.all = self.stated + [
            replace(fact, subjects=frozenset([name]))
            for name in self.names.all
            for fact in self._in_line(name.text.rpartition(" (")[0], frozenset())
            if fact.figure.unit or "inch" in fact.units
        ]

    def is_tabled(self, fact: Fact) -> bool:
        """Whether it is a cell of a named row, or a line that repeats one."""
        return any((name, fact.figure.value) in self._cells for name in fact.subjects)

    def _in_answer(self, lines: list[str | dict[str, str]]) -> Iterator[Fact]:
        """The opening line says what the rest is about, until a line or a row names something else."""
        scope: frozenset[Name] = frozenset()
        lead: Fact | None = None
        for line in lines:
            if isinstance(line, dict):
                yield from self._in_row(line, scope)
                continue
            marked = self.names.marked_exactly(line)
            own = frozenset() if line.startswith(">") else self._named(marked)
            subjects = _narrowed(scope, own)
            scope = scope if line.startswith("-") else subjects
            for fact in self._in_line(marked, subjects):
                lead = lead or fact
                is_like_lead = not (fact.measures or fact.figure.counts_something or fact.figure.unit)
                words = fact.words | lead.measures if is_like_lead and not lead.figure.unit else fact.words
                yield replace(fact, words=words, is_quoted=line.startswith(">"))

    def _in_row(self, row: dict[str, str], scope: frozenset[Name]) -> Iterator[Fact]:
        cells = {
            self.names.marked_exactly(head): self.names.marked_exactly(cell) for head, cell in row.items()
        }
        own = self._named(" ".join(cells.values()))
        for heading, cell in cells.items():
            subjects = _narrowed(scope, own | self._named(heading))
            for fact in self._in_line(f"{re.sub('[()]', '', heading)}: {cell}", subjects):
                if fact.figure.before.startswith("against"):
                    yield replace(fact, subjects=scope)
                else:
                    yield replace(fact, column=heading)

    def _in_line(self, marked: str, subjects: frozenset[Name]) -> Iterator[Fact]:
        """A figure with no words of its own goes on with those before it on the line."""
        measures: set[str] = set()
        for sentence in sentences(without_dates(marked)):
            said = self.lexicon.apply(sentence)
            waiting: set[str] = set()
            last = measures
            for clause in _CLAUSE_END.split(said):
                found = figures(clause)
                ends = {end for pair in pairwise(found) if pair[0].opens_range for end in pair}
                for figure in found:
                    goes_on = figure.is_part or not (figure.measure or figure.counts_something)
                    words = (figure.words | waiting | (last if goes_on else set())) - _DEGREES
                    units = (
                        {figure.unit} if figure.unit else _implied_units(figure, f"{said} {marked.lower()}")
                    )
                    fact = Fact(figure, subjects, frozenset(words), frozenset(units), is_bound=figure in ends)
                    yield fact
                    last, waiting, measures = words, set(), fact.measures or measures
                waiting = waiting if found else content(clause)

    def _named(self, marked: str) -> frozenset[Name]:
        return frozenset().union(*self.names.mentioned(marked))


def _lines(answer: str) -> Iterator[str | dict[str, str]]:
    """Lines of text, and rows as cells by heading. A block of code states nothing."""
    headings: list[str] = []
    for line in answer.splitlines():
        cells = [plain(cell).strip() for cell in _CELL_END.split(line)[1:-1]]
        if not line.startswith("|"):
            headings = []
            yield from [plain(line)] if line.strip() and not line.startswith("    ") else []
        elif not headings:
            headings = cells
        elif set(cells) != {"---"}:
            yield dict(zip(headings, cells, strict=False))


def _is_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}", cell))


def _narrowed(scope: frozenset[Name], own: frozenset[Name]) -> frozenset[Name]:
    kinds = {name.kind for name in own}
    return own | {name for name in scope if name.kind not in kinds}


def _implied_units(figure: Figure, sentence: str) -> set[str]:
    """A bare figure may be in any unit that its sentence or heading gives, as in "7 days, usually 5 to 9"."""
    inches = {"inch"} if re.match(r" in\b", figure.after) else set()
    return {"", *inches, *([] if figure.counts_something else units_in(sentence))}
