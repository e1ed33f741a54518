"""Time 20 varied queries on the invented chain, beside DuckDB over the same Parquet; then the review.

python -m evals.chain FOLDER && python -m evals.speed.queries FOLDER
"""

import argparse
import gc
import shutil
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import numpy as np

from team import Team
from tools.functions.review import prepare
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


OTHERS: dict[str, tuple[dict[str, Any], str]] = {
    "Profit by brand in August": (
        _asked("profit", "brand", "August 2026"),
        f"SELECT sum({_REVENUE} - units * cost) {_SALES} WHERE date BETWEEN '2026-08-01' AND '2026-08-31' "
        "GROUP BY brand",
    ),
    "Days of one store": (
        _asked("revenue", "day", "last 45 days", _in("store", "112")),
        f"SELECT sum({_REVENUE}) {_SALES} WHERE store = '112' AND date >= '2026-11-17' GROUP BY date",
    ),
    "One category by store for ten weeks": (
        _asked("revenue", "store", "last 70 days", _in("category", "Paint")),
        f"SELECT sum({_REVENUE}) {_SALES} WHERE category = 'Paint' AND date >= '2026-10-23' GROUP BY store",
    ),
    "Top 20 of one store in a quarter": (
        _asked("revenue", "product", "Q2", _in("store", "117"), limit=20),
        f"SELECT sum({_REVENUE}) AS v {_SALES} WHERE store = '117' "
        "AND date BETWEEN '2026-04-01' AND '2026-06-30' GROUP BY sku ORDER BY v DESC LIMIT 20",
    ),
    "Categories by month": (
        _asked("units", "category month", "2025"),
        f"SELECT sum(units) {_SALES} WHERE date < '2026-01-01' GROUP BY category, date_trunc('month', date)",
    ),
    "Stock at retail by store": (
        _asked("retail_value", "store"),
        "SELECT sum(on_hand * price) FROM inventory JOIN products USING (sku) GROUP BY store",
    ),
    "Units received by month": (
        _asked("received", "month", "2026"),
        "SELECT sum(coalesce(quantity_received, quantity)) FROM purchase_orders "
        "WHERE received BETWEEN '2026-01-01' AND '2026-12-31' GROUP BY date_trunc('month', received)",
    ),
    "Average price by supplier": (
        _asked("price", "supplier"),
        "SELECT avg(price) FROM products GROUP BY supplier_id",
    ),
}
"""A check that the speed is not particular to the 20."""


def timed(work: Callable[[], object], runs: int = 1) -> list[float]:
    """The median elapsed and CPU milliseconds."""
    times = []
    for _ in range(runs):
        started = np.array([time.perf_counter(), time.process_time()])
        work()
        times.append(1000 * ([time.perf_counter(), time.process_time()] - started))
    return list(np.median(times, axis=0))


def answer(team: Team, arguments: dict[str, Any]) -> Any:
    result = team.tools().query(**arguments)
    result.to_markdown(), result.chart()
    return result


def review(team: Team) -> str:
    document: str = team.tools().weekly_review().document()
    return document


def show(name: str, times: Iterable[float], remark: str = "") -> None:
    print(f"{name:44}{''.join(f'{ms:8.0f}' for ms in times)}{remark}")


def compare(cases: dict[str, tuple[dict[str, Any], str]], cold: Team, served: Team, home: Path) -> None:
    sql, rows = duckdb.connect(), []
    for path in (home / "snapshots" / cold.shop.version).glob("*.parquet"):
        sql.read_parquet(str(path)).create_view(path.stem)

    def fetch(statement: str) -> Any:
        return sql.execute(statement).df()

    print(f"{'ms':44}{''.join(f'{each:>8}     CPU' for each in ('cold', 'served', 'again', 'DuckDB'))}")
    for name, (arguments, statement) in cases.items():
        ours, theirs = partial(answer, served, arguments), fetch(statement).iloc[:, 0]
        first = [*timed(partial(answer, cold, arguments)), *timed(ours)]
        rows.append([*first, *timed(ours, RUNS), *timed(partial(fetch, statement), RUNS)])
        total = next(iter(ours().table.figures.values())).sum()
        agrees = np.isclose(total, theirs.iloc[0] if arguments.get("why") else theirs.sum())
        show(name, rows[-1], "" if agrees else "  DIFFERS")
    show("Median", np.median(rows, axis=0))
    show("Slowest", np.max(rows, axis=0))
    show("Total", np.sum(rows, axis=0))


def measure(folder: Path, home: Path) -> None:
    """A served team has prepared itself as a server does, and a cold one has only opened the shop."""

    def opened() -> Team:
        team = Team(folder, home=home, model="none")
        _ = team.shop.sales, team.desk().stock()
        return team

    shutil.rmtree(home / "forecasts", ignore_errors=True)
    for name in ("The review, cold, with no forecasts kept", "The review, cold, with forecasts on disk"):
        with opened() as team:
            show(name, timed(partial(review, team)))
        # The next team must not find this one's arrays in memory.
        del team
        gc.collect()
    with opened() as cold, opened() as served:
        show("A server's preparation", timed(partial(prepare, served.desk())))
        for cases in (CASES, OTHERS):
            compare(cases, cold, served, home)
        show("The review, served", timed(partial(review, served)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--home", type=Path, help="keeps the import for the next run")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        measure(options.folder, options.home or Path(scratch))


if __name__ == "__main__":
    main()
