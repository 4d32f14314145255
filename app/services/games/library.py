"""The library of games: lists, notes, export and deletion."""

from collections.abc import Iterator

import sqlalchemy as sa

from app.errors import InvalidError
from app.notation.fen import parse_fen
from app.notation.pdn_reader import IMPLIED_TAGS
from app.notation.pdn_writer import format_pdn
from app.notation.record import Record, one_line
from app.notation.tree import Node, add_written_node, line_of
from app.rules.position import INITIAL
from app.schemas.common import Page
from app.schemas.games import Game, GameFilter, GameSearch
from app.schemas.library import Deleted, Export, GameSummary, NewTree, Tree
from app.services.events import Events
from app.services.games.imports import Imports
from app.storage import agents, games, players
from app.storage.database import Database
from app.storage.game_records import record_of, stored_from
from app.storage.game_search import Search, find_ids
from app.storage.games import StoredGame

GAMES_A_CHUNK = 250


class Library:
    def __init__(self, database: Database, events: Events) -> None:
        self.database = database
        self.imports = Imports(database, events)

    def page(self, query: GameFilter) -> Page[GameSummary]:
        with self.database.read() as connection:
            found, following = find_games(connection, query)
        return Page.of([GameSummary.of(stored) for stored in found], following)

    def players(self, text: str, limit: int) -> Page[str]:
        with self.database.read() as connection:
            found = players.matching(connection, text, limit)
        return Page(items=list(dict.fromkeys(name for name, _ in found)))

    def tree(self, game_id: int) -> Tree:
        with self.database.read() as connection:
            stored = games.with_id(connection, game_id)
        return Tree.of(record_of(stored))

    def save(self, tree: NewTree) -> Game:
        stored = stored_from(_record_from(tree), "analysis")
        with self.database.write() as connection:
            return Game.of(stored.changed(id=games.insert(connection, [stored])[0]))

    def export(self, request: Export) -> Iterator[str]:
        """PDN a chunk at a time, oldest first. A bad request is refused before the first."""
        with self.database.read() as connection:
            if request.id:
                chosen = [games.with_id(connection, game_id) for game_id in request.id]
                return map(_pdn, chosen)
            search = _search(connection, request)
            first = find_ids(connection, search, GAMES_A_CHUNK, None, newest_first=False)
        return self._chunks(search, *first)

    def _chunks(self, search: Search, ids: list[int], cursor: int | None) -> Iterator[str]:
        while ids:
            with self.database.read() as connection:
                found, ids = games.with_ids(connection, ids), []
                if cursor is not None:
                    ids, cursor = find_ids(connection, search, GAMES_A_CHUNK, cursor, False)
            yield "".join(map(_pdn, found))

    def delete(self, ids: list[int]) -> Deleted:
        """An agent keeps what it learned from them."""
        with self.database.write() as connection:
            return Deleted(deleted=games.delete(connection, ids))

    def delete_one(self, game_id: int) -> None:
        with self.database.write() as connection:
            games.delete(connection, [games.with_id(connection, game_id).id])


def find_games(connection: sa.Connection, query: GameFilter) -> tuple[list[StoredGame], int | None]:
    ids, following = find_ids(connection, _search(connection, query), query.limit, query.cursor)
    return games.with_ids(connection, ids), following


def tree_as_pdn(tree: NewTree) -> str:
    return format_pdn(_record_from(tree))


def _search(connection: sa.Connection, query: GameSearch) -> Search:
    agent_id = None if query.agent is None else agents.named(connection, query.agent).id
    return Search(query.player, agent_id, query.result, query.source)


def _pdn(stored: StoredGame) -> str:
    return format_pdn(record_of(stored)) + "\n"


def _record_from(tree: NewTree) -> Record:
    start = INITIAL if tree.fen is None else parse_fen(tree.fen)
    first, *others = tree.nodes
    if first.move is not None or first.parent is not None:
        raise InvalidError("Node 0 is the first position, so it has no parent and no move.")
    nodes = [Node(start, comment=first.comment)]
    for given in others:
        node = add_written_node(nodes, given.parent, given.move)
        node.preface, node.comment, node.marks = given.preface, given.comment, given.marks
    implied = {name.lower() for name in IMPLIED_TAGS}
    tags = [(tag.name, one_line(tag.value)) for tag in tree.tags if tag.name.lower() not in implied]
    return Record(tags, start, line_of(nodes), tree.result)
