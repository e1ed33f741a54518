"""The things that the facts name, and where prose speaks of them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tools.text.terms import is_measure, terms

TOKEN = r"[\ue000-\uf8ff]"
"""A mention is replaced by one private character, so that the figures in a name are not taken for facts."""
_FIRST_TOKEN = 0xE000

CODED = "coded"
CODE = re.compile(r"\b[A-Z]{2,}[A-Z\d]*(?:-[A-Z\d]+)+\b")
_CAPITALISED = r"[A-Z][\w'-]*"
_LABEL = r" \((?:(?P<kind>[a-z]+) \w*\d\w*|(?P<code>[A-Z\d][A-Z\d.-]+))\)"
_PROPER_NAME = re.compile(
    rf"\b(?!(?:The|On|In|All|An?) ){_CAPITALISED}"
    rf"(?:(?: {_CAPITALISED}| [#\d][\w/.-]*(?: [a-z]{{1,3}}\b){{0,2}})*{_LABEL}|(?: {_CAPITALISED})+)"
)
_WORD = re.compile(r"(?<![$£€\w.,/])\d+(?:[.,/x]\d+)*|[^\W\d_]+(?:'s)?|(?<=[^\W\d])\d+")


@dataclass(frozen=True)
class Name:
    text: str
    kind: str
    """Names of one kind are rivals: what is said of one product is not true of another."""

    @cached_property
    def words(self) -> frozenset[str]:
        """Not those of its code, or "out of 10" would name whatever has the code CAM-OUT."""
        return frozenset(filter(None, map(_term, _WORD.findall(CODE.sub("", self.text) or self.text))))


Mention = frozenset[Name]
"""Whatever some words may mean. "The drill" may mean either of two."""


class Names:
    def __init__(self, facts: str, coded: Mapping[str, str], row_headings: Iterable[str]) -> None:
        written = [f"{name} ({code})" for code, name in coded.items() if f"{name} ({code})" in facts]
        written += [
            heading.rpartition("), ")[0] + ")" if "), " in heading else heading for heading in row_headings
        ]
        self._known = {text: _name(text) for text in written}
        self._mentions: list[Mention] = []
        unquoted = re.sub(r"(?m)^>.*", "", self.marked_exactly(facts))
        self._known |= {found[0]: _name(found[0]) for found in _PROPER_NAME.finditer(unquoted)}
        # A name is the same with its label and without.
        labelled = {text.rpartition(" (")[0]: name for text, name in self._known.items() if " (" in text}
        labelled |= {
            text[:-1].rpartition(" (")[2]: name for text, name in self._known.items() if name.kind == CODED
        }
        self._known = {code: Name(code, "reference") for code in CODE.findall(facts)} | self._known | labelled
        self.all = frozenset(self._known.values())

    def mentioned(self, marked: str) -> list[Mention]:
        return [self._mentions[ord(token) - _FIRST_TOKEN] for token in re.findall(TOKEN, marked)]

    def marked_exactly(self, facts: str) -> str:
        for text in sorted((text for text in self._known if text in facts), key=len, reverse=True):
            token = self._token(frozenset([self._known[text]]))
            facts = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", token, facts)
        return facts

    def marked(self, prose: str) -> str:
        """Mark each run of words that belong to one name, however few of its words they are."""
        prose = self.marked_exactly(prose)
        words, parts, done, at = list(_WORD.finditer(prose)), [], 0, 0
        while at < len(words):
            run, meant = self._run(words[at:], prose)
            if run and _is_mention(run, prose, meant):
                parts += [prose[done : run[0].start()], self._token(meant)]
                done, at = run[-1].end(), at + len(run)
            else:
                at += 1
        return "".join([*parts, prose[done:]])

    def _run(self, words: list[re.Match[str]], prose: str) -> tuple[list[re.Match[str]], Mention]:
        run: list[re.Match[str]] = []
        meant = self.all
        for word in words:
            is_adjacent = not run or prose[run[-1].end() : word.start()] in ("", " ", "-", " (", " #")
            is_unit = bool(run) and run[-1][0][0].isdigit()
            term = _term(word[0], is_unit)
            still = frozenset(name for name in meant if term in name.words)
            if not (is_adjacent and still) or (term == "in" and not is_unit):
                break
            run, meant = [*run, word], still
        return run, meant

    def _token(self, mention: Mention) -> str:
        if mention not in self._mentions:
            self._mentions.append(mention)
        return chr(_FIRST_TOKEN + self._mentions.index(mention))


def _name(text: str) -> Name:
    label = re.search(rf"{_LABEL}$", text)
    return Name(text, label["kind"] or CODED if label else "")


def _term(word: str, is_unit: bool = True) -> str:
    if word[0].isdigit():
        return word
    if word.lower() in ("in", "inch", "inches"):
        return "in"
    return "".join(terms(f"1 {word}")[1:] if is_unit else terms(word))


def _is_mention(run: list[re.Match[str]], prose: str, meant: Mention) -> bool:
    """In "the 18V" a figure is a name. In "it is 18V" and "has 6 ladders" it is a claim."""
    words = [_term(word[0]) for word in run]
    has_article = bool(re.search(r"\b(?:the|at) (?:\w+er )?$", prose[: run[0].start()], re.IGNORECASE))
    has_unit = any(word == "in" or (is_measure(word) and not word[0].isdigit()) for word in words)
    own = [word for word in words if not (is_measure(word) or word == "in")]
    if "x" in words[0] and words[0][0].isdigit():
        return True
    if words[0][0].isdigit():
        is_compound = prose[run[0].end() :].startswith("-")
        is_label = len(words) == 1 and all(name.text.endswith(f" {words[0]})") for name in meant)
        is_the = prose[: run[0].start()].lower().endswith("the ")
        return (
            (has_unit and (is_the or bool(own))) or (is_label and has_article) or (is_compound and bool(own))
        )
    # "Store" alone names no store.
    return bool(own) and words[0] in own and any(words != terms(name.kind) for name in meant)
