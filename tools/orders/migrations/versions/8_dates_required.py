"""Keep the date that an order is required by, and the stores that a warehouse buys a line for."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("orders", sa.Column("required_by", sa.Date))
    op.add_column("order_lines", sa.Column("for_stores", sa.JSON))
