"""Finding products, stores and suppliers by what people call them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tools.encoder import encoder
from tools.terms import JOINERS, is_measure, stem, terms, words

MOST_OFFERED = 5
SHORTEST_REPAIRED = 5

_ARTICLE = re.compile(r"^a(?: |$)")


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
        self._things = {thing.id: thing for thing in things}
        self._by_id = defaultdict(list)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_about: dict[str, set[str]] = defaultdict(set)
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for thing in self._things.values():
            self._by_id[_compact(thing.id)].append(thing.id)
            own = words(f"{thing.name} {thing.also}", JOINERS)
            compounds = [a + b for a, b in pairwise(words(thing.name, JOINERS)) if (a + b).isalpha()]
            for word in own + compounds:
                self._by_name[stem(word)].add(thing.id)
            for word in own:
                self._spellings[word[0]].add(word)
            for term in terms(thing.about):
                self._by_about[term].add(thing.id)

    def with_id(self, text: str) -> list[str]:
        """The things whose id is this text, whatever its case and dashes."""
        return [text] if text in self._things else self._by_id.get(_compact(text), [])

    def containing(self, text: str) -> set[str]:
        """The things whose name holds every word of the text."""
        holders = [self._by_name.get(term, set()) for term in self._terms(text)]
        return set.intersection(*holders) if holders else set()

    def matching(self, phrase: str) -> list[str]:
        """Every thing that the phrase could mean."""
        if found := self.with_id(phrase.strip()):
            return found
        wanted = self._terms(phrase)
        found = sorted(self.containing(phrase) or self._narrowed_by_description(wanted))
        return [id for id in found if self._is_named_in_full(id, wanted)] or found

    def nearest(self, phrase: str) -> list[str]:
        """Things worth offering when nothing matches: a near-miss id, or names that share words."""
        if any(c.isdigit() for c in phrase):
            near = process.extract(
                _compact(phrase), list(self._by_id), scorer=OSA.distance, score_cutoff=2, limit=3
            )
            if close := [id for code, gap, _ in near if gap < len(code) / 3 for id in self._by_id[code]]:
                return close
        shared: Counter[str] = Counter()
        for term in self._terms(phrase):
            if not is_measure(term):
                shared.update(sorted(self._by_name.get(term, ())))
        most = max(shared.values(), default=0)
        return [id for id, count in shared.most_common(MOST_OFFERED) if count == most]

    def _narrowed_by_description(self, wanted: list[str]) -> set[str]:
        nouns = [term for term in wanted if not is_measure(term)]
        if not nouns:
            return set()
        # The last noun is the thing itself: drill batteries are not a drill "with two batteries".
        found = self._by_name.get(nouns[-1], set())
        for term in wanted:
            found = found & (self._by_name.get(term, set()) | self._by_about.get(term, set()))
        return found

    def _is_named_in_full(self, id: str, wanted: list[str]) -> bool:
        return set(map(stem, words(self._things[id].name, JOINERS))) == set(wanted)

    def _terms(self, phrase: str) -> list[str]:
        """The phrase's terms, with split compounds joined and typos repaired."""
        found: list[str] = []
        for word in words(_ARTICLE.sub("", phrase), JOINERS):
            if found and stem(found[-1] + word) in self._by_name and not self._are_together(found[-1], word):
                found[-1] += word
            else:
                found.append(word)
        return [stem(self._repaired(word)) for word in found]

    def _are_together(self, first: str, second: str) -> bool:
        return not (first + second).isalpha() or not self._by_name.get(stem(first), set()).isdisjoint(
            self._by_name.get(stem(second), ())
        )

    def _repaired(self, word: str) -> str:
        known = stem(word) in self._by_name or stem(word) in self._by_about
        if known or len(word) < SHORTEST_REPAIRED or not word.isalpha() or encoder().is_common_word(word):
            return word
        spellings = sorted(self._spellings.get(word[0], ()))
        slips = 1 if len(word) < 9 else 2
        for typed in (word, word.removesuffix("s")):
            if best := process.extractOne(typed, spellings, scorer=OSA.distance, score_cutoff=slips):
                return best[0]
        return word


def _compact(id: str) -> str:
    return re.sub(r"[\s#_-]", "", id.casefold())
