"""Time every feature through every interface, with no language model. Linux only; run nothing else."""

import argparse
import asyncio
import os
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from evals.chain import write_chain
from evals.speed import interfaces
from evals.speed.interfaces import Ask, run
from evals.speed.questions import ONE_PRODUCT, questions
from evals.speed.soak import soak
from team import Team
from tools.search.products import product_index

SHARES = {"tenth": 0.1, "chain": 1}
REPEATS = 12
COMMANDS = ["forecast --periods 4", "plan", "review", "purchase-plan", "audit-levels"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", nargs="*", default=["demo", *SHARES], help="demo, tenth, chain or a folder")
    parser.add_argument(
        "--soak", type=float, default=300, help="seconds of 50 conversations, on the last shop"
    )
    parser.add_argument("--keep", type=Path, help="a folder in which to keep generated files and indexes")
    options = parser.parse_args()
    for shop in options.shops:
        with TemporaryDirectory() as scratch:
            kept, home = options.keep or Path(scratch), Path(scratch, "home")
            data = kept / shop if shop in SHARES else "" if shop == "demo" else shop
            if shop in SHARES and not Path(data).exists():
                write_chain(Path(data), SHARES[shop])
            (kept / "indexes").mkdir(parents=True, exist_ok=True)
            home.mkdir()
            (home / "indexes").symlink_to(kept.resolve() / "indexes")
            os.environ.update(SHELFTALK_HOME=str(home), SHELFTALK_MODEL="none", SHELFTALK_DATA=str(data))
            print(f"\n## {shop}")
            measure(options.soak if shop == options.shops[-1] else 0)


def measure(soak_seconds: float) -> None:
    print("import:", run("check"))
    with Team() as team:
        asked = {
            way: questions(team, count, way)
            for way, count in [("Python", REPEATS), ("API", REPEATS), ("page", 2)]
        }
        routine = [
            text
            for seed in range(4)
            for kind, own in questions(team, 50, str(seed)).items()
            if kind in ONE_PRODUCT
            for text in own
        ]
        print("--help:", run("--help"))
        print("ask:", *(run("ask", message) for message in routine[:3]), sep=" | ")
        for command in COMMANDS:
            print(f"{command}:", run(*command.split()), flush=True)
        print(f"search index: {_seconds(product_index(team.shop).texts.meaning.wait):.1f} s", flush=True)
        team.warm_up()
        timings = {"Python": _timed(team.ask, asked["Python"])}
        _beside_pandas(team)
    started = time.perf_counter()
    with interfaces.serving() as server:
        with interfaces.api(server) as ask:
            ask(routine[3])
            print(f"restart to first answer: {time.perf_counter() - started:.1f} s")
            interfaces.wait_for_page(server)
            print(f"restart to page: {time.perf_counter() - started:.1f} s")
            timings["API"] = _timed(ask, asked["API"])
        with interfaces.page(server) as ask:
            timings["page"] = _timed(ask, asked["page"])
        _report(timings)
        if soak_seconds:
            print("soak:", asyncio.run(soak(server, routine, soak_seconds)))
        print(f"server's peak: {server.memory_gb('VmHWM'):.2f} GB", flush=True)


def _seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def _timed(ask: Ask, asked: Mapping[str, Iterable[str]]) -> dict[str, list[float]]:
    """Milliseconds by kind. The first of each includes whatever is derived once."""
    times = {kind: [1000 * _seconds(ask, message) for message in own] for kind, own in asked.items()}
    repeated = next(iter(asked["sales"]))
    return times | {"cached": [1000 * _seconds(ask, repeated) for _ in range(REPEATS)]}


def _beside_pandas(team: Team) -> None:
    sales, tools = team.shop.tables.sales, team.tools()
    ours = min(_seconds(lambda: tools.rank_products(store="all").to_markdown()) for _ in range(3))
    plain = min(_seconds(lambda: sales.groupby("sku")["units"].sum().nlargest(5)) for _ in range(3))
    print(f"ranking all sales: {1000 * ours:.0f} ms; a plain pandas group-by: {1000 * plain:.0f} ms")


def _report(timings: Mapping[str, Mapping[str, list[float]]]) -> None:
    table = pd.DataFrame(
        {way: {kind: np.median(own[1:]) for kind, own in kinds.items()} for way, kinds in timings.items()}
    )
    table["first, in Python"] = {kind: own[0] for kind, own in timings["Python"].items()}
    print(f"Median milliseconds:\n{table.round(1)}")
    for way, kinds in timings.items():
        median, slow = np.quantile([each for kind in ONE_PRODUCT for each in kinds[kind][1:]], [0.5, 0.95])
        print(f"one product, {way}: median {median:.0f} ms, p95 {slow:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
