import pickle
import shutil
from dataclasses import asdict

import numpy as np
import pytest

from tools.demand import whole_store
from tools.forecasting import fits
from tools.forecasting.fits import kept_on_disk
from tools.forecasting.series import learned
from tools.shop.shop import Shop


def reopened(shop, version=None):
    """The shop as the next command has it."""
    fits._in_memory.clear()
    return Shop(version or shop.version, shop.tables, shop.indexes, shop.imported, fits=shop.fits)


@pytest.fixture
def fit():
    def counting(shop, size: int) -> dict[int, np.ndarray]:
        kept.calls += 1
        return {1: np.arange(size), 2: np.arange(size)}

    kept = kept_on_disk(counting)
    kept.calls = 0
    return kept


def test_the_next_command_reads_the_same_forecasts_without_the_sales(team):
    first, second = [learned(team.shop), whole_store(team.shop, 0)], reopened(team.shop)
    second.tables = None
    for fitted, read in zip(first, [learned(second), whole_store(second, 0)], strict=True):
        np.testing.assert_equal(asdict(read), asdict(fitted))


def test_other_tables_arguments_or_code_are_fitted_afresh(team, fit, monkeypatch):
    fit(team.shop, 3), fit(reopened(team.shop), 3)
    assert fit.calls == 1
    fit(team.shop, 4), fit(reopened(team.shop, "other"), 3)
    monkeypatch.setattr(fits, "_code_version", lambda: "upgraded")
    fit(reopened(team.shop), 3)
    assert fit.calls == 4


@pytest.mark.parametrize("kind", ["json", "npy"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-1] + b"7"),
        lambda path: path.write_bytes(path.read_bytes().replace(b"}", b"(")),
        lambda path: path.write_bytes(pickle.dumps(np.arange(3))),
        lambda path: shutil.rmtree(path.parent),
    ],
)
def test_a_spoilt_file_costs_one_more_fit(team, fit, kind, spoil):
    fit(team.shop, 3)
    (path,) = team.shop.fits.glob(f"*.{kind}")
    spoil(path)
    assert [fit(reopened(team.shop), 3)[2].tolist() for _ in range(2)] == [[0, 1, 2]] * 2
    assert fit.calls == 2


def test_a_folder_that_cannot_be_written_is_no_error(team, fit):
    team.shop.fits.touch()
    assert fit(team.shop, 2)[1].tolist() == [0, 1]


def test_the_oldest_fits_make_room(team, fit, monkeypatch):
    monkeypatch.setattr(fits, "MOST_BYTES", 20_000)
    for size in range(1000, 1005):
        fit(team.shop, size)
    assert 8000 < sum(path.stat().st_size for path in team.shop.fits.iterdir()) <= 20_000


def test_nothing_is_kept_for_a_shop_with_no_home(team, fit):
    shop = team.shop
    fit(shop, 3), fit(Shop(shop.version, shop.tables, shop.indexes, shop.imported), 3)
    assert fit.calls == 2


def test_fits_go_with_their_snapshot(team, fit):
    fit(team.shop, 3), fit(reopened(team.shop, "gone"), 3)
    team.tidy()
    assert {path.name.partition(".")[0] for path in team.shop.fits.iterdir()} == {team.shop.version}
