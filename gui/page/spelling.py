"""An expression as a textbook writes it: for the page, as plain text, or as LaTeX."""

import fractions
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial
from itertools import chain

from gui.page import latex
from gui.page.arithmetic import (
    Call,
    Expression,
    Function,
    MatrixProduct,
    Negation,
    Power,
    Product,
    Quotient,
    Style,
    Sum,
    Value,
    Worked,
)
from gui.page.numbers import Digits, column_of, exact, matrix_of, percent, superscript, vector_of
from gui.page.pieces import Break, Fraction, Matrix, Piece, Result
from gui.text import _

Part = Piece | Expression | Worked
Working = str | Expression | Worked | Sequence[Part]  # one line
LARGEST_TOP, LARGEST_BOTTOM = 99_999, 9_999  # of a fraction that is worth showing
TERMS_BY_HAND = 12

_ENCLOSING = {Function.ABSOLUTE: "||", Function.FLOOR: "⌊⌋", Function.BRACKETS: "()"}
_NAMES = {Function.LN: "ln", Function.LOG2: "log₂", Function.ROOT: "√"}


class Binding(IntEnum):
    """How tightly a spelling holds together. It gets brackets where a tighter one is needed."""

    SUM = 1
    PRODUCT = 2
    POWER = 3
    ATOM = 4


def parts_of(line: Working) -> Sequence[Part]:
    return [line] if isinstance(line, str | Expression | Worked) else line


def simple_fraction(value: float) -> fractions.Fraction | None:
    """The fraction that a value is to its last digits, unless its decimals end anyway."""
    if not math.isfinite(value):
        return None
    ratio = fractions.Fraction(value).limit_denominator(LARGEST_BOTTOM)
    is_decimal = re.fullmatch("10+", str(ratio.denominator)) and ratio.denominator > 10
    is_exact = math.isclose(ratio, value, rel_tol=1e-13)
    return ratio if is_exact and abs(ratio.numerator) <= LARGEST_TOP and not is_decimal else None


