"""What "Try it first" asks in the MDS lesson."""

from dataclasses import astuple

from algorithms.reduction.mds import CentringTerms
from gui import kit
from gui.lessons.reduction.mds import figures
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared import scaling
from gui.text import _


def product(lesson: State) -> kit.Question:
    pair = lesson.pair()
    terms = astuple(CentringTerms.of(lesson.dist, *pair))
    names = ("dist²", _("row mean"), _("column mean"), _("overall mean"))
    givens = [(f"{name} =", scaling.in_full(term)) for name, term in zip(names, terms, strict=True)]
    rounded = [term for term in terms if not scaling.in_full(term).label]
    return kit.TypeNumber(
        _("What is the inner product {entry}?", entry=lesson.entry("b", *pair)),
        _("Subtract the two means, add the overall mean, and multiply by −0.5."),
        [figures.squares(lesson)],
        formulas=[kit.Formula(scaling.CENTRING, givens)],
        value=float(lesson.B[pair]),
        slack=max(terms) * 10.0**-lesson.digits.decimals
        + kit.reading_error(lesson.digits, rounded) / 2,
    )


def coordinate(lesson: State) -> kit.Question:
    i = lesson.pair().i
    value, entry = scaling.coordinate_factors(lesson, lesson.classical, i, 0)
    givens: list[kit.Working] = [["λ₁ =", value], [f"{lesson.entry('v₁', i)} =", entry]]
    return kit.TypeNumber(
        _("What is the first coordinate, {entry}?", entry=lesson.entry("z₁", i)),
        _("Multiply the eigenvector's entry by the square root of the eigenvalue."),
        [scaling.spectrum_bars(lesson.spectrum, 1)],
        formulas=[kit.Formula(scaling.COORDINATES, givens)],
        value=float(lesson.classical.Z[i, 0]),
    )
