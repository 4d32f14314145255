"""Between a stored game and its PDN record."""

import json
from datetime import UTC, datetime

from app.notation.fen import format_fen
from app.notation.moves import format_moves, restore_moves
from app.notation.pdn_reader import read_pdn
from app.notation.pdn_writer import format_line
from app.notation.record import Line, Record, Tags
from app.rules.game import Reason, Result
from app.rules.position import INITIAL
from app.storage.games import Source, StoredGame


def stored_from(record: Record, source: Source) -> StoredGame:
    """A set-up with no moves is a problem to solve, wherever it comes from."""
    line, is_set_up = record.line, record.start != INITIAL
    return StoredGame(
        source="problem" if is_set_up and not line.moves else source,
        start_fen=format_fen(record.start) if is_set_up else None,
        moves=format_moves(line.moves),
        result=record.result,
        reason=record.result and Reason.RECORDED,
        black=record.tag("Black", "P1"),
        white=record.tag("White", "P2"),
        event=record.tag("Event"),
        date=record.tag("Date", "UTCDate"),
        tags=json.dumps(record.tags, ensure_ascii=False),
        annotated=format_line(line, record.start) if line.notes else None,
    )


def record_of(stored: StoredGame) -> Record:
    start = stored.start
    line = Line(restore_moves(start.turn, stored.moves))
    if stored.annotated:
        text = f'[FEN "{format_fen(start)}"] {stored.annotated} *'
        (read,) = read_pdn(text, longest=len(text))
        assert read.record is not None, read.faults
        line = read.record.line
    return Record(_tags(stored), start, line, Result(stored.result) if stored.result else None)


def _tags(stored: StoredGame) -> Tags:
    if stored.tags is not None:
        return [(name, value) for name, value in json.loads(stored.tags)]
    return [
        ("Event", f"Crownhead game {stored.id}"),
        ("Date", datetime.fromtimestamp(stored.created_at, UTC).strftime("%Y.%m.%d")),
        *((color.title(), name or "?") for color, name in stored.names.items()),
    ]
