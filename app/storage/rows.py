"""What the queries of every table share."""

from collections.abc import Iterator
from typing import Any, Protocol

import sqlalchemy as sa

Select = sa.Select[*tuple[Any, ...]]
LARGEST_ID = 2**63 - 1


class Row(Protocol):
    def __getattr__(self, name: str, /) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...
    def _asdict(self) -> dict[str, Any]: ...


def page_of(
    connection: sa.Connection,
    query: Select,
    key: sa.ColumnElement[Any],
    limit: int,
    cursor: int | None,
    newest_first: bool = True,
) -> tuple[list[Row], int | None]:
    """Rows after the cursor, and the next cursor. By key, so that a late page costs no more."""
    if cursor is not None:
        query = query.where(key < cursor if newest_first else key > cursor)
    query = query.order_by(key.desc() if newest_first else key).limit(limit + 1)
    rows = list(connection.execute(query))
    return [*rows[:limit]], rows[limit - 1]._mapping[key] if len(rows) > limit else None
