"""The names under which people and agents have played."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import sqlalchemy as sa

from app.storage import ownership
from app.storage.prepared import Prepared
from app.storage.tables.games import games, players

_INSERT = Prepared(players.insert().prefix_with("OR IGNORE"))
_HAS_GAMES = sa.or_(
    *(
        sa.exists().where(side == players.c.name, games.c.source == players.c.source)
        for side in (games.c.black, games.c.white)
    )
)


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """For searching: no case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def remember(connection: sa.Connection, seen: Iterable[tuple[str | None, str]]) -> None:
    """Takes pairs of a name and a game's source."""
    for name, source in seen:
        if name:
            _INSERT.run(connection, name=name, source=source, folded=fold(name))


def forget_unused(connection: sa.Connection, names: Iterable[str]) -> None:
    connection.execute(players.delete().where(players.c.name.in_(names), ~_HAS_GAMES))


def matching(connection: sa.Connection, text: str, limit: int) -> list[tuple[str, str]]:
    """Names that hold every word of the text, each with a source of its games."""
    holds = [sa.func.instr(players.c.folded, word) > 0 for word in fold(text).split()]
    if text.strip() and not holds:
        holds = [players.c.name == text]
    query = sa.select(players.c.name, players.c.source).where(*holds).order_by(players.c.name)
    query = query.where(*ownership.visible(players))
    return [(row.name, row.source) for row in connection.execute(query.limit(limit))]
