"""A second look at a game: the value of each position, and what each move threw away."""

from statistics import fmean
from typing import Literal, NamedTuple

from app.evaluation.model import Model
from app.evaluation.terms import WON
from app.notation.fen import parse_fen
from app.rules.game import Game
from app.rules.move import Color
from app.rules.position import Position
from app.search.player import Choice, Limit, Player

NODES_A_SEARCH = 50_000
NODES_A_GAME = 10_000_000
"""Shared among the plies of a very long game."""
MISTAKE, BLUNDER, DECISIVE = 0.35, 0.75, 2
"""In men. Beyond a decisive lead, more or less is all the same."""
LEAST_MAN = 0.1
"""For an agent that does not yet know what a man is worth."""
SECOND_LOOK = 4
"""A move is marked only if a search with so many times the nodes agrees."""
MIDDLE_GAME = parse_fen("B:W22,23,26,27,28,30,31,32:B1,2,3,5,6,7,10,11")
Judgement = Literal["mistake", "blunder"]


class Verdict(NamedTuple):
    best: Choice
    loss: float
    judgement: Judgement | None


def value_of_a_man(model: Model) -> float:
    """Each agent has its own scale. This is what it makes of being a man up in a middle game."""

    def without(square: int) -> float:
        pieces = {other: piece for other, piece in MIDDLE_GAME.pieces.items() if other != square}
        return model.explain(Position.from_pieces(pieces, Color.BLACK)).value

    black = [square for square, piece in MIDDLE_GAME.pieces.items() if piece.color is Color.BLACK]
    gain = fmean(without(33 - square) - without(square) for square in black) / 2
    return min(max(gain, LEAST_MAN), WON)


def review_moves(model: Model, game: Game) -> list[Verdict | None]:
    """One for each position. It is None if there is no move; the last has no loss."""
    nodes = min(NODES_A_SEARCH, NODES_A_GAME // (len(game.moves) + 1))
    player, man = Player(model, Limit(nodes=nodes)), value_of_a_man(model)
    closer = Player(model, Limit(nodes=SECOND_LOOK * nodes))

    def judge(ply: int) -> Verdict | None:
        verdict = _verdict(player, game, ply, man)
        return _verdict(closer, game, ply, man) if verdict and verdict.judgement else verdict

    # Backwards, so that what the search finds about later positions helps with earlier ones.
    plies = range(len(game.moves), -1, -1)
    return [judge(ply) for ply in plies][::-1]


def _verdict(player: Player, game: Game, ply: int, man: float) -> Verdict | None:
    # The search needs no position from before the last capture or man's move.
    first = max(ply - int(game.plies[ply]["quiet"]), ply - 100)
    so_far = Game(game.position_at(first), game.moves[first:ply])
    if not so_far.position.legal_moves:
        return None
    best = player.analyse(so_far)
    if ply == len(game.moves) or best.move == game.moves[ply]:
        return Verdict(best, 0, None)
    others = [move for move in so_far.position.legal_moves if move != game.moves[ply]]
    played = player.analyse(so_far, without=others)
    if played.value >= best.value:
        return Verdict(played, 0, None)

    def felt(value: float) -> float:
        if abs(value) == WON:
            return (DECISIVE + MISTAKE / 2) * man * value / WON
        return min(max(value, -DECISIVE * man), DECISIVE * man)

    men_lost = (felt(best.value) - felt(played.value)) / man
    judgement: Judgement | None = None
    if men_lost >= MISTAKE:
        judgement = "blunder" if men_lost >= BLUNDER else "mistake"
    return Verdict(best, best.value - played.value, judgement)
