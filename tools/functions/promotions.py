"""The functions that judge past promotions, and keep those that a buyer plans."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any

import numpy as np
import pandas as pd

from tools.demand import days_ahead, demand
from tools.desk import ALL_STORES, Count, Desk, OnlyGroup, OnlySkus, place, require_approver
from tools.errors import UnclearError
from tools.forecasting.campaigns import Campaign, Outcome, campaigns, promotion_lines
from tools.forecasting.offers import prices_of
from tools.forecasting.response import basis
from tools.forecasting.rows import store_rows
from tools.forecasting.series import learned
from tools.functions.demand import demand_store
from tools.functions.settings.settled import Settled, named_skus, settled
from tools.planning.overrides import EVERY_STORE, Override, some_of
from tools.planning.overriding import buying_change, change
from tools.planning.stock import Stock
from tools.results import Result, Row
from tools.shop.catalogue import MOST_PRODUCTS
from tools.shop.directory import Store
from tools.shop.sales import Flags, Rows
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, counted, day, escape, listed, number, paragraphs, table
from tools.text.names import Named, Names
from tools.text.periods import DAY, Period, future, past

MOST_PROMOTED, MOST_UPLIFT, MOST_KINDS = 5000, 2900, 12

_ANY_KIND = re.compile(
    r"\b(the|our|promo(tion)?s?|campaigns?|offers?|sales?|events?|deals?)\b", re.IGNORECASE
)

Where = Annotated[str, "Store id; omit for all stores"]


@dataclass(frozen=True)
class Promotions(Result):
    store: Store | None
    begun: list[Campaign]
    """Latest first."""
    planned: list[Campaign]
    count: int
    goods: str
    """The words for the products that were asked about, if not all were."""
    is_filtered: bool

    def to_markdown(self) -> str:
        begun, planned = self.begun[: self.count], self.planned[: self.count]
        results = [_described(each) | _judged(each) for each in begun]
        plans = [_described(each) | {"Extra units expected": number(each.extra_ahead, 0)} for each in planned]
        lead = [
            self._verdict(begun[0]) if begun else f"**No such promotion has run yet** {place(self.store)}.",
            f"That counts only {self.goods}." if self.goods else "",
            self._ahead(),
        ]
        return paragraphs(
            " ".join(filter(None, lead)),
            table(results, total=len(self.begun)) if begun[1:] else "",
            "“Usual” goes by the weeks on each side, allowing for weekdays, the season and empty shelves."
            if any(each.outcome for each in begun)
            else "",
            "**Planned:**" if planned else "",
            table(plans, total=len(self.planned)),
        )

    def rows(self) -> list[Row]:
        def row(each: Campaign, outcome: Outcome | None) -> Row:
            return {
                "kind": each.kind,
                "first_day": str(each.period.first),
                "last_day": str(each.period.last),
                "products": len(each.products),
                "discount": each.discount and round(each.discount, 3),
                "sold": outcome and round(outcome.sold, 1),
                "usual": outcome and round(outcome.usual, 1),
                "is_clear": outcome and outcome.is_clear,
                "extra_profit": outcome and outcome.profit and round(outcome.profit, 2),
                "extra_ahead": round(each.extra_ahead, 1) if each.period.last > each.shop.today else None,
            }

        begun = [row(each, each.outcome) for each in self.begun[: self.count]]
        return begun + [row(each, None) for each in self.planned[: self.count]]

    def _ahead(self) -> str:
        if not self.planned:
            return "None that matches is planned." if self.is_filtered else "No promotion is planned."
        verb, first = "are" if self.planned[1:] else "is", self.planned[0].period.first
        return f"**{counted(len(self.planned), 'promotion')} {verb} planned**, from {day(first)}."

    def _verdict(self, latest: Campaign) -> str:
        shop, outcome, said = latest.shop, latest.outcome, _described(latest)
        cut = f" at {said['Off']} off" if said["Off"] else ""
        so_far = " so far" if latest.period.last > shop.today else ""
        what = f"{said['Promotion']}, {latest.period}, on {said['Products']}{cut} {place(self.store)}"
        if not outcome:
            return f"{what}: **I cannot tell**, as there are no sales around it to compare."
        profit = "" if outcome.profit is None else f" Gross profit was about {_gain(shop, outcome.profit)}."
        return (
            f"{what}: **it {_result(outcome)}**{so_far}. It sold {counted(round(outcome.sold), 'unit')}, "
            f"against a usual {number(outcome.usual, 0)} ({outcome.sold / outcome.usual - 1:+.0%}).{profit}"
        )


def _described(campaign: Campaign) -> dict[str, str]:
    shop, (first, *others), off = campaign.shop, campaign.products, campaign.discount or 0
    only = shop.catalogue.label(shop.tables.products["sku"].iloc[first])
    return {
        "Promotion": escape(campaign.kind) or "A promotion",
        "Dates": str(campaign.period),
        "Products": counted(len(campaign.products), "product") if others else only,
        "Off": f"{off:.0%}" if off >= 0.005 else "",
    }


def _judged(campaign: Campaign) -> dict[str, str]:
    if not (outcome := campaign.outcome):
        return {"Sold": UNKNOWN, "Usual": UNKNOWN, "Gross profit": UNKNOWN, "Result": "nothing to compare"}
    return {
        "Sold": number(outcome.sold, 0),
        "Usual": number(outcome.usual, 0),
        "Gross profit": UNKNOWN if outcome.profit is None else _gain(campaign.shop, outcome.profit),
        "Result": _result(outcome),
    }


def _gain(shop: Shop, profit: float) -> str:
    return f"{shop.money(abs(round(profit)))} {'higher' if profit >= 0 else 'lower'}"


def _result(outcome: Outcome) -> str:
    if not outcome.is_clear:
        return "made no clear difference to sales"
    if outcome.profit is None:
        return "sold more"
    return "sold more and paid" if outcome.profit > 0 else "sold more but did not pay"


def promotion_results(
    desk: Desk,
    skus: OnlySkus = None,
    group: OnlyGroup = "",
    period: Annotated[str, "Only those that run in this period"] = "",
    kind: Annotated[str, "The user's words for it, e.g. 'Black Friday'"] = "",
    store: Where = "",
    count: Count = 10,
) -> Promotions:
    """Show whether past promotions worked, and which are planned."""
    shop, where = desk.shop, demand_store(desk, store or ALL_STORES)
    shop.require("sales")
    forecasts = desk.stock().overrides.forecasts
    every = promotion_lines(shop, forecasts)
    if every.empty:
        raise UnclearError(
            "I know of no promotions. Add a promotions file, with the columns sku, start and end, "
            "or tell me about one that you plan."
        )
    lines = every[every["store"].isin(store_rows(shop, where)) & _is_of_kind(every["kind"], kind)]
    named, (in_group, words) = goods(desk, skus) if skus else [], desk.range(group, "")
    if named:
        lines = lines[lines["product"].isin(shop.catalogue.rows(named))]
    if group:
        lines = lines[lines["product"].isin(shop.catalogue.rows(in_group))]
    if period:
        lines = lines[_is_in(lines, period, shop)]
    if lines.empty:
        raise UnclearError(f"No promotion matches that. {_those_known(every)}")
    found = campaigns(shop, lines, forecasts)
    begun = [each for each in reversed(found) if each.period.first <= shop.today]
    only = some_of([shop.catalogue.label(sku) for sku in named]) if named else "products" * bool(group)
    is_filtered = bool(only or period or kind or where)
    return Promotions(where, begun, found[len(begun) :], max(count, 1), only + words, is_filtered)


def _is_of_kind(kinds: pd.Series, words: str) -> pd.Series:
    names, bare = (
        Names(Named(each, each) for each in kinds.unique() if each),
        _ANY_KIND.sub("", words).strip(),
    )
    found = (names.matching(words) if words else []) or (names.matching(bare) if bare else kinds.unique())
    return kinds.isin(found)


def _is_in(lines: pd.DataFrame, words: str, shop: Shop) -> Flags:
    """A month's name may mean the last such month or the next, so both count."""
    periods: list[Period] = []
    with suppress(UnclearError):
        periods.append(future(words, shop.today))
    try:
        periods.append(past(words, shop.today))
    except UnclearError:
        if not periods:
            raise
    first, last = (lines[name].to_numpy("datetime64[D]") for name in ("first", "last"))
    overlaps = [(first <= np.datetime64(x.last)) & (last >= np.datetime64(x.first)) for x in periods]
    is_in: Flags = np.any(overlaps, axis=0)
    return is_in


