"""Buying for several stores through their warehouse, and sharing short stock between them."""

from dataclasses import replace
from typing import Annotated

import numpy as np

from tools.desk import CoverDays, Desk, OnlyGroup, OnlySkus, OnlySupplier, Skus, Until
from tools.errors import UnclearError
from tools.functions.lists import overrides_note
from tools.functions.ordering.drafting import (
    MOST_EXPLAINED,
    MOST_SHOWN,
    Drafted,
    RequiredBy,
    check_length,
    drafted,
    drafted_all,
)
from tools.orders.book import OpenBook
from tools.orders.drafts import Outcome, check_quantity, date_required, pooled, transferred, without
from tools.orders.order import Status
from tools.planning.explanations import Advice, each_of
from tools.planning.replenishment import Replenishment, covering
from tools.planning.transfers import spare
from tools.planning.warehouse import RATE_DAYS, needs_of, shares
from tools.shop.catalogue import Product
from tools.shop.directory import Store
from tools.text.markdown import counted, listed, number, paragraphs

OnlyStores = Annotated[list[str] | None, "Only for these stores"]


def draft_for_stores(
    desk: Desk,
    skus: OnlySkus = None,
    supplier: OnlySupplier = "",
    group: OnlyGroup = "",
    stores: OnlyStores = None,
    cover_days: CoverDays = None,
    until: Until = "",
    required_by: RequiredBy = "",
) -> Drafted:
    """Draft one order to the warehouse for all that the stores it serves are due to buy."""
    shop, (wanted_skus, words) = desk.shop, desk.range(group, supplier)
    shop.require("inventory")
    if skus:
        wanted_skus &= {product.sku for product in shop.catalogue.each(skus)}
    warehouses, scenario = _warehouses(desk), covering(shop, cover_days, until)
    chosen = _among(desk, stores, [each for served in warehouses.values() for each in served])
    required = date_required(shop, required_by)
    with desk.book.changing() as book:
        stock, in_order = desk.stock(book), sorted(wanted_skus)
        # A need that a transfer from the warehouse is to meet still draws on the warehouse.
        drafts = [x for x in book.orders(Status.PENDING) if shop.stores.get(x.sender) not in warehouses]
        waiting = {(draft.store, line.sku) for draft in drafts for line in draft.lines}
        pooled_for = {(x.store, line.sku): line.for_stores for x in drafts for line in x.lines}
        wanted, plans, skipped = list[Outcome](), [], 0
        for warehouse, served in warehouses.items():
            due: dict[str, list[str]] = {}
            for store in (each for each in served if each in chosen):
                plans.append(plan := Replenishment.of(stock, store, in_order, scenario))
                for sku in (plan.skus[at] for at in np.flatnonzero(plan.need)):
                    if (store.id, sku) in waiting:
                        skipped += 1
                    else:
                        due.setdefault(sku, []).append(store.id)
            for sku, ids in due.items():
                # The waiting line is replaced, so it must go on serving the stores that were not named.
                ids += set(pooled_for.get((warehouse.id, sku), ())) - {each.id for each in chosen}
            needs = needs_of(stock, due, scenario)
            plans.append(plan := Replenishment.of(stock, warehouse, list(needs)))
            wanted += (pooled(x, needs[x.stock.product.sku], scenario.cover_to) for x in each_of(plan))
        to_buy = [each for each in wanted if each.line]
        check_length(len(to_buy))
        is_explained = skus and len(wanted) <= MOST_EXPLAINED
        note = paragraphs(
            "" if wanted or skipped else f"No store is due to buy that{words}, so I drafted nothing.",
            "" if is_explained else _not_bought([each for each in wanted if not each.line]),
            f"I left out {counted(skipped, 'line')} that the stores' own drafts hold." if skipped else "",
            "The stores get these by transfer, from its stock now and when the order arrives."
            if to_buy
            else "",
            overrides_note(plans),
        )
        return drafted_all(desk, book, wanted if is_explained else to_buy, note, required)


def _among(desk: Desk, references: list[str] | None, stores: list[Store]) -> list[Store]:
    """Those of the stores that are named, or else all of them."""
    named = [desk.store(each) for each in references or []]
    if others := [each.label for each in named if each not in stores]:
        served = listed([each.label for each in stores])
        raise UnclearError(
            f"I drafted nothing. That can be for {served}, but not for {listed(others, 'or')}."
        )
    return [each for each in stores if each in named or not named]


def _not_bought(outcomes: list[Outcome]) -> str:
    doubted = sum(each.stock.is_doubted for each in outcomes)
    held = list(dict.fromkeys(each.stock.product.label for each in outcomes if not each.stock.is_doubted))
    rest = [counted(len(held) - MOST_SHOWN, "other")] if held[MOST_SHOWN:] else []
    return paragraphs(
        f"The warehouse has enough of {counted(len(held), 'due product')} on hand or on order, so those "
        f"need only a transfer: {listed([*held[:MOST_SHOWN], *rest])}."
        if held
        else "",
        f"I left out {counted(doubted, 'product')} whose stock there is in doubt." if doubted else "",
    )


