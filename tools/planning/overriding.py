"""Changing a buyer's overrides: each change is recorded, said back in full, and can be undone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import compress

import numpy as np
from pydantic import TypeAdapter

from tools.demand import demand
from tools.desk import Desk
from tools.errors import UnclearError
from tools.orders.book import OpenBook
from tools.orders.inputs import Change
from tools.planning.explanations import Advice
from tools.planning.overrides import DEMAND, EVERY_STORE, KINDS, LEVELS, Name, Override, some_of
from tools.planning.replenishment import Replenishment
from tools.planning.stock import Stock, known
from tools.shop.sales import Rows
from tools.shop.shop import Shop
from tools.text.markdown import counted, day, listed, number, paragraphs
from tools.text.periods import DAY

KIND = "override"
"""What these changes are called among the other kinds of input."""
MOST_SAID = 8

Topic = tuple[Name, str, str, str]


def change(desk: Desk, book: OpenBook, old: Sequence[Override], new: Sequence[Override]) -> str:
    """Put `new` in place of `old`, and say what that did. `desk.stock(book)` then shows its effects."""
    touched, replaced = set(map(_topic, [*old, *new])), {*old, *new}
    kept = book.inputs.overrides()
    others = [each for each in kept if _topic(each) in touched and each not in replaced]
    old, new = [each for each in kept if _topic(each) in touched], [*dict.fromkeys(new), *others]
    if set(old) != set(new):
        stored = TypeAdapter(list[Override])
        before, after = (stored.dump_python(each, mode="json") for each in (old, new))
        book.inputs.record(Change(KIND, before, after, desk.user, desk.message_id))
    return _swap(desk, book, old, new)


def undo(desk: Desk, book: OpenBook, made: Change) -> tuple[str, list[str]]:
    """Return what was put back, and for which SKUs."""
    before, after = map(TypeAdapter(list[Override]).validate_python, (made.before, made.after))
    touched = set(map(_topic, before + after))
    now = [each for each in book.inputs.overrides() if _topic(each) in touched]
    differing = set(now) ^ set(after)
    if since := next((each for each in now + after if each in differing), None):
        raise UnclearError(
            f"Nothing was undone. Someone has since changed the {since.label} of "
            f"{since.subject(desk.shop)}. Set it again if you want something else."
        )
    return _swap(desk, book, now, before), [each.sku for each in before + after]


def buying_change(before: Stock, after: Stock, rows: Rows) -> str:
    """What a change to the demand for some rows of the catalogue did to today's buying of them."""
    shop = after.shop
    if shop.tables.inventory.empty:
        return ""
    was, now = (
        sum(np.nansum(Replenishment(stock, store, rows).quantity) for store in shop.stores)
        for stock in (before, after)
    )
    if now != was:
        return f"Today's buy list goes from {number(was)} to **{counted(now, 'unit')}**. Nothing was drafted."
    return (
        f"Today's buy list stays at {counted(now, 'unit')}: no more is due yet. "
        "Orders will allow for it as its days come within their lead time and review period."
    )


def _topic(override: Override) -> Topic:
    """A change holds all the overrides of each topic that it touches. A shelf's two levels are one topic."""
    name = LEVELS[0] if override.name in LEVELS else override.name
    return name, override.sku, override.supplier, override.store


def _swap(desk: Desk, book: OpenBook, old: Sequence[Override], new: Sequence[Override]) -> str:
    shop, before, had = desk.shop, desk.stock(book), set(old)
    book.inputs.swap_overrides(had - set(new), [each for each in new if each not in had])
    book.outdate_stock()
    after, said = desk.stock(book), []
    topics: dict[Topic, tuple[list[Override], list[Override]]] = defaultdict(lambda: ([], []))
    for side, overrides in enumerate((old, new)):
        for each in overrides:
            topics[_topic(each)][side].append(each)
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for was, now in topics.values():
        each = (was + now)[-1]
        if not each.is_in(shop):
            figures = listed([f"{x.label} {x.figure(shop)}" for x in now]) or "nothing"
            said.append(f"For {each.subject(shop)}, which has left the files, **{figures} is kept**.")
        elif each.name in LEVELS:
            said.append(_levels(each, before, after))
        elif each.name == "forecast":
            said.append(" ".join(_forecast(each, was, now, before, after)))
        elif each.name == "stop_buying":
            said.append(_buying(each, was, now, after))
        else:
            alike[each.label, _outcome(shop, was, now)].append(each.subject(shop))
    plain = [f"The {label} for {some_of(subjects)} {outcome}" for (label, outcome), subjects in alike.items()]
    if rest := plain[MOST_SAID:]:
        plain[MOST_SAID:] = [f"The list of settings has {counted(len(rest), 'more change')}."]
    return paragraphs(*plain, *said, _overruled(after, [each for each in new if each not in had]))


