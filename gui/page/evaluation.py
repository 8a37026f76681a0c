"""What an expression comes to, whether a worked line holds, and both as Python."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from algorithms.arrays import Floats
from gui.page.arithmetic import (
    Call,
    Expression,
    Function,
    MatrixProduct,
    Negation,
    Power,
    Product,
    Quotient,
    Sum,
    Value,
    Worked,
)

ROUNDING = 1e-9  # of the terms that went into a result
LONGEST_CHAIN = 20  # Python's compiler cannot nest thousands of + signs

_FUNCTIONS: dict[Function, Callable[..., Any]] = {
    Function.LN: np.log,
    Function.LOG2: np.log2,
    Function.EXP: np.exp,
    Function.ROOT: np.sqrt,
    Function.ABSOLUTE: np.abs,
    Function.FLOOR: np.floor,
    Function.LARGEST: lambda *values: reduce(np.maximum, values),
    Function.SMALLEST: lambda *values: reduce(np.minimum, values),
    Function.COSINE: np.cos,
    Function.BRACKETS: np.positive,
}


@dataclass(frozen=True, eq=False)
class Outcome:
    value: Floats
    size: Floats  # at least |value|, and more where terms have cancelled: rounding goes by this


def evaluate(expression: Expression) -> Outcome:
    """At full precision. What has no value, such as 0/0, is NaN."""
    with np.errstate(all="ignore"):
        return _evaluate(expression)


def _evaluate(expression: Expression) -> Outcome:
    match expression:
        case Value(value=value):
            return Outcome(value, np.abs(value))
        case Negation(inner=inner):
            outcome = _evaluate(inner)
            return Outcome(-outcome.value, outcome.size)
        case Sum(terms=parts):
            return _combined(np.add, [Outcome(np.zeros(()), np.zeros(())), *map(_evaluate, parts)])
        case Product(factors=parts):
            return _combined(
                np.multiply, [Outcome(np.ones(()), np.ones(())), *map(_evaluate, parts)]
            )
        case MatrixProduct(left=left, right=right):
            return _combined(np.matmul, [_evaluate(left), _evaluate(right)])
        case Quotient(top=top, bottom=bottom):
            return _applied(np.divide, _evaluate(top), _evaluate(bottom))
        case Power(base=base, exponent=exponent):
            return _applied(np.power, _evaluate(base), _evaluate(exponent))
    assert isinstance(expression, Call)
    return _applied(_FUNCTIONS[expression.function], *map(_evaluate, expression.arguments))


def _combined(operation: Callable[..., Any], parts: list[Outcome]) -> Outcome:
    values, sizes = [part.value for part in parts], [part.size for part in parts]
    return Outcome(reduce(operation, values), reduce(operation, sizes))


def _applied(function: Callable[..., Any], *parts: Outcome) -> Outcome:
    """Its size follows from how far the rounding of each argument moves it."""
    values = [part.value for part in parts]
    value = function(*values)
    size = np.abs(value)
    for place, part in enumerate(parts if function is not np.floor else ()):
        moved = function(*values[:place], part.value + ROUNDING * part.size, *values[place + 1 :])
        size = size + np.nan_to_num(np.abs(moved - value) / ROUNDING, posinf=0)
    return Outcome(value, size)


def false_stages(line: Worked) -> list[Expression]:
    """Those that do not come to the line's result."""

    def holds(stage: Expression) -> bool:
        outcome, result = evaluate(stage), line.result.value
        if np.shape(outcome.value) != result.shape:
            return False
        with np.errstate(all="ignore"):
            allowed = np.nan_to_num(
                ROUNDING * outcome.size + line.within * np.abs(result), posinf=0
            )
            is_near = np.abs(outcome.value - result) <= allowed.max(initial=0) + 1e-300
        both_undefined = np.isnan(outcome.value) & np.isnan(result)
        return bool((is_near | (outcome.value == result) | both_undefined).all())

    return [stage for stage in line.stages if not holds(stage)]


def parts_in(expression: Expression) -> Sequence[Expression]:
    match expression:
        case Sum(terms=parts) | Product(factors=parts) | Call(arguments=parts):
            return parts
    return [part for part in vars(expression).values() if isinstance(part, Expression)]


def mapped(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The same operation on changed operands; the very same object if none has changed."""
    old = parts_in(expression)
    new = [change(part) for part in old]
    if all(map(operator.is_, old, new)):
        return expression
    match expression:
        case Sum():
            return replace(expression, terms=new)
        case Product():
            return replace(expression, factors=new)
        case Call():
            return replace(expression, arguments=new)
        case Quotient():
            return replace(expression, top=new[0], bottom=new[1])
    return type(expression)(*new)


def as_python(expression: Expression) -> str:
    """Of an expression that comes to one number: whole, in the names of `math` and built-ins."""
    (entry,) = entries_of(expression).ravel()
    return _python(entry)


def entries_of(expression: Expression) -> "np.ndarray[Any, Any]":
    """An array of expressions in which no vector or matrix is left."""

    def each(make: Callable[..., Expression], *parts: Expression) -> "np.ndarray[Any, Any]":
        arrays = np.broadcast_arrays(*map(entries_of, parts)) if parts else []
        entries = np.empty(arrays[0].shape if arrays else (), dtype=object)
        for place in np.ndindex(entries.shape):
            entries[place] = make(*(array[place] for array in arrays))
        return entries

    match expression:
        case Value(value=value):
            entries = [replace(expression, value=np.asarray(entry)) for entry in value.ravel()]
            return np.array(entries, dtype=object).reshape(value.shape)
        case Negation(inner=inner):
            return each(Negation, inner)
        case Sum(terms=terms):
            return each(lambda *entries: Sum(entries), *terms)
        case Product(factors=factors):
            return each(lambda *entries: Product(entries), *factors)
        case MatrixProduct(left=left, right=right):
            return np.array(np.dot(entries_of(left), entries_of(right)), dtype=object)
        case Quotient(top=top, bottom=bottom):
            return each(lambda first, second: first / second, top, bottom)
        case Power(base=base, exponent=exponent):
            return each(Power, base, exponent)
    assert isinstance(expression, Call)
    return each(lambda *entries: replace(expression, arguments=entries), *expression.arguments)


def _python(expression: Expression) -> str:
    match expression:
        case Value(value=value):
            text = repr(float(value))
            return f"({text})" if math.copysign(1, value) < 0 else text
        case Negation(inner=inner):
            return f"(-{_python(inner)})"
        case Sum(terms=parts) | Product(factors=parts):
            sign, whole = (" + ", "fsum") if isinstance(expression, Sum) else (" * ", "prod")
            if not 0 < len(parts) <= LONGEST_CHAIN:
                return f"{whole}([{', '.join(map(_python, parts))}])"
            return f"({sign.join(map(_python, parts))})"
        case Quotient(top=top, bottom=bottom):
            return f"({_python(top)} / {_python(bottom)})"
        case Power(base=base, exponent=exponent):
            return f"({_python(base)} ** {_python(exponent)})"
    assert isinstance(expression, Call)
    arguments = [_python(argument) for argument in expression.arguments]
    if expression.function in (Function.LARGEST, Function.SMALLEST):
        return f"{expression.function.value}([{', '.join(arguments)}])"
    return f"{expression.function.value}({arguments[0]})"
