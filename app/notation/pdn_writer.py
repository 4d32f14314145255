"""Writes games as strict PDN 3.0."""

import re

from app.notation.fen import format_fen
from app.notation.record import Comment, Line, Mark, Record, one_line
from app.rules.game import Result
from app.rules.move import Color
from app.rules.position import INITIAL, Position

ENGLISH_CHECKERS = "21"
RESULT_TEXT = {Result.BLACK: "1-0", Result.WHITE: "0-1", Result.DRAW: "1/2-1/2", None: "*"}
"""The first number is the first mover's, Black's."""
GLUE = "\0"
"""Stands for a space at which a line must not break."""
TEXT_LINE = re.compile(r"[^ ].{0,78}(?= |$)|[^ ]+")
GLYPHS = {"!": "$1", "?": "$2", "!!": "$3", "??": "$4", "!?": "$5", "?!": "$6"}


def format_pdn(record: Record) -> str:
    tags = [*record.tags, ("Result", RESULT_TEXT[record.result]), ("GameType", ENGLISH_CHECKERS)]
    if record.start != INITIAL:
        tags += [("SetUp", "1"), ("FEN", format_fen(record.start))]
    header = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags)
    # PDN 3.0 ends every game with an asterisk, since a result such as 1-0 looks like a move.
    words = [*_words(record.line, _first_ply(record.start)), "*"]
    text = "\n".join(TEXT_LINE.findall(" ".join(words)))
    return f"{header}\n{text.replace(GLUE, ' ')}\n"


def format_line(line: Line, start: Position) -> str:
    return " ".join(_words(line, _first_ply(start))).replace(GLUE, " ")


def _first_ply(start: Position) -> int:
    return int(start.turn is Color.WHITE)


def _words(line: Line, first_ply: int) -> list[str]:
    words = _note_words(line.notes.get(0, []), first_ply)
    interrupted = True
    for count, move in enumerate(line.moves, 1):
        ply = first_ply + count - 1
        dots = "." if ply % 2 == 0 else "..." if interrupted else ""
        words.append(f"{ply // 2 + 1}{dots}{GLUE}{move.text}" if dots else move.text)
        notes = line.notes.get(count, [])
        if notes and isinstance(notes[0], Mark) and notes[0][0] != "$":
            words[-1] += notes[0]
            notes = notes[1:]
        if interrupted := bool(notes):
            words += _note_words(notes, ply)
    return words


def _note_words(notes: list[Comment | Mark | Line], ply: int) -> list[str]:
    words = []
    for note in notes:
        if isinstance(note, Line):
            words.append(f"({' '.join(_words(note, ply))})")
        elif isinstance(note, Mark) and note[0] == "$":
            words.append(str(note))
        elif isinstance(note, Mark) and note in GLYPHS:
            # A strength may stand only directly after its move; a glyph may stand anywhere.
            words.append(GLYPHS[note])
        else:
            # Other programs take a line that begins with [ or % for a tag or a remark.
            words.append(f"{{{note}}}".replace(" [", f"{GLUE}[").replace(" %", f"{GLUE}%"))
    return words


def _escape(value: str) -> str:
    return one_line(value).replace("\\", "\\\\").replace('"', '\\"')
