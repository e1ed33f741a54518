"""The functions by which a buyer overrules the files and the forecast for particular products."""

from collections.abc import Collection
from datetime import timedelta
from typing import Annotated

import numpy as np

from tools.demand import days_ahead
from tools.desk import Desk, Skus, StoreId, StoreOrAll, place, require_approver
from tools.errors import UnclearError
from tools.functions.demand import USUAL_HORIZON
from tools.functions.settings.settled import Settled, named_skus, settled
from tools.orders.book import OpenBook
from tools.orders.drafts import MOST_UNITS, present_day
from tools.planning.overrides import EVERY_STORE, KINDS, LEVELS, Name, Override
from tools.planning.overriding import change
from tools.shop.directory import Supplier
from tools.text.markdown import counted, day, listed, number, paragraphs
from tools.text.periods import DAY, Period


def set_levels(
    desk: Desk,
    skus: Skus,
    reorder_point: float | None = None,
    order_up_to: float | None = None,
    store: StoreOrAll = "",
    reset: Annotated[bool, "True goes back to the files' or the forecast's levels"] = False,
) -> Settled:
    """Keep a reorder point, an order-up-to level or both, in place of the files' and the forecast's."""
    require_approver(desk)
    given = {name: x for name, x in zip(LEVELS, (reorder_point, order_up_to), strict=True) if x is not None}
    if reset == bool(given):
        raise UnclearError("Give a reorder point, an order-up-to level or both; or else reset the levels.")
    for name, units in given.items():
        _check(name, units)
    if reorder_point is not None and order_up_to is not None and reorder_point > order_up_to:
        raise UnclearError(
            f"Nothing was changed. The reorder point of {number(reorder_point)} is above the order-up-to "
            f"level of {number(order_up_to)}, which is what an order fills the stock up to."
        )

    def can_stay(level: Override) -> bool:
        if reset or level.name in given:
            return False
        return (
            level.units < given["order_up_to"] if level.name == LEVELS[0] else level.units > given[LEVELS[0]]
        )

    skus, stores = named_skus(desk, skus, may_be_gone=reset), [each.id for each in desk.stores(store)]
    with desk.book.changing() as book:
        old = _kept(book, LEVELS, skus, stores)
        new = [
            Override(name, sku, id, units, user=desk.user)
            for sku in skus
            for id in stores
            for name, units in given.items()
        ]
        lack = f"No levels are set {place(desk.store_or_all(store))}"
        return _settled(desk, book, skus, old, [*filter(can_stay, old), *new], lack)


def stop_buying(
    desk: Desk,
    skus: Skus,
    resume: Annotated[bool, "True to buy them again"] = False,
    until: Annotated[str, "The season's last date, if they are still bought for the days up to it"] = "",
) -> Settled:
    """Treat products as discontinued for buying, in every store: at once, or past a season's last date."""
    require_approver(desk)
    skus = named_skus(desk, skus, may_be_gone=resume)
    first_day = days_ahead(desk.shop, until).last + DAY if until and not resume else None
    with desk.book.changing() as book:
        old = _kept(book, ["stop_buying"], skus, [EVERY_STORE])
        new = [Override("stop_buying", sku, first_day=first_day, user=desk.user) for sku in skus]
        return _settled(desk, book, skus, old, [] if resume else new, "Buying has not been stopped here")


def set_closure(
    desk: Desk,
    supplier: str,
    horizon: Annotated[str, "The days that it is closed, e.g. '6 to 20 February'"],
    reset: Annotated[bool, "True removes the closure: on those days, or with no horizon on any"] = False,
) -> Settled:
    """Keep the days on which a supplier is closed, so that orders before them last longer."""
    require_approver(desk)
    shop = desk.shop
    source = shop.suppliers.one(supplier)
    if not horizon and not reset:
        raise UnclearError(f"On which days is {source.label} closed?")
    period = days_ahead(shop, horizon) if horizon else None
    with desk.book.changing() as book:
        old = [x for x in book.inputs.overrides() if (x.name, x.supplier) == ("closure", source.id)]
        new = [part for each in old for part in each.outside(period)] if period else []
        if period and not reset:
            new.append(
                Override("closure", "", "", 0, period.first, period.last, desk.user, supplier=source.id)
            )
        said = (
            change(desk, book, old, new) or f"No closure is kept for {source.label}, so **nothing changed**."
        )
        effect = _closure_effect(desk, book, source, period) if period and not reset else ""
    return Settled(paragraphs(said, effect), [])


