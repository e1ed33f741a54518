"""What a buyer knows: one form for every kind of it, and the list of what is kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import NonNegativeInt
from pydantic_core import to_jsonable_python

from tools.errors import UnclearError
from tools.functions.budget import set_budget
from tools.functions.ordering.deliveries import revise_arrival
from tools.functions.ordering.terms import set_price_break
from tools.functions.promotions import set_promotion
from tools.functions.settings.launches import forecast_like, set_successor
from tools.functions.settings.levels import adopt_forecast_levels
from tools.functions.settings.overrides import (
    remove_override,
    set_closure,
    set_forecast,
    set_levels,
    stop_buying,
)
from tools.functions.settings.terms import undo_setting
from tools.planning.overrides import Override
from tools.results import Result
from ui.page.actions import OUT_OF_DATE, Asker, Figure, Update
from ui.page.lists import Paged
from ui.page.rendering import macros, markdown


@dataclass(frozen=True)
class Field:
    name: str
    """The function's parameter. One that is left blank keeps its default."""
    label: str
    kind: Literal["text", "number"] = "text"
    example: str = ""
    is_required: bool = False


PRODUCT = Field("skus", "SKU or name", is_required=True)
STORE = Field("store", "Store", example="This store")

ENTRIES: dict[str, tuple[Callable[..., Result], list[Field]]] = {
    "Reorder levels": (
        set_levels,
        [
            PRODUCT,
            Field("reorder_point", "Reorder point", "number"),
            Field("order_up_to", "Order up to", "number"),
            STORE,
        ],
    ),
    "Adopt the forecast's levels": (
        adopt_forecast_levels,
        [
            Field("skus", "SKU or name", example="Every product"),
            Field("supplier", "Supplier", example="Any"),
            STORE,
        ],
    ),
    "Your own forecast": (
        set_forecast,
        [
            PRODUCT,
            Field("quantity", "Units", "number", is_required=True),
            Field("horizon", "When", example="next 30 days"),
            STORE,
        ],
    ),
    "A promotion": (
        set_promotion,
        [
            Field("skus", "Product, category or brand", is_required=True),
            Field("horizon", "When", example="3 to 9 March", is_required=True),
            Field("discount", "Percent off", "number"),
            Field("price", "Or the price", "number"),
            Field("uplift", "Percent more sales", "number", example="As before"),
            Field("store", "Store", example="All stores"),
        ],
    ),
    "A new product like another": (
        forecast_like,
        [
            PRODUCT,
            Field("like", "Sells like", is_required=True),
            Field("share", "Percent of its sales", "number", example="100"),
            Field("horizon", "Launch", example="Now"),
        ],
    ),
    "A successor": (set_successor, [PRODUCT, Field("replaces", "Replaces", is_required=True)]),
    "Stop buying": (stop_buying, [PRODUCT, Field("until", "Season's last date", example="At once")]),
    "A supplier's closure": (
        set_closure,
        [
            Field("supplier", "Supplier", is_required=True),
            Field("horizon", "Closed", example="6 to 20 Feb", is_required=True),
        ],
    ),
    "Open-to-buy budget": (
        set_budget,
        [
            Field("amount", "Amount in all", "number", is_required=True),
            Field("horizon", "Months", example="March", is_required=True),
        ],
    ),
    "A new arrival date": (
        revise_arrival,
        [
            Field("order", "Order number", is_required=True),
            Field("period", "Now arriving", example="20 March", is_required=True),
            Field("skus", "SKU or name", example="Every line"),
        ],
    ),
    "A price break": (
        set_price_break,
        [
            PRODUCT,
            Field("quantity", "From this many units", "number", is_required=True),
            Field("cost", "Cost of one", "number", is_required=True),
        ],
    ),
}


def form(asker: Asker, entry: str = "") -> Update:
    entry = entry if entry in ENTRIES else next(iter(ENTRIES))
    return Update(macros("overrides").form(asker, ENTRIES, entry, ENTRIES[entry][1]))


def listing(asker: Asker, start: NonNegativeInt = 0) -> Update:
    kept = sorted(asker.desk.stock().overrides.kept, key=lambda each: each.at, reverse=True)
    return Update(macros("overrides").listing(asker, Paged.of(kept, start), to_jsonable_python))


def keep(
    asker: Asker, entry: str, text: dict[str, str] | None = None, number: dict[str, Figure] | None = None
) -> Update:
    if entry not in ENTRIES:
        raise UnclearError(OUT_OF_DATE)
    function, fields = ENTRIES[entry]
    typed: dict[str, dict[str, Any]] = {
        "text": {name: words.strip() for name, words in (text or {}).items()},
        "number": number or {},
    }
    arguments: dict[str, Any] = {}
    for field in fields:
        if (value := typed[field.kind].get(field.name)) not in (None, ""):
            arguments[field.name] = [value] if field.name == "skus" else value
        elif field.is_required:
            raise UnclearError(f"Fill in “{field.label}”.")
    return _said(asker, function(asker.desk, **arguments))


def remove(asker: Asker, override: Override) -> Update:
    return _said(asker, remove_override(asker.desk, override))


def undo(asker: Asker) -> Update:
    return _said(asker, undo_setting(asker.desk))


def _said(asker: Asker, result: Result) -> Update:
    return Update(listing(asker).html, stale=["settings"], notice=markdown(result.to_markdown()))


ACTIONS = [form, listing, keep, remove, undo]
