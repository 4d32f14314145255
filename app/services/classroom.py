"""The classroom: its link, and guests coming and going."""

import secrets
from contextlib import suppress

import sqlalchemy as sa

from app.errors import ForbiddenError, NotFoundError
from app.schemas.classroom import Classroom as ShownClassroom
from app.schemas.classroom import Guest, Session
from app.services.agents import add_agent
from app.services.events import Events
from app.services.jobs.queue import Jobs
from app.storage import agents, guests, jobs, ownership
from app.storage.database import Database
from app.storage.jobs import Halt
from app.storage.stock import DEFAULT_AGENT, stock_agent
from app.storage.tables.games import games as games_table
from app.storage.tables.jobs import jobs as jobs_table

MOST_GUESTS = 100
SECRET_BYTES = 18


class Classroom:
    def __init__(self, database: Database, job_service: Jobs, events: Events) -> None:
        self.database, self.jobs, self.events = database, job_service, events

    def show(self, address: str) -> ShownClassroom:
        with self.database.read() as connection:
            link = guests.link(connection)
            shown = [
                Guest(
                    id=row.id,
                    admitted=row.link_id is not None,
                    agents=guests.agent_names(connection, row.id),
                    games=ownership.count(connection, ownership.ids_of(row.id, games_table)),
                    jobs=ownership.count(connection, ownership.ids_of(row.id, jobs_table)),
                    created_at=row.created_at,
                )
                for row in guests.everyone(connection)
            ]
        return ShownClassroom(link=f"{address}#class={link.secret}" if link else None, guests=shown)

    def renew_link(self) -> None:
        self._set_link(secrets.token_urlsafe(SECRET_BYTES))

    def close(self) -> None:
        self._set_link(None)

    def join(self, secret: str, cookie: str) -> tuple[int, str]:
        """The guest and their cookie. A cookie that is known keeps its guest."""
        with self.database.write() as connection:
            link = guests.link(connection)
            if link is None or not secrets.compare_digest(secret.encode(), link.secret.encode()):
                raise ForbiddenError(
                    "This classroom link is not open. Ask the teacher for the present one.",
                    "link_required",
                )
            if known := guests.with_cookie(connection, cookie):
                guests.admit(connection, known.id, link.id)
                return known.id, cookie
            if len(guests.everyone(connection)) >= MOST_GUESTS:
                raise ownership.over_cap(
                    f"The classroom is full, at {MOST_GUESTS} guests. The teacher can remove some."
                )
            cookie = secrets.token_urlsafe(SECRET_BYTES)
            guest = guests.insert(connection, cookie, link.id)
            _give_a_learner(connection, guest)
            return guest, cookie

    def admitted(self, cookie: str) -> int | None:
        """The guest, or None for a stranger. One who is locked out is refused."""
        with self.database.read() as connection:
            guest = guests.with_cookie(connection, cookie)
        if guest and guest.link_id is None:
            raise ForbiddenError(
                "The classroom is closed, or has a new link. Your work is kept: "
                "ask the teacher for the link, and open it in this browser.",
                "link_required",
            )
        return guest.id if guest else None

    def session(self, guest: int | None) -> Session:
        """With no guest, that of the token's holder."""
        with ownership.acting_as(guest), self.database.read() as connection:
            return Session(
                role="guest" if guest else "owner",
                guest=guest,
                agents=guests.agent_names(connection, guest) if guest else [],
                unfinished_game=guests.unfinished_game(connection),
            )

    def remove(self, only: int | None = None) -> None:
        """One guest, or all, with everything of theirs."""
        with self.database.write() as connection:
            leaving = [row.id for row in guests.everyone(connection) if only in (None, row.id)]
            if only is not None and not leaving:
                raise NotFoundError("There is no such guest.", "unknown_guest")
            for guest in leaving:
                guests.admit(connection, guest, None)
        self._send_away(leaving, "stopped")
        for guest in leaving:
            with self.database.write() as connection:
                guests.delete(connection, guest)

    def _set_link(self, secret: str | None) -> None:
        with self.database.write() as connection:
            guests.set_link(connection, secret)
            everyone = [row.id for row in guests.everyone(connection)]
        self._send_away(everyone, "paused")

    def _send_away(self, leaving: list[int], how: Halt) -> None:
        self.events.end_for(leaving)
        # All are asked at once, so that the wait is for the slowest and not for the sum.
        with self.database.write() as connection:
            going = [job for guest in leaving for job in guests.active_jobs(connection, guest)]
            for job in going:
                jobs.update(connection, job.id, wanted=how)
        for job in going:
            with suppress(NotFoundError):
                self.jobs.halt(job.kind, job.id, how)


def _give_a_learner(connection: sa.Connection, guest: int) -> None:
    name = f"learner-{guest}"
    if agents.find(connection, name):
        name += f"-{secrets.token_hex(3)}"
    with ownership.acting_as(guest):
        add_agent(connection, stock_agent(DEFAULT_AGENT)._replace(name=name))
