"""Arithmetic as values: numbers and operations, which can be spelled, evaluated and checked.

    children = total(fraction(part.size, size) * fixed(part.entropy) for part in parts)
    worked("Gain", fixed(entropy) - children, equals=fixed(candidate.gain))

In an expression, a bare int is spelled whole, and a bare float or array to the user's digits.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, TypeAlias, overload

import numpy as np

from algorithms.arrays import Floats

Numeric: TypeAlias = "float | np.number[Any] | np.ndarray[Any, Any]"
Operand: TypeAlias = "Expression | Numeric"


class Expression:
    __array_ufunc__ = None  # so that numpy leaves `array * expression` to the methods here

    def __add__(self, other: Operand) -> "Expression":
        return Sum((*_own_terms(self), expression(other)))

    def __radd__(self, other: Operand) -> "Expression":
        return expression(other) + self

    def __sub__(self, other: Operand) -> "Expression":
        return self + Negation(expression(other))

    def __rsub__(self, other: Operand) -> "Expression":
        return expression(other) - self

    def __neg__(self) -> "Expression":
        return Negation(self)

    def __mul__(self, other: Operand) -> "Expression":
        return Product((self, expression(other)))

    def __rmul__(self, other: Operand) -> "Expression":
        return expression(other) * self

    def __truediv__(self, other: Operand) -> "Expression":
        """On one line, as a / b. `fraction` stacks them."""
        return Quotient(self, expression(other), stacked=False)

    def __rtruediv__(self, other: Operand) -> "Expression":
        return expression(other) / self

    def __pow__(self, other: Operand) -> "Expression":
        return Power(self, expression(other))

    def __matmul__(self, other: Operand) -> "Expression":
        return MatrixProduct(self, expression(other))


class Style(Enum):
    COMPUTED = auto()
    FINE = auto()
    FIXED = auto()
    GIVEN = auto()
    TYPED = auto()
    PERCENT = auto()


@dataclass(frozen=True, eq=False)
class Value(Expression):
    """A number, a vector or a matrix."""

    value: Floats
    style: Style
    upright: bool = False  # a vector stands as a column
    label: str = ""  # is shown in place of its digits


@dataclass(frozen=True, eq=False)
class Sum(Expression):
    terms: Sequence[Expression]
    most: int | None = None  # of more terms, the middle ones are shown as “…”


@dataclass(frozen=True, eq=False)
class Product(Expression):
    factors: Sequence[Expression]
    most: int | None = None
    sign: str = "×"  # may be empty


@dataclass(frozen=True, eq=False)
class Negation(Expression):
    inner: Expression


@dataclass(frozen=True, eq=False)
class Quotient(Expression):
    top: Expression
    bottom: Expression
    stacked: bool


@dataclass(frozen=True, eq=False)
class Power(Expression):
    base: Expression
    exponent: Expression


@dataclass(frozen=True, eq=False)
class MatrixProduct(Expression):
    """Of two vectors, their inner product."""

    left: Expression
    right: Expression


class Function(Enum):
    """By its name in Python."""

    LN = "log"
    LOG2 = "log2"
    EXP = "exp"
    ROOT = "sqrt"
    ABSOLUTE = "abs"
    FLOOR = "floor"
    LARGEST = "max"
    SMALLEST = "min"
    COSINE = "cos"
    BRACKETS = ""


@dataclass(frozen=True, eq=False)
class Call(Expression):
    function: Function
    arguments: Sequence[Expression]


@dataclass(frozen=True, eq=False)
class Worked:
    """name = stage = stage = result. Each stage must come to the result, the algorithm's own."""

    name: str
    stages: Sequence[Expression]
    result: Value
    sign: str = "="  # after the name
    within: float = 0.0  # the relative error of a line that is only about equal


class _Terms(Sequence[Expression]):
    """Made on demand, so that showing three terms of 100,000 costs only those three."""

    def __init__(self, term: Callable[..., Operand], columns: Sequence[Any]) -> None:
        self.term, self.columns = term, columns

    def __len__(self) -> int:
        return len(self.columns[0])

    @overload
    def __getitem__(self, index: int) -> Expression: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Expression]: ...
    def __getitem__(self, index: int | slice) -> Expression | Sequence[Expression]:
        if isinstance(index, slice):
            return _Terms(self.term, [column[index] for column in self.columns])
        return expression(self.term(*(column[index] for column in self.columns)))


