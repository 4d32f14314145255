"""The server itself: health, sessions and events."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from app.api.access import TOKEN_COOKIE, token_in
from app.api.dependencies import Services
from app.schemas.common import Health

RECONNECT_MS = 1000
router = APIRouter(tags=["server"])


@router.get("/health")
async def get_health(services: Services) -> Health:
    return Health(ready=services.ready.is_set())


@router.post("/session", status_code=204)
async def start_session(request: Request, response: Response) -> None:
    """Trade the bearer token for a cookie, since a page's event stream can send no headers."""
    secure = request.url.scheme == "https"
    response.set_cookie(
        TOKEN_COOKIE, token_in(request), httponly=True, samesite="strict", secure=secure
    )


async def _room_for_a_stream(services: Services) -> None:
    services.events.check_room()


@router.get(
    "/events", response_class=EventSourceResponse, dependencies=[Depends(_room_for_a_stream)]
)
async def stream_events(services: Services) -> AsyncIterator[ServerSentEvent]:
    """Events named `game`, `agent`, `run` and `match`, each with the whole new state, and
    `agent_deleted`. A slow reader gets only the latest state of each thing."""
    with services.events.subscribe() as subscription:
        yield ServerSentEvent(comment="open", retry=RECONNECT_MS)
        while not subscription.ended:
            for event in await subscription.take():
                yield ServerSentEvent(event=event.name, raw_data=event.data)
