"""Games."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from app.api.dependencies import Services
from app.api.soon import write_soon
from app.rules.move import Color
from app.schemas.common import Page
from app.schemas.games import (
    Continuation,
    Game,
    GameFilter,
    Lesson,
    NewGame,
    NewMove,
    NextMove,
    Ply,
)

router = APIRouter(prefix="/games", tags=["games"])


@router.post("/{game_id}/moves")
async def make_move(services: Services, game_id: int, move: NewMove) -> Game:
    """The answer holds the agent's reply. If the game ends, its lesson is stored first."""
    return await write_soon(services, services.play.move, game_id, move)


@router.post("", status_code=201)
async def start_game(services: Services, game: NewGame | None = None) -> Game:
    """If it is the agent's turn, it has moved."""
    return await write_soon(services, services.play.start, game or NewGame())


@router.get("")
def list_games(services: Services, query: Annotated[GameFilter, Query()]) -> Page[Game]:
    """Newest first."""
    return services.records.page(query)


@router.get("/{game_id}")
def get_game(services: Services, game_id: int) -> Game:
    return services.records.game(game_id)


@router.post("/{game_id}/resign")
def resign(services: Services, game_id: int, color: Color | None = None) -> Game:
    """Between two people, `color` says who resigns; by default the side to move."""
    return services.play.resign(game_id, color)


@router.post("/{game_id}/draw")
def offer_draw(services: Services, game_id: int) -> Game:
    """The agent takes it when, late in a game, it does not stand better."""
    return services.play.offer_draw(game_id)


@router.post("/{game_id}/takeback", responses={201: {"model": Game}})
def take_back(services: Services, game_id: int, response: Response) -> Game:
    """Undo your last move and the reply. For a finished game the answer is 201, a new game."""
    game = services.play.take_back(game_id)
    response.status_code = 200 if game.id == game_id else 201
    return game


@router.post("/{game_id}/step")
def step_game(services: Services, game_id: int, seen: NextMove | None = None) -> Game:
    """Have the next move of an exhibition played."""
    return services.play.step(game_id, seen.ply if seen else None)


@router.post("/{game_id}/rematch", status_code=201)
def start_rematch(services: Services, game_id: int) -> Game:
    """The same players from the same opening, with colours swapped."""
    return services.play.rematch(game_id)


@router.post("/{game_id}/continue", status_code=201)
def continue_game(services: Services, game_id: int, how: Continuation | None = None) -> Game:
    """A new game that carries any stored game's moves up to a ply. It teaches nothing."""
    return services.play.play_on(game_id, how or Continuation())


@router.get("/{game_id}/plies")
def list_plies(services: Services, game_id: int) -> Page[Ply]:
    """Every position of the game, in one page."""
    return services.records.plies(game_id)


@router.get("/{game_id}/lesson")
def get_lesson(services: Services, game_id: int) -> Lesson:
    return services.records.lesson(game_id)


@router.get("/{game_id}/pdn", response_class=PlainTextResponse)
def get_pdn(services: Services, game_id: int) -> str:
    return services.records.pdn(game_id)