def _warehouses(desk: Desk) -> dict[Store, list[Store]]:
    if found := {each: served for each in desk.shop.stores if (served := desk.shop.served_from(each))}:
        return found
    raise UnclearError(
        "The files do not say which warehouse serves the stores. In the stores file, give it the kind "
        "warehouse, and name it in each store's served_by column."
    )


def allocate(
    desk: Desk,
    skus: Skus,
    quantity: Annotated[float | None, "How many to share; omit for what the sender has"] = None,
    sender: Annotated[str, "The sending store; omit for the warehouse"] = "",
    in_packs: Annotated[bool, "True to count and share whole packs"] = False,
    stores: OnlyStores = None,
) -> Drafted:
    """Share short stock between the stores by need, as draft transfers for a person to approve."""
    shop = desk.shop
    shop.require("inventory")
    if quantity is not None:
        check_quantity(quantity)
    products, source = shop.catalogue.each(skus), desk.store(sender) if sender else _only_warehouse(desk)
    others = [each for each in shop.stores if each != source and not each.is_warehouse]
    receivers = _among(desk, stores, others) if stores else shop.served_from(source) or others
    with desk.book.changing() as book:
        wanted, notes = [], []
        for product in products:
            outcomes, note = _shared(desk, book, product, source, receivers, quantity, in_packs)
            wanted += outcomes
            notes.append(note)
        return replace(drafted(desk, book, wanted), lead=paragraphs(*notes))


def _only_warehouse(desk: Desk) -> Store:
    first, *others = _warehouses(desk)
    if others:
        raise UnclearError(f"Which sends it: {listed([each.label for each in [first, *others]], 'or')}?")
    return first


def _shared(
    desk: Desk,
    book: OpenBook,
    product: Product,
    sender: Store,
    stores: list[Store],
    quantity: float | None,
    in_packs: bool,
) -> tuple[list[Outcome], str]:
    """One product's transfers, which take the place of any that wait, and the sentence that sums them up."""
    stock, ids = desk.stock(book), {store.id for store in stores}
    (source,) = each_of(Replenishment.of(stock, sender, [product.sku]))
    if source.stock.is_doubted:
        raise UnclearError(f"{product.label} at {sender.label}: {source.reason}")
    plans = [Replenishment.of(stock, store, [product.sku]) for store in stores]
    plans = [plan for plan in plans if not np.isnan(plan.position[0]) and not plan.is_doubted[0]]
    waiting = [x for x in book.orders(Status.PENDING) if x.sender == sender.id and x.line(product.sku)]
    promised = sum(line.quantity for x in waiting if x.store not in ids if (line := x.line(product.sku)))
    # A shop keeps what it needs itself, unless it is told how many to give.
    is_kept = quantity is None and not sender.is_warehouse
    held = int(np.nan_to_num(spare(source.plan) if is_kept else source.plan.available)[0] - promised)
    step = source.in_units(1) if in_packs else 1
    if held < step or not plans:
        lack = f"{sender.label} has none to spare" if plans else "no other store has a count of it"
        raise UnclearError(f"I can't share {product.label}: {lack}.")
    units = held if quantity is None else min(quantity * step, held)
    given = dict(zip(plans, shares(plans, units, step, is_all_sent=quantity is not None), strict=True))
    receivers = {plan.store.id for plan, share in given.items() if share}
    for draft in waiting:
        if draft.store in ids - receivers:
            without(desk, book, draft, {product.sku})
    outcomes = [_share(Advice(plan, 0), sender, share) for plan, share in given.items() if share]
    left_out = listed([store.label for store in stores if store not in {plan.store for plan in plans}])
    is_cut = quantity and units < quantity * step
    said = [
        f"**{number(sum(given.values()))} of {product.label} shared by need.**"
        if receivers
        else f"**No store needs {product.label}**: each is at or above its order-up-to level.",
        f"{sender.label} has {'only ' if is_cut else ''}{number(held)} to give.",
        f"Better stocked, and given none: {others}."
        if receivers and (others := listed([x.store.label for x, share in given.items() if not share]))
        else "",
        f"Left out, with no sure count: {left_out}." if left_out else "",
    ]
    return outcomes, paragraphs(" ".join(filter(None, said)), overrides_note(plans))


def _share(advice: Advice, sender: Store, units: float) -> Outcome:
    position, a_day = advice.stock.position or 0, advice.plan.expected(RATE_DAYS)[0] / RATE_DAYS
    reason = f"Its position goes from {number(position)} to {number(position + units)}"
    reason += f", or {counted(round((position + units) / a_day), 'day')} of sales." if a_day > 0 else "."
    outcome = transferred(advice, sender, units)
    return replace(outcome, line=outcome.line and replace(outcome.line, reason=reason), reason=reason)