class PageSpeller:
    """Gives pieces to lay out. The subclasses change only how each construction is written."""

    def __init__(self, digits: Digits) -> None:
        self.digits = digits

    def line(self, line: Working) -> list[Piece]:
        pieces: list[Piece] = []
        for part in parts_of(line):
            pieces += [Break(0), *self._part(part)]
        return _joined(pieces[1:])

    def _part(self, part: Part) -> list[Piece]:
        if isinstance(part, Expression):
            return self.spell(part, Binding.SUM, 1)
        if not isinstance(part, Worked):
            return self.words(part)
        stages = part.stages
        if self.digits.fractions:  # 1/4 = 1/4 would say nothing
            text = TextSpeller(self.digits).text
            stages = [stage for stage in stages if text(stage) != text(part.result)]
        sides = [self.spell(stage, Binding.SUM, 1) for stage in stages]
        sides.append(self.result(part.result))
        signs = [part.sign, *["="] * len(stages)]
        signs[-1] = "≈" if part.within else signs[-1]
        pieces = self.words(part.name) if part.name else []
        for sign, side in zip(signs, sides, strict=True):
            if pieces:  # a side stays whole if it can, or its first term would pass for the result
                pieces.append(Break(0))
            pieces += [self.sign(sign) + " ", *side] if sign else side
        return pieces

    def spell(self, expression: Expression, needed: Binding, depth: int) -> list[Piece]:
        pieces, binding = self._spelled(expression, depth)
        if binding >= needed:
            return pieces
        return self.enclosed("()", self._spelled(expression, depth + 1)[0])

    def _spelled(self, expression: Expression, depth: int) -> tuple[list[Piece], Binding]:
        match expression:
            case Value():
                return self._value(expression)
            case Negation(inner=Product() as inner):
                return [self.sign("−"), *self._product(inner, depth, signed=True)], Binding.PRODUCT
            case Negation(inner=inner):
                return [self.sign("−"), *self._factor(inner, depth)], Binding.PRODUCT
            case Sum(terms=[only]) | Product(factors=[only]):
                return self._spelled(only, depth)
            case Sum():
                return self._sum(expression, depth), Binding.SUM
            case Product():
                return self._product(expression, depth), Binding.PRODUCT
            case MatrixProduct(left=left, right=right):
                is_inner = all(
                    isinstance(each, Value) and not each.upright for each in (left, right)
                )
                sign = "·" if is_inner and left.value.ndim == 1 else ""  # type: ignore[attr-defined]
                return self._product(Product((left, right), sign=sign), depth), Binding.PRODUCT
            case Quotient():
                return self.quotient(expression, depth)
            case Power():
                base = self.spell(expression.base, Binding.ATOM, depth + 1)
                base = self.enclosed("()", base) if self._is_negative(base) else base
                return [*base, *self.exponent(expression.exponent)], Binding.POWER
        assert isinstance(expression, Call)
        return self.call(expression, depth + 1)

    def _value(self, value: Value) -> tuple[list[Piece], Binding]:
        entries, entry = value.value, partial(self._entry, style=value.style)
        if value.label:
            return self.words(value.label), Binding.ATOM
        if entries.ndim == 2 or (entries.ndim == 1 and value.upright):
            return self.words(
                (matrix_of if entries.ndim == 2 else column_of)(entries, entry)
            ), Binding.ATOM
        if entries.ndim == 1:
            return self.words(vector_of(entries, entry)), Binding.ATOM
        text = entry(float(entries))
        return self.words(text), Binding.PRODUCT if re.search("[×/]", text) else Binding.ATOM

    def _entry(self, value: float, style: Style) -> str:
        digits = self.digits
        if math.isnan(value):
            return _("undefined")
        is_typed = style in (Style.TYPED, Style.GIVEN) and len(exact(value)) <= 10
        wants_fraction = digits.fractions and not is_typed and style is not Style.PERCENT
        if wants_fraction and (ratio := simple_fraction(value)) is not None:
            return str(ratio).replace("-", "−")
        short = round(value, digits.decimals) if digits.by_hand else math.nan
        if abs(value - short) < 1e-12 and style is not Style.PERCENT:
            return exact(short)
        match style:
            case Style.FINE:
                return replace(digits, decimals=digits.decimals + 2)(value)
            case Style.FIXED:
                return digits.fixed(value) if math.isfinite(value) else exact(value)
            case Style.GIVEN:
                return digits.short(value)
            case Style.TYPED:
                return exact(value)
            case Style.PERCENT:
                return percent(value)
        return digits(value)

    def _is_negative(self, pieces: Sequence[Piece]) -> bool:
        return isinstance(pieces[0], str) and pieces[0].startswith(self.sign("−"))

    def _factor(
        self, factor: Expression, depth: int, needed: Binding = Binding.PRODUCT
    ) -> list[Piece]:
        """After an operator, where a minus sign needs brackets."""
        pieces = self.spell(factor, needed, depth)
        return self.enclosed("()", pieces) if self._is_negative(pieces) else pieces

    def _sum(self, total: Sum, depth: int) -> list[Piece]:
        pieces: list[Piece] = []
        for place, term in enumerate(_abridged(total.terms, total.most, self.digits)):
            # A first term that ended a line would pass for the result.
            gap = Break(depth + 3 * (place == 1))
            spelled = [self.sign("…")] if term is None else self.spell(term, Binding.SUM, depth)
            if pieces and self._is_negative(spelled):
                first = str(spelled[0]).removeprefix(self.sign("−"))
                pieces += [gap, self.sign("−") + " ", first, *spelled[1:]]
            else:
                pieces += [gap, "+ ", *spelled] if pieces else spelled
        return pieces or ["0"]

    def _product(self, product: Product, depth: int, *, signed: bool = False) -> list[Piece]:
        """`signed`: a minus stands before it."""
        pieces: list[Piece] = []
        sign = self.times(product.sign)
        for factor in _abridged(product.factors, product.most, self.digits):
            if pieces:
                pieces += [Break(depth + 1), *[sign + " "] * bool(sign)]
            if factor is None:
                pieces.append(self.sign("…"))
            elif pieces or signed:
                pieces += self._factor(factor, depth)
            else:
                pieces += self.spell(factor, Binding.PRODUCT, depth)
        return pieces or ["1"]

    def words(self, piece: Piece) -> list[Piece]:
        return [piece]

    def sign(self, sign: str) -> str:
        return sign

    def times(self, sign: str) -> str:
        return sign

    def enclosed(self, pair: str, pieces: list[Piece]) -> list[Piece]:
        return [pair[0], *pieces, pair[1]]

    def result(self, value: Value) -> list[Piece]:
        (piece,) = self._value(value)[0]
        return [Result(piece) if isinstance(piece, str) else piece]

    def quotient(self, quotient: Quotient, depth: int) -> tuple[list[Piece], Binding]:
        if quotient.stacked:
            inside = TextSpeller(self.digits)
            return [
                Fraction(inside.text(quotient.top), inside.text(quotient.bottom))
            ], Binding.POWER
        top = self.spell(quotient.top, Binding.PRODUCT, depth)
        bottom = self._factor(quotient.bottom, depth, Binding.POWER)
        return [*top, Break(depth + 1), "/ ", *bottom], Binding.PRODUCT

    def exponent(self, exponent: Expression) -> list[Piece]:
        if (
            isinstance(exponent, Value)
            and not exponent.label
            and float(exponent.value).is_integer()
        ):
            return [superscript(int(exponent.value))]
        return self.unraised(exponent)

    def unraised(self, exponent: Expression) -> list[Piece]:
        """An exponent that superscript digits cannot write."""
        written = TextSpeller(self.digits).text(exponent)
        return [Break(9), _("to the power {exponent}", exponent=written)]

    def call(self, call: Call, depth: int) -> tuple[list[Piece], Binding]:
        listed = (
            [",", Break(depth), *self.spell(each, Binding.SUM, depth)] for each in call.arguments
        )
        inner = list(chain.from_iterable(listed))[2:]
        if call.function in _ENCLOSING:
            return self.enclosed(_ENCLOSING[call.function], inner), Binding.ATOM
        name = self.sign(_NAMES.get(call.function, call.function.value))
        is_bare = len(inner) == 1 and self._spelled(call.arguments[0], depth)[1] >= Binding.POWER
        if call.function in _NAMES and is_bare and not self._is_negative(inner):
            return [name if call.function is Function.ROOT else name + " ", *inner], Binding.POWER
        # Squared, max(a, b)² is plain, but ln(a)² would not be.
        is_plain = call.function in (Function.LARGEST, Function.SMALLEST)
        return [name, *self.enclosed("()", inner)], Binding.ATOM if is_plain else Binding.POWER


