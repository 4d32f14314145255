"""Work that is tried on the event loop first, since most of it costs less than a change of thread.

Code that is about to wait, search, compile or load much calls `take_time`. In haste that abandons
the try, and the work starts again in a thread. So it must come before anything is changed.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

Result = TypeVar("Result")

in_haste: ContextVar[bool] = ContextVar("in_haste", default=False)


class TakesTimeError(Exception):
    pass


def take_time() -> None:
    if in_haste.get():
        raise TakesTimeError


def hastily(work: Callable[[], Result]) -> Result:
    before = in_haste.set(True)
    try:
        return work()
    finally:
        in_haste.reset(before)
