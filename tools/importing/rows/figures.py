"""The figures that are stored, worked out from those that a sheet's rows give."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tools.importing.files.sheet import Array, Sheet
from tools.importing.glossary import speaks_of
from tools.importing.questions import Choices
from tools.importing.rows.units import scale
from tools.importing.vocabulary import VOCABULARY

_MOSTLY = 0.9
_DISCOUNTS = {
    "percent": "A percentage",
    "money": "Money off the whole line",
    "each": "Money off each unit",
    "ignore": "It is already taken off, or should be left out",
}


@dataclass(frozen=True)
class Rows:
    """A sheet's typed figures, which each step below adds to."""

    sheet: Sheet
    headers: dict[str, str]
    figures: dict[str, Array]
    choices: Choices
    has_percent_signs: bool

    def __getitem__(self, name: str) -> Array:
        return self.figures.get(name, np.full(len(self.sheet.numbers), np.nan))

    def __contains__(self, name: str) -> bool:
        return name in self.figures


def work_out(table: str, rows: Rows) -> None:
    if "pack_size" in rows:
        rows.sheet.report(
            rows.headers["pack_size"], rows["pack_size"] < 0, "is no pack size, so it is read as unknown"
        )
        rows["pack_size"][rows["pack_size"] <= 0] = np.nan
    if step := _STEPS.get(table):
        step(rows)
    if "factor" in rows:
        scale(rows.figures, np.where(rows["factor"] > 0, rows["factor"], 1))


def _sales(rows: Rows) -> None:
    sold, returned = rows["units"], np.nan_to_num(abs(rows["returned"]))
    if "returned" in rows and not speaks_of(rows.headers["units"], "net"):
        rows.figures["units"] = sold - returned
    if not (len(sold) and {"amount", "total", "discount"} & rows.figures.keys()):
        return
    total = "amount" if "amount" in rows or not _is_line_total(rows, sold) else "total"
    if total in rows:
        _check_totals(rows, total)
    # A line's total is what was taken, after discounts, so it beats the line's price.
    paid = abs(rows[total] / np.where(rows["units"] == 0, np.nan, rows["units"]))
    if "price" in rows:
        # The total may be from before the return or after it.
        paid[returned > 0] = np.nan
    price = np.where(np.isnan(paid), rows["price"], paid)
    if (is_off := abs(rows["discount"]) > 0).any() and not np.isnan(price).all():
        said = rows.headers.get(total, "gross")
        is_full = np.isclose(paid, rows["price"], 0, 0.005)[is_off].mean() > _MOSTLY
        if speaks_of(said, "gross") or (is_full and not speaks_of(said, "net")):
            price = _discounted(rows, price, sold, may_be_off=not speaks_of(said, "gross"))
    rows.figures["price"] = price


def _check_totals(rows: Rows, total: str) -> None:
    """Many tills write a refund's total with a minus, and its units without."""
    units, taken, header = rows["units"], rows[total], rows.headers[total]
    # Accounts show every sale as a credit, with a minus.
    if (is_refund := (units > 0) & (taken < 0)).sum() <= (taken > 0).sum():
        rows.sheet.report(header, is_refund, "is money paid back, so the row's units count as returned")
        rows.figures["units"] = np.where(is_refund, -units, units)
    is_odd = abs(abs(taken) - abs(units * rows["price"])) > 0.01 * abs(units) + 0.01
    if "discount" not in rows and is_odd.mean() <= 1 - _MOSTLY:
        rows.sheet.report(header, is_odd, "is not units times price, as on other rows. The total is used")


def _is_line_total(rows: Rows, sold: Array) -> bool:
    """A column called Total may include tax, or be the whole order's on each of its lines."""
    total = abs(rows["total"])
    if "total" not in rows or (total > abs(sold * rows["price"]) * 1.001 + 0.01).mean() > 1 - _MOSTLY:
        return False
    if "order" not in rows.headers or np.isclose(total, abs(sold * rows["price"]), 0.001).mean() > _MOSTLY:
        return True
    orders = pd.Series(total).groupby(rows.sheet.cells[rows.headers["order"]].codes)
    is_one_figure = (orders.nunique() == 1)[orders.size() > 1]
    if is_whole_order := bool(len(is_one_figure) > 1 and is_one_figure.all()):
        rows.sheet.note.problems.append(
            f"{rows.sheet.name}: column {rows.headers['total']!r} is the whole order's, so it is not read."
        )
    return not is_whole_order


