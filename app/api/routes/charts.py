"""The data behind the lab's charts, pictures and lesson inspector."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from app.api.dependencies import Services
from app.api.downloads import CSV, download
from app.schemas.agents import History
from app.schemas.charts import (
    Detail,
    Pattern,
    Patterns,
    PeoplePoint,
    Span,
    SquareValue,
    SquareValues,
)
from app.schemas.common import Page, Version
from app.schemas.inspector import InspectedStep
from app.schemas.jobs import CurvePoint
from app.services.views.spreadsheets import curve_csv, people_csv, records_csv

router = APIRouter(tags=["lab"])
SpanQuery = Annotated[Span, Query()]
Format = Literal["json", "csv"]


@router.get("/agents/{name}/history", response_model=History, responses=CSV)
def get_history(services: Services, name: str, span: SpanQuery) -> History | Response:
    """The weights over a span of versions, thinned for a chart. Spikes are kept."""
    if span.format == "csv":
        return download(services.histories.as_csv(name, span), f"{name}-weights.csv")
    return services.histories.thinned(name, span)


@router.get("/agents/{name}/curve", response_model=Page[CurvePoint], responses=CSV)
def get_curve(services: Services, name: str, span: SpanQuery) -> Page[CurvePoint] | Response:
    """Errors, ratings and results across all the agent's runs, thinned, in one page."""
    curve = services.histories.curve(name, span)
    if span.format == "csv":
        return download(curve_csv(curve), f"{name}-curve.csv")
    return Page(items=curve)


@router.get("/agents/{name}/people", response_model=Page[PeoplePoint], responses=CSV)
def get_results_against_people(
    services: Services, name: str, detail: Annotated[Detail, Query()]
) -> Page[PeoplePoint] | Response:
    """Oldest first, thinned, in one page."""
    if detail.format == "csv":
        return download(people_csv(services.histories.against_people(name)), f"{name}-people.csv")
    return Page(items=services.histories.against_people(name, detail.points))


@router.get("/agents/{name}/squares", response_model=SquareValues, responses=CSV)
def get_square_values(
    services: Services, name: str, version: Version | None = None, format: Format = "json"
) -> SquareValues | Response:
    """What a man and a king are worth on each square."""
    values = services.pictures.square_values(name, version)
    if format == "csv":
        text = records_csv(list(SquareValue.model_fields), values.squares)
        return download(text, f"{name}-squares.csv")
    return values


@router.get("/agents/{name}/patterns", response_model=Patterns, responses=CSV)
def get_patterns(
    services: Services,
    name: str,
    version: Version | None = None,
    since: Version = 0,
    count: Annotated[int, Query(ge=1, le=200)] = 12,
    format: Format = "json",
) -> Patterns | Response:
    """The window patterns with the largest weights, and those most changed since a version."""
    found = services.pictures.patterns(name, version, since, count)
    if format == "csv":
        text = records_csv(list(Pattern.model_fields), found.strongest + found.most_changed)
        return download(text, f"{name}-patterns.csv")
    return found


@router.get("/games/{game_id}/lesson/steps/{step}")
def inspect_step(services: Services, game_id: int, step: int) -> InspectedStep:
    """One example of a lesson. Steps count from 0, in the order applied."""
    return services.inspector.step(game_id, step)
