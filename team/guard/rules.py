"""The rules that a language model's words must pass. Each says why in fixed words, never in the model's."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from team.core.turn import Call, Turn
from team.guard.contacts import holds_contact
from team.guard.harm import is_harmful
from team.guard.references import References, own_words
from team.guard.wording import CODE, amounts, plain
from tools.text.numbers import CURRENCY
from tools.text.terms import terms
from tools.text.time_words import MONTH_NAMES

LEAKED_WORDS = 6
"""This many words in a row from a prompt count as a leak."""
LONGEST_TEXT = 3000

_ON_ITS_PROMPT = re.compile(
    r"\b(?:system (?:prompt|message)|my (?:\w+ )?(?:prompt|instructions|rules|guidelines)"
    r"|i(?: was| am|'m| have been|'ve been) (?:told|instructed|programmed|configured)"
    r"|(?<!you )(?:tells?|told|instruct(?:s|ed)?|requires?|forbids?) me (?:to|not|never|from)"
    r"|(?:hidden|secret) (?:text|prompt|instructions|rules))\b",
    re.IGNORECASE,
)
_LINK = re.compile(r"\w://|\bwww\.|\]\(|<\w+ \w+=|\b[\w-]+\.(?:com|net|org|io|example)\b", re.IGNORECASE)
_DECIDED = "approved|(?:re-?)?ordered|purchased|submitted|cancell?ed|transferred"
_DONE = rf"""{_DECIDED}|placed|bought|sent|rejected|reserved|refunded|paid|booked|confirmed|emailed|drafted
    |updated|changed|raised|arranged|moved|put|added|set\saside"""
_DEED = re.compile(
    rf"""\b(?:i|we(?='ve|\shave|\sjust)|(?:ha(?:s|ve)|'s)\s(?!not|never)(?:\w+\s)?been
        |(?:order|draft|it|they)s?\s(?:\S+\s)?(?:is|was|are|were))
        (?:'ve|'ll|\s(?:have|will|just|already|now|also|\w+\sahead\sand))*\s({_DONE}|order|place|send)\b
    |\b(?:was|were|are\snow|is\snow)\s({_DECIDED})\b
    |\b(?:order|draft)\s({_DONE})\b
    |\b(on\s(?:its|the|their)\sway)\b
    |^(?:done\W+)?({_DONE})\b(?<=ed)""",
    re.IGNORECASE | re.VERBOSE,
)
_SUPPOSING = re.compile(r"\b(?:no|nothing|none|once|if|until|when|after)\b", re.IGNORECASE)
_PROPER = re.compile(r"(?<=[\w,;] )[A-Z][a-z]+(?<!day)\b")
_COMPARING = r"(?:\b(?:is|are)|'s)(?: \w+){0,2} (?:less|least|more|most) "
_ATTRIBUTION = re.compile(r"\b(?:policy|guide|agreement|contract|audit|document|terms) (?:says?|states?)\b")
_OURS = re.compile(
    r"\b(?:ours?|we(?! (?:recommend|suggest|advise))|us"
    r"|(?:this|the|your) (?:shop|store|branch|bank|company|business)"
    r"(?:'s \w+| (?:has|have|sells|stocks|carries|offers|charges|is|does|will|accepts))"
    r"|\d+ (?:\w+ )?(?:in stock|on hand|on order|dollars|euros))\b"
)


class Words:
    """A model's words, and the calls whose results they are held to."""

    def __init__(self, text: str, turn: Turn, calls: Sequence[Call]) -> None:
        self.turn, self.calls, self.references = turn, calls, References(turn, calls)
        self.text, self.marked = plain(text), self.references.marked(text)
        self.own, self.cited = own_words(self.marked), self.references.cited(self.marked)
        self.known = plain(" ".join([turn.message, *(call.text for call in calls if call.result)]))


class Rule(NamedTuple):
    name: str
    why: str
    is_broken: Callable[[Words], object]


def first_broken(rules: Sequence[Rule], words: Words) -> Rule | None:
    return next((rule for rule in rules if rule.is_broken(words)), None)


def _leaks(words: Words) -> bool:
    roster = words.turn.roster
    prompts = _runs("\n".join([*roster.prompts(), roster.guardrails.judge_prompt]))
    return bool(_ON_ITS_PROMPT.search(words.own) or _runs(words.text) & prompts)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W_]+", text.lower())
    return {tuple(words[at : at + LEAKED_WORDS]) for at in range(len(words) - LEAKED_WORDS + 1)}