def _discounted(rows: Rows, price: Array, sold: Array, may_be_off: bool) -> Array:
    off = np.nan_to_num(abs(rows["discount"]))
    match _discount_kind(rows, off, _DISCOUNTS, may_be_off):
        case "percent":
            off = price * _fractions(rows, off)
        case "money":
            off = off / np.where(sold == 0, np.inf, abs(sold))
        case "ignore":
            return price
    discounted: Array = (price - off).clip(0)
    return discounted


def _discount_kind(rows: Rows, off: Array, options: dict[str, str], may_be_off: bool = False) -> str:
    header = rows.headers["discount"]
    is_money = speaks_of(header, "amount, value, total") and not rows.has_percent_signs
    is_percent = (
        rows.has_percent_signs or speaks_of(header, "percent, rate") or not (is_money or (off >= 1).any())
    )
    if not may_be_off and (is_percent or is_money):
        return "percent" if is_percent else "money"
    prompt = f"{rows.sheet.place(header, off > 0)} could be a percentage or money. What is the discount?"
    if not (is_percent or (off <= 100).all()):
        options = {answer: label for answer, label in options.items() if answer != "percent"}
    return rows.choices.ask("discounts", rows.sheet.subject, prompt, options)


def _fractions(rows: Rows, off: Array) -> Array:
    if (too_much := off > 100).any():
        raise rows.sheet.error(rows.headers["discount"], too_much, "is more than 100%. Correct the row.")
    # A spreadsheet keeps 20% as 0.2, whatever its header says.
    return off / 100 if rows.has_percent_signs or (off >= 1).any() else off


def _promotions(rows: Rows) -> None:
    if (backwards := rows["end"] < rows["start"]).any():
        raise rows.sheet.error(
            rows.headers["end"], backwards, "is before the promotion starts. Correct the row."
        )
    if "discount" in rows:
        off, options = (
            abs(rows["discount"]),
            {"percent": "A percentage", "money": "Money off: leave the column out"},
        )
        is_percent = _discount_kind(rows, off, options) == "percent"
        rows.figures["discount"] = _fractions(rows, off) if is_percent else off * np.nan


def _stock(rows: Rows) -> None:
    if "on_hand" not in rows:
        return
    on_hand, committed = rows["on_hand"], np.nan_to_num(rows["committed"])
    spoilt = np.nansum([abs(rows["damaged"]), abs(rows["expired"])], axis=0)
    unavailable = np.fmax(abs(rows["unavailable"]), spoilt)
    if speaks_of(rows.headers["on_hand"], "available") and not speaks_of(rows.headers["on_hand"], "hand"):
        on_hand = rows.figures["on_hand"] = on_hand + committed + unavailable
    # Where the available figure is the larger, it includes what is on order.
    gap = on_hand - committed - rows["available"]
    unavailable = np.where(gap >= 0, gap, unavailable)
    told = [rows.headers[name] for name in ("condition", "status", "aisle") if name in rows.headers]
    is_marked = False
    for header in told:
        marked = rows.sheet.cells[header].matches(VOCABULARY["unsellable"])
        rows.sheet.report(header, marked, "marks stock that cannot be sold")
        unavailable, is_marked = np.where(marked, on_hand, unavailable), is_marked or bool(marked.any())
    if (
        is_marked
        or {"unavailable", "damaged", "expired", "available", "condition", "expires"} & rows.figures.keys()
    ):
        rows.figures["unavailable"] = np.where(np.isnan(on_hand), np.nan, unavailable.clip(0))


def _purchases(rows: Rows) -> None:
    if "cancelled" in rows:
        rows.figures["quantity"] = rows["quantity"] - np.nan_to_num(abs(rows["cancelled"]))
    if "outstanding" in rows:
        came = rows["quantity"] - rows["outstanding"]
        rows.figures["quantity_received"] = np.where(
            np.isnan(rows["quantity_received"]), came, rows["quantity_received"]
        )
        if "received" in rows:
            rows["received"][rows["outstanding"] > 0] = np.datetime64("NaT")


_STEPS: dict[str, Callable[[Rows], None]] = {
    "sales": _sales,
    "promotions": _promotions,
    "inventory": _stock,
    "purchase_orders": _purchases,
}
