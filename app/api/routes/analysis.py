"""Positions and searches."""

from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.sse import EventSourceResponse

from app.api.dependencies import Services, Subscribed
from app.schemas.analysis import (
    Adviser,
    Analysis,
    AnalysisRequest,
    BestLines,
    LiveRequest,
    Position,
    PositionRequest,
    Review,
)
from app.schemas.common import Fen
from app.services.analysis.analyses import describe_position
from app.services.analysis.live import LiveAnalysis

router = APIRouter(tags=["analysis"])


@router.get("/positions")
def get_position(fen: Annotated[Fen, Query()]) -> Position:
    return describe_position(PositionRequest(fen=fen))


@router.post("/positions")
def reach_position(request: PositionRequest) -> Position:
    """The position after some moves. Nothing is stored."""
    return describe_position(request)


@router.post("/analysis")
async def analyse(services: Services, request: AnalysisRequest) -> Analysis:
    """Give one of `depth`, `nodes` and `time_ms`. No search takes more than 30 seconds."""
    return await services.analyses.analyse(request)


def _admitted(services: Services, request: LiveRequest) -> Iterator[LiveAnalysis]:
    """A dependency, since a stream that has begun can no longer be refused."""
    with services.analyses.live.place(), closing(services.analyses.prepare_live(request)) as live:
        yield live


@router.post("/analysis/live", response_class=EventSourceResponse)
async def analyse_live(
    analysis: Annotated[LiveAnalysis, Depends(_admitted)],
    subscription: Subscribed,
) -> AsyncIterator[BestLines]:
    """The best lines, again and again as the search deepens. Close the stream to stop it."""
    # The server ends every subscription when it shuts down.
    async for lines in analysis.deepen(lambda: subscription.ended):
        yield lines


@router.get("/games/{game_id}/review")
async def review_game(
    services: Services, game_id: int, adviser: Annotated[Adviser, Query()]
) -> Review:
    """A value for each position, and the mistakes and blunders with a better line."""
    return await services.analyses.review(game_id, adviser)


@router.post("/games/{game_id}/hint")
async def get_hint(services: Services, game_id: int, adviser: Adviser | None = None) -> Analysis:
    """A good move for the person. The game no longer counts towards their rating."""
    return await services.analyses.hint(game_id, adviser or Adviser())
