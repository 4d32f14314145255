"""Training runs."""

from fastapi import APIRouter, Response

from app.api.dependencies import Services
from app.api.downloads import CSV, download
from app.api.routes.jobs import add_job_routes
from app.schemas.jobs import Job, NewRun, Pace, Run
from app.services.views.spreadsheets import curve_csv

router = APIRouter(prefix="/runs", tags=["runs"])


@router.post("", status_code=202, response_model=Run)
def start_run(services: Services, run: NewRun) -> Job:
    return services.runs.start(run)


@router.post("/{job_id}/step", response_model=Run)
def step_run(services: Services, job_id: int) -> Job:
    """Play and learn one more game, then pause. The game and its lesson are kept."""
    return services.runs.step(job_id)


@router.post("/{job_id}/pace", response_model=Run)
def pace_run(services: Services, job_id: int, pace: Pace) -> Job:
    """A paced run waits after each game for as long as its moves take to show."""
    return services.jobs.change_settings("run", job_id, **pace.model_dump())


@router.get("/{job_id}/csv", response_class=Response, responses=CSV)
def download_run_curve(services: Services, job_id: int) -> Response:
    run = services.jobs.get("run", job_id)
    assert isinstance(run, Run)
    return download(curve_csv(run.curve), f"run-{job_id}.csv")


add_job_routes(router, "run", Run)
