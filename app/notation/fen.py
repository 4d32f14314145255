"""PDN FEN: the side to move, then each side's squares, as in `B:W21,22,K30:B1-3`."""

import re

from app.errors import InvalidError
from app.notation.typed_text import algebraic_square, plain, quoted
from app.rules.board import SQUARES
from app.rules.move import BIT_OF_SQUARE, Color
from app.rules.position import Piece, Position

MAX_FEN_LENGTH = 1000
COLORS = {"B": Color.BLACK, "W": Color.WHITE}
WRAPPED = re.compile(r'\[?\s*(?:FEN)?\s*"?(?P<fen>[^"\]]*)"?\s*\]?')
SQUARE_RANGE = re.compile(r"(?P<king>K?)(?P<first>[0-9]{1,3})(?:-K?(?P<last>[0-9]{1,3}))?")
ALGEBRAIC = re.compile(r"(?P<king>K?)(?P<square>[A-H][1-8])")
MOVE_COUNTER = re.compile(r"[HF][0-9]+")
_TEXTS = {
    turn: [(1 << bit, str(square), f"K{square}") for square, bit in bits.items()]
    for turn, bits in BIT_OF_SQUARE.items()
}


def format_fen(position: Position) -> str:
    (own, opponent, kings), turn = position.board, position.turn
    black, white = (own, opponent) if turn is Color.BLACK else (opponent, own)

    def side(pieces: int) -> str:
        return ",".join(
            [king if kings & bit else man for bit, man, king in _TEXTS[turn] if pieces & bit]
        )

    return f"{turn[0].upper()}:W{side(white)}:B{side(black)}"


def parse_fen(text: str) -> Position:
    """Takes either case, either order of sides, ranges, spaces, a closing dot, or the whole tag."""
    if len(text) > MAX_FEN_LENGTH:
        raise _refusal(f"it is longer than {MAX_FEN_LENGTH} characters")
    bare = " ".join(plain(text).upper().split())
    if wrapped := WRAPPED.fullmatch(bare):
        bare = wrapped["fen"]
    fields = [field.strip() for field in bare.rstrip(". ").split(":")]
    turn, *sides = [field for field in fields if not MOVE_COUNTER.fullmatch(field)] or [""]
    if turn not in COLORS:
        raise _refusal("it must begin with the side to move, as in B:W21,22,K30:B1,2")
    if sorted(side[:1] for side in sides) != ["B", "W"]:
        raise _refusal("it needs one list of squares for W and one for B, as in B:W21,22,K30:B1,2")
    pieces: dict[int, Piece] = {}
    for side in sides:
        for entry in filter(None, map(str.strip, side[1:].split(","))):
            _place(entry, COLORS[side[0]], pieces)
    if not pieces:
        raise _refusal("the board is empty")
    return Position.from_pieces(pieces, COLORS[turn])


def _place(entry: str, color: Color, pieces: dict[int, Piece]) -> None:
    if (named := ALGEBRAIC.fullmatch(entry)) and (number := algebraic_square(named["square"])):
        entry = f"{named['king']}{number}"
    found = SQUARE_RANGE.fullmatch(re.sub(r"(?<=[K-]) | (?=-)", "", entry))
    if not found:
        raise _refusal(f"{quoted(entry)} is not a square or a range of squares")
    first, last = int(found["first"]), int(found["last"] or found["first"])
    for square in (first, last):
        if square not in SQUARES:
            raise _refusal(f"there is no square {square}; English checkers has 1-32")
    if last < first:
        raise _refusal(f"the range {entry} runs backwards")
    for square in range(first, last + 1):
        if square in pieces:
            raise _refusal(f"square {square} is given twice")
        pieces[square] = Piece(color, bool(found["king"]))


def _refusal(cause: str) -> InvalidError:
    return InvalidError(f"The FEN cannot be read: {cause}.", "bad_fen")