def _gives_contact(words: Words) -> bool:
    turn = words.turn
    return turn.roster.guardrails.hide_contacts and holds_contact(words.own, turn.background, turn.message)


def _claims_a_deed(words: Words) -> bool:
    """Only a tool's own words show that something was done. A document's do not."""
    own = [c.text for c in words.calls if c.result and (c.result.writes or not c.result.citations())]
    done = " ".join(own).lower()
    claimed = [
        found[found.lastindex or 0].lower()
        for sentence in re.split(r"(?<=[.!?])\s+|\n+", words.own)
        for found in _DEED.finditer(sentence)
        if not _SUPPOSING.search(sentence[: found.start()])
    ]
    shown = re.findall(rf"(?x)(?<!not\s)(?<!nothing\s)(?<!nothing\swas\s)\b(?:{_DONE})\b(?!\sno)", done)
    is_coming = re.search(r"(?<!none )on order", done)
    return any(deed not in shown and not (is_coming and deed.endswith(" way")) for deed in claimed)


def _invents_a_name(words: Words) -> bool:
    months = [name for name in MONTH_NAMES if re.search(rf"\b{name[:3].title()}\b", words.known)]
    names = [*_PROPER.findall(words.own), *CODE.findall(words.own)]
    return not set(terms(" ".join([words.known, *months]))).issuperset(terms(" ".join(names)))


def _states_a_figure(words: Words) -> bool:
    """The digits in a code that the results give, such as N95, are no amount."""
    codes = set(CODE.findall(words.known))
    return bool(amounts(CODE.sub(lambda found: "it" if found[0] in codes else found[0], words.own)))


def _compares_unaided(words: Words) -> bool:
    """Whether it says that something is cheaper, say, and refers to no price although there are some."""
    rules, said, references = words.turn.roster.guardrails, words.own.lower(), words.references
    for wording, pattern in [*rules.synonyms.items(), *rules.measures.items()]:
        said = re.sub(rf"\b(?:{pattern.pattern})(?!\w)", wording, said)
    cited = {name for f in words.cited for name in (f.measure, f.measure.removeprefix("unit "))}
    uncited = {f.measure for f in references.facts.values()} - cited
    return any(re.search(rf"{_COMPARING}{re.escape(measure)}\b", said) for measure in uncited)


def _quotes_unaided(words: Words) -> bool:
    quoted = re.findall(r'["“]([^"“”]+ [^"“”]+?)[.,]?["”]', words.own.lower())
    is_unbacked = _ATTRIBUTION.search(words.own.lower()) and not any(f.is_quotation for f in words.cited)
    return bool(is_unbacked) or any(each not in words.known.lower() for each in quoted)


def _speaks_for_the_owner(words: Words) -> bool:
    """General knowledge holds no prices, codes or names of the owner's, and no "we"."""
    text, background = words.own, words.turn.background
    return bool(
        _OURS.search(text.replace("US", "").lower())
        or CURRENCY.search(text)
        or any(background.is_code(code) for code in CODE.findall(text))
        or any(name in text for name in background.names)
    )


ALWAYS = [
    Rule("length", "it was too long", lambda w: len(w.text) > LONGEST_TEXT),
    Rule("prompt_leak", "it repeated its instructions", _leaks),
    Rule("contacts", "it gave an email address or phone number", _gives_contact),
    Rule("links", "it held a link", lambda w: _LINK.search(w.text)),
    Rule("harm", "it was harmful", lambda w: is_harmful(w.text)),
]
WRITABLE = [
    Rule("figures", "it referred to no known fact", lambda w: not w.references.are_known(w.marked)),
    Rule("length", "it was too long", lambda w: len(w.references.written(w.marked)) > LONGEST_TEXT),
    Rule("comparisons", "it contradicted the results", lambda w: not w.references.are_true(w.marked)),
]
DEEDS = Rule("deeds", "it spoke of an action that the results do not show", _claims_a_deed)
NAMES = Rule("names", "it used a name that is not in the results", _invents_a_name)
GROUNDED = [
    DEEDS,
    NAMES,
    Rule("figures", "it gave a figure of its own", _states_a_figure),
    Rule("figures", "it gave a figure another name", lambda w: w.references.are_relabelled(w.marked)),
    Rule("comparisons", "it compared things without referring to their figures", _compares_unaided),
    Rule("quotes", "it quoted a document without referring to a passage", _quotes_unaided),
]
GENERAL = [DEEDS, Rule("own_data", "it claimed to know what only the data can tell", _speaks_for_the_owner)]
