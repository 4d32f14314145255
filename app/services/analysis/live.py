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
from app.services.analysis.searches import Searches

FIRST_SLICE, LONGEST_SLICE = 0.005, 0.4
"""Seconds. Each slice picks up from the last, through the hash table."""


class LiveAnalysis:
    def __init__(self, model: Model, game: Game, request: LiveRequest, searches: Searches) -> None:
        self.game, self.seconds, self.searches = game, request.seconds, searches
        self.count = min(request.lines, len(game.position.legal_moves))
        self.man_value = value_of_a_man(model)
        self.player = Player(model, Limit(seconds=self._longest_slice))

    @property
    def _longest_slice(self) -> float:
        """In a crowd, slices and hash tables are smaller, so that turns come as often."""
        return LONGEST_SLICE * self.searches.share

    def close(self) -> None:
        """Frees the hash table, once any slice under way has ended."""
        del self.player

    def _search(self, seconds: float, taken: list[Choice]) -> Choice:
        player = self.player
        player.limit = Limit(seconds=seconds)
        return player.analyse(self.game, without=[choice.move for choice in taken])

    async def deepen(self, is_closing: Callable[[], bool]) -> AsyncIterator[BestLines]:
        deadline = time.monotonic() + self.seconds
        seconds, nodes, done = FIRST_SLICE, 0, False
        shown: list[Choice] = []
        while not done:
            found: list[Choice] = []
            while len(found) < self.count and not is_closing():
                found.append(await self.searches.step(partial(self._search, seconds, found)))
            if is_closing():
                return
            nodes += sum(choice.nodes for choice in found)
            if _depth(found) >= _depth(shown) or _are_settled(found):
                shown = [_with_known_line(choice, shown) for choice in found]
            left = deadline - time.monotonic()
            done = left < FIRST_SLICE * self.count or _are_settled(shown)
            seconds = min(2 * seconds, self._longest_slice, left / max(self.count, 1))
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


def _with_known_line(choice: Choice, earlier: list[Choice]) -> Choice:
    """A slice that is answered from the hash table has only the start of its line."""
    for before in earlier:
        if before.line[: len(choice.line)] == choice.line:
            return choice._replace(line=before.line)
    return choice


def _depth(choices: list[Choice]) -> int:
    return max((choice.depth for choice in choices), default=0)


def _are_settled(choices: list[Choice]) -> bool:
    return all(abs(choice.value) == WON or choice.depth == MAX_DEPTH for choice in choices)
