"""The best few lines in a position, searched a slice at a time so that it can stop at any."""

import time
from collections.abc import AsyncIterator, Callable
from functools import partial

from app.evaluation.model import Model
from app.evaluation.terms import WON
from app.learning.review import value_of_a_man
from app.rules.game import Game
from app.schemas.analysis import BestLines, LiveRequest, Variation
from app.search.mind import MAX_DEPTH
from app.search.player import Choice, Limit, Player
from app.services.searches import Searches, timed_analysis

FIRST_SLICE, LONGEST_SLICE = 0.005, 0.4
"""Seconds. Each slice picks up from the last, through the hash table."""


class LiveAnalysis:
    def __init__(self, model: Model, game: Game, request: LiveRequest) -> None:
        self.game, self.seconds = game, request.seconds
        self.count = min(request.lines, len(game.position.legal_moves))
        self.man_value = value_of_a_man(model)
        self.player: Player | None = Player(model, Limit(seconds=LONGEST_SLICE))

    def close(self) -> None:
        """Lets go of the hash table, which a cancelled request's frames would otherwise hold."""
        self.player = None

    def _search(self, seconds: float, taken: list[Choice]) -> Choice:
        player = self.player
        assert player is not None
        player.limit = Limit(seconds=seconds)
        return timed_analysis(player, self.game, [choice.move for choice in taken])

    async def deepen(
        self, searches: Searches, is_closing: Callable[[], bool]
    ) -> AsyncIterator[BestLines]:
        deadline = time.monotonic() + self.seconds
        seconds, nodes, done = FIRST_SLICE, 0, False
        shown: list[Choice] = []
        while not done:
            found: list[Choice] = []
            while len(found) < self.count and not is_closing():
                found.append(await searches.step(partial(self._search, seconds, found)))
            if is_closing():
                return
            nodes += sum(choice.nodes for choice in found)
            if _depth(found) >= _depth(shown) or _are_settled(found):
                shown = found
            left = deadline - time.monotonic()
            done = left < FIRST_SLICE * self.count or _are_settled(shown)
            seconds = min(2 * seconds, LONGEST_SLICE, left / max(self.count, 1))
            yield self._show(shown, nodes, done)

    def _show(self, choices: list[Choice], nodes: int, done: bool) -> BestLines:
        lines = [Variation.of(choice) for choice in sorted(choices, key=lambda it: -it.value)]
        return BestLines(
            turn=self.game.turn,
            value=lines[0].value if lines else -WON,
            man_value=self.man_value,
            lines=lines,
            depth=_depth(choices),
            nodes=nodes,
            done=done,
        )


def _depth(choices: list[Choice]) -> int:
    return max((choice.depth for choice in choices), default=0)


def _are_settled(choices: list[Choice]) -> bool:
    return all(abs(choice.value) == WON or choice.depth == MAX_DEPTH for choice in choices)
