"""Every refusal is `{"detail": a sentence, "code": a stable word}`."""

from functools import cache
from http import HTTPStatus
from itertools import product
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import errors
from app.api.bodies import JSON_HEADER
from app.schemas.common import Problem, describe_faults

STATUSES = {
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.InvalidError: 422,
    errors.UnavailableError: 503,
}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": HTTPStatus(status).phrase}
    for status in STATUSES.values()
}
BODY_TOO_LARGE = errors.TooLargeError(
    "The body is too large. A PDN or agent file can take 50 MB, a table of moves 20 MB, "
    "and anything else 1 MB."
)


def error_response(error: errors.CrownheadError) -> JSONResponse:
    status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 500)
    return JSONResponse({"detail": str(error), "code": error.code}, status)


def _describe_errors_as_json(app: FastAPI) -> None:
    """FastAPI gives each error the media type of its route's success, such as text/plain."""
    describe = app.openapi

    @cache
    def corrected() -> dict[str, Any]:
        document = describe()
        content = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
        for operations in document["paths"].values():
            for operation, status in product(operations.values(), DOCUMENTED):
                operation["responses"][str(status)]["content"] = content
        return document

    app.openapi = corrected  # type: ignore[method-assign]


def handle_errors(app: FastAPI) -> None:
    _describe_errors_as_json(app)

    @app.exception_handler(errors.CrownheadError)
    async def refused(_request: Request, error: errors.CrownheadError) -> JSONResponse:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_request: Request, error: RequestValidationError) -> JSONResponse:
        faults = error.errors()
        if faults[0]["loc"][0] == "path":
            return error_response(errors.NotFoundError("There is nothing at this address."))
        inside = [fault | {"loc": fault["loc"][1:]} for fault in faults]
        return error_response(errors.InvalidError(describe_faults(inside)))

    @app.exception_handler(HTTPException)
    async def unrouted(_request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == HTTPStatus.BAD_REQUEST:
            return error_response(errors.InvalidError("The body is not valid JSON."))
        if error.status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return error_response(BODY_TOO_LARGE)
        status = HTTPStatus(error.status_code)
        body = {"detail": f"{status.phrase.capitalize()}.", "code": status.name.lower()}
        return JSONResponse(body, status, error.headers)


class TooLargeAsJson:
    """The framework's body limit answers in plain text, past every exception handler."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        replaced = False

        async def send_or_replace(message: Message) -> None:
            nonlocal replaced
            is_too_large = message.get("status") == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            if is_too_large and JSON_HEADER not in message["headers"]:
                replaced = True
                await error_response(BODY_TOO_LARGE)(scope, receive, send)
            elif not replaced:
                await send(message)

        await self.app(scope, receive, send_or_replace)
