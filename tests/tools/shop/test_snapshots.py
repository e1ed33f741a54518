import logging
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from tools.errors import DataError
from tools.importing import importer
from tools.shop import snapshots
from tools.shop.snapshots import Snapshots
from tools.shop.tables import COLUMNS

SALES = "date,sku,units,price,remark\n2025-01-02,0042,3,£2.50,x\n"


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop/documents").mkdir(parents=True)
    (tmp_path / "shop/sales.csv").write_text(SALES, encoding="utf-8")
    (tmp_path / "shop/documents/returns.md").write_text("Within 28 days")
    return tmp_path / "shop"


@pytest.fixture
def store(tmp_path):
    return Snapshots(tmp_path / "snapshots")


def add_in_another_process(store, shop):
    script = (
        "import sys; from pathlib import Path; from tools.shop.snapshots import Snapshots;"
        "print(Snapshots(Path(sys.argv[1])).add(Path(sys.argv[2])),"
        "'tools.importing.importer' in sys.modules)"
    )
    command = [sys.executable, "-c", script, store.folder, shop]
    return subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True)


def test_a_snapshot_opens_as_it_was_imported(store, shop):
    imported, opened = importer.import_tables(shop), store.open(store.add(shop))

    for table in COLUMNS:
        pd.testing.assert_frame_equal(getattr(opened, table), getattr(imported, table))
    assert (opened.currency, opened.problems) == ("£", ["sales.csv: columns not read: remark."])


def test_unchanged_files_do_not_even_load_the_importer(store, shop):
    version = store.add(shop)

    assert add_in_another_process(store, shop).communicate()[0].split() == [version, "False"]


@pytest.mark.parametrize("name", ["sales.csv", "documents/returns.md"])
def test_a_changed_file_gives_a_new_version_and_keeps_the_old(store, shop, name):
    old = store.add(shop)
    (shop / name).write_text(SALES.replace(",3,", ",30,"), encoding="utf-8")

    assert store.add(shop) != old
    assert store.open(old).sales["units"].item() == 3


def test_the_same_content_has_the_same_version(store):
    frames = {"stock": pd.DataFrame({"sku": ["A"], "on_hand": [1]})}

    assert store.add(frames) == store.add({"stock": frames["stock"].astype(str)})


def test_a_new_format_imports_again(store, shop, monkeypatch):
    store.add(shop)
    tables, imported = importer.import_tables(shop), []
    monkeypatch.setattr(snapshots, "FORMAT", snapshots.FORMAT + 1)
    monkeypatch.setattr(importer, "import_tables", lambda source, *_: imported.append(source) or tables)

    store.add(shop)

    assert imported == [shop]


def test_a_deleted_snapshot_is_named_and_then_made_again(store, shop, tmp_path):
    version = store.add(shop)
    (store.folder / version).rename(tmp_path / "bin")

    with pytest.raises(DataError, match=version):
        store.open(version)
    assert store.open(store.add(shop)).sales["units"].item() == 3


def test_a_failed_write_leaves_nothing_behind(store, shop, monkeypatch):
    def fail(*_):
        raise OSError("disk full")

    monkeypatch.setattr(Path, "write_bytes", fail)

    with pytest.raises(OSError, match="disk full"):
        store.add(shop)
    assert list(store.folder.iterdir()) == []


def test_two_processes_store_one_snapshot_and_leave_the_source_alone(store, shop):
    before = sorted(shop.rglob("*"))

    processes = [add_in_another_process(store, shop) for _ in range(2)]
    first, second = (process.communicate()[0].split()[0] for process in processes)

    assert [path.name for path in store.folder.iterdir() if path.is_dir()] == [first] == [second]
    assert sorted(shop.rglob("*")) == before


def test_a_snapshot_that_the_first_release_wrote_opens_whole():
    tables = Snapshots(Path(__file__).parent / "snapshots").open("0.1.0")

    for name, dtypes in COLUMNS.items():
        assert getattr(tables, name).dtypes.astype(str).to_dict() == dtypes
        assert len(getattr(tables, name)) == (name not in ("promotions", "price_breaks"))
    assert tables.sales[["sku", "store", "units", "price"]].iloc[0].tolist() == ["0042", "North", 3, 2.5]
    assert tables.sales["order"].isna().all()
    assert (tables.currency, tables.problems) == ("£", ["sales.csv: columns not read: remark."])


def test_the_notes_on_files_and_the_stock_date_are_stored(store):
    frames = {"stock": pd.DataFrame({"sku": ["A"], "on_hand": [1], "as of": ["2025-01-31"]})}

    imported, opened = importer.import_tables(frames), store.open(store.add(frames))

    assert (opened.files, str(opened.stock_date)) == (imported.files, "2025-01-31")


def test_other_choices_read_the_same_files_again(store, shop):
    (shop / "sales.csv").write_text("date,sku,units\n01/02/2025,A,1\n")

    versions = [store.add(shop, {"dates": order}) for order in ("day-first", "month-first")]

    assert [store.open(version).sales["date"].item().month for version in versions] == [2, 1]


def test_junk_in_the_note_of_a_folders_version_only_means_reading_it_again(store, shop):
    version = store.add(shop)

    for junk in (b"\xff\x00" * 500, b"", b"x" * 5000):
        next(store.folder.glob("*.source")).write_bytes(junk)
        store.prune([])
        assert store.add(shop) == version


def test_progress_goes_to_the_caller_or_for_a_long_import_to_the_log(store, shop, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "shelftalk")
    steps, frames = [], {"stock": pd.DataFrame({"sku": ["A"], "on_hand": [1]})}

    store.add(shop, on_progress=steps.append)
    monkeypatch.setattr(snapshots, "_QUIET_SECONDS", 3600)
    store.add(frames)
    assert "Reading sales.csv." in steps and not caplog.messages

    monkeypatch.setattr(snapshots, "_QUIET_SECONDS", 0)
    store.add(frames)
    assert caplog.messages[-1] == "Saving the tables."


def test_pruning_takes_only_what_is_old_unwanted_and_ours(store, shop):
    def stock(units):
        return {"stock": pd.DataFrame({"sku": ["A"], "on_hand": [units]})}

    store.add(shop)
    wanted, wanted_again = store.add(stock(1)), store.add(stock(2))
    (store.folder / ".k1ll3d_x/snapshot").mkdir(parents=True)
    (store.folder / "backup").mkdir()
    for path in store.folder.iterdir():
        os.utime(path, (0, 0))
    recent = store.add(stock(3))
    store.add(stock(2))

    store.prune([wanted])

    assert {path.name for path in store.folder.iterdir()} == {wanted, wanted_again, recent, "backup"}


def test_a_kill_before_the_rename_leaves_the_earlier_snapshot_and_no_new_one(store, shop):
    version = store.add(shop)
    (shop / "sales.csv").write_text(SALES.replace(",3,", ",30,"), encoding="utf-8")
    script = (
        "import os, sys; from pathlib import Path; from tools.shop.snapshots import Snapshots;"
        "Path.rename = lambda *_: os._exit(9); Snapshots(Path(sys.argv[1])).add(Path(sys.argv[2]))"
    )

    killed = subprocess.run([sys.executable, "-c", script, store.folder, shop], cwd=Path(__file__).parents[3])

    assert killed.returncode == 9
    assert [path.parent.name for path in store.folder.glob("*/notes.json")] == [version]
    assert [store.open(each).sales["units"].item() for each in (version, store.add(shop))] == [3, 30]
