"""`crownhead backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import DatabaseOption, ForceOption, check_may_write, given
from app.errors import InvalidError


def backup(
    file: Annotated[Path, typer.Argument(help="Where the copy goes.")],
    force: ForceOption = False,
    db: DatabaseOption = None,
) -> None:
    """Copy the database to one file, also while the server runs."""
    from app.settings import Settings
    from app.storage.backups import back_up
    from app.storage.database import Database

    check_may_write(file, force)
    # It is not migrated first, so any release's database is copied as it is.
    with closing(Database(Settings(**given(db=db)).db)) as database:
        if not database.path.is_file():
            raise InvalidError(f"There is no database at {database.path}.")
        back_up(database, file)
    print(f"Copied {database.path} to {file}.")
