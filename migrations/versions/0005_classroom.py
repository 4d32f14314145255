"""The classroom link, its guests, and what each of them owns."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _key(table: str, column: str, target: str, on_delete: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete=on_delete)


def upgrade() -> None:
    op.create_table(
        "classroom_links",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("secret", sa.Text(), nullable=False),
        sqlite_autoincrement=True,
    )
    link = _key("guests", "link_id", "classroom_links", "SET NULL")
    op.create_table(
        "guests",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("cookie_hash", sa.LargeBinary(), nullable=False),
        sa.Column("link_id", sa.Integer(), link),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.UniqueConstraint("cookie_hash", name="uq_guests_cookie_hash"),
        sqlite_autoincrement=True,
    )
    for owned in ("agents", "games", "jobs", "move_tables"):
        table = f"guest_{owned}"
        guest = _key(table, "guest_id", "guests", "CASCADE")
        op.create_table(
            table,
            sa.Column("id", sa.Integer(), _key(table, "id", owned, "CASCADE"), primary_key=True),
            sa.Column("guest_id", sa.Integer(), guest, nullable=False),
        )
        op.create_index(f"ix_{table}_guest_id", table, ["guest_id"])
