"""The `crownhead` command. Each command imports what it needs when run, so --help is quick."""

import signal
import sys

import typer
from pydantic import ValidationError

from app.cli import backup, lab, library, match, perft, serve, train
from app.errors import CrownheadError, InvalidError

cli = typer.Typer(
    help="English checkers against an agent that learns after every game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, train.train, match.match, perft.perft, backup.backup):
    cli.command()(command)
export = typer.Typer(help="Write games, agents or figures to a file.", no_args_is_help=True)
cli.add_typer(export, name="export")
library.add_commands(cli, export)
lab.add_commands(cli, export)


def main() -> None:
    # A service manager's stop then saves running jobs, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        cli(prog_name="crownhead")
    except ValidationError as error:
        from app.schemas.common import describe_faults

        _fail(InvalidError(describe_faults(error.errors())))
    except CrownheadError as error:
        _fail(error)
    except OSError as error:
        subject = error.filename or "A file"
        _fail(CrownheadError(f"{subject} cannot be read or written: {error.strerror or error}."))


def _fail(error: CrownheadError) -> None:
    print(error, file=sys.stderr)
    sys.exit(2 if isinstance(error, InvalidError) else 1)
