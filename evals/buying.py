"""Check the buy list of a folder of files, with no language model.

It counts the products with no sale in 180 days that are bought. If there are suppliers, it then keeps one of
each of a buyer's inputs, for a different product each, and times `forecast` and `plan` before and after. Each
input must change its product's figures in what is printed. The later runs start with no fitted forecast.
"""

import argparse
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from evals.speed.interfaces import COMMAND
from team import Team
from tools.planning.selling import DEAD_DAYS

COMMANDS = {"forecast": ["forecast", "--periods", "4"], "plan": ["plan"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", default="", help="default: the demo shop")
    with TemporaryDirectory() as home:
        os.environ.update(
            SHELFTALK_HOME=home, SHELFTALK_MODEL="none", SHELFTALK_DATA=parser.parse_args().folder
        )
        with Team() as team:
            print(unsold_lines(team))
            if not team.shop.suppliers:
                return
            before = {name: printed(command) for name, command in COMMANDS.items()}
            kept = list(inputs(team, before["plan"]))
        after = {}
        for name, command in COMMANDS.items():
            shutil.rmtree(Path(home, "forecasts"))
            after[name] = printed(command)
    for label, sku, names in kept:
        for name in names:
            column = "units" if name == "forecast" else "cost" if label == "price break" else "quantity"
            was, now = (round(x[name][column][x[name]["sku"] == sku].sum(), 1) for x in (before, after))
            print(f"{label}, in {name}: {was:g} to {now:g}{' UNCHANGED' * bool(was == now)}")


def unsold_lines(team: Team) -> str:
    """A shop with no stock file is given the worst one: every shelf is empty, and under its reorder point."""
    tables = team.shop.tables
    if tables.inventory.empty:
        shelves = tables.products[["sku"]].assign(on_hand=0, reorder_point=12, order_up_to=24)
        team.load({"inventory": shelves}, accept=True)
    is_recent = tables.sales["date"] > tables.sales["date"].max() - pd.Timedelta(days=DEAD_DAYS)
    unsold = set(tables.products["sku"]) - set(
        tables.sales["sku"][is_recent & (tables.sales["units"] > 0)].unique()
    )
    due = team.tools().buy_list("all").frame()
    bought = due[due["sku"].isin(unsold)]
    return (
        f"{len(due):,} lines to buy. Of {len(unsold):,} products that are long unsold, "
        f"{bought['sku'].nunique():,} are bought, of which {(bought['last_year'] > 0).sum():,} have a season."
    )


def printed(command: list[str]) -> pd.DataFrame:
    started = time.perf_counter()
    with subprocess.Popen([COMMAND, *command], stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        text = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"shelftalk {command[0]} failed")
    seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"{command[0]}: {seconds:.1f} s, {cpu:.1f} s of CPU, at most {usage.ru_maxrss / 2**20:.2f} GB")
    return pd.read_csv(StringIO(text), dtype={"sku": str, "store": str, "supplier_id": str})


def inputs(team: Team, due: pd.DataFrame) -> Iterator[tuple[str, str, list[str]]]:
    """Keep each input, and yield its name, its product and the commands that it should change."""
    tools, both = team.tools(), list(COMMANDS)
    selling = due.sort_values("forecast", ascending=False).drop_duplicates("sku")
    closed = next(selling.itertuples())
    others = selling[selling["supplier_id"] != closed.supplier_id]
    lines = zip(others["sku"], others["store"], strict=True)

    tools.set_closure(closed.supplier_id, "next 30 days")
    yield "closure", str(closed.sku), ["plan"]
    sku, store = next(lines)
    tools.set_levels([sku], 50_000, 60_000, store)
    yield "levels", sku, ["plan"]
    sku, store = next(lines)
    tools.set_forecast([sku], 90_000, store=store)
    tools.adopt_forecast_levels([sku], store)
    yield "forecast and adopted levels", sku, both
    sku, _ = next(lines)
    tools.set_promotion([sku], "next 30 days", uplift=300)
    yield "promotion", sku, both
    (sku, _), (other, _) = next(lines), next(lines)
    tools.forecast_like([sku], other, share=500)
    tools.adopt_forecast_levels([sku], "all")
    yield "like", sku, both
    (sku, _), (other, _) = next(lines), next(lines)
    tools.set_successor([sku], other)
    yield "successor", sku, ["forecast"]
    yield "predecessor", other, ["plan"]
    sku, _ = next(lines)
    tools.stop_buying([sku])
    yield "stop", sku, ["plan"]
    sku, _ = next(lines)
    tools.stop_buying([sku], until="tomorrow")
    yield "season's last date", sku, ["plan"]
    sku, _ = next(lines)
    tools.set_price_break([sku], 2, 0.01)
    yield "price break", sku, ["plan"]


if __name__ == "__main__":
    main()
