import re

import pytest

from app.evaluation.textbook import TEXTBOOK
from app.learning.summary import summarize

MINUS = "\N{MINUS SIGN}"


def figures(**moves):
    before, after = ({name: move[end] for name, move in moves.items()} for end in (0, 1))
    text = " ".join(summarize(TEXTBOOK, before, after))
    return re.findall(rf"[-+{MINUS}]?\d+\.\d+", text)


def test_a_lesson_has_one_precision_and_a_true_minus():
    shown = figures(own_pieces=(1, 3), opponent_pieces=(-2.001, -2.004))
    assert shown == ["+3.000", "+1.000", f"{MINUS}2.004", f"{MINUS}2.001"]


@pytest.mark.parametrize(
    ("move", "shown"),
    [
        ((0.5, -0.003), [f"{MINUS}0.003", "+0.500"]),
        ((-0.001, 2), ["+2.0", "0.0"]),
        ((1, -1e-9), ["0.0", "+1.0"]),
        ((1, 1 + 1e-9), []),
    ],
)
def test_zero_has_no_sign(move, shown):
    assert figures(own_pieces=move) == shown
