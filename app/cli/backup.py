"""`crownhead backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from app.cli.shared import DatabaseOption, given
from app.errors import InvalidError
from app.settings import Settings


def backup(
    file: Annotated[Path, typer.Argument(help="Where the copy goes.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Copy the database to one file, also while the server runs."""
    from app.storage.backups import back_up
    from app.storage.database import Database

    if file.exists() and not force:
        raise InvalidError(f"{file} exists. Choose another name, or replace it with --force.")
    # It is not migrated first, so any release's database is copied as it is.
    with closing(Database(Settings(**given(db=db)).db)) as database:
        if not database.path.is_file():
            raise InvalidError(f"There is no database at {database.path}.")
        back_up(database, file)
    print(f"Copied {database.path} to {file}.")
