"""Whether what prose takes from a document is in the passages that the answer cites."""

import re

from team.guard.facts import Facts
from team.guard.wording import sentences
from tools.text.terms import terms, words

LEAST_SHARE = 0.5
"""Of the terms of a claim that is put in a document's mouth, the share that must be in its passages."""
SAME_CLAIM, FEWEST_SHARED = 0.75, 2

_QUOTATION = re.compile(r"[\"“]([^\"“”]+ [^\"“”]+)[\"”]")
_SOURCE = (
    r"(?:policy|guide|agreement|contract|audit|review|bulletin|document|manual|terms|report|page|notice)"
)
_SAYS = "say|state|note|warn|recommend|mention|require|allow|found|advise|tell|promise|guarantee|confirm"
_ATTRIBUTION = re.compile(
    rf"(?:according to|under|per) (?:\S+ ){{0,3}}{_SOURCE}|{_SOURCE} (?:also |clearly )?(?:{_SAYS})s?",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|unless|only|avoid|without|except|non)\b|n't", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[;:]|, (?:which|but|so|and|as|or)\b| but | because ")
_FILE = re.compile(r"[\w-]+\.(?:md|pdf|txt)\b")


def misquotes(prose: str, facts: Facts) -> bool:
    whole = _spoken(facts.text)
    if any(_spoken(quotation) not in whole for quotation in _QUOTATION.findall(prose)):
        return True
    if any(file not in facts.text for file in _FILE.findall(prose)):
        return True
    cited = "\n".join(re.findall(r"(?m)^>.*", facts.text))
    passages = [clause for sentence in sentences(cited) for clause in _CLAUSE_END.split(sentence)]
    for sentence in sentences(prose):
        if found := _ATTRIBUTION.search(sentence):
            claim = set(terms(sentence[found.end() :] if sentence[found.end() :].strip(". ") else sentence))
            if not cited or len(claim & set(terms(facts.text))) < LEAST_SHARE * len(claim):
                return True
        if any(_reverses(clause, passages) for clause in _CLAUSE_END.split(sentence)):
            return True
    return False


def _reverses(clause: str, passages: list[str]) -> bool:
    """Whether it has a passage's words, with a "not" added or dropped."""
    said = set(terms(_NEGATION.sub(" ", re.sub(r"(?i)^(?:yes|no),|\b\w+n't", "", clause))))
    least = max(FEWEST_SHARED, SAME_CLAIM * len(said))
    same = [passage for passage in passages if len(said & set(terms(passage))) >= least]
    # "Only if" and "not unless" say the same.
    if "only" in clause.lower():
        return False
    is_negative = bool(_NEGATION.search(re.sub(r"(?i)^no,", "", clause)))
    return bool(same) and all(bool(_NEGATION.search(passage)) != is_negative for passage in same)


def _spoken(text: str) -> str:
    return " ".join(words(text, without=frozenset()))