def _those_known(lines: pd.DataFrame) -> str:
    latest = lines.sort_values("first", ascending=False).drop_duplicates("kind")
    named = [
        f"{escape(each.kind) or 'one with no name'} ({Period(each.first.date(), each.last.date())})"
        for each in latest.head(MOST_KINDS).itertuples()
    ]
    return f"The latest of each kind: {listed(named)}."


def set_promotion(
    desk: Desk,
    skus: Annotated[list[str], "Product SKUs or names, or a category or brand"],
    horizon: Annotated[str, "When it runs, e.g. 'February' or '3 to 9 March'"],
    discount: Annotated[float | None, "Percent off"] = None,
    price: Annotated[float | None, "The price while it runs"] = None,
    uplift: Annotated[float | None, "Percent more units; omit to use the learned response"] = None,
    store: Where = ALL_STORES,
    reset: Annotated[bool, "True removes it: on those days, or with no horizon on any"] = False,
) -> Settled:
    """Keep a planned promotion, so that the forecast and the buying allow for it."""
    require_approver(desk)
    shop, where = desk.shop, desk.selling_store(store or ALL_STORES)
    skus, id = goods(desk, skus, is_removal=reset), where.id if where else EVERY_STORE
    if not reset:
        _check(shop, skus, horizon, discount, price, uplift)
    period = days_ahead(shop, horizon) if horizon else Period(shop.today + DAY, date.max - DAY)
    terms: dict[str, Any] = {"percent": discount, "money": price, "uplift": uplift, "user": desk.user}
    added = (
        [] if reset else [Override("promotion", x, id, 0, period.first, period.last, **terms) for x in skus]
    )
    with desk.book.changing() as book:
        before, named = desk.stock(book), set(skus)
        old = [
            each
            for each in book.inputs.overrides()
            if each.name == "promotion" and each.sku in named and id in (each.store, EVERY_STORE)
        ]
        said = change(desk, book, old, [part for each in old for part in each.outside(period)] + added)
        after = desk.stock(book)
    if reset:
        said = said or f"You have set no promotion of those {place(where)}, so **nothing changed**."
    else:
        rows = shop.catalogue.rows(skus)
        source = "by the uplift that you gave" if uplift is not None else basis(learned(shop).response, rows)
        said = paragraphs(
            said, _extra(after, skus, where, period, source), buying_change(before, after, rows)
        )
    return settled(shop, said, skus[:MOST_PRODUCTS])


