"""Keep which message made each change of a setting, so that they are undone together."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.add_column("input_changes", sa.Column("message_id", sa.Text))
