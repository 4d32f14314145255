"""The project's one `jit` decorator, and calls to kernels that are chosen at run time."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.runtime import rtsys
from numba.extending import intrinsic, overload

from app.compiled.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

numba.config.CACHE_DIR = str(cache_folder())


def _compile_lazily(function: Function, **options: bool) -> Function:
    # Kernels allocate nothing, which lets them skip reference counts (_nrt).
    kernel = numba.njit(
        cache=True, nogil=True, _nrt=False, no_cfunc_wrapper=True, error_model="numpy", **options
    )(function)
    # Left alone, numba compiles a callee again for each constant that it is called with.
    template = kernel.get_call_template
    kernel.get_call_template = lambda args, kws: template(tuple(map(types.unliteral, args)), kws)
    _load_without_the_compiler(kernel._cache)
    return cast(Function, kernel)


def _load_without_the_compiler(stored: Any) -> None:
    """Before it looks in its cache, numba imports all that it can compile, SciPy's BLAS included,
    which takes longer than most commands do. A stored kernel needs only the runtime."""

    def load(signature: Any, context: Any) -> Any:
        rtsys.initialize(context)
        with stored._guard_against_spurious_io_errors():
            return stored._load_overload(signature, context)

    stored.load_overload = load


def jit(function: Function) -> Function:
    """Compile on first use. Callable from Python, and from kernels of the same file."""
    return _compile_lazily(function)


def inner(function: Function) -> Function:
    """Like `jit`, for kernels that only kernels call; these compile faster."""
    return _only_for_kernels(_compile_lazily(function, no_cpython_wrapper=True))


def inline(function: Function) -> Function:
    """Like `inner`, for small or hot kernels, which are merged into their callers."""
    return _only_for_kernels(_compile_lazily(function, no_cpython_wrapper=True, forceinline=True))


def _only_for_kernels(kernel: Function) -> Function:
    """Without a wrapper a call from Python would crash the process; make it an exception."""

    def refuse(*_arguments: object) -> None:
        raise TypeError(f"{kernel.__name__} can be called only from another kernel")

    dispatcher: Any = kernel
    dispatcher._compile_for_args = refuse
    dispatcher._insert = lambda *_arguments: None
    return kernel


def by_record(kernels: dict[Any, Any]) -> Callable[..., Any]:
    """One name for several kernels: the type of the first argument picks one, at compile time."""

    def dispatch(*_arguments: Any) -> Any:
        raise TypeError("this can be called only from a kernel")

    def choose(first: Any, *_rest: Any) -> Any:
        kernel = kernels[first]
        return lambda first, *_rest: kernel(first, *_rest)

    options = {"_nrt": False, "forceinline": True, "no_cfunc_wrapper": True}
    overload(dispatch, jit_options=options, strict=False)(choose)
    return dispatch


class Interface:
    """A signature that several kernels share, so that compiled code can call any of them.

    Python stores `address(kernel)` in a record, and a kernel runs it with `call(address, ...)`.
    The caller is thus compiled once, and each callee only when it is first used.
    """

    def __init__(self, result: Any, *parameters: Any) -> None:
        signature = result(*parameters)

        def build(context: Any, builder: Any, given: Any, values: Any) -> Any:
            arguments = [
                context.cast(builder, value, actual, wanted)
                for value, actual, wanted in zip(
                    numba.core.cgutils.unpack_tuple(builder, values[1]),
                    given.args[1],
                    parameters,
                    strict=True,
                )
            ]
            convention = context.call_conv
            kind = convention.get_function_type(result, parameters).as_pointer()
            callee = builder.inttoptr(values[0], kind)
            return convention.call_function(builder, callee, result, parameters, arguments)[1]

        def call(_typing: Any, address: Any, *arguments: Any) -> Any:
            return result(address, types.StarArgTuple.from_types(arguments)), build

        def address(kernel: Any) -> int:
            kernel.compile(signature.args)
            compiled = kernel.overloads[signature.args]
            if compiled.signature.return_type != result:
                raise TypeError(f"{kernel.__name__} must return {result}")
            return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))

        self.call: Callable[..., Any] = intrinsic(call)
        self.address: Callable[[Callable[..., Any]], int] = cache(address)
