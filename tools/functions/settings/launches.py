"""The functions by which a buyer gives a new product another's history."""

from collections.abc import Sequence
from graphlib import CycleError
from math import isnan
from typing import Annotated

import numpy as np

from tools.demand import days_ahead, demand
from tools.desk import Desk, Skus, require_approver
from tools.errors import UnclearError
from tools.forecasting.inputs import in_order
from tools.functions.settings.settled import Settled, named_skus, settled
from tools.planning.overrides import Override, some_of
from tools.planning.overriding import buying_change, change
from tools.planning.stock import Stock
from tools.text.markdown import counted, escape, listed, number, paragraphs
from tools.text.periods import DAY, Period

MOST_SHARE, SHOWN_DAYS = 1000, 30

Reset = Annotated[bool, "True goes back to its own sales"]


def forecast_like(
    desk: Desk,
    skus: Skus,
    like: Annotated[str, "The product that they will sell like"] = "",
    share: Annotated[float, "Percent of that product's sales"] = 100,
    horizon: Annotated[str, "The launch; omit if it is on sale now"] = "",
    reset: Reset = False,
) -> Settled:
    """Forecast new products from another's sales, until their own take over."""
    require_approver(desk)
    skus = _new_skus(desk, skus, reset)
    if reset:
        return _keep(desk, skus, "like", [])
    if not 0 < share <= MOST_SHARE:
        raise UnclearError(f"The share must be over 0% and at most {MOST_SHARE:,}%, not {number(share)}%.")
    model = _source(desk, like, "Which product will it sell like?")
    launch = days_ahead(desk.shop, horizon).first if horizon else desk.shop.today + DAY
    new = [Override("like", x, first_day=launch, user=desk.user, other=model, percent=share) for x in skus]
    return _keep(desk, skus, "like", new)


def set_successor(
    desk: Desk,
    skus: Annotated[list[str], "The new product"],
    replaces: Annotated[str, "The old product"] = "",
    reset: Reset = False,
) -> Settled:
    """Let a new product take over an old one's sales history, and stop buying the old one."""
    require_approver(desk)
    skus = _new_skus(desk, skus, reset)
    if reset:
        return _keep(desk, skus, "successor", [])
    if skus[1:]:
        raise UnclearError(
            "Only one product can take over a history. Forecast the others like it, at a share."
        )
    old = _source(desk, replaces, "Which product does it replace?")
    return _keep(desk, skus, "successor", [Override("successor", skus[0], user=desk.user, other=old)])


def _new_skus(desk: Desk, references: list[str], is_removal: bool) -> list[str]:
    catalogue = desk.shop.catalogue
    desk.shop.require("sales")
    if not is_removal and (missing := [f"“{escape(x)}”" for x in references if not catalogue.matching(x)]):
        raise UnclearError(
            f"The files do not have {listed(missing)} yet, so nothing was changed. Add a row with its SKU, "
            "name, cost and supplier to the products file, and a row with 0 on hand to the stock file for "
            "each store that will sell it. Upload those, and tell me again."
        )
    return named_skus(desk, references)


def _source(desk: Desk, reference: str, question: str) -> str:
    if not reference:
        raise UnclearError(question)
    return desk.shop.catalogue.one(reference).sku


def _keep(desk: Desk, skus: list[str], name: str, links: list[Override]) -> Settled:
    """A product has one source of history, and an old product has one successor."""
    shop, replaced = desk.shop, {each.other for each in links if each.name == "successor"}
    with desk.book.changing() as book:
        before, kept = desk.stock(book), book.inputs.overrides()
        linked = [each for each in kept if each.name in ("like", "successor")]
        old = [
            each
            for each in linked
            if (each.sku in skus and (links or each.name == name))
            or (each.name == "successor" and each.other in replaced)
        ]
        try:
            in_order([each for each in linked if each not in old] + links)
        except CycleError:
            raise UnclearError(
                "A product cannot take its history from itself. Nothing was changed."
            ) from None
        old_stops, new_stops = _stops(kept, old, links)
        said = change(desk, book, old + old_stops, links + new_stops)
        after = desk.stock(book)
    if not links:
        unset = f"Nothing like that is set for {some_of([shop.catalogue.label(sku) for sku in skus])}"
        return settled(shop, said or f"{unset}, so **nothing changed**.", skus)
    effects = [_expected(after, each) for each in links]
    effects.append(buying_change(before, after, shop.catalogue.rows(skus)))
    return settled(shop, paragraphs(said, *effects), skus)


def _stops(
    kept: Sequence[Override], old: list[Override], new: list[Override]
) -> tuple[list[Override], list[Override]]:
    """The stops on buying that go and come with successors. One that came with a successor has its time."""
    gone = {(each.other, each.at) for each in old if each.name == "successor"}
    ended = {each.other: each for each in new if each.name == "successor"}
    stops = [each for each in kept if each.name == "stop_buying"]
    return (
        [each for each in stops if (each.sku, each.at) in gone or each.sku in ended],
        [Override("stop_buying", sku, user=each.user, at=each.at) for sku, each in ended.items()],
    )


def _expected(stock: Stock, link: Override) -> str:
    shop = stock.shop
    product, source = shop.catalogue[link.sku], shop.catalogue[link.other]
    first = link.first_day or shop.today + DAY
    start, period = (first - shop.today).days - 1, Period(first, first + (SHOWN_DAYS - 1) * DAY)
    units = (
        demand(shop, None, [link.sku], stock.overrides.forecasts).between(start, start + SHOWN_DAYS).units[0]
    )
    if isnan(units):
        return f"{source.label} has too few recent sales, so {product.label} still has no forecast."
    said = [f"Expect {product.label} to sell about **{counted(round(units), 'unit')}** in all, {period}."]
    on_hand = np.array([stock.on_hand(store) for store in shop.stores]).T
    if link.name == "like":
        said.append("Its own sales take over as they come in.")
    elif left := np.nansum(on_hand[shop.catalogue.position[link.other]].clip(0)):
        said.append(f"The {number(left)} of {source.label} still on hand do not count as its stock.")
    if np.isnan(on_hand[shop.catalogue.position[link.sku]]).all():
        said.append("No store has a stock count for it, so it is on no buy list. Give it one, even of 0.")
    return " ".join(said)
