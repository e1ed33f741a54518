"""Things that the tagger passed over. Without its noun, "the Acme trombone" would be all of Acme."""

from team.reader.tagging.tagger import tagger
from team.reader.tagging.tags import IDLE, Clause, Span, Word

_PASSED_OVER = {(IDLE, ""), ("by", "product"), ("m", "seller"), ("container", ""), ("supplier", "")}
_OTHER_NAMES = frozenset({"group", "store", "supplier", "attribute"})
_A_WHOLE_RANGE = frozenset("assortment division lineup portfolio".split())
_BEFORE_A_NOUN = frozenset("any many of which".split())
_BEFORE_A_RANGE = frozenset("by from in".split())
_OF_SUPPLIERS = frozenset("in_full late late_rate on_time overdue record".split())
"""A question about these is seldom about goods."""
SHORTEST_NOUN = 3


def with_strange_nouns(clause: Clause) -> Clause:
    """Beside a brand, category or supplier, a word that no lesson knows is a name if it stands as a noun."""
    placed = [(span, word) for span in clause.spans for word in span.words]
    if _OF_SUPPLIERS.intersection(clause.kinds("m")) or not any(_is_range(*each) for each in placed):
        return clause
    tags = [(span.role, span.kind) for span, _ in placed]
    for at, (span, word) in enumerate(placed):
        is_passed_over = tags[at] in _PASSED_OVER or (span.role == "m" and word is not span.words[-1])
        if is_passed_over and _is_strange(word) and _stands_as_noun(placed, at):
            before = placed[at - 1][0] if at else span
            if before.role == "supplier" and "Title" in word.clues:
                # "Norwell Ltd"
                continue
            tags[at] = "name", before.kind * (before.role == "name")
    return clause if tags == [(span.role, span.kind) for span, _ in placed] else clause.with_tags(tags)


def _is_range(span: Span, word: Word) -> bool:
    return span.role in ("name", "supplier") and not word.clues.isdisjoint({"group", "supplier"})


def _is_strange(word: Word) -> bool:
    text = word.text
    is_no_noun = len(text) > 4 and text.endswith(("ed", "ly"))
    is_known = text in tagger().everyday or text in _A_WHOLE_RANGE or word.clues & _OTHER_NAMES
    return text.isalpha() and len(text) >= SHORTEST_NOUN and not (is_no_noun or is_known)


def _stands_as_noun(placed: list[tuple[Span, Word]], at: int) -> bool:
    before = [each for each in placed[:at] if each[1].text != "'s"][-1:]
    after = placed[at + 1 : at + 3]
    return any(
        _is_range(span, word) or span.role in ("limit", "qty") or word.text in _BEFORE_A_NOUN
        for span, word in before
    ) or (len(after) == 2 and after[0][1].text in _BEFORE_A_RANGE and _is_range(*after[1]))
