"""Parts a PDN file into records, as written. No move is checked here."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import starmap

from app.notation import pdn_tokens as tokens
from app.notation.record import MAX_VARIATION_DEPTH, TOO_DEEP, Comment, Mark, Tags, one_line

_TAG_NAMES = {name.lower(): name for name in tokens.STANDARD_TAGS.split()}
_ESCAPE = re.compile(r'\\(["\\])')
_STARTS_PLAY = {"moves", "move", "algebraic", "first_number", "setup"}


@dataclass
class DraftLine:
    begin: int
    end: int = 0
    moves: list[str] = field(default_factory=list)
    notes: dict[int, list["Comment | Mark | DraftLine"]] = field(default_factory=dict)
    sets_up: bool = False
    """It leaves the game for another position."""

    def note(self, note: "Comment | Mark | DraftLine") -> None:
        if note:
            self.notes.setdefault(len(self.moves), []).append(note)


class Draft:
    """One record, fed a token at a time."""

    def __init__(self, text: str, begin: int) -> None:
        self.text = text
        self.tags: Tags = []
        self.main = DraftLine(begin)
        self.result = ""
        self.fault: str | None = None
        self.is_algebraic = self.is_numbered = self.is_closed = self.has_prose = False
        self._fen: str | None = None
        self._open = [self.main]
        self._prose: tuple[int, int] | None = None
        self._awaits_move = self._tags_are_spaced = False

    @property
    def is_record(self) -> bool:
        return bool(self.tags or self.main.moves or self.fault)

    def ends_before(self, kind: str, token: re.Match[str]) -> bool:
        if kind in ("tag", "bare_tag"):
            if self.is_closed or self.main.moves or self.is_numbered:
                return True
            return self._starts_header(token)
        if self.is_closed:
            return kind in _STARTS_PLAY
        if kind != "first_number" or len(self._open) > 1 or len(self.main.moves) < 3:
            return False
        before = self.text[max(token.start(kind) - 20, 0) : token.start(kind)]
        return before.rstrip(" \t\xa0").endswith("\n")

    def _starts_header(self, token: re.Match[str]) -> bool:
        """After a record of tags alone: a gap, then its first tag again."""
        if not self.tags or self.text.count("\n", token.start(), token.end()) < 2:
            return False
        if len(self.tags) > 1 and not self._tags_are_spaced and _tag(token)[0] == self.tags[0][0]:
            return True
        self._tags_are_spaced = True
        return False

    def take(self, kind: str, token: re.Match[str]) -> None:
        line, word = self._open[-1], token[kind]
        if kind in ("prose", "date") or (kind in ("result", "star") and line is not self.main):
            self._take_prose(*token.span(kind))
            return
        if kind == "ignored":
            return
        self._end_prose()
        self._awaits_move = kind in ("number", "first_number")
        match kind:
            case "moves":
                line.moves += tokens.plain_moves(word)
                self.is_numbered |= "." in word
            case "move":
                line.moves += tokens.numeric_moves(word)
            case "algebraic":
                line.moves.append(tokens.algebraic_move(word))
                self.is_algebraic = True
            case "tag" | "bare_tag":
                self.tags.append(_tag(token))
            case "number" | "first_number":
                self.is_numbered = True
            case "rough_comment" if not word.endswith("}"):
                self.fault = "A comment begins with { and is never closed."
            case "comment" | "rough_comment":
                line.note(Comment(word if word[0] == "[" else word[1:-1]))
            case "mark" | "forced" if line.moves and not self.is_closed:
                line.note(Mark("$7" if kind == "forced" else word.strip("()")))
            case "result" | "star" | "forced" if line is self.main:
                self.result = self.result.strip("*") or tokens.tidy(word)
                self.is_closed = self.is_record
            case "setup" if line is self.main and not line.moves:
                self.tags = [tag for tag in self.tags if tag[0] != "FEN"] + [("FEN", token["fen"])]
            case "setup" if line is self.main:
                self.fault = "A new position is set up in the middle of the game."
            case "setup":
                line.sets_up = True
            case "open" if len(self._open) > MAX_VARIATION_DEPTH:
                self.fault = TOO_DEEP
            case "open" if self.is_record and not self.is_closed:
                self._open.append(DraftLine(token.start(kind)))
                line.note(self._open[-1])
            case "close" if line is not self.main:
                self._open.pop().end = token.end()

    def _take_prose(self, begin: int, end: int) -> None:
        is_inside = self.is_record and not self.is_closed
        if is_inside and self._awaits_move and self.text[begin].isdigit():
            # Where a move is due, digits are a mistyped move, and checking the line reports it.
            self._open[-1].moves.append(self.text[begin : min(end + 4, begin + 24)].split()[0])
        elif is_inside:
            self._prose = (self._prose[0] if self._prose else begin, end)
        self.has_prose = True
        self._awaits_move = False

    def _end_prose(self) -> None:
        if self._prose:
            self._open[-1].note(Comment(self.text[slice(*self._prose)]))
            self._prose = None

    def finish(self, end: int) -> "Draft":
        self._end_prose()
        self.main.end = end
        if len(self._open) > 1:
            self.fault = self.fault or "A variation begins with ( and is never closed."
        return self

    def part_set_ups(self) -> "Draft | None":
        """Two set-ups with nothing between their tags are two records. Returns the second."""
        fen, cut = self.tags[-1][1], len(self.tags) - 1
        if not fen or self._fen in (None, fen):
            self._fen = self._fen or fen or None
            return None
        names = [name for name, _ in self.tags]
        with suppress(ValueError):
            cut = names.index(names[0], self.tags.index(("FEN", self._fen)) + 1)
        second = Draft(self.text, self.main.begin)
        self.tags, second.tags = self.tags[:cut], self.tags[cut:]
        second._fen = fen
        return second


def _tag(token: re.Match[str]) -> tuple[str, str]:
    name, value = token["name"] or token["bare_name"], token["value"]
    if value is None:
        value = (token["loose"] or token["bare_value"] or "").strip()
        value = value[:-1] if value.endswith(tuple("\"\u201c\u201d'\u2019")) else value
    if "\\" in value:
        value = _ESCAPE.sub(r"\1", value)
    return _tidy_tag(name, value)


def _tidy_tag(name: str, value: str) -> tuple[str, str]:
    return _TAG_NAMES.get(name.lower()) or name[0].upper() + name[1:], one_line(value)


def read_drafts(text: str, longest: int) -> Iterator[Draft]:
    draft, place = Draft(text, 0), 0
    while place < len(text):
        token = tokens.TOKEN.match(text, place)
        assert token and token.lastgroup, "every character begins some token"
        kind = token.lastgroup
        if not draft.is_record and token.start(kind) - draft.main.begin > longest // 2:
            draft = Draft(text, token.start(kind))
        elif draft.ends_before(kind, token):
            if draft.is_record:
                yield draft.finish(place)
            draft = Draft(text, token.start(kind))
        place = token.end()
        is_kept = kind != "ignored" and (not draft.is_closed or kind.endswith("comment"))
        if is_kept and place - draft.main.begin > longest:
            draft.fault = f"The record is longer than {longest:,} characters."
        else:
            draft.take(kind, token)
        if draft.fault:
            following = tokens.NEXT_RECORD.search(text, place)
            place = following.start() if following else len(text)
            yield draft.finish(place)
            draft = Draft(text, place)
        elif kind == "tag" and draft.tags[-1][0] == "FEN" and (second := draft.part_set_ups()):
            yield draft.finish(place)
            draft, second.main.begin = second, place
        elif kind == "tag" and (more := tokens.PLAIN_TAGS.match(text, place)):
            draft.tags += starmap(_tidy_tag, tokens.PLAIN_TAG.findall(more[0]))
            place = more.end()
    if draft.is_record:
        yield draft.finish(place)
