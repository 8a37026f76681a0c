"""How expressions are spelled, evaluated and checked."""

import math
import operator
import re

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from latex2mathml.converter import convert

from gui.page import arithmetic as a
from gui.page.copying import as_latex, as_text
from gui.page.evaluation import as_python, evaluate, false_stages
from gui.page.numbers import Digits
from gui.page.page import Formula
from gui.page.pieces import Break, Fraction, Result
from gui.page.spelling import simple_fraction

GAIN = a.worked(
    "Gain",
    a.fixed(0.998) - a.total([a.fraction(6, 17) * a.fixed(1), a.fraction(11, 17) * a.fixed(0.8)]),
    equals=a.fixed(0.998 - 14.8 / 17),
)


def text(line, **digits):
    return as_text([Formula("", [line], digits=Digits(**{"decimals": 3, **digits}))])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (GAIN, "Gain = 0.998 − (6/17 × 1.000 + 11/17 × 0.800) = 0.127"),
        (a.fraction(a.typed(150) + 170, 2), "(150 + 170)/2"),
        (a.fraction(1, a.typed(2) * 3), "1/(2 × 3)"),
        (a.fraction(a.fraction(3, 10), a.fraction(7, 10)), "(3/10)/(7/10)"),
        (1 - a.typed(-2) * -3, "1 − (−2) × (−3)"),
        (a.typed(1) + -2 - -3, "1 − 2 − (−3)"),
        (a.typed(-2) ** 2 * -3, "(−2)² × (−3)"),
        (a.number(4.7e-4) ** 2, "(4.70×10⁻⁴)²"),
        (-a.beside(a.fraction(8, 17), a.log2(a.fraction(8, 17))), "−8/17 × log₂(8/17)"),
        (a.root(a.total_over(lambda x: a.typed(x) ** 2, np.arange(100))), "√(0² + … + 99²)"),
        (a.worked("A:", a.fraction(1, 4), equals=a.percentage(0.25)), "A: 1/4 = 25.0%"),
        (a.stated("w", np.array([0.5, -1.25])), "w = (0.500, −1.250)"),
        (a.worked("P", a.fraction(0, 0), equals=math.nan), "P = 0/0 = undefined"),
    ],
)
def test_plain_text_has_the_brackets_that_it_needs(line, expected):
    assert text(line) == expected


def test_the_page_stacks_fractions_and_marks_where_to_wrap():
    (pieces,) = Formula("", [GAIN]).spelled()
    assert Fraction("6", "17") in pieces
    assert pieces[-3:] == [Break(0), "= ", Result("0.127")]
    # After a sum's first term is the last resort, in brackets too.
    assert pieces[pieces.index("− (") - 1] == Break(4)
    assert pieces[pieces.index("+ ") - 1] == Break(5)


def test_a_broken_exponent_is_in_words_on_the_page_and_after_a_caret_in_a_copy():
    formula = Formula("", [a.typed(2) ** a.fixed(5.381)])
    assert formula.spelled() == [["2", Break(9), "to the power 5.381"]]
    assert as_text([formula]) == "2^5.381"


def test_latex_has_real_fractions_roots_and_powers():
    line = a.worked("x_1 & 50%", a.fraction(a.root(a.typed(2) ** 0.5), -3), equals=1.5)
    latex = as_latex([Formula("", [line])])
    assert r"\frac{\sqrt{2^{0.500}}}{-3}" in latex
    assert r"\&" in latex


def test_exact_fractions_are_shown_only_where_they_are_exact():
    line = a.worked("P", a.number(9 / 15) * a.number(1 / 9) * a.given(0.697), equals=math.pi)
    assert text(line, fractions=True) == "P = 3/5 × 1/9 × 0.697 = 3.142"
    assert text(a.worked("p", a.fraction(1, 4), equals=0.25), fractions=True) == "p = 1/4"
    assert text(a.worked("p", a.fraction(4, 4), equals=1.0), fractions=True) == "p = 4/4 = 1"
    values = np.random.default_rng(0).lognormal(0, 3, 2000)
    assert [each for each in values.tolist() if simple_fraction(each)] == []


def test_a_check_allows_for_rounding_and_nothing_more():
    assert false_stages(a.worked("", a.number(1e6 + 0.1) - 1e6, equals=0.1)) == []
    assert false_stages(a.worked("", a.fraction(1, 3), equals=0.3333))
    assert false_stages(a.worked("", a.fraction(0, 0), equals=0))
    assert false_stages(a.worked("", a.column(np.ones(2)) * 2, equals=2))


def test_python_spells_out_vectors_and_long_sums():
    w, x = np.array([1.5, -2.0]), np.array([4.0, 1.0])
    assert eval(as_python(a.number(w) @ x + 1)) == 5
    assert eval(as_python(a.total_over(a.typed, np.arange(5000))), vars(math).copy()) == 12497500


def grown(parts):
    two = st.sampled_from(
        [operator.add, operator.sub, operator.mul, operator.truediv, a.fraction, a.beside]
    )
    one = st.sampled_from([operator.neg, lambda x: x**2, a.root, a.ln, a.exp])
    return st.builds(lambda make, x, y: make(x, y), two, parts, parts) | st.builds(
        lambda make, x: make(x), one, parts
    )


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.recursive(st.sampled_from([-3, -0.5, 2, 7, 1.25]).map(a.typed), grown, max_leaves=6))
def test_the_text_the_python_and_the_value_agree(expression):
    value = float(evaluate(expression).value)
    read = re.sub(r"(√|ln )([\d.]+²?)", r"\1(\2)", text(expression))
    for sign, python in zip(
        ["−", "×", "²", "√", "ln"], ["-", "*", "**2", "sqrt", "log"], strict=True
    ):
        read = read.replace(sign, python)
    try:
        from_python = eval(as_python(expression), vars(math).copy())
    except (ArithmeticError, ValueError):
        assume(False)
    assert from_python == pytest.approx(value)
    assert eval(read, vars(math).copy()) == pytest.approx(value)
    assert convert(as_latex([Formula("", [expression])])[3:-3])
