"""Tables of correct moves: from a spreadsheet, from stored games, or labelled by a search."""

from collections.abc import Sequence

from app.errors import InvalidError
from app.learning.design import Design
from app.learning.imitation import correct_moves_in, self_play
from app.notation.move_sheet import CorrectMove, read_move_sheet
from app.notation.pdn_reader import decode
from app.rules.game import Game
from app.schemas.common import Page, Paging
from app.schemas.experience import MAX_LABELLED, ImportedMoveTable, MoveRow, MoveTable, NewMoveTable
from app.search.player import Limit, Player
from app.services.training.stored_games import load_games
from app.services.versions import Versions
from app.services.views.spreadsheets import format_csv
from app.storage import agents, move_tables
from app.storage.database import Database

MOST_PROBLEMS = 100
DEFAULT_LABELLED = 2000
ROWS_A_GAME = 10
"""Fewer than a game has, so that the rows come from many."""
LOOSE_PLAY = Design(depth=2, starts="random_opening", exploration=0.05, agree_draws=True)


class MoveTables:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def import_sheet(self, name: str, content: bytes) -> ImportedMoveTable:
        """The sound rows are kept, and the others reported."""
        rows, faults = read_move_sheet(decode(content))
        if faults and not rows:
            raise InvalidError(
                f"No row can be used. Row {faults[0].row}: {faults[0].message}", "bad_move_table"
            )
        table = self._add(name, "Read from a spreadsheet.", rows)
        problems = [fault._asdict() for fault in faults[:MOST_PROBLEMS]]
        return ImportedMoveTable(**vars(table), rows_left_out=len(faults), problems=problems)

    def make(self, request: NewMoveTable) -> MoveTable:
        labeller, most = request.labelled_by, request.rows
        with self.database.read() as connection:
            move_tables.check_free(connection, request.name)
            games = load_games(connection, request.stored_games) if request.stored_games else None
            agent = None if labeller is None else agents.named(connection, labeller)
            model = self.versions.model(connection, agent) if agent else None
        if agent is None or model is None:
            if games is None:
                raise InvalidError("Give stored_games, labelled_by, or both.")
            origin = "The moves played in stored games by the sides that did not lose."
            rows = correct_moves_in(games, most or MAX_LABELLED, request.seed)
            return self._add(request.name, origin, rows)

        most = most or DEFAULT_LABELLED
        origin = (
            f"Model-labelled by version {agent.version} of {agent.name}, at depth "
            f"{request.depth if model.looks_ahead else 1}, in positions from "
            f"{'stored games' if games else 'its own play'}."
        )
        games = games or self_play(model, LOOSE_PLAY, most // ROWS_A_GAME + 1, request.seed)
        player = Player(model, Limit(depth=request.depth))
        rows = [
            CorrectMove(position, player.play(Game(position), request.seed + number).move)
            for number, (position, _) in enumerate(correct_moves_in(games, most, request.seed))
        ]
        return self._add(request.name, origin, rows)

    def get(self, name: str) -> MoveTable:
        with self.database.read() as connection:
            return MoveTable(**move_tables.named(connection, name)._asdict())

    def page(self, paging: Paging) -> Page[MoveTable]:
        with self.database.read() as connection:
            rows, following = move_tables.page(connection, paging.limit, paging.cursor)
        return Page.of([MoveTable(**row._asdict()) for row in rows], following)

    def rows(self, name: str, paging: Paging) -> Page[MoveRow]:
        cells, first = self._cells(name), paging.cursor or 0
        end = first + paging.limit
        rows = [MoveRow(fen=fen, move=move) for fen, move in cells[first:end]]
        return Page.of(rows, end if end < len(cells) else None)

    def as_csv(self, name: str) -> str:
        return format_csv(["fen", "move"], self._cells(name))

    def delete(self, name: str) -> None:
        with self.database.write() as connection:
            move_tables.delete(connection, name)

    def _cells(self, name: str) -> list[list[str]]:
        with self.database.read() as connection:
            return move_tables.cells(connection, name)

    def _add(self, name: str, origin: str, rows: Sequence[CorrectMove]) -> MoveTable:
        if not rows:
            raise InvalidError("There are no moves to make a table of.", "bad_move_table")
        lines = move_tables.as_lines(rows)
        with self.database.write() as connection:
            return MoveTable(**move_tables.insert(connection, name, origin, lines)._asdict())
