"""The web application: the API under /api, its docs, and the page."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.responses import FileResponse
from starlette.types import ASGIApp

from app.api.access import Access
from app.api.errors import DOCUMENTED, TooLargeAsJson, handle_errors
from app.api.guests.gate import Gate
from app.api.routes import (
    agents,
    analysis,
    catalog,
    charts,
    classroom,
    design_tree,
    experiments,
    games,
    library,
    matches,
    move_tables,
    runs,
    server,
    tournaments,
)
from app.api.shortcuts import Shortcuts
from app.paths import resource_folder
from app.services.crownhead import Crownhead

MAX_BODY_BYTES = 1 << 20
ROUTERS = (
    *(library, games, agents, analysis, runs, matches, charts, design_tree),
    *(experiments, move_tables, tournaments, catalog, classroom, server),
)


def create_api(crownhead: Crownhead, token: str | None = None) -> FastAPI:
    api = FastAPI(
        title="Crownhead",
        summary="English checkers against an agent that learns after every game.",
        version=version("crownhead"),
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_BODY_BYTES,
        responses=DOCUMENTED,
        generate_unique_id_function=lambda route: route.name,
    )
    api.state.crownhead = crownhead
    api.state.token = token
    handle_errors(api)
    for module in ROUTERS:
        api.include_router(module.router, prefix="/api")
    static = resource_folder("static")

    @api.get("/docs", include_in_schema=False)
    async def docs() -> FileResponse:
        return FileResponse(static / "docs.html")

    api.frontend("/", directory=static, fallback=None)
    return api


def create_app(crownhead: Crownhead, token: str | None = None) -> ASGIApp:
    api = create_api(crownhead, token)
    app = Shortcuts(TooLargeAsJson(api), crownhead)
    return Access(app, token, Gate(api, crownhead))
