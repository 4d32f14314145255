"""Records on a kernel's own stack, since kernels allocate nothing."""

from collections.abc import Callable
from typing import Any, cast

from numba.extending import intrinsic

from app.compiled.intrinsics import WORD
from app.compiled.records import Record


def scratch_record(kind: type[Record]) -> Callable[[], Any]:
    """A kernel function that gives a record, with no field set, until its caller returns."""

    def build(context: Any, builder: Any, *_: Any) -> Any:
        with builder.goto_entry_block():
            space = builder.alloca(WORD, kind.dtype.itemsize // 8 + 1)
        return builder.bitcast(space, context.get_value_type(kind.numba_type))

    def typed(_typing: Any) -> Any:
        return kind.numba_type(), build

    return cast(Callable[[], Any], intrinsic(typed))
