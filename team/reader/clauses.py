"""Cutting a message into clauses, and telling its requests from the talk around them."""

import re
from collections.abc import Sequence

from team.reader.mentions import Kind, Span
from team.reader.requests import ASIDES, PLAUSIBLE, SURE, Request, sentence_sample
from team.reader.weights import Weights
from tools.text.periods import PERIOD, TIME_WORDS
from tools.text.terms import JOINERS, stem

SURE_OF_CLAUSE, SURE_IF_POINTED, BEYOND_DOUBT = 0.7, 0.4, 0.9
MOST_CLAUSES = 12
SHORTEST_STORY = 8

_NEED = "find_product_details_by_description"
_ONE_ANSWER = (_NEED, "product_comparison", "supplier_record", "find_product_by_sku")
"""These answer every question of their kind about their subject at once."""
_BREAKS = frozenset(". ? ! ; : , - – — + & n and also then plus but".split())
_ADDS = re.compile(r"(?:together with|along with|as well as) ")
_QUESTION_WORDS = frozenset("how what what's who when where".split())
_COMMANDS = frozenset("advise check confirm find give kindly list please show state tell".split())
_PREPOSITIONS = frozenset("according concerning during from in per regarding under within".split())
_SENTENCE = re.compile(r".+?(?:[.?!]+(?=\s|$)|$)", re.DOTALL)
_WANTS = re.compile(
    rf"\?|\b(?:need|want|like|require|please|pls|(?:re-?)?order|draft|compare|forecast|{'|'.join(_COMMANDS)})"
    rf"|^(?:{'|'.join(_QUESTION_WORDS)}|which|get|put|top|send|move|price|stock)\b",
    re.IGNORECASE,
)
_TELLS = re.compile(
    r"(?:(?:so|oh|well) )?"
    r"(?:i|we|he|she|they|it|there|that|everyone|someone|nobody|my|our|his|her|the|an?|\w+ed)\b"
    r"(?! (?:'s )?(?:\w+ )?(?:need|want|require|would like|wonder))",
)


def find_requests(message: str, spans: list[Span], weights: Weights) -> list[Request]:
    def read(part: list[Span]) -> Request:
        plain = [span for span in part if span.kind is Kind.OTHER and span.word.isalpha()]
        rare = [span.text for span in plain if not weights.knows(stem(span.word))]
        sample = sentence_sample(part)
        return Request(message, spans, part, sample, weights.chances(sample), rare)

    whole, parts = read(spans), split(spans)
    if not 1 < len(parts) <= MOST_CLAUSES:
        return [whole]
    clauses = [read(part) for part in parts]
    asking = [clause for clause in clauses if _asks_something(clause)]
    asking = [clause for clause in asking if not any(_only_begins(clause, other) for other in asking)]
    asking = [clause for at, clause in enumerate(asking) if not (at and _only_adds(clause, asking[at - 1]))]
    asking = [clause for clause in asking if not any(_is_story(clause, other) for other in asking)] or asking
    if not asking or _are_one_request(asking, whole):
        return [whole]
    for request in asking:
        _weigh(request, whole, is_alone=len(asking) == 1)
    for clause in clauses:
        if not any(clause is request for request in asking):
            following = (request for request in asking if request.spans[0].start > clause.spans[0].start)
            next(following, asking[-1]).background += clause.spans
    return asking


def split(spans: list[Span]) -> list[list[Span]]:
    clauses: list[list[Span]] = [[]]
    for position, span in enumerate(spans):
        # "Under our contract with them, …" only leads into its question.
        leads_in = span.word == "," and clauses[-1] and clauses[-1][0].word in _PREPOSITIONS
        is_break = span.kind is Kind.OTHER and span.word in _BREAKS and not _is_in_list(spans, position)
        if _ADDS.match(" ".join(each.word for each in spans[position : position + 3])):
            clauses.append([])
        if not is_break or span.word == "?":
            clauses[-1].append(span)
        if is_break and not (leads_in and not any(each.word in _QUESTION_WORDS for each in clauses[-1])):
            clauses.append([])
    return [clause for clause in clauses if clause]


