"""Time 20 varied queries on the invented chain, beside DuckDB over the same Parquet; then the review.

python -m evals.chain FOLDER && python -m evals.speed.queries FOLDER
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import numpy as np

from team import Team
from tools.query.facts.view import prepare
from tools.query.query import Filter

RUNS = 3

_SALES = "FROM sales s JOIN products p USING (sku)"
_REVENUE = "units * coalesce(s.price, p.price)"
_DECEMBER, _NOVEMBER = "date >= '2026-12-01'", "date BETWEEN '2026-11-01' AND '2026-11-30'"
_YEAR, _QUARTER = "date >= '2026-01-01'", "date >= '2026-10-01'"


def _in(field: str, *values: str) -> Filter:
    return Filter(field, "in", values)


def _asked(measures: str, by: str = "", period: str = "", *where: Filter, **others: Any) -> dict[str, Any]:
    return {
        "measures": measures.split(),
        "by": by.split(),
        "period": period,
        "where": list(where),
        "store": "all",
    } | others


CASES: dict[str, tuple[dict[str, Any], str]] = {
    "Revenue last month at one store": (
        _asked("revenue", "", "last month", _in("store", "101")),
        f"SELECT sum({_REVENUE}) {_SALES} WHERE {_DECEMBER} AND store = '101'",
    ),
    "Top 10 of all time": (
        _asked("units", "product", limit=10),
        "SELECT sum(units) AS v, sku FROM sales GROUP BY sku ORDER BY v DESC LIMIT 10",
    ),
    "Three measures by category for a year": (
        _asked("revenue profit margin", "category", "2026"),
        f"SELECT sum({_REVENUE}) AS v, sum({_REVENUE} - units * cost) AS g, g / v {_SALES} "
        f"WHERE {_YEAR} GROUP BY category",
    ),
    "Stores against last year": (
        _asked("revenue", "store", "December", compare_to="year"),
        f"SELECT sum({_REVENUE}) FILTER ({_DECEMBER}), sum({_REVENUE}) FILTER (date < '2026-01-01') {_SALES} "
        f"WHERE {_DECEMBER} OR date BETWEEN '2025-12-01' AND '2025-12-31' GROUP BY store",
    ),
    "Months of all time": (
        _asked("revenue", "month"),
        f"SELECT sum({_REVENUE}) {_SALES} GROUP BY date_trunc('month', date)",
    ),
    "Ten biggest fallers": (
        _asked("revenue", "product", "December", sort="asc", sort_on="change", limit=10),
        f"SELECT sum({_REVENUE} * ({_DECEMBER})::INT) AS v, "
        f"sum({_REVENUE} * ({_NOVEMBER})::INT) AS w {_SALES} "
        "WHERE date >= '2026-11-01' GROUP BY sku ORDER BY v - w LIMIT 10",
    ),
    "Top 3 in each category": (
        _asked("revenue", "product", "Q4", per_group="category", limit=3),
        f"SELECT sum({_REVENUE}) AS v {_SALES} WHERE {_QUARTER} GROUP BY category, sku "
        "QUALIFY row_number() OVER (PARTITION BY category ORDER BY v DESC) <= 3",
    ),
    "Best seller in each store": (
        _asked("units", "product", "December", per_group="store", limit=1),
        f"SELECT sum(units) AS v FROM sales WHERE {_DECEMBER} GROUP BY store, sku "
        "QUALIFY row_number() OVER (PARTITION BY store ORDER BY v DESC) = 1",
    ),
    "Products over a threshold": (
        _asked("units", "product", "November", Filter("units", ">", 300)),
        f"SELECT sum(units) AS v FROM sales WHERE {_NOVEMBER} GROUP BY sku HAVING v > 300",
    ),
    "Cheap products without a category": (
        _asked("revenue", "", "Q4", Filter("price", "<", 10), Filter("category", "not in", ["Paint"])),
        f"SELECT sum({_REVENUE}) {_SALES} WHERE {_QUARTER} AND p.price < 10 AND category != 'Paint'",
    ),
    "Suppliers' shares": (
        _asked("revenue", "supplier", "2026", share=True),
        f"SELECT sum({_REVENUE}) AS v, v / sum(v) OVER () {_SALES} WHERE {_YEAR} GROUP BY supplier_id",
    ),
    "Store by category": (
        _asked("units", "category store", "Q4"),
        f"SELECT sum(units) {_SALES} WHERE {_QUARTER} GROUP BY category, store",
    ),
    "Weeks of one category": (
        _asked("units", "week", "2026", _in("category", "Garden")),
        f"SELECT sum(units) {_SALES} WHERE {_YEAR} AND category = 'Garden' GROUP BY date_trunc('week', date)",
    ),
    "Stock value by category": (
        _asked("stock_value", "category"),
        "SELECT sum(on_hand * cost) FROM inventory JOIN products USING (sku) GROUP BY category",
    ),
    "Stock turn by brand": (
        _asked("turn", "brand"),
        f"SELECT sold / held FROM (SELECT brand, sum(units * cost) AS sold {_SALES} "
        f"WHERE {_YEAR} GROUP BY brand) JOIN (SELECT brand, sum(on_hand * cost) AS held "
        "FROM inventory JOIN products USING (sku) GROUP BY brand) USING (brand)",
    ),
    "In stock, and unsold for 60 days": (
        _asked(
            "on_hand",
            "product",
            "",
            _in("store", "105"),
            Filter("on_hand", ">", 0),
            Filter("units", "=", 0, period="last 60 days"),
        ),
        "SELECT on_hand FROM inventory WHERE store = '105' AND on_hand > 0 AND sku NOT IN "
        "(SELECT sku FROM sales WHERE store = '105' AND date >= '2026-11-02')",
    ),
    "Products that make 80%": (
        _asked("revenue", "product", "2026", reach=80),
        f"SELECT sum({_REVENUE}) AS v {_SALES} WHERE {_YEAR} GROUP BY sku "
        "QUALIFY sum(v) OVER (ORDER BY v DESC ROWS UNBOUNDED PRECEDING) - v < 0.8 * sum(v) OVER ()",
    ),
    "Different products sold by store": (
        _asked("products_sold", "store", "December"),
        f"SELECT count(DISTINCT sku) FROM sales WHERE {_DECEMBER} AND units > 0 GROUP BY store",
    ),
    "Spend and punctuality by supplier": (
        _asked("spend on_time", "supplier", "2026"),
        "SELECT sum(quantity * cost), avg((received <= promised)::INT) FROM purchase_orders o "
        "JOIN products USING (sku) WHERE ordered >= '2026-01-01' GROUP BY o.supplier_id",
    ),
    "Why revenue changed": (
        _asked("revenue", "", "December", why=True),
        f"SELECT sum({_REVENUE} * ({_DECEMBER})::INT), sum({_REVENUE} * ({_NOVEMBER})::INT), "
        f"sum(units * ({_DECEMBER})::INT), sum(units * ({_NOVEMBER})::INT) {_SALES} "
        "WHERE date >= '2026-11-01' GROUP BY GROUPING SETS ((), (category), (sku), (store)) ORDER BY 1 DESC",
    ),
}
"""The first column of each statement is the query's first measure, so that the two can be checked."""


