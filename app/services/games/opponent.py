"""What an agent does in a game: its moves, and its answer to an offer of a draw."""

from app.compiled.chance import child_seed
from app.evaluation.model import Model
from app.haste import take_time
from app.learning.judgement import lead_after_captures
from app.rules.game import Game
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.search.player import Limit, Player
from app.services.warm_up import is_warmed_up

SHALLOW_DEPTH = 2
"""Looking this far takes less time than reading the request does."""
LATE_PLIES, LATE_PIECES = 40, 8
"""A game is late after so many plies, or with so few pieces."""
LEVEL_VALUE = 10
"""A value nearer to zero than this is no advantage."""
DRAW_LIMIT = Limit(nodes=20_000)


def with_its_move(game: Game, model: Model, level: int | None, seed: int) -> Game:
    limit = LEVELS[level or DEFAULT_LEVEL].limit
    if limit.depth > SHALLOW_DEPTH or not is_warmed_up(model.feature_set):
        take_time()
    return game.after(Player(model, limit).play(game, child_seed(seed, len(game.moves))).move)


def takes_draw(game: Game, model: Model) -> bool:
    """The person is to move. Pieces count too, since an untrained V sees no lead in them."""
    if len(game.moves) < LATE_PLIES and len(game.position.pieces) > LATE_PIECES:
        return False
    value = -Player(model, DRAW_LIMIT).analyse(game).value
    lead = -lead_after_captures(game.position)
    return value < (LEVEL_VALUE if lead <= 0 else -LEVEL_VALUE)
