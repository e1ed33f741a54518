"""What is on one shelf: its latest count, plus the movements that the count does not include.

A count seldom says which movements it includes. A delivery may be booked before the till has it, or
days after. So each count is set against the one before: the difference, with the sales between them
added back, is what came and went. Where those sales are known, a surplus is part of an open order. If it
fits no set of movements, and neither the dates nor the fact that sales cannot be negative leave only one,
the shelf is in doubt and a person is asked.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import combinations, product

from tools.orders.ledger import Entry, Kind
from tools.shop.counts import ShelfSales

SLACK = 0.2
"""The share of the smallest movement that breakage, theft or a miscount may blur."""
USUAL_LOSS = 3
MOST_BOOKED, MOST_COMING = 6, 6
"""How many movements are tried in every combination."""

_DAY, _NOTHING = timedelta(1), 1e-6

Included = tuple[Entry, ...]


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
        return round((self.count.units or 0) + _total(self.since), 6)


def balance(entries: Sequence[Entry], due: Mapping[str, float], sales: ShelfSales) -> Balance:
    """`entries` are a shelf's open ones, with a count among them. `due` is its units on order, by order."""
    filed, *counts = (entry for entry in entries if entry.is_count)
    unbooked = [Entry(Kind.RECEIPT, filed.sku, filed.store, due[id], day=None, order_id=id) for id in due]
    waiting = [entry for entry in entries if not entry.is_count and not _is_filed_before(entry, filed)]
    waiting += unbooked
    sure = latest = filed
    is_firm = True
    doubted: list[Entry] = []
    settled: list[Entry] = []
    in_part: Included = ()
    for count in counts:
        comparison = _Comparison(sure, count, waiting, sales, is_firm)
        if count.kind == Kind.COUNTED:
            included = comparison.included()
        elif sure.kind == Kind.COUNTED and count.day and sure.day and count.day < sure.day:
            continue
        elif count.units != filed.units or count.day not in (None, filed.day):
            filed, included = count, comparison.included()
        # A row that has not changed may only have been exported again, unless the sales say otherwise.
        elif sure is not latest or sure.units != count.units:
            continue
        elif not (included := comparison.exact()):
            if not comparison.has_surplus():
                continue
            included = None
        elif {*included} <= {*waiting} and not all(x.id for x in included) and comparison.may_be_stale():
            included = None
        latest, in_part = count, ()
        if included is None:
            doubted = comparison.booked + comparison.coming
            continue
        if not {*included} <= {*waiting}:
            # Any surplus can pass for part of an order, so later counts are not built on this one.
            doubted, in_part = [], included
            continue
        sure, doubted, waiting = count, [], [entry for entry in waiting if entry not in included]
        is_firm = bool(count.day) or not comparison.is_odd(included)
        if count.kind == Kind.COUNTED and not count.open_orders:
            waiting += [entry for entry in unbooked if entry not in waiting]
        is_whole = {*included} >= {*comparison.booked} or comparison.is_exact(included)
        if count is filed and is_firm and is_whole and not due.keys() & count.open_orders:
            others = (entry for entry in entries if entry not in waiting)
            settled = [entry for entry in others if entry.id < count.id or not entry.is_count]
    left = _less([entry for entry in waiting if not (entry.id and entry in doubted)], in_part)
    arrived = {x.order_id: _total([x]) for x in _less(unbooked, [x for x in left if not x.id])}
    return Balance(latest, [entry for entry in left if entry.id], doubted, arrived, settled)


