"""The last page of the maximum-likelihood lesson: every class's estimates, as a classifier."""

import numpy as np

from algorithms.bayes.conditionals import Gaussians
from gui import kit
from gui.lessons.bayes.mle.state import State
from gui.lessons.bayes.shared.data_view import judged_groups
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.wording import accuracy_line, stand_in_notes
from gui.text import _


def result(lesson: State) -> kit.Page:
    samples, digits, priors = lesson.samples, lesson.digits, lesson.model.prior_.P
    (bells,) = lesson.model.conditionals_
    columns, figures = {"θ": priors}, [_judged_rows(lesson)]
    notes = _misfit_notes(lesson) if lesson.has_gaussian else []
    caption = _("With no bell curves to go by, the class with the largest θ is the best answer.")
    if isinstance(bells, Gaussians):
        curves = ClassDensities(samples, lesson.feature, bells.mu, bells.sigma, priors)
        weighted = curves.figure(curves.winner_strip())
        figures = [*figures, weighted] if lesson.on_canvas else [weighted]
        columns |= {"μ": bells.mu, "σ": bells.sigma}
        notes += stand_in_notes(samples, bells.flat)
        caption = _(
            "Fit every class in this way, weigh each bell by its θ, and answer with the "
            "highest curve: that is a Bayes classifier on {name}.",
            name=samples.names[lesson.feature],
        )

    def cells(label: int) -> list[str]:
        return [
            str(samples.classes[label]),
            *(digits.short(each[label]) for each in columns.values()),
        ]

    return kit.Page(
        _("From estimates to a classifier"),
        caption,
        figures,
        [kit.Formula("", [accuracy_line(lesson)])],
        kit.table(["", *columns], len(priors), cells, shown=len(priors), current=lesson.label),
        values={"accuracy": lesson.accuracy},
        notes=notes,
    )


def _judged_rows(lesson: State) -> kit.Figure:
    samples, canvas = lesson.samples, lesson.canvas
    if lesson.on_canvas:
        # The fitted feature is the horizontal axis, and the only one that counts.
        regions = kit.regions_by_position(canvas, lambda xy: lesson.model.predict(xy[:, :1]))
        return canvas.figure([regions, canvas.points(lesson.predicted)])
    focus = samples.features[lesson.feature] if lesson.has_gaussian else None
    cards = kit.RowCards(samples, samples.features, focus)
    return cards.figure(str(samples.dataset.title), judged_groups(lesson))


def _misfit_notes(lesson: State) -> list[str]:
    fit = lesson.gaussian
    share = float(np.mean(np.abs(lesson.x - fit.mu) < fit.sigma / 2))
    note = _(
        "{share} of this class lies within σ/2 of the mean, where a Gaussian has 38%. The "
        "most likely Gaussian is still a poor fit if the rows are not bell-shaped.",
        share=kit.percent(share),
    )
    return [] if fit.n < 30 or 0.2 < share < 0.6 else [note]
