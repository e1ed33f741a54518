"""Race decisions across threads and processes, kill a working team, and audit the order book after each.

Every worker is a process that runs a whole `Team`, without the web server. It is forked from a
process that has only imported the code, so it inherits no connection, thread or open file of the shop's.
"""

import argparse
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Barrier
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from evals.attempts import BACK_ROOM, SKUS, Attempt, audit, carry_out, counts, decision_on, products
from team import Team
from tools.orders.order import Status

PROCESSES, THREADS = 2, 3
LONGEST_LIFE = 0.8
"""Seconds from a victim's first attempt to its kill. One in five is killed while it starts instead."""
OPEN = (Status.PENDING, Status.APPROVED)

Settings = dict[str, Any]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["evals.attempts", "tools.importing"])


@dataclass
class Findings:
    attempts: list[Attempt] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    killed_during: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        tally = Counter(f"{attempt.kind} {attempt.outcome}" for attempt in self.attempts)
        tally.update({f"killed during {kind}": count for kind, count in self.killed_during.items()})
        figures = ", ".join(f"{name} {count:,}" for name, count in sorted(tally.items()))
        return "\n".join([figures, *self.faults, f"Lost, duplicated or miscounted: {len(self.faults)}"])


def new_shop(folder: Path, database_url: str = "") -> Settings:
    (files := folder / "files").mkdir(parents=True)
    products().to_csv(files / "products.csv", index=False)
    counts(0).to_csv(files / "inventory.csv", index=False)
    place = {"data": files, "home": folder / "home", "database_url": database_url, "shop": uuid4().hex}
    return place | {"model": "none", "reader": "auto", "logins": ""}


def race(settings: Settings, decisions: int, seed: int = 0) -> Findings:
    """In each round, every thread of every process acts on the same order at the same moment."""
    found, random, racers = Findings(), Random(seed), PROCESSES * THREADS
    start, pipes = _forks.Barrier(racers), [_forks.Pipe() for _ in range(PROCESSES)]
    workers = [_forks.Process(target=_racer, args=(settings, far, start), daemon=True) for _, far in pipes]
    for worker, (_, far) in zip(workers, pipes, strict=True):
        worker.start()
        far.close()

    def at_once(attempts: list[Attempt]) -> None:
        for at, (near, _) in enumerate(pipes):
            near.send(attempts[at::PROCESSES])
        found.attempts += [attempt for near, _ in pipes for attempt in near.recv()]

    with Team(**settings) as team:
        unused = iter(SKUS)
        while decisions > 0:
            sku = next(unused)
            at_once([Attempt("draft", sku) for _ in range(racers)])
            id = found.attempts[-1].order
            while (order := team.order(id)).status in OPEN and decisions > 0:
                at_once([decision_on(order, random) for _ in range(racers)])
                decisions -= racers
        for worker, (near, _) in zip(workers, pipes, strict=True):
            near.send([])
            worker.join()
        found.faults = audit(team, found.attempts)
    return found


def _racer(settings: Settings, pipe: Connection, start: Barrier) -> None:
    def when_all_are_ready(attempt: Attempt) -> Attempt:
        start.wait(60)
        return carry_out(team, attempt)

    with Team(**settings) as team, ThreadPoolExecutor(THREADS) as threads:
        while attempts := pipe.recv():
            pipe.send(list(threads.map(when_all_are_ready, attempts)))


def kill(settings: Settings, kills: int, seed: int = 0) -> Findings:
    """SIGKILL one working team after another. Each starts by repeating what the last was killed in."""
    found, random, unfinished, marker = Findings(), Random(seed), None, 0
    for life in range(kills):
        near, far = _forks.Pipe(duplex=False)
        victim = _forks.Process(target=_victim, args=(settings, far, unfinished, seed + life))
        victim.start()
        far.close()
        if life % 5 < 4:
            near.poll(60)
        time.sleep(random.uniform(0, LONGEST_LIFE))
        if not victim.is_alive():
            found.faults.append("A worker ended by itself.")
        victim.kill()
        victim.join()
        told = list({attempt.user: attempt for attempt in _drained(near)}.values())
        found.attempts += told
        if told:
            unfinished = told[-1] if told[-1].outcome == "unknown" else None
        found.killed_during["start" if not told else unfinished.kind if unfinished else "a pause"] += 1

        possible = {marker}
        for attempt in (attempt for attempt in told if attempt.kind == "import"):
            possible = {attempt.units} | (set() if attempt.outcome == "done" else possible)
        with Team(**settings) as team:
            marker = team.tools().find_store_inventory_by_sku(SKUS[:1], BACK_ROOM).levels[0].on_hand
        if marker not in possible:
            found.faults.append(f"The data is of import {marker}, not of {possible}.")
    with Team(**settings) as team:
        found.faults += audit(team, found.attempts)
    return found


def _victim(settings: Settings, pipe: Connection, unfinished: Attempt | None, seed: int) -> None:
    team = Team(**settings)
    team.warm_up()
    for attempt in _work(team, unfinished, Random(seed)):
        pipe.send(attempt)
        pipe.send(carry_out(team, attempt))


def _work(team: Team, unfinished: Attempt | None, random: Random) -> Iterator[Attempt]:
    if unfinished:
        yield replace(unfinished, user=uuid4().hex)
    while True:
        orders = team.orders()
        if random.random() < 0.1:
            yield Attempt("import", "", units=random.randint(1, 999_999))
        elif orders and orders[-1].status in OPEN:
            yield replace(decision_on(orders[-1], random), revision=orders[-1].revision)
        else:
            yield Attempt("draft", SKUS[len(orders)])


def _drained(pipe: Connection) -> Iterator[Attempt]:
    with pipe, suppress(EOFError):
        while True:
            yield pipe.recv()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database-url", default="", help="a scratch PostgreSQL (default: SQLite)")
    parser.add_argument("--decisions", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        raced = race(new_shop(Path(folder, "race"), options.database_url), options.decisions, options.seed)
        print(f"Races: {raced}", flush=True)
        killed = kill(new_shop(Path(folder, "kill"), options.database_url), options.kills, options.seed)
        print(f"Kills: {killed}")
    return bool(raced.faults or killed.faults)


if __name__ == "__main__":
    sys.exit(main())
