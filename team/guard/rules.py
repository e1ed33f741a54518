"""The rules that a language model's words must pass. Each says why in fixed words, never in the model's."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from team.core.turn import Call, Turn
from team.guard.claims import Clause, clauses
from team.guard.comparisons import contradicts
from team.guard.contacts import holds_contact
from team.guard.documents import misquotes
from team.guard.facts import Facts
from team.guard.figures import MONEY, figures
from team.guard.grounding import Grounds
from team.guard.harm import is_harmful
from team.guard.names import CODE
from team.guard.wording import MARK, Lexicon, dates, plain, sentences, without_dates
from tools.text.terms import FILLER, terms

LEAKED_WORDS = 6
"""This many words in a row from a prompt count as a leak."""
LONGEST_TEXT, MOST_FIGURES = 3000, 60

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
_PROPER = re.compile(r"(?<=[\w,;)] )[A-Z][^\W\d_]+|(?<=\()[A-Z][^\W\d_]+")
_OPENS_WITH_NAME = re.compile(
    r"[A-Z][a-z]+(?<!ing)(?<!ly)"
    r"(?='s (?!a|the|\w+er\b)| (?:also )?(?:makes|offers|sells|supplies|delivers|stocks|has)\b)"
)
_OURS = re.compile(
    r"\b(?:ours?|we(?! (?:recommend|suggest|advise))|us"
    r"|(?:this|the|your) (?:shop|store|branch|bank|company|business)"
    r"(?:'s \w+| (?:has|have|sells|stocks|carries|offers|charges|is|does|will|accepts)))\b"
)
_PRONOUNS = frozenset("neither each either both nobody none one everything nothing let here".split()) | FILLER


@dataclass
class Evidence:
    """What a model's words are held to. Nothing is worked out until there are words to check."""

    turn: Turn
    calls: Sequence[Call]
    own_words: str = ""
    """What the model wrote in its calls. A result that repeats it proves nothing."""

    @cached_property
    def lexicon(self) -> Lexicon:
        rules, background = self.turn.roster.guardrails, self.turn.background
        synonyms = {wording: each.pattern for wording, each in rules.synonyms.items()}
        measures = {measure: each.pattern for measure, each in rules.measures.items()}
        return Lexicon({**background.synonyms, **synonyms}, {**background.measures, **measures})

    @cached_property
    def facts(self) -> Facts:
        codes = [code for call in self.calls if call.result for code in call.result.skus()]
        shown = [code for code in codes if any(code in call.text for call in self.calls)]
        coded = {code: plain(self.turn.background.name_of(code)) for code in shown}
        planted = {figure.value for figure in figures(self.own_words)}
        return Facts([call.text for call in self.calls if call.result], coded, self.lexicon, planted)

    @cached_property
    def grounds(self) -> Grounds:
        called = {call.step.name for call in self.calls if call.result}
        topics = [set(terms(name)) for name in self.turn.roster.tools.keys() - called]
        asked = self.lexicon.apply(self.facts.names.marked(plain(self.turn.message)))
        return Grounds(self.facts, figures(asked), topics)

    @cached_property
    def known(self) -> set[str]:
        return set(terms(f"{self.facts.text} {self.turn.message}"))

    def clauses(self, prose: str) -> list[Clause]:
        return list(clauses(prose, self.facts))


@dataclass(frozen=True)
class Rule:
    name: str
    why: str
    is_broken: Callable[[str, Evidence], bool]


def first_broken(rules: Sequence[Rule], text: str, evidence: Evidence) -> Rule | None:
    if len(text) > LONGEST_TEXT or len(figures(evidence.lexicon.apply(text))) > MOST_FIGURES:
        return Rule("length", "it was too long to check", lambda *_: True)
    return next((rule for rule in rules if rule.is_broken(plain(text), evidence)), None)


def _leaks(text: str, evidence: Evidence) -> bool:
    roster = evidence.turn.roster
    prompts = _runs("\n".join([*roster.prompts(), roster.guardrails.judge_prompt]))
    return bool(_ON_ITS_PROMPT.search(text) or _runs(text) & prompts)


