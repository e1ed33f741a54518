"""The SQL tables that hold what people decide. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "2"
"""The newest migration."""

metadata = MetaData()

shops = Table(
    "shops",
    metadata,
    Column("name", Text, primary_key=True),
    Column("snapshot", Text),
    Column("book_version", Integer, nullable=False),
    Column("stock_version", Text),
    Column("import_choices", JSON),
    Column("expires", DateTime(timezone=True)),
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
    Column("expires", DateTime(timezone=True)),
    Index("orders_by_status", "shop", "status"),
)

order_lines = Table(
    "order_lines",
    metadata,
    Column("number", Integer, ForeignKey("orders.number"), primary_key=True),
    Column("sku", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("quantity", Integer, nullable=False),
    Column("pack_size", Integer, nullable=False),
    Column("unit_cost", Float),
    Column("is_stated", Boolean, nullable=False),
    Column("position", Float),
    Column("reason", Text, nullable=False),
    Column("received", Float, nullable=False),
    Column("still_due", Float),
)

order_events = Table(
    "order_events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("number", Integer, ForeignKey("orders.number"), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("user", Text, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("note", Text),
)

movements = Table(
    "movements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("number", Integer, ForeignKey("orders.number"), nullable=False, index=True),
    Column("sku", Text, nullable=False, index=True),
    Column("store", Text, nullable=False),
    Column("units", Float, nullable=False),
    Column("counted_against", Text, nullable=False, index=True),
    Column("at", DateTime(timezone=True), nullable=False),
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

exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shop", Text, ForeignKey("shops.name"), nullable=False),
    Column("conversation", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("reply", JSON, nullable=False),
    Column("context", JSON, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("is_liked", Boolean),
    Index("exchanges_by_conversation", "shop", "conversation", "id"),
)
