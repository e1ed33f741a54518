"""The `shelftalk` command's arguments. Nothing heavy is imported before they are read."""

import argparse
import atexit
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence

from tools.errors import ShelftalkError
from tools.text.markdown import harmless
from ui import DEFAULT_PORT, importing

SETTINGS = ("data", "shop", "store", "verbose")
READING = ("ask", "serve")
"""The commands that read messages."""
DECISIONS = {
    "approve": "put a draft on order",
    "reject": "turn a draft down",
    "cancel": "withdraw a draft, or what is still due of an order",
    "receive": "book an order into stock, or only the lines given",
}
TERMS = (
    "lead-days",
    "pack-size",
    "min-order-qty",
    "service-level",
    "review-days",
    "min-order-value",
    "free-freight",
)

Adder = Callable[[str, str, str], argparse.ArgumentParser]


def run() -> None:
    """The command. Freeing the libraries' objects one by one would take longer than its answer did."""
    status = 1
    # The first to be registered is the last to run, after every library's own clean-up.
    atexit.register(lambda: os._exit(status))
    try:
        status = main()
    except SystemExit as stop:
        sys.stdout.flush()
        status = int(stop.code or 0)


def main(argv: Sequence[str] | None = None) -> int:
    # Windows would otherwise write a redirected stream in a code page that lacks half of our characters.
    for stream, encoding in [(sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")]:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    options = _parser().parse_args(argv)
    log = logging.getLogger("shelftalk")
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    with importing():
        if options.command in READING:
            from team.reader.tagging.tagger import load_meanwhile

            load_meanwhile()
        from team import Team
        from ui import commands

    try:
        with Team(**{name: getattr(options, name, None) for name in SETTINGS}) as team:
            has_failed = getattr(commands, options.command)(team, options)
        sys.stdout.flush()
        return int(has_failed or 0)
    except ShelftalkError as error:
        sys.stdout.flush()
        print(harmless(str(error)), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python would try to flush the closed pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("shelftalk", description="Ask a shop's own files.", parents=[_shared()])
    add = _subcommands(parser, "COMMAND")

    serve = add("serve", "serve", "run the browser app and the API")
    serve.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}")
    serve.add_argument("--host", help="the address to listen on (default: this machine only)")

    ask = add("ask", "ask", "answer a question")
    source = ask.add_mutually_exclusive_group(required=True)
    source.add_argument("message", nargs="?")
    source.add_argument("--jsonl", action="store_true", help="answer each JSON line of standard input")
    ask.add_argument("--json", action="store_true", help="print the whole reply")
    ask.add_argument("--csv", action="store_true", help="print the whole table behind the answer")

    add("check", "check", "report what was read from the files").add_argument("--json", action="store_true")
    upload = add("import", "import_files", "add a file, or a folder of files, to the shop")
    upload.add_argument("path")
    upload.add_argument("--replace", action="append", default=[], metavar="TABLE", help="or 'all'")
    upload.add_argument("--preview", action="store_true", help="show what would change, and change nothing")
    upload.add_argument("--yes", action="store_true", help="import even what is surprising")
    upload.add_argument("--answer", action="append", default=[], metavar='"KEY: ANSWER"')
    imports = _subcommands(add("imports", "", "list and undo imports, and forget answers"), "ACTION")
    imports("list", "list_imports", "show the imports so far, and the remembered answers")
    imports("undo", "undo_import", "undo the latest import")
    imports("forget", "forget_answer", "forget a remembered answer").add_argument("key")
    _add_stock(_subcommands(add("stock", "", "explain, correct and write off stock"), "ACTION"))
    add("model", "model", "test the language model, and say what it may do").add_argument(
        "--again", action="store_true", help="even if it has a grade already"
    )
    add("templates", "templates", "write blank files to fill in").add_argument("folder")

    source = add("search", "search", "rank the catalogue for a query").add_mutually_exclusive_group(
        required=True
    )
    source.add_argument("query", nargs="?")
    source.add_argument("--jsonl", action="store_true", help="rank for each JSON line of standard input")

    forecast = add("forecast", "forecast", "print every product's forecast as CSV")
    forecast.add_argument(
        "--periods", type=int, required=True, help="days, weeks or months, as the sales are"
    )

    plan = add("plan", "plan", "print the buy list as CSV, for every store unless --store is given")
    plan.add_argument("--supplier", default="")
    plan.add_argument("--budget", type=float)
    cover = plan.add_mutually_exclusive_group()
    cover.add_argument("--cover-days", type=float, metavar="DAYS", help="buy what will last that long")
    cover.add_argument("--until", default="", help="buy what will last to the end of a period, such as March")

    months = add("purchase-plan", "purchase_plan", "plan purchases by month and supplier")
    months.add_argument("--horizon", default="", help="such as 'Q2' (default: the next 6 months)")
    months.add_argument(
        "--budget", type=float, help="for the whole horizon, in place of the one that is kept"
    )
    audit = add("audit-levels", "audit_levels", "list the reorder levels that the forecast does not bear out")
    adopt = add("adopt-levels", "adopt_levels", "let the forecast set reorder levels, in place of the file's")
    adopt.add_argument("--reset", action="store_true", help="go back to the file's levels")
    for each in (months, audit, adopt):
        each.add_argument("--supplier", default="")
        each.add_argument("--group", default="", help="a category or brand")
    for each in (audit, adopt):
        each.add_argument("sku", nargs="*")
    for each in (months, audit):
        each.add_argument("--csv", action="store_true", help="print the whole table")

    add("review", "review", "print the weekly review, for every store unless --store is given").add_argument(
        "--html", action="store_true", help="as a page to print"
    )

    setting = add("set", "set_planning", "keep a planning figure for a product, a supplier or the shop")
    setting.add_argument("term", choices=TERMS)
    setting.add_argument("value", type=_figure, help="a number, or 'default'")
    subject = setting.add_mutually_exclusive_group()
    subject.add_argument("--sku", action="append")
    subject.add_argument("--supplier", default="")

    _add_overrides(add)
    _add_terms(add)

    which = add(
        "settings", "settings", "list the planning figures that are kept"
    ).add_mutually_exclusive_group()
    which.add_argument("--sku", action="append")
    which.add_argument("--supplier", default="")
    which.add_argument("--undo", action="store_true", help="put back what your latest change replaced")

    names = add("names", "names", "list the words that users have taught for products")
    names.add_argument("--forget", metavar="WORD")

    _add_orders(_subcommands(add("orders", "", "list, edit, decide and export orders"), "ACTION"))
    return parser


def _add_overrides(add: Adder) -> None:
    levels = add("set-levels", "set_levels", "keep a reorder point or an order-up-to level for a store")
    levels.add_argument("sku", nargs="+")
    levels.add_argument("--reorder-point", type=float, metavar="UNITS")
    levels.add_argument("--order-up-to", type=float, metavar="UNITS")
    levels.add_argument("--reset", action="store_true", help="go back to the files' or the forecast's levels")

    stop = add("stop-buying", "stop_buying", "treat products as discontinued for buying, in every store")
    stop.add_argument("sku", nargs="+")
    stop.add_argument("--resume", action="store_true", help="buy them again")
    stop.add_argument("--until", default="", help="the season's last date, up to which they are still bought")

    closure = add("set-closure", "set_closure", "keep the days on which a supplier is closed")
    closure.add_argument("supplier")
    closure.add_argument("horizon", nargs="?", default="", help="such as '6 to 20 February'")
    closure.add_argument("--reset", action="store_true", help="remove it")

    budget = add("set-budget", "set_budget", "keep the shop's open-to-buy budget for some months")
    budget.add_argument("amount", type=_figure, help="a number, or 'default' to remove it")
    budget.add_argument("horizon", nargs="?", default="", help="such as 'March' or 'Q2'")
    budget.add_argument("--each-month", action="store_true", help="the amount is for each month, not for all")

    forecast = add("set-forecast", "set_forecast", "keep the units that you expect a store to sell")
    forecast.add_argument("sku", nargs="+")
    forecast.add_argument("units", type=_figure, help="a number, or 'default'")
    forecast.add_argument("--horizon", default="", help="such as 'March' (default: the next 30 days)")

    promotion = add("set-promotion", "set_promotion", "keep a promotion that you plan")
    promotion.add_argument("sku", nargs="+", help="products, a category or a brand")
    promotion.add_argument("--horizon", default="", help="such as '3 to 9 March'")
    promotion.add_argument("--discount", type=float, metavar="PERCENT")
    promotion.add_argument("--price", type=float)
    promotion.add_argument(
        "--uplift", type=float, metavar="PERCENT", help="(default: what past sales suggest)"
    )

    like = add("forecast-like", "forecast_like", "forecast new products from another's sales")
    like.add_argument("sku", nargs="+")
    like.add_argument("--like", default="", metavar="SKU")
    like.add_argument("--share", type=float, default=100, metavar="PERCENT")
    like.add_argument("--horizon", default="", help="the launch (default: now)")

    successor = add("set-successor", "set_successor", "let a new product take over an old one's history")
    successor.add_argument("sku")
    successor.add_argument("--replaces", default="", metavar="SKU")
    for each in (promotion, like, successor):
        each.add_argument("--reset", action="store_true", help="remove it")

    results = add("promotions", "promotion_results", "show whether promotions worked, and which are planned")
    results.add_argument("--sku", action="append")
    results.add_argument("--period", default="")
    results.add_argument("--kind", default="", help="such as 'Black Friday'")
    results.add_argument("--count", type=int, default=20)
    results.add_argument("--csv", action="store_true")


def _add_terms(add: Adder) -> None:
    proposed = add(
        "proposed-terms", "proposed_terms", "quote the terms in agreements that are not yet in use"
    )
    proposed.add_argument("--supplier", default="")

    price = add("set-price-break", "set_price_break", "keep a lower unit cost for so many units or more")
    price.add_argument("sku", nargs="+")
    price.add_argument("quantity", type=float)
    price.add_argument("cost", type=_figure, help="of one unit, or 'default'")

    arrival = add("set-arrival", "revise_arrival", "keep the day on which an open order will now arrive")
    _add_which_order(arrival)
    arrival.add_argument("--sku", action="append")
    when = arrival.add_mutually_exclusive_group(required=True)
    when.add_argument("--on", default="", metavar="DAY", help="such as '20 March'")
    when.add_argument("--delay-days", type=float, metavar="N")
    when.add_argument("--reset", action="store_true", help="go back to the order's own date")


def _add_which_order(action: argparse.ArgumentParser) -> argparse.ArgumentParser:
    action.add_argument("id", nargs="?", default="", help="an order's number")
    action.add_argument("--supplier", default="")
    return action


def _add_drafting(add: Adder) -> None:
    _add_which_order(add("terms", "order_terms", "show how far drafts are from their suppliers' terms"))
    top_up = _add_which_order(add("top-up", "top_up", "add the lines needed soonest to a draft"))
    goal = top_up.add_mutually_exclusive_group()
    goal.add_argument("--amount", type=float, help="the value to reach")
    goal.add_argument("--to", choices=["free-freight", "min-order-value"])

    pooled = add(
        "for-stores", "draft_for_stores", "draft the warehouse's order for the stores that it serves"
    )
    pooled.add_argument("sku", nargs="*")
    pooled.add_argument("--supplier", default="")
    pooled.add_argument("--group", default="", help="a category or brand")

    share = add("allocate", "allocate", "draft transfers that share short stock by need")
    share.add_argument("sku", nargs="+")
    share.add_argument("--quantity", type=float, help="default: what the sender has")
    share.add_argument("--sender", default="", help="default: the warehouse")
    share.add_argument("--packs", action="store_true", help="count and share whole packs")


def _add_stock(add: Adder) -> None:
    add("questions", "stock_questions", "list the stock that the files leave in doubt")
    add("explain", "stock_explain", "show a product's count and the movements since").add_argument("sku")
    for name, meaning in [
        ("count", "record what is on the shelf now"),
        ("write-off", "take units off the stock"),
    ]:
        action = add(name, "stock_change", meaning)
        action.add_argument("line", type=_line, metavar="SKU=UNITS")
        action.add_argument("--reason", default="")
        action.set_defaults(is_write_off=name == "write-off")


def _add_orders(add: Adder) -> None:
    def add_for_one(name: str, command: str, meaning: str) -> argparse.ArgumentParser:
        action = add(name, command, meaning)
        action.add_argument("id")
        return action

    add("list", "list_orders", "show every order")
    add_for_one("show", "show_order", "show one order, and who changed it and when")
    add_for_one("export", "export", "print an order as CSV").add_argument(
        "--html", action="store_true", help="as a page to print"
    )
    email = add_for_one("email", "order_email", "save an approved order as an email to send")
    chase = _add_which_order(add("chase", "chase_email", "save an email for each supplier that is late"))
    for action in (email, chase):
        action.add_argument("--folder", default=".", help="where to save (default: here)")
    _add_drafting(add)
    changes = {"edit": add_for_one("edit", "edit", "set a draft's quantities; 0 drops a line")}
    changes["undo"] = add_for_one("undo-receipt", "undo_receipt", "take back the latest delivery booked in")
    changes["undo"].add_argument("--reason", default="")
    for decision, meaning in DECISIONS.items():
        changes[decision] = add_for_one(decision, "decide", meaning)
        changes[decision].add_argument("--reason", default="")
        changes[decision].set_defaults(decision=decision, lines=[])
    changes["edit"].add_argument("--required-by", metavar="DAY", help="such as '20 March'")
    for name in ("edit", "receive"):
        changes[name].add_argument("lines", nargs="*", type=_line, metavar="SKU=UNITS")
    for action in changes.values():
        action.add_argument(
            "--revision", type=int, help="refuse if the order has changed since this revision"
        )


def _shared() -> argparse.ArgumentParser:
    # With no defaults, a flag given before a subcommand is not overwritten by it.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--data", help="a folder of the shop's files (default: the demo shop)")
    shared.add_argument("--shop", help="whose order book to use")
    shared.add_argument("--store", help="the asker's store")
    shared.add_argument("--verbose", action="store_true", help="show each agent, tool and model call")
    return shared


def _subcommands(parser: argparse.ArgumentParser, metavar: str) -> Adder:
    """Return a function that adds a subcommand, given its name, its function in `commands` and its help."""
    group = parser.add_subparsers(required=True, metavar=metavar)

    def add(name: str, command: str, meaning: str) -> argparse.ArgumentParser:
        added = group.add_parser(name, parents=[_shared()], help=meaning, description=meaning)
        added.set_defaults(command=command)
        return added

    return add


def _figure(text: str) -> float | None:
    try:
        return None if text == "default" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not a number") from None


def _line(text: str) -> tuple[str, float]:
    sku, _, units = text.rpartition("=")
    if not sku or (figure := _figure(units)) is None:
        raise argparse.ArgumentTypeError(f"write {text} as SKU=UNITS")
    return sku, figure
