import json
import random

import pytest

from app.evaluation.model import Model
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import play_moves
from app.rules.game import Outcome, Reason, Result
from app.rules.move import move_along
from app.rules.movegen import MAX_MOVES
from app.rules.perft import perft
from app.rules.position import INITIAL
from tests import naive
from tests.support import DATA

CASES = json.loads((DATA / "rules-cases.json").read_text())
PERFT = [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673]


@pytest.mark.parametrize(("depth", "leaves"), list(enumerate(PERFT)))
def test_perft(depth, leaves):
    assert perft(INITIAL, depth) == leaves


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_rules_case(case):
    position = parse_fen(case["fen"])
    assert sorted(move.text for move in position.legal_moves) == sorted(case["legal_moves"])
    assert Model.blank("textbook").features(position) == case["features"]


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_the_naive_rules_on_random_boards(seed):
    chance, model = random.Random(seed), Model.blank("textbook")
    for _ in range(750):
        board, side = naive.random_board(chance)
        position, expected = parse_fen(naive.fen(board, side)), naive.moves(board, side)
        assert sorted(move.text for move in position.legal_moves) == sorted(expected)
        assert model.features(position) == naive.features(board, side)
        assert perft(position, 2) == sum(
            len(position.after(m).legal_moves) for m in position.legal_moves
        )
        for move in position.legal_moves:
            assert list(move.captured) == expected[move.text][1]
            assert move_along(move.path, position.turn) == move
            following = naive.after(board, side, move.text)
            assert format_fen(position.after(move)) == naive.fen(following, naive.other(side))


def test_the_most_tangled_captures_fit_the_move_list():
    """Nine pieces on the inner lattice, with kings on every choice of its landing squares."""
    prey = dict.fromkeys([6, 7, 8, 14, 15, 16, 22, 23, 24], "w")
    landings = [1, 2, 3, 4, 9, 10, 11, 12, 17, 18, 19, 20, 25, 26, 27, 28]
    chance, most = random.Random(0), 0
    for _ in range(400):
        board = prey | dict.fromkeys(chance.sample(landings, chance.randint(1, 5)), "B")
        found = parse_fen(naive.fen(board, "b")).legal_moves
        assert len(found) == len(naive.moves(board, "b"))
        most = max(most, len(found))
    assert 20 < most < MAX_MOVES


def test_the_side_with_no_move_loses_even_with_pieces():
    game = play_moves(parse_fen("B:W29:B21,22"), ["21-25"])
    assert game.outcome == Outcome(Result.BLACK, Reason.NO_MOVES)


def test_the_third_occurrence_draws_and_the_second_does_not():
    start, there_and_back = parse_fen("B:WK32:BK1"), ["1-5", "32-28", "5-1", "28-32"]
    assert play_moves(start, (there_and_back * 2)[:-1]).outcome is None
    assert play_moves(start, there_and_back * 2).outcome == Outcome(Result.DRAW, Reason.REPETITION)


def test_eighty_quiet_plies_draw():
    black = [1, 5, 9, 13, 17, 14, 10, 6]
    white = [32, 28, 24, 20, 16, 12, 16, 19, 23, 27]
    moves = [
        f"{tour[turn % len(tour)]}-{tour[(turn + 1) % len(tour)]}"
        for turn in range(40)
        for tour in (black, white)
    ]
    start = parse_fen("B:WK32:BK1")
    assert play_moves(start, moves[:79]).outcome is None
    assert play_moves(start, moves).outcome == Outcome(Result.DRAW, Reason.NO_PROGRESS)
