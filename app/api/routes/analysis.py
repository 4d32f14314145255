"""Positions and searches."""

from typing import Annotated

from fastapi import APIRouter, Query

from app.api.dependencies import Services
from app.schemas.analysis import Analysis, AnalysisRequest, Position
from app.schemas.common import Fen
from app.services.analysis import describe_position

router = APIRouter(tags=["analysis"])


@router.get("/positions")
def get_position(fen: Annotated[Fen, Query()]) -> Position:
    return describe_position(fen)


@router.post("/analysis")
def analyse(services: Services, request: AnalysisRequest) -> Analysis:
    """Give one of `depth`, `nodes` and `time_ms`. No search takes more than 30 seconds."""
    return services.analyses.analyse(request)
