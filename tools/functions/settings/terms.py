"""The functions that keep, list and undo the planning figures that people set."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from typing import Annotated

import numpy as np

from tools.desk import Desk, OnlySkus, OnlySupplier, require_approver
from tools.errors import UnclearError
from tools.functions.settings.settled import Settled, named_skus, settled
from tools.orders.book import OpenBook
from tools.orders.inputs import Change
from tools.orders.ledger import Kind
from tools.planning import overriding
from tools.planning.explanations import movement
from tools.planning.overrides import LEVELS, Override, Overrides
from tools.planning.terms import ORDER_TERMS, TERMS, Name, Policy, Scope, Setting
from tools.results import Result, Row
from tools.shop.shop import Shop
from tools.text.markdown import counted, day, escape, listed, number, paragraphs, table

KIND = "planning"
"""What these changes are called among the other kinds of input."""

_RECOUNT = (
    "To put that right, tell me how many you count on the shelf now, or use **Record count** under Orders."
)
_PUT_RIGHT = {
    Kind.COUNTED: _RECOUNT,
    Kind.WRITE_OFF: _RECOUNT,
    Kind.RECEIPT: "To take that back, open the order and press **Undo last receipt**.",
}


def set_planning(
    desk: Desk,
    setting: Annotated[Name, ", ".join(TERMS)],
    value: Annotated[float | None, "None goes back to the files' figure"],
    skus: OnlySkus = None,
    supplier: OnlySupplier = "",
) -> Settled:
    """Keep a planning figure for some products, a supplier or the whole shop."""
    require_approver(desk)
    scope, subjects = _subjects(desk, skus, supplier)
    return _change(desk, [Setting(scope, subject, setting, value) for subject in subjects])


def set_changed(desk: Desk, values: Mapping[Name, float | None], sku: str, supplier: str) -> list[Settled]:
    """Keep those of one product's, supplier's or the shop's figures that differ from what is kept."""
    require_approver(desk)
    scope, (subject,) = _subjects(desk, [sku] if sku else None, supplier)
    wanted = [Setting(scope, subject, name, value) for name, value in values.items()]
    kept = desk.stock().policy.settings
    changed = [each for each in wanted if each != _as_kept(each, kept)]
    return [_change(desk, changed)] if changed else []


def undo_setting(desk: Desk) -> Settled:
    """Put back the settings that this user's latest message or form replaced: all of them, or none."""
    require_approver(desk)
    with desk.book.changing() as book:
        changes = book.inputs.latest(desk.user)
        _check_not_stock(desk, book, next(iter(changes), None))
        if not changes:
            raise UnclearError("You have no change of a setting to undo.")
        done = [_undo(desk, book, change) for change in changes]
    skus = (sku for each in done for sku in each.product_skus)
    return settled(desk.shop, f"Undone. {paragraphs(*(each.text for each in done))}", skus)


def _undo(desk: Desk, book: OpenBook, change: Change) -> Settled:
    book.inputs.mark_undone(change)
    if change.kind == overriding.KIND:
        return Settled(*overriding.undo(desk, book, change))
    kept = book.settings()
    for made in (Setting(**each) for each in change.after):
        if (now := _as_kept(made, kept)) != made:
            figure = "the files' figure" if now.value is None else _figure(desk.shop, now.name, now.value)
            raise UnclearError(
                f"Nothing was undone. Someone has since changed the {TERMS[now.name].label} for "
                f"{_label(desk.shop, now)} to {figure}. Set it again if you want another figure."
            )
    return _keep(desk.shop, book, [Setting(**each) for each in change.before])


def _check_not_stock(desk: Desk, book: OpenBook, change: Change | None) -> None:
    """Someone who has changed the stock since their last setting means that, and not the setting."""
    made = [x for kind in _PUT_RIGHT for x in book.ledger.entries(kind=kind, user=desk.user, import_id=None)]
    last = max(made, key=lambda each: each.id, default=None)
    if last and (not change or last.at > change.at):
        shelf = f"{desk.shop.catalogue.label(last.sku)} at {desk.shop.stores.label(last.store)}"
        raise UnclearError(
            paragraphs(
                f"Nothing was undone. Your latest change was to the stock of {shelf}: "
                f"{number(abs(last.units or 0))} {movement(last)}.",
                _PUT_RIGHT[last.kind],
                "To take back an earlier setting, set it again or reset it." if change else "",
            )
        )


