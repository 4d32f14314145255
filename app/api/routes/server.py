"""The server itself: health, sessions and events."""

from fastapi import APIRouter, Request, Response

from app.api.access import TOKEN_COOKIE, set_cookie, token_in
from app.api.dependencies import Services, Subscribed
from app.api.event_stream import EventStream, event_stream
from app.schemas.common import Health

router = APIRouter(tags=["server"])


@router.get("/health")
async def get_health(services: Services) -> Health:
    return Health(ready=services.ready.is_set())


@router.post("/session", status_code=204)
async def start_session(request: Request, response: Response) -> None:
    """Trade the bearer token for a cookie, since a page's event stream can send no headers."""
    set_cookie(request, response, TOKEN_COOKIE, token_in(request))


@router.get("/events", response_class=EventStream)
async def stream_events(subscription: Subscribed) -> EventStream:
    """Events named `game`, `agent`, `run` and `match`, each with the whole new state, and
    `agent_deleted`. A slow reader gets only the latest state of each thing."""
    return event_stream(subscription)
