"""What a question is about, and how much of that a text speaks of."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from tools.text.encoder import Vectors, encoder
from tools.text.terms import FILLER, is_measure, stem, synonyms_of, terms, words

NEAR = 0.64
"""How alike two words must be to speak of one thing. Basin and sink reach 0.66, and toilet and sink 0.51."""
BY_MEANING = 0.8
"""What such a word counts for, against the word itself."""

A_SLIP = 0.86
MOST_WORDS, SOME_WORDS = 2 / 3, 1 / 3
"""Shares of a question's words that a text may speak of."""

_SMALL = FILLER - {"color", "colour", "size"}
_BATTERY_LIFE = re.compile(r"batter(?:y|ies) (?:lasts?|life)", re.IGNORECASE)
_ASKING = frozenset(
    terms(
        "able about actually advice after again allowed also am anyone anything around ask back been before "
        "best but cant check client come currently customer deal doesnt dont each exactly explain far fix "
        "get getting give go going good happen hello help hey hi hows idea im into isnt item just keep kind "
        "know let like long look lot make many may mean mend might much must need no not now off often ok "
        "okay out over own possible product properly put quick really repair right said say see sell she he "
        "her his size someone soon sort still stop suitable take tell thank thanks thing time too type under "
        "until up use used want way well whats whens whos why wonder wont work wrong yes "
        "instructions ive meant method ready steps supposed"
    )
)
_ANSWERS = {
    "heavy weigh light": "weight",
    "long length": "length",
    "wide": "width",
    "tall high": "height",
    "deep": "depth",
    "thick": "thickness",
    "big large small size dimensions": "size length width height diameter capacity",
    "hold fit": "capacity load",
    "last": "life run runtime",
    "battery": "rechargeable power aa aaa",
    "bright": "brightness lumens",
    "loud noisy quiet": "noise db siren quietly",
    "fast": "speed",
    "powerful watt wattage strong": "power torque strength",
    "waterproof rain wet": "waterproof weatherproof resistant",
    "outside outdoors": "outdoor exterior weatherproof",
    "inside indoors": "indoor interior",
    "made material": "material origin steel iron aluminium aluminum copper brass wood wooden bamboo "
    "plastic silicone rubber glass porcelain ceramic cotton wool leather nylon polyester",
    "country": "origin",
    "pets dogs cats": "paws pets",
    "cold": "down frost temperature",
    "dry set": "cure",
    "safe": "gentle toxic poisonous",
    "guarantee guaranteed warranty": "warranty guarantee",
    "dearer cheaper increase": "price",
    "shut": "closes closure",
    "late behind overdue": "late delay missed",
    "money settle owe bill": "pay payment invoice",
    "postage carriage shipping": "freight carriage delivery",
    "smashed smash cracked dropped break": "broken breakages damage unbreakable shatterproof",
    "problem trouble issue": "notice bulletin recall audit review",
    "dishwasher": "wash",
    "eco green environment environmentally": "compostable biodegradable recycled recyclable reusable",
    "allergy allergic": "hypoallergenic allergen free",
}
_ANSWERED_BY = {
    stem(asked): frozenset(terms(answers))
    for questions, answers in _ANSWERS.items()
    for asked in questions.split()
}
"""Where the answer to a word is given in other words, which the encoder does not put near it."""


def topic(question: str, names: str = "") -> list[str]:
    """A question's words, without those that only ask, or that name what it is asked of.

    >>> topic("How long is the warranty on a Torvane drill?", names="Torvane Hammer Drill")
    ['warranty']
    >>> topic("How long is it?")
    ['long']
    """
    named = set(terms(names))
    said = [
        word
        for word in dict.fromkeys(words(_BATTERY_LIFE.sub("last", question), _SMALL))
        if stem(word) not in named
    ]
    telling = [word for word in said if stem(word) not in _ASKING and not is_measure(word) and word[1:]]
    return telling or [word for word in said if stem(word) in _ANSWERED_BY]


def asking_word(typed: str) -> str:
    """
    >>> asking_word("garantee"), asking_word("whippet")
    ('guarantee', 'whippet')
    """
    return next(iter(get_close_matches(typed, " ".join(_ANSWERS).split(), 1, A_SLIP)), typed)


def spoken_of(asked: Sequence[str], text: str, by_meaning: bool = True) -> list[float]:
    """For each word: 1 if the text has it or a synonym, less if it has one that is near, and otherwise 0."""
    said = list(dict.fromkeys(word for word in words(text, _SMALL) if not word[0].isdigit()))
    held = set(map(stem, said))
    paired = {word for pair in pairwise(asked) if _has_any(held, synonyms_of(*pair)) for word in pair}

    def strength(word: str) -> float:
        if word in paired or _has_any(held, [(word,), *synonyms_of(word)]):
            return 1
        if not held.isdisjoint(_ANSWERED_BY.get(stem(word), ())):
            return BY_MEANING
        is_near = by_meaning and said and (_vectors(tuple(said)) @ _vectors((word,))[0]).max() >= NEAR
        return BY_MEANING if is_near else 0

    return list(map(strength, asked))


def _has_any(held: set[str], phrases: Iterable[Sequence[str]]) -> bool:
    return any(held.issuperset(map(stem, phrase)) for phrase in phrases)


@lru_cache(maxsize=256)
def _vectors(said: tuple[str, ...]) -> Vectors:
    return encoder().sentences(said)
