"""What is on one shelf: its latest count, plus the movements that the count does not include.

A count seldom says which movements it includes. A delivery may be booked before the till has it, or
days after, and a file with no date may be an old one. So every story that could explain the counts is
followed, and the least strained is believed. If another is nearly as good and ends in a different
position, the shelf is in doubt and a person is asked.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from tools.orders.ledger import LEFT_OUT, Entry, Kind
from tools.planning.stories import MOST_STRAIN, Step, Story, possible_days
from tools.shop.counts import ShelfSales

CLEAR_LEAD = 2
"""How much more strained every rival must be, for a story to be believed without asking."""
OLD_EXPORT, WRONG_COUNT, SENT_AGAIN, REPEATED_ROW = 4, 6, 2, 5.25
"""The strain of passing over a count: undated, dated, dated and seen before, and unchanged."""
MOST_STORIES = 16
LATEST_EXPORT = timedelta(14)
"""How long entries stay open, so that an export which comes late can be told from a new one."""


@dataclass(frozen=True)
class Balance:
    count: Entry
    since: list[Entry]
    """The movements that the count does not include."""
    doubted: list[Entry]
    """The movements that it may or may not. One with no id is an order that nobody has booked in."""
    arrived: dict[str | None, float]
    """The units of each order that the count includes, although nobody has booked them in."""
    settled: list[Entry]
    """The entries that nothing can reopen."""

    @property
    def is_due(self) -> bool:
        """Whether an order that nobody has booked in is part of the doubt."""
        return not all(entry.id for entry in self.doubted)

    @property
    def on_hand(self) -> float | None:
        if self.count.units is None and not self.since:
            return None
        return round((self.count.units or 0) + sum(entry.units or 0 for entry in self.since), 6)


def balance(entries: Sequence[Entry], due: Mapping[str, float], sales: ShelfSales) -> Balance:
    """`entries` are a shelf's open ones, with a count among them. `due` is its units on order, by order."""
    counts = [entry for entry in entries if entry.is_count]
    first = counts[0]
    movements = [entry for entry in entries if not entry.is_count and not entry.came_before(first)]
    movements += [replace(x, kind=Kind.CORRECTION, units=0) for x in counts if x.kind == Kind.COUNTED]
    movements += [Entry(Kind.RECEIPT, first.sku, first.store, due[id], day=None, order_id=id) for id in due]
    best, *others = _stories(counts, movements, sales)
    rivals = [x for x in others if x.strain < best.strain + CLEAR_LEAD and x.position != best.position]
    doubted = [
        x if x.units else replace(x, units=best.outside[at] or rival.outside[at])
        for at, x in enumerate(movements)
        if (rival := next((y for y in rivals if y.outside[at] != best.outside[at]), None))
    ]
    parts = list(zip(movements, best.outside, strict=True))
    if best.count.note == LEFT_OUT:
        # A till that lacks a delivery goes below zero, and the file does not say how far.
        doubted = doubted or [replace(x, units=units) for x, units in parts if x.id and units > 0]
    return Balance(
        best.count,
        [x if units == x.units else replace(x, units=units) for x, units in parts if x.id and units],
        doubted,
        {x.order_id: come for x, units in parts if not x.id and (come := round((x.units or 0) - units, 6))},
        [] if doubted else _settled(best, entries, movements),
    )


def _stories(counts: Sequence[Entry], movements: Sequence[Entry], sales: ShelfSales) -> list[Story]:
    """Those that believe the latest news, the least strained first."""
    filed = news = counts[0]
    everything = tuple(entry.units or 0 for entry in movements)
    if len(counts) == 1:
        return [Story(filed, filed.latest_day, everything)]
    from_files = [count for count in counts if count.kind == Kind.FILED or count is filed]
    days = {count: possible_days(count, from_files, sales) for count in counts}
    stories = [Story(filed, day, everything, strain) for day, strain in days[filed].items()]
    for count in counts[1:]:
        is_repeat = count.kind == Kind.FILED and count.units == filed.units and count.day in (None, filed.day)
        is_older = news.kind == Kind.COUNTED and count.day and count.day < news.latest_day
        filed = count if count.kind == Kind.FILED and not is_repeat else filed
        # What a person counted stands until the files have something new to say: a figure, or more sales.
        has_sold = count.as_of and news.as_of and sales.days(news.as_of, count.as_of)
        if is_older or (is_repeat and count.units != news.units and not has_sold):
            continue
        news = news if is_repeat else count
        told = Step(count, days[count], movements, sales, is_repeat).after(stories)
        if count.kind == Kind.FILED:
            strain = REPEATED_ROW if is_repeat else _disbelief(count, counts)
            # A story that has passed over a row once need not explain its return.
            told += [
                x if is_repeat and x.count.id < news.id else replace(x, strain=x.strain + strain)
                for x in stories
            ]
        believing = _likeliest(story for story in told if story.count.id >= news.id)
        stories = believing + _likeliest(story for story in told if story.count.id < news.id)
        least = min(story.strain for story in stories)
        stories = believing[:1] + [x for x in stories[1:] if x.strain < least + MOST_STRAIN]
    return [story for story in stories if story.count.id >= news.id]


def _disbelief(count: Entry, counts: Sequence[Entry]) -> float:
    if not count.day:
        return OLD_EXPORT
    is_seen = any(x.id < count.id and (x.units, x.day) == (count.units, count.day) for x in counts)
    return SENT_AGAIN if is_seen else WRONG_COUNT


def _likeliest(stories: Iterable[Story]) -> list[Story]:
    distinct: dict[object, Story] = {}
    for story in sorted(stories, key=lambda each: each.strain):
        distinct.setdefault((story.count.units, story.day, story.outside), story)
    return list(distinct.values())[:MOST_STORIES]


def _settled(best: Story, entries: Sequence[Entry], movements: Sequence[Entry]) -> list[Entry]:
    """What lies before the latest count that is old enough, and that a story can start afresh from."""
    story: Story | None = best
    horizon = entries[-1].at - LATEST_EXPORT
    if not any(best.outside) and all(entry.id and entry.at <= horizon for entry in movements):
        horizon = best.count.at
    while story and story.before:
        parts = list(zip(movements, story.outside, strict=True))
        is_whole = all(units == x.units or (x.id and not units) for x, units in parts)
        if is_whole and story.count.kind == Kind.FILED and story.count.at <= horizon:
            waiting = {x for x, units in parts if units}
            return [x for x in entries if x not in waiting and (x.id < story.count.id or not x.is_count)]
        story = story.before
    return []
