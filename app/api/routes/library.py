"""The library: import, lists, export, notes and deletion."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, StreamingResponse

from app.api.dependencies import Services
from app.errors import InvalidError
from app.notation.ballots import ballots
from app.notation.pdn_reader import MAX_FILE_BYTES
from app.schemas.common import Page
from app.schemas.games import Ballot, Game, GameFilter, Standing
from app.schemas.library import Deleted, Export, GameSummary, Import, NewTree, Selection, Tree
from app.services.games.library import tree_as_pdn

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"text/plain": {"schema": {"type": "string"}, "example": "1. 11-15 23-19 *"}},
    }
}
router = APIRouter(tags=["library"])


@router.post("/imports", max_body_size=MAX_FILE_BYTES, openapi_extra=FILE_BODY)
async def import_games(
    services: Services, request: Request, label: Annotated[str, Query(max_length=200)] = ""
) -> Import:
    """The body is a PDN file's bytes. Progress comes as `import` events that carry the label."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise InvalidError("Send the file's bytes as the body, not as a form.")
    return await asyncio.wrap_future(services.library.imports.start(await request.body(), label))


@router.get("/library")
def list_library(services: Services, query: Annotated[GameFilter, Query()]) -> Page[GameSummary]:
    """The games of `GET /api/games`, without their moves. Newest first."""
    return services.library.page(query)


@router.post("/library", status_code=201)
def save_analysis(services: Services, tree: NewTree) -> Game:
    return services.library.save(tree)


@router.get("/library/pdn", response_class=PlainTextResponse)
def export_games(services: Services, query: Annotated[Export, Query()]) -> StreamingResponse:
    """The games that fit the filter, oldest first; or those named by `id`, which may repeat."""
    headers = {"Content-Disposition": 'attachment; filename="games.pdn"'}
    return StreamingResponse(services.library.export(query), 200, headers, "text/plain")


@router.post("/library/delete")
def delete_games(services: Services, selection: Selection) -> Deleted:
    return services.library.delete(selection.ids)


@router.get("/players")
def list_players(
    services: Services,
    name: Annotated[str, Query(max_length=200)] = "",
    limit: Annotated[int, Query(ge=1, le=1000)] = 20,
) -> Page[str]:
    """The first names that hold every word of `name`, whatever the case and accents."""
    return services.library.players(name, limit)


@router.post("/pdn", response_class=PlainTextResponse)
def write_pdn(tree: NewTree) -> str:
    """An analysis as PDN. Nothing is stored."""
    return tree_as_pdn(tree)


@router.get("/games/{game_id}/tree")
def get_tree(services: Services, game_id: int) -> Tree:
    """The tags, and every position of the game and its variations, with their comments."""
    return services.library.tree(game_id)


@router.delete("/games/{game_id}", status_code=204)
def delete_game(services: Services, game_id: int) -> None:
    services.library.delete_one(game_id)


@router.get("/ballots")
def list_ballots() -> Page[Ballot]:
    """The deck of three-move openings, in one page."""
    return Page(items=[Ballot.of(game) for game in ballots()])


@router.get("/standings")
def list_standings(services: Services) -> Page[Standing]:
    """The person's record and rating against each agent at each level, in one page."""
    return services.records.standings()
