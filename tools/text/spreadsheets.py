"""Tables as files that a spreadsheet opens."""

import pandas as pd

_FORMULA_START = r"^([=+@\t\r-])"


def as_csv(table: pd.DataFrame) -> str:
    """CSV that is safe to open in a spreadsheet, which would run some text as a formula."""
    texts = table.select_dtypes(["str", "object"]).astype("str")
    quoted = {name: column.str.replace(_FORMULA_START, r"'\1", regex=True) for name, column in texts.items()}
    csv: str = table.assign(**quoted).to_csv(index=False, lineterminator="\n", float_format="%.12g")
    return csv
