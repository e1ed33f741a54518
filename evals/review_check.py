"""Check the weekly review of the Online Retail invoice lines (Chen et al., UCI) against plain pandas."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from team import Team


def expected(file: Path) -> dict[tuple[str, str, str], list[float]]:
    """By section, row and figure: last week's, and then the week before's and last year's."""
    lines = pd.read_csv(file, dtype={"InvoiceNo": str, "StockCode": str}, parse_dates=["InvoiceDate"])
    days_back = (lines["InvoiceDate"].max().normalize() - lines["InvoiceDate"].dt.normalize()).dt.days
    lines = lines.assign(revenue=lines["Quantity"] * lines["UnitPrice"], sku=lines["StockCode"].str.upper())
    weeks = [lines[days_back.between(back, back + 6)] for back in (0, 7, 364)]
    orders = np.array([week.loc[week["Quantity"] > 0, "InvoiceNo"].nunique() for week in weeks])
    totals = {
        "revenue": (revenue := np.array([week["revenue"].sum() for week in weeks])),
        "units": [week["Quantity"].sum() for week in weeks],
        "orders": orders,
        "order_value": revenue / orders,
        "returns_value": [-week.loc[week["Quantity"] < 0, "revenue"].sum() for week in weeks],
    }
    found = {("Sales", "", name): list(values) for name, values in totals.items()}
    countries, products = (
        pd.concat(
            [week.groupby(key)["revenue"].sum() for week in weeks], axis="columns", keys=range(3)
        ).fillna(0)
        for key in ("Country", "sku")
    )
    found |= {("By country", name, "revenue"): row.tolist() for name, row in countries.iterrows()}
    # This shop's goods have codes of five digits, which the review does not know.
    change = (products[0] - products[1]).filter(regex=r"^\d{5}").sort_values()
    return found | {
        ("Risers", "", "change"): change[::-1][:5].tolist(),
        ("Fallers", "", "change"): change[:5].tolist(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the invoice lines, as CSV")
    file = parser.parse_args().file
    with TemporaryDirectory() as home, Team(file, home=home, model="none") as team:
        given = team.tools().weekly_review().frame().fillna({"row": ""})
    agreed = []
    for (section, row, name), values in expected(file).items():
        own = given[given["section"] == section]
        if name == "change":
            ours = own.loc[own["figure"] == "revenue_change", "value"].tolist()
        else:
            own = own[own["row"] == row]
            ours = [
                *own.loc[own["figure"] == name, "value"][:1],
                *own.loc[own["figure"] == f"{name}_was", "value"],
            ]
        agreed += np.isclose(ours, values, rtol=0, atol=0.005).tolist()
    print(f"{sum(agreed)} of {len(agreed)} figures agree.")
    raise SystemExit(not all(agreed))


if __name__ == "__main__":
    main()
