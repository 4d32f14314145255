"""Every request of a guest passes here, and nobody else's does."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cached_property

from fastapi import FastAPI
from fastapi.routing import RouteContext, iter_route_contexts
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.bodies import again
from app.api.guests.checks import Asked
from app.api.guests.policy import POLICY, QUICK_CHECKS, Allow, Deny, Lane
from app.api.soon import soon
from app.errors import ForbiddenError, NotFoundError, TooLargeError, UnavailableError
from app.haste import take_time
from app.services.crownhead import Crownhead
from app.storage.ownership import acting_as

MOST_BODY_BYTES = 1 << 20


class Gate:
    def __init__(self, api: FastAPI, services: Crownhead) -> None:
        self.api, self.services = api, services
        self._waiting: Counter[tuple[int, Lane]] = Counter()
        self._turns: dict[tuple[int, Lane], asyncio.Semaphore] = {}

    async def admitted(self, cookie: str) -> int | None:
        return await soon(self.services, self.services.classroom.admitted, cookie)

    async def serve(
        self, app: ASGIApp, guest: int, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """A refusal is raised before anything is sent."""
        rule, path = self._rule(scope)
        with acting_as(guest), suppress(ClientDisconnect):
            async with self._turn(guest, rule.lane):
                body = sent = await _whole_body(Request(scope, receive))
                if rule.check:
                    body = await soon(self.services, self._checked, rule, guest, path, sent)
                if body is not sent:
                    about = {"content-type": "application/json", "content-length": str(len(body))}
                    MutableHeaders(scope=scope).update(about)
                await app(scope, again({"type": "http.request", "body": body}, receive), send)

    @cached_property
    def _routes(self) -> list[RouteContext]:
        return list(iter_route_contexts(self.api.routes))

    def _rule(self, scope: Scope) -> tuple[Allow, dict[str, str]]:
        """For the first route that fits, which is the one that the router will take."""
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        for route in self._routes:
            if method in (route.methods or ()) and (found := route.path_regex.match(scope["path"])):
                rule = POLICY.get(route.name or "", Deny())
                if isinstance(rule, Deny):
                    raise ForbiddenError(rule.reason, "owner_only")
                return rule, found.groupdict()
        raise NotFoundError("There is nothing at this address.")

    def _checked(self, rule: Allow, guest: int, path: dict[str, str], body: bytes) -> bytes:
        assert rule.check
        if rule.check not in QUICK_CHECKS:
            take_time()
        with self.services.database.read() as connection:
            asked = Asked(connection, guest, path, body)
            rule.check(asked)
        return asked.body

    @asynccontextmanager
    async def _turn(self, guest: int, lane: Lane) -> AsyncIterator[None]:
        key = guest, lane
        if self._waiting[key] >= lane.most:
            raise UnavailableError(
                f"A guest can have {lane.most} {lane.what} at once. Close a tab, or wait a moment.",
                "too_many",
            )
        self._waiting[key] += 1
        try:
            async with self._turns.setdefault(key, asyncio.Semaphore(lane.at_once)):
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key], self._turns[key]


async def _whole_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            raise TooLargeError("A guest can send 1 MB at most.")
    return bytes(body)
