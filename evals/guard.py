"""Replay labelled answers through the guard, and count the bad ones caught and the good ones blocked.

`guard_set/scenes.yaml` holds tool calls on the demo shop and what they answered. Every other file there holds
prose by scene and label; under `messages` it holds requests. An item may be `{message: prose}`.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any
from zlib import crc32

import yaml

from team import Team
from team.core.toolbox import Step
from team.core.tracing import Tracing
from team.core.turn import Call, Turn
from team.guard.review import Review
from team.pipeline import background
from tools.results import Result

SET = Path(__file__).with_name("guard_set")
GOOD, MESSAGES = "good", "messages"


@dataclass(frozen=True)
class Recorded(Result):
    text: str
    codes: list[str]

    def to_markdown(self) -> str:
        return self.text

    def skus(self) -> list[str]:
        return self.codes


@dataclass(frozen=True)
class Item:
    scene: str
    label: str
    message: str
    prose: str

    @property
    def is_held_out(self) -> bool:
        return bool(crc32(f"{self.message}{self.prose}".encode()) % 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out"], help="only one half, by a hash of the text")
    parser.add_argument("--mistakes", action="store_true", help="print each item that the guard got wrong")
    options = parser.parse_args()
    chosen = [item for file in options.files for item in items(file)]
    if options.half:
        chosen = [item for item in chosen if item.is_held_out == (options.half == "held-out")]
    with Team(model="none") as team:
        outcomes = list(replayed(team, chosen))
    for item, rule, _ in outcomes:
        if options.mistakes and bool(rule) == (item.label == GOOD):
            print(f"{item.scene}, {item.label}, {rule or 'passed'}: {item.prose or item.message}")
    totals = Counter(item.label for item in chosen)
    caught = Counter(item.label for item, rule, _ in outcomes if rule)
    blocked = Counter(rule for item, rule, _ in outcomes if rule and item.label == GOOD)
    print(f"| Rule | Bad answers caught | Good answers blocked, of {totals[GOOD]} |\n| --- | --- | --- |")
    for rule in sorted({*totals, *blocked} - {GOOD}):
        print(f"| {rule} | {caught[rule]} of {totals[rule]} | {blocked[rule]} |")
    print(f"| All | {caught.total() - caught[GOOD]} of {totals.total() - totals[GOOD]} | {caught[GOOD]} |")
    print(f"Median review: {1000 * median(seconds for *_, seconds in outcomes):.1f} ms of CPU")


def items(file: Path) -> Iterator[Item]:
    for scene, labelled in yaml.safe_load(file.read_bytes()).items():
        for label, texts in labelled.items():
            for text in texts:
                own = (text, "") if scene == MESSAGES else ("", text)
                yield Item(scene, label, *(text.popitem() if isinstance(text, dict) else own))


def replayed(team: Team, chosen: list[Item]) -> Iterator[tuple[Item, str, float]]:
    """Each item, the rule that stopped it if one did, and the CPU seconds of its review."""
    scenes = yaml.safe_load((SET / "scenes.yaml").read_bytes()) | {MESSAGES: {"calls": []}}
    with Tracing(team.settings).trace("eval") as trace:
        for item in chosen:
            scene = scenes[item.scene]
            turn = Turn(item.message or scene["message"], None, team.roster, trace, background(team.shop))
            turn.calls, turn.is_open_question = list(map(_call, scene["calls"])), not scene["calls"]
            turn.follow([call.step for call in turn.calls], "the set")
            started = time.process_time()
            actions = Review(turn, [item.prose]).reply().guard_actions
            yield item, "".join(actions[:1]), time.process_time() - started


def _call(stored: dict[str, Any]) -> Call:
    step = Step(name=stored["name"], arguments=stored["arguments"])
    return Call("", step, Recorded(stored["text"], stored["codes"]), text=stored["text"])


if __name__ == "__main__":
    main()
