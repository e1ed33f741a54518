"""Importing a few small files, and looking at what came of them."""

from pathlib import Path
from tempfile import mkdtemp

import pandas as pd
import pytest

from tools.importing.questions import ChoiceNeeded
from tools.importing.upload import read_upload


def folder(**contents):
    """Write the files to a new folder in the test's own. A name with no suffix is a CSV file."""
    shop = Path(mkdtemp(dir=Path.cwd()))
    for name, content in contents.items():
        path = shop / (name if "." in name else f"{name}.csv")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return shop


def load(choices=None, earlier=None, **contents):
    return read_upload(folder(**contents), {"overdue": "due"} | (choices or {}), earlier).tables


def rows(table, *columns):
    return [tuple(None if pd.isna(cell) else cell for cell in row) for row in table[list(columns)].to_numpy()]


def days(column):
    return column.dt.strftime("%Y-%m-%d").tolist()


def asked(**contents):
    with pytest.raises(ChoiceNeeded) as raised:
        load(**contents)
    return raised.value.questions


def revenue(tables):
    return round((tables.sales["units"] * tables.sales["price"]).sum(), 6)
