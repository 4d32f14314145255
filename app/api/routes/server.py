"""The server itself: health, sessions and events."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from app.api.access import TOKEN_COOKIE, set_cookie, token_in
from app.api.dependencies import Services, Subscribed
from app.schemas.common import Health

RECONNECT_MS = 1000
router = APIRouter(tags=["server"])


@router.get("/health")
async def get_health(services: Services) -> Health:
    return Health(ready=services.ready.is_set())


@router.post("/session", status_code=204)
async def start_session(request: Request, response: Response) -> None:
    """Trade the bearer token for a cookie, since a page's event stream can send no headers."""
    set_cookie(request, response, TOKEN_COOKIE, token_in(request))


@router.get("/events", response_class=EventSourceResponse)
async def stream_events(subscription: Subscribed) -> AsyncIterator[ServerSentEvent]:
    """Events named `game`, `agent`, `run` and `match`, each with the whole new state, and
    `agent_deleted`. A slow reader gets only the latest state of each thing."""
    yield ServerSentEvent(comment="open", retry=RECONNECT_MS)
    while not subscription.ended:
        for event in await subscription.take():
            yield ServerSentEvent(event=event.name, raw_data=event.data)
