"""Machine instructions and raw memory, for kernels."""

import ctypes
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

WORD = ir.IntType(64)


def _instruction(
    result: Any, build: Callable[[Any, Any, Any], Any], operand: Any = types.int64
) -> Callable[[Any], Any]:
    def typed(_typing: Any, value: Any) -> Any:
        return result(operand), lambda context, builder, _, values: build(
            builder, values[0], context.get_value_type(result)
        )

    return cast(Callable[[Any], Any], intrinsic(typed))


count_bits: Callable[[int], int] = _instruction(
    types.int64, lambda builder, bits, _: builder.ctpop(bits)
)
lowest_bit_index: Callable[[int], int] = _instruction(
    types.int64, lambda builder, bits, _: builder.cttz(bits, ir.Constant(ir.IntType(1), 1))
)
reverse_bits: Callable[[int], int] = _instruction(
    types.int64, lambda builder, bits, _: builder.bitreverse(bits)
)

INTEGERS = types.CPointer(types.int64)
FLOATS = types.CPointer(types.float64)
floats_at = _instruction(FLOATS, lambda builder, address, kind: builder.inttoptr(address, kind))


def _prefetch(builder: Any, address: Any, _kind: Any) -> Any:
    pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
    function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    for_reading, keep_close, data = flag(0), flag(3), flag(1)
    builder.call(function, [builder.inttoptr(address, pointer), for_reading, keep_close, data])
    return address


prefetch: Callable[[int], int] = _instruction(types.int64, _prefetch)


def record_reader(record_type: Any) -> Callable[[int], Any]:
    """A kernel function from an address to the record that lies there."""
    return _instruction(record_type, lambda builder, address, kind: builder.inttoptr(address, kind))


def _on_stack(kind: Any, words: int) -> Callable[[], Any]:
    def build(context: Any, builder: Any, *_: Any) -> Any:
        with builder.goto_entry_block():
            space = builder.alloca(WORD, words)
        return builder.bitcast(space, context.get_value_type(kind))

    def typed(_typing: Any) -> Any:
        return kind(), build

    return cast(Callable[[], Any], intrinsic(typed))


def scratch(size: int) -> Callable[[], Any]:
    """A kernel function that gives `size` integers on the stack, until its caller returns."""
    return _on_stack(INTEGERS, size)


def scratch_record(record_type: Any) -> Callable[[], Any]:
    """The same for a record, with no field set."""
    return _on_stack(record_type, record_type.size // 8 + 1)


CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
"""Wraps a Python function from int to int, for `call_back`."""


def _call_back(_typing: Any, _address: Any, _argument: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        function = builder.inttoptr(values[0], ir.FunctionType(WORD, [WORD]).as_pointer())
        return builder.call(function, [values[1]])

    return types.int64(types.int64, types.int64), build


call_back: Callable[[int, int], int] = intrinsic(_call_back)
