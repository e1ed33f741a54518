"""Whether the passage nearest to a question answers it, or is only the nearest."""

import re
from statistics import mean

from tools.search.documents import SCORE_BAND, Passage, is_how_to, library, passages, suppliers_in
from tools.search.index import Hit
from tools.search.topics import MOST_WORDS, asking_word, spoken_of, topic
from tools.shop.directory import Supplier
from tools.shop.shop import Shop
from tools.text.encoder import encoder
from tools.text.terms import stem, terms, words

LEAST_SCORE = 0.45
"""Below this a document is not even named as the nearest."""
LEAST_SIMILARITY, IN_A_STORY = 0.38, 0.36
"""The similarity that a long question needs, and if the document speaks of any of its words."""
ON_A_DETAIL, FOR_ITS_WORDS = 0.54, 0.2
"""The similarity that a short question needs, and how much less if the document speaks of all its words."""
WITH_EVERY_WORD, WITH_MOST_WORDS = 0.41, 0.48
"""The similarity that a short job needs, by how many of its words the document speaks of."""
PLAIN, PLAIN_WITH_MOST_WORDS = 0.5, 0.6
"""The same, where it is not known that documents were asked about."""
FOR_A_NAMED_SUPPLIER = 0.2
"""How much less will do among one supplier's few passages."""
OFF_THE_TITLE = 0.52
"""The similarity that a guide needs if its title is about something else: pipes, in readying a house."""
SHORT_QUESTION = 3
MOST_WEIGHED = 3

_JOB = re.compile(r"^\w+ing\b")
_HOW_DO_I = re.compile(
    r"\b(?:how (?:(?:do|can|should|would) )?(?:i|you|we)|(?:how|steps|way) (?:to|2))\b", re.IGNORECASE
)
_LINK = "is|in|are|has|on|of|to|for|with|and|that|from"
_OBJECT = re.compile(rf"\b(?:an?|the|my|our|his|her|their) ((?:(?!(?:{_LINK})\b)\w+\b ?){{1,3}})")


def from_guides(shop: Shop, question: str) -> tuple[Passage | None, bool]:
    """The nearest passage of the shop's own documents, if any is near, and whether it answers."""
    question = _as_meant(shop, question)
    found = library(shop).search(question, [None])
    if not found:
        return None, False
    passage, hit = found[0]
    is_answer = _answers(shop, question, passage, hit)
    return passage if is_answer or hit.score >= LEAST_SCORE else None, is_answer


def _answers(shop: Shop, question: str, passage: Passage, hit: Hit) -> bool:
    """A job must be the document's own. A detail or a story need only be on its subject."""
    asked, whole = topic(question), _whole(shop, passage)
    share, is_short = _share(shop, asked, passage, whole), len(terms(question)) <= SHORT_QUESTION
    is_job = bool(_HOW_DO_I.search(question)) and len(asked) > 1
    if (is_job or share < MOST_WORDS) and _is_another_job(shop, question, passage, hit):
        return False
    if not is_short:
        return hit.similarity >= (IN_A_STORY if share else LEAST_SIMILARITY)
    if not is_job:
        return hit.similarity + FOR_ITS_WORDS * share >= ON_A_DETAIL
    # Sharpening a knife is not sharpening scissors, though it is under no title of its own.
    is_covered = _is_guide(passage) or _is_policy(passage) or any(spoken_of(asked[-1:], whole))
    return is_covered and hit.similarity >= (WITH_EVERY_WORD if share == 1 else WITH_MOST_WORDS)


def _as_meant(shop: Shop, question: str) -> str:
    """With slips mended from the documents' words, or from those that questions are asked in."""
    for word in library(shop).texts.words.read(question):
        if not encoder().is_common_word(word.typed) and word.typed.isalpha():
            meant = word.text if word.strength.any() else asking_word(word.typed)
            question = re.sub(rf"\b{word.typed}\b", meant, question, flags=re.IGNORECASE)
    return question