def _weigh(request: Request, whole: Request, is_alone: bool) -> None:
    chances = request.chances
    if not is_alone:
        # Beside another request about the shop, a short one is neither off topic nor small talk.
        request.rule_out(ASIDES)
    elif not (request.chance >= BEYOND_DOUBT and request.names_known):
        # One clause is free of the chatter and the whole has the context, so both get a vote.
        request.chances = {label: (p + whole.chances[label]) / 2 for label, p in chances.items()}


def _asks_something(clause: Request) -> bool:
    # A clause that opens like a question is one, even if it is not clear which.
    is_question = clause.spans[0].word in _QUESTION_WORDS and len(clause.spans) > 3
    is_question |= bool(_ADDS.match(clause.ordinary_words)) and not clause.own(Kind.PRODUCT)
    # One that is surely no aside, about something of the shop's, must be answered or asked about.
    has_subject = clause.names_known or any(span.word in ("it", "them") for span in clause.spans)
    is_pointed = has_subject and clause.aside_chance < PLAUSIBLE / 2
    least = SURE_IF_POINTED if is_pointed else SURE_OF_CLAUSE
    if is_pointed and clause.spans[0].word in _COMMANDS:
        least = 0
    return clause.label not in ASIDES and len(clause.spans) > 1 and (is_question or clause.chance >= least)


def _only_begins(clause: Request, other: Request) -> bool:
    """In "which is cheaper, A or B?" the first clause only begins the second."""
    is_before = clause.spans[0].start < other.spans[0].start
    return is_before and clause.label == other.label and all(span.kind is Kind.OTHER for span in clause.spans)


def _only_adds(clause: Request, before: Request) -> bool:
    """In "A or B, which is better for oak?" the second clause asks nothing new."""
    is_same = before.label in _ONE_ANSWER and clause.chances[before.label] >= 0.8 * clause.chance
    names = [span for span in clause.spans if span.kind is not Kind.OTHER]
    is_new = TIME_WORDS.search(clause.text) or not all(s.is_unknown and clause.is_purpose(s) for s in names)
    return is_same and not is_new


def _is_story(clause: Request, other: Request) -> bool:
    """A statement about nothing of the shop's may sound like a request, but beside a real one it is talk."""
    if clause is not other and _is_scene_setting(clause, other):
        return True
    if clause is other or clause.names_known or "?" in clause.text:
        return False
    is_told = bool(_TELLS.match(clause.ordinary_words)) and clause.spans[0].start < other.spans[0].start
    stands_alone = other.names_known or other.label in ("search_guides", _NEED)
    return stands_alone and (is_told or (clause.label == _NEED and other.label != _NEED))


def _is_scene_setting(clause: Request, other: Request) -> bool:
    """Whether it is in a long sentence that wants nothing, before one that is a question."""
    start, message = clause.spans[0].start, clause.message
    sentence = next(found for found in _SENTENCE.finditer(message) if found.end() > start)
    is_before_question = sentence.end() <= other.spans[0].start and "?" in message[other.spans[0].start :]
    is_told = len(sentence[0].split()) >= SHORTEST_STORY and not _WANTS.search(sentence[0].strip())
    return is_before_question and is_told and not (clause.label == _NEED and not clause.names_known)


def _are_one_request(clauses: Sequence[Request], whole: Request) -> bool:
    """Whether a vague second clause only finishes the first, as in "… a leak, so what have we got?"."""
    is_vague = [c.chance < SURE_OF_CLAUSE and all(s.kind is Kind.OTHER for s in c.spans) for c in clauses[1:]]
    fits_all = all(clause.chances[whole.label] >= PLAUSIBLE / 2 for clause in clauses)
    return bool(is_vague) and all(is_vague) and fits_all and whole.chance >= SURE


def _is_in_list(spans: list[Span], position: int) -> bool:
    """Whether this "and" or comma joins names, dates or parts of a number, and not two clauses."""
    if spans[position].word not in ("and", "n", "&", "+", ",", "plus") or not position:
        return False
    before = next((span for span in reversed(spans[:position]) if span.word != ","), spans[0])
    skipped = JOINERS.union(["a", "at", "sku", "store"])
    after = next((span for span in spans[position + 1 :] if span.word not in skipped), before)
    are_dates = all(span.word[0].isdigit() or PERIOD.search(f" {span.word}") for span in (before, after))
    return (
        are_dates
        or before.word.endswith(("hundred", "thousand"))
        or Kind.OTHER not in (before.kind, after.kind)
    )
