"""Keeps an idle server small."""

import ctypes
import gc
import platform

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_memory() -> None:
    """glibc keeps what is freed in the middle of a heap, unless it is asked."""
    if _LIBC:
        _LIBC.malloc_trim(0)


def settle_memory() -> None:
    """After the start. What is left lives for ever, so no later collection need pause for it."""
    gc.collect()
    gc.freeze()
    give_back_memory()
