"""Tables as files that a spreadsheet opens."""

from collections.abc import Sequence
from io import BytesIO

import pandas as pd

from tools.errors import ShelftalkError

MOST_EXCEL_ROWS, WIDEST_COLUMN = 200_000, 60
_FORMULA_START = r"^([=+@\t\r-])"


def as_csv(table: pd.DataFrame) -> str:
    """CSV that is safe to open in a spreadsheet, which would run some text as a formula."""
    texts = table.select_dtypes(["str", "object"]).astype("str")
    quoted = {name: column.str.replace(_FORMULA_START, r"'\1", regex=True) for name, column in texts.items()}
    csv: str = table.assign(**quoted).to_csv(index=False, lineterminator="\n", float_format="%.12g")
    return csv


def as_excel(tables: Sequence[pd.DataFrame]) -> bytes:
    """A workbook with a sheet for each table, in which text stays text: a SKU keeps its leading zeros."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    if sum(map(len, tables)) > MOST_EXCEL_ROWS:
        raise ShelftalkError(f"An Excel download holds at most {MOST_EXCEL_ROWS:,} rows. Take the CSV.")
    book, file = Workbook(write_only=True), BytesIO()

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return None if pd.isna(value) else value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        text.data_type = "s"
        return text

    for number, table in enumerate(tables, 1):
        sheet = book.create_sheet(f"Table {number}")
        sheet.freeze_panes = "A2"
        for at, (name, column) in enumerate(table.head(100).items(), 1):
            longest = max(len(str(value)) for value in [name, *column])
            sheet.column_dimensions[get_column_letter(at)].width = min(longest + 2, WIDEST_COLUMN)
        for row in [table.columns, *table.itertuples(index=False)]:
            sheet.append(list(map(cell, row)))
    book.save(file)
    return file.getvalue()
