"""Levels of play. A low level errs as a beginner does: it fails to look far enough ahead."""

from typing import NamedTuple

from app.search.player import Limit


class Level(NamedTuple):
    name: str
    description: str
    limit: Limit


LEVELS = {
    1: Level("One ply", "The chapter's player: it looks no further than its move.", Limit(depth=1)),
    2: Level("Beginner", "Sees your reply, and the captures that follow.", Limit(depth=2)),
    3: Level("Casual", "Sees two moves ahead for each side.", Limit(depth=4)),
    4: Level("Steady", "Weighs 3,000 positions a move.", Limit(nodes=3_000)),
    5: Level("Club", "Weighs 12,000 positions a move.", Limit(nodes=12_000)),
    6: Level("Strong", "Weighs 50,000 positions a move.", Limit(nodes=50_000)),
    7: Level("Expert", "Weighs 250,000 positions a move.", Limit(nodes=250_000)),
    8: Level("Master", "Weighs 2,000,000 positions a move.", Limit(nodes=2_000_000)),
}
DEFAULT_LEVEL = 2