def _overruled(stock: Stock, added: list[Override]) -> str:
    """Say where fixed levels keep what was just said of demand from changing when a reorder is due."""
    # A promotion raises fixed levels too.
    told = [x for x in added if x.name in DEMAND and x.name != "promotion" and x.is_in(stock.shop)]
    filed, own = set[str](), set[str]()
    for store in stock.shop.stores:
        if skus := sorted({each.sku for each in told if each.store in (store.id, EVERY_STORE)}):
            plan = Replenishment.of(stock, store, skus)
            own.update(compress(skus, ~np.isnan(plan.own_point)))
            filed.update(compress(skus, np.isnan(plan.own_point) & ~np.isnan(plan.fixed_point)))
    of_file, of_own = (
        some_of([stock.shop.catalogue.label(x) for x in sorted(skus)]) for skus in (filed, own)
    )
    return paragraphs(
        of_file
        and f"**The stock file's levels win** for {of_file}, so this does not change when a reorder is due. "
        "To buy for it, adopt the forecast's levels, or buy to a date.",
        of_own and f"**Your own levels win** for {of_own}, so this does not change when a reorder is due.",
    )


def _outcome(shop: Shop, was: list[Override], now: list[Override]) -> str:
    """The end of the sentence for a kind that has none of its own."""
    added, gone, kept = (
        listed([each.figure(shop) for each in these if each not in those])
        for these, those in ((now, was), (was, now), (now, []))
    )
    if added:
        return f"is now **{added}**." + (f" It was {gone}." if gone else "")
    if gone:
        return f"is **no longer {gone}**." + (f" You still have {kept}." if kept else "")
    return f"**stays** {kept}."


def _levels(override: Override, before: Stock, after: Stock) -> str:
    store = after.shop.stores[override.store]
    was, now = (Advice(Replenishment.of(stock, store, [override.sku]), 0) for stock in (before, after))

    def figure(advice: Advice, at: int, mark: str = "") -> str:
        units = known(advice.plan.levels[at][0])
        if units is None:
            return "unknown"
        return f"{mark}{counted(units, 'unit')}{mark} ({advice.level_origins[at]})"

    point, up_to = (
        f"{KINDS[name].label} stays {figure(now, at)}."
        if figure(now, at) == figure(was, at)
        else f"{KINDS[name].label} is now {figure(now, at, '**')}. It was {figure(was, at)}."
        for at, name in enumerate(LEVELS)
    )
    text = f"{override.subject(after.shop)}: the {point} The {up_to}"
    own_point, own_up_to = now.plan.own_point[0], now.plan.own_up_to[0]
    if was.order_up_to is not None and own_point >= was.order_up_to and np.isnan(own_up_to):
        text += " An order must lift the stock above the reorder point, so the old level could not stay."
    elif now.reorder_point == own_up_to:
        text += " A reorder point cannot be above that level. As the two are equal, every sale is reordered."
    if now.quantity:
        return f"{text} A reorder of {counted(now.quantity, 'unit')} is now due; nothing was drafted."
    return text if now.is_known and now.plan.is_active[0] else f"{text} {now.reason}"


def _buying(override: Override, was: list[Override], now: list[Override], stock: Stock) -> str:
    shop, sku = stock.shop, override.sku
    product = override.subject(shop)
    filed = "" if shop.catalogue[sku].is_active else " The files mark it as discontinued."
    if not now:
        due = " No reorder will be due while they do." if filed else " Reorders follow its levels again."
        return f"Buying of {product} is **no longer stopped**. It was stopped in every store.{filed}{due}"
    if first_day := now[0].first_day:
        return (
            f"{product} is now **bought only for sales up to {day(first_day - DAY)}**, in every store."
            f"{filed} An order is cut to what should sell by then. Buying then stops until you resume it."
        )
    if was == now:
        return f"Buying of {product} was **already stopped** in every store."
    coming = sum(each.still_due for each in stock.all_incoming() if each.sku == sku)
    return (
        f"Buying of {product} is now **stopped in every store**.{filed or ' It was bought as usual.'} "
        "No reorder will be due, and a waiting draft will drop it unless its quantity was stated."
        + (f" Open orders for {counted(coming, 'unit')} still stand." if coming else "")
    )


def _forecast(
    override: Override, was: list[Override], now: list[Override], before: Stock, after: Stock
) -> Iterator[str]:
    shop = after.shop

    def expected(stock: Stock, days: Override) -> str:
        first = max(days.period.first, shop.today + timedelta(1))
        found = demand(shop, shop.stores[days.store], [days.sku], stock.overrides.forecasts)
        units = known(
            found.between((first - shop.today).days - 1, (days.period.last - shop.today).days).units[0]
        )
        return "unknown, with too few sales" if units is None else f"about {counted(round(units), 'unit')}"

    added, gone = [x for x in now if x not in was], [x for x in was if x not in now]
    # The rest of a forecast that has lost some days is still dated as the whole was.
    rest = [x for x in added if any(x.at == y.at and x.period.within(y.period) == x.period for y in gone)]
    fresh, subject = [x for x in added if x not in rest], override.subject(shop)
    for each in fresh:
        yield f"The forecast for {subject} is now **{each.figure(shop)}**. It was {expected(before, each)}."
    if gone:
        figures = listed([each.figure(shop) for each in gone])
        if fresh:
            yield f"It replaces your {figures}."
        else:
            fate = "kept for fewer days" if rest else "no longer set"
            yield f"For {subject}, your forecast of {figures} is **{fate}**."
    if rest:
        yield f"You still expect {listed([each.figure(shop) for each in rest])}."
    elif not fresh:
        yield from (
            f"The forecast for {each.period} is now {expected(after, each)}."
            for each in gone
            if each.period.last > shop.today
        )
    if not added and not gone:
        yield f"Your forecast for {subject} **stays** at {listed([each.figure(shop) for each in now])}."
