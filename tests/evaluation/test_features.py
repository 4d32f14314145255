import random

import numpy as np
import pytest

from app.errors import InvalidError
from app.evaluation import patterns
from app.evaluation.catalog import FEATURE_SETS
from app.evaluation.model import Model
from app.evaluation.windows import MEN_PATTERNS, PIECE_PATTERNS, WINDOWS, window_bits
from app.notation.fen import parse_fen
from app.rules.game import Game
from app.search.player import Limit, Player
from tests import naive


def random_positions(count, seed=0):
    chance = random.Random(seed)
    return [parse_fen(naive.fen(*naive.random_board(chance))) for _ in range(count)]


def random_model(features):
    model = Model.blank(features)
    model.weights[:] = np.random.default_rng(0).normal(size=len(model.weights))
    return model


@pytest.mark.parametrize("name", FEATURE_SETS)
def test_the_value_is_the_sum_of_its_terms_and_the_search_sees_the_same(name):
    model = random_model(name) if FEATURE_SETS[name].has_tables else Model.blank(name)
    model = model.with_weights({name: index - 3.5 for index, name in enumerate(model.names)})
    for position in random_positions(60):
        value, terms, tables = model.explain(position)
        assert value == pytest.approx(sum(term.weight * term.feature for term in terms) + tables)
        successors = [position.after(move) for move in position.legal_moves]
        if successors and all(successor.legal_moves for successor in successors):
            best = max(-model.explain(successor).value for successor in successors)
            assert Player(model, Limit(depth=1)).analyse(Game(position)).value == best


@pytest.mark.parametrize("name", FEATURE_SETS)
def test_one_weight_vector_plays_both_colours(name):
    model, chance = random_model(name), random.Random(1)
    for _ in range(30):
        board, side = naive.random_board(chance)
        swap = str.maketrans("bwBW", "wbWB")
        turned = {33 - square: piece.translate(swap) for square, piece in board.items()}
        value = model.explain(parse_fen(naive.fen(board, side))).value
        assert model.explain(parse_fen(naive.fen(turned, naive.other(side)))).value == value


@pytest.mark.parametrize(
    ("fen", "feature", "value", "squares"),
    [
        ("B:W21,30:B1,2,3", "back_row", 2, (1, 2, 3, 30)),
        ("B:W21,30:B1,2,3", "bridge", 1, (1, 3)),
        ("W:W21,30:B2,3,7", "triangle", -1, (2, 3, 7)),
        ("B:W5,30:B14,15", "centre", 2, (14, 15)),
        ("B:W5,30:B14,15", "dog_hole", -1, (5,)),
        ("B:W20:B22,1", "runaway_men", 1, (22,)),
        ("B:W30,31:B22,1", "runaway_men", 0, ()),
        ("B:WK22:BK29,1", "trapped_kings", 1, (29,)),
        ("W:WK32:BK14,K15", "refuge", 1, (32,)),
        ("B:WK32:BK23,K1", "pursuit", 1, (23,)),
        ("B:W30:B14", "the_move", -1, (14, 30)),
        ("B:W26:B14", "the_move", 1, (14, 26)),
    ],
)
def test_classic_feature(fen, feature, value, squares):
    terms = {term.name: term for term in Model.blank("classic").explain(parse_fen(fen)).terms}
    assert (terms[feature].feature, terms[feature].squares) == (value, squares)


def test_safe_mobility_counts_the_steps_after_which_the_piece_cannot_be_jumped():
    def safe_steps(board, side):
        count = 0
        for square, piece in board.items():
            for direction in naive.directions(piece) if piece.lower() == side else []:
                onto = naive.neighbour(square, direction)
                if onto and onto not in board:
                    moved = {at: p for at, p in board.items() if at != square} | {onto: piece}
                    replies = naive.moves(moved, naive.other(side)).values()
                    count += not any(taken[:1] == [onto] for _, taken in replies)
        return count

    chance, model = random.Random(2), Model.blank(["safe_mobility"])
    for _ in range(200):
        board, side = naive.random_board(chance)
        board = {square: piece for square, piece in board.items() if piece.islower()} or naive.START
        lead = safe_steps(board, side) - safe_steps(board, naive.other(side))
        assert model.features(parse_fen(naive.fen(board, side)))["safe_mobility"] == lead / 2


def test_each_window_reads_the_weight_of_the_pattern_that_it_shows():
    model = Model.blank("patterns")
    position = parse_fen("B:W18,21,K10,27,32:B1,6,K15,12,K22")
    own, opponent, kings = position.board
    expected = 0
    for window in range(WINDOWS):
        bits = window_bits(window)
        sides = [(own >> bit & 1) + 2 * (opponent >> bit & 1) for bit in bits]
        crowns = [kings >> bit & 1 for bit in bits]
        men = sum(
            side * (1 - crown) * 3**n
            for n, (side, crown) in enumerate(zip(sides, crowns, strict=True))
        )
        every = sum(
            (side + 2 * crown) * 5**n
            for n, (side, crown) in enumerate(zip(sides, crowns, strict=True))
        )
        first = patterns.MEN_WINDOWS + 2 * (window * MEN_PATTERNS + men)
        model.weights[first : first + 2] = 3**window
        model.weights[patterns.KING_WINDOWS + window * PIECE_PATTERNS + every] = 3**window
        expected += 3**window * (1 + any(crowns))
    assert model.explain(position).value == pytest.approx(expected)


def test_a_list_of_features_may_mix_the_sets_and_always_has_the_bias():
    assert Model.blank(["own_kings"]).names == ("bias", "own_kings")
    assert Model.blank(["centre", "own_pieces"]).names == ("bias", "own_pieces", "centre")


@pytest.mark.parametrize("text", ["men", "men,kings", " kings, men,"])
def test_features_may_be_listed_with_commas(text):
    assert set(Model.blank(text).names) == {"bias", *text.replace(",", " ").split()}


@pytest.mark.parametrize("features", ["nope", [], ",", "men,nope", ["men", "nope"]])
def test_unknown_features_are_refused(features):
    with pytest.raises(InvalidError):
        Model.blank(features)


@pytest.mark.parametrize("weights", [{"bias": 1e6}, {"bias": float("nan")}, {"men": 1}])
def test_unsound_weights_are_refused(weights):
    with pytest.raises(InvalidError):
        Model.blank("textbook").with_weights(weights)
