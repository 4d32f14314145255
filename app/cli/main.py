"""The `crownhead` command. Each command imports what it needs when run, so --help is quick."""

import atexit
import gc
import signal
import sys

import typer

from app.cli import (
    agents,
    backup,
    design_tree,
    experiment,
    exports,
    library,
    match,
    move_tables,
    perft,
    serve,
    train,
)
from app.errors import CrownheadError, InvalidError

cli = typer.Typer(
    help="English checkers against an agent that learns after every game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, train.train, match.match, perft.perft, backup.backup):
    cli.command()(command)
cli.command("import")(library.import_games)
cli.command()(design_tree.tree)
cli.command()(experiment.experiment)
cli.command()(experiment.tournament)
exports.commands.command("games")(library.export_games)
agents.commands.add_typer(design_tree.agent_commands)
cli.add_typer(exports.commands, name="export")
cli.add_typer(agents.commands, name="agent")
cli.add_typer(move_tables.commands, name="moves")


def main() -> None:
    # A service manager's stop then saves running jobs, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Python's last collection would go through every object of numba's, to no purpose.
    atexit.register(gc.freeze)
    try:
        cli(prog_name="crownhead")
    except ValueError as error:
        from pydantic import ValidationError

        from app.schemas.common import describe_faults

        if not isinstance(error, ValidationError):
            raise
        _fail(InvalidError(describe_faults(error.errors())))
    except CrownheadError as error:
        _fail(error)
    except OSError as error:
        subject = error.filename or "A file"
        _fail(CrownheadError(f"{subject} cannot be read or written: {error.strerror or error}."))


def _fail(error: CrownheadError) -> None:
    print(error, file=sys.stderr)
    sys.exit(2 if isinstance(error, InvalidError) else 1)
