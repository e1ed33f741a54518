"""The functions that hold fixed reorder levels against the forecast, and hand them over to it."""

from collections import Counter
from typing import Annotated

import numpy as np

from tools.desk import Count, Desk, OnlyGroup, OnlySkus, OnlySupplier, StoreOrAll, require_approver
from tools.errors import UnclearError
from tools.functions.lists import Column, ProductList
from tools.functions.settings.settled import Settled
from tools.orders.book import OpenBook
from tools.planning.audit import FAULTS, RIGHT, TOO_LOW, Audit
from tools.planning.overrides import EVERY_STORE, LEVELS, Override, some_of
from tools.planning.overriding import change
from tools.planning.replenishment import SEASON_DAYS, Replenishment
from tools.planning.shortages import Listing, line_cost, to_buy
from tools.query.asking import Where, pick
from tools.shop.shop import Shop
from tools.text.markdown import bullets, counted, listed, paragraphs

METHOD = (
    "A reorder point is too low if it would run out before an ordinary delivery. An order-up-to level is too "
    f"high if it is more than {SEASON_DAYS} days of demand above the forecast's level."
)


def audit_levels(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 10,
    where: Where = None,
    verdict: Annotated[str, f"Only one of: {', '.join(FAULTS)}"] = "",
) -> ProductList:
    """List the reorder levels that are too low, too high or out of season, by the money at stake."""
    shop = desk.shop
    shop.require("sales")
    if verdict not in ("", *FAULTS):
        raise UnclearError(f"Levels may be {listed(FAULTS, 'or')}.")
    plans, words = pick(desk, where, store).narrow(*_plans(desk, skus, store, group, supplier))
    audits = {plan: Audit(plan) for plan in plans}
    checked = Listing.of(plans, lambda plan: audits[plan].is_checked)
    unchecked = len(Listing.of(plans, lambda plan: audits[plan].is_unchecked))
    if not checked and not unchecked:
        return ProductList(
            f"**No fixed levels to audit**{words}: the forecast sets them.", checked, {}, count
        )
    checked = checked.most_first(lambda plan: audits[plan].at_stake, lambda plan: audits[plan].units)
    verdicts, stakes = (
        checked.cells(lambda x: audits[x].verdicts),
        checked.values(lambda x: audits[x].at_stake),
    )
    wrong = checked[verdicts == verdict if verdict else verdicts != RIGHT]
    sums = [
        f"{lines:,} {fault}" + _at_stake(shop, fault, np.nansum(stakes[verdicts == fault]))
        for fault, lines in Counter(verdicts[verdicts != RIGHT]).items()
    ]
    columns = {
        "verdict": Column("Levels are", lambda plan: audits[plan].verdicts, "text"),
        "reorder_point": Column("Reorder point", lambda plan: plan.levels[0]),
        "order_up_to": Column("Order up to", lambda plan: plan.levels[1]),
        "forecast": Column("Forecast", lambda plan: plan.forecast.round(2), "whole"),
        "forecast_level": Column("Forecast's level", lambda plan: audits[plan].level),
        "units_at_stake": Column("Units", lambda plan: audits[plan].units, "hidden"),
        "at_stake": Column("At stake", lambda plan: audits[plan].at_stake, "money"),
    }
    levels = counted(len(wrong), "reorder level")
    headline = f"**{levels} {verdict or 'to change'}**{words}, of {len(checked):,} checked."
    unknown = f"{counted(unchecked, 'line')} could not be checked, with too few sales." if unchecked else ""
    return ProductList(
        paragraphs(headline, bullets(sums)),
        checked if skus else wrong,
        columns,
        count,
        paragraphs(METHOD, unknown),
    )


def _at_stake(shop: Shop, verdict: str, money: float) -> str:
    meaning = "of sales lost in each order cycle" if verdict == TOO_LOW else "too much stock, at cost"
    return f": about {shop.money(money)} {meaning}" if money else ""


def adopt_forecast_levels(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    reset: Annotated[bool, "True goes back to the file's levels"] = False,
) -> Settled:
    """Let the forecast set the reorder levels of products, a supplier or the shop, in place of the file's."""
    require_approver(desk)
    shop, where = desk.shop, desk.store_or_all(store)
    shop.require("sales")
    at = where.id if where and len(shop.stores) > 1 else EVERY_STORE
    source = shop.suppliers.one(supplier).id if supplier else ""
    with desk.book.changing() as book:
        before, words = _plans(desk, skus, store, group, supplier, book)
        due, named = _buy_list(shop, before), {sku for plan in before for sku in plan.skus}
        if not named:
            raise UnclearError(f"The stock file has no products{words}, so nothing was changed.")

        def is_replaced(kept: Override) -> bool:
            is_within = (
                kept.sku in named if kept.sku else not (skus or group) and source in ("", kept.supplier)
            )
            is_level = kept.name == "forecast_levels" or (kept.name in LEVELS and bool(skus) and not reset)
            return is_level and is_within and at in (kept.store, EVERY_STORE)

        old = list(filter(is_replaced, book.inputs.overrides()))
        subjects = [(sku, "") for sku in sorted(named)] if skus or group else [("", source)]
        new = [Override("forecast_levels", sku, at, user=desk.user, supplier=id) for sku, id in subjects]
        said = change(desk, book, old, [] if reset else new)
        after = _plans(desk, skus, store, group, supplier, book)[0]
    now = _buy_list(shop, after)
    effect = f"The buy list{words} " + (f"stays at {now}." if now == due else f"goes from {due} to {now}.")
    text = paragraphs(said or "**Nothing changed.**", _exceptions(shop, after, reset), effect)
    return Settled(text, sorted(named) if skus else [])


def _exceptions(shop: Shop, plans: list[Replenishment], is_reset: bool) -> str:
    if is_reset:
        wider = {
            x for plan in plans for x in plan.stock.overrides.on(plan.rows, plan.store, ["forecast_levels"])
        }
        subjects = some_of(sorted(each.subject(shop) for each in wider))
        return subjects and f"The forecast still sets them, as it was adopted for {subjects}. Reset that."
    own = Listing.of(plans, lambda plan: plan.has(*LEVELS))
    filed = Listing.of(plans, lambda plan: plan.is_active & ~np.isnan(plan.fixed_point) & ~plan.has(*LEVELS))
    kept = [
        f"Your own levels still win for {counted(len(own), 'line')}." if own else "",
        f"The file's stay for {counted(len(filed), 'line')} with too few sales to forecast." if filed else "",
    ]
    return " ".join(filter(None, kept))


def _buy_list(shop: Shop, plans: list[Replenishment]) -> str:
    due = to_buy(plans, None)[0]
    cost = np.nansum(due.values(line_cost))
    return counted(len(due), "line") + (f" costing {shop.money(cost)}" if cost else "")


def _plans(
    desk: Desk, skus: list[str] | None, store: str, group: str, supplier: str, book: OpenBook | None = None
) -> tuple[list[Replenishment], str]:
    plans, words = desk.plans(store, group, supplier, book)
    if not skus:
        return plans, words
    products = desk.shop.catalogue.each(skus)
    rows = [desk.shop.catalogue.position[product.sku] for product in products]
    plans = [Replenishment(plan.stock, plan.store, np.intersect1d(plan.rows, rows)) for plan in plans]
    return plans, f" for {some_of([product.label for product in products])}{words}"
