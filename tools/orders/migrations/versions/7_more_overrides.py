"""Let an override be about a supplier or an order, and hold money and percentages. Keep a line's cover."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    for name in ("supplier", "other"):
        op.add_column("overrides", sa.Column(name, sa.Text, nullable=False, server_default=""))
    for name in ("money", "percent", "uplift"):
        op.add_column("overrides", sa.Column(name, sa.Float))
    op.add_column("order_lines", sa.Column("cover_to", sa.Date))
