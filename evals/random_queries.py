"""Put random queries to random shops with returns, gaps and unknowns, and compare them with plain pandas."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from evals import query_reference as reference
from evals.query_reference import Dates, Frames
from team import Team
from tools.desk import Desk
from tools.errors import UnclearError
from tools.query.asking import run
from tools.query.measures import MEASURES
from tools.query.query import Filter, Query

FIRST, DAYS = pd.Timestamp("2025-11-20"), 150
THINGS = ["product", "category", "brand", "supplier", "store"]
_ID_COLUMNS = {"product": "sku", "supplier": "supplier_id"}


def random_shop(seed: int) -> dict[str, pd.DataFrame]:
    random, skus, shops = (
        np.random.default_rng(seed),
        [f"P-{n}" for n in (7, 3, 10, 1, 8, 2, 5, 9)],
        ["1", "2", "3"],
    )

    def some(values: Any, count: int, missing: float = 0) -> pd.Series:
        return pd.Series(random.choice(values, count)).mask(random.random(count) < missing)

    def days(count: int) -> pd.Series:
        return FIRST + pd.to_timedelta(some(np.r_[0:60, 70:DAYS], count), "D")

    sales = pd.DataFrame(
        {
            "date": days(400),
            "sku": some(skus[:6], 400),
            "store": some(shops, 400),
            "units": some([-2, -1, 0, 1, 1, 2, 3, 5, 8.5], 400),
            "price": some([0, 2.5, 4, 9.99, 12], 400, 0.2),
            "in_stock": random.random(400) > 0.1,
            "order": some([f"R{n}" for n in range(150)], 400),
            "channel": some(["Till", "Web"], 400),
        }
    )
    sales.loc[:1, "date"] = [FIRST, FIRST + pd.Timedelta(days=DAYS - 1)]
    sales.loc[sales["sku"] == skus[0], "price"] = np.nan
    sales.loc[(sales["date"] > FIRST + pd.Timedelta(days=120)) & (sales.index % 3 == 0), "sku"] = skus[6]
    ordered = days(60)
    received = (ordered + pd.to_timedelta(some(range(20), 60, 0.25), "D")).clip(upper=sales["date"].max())
    pairs = pd.MultiIndex.from_product([skus, [*shops, "9"]], names=["sku", "store"]).to_frame(index=False)
    return {
        "products": pd.DataFrame(
            {
                "sku": skus,
                "name": [f"Thing {sku}" for sku in skus],
                "category": ["Hats", "Cups", "Toys", *some(["Hats", "Cups"], 5, 0.3)],
                "brand": ["Ash", "Elm", *some(["Ash", "Elm"], 6, 0.2)],
                "price": [None, *some([5, 8, 20], 7)],
                "cost": some([1.5, 4, 9], 8, 0.2),
                "supplier_id": ["V1", "V2", *some(["V1", "V2"], 6, 0.2)],
                "status": some(["active", "active", "discontinued"], 8),
            }
        ),
        "stores": pd.DataFrame({"store": [*shops, "9"], "kind": [*["store"] * 3, "warehouse"]}),
        "suppliers": pd.DataFrame({"supplier_id": ["V1", "V2", "V3"], "lead_time_days": [7, 21, None]}),
        "inventory": pairs.assign(on_hand=some([0, 0, 3, 12, 40], 32, 0.15), committed=some([0, 2], 32, 0.3)),
        "sales": sales,
        "purchase_orders": pd.DataFrame(
            {
                "po": [f"N{n // 2}" for n in range(60)],
                "supplier_id": some(["V1", "V2", "V3"], 60, 0.3),
                "sku": [skus[n % 8] for n in range(60)],
                "store": some([*shops, "9"], 60),
                "quantity": some([6, 12, 24], 60),
                "ordered": ordered,
                "promised": ordered + pd.to_timedelta(some([7, 14], 60, 0.1), "D"),
                "received": received,
                "quantity_received": some([6, 6, 5], 60, 0.3),
            }
        ),
    }


def random_query(random: Random, frames: Frames) -> tuple[Query, Dates | None, Dates | None]:
    """A query, with the dates that it names and those that it is compared with."""
    kind = random.choice(["sales", "sales", "history", "anything", "anything"])
    history = [*reference.SALES, *reference.STOCKOUTS, *reference.PURCHASES]
    now = [*reference.RATES, *reference.STOCK, *reference.CATALOGUE, *reference.DUE]
    names = {"sales": reference.SALES, "history": history, "anything": history + now}[kind]
    dimensions = THINGS + reference.TIMES[2:] * (kind != "anything") + ["day", "channel"] * (kind == "sales")
    measures, by = random.sample(names, random.randint(1, 3)), random.sample(dimensions, random.randint(0, 2))
    where = []
    for field in random.sample(THINGS + ["channel", "weekday"] * (kind == "sales"), random.randint(0, 2)):
        values = sorted(
            {*(frames.sales if field in ("channel", "weekday") else frames.shelves)[field]} - {""}
        )
        where.append(
            Filter(field, random.choice(["in", "not in"]), random.sample(values, (len(values) + 1) // 2))
        )
    if random.random() < 0.5:
        field = random.choice([name for name in names if name != "cover"])
        on_products = (
            not by or field in ("price", "cost", "active", "new", "lead_time") or random.random() < 0.4
        )
        op = random.choice([">", ">=", "<", "<=", "="])
        where.append(Filter(field, op, random.choice([0, 1, 5, 20, 100]), on_products=on_products))  # type: ignore[arg-type]
    used = {*measures, *(each.field for each in where)}
    is_trend, has_history = (
        bool(set(by) & set(reference.TIMES)),
        bool(used & {*history, "cover", "sell_through", "new"}),
    )
    dates = base = None
    if (
        has_history
        and "in_stock_rate" not in used
        and (random.random() < 0.7 or is_trend or used & {"cover", "margin"})
    ):
        start, length = random.randint(75, 120), random.randint(1, 27)
        dates = FIRST + pd.Timedelta(days=start), FIRST + pd.Timedelta(days=start + length - 1)
        if measures[0] in history and not is_trend and random.random() < 0.4:
            base = dates[0] - pd.Timedelta(days=length), dates[0] - pd.Timedelta(days=1)
    is_shared = MEASURES[measures[0]].is_additive and len(by) == 1 and random.random() < 0.4
    query = Query(
        measures=measures,
        by=by,
        where=where,
        store=random.choice(["", "all"]),
        period=f"{dates[0]:%Y-%m-%d} to {dates[1]:%Y-%m-%d}" if dates else "",
        compare_to="before" if base else "",
        share=is_shared,
    )
    if by and not is_trend and random.random() < 0.5:
        query = query.changed(
            sort=random.choice(["asc", "desc"]),
            sort_on="change" if base and random.random() < 0.5 else "value",
            limit=random.randint(1, 4),
            per_group=by[0] if by[1:] and random.random() < 0.5 else "",
        )
    # These names stand for another measure in some questions, which the tests of readings cover.
    is_other = (not dates and used & {"cover", "margin"}) or measures in (["price"], ["lead_time"])
    return random_query(random, frames) if is_other else (query, dates, base)


def difference(desk: Desk, frames: Frames, query: Query, dates: Dates | None, base: Dates | None) -> str:
    """How the answer differs from the reference, if it does."""
    wanted, first = reference.expected(frames, query, desk.home.id, dates, base), query.measures[0]
    try:
        answer = run(desk, query)
    except UnclearError as error:
        is_fair = wanted.empty or wanted[first].isna().all() or "hold no sales" in str(error)
        return "" if is_fair else f"refused: {error}"
    answer.to_markdown(), answer.chart(), answer.keys()
    keys = [_ID_COLUMNS.get(name, name) for name in query.by] or ["all"]
    given = answer.frame().assign(all="").reindex(columns=[*keys, *wanted])
    given = given.set_axis(pd.MultiIndex.from_frame(given[keys].fillna("")))[list(wanted)].astype(float)
    is_stray = ~given.index.isin(wanted.index)
    if given.index.has_duplicates or (given[is_stray].fillna(0) != 0).any(axis=None):
        return f"stray rows:\n{given}\n{wanted}"
    if not np.allclose(given[~is_stray], wanted.loc[given.index[~is_stray]], atol=1e-5, equal_nan=True):
        return f"other figures:\n{given}\n{wanted}"
    absent = wanted[~wanted.index.isin(given.index)].fillna(0)
    if not query.sort:
        return f"missing rows:\n{given}\n{wanted}" if (absent.round(6) != 0).any(axis=None) else ""
    if first == "cover":
        return ""
    key, sign = first + "_change" * (query.sort_on == "change"), 1 if query.sort == "desc" else -1
    for group in wanted.index.unique(0) if query.per_group else [""]:
        own, rest = (
            sign * rows[key][(rows.index.get_level_values(0) == group) | (not query.per_group)]
            for rows in (given, absent[absent[key].round(6) != 0])
        )
        is_cut_short = len(rest) and (len(own) != query.limit or rest.max() > own.min() + 1e-5)
        if is_cut_short or len(own) > (query.limit or 0) or (own.diff() > 1e-5).any():
            return f"other ranks:\n{given}\n{wanted}"
    return ""


def differences(desk: Desk, seed: int, count: int) -> Iterator[str]:
    """One for each query, empty where it agrees."""
    random, frames = Random(seed), Frames.of(desk.shop.tables)
    for _ in range(count):
        query, dates, base = random_query(random, frames)
        found = difference(desk, frames, query, dates, base)
        yield found and f"{query.model_dump_json(exclude_defaults=True)}\n{found}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shops", type=int, default=10)
    parser.add_argument("--queries", type=int, default=200, help="for each shop")
    options, tally = parser.parse_args(), Counter[bool]()
    for seed in range(options.shops):
        with TemporaryDirectory() as home, Team(random_shop(seed), home=home, model="none") as team:
            for found in differences(team.desk(), seed, options.queries):
                tally[bool(found)] += 1
                print(f"Shop {seed}: {found}\n" if found else "", end="")
    print(f"{tally[True]} of {tally.total():,} queries differ.")
    raise SystemExit(bool(tally[True]))


if __name__ == "__main__":
    main()
