"""What kind of thing a name or a request is about: a drill bit is a bit, and not a drill."""

import re
from functools import lru_cache

from tools.search.index import is_sentence
from tools.text.terms import is_measure, stem, terms, words

LONGEST_KIND = 3
LONGEST_REQUEST = 12
"""More words than this are a story, whose opening names no product."""

_PURPOSE = re.compile(r"\b(?:for|to|that|thats|with|without|which)\b", re.IGNORECASE)
_ASIDE = re.compile(r"[(,]| - | (?:with|for) |(?<!\d) in ", re.IGNORECASE)
_TRIMMINGS = frozenset(
    terms(
        "set kit pair piece count ct box bag case roll gal qt cu sq small medium large xs xl xxl pro lite "
        "beige black blue brown charcoal chrome clear gray green grey navy pink purple red silver white "
        "yellow gloss matt matte satin"
    )
)
_ANY_THING = frozenset(
    terms(
        "alternative anything article device equipment gadget gear gift idea instrument item kit "
        "liquid material means "
        "present product solution stuff substance thing tool way"
    )
)
_JOBS = frozenset(terms("care control prevention protection relief removal repair"))
_VERBS = frozenset(
    "build clean cut fill fix get hang help keep kill make mend need prevent protect remove repair seal "
    "soothe stop treat unblock unclog want".split()
)


@lru_cache(maxsize=100_000)
def kind_of(name: str) -> str:
    """The term for what a product is: the last noun of its name, before any size, colour or aside.

    >>> kind_of("Ember 6 in Frying Pan Black 2-Pack with Lid")
    'pan'
    """
    nouns = [term for term in terms(_ASIDE.split(name)[0]) if not is_measure(term) and term[1:]]
    return next((noun for noun in reversed(nouns) if noun not in _TRIMMINGS), "".join(nouns[-1:]))


def kind_asked(request: str) -> list[str]:
    """The words that name a kind of thing, if the request is not simply a need.

    >>> kind_asked("glass kettle for two"), kind_asked("something for limescale"), kind_asked("stop a leak")
    (['glass', 'kettle'], [], [])
    """
    opening, *purpose = _PURPOSE.split(request, maxsplit=1)
    nouns = [word for word in words(opening) if not is_measure(word)]
    if len(request.split()) > LONGEST_REQUEST:
        return []
    if not nouns or is_sentence(f"{opening} …") or nouns[0] in _VERBS or stem(nouns[-1]) in _JOBS:
        return []
    if stem(nouns[-1]) in _ANY_THING:
        return [] if purpose or not nouns[1:] else nouns
    return [] if purpose and nouns[LONGEST_KIND:] else nouns


def has_purpose(request: str) -> bool:
    return bool(_PURPOSE.search(request))
