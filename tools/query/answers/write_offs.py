"""The write-offs that people recorded here, which a figure from the sales file leaves out."""

from tools.orders.ledger import Entry, Kind
from tools.query.reading import Reading
from tools.query.tabulation import chosen_scope
from tools.text.markdown import counted, day, listed, number

MOST_NAMED = 5


def recorded_write_offs(reading: Reading, are_all: bool) -> str:
    """`are_all` if the sales file has none to set them beside."""
    entries = _asked_about(reading)
    if not entries:
        return ""
    shop, units = reading.shop, -sum(each.units or 0 for each in entries)
    is_one_store = len({each.store for each in entries}) == 1 and not reading.is_wide
    named = [
        f"{number(-(each.units or 0))} of {shop.catalogue.label(each.sku)}"
        f"{'' if is_one_store else f' at {shop.stores.label(each.store)}'} on {day(each.latest_day)}"
        for each in reversed(entries[-MOST_NAMED:])
    ]
    rest = [counted(len(entries) - MOST_NAMED, "earlier write-off")] if entries[MOST_NAMED:] else []
    if are_all:
        return f"**{counted(units, 'unit')} written off** in Shelftalk: {listed([*named, *rest])}."
    return (
        f"**This leaves out {counted(units, 'unit')} written off in Shelftalk**, unless your sales file "
        f"has them too: {listed([*named, *rest])}."
    )


def _asked_about(reading: Reading) -> list[Entry]:
    """Dates such as "this week" end with the sales file, so they take in what was recorded since."""
    shop, period, scope = reading.shop, reading.period, chosen_scope(reading)[0]
    rows = set(scope.items.product[scope.kept["item"]].tolist())
    stores = {each.id for each, is_kept in zip(shop.stores, scope.kept["store"], strict=False) if is_kept}
    with reading.desk.book.reading() as book:
        entries = book.ledger.entries(kind=Kind.WRITE_OFF)
    return [
        each
        for each in entries
        if each.store in stores and shop.catalogue.position.get(each.sku) in rows
        if not period or period.first <= min(each.latest_day, shop.sales.covered.last) <= period.last
    ]
