"""A file's own columns that are worth keeping, to group and filter by."""

from collections.abc import Iterable

from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import is_named
from tools.importing.vocabulary import KEYS, SPELLINGS, plain
from tools.shop.tables import EXTRA

MOST_COLUMNS, MOST_VALUES = 12, 300

# Shelftalk has no use for personal details or free text, so it stores none.
_PRIVATE = (
    "name, contact, email, mail, phone, tel, mobile, fax, address, street, postcode, postal, zip, card, "
    "iban, account, password, note, remark, comment, message, url, link, image, by, rep"
)
_PEOPLE = "customer, client, buyer, member, patient, user, cashier, staff, employee, seller, salesp, manager"
_KINDS = "type, group, segment, tier, class, country, region"
_LABEL = r"|[^@]{0,40}\pL[^@]{0,40}"


def extra_columns(sheet: Sheet, table: str, unread: Iterable[str]) -> dict[str, str]:
    """Return the header behind each extra column, by the column's name."""
    if table != "sales" and table not in KEYS:
        return {}
    ours = {word for spellings in SPELLINGS[table].values() for word in spellings}
    kept = [
        header
        for header in unread
        if plain(header) not in ours and not _is_private(header) and _holds_labels(sheet.cells[header])
    ]
    return {EXTRA + header.lower(): header for header in kept[:MOST_COLUMNS]}


def _is_private(header: str) -> bool:
    """
    >>> [_is_private(header) for header in ("Customer", "Customer type", "Ship address", "Channel")]
    [True, False, True, False]
    """
    is_person = is_named(header, _PEOPLE) and not is_named(header, _KINDS)
    return is_person or is_named(header, _PRIVATE) or header.startswith("unnamed ")


def _holds_labels(column: Column) -> bool:
    return len(column.distinct) <= MOST_VALUES and bool(column.filled.any() and column.matches(_LABEL).all())
