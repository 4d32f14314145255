"""Runs a service's work on the event loop if it proves quick, and else in a thread."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from starlette.concurrency import run_in_threadpool

from app.haste import TakesTimeError, hastily
from app.services.crownhead import Crownhead

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
PAUSES = [0.001 * 1.3**number for number in range(16)]
"""Seconds; a fifth in all. They grow, since those who look take the GIL from the writer."""


async def soon(
    services: Crownhead, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    # Until the server is ready, any kernel may have to be compiled.
    if services.ready.is_set():
        try:
            return hastily(partial(work, *arguments))
        except TakesTimeError:
            pass
    return await run_in_threadpool(work, *arguments)


async def write_soon(
    services: Crownhead, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """Lets a writer finish first. Else each write that met one would go to a thread, and be the
    next one's writer."""
    for pause in PAUSES:
        if not services.database.is_writing:
            break
        await asyncio.sleep(pause)
    result = await soon(services, work, *arguments)
    # Requests that came together are all worked before any is answered, while the caches are warm.
    await asyncio.sleep(0)
    return result
