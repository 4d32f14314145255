"""Experiments that are ready to run."""

from typing import Any

from app.schemas.experiments import Preset

PIECES = ["own_pieces", "opponent_pieces"]
KINGS = ["own_kings", "opponent_kings"]
THREATS = ["own_threatened", "opponent_threatened"]


def _arm(label: str, **agent: Any) -> dict[str, Any]:
    return {"label": label, "agent": agent}


_ALL = (
    Preset(
        name="book_rate",
        title="The book's rate of 0.1 diverges",
        lesson="LMS is stable only while rate * |x|^2 < 2, and the opening position has "
        "|x|^2 = 289. As printed, the rule passes a million within a game or two. Divided by "
        "|x|^2, or with a far smaller rate, it holds.",
        games=300,
        seeds=5,
        arms=[
            _arm("0.1, as printed", learning_rate=0.1, normalize=False),
            _arm("0.001", learning_rate=0.001, normalize=False),
            _arm("0.1, normalised", learning_rate=0.1, normalize=True),
        ],
    ),
    Preset(
        name="three_rates",
        title="Too small, right, too large",
        lesson="Watch the held-out error and the weights. Small steps have hardly begun when the "
        "games run out. Large steps chase each last game, so the seeds never agree. "
        "Tiny weights can still play well, since only their ratios choose a move.",
        games=500,
        seeds=5,
        arms=[
            _arm("too small: 0.001", learning_rate=0.001),
            _arm("right: 0.1", learning_rate=0.1),
            _arm("too large: 1.5", learning_rate=1.5),
        ],
    ),
    Preset(
        name="which_features",
        title="Which features matter?",
        lesson="Each design but the first lacks one pair of the chapter's features. Watch the "
        "rating: no amount of learning makes up for not counting the pieces.",
        games=500,
        seeds=5,
        arms=[
            _arm("all six", features=PIECES + KINGS + THREATS),
            _arm("no pieces", features=KINGS + THREATS),
            _arm("no kings", features=PIECES + THREATS),
            _arm("no threats", features=PIECES + KINGS),
        ],
    ),
    Preset(
        name="starts",
        title="Where should games start? (exercise 1.4)",
        lesson="Each design has the same number of games, and none explores with random moves. "
        "From the opening position alone a learner repeats the few games that its weights lead "
        "to. Scattered positions are varied, but unlike those that it will be rated on.",
        games=500,
        seeds=5,
        arms=[
            _arm(starts.replace("_", " "), features="classic", exploration=0)
            | {"run": {"starts": starts}}
            for starts in (
                "initial",
                "random_opening",
                "ballot",
                "random_position",
                "unplayed_move",
            )
        ],
    ),
    Preset(
        name="experience",
        title="Self-play, a teacher, or masters' games?",
        lesson="The learner and the number of games are the same. Masters seldom blunder and "
        "mostly draw, so their games show little of what a mistake costs. Compare the early "
        "ratings, and the held-out error, whose games are far from masterly.",
        needs="Import some masters' games into the library first.",
        games=500,
        seeds=5,
        arms=[
            _arm(label, features="classic") | {"run": run}
            for label, run in {
                "self-play": {"experience": "self"},
                "against champion@4": {"opponent": "champion@4"},
                "imported games": {"experience": "games"},
            }.items()
        ],
    ),
)
PRESETS = {preset.name: preset for preset in _ALL}
