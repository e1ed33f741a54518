import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from tools import importing, snapshots
from tools.errors import DataError
from tools.snapshots import Snapshots
from tools.tables import COLUMNS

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
        "import sys; from pathlib import Path; from tools.snapshots import Snapshots;"
        "print(Snapshots(Path(sys.argv[1])).add(Path(sys.argv[2])), 'tools.importing' in sys.modules)"
    )
    command = [sys.executable, "-c", script, store.folder, shop]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True)


def test_a_snapshot_opens_as_it_was_imported(store, shop):
    imported, opened = importing.import_tables(shop), store.open(store.add(shop))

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
    tables, imported = importing.import_tables(shop), []
    monkeypatch.setattr(snapshots, "FORMAT", snapshots.FORMAT + 1)
    monkeypatch.setattr(importing, "import_tables", lambda source, *_: imported.append(source) or tables)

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
        assert len(getattr(tables, name)) == 1
    assert tables.sales[["sku", "store", "units", "price"]].iloc[0].tolist() == ["0042", "North", 3, 2.5]
    assert tables.sales["order"].isna().all()
    assert (tables.currency, tables.problems) == ("£", ["sales.csv: columns not read: remark."])
