"""`crownhead serve`."""

from typing import Annotated

import typer

from app.cli.options import ClusterOption, DatabaseOption, WorkersOption, given


def serve(
    host: Annotated[
        str | None, typer.Option(help="By default 127.0.0.1. Any other address needs a token.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="By default 8000; 0 picks a free one.")] = None,
    db: DatabaseOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    workers: WorkersOption = None,
    cluster: ClusterOption = None,
) -> None:
    """Serve the page and the API."""
    from app.api.server import run_server
    from app.settings import Settings

    options = given(host=host, port=port, db=db, no_browser=no_browser or None, workers=workers)
    run_server(Settings(**options, **given(cluster=cluster)))
