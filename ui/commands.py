"""What each subcommand does. One that returns True has failed."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from team import Reply, Team
from team.core.settings import problems
from tools.desk import ALL_STORES
from tools.errors import ShelftalkError
from tools.forecasting.subjects import unfinished, unknown_seasons
from tools.forecasting.tables import forecast_table
from tools.functions import budget, counting, promotions
from tools.functions.buying import BUY_COLUMNS, buy_list
from tools.functions.ordering import deliveries, emails, terms, warehouse
from tools.functions.review import weekly_review
from tools.functions.settings import launches, levels, overrides
from tools.functions.settings.nicknames import forget_name, list_names
from tools.functions.settings.terms import list_settings, undo_setting
from tools.functions.settings.terms import set_planning as keep_setting
from tools.importing.questions import key_and_answer
from tools.importing.report import import_report
from tools.orders.exports import orders_csv, printable
from tools.planning.overrides import acknowledged
from tools.results import Result
from tools.search.products import search_skus
from tools.text.markdown import bullets, counted, harmless, paragraphs, without_offer
from tools.text.spreadsheets import as_csv
from ui import importing

PLAN_COLUMNS = ["sku", "store", "supplier_id", "quantity", "name", "packs", "cost", "on_hand", "on_order"]
PLAN_COLUMNS += [name for name in BUY_COLUMNS if name not in PLAN_COLUMNS]
MOST_AUDITED = 25


class Question(BaseModel, coerce_numbers_to_str=True):
    message: str
    store: str | None = Field(None, max_length=200)
    conversation: str | None = Field(None, max_length=200)


class Query(BaseModel, coerce_numbers_to_str=True):
    query: str


def serve(team: Team, options: Namespace) -> None:
    with importing():
        from ui.server import serve

    serve(team, options.port, options.host)


def ask(team: Team, options: Namespace) -> bool:
    team.warm_up()
    if options.jsonl:
        for line in filter(str.strip, sys.stdin):
            print(_answer_line(team, line).model_dump_json(), flush=True)
        return False
    reply = team.ask(options.message)
    if options.csv:
        if not (frames := team.frames(reply)):
            raise ShelftalkError(f"That answer has no table:\n\n{reply}")
        print(*map(as_csv, frames), sep="\n", end="")
    else:
        print(reply.model_dump_json(indent=2) if options.json else reply)
    return reply.status == "error"


def _answer_line(team: Team, line: str) -> Reply:
    try:
        return team.ask(**dict(Question.model_validate_json(line)))
    except ValidationError as error:
        return Reply(answer=f"That line is not a question. {problems(error)}", status="error")


def model(team: Team, options: Namespace) -> None:
    print(team.test_model(options.again))


def check(team: Team, options: Namespace) -> None:
    report = import_report(team.check())
    print(json.dumps(asdict(report), indent=2, default=str) if options.json else report)


def import_files(team: Team, options: Namespace) -> None:
    choices = dict(map(key_and_answer, options.answer))
    asked = {"choices": choices, "merge": "all" not in options.replace, "replace": options.replace}
    print(
        team.preview(options.path, **asked)
        if options.preview
        else team.load(options.path, accept=options.yes, **asked)
    )
    if not options.preview and (questions := len(counting.doubts(team.any_desk(), ALL_STORES))):
        print(f"\n`shelftalk stock questions` has {counted(questions, 'question')} for you.")


def list_imports(team: Team, options: Namespace) -> None:
    answers = bullets(harmless(f"{key}: {answer}") for key, answer in team.answers().items())
    imports = paragraphs(*map(str, team.imports())) or "Nothing has been imported yet."
    print(paragraphs(imports, answers and f"Remembered answers:\n{answers}"))


def undo_import(team: Team, options: Namespace) -> None:
    print(team.undo_import())


def forget_answer(team: Team, options: Namespace) -> None:
    team.forget_answer(options.key.partition(":")[0].strip())


def stock_questions(team: Team, options: Namespace) -> None:
    doubts = counting.doubts(team.desk(), getattr(options, "store", ALL_STORES))
    print(bullets(f"{each.shelf}: {each.remark()}" for each in doubts) or "No stock is in doubt.")


def stock_explain(team: Team, options: Namespace) -> None:
    print(counting.explain_stock(team.desk(), [options.sku]).to_markdown())


def stock_change(team: Team, options: Namespace) -> None:
    change, (sku, units) = (
        counting.write_off if options.is_write_off else counting.correct_stock,
        options.line,
    )
    print(change(team.desk(), [sku], units, reason=options.reason).to_markdown())


def templates(team: Team, options: Namespace) -> None:
    from tools.importing.vocabulary import write_templates

    print(*write_templates(Path(options.folder)), sep="\n")


def search(team: Team, options: Namespace) -> None:
    shop = team.shop
    if not options.jsonl:
        print("\n".join(f"{sku}\t{shop.catalogue[sku].name}" for sku in search_skus(shop, options.query)))
    for line in filter(str.strip, sys.stdin if options.jsonl else []):
        try:
            print(json.dumps({"skus": search_skus(shop, Query.model_validate_json(line).query)}), flush=True)
        except ValidationError as error:
            print(json.dumps({"skus": [], "error": problems(error)}), flush=True)


def forecast(team: Team, options: Namespace) -> None:
    own = team.any_desk().stock().overrides.forecasts
    print(as_csv(forecast_table(team.shop, options.periods, own)), end="")
    if notes := paragraphs(acknowledged(team.shop, own), unknown_seasons(team.shop), unfinished(team.shop)):
        print(notes, file=sys.stderr)


def plan(team: Team, options: Namespace) -> None:
    store = getattr(options, "store", ALL_STORES)
    due = buy_list(
        team.desk(),
        store,
        supplier=options.supplier,
        budget=options.budget,
        cover_days=options.cover_days,
        until=options.until,
    )
    print(as_csv(due.frame().reindex(columns=PLAN_COLUMNS)), end="")
    if due.notes:
        print(due.notes, file=sys.stderr)


def purchase_plan(team: Team, options: Namespace) -> None:
    narrowed = (getattr(options, "store", ""), options.group, options.supplier)
    _show(budget.purchase_plan(team.any_desk(), options.horizon, *narrowed, options.budget), options)


def audit_levels(team: Team, options: Namespace) -> None:
    narrowed = (getattr(options, "store", ALL_STORES), options.group, options.supplier)
    _show(levels.audit_levels(team.any_desk(), options.sku, *narrowed, count=MOST_AUDITED), options)


def adopt_levels(team: Team, options: Namespace) -> None:
    narrowed = (getattr(options, "store", ALL_STORES), options.group, options.supplier)
    print(levels.adopt_forecast_levels(team.any_desk(), options.sku, *narrowed, options.reset).to_markdown())


def _show(result: Result, options: Namespace) -> None:
    print(as_csv(result.frame()) if options.csv else without_offer(result.to_markdown()) + "\n", end="")


def review(team: Team, options: Namespace) -> None:
    week = weekly_review(team.desk(), getattr(options, "store", ""))
    print(week.printable() if options.html else week.document(), end="")


def set_planning(team: Team, options: Namespace) -> None:
    term = options.term.replace("-", "_")
    print(keep_setting(team.desk(), term, options.value, options.sku, options.supplier).to_markdown())


def set_levels(team: Team, options: Namespace) -> None:
    given, store = (options.reorder_point, options.order_up_to), getattr(options, "store", "")
    desk = team.any_desk() if store else team.desk()
    print(overrides.set_levels(desk, options.sku, *given, store, options.reset).to_markdown())


def stop_buying(team: Team, options: Namespace) -> None:
    print(overrides.stop_buying(team.desk(), options.sku, options.resume, options.until).to_markdown())


def set_closure(team: Team, options: Namespace) -> None:
    print(overrides.set_closure(team.desk(), options.supplier, options.horizon, options.reset).to_markdown())


def set_budget(team: Team, options: Namespace) -> None:
    print(budget.set_budget(team.desk(), options.amount, options.horizon, options.each_month).to_markdown())


def set_forecast(team: Team, options: Namespace) -> None:
    print(overrides.set_forecast(team.desk(), options.sku, options.units, options.horizon).to_markdown())


def set_promotion(team: Team, options: Namespace) -> None:
    terms = (options.discount, options.price, options.uplift, getattr(options, "store", ALL_STORES))
    kept = promotions.set_promotion(team.any_desk(), options.sku, options.horizon, *terms, options.reset)
    print(kept.to_markdown())


def forecast_like(team: Team, options: Namespace) -> None:
    given = (options.like, options.share, options.horizon, options.reset)
    print(launches.forecast_like(team.desk(), options.sku, *given).to_markdown())


def set_successor(team: Team, options: Namespace) -> None:
    print(launches.set_successor(team.desk(), [options.sku], options.replaces, options.reset).to_markdown())


def promotion_results(team: Team, options: Namespace) -> None:
    narrowed = (options.period, options.kind, getattr(options, "store", ALL_STORES))
    _show(promotions.promotion_results(team.any_desk(), options.sku, "", *narrowed, options.count), options)


def settings(team: Team, options: Namespace) -> None:
    desk = team.desk()
    result = undo_setting(desk) if options.undo else list_settings(desk, options.sku, options.supplier)
    print(result.to_markdown())


def names(team: Team, options: Namespace) -> None:
    desk = team.desk()
    print((list_names(desk) if options.forget is None else forget_name(desk, options.forget)).to_markdown())


def list_orders(team: Team, options: Namespace) -> None:
    shop = team.shop
    print(paragraphs(*(order.to_markdown(shop) for order in team.orders())) or "There are no orders yet.")


def show_order(team: Team, options: Namespace) -> None:
    print(
        paragraphs(team.order(options.id).to_markdown(team.shop), bullets(map(str, team.events(options.id))))
    )


def edit(team: Team, options: Namespace) -> None:
    if not options.lines and options.required_by is None:
        raise ShelftalkError("Give SKU=UNITS for each line to change, or --required-by.")
    draft = team.edit(options.id, dict(options.lines), options.revision, required_by=options.required_by)
    print(draft.to_markdown(team.shop))


def decide(team: Team, options: Namespace) -> None:
    quantities = dict(options.lines) or None
    print(
        team.decide(
            options.id, options.decision, options.revision, reason=options.reason, quantities=quantities
        )
    )


def undo_receipt(team: Team, options: Namespace) -> None:
    print(team.undo_receipt(options.id, options.revision, reason=options.reason).to_markdown(team.shop))


def export(team: Team, options: Namespace) -> None:
    order = team.order(options.id)
    print(printable(team.any_desk(), order) if options.html else orders_csv([order]), end="")


def proposed_terms(team: Team, options: Namespace) -> None:
    print(terms.proposed_terms(team.desk(), options.supplier).to_markdown())


def set_price_break(team: Team, options: Namespace) -> None:
    print(terms.set_price_break(team.desk(), options.sku, options.quantity, options.cost).to_markdown())


def revise_arrival(team: Team, options: Namespace) -> None:
    which = options.id, options.sku, options.supplier
    print(deliveries.revise_arrival(team.desk(), options.on, *which, options.delay_days, options.reset).text)


def order_terms(team: Team, options: Namespace) -> None:
    store = getattr(options, "store", ALL_STORES)
    print(terms.order_terms(team.any_desk(), options.supplier, options.id, store).to_markdown())


def top_up(team: Team, options: Namespace) -> None:
    store, term = getattr(options, "store", ""), options.to and options.to.replace("-", "_")
    desk = team.any_desk() if store else team.desk()
    _print_drafted(terms.top_up_draft(desk, options.supplier, options.id, store, options.amount, term))


def draft_for_stores(team: Team, options: Namespace) -> None:
    _print_drafted(warehouse.draft_for_stores(team.desk(), options.sku, options.supplier, options.group))


def allocate(team: Team, options: Namespace) -> None:
    how = options.quantity, options.sender, options.packs
    _print_drafted(warehouse.allocate(team.desk(), options.sku, *how))


def _print_drafted(result: Result) -> None:
    print(paragraphs(result.to_markdown(), *(approval.summary for approval in result.approvals())))


def order_email(team: Team, options: Namespace) -> None:
    _save(emails.order_email(team.desk(), options.id), options.folder)


def chase_email(team: Team, options: Namespace) -> None:
    _save(emails.chase_email(team.desk(), options.supplier, options.id), options.folder)


def _save(written: emails.Emails, folder: str) -> None:
    print(paragraphs(written.text, written.unaddressed), file=sys.stderr)
    for path in written.save(folder):
        print(path)
