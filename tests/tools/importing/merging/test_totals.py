"""Weekly or monthly totals never count beside the daily sales that they are made of."""

import pandas as pd
import pytest

from tests.tools.shop_files import days, load
from tools.errors import DataError
from tools.importing.questions import ChoiceNeeded
from tools.shop.sales import Sales


def sales(first, periods, freq="D", units=1, store="A"):
    days = pd.date_range(first, periods=periods, freq=freq)
    return "date,sku,store,units\n" + "".join(f"{day:%Y-%m-%d},HAM,{store},{units}\n" for day in days)


DAILY, WEEKLY = sales("2025-01-01", 90), sales("2025-01-06", 8, "7D", 7)
MONTHLY = sales("2025-01-01", 3, "MS", 30)
CLASHES = {
    "weeks": (DAILY, WEEKLY),
    "months": (DAILY, MONTHLY),
    "months by their last day": (sales("2025-01-02", 9), sales("2025-01-31", 3, "ME", 30)),
    "two weeks": (DAILY, sales("2025-01-06", 2, "7D", 7)),
    "one week": (DAILY, sales("2025-02-03", 1, units=7)),
    "one month": (DAILY, sales("2025-02-01", 1, units=28)),
    "one day of the last week": (sales("2025-02-26", 1), WEEKLY),
    "weeks and months": (WEEKLY, MONTHLY),
    "weeks by their first and last days": (WEEKLY, sales("2025-01-12", 8, "7D", 7)),
}


@pytest.mark.parametrize("files", CLASHES.values(), ids=CLASHES)
def test_totals_and_their_days_are_not_joined_in_any_order(files):
    one, other = files
    for joined in (
        lambda choices: load(choices, load(sales=one), sales=other),
        lambda choices: load(choices, load(sales=other), sales=one),
        lambda choices: load(choices, sales=one, more_sales=other),
    ):
        with pytest.raises(ChoiceNeeded, match="look like totals"):
            joined({"overlap": "same"})
        with pytest.raises(DataError, match="would count twice"):
            joined({"totals": "same"})


@pytest.mark.parametrize(
    ("old", "new", "units"),
    [
        (WEEKLY, sales("2025-03-03", 1, units=7), 63),
        (WEEKLY, sales("2025-02-17", 3, "7D", 8), 66),
        (MONTHLY, sales("2025-04-01", 1, units=30), 120),
        (DAILY, sales("2025-02-03", 1, units=3), 92),
    ],
    ids=["next week", "corrected weeks", "next month", "a corrected day"],
)
def test_rows_that_count_nothing_twice_are_merged_unasked(old, new, units):
    assert load(earlier=load(sales=old), sales=new).sales["units"].sum() == units


def test_totals_are_still_known_once_daily_sales_follow_them():
    mixed = load({"periods": "daily"}, earlier=load(sales=WEEKLY), sales=sales("2025-03-03", 60))

    with pytest.raises(ChoiceNeeded, match="look like totals"):
        load(earlier=mixed, sales=sales("2025-02-04", 3))


@pytest.mark.parametrize(("answer", "units"), [("separate", 56 + 14), ("daily", 56 + 7)])
def test_a_person_may_say_that_they_are_other_sales_or_no_totals(answer, units):
    tables = load(
        {"totals": answer, "periods": "daily"}, load(sales=WEEKLY), sales=sales("2025-02-24", 2, units=7)
    )

    assert tables.sales["units"].sum() == units


MIXTURES = {
    "days after weeks": (WEEKLY, sales("2025-03-03", 5), "starts", "2025-01-06", "2025-03-07"),
    "weeks by their last day": (WEEKLY, sales("2025-02-25", 5), "ends", "2024-12-31", "2025-03-01"),
    "weeks after days": (sales("2024-12-02", 28), WEEKLY, "starts", "2024-12-02", "2025-03-02"),
    "another store": (WEEKLY, sales("2025-01-06", 5, store="B"), "starts", "2025-01-06", "2025-03-02"),
    "days after months": (
        sales("2025-01-01", 4, "MS", 45),
        sales("2025-05-01", 5),
        "spread",
        "2025-01-01",
        "2025-05-05",
    ),
}


@pytest.mark.parametrize(("old", "new", "answer", "first", "last"), MIXTURES.values(), ids=MIXTURES)
def test_totals_beside_daily_sales_are_spread_over_their_days_or_refused(old, new, answer, first, last):
    units = sum(load(sales=each).sales["units"].sum() for each in (old, new))
    for joined in (
        lambda choices: load(choices, load(sales=old), sales=new),
        lambda choices: load(choices, sales=old + new.partition("\n")[2]),
    ):
        with pytest.raises(ChoiceNeeded, match="rows of one length"):
            joined({"totals": "separate"})
        with pytest.raises(DataError, match="Nothing was imported"):
            joined({"totals": "separate", "periods": "stop"})

        tables = joined({"totals": "separate", "periods": answer})

        dates, sold = days(tables.sales["date"]), tables.sales["units"]
        assert (min(dates), max(dates), sold.sum(), Sales(tables).step_name) == (first, last, units, "day")
        assert set(sold) <= {1, 2}
        assert "are an estimate" in tables.problems[-1]
