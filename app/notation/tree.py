"""A line and its variations as a flat list of nodes, each naming its parent."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.errors import InvalidError
from app.notation.moves import parse_move
from app.notation.record import MAX_VARIATION_DEPTH, TOO_DEEP, Comment, Line, Mark
from app.rules.move import Move
from app.rules.position import Position


@dataclass
class Node:
    """Node 0 is the first position. Of a node's children, the first is the main line."""

    position: Position
    parent: int | None = None
    move: Move | None = None
    ply: int = 0
    preface: str = ""
    """A comment before the move that begins a variation."""
    comment: str = ""
    marks: list[str] = field(default_factory=list)


def add_node(nodes: list[Node], parent: int, move: Move) -> Node:
    nodes.append(Node(nodes[parent].position.after(move), parent, move, nodes[parent].ply + 1))
    return nodes[-1]


def add_written_node(nodes: list[Node], parent: int | None, text: str | None) -> Node:
    try:
        if parent is None or parent >= len(nodes):
            raise InvalidError("Its parent must be an earlier node.")
        return add_node(nodes, parent, parse_move(text or "", nodes[parent].position))
    except InvalidError as error:
        raise InvalidError(f"Node {len(nodes)}: {error}", error.code) from error


def nodes_of(line: Line, start: Position) -> list[Node]:
    """The main line comes first, so there a node's number is its ply."""
    nodes = [Node(start, comment=_comments(line, 0))]
    waiting = [(line, 0)]
    for branch, parent in waiting:
        for count, move in enumerate(branch.moves, 1):
            node, notes = add_node(nodes, parent, move), branch.notes.get(count, [])
            node.preface = _comments(branch, 0) if count == 1 and branch is not line else ""
            node.comment = _comments(branch, count)
            node.marks = [note for note in notes if isinstance(note, Mark)]
            waiting += [(note, parent) for note in notes if isinstance(note, Line)]
            parent = len(nodes) - 1
    return nodes


def _comments(line: Line, count: int) -> str:
    return " ".join(note for note in line.notes.get(count, []) if isinstance(note, Comment))


def line_of(nodes: Sequence[Node]) -> Line:
    children = defaultdict(list)
    for number, node in enumerate(nodes):
        children[node.parent].append(number)

    def build(siblings: list[int], opening: str, depth: int) -> Line:
        if depth > MAX_VARIATION_DEPTH:
            raise InvalidError(TOO_DEEP)
        line = Line(notes={0: [Comment(opening)]})
        while siblings:
            node = nodes[siblings[0]]
            assert node.move is not None
            if line.moves or not depth:
                line.notes[len(line.moves)].append(Comment(node.preface))
            line.moves.append(node.move)
            line.notes[len(line.moves)] = [
                *map(Mark, node.marks),
                Comment(node.comment),
                *(build([other], nodes[other].preface, depth + 1) for other in siblings[1:]),
            ]
            siblings = children[siblings[0]]
        said = {count: list(filter(None, notes)) for count, notes in line.notes.items()}
        return Line(line.moves, {count: notes for count, notes in said.items() if notes})

    return build(children[0], nodes[0].comment, 0)
