"""Record what each shop last imported from a folder."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("shops", sa.Column("folder_import", sa.JSON))
