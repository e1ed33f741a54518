"""A server that is killed during an import loses nothing, and the next one deletes the upload."""

import os
import sys
import time
from pathlib import Path

import pytest

from tests.ui.page.browsing import expect, upload
from tests.ui.serving import serving, serving_here

APP = Path(__file__).parents[3] / "app.py"
SALES = "date,sku,store,units\n" + "2026-12-01,HAM,A,1\n" * 500_000


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@pytest.mark.browser
def test_a_killed_import_changes_nothing_and_its_upload_is_deleted(hardware, visit, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    before = hardware.shop.version

    with serving(sys.executable, APP, "--port", "0") as address:
        upload(page := visit(address), sales=SALES)
        (left,) = until(lambda: list(temporary.glob("shelftalk-upload-*/sales.csv")))

    expect(page.locator("#toast")).to_contain_text("did not answer")
    assert list(temporary.rglob("*sales.csv")) == [left]
    os.utime(left.parent, (0, 0))
    (busy := temporary / "shelftalk-upload-of-another-server").mkdir()
    with serving_here(hardware):
        until(lambda: not left.parent.exists())

    assert (hardware.shop.version, len(hardware.imports()), busy.exists()) == (before, 1, True)
