"""Agents and their histories."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from app.api.dependencies import PageQuery, Services
from app.api.downloads import CSV, ZIP, download
from app.schemas.agents import (
    Agent,
    AgentChange,
    Fork,
    ImportName,
    NewAgent,
    Restore,
    Snapshot,
    Valuation,
    WeightEdit,
)
from app.schemas.common import Page, Paging, Version
from app.schemas.games import LessonRef

MAX_FILE_BYTES = 50 << 20
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
router = APIRouter(prefix="/agents", tags=["agents"])


class SnapshotQuery(Paging):
    format: Literal["json", "csv"] = "json"
    """`csv` gives them all."""


@router.post("", status_code=201)
def create_agent(services: Services, agent: NewAgent) -> Agent:
    return services.agents.create(agent)


@router.post("/import", status_code=201, max_body_size=MAX_FILE_BYTES, openapi_extra=FILE_BODY)
async def import_agent(
    services: Services, request: Request, query: Annotated[ImportName, Query()]
) -> Agent:
    """The body is the bytes of an agent file."""
    return await run_in_threadpool(services.agents.import_file, await request.body(), query.name)


@router.get("")
def list_agents(services: Services, paging: PageQuery) -> Page[Agent]:
    return services.agents.page(paging)


@router.get("/{name}")
def get_agent(services: Services, name: str) -> Agent:
    return services.agents.get(name)


@router.patch("/{name}")
def change_agent(services: Services, name: str, change: AgentChange) -> Agent:
    """Its description, whether it is frozen, and how it learns. A run takes this up at once."""
    return services.agents.change(name, change)


@router.post("/{name}/fork", status_code=201)
def fork_agent(services: Services, name: str, fork: Fork) -> Agent:
    """A new agent that starts from any kept version of this one."""
    return services.agents.fork(name, fork)


@router.post("/{name}/restore")
def restore_version(services: Services, name: str, restore: Restore) -> Agent:
    """The old weights become a new version."""
    return services.agents.go_back(name, restore.version)


@router.post("/{name}/weights")
def edit_weights(services: Services, name: str, edit: WeightEdit) -> Agent:
    """Set weights by hand, as a new version."""
    return services.agents.edit_weights(name, edit)


@router.get("/{name}/export", response_class=Response, responses=ZIP)
def export_agent(services: Services, name: str, version: Version | None = None) -> Response:
    return download(services.agents.export(name, version), f"{name}.crownhead")


@router.get("/{name}/bundle", response_class=Response, responses=ZIP)
def download_agent(services: Services, name: str) -> Response:
    """One zip: the agent file, its runs, its games, and every chart's data."""
    return download(services.bundles.of_agent(name), f"{name}.zip")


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
    responses=CSV,
)
def list_snapshots(
    services: Services, name: str, query: Annotated[SnapshotQuery, Query()]
) -> Page[Snapshot] | Response:
    """Oldest first."""
    if query.format == "json":
        return services.histories.page(name, query)
    return download(services.histories.as_csv(name), f"{name}-weights.csv")


@router.get("/{name}/snapshots/{version}")
def get_snapshot(services: Services, name: str, version: Annotated[Version, Path()]) -> Snapshot:
    """For a version that was not kept, the 404 names the nearest."""
    return services.histories.snapshot(name, version)


@router.get("/{name}/lessons")
def list_lessons(services: Services, name: str, paging: PageQuery) -> Page[LessonRef]:
    """Newest first."""
    return services.records.lessons_of(name, paging)


@router.get("/{name}/value")
def get_value(services: Services, name: str, fen: str, version: Version | None = None) -> Valuation:
    """V(b), as the sum of weight times feature."""
    return services.analyses.value(name, fen, version)
