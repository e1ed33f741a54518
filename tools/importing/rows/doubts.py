"""Files that can be read, but probably do not mean what they would be taken for."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from tools.importing.files.sheet import Array, Sheet
from tools.importing.glossary import is_named
from tools.importing.layouts.headers import match
from tools.importing.questions import Choices
from tools.importing.rows.ids import fold
from tools.importing.rows.parts import Part
from tools.importing.vocabulary import TABLES, VAGUE_QUANTITIES, Layout, plain
from tools.shop.tables import ONLY_STORE, Tables
from tools.text.markdown import number

LONGEST_GAP_AHEAD, LATELY = np.timedelta64(45, "D"), np.timedelta64(14, "D")
LONGEST_OVERDUE, LONGEST_UNTRACKED = np.timedelta64(180, "D"), np.timedelta64(60, "D")
"""After which an open order is asked about: in any file, and in one that records no deliveries."""
FEWEST_BINS = 5


def checked_layout(sheet: Sheet, layout: Layout, earlier: Tables | None, choices: Choices) -> Layout | None:
    """Ask about a layout that was told from everyday headers. None leaves the sheet out."""
    headers, is_hinted = layout.headers, is_named(sheet.name, TABLES[layout.table]["files"])
    takings = match("sales", sheet.cells).get("amount")
    if layout.table == "inventory" and takings and plain(headers.get("on_hand", "")) in VAGUE_QUANTITIES:
        prompt = f"{sheet.name} has {takings!r} but no dates. What is its column {headers['on_hand']!r}?"
        options = {"sold": "Units sold: leave the file out, as sales need dates", "stock": "Units in stock"}
        if choices.ask("table", sheet.subject, prompt, options) == "sold":
            return None
    if earlier and layout.table == "sales" and not is_hinted and _may_be_a_count(sheet, headers):
        prompt = f"{sheet.name} has one day's figure for each product. What are they?"
        options = {"sales": "Units sold on that day", "inventory": "Units in stock on that day"}
        if choices.ask("table", "this day's file", prompt, options) == "inventory":
            return Layout("inventory", match("inventory", sheet.cells))
    is_placed = layout.table == "inventory" and plain(headers.get("store", "")) == "location"
    if is_placed and (reason := _why_locations_may_be_bins(sheet, headers, earlier)):
        prompt = f"{sheet.name}: {reason}. What is under {headers['store']!r}?"
        options = {"aisle": "Shelves or bins", "store": "New stores"}
        headers[choices.ask("column location", sheet.subject, prompt, options)] = headers.pop("store")
    return layout


def _why_locations_may_be_bins(sheet: Sheet, headers: dict[str, str], earlier: Tables | None) -> str:
    places = [place for place in sheet.cells[headers["store"]].values if place]
    names = [name for column in ("store", "name") for name in earlier.stores[column]] if earlier else []
    known = {fold("stores", name) for name in names}
    if not places or known & {fold("stores", place) for place in places}:
        return ""
    if earlier and "aisle" not in headers and not (known == {ONLY_STORE} and len(places) == 1):
        return f"no store is called {places[0]!r}"
    # A chain's stores stock the same products, and a stockroom's bins do not.
    if len(places) >= FEWEST_BINS and len(sheet.numbers) < 2 * len(sheet.cells[headers["sku"]].distinct):
        return f"it has {len(places):,} places, such as {places[0]!r}, and few products are in two"
    return ""


def _may_be_a_count(sheet: Sheet, headers: dict[str, str]) -> bool:
    if plain(headers["units"]) not in VAGUE_QUANTITIES or {"price", "amount", "order"} & headers.keys():
        return False
    shelves = np.column_stack(
        [sheet.cells[headers[name]].codes for name in ("sku", "store") if name in headers]
    )
    is_one_day = len(sheet.cells[headers["date"]].distinct) == 1 and plain(headers["date"]) in ("date", "day")
    return is_one_day and len(np.unique(shelves, axis=0)) == len(shelves)


def skip_own_drafts(sheet: Sheet) -> None:
    """A draft that was downloaded into the shop's folder is no order."""
    if {"po", "status", "packs", "from_store"} <= sheet.cells.keys():
        sheet.skip("status", sheet.cells["status"].matches("pending|expired"), "is a draft of Shelftalk's")


