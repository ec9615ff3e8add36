"""Sixteen single-precision numbers as one value, for the compiled loops.

Numba doesn't vectorise a transpose, nor a loop that carries sums down a short column, so these are
spelled out as LLVM vectors. LLVM fits them to whatever the processor has. Every operation is plain
IEEE arithmetic in a fixed order, so the width of the processor's registers changes no result.
Nothing here checks bounds: a table's width must be a multiple of `LANES`.
"""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators, allow-subclassing-any

import operator
from typing import Any

from gorka import GorkaError

try:
    import numba
    from llvmlite import ir  # type: ignore[import-untyped]
    from numba import extending, types
except ImportError:
    raise GorkaError("numba_needed", "numba_needed") from None

LANES = 16
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_PLACES = ir.VectorType(ir.IntType(32), LANES)
intrinsic: Any = extending.intrinsic


def compiled(function: Any) -> Any:
    """Compiled on first use, and kept on disk."""
    options: dict[str, Any] = {"error_model": "numpy", "nogil": True}
    try:
        return numba.njit(cache=True, **options)(function)
    except RuntimeError:  # there is nowhere to keep it
        return numba.njit(**options)(function)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_LANES = _Lanes()


@extending.register_model(_Lanes)
class _Model(extending.models.PrimitiveModel):
    def __init__(self, manager, kind):
        super().__init__(manager, kind, _VECTOR)


def _address(context, builder, kind, table, row, column):
    array = context.make_array(kind)(context, builder, table)
    place = builder.add(builder.mul(row, builder.extract_value(array.shape, 1)), column)
    return builder.bitcast(builder.gep(array.data, [place]), _VECTOR.as_pointer())


def _shuffled(builder, first, second, places):
    return builder.shuffle_vector(first, second, ir.Constant(_PLACES, places))


@intrinsic
def load(_, table, row, column):
    def build(context, builder, signature, args):
        return builder.load(_address(context, builder, table, *args), align=4)

    return _LANES(table, types.intp, types.intp), build


@intrinsic
def store(_, table, row, column, value):
    def build(context, builder, signature, args):
        builder.store(args[3], _address(context, builder, table, *args[:3]), align=4)

    return types.void(table, types.intp, types.intp, _LANES), build


@intrinsic
def spread(_, number):
    """The same number in every lane."""

    def build(context, builder, signature, args):
        first = builder.insert_element(ir.Constant(_VECTOR, None), args[0], ir.IntType(32)(0))
        return _shuffled(builder, first, first, [0] * LANES)

    return _LANES(types.float32), build


@intrinsic
def if_above(_, value, bound, then, otherwise):
    def build(context, builder, signature, args):
        return builder.select(builder.fcmp_ordered(">", args[0], args[1]), args[2], args[3])

    return _LANES(_LANES, _LANES, _LANES, _LANES), build


def _transposed(builder, vectors):
    half = LANES // 2
    zips = [[start + i // 2 + i % 2 * LANES for i in range(LANES)] for start in (0, half)]
    for _ in range(half.bit_length()):
        pairs = zip(vectors[:half], vectors[half:], strict=True)
        vectors = [_shuffled(builder, *pair, places) for pair in pairs for places in zips]
    return vectors


def _tile(context, builder, kinds, args):
    """The addresses of a square of `table`, and those of the same square turned, in `lines`."""
    table, rows, column, lines = args
    numbers = context.make_array(kinds[1])(context, builder, rows).data
    steps = [context.get_constant(types.intp, step) for step in range(LANES)]
    chosen = [builder.load(builder.gep(numbers, [step])) for step in steps]
    turned = [builder.add(column, step) for step in steps]
    return (
        [_address(context, builder, kinds[0], table, row, column) for row in chosen],
        [_address(context, builder, kinds[3], lines, line, steps[0]) for line in turned],
    )


@intrinsic
def turn_in(_, table, rows, column, lines):
    """`lines[column + i, j] = table[rows[j], column + i]`, for all lanes i and j."""

    def build(context, builder, signature, args):
        sources, targets = _tile(context, builder, signature.args, args)
        vectors = _transposed(builder, [builder.load(each, align=4) for each in sources])
        for vector, target in zip(vectors, targets, strict=True):
            builder.store(vector, target, align=4)

    return types.void(table, rows, types.intp, lines), build


@intrinsic
def add_back(_, table, rows, column, lines):
    """`table[rows[j], column + i] += lines[column + i, j]`. A row may be named more than once."""

    def build(context, builder, signature, args):
        targets, sources = _tile(context, builder, signature.args, args)
        vectors = _transposed(builder, [builder.load(each, align=4) for each in sources])
        for vector, target in zip(vectors, targets, strict=True):
            builder.store(builder.fadd(builder.load(target, align=4), vector), target, align=4)

    return types.void(table, rows, types.intp, lines), build


def _define(sign, instruction):
    @intrinsic
    def apply(_, left, right):
        return _LANES(left, right), lambda _, builder, __, args: instruction(builder, *args)

    @extending.overload(sign)
    def for_lanes(left, right):
        return (lambda left, right: apply(left, right)) if left == right == _LANES else None


_define(operator.add, ir.IRBuilder.fadd)
_define(operator.iadd, ir.IRBuilder.fadd)
_define(operator.sub, ir.IRBuilder.fsub)
_define(operator.mul, ir.IRBuilder.fmul)
_define(operator.truediv, ir.IRBuilder.fdiv)
