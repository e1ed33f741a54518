"""Add users' words for products, and who changed which setting and when."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "nicknames",
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("sku", sa.Text, nullable=False),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("at", moment, nullable=False),
    )
    op.create_table(
        "input_changes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("shop", sa.Text, sa.ForeignKey("shops.name"), nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("before", sa.JSON, nullable=False),
        sa.Column("after", sa.JSON, nullable=False),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("at", moment, nullable=False),
        sa.Column("undone_at", moment),
    )