def _check(
    shop: Shop,
    skus: list[str],
    horizon: str,
    discount: float | None,
    price: float | None,
    uplift: float | None,
) -> None:
    if not horizon:
        raise UnclearError("When does the promotion run? Give its dates, such as “3 to 9 March”.")
    if (discount, price, uplift) == (None, None, None):
        raise UnclearError("Give the promotion's discount or its price, or the uplift that you expect.")
    if discount is not None and price is not None:
        raise UnclearError("Give the discount or the price, not both.")
    if discount is not None and not 0 < discount < 100:
        raise UnclearError(f"A discount must be over 0% and under 100%, not {number(discount)}%.")
    if uplift is not None and not 0 <= uplift <= MOST_UPLIFT:
        raise UnclearError(f"An uplift must be from 0% to {MOST_UPLIFT:,}%, not {number(uplift)}%.")
    if price is not None:
        _check_price(shop, shop.catalogue.rows(skus), price, needs_usual=uplift is None)


def _check_price(shop: Shop, rows: Rows, price: float, needs_usual: bool) -> None:
    if not 0 < price < np.inf:
        raise UnclearError("A promotion's price must be above zero.")
    usual = np.fmax.reduce(prices_of(shop).usual[rows], axis=1)
    for is_wrong, trouble in [
        (np.isnan(usual) & needs_usual, "The files give no usual price for {}. Give the discount instead."),
        (usual < price, f"{shop.money(price)} is above the usual price of {{}}. Nothing was changed."),
    ]:
        if skus := shop.tables.products["sku"].iloc[rows[is_wrong]].tolist():
            raise UnclearError(trouble.format(some_of([shop.catalogue.label(sku) for sku in skus])))


def _extra(stock: Stock, skus: list[str], store: Store | None, period: Period, source: str) -> str:
    end = (period.last - stock.shop.today).days
    found = demand(stock.shop, store, skus, stock.overrides.forecasts)
    units = np.nansum(found.between(end - period.days, end).units)
    usual = units - found.promoted(end - period.days, end).sum()
    if usual < 1e-6:
        return "No sales are forecast for those days, so I cannot say what it adds."
    return (
        f"Expect about **{counted(round(units) - round(usual), 'extra unit')}** {place(store)}: "
        f"{number(units, 0)} in place of {number(usual, 0)} ({units / usual - 1:+.0%}), {source}."
    )


def goods(desk: Desk, references: list[str], is_removal: bool = False) -> list[str]:
    """The SKUs of products, categories and brands."""
    catalogue = desk.shop.catalogue
    groups = {x: group for x in references if not catalogue.with_code(x) and (group := catalogue.group(x))}
    skus, others = (
        [sku for x in groups.values() for sku in x.skus],
        [x for x in references if x not in groups],
    )
    if others or not groups:
        skus += named_skus(desk, others, may_be_gone=is_removal)
    if len(skus) > MOST_PROMOTED:
        raise UnclearError(
            f"That is over {MOST_PROMOTED:,} products. List such a promotion in a promotions file."
        )
    return list(dict.fromkeys(skus))
