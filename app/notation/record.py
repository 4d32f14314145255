"""A game as PDN holds it: tags, and a line of moves with its notes."""

from dataclasses import dataclass, field

from app.rules.game import Result
from app.rules.move import Move
from app.rules.position import INITIAL, Position

MAX_VARIATION_DEPTH = 100
TOO_DEEP = f"Variations are nested more than {MAX_VARIATION_DEPTH} deep."
Tags = list[tuple[str, str]]
"""In order. A name may come twice."""

_CONTROLS = dict.fromkeys([*range(32), 127, *range(0xD800, 0xE000)], " ")


def one_line(text: str) -> str:
    return " ".join((text if text.isprintable() else text.translate(_CONTROLS)).split())


class Comment(str):
    """One line with no braces, since PDN has no way to escape them."""

    def __new__(cls, text: str) -> "Comment":
        return super().__new__(cls, one_line(text).replace("{", "(").replace("}", ")"))


class Mark(str):
    """A move's strength, such as `!?`, or a numbered glyph, such as `$7`."""


@dataclass
class Line:
    moves: list[Move] = field(default_factory=list)
    notes: dict[int, list["Comment | Mark | Line"]] = field(default_factory=dict)
    """By the count of moves before them. A line among them is played in place of the last move."""


@dataclass
class Record:
    tags: Tags
    """Less those that the other fields stand for: Result, GameType, SetUp and FEN."""
    start: Position = INITIAL
    line: Line = field(default_factory=Line)
    result: Result | None = None

    def tag(self, *names: str) -> str | None:
        """The first of these that says something."""
        for name in names:
            for key, value in self.tags:
                if key == name and value.strip("?.- "):
                    return value
        return None
