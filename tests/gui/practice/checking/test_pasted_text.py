"""Reading what is pasted, and saying no more than the numbers show."""

import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gui.practice.checking.claims import read_paste
from gui.practice.checking.quantities import Key
from gui.practice.checking.report import Verdict, rows_of
from gui.practice.checking.tokens import MOST_LETTERS, MOST_NUMBERS
from gui.text import InputError
from tests.book import scene_of, table
from tests.checking import PRICES, X, checked, descent, descent_log, first_look

HOUSES = table(X, PRICES, classes=False)


def read(text):
    return {claim.label: claim.values.tolist() for claim in read_paste(text).readings[0]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("w = array([ 1.5, -2. ], dtype=float32)", {"w": [1.5, -2]}),
        ("loss: tensor(0.52, grad_fn=<MeanBackward0>)", {"loss": [0.52]}),
        ("w1=0.5 w2=-1e-3", {"w1": [0.5], "w2": [-0.001]}),
        ("ｗ＝【０．５，−１．２５】。", {"w": [0.5, -1.25]}),
        ("损失0.52、准确率为85%", {"损失": [0.52], "准确率为": [0.85]}),
        ("特征1：0.25\n特征2：0.5", {"特征1": [0.25], "特征2": [0.5]}),
        ("class 0 mean: 1.5", {"class 0 mean": [1.5]}),
        ("Gain(密度≤0.381) = 0.262", {"Gain(密度≤0.381)": [0.262]}),
        ("P(x|c) = 6.8×10⁻⁵", {"P(x|c)": [6.8e-5]}),
        ("p = 3/8", {"p": [0.375]}),
        ("w = (1/2, -1/4)", {"w": [0.5, -0.25]}),
        ("Sw =\n[[1.5 0.5]\n [0.5 2. ]]", {"Sw": [1.5, 0.5, 0.5, 2]}),
        (
            "k\tloss\tg\r\n0\t1.5\t\r\n1\t\t2.5\r\n2\t0.5\t3.5",
            {"loss": [1.5, 0.5], "g": [2.5, 3.5]},
        ),
        ("| iter | loss |\n|---|---|\n| 1 | 0.5 |\n| 2 | 0.25 |", {"loss": [0.5, 0.25]}),
        ("Training...\nloss = 0.5", {"loss": [0.5]}),
    ],
)
def test_reading(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no number"),
        ("Traceback (most recent call last)", "no number"),
        (str(np.linspace(0, 1, 2000)), "left out"),
        (str(np.ones((2000, 2))), "left out"),
        ("x" * (MOST_LETTERS + 1), "200,000 characters"),
        ("1 " * (MOST_NUMBERS + 1), "20,000 numbers"),
        ("\n".join(f"v{at}=0.5" for at in range(301)), "300 quantities"),
        ("p = 1/0", "cannot be read"),
    ],
    ids=range(8),
)
def test_text_that_cannot_be_used(text, message):
    with pytest.raises(InputError, match=message):
        read_paste(text)


PIECES = ["iter ", "loss", "w", "=", ":", "[", "]", "(", ")", "\n", "\t", " ", ",", "第", "次"]
NUMBERS = ["0", "1", "3", "0.52", "-", "1e999", "1e-999", "nan", "/", "%", "*", "lr"]


@given(st.lists(st.sampled_from(PIECES + NUMBERS), max_size=25).map("".join))
def test_any_text_gets_a_finding_or_a_message(text):
    with contextlib.suppress(InputError):
        result = first_look(scene_of("gradient-descent", HOUSES, iterations=5), text)
        assert result.words
        assert rows_of(result.finding)


@pytest.mark.parametrize("text", ["Gain(纹理)=0.4", "0.38", "Ent(D)=1"])
def test_too_few_digits_are_no_agreement(text):
    assert checked(scene_of("tree", "watermelon-2.0"), text).verdict is Verdict.CANNOT_TELL


def test_too_few_digits_name_no_cause():
    result = checked(scene_of("tree", "watermelon-2.0"), "Gain(纹理)=0.26")
    assert result.finding.explained is None
    assert "too few digits" in result.words


def test_random_numbers_neither_agree_nor_get_a_cause():
    scene, random = scene_of("least-squares", HOUSES), np.random.default_rng(0)
    for label in ["w", "theta", "", "mse", "b"] * 6:
        count = {"w": 2, "theta": 3}.get(label, 1)
        numbers = [f"{each:.{random.integers(1, 4)}f}" for each in random.normal(0, 2, count)]
        result = checked(scene, f"{label} {' '.join(numbers)}")
        assert result.verdict in (Verdict.DEPARTS, Verdict.CANNOT_TELL), result.words
        assert result.finding.explained is None, result.words


def test_what_is_none_of_ours_is_left_out_and_said():
    text = descent_log().replace("\n", " time=0.0123\n")
    result = checked(scene_of("gradient-descent", HOUSES), text)
    assert result.verdict is Verdict.AGREES
    assert "Not compared: time." in result.words


def test_a_diverged_program_departs():
    result = first_look(
        scene_of("gradient-descent", HOUSES), descent_log(count=4) + "\niter 4: loss=nan"
    )
    assert result.address.number == 4


def test_a_quantity_under_another_name_is_pointed_out_and_can_be_chosen():
    scene, text = scene_of("gradient-descent", HOUSES), f"theta = {next(descent())[2]}"
    result = checked(scene, text)
    assert result.verdict is Verdict.DEPARTS
    assert "equals our gradient" in result.words
    chosen = {result.finding.plain.matches[0].claim.key: Key("gradient", (3,), iterated=True)}
    assert checked(scene, text, chosen).verdict is Verdict.AGREES


def test_a_lesson_that_cannot_run_says_so():
    with pytest.raises(InputError, match="cannot run"):
        checked(scene_of("lda", table(X, np.zeros(len(X)))), "w = 1.5 2.5")
