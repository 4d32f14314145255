"""`crownhead moves ...`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.opening import every_item, services
from app.cli.options import (
    DatabaseOption,
    PartOption,
    PlayerOption,
    SeedOption,
    SourceOption,
    given,
)
from app.cli.wording import counted

if TYPE_CHECKING:
    from app.schemas.experience import MoveTable

commands = typer.Typer(help="Make and list tables of correct moves.", no_args_is_help=True)


@commands.command("import")
def import_table(
    name: str,
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    db: DatabaseOption = None,
) -> None:
    """Read a CSV file with a FEN and a move in each row."""
    from app.schemas.experience import TableName

    with services(db=db) as crownhead:
        table = crownhead.move_tables.import_sheet(TableName(name=name).name, file.read_bytes())
    _print(table)
    if table.rows_left_out:
        print(f"Rows left out: {table.rows_left_out:,}")
    for problem in table.problems:
        print(f"  Row {problem.row}: {problem.message}")


@commands.command()
def make(
    name: str,
    labelled_by: Annotated[str | None, typer.Option(help="The agent that picks the moves.")] = None,
    depth: Annotated[int | None, typer.Option(help="Of its search. By default 4.")] = None,
    source: SourceOption = None,
    player: PlayerOption = None,
    part: PartOption = None,
    rows: Annotated[int | None, typer.Option(help="At most.")] = None,
    seed: SeedOption = None,
    db: DatabaseOption = None,
) -> None:
    """Make a table from stored games, or by an agent's search."""
    from app.schemas.experience import NewMoveTable

    options = given(labelled_by=labelled_by, depth=depth, rows=rows, seed=seed)
    games = given(source=source, player=player, part=part)
    if games or not labelled_by:
        options["stored_games"] = games
    request = NewMoveTable(name=name, **options)
    with services(db=db) as crownhead:
        _print(crownhead.move_tables.make(request))


@commands.command("list")
def list_tables(db: DatabaseOption = None) -> None:
    """List the tables."""
    with services(db=db) as crownhead:
        for table in every_item(crownhead.move_tables.page):
            _print(table)


@commands.command()
def delete(name: str, db: DatabaseOption = None) -> None:
    """Delete a table. What agents have learned from it stays."""
    with services(db=db) as crownhead:
        crownhead.move_tables.delete(name)


def _print(table: "MoveTable") -> None:
    print(f"{table.name:<20} {counted(table.rows, 'row')}. {table.origin}")