@dataclass(frozen=True)
class KeptSettings(Result):
    shop: Shop
    settings: dict[Setting, Change | None]
    """Each with the change that made it, unless it is older than the record of changes."""
    overrides: list[Override]

    def to_markdown(self) -> str:
        rows = [
            {
                "For": _label(self.shop, setting),
                "Setting": TERMS[setting.name].label,
                "Figure": _figure(self.shop, setting.name, setting.value or 0),
                **({"Set by": escape(change.user), "On": day(change.at)} if change else {}),
            }
            for setting, change in self.settings.items()
        ]
        rows += [
            {
                "For": each.subject(self.shop),
                "Setting": each.label,
                "Figure": each.figure(self.shop),
                "Set by": escape(each.user),
                "On": day(each.at),
            }
            for each in self.overrides
        ]
        return (
            table(rows)
            or "**No setting is kept** for that. Planning uses the files' figures and the defaults."
        )

    def rows(self) -> list[Row]:
        return [
            asdict(setting) | {"user": change and change.user, "at": change and change.at.isoformat()}
            for setting, change in self.settings.items()
        ] + [
            {
                "scope": "product" if each.sku else "supplier" if each.supplier else "shop",
                "subject": each.sku or each.supplier,
                "name": each.name,
                "value": each.units if each.name in (*LEVELS, "forecast") else each.money,
                "user": each.user,
                "at": each.at.isoformat(),
                "store": each.store or None,
                "first_day": each.first_day and str(each.first_day),
                "last_day": each.last_day and str(each.last_day),
                "figure": each.figure(self.shop),
            }
            for each in self.overrides
        ]


def list_settings(desk: Desk, skus: OnlySkus = None, supplier: OnlySupplier = "") -> KeptSettings:
    """List the planning figures that people have set: all, or those that bear on products or a supplier."""
    products = desk.shop.catalogue.products
    scope, subjects = _subjects(desk, skus, supplier)
    own = (
        {each for each, p in products.items() if p.supplier_id in subjects}
        if scope == "supplier"
        else subjects
    )
    sources = (
        subjects if scope == "supplier" else [products[x].supplier_id for x in subjects if x in products]
    )
    with desk.book.reading() as book:
        kept, changes = book.settings(), list(book.inputs.changes(kind=KIND))
        overrides = [
            each
            for each in book.inputs.overrides()
            if scope == "shop" or (each.sku in own if each.sku else each.supplier in ("", *sources))
        ]
    made_by = {Setting(**each): change for change in reversed(changes) for each in change.after}
    wanted = [
        each
        for each in kept
        if "shop" in (scope, each.scope) or each.subject in (own if each.scope == "product" else sources)
    ]
    wanted.sort(key=lambda each: (each.scope != "shop", each.scope == "product", each.subject, each.name))
    return KeptSettings(desk.shop, {each: made_by.get(each) for each in wanted}, overrides)


def _subjects(desk: Desk, skus: list[str] | None, supplier: str) -> tuple[Scope, list[str]]:
    """A setting can still be reached by its id after its product or supplier has left the files."""
    kept = {(each.scope, each.subject) for each in desk.stock().policy.settings}
    if skus:
        return "product", named_skus(desk, skus)
    if supplier:
        return "supplier", [
            supplier if ("supplier", supplier) in kept else desk.shop.suppliers.one(supplier).id
        ]
    return "shop", [""]


def _change(desk: Desk, settings: list[Setting]) -> Settled:
    with desk.book.changing() as book:
        kept = book.settings()
        before = [asdict(_as_kept(each, kept)) for each in settings]
        book.inputs.record(Change(KIND, before, list(map(asdict, settings)), desk.user, desk.message_id))
        return _keep(desk.shop, book, settings)


