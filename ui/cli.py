"""The `shelftalk` command. Imports wait until a command needs them, so that --help is instant."""

import argparse
import json
import logging
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tools.errors import ShelftalkError

if TYPE_CHECKING:
    from team import Reply, Team

DEFAULT_PORT = 7860
DECISIONS = {
    "approve": "put a draft on order",
    "reject": "turn a draft down",
    "cancel": "withdraw a draft or an approved order",
    "receive": "book an approved order into stock",
}


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    log = logging.getLogger("shelftalk")
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    from team import Team

    try:
        given = {name: getattr(options, name, None) for name in ("data", "shop", "store")}
        with Team(**given) as team:
            return int(options.run(team, options) or 0)
    except ShelftalkError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python would try to flush the closed pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    # With no defaults, a flag given before a subcommand is not overwritten by it.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--data", help="a folder of the shop's files (default: the demo shop)")
    shared.add_argument("--shop", help="whose order book to use")
    shared.add_argument("--store", help="the asker's store")
    parser = argparse.ArgumentParser("shelftalk", description="Ask a shop's own files.", parents=[shared])
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", parents=[shared], help="run the browser app, on this machine only")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT)
    serve.set_defaults(run=_serve)

    ask = commands.add_parser("ask", parents=[shared], help="answer a question")
    source = ask.add_mutually_exclusive_group(required=True)
    source.add_argument("message", nargs="?")
    source.add_argument("--jsonl", action="store_true", help="answer each JSON line of standard input")
    ask.add_argument("--json", action="store_true", help="print the whole reply")
    ask.set_defaults(run=_ask)

    check = commands.add_parser("check", parents=[shared], help="report what was read from the files")
    check.add_argument("--json", action="store_true")
    check.set_defaults(run=_check)

    orders = commands.add_parser("orders", parents=[shared], help="list, decide and export orders")
    actions = orders.add_subparsers(required=True, metavar="ACTION")
    listing = actions.add_parser("list", parents=[shared], help="show every order")
    listing.set_defaults(run=_list_orders)
    for decision, meaning in DECISIONS.items():
        action = actions.add_parser(decision, parents=[shared], help=meaning)
        action.add_argument("id")
        action.add_argument(
            "--revision", type=int, help="refuse if the order has changed since this revision"
        )
        action.set_defaults(run=_decide, decision=decision)
    export = actions.add_parser("export", parents=[shared], help="print an order as CSV")
    export.add_argument("id")
    export.set_defaults(run=_export)
    return parser


def _serve(team: "Team", options: argparse.Namespace) -> None:
    from ui.server import serve

    serve(team, options.port)


def _ask(team: "Team", options: argparse.Namespace) -> bool:
    team.warm_up()
    if options.jsonl:
        for line in filter(str.strip, sys.stdin):
            print(_answer_line(team, line).model_dump_json(), flush=True)
        return False
    reply = team.ask(options.message)
    print(reply.model_dump_json(indent=2) if options.json else reply)
    return reply.status == "error"


def _answer_line(team: "Team", line: str) -> "Reply":
    from pydantic import ValidationError

    from team import Reply
    from team.settings import problems
    from ui.question import Question

    try:
        return team.ask(**dict(Question.model_validate_json(line)))
    except ValidationError as error:
        return Reply(answer=f"That line is not a question. {problems(error)}", status="error")


def _check(team: "Team", options: argparse.Namespace) -> None:
    from dataclasses import asdict

    from tools.report import import_report

    report = import_report(team.shop.tables)
    print(json.dumps(asdict(report), indent=2) if options.json else report)


def _list_orders(team: "Team", options: argparse.Namespace) -> None:
    print("\n\n".join(order.to_markdown(team.shop) for order in team.orders()) or "There are no orders yet.")


def _decide(team: "Team", options: argparse.Namespace) -> None:
    print(team.decide(options.id, options.decision, options.revision))


def _export(team: "Team", options: argparse.Namespace) -> None:
    print(team.order(options.id).to_csv(), end="")
