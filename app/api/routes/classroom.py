"""The classroom link and its guests."""

from fastapi import APIRouter, Request, Response

from app.api.access import GUEST_COOKIE, holds_token, set_cookie
from app.api.dependencies import Services
from app.errors import ConflictError
from app.schemas.classroom import Classroom, Invitation, Session
from app.storage.ownership import acting_guest

GUEST_COOKIE_SECONDS = 365 * 24 * 3600
router = APIRouter(tags=["classroom"])


@router.get("/session")
def get_session(services: Services, request: Request) -> Session:
    """Who is asking."""
    return (
        services.classroom.session(acting_guest.get())
        if request.app.state.token
        else Session(role="local")
    )


@router.get("/classroom")
def get_classroom(services: Services, request: Request) -> Classroom:
    return services.classroom.show(str(request.base_url))


@router.post("/classroom/link")
def open_classroom(services: Services, request: Request) -> Classroom:
    """Make a new link. Earlier guests keep their work, and get back in by opening it."""
    if not request.app.state.token:
        raise ConflictError(
            "Only this machine can reach this server. Start it with --host 0.0.0.0.", "not_shared"
        )
    services.classroom.renew_link()
    return get_classroom(services, request)


@router.delete("/classroom/link", status_code=204)
def close_classroom(services: Services) -> None:
    """Guests are locked out, and their jobs are paused. Their work is kept."""
    services.classroom.close()


@router.post("/classroom/join")
def join_classroom(
    services: Services, invitation: Invitation, request: Request, response: Response
) -> Session:
    """Trade the link's secret for a guest's cookie. The token's holder stays who they are."""
    token = request.app.state.token
    if token is None or holds_token(request, token):
        return get_session(services, request)
    guest, cookie = services.classroom.join(
        invitation.secret, request.cookies.get(GUEST_COOKIE, "")
    )
    set_cookie(request, response, GUEST_COOKIE, cookie, GUEST_COOKIE_SECONDS)
    return services.classroom.session(guest)


@router.delete("/classroom/guests", status_code=204)
def remove_guests(services: Services) -> None:
    """Delete every guest, with their agents, games, jobs and tables. The link stays as it is."""
    services.classroom.remove()


@router.delete("/classroom/guests/{guest_id}", status_code=204)
def remove_guest(services: Services, guest_id: int) -> None:
    """Delete one guest, with everything of theirs."""
    services.classroom.remove(guest_id)
