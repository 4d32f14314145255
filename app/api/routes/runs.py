"""Training runs."""

from fastapi import APIRouter

from app.api.dependencies import Services
from app.api.routes.jobs import add_job_routes
from app.schemas.jobs import Job, NewRun, Run

router = APIRouter(prefix="/runs", tags=["runs"])


@router.post("", status_code=202, response_model=Run)
def start_run(services: Services, run: NewRun) -> Job:
    return services.runs.start(run)


add_job_routes(router, "run", Run)
