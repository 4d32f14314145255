"""What the rules, and an agent, make of a position or a game."""

import os
import time
from functools import partial

from app.errors import InvalidError
from app.evaluation.model import Model
from app.evaluation.terms import WON
from app.learning.review import review_moves, value_of_a_man
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import play_moves
from app.rules.game import Game, Result
from app.rules.move import Color
from app.rules.position import INITIAL
from app.schemas.agents import Term, Valuation
from app.schemas.analysis import (
    MAX_TIME_MS,
    Adviser,
    Analysis,
    AnalysisRequest,
    LegalMove,
    LiveRequest,
    Position,
    PositionRequest,
    Review,
    ReviewedPly,
    Variation,
)
from app.search.player import Limit, Player
from app.services.analysis.live import LiveAnalysis
from app.services.analysis.searches import Searches
from app.services.games.play import open_to_moves
from app.services.versions import Versions
from app.storage import games
from app.storage.database import Database

DEFAULT_NODES = 200_000
LONGEST_SEARCH = MAX_TIME_MS / 1000
ANSWERING_SECONDS = 0.0015
"""Of a request's time, kept for reading it and sending the answer."""
MOST_LIVE_ANALYSES = 128
CORES = os.cpu_count() or 1


def game_at(request: PositionRequest) -> Game:
    return play_moves(INITIAL if request.fen is None else parse_fen(request.fen), request.moves)


def describe_position(request: PositionRequest) -> Position:
    game = game_at(request)
    position = game.position
    result, reason = game.outcome or (None, None)
    return Position(
        fen=format_fen(position),
        turn=game.turn,
        moves=[move.text for move in game.moves],
        captured=list(game.moves[-1].captured) if game.moves else [],
        legal_moves=[move.text for move in position.legal_moves],
        choices=[
            LegalMove(
                move=move.text, captured=list(move.captured), fen=format_fen(position.after(move))
            )
            for move in position.legal_moves
        ],
        result=result,
        reason=reason,
        features=Model.blank("textbook").features(position),
    )


class Analyses:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions
        # Apart, so that an open analysis board or a review never delays a timed search.
        self._single = Searches("searches", at_once=max(CORES, 4), most=64)
        self._reviews = Searches("reviews", at_once=max(CORES // 2, 1), most=64)
        self.live = Searches("live analyses", at_once=max(CORES // 2, 1), most=MOST_LIVE_ANALYSES)

    def value(self, name: str, fen: str, version: int | None) -> Valuation:
        position = parse_fen(fen)
        value, terms, tables = self._model(name, version).explain(position)
        shown = [Term(**term._asdict(), product=term.weight * term.feature) for term in terms]
        return Valuation(value=value, turn=position.turn, terms=shown, tables=tables)

    async def analyse(self, request: AnalysisRequest) -> Analysis:
        if [request.depth, request.nodes, request.time_ms].count(None) < 2:
            raise InvalidError("Give only one of depth, nodes and time_ms.")
        return await self._single.run(partial(self._analyse, request, time.perf_counter()))

    async def hint(self, game_id: int, adviser: Adviser) -> Analysis:
        return await self._single.run(partial(self._hint, game_id, adviser))

    async def review(self, game_id: int, adviser: Adviser) -> Review:
        return await self._reviews.run(partial(self._review, game_id, adviser))

    def prepare_live(self, request: LiveRequest) -> LiveAnalysis:
        model = self._model(request.agent, request.version)
        return LiveAnalysis(model, game_at(request), request, self.live)

    def _analyse(self, request: AnalysisRequest, asked_at: float) -> Analysis:
        game, model = game_at(request), self._model(request.agent, request.version)
        if not game.position.legal_moves:
            return Analysis(move=None, value=-WON, line=[], depth=0, nodes=0)
        player = Player(model, _limit(request))
        if request.time_ms:
            spent = time.perf_counter() - asked_at + ANSWERING_SECONDS
            player.limit = Limit(seconds=max(player.limit.seconds - spent, 0))
        return Analysis.of(player.analyse(game))

    def _hint(self, game_id: int, adviser: Adviser) -> Analysis:
        model = self._model(adviser.agent, adviser.version)
        with self.database.write() as connection:
            stored = open_to_moves(connection, game_id)
            games.mark_aided(connection, game_id)
        return Analysis.of(Player(model, Limit(nodes=DEFAULT_NODES)).analyse(stored.game))

    def _review(self, game_id: int, adviser: Adviser) -> Review:
        with self.database.read() as connection:
            stored = games.with_id(connection, game_id)
        game, model = stored.game, self._model(adviser.agent, adviser.version)
        plies, before = [], None
        for ply, verdict in enumerate(review_moves(model, game)):
            value = verdict.best.value if verdict else -WON
            plies.append(
                ReviewedPly(
                    ply=ply,
                    move=game.moves[ply - 1].text if ply else None,
                    color=game.start.turn.after(ply - 1) if ply else None,
                    value=value if game.start.turn.after(ply) is Color.BLACK else -value,
                    loss=before.loss if before else 0,
                    judgement=before.judgement if before else None,
                    better=Variation.of(before.best) if before and before.judgement else None,
                )
            )
            before = verdict
        if game.outcome and game.outcome.result is Result.DRAW and stored.result == Result.DRAW:
            plies[-1].value = 0
        return Review(
            game_id=game_id, agent=adviser.agent, man_value=value_of_a_man(model), plies=plies
        )

    def _model(self, name: str, version: int | None) -> Model:
        return self.versions.named(self.database, name, version).model


def _limit(request: AnalysisRequest) -> Limit:
    if request.time_ms:
        return Limit(seconds=request.time_ms / 1000)
    if request.depth:
        return Limit(depth=request.depth, seconds=LONGEST_SEARCH)
    return Limit(nodes=request.nodes or DEFAULT_NODES, seconds=LONGEST_SEARCH)
