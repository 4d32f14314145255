"""What routes are handed."""

from typing import Annotated, cast

from fastapi import Depends, Query, Request

from app.schemas.common import Paging
from app.services.crownhead import Crownhead


async def _services(request: Request) -> Crownhead:
    return cast(Crownhead, request.app.state.crownhead)


Services = Annotated[Crownhead, Depends(_services)]
PageQuery = Annotated[Paging, Query()]
