"""Games against an agent.

A person's move and the agent's reply are stored together, after the search and in one short
transaction. So no stored game is ever left waiting for the agent.
"""

import sqlalchemy as sa

from app.compiled.chance import child_seed, fresh_seed
from app.errors import ConflictError, InvalidError
from app.evaluation.model import Model
from app.learning.judgement import lead_after_captures
from app.notation.fen import parse_fen
from app.notation.moves import parse_move
from app.rules import game as rules
from app.rules.game import Outcome, Reason, Result
from app.rules.position import INITIAL
from app.schemas.games import Game, NewGame, NewMove
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.search.player import Limit, Player
from app.services.events import Events
from app.services.teaching import finish_game
from app.services.versions import Versions
from app.storage import agents, games, snapshots
from app.storage.database import Database
from app.storage.games import StoredGame

LATE_PLIES, LATE_PIECES = 40, 8
"""A game is late after so many plies, or with so few pieces."""
LEVEL_VALUE = 10
"""A value nearer to zero than this is no advantage."""
DRAW_LIMIT = Limit(nodes=20_000)


class Play:
    def __init__(self, database: Database, versions: Versions, events: Events) -> None:
        self.database, self.versions, self.events = database, versions, events

    def start(self, request: NewGame) -> Game:
        start = INITIAL if request.fen is None else parse_fen(request.fen)
        if not start.legal_moves:
            raise InvalidError(f"{start.turn.title()} has no move there.", "bad_position")
        with self.database.read() as connection:
            agent = agents.named(connection, request.agent)
            model = self.versions.model(connection, agent, request.version)
        is_usual = start == INITIAL and request.version in (None, agent.version)
        new = StoredGame(
            source="play",
            agent_id=agent.id,
            agent_name=agent.name,
            version=request.version,
            color=request.color,
            level=request.level,
            learn=is_usual if request.learn is None else request.learn,
            seed=fresh_seed() if request.seed is None else request.seed,
        )
        return self._add(new, _with_reply(new, rules.Game(start), model))

    def move(self, game_id: int, request: NewMove) -> Game:
        with self.database.read() as connection:
            stored = _unfinished(connection, game_id)
            model = self._model(connection, stored)
        game = stored.game
        if request.ply not in (None, len(game.moves)):
            raise ConflictError(
                f"The game is at ply {len(game.moves)}, not {request.ply}.", "stale_ply"
            )
        game = game.after(parse_move(request.move, game.position))
        return self._save(stored.holding(_with_reply(stored, game, model)))

    def resign(self, game_id: int) -> Game:
        with self.database.read() as connection:
            stored = _unfinished(connection, game_id)
        winner = Result(stored.game.turn.other)
        return self._save(stored.holding(stored.game, Outcome(winner, Reason.RESIGNATION)))

    def offer_draw(self, game_id: int) -> Game:
        with self.database.read() as connection:
            stored = _unfinished(connection, game_id)
            model = self._model(connection, stored)
        if not _takes_draw(stored.game, model):
            return Game.of(stored).model_copy(update={"draw_declined": True})
        return self._save(stored.holding(stored.game, Outcome(Result.DRAW, Reason.AGREEMENT)))

    def take_back(self, game_id: int) -> Game:
        """Back to before the person's last move. A finished game stays, and a new one goes on."""
        with self.database.read() as connection:
            stored = games.with_id(connection, game_id)
        if stored.person is None:
            raise ConflictError("Only a game that a person played can be taken back.", "not_yours")
        game = stored.game
        ply = len(game.moves) - (2 if game.turn is stored.person else 1)
        if stored.outcome is None:
            if ply < 0:
                raise ConflictError("You have no move to take back.", "nothing_to_take_back")
            return self._save(stored.holding(game.up_to(ply)))
        if ply < 0 and game.outcome:
            raise ConflictError("You have no move to take back.", "nothing_to_take_back")
        kept = ("source", "agent_id", "agent_name", "version", "color", "level", "seed")
        new = StoredGame(**{name: getattr(stored, name) for name in kept})
        return self._add(new, game.up_to(ply) if ply >= 0 else game)

    def _model(self, connection: sa.Connection, stored: StoredGame) -> Model:
        agent = agents.with_id(connection, stored.agent_id)
        return self.versions.model(connection, agent, stored.version)

    def _add(self, new: StoredGame, game: rules.Game) -> Game:
        # If the agent's first move ends the game, that move goes in with its lesson, by `_save`.
        stored = new.holding(game.up_to(0) if game.outcome else game)
        with self.database.write() as connection:
            agent = agents.with_id(connection, stored.agent_id)
            if stored.version is not None:
                snapshots.pin(connection, snapshots.row_at(connection, agent, stored.version))
            stored = stored.changed(id=games.insert(connection, [stored])[0])
        return self._save(stored.holding(game)) if game.outcome else self._announce(stored)

    def _save(self, stored: StoredGame) -> Game:
        if stored.result:
            return self._announce(finish_game(self.database, self.versions, stored))
        with self.database.write() as connection:
            stored = games.update(connection, stored)
        return self._announce(stored)

    def _announce(self, stored: StoredGame) -> Game:
        shown = Game.of(stored)
        self.events.publish("game", shown.id, shown)
        return shown


def _unfinished(connection: sa.Connection, game_id: int) -> StoredGame:
    stored = games.with_id(connection, game_id)
    if stored.result:
        raise ConflictError("The game is over.", "game_over")
    return stored


def _with_reply(stored: StoredGame, game: rules.Game, model: Model) -> rules.Game:
    if game.outcome or game.turn is stored.person:
        return game
    player = Player(model, LEVELS[stored.level or DEFAULT_LEVEL].limit)
    return game.after(player.play(game, child_seed(stored.seed, len(game.moves))).move)


def _takes_draw(game: rules.Game, model: Model) -> bool:
    """The person is to move. Pieces count too, since an untrained V sees no lead in them."""
    if len(game.moves) < LATE_PLIES and len(game.position.pieces) > LATE_PIECES:
        return False
    value = -Player(model, DRAW_LIMIT).analyse(game).value
    lead = -lead_after_captures(game.position)
    return value < (LEVEL_VALUE if lead <= 0 else -LEVEL_VALUE)