class TextSpeller(PageSpeller):
    """On one line, with the brackets that a fraction bar had stood for."""

    def text(self, line: Working) -> str:
        return "".join(" " if isinstance(each, Break) else str(each) for each in self.line(line))

    def words(self, piece: Piece) -> list[Piece]:
        match piece:
            case Matrix(rows=rows):
                return ["[" + "; ".join(", ".join(row) for row in rows) + "]"]
            case Fraction(top=top, bottom=bottom):
                return [f"({top})/({bottom})"]
            case Result(text=text):
                return [text]
        return [piece]

    def times(self, sign: str) -> str:
        return sign or "×"

    def result(self, value: Value) -> list[Piece]:
        return self._value(value)[0]

    def unraised(self, exponent: Expression) -> list[Piece]:
        return ["^", *self._factor(exponent, 9, Binding.ATOM)]

    def quotient(self, quotient: Quotient, depth: int) -> tuple[list[Piece], Binding]:
        is_nested = isinstance(quotient.top, Quotient)
        top = self.spell(quotient.top, Binding.POWER if is_nested else Binding.PRODUCT, depth)
        bottom = self._factor(quotient.bottom, depth, Binding.POWER)
        return [*top, "/" if quotient.stacked else " / ", *bottom], Binding.PRODUCT


class LatexSpeller(TextSpeller):
    def words(self, piece: Piece) -> list[Piece]:
        return [piece if isinstance(piece, Break) else latex.of_piece(piece)]

    def sign(self, sign: str) -> str:
        if sign[:1].isascii() and sign[:1].isalpha():
            return "\\" + sign.replace("₂", "_2")
        return latex.of_piece(sign)

    def times(self, sign: str) -> str:
        return self.sign(sign) if sign else r"\,"

    def enclosed(self, pair: str, pieces: list[Piece]) -> list[Piece]:
        return [rf"\left{self.sign(pair[0])}", *pieces, rf"\right{self.sign(pair[1])}"]

    def quotient(self, quotient: Quotient, depth: int) -> tuple[list[Piece], Binding]:
        if not quotient.stacked:
            return super().quotient(quotient, depth)
        return [
            rf"\frac{{{self.text(quotient.top)}}}{{{self.text(quotient.bottom)}}}"
        ], Binding.POWER

    def exponent(self, exponent: Expression) -> list[Piece]:
        return [f"^{{{self.text(exponent)}}}"]

    def call(self, call: Call, depth: int) -> tuple[list[Piece], Binding]:
        if call.function is Function.ROOT:
            return [rf"\sqrt{{{self.text(call.arguments[0])}}}"], Binding.POWER
        return super().call(call, depth)


def _abridged(
    parts: Sequence[Expression], most: int | None, digits: Digits
) -> list[Expression | None]:
    """None stands for those left out."""
    if most is None or len(parts) <= max(most, TERMS_BY_HAND * digits.by_hand):
        return list(parts)
    return [*parts[: max(most - 2, 1)], None, parts[-1]]


def _joined(pieces: Sequence[Piece]) -> list[Piece]:
    """With neighbouring texts as one."""
    joined: list[Piece] = []
    for piece in pieces:
        if joined and isinstance(piece, str) and isinstance(joined[-1], str):
            joined[-1] += piece
        elif piece != "":
            joined.append(piece)
    return joined
