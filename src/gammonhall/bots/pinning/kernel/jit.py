"""How the kernel is compiled, and the machine's own instructions for the primitives of `bits`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload, register_jitable

from gammonhall.bots.pinning import bear_off, bits, cache, features, race  # noqa: F401 (importing them fills bits.SHARED)

_Function = TypeVar("_Function", bound=Callable[..., Any])
_WORD = ir.IntType(64)
# Without Numba's runtime nothing can allocate, and no time goes into counting references to arrays.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

integer = cast("Callable[[Any], int]", np.int64)
"""Also hides a constant's value, for which Numba would compile the function that gets it once more."""


def inner(function: _Function) -> _Function:
    """Compile a function that only other compiled functions call. Inlined, since a call would copy a whole `Judge`."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def entry(function: _Function) -> _Function:
    """Compile a function that Python calls. It releases the interpreter's lock, so threads can use every core."""
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, str(cache.directory())
    try:
        return cast("_Function", numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = before


def _lower(primitive: Callable[..., Any], emit: Callable[[Any, Any], Any]) -> None:
    def typed(_context: Any, _points: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, arguments: emit(builder, arguments[0])

    instruction: Any = intrinsic(typed)
    overload(primitive, jit_options=_OPTIONS)(lambda points: lambda points: instruction(points))


_lower(bits.size, lambda code, points: code.ctpop(points))
_lower(bits.lowest, lambda code, points: code.cttz(points, ir.IntType(1)(1)))
_lower(bits.farthest, lambda code, points: code.sub(_WORD(64), code.ctlz(points, ir.IntType(1)(0))))
_lower(bits.mirror, lambda code, points: code.lshr(code.bitreverse(points), _WORD(64 - bits.POINTS)))
overload(bits.anywhere, jit_options=_OPTIONS)(lambda points: lambda points: points != 0)
for _function in bits.SHARED:
    inner(_function)
