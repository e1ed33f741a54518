"""What the stored conversations say about how the team is used."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from team.conversations import ALONE, Exchange

MOST_STUDIED = 2000
MOST_LISTED = 20

Tone = Literal["pleased", "neutral", "annoyed"]
Counts = list[tuple[str, int]]
"""The commonest first."""

# Only words that are aimed at the listener: "worst seller" and "great value" are about products.
_PLEASED = re.compile(r"\b(thanks|thank you|thx|cheers|well done|nice one|helpful|brilliant|awesome)\b")
_ANNOYED = re.compile(
    r"\b(useless|unhelpful|stupid|rubbish|nonsense|ridiculous|annoying|frustrat\w+|ugh|wtf|damn"
    r"|not (very )?helpful|not what i|(that|this|you)('s|'re| is| are) (wrong|not right|incorrect))\b|[?!]{3}"
)


@dataclass(frozen=True)
class Insights:
    questions: int
    answered: int
    conversations: int
    longest_conversation: int
    median_seconds: float
    slow_seconds: float
    """The 95th percentile."""
    cached: int
    model_calls: int
    model_tokens: int
    liked: int
    disliked: int
    agents: Counts
    topics: Counts
    guard_actions: Counts
    tones: Counts
    unanswered: Counts
    thumbed_down: Counts


def insights(exchanges: Sequence[Exchange]) -> Insights | None:
    """None before the first question. The reports of decisions are not questions."""
    if not (asked := [each for each in exchanges if each.message]):
        return None
    replies, newest_first = [each.reply for each in asked], asked[::-1]
    lengths = Counter(each.id if each.conversation == ALONE else each.conversation for each in asked)
    median, slow = np.percentile([reply.seconds for reply in replies], [50, 95]).tolist()
    failed = [each for each in newest_first if each.reply.status not in ("answered", "needs_approval")]
    return Insights(
        questions=len(asked),
        answered=len(asked) - len(failed),
        conversations=len(lengths),
        longest_conversation=max(lengths.values()),
        median_seconds=median,
        slow_seconds=slow,
        cached=sum(reply.cached for reply in replies),
        model_calls=sum(reply.model_calls for reply in replies),
        model_tokens=sum(reply.model_tokens for reply in replies),
        liked=sum(each.is_liked is True for each in asked),
        disliked=sum(each.is_liked is False for each in asked),
        agents=_counts(name for reply in replies for name in {call.agent for call in reply.tool_calls}),
        topics=_counts(name for reply in replies for name in {call.name for call in reply.tool_calls}),
        guard_actions=_counts(action for reply in replies for action in reply.guard_actions),
        tones=_counts(tone(each.message) for each in asked),
        unanswered=_counts(each.message for each in failed),
        thumbed_down=_counts(each.message for each in newest_first if each.is_liked is False),
    )


def tone(message: str) -> Tone:
    """A rough reading of an English message, from a short list of words.

    >>> tone("Thanks, but that’s wrong"), tone("thanks!"), tone("Which supplier is the worst?")
    ('annoyed', 'pleased', 'neutral')
    """
    said = message.lower().replace("’", "'")
    return "annoyed" if _ANNOYED.search(said) else "pleased" if _PLEASED.search(said) else "neutral"


def _counts(names: Iterable[str]) -> Counts:
    return Counter(names).most_common(MOST_LISTED)
