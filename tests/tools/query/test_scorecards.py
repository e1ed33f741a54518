from datetime import date, timedelta

import pandas as pd
import pytest

from tools.functions.supplier import rank_suppliers, supplier_record
from tools.orders.decisions import decide
from tools.query.scorecards import Rate, scorecards
from tools.shop.purchases import lead_times

TODAY = date(2026, 6, 30)


def line(ago, took, promised=7, supplier="Acme", **others):
    """An order line that arrived `ago` days before today, `took` days after it was placed."""
    ordered = TODAY - timedelta(ago + took)
    dates = {
        "ordered": ordered,
        "promised": ordered + timedelta(promised),
        "received": TODAY - timedelta(ago),
    }
    return {
        "supplier_id": supplier,
        "sku": "A-1",
        "quantity": 10,
        **{k: str(v) for k, v in dates.items()},
    } | others


@pytest.fixture
def desk_with(new_team):
    def start(lines, **tables):
        sales = pd.DataFrame({"date": [str(TODAY)], "sku": "A-1", "units": 1})
        return new_team({"purchase_orders": pd.DataFrame(lines), "sales": sales, **tables}).desk()

    return start


def test_a_lead_time_is_the_mean_and_spread_of_real_deliveries(desk):
    tolland = lead_times(desk.shop)["V2"]

    # 21, 22, 27, 28 and 21 days: the squared deviations add up to 46.8.
    assert (tolland.mean_days, tolland.deliveries) == (23.8, 5)
    assert tolland.sd_days == pytest.approx((46.8 / 4) ** 0.5)


def test_one_order_of_many_lines_is_too_little_for_a_lead_time(desk_with):
    desk = desk_with([line(3, 7, po="P1", sku=f"A-{n}") for n in range(9)])

    assert lead_times(desk.shop) == {}


def test_old_deliveries_and_mistyped_dates_do_not_move_a_lead_time(desk_with):
    desk = desk_with([*(line(ago, 7) for ago in range(5)), line(400, 30), line(9, 372), line(20, -3)])

    acme = lead_times(desk.shop)["Acme"]

    assert (acme.mean_days, acme.sd_days, acme.deliveries) == (7, 0, 5)


def test_a_shop_without_purchase_orders_has_no_lead_times(new_team):
    team = new_team({"products": pd.DataFrame({"sku": ["A-1"], "name": "Awl"})})

    assert lead_times(team.desk().shop) == {}


def acme(desk):
    return scorecards(desk.stock())["Acme"]


def test_a_record_gives_each_rate_with_its_deliveries_and_cites_the_documents(desk):
    record = supplier_record(desk, ["Tolland"])
    answer = record.to_markdown()

    assert "**40% on time** (2 of 5 deliveries on file, to all stores; 3 late)" in answer
    assert "**high**, as 60% of deliveries were late" in answer
    assert "In full: 100% (5 of 5 deliveries; 0 short)" in answer
    assert "Median actual lead time: 22 days, usually 21 to 28" in answer
    assert "1 order line, by up to 7 days" in answer
    assert [citation.source for citation in record.citations()] == ["tolland-terms.md"]
    # April's deliveries took 21, 22, 27 and 21 days, and May's 28.
    assert record.chart().series[0].y == [21.5, 28]


def test_the_products_that_depend_on_a_supplier_come_best_seller_first(desk):
    record = supplier_record(desk, ["Larkspur"])

    # A day takes 45 in small coffees, 22.50 in tea and 16 in large coffees.
    assert [(row["sku"], round(row["sales_percent"], 1)) for row in record.rows()] == [
        ("COF-500", 53.9),
        ("TEA-014", 26.9),
        ("COF-1000", 19.2),
    ]
    assert "3 active products, and 100% of revenue at today's prices" in record.to_markdown()


def test_a_short_delivery_raises_the_risk_and_an_uncounted_one_is_not_judged(desk_with):
    card = acme(
        desk_with([line(n, 7, quantity_received=got) for n, got in enumerate([10, 12, 10, 10, 9, None])])
    )

    assert (card.on_time, card.in_full) == (Rate(6, 6), Rate(4, 5))
    assert (card.risk, card.reasons) == ("medium", ["20% of deliveries were short"])


def test_lead_times_that_grow_raise_the_risk_even_when_they_were_promised(desk_with):
    card = acme(
        desk_with([*(line(n, 14, promised=14) for n in range(5)), *(line(100 + n, 7) for n in range(5))])
    )

    assert (card.lead.earlier, card.lead.lately) == (7, 14)
    assert (card.risk, card.reasons) == ("medium", ["lead times are getting longer"])


def test_no_history_is_unknown_and_not_safe(desk_with):
    waiting = [
        line(20, 7, received=None),
        line(0, 7, received=None),
        line(30, 7, received=None, quantity_received=10),
    ]
    card = acme(desk_with(waiting))

    assert (card.risk, card.overdue_lines) == ("unknown", 1)
    assert card.reasons[-1] == "an order is 20 days overdue"


@pytest.mark.parametrize("decision", ["receive", "cancel"])
def test_an_order_stops_being_overdue_when_it_is_closed_here(desk_with, decision):
    desk = desk_with([*(line(n, 7) for n in range(5)), line(20, 7, received=None, po="P9")])
    assert (acme(desk).overdue_lines, acme(desk).risk) == (1, "medium")

    decide(desk, "P9", decision)

    assert (acme(desk).overdue_lines, acme(desk).risk) == (0, "low")


@pytest.mark.parametrize(
    ("order", "measure", "expected"),
    [
        ("worst", "on_time", "**Tolland Housewares has the worst record**: 40% on time."),
        ("best", "in_full", "**Larkspur Imports has the best record**: 100% in full, level with 1 other."),
        ("best", "lead_time", "**Larkspur Imports has the shortest lead time**: 7 days."),
        ("worst", "lead_time", "**Tolland Housewares has the longest lead time**: 22 days."),
        ("best", "dependence", "**Larkspur Imports has the largest share of sales**: 100%."),
    ],
)
def test_a_ranking_leads_with_its_winner(desk, order, measure, expected):
    ranking = rank_suppliers(desk, order, measure)

    assert ranking.to_markdown().startswith(expected)
    assert len(ranking.rows()) == len(ranking.chart().series[0].y) == 2


@pytest.mark.parametrize("order", ["best", "worst"])
def test_a_supplier_with_one_delivery_is_neither_best_nor_worst(desk_with, order):
    lines = [
        *(line(n, 7 + n % 2) for n in range(6)),
        line(1, 7, supplier="Lucky"),
        line(1, 9, supplier="Unlucky"),
    ]

    ranking = rank_suppliers(desk_with(lines), order)

    assert ranking.supplier_ids() == ["Acme"]
    assert "Unranked, and last: 2 suppliers" in ranking.to_markdown()


def test_suppliers_without_orders_or_sales_cannot_be_ranked(new_team):
    desk = new_team({"suppliers": pd.DataFrame({"supplier_id": ["Acme"], "name": "Acme"})}).desk()

    for measure in ("on_time", "in_full", "lead_time", "dependence"):
        assert "can't rank them" in rank_suppliers(desk, measure=measure).to_markdown()
    assert "with a promised day. Delivery risk: **unknown**" in supplier_record(desk, ["Acme"]).to_markdown()
