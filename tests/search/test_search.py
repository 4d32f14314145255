import random
from collections import Counter

import pytest

from app.evaluation.model import Model
from app.learning.arena import material_model
from app.notation.fen import parse_fen
from app.notation.moves import play_moves
from app.rules.game import Game, Reason, Result
from app.search.clock import Deadline
from app.search.levels import LEVELS
from app.search.player import Limit, Player
from app.storage.stock import stock_agent
from tests import naive


def positions_from_play(count):
    chance = random.Random(0)
    for _ in range(count):
        game = Game()
        for _ in range(chance.randint(0, 24)):
            game = game.after(chance.choice(game.position.legal_moves))
        yield game.position


def minimax(model, position, depth, threats=1):
    """The search's definition, with no pruning: a forced move costs no depth, captures are played
    out at the leaves, and one threat is met."""
    moves = position.legal_moves
    if not moves:
        return -1e9
    if depth <= 0 and not moves[0].captured:
        if not threats or not model.features(position)["own_threatened"]:
            return model.explain(position).value
        threats -= 1
    depth -= len(moves) > 1
    return max(-minimax(model, position.after(move), depth, threats) for move in moves)


@pytest.mark.parametrize("depth", [2, 3])
def test_alpha_beta_finds_the_minimax_value(depth):
    model = material_model().with_weights({"own_threatened": -3, "opponent_threatened": 3})
    for position in positions_from_play(12):
        best = max(
            -minimax(model, position.after(move), depth - 1) for move in position.legal_moves
        )
        assert Player(model, Limit(depth=depth)).analyse(Game(position)).value == best


@pytest.mark.parametrize("depth", [2, 3, 4])
def test_a_price_on_being_to_move_does_not_tempt_the_search_to_give_up_men(depth):
    sound = material_model()
    skewed = sound.with_weights({"bias": -30, "own_pieces": 39, "opponent_pieces": -41})
    for position in positions_from_play(20):
        one, other = (
            Player(model, Limit(depth)).analyse(Game(position)) for model in (sound, skewed)
        )
        assert one == other


def test_depth_one_looks_no_further_than_its_own_move():
    greedy = Model.blank("textbook").with_weights({"opponent_threatened": -1})
    choice = Player(greedy, Limit(depth=1)).analyse(Game(parse_fen("B:W23,32:B1,15")))
    assert (choice.move.text in ("15-18", "15-19"), choice.value, choice.depth) == (True, 1, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one_whatever_its_weights(level):
    model = Model.blank("textbook").with_weights({"bias": -5000})
    choice = Player(model, LEVELS[level].limit).analyse(Game(parse_fen("B:W29:B1,21,22")))
    assert (choice.move.text, choice.value) == ("21-25", 100)


@pytest.mark.parametrize("depth", [1, 2, 6])
def test_equal_moves_are_chosen_at_random(depth):
    player = Player(Model.blank("textbook"), Limit(depth=depth))
    chosen = Counter(player.play(Game(), seed).move.text for seed in range(350))
    assert len(chosen) == 7
    assert min(chosen.values()) > 25


@pytest.mark.parametrize("depth", [1, 4])
def test_the_loser_takes_a_third_repetition(depth):
    there_and_back = ["1-5", "32-28", "5-1", "28-32"]
    game = play_moves(parse_fen("B:WK32:BK1,K4,K3"), (there_and_back * 2)[:-1])
    choice = Player(material_model(), Limit(depth=depth)).analyse(game)
    assert (choice.move.text, choice.value) == ("28-32", 0)


def test_the_line_is_legal_and_banned_moves_give_the_next_best():
    chance, player = random.Random(3), Player(stock_agent("club").model, Limit(nodes=3000))
    for _ in range(150):
        game = Game(parse_fen(naive.fen(*naive.random_board(chance))))
        found = []
        for _ in game.position.legal_moves[:3]:
            choice = player.analyse(game, without=found)
            assert choice.move not in found
            assert (
                play_moves(game.start, [move.text for move in choice.line]).moves[0] == choice.move
            )
            found.append(choice.move)


def test_a_node_limit_is_kept_and_repeats_exactly():
    model = stock_agent("club").model
    first, second = (Player(model, Limit(nodes=50_000)).analyse(Game(), 7) for _ in range(2))
    assert first == second
    assert 50_000 <= first.nodes < 50_500


def test_a_time_limit_is_kept_by_the_clock_that_it_is_given():
    """The clock is the count of nodes, so that the test does not depend on the machine."""
    player = Player(material_model(), Limit(seconds=0.05))
    player.mind.nodes = 0
    choice = player.play(Game(), 0, clock=lambda: player.mind.nodes / 1e6)
    assert 49_000 <= choice.nodes <= 50_500
    assert Deadline(0).node_limit(500) == 0


@pytest.mark.parametrize(
    "fen",
    [
        "B:WK32:BK1,K2",
        "B:WK1,K32:BK14,K15,K19",
        "B:WK28,K32:BK2,K3,K4",
        "B:WK1,K28,K32:BK10,K14,K15,K19",
    ],
)
def test_the_champion_wins_a_won_ending_against_itself(fen):
    model, game = stock_agent("champion").model, Game(parse_fen(fen))
    players = [Player(model, LEVELS[7].limit), Player(model, LEVELS[6].limit)]
    while game.outcome is None:
        game = game.after(players[len(game.moves) % 2].play(game, len(game.moves)).move)
    assert game.outcome == (Result.BLACK, Reason.NO_MOVES)
