"""Create the order book and the conversations."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "shops",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("snapshot", sa.Text),
        sa.Column("book_version", sa.Integer, nullable=False),
    )
    op.create_table(
        "orders",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), nullable=False),
        sa.Column("store", sa.Text, nullable=False),
        sa.Column("supplier_id", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("conversation", sa.Text),
        sa.Column("counted_against", sa.Text),
        sa.Index("orders_by_status", "shop", "status"),
    )
    op.create_table(
        "order_lines",
        sa.Column("number", sa.Integer, sa.ForeignKey("orders.number"), primary_key=True),
        sa.Column("sku", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("quantity", sa.Integer, nullable=False),
        sa.Column("pack_size", sa.Integer, nullable=False),
        sa.Column("unit_cost", sa.Float),
        sa.Column("is_stated", sa.Boolean, nullable=False),
        sa.Column("position", sa.Float),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("booked_in", sa.Float, nullable=False),
    )
    op.create_table(
        "order_events",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, sa.ForeignKey("orders.number"), nullable=False, index=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "exchanges",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), nullable=False),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("reply", sa.JSON, nullable=False),
        sa.Column("context", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Index("exchanges_by_conversation", "shop", "conversation", "id"),
    )
