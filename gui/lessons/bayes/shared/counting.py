"""Priors and likelihoods found by counting, worked and asked about alike for both classifiers."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.bayes.shared import data_view
from gui.lessons.bayes.shared.base import NewSampleLesson
from gui.lessons.bayes.shared.wording import class_key, probability
from gui.page.arithmetic import Expression, Numeric, fraction, typed, worked
from gui.text import _

MOST_COUNTED_BY_EYE = 20  # rows


def counted(count: Numeric, total: Numeric, alpha: float, values: int) -> Expression:
    """A share, smoothed by adding `alpha` to the count of each of so many `values`."""
    if alpha == 0:
        return fraction(typed(count), typed(total))
    added = values if alpha == 1 else typed(alpha) * values
    return fraction(typed(count) + typed(alpha), typed(total) + added)


def count_texts(counts: Integers | Floats, totals: Integers | Floats) -> list[str]:
    pairs = zip(counts, totals, strict=True)
    return [f"{kit.exact(count)} / {kit.exact(total)}" for count, total in pairs]


def share_texts(counts: Integers) -> list[str]:
    return [f"{count} / {counts.sum()}" for count in counts]


def missing_value_notes(samples: kit.Samples, totals: Integers) -> list[str]:
    note = _("Rows that lack this value are left out of both counts.")
    return [note] if totals.sum() < len(samples) else []


def _prior_formula(lesson: NewSampleLesson, alpha: float) -> kit.Formula:
    classes, prior = lesson.samples.classes, lesson.model.prior_
    lines = []
    for label in lesson.likeliest:
        share = counted(prior.counts[label], prior.counts.sum(), alpha, len(classes))
        lines.append(worked(f"P({classes[label]})", share, equals=prior.P[label]))
    if alpha:
        return kit.Formula(r"P(c) = \frac{|D_c| + \alpha}{|D| + \alpha N}", lines, "7.19")
    return kit.Formula(r"P(c) = \frac{|D_c|}{|D|}", lines, "7.16")


def prior_page(
    lesson: NewSampleLesson, figures: Sequence[kit.Figure], alpha: float = 0
) -> kit.Page:
    caption = _("Before any feature is looked at, a class is as likely as it is common.")
    if alpha:
        caption = _(
            "A class's prior is its share of the rows, as if every class had α = {alpha} more.",
            alpha=kit.exact(alpha),
        )
    return kit.Page(
        _("Start from the priors"),
        caption,
        figures,
        [_prior_formula(lesson, alpha)],
        values={"priors": lesson.model.prior_.P},
    )


def class_shares(lesson: NewSampleLesson) -> kit.Figure:
    """The rows by class, each class headed by its share of them."""
    return data_view.by_class(lesson, share_texts(lesson.model.prior_.counts))


def prior_quantities(lesson: NewSampleLesson) -> list[kit.Quantity]:
    samples, priors, digits = lesson.samples, lesson.model.prior_.P, lesson.digits
    return [
        probability(class_key(samples, label), str(samples.classes[label]), priors[label], digits)
        for label in lesson.likeliest
    ]


def _has_hidden_points(lesson: NewSampleLesson) -> bool:
    """Some rows lie on one spot of the canvas, or lack a value to be drawn at."""
    if not lesson.on_canvas:
        return False
    xy = lesson.canvas.xy
    return bool(np.isnan(xy).any()) or len(np.unique(xy, axis=0)) < len(xy)


def prior_question(lesson: NewSampleLesson, alpha: float = 0) -> kit.Question:
    classes, prior = lesson.samples.classes, lesson.model.prior_
    givens = [f"|D| = {prior.counts.sum()}"]
    if prior.counts.sum() > MOST_COUNTED_BY_EYE or _has_hidden_points(lesson):
        givens.append(f"|Dc| = {prior.counts[-1]}")
    hint = _("Count the rows of that class, and divide by all the rows.")
    if alpha:
        givens.append(f"α = {alpha:g},  N = {len(classes)}")
        hint = _("Count the rows of that class and add α. Divide by all the rows plus αN.")
    return kit.TypeNumber(
        _("Before looking at the new sample: what is P({name})?", name=classes[-1]),
        hint,
        [data_view.whole(lesson)],
        formulas=[kit.Formula(_prior_formula(lesson, alpha).latex, givens)],
        value=float(prior.P[-1]),
    )


def count_givens(samples: kit.Samples, count: int, total: int) -> list[str]:
    given = _(
        "{count} of its {total} {total:row|rows} {count:matches|match}.", count=count, total=total
    )
    return [given] if len(samples) > MOST_COUNTED_BY_EYE else []


def count_question(
    lesson: NewSampleLesson,
    focus: Sequence[int],
    condition: str,
    label: int,
    formula: kit.Formula,
    answer: float,
    alpha: float = 0,
) -> kit.Question:
    hint = _("Look only at that class's rows. What share of them match?")
    if alpha:
        hint = _("Count that class's matching rows and add α. Divide by all its rows plus αNᵢ.")
    return kit.TypeNumber(
        _("Work out P({value} | {name}).", value=condition, name=lesson.samples.classes[label]),
        hint,
        [data_view.by_class(lesson, focus=focus)],
        formulas=[formula],
        value=float(answer),
    )
