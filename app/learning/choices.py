"""The chapter's design tree, as data: its choices, their branches, and what cannot go together."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Path = Mapping[str, str]
"""From a choice's name to a branch's. It may leave choices open."""


class Branch(NamedTuple):
    sentence: str
    defaults: Mapping[str, Any] = MappingProxyType({})
    """The settings of a Design that it changes. An earlier choice's come on top."""
    prefers: Path = MappingProxyType({})
    """For choices that are left open."""
    features: tuple[str, ...] = ()
    """Of the set that it prefers, those to use if no features are given. By default all."""
    library: str | None = None
    """The module that it needs, which is in the package's extra of the branch's name."""


class Choice(NamedTuple):
    question: str
    belongs_to: Literal["run", "agent"]
    branches: Mapping[str, Branch]


# With lambda 0 nearly every first target is 0, and a fit to them all at once stays at zero.
_REFITTING = {"lambda_": 1.0, "starts": "random_opening", "exploration": 0.05}

TREE = {
    "experience": Choice(
        "What does it learn from?",
        "run",
        {
            "self": Branch("Games against itself, which need no teacher and never run out."),
            "teacher": Branch("Games against another agent, or a rung of the ladder."),
            "games": Branch("Stored games, such as imported masters' games or your own."),
            "moves": Branch("A table of positions, each with its correct move."),
        },
    ),
    "starts": Choice(
        "Where do its games start?",
        "run",
        {
            "initial": Branch("The opening position, as in the chapter."),
            "random_opening": Branch("After 2 to 11 random moves."),
            "ballot": Branch("After one of the 156 three-move openings of tournament play."),
            "random_position": Branch("Pieces scattered at random, as no real game has them."),
            "unplayed_move": Branch("After a move that was not taken in the previous game."),
            "varied": Branch("After a fair random opening, or now and then in a close ending."),
        },
    ),
    "target": Choice(
        "What function does it learn?",
        "agent",
        {
            "value": Branch("Board to value: V(b), which a search can use at any depth."),
            "move": Branch(
                "Board to move: a ranking of the legal moves, learned from the correct ones, "
                "with no look-ahead.",
                {"learning_rate": 0.3, "rate_halves_after": 100, "depth": 4, "critic": "successor"}
                | {"starts": "random_opening", "window": 2000, "refit_every": 100},
                prefers={"features": "classic"},
            ),
        },
    ),
    "representation": Choice(
        "What form does the function take?",
        "agent",
        {
            "linear": Branch("A weighted sum of the features."),
            "polynomial": Branch("A weighted sum of the features and of their products in pairs."),
            "table": Branch(
                "One entry for each position seen, up to 262,144. It knows nothing of any other.",
                {"learning_rate": 0.5, "lambda_": 0.9},
            ),
            "rules": Branch(
                "If-then rules: a small regression tree over the features.",
                {"critic": "successor", "depth": 1, "agree_draws": False, "exploration": 0.4},
                prefers={"features": "classic"},
                # Given many features, a small tree spends its few questions on chance.
                features=("men", "kings", "own_threatened", "opponent_threatened"),
                library="sklearn",
            ),
            "network": Branch(
                "A network with one hidden layer of 8 sigmoid units.",
                {"learning_rate": 0.05, "lambda_": 0.7}
                | {"starts": "random_opening", "exploration": 0.05},
            ),
        },
    ),
    "algorithm": Choice(
        "How are the weights found?",
        "agent",
        {
            "lms": Branch(
                "One small step for each example: LMS, which is backpropagation for the network "
                "and the perceptron rule for moves."
            ),
            "batch": Branch(
                "The summed squared error of recent games, lowered all at once: by gradient "
                "descent, or for rules by growing the tree.",
                _REFITTING | {"learning_rate": 1.0, "rate_halves_after": 0},
            ),
            "linear_programming": Branch(
                "The least absolute error on recent games, or for moves the largest margin, "
                "solved exactly.",
                _REFITTING,
            ),
        },
    ),
    "features": Choice(
        "What does it see of a board?",
        "agent",
        {
            "textbook": Branch("The chapter's six counts of pieces, kings and threats."),
            "classic": Branch("About thirty features that a player would recognise."),
            "patterns": Branch("Every pattern of pieces in overlapping windows on the board."),
        },
    ),
}


def _conflict(reason: str, **branches: str) -> tuple[dict[str, list[str]], str]:
    return {choice: names.split() for choice, names in branches.items()}, reason


CONFLICTS = (
    _conflict(
        "Self-play shows no correct moves. Learn moves from a teacher, stored games or a table.",
        experience="self",
        target="move",
    ),
    _conflict(
        "A table of moves does not say what any position is worth. It teaches the target `move`.",
        experience="moves",
        target="value",
    ),
    _conflict(
        "Stored games and tables of moves bring their own positions, so no start can be chosen.",
        experience="games moves",
        starts=" ".join(TREE["starts"].branches),
    ),
    _conflict(
        "A table or a rule holds a position's value, and a correct move gives no value to hold.",
        target="move",
        representation="table rules",
    ),
    _conflict(
        "The perceptron rule and the largest margin are for a weighted sum, not a network.",
        target="move",
        representation="network",
    ),
    _conflict(
        "A ranking of moves has no squared error to descend.", target="move", algorithm="batch"
    ),
    _conflict(
        "A table's entries share nothing, so there is nothing to fit all at once.",
        representation="table",
        algorithm="batch linear_programming",
    ),
    _conflict(
        "Rules have no weights to step or solve for. They are grown all at once, by `batch`.",
        representation="rules",
        algorithm="lms linear_programming",
    ),
    _conflict(
        "Fitting all at once needs a V that is linear in its weights, and a network's is not.",
        representation="network",
        algorithm="batch linear_programming",
    ),
    _conflict(
        "A table looks up the whole position, so more features would add nothing.",
        representation="table",
        features="classic patterns",
    ),
    _conflict(
        "Products, rules and networks are built on named features, and patterns have no names.",
        representation="polynomial rules network",
        features="patterns",
    ),
    _conflict(
        "Patterns have far more weights than a window of games could fix all at once.",
        algorithm="batch linear_programming",
        features="patterns",
    ),
    _conflict(
        "The classic features have hundreds of products, too many to solve for after a game.",
        representation="polynomial",
        algorithm="linear_programming",
        features="classic",
    ),
)