def _keep(shop: Shop, book: OpenBook, settings: list[Setting]) -> Settled:
    """Store settings, and say each in full. Products that changed alike share a sentence."""
    before = Policy(shop, book.settings())
    for setting in settings:
        book.keep(setting)
    after, overrides = Policy(shop, book.settings()), Overrides(shop, book.inputs.overrides())
    alike = groupby(settings, lambda each: (each.name, _outcome(shop, each, before, after, overrides)))
    said = [
        f"The {TERMS[name].label} for {listed([_label(shop, each) for each in own])} {outcome}"
        for (name, outcome), own in alike
    ]
    return settled(shop, paragraphs(*said), (each.subject for each in settings if each.scope == "product"))


def _outcome(shop: Shop, setting: Setting, before: Policy, after: Policy, overrides: Overrides) -> str:
    old, rows = _as_kept(setting, before.settings).value, _rows(shop, setting)
    was = (
        _in_use(shop, before, setting)
        if old is None
        else f"{_figure(shop, setting.name, old)} (your setting)"
    )
    if setting.value is None:
        now = _in_use(shop, after, setting)
        return f"is **no longer set here**. It was {was}, and is now {now}."
    text = f"is now **{_figure(shop, setting.name, setting.value)}**. It was {was}."
    if setting.name in ORDER_TERMS:
        return text
    if others := np.count_nonzero(after[setting.name].values[rows] != setting.value):
        text += f" {others:,} of its {len(rows):,} products keep a figure of their own."
    filed = shop.tables.inventory["sku"][shop.tables.inventory["reorder_point"].notna()]
    fixed = shop.tables.products["sku"].iloc[rows].isin(filed).sum()
    if fixed and setting.name not in ("pack_size", "min_order_qty"):
        text += (
            f" The stock file gives a reorder point for {counted(fixed, 'product')} of these. "
            "The file's levels win, so this does not change when those are due."
        )
    own = {each.sku for each in overrides.on(np.array(rows), None, ["reorder_point"])}
    if own and setting.name not in ("pack_size", "min_order_qty"):
        text += f" Your own reorder point for {counted(len(own), 'product')} of these wins over this."
    return text


def _in_use(shop: Shop, policy: Policy, setting: Setting) -> str:
    """The figures that planning uses for a setting's products, and where they come from."""
    name, rows = setting.name, _rows(shop, setting)
    if name in ORDER_TERMS:
        filed = policy.threshold(setting.subject, name)
        return f"{shop.money(filed.amount)} (from the files)" if filed else "not set"
    if not rows:
        return "not set"
    values, origins = policy[name].values[rows], sorted(set(policy[name].origins[rows]))
    least = f"{number(values.min())} to " if values.min() < values.max() else ""
    return f"{least}{_figure(shop, name, values.max())} ({listed(origins, 'or')})"


def _rows(shop: Shop, setting: Setting) -> list[int]:
    """The catalogue's rows that a setting is for."""
    products = shop.tables.products
    column = {"product": "sku", "supplier": "supplier_id"}.get(setting.scope)
    rows: list[int] = np.flatnonzero(
        products[column] == setting.subject if column else products["sku"].notna()
    ).tolist()
    return rows


def _as_kept(setting: Setting, kept: Sequence[Setting]) -> Setting:
    """The same setting with the value that is stored for it, if any."""
    key = setting.scope, setting.subject, setting.name
    return next((x for x in kept if (x.scope, x.subject, x.name) == key), replace(setting, value=None))


def _figure(shop: Shop, name: Name, value: float) -> str:
    if name in ORDER_TERMS:
        return shop.money(value)
    unit = TERMS[name].unit.strip().removesuffix("s") or "unit"
    return f"{number(value)}%" if unit == "%" else counted(value, unit)


def _label(shop: Shop, setting: Setting) -> str:
    if setting.scope == "product":
        return shop.catalogue.label(setting.subject)
    return shop.suppliers.label(setting.subject) if setting.subject else "the whole shop"
