"""Formulas, notes, keys and the page of the decision, which the Bayes lessons write alike."""

import math
from collections.abc import Sequence, Sized
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Mask
from gui import kit
from gui.lessons.bayes.shared import data_view
from gui.lessons.bayes.shared.base import (
    MOST_WORKED,
    BayesianLesson,
    NewSampleLesson,
    largest_labels,
)
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.logarithms import joint_over_evidence, value_from_log
from gui.page.arithmetic import (
    Operand,
    Worked,
    beside,
    exp,
    fixed,
    fraction,
    given,
    named,
    root,
    total_over,
    typed,
    worked,
)
from gui.text import Listing, Text, _

MOST_FACTORS = 9  # that are all written out, with the prior
ABRIDGED_FACTORS = 5  # of more, with the “…”
ROOT_TWO_PI = named("√(2π)", math.sqrt(2 * math.pi))
DENSITY = r"p(x_i \mid c) = \frac{1}{\sqrt{2\pi}\,\sigma} e^{-\frac{(x_i-\mu)^2}{2\sigma^2}}"
WHY_GAUSSIANS = Text(
    "A measurement seldom repeats, so counting would fail. Fit a bell curve to each "
    "class's values instead."
)


def class_key(samples: kit.Samples, label: int) -> str:
    """The class as the table spells it, and so as the books' printed values do."""
    categories = samples.target.categories if samples.target else None
    assert categories is not None
    return categories[int(samples.styles[label])].original


def probability(key: str, label: str, value: float, digits: kit.Digits) -> kit.Quantity:
    return kit.Quantity(f"P({key})", f"P({label})", float(value), digits(value))


def density_lines(lesson: NewSampleLesson, curves: ClassDensities, logs: Floats) -> list[Worked]:
    """`logs` has each class's log-density at the new sample."""
    x = typed(lesson.sample.values[curves.feature])
    lines = []
    for label in lesson.likeliest:
        mu, sigma = given(curves.mu[label]), given(curves.sigma[label])
        peak = fraction(1, ROOT_TWO_PI * sigma)
        density = beside(peak, exp(-fraction((x - mu) ** 2, 2 * sigma**2)))
        height = value_from_log(logs[label], lesson.digits)
        lines.append(lesson.class_line(label, density, equals=height))
    return lines


def bell_givens(
    lesson: NewSampleLesson, mu: Floats, sigma: Floats, logs: Floats
) -> list[kit.Working]:
    """For a question, since curves cannot be compared by eye in their tails."""
    short = lesson.digits.short
    return [
        f"{lesson.samples.classes[label]}: μ = {short(mu[label])},  σ = {short(sigma[label])}"
        for label in densest(logs)
    ]


def densest(logs: Floats) -> list[int]:
    """The few classes of highest log-density, in their usual order."""
    return sorted(np.argsort(-logs, kind="stable")[:MOST_WORKED].tolist())


def divisor(lesson: NewSampleLesson) -> str:
    """Of a variance, in LaTeX."""
    return "n-1" if lesson.ddof else "n"


def moments_formula(lesson: NewSampleLesson, curves: ClassDensities, flat: Mask) -> kit.Formula:
    """The σ of a `flat` class is a stand-in, which has no working."""
    values = lesson.samples.X[:, curves.feature]

    def square(mu: Operand, x: float) -> Operand:
        return (given(x) - mu) ** 2

    lines = []
    for label in lesson.likeliest:
        x = values[(lesson.samples.y == label) & ~np.isnan(values)]
        mu, sigma = given(curves.mu[label]), given(curves.sigma[label])
        mean = fraction(total_over(given, x), len(x))
        squares = total_over(partial(square, mu), x, most=2)
        stages = [] if flat[label] else [root(fraction(squares, len(x) - lesson.ddof))]
        lines.append(worked(f"{lesson.samples.classes[label]}: μ", mean, equals=mu))
        lines.append(worked("σ", *stages, equals=sigma))
    variance = rf"\sigma^2 = \frac{{\sum (x-\mu)^2}}{{{divisor(lesson)}}}"
    return kit.Formula(rf"\mu = \frac{{\sum x}}{{n}},\quad {variance}", lines)


def most_shown(factors: Sized) -> int:
    """Of a product, or of the sum of its logarithms."""
    return MOST_FACTORS if len(factors) <= MOST_FACTORS else ABRIDGED_FACTORS


def posterior_lines(lesson: NewSampleLesson) -> list[Worked]:
    lines = []
    for label in lesson.likeliest:
        share = joint_over_evidence(lesson.log_joint, label, lesson.digits)
        lines.append(lesson.class_line(label, share, equals=fixed(lesson.posteriors[label])))
    return lines


def accuracy_line(lesson: BayesianLesson) -> Worked:
    right = int(np.count_nonzero(lesson.predicted == lesson.samples.y))
    return kit.accuracy_line(right, len(lesson.samples))


def summary(lesson: NewSampleLesson, *comparisons: Worked) -> kit.Formula:
    """The training accuracy, and the new sample's class."""
    return kit.Formula("", [accuracy_line(lesson), *comparisons, answer_line(lesson)])


def answer_line(lesson: NewSampleLesson) -> kit.Working:
    answer = str(lesson.answer)
    if lesson.impossible:
        answer = _("{name}, by the priors alone", name=answer)
    return [_("New sample"), "→", kit.Result(answer)]


def stand_in_notes(samples: kit.Samples, flat: Mask) -> list[str]:
    note = _(
        "{names}: the values do not spread, and a Gaussian needs a width. A tenth of the deviation "
        "over all rows stands in.",
        names=Listing(samples.classes[label] for label in np.flatnonzero(flat)),
    )
    return [note] if flat.any() else []


def tie_notes(samples: kit.Samples, posteriors: Floats) -> list[str]:
    tied = largest_labels(posteriors)
    names = Listing(samples.classes[label] for label in tied)
    return [_("{names} tie, and the last of them is taken.", names=names)] if len(tied) > 1 else []


def decision_page(
    lesson: NewSampleLesson, caption: str, figures: Sequence[kit.Figure], formula: kit.Formula
) -> kit.Page:
    notes = [*tie_notes(lesson.samples, lesson.posteriors), *data_view.slice_notes(lesson)]
    return kit.Page(
        _("The new sample is “{name}”", name=lesson.answer),
        caption,
        figures,
        [formula],
        values={"posteriors": lesson.posteriors, "prediction": lesson.answer},
        notes=notes,
    )


def omitted_class_notes(samples: kit.Samples) -> list[str]:
    count = len(samples.classes)
    note = _(
        "Of the {count} classes, the {shown} likeliest are written out.",
        count=count,
        shown=MOST_WORKED,
    )
    return [note] if count > MOST_WORKED else []
