import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.forecasting import forecast


def test_days_with_an_empty_shelf_do_not_lower_demand():
    assert forecast(np.array([4.0] * 14 + [np.nan] * 14), days=1).units == pytest.approx(4)


def test_a_new_product_is_judged_from_its_launch_and_marked_thin():
    result = forecast(np.array([0.0] * 80 + [3.0] * 10), days=1)

    assert (result.units, result.is_thin) == (pytest.approx(3), True)


@pytest.mark.parametrize("series", [[0.0] * 30, [0.0] * 29 + [500.0], []])
def test_too_few_sales_give_no_forecast(series):
    assert forecast(np.array(series), days=7) is None


def test_one_huge_order_barely_moves_the_forecast():
    assert forecast(np.array([2.0] * 90 + [80_000.0]), days=1).units < 2.5


def test_a_season_that_came_last_year_is_expected_again():
    year = [10.0] * 60 + [2.0] * 305

    result = forecast(np.array([2.0] * 100 + year), days=30)

    assert result.units == pytest.approx(300, rel=0.05)
    assert "season" in result.method


def test_weekly_data_is_forecast_per_week():
    assert forecast(np.array([70.0] * 20), days=28, step_days=7).units == pytest.approx(280)


@given(st.lists(st.integers(-5, 50), max_size=500), st.integers(1, 365))
def test_a_forecast_is_never_negative_and_lies_within_its_range(units, days):
    if result := forecast(np.array(units, float), days):
        assert 0 <= result.quantile(0.1) <= result.units <= result.quantile(0.9) < np.inf
