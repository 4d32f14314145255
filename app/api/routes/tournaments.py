"""Round-robin tournaments. They teach nothing."""

from fastapi import APIRouter, Response

from app.api.dependencies import Services
from app.api.downloads import CSV, download
from app.api.routes.jobs import add_job_routes
from app.schemas.experiments import NewTournament, Tournament
from app.schemas.jobs import Job
from app.services.views.spreadsheets import pairings_csv

router = APIRouter(prefix="/tournaments", tags=["tournaments"])


@router.post("", status_code=202, response_model=Tournament)
def start_tournament(services: Services, tournament: NewTournament) -> Job:
    """Every entrant plays a match against every other, on the same openings."""
    return services.tournaments.start(tournament)


@router.get("/{job_id}/csv", response_class=Response, responses=CSV)
def download_tournament(services: Services, job_id: int) -> Response:
    tournament = services.jobs.get("tournament", job_id)
    assert isinstance(tournament, Tournament)
    return download(pairings_csv(tournament.pairings), f"tournament-{job_id}.csv")


add_job_routes(router, "tournament", Tournament)
