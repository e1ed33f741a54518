"""Turn movements into a stock ledger, and add the history of imports and of changes to orders."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), nullable=False, index=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("at", moment, nullable=False),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("before", sa.Text),
        sa.Column("after", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
    )
    ledger = op.create_table(
        "ledger",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("sku", sa.Text, nullable=False),
        sa.Column("store", sa.Text, nullable=False),
        sa.Column("units", sa.Float),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("day", sa.Date),
        sa.Column("at", moment, nullable=False),
        sa.Column("note", sa.Text),
        sa.Column("order_id", sa.Text),
        sa.Column("revision", sa.Integer),
        sa.Column("as_of", sa.Date),
        sa.Column("open_orders", sa.JSON, nullable=False),
        sa.Column("import_id", sa.Integer),
        sa.Column("counted_against", sa.Text),
        sa.Column("closed_by", sa.Integer),
        sa.Index("ledger_open", "shop", "closed_by"),
        sa.Index("ledger_by_sku", "shop", "sku"),
    )
    moved = sa.text(
        "SELECT shop, number, reference, orders.store AS receiver, sku, movements.store, units,"
        " counted_against, at FROM movements JOIN orders USING (number) ORDER BY id"
    ).columns(at=moment)
    entries = [
        {
            **{
                name: getattr(row, name)
                for name in ("shop", "sku", "store", "units", "counted_against", "at")
            },
            "kind": "dispatch" if row.units < 0 else "receipt" if row.store == row.receiver else "recall",
            "order_id": row.reference or f"ST-{row.number:04}",
            "day": row.at.date(),
            "user": "",
            "open_orders": [],
        }
        for row in op.get_bind().execute(moved)
    ]
    op.bulk_insert(ledger, entries)
    op.drop_table("movements")
    op.add_column("order_events", sa.Column("changes", sa.JSON))
    op.add_column("orders", sa.Column("edited", sa.JSON))
    with op.batch_alter_table("order_lines") as lines:
        lines.alter_column("quantity", type_=sa.Float, existing_nullable=False)
