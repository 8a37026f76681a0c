import pytest

from gui.page.questions import TypeNumber
from gui.text import InputError


def asked(value, **settings):
    return TypeNumber("", "", [], value=value, **settings)


@pytest.mark.parametrize(
    "typed", ["0.61", "0.610", ".609987", "61%", "61/100", "０．６１", " 0.609 ", "1 - 0.39"]
)
def test_sensible_rounding_is_right(typed):
    assert asked(0.609987).is_right(typed)


@pytest.mark.parametrize("typed", ["1", "0.6", "0.62", "-0.61", "1/2", "0", "610"])
def test_guesses_are_wrong(typed):
    assert not asked(0.609987).is_right(typed)


def test_a_count_must_be_exact():
    assert [asked(3, counted=True).is_right(typed) for typed in ("3", "6/2", "3.01")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("typed", ["", "about a half", "1/0", "nan", "1/"])
def test_what_is_no_number_is_no_attempt(typed):
    with pytest.raises(InputError, match="one number"):
        asked(1).is_right(typed)
