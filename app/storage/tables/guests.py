"""The classroom link, its guests, and what each of them owns."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required

# One row while the classroom is open, and none while it is closed.
classroom_links = sa.Table(
    "classroom_links",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("secret", sa.Text),
    sqlite_autoincrement=True,
)

guests = sa.Table(
    "guests",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("cookie_hash", sa.LargeBinary, nullable=False, unique=True),
    # The link that let the guest in. Without one, the guest is locked out.
    sa.Column("link_id", sa.ForeignKey("classroom_links.id", ondelete="SET NULL")),
    required("created_at", sa.Float),
    sqlite_autoincrement=True,
)

# By the name of the table whose rows are owned.
CLAIMS = {
    name: sa.Table(
        f"guest_{name}",
        metadata,
        owner("id", name, primary_key=True),
        owner("guest_id", "guests"),
        sa.Index(None, "guest_id"),
    )
    for name in ("agents", "games", "jobs", "move_tables")
}