def leave_out_far_dates(part: Part) -> str:
    """One mistyped year would become the shop's today. Return what was left out, if anything."""
    days, today = part.figures.get("date", part.figures.get("counted")), np.datetime64(date.today(), "s")
    if days is None or not len(ahead := np.unique(days[days > today])):
        return ""
    if not (is_gap := np.diff(ahead, prepend=today) > LONGEST_GAP_AHEAD).any():
        return ""
    first = ahead[is_gap.argmax()]
    is_far = days >= first
    part.skip(part.numbers[is_far], f"is dated {first.astype('datetime64[D]')}, far ahead, so it is left out")
    part.keep(~is_far)
    return part.note.problems[-1]


def shop_today(parts: Sequence[Part], earlier: Tables | None) -> np.datetime64:
    """Return the day of the last sale, or else today. An old export cannot say what has happened since."""
    sold = [part.figures["date"] for part in parts if part.table == "sales"]
    sold += [earlier.sales["date"].to_numpy()] if earlier else []
    return max((days.max() for days in sold if len(days)), default=np.datetime64(date.today(), "s"))


def set_expired_aside(parts: Sequence[Part], today: np.datetime64) -> None:
    for part in (part for part in parts if {"expires", "on_hand"} <= part.figures.keys()):
        figures = part.figures
        day = np.fmax(figures.get("counted", today), today)
        if (is_expired := (figures["expires"] < day) & (figures["on_hand"] > 0)).any():
            figures["unavailable"] = np.where(is_expired, figures["on_hand"], figures["unavailable"])
            first = int(is_expired.argmax())
            lot = f"lot {part.texts['lot'].at(first)} of " if "lot" in part.texts else ""
            what = f"{number(figures['on_hand'][first])} of {lot}{part.texts['sku'].at(first)}"
            when = figures["expires"][first].astype("datetime64[D]")
            part.remark(part.numbers[is_expired], f"has stock that cannot be sold: {what} expired on {when}")


def close_old_orders(parts: Sequence[Part], today: np.datetime64, choices: Choices) -> None:
    """Orders that nobody closed would count as stock on its way for ever."""
    for part in (part for part in parts if part.table == "purchase_orders"):
        figures, blank = part.figures, np.full(len(part.numbers), np.nan)
        days: Array = np.fmax(
            *(figures.get(name, blank.astype("datetime64[s]")) for name in ("promised", "ordered"))
        )
        received = figures.get("quantity_received", blank)
        is_open = np.isnan(figures.get("received", blank)) & ~(received >= figures["quantity"])
        is_open &= ~figures.get("void", np.zeros(len(blank), bool))
        is_short = (received < figures["quantity"]) & ("void" not in figures and "outstanding" not in figures)
        if (
            is_short.any()
            and "received" in figures
            and (is_short := is_short & (figures["received"] > today - LATELY)).any()
        ):
            part.remark(
                part.numbers[is_short],
                "came short, and its date closes it. If the rest is coming, give it a status of open",
            )
        is_tracked = bool({"received", "quantity_received", "void"} & figures.keys())
        is_old = is_open & (days < today - (LONGEST_OVERDUE if is_tracked else LONGEST_UNTRACKED))
        # A column that is still being asked about may show that they came.
        if not is_old.any() or choices.awaits("unread", part.subject):
            continue
        prompt = (
            f"{part.note.name}, row {part.numbers[is_old.argmax()]} has been open since "
            f"{days[is_old][0].astype('datetime64[D]')}, and {is_old.sum():,} in all are long overdue. "
            "Are they still coming?"
        )
        options = {"closed": "No, the old ones are over", "due": "Yes, they are still on order"}
        options |= {} if is_tracked else {"history": "No, every order in this file has come"}
        if (answer := choices.ask("overdue", part.subject, prompt, options)) != "due":
            closed = is_old if answer == "closed" else is_open
            figures["quantity_received"] = np.where(closed, figures["quantity"], received)
