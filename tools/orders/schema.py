"""The SQL tables that hold what people decide. A change here needs a migration."""

import re
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    TypeDecorator,
    types,
)

REVISION = "9"
"""The newest migration."""


class Text(TypeDecorator[str]):
    """Any text: a null or half an emoji, which a database would refuse, is replaced."""

    impl = types.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and re.sub("[\0\ud800-\udfff]", "\ufffd", value)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would give it back with no zone, and PostgreSQL in the server's own."""

    impl = types.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


class Units(TypeDecorator[float]):
    """A quantity, which comes back as a whole number wherever it is one."""

    impl = types.Float
    cache_ok = True

    def process_result_value(self, value: float | None, dialect: Dialect) -> float | None:
        return value if value is None or value % 1 else int(value)


class Ids(TypeDecorator[tuple[str, ...]]):
    impl = JSON
    cache_ok = True

    def process_result_value(self, value: list[str] | None, dialect: Dialect) -> tuple[str, ...]:
        return tuple(value or ())


metadata = MetaData()

shops = Table(
    "shops",
    metadata,
    Column("name", Text, primary_key=True),
    Column("snapshot", Text),
    Column("book_version", Integer, nullable=False),
    Column("stock_version", Text),
    Column("import_choices", JSON),
    Column("folder_import", JSON),
    Column("expires", Moment),
    Column("is_set_aside", Boolean),
)

orders = Table(
    "orders",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False),
    Column("store", Text, nullable=False),
    Column("supplier_id", Text),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("conversation", Text),
    Column("sender", Text),
    Column("reference", Text),
    Column("expected", Date),
    Column("expires", Moment),
    Column("edited", JSON),
    Column("required_by", Date),
    Index("orders_by_status", "shop", "status"),
)

order_lines = Table(
    "order_lines",
    metadata,
    Column("number", Integer, ForeignKey("orders.number"), primary_key=True),
    Column("sku", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("quantity", Units, nullable=False),
    Column("pack_size", Integer, nullable=False),
    Column("unit_cost", Float),
    Column("is_stated", Boolean, nullable=False),
    Column("position", Float),
    Column("reason", Text, nullable=False),
    Column("received", Float, nullable=False),
    Column("still_due", Float),
    Column("cover_to", Date),
    Column("for_stores", Ids),
)

order_events = Table(
    "order_events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("number", Integer, ForeignKey("orders.number"), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("user", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("note", Text),
    Column("changes", JSON),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("sku", Text, nullable=False),
    Column("store", Text, nullable=False),
    Column("units", Float),
    Column("user", Text, nullable=False),
    Column("day", Date),
    Column("at", Moment, nullable=False),
    Column("note", Text),
    Column("order_id", Text),
    Column("revision", Integer),
    Column("as_of", Date),
    Column("open_orders", JSON, nullable=False),
    Column("import_id", Integer),
    Column("counted_against", Text),
    Column("closed_by", Integer),
    Index("ledger_open", "shop", "closed_by"),
    Index("ledger_by_sku", "shop", "sku"),
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False, index=True),
    Column("state", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("user", Text, nullable=False),
    Column("before", Text),
    Column("after", Text, nullable=False),
    Column("details", JSON, nullable=False),
)

planning_settings = Table(
    "planning_settings",
    metadata,
    Column("shop", Text, ForeignKey("shops.name"), primary_key=True),
    Column("scope", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Float, nullable=False),
)

overrides = Table(
    "overrides",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("sku", Text, nullable=False),
    Column("store", Text, nullable=False),
    Column("units", Float, nullable=False),
    Column("first_day", Date),
    Column("last_day", Date),
    Column("user", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("supplier", Text, nullable=False, server_default=""),
    Column("other", Text, nullable=False, server_default=""),
    Column("money", Float),
    Column("percent", Float),
    Column("uplift", Float),
)

nicknames = Table(
    "nicknames",
    metadata,
    Column("shop", Text, ForeignKey("shops.name"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("word", Text, nullable=False),
    Column("sku", Text, nullable=False),
    Column("user", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

input_changes = Table(
    "input_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("before", JSON, nullable=False),
    Column("after", JSON, nullable=False),
    Column("user", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("undone_at", Moment),
    Column("message_id", Text),
)

exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False),
    Column("conversation", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("reply", JSON, nullable=False),
    Column("context", JSON, nullable=False),
    Column("at", Moment, nullable=False),
    Column("is_liked", Boolean),
    Index("exchanges_by_conversation", "shop", "conversation", "id"),
)

pins = Table(
    "pins",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("tool", Text, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("store", Text, nullable=False),
    Column("user", Text, nullable=False),
)