class _Comparison:
    """Which of the waiting movements came between two counts."""

    def __init__(
        self, old: Entry, new: Entry, waiting: Sequence[Entry], sales: ShelfSales, is_firm: bool
    ) -> None:
        self._is_firm = is_firm
        self._old, self._new, self._sales = old, new, sales
        self.booked = [x for x in waiting if 0 < x.id < new.id or _is_filed_before(x, new)]
        self.coming = [
            entry
            for entry in waiting
            if entry.kind == Kind.RECEIPT and entry.order_id in new.open_orders and entry not in self.booked
        ][:MOST_COMING]
        self._are_timely = _is_timely(old) and _is_timely(new)
        self._rise = (new.units or 0) - (old.units or 0)

    def included(self) -> Included | None:
        """None if the figures leave it open."""
        booked = tuple(self.booked)
        if self._new.units is None:
            return ()
        if self._old.units is None or not (booked or self.coming):
            return booked
        sold = self._sold()
        if not self._is_firm and self._new.kind == Kind.FILED and (self.coming or not self._new.day):
            return None if self.is_odd(booked) else booked
        fits = [self._fitting(units) for units in sold or [0]]
        is_known = bool(sold) and self._are_timely
        # A write-off is small enough for a day's sales to pass for it.
        if (
            is_known
            and fits[0] is not None
            and not (self._omits_only_losses(fits[0]) and self._fits_booked())
        ):
            return fits[0]
        # An undated count may fit too few sales, only because part of an order made up the rest.
        if not _is_timely(self._new) and self.has_surplus() and self._fitting(self._sold_by_upload()) is None:
            return None
        # Without sales, a changed figure that leaves a booking out may fit only by chance.
        if found := [
            way for way in fits if way is not None and (sold or not self._rise or {*way} >= {*booked})
        ]:
            # With several orders due, parts of them could add up to any whole one.
            if is_known and len(self.coming) > 1 and not all(x.id for way in found for x in way):
                return None
            rivals = {entry for way in found for entry in {*way} ^ {*booked} if entry.kind != Kind.WRITE_OFF}
            return booked if not rivals and _total(booked) in map(_total, found) else _only(found)
        slack = SLACK * min(abs(_total([each])) for each in self.booked + self.coming)
        gaps = [self._rise + units - _total(booked) for units in sold]
        if is_known and not any(-slack <= gap <= 0 for gap in gaps) and (come := self._delivered(gaps[0])):
            return come
        if any(abs(gap) <= slack for gap in gaps):
            return booked
        return self._by_elimination(self._rise + (min(sold) - slack if sold else 0))

    def is_odd(self, included: Included) -> bool:
        """Whether the sales leave much of the change unexplained, as when an old export comes late."""
        gaps = [abs(self._rise + units - _total(included)) for units in self._sold()]
        return min(gaps, default=0) > USUAL_LOSS

    def is_exact(self, included: Included) -> bool:
        """Whether it fits to the unit, with none of the sales up to the count still to be uploaded."""
        if (self._sales.last_day or date.min) < (self._new.day or date.min):
            return False
        return any(abs(self._rise + units - _total(included)) < _NOTHING for units in self._sold()[:1])

    def exact(self) -> Included | None:
        sold = self._sold() if self.booked or self.coming else []
        if not (sold and sold[0]):
            return None
        surplus = sold[0] - _total(self.booked) if self._are_timely else 0
        booked = tuple(self.booked) if _total(self.booked) > 0 and self._fits_booked() else None
        return self._fitting(sold[0]) or booked or self._delivered(surplus)

    def has_surplus(self) -> bool:
        """Whether an order seems to have come, if each count is as recent as its upload."""
        if not self.coming or (self._sales.last_day or date.min) < _day(self._new) - _DAY:
            return False
        return self._rise + self._sold_by_upload() - _total(self.booked) > USUAL_LOSS

    def may_be_stale(self) -> bool:
        """Whether an unchanged row can do without a delivery: not if more was sold than the shelf had."""
        return min(self._sold()) <= (self._old.units or 0) + _total(self.booked)

    def _delivered(self, surplus: float) -> Included | None:
        """What was booked, and so much of the open orders as makes up the surplus."""
        if not USUAL_LOSS < surplus <= _total(self.coming) or not self._are_sales_plain():
            return None
        # What was booked out may still be on the shelf, or in the till.
        if any(abs(surplus + _total(some)) < _NOTHING for some in _subsets(self.booked[-MOST_BOOKED:])):
            return None
        whole = min((some for some in _subsets(self.coming) if _total(some) >= surplus), key=_total)
        if _total(whole) - surplus <= min(USUAL_LOSS, SLACK * min(_total([each]) for each in whole)):
            # With other orders due, it could as well be part of one of those.
            return (*self.booked, *whole) if len(whole) == len(self.coming) else None
        if self._new.kind == Kind.COUNTED:
            return None
        parts: list[Entry] = []
        for entry in sorted(self.coming, key=lambda each: (not each.id, each not in whole)):
            if (units := min(_total([entry]), surplus - _total(parts))) > _NOTHING:
                parts.append(replace(entry, units=units))
        return (*self.booked, *parts)

    def _are_sales_plain(self) -> bool:
        """Whether no day's sales could belong on either side of a count, unless both come a day late."""
        old, new = (self._sales.between(x.as_of or _day(x), _day(x)) for x in (self._old, self._new))
        return not new and (not old or self._new.as_of != _day(self._new))

    def _fits_booked(self) -> bool:
        return any(abs(self._rise + units - _total(self.booked)) < _NOTHING for units in self._sold())

    def _omits_only_losses(self, way: Included) -> bool:
        return {entry.kind for entry in self.booked if entry not in way} == {Kind.WRITE_OFF}

    def _sold_by_upload(self) -> float:
        return self._sales.between(_day(self._old), _day(self._new))

    def _fitting(self, sold: float) -> Included | None:
        """The movements that explain the new count to the unit. Those that were booked go first."""
        ways = (way for way in self._ways() if abs(self._rise + sold - _total(way)) < _NOTHING)
        return max(ways, key=lambda way: sum(each.id > 0 for each in way), default=None)

    def _by_elimination(self, least: float) -> Included | None:
        """At least so many units must have come in."""
        booked, extra = tuple(self.booked), least - _total(self.booked)
        possible = [way for way in self._ways() if _total(way) >= least - _NOTHING]
        if extra <= _NOTHING:
            plain = [way for way in possible if set(way) <= set(booked)]
            dated = [way for way in plain if all(self._by_date(x) in (None, x in way) for x in booked)]
            return _only(dated or plain)
        if not self.coming:
            # Either what left is still in the count, or something came that nobody ordered here.
            return _only(possible) if possible and self._rise <= 0 else None if possible else booked
        # More came than was booked by then. A later booking accounts for it, if it is not far larger.
        late = [way for way in possible or [(*booked, *self.coming)] if all(each.id for each in way)]
        nearest = min(late, key=_total, default=booked)
        return (
            nearest if set(nearest) > set(booked) and 2 * extra > _total(nearest) - _total(booked) else None
        )

    def _ways(self) -> Iterator[Included]:
        """Each set of movements that the new count could include."""
        unsure = [entry for entry in self.booked[-MOST_BOOKED:] if not self._is_certain(entry)]
        certain = [entry for entry in self.booked if entry not in unsure]
        ways = ((*certain, *some) for some in _subsets(unsure))
        # While an order is due, a surplus could as well be part of that.
        yield from (way for way in ways if not self.coming or _total(way) <= _total(self.booked))
        yield from ((*self.booked, *some) for some in _subsets(self.coming) if some)

    def _is_certain(self, movement: Entry) -> bool:
        # An approved transfer may wait for days to be picked, so its date proves nothing.
        is_dated = self._new.day and movement.kind == Kind.RECEIPT and self._by_date(movement)
        return self._new.kind == Kind.COUNTED or bool(is_dated)

    def _by_date(self, movement: Entry) -> bool | None:
        """Whether the dates suggest that the new count includes it, if they suggest anything."""
        count = self._new
        if count.kind == Kind.COUNTED:
            return True
        if count.day and movement.day and count.day != movement.day:
            return movement.day < count.day
        is_same_export = movement.import_id and movement.import_id == count.import_id
        return True if is_same_export or movement.kind == Kind.WRITE_OFF else None

    def _sold(self) -> list[float]:
        """What may have sold between the counts, likeliest first. Empty if the sales do not reach so far."""
        last, new = self._sales.last_day, self._new
        if last is None or (new.kind == Kind.FILED and new.day and last < new.day - _DAY):
            return []
        spans = list(product(_ends(self._old), _ends(new)))
        if not new.day and new.as_of and not _is_timely(new):
            # The sales of a count's week may be uploaded after it.
            spans.append((new.as_of, _day(new)))
        return [
            self._sales.between(start, end)
            for start, end in spans
            if start < min(end, last) or _day(new) - _DAY <= start == end <= last
        ]


