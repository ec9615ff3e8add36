"""Tables, their events, their hands, and who holds seats at them."""

import sqlalchemy as sa
from alembic import op

revision = "gorka_0001"
down_revision = None


def upgrade() -> None:
    def of_a_table() -> sa.Column[str]:
        return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True)

    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("snapshot_version", sa.Integer, nullable=False),
    )
    op.create_table(
        "events",
        of_a_table(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("command", sa.Text),
        sa.Column("changes", sa.Text),
        sa.UniqueConstraint("table_id", "command", name="one_event_a_command"),
    )
    op.create_table(
        "hands",
        of_a_table(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table("holders", of_a_table(), sa.Column("key", sa.Text, primary_key=True))
    op.create_index("tables_of_a_key", "holders", ["key"])
