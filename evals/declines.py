"""Rate a language model on the messages that the reader alone declines.

Each paper is a .jsonl file of questions (see exam.py), about the shop in the store/ folder beside it, or else
about the demo. The SHELFTALK_* settings choose the model. Comments are off, so only its reading is timed.

With --replies, saved replies stand in for the model. Requests that have none are written to --requests, to be
answered elsewhere. A reply may lead to another request, so repeat until none is left.
"""

import argparse
import json
import statistics
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import pandas as pd

from evals import exam
from evals.exam import Question, read_questions
from evals.marking import mark
from evals.saved_replies import SavedReplies
from evals.textbook import Textbook
from team import Reply, Team
from team.reader.plan import SUGGESTED

PATIENCE = 900
"""A slow answer should show in the times, and not pass for a harmless silence."""
SETTINGS = {
    "agents": {"guardrails": {"prose_seconds": 0, "reading_seconds": PATIENCE}},
    "model_seconds": PATIENCE,
}
WARM_UP = "Could you sort out the thing with the whatsit?"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("papers", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth declined message")
    parser.add_argument("--replies", type=Path, help='lines of {"id", "content"} or {"id", "calls"}')
    parser.add_argument("--requests", type=Path, default=Path("requests.jsonl"))
    parser.add_argument("--details", type=Path, help="write each reply and its marks here")
    parser.add_argument("--baseline", action="store_true", help="ask the textbook team the same messages")
    options = parser.parse_args()
    with ExitStack() as stack:
        settings: dict[str, Any] = {"home": stack.enter_context(TemporaryDirectory()), **SETTINGS}
        saved = stack.enter_context(SavedReplies(options.replies)) if options.replies else None
        model: dict[str, Any] = {"model": "saved", "model_url": saved.url} if saved else {}
        with Team(**settings, **model) as team:
            print(team.test_model(), flush=True)
        rows = [row for paper in options.papers for row in sit(paper, options.every, settings, model)]
        for paper in options.papers if options.baseline else ():
            print(beside_the_textbook(paper, [x for x in rows if x["paper"] == str(paper)], settings | model))
    if options.details:
        options.details.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
    print(summary(pd.DataFrame(rows)))
    if saved and (waiting := saved.write_unanswered(options.requests)):
        print(f"These figures are not final: {waiting} requests wait for a reply in {options.requests}.")


def sit(paper: Path, every: int, settings: dict[str, Any], model: dict[str, Any]) -> list[dict[str, Any]]:
    settings = settings | {"data": _store(paper)}
    with Team(**settings, shop=uuid4().hex, model="none") as team:
        asked = _asked(team, read_questions(paper.parent, paper.stem))
        declined = [(question, reply) for question, reply in asked if _is_declined(reply)][::every]
        alone = [_marks(team, *each) for each in declined]
    with Team(**settings, shop=(shop := uuid4().hex), **model) as team:
        if not model:
            team.ask(WARM_UP)
        asked = _asked(team, [question for question, _ in declined])
    # Choices are tried with no model, which could otherwise rescue a wrong one.
    with Team(**settings, shop=shop, model="none") as team:
        return [
            {
                "paper": str(paper),
                "id": question["id"],
                "messages": question["messages"],
                "answerable": question.get("answerable", not question["expect"].get("declines")),
                **reply.model_dump(include={"answer", "warnings", "seconds", "model_calls"}),
                "failed": any(each.startswith("The language model") for each in reply.warnings),
                **_marks(team, question, reply),
                **{f"{name} alone": value for name, value in before.items()},
            }
            for (question, reply), before in zip(asked, alone, strict=True)
        ]


def beside_the_textbook(paper: Path, rows: list[dict[str, Any]], settings: dict[str, Any]) -> str:
    """Both teams' times, on the messages for which Shelftalk called the model."""
    ours = {row["id"]: row["seconds"] for row in rows if row["model_calls"]}
    questions = [each for each in read_questions(paper.parent, paper.stem) if each["id"] in ours]
    with Team(_store(paper), **settings, shop=uuid4().hex) as team:
        team.warm_up()
        theirs = exam.sit(Textbook(team).ask, questions)
    median = statistics.median(ours.values())
    ratio = f"Shelftalk's median is {median:.1f} s: {theirs['seconds'].median() / median:.1f} times faster."
    return f"Textbook team\n{exam.summary(theirs)}\n{ratio}"


def summary(rows: pd.DataFrame) -> str:
    answerable, asked = rows[rows["answerable"]], rows[rows["model_calls"] > 0]
    right, offered = answerable["mark"] == "right", answerable["offered"]
    shares = {
        "answered rightly": right,
        "answered, or the model's own suggestion is right": right | answerable["suggested"],
        "answered, or some choice is right": right | offered,
        "with the reader alone, some choice is right": answerable["offered alone"],
    }
    wrong = (rows["mark"] == "wrong") & (rows["mark alone"] != "wrong")
    return "\n".join(
        [
            f"The reader declines {len(rows)} messages, of which {len(answerable)} are answerable. Of those:",
            *(f"  {name}: {held.sum()} ({held.mean():.1%})" for name, held in shares.items()),
            f"Of all, {wrong.sum()} became wrong ({wrong.mean():.1%}).",
            f"The model failed on {rows['failed'].sum()}.",
            f"The model was asked about {len(asked)}, in {asked['model_calls'].sum()} calls: "
            f"median {asked['seconds'].median():.1f} s, p95 {asked['seconds'].quantile(0.95):.1f} s. "
            f"The median of all is {rows['seconds'].median():.1f} s.",
        ]
    )


def _store(paper: Path) -> Path | None:
    return store if (store := paper.with_name("store")).is_dir() else None


def _asked(team: Team, questions: Sequence[Question]) -> list[tuple[Question, Reply]]:
    team.warm_up()
    return [
        (each, [team.ask(message, each["store"], each["id"]) for message in each["messages"]][-1])
        for each in questions
    ]


def _is_declined(reply: Reply) -> bool:
    return reply.status in ("unclear", "refused")


def _marks(team: Team, question: Question, reply: Reply) -> dict[str, Any]:
    """The reply's mark, and whether a click on one of its choices would be answered rightly."""
    given, faults = mark(reply, question["expect"])
    context, right = team.conversations.context(question["id"]), []
    for choice in reply.choices if given == "declined" else ():
        team.conversations.add(copy := uuid4().hex, "", reply, context)
        if mark(team.ask(choice.message, conversation=copy), question["expect"])[0] == "right":
            right.append(choice.label)
    suggested = any(label.endswith(SUGGESTED) for label in right)
    return {"mark": given, "faults": faults, "offered": bool(right), "suggested": suggested}


if __name__ == "__main__":
    main()
