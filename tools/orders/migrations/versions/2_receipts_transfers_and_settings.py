"""Add part deliveries, transfers, expiry, planning settings and feedback."""

from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    added: dict[str, dict[str, sa.types.TypeEngine[Any]]] = {
        "shops": {
            "stock_version": sa.Text(),
            "import_choices": sa.JSON(),
            "folder_import": sa.JSON(),
            "expires": moment,
            "is_set_aside": sa.Boolean(),
        },
        "orders": {"sender": sa.Text(), "reference": sa.Text(), "expected": sa.Date(), "expires": moment},
        "order_lines": {"still_due": sa.Float()},
        "order_events": {"note": sa.Text()},
        "exchanges": {"is_liked": sa.Boolean()},
    }
    for table, columns in added.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    op.create_table(
        "movements",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, sa.ForeignKey("orders.number"), nullable=False, index=True),
        sa.Column("sku", sa.Text, nullable=False, index=True),
        sa.Column("store", sa.Text, nullable=False),
        sa.Column("units", sa.Float, nullable=False),
        sa.Column("counted_against", sa.Text, nullable=False, index=True),
        sa.Column("at", moment, nullable=False),
    )
    op.create_table(
        "planning_settings",
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), primary_key=True),
        sa.Column("scope", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Float, nullable=False),
    )
    op.execute(
        "INSERT INTO movements (number, sku, store, units, counted_against, at) "
        "SELECT number, sku, store, booked_in, counted_against,"
        " (SELECT max(at) FROM order_events WHERE order_events.number = orders.number) "
        "FROM orders JOIN order_lines USING (number) WHERE status = 'received' AND booked_in > 0"
    )
    op.drop_column("orders", "counted_against")
    op.alter_column("order_lines", "booked_in", new_column_name="received")
    op.execute(
        "UPDATE order_lines SET received = quantity, still_due = 0 "
        "WHERE number IN (SELECT number FROM orders WHERE status = 'received')"
    )
    expiry = sa.bindparam("expiry", datetime.now(UTC) + timedelta(7), moment)
    op.execute(sa.text("UPDATE orders SET expires = :expiry WHERE status = 'pending'").bindparams(expiry))
