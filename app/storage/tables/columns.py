"""What the tables share. Times are seconds since 1970. Ids are never used twice
(AUTOINCREMENT), so caches and links hold."""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def required(name: str, kind: sa.types.TypeEngine[object] | type) -> sa.Column[object]:
    return sa.Column(name, kind, nullable=False)


def owner(name: str, table: str, primary_key: bool = False) -> sa.Column[object]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, link, nullable=False, primary_key=primary_key)
