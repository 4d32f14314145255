"""A table of correct moves, as a spreadsheet saves or copies it: a FEN and a move in each row."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.errors import InvalidError, TooLargeError
from app.notation.fen import parse_fen
from app.notation.moves import MOVE_TEXT, parse_move
from app.notation.typed_text import plain, quoted
from app.rules.move import Move
from app.rules.position import Position

MAX_ROWS = 50_000
ROWS_BEFORE_TABLE = 50
"""The most that titles and notes can take."""
SEPARATORS = "\t;,|"
FEN_HEADING = re.compile(r"(fen|position|board)( fen)?")
MOVE_HEADING = re.compile(r"((correct|best|right) )?move")
FEN_START = re.compile(r'(\[?FEN\s*)?"?[BW]\s*:\s*[BW]', re.IGNORECASE)
DATE = re.compile(r"\d+[-. ]+[a-z]{3,}.*|[a-z]{3,}[-. ]+\d+|\d+([-/.])\d+\1\d\d+.*|\d{5}", re.I)


class CorrectMove(NamedTuple):
    position: Position
    move: Move


class Fault(NamedTuple):
    row: int
    """Counted from 1, as a spreadsheet shows it."""
    message: str


class _Layout(NamedTuple):
    separator: str
    first_row: int
    fen: int
    move: int
    width: int


def read_move_sheet(text: str) -> tuple[list[CorrectMove], list[Fault]]:
    """The rows that are sound, and what is wrong with each of the others."""
    layout = _find_layout(text)
    moves: list[CorrectMove] = []
    faults: list[Fault] = []
    for row, cells in islice(_rows(text, layout.separator), layout.first_row - 1, None):
        if len(moves) + len(faults) >= MAX_ROWS and any(cells):
            raise TooLargeError(f"A table of moves has at most {MAX_ROWS:,} rows. Split it.")
        try:
            if any(cells) and not _heading_columns(cells):
                moves.append(_read_row(cells, layout))
        except InvalidError as error:
            faults.append(Fault(row, str(error)))
    return moves, faults


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader, 1):
            yield row, [plain(cell).strip() for cell in cells]
    except csv.Error as error:
        raise InvalidError(
            f"Line {reader.line_num} has a cell that is far too long, or a quote left open.",
            "bad_move_table",
        ) from error


def _find_layout(text: str) -> _Layout:
    """From the row of headings or, without one, from the first row that begins with a FEN."""
    tops = {mark: list(islice(_rows(text, mark), ROWS_BEFORE_TABLE)) for mark in SEPARATORS}
    for separator, top in tops.items():
        for row, cells in top:
            if columns := _heading_columns(cells):
                return _Layout(separator, row + 1, *columns, len(cells))
    for separator, top in tops.items():
        for row, cells in top:
            if len(cells) > 1 and FEN_START.match(cells[0]):
                return _Layout(separator, row, 0, 1, 2)
    raise InvalidError(
        "No table was found. It needs a column headed FEN and one headed Move.", "bad_move_table"
    )


def _heading_columns(cells: list[str]) -> tuple[int, int] | None:
    words = [" ".join(re.findall("[a-z]+", cell.lower())) for cell in cells]
    fens, moves = (
        [column for column, word in enumerate(words) if heading.fullmatch(word)]
        for heading in (FEN_HEADING, MOVE_HEADING)
    )
    if not fens or not moves:
        return None
    if len(moves) > 1:
        raise InvalidError("Two columns are headed Move. Rename one.", "bad_move_table")
    return next((column for column in fens if "fen" in words[column]), fens[0]), moves[0]


def _read_row(cells: list[str], layout: _Layout) -> CorrectMove:
    if layout.separator == ",":
        cells = _with_whole_fen(cells, layout)
    cells = cells + [""] * layout.width
    position, text = parse_fen(cells[layout.fen]), cells[layout.move].removeprefix("'")
    if not text:
        raise InvalidError("The move is missing.")
    if DATE.fullmatch(text) and not MOVE_TEXT.fullmatch(text):
        raise InvalidError(
            f"{quoted(text)} looks like a date that a spreadsheet made of a move. "
            "Format the column as text, and type the move again."
        )
    return CorrectMove(position, parse_move(text, position))


def _with_whole_fen(cells: list[str], layout: _Layout) -> list[str]:
    """A FEN typed without quotes is cut at its commas, which leaves the row too long."""
    if len(cells) <= layout.width or "," in cells[layout.fen]:
        return cells
    end = layout.fen + 1 + len(cells) - layout.width
    return [*cells[: layout.fen], ",".join(cells[layout.fen : end]), *cells[end:]]
