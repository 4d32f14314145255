"""`crownhead import` and `crownhead export games`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.opening import services
from app.cli.options import DatabaseOption, ForceOption, check_may_write, given
from app.cli.progress import progress_bar
from app.errors import CrownheadError, InvalidError, NotFoundError, TooLargeError

if TYPE_CHECKING:
    from app.schemas.library import Import
    from app.services.crownhead import Crownhead


def import_games(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="PDN files, or - .")],
    db: DatabaseOption = None,
) -> None:
    """Add PDN files to the library. A faulty record is reported, and the rest still import."""
    refused = 0
    with services(db=db) as crownhead:
        for path in files:
            try:
                report = _import_file(crownhead, path)
            except (InvalidError, TooLargeError) as error:
                print(f"{path}: {error}", file=sys.stderr)
                refused += 1
                continue
            for problem in [*report.problems, *report.warnings]:
                print(f"{path}: game {problem.game}, ply {problem.ply}: {problem.message}")
            print(
                f"{path}: {report.imported} imported, {report.duplicates} already there, "
                f"{report.problem_count} faulty."
            )
            refused += not (report.imported or report.duplicates)
    raise typer.Exit(2 if refused else 0)


def _import_file(crownhead: "Crownhead", path: Path) -> "Import":
    from app.notation.pdn_reader import MAX_FILE_BYTES

    with (
        _explaining("It cannot be read", InvalidError),
        nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file,
    ):
        data = file.read(MAX_FILE_BYTES + 1)
    with progress_bar(path.name) as show:
        return crownhead.library.imports.run(data, lambda share, _: show(share, ""))


def export_games(
    file: Annotated[Path | None, typer.Argument(help="By default standard output.")] = None,
    ids: Annotated[list[int] | None, typer.Option("--id", help="A game; may be repeated.")] = None,
    player: Annotated[str | None, typer.Option(help="Part of a name.")] = None,
    agent: Annotated[str | None, typer.Option(help="An agent that played.")] = None,
    result: Annotated[str | None, typer.Option(help="black, white, draw or unfinished.")] = None,
    source: Annotated[
        str | None,
        typer.Option(help="play, friends, exhibition, run, import, problem or analysis."),
    ] = None,
    force: ForceOption = False,
    db: DatabaseOption = None,
) -> None:
    """Write games as PDN, oldest first."""
    from app.schemas.library import Export

    request = Export(**given(id=ids, player=player, agent=agent, result=result, source=source))
    if file:
        check_may_write(file, force)
    with services(db=db) as crownhead:
        found = crownhead.library.export(request)
        if (first := next(found, None)) is None:
            raise NotFoundError("No game in the library fits, so nothing was written.")
        chunks = (chunk.encode() for chunk in chain([first], found))
        if file is None:
            sys.stdout.buffer.writelines(chunks)
            return
        with _explaining(f"{file} cannot be written", CrownheadError), file.open("wb") as output:
            output.writelines(chunks)
    print(f"Wrote {file}")


@contextmanager
def _explaining(failure: str, kind: type[CrownheadError]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise kind(f"{failure}: {error.strerror}.") from error
