"""What kind of thing a request is for, unless it only states a need."""

import re

from tools.search.index import is_sentence
from tools.text.terms import is_measure, stem, terms, words

LONGEST_KIND = 3
LONGEST_REQUEST = 12
"""More words than this are a story, whose opening names no product."""

_PURPOSE = re.compile(
    r"\b(?:for|to|that|thats|with|without|which|(?:i|you|he|she|we|they) can)\b", re.IGNORECASE
)
_TROUBLE = re.compile(r"\b(?:keeps?|won'?t|can'?t|isn'?t|doesn'?t|has gone)\b", re.IGNORECASE)
_REPLACED = re.compile(
    r"\b(?:instead of|in place of|rather than|to replace|that replaces"
    r"|(?:alternative|substitute)s? (?:to|for)) (?:an? |the )?(.+)|(.+) (?:alternative|substitute)s?$",
    re.IGNORECASE,
)
_BY_USE = frozenset(
    terms(
        "cleaner cure feed food killer medicine protector remedy "
        "remover repellent sharpener supplies treatment"
    )
)
"""Nouns that say what a thing does. A product that does it may be called anything."""
_ANY_THING = frozenset(
    terms(
        "anything article device equipment gadget gear gift idea instrument item kit "
        "liquid material means "
        "present product solution stuff substance thing tool way"
    )
)
_JOBS = frozenset(terms("care control prevention protection relief removal repair"))
_VERBS = frozenset(
    "build clean cut fill fix get hang help keep kill make mend need prevent protect remove repair seal "
    "soothe stop treat unblock unclog want".split()
)


def kind_asked(request: str) -> list[str]:
    """The words that name a kind of thing, if the request is not simply a need.

    >>> kind_asked("glass kettle for two"), kind_asked("something for limescale"), kind_asked("stop a leak")
    (['glass', 'kettle'], [], [])
    >>> kind_asked("ladder she can carry"), kind_asked("door keeps squeaking")
    (['ladder'], [])
    """
    opening, *purpose = _PURPOSE.split(request, maxsplit=1)
    nouns = [word for word in words(opening) if not is_measure(word)]
    if len(request.split()) > LONGEST_REQUEST or replaced(request):
        return []
    if (
        not nouns
        or _TROUBLE.search(opening)
        or is_sentence(f"{opening} …")
        or nouns[0] in _VERBS
        or stem(nouns[-1]) in _JOBS
    ):
        return []
    if stem(nouns[-1]) in _ANY_THING:
        return [] if purpose or not nouns[1:] else nouns
    return [] if purpose and nouns[LONGEST_KIND:] else nouns


def has_purpose(request: str) -> bool:
    return bool(_PURPOSE.search(request))


def is_by_use(noun: str) -> bool:
    return stem(noun) in _BY_USE


def replaced(request: str) -> str:
    """
    >>> replaced("something instead of cling film"), replaced("milk alternative"), replaced("milk")
    ('cling film', 'milk', '')
    """
    found = _REPLACED.search(request) if len(request.split()) <= LONGEST_REQUEST else None
    return found[1] or found[2] if found else ""
