"""How a command reaches the services. They are slow to import, so that waits until one runs."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from app.cli.options import given

if TYPE_CHECKING:
    from app.schemas.common import Page, Paging
    from app.services.crownhead import Crownhead

Item = TypeVar("Item")


@contextmanager
def services(**options: Any) -> Iterator["Crownhead"]:
    # Imports make many objects and little garbage, so collecting among them is time wasted.
    gc.disable()
    from app.services.crownhead import Crownhead
    from app.settings import Settings

    gc.freeze()
    gc.enable()
    # CROWNHEAD_CLUSTER is only for commands that have the option.
    alone: dict[str, Any] = {} if "cluster" in options else {"cluster": None}
    with closing(Crownhead(Settings(**given(**options), **alone))) as crownhead:
        yield crownhead


def every_item(page_at: Callable[["Paging"], "Page[Item]"]) -> Iterator[Item]:
    from app.schemas.common import Paging

    page = page_at(Paging())
    yield from page.items
    while page.next:
        page = page_at(Paging(cursor=int(page.next)))
        yield from page.items
