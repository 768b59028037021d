"""Arithmetic on a block of units at once.

Numba's loops would store each partial sum to memory. These keep a whole block in vector registers, and LLVM fits
them to whatever the processor has. Arrays are contiguous float32, and `at` is the first unit of the block.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from gammonhall.bots.pinning.network import BLOCK

_BLOCK = ir.VectorType(ir.FloatType(), BLOCK)
_LANES = ir.VectorType(ir.IntType(32), BLOCK)
_FUSED = ("contract",)
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_variable: Callable[[Any, Any], Any] = cgutils.alloca_once_value


class _Code:
    """Writes instructions about the arguments of one call."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self.builder = builder
        self.arguments = [
            context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, values, strict=True)
        ]

    def item(self, array: Any, at: Any) -> Any:
        return self.builder.load(self.builder.gep(array.data, [at]))

    def in_row(self, matrix: Any, row: Any, at: Any) -> Any:
        return self.builder.add(self.builder.mul(row, self.builder.extract_value(matrix.shape, 1)), at)

    def _address(self, array: Any, at: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(array.data, [at]), _BLOCK.as_pointer())

    def load(self, array: Any, at: Any) -> Any:
        return self.builder.load(self._address(array, at), align=4, typ=_BLOCK)

    def store(self, block: Any, array: Any, at: Any) -> None:
        self.builder.store(block, self._address(array, at), align=4)

    def add_scaled(self, total: Any, factor: Any, block: Any) -> Any:
        single = self.builder.insert_element(_BLOCK(ir.Undefined), factor, ir.IntType(32)(0))
        factors = self.builder.shuffle_vector(single, single, _LANES(None))
        return self.builder.fadd(total, self.builder.fmul(factors, block, flags=_FUSED), flags=_FUSED)


@_intrinsic
def add_rows(_context: Any, sums: Any, matrix: Any, rows: Any, factors: Any, count: Any, at: Any) -> Any:
    """sums += factors[i] * matrix[rows[i]], for each i below `count`."""

    def emit(*call: Any) -> None:
        code = _Code(*call)
        sums, matrix, rows, factors, count, at = code.arguments
        total = _variable(code.builder, code.load(sums, at))
        with cgutils.for_range(code.builder, count) as loop:
            row = code.load(matrix, code.in_row(matrix, code.item(rows, loop.index), at))
            code.builder.store(code.add_scaled(code.builder.load(total), code.item(factors, loop.index), row), total)
        code.store(code.builder.load(total), sums, at)

    return types.void(sums, matrix, rows, factors, types.intp, types.intp), emit


@_intrinsic
def positive(_context: Any, sums: Any, at: Any) -> Any:
    """A bit for each unit that is above zero."""

    def emit(*call: Any) -> Any:
        code = _Code(*call)
        above = code.builder.fcmp_ordered(">", code.load(*code.arguments), _BLOCK(None))
        return code.builder.bitcast(above, ir.IntType(BLOCK))

    return types.int64(sums, types.intp), emit


@_intrinsic
def rectified_dot(_context: Any, sums: Any, at: Any, weights: Any, weights_at: Any) -> Any:
    """The units that are above zero, each times its weight, added up."""

    def emit(*call: Any) -> Any:
        code = _Code(*call)
        builder, block = code.builder, code.load(*code.arguments[:2])
        active = builder.select(builder.fcmp_ordered(">", block, _BLOCK(None)), block, _BLOCK(None))
        terms, width = builder.fmul(active, code.load(*code.arguments[2:])), BLOCK
        while width > 1:
            width //= 2
            lanes = ir.VectorType(ir.IntType(32), width)
            halves = [builder.shuffle_vector(terms, terms, lanes(list(range(at, at + width)))) for at in (0, width)]
            terms = builder.fadd(*halves)
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(sums, types.intp, weights, types.intp), emit
