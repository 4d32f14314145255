"""Writes games as strict PDN 3.0."""

import textwrap
from collections.abc import Mapping

from app.notation.fen import format_fen
from app.rules.game import Game, Result
from app.rules.move import Color
from app.rules.position import INITIAL

ENGLISH_CHECKERS = "21"
RESULT_TEXT = {Result.BLACK: "1-0", Result.WHITE: "0-1", Result.DRAW: "1/2-1/2", None: "*"}
"""The first number is the first mover's, Black's."""
GLUE = "\0"
"""Stands for a space at which a line must not break."""


def format_pdn(game: Game, result: Result | None, tags: Mapping[str, str]) -> str:
    tags = {**tags, "Result": RESULT_TEXT[result], "GameType": ENGLISH_CHECKERS}
    if game.start != INITIAL:
        tags["FEN"] = format_fen(game.start)
    header = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags.items())
    words: list[str] = []
    for ply, move in enumerate(game.moves, start=int(game.start.turn is Color.WHITE)):
        dots = "." if ply % 2 == 0 else "" if words else "..."
        words.append(f"{ply // 2 + 1}{dots}{GLUE}{move}" if dots else move.text)
    # PDN 3.0 ends every game with an asterisk, since a result such as 1-0 looks like a move.
    text = textwrap.fill(" ".join([*words, "*"]), 79, break_on_hyphens=False)
    return f"{header}\n{text.replace(GLUE, ' ')}\n"


def _escape(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
