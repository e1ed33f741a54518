"""What a description says that a product is not for."""

import re

from tools.text.terms import terms

_DENIAL = re.compile(
    r"\b(?:not|never|unsuitable|incompatible|cannot|\w+n['’]t|(?:toxic|poisonous|harmful) (?=to|for))\b"
    r"(?:(?!\bbut\b)[^.,;:\n])*",
    re.IGNORECASE,
)
_OF_USE = re.compile(
    r"\b(?:for|to|on|in|with|safe|suitable|compatible|fits?|\w+proof|resistant)\b", re.IGNORECASE
)
_LINKS = frozenset(terms("not never use suitable unsuitable work safe recommended"))


def affirmed(description: str) -> str:
    """
    >>> affirmed("Will not rust. Not for induction hobs.")
    'Will not rust. .'
    """
    return _DENIAL.sub(lambda found: "" if _OF_USE.search(found[0]) else found[0], description)


def denied(description: str) -> set[str]:
    """The terms that stand only in such a denial."""
    return set(terms(description)) - set(terms(affirmed(description))) - _LINKS
