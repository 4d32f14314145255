"""Whether the board supports a result that the players chose. If not, it would teach nonsense."""

from app.rules.game import Game, Outcome, Reason
from app.rules.move import Color
from app.rules.position import Position

FEWEST_MOVES = 4
"""Two for each side."""
CLEAR_LEAD = 2


def piece_lead(position: Position) -> int:
    """Of the side to move."""
    return position.board.own.bit_count() - position.board.opponent.bit_count()


def lead_after_captures(position: Position) -> int:
    moves = position.legal_moves
    if not moves or not moves[0].captured:
        return piece_lead(position)
    return max(-lead_after_captures(position.after(move)) for move in moves)


def clear_leader(position: Position) -> Color | None:
    """The side two pieces up, or not behind now and one up once the pending captures are over."""
    now, later = piece_lead(position), lead_after_captures(position)
    for sign, color in ((1, position.turn), (-1, position.turn.other)):
        if sign * now >= CLEAR_LEAD or (sign * later >= 1 and sign * now >= 0):
            return color
    return None


def why_no_lesson(game: Game, outcome: Outcome) -> str | None:
    if not game.moves:
        return "No move was played, so there was nothing to learn from."
    if outcome.reason not in (Reason.RESIGNATION, Reason.AGREEMENT):
        return None
    if len(game.moves) < FEWEST_MOVES:
        return "The game was given up before each side had moved twice, so it taught nothing."
    leader = clear_leader(game.position)
    if leader and outcome.sign_for(leader) < 1:
        did = "resigned" if outcome.reason is Reason.RESIGNATION else "took a draw"
        return (
            f"{leader.title()} {did} while clearly ahead. Learning from that would teach that "
            "pieces are worthless, so the game taught nothing."
        )
    return None
