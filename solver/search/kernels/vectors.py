"""Vectors of 64 unsigned numbers as values inside kernels, so that one step handles 64 guesses.

LLVM turns each operation into whatever vector instructions the processor has. Left to find the
vectors by itself it keeps running totals in memory, and can't abandon a block half way.

`+ * == != < > &` work lane by lane, between two vectors or a vector and a number. Comparisons
give a mask: a vector of booleans. Loads and stores are not checked, so arrays are padded.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

LANES = 64

Lanes: TypeAlias = Any  # exists only in compiled code
Typed: TypeAlias = tuple[Any, Callable[..., Any]]  # an operation's signature and its code generator


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.element = element
        self.vector = ir.VectorType(ir.IntType(getattr(element, "bitwidth", 1)), LANES)
        super().__init__(name=f"Lanes({element})")


class _LanesModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


extending.register_model(_LanesType)(_LanesModel)
_MASK = _LanesType(types.boolean)


def _operation(definition: Callable[..., Typed]) -> Callable[..., Lanes]:
    """The definition is called with the arguments' types, after Numba's typing context."""
    return cast(Callable[..., Lanes], extending.intrinsic(definition))


@_operation
def load(_: Any, array: Any, start: Any) -> Typed:
    """`array[start : start + LANES]`."""
    lanes = _LanesType(array.dtype)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=1)

    return lanes(array, types.intp), generate


@_operation
def store(_: Any, array: Any, start: Any, lanes: Any) -> Typed:
    """`array[start : start + LANES] = lanes`, converted to the array's type."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        vector = _convert(context, builder, values[2], lanes, _LanesType(array.dtype))
        builder.store(vector, _address(context, builder, signature, values), align=1)

    return types.none(array, types.intp, lanes), generate


@_operation
def prefetch(_: Any, array: Any, start: Any) -> Typed:
    """Start fetching what `load` will want. Past the end of the array it does no harm."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = builder.bitcast(_address(context, builder, signature, values), cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t] + [cgutils.int32_t] * 3)
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        to_read, keep_near, as_data = (cgutils.int32_t(flag) for flag in (0, 3, 1))
        builder.call(function, [address, to_read, keep_near, as_data])

    return types.none(array, types.intp), generate


def _conversion(lanes: _LanesType) -> Callable[..., Lanes]:
    def convert(_: Any, value: Any) -> Typed:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return _convert(context, builder, values[0], value, lanes)

        return lanes(value), generate

    return _operation(convert)


as_bytes = _conversion(_LanesType(types.uint8))
"""A vector or a mask converted to 8 bits, or a number in every lane."""
as_words = _conversion(_LanesType(types.uint32))
"""The same, at 32 bits."""


@_operation
def where(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Typed:
    """`chosen` in the mask's lanes, and the vector `otherwise` in the rest."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = _convert(context, builder, values[1], chosen, otherwise)
        return builder.select(values[0], vector, values[2])

    return otherwise(mask, chosen, otherwise), generate


@_operation
def bits(_: Any, mask: Any) -> Typed:
    """A mask as one number, lane 0 in its lowest bit."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(values[0], ir.IntType(LANES))

    return types.int64(mask), generate


@_operation
def pop_lane(_: Any, number: Any) -> Typed:
    """The first lane set in `bits`, and the bits without it."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lane = builder.cttz(values[0], cgutils.true_bit)
        rest = builder.and_(values[0], builder.sub(values[0], values[0].type(1)))
        return context.make_tuple(builder, signature.return_type, (lane, rest))

    return types.UniTuple(types.int64, 2)(types.int64), generate


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = signature.args[0]
    data = context.make_array(array)(context, builder, values[0]).data
    pointer = _LanesType(array.dtype).vector.as_pointer()
    return builder.bitcast(builder.gep(data, [values[1]]), pointer)


def _convert(context: Any, builder: Any, value: Any, source: Any, target: _LanesType) -> Any:
    if isinstance(source, _LanesType):
        grows = source.vector.element.width < target.vector.element.width
        return (builder.zext if grows else builder.trunc)(value, target.vector)
    number = context.cast(builder, value, source, target.element)
    first = builder.insert_element(target.vector(ir.Undefined), number, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, LANES)(None))


def _define_operator(function: Callable[..., Any], instruction: str) -> None:
    """`instruction` is the name of an LLVM instruction, or the symbol of a comparison."""
    compares = not instruction.isidentifier()

    def result_type(left, right):  # type: ignore[no-untyped-def]
        if isinstance(left, _LanesType):
            return _MASK if compares else left
        return None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left_type, right_type = signature.args
        right = _convert(context, builder, values[1], right_type, left_type)
        if compares:
            return builder.icmp_unsigned(instruction, values[0], right)
        return getattr(builder, instruction)(values[0], right)

    extending.type_callable(function)(lambda _: result_type)
    extending.lower_builtin(function, _LanesType, types.Any)(generate)


for _instruction, _functions in {
    "add": (operator.add, operator.iadd),
    "mul": (operator.mul,),
    "and_": (operator.and_,),
    "==": (operator.eq,),
    "!=": (operator.ne,),
    "<": (operator.lt,),
    ">": (operator.gt,),
}.items():
    for _function in _functions:
        _define_operator(_function, _instruction)
