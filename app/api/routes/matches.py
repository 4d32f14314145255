"""Matches. They teach nothing."""

from fastapi import APIRouter

from app.api.dependencies import Services
from app.api.routes.jobs import add_job_routes
from app.schemas.jobs import Job, Match, NewMatch

router = APIRouter(prefix="/matches", tags=["matches"])


@router.post("", status_code=202, response_model=Match)
def start_match(services: Services, match: NewMatch) -> Job:
    """Each opening is played twice, with the colours changed."""
    return services.matches.start(match)


add_job_routes(router, "match", Match)
