"""Server-sent events, written a batch at a time.

FastAPI's own writer hands each event through two tasks and sends it alone, which with many open
pages costs more than the moves that the events are about.
"""

import asyncio
from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse

from app.services.events import Subscription

RECONNECT_MS = 1000
GATHERING_SECONDS = 0.05
"""After a batch. The first event after a quiet spell goes at once."""
PING_SECONDS = 15


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


def event_stream(subscription: Subscription) -> EventStream:
    return EventStream(_batches(subscription), headers={"X-Accel-Buffering": "no"})


async def _batches(subscription: Subscription) -> AsyncIterator[str]:
    yield f": open\nretry: {RECONNECT_MS}\n\n"
    while not subscription.ended:
        try:
            async with asyncio.timeout(PING_SECONDS):
                events = await subscription.take()
        except TimeoutError:
            yield ": ping\n\n"
        else:
            yield "".join([f"event: {name}\ndata: {data}\n\n" for name, data in events])
            await asyncio.sleep(GATHERING_SECONDS)
