"""Refusals. Each carries one sentence for the user and a stable word for scripts."""


class CrownheadError(Exception):
    code = "error"

    def __init__(self, detail: str, code: str | None = None) -> None:
        super().__init__(detail)
        self.code = code or self.code


class InvalidError(CrownheadError):
    """Input that is illegal, malformed or out of range."""

    code = "invalid"


class NotFoundError(CrownheadError):
    code = "not_found"


class ConflictError(CrownheadError):
    """A request that is well formed, but not possible as things now stand."""

    code = "conflict"


class ForbiddenError(CrownheadError):
    code = "forbidden"


class TooLargeError(CrownheadError):
    code = "too_large"


class UnavailableError(CrownheadError):
    """The machine, not the request, is at fault: a busy port, a damaged or full database."""

    code = "unavailable"
