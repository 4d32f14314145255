import pytest

from app.errors import InvalidError
from app.notation.ballots import ballots
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import parse_move
from app.rules.position import INITIAL

START = format_fen(INITIAL)
TWO_ROUTES = "B:W14,15,22,23:B10"


@pytest.mark.parametrize(
    "text",
    [
        "B:W21,22,K30:B1,2",
        "B:B2,1:WK30,22,21.",
        " b : w21-22, k30 : b1-2 \n",
        '[FEN "B:W21,22,K30:B01,02"]',
        "\ufeff\u201cB:W21\u201322,K30:B1,2\u201d",
        "B:W21,22,K30,:B1,2:H0:F1",
        "B:Wh6,f6,Kf8:Bg1,e1",
    ],
)
def test_fen_as_people_write_it(text):
    assert format_fen(parse_fen(text)) == "B:W21,22,K30:B1,2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "side to move"),
        ("B:W21", "one list of squares for W and one for B"),
        ("B:W:B", "empty"),
        ("W:W31-50:B1-20", "no square 50"),
        ("B:W21:B21", "square 21 is given twice"),
        ("B:W22-21:B1", "runs backwards"),
        ("B:W21:Bone", "not a square"),
        ("B:W21:Ba2", "not a square"),
        ("B:W3:B1", "white man on square 3"),
        ("B:W32:B1-13", "13 pieces"),
        ("B:W21:B1" + " " * 1000, "longer than"),
    ],
)
def test_a_refused_fen_says_why(text, cause):
    with pytest.raises(InvalidError, match=cause):
        parse_fen(text)


@pytest.mark.parametrize(
    ("fen", "text", "move"),
    [
        (START, " 11 x 15 ", "11-15"),
        (START, "11\u201315", "11-15"),
        ("B:W14,23:B9", "9-27", "9x18x27"),
        (TWO_ROUTES, "10-19-26", "10x19x26"),
    ],
)
def test_move_text(fen, text, move):
    assert parse_move(text, parse_fen(fen)).text == move


@pytest.mark.parametrize(
    ("fen", "text", "code", "sentence"),
    [
        (START, "e4", "bad_move", "'e4' is not a move. Write 11-15 or 9x18x27."),
        (START, "11-33", "bad_move", "There is no square 33: they run from 1 to 32."),
        (START, "15-19", "illegal_move", "There is no piece on square 15."),
        (START, "22-18", "illegal_move", "The piece on 22 is white, and it is Black's turn."),
        (START, "8-11", "illegal_move", "Square 11 is occupied."),
        (START, "11-20", "illegal_move", "There is nothing to capture between 11 and 20."),
        (START, "11-14", "illegal_move", "A piece moves one square diagonally."),
        ("B:W32:B15", "15-11", "illegal_move", "A man moves only forward."),
        ("B:W18:B1,14", "1-5", "illegal_move", "You must capture: 14x23"),
        ("B:W14,23:B9", "9x18", "illegal_move", "You must finish the jump: 9x18x27"),
        (
            TWO_ROUTES,
            "10x26",
            "ambiguous_move",
            "10x26 could be 10x17x26 or 10x19x26: give the whole path.",
        ),
    ],
)
def test_a_refused_move_says_why(fen, text, code, sentence):
    with pytest.raises(InvalidError) as refusal:
        parse_move(text, parse_fen(fen))
    assert (refusal.value.code, str(refusal.value)) == (code, sentence)


def test_the_deck_has_156_different_openings_of_three_moves():
    assert len({ballot.moves for ballot in ballots() if len(ballot.moves) == 3}) == 156
