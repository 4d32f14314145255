"""Games under way, held ready for their next move.

The database has the last word: a game that has changed there is not recalled.
"""

import threading
from collections import OrderedDict

import sqlalchemy as sa

from app.evaluation.model import Model
from app.services.versions import Versions
from app.storage import games
from app.storage.games import StoredGame
from app.storage.ownership import acting_guest

GAMES_HELD = 1000


class GamesUnderWay:
    def __init__(self, versions: Versions) -> None:
        self.versions = versions
        self._lock = threading.Lock()
        self._games: OrderedDict[tuple[int | None, int], StoredGame] = OrderedDict()
        """By who moved as well as by id, so that no guest recalls a game that is not theirs."""

    def remember(self, stored: StoredGame) -> None:
        key = acting_guest.get(), stored.id
        with self._lock:
            self._games.pop(key, None)
            if stored.color and not stored.result:
                self._games[key] = stored
                if len(self._games) > GAMES_HELD:
                    self._games.popitem(last=False)

    def recall(self, connection: sa.Connection, game_id: int) -> tuple[StoredGame, Model] | None:
        """With the opponent's model as it now stands, if that is in memory."""
        if (stored := self._games.get((acting_guest.get(), game_id))) is None:
            return None
        snapshot_id = games.opponent(connection, stored)
        model = self.versions.cached(snapshot_id) if snapshot_id else None
        return (stored, model) if model else None