def _ends(count: Entry) -> list[date]:
    """The days whose sales may be the last that a count reflects."""
    return list(dict.fromkeys(filter(None, [count.as_of, _day(count) - _DAY, _day(count)])))


def _is_timely(count: Entry) -> bool:
    """Whether it is plain which sales came before the count."""
    return count.as_of is not None and count.as_of >= _day(count) - _DAY


def _day(count: Entry) -> date:
    return count.day or count.at.astimezone().date()


def _is_filed_before(movement: Entry, count: Entry) -> bool:
    """Unlike a booking, the orders file gives the day on which a delivery really came."""
    return bool(movement.import_id and movement.day and count.day and movement.day < count.day)


def _less(movements: Sequence[Entry], parts: Sequence[Entry]) -> list[Entry]:
    """What remains of the movements without these parts of them."""
    taken = {(part.id, part.order_id): _total([part]) for part in parts}
    rest = (replace(x, units=round(_total([x]) - taken.get((x.id, x.order_id), 0), 6)) for x in movements)
    return [each for each in rest if each.units]


def _only(ways: Sequence[Included]) -> Included | None:
    """The fullest of these, if they all lead to the same stock."""
    return max(ways, key=len) if len({round(_total(way), 6) for way in ways}) == 1 else None


def _subsets(entries: Sequence[Entry]) -> Iterator[Included]:
    return (some for size in range(len(entries) + 1) for some in combinations(entries, size))


def _total(movements: Sequence[Entry]) -> float:
    return sum(movement.units or 0 for movement in movements)