def _closure_effect(desk: Desk, book: OpenBook, source: Supplier, closed: Period) -> str:
    stock, shop = desk.stock(book), desk.shop
    rows = np.flatnonzero(shop.tables.products["supplier_id"].isin([source.id]))
    if not len(rows):
        return ""
    last = closed.first - timedelta(stock.policy["lead_days"].values[rows].max() + 1)
    promised = [
        each
        for each in stock.all_incoming()
        if each.supplier_id == source.id and each.promised and closed.first <= each.promised <= closed.last
    ]
    return paragraphs(
        f"Order by {day(last)} to have it all before then. The buy list will allow for the gap in time."
        if last >= present_day(shop)
        else f"The last day to order and have it all before then was {day(last)}, which has passed. "
        "An order placed now may not arrive until after it. The buy list allows for the longer wait.",
        f"{counted(len(promised), 'open order line')} promised for those days may be late."
        if promised
        else "",
    )


def set_forecast(
    desk: Desk,
    skus: Skus,
    quantity: Annotated[float | None, "The units expected of each product; None removes the figure"],
    horizon: Annotated[str, "e.g. 'next 2 weeks' or 'March'; omit for the next 30 days"] = "",
    store: StoreId = "",
) -> Settled:
    """Keep the units that the buyer expects to sell in a period, in place of the forecast for those days."""
    require_approver(desk)
    if quantity is not None:
        _check("forecast", quantity)
    skus, period = named_skus(desk, skus, quantity is None), days_ahead(desk.shop, horizon or USUAL_HORIZON)
    desk.selling_store(store)
    where, *others = desk.stores(store)
    if others:
        raise UnclearError("A forecast is set for one store at a time. Which store is it for?")
    with desk.book.changing() as book:
        old = _kept(book, ["forecast"], skus, [where.id])
        new = [part for each in old for part in each.outside(period)]
        if quantity is not None:
            new[:0] = [
                Override("forecast", x, where.id, quantity, period.first, period.last, desk.user)
                for x in skus
            ]
        elif not horizon:
            new = []
        return _settled(desk, book, skus, old, new, f"No forecast is set {place(where)}")


def remove_override(desk: Desk, override: Override) -> Settled:
    """Remove one line of the list of settings."""
    require_approver(desk)
    with desk.book.changing() as book:
        is_kept = override in book.inputs.overrides()
        return Settled(change(desk, book, [override], []) if is_kept else "That is no longer set.", [])


def _check(name: Name, units: float) -> None:
    if not 0 <= units <= MOST_UNITS:
        raise UnclearError(
            f"The {KINDS[name].label} must be from 0 to {MOST_UNITS:,} units, not {number(units)}."
        )


def _kept(book: OpenBook, names: Collection[Name], skus: list[str], stores: list[str]) -> list[Override]:
    return [x for x in book.inputs.overrides() if x.name in names and x.sku in skus and x.store in stores]


def _settled(
    desk: Desk, book: OpenBook, skus: list[str], old: list[Override], new: list[Override], lack: str
) -> Settled:
    """`lack` starts the sentence for products that had nothing to remove."""
    catalogue, touched = desk.shop.catalogue, {each.sku for each in old + new}
    unset = listed([catalogue.label(sku) for sku in skus if sku not in touched])
    text = paragraphs(change(desk, book, old, new), unset and f"{lack} for {unset}, so **nothing changed**.")
    return settled(desk.shop, text, skus)
