"""Zip files, and workbooks in formats other than xlsx."""

import gzip
import io
import struct
import zipfile

import pytest

from tests.tools.shop_files import load, rows
from tools.errors import DataError


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def ods(*lines, more=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    body = "".join(f"<table:table-row>{''.join(map(cell, line))}</table:table-row>" for line in lines)
    table = f'<table:table table:name="Stock">{body}{more.format(cell=cell("x"))}</table:table>'
    return zipped(
        mimetype="application/vnd.oasis.opendocument.spreadsheet",
        **{"META-INF/manifest.xml": "<manifest/>", "content.xml": f"<document>{table}</document>"},
    )


def xls(*lines):
    """The least that the old format takes: a compound file whose one stream holds a sheet of labels."""

    def record(kind, content=b""):
        return struct.pack("<HH", kind, len(content)) + content

    def begin(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    labels = b"".join(
        record(0x204, struct.pack("<HHHHB", row, column, 0, len(text), 0) + text.encode())
        for row, line in enumerate(lines)
        for column, text in enumerate(line)
    )
    book = begin(5) + record(0x85, struct.pack("<IHBB", 41, 0, 5, 0) + b"Stock") + record(0xA)
    stream = (book + begin(0x10) + labels + record(0xA)).ljust(4096, b"\0")
    end, free = -2, -1
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x8i109i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0, *[free] * 108
    )
    sectors = struct.pack("<128i", -3, end, *range(3, 10), end, *[free] * 118)
    entries = b"".join(
        struct.pack(
            "<64sHBB3i36xiq", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, child, *at
        )
        for name, kind, child, at in [("Root Entry", 5, 1, (end, 0)), ("Workbook", 2, free, (2, 4096))]
    )
    return header + sectors + entries.ljust(512, b"\0") + stream


@pytest.mark.parametrize(("name", "write"), [("shop.ods", ods), ("shop.xls", xls)])
def test_other_workbooks_are_read(name, write):
    tables = load(**{name: write(["SKU", "On hand"], ["0042", "15"])})

    assert rows(tables.inventory, "sku", "on_hand") == [("0042", 15)]


def test_a_cell_that_an_open_document_repeats_without_end_is_refused():
    endless = '<table:table-row table:number-rows-repeated="900000000">{cell}</table:table-row>'

    with pytest.raises(DataError, match="cells in a sheet"):
        load(**{"shop.ods": ods(["SKU", "On hand"], more=endless)})


def test_a_zip_file_is_read_like_a_folder():
    members = {
        "week/north/sales.csv": "date,sku,store,units\n01/02/2025,A,N,1\n",
        "week/south/sales.csv": "date,sku,store,units\n01/02/2025,A,S,2\n",
        "week/shelftalk.yaml": "dates: day-first",
        "week/documents/returns.md": "Within 30 days.",
        "__MACOSX/week/._sales.csv": "\0",
        "../outside.csv": "sku,qty\nZ,1\n",
    }

    tables = load(**{"week.zip": zipped(**members)})

    assert rows(tables.sales, "store", "units") == [("N", 1), ("S", 2)]
    assert (tables.documents["source"].tolist(), tables.problems) == (["returns.md"], [])
    assert tables.inventory.empty


def test_a_damaged_or_swollen_zip_file_is_refused(monkeypatch):
    with pytest.raises(DataError, match=r"week\.zip cannot be read"):
        load(**{"week.zip": "PK"})
    monkeypatch.setattr("tools.importing.files.limits.SMALL_BYTES", 0)
    with pytest.raises(DataError, match="bytes unpacked"):
        load(**{"week.zip": zipped(**{"a.csv": "0" * 1_000_000})})


def test_a_gzip_file_that_is_too_large_to_unpack_at_once_is_read_whole(monkeypatch):
    monkeypatch.setattr("tools.importing.files.limits.SMALL_BYTES", 20)
    stock = "sku,on_hand\n" + "".join(f"P{number},2\n" for number in range(30))

    assert load(**{"stock.csv.gz": gzip.compress(stock.encode())}).inventory["on_hand"].sum() == 60
