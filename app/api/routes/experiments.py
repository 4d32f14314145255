"""Experiments."""

from fastapi import APIRouter, Response

from app.api.dependencies import Services
from app.api.downloads import CSV, ZIP, download
from app.api.routes.jobs import add_job_routes
from app.schemas.common import Page
from app.schemas.experiments import Experiment, NewExperiment, Preset
from app.schemas.jobs import Job
from app.services.comparing.presets import PRESETS
from app.services.views.spreadsheets import experiment_csv

router = APIRouter(prefix="/experiments", tags=["experiments"])


@router.post("", status_code=202, response_model=Experiment)
def start_experiment(services: Services, experiment: NewExperiment) -> Job:
    """Train a new agent for every arm and seed. None of them is stored."""
    return services.experiments.start(experiment)


@router.get("/presets")
async def list_presets() -> Page[Preset]:
    return Page(items=list(PRESETS.values()))


@router.get("/{job_id}/csv", response_class=Response, responses=CSV)
def download_experiment_summary(services: Services, job_id: int) -> Response:
    experiment = services.jobs.get("experiment", job_id)
    assert isinstance(experiment, Experiment)
    return download(experiment_csv(experiment), f"experiment-{job_id}.csv")


@router.get("/{job_id}/bundle", response_class=Response, responses=ZIP)
def download_experiment(services: Services, job_id: int) -> Response:
    """One zip: the settings, the summary, and every seed's figures."""
    return download(services.bundles.of_experiment(job_id), f"experiment-{job_id}.zip")


add_job_routes(router, "experiment", Experiment)
