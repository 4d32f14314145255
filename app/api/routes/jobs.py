"""The routes that every kind of job has."""

from typing import Annotated

from fastapi import APIRouter, Query

from app.api.dependencies import Services
from app.schemas.common import Page
from app.schemas.jobs import Job, JobFilter


def add_job_routes(router: APIRouter, kind: str, answer: type[Job]) -> None:
    page = Page[answer]  # type: ignore[valid-type]

    @router.get("", name=f"list_{router.prefix[1:]}", response_model=page)
    def list_jobs(services: Services, query: Annotated[JobFilter, Query()]) -> Page[Job]:
        """Newest first."""
        return services.jobs.page(kind, query)

    @router.get("/{job_id}", name=f"get_{kind}", response_model=answer)
    def get_job(services: Services, job_id: int) -> Job:
        return services.jobs.get(kind, job_id)

    @router.post("/{job_id}/stop", name=f"stop_{kind}", response_model=answer)
    def stop_job(services: Services, job_id: int) -> Job:
        """What it has done so far is kept."""
        return services.jobs.halt(kind, job_id, "stopped")

    @router.post("/{job_id}/pause", name=f"pause_{kind}", response_model=answer)
    def pause_job(services: Services, job_id: int) -> Job:
        return services.jobs.halt(kind, job_id, "paused")

    @router.post("/{job_id}/resume", name=f"resume_{kind}", response_model=answer)
    def resume_job(services: Services, job_id: int) -> Job:
        """Go on after a pause, a stop, a failure or an interruption."""
        return services.jobs.resume(kind, job_id)
