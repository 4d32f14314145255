"""A shorter way to the two routes that a playing script calls all the time.

The framework's routing and parsing cost three times what a move does. A small, plain, valid request
goes straight to its route's function; any other goes the long way, which explains what is wrong.
"""

import re
from http import HTTPStatus

from pydantic import ValidationError
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.bodies import JSON_HEADER, again
from app.api.routes.games import make_move, start_game
from app.schemas.games import NewGame, NewMove
from app.services.crownhead import Crownhead

PATH = re.compile(r"/api/games(?:/(?P<game_id>[0-9]{1,15})/moves)?")
MOST_BODY_BYTES = 4096


class Shortcuts:
    def __init__(self, app: ASGIApp, services: Crownhead) -> None:
        self.app, self.services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A refusal is raised before anything is sent."""
        is_json_post = scope.get("method") == "POST" and JSON_HEADER in scope["headers"]
        if is_json_post and (found := PATH.fullmatch(scope["path"])):
            message = await receive()
            body = b"" if message.get("more_body") else message.get("body", b"")
            if response := await self._answer(found["game_id"], body):
                return await response(scope, receive, send)
            receive = again(message, receive)
        return await self.app(scope, receive, send)

    async def _answer(self, game_id: str | None, body: bytes) -> Response | None:
        request = _parse(NewMove if game_id else NewGame, body)
        if isinstance(request, NewGame):
            game, status = await start_game(self.services, request), HTTPStatus.CREATED
        elif request and game_id:
            game, status = await make_move(self.services, int(game_id), request), HTTPStatus.OK
        else:
            return None
        return Response(game.model_dump_json(), status, media_type="application/json")


def _parse(kind: type[NewMove | NewGame], body: bytes) -> NewMove | NewGame | None:
    try:
        return kind.model_validate_json(body) if len(body) <= MOST_BODY_BYTES else None
    except ValidationError:
        return None
