from dataclasses import dataclass

import numpy as np
import pytest

from tools.facts import Fact
from tools.results import Result


@dataclass
class Rows(Result):
    table: list

    def to_markdown(self):
        return ""

    def rows(self):
        return self.table


def stated(result):
    return [fact.stated("$") for fact in result.facts()]


@pytest.mark.parametrize(
    ("row", "facts"),
    [
        (
            {"sku": "T", "name": "Tea", "price": 4, "store": "11", "on_hand": np.int64(1200), "aisle": None},
            ["Tea, price: $4.00", "Tea, on hand at store 11: 1,200"],
        ),
        ({"day": "Sunday", "opens": "9:00"}, ["day Sunday, opens: 9:00"]),
        ({"year": 2026, "share_of_revenue": 0.0042, "rate": np.nan}, ["year 2026, share of revenue: 0.0042"]),
        ({"name": "500", "is_open": True}, ["name 500, is open: yes"]),
        ({"balance": -300.5}, ["balance: -300.50"]),
    ],
)
def test_any_tools_rows_give_facts(row, facts):
    assert stated(Rows([row])) == facts


@pytest.mark.parametrize(
    ("one", "other", "sign"),
    [
        ("1-1/4 in", "1/2 in", ">"),
        ("$9.72 per litre", "$11.89 per litre", "<"),
        ("-15 F", "10 F", "<"),
        ("5-Pack", "20-Pack", "<"),
        ("1 gal", "2 qt", None),
        ("10-20 ft", "15 ft", None),
    ],
)
def test_amounts_in_text_are_compared_only_in_one_unit(one, other, sign):
    assert Fact("A", "size", one).relation(Fact("B", "size", other)) == sign


def test_a_querys_figure_keeps_its_dates_and_store(team):
    result = team.tools().query(measures=["units"], by=["product"], period="last month", limit=1)
    [row], [fact] = result.rows(), result.facts()

    assert (fact.subject, fact.measure, fact.value) == (row["name"], "units sold", row["units"])
    assert "Harbour" in fact.source
    assert "2026" in fact.source


def test_a_suppliers_record_gives_its_own_figures_and_not_its_products(team):
    result = team.tools().supplier_record(["Tolland"])
    facts = {fact.measure: fact for fact in result.facts()}

    assert facts["on time"].subject.startswith("Tolland")
    assert facts["on time"].value == result.cards[0].on_time.percent
