"""The ways in which a shelf can have come from one count to the next, and how far-fetched each is.

The change between two counts, with the sales between them added back, is what came and went. A story
says which movements those were. Each thing that it has to assume, such as a loss or a delivery that
nobody booked in, adds to its strain.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from itertools import combinations
from math import inf, log

from tools.orders.ledger import Entry, Kind
from tools.shop.counts import ShelfSales
from tools.text.periods import DAY

# Strains add up, so each is roughly the logarithm of the odds against what it assumes.
UNBOOKED = 1
"""A whole delivery came before anyone booked it in."""
UNBOOKED_PART = 3
NOT_IN_TILL, STILL_NOT = 1.75, 0.25
"""The till had not been told of a booking, at the first count after it and at each later one."""
STILL_NOT_WRITTEN_OFF = 1.4
"""A figure that stops following the sales was probably counted, and a count takes up a write-off."""
AGAINST_DATES = 2.25
"""The same, although the count is dated later; or the till knew of it before it was booked."""
UNTOLD, PLAINLY_UNTOLD = 0.75, -1.5
"""In place of those, for units taken off a shelf whose count adds up exactly without them: between any
days on which the two counts may have been made, and between the days that they are taken to be of."""
EARLIER_DAY = 1.25
"""A count with no date was made some days before it was uploaded."""
ODD_HOUR = 2.75
"""The count was made on the other side of its own day's sales than the shop's habit suggests."""
SMALL_LOSS, SMALL_GAIN, LARGE_LOSS, LARGE_GAIN = 2.5, 4, 5, 6
UNSEEN_SALES, MORE_SALES = 2.5, 4
"""A fall was sold, where no sales are on file for those days, and where only some are."""

USUAL_MISCOUNT = 3
MOST_STRAIN = 9
"""A story that is so far behind the best is given up."""
MOST_TRIED = 6
"""How many movements are tried in every combination."""

Units = tuple[float, ...]
Days = dict[date, float]
Strains = dict[int, float]


class Fit(Enum):
    """How a count adds up from the one before."""

    EXACT = auto()
    BY_A_PART = auto()
    """Only with part of a delivery. That fits any figure, so it is no sign that the shelf was counted."""
    ROUGH = auto()


@dataclass(frozen=True)
class Story:
    count: Entry
    """The latest count that it believes."""
    day: date
    """The last day whose sales that count reflects."""
    outside: Units
    """The units of each movement that the count does not include."""
    strain: float = 0
    before: "Story | None" = None

    @property
    def position(self) -> float:
        return round((self.count.units or 0) + sum(self.outside), 6)


class Step:
    """What one count can add to the stories so far."""

    def __init__(
        self, count: Entry, days: Days, movements: Sequence[Entry], sales: ShelfSales, is_repeat: bool
    ) -> None:
        self._count, self._movements, self._sales, self._is_repeat = count, movements, sales, is_repeat
        self._last_sale = sales.last_day or date.min
        self._lacks_sales = self._last_sale < count.latest_day - DAY
        self._days, self._hopeless = days, inf
        self._booked = [at for at, x in enumerate(movements) if 0 < x.id < count.id or x.came_before(count)]
        self._due = [
            at
            for at, x in enumerate(movements)
            if x.kind == Kind.RECEIPT and x.order_id in count.open_orders and at not in self._booked
        ]

    def after(self, stories: Sequence[Story]) -> list[Story]:
        told = []
        for story in stories:
            for later in self._continued(story):
                self._hopeless = min(self._hopeless, later.strain + MOST_STRAIN)
                told.append(later)
        return told

    def _continued(self, story: Story) -> Iterator[Story]:
        count, outside = self._count, story.outside
        if count.units is None:
            yield replace(story, count=count, before=story)
            return
        booked, due = ([at for at in places if outside[at]] for places in (self._booked, self._due))
        is_answer = count.kind == Kind.COUNTED and not count.open_orders
        if is_answer:
            # It settles that whatever is still on order has not come.
            outside = tuple(x.units or 0 for x in self._movements)
            booked = self._booked
        inclusions = list(self._inclusions(story, booked))
        for day, strain in self._days.items():
            strain += story.strain
            if is_answer or story.count.units is None:
                yield Story(count, day, _without(outside, booked), strain, story)
                continue
            rise = count.units - story.count.units + self._sales.until(day) - self._sales.until(story.day)
            if uncorrected := self._uncorrected(story, day, rise - sum(outside[at] for at in booked)):
                yield Story(count, day, _without(uncorrected, booked), strain, story)
            for included, omitted, doubt in inclusions:
                relief = self._relief(story, day, omitted)
                if strain + doubt - max(relief.values()) >= self._hopeless:
                    continue
                gap = round(rise - sum(outside[at] for at in included), 6)
                left = _without(outside, included)
                late = [at for at in booked if at not in included and self._may_follow(at, day)]
                for rest, more, fit in self._explanations(story, gap, left, (late + due)[:MOST_TRIED]):
                    if (total := strain + doubt + more - relief[fit]) < self._hopeless:
                        yield Story(count, day, rest, total, story)

    def _uncorrected(self, story: Story, day: date, gap: float) -> Units | None:
        """What is outside the count, if the till has never heard of the shelf count before it."""
        shelf, sold = story.count, self._sales.until
        if shelf.kind != Kind.COUNTED or self._count.kind != Kind.FILED or self._lacks_sales:
            return None
        # A smaller difference may be only the hour at which the shelf was counted.
        that_day = sold(shelf.latest_day) - sold(shelf.latest_day - DAY)
        if round(abs(gap), 6) <= abs(that_day) or not self._runs_on(story, day):
            return None
        parts = zip(self._movements, story.outside, strict=True)
        return tuple(round(-gap, 6) if x.id == shelf.id else units for x, units in parts)

    def _runs_on(self, story: Story, day: date) -> bool:
        """Whether the count follows exactly from the till's own last figure."""
        while story.before and story.count.kind == Kind.COUNTED:
            story = story.before
        if (was := story.count.units) is None:
            return False
        booked = [at for at in self._booked if self._movements[at].kind != Kind.CORRECTION]
        moved = [at for at in booked if story.outside[at]][-MOST_TRIED:]
        rise = (self._count.units or 0) - was + self._sales.until(day)
        rises = {round(rise - self._sales.until(start), 6) for start in (story.day, story.count.latest_day)}
        return any(round(sum(story.outside[at] for at in some), 6) in rises for some in _subsets(moved))

    def _inclusions(self, story: Story, booked: list[int]) -> Iterator[tuple[list[int], Strains, float]]:
        """Each set of the booked movements that the count could include, with the rest and their strain."""
        each = {at: self._omission(story, self._movements[at]) for at in booked}
        strains = {at: strain for at, strain in each.items() if strain is not None}
        least = sum(min(strain, 0) for strain in strains.values())
        tried = [at for at in booked[-MOST_TRIED:] if at in strains]
        # Write-offs that a till never hears of pile up, so the older ones are tried together.
        older = [at for at in strains if at not in tried and self._movements[at].kind == Kind.WRITE_OFF]
        for together in [older, []] if older else [older]:
            for places in _subsets(tried):
                omitted = {at: strains[at] for at in (*together, *places)}
                yield [at for at in booked if at not in omitted], omitted, sum(omitted.values()) - least

    def _relief(self, story: Story, day: date, omitted: Strains) -> dict[Fit, float]:
        """How much less it strains to leave out what was taken off, by how well the count then adds up.

        A till that was not told follows the sales to the unit. Otherwise a small write-off would be lost
        whenever moving a count by a day or two made some sales stand in for it.
        """
        taken = {
            self._movements[at]: strain
            for at, strain in omitted.items()
            if strain > 0 and (story.outside[at] < 0 or self._movements[at].kind == Kind.CORRECTION)
        }
        new = [x for x in taken if not _was_left_out(story, x)]
        return {
            Fit.EXACT: sum(taken.values()) - (self._untold(story, day, new) if new else 0),
            Fit.BY_A_PART: sum(strain for x, strain in taken.items() if x not in new),
            Fit.ROUGH: 0,
        }

    def _untold(self, story: Story, day: date, movements: Sequence[Entry]) -> float:
        """The strain of a till that missed these movements, if its count adds up exactly without them."""
        count = self._count
        is_as_stated = self._is_as_stated(story.count, story.day) and self._is_as_stated(count, day)
        if not is_as_stated or self._may_be_newer(story, day):
            return UNTOLD
        is_after_sales = all(x.latest_day > (count.as_of or date.max) for x in movements)
        return -AGAINST_DATES if is_after_sales else PLAINLY_UNTOLD

    def _is_as_stated(self, count: Entry, day: date) -> bool:
        """Whether a count made on that day reflects just the sales that it is taken to."""
        return self._sales.until(day) == self._sales.until(count.as_of or count.latest_day)

    def _may_be_newer(self, story: Story, day: date) -> bool:
        """Whether either count is undated and came ahead of its sales, so that those on file did not date it.

        It is otherwise in a shop whose exports are always some days old, and of the first of two in one day.
        """
        count, before = self._count, story.count
        if not count.day and self._days[day] > 0:
            return not (self._last_sale > count.latest_day and _outran_sales(before))
        came_ahead = not before.day and self._sales.until(before.latest_day) > self._sales.until(story.day)
        return came_ahead and before.latest_day < count.latest_day and not _outran_sales(count)

    def _omission(self, story: Story, movement: Entry) -> float | None:
        """The strain of leaving a booking out, below zero if that is the likelier. None if it cannot be."""
        count = self._count
        if count.kind == Kind.COUNTED:
            return None
        days_later = (count.day - movement.day).days if count.day and movement.day else 0
        if days_later < 0:
            return -AGAINST_DATES
        if _was_left_out(story, movement):
            is_checkable = movement.kind in (Kind.WRITE_OFF, Kind.CORRECTION) and not self._lacks_sales
            return STILL_NOT_WRITTEN_OFF if is_checkable else STILL_NOT
        # A transfer may wait for days to be picked, but a delivery has come. Only sales can show it missing.
        if days_later and movement.kind == Kind.RECEIPT:
            return None if self._lacks_sales else NOT_IN_TILL + AGAINST_DATES
        is_same_export = movement.import_id and movement.import_id == count.import_id
        is_expected = days_later or is_same_export or movement.kind == Kind.WRITE_OFF
        return AGAINST_DATES if is_expected else NOT_IN_TILL

    def _may_follow(self, at: int, day: date) -> bool:
        """Whether it is a delivery whose rest may have come between the count and its upload."""
        movement = self._movements[at]
        return movement.kind == Kind.RECEIPT and (movement.day or day) >= day and not self._lacks_sales

    def _explanations(
        self, story: Story, gap: float, outside: Units, due: list[int]
    ) -> Iterator[tuple[Units, float, Fit]]:
        """Ways to account for the units that the bookings leave over, or short if `gap` is below zero.

        Each comes with its strain, and with how well it adds up.
        """
        if not (self._is_repeat and gap) or (-USUAL_MISCOUNT <= gap < 0 and outside != story.outside):
            yield outside, self._misfit(story, gap), Fit.ROUGH if gap else Fit.EXACT
        if gap <= 0 or not due:
            return
        everything = sum(outside[at] for at in due)
        for come in _subsets(due):
            rest = round(gap - sum(outside[at] for at in come), 6)
            is_near = gap > USUAL_MISCOUNT and (rest < 0 or len(come) == len(due))
            if come and (not rest or (is_near and not (self._is_repeat and abs(rest) > USUAL_MISCOUNT))):
                # Of two orders that fit alike, it is the one that has been booked in since.
                unbooked = sum(not self._movements[at].id for at in come)
                strain = UNBOOKED + unbooked / 100 + self._misfit(story, rest)
                yield _without(outside, come), strain, Fit.ROUGH if rest else Fit.EXACT
        if USUAL_MISCOUNT < gap < everything - min(USUAL_MISCOUNT, everything / 5):
            # Without the sales, a rise that falls short of a later booking is not a part of it.
            is_booked = self._lacks_sales and self._movements[due[0]].id
            strain = UNBOOKED_PART + self._lacks_sales * UNBOOKED + bool(is_booked) * UNBOOKED_PART
            yield _less(outside, due, gap), strain, Fit.BY_A_PART

    def _misfit(self, story: Story, gap: float) -> float:
        """The strain of units that came from nowhere, or went."""
        if not gap:
            return 0
        size = log(max(abs(gap), 1))
        if gap > 0:
            return size + (SMALL_GAIN if gap <= USUAL_MISCOUNT else LARGE_GAIN)
        if self._lacks_sales and (self._count.day or self._last_sale <= (story.count.as_of or story.day)):
            return UNSEEN_SALES
        if gap >= -USUAL_MISCOUNT:
            return size + SMALL_LOSS
        return MORE_SALES if self._lacks_sales else size + LARGE_LOSS


