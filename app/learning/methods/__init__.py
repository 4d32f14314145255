"""The generalizers. Each is a file with `learn(learner, batch)`, imported when it is first used.

`learn` takes the games in order. It raises DivergedError, and counts only the sound lessons, if
the weights grow without bound.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from app.learning.design import Design
from app.learning.window import WINDOW_MEMORY


class Method(NamedTuple):
    module: str
    memory: int = 0
    """Numbers that it keeps with the weights."""
    no_steps: str | None = None
    """Why a lesson cannot be worked out again one example at a time, if it cannot."""

    def load(self) -> Callable[..., Any]:
        learn: Callable[..., Any] = import_module(f"{__name__}.{self.module}").learn
        return learn


_AT_ONCE = "This agent fits a window of recent examples all at once, so none has a step of its own."
LMS = Method("lms")

METHODS: dict[tuple[str, ...], Method] = {
    ("value", "lms"): LMS,
    ("value", "lms", "network"): LMS._replace(
        no_steps="A network's step depends on its hidden weights, which a lesson does not store."
    ),
    ("value", "lms", "table"): Method(
        "table_filling",
        no_steps="A table has no features: each example moves its own position's entry, by the "
        "rate times the error.",
    ),
    ("value", "batch"): Method("batch_descent", WINDOW_MEMORY, _AT_ONCE),
    ("value", "batch", "rules"): Method("tree_growing", WINDOW_MEMORY, _AT_ONCE),
    ("value", "linear_programming"): Method("least_absolute", WINDOW_MEMORY, _AT_ONCE),
    ("move", "lms"): Method(
        "perceptron",
        no_steps="This agent learns which move to play, so there is no V_train to work out. A "
        "step's prediction is 1 where it ranked the correct move first, else 0.",
    ),
    ("move", "linear_programming"): Method("largest_margin", WINDOW_MEMORY, _AT_ONCE),
}
"""By target and algorithm, and by representation too where that has a method of its own."""


def method_of(design: Design) -> Method:
    general = design.target, design.algorithm
    return METHODS.get((*general, design.representation)) or METHODS[general]
