"""What the rules, and an agent, make of a position."""

import time

from app.errors import InvalidError
from app.evaluation.model import Model
from app.evaluation.terms import WON
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import play_moves
from app.rules.game import Game
from app.schemas.agents import Term, Valuation
from app.schemas.analysis import MAX_TIME_MS, Analysis, AnalysisRequest, Position
from app.search.player import Limit, Player
from app.services.versions import Versions
from app.storage import agents
from app.storage.database import Database

DEFAULT_NODES = 200_000
LONGEST_SEARCH = MAX_TIME_MS / 1000


def describe_position(fen: str) -> Position:
    game = Game(parse_fen(fen))
    return Position(
        fen=format_fen(game.position),
        turn=game.turn,
        legal_moves=[move.text for move in game.position.legal_moves],
        result=game.outcome.result if game.outcome else None,
        features=Model.blank("textbook").features(game.position),
    )


class Analyses:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def value(self, name: str, fen: str, version: int | None) -> Valuation:
        position = parse_fen(fen)
        value, terms, tables = self._model(name, version).explain(position)
        shown = [Term(**term._asdict(), product=term.weight * term.feature) for term in terms]
        return Valuation(value=value, turn=position.turn, terms=shown, tables=tables)

    def analyse(self, request: AnalysisRequest) -> Analysis:
        asked_at = time.perf_counter()
        if [request.depth, request.nodes, request.time_ms].count(None) < 2:
            raise InvalidError("Give only one of depth, nodes and time_ms.")
        game = play_moves(parse_fen(request.fen), request.moves)
        model = self._model(request.agent, request.version)
        if not game.position.legal_moves:
            return Analysis(move=None, value=-WON, line=[], depth=0, nodes=0)
        choice = Player(model, _limit(request, time.perf_counter() - asked_at)).analyse(game)
        return Analysis(
            move=choice.move.text,
            value=choice.value,
            line=[move.text for move in choice.line],
            depth=choice.depth,
            nodes=choice.nodes,
        )

    def _model(self, name: str, version: int | None) -> Model:
        with self.database.read() as connection:
            return self.versions.model(connection, agents.named(connection, name), version)


def _limit(request: AnalysisRequest, seconds_spent: float) -> Limit:
    if request.time_ms:
        return Limit(seconds=max(request.time_ms / 1000 - seconds_spent, 0))
    if request.depth:
        return Limit(depth=request.depth, seconds=LONGEST_SEARCH)
    return Limit(nodes=request.nodes or DEFAULT_NODES, seconds=LONGEST_SEARCH)