def timed(work: Callable[[], object]) -> list[float]:
    """Elapsed and CPU milliseconds: of the first run, and then the medians of the runs after it."""
    runs = []
    for _ in range(1 + RUNS):
        started = np.array([time.perf_counter(), time.process_time()])
        work()
        runs.append(1000 * ([time.perf_counter(), time.process_time()] - started))
    return [*runs[0], *np.median(runs[1:], axis=0)]


def measure(team: Team, home: Path) -> None:
    tools, sql = team.tools(), duckdb.connect()
    for path in (home / "snapshots" / team.shop.version).glob("*.parquet"):
        sql.read_parquet(str(path)).create_view(path.stem)

    def answer(arguments: dict[str, Any]) -> Any:
        result = tools.query(**arguments)
        result.to_markdown(), result.chart()
        return result

    def fetch(statement: str) -> Any:
        return sql.execute(statement).df()

    # A server has these from its start.
    _ = team.shop.sales, team.desk().stock()
    print(f"{'ms':40}{'first':>8}{'CPU':>8}{'later':>8}{'CPU':>8}{'DuckDB':>8}{'CPU':>8}")
    rows = []
    for name, (arguments, statement) in CASES.items():
        rows.append([*timed(partial(answer, arguments)), *timed(partial(fetch, statement))[2:]])
        ours, theirs = next(iter(answer(arguments).table.figures.values())), fetch(statement).iloc[:, 0]
        agrees = np.isclose(ours.sum(), theirs.iloc[0] if arguments.get("why") else theirs.sum())
        print(f"{name:40}{''.join(f'{ms:8.0f}' for ms in rows[-1])}{'' if agrees else '  DIFFERS'}")
    for name, rank in {"Median": 50, "Slowest": 100}.items():
        print(f"{name:40}{''.join(f'{ms:8.0f}' for ms in np.percentile(rows, rank, axis=0))}")
    print(f"{'Total':40}{''.join(f'{ms:8.0f}' for ms in np.sum(rows, axis=0))}")
    print(f"{'Forecasts, which a server starts on':40}{timed(partial(prepare, team.shop))[0]:8.0f}")
    review = timed(lambda: tools.weekly_review().document())
    print(f"{'The weekly review':40}{''.join(f'{ms:8.0f}' for ms in review)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--home", type=Path, help="keeps the import for the next run")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        Team(options.folder, home=(home := options.home or Path(scratch)), model="none") as team,
    ):
        measure(team, home)


if __name__ == "__main__":
    main()
