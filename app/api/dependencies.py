"""What routes are handed."""

from collections.abc import AsyncIterator
from typing import Annotated, cast

from anyio import BrokenResourceError
from fastapi import Depends, Query, Request

from app.schemas.common import Paging
from app.services.crownhead import Crownhead
from app.services.events import Subscription


async def _services(request: Request) -> Crownhead:
    return cast(Crownhead, request.app.state.crownhead)


Services = Annotated[Crownhead, Depends(_services)]
PageQuery = Annotated[Paging, Query()]


async def _subscription(services: Services) -> AsyncIterator[Subscription]:
    """A dependency, since a stream that has begun can no longer be refused."""
    services.events.check_room()
    with services.events.subscribe() as subscription:
        try:
            yield subscription
        except* BrokenResourceError:
            # FastAPI's keep-alive task raises this when a reader that had stalled goes away.
            subscription.end()


Subscribed = Annotated[Subscription, Depends(_subscription)]
