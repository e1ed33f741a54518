"""Sit exams, and report right, declined and wrong answers by kind, with times and model calls.

An exam is a folder with a shop's files in store/, and .jsonl files of questions: for each line an `id`,
a `kind`, the asker's `store`, `messages`, and what the last reply must hold in `expect` (see marking.py).
The SHELFTALK_* settings choose the model and the reader, so this rates any model.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import pandas as pd

from evals.marking import mark
from team import Reply, Team

EXAMS = sorted(Path(__file__).with_name("exams").glob("*/"))
MARKS = ["right", "declined", "wrong"]

Question = dict[str, Any]
Asker = Callable[[str, str, str], Reply]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("exams", nargs="*", type=Path, default=EXAMS)
    parser.add_argument("--every", type=int, default=1, help="ask only every Nth question")
    parser.add_argument("--baseline", action="store_true", help="ask the textbook team the same questions")
    parser.add_argument("--misses", action="store_true", help="print each reply that is not right")
    options = parser.parse_args()
    for paper in (path for exam in options.exams for path in sorted(exam.glob("*.jsonl"))):
        exam, questions = paper.parent, read_questions(paper.parent, paper.stem)[:: options.every]
        sittings = {"Shelftalk": _in_new_home(exam, questions, is_baseline=False)}
        if options.baseline:
            sittings["Textbook team"] = _in_new_home(exam, questions, is_baseline=True)
        for name, marks in sittings.items():
            for miss in marks[marks["mark"] != "right"].itertuples() if options.misses else ():
                print(f"{miss.mark}: {miss.message} {miss.faults}\n    {miss.answer[:200]!r}")
            print(f"\n{name} on {exam.name}, {paper.stem}\n{summary(marks)}\n", flush=True)


def read_questions(exam: Path, paper: str = "questions") -> list[Question]:
    return [json.loads(line) for line in (exam / f"{paper}.jsonl").read_text("utf-8").splitlines()]


def sit(ask: Asker, questions: Sequence[Question]) -> pd.DataFrame:
    """Return one row for each question. `ask` is a team's method of that name."""
    rows = []
    for question in questions:
        *_, reply = [ask(message, question["store"], question["id"]) for message in question["messages"]]
        given, faults = mark(reply, question["expect"])
        outcome = {
            "mark": given,
            "faults": faults,
            **reply.model_dump(include={"answer", "seconds", "model_calls"}),
        }
        rows.append({"kind": question["kind"], "message": question["messages"][-1], **outcome})
    return pd.DataFrame(rows)


def summary(marks: pd.DataFrame) -> str:
    by_kind = pd.crosstab(marks["kind"], marks["mark"], margins=True).reindex(columns=MARKS, fill_value=0)
    shares = ", ".join(f"{(marks['mark'] == name).mean():.1%} {name}" for name in MARKS)
    median, slow = marks["seconds"].quantile([0.5, 0.95])
    costs = f"median {median:.3f} s, p95 {slow:.3f} s, {marks['model_calls'].mean():.2f} model calls"
    return f"{by_kind.rename_axis(index=None, columns=None)}\n{len(marks)} questions: {shares}; {costs}"


def _in_new_home(exam: Path, questions: Sequence[Question], is_baseline: bool) -> pd.DataFrame:
    with TemporaryDirectory() as home, Team(exam / "store", home=home, shop=uuid4().hex) as team:
        team.warm_up()
        if not is_baseline:
            return sit(team.ask, questions)
        if not team.model:
            raise SystemExit("The textbook team needs a language model.")
        from evals.textbook import Textbook

        return sit(Textbook(team).ask, questions)


if __name__ == "__main__":
    main()
