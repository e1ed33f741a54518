"""Finding products, stores and suppliers by what people call them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from tools.text.concordance import NOWHERE, Concordance, Positions
from tools.text.encoder import encoder
from tools.text.sizes import in_digits, in_other_units, last_container, unpacked
from tools.text.spelling import Lexicon
from tools.text.terms import FILLER, JOINERS, is_measure, stem, synonyms_of, terms, words

MOST_OFFERED, MOST_NEAR_CODES = 5, 3
SHORTEST_REPAIRED = 5
SHORTEST_CLIPPED = 4
"""A word that stands alone. Beside another word three letters will do, as in "ext lead"."""
SHORTEST_PART, LEAST_LEFT_OFF = 3, 3
MOST_WAYS = 60

_ARTICLE = re.compile(r"^a(?: |$)")
_PET_ENDING = re.compile(r"(?:ie|[eoy])$")
_PUNCTUATION = re.compile(r"[\s#_-]")
_INCHES = re.compile(r"(\d)[ -]?(?:inch(?:es)?\b|in\b|\")", re.IGNORECASE)
_DOUBLED = re.compile(r"\b(\d+)[a-z]{1,2}\1\b", re.IGNORECASE)
_NO_VOWELS = re.compile(r"[b-df-hj-np-tv-xz]{3,}")
_ASIDE = re.compile(r"[(,]| - | (?:with|for) |(?<!\d) in ", re.IGNORECASE)
_TRIMMINGS = frozenset(
    terms(
        "set kit pair piece person count ct box bag case roll gal qt cu sq small medium large xs xl xxl "
        "beige black blue brown charcoal chrome clear gray green grey navy pink purple red silver white "
        "yellow gloss matt matte satin pro lite"
    )
)


@dataclass(frozen=True)
class Named:
    id: str
    name: str
    also: str = ""
    """Words that count as part of the name, such as a brand and a category."""
    about: str = ""
    """Words that can narrow a name down but cannot stand for it, such as a description."""


class Names:
    """A phrase matches a thing only if every word of it does: a cordless saw is no cordless drill."""

    def __init__(self, things: Iterable[Named]) -> None:
        self._things = sorted(things, key=lambda thing: thing.id)
        self._ids = np.array([thing.id for thing in self._things], object)
        self._by_id = defaultdict(list)
        for id in self._ids:
            self._by_id[_compact(id)].append(id)
        self._names = Concordance(thing.name for thing in self._things)
        # Many things share a brand and a category, which are read once.
        also: dict[str, int] = {}
        self._also_of = np.array([also.setdefault(thing.also, len(also)) for thing in self._things], np.intp)
        self._also = Concordance(also)
        self._spellings = Lexicon(self._also.spellings | self._names.spellings)
        # The reader asks about every word of every message, and a common one has thousands of holders.
        self.containing = lru_cache(maxsize=256)(self._containing)

    @cached_property
    def _about(self) -> Concordance:
        return Concordance((thing.about for thing in self._things), FILLER)

    def is_described(self, word: str) -> bool:
        return stem(word) in self._about

    def with_id(self, text: str) -> list[str]:
        """The things whose id is this text, whatever its case and dashes."""
        found = self._by_id.get(_compact(text), [])
        return [text] if text in found else found

    def matching(self, phrase: str) -> list[str]:
        """Every thing that the phrase could mean."""
        ids: list[str] = self.with_id(phrase.strip()) or self._ids[self._meant(phrase)].tolist()
        return ids

    def likeliest(self, phrase: str) -> list[str]:
        """Like `matching`, with names that end in the phrase first: a drill, then a drill bit set."""
        if found := self.with_id(phrase.strip()):
            return found
        meant, names = self._meant(phrase), self._names
        nouns = [names.places(term) for term in terms(phrase) if not is_measure(term)]
        places = np.sort(np.concatenate([NOWHERE, *nouns]))
        words_after = np.zeros(len(self._ids), np.int16)
        words_after[names.text_at[places]] = names.nouns_after[places]
        ids: list[str] = self._ids[meant[np.argsort(words_after[meant], kind="stable")]].tolist()
        return ids

    def nearest(self, phrase: str) -> list[str]:
        """Things worth offering when nothing matches: a near-miss id, or names that share words."""
        if any(c.isdigit() for c in phrase):
            near = self._codes.repairs(_compact(phrase))[:MOST_NEAR_CODES]
            if close := [id for x in near if x.slips < len(x.word) / 3 for id in self._by_id[x.word]]:
                return close
        shared = np.zeros(len(self._ids), np.int16)
        for word in self._words(phrase):
            if not is_measure(word):
                shared += self._holders(word)
        ids: list[str] = self._ids[np.flatnonzero(shared == shared.max(initial=1))[:MOST_OFFERED]].tolist()
        return ids

    @cached_property
    def _codes(self) -> Lexicon:
        return Lexicon(dict.fromkeys(self._by_id, 1))

    def _containing(self, text: str) -> frozenset[str]:
        """The things whose name holds every word of the text."""
        return frozenset(self._ids[self._doubled(text, self._holding_all(self._words(text)))].tolist())

    def _doubled(self, phrase: str, found: Positions) -> Positions:
        """A size such as 6ft6 or 4x4 needs its number twice: 6ft3 and 2x4 have all its words too."""
        for number in _DOUBLED.findall(phrase):
            texts = ((at, text) for at in found for text in (self._things[at].name, self._things[at].about))
            found = np.unique(np.array([at for at, text in texts if words(text).count(number) > 1], np.intp))
        return found

    def _meant(self, phrase: str) -> Positions:
        """What the phrase fits as it stands or, failing that, with its sizes and containers put otherwise."""
        typed = " ".join(phrase.casefold().split())
        plain = in_digits(typed)
        for each in dict.fromkeys([typed, plain, unpacked(plain), *in_other_units(unpacked(plain))]):
            if len(found := self._fitting(each)):
                return found
        return self._contents(unpacked(plain))

    def _contents(self, phrase: str) -> Positions:
        """Paint tins are paint, which is sold by measure. Plant pots are no plant food, nor bin bags bins."""
        contents, container = last_container(phrase) or ("", "")
        nouns = [term for term in terms(contents) if not is_measure(term)]
        if not nouns or synonyms_of(nouns[-1], container):
            return NOWHERE
        found = self._meant(contents)
        names = (self._things[at].name for at in found)
        is_goods = any(kind_of(name) == nouns[-1] and any(map(is_measure, terms(name))) for name in names)
        return found if is_goods else NOWHERE

    def _fitting(self, phrase: str) -> Positions:
        # Names write inches as "in" or a mark, which are no words.
        wanted = self._words(_INCHES.sub(r"\1 ", phrase))
        found = NOWHERE
        closely = self._holding_all, self._narrowed_by_description, self._reworded
        for way in (*closely, self._with_one_slip, self._with_part_of_a_word):
            if len(found := way(wanted)):
                break
        if "inch" in phrase and _INCHES.search(phrase):
            things = ((at, self._things[at]) for at in found)
            found = np.array([at for at, x in things if _INCHES.search(f"{x.name} {x.about}")], np.intp)
        found, said = self._doubled(phrase, found), set(map(stem, wanted))
        # A name may say a word twice, but a much longer one cannot have been said in full.
        short = found[self._names.lengths[found] <= len(wanted) + 1]
        in_full = [at for at in short if set(map(stem, words(self._things[at].name, JOINERS))) == said]
        return np.array(in_full) if in_full else found

    def _holding_all(self, wanted: list[str]) -> Positions:
        return np.flatnonzero(np.all([self._holders(word) for word in wanted], axis=0) if wanted else [])

    def _holders(self, word: str) -> NDArray[np.bool_]:
        in_name = self._names.has(np.append(self._names.places(stem(word)), self._names.places_apart(word)))
        holders: NDArray[np.bool_] = in_name | self._also.has(self._also.places(stem(word)))[self._also_of]
        return holders

    def _narrowed_by_description(self, wanted: list[str]) -> Positions:
        nouns = [word for word in wanted if not is_measure(word)]
        # The last noun is the thing itself: drill batteries are not a drill "with two batteries".
        if not nouns or not (found := self._holders(nouns[-1])).any():
            return NOWHERE
        for word in wanted:
            found &= self._holders(word) | self._about.has(self._about.places(stem(word)))
        return np.flatnonzero(found)

    def _reworded(self, wanted: list[str]) -> Positions:
        """With clipped words in full, and a name of two words by its other name: "ext lead"."""
        shortest = SHORTEST_CLIPPED - (len(wanted) > 1)
        in_full = product(*(self._in_full(word, shortest) or [word] for word in wanted))
        ways = (way for each in islice(in_full, MOST_WAYS) for way in _with_synonyms(each) if way != wanted)
        return np.unique(np.concatenate([NOWHERE, *map(self._holding_all, ways)]))

    def _in_full(self, word: str, shortest: int) -> list[str]:
        """The words that this may be the start of. An everyday word is whole: a car is no carpet."""
        if not word.isalpha() or len(word) < shortest or encoder().is_common_word(word):
            return []
        found = self._spellings.completions(word)
        if not found and len(word) > shortest and word.endswith("s"):
            return self._in_full(word[:-1], shortest)
        return [] if not found or self._holders(word).any() else found

    def _with_one_slip(self, wanted: list[str]) -> Positions:
        """A word too short or too real to mend by itself is mended by two others: "matt blak paint"."""
        strays = [word for word in wanted if not self._holders(word).any()]
        others = [word for word in wanted if word not in strays]
        if len(strays) != 1 or len(others) < 2 or len(strays[0]) < 3 or not strays[0].isalpha():
            return NOWHERE
        slip = strays[0]
        if encoder().is_common_word(slip) and (len(slip) < SHORTEST_REPAIRED or slip == wanted[-1]):
            return NOWHERE
        meant = (each.word for each in self._spellings.repairs(slip, 1) if each.is_safe)
        return next(filter(len, (self._holding_all([*others, word]) for word in meant)), NOWHERE)

    def _with_part_of_a_word(self, wanted: list[str]) -> Positions:
        """The other words say which word it is short for: "5A sticks", "vocal mic", "concert ukes"."""
        for at, word in enumerate(wanted):
            others = wanted[:at] + wanted[at + 1 :]
            among = self._holding_all(others)
            found = {stem(whole): self._holding_all([*others, whole]) for whole in self._wholes(word, among)}
            if len(fits := [each for each in found.values() if len(each)]) == 1:
                return fits[0]
            if at == len(others) > 1 and all(map(is_measure, others)):
                # "The 10-46 sets": two numbers leave little doubt, so the description may say what it is.
                return among[self._about.has(self._about.places(stem(word)))[among]]
        return NOWHERE

    def _wholes(self, part: str, among: Positions) -> list[str]:
        """Longer words that it may be clipped from, that it ends, or whose vowels it drops: "jkt"."""
        single, found = part.removesuffix("s"), []
        if not part.isalpha() or len(single) < SHORTEST_PART:
            return []
        if len(among) and _NO_VOWELS.fullmatch(single):
            spelt_out = re.compile(".*".join(single) + ".*")
            return [*filter(spelt_out.fullmatch, self._spellings.completions(single[0]))][:MOST_WAYS]
        if not encoder().is_common_word(single):
            found += self._spellings.completions(_PET_ENDING.sub("", single))
        elif len(among) and not encoder().is_frequent_word(single):
            found += self._spellings.completions(single)
        if len(single) > SHORTEST_PART:
            own = (word for at in among[:MOST_WAYS] for word in words(self._things[at].name))
            found += [word for word in own if stem(word).endswith(stem(part))]
        return [word for word in found if len(word) >= len(single) + LEAST_LEFT_OFF][:MOST_WAYS]

    def _words(self, phrase: str) -> list[str]:
        """The phrase's words, with split compounds joined and typos repaired."""
        found: list[str] = []
        for word in words(_ARTICLE.sub("", phrase), JOINERS):
            if found and self._are_one_word(found[-1], word):
                found[-1] += word
            else:
                found.append(word)
        return [self._repaired(word) for word in found]

    def _are_one_word(self, first: str, second: str) -> bool:
        joined = first + second
        is_known = joined.isalpha() and (stem(joined) in self._names or stem(joined) in self._also)
        return is_known and not len(self._holding_all([first, second]))

    def _repaired(self, word: str) -> str:
        if not word.isalpha() or self._holders(word).any():
            return word
        others = (name[0] for name in synonyms_of(word) if not name[1:])
        if held := next((other for other in others if self._holders(other).any()), None):
            return held
        if whole := self._in_full(word, SHORTEST_CLIPPED):
            return whole[0] if len(set(map(stem, whole))) == 1 else word
        if len(word) < SHORTEST_REPAIRED or encoder().is_common_word(word):
            return word
        for typed in (word, word.removesuffix("s")):
            if likely := [each.word for each in self._spellings.repairs(typed) if each.is_likely]:
                return word if stem(word) in self._about else likely[0]
        return word


def _with_synonyms(said: tuple[str, ...]) -> Iterator[list[str]]:
    """The words as they are, and with one name of one or two words swapped for each of its others."""
    yield list(said)
    for start, length in product(range(len(said)), (1, 2)):
        for other in synonyms_of(*said[start : start + length]):
            yield [*said[:start], *other, *said[start + length :]]


@lru_cache(maxsize=100_000)
def kind_of(name: str) -> str:
    """The term for what a product is: the last noun of its name, before any size, colour or aside.

    >>> kind_of("Ember 6 in Frying Pan Black 2-Pack with Lid")
    'pan'
    """
    nouns = [term for term in terms(_ASIDE.split(name)[0]) if not is_measure(term) and term[1:]]
    return next((noun for noun in reversed(nouns) if noun not in _TRIMMINGS), "".join(nouns[-1:]))


def is_colour_or_size(phrase: str) -> bool:
    """
    >>> is_colour_or_size("the large green"), is_colour_or_size("green tea")
    (True, False)
    """
    return _TRIMMINGS.issuperset(terms(phrase))


def _compact(id: str) -> str:
    return _PUNCTUATION.sub("", id.casefold())
