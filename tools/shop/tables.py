"""The shop's tables, in the one shape that the rest of the code relies on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Record = TypeVar("Record")

TEXT, NUMBER, DATE, FLAG = "str", "float64", "datetime64[s]", "bool"

ONLY_STORE = "main"
"""The store's id when the files have no store column."""

EXTRA = "extra: "
"""Starts the name of a text column that is the file's own, such as a sale's country or a product's colour."""

COLUMNS: dict[str, dict[str, str]] = {
    "products": {
        "sku": TEXT,
        "name": TEXT,
        "upc": TEXT,
        "brand": TEXT,
        "category": TEXT,
        "description": TEXT,
        "price": NUMBER,
        "cost": NUMBER,
        "supplier_id": TEXT,
        "pack_size": NUMBER,
        "min_order_qty": NUMBER,
        "status": TEXT,
        "unit": TEXT,
        "supplier_sku": TEXT,
        "other_skus": TEXT,
    },
    "stores": {"store": TEXT, "name": TEXT, "kind": TEXT, "address": TEXT, "served_by": TEXT},
    "inventory": {
        "sku": TEXT,
        "store": TEXT,
        "on_hand": NUMBER,
        "committed": NUMBER,
        "unavailable": NUMBER,
        "incoming": NUMBER,
        "aisle": TEXT,
        "reorder_point": NUMBER,
        "order_up_to": NUMBER,
        "reorder_qty": NUMBER,
        "counted": DATE,
        "as_of": DATE,
        "loaded": DATE,
        "is_listed": FLAG,
    },
    "sales": {
        "date": DATE,
        "sku": TEXT,
        "store": TEXT,
        "units": NUMBER,
        "price": NUMBER,
        "in_stock": FLAG,
        "order": TEXT,
    },
    "suppliers": {
        "supplier_id": TEXT,
        "name": TEXT,
        "country": TEXT,
        "lead_time_days": NUMBER,
        "email": TEXT,
        "phone": TEXT,
        "min_order_value": NUMBER,
        "free_freight": NUMBER,
        "payment_terms": TEXT,
    },
    "purchase_orders": {
        "po": TEXT,
        "supplier_id": TEXT,
        "sku": TEXT,
        "store": TEXT,
        "quantity": NUMBER,
        "ordered": DATE,
        "promised": DATE,
        "received": DATE,
        "quantity_received": NUMBER,
    },
    "promotions": {
        "sku": TEXT,
        "start": DATE,
        "end": DATE,
        "store": TEXT,
        "price": NUMBER,
        "discount": NUMBER,
        "kind": TEXT,
    },
    "price_breaks": {"sku": TEXT, "quantity": NUMBER, "cost": NUMBER},
    "documents": {"source": TEXT, "page": NUMBER, "text": TEXT},
}


DERIVED = ["as_of", "loaded", "is_listed"]
"""The columns that no file gives."""

OPEN_ORDERS = "open_orders"
REPLACEABLE = [*COLUMNS, OPEN_ORDERS]
"""What an upload may replace, where it would otherwise add to it."""


@dataclass
class FileNote:
    """How one file, worksheet or DataFrame was read."""

    name: str
    table: str = ""
    layout: str = ""
    """The export that it was recognised as, such as "Shopify orders", if any."""
    rows_read: int = 0
    rows_skipped: int = 0
    columns: dict[str, str] = field(default_factory=dict)
    """The header behind each of our columns."""
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Tables:
    """One immutable import of a shop's files.

    Every table has all of its `COLUMNS`, and no rows if no file supplied it. An unknown value
    is missing, never zero. Every SKU, store and supplier that any table mentions has exactly
    one row in `products`, `stores` or `suppliers`, named after its id if no file names it.
    `inventory` has one row per SKU and store. Its `counted` is the file's date for the count, and
    `as_of` is that or else the last day of the store's sales that was on file when the count came.
    `loaded` is the day on which it came, if it was added to earlier ones, and `is_listed` is whether
    the latest stock files gave it.
    `sales` is sorted by SKU, then date, and its `order` is the receipt, invoice or order number.
    `status` is active or discontinued, and a store's `kind` is store or warehouse. Its `served_by` is the id
    of another store. A promotion runs from `start` to `end`, both included, at every store if it names none,
    and its `discount` is a fraction. A price break gives the `cost` of each unit from that `quantity` up.
    Every quantity of a product is in its `unit`. `unavailable` is the part of `on_hand` that cannot be sold.
    """

    products: pd.DataFrame
    stores: pd.DataFrame
    inventory: pd.DataFrame
    sales: pd.DataFrame
    suppliers: pd.DataFrame
    purchase_orders: pd.DataFrame
    promotions: pd.DataFrame
    price_breaks: pd.DataFrame
    documents: pd.DataFrame
    currency: str = ""
    """The symbol that the files' prices carry, if any."""
    problems: list[str] = field(default_factory=list)
    """What the import skipped or doubted, in words for the person who made the files."""
    files: list[FileNote] = field(default_factory=list)
    stock_date: date | None = None
    """The day on which the stock was counted, if a file says so."""
    closed_short: dict[str, dict[str, float]] = field(default_factory=dict)
    """What came, by order and SKU, of the short lines that the latest files mark closed or cancelled."""
    notations: dict[str, str] = field(default_factory=dict)
    """The order of dates and the decimal mark that each layout of file has shown, by its question's key."""


def conform(table: str, columns: pd.DataFrame | Mapping[str, Any]) -> pd.DataFrame:
    """Return the rows with all of the table's columns, in their order and types, and then any extra ones."""
    dtypes = COLUMNS[table] | dict.fromkeys(extras(columns), TEXT)
    given = {
        name: pd.Series(columns[name], dtype=dtypes[name], copy=False) for name in dtypes if name in columns
    }
    index = next(iter(given.values())).index if given else pd.RangeIndex(0)
    return pd.DataFrame(
        {
            name: given[name] if name in given else pd.Series(True if dtype == FLAG else None, index, dtype)
            for name, dtype in dtypes.items()
        },
        copy=False,
    )


def listed_skus(other_skus: str | None) -> list[str]:
    """
    >>> listed_skus("AP-R, AP-B"), listed_skus(None)
    (['AP-R', 'AP-B'], [])
    """
    return other_skus.split(", ") if other_skus else []


def extras(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(EXTRA)]


def last_days(sales: pd.DataFrame) -> pd.Series:
    """Return the day of each store's last sale."""
    return sales.groupby("store", sort=False)["date"].max()


def positions(ids: pd.Series, among: pd.Series) -> NDArray[np.int32]:
    """Return the row of `among` that holds each id."""
    found: NDArray[np.int32] = np.asarray(pc.index_in(pa.array(ids), pa.array(among)))
    return found


def records(table: pd.DataFrame, kind: Callable[..., Record]) -> list[Record]:
    """Return each row as a `kind`, built from the columns by name, with None for what is unknown."""
    names = [name for name in table if not name.startswith(EXTRA)]
    columns = [
        np.where(column.isna(), None, (column.dt.date if column.dtype == DATE else column).to_numpy(object))
        for column in map(table.get, names)
    ]
    return [kind(**dict(zip(names, row, strict=True))) for row in zip(*columns, strict=True)]
