"""Agents and their histories."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from app.api.dependencies import PageQuery, Services
from app.schemas.agents import Agent, History, NewAgent, Snapshot, Valuation
from app.schemas.common import Page, Paging, Version
from app.schemas.games import LessonRef

router = APIRouter(prefix="/agents", tags=["agents"])


class SnapshotQuery(Paging):
    format: Literal["json", "csv"] = "json"
    """`csv` gives them all."""


@router.post("", status_code=201)
def create_agent(services: Services, agent: NewAgent) -> Agent:
    return services.agents.create(agent)


@router.get("")
def list_agents(services: Services, paging: PageQuery) -> Page[Agent]:
    return services.agents.page(paging)


@router.get("/{name}")
def get_agent(services: Services, name: str) -> Agent:
    return services.agents.get(name)


@router.delete("/{name}", status_code=204)
def delete_agent(services: Services, name: str) -> None:
    """People's games against it stay."""
    services.agents.delete(name)


@router.post("/{name}/reset")
def reset_agent(services: Services, name: str) -> Agent:
    """Its first weights become a new version."""
    return services.agents.go_back(name, 0)


@router.get(
    "/{name}/snapshots",
    response_model=Page[Snapshot],
    responses={200: {"content": {"text/csv": {}}}},
)
def list_snapshots(
    services: Services, name: str, query: Annotated[SnapshotQuery, Query()]
) -> Page[Snapshot] | Response:
    """Oldest first."""
    if query.format == "json":
        return services.histories.page(name, query)
    text = services.histories.as_csv(name)
    download = {"Content-Disposition": f'attachment; filename="{name}-weights.csv"'}
    return Response(text, media_type="text/csv", headers=download)


@router.get("/{name}/snapshots/{version}")
def get_snapshot(services: Services, name: str, version: Annotated[Version, Path()]) -> Snapshot:
    """For a version that was not kept, the 404 names the nearest."""
    return services.histories.snapshot(name, version)


@router.get("/{name}/history")
def get_history(
    services: Services, name: str, points: Annotated[int, Query(ge=4, le=5000)] = 400
) -> History:
    """The weights over all versions, thinned for a chart. Spikes are kept."""
    return services.histories.thinned(name, points)


@router.get("/{name}/lessons")
def list_lessons(services: Services, name: str, paging: PageQuery) -> Page[LessonRef]:
    """Newest first."""
    return services.records.lessons_of(name, paging)


@router.get("/{name}/value")
def get_value(services: Services, name: str, fen: str, version: Version | None = None) -> Valuation:
    """V(b), as the sum of weight times feature."""
    return services.analyses.value(name, fen, version)
