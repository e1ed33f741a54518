"""The dates that a question is about, and those that it is compared with."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from tools.errors import UnclearError
from tools.query.grid.day_numbers import MONTHS_IN
from tools.shop.shop import Shop, per_shop
from tools.text.periods import DAY, Period, future, months_on, past
from tools.text.time_words import respelt

ALL_TIME = ("", "all time")
NOW = ("today", "now")
YEAR_OF_WEEKS = 364

_ROLLING = re.compile(r"day|week|wk|fortnight", re.IGNORECASE)


@dataclass(frozen=True)
class Shift:
    """How far back each row of a trend looks for its comparison."""

    months: int = 0
    days: int = 0

    def back(self, period: Period) -> Period:
        """The last day of a month stays the last."""
        after = period.last + DAY
        last = self._before(after) - DAY if after.day == 1 else self._before(period.last)
        return Period(self._before(period.first), last)

    def _before(self, day: date) -> date:
        return months_on(day, -self.months) - timedelta(self.days)


@dataclass(frozen=True)
class Records:
    """The dates that the sales or the purchase orders cover. The rest is unknown, not zero."""

    shop: Shop
    are_sales: bool

    @property
    def covered(self) -> Period:
        return self.shop.sales.covered if self.are_sales else _purchase_dates(self.shop)

    @property
    def step(self) -> str:
        return self.shop.sales.step_name if self.are_sales else "day"

    def read(self, text: str) -> Period:
        covered = self.covered
        asked = covered if text.lower() in ALL_TIME else past(text, self.shop.last_sale or covered.last)
        if (period := asked.within(covered)).days < 1:
            raise UnclearError(f"The {self._name} in the files cover {covered}, not {asked}.")
        return self._in_whole_steps(period)

    def latest(self, days: int) -> Period:
        """About so many days up to today, in whole rows of the file."""
        covered = self.covered
        if self.step == "month":
            first = months_on(covered.last + timedelta(1), -round(days / 30))
        else:
            first = covered.last - timedelta((days if self.step == "day" else 7 * round(days / 7)) - 1)
        return Period(first, covered.last).within(covered)

    def compared(self, period: Period, said: str, how: str) -> tuple[Period, Period]:
        """Return the later period and then the earlier, whichever was named first."""
        is_rolling = bool(_ROLLING.search(respelt(said))) or self.step == "week"
        if how == "year":
            base = (Shift(days=YEAR_OF_WEEKS) if is_rolling else Shift(months=12)).back(period)
        elif how == "before":
            base = before(period, is_rolling)
        else:
            base = past(how, self.shop.last_sale or self.covered.last)
        if base.first > period.first:
            period, base = base.within(self.covered), past(said, self.shop.last_sale or self.covered.last)
        if base == period:
            raise UnclearError(f"Both periods are {period}. Which two should I compare?")
        if base.first < self.covered.first or period.days < 1:
            later = f" with {period}" if period.days > 0 else " with a later period"
            raise UnclearError(
                f"I can't compare {base}{later}: the {self._name} in the files cover {self.covered}."
            )
        return self._in_whole_steps(period), self._in_whole_steps(base.within(self.covered))

    def shift(self, period: Period, unit: str, how: str) -> Shift:
        """How a trend's rows are compared: each with the one before, or with itself a year earlier."""
        if how == "before":
            return (
                Shift(months=MONTHS_IN[unit]) if unit in MONTHS_IN else Shift(days=7 if unit == "week" else 1)
            )
        if how != "year" and past(how, self.shop.today).first != months_on(period.first, -12):
            raise UnclearError(f"I can compare each {unit} with the one before, or with a year earlier.")
        return Shift(months=12) if unit in MONTHS_IN else Shift(days=YEAR_OF_WEEKS)

    def can_total(self, period: Period) -> bool:
        return period.within(self.covered) == period and (
            not self.are_sales or self.shop.sales.can_total(period)
        )

    @property
    def _name(self) -> str:
        return "sales" if self.are_sales else "purchase orders"

    def _in_whole_steps(self, period: Period) -> Period:
        if not self.can_total(period):
            raise UnclearError(
                f"The sales file has one figure a {self.step}, so ask about whole {self.step}s, not {period}."
            )
        return period


def before(period: Period, is_rolling: bool = False) -> Period:
    """As many calendar months if the period is whole months, and otherwise as many days.

    >>> print(before(Period(date(2026, 3, 1), date(2026, 3, 31))))
    1 Feb 2026 to 28 Feb 2026
    """
    first, after = period.first, period.last + timedelta(1)
    if first.day == after.day == 1 and not is_rolling:
        return Shift(months=12 * (after.year - first.year) + after.month - first.month).back(period)
    return Shift(days=period.days).back(period)


def promised_in(text: str, today: date) -> Period:
    period = future(text, today)
    # Otherwise "in June" would be next June, and nothing due would pass for an answer about last June.
    if (period.first - today).days > 120 and period != past(text, today):
        raise UnclearError(f"The files hold no history of open orders. For {period}, name the year.")
    return period


@per_shop
def _purchase_dates(shop: Shop) -> Period:
    dates = shop.tables.purchase_orders[["ordered", "received"]]
    if dates.isna().all(axis=None):
        raise UnclearError("That needs a purchase orders file with the columns sku, quantity and ordered.")
    last = dates.max().max().date()
    return Period(dates.min().min().date(), max(last, shop.last_sale or last))
