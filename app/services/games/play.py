"""Games that are played here: against an agent, between two people, or between two agents.

A person's move and the agent's reply are stored together, after the search and in one short
transaction. So no person's game is ever left waiting for the agent.
"""

import sqlalchemy as sa

from app.errors import ConflictError, InvalidError
from app.evaluation.model import Model
from app.haste import take_time
from app.notation.moves import parse_move
from app.rules import game as rules
from app.rules.game import Outcome, Reason, Result
from app.rules.move import Color
from app.schemas.games import Continuation, Game, NewGame, NewMove
from app.services.events import Events
from app.services.games.new_games import continuation_of, rematch_of, seat
from app.services.games.opponent import takes_draw, with_its_move
from app.services.games.teaching import finish_game
from app.services.games.under_way import GamesUnderWay
from app.services.versions import Versions
from app.storage import agents, games, snapshots
from app.storage.database import Database
from app.storage.games import StoredGame

PEOPLES_GAMES = ("play", "friends")
SEATING = ("source", "agent_id", "agent_name", "version", "color", "level", "black", "white")


class Play:
    def __init__(self, database: Database, versions: Versions, events: Events) -> None:
        self.database, self.versions, self.events = database, versions, events
        self._under_way = GamesUnderWay(versions)

    def start(self, request: NewGame) -> Game:
        with self.database.read() as connection:
            new, game = seat(connection, request)
            model = self._opponent(connection, new)
        return self._add(new.holding(game), _with_reply(new, game, model))

    def rematch(self, game_id: int) -> Game:
        return self.start(rematch_of(self._stored(game_id)))

    def play_on(self, game_id: int, request: Continuation) -> Game:
        return self.start(continuation_of(self._stored(game_id), request))

    def move(self, game_id: int, request: NewMove) -> Game:
        stored, model = self._in_play(game_id)
        game = _at_ply(stored, request.ply)
        game = game.after(parse_move(request.move, game.position))
        return self._save(stored.holding(_with_reply(stored, game, model)))

    def step(self, game_id: int, ply: int | None) -> Game:
        """The next move of a game between two agents."""
        with self.database.read() as connection:
            stored = _unfinished(connection, game_id)
            if stored.source != "exhibition":
                raise ConflictError("Only a game between two agents takes steps.", "not_playable")
            game = _at_ply(stored, ply)
            agent_id, version, level = stored.agent_id, stored.version, stored.level
            if game.turn is Color.WHITE:
                agent_id, version, level = stored.rival_id, None, stored.rival_level
            model = self.versions.model(connection, agents.with_id(connection, agent_id), version)
        return self._save(stored.holding(with_its_move(game, model, level, stored.seed)))

    def resign(self, game_id: int, color: Color | None = None) -> Game:
        """By default the side to move resigns."""
        with self.database.read() as connection:
            stored = open_to_moves(connection, game_id)
        if stored.person and color is stored.person.other:
            raise InvalidError("You cannot resign for the agent.")
        winner = Result((color or stored.game.turn).other)
        return self._save(stored.holding(stored.game, Outcome(winner, Reason.RESIGNATION)))

    def offer_draw(self, game_id: int) -> Game:
        stored, model = self._in_play(game_id)
        if model and not takes_draw(stored.game, model):
            return Game.of(stored).model_copy(update={"draw_declined": True})
        return self._save(stored.holding(stored.game, Outcome(Result.DRAW, Reason.AGREEMENT)))

    def take_back(self, game_id: int) -> Game:
        """Back to before the person's last move. A finished game stays, and a new one goes on."""
        stored = self._stored(game_id)
        if stored.source not in PEOPLES_GAMES:
            raise ConflictError("Only a game that a person played can be taken back.", "not_yours")
        game = stored.game
        ply = len(game.moves) - (2 if game.turn is stored.person else 1)
        if ply < (stored.given_plies or 0):
            if game.outcome or not stored.outcome:
                raise ConflictError("You have no move to take back.", "nothing_to_take_back")
            ply = len(game.moves)
        if stored.outcome is None:
            return self._save(stored.holding(game.up_to(ply)).changed(aided=True))
        kept = {name: getattr(stored, name) for name in (*SEATING, "seed", "given_plies")}
        game = game.up_to(ply)
        return self._add(StoredGame(**kept, aided=True).holding(game), game)

    def _stored(self, game_id: int) -> StoredGame:
        with self.database.read() as connection:
            return games.with_id(connection, game_id)

    def _in_play(self, game_id: int) -> tuple[StoredGame, Model | None]:
        with self.database.read() as connection:
            if recalled := self._under_way.recall(connection, game_id):
                return recalled
            stored = open_to_moves(connection, game_id)
            return stored, self._opponent(connection, stored)

    def _opponent(self, connection: sa.Connection, stored: StoredGame) -> Model | None:
        """The model that answers the person's moves, if one does."""
        if stored.person is None:
            return None
        agent = agents.with_id(connection, stored.agent_id)
        return self.versions.model(connection, agent, stored.version)

    def _add(self, opening: StoredGame, game: rules.Game) -> Game:
        # If the agent's first move ends the game, that move goes in with its lesson, by `_save`.
        if game.outcome:
            take_time()
        stored = opening if game.outcome else opening.holding(game)
        with self.database.write() as connection:
            if stored.source != "friends":
                agent = agents.with_id(connection, stored.agent_id)
                if stored.version is not None:
                    snapshots.pin(connection, snapshots.row_at(connection, agent, stored.version))
            if stored.rival_id:
                agents.with_id(connection, stored.rival_id)
            stored = stored.changed(id=games.insert(connection, [stored])[0])
        return self._save(stored.holding(game)) if game.outcome else self._announce(stored)

    def _save(self, stored: StoredGame) -> Game:
        if stored.result:
            return self._announce(finish_game(self.database, self.versions, stored))
        with self.database.write() as connection:
            stored = games.update(connection, stored)
        return self._announce(stored)

    def _announce(self, stored: StoredGame) -> Game:
        self._under_way.remember(stored)
        shown = Game.of(stored)
        self.events.publish("game", shown.id, shown)
        return shown


def _unfinished(connection: sa.Connection, game_id: int) -> StoredGame:
    stored = games.with_id(connection, game_id)
    if stored.result:
        raise ConflictError("The game is over.", "game_over")
    return stored


def open_to_moves(connection: sa.Connection, game_id: int) -> StoredGame:
    stored = _unfinished(connection, game_id)
    if stored.source not in PEOPLES_GAMES:
        raise ConflictError(
            "You are not playing this game. Continue it as a new one.", "not_playable"
        )
    return stored


def _at_ply(stored: StoredGame, seen: int | None) -> rules.Game:
    plies = len(stored.game.moves)
    if seen not in (None, plies):
        raise ConflictError(f"The game is at ply {plies}, not {seen}.", "stale_ply")
    return stored.game


def _with_reply(stored: StoredGame, game: rules.Game, model: Model | None) -> rules.Game:
    if model is None or game.outcome or game.turn is stored.person:
        return game
    return with_its_move(game, model, stored.level, stored.seed)
