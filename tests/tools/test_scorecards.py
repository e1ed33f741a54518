from datetime import date, timedelta

import pandas as pd
import pytest

from tools.scorecards import lead_times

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
