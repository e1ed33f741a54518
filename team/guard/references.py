"""A model points to facts by id, as in `{f3}`, and code writes each with its subject and measure."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from team.core.turn import Call, Turn
from team.guard.wording import plain
from tools.facts import Fact, compared, totalled
from tools.text.terms import terms

_ID = r"f\d{1,5}"
_GROUP = rf"\{{ ?{_ID}(?:(?: ?[,;<=>+] ?| | vs\.? ){_ID})* ?\}}"
_NEIGHBOURS = rf"{_GROUP}(?:(?: ?[,;<=>+])? ?{_GROUP})*"
_REFERENCE = re.compile(rf" ?(?:\((?:see )?{_NEIGHBOURS}\)|{_NEIGHBOURS})")
_CLAIM = re.compile(rf"{_ID}(?:(?:\+{_ID})+|(?:[<=>]{_ID})*)")
_SUBJECT = re.compile(r"\{s\d+\}")


class References:
    """The facts of the calls that are shown, by id. An id keeps its meaning as more results come in."""

    def __init__(self, turn: Turn, shown: Sequence[Call]) -> None:
        self._currency = turn.background.currency
        every = dict.fromkeys(fact for call in turn.calls for fact in call.facts())
        # Two values under the same words could not be told apart.
        values = Counter((f.subject, f.measure, f.source) for f in every if not f.is_quotation)
        usable = {f for call in shown for f in call.facts() if values[f.subject, f.measure, f.source] < 2}
        self.facts = {f"f{at}": fact for at, fact in enumerate(every, 1) if fact in usable}
        names = dict.fromkeys(fact.subject for fact in every if fact.subject and not fact.is_quotation)
        named = {fact.subject for fact in usable}
        self._subjects = {f"{{s{at}}}": name for at, name in enumerate(names, 1) if name in named}

    def listing(self, longest: int) -> str:
        """The facts as a model reads them, under their subjects, in as many whole lines as fit."""
        keys, lines = {name: f"{key} {name}" for key, name in self._subjects.items()}, []
        for (name, source), own in groupby(
            self.facts.items(), lambda item: (item[1].subject, item[1].source)
        ):
            lines.append(", ".join(filter(None, [keys.get(name, name), source])))
            lines += [f" {{{key}}} {fact.cell(self._currency)}" for key, fact in own]
        return "\n".join([*lines, ""])[:longest].rpartition("\n")[0]

    def marked(self, comment: str) -> str:
        """A subject's whole name is as good as its id, and the figures in it are not the model's."""
        text = plain(comment)
        for key, subject in sorted(self._subjects.items(), key=lambda item: -len(item[1])):
            own, name = re.escape(key), rf"(?<![\w{{]){re.escape(plain(subject))}(?![\w}}])"
            text = re.sub(rf"(?:{own} )?{name}(?: {own})?", key, text)
        return text

    def cited(self, marked: str) -> list[Fact]:
        return [self.facts[key] for key in re.findall(_ID, _references(marked)) if key in self.facts]

    def are_known(self, marked: str) -> bool:
        keys = {*re.findall(_ID, _references(marked)), *_SUBJECT.findall(marked)}
        return keys <= {*self.facts, *self._subjects} and not re.search("[{}]", own_words(marked))

    def are_relabelled(self, marked: str) -> bool:
        """Whether a value completes a sentence about something else, as in "your savings are {f2}"."""
        slots = re.findall(rf"([^.!?]*\b(?:is|are|was|were|of)) ({_GROUP})", marked)
        named = [(set(terms(words)), self.cited(reference)[0]) for words, reference in slots]
        return any(not (f.is_quotation or said >= set(terms(f.measure)[:1])) for said, f in named)

    def are_true(self, marked: str) -> bool:
        pairs = re.findall(rf"({_ID})([<=>])(?=({_ID}))", _references(marked))
        return all(self.facts[one].relation(self.facts[other]) in (sign, None) for one, sign, other in pairs)

    def written(self, marked: str) -> str:
        """In one pass, so that braces in the data are never taken for references."""
        return re.sub(f"{_SUBJECT.pattern}|{_REFERENCE.pattern}", self._written, marked).strip()

    def _written(self, found: re.Match[str]) -> str:
        claims = (
            (totalled if "+" in claim else compared)(self.cited(f"{{{claim}}}"), self._currency)
            for claim in dict.fromkeys(_CLAIM.findall(_references(found[0])))
        )
        return self._subjects.get(found[0]) or f" ({'; '.join(claims)})"


def own_words(marked: str) -> str:
    """With spaces for what is taken out, so that the words on either side stay apart."""
    return re.sub(" +(?=[ '])", "", _SUBJECT.sub(" it ", _REFERENCE.sub(" ", marked))).strip()


def _references(marked: str) -> str:
    return re.sub(r"[{} ]", "", ",".join(_REFERENCE.findall(marked)))
