"""Reading answers, and naming the slip behind a wrong one."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gui.page.answer_keys import ChoiceKey, NumberKey
from gui.page.answers import read_answer
from gui.page.arithmetic import fraction, log2, number, root, total, typed, worked
from gui.page.slips import Slip, slips_of
from gui.text import InputError


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.471", 0.471),
        (" ．４７１ ", 0.471),
        ("0。5", 0.5),
        ("007", 7),
        ("8/17", 8 / 17),
        ("−8／17", -8 / 17),
        ("½", 0.5),
        ("47.1%", 0.471),
        ("50％ * 3", 1.5),
        ("1/50%", 2),
        ("-8/17*log2(8/17)", -8 / 17 * math.log2(8 / 17)),
        ("-(8/17)log₂(8/17)", -8 / 17 * math.log2(8 / 17)),
        ("2ln3", 2 * math.log(3)),
        ("LG(100)", 2),
        ("3√2", 3 * math.sqrt(2)),
        ("1/√(2π)", 1 / math.sqrt(2 * math.pi)),
        ("-3²", -9),
        ("7.98×10⁻⁴", 7.98e-4),
        ("7.98E-4", 7.98e-4),
        ("1/(1+e^-2)", 1 / (1 + math.exp(-2))),
        ("（1+2）÷4", 0.75),
        ("=8/17", 8 / 17),
        ("Gain = 1 - 0.5 ≈ 0.5", 0.5),
    ],
)
def test_it_reads_what_students_write(text, value):
    assert read_answer(text).value == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "abc",
            "0,5",
            "1 1/2",
            "1½",
            "1/0",
            "ln(0)",
            "√-1",
            "(1, 2)",
            "1e999",
            "2 3",
            "5 % 2",
        ),
        *(
            "9^9^9^9",
            "(" * 250,
            "1+" * 400 + "1",
            "__import__('os')",
            "e.real",
            "1;2",
            "ln",
            "ln()",
        ),
    ],
    ids=lambda text: text[:12],
)
def test_anything_else_is_refused_by_name(text):
    with pytest.raises(InputError, match="cannot be read"):
        read_answer(text)


def test_a_logarithm_needs_its_base():
    with pytest.raises(InputError, match="which logarithm"):
        read_answer("log(8)")


@given(st.text("0123456789.e+-*/^()%√²lng =", max_size=30) | st.text())
def test_any_text_gives_a_finite_number_or_a_message(text):
    try:
        value = read_answer(text).value
    except InputError as error:
        value = len(str(error))
    assert math.isfinite(value)


def key_for(line, *earlier):
    value = float(line.result.value)
    return NumberKey(value, 0.002, "", tuple(slips_of(value, [line], earlier)))


X = np.array([1.0, 2.0, 4.0, 8.0])
SQUARES = total(number(each - X.mean()) ** 2 for each in X)
VARIANCE = worked("s²", fraction(SQUARES, typed(4) - 1), equals=X.var(ddof=1))


@pytest.mark.parametrize(
    ("answer", "slip"),
    [
        (X.var(), Slip.N_FOR_N_MINUS_1),
        (4 * X.var(), Slip.NO_DIVISION),
        (-X.var(ddof=1), Slip.SIGN),
        (round(X.var(ddof=1), 1), Slip.FEW_DIGITS),
        (5.5, None),
    ],
)
def test_slips_of_a_variance(answer, slip):
    verdict = key_for(VARIANCE).judge(str(answer))
    assert (verdict.right, verdict.slip) == (False, slip)


def test_a_slip_in_an_earlier_line_is_followed_through():
    key = key_for(worked("s", root(X.var(ddof=1)), equals=X.std(ddof=1)), VARIANCE)
    assert key.judge(f"{X.std():.3f}").slip is Slip.N_FOR_N_MINUS_1
    assert key.judge(f"{X.var(ddof=1):.3f}").slip is Slip.NO_ROOT


def test_the_base_of_a_logarithm_is_named():
    key = key_for(worked("", -fraction(1, 5) * log2(fraction(1, 5)), equals=math.log2(5) / 5))
    assert key.judge("-1/5*log2(1/5)").right
    assert key.judge("-1/5*ln(1/5)").slip is Slip.NATURAL_LOG
    assert key.judge("-1/5*lg(1/5)").slip is Slip.COMMON_LOG
    assert key.judge("46.44").slip is Slip.PER_CENT


@pytest.mark.parametrize("text", ["B", "b", "Ｂ", "(B)", "B.", "B、1.5", "b. 1.5", "1.5"])
def test_a_choice_is_its_letter_or_its_words(text):
    key = ChoiceKey(("15", "1.5", "wind"), 1)
    assert key.judge(text).right
    assert not key.judge("Wind").right
    for unreadable in ("D", "AB", "2", ""):
        with pytest.raises(InputError, match="A, B, C"):
            key.judge(unreadable)