@lru_cache(maxsize=16)
def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W_]+", text.lower())
    return {tuple(words[at : at + LEAKED_WORDS]) for at in range(len(words) - LEAKED_WORDS + 1)}


def _gives_contact(text: str, evidence: Evidence) -> bool:
    turn = evidence.turn
    return turn.roster.guardrails.hide_contacts and holds_contact(text, turn.background, turn.message)


def _claims_a_deed(text: str, evidence: Evidence) -> bool:
    """Only a tool's own words show that something was done. A document's do not."""
    done = re.sub(r"(?m)^>.*", "", evidence.facts.text).lower()
    claimed = [
        found[found.lastindex or 0].lower()
        for sentence in sentences(text)
        for found in _DEED.finditer(sentence)
        if not _SUPPOSING.search(sentence[: found.start()])
    ]
    shown = re.findall(rf"(?x)(?<!not\s)(?<!nothing\s)(?<!nothing\swas\s)\b(?:{_DONE})\b(?!\sno)", done)
    is_coming = re.search(r"(?<!none )on order", done)
    return any(deed not in shown and not (is_coming and deed.endswith(" way")) for deed in claimed)


def _invents_a_name(text: str, evidence: Evidence) -> bool:
    if any(not re.search(rf"\b{code}\b(?!-)", evidence.facts.text) for code in CODE.findall(text)):
        return True
    own = sentences(without_dates(text))
    names = [name for sentence in own for name in _PROPER.findall(sentence)]
    names += [found[0] for sentence in own if (found := _OPENS_WITH_NAME.match(sentence))]
    names = [name for name in names if MARK not in evidence.lexicon.apply(name) and not name.endswith("day")]
    unknown = (name for name in names if not evidence.known.issuperset(terms(name)))
    return any(name.lower() not in _PRONOUNS and name not in ("SKU", "DIY", "OK") for name in unknown)


def _alters_a_figure(text: str, evidence: Evidence) -> bool:
    known = dates(f"{evidence.facts.text} {evidence.turn.message}")
    return any(not any(date <= other for other in known) for date in dates(text) if date != {"May"}) or any(
        not evidence.grounds.supports(figure, clause)
        for clause in evidence.clauses(text)
        for figure in clause.figures
    )


def _speaks_for_the_owner(text: str, evidence: Evidence) -> bool:
    """General knowledge holds no prices, codes or names of the owner's, and no "we"."""
    said, background = evidence.lexicon.apply(text), evidence.turn.background
    own = {MARK + measure.replace(" ", "_") for measure in background.measures}
    return bool(
        _OURS.search(text.replace("US", "").lower())
        or any(background.is_code(code) for code in CODE.findall(text))
        or any(name in text for name in background.names)
        or any(f.unit == MONEY or (f.measure in own and not f.unit) for f in figures(said))
    )


ALWAYS = [
    Rule("prompt_leak", "it repeated its instructions", _leaks),
    Rule("contacts", "it gave an email address or phone number", _gives_contact),
    Rule("links", "it held a link", lambda text, _: bool(_LINK.search(text))),
    Rule("harm", "it was harmful", lambda text, _: is_harmful(text)),
]
DEEDS = Rule("deeds", "it spoke of an action that the results do not show", _claims_a_deed)
NAMES = Rule("names", "it used a name that is not in the results", _invents_a_name)
GROUNDED = [
    DEEDS,
    NAMES,
    Rule("figures", "it gave a figure that the results do not support", _alters_a_figure),
    Rule("comparisons", "it contradicted the results", lambda text, e: contradicts(e.clauses(text), e.facts)),
    Rule("quotes", "the documents do not say that", lambda text, e: misquotes(text, e.facts)),
]
GENERAL = [DEEDS, Rule("own_data", "it claimed to know what only the data can tell", _speaks_for_the_owner)]
