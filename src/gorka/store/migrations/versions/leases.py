"""Which processes are alive, and who is connected to each."""

import sqlalchemy as sa
from alembic import op

revision = "gorka_0002"
down_revision = "gorka_0001"


def upgrade() -> None:
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("backend", sa.Integer, nullable=False),
        sa.Column("expires", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("keys", sa.Text, nullable=False),
    )
