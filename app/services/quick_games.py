"""Games under way, held ready for their next move.

The database has the last word: a game that has changed there is not recalled.
"""

import asyncio
import threading
from collections import OrderedDict

from app.evaluation.model import Model
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.services.versions import Versions
from app.storage import games
from app.storage.database import Database
from app.storage.games import StoredGame
from app.storage.ownership import acting_guest

GAMES_HELD = 1000
SHALLOW_DEPTH = 2
"""Looking this far takes less time than reading the request does."""
PAUSES, PAUSE_SECONDS = 50, 0.001


async def let_writer_finish(database: Database) -> None:
    """Else each move that met a writer would go to a thread, and be the next move's writer."""
    for _ in range(PAUSES):
        if not database.is_writing:
            return
        await asyncio.sleep(PAUSE_SECONDS)


class QuickGames:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions
        self._lock = threading.Lock()
        self._games: OrderedDict[tuple[int | None, int], StoredGame] = OrderedDict()
        """By who moved as well as by id, so that no guest recalls a game that is not theirs."""

    def remember(self, stored: StoredGame) -> None:
        """Only after a move, so that the kernels that the next one needs are compiled."""
        key = acting_guest.get(), stored.id
        with self._lock:
            self._games.pop(key, None)
            if stored.person and not stored.result:
                self._games[key] = stored
                if len(self._games) > GAMES_HELD:
                    self._games.popitem(last=False)

    def recall(self, game_id: int, shallow_only: bool = False) -> tuple[StoredGame, Model] | None:
        """With the opponent's model as it now stands, if that is in memory. It never waits."""
        stored = self._games.get((acting_guest.get(), game_id))
        if stored is None:
            return None
        if shallow_only and LEVELS[stored.level or DEFAULT_LEVEL].limit.depth > SHALLOW_DEPTH:
            return None
        snapshot_id = games.opponent_at_once(self.database, stored)
        model = self.versions.cached(snapshot_id) if snapshot_id else None
        return (stored, model) if model else None
