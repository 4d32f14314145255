"""The library: lists of games, imports, and games with their notes."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import Field

from app.notation.fen import format_fen
from app.notation.record import Record
from app.notation.tree import Node, nodes_of
from app.rules.game import Reason, Result
from app.rules.move import Color
from app.schemas.common import Answer, Fen, Request
from app.schemas.games import GameId, GameSearch, MoveText
from app.storage.games import Source, StoredGame

MAX_SELECTION = 1000
MAX_NODES = 20_000
Remark = Annotated[str, Field(max_length=100_000)]


class GameSummary(Answer):
    id: int
    source: Source
    black: str | None
    white: str | None
    event: str | None
    date: str | None
    """As an imported game's tag has it."""
    agent: str | None
    level: int | None
    result: Result | None
    reason: Reason | None
    plies: int
    start_fen: str | None
    """Null for the usual start."""
    annotated: bool
    created_at: datetime

    @classmethod
    def of(cls, stored: StoredGame) -> Self:
        shown = {
            "agent": stored.agent_name,
            "plies": len(stored.moves.split()),
            "annotated": stored.annotated is not None,
        }
        return cls.model_validate(vars(stored) | stored.names | shown)


class Export(GameSearch):
    id: list[GameId] = Field(default_factory=list, max_length=MAX_SELECTION)
    """These games, in this order, in place of a filter."""


class Selection(Request):
    ids: list[GameId] = Field(min_length=1, max_length=MAX_SELECTION)


class Deleted(Answer):
    deleted: int


class RecordProblem(Answer):
    game: int
    """The record's place in the file, counted from 1."""
    ply: int
    """Counted from 1. A fault in the tags or the set-up is at 0."""
    message: str


class Import(Answer):
    imported: int = 0
    game_ids: list[int] = Field(default_factory=list)
    duplicates: int = 0
    """Records that the library had already."""
    duplicate_ids: list[int] = Field(default_factory=list)
    problem_count: int = 0
    problems: list[RecordProblem] = Field(default_factory=list)
    """Records that were left out; the first 10,000 of them."""
    warnings: list[RecordProblem] = Field(default_factory=list)
    """Variations that cannot be played, and were kept as comments."""


class ImportProgress(Answer):
    label: str
    fraction: float
    imported: int
    duplicates: int
    problem_count: int


class Tag(Answer):
    name: str = Field(pattern="^[A-Z][A-Za-z0-9_]*$", max_length=100)
    value: Remark


class NewNode(Request):
    parent: int | None = Field(None, ge=0)
    """An earlier node's place in the list. Node 0, the first position, has no parent or move."""
    move: MoveText | None = None
    preface: Remark = ""
    comment: Remark = ""
    marks: list[Annotated[str, Field(pattern=r"^([!?]{1,2}|\$[0-9]{1,9})$")]] = Field(
        default_factory=list, max_length=20
    )


class NewTree(Request):
    """Of a node's children, the first is the main line."""

    fen: Fen | None = None
    tags: list[Tag] = Field(default_factory=list, max_length=200)
    result: Result | None = None
    nodes: list[NewNode] = Field(min_length=1, max_length=MAX_NODES)


class TreeNode(Answer):
    parent: int | None
    ply: int
    move: str | None
    """The one that led here."""
    captured: list[int]
    fen: str
    turn: Color
    preface: str
    """A comment before the move that begins a variation."""
    comment: str
    marks: list[str]

    @classmethod
    def of(cls, node: Node) -> Self:
        shown = {
            "move": node.move.text if node.move else None,
            "captured": node.move.captured if node.move else [],
            "fen": format_fen(node.position),
            "turn": node.position.turn,
        }
        return cls.model_validate(vars(node) | shown)


class Tree(Answer):
    fen: str
    tags: list[Tag]
    result: Result | None
    nodes: list[TreeNode]
    """The main line comes first, so there a node's place in the list is its ply."""

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(
            fen=format_fen(record.start),
            tags=[Tag.model_construct(name=name, value=value) for name, value in record.tags],
            result=record.result,
            nodes=[TreeNode.of(node) for node in nodes_of(record.line, record.start)],
        )
