"""Games of the library, as experience."""

from collections.abc import Iterator
from itertools import islice

import sqlalchemy as sa

from app.errors import InvalidError
from app.learning.episodes import Batch
from app.learning.judgement import why_no_lesson
from app.rules.plies import MAX_PLIES, QUIET_PLY_LIMIT
from app.schemas.experience import StoredGames
from app.storage import games
from app.storage.game_search import Search, find_ids
from app.storage.games import StoredGame

MOST_GAMES = 20_000
GAMES_AT_ONCE = 500
HELD_OUT_EVERY = 5


def load_games(connection: sa.Connection, choice: StoredGames, most: int = MOST_GAMES) -> Batch:
    """The newest so many."""
    return Batch.joined(
        [
            Batch.of_game(stored.game, stored.outcome, stored.id, stored.person)
            for stored in _newest(connection, choice, most)
            if stored.outcome
        ]
    )


def pinned(connection: sa.Connection, choice: StoredGames) -> StoredGames:
    """The same games, whatever the library gains later."""
    return choice.model_copy(update={"last_id": _newest(connection, choice, 1)[0].id})


def _newest(connection: sa.Connection, choice: StoredGames, most: int) -> list[StoredGame]:
    if found := list(islice(filter(_teaches, _matching(connection, choice)), most)):
        return found
    raise InvalidError(
        "No finished game in the library fits. Import a PDN file, or choose other stored games.",
        "no_games",
    )


def _matching(connection: sa.Connection, choice: StoredGames) -> Iterator[StoredGame]:
    search = Search(player=choice.player, source=choice.source)
    cursor = choice.last_id and choice.last_id + 1
    while True:
        ids, cursor = find_ids(connection, search, GAMES_AT_ONCE, cursor)
        if choice.part != "all":
            ids = [id_ for id_ in ids if (id_ % HELD_OUT_EVERY == 0) == (choice.part == "held_out")]
        yield from games.with_ids(connection, ids)
        if cursor is None:
            return


def _teaches(stored: StoredGame) -> bool:
    """A recorded game may have gone on past the draw rules, for which the kernels have no room."""
    if stored.outcome is None or why_no_lesson(stored.game, stored.outcome):
        return False
    plies = stored.game.plies
    return len(plies) < MAX_PLIES and bool(plies["quiet"].max() <= QUIET_PLY_LIMIT)