def possible_days(count: Entry, filed: Sequence[Entry], sales: ShelfSales) -> Days:
    """The days whose sales may be the last that a count reflects, each with its strain.

    `filed` are all the shelf's counts from the files.
    """
    newest = filed[-1]
    last, last_sale = count.latest_day, sales.last_day or date.min
    eve = last - DAY
    first = min(last if count.day else count.as_of or last, last)
    if count.kind == Kind.COUNTED:
        days: Days = {last: 0, eve: ODD_HOUR if count.as_of == last else EARLIER_DAY}
    elif sales.runs_ahead and count.as_of and not count.day:
        # Our own date says nothing then. It is of the sales that it came after, or of those that came next.
        at = filed.index(count)
        following = (filed[at + 1].as_of if filed[at + 1 :] else None) or last_sale
        came_ahead = at > 0 and filed[at - 1].as_of == count.as_of
        days = dict.fromkeys([count.as_of, following], EARLIER_DAY)
        days[following if came_ahead else count.as_of] = 0
    elif last_sale == newest.latest_day - DAY and (count.day or first == eve):
        # This shop exports in the morning, with its sales up to the night before.
        days = {eve: 0, last: ODD_HOUR}
    else:
        # The sales of a count's week may be uploaded after it.
        earlier = dict.fromkeys([first, *sales.days(first, last)], EARLIER_DAY)
        days = earlier | {first - DAY: ODD_HOUR, last: 0} | ({first: 0} if last_sale < eve else {})
    if count.as_of and count.as_of > last and (count.kind == Kind.COUNTED or not count.day):
        # The till's calendar is ahead of ours, as in another time zone. Or one sale is misdated.
        days[count.as_of] = 0
    distinct: dict[float, date] = {}
    for day in sorted(days, key=lambda each: (days[each], last - each)):
        distinct.setdefault(sales.until(day), day)
    return {day: days[day] for day in distinct.values()}


def _outran_sales(count: Entry) -> bool:
    """Whether the sales on file stopped short of the day on which it came."""
    return (count.as_of or date.max) < count.latest_day


def _was_left_out(story: Story, movement: Entry) -> bool:
    """Whether the story has already had to explain a count without it."""
    # A shelf's first count is entered only when another comes, and so after the movements that followed it.
    is_later = story.before is not None or movement.at.date() < story.count.at.date()
    return is_later and movement.id < story.count.id


def _without(outside: Units, places: Sequence[int]) -> Units:
    return tuple(0 if at in places else units for at, units in enumerate(outside)) if places else outside


def _less(outside: Units, places: Sequence[int], units: float) -> Units:
    """Take so many units from the movements in these places, the earliest first."""
    rest = list(outside)
    for at in places:
        taken = min(rest[at], units)
        rest[at], units = round(rest[at] - taken, 6), units - taken
    return tuple(rest)


def _subsets(places: list[int]) -> Iterator[tuple[int, ...]]:
    return (some for size in range(len(places) + 1) for some in combinations(places, size))
