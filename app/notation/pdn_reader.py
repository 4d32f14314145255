"""Reads PDN files, checking every move. A faulty record does not harm those around it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from charset_normalizer import from_bytes

from app.errors import InvalidError, TooLargeError
from app.notation.fen import parse_fen
from app.notation.following import Followed, LineError, follow
from app.notation.pdn_drafts import Draft, DraftLine, read_drafts
from app.notation.pdn_tokens import RESULTS, tidy
from app.notation.record import Comment, Line, Record, Tags
from app.notation.typed_text import quoted
from app.rules.game import Game, Result
from app.rules.position import INITIAL, Position

MAX_FILE_BYTES = 50 << 20
MAX_RECORD_LENGTH = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
OTHER_GAMES = {
    "0": "chess",
    "20": "10x10 draughts",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
}
ENGLISH_NAME = re.compile(r"english|american(?! pool)|^checkers$|^[?\s]*$", re.IGNORECASE)
OTHER_VARIANT = re.compile(
    "|".join(["international|anti|frysk", *(name.split()[0] for name in OTHER_GAMES.values())]),
    re.IGNORECASE,
)
TEN_BY_TEN_OPENING = re.compile("3[1-5]-(2[6-9]|30)")
WHITE_SIDE_OPENING = re.compile("2[1-4]-")
IMPLIED_TAGS = {"Result", "GameType", "SetUp", "FEN"}


class Read(NamedTuple):
    number: int
    """Counted from 1."""
    record: Record | None
    faults: list[LineError]
    """Why there is no record; or, with one, the variations that were kept only as comments."""
    end: int
    """How far into the text the reader has come."""


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(f"The file is larger than {MAX_FILE_BYTES >> 20} MB. Split it.")
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if best is None:
        raise InvalidError("The file is not text in UTF-8, UTF-16 or Windows-1252.", "bad_pdn")
    return str(best)


def read_pdn(text: str, longest: int = MAX_RECORD_LENGTH) -> Iterator[Read]:
    for old, new in (("\r\n", "\n"), *((end, "\n") for end in "\r\x85\u2028\u2029")):
        text = text.replace(old, new)
    for invisible in "\ufeff\u200b\u200e\u200f\u2060\xad\x1a":
        text = text.replace(invisible, "")
    number = 0
    for draft in read_drafts(text, longest):
        faults: list[LineError] = []
        try:
            record = _record(draft, faults)
        except LineError as error:
            # Prose between games may hold something like a move, as a score of 3-2 is.
            if error.ply == 1 and draft.has_prose and not (draft.tags or draft.is_numbered):
                continue
            record, faults = None, [error.with_traceback(None)]
        number += 1
        yield Read(number, record, faults, draft.main.end)


def _record(draft: Draft, faults: list[LineError]) -> Record:
    said = {name: value for name, value in reversed(draft.tags) if value}
    _check_game_type(said)
    start = _start(draft, said.get("FEN"))
    followed = _follow_main(start, draft)
    if draft.fault:
        raise LineError(len(followed.moves), draft.fault)
    result = RESULTS.get(tidy(said.get("Result", "")).lower()) or RESULTS.get(draft.result)
    if result is None and followed.is_stuck:
        result = Result(start.turn.after(len(followed.moves)).other)
    line = _with_notes(start, 0, draft.main, followed, draft.text, faults)
    return Record(_kept_tags(draft.tags, said), start, line, result)


def _check_game_type(said: dict[str, str]) -> None:
    kind, variant = said.get("GameType", "21").split(",")[0].strip(), said.get("Variant", "")
    if kind != "21" and not ENGLISH_NAME.search(kind):
        name = OTHER_GAMES.get(kind, f"game type {quoted(kind)}")
        raise LineError(0, f"This is {name}, not English checkers (GameType 21).")
    if OTHER_VARIANT.search(variant) and not ENGLISH_NAME.search(variant):
        raise LineError(0, f"This is the variant {quoted(variant)}, not English checkers.")


def _start(draft: Draft, fen: str | None) -> Position:
    if fen is None:
        if not draft.main.moves and ("FEN", "") in draft.tags:
            raise LineError(0, "The FEN is empty, and there are no moves.")
        return INITIAL
    try:
        return parse_fen(fen)
    except InvalidError as error:
        raise LineError(0, str(error)) from error


def _follow_main(start: Position, draft: Draft) -> Followed:
    try:
        return follow(start, draft.main.moves)
    except LineError as error:
        if error.ply > 1 or start != INITIAL:
            raise
        if TEN_BY_TEN_OPENING.fullmatch(draft.main.moves[0]) and not draft.is_algebraic:
            raise LineError(1, f"{error} The game looks like 10x10 draughts.") from error
        if not (draft.is_algebraic and WHITE_SIDE_OPENING.match(draft.main.moves[0])):
            raise
    # Algebraic squares are also written with White at the bottom.
    _turn_round(draft.main)
    return follow(start, draft.main.moves)


def _turn_round(line: DraftLine) -> None:
    def opposite(square: re.Match[str]) -> str:
        return str(33 - int(square[0]))

    line.moves = [re.sub(r"\b[0-9]{1,2}\b", opposite, move) for move in line.moves]
    for notes in line.notes.values():
        for note in notes:
            if isinstance(note, DraftLine):
                _turn_round(note)


def _kept_tags(tags: Tags, said: dict[str, str]) -> Tags:
    return [
        (name, value)
        for name, value in dict.fromkeys(tags)
        if name not in IMPLIED_TAGS and (value or name not in said)
    ]


def _with_notes(
    start: Position,
    plies_before: int,
    draft: DraftLine,
    followed: Followed,
    text: str,
    faults: list[LineError],
) -> Line:
    """A variation that cannot be played is kept as a comment, so that nothing is lost."""
    line, game = Line(followed.moves), None
    for written, notes in draft.notes.items():
        for note in notes:
            ply = followed.plies[written]
            if isinstance(note, DraftLine):
                variation = None
                if note.moves and line.moves and not note.sets_up:
                    game, back = game or Game(start, line.moves), max(ply - 1, 0)
                    branch = game.position_at(back)
                    variation = _variation(branch, plies_before + back, note, text, faults)
                line.notes.setdefault(max(ply, 1) if variation else ply, []).append(
                    variation or Comment(text[note.begin : note.end])
                )
            else:
                line.notes.setdefault(ply, []).append(note)
    return line


def _variation(
    start: Position, plies_before: int, draft: DraftLine, text: str, faults: list[LineError]
) -> Line | None:
    try:
        followed = follow(start, draft.moves)
    except LineError as error:
        message = f"A variation is kept only as a comment: {error}"
        faults.append(LineError(plies_before + error.ply, message))
        return None
    return _with_notes(start, plies_before, draft, followed, text, faults)
