import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.forecasting.history import History, net_of_returns, without_spikes
from tools.forecasting.model import Forecast, Summary
from tools.forecasting.tuning import tune

weeks = st.lists(st.integers(-20, 200), min_size=1, max_size=104).map(lambda units: np.array([units], float))


def history_of(units, season=None):
    exposure = 1.0 * (np.cumsum(units, axis=1) > 0)
    return History(units, exposure, np.ones((len(units), units.shape[1] + 52)) if season is None else season)


def forecast_of(units):
    history = history_of(units)
    return Summary(history).forecast(tune(history)[1][0])


@given(weeks)
def test_returns_never_make_demand_negative_or_larger(units):
    net = net_of_returns(units)

    assert (net >= 0).all() and (net <= units.clip(0)).all()
    assert net.sum() >= units.sum()


@given(weeks)
def test_only_the_largest_period_is_ever_capped(units):
    units = units.clip(0)
    capped = without_spikes(units, np.ones_like(units))

    assert (capped <= units).all()
    assert np.count_nonzero(capped != units) <= 1


@given(weeks, st.floats(0.1, 52))
def test_levels_are_whole_units_that_rise_with_the_chance(units, periods):
    forecast = forecast_of(net_of_returns(units)).over(periods)

    levels = forecast.quantile(np.array([0.01, 0.1, 0.5, 0.9, 0.99]))

    assert np.isfinite(levels).all() and (levels == levels.round()).all()
    assert (np.diff(levels, prepend=0) >= 0).all()
    assert levels[2] == pytest.approx(forecast.units[0], abs=0.51)


def test_noise_averages_out_over_time_and_stores_and_drift_does_not():
    week = Forecast(units=np.full((1, 4), 10.0), noise=np.full((1, 4), 3.0), drift=np.full((1, 4), 1.0))

    # 9 weeks at 4 stores: 360 units, noise of 3 * sqrt(36) and drift of 36.
    assert week.over(9).added_up().quantile(0.95) == 360 + 18 + 36


@pytest.mark.parametrize("lumpiness", [0.05, 3], ids=["steady", "lumpy"])
def test_the_95_percent_level_holds_that_often_in_any_kind_of_shop(lumpiness):
    random = np.random.default_rng(0)
    rates = random.lognormal(2, 1, (1500, 1)) * random.gamma(1 / lumpiness, lumpiness, (1500, 54))
    units = random.poisson(rates).astype(float)

    level = forecast_of(units[:, :50]).over(4).quantile(0.95)

    assert np.mean(units[:, 50:].sum(axis=1) <= level) == pytest.approx(0.95, abs=0.025)


def test_slow_and_quick_sellers_in_one_shop_each_add_up_to_what_they_sell():
    rates = np.repeat([0.1, 1.0], [3800, 200])[:, None]

    found = forecast_of(1.0 * np.random.default_rng(0).poisson(rates, (4000, 104))).units

    assert (found[:3800].mean(), found[3800:].mean()) == pytest.approx((0.1, 1), rel=0.1)


def test_a_shop_whose_demand_wanders_gets_a_shorter_memory_than_a_stable_one():
    random = np.random.default_rng(0)
    wandering = 50 * np.exp(random.normal(0, 0.2, (100, 50)).cumsum(axis=1))

    lives = [tune(history_of(1.0 * random.poisson(r, (100, 50))))[1][0].half_life for r in (wandering, 50)]

    assert lives == [3, 16]


def test_a_season_that_did_not_come_back_is_not_believed():
    random = np.random.default_rng(0)
    season = random.lognormal(0, 1, (100, 132))
    repeated, flat = (1.0 * random.poisson(rate, (100, 80)) for rate in (20 * season[:, :80], 20))

    assert [tune(history_of(units, season))[0] for units in (repeated, flat)] == [1, 0]
