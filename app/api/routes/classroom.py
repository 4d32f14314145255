"""The classroom link and its guests."""

from typing import Annotated, cast

from fastapi import APIRouter, Depends, Request, Response

from app.api.access import GUEST_COOKIE, holds_token, set_cookie
from app.errors import ConflictError
from app.schemas.classroom import Classroom, Invitation, Session
from app.services import classroom as service
from app.storage.ownership import acting_guest

GUEST_COOKIE_SECONDS = 365 * 24 * 3600
router = APIRouter(tags=["classroom"])


async def _classroom(request: Request) -> service.Classroom:
    return cast(service.Classroom, request.app.state.classroom)


Room = Annotated[service.Classroom, Depends(_classroom)]


@router.get("/session")
def get_session(room: Room, request: Request) -> Session:
    """Who is asking."""
    return room.session(acting_guest.get()) if request.app.state.token else Session(role="local")


@router.get("/classroom")
def get_classroom(room: Room, request: Request) -> Classroom:
    return room.show(str(request.base_url))


@router.post("/classroom/link")
def open_classroom(room: Room, request: Request) -> Classroom:
    """Make a new link. Earlier guests keep their work, and get back in by opening it."""
    if not request.app.state.token:
        raise ConflictError(
            "Only this machine can reach this server. Start it with --host 0.0.0.0.", "not_shared"
        )
    room.renew_link()
    return get_classroom(room, request)


@router.delete("/classroom/link", status_code=204)
def close_classroom(room: Room) -> None:
    """Guests are locked out, and their jobs are paused. Their work is kept."""
    room.close()


@router.post("/classroom/join")
def join_classroom(
    room: Room, invitation: Invitation, request: Request, response: Response
) -> Session:
    """Trade the link's secret for a guest's cookie. The token's holder stays who they are."""
    token = request.app.state.token
    if token is None or holds_token(request, token):
        return get_session(room, request)
    guest, cookie = room.join(invitation.secret, request.cookies.get(GUEST_COOKIE, ""))
    set_cookie(request, response, GUEST_COOKIE, cookie, GUEST_COOKIE_SECONDS)
    return room.session(guest)


@router.delete("/classroom/guests", status_code=204)
def remove_guests(room: Room) -> None:
    """Delete every guest, with their agents, games, jobs and tables. The link stays as it is."""
    room.remove()


@router.delete("/classroom/guests/{guest_id}", status_code=204)
def remove_guest(room: Room, guest_id: int) -> None:
    """Delete one guest, with everything of theirs."""
    room.remove(guest_id)