def _own_terms(left: Expression) -> Sequence[Expression]:
    return left.terms if isinstance(left, Sum) and left.most is None else (left,)


def _value(value: Numeric, style: Style) -> Value:
    return Value(np.asarray(value, dtype=np.float64), style)


def number(value: Numeric) -> Value:
    """A computed value, to the user's digits."""
    return _value(value, Style.COMPUTED)


def fine(value: Numeric) -> Value:
    """With two more digits, for an operand whose rounding would show in the result."""
    return _value(value, Style.FINE)


def fixed(value: Numeric) -> Value:
    """Of a known scale, such as a probability or an entropy: always the same decimals."""
    return _value(value, Style.FIXED)


def given(value: Numeric) -> Value:
    """As it was typed, if that is no longer than the digits shown."""
    return _value(value, Style.GIVEN)


def typed(value: Numeric) -> Value:
    """As it was typed or counted, however long."""
    return _value(value, Style.TYPED)


def percentage(share: Numeric) -> Value:
    return _value(share, Style.PERCENT)


def named(label: str, value: Numeric) -> Value:
    """It is shown by its name, and counts with its value."""
    return replace(number(value), label=label)


def column(vector: "Value | Numeric") -> Value:
    return replace(_as_value(vector), upright=True)


def _as_value(value: "Value | Numeric") -> Value:
    if isinstance(value, Value):
        return value
    return typed(value) if np.asarray(value).dtype.kind in "iub" else number(value)


def expression(operand: Operand) -> Expression:
    return operand if isinstance(operand, Expression) else _as_value(operand)


def total(terms: Iterable[Operand], most: int = 4) -> Expression:
    return Sum([expression(term) for term in terms], most)


def total_over(term: Callable[..., Operand], *columns: Any, most: int = 3) -> Expression:
    """Σ term(a, b, …) down the columns, however long they are."""
    return Sum(_Terms(term, columns), most)


def product(factors: Iterable[Operand], most: int = 4) -> Expression:
    return Product([expression(factor) for factor in factors], most)


def product_over(factor: Callable[..., Operand], *columns: Any, most: int = 3) -> Expression:
    return Product(_Terms(factor, columns), most)


def beside(*factors: Operand) -> Expression:
    """A product with no sign, as in p log₂ p."""
    return Product([expression(factor) for factor in factors], sign="")


def fraction(top: Operand, bottom: Operand) -> Expression:
    return Quotient(expression(top), expression(bottom), stacked=True)


def _calling(function: Function) -> Callable[..., Expression]:
    return lambda *arguments: Call(function, [expression(each) for each in arguments])


_OfOne = Callable[[Operand], Expression]
ln: _OfOne = _calling(Function.LN)
log2: _OfOne = _calling(Function.LOG2)
exp: _OfOne = _calling(Function.EXP)
root: _OfOne = _calling(Function.ROOT)
absolute: _OfOne = _calling(Function.ABSOLUTE)
floor: _OfOne = _calling(Function.FLOOR)
cosine: _OfOne = _calling(Function.COSINE)
brackets: _OfOne = _calling(Function.BRACKETS)  # where they are not needed, but help
largest = _calling(Function.LARGEST)
smallest = _calling(Function.SMALLEST)


def worked(
    name: str, *stages: Operand, equals: "Value | Numeric", sign: str = "=", within: float = 0.0
) -> Worked:
    """`equals` is what the algorithm gave. An empty name, or one that ends in “:”, gets no sign."""
    is_label = not name or name.endswith((":", "："))
    steps = [expression(stage) for stage in stages]
    return Worked(name, steps, _as_value(equals), "" if is_label else sign, within)


def stated(name: str, value: "Value | Numeric") -> Worked:
    """A result with no arithmetic before it."""
    return worked(name, equals=value)