def plain_answer(shop: Shop, question: str) -> Passage | None:
    """The one passage, of any document, that leaves no doubt."""
    if not passages(shop):
        return None
    named = suppliers_in(question, shop.suppliers)
    owners: list[str | None] = [each.id for each in named] or [None, *(each.id for each in shop.suppliers)]
    query = without_names(question, named) if named else question
    asked, answering = topic(query), []
    found = [each for each in library(shop).search(query, owners) if not each[0].is_contact]
    own = [each for each in found if not each[0].supplier_id][:1]
    for passage, hit in dict(found[:MOST_WEIGHED] + own).items() if asked else ():
        share = _share(shop, asked, passage, f"{passage.title} {passage.section} {passage.text}")
        least = (PLAIN if share == 1 else PLAIN_WITH_MOST_WORDS) - FOR_A_NAMED_SUPPLIER * bool(named)
        if (
            share >= MOST_WORDS
            and hit.similarity >= least
            and not _is_another_job(shop, question, passage, hit)
        ):
            answering.append((passage, hit))
    if not answering:
        return None
    best, hit = answering[0]
    # Every supplier has payment terms, so a question that names none has no one answer among them.
    close = {each.supplier_id for each, other in found if other.score >= hit.score - SCORE_BAND}
    if best.supplier_id and len(close) > 1:
        return next((passage for passage, _ in answering if not passage.supplier_id), None)
    return best


def on_subject(shop: Shop, query: str, suppliers: list[Supplier]) -> Passage | None:
    """The suppliers' nearest passage whose heading, or much of whose text, speaks of what was asked."""
    asked = topic(_as_meant(shop, query))
    for passage, _ in library(shop).search(query, [each.id for each in suppliers]) if asked else ():
        headed = spoken_of(asked, passage.section) + spoken_of(asked, passage.title, by_meaning=False)
        if not passage.is_contact and (any(headed) or mean(spoken_of(asked, passage.text)) >= MOST_WORDS):
            return passage
    return None


def without_names(question: str, suppliers: list[Supplier]) -> str:
    """A supplier's name picks the documents. Neither it nor a word for them says which passage is wanted."""
    names = {*terms("agreement contract terms"), *(term for each in suppliers for term in terms(each.name))}
    return " ".join(word for word in question.split() if not names & {stem(w) for w in words(word)})


def _is_guide(passage: Passage) -> bool:
    is_titled = is_how_to(passage.title) or _JOB.match(passage.title)
    return not passage.supplier_id and bool(is_titled) and not _is_policy(passage)


def _is_policy(passage: Passage) -> bool:
    return "polic" in passage.title.lower()


def _is_another_job(shop: Shop, question: str, passage: Passage, hit: Hit) -> bool:
    """How to unclog a toilet is not how to unclog a sink, nor how to fix a toilet that runs."""
    if not _is_guide(passage):
        return False
    whole, asked = _whole(shop, passage), topic(question)
    is_on_subject = any(spoken_of(topic(passage.title)[-1:], question))
    if len(asked) < SHORT_QUESTION and not all(spoken_of(asked, whole)):
        return not is_on_subject or hit.similarity < OFF_THE_TITLE
    things = [own[-1:] for phrase in _OBJECT.findall(question.lower()) if (own := topic(phrase))]
    if is_on_subject or not things or any(any(spoken_of(thing, passage.title)) for thing in things):
        return False
    is_short = len(asked) <= SHORT_QUESTION
    # A story mentions much that no guide would.
    is_there = (all if is_short else any)(any(spoken_of(thing, whole)) for thing in things)
    return not is_there or (is_short and hit.similarity < OFF_THE_TITLE)


def _share(shop: Shop, asked: list[str], passage: Passage, text: str) -> float:
    """How much of a question the text speaks of. A policy need not name each product that it covers."""
    is_policy = not (passage.supplier_id or _is_guide(passage))
    held = [
        bool(strength)
        for word, strength in zip(asked, spoken_of(asked, text), strict=True)
        if strength or not (is_policy and shop.catalogue.names.containing(word))
    ]
    return mean(held) if held else 0


def _whole(shop: Shop, passage: Passage) -> str:
    own = (each for each in passages(shop) if each.source == passage.source)
    return " ".join([passage.title, *(f"{each.section} {each.text}" for each in own)])
