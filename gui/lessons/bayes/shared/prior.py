"""The prior, worked and asked about in the same way for both classifiers."""

from collections.abc import Sequence

from algorithms.bayes.rule import Prior
from gui.engine.lesson import Lesson
from gui.lessons.bayes.shared.wording import class_key, counted, probability
from gui.page.figure import Figure
from gui.page.page import Formula, Quantity
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _


def prior_formula(lesson: Lesson, prior: Prior, labels: Sequence[int], alpha: float = 0) -> Formula:
    classes = lesson.samples.classes
    lines: list[Working] = [
        [
            f"P({classes[label]}) =",
            counted(prior.counts[label], prior.counts.sum(), alpha, len(classes)),
            "=",
            Result(lesson.digits(prior.P[label])),
        ]
        for label in labels
    ]
    if alpha:
        return Formula(r"P(c) = \frac{|D_c| + \alpha}{|D| + \alpha N}", lines, "7.19")
    return Formula(r"P(c) = \frac{|D_c|}{|D|}", lines, "7.16")


def prior_quantities(lesson: Lesson, prior: Prior, labels: Sequence[int]) -> list[Quantity]:
    samples = lesson.samples
    return [
        probability(
            class_key(samples, label), str(samples.classes[label]), prior.P[label], lesson.digits
        )
        for label in labels
    ]


def class_sizes(prior: Prior) -> list[str]:
    return [f"{count} / {prior.counts.sum()}" for count in prior.counts]


def prior_question(lesson: Lesson, prior: Prior, data: Figure, alpha: float = 0) -> Question:
    classes = lesson.samples.classes
    given = [f"|D| = {prior.counts.sum()}"]
    if prior.counts.sum() > 20:  # too many to count by eye
        given.append(f"|Dc| = {prior.counts[-1]}")
    if alpha:
        given.append(f"α = {alpha:g},  N = {len(classes)}")
    return TypeNumber(
        _("Before looking at the new sample: what is P({name})?", name=classes[-1]),
        _("Count the rows of that class, and divide by all the rows."),
        [data],
        formulas=[Formula(prior_formula(lesson, prior, (), alpha).latex, given)],
        value=float(prior.P[-1]),
    )
