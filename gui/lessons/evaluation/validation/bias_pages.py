"""Why a degree errs: its bias and variance, in a simulation whose truth is known."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui import kit
from gui.lessons.evaluation.shared.settings import reshuffle
from gui.lessons.evaluation.validation import figures
from gui.lessons.evaluation.validation.state import State
from gui.page.arithmetic import number, worked
from gui.text import _

BIAS, VARIANCE = kit.Color(0), kit.Color(1)
SUM = r"E = \mathit{bias}^2 + \mathit{var} + \varepsilon^2"


def decompose(lesson: State, position: int) -> kit.Page:
    parts = lesson.decompositions[position]
    terms = number(parts.squared_bias) + parts.variance + parts.noise
    note = _(
        "Real data does not tell its truth, so this is a simulation: the fit with "
        "{name} stands in for the truth, and its mean squared residual for ε². Each "
        "term is a mean over the table's x.",
        name=lesson.best.name,
    )
    fits = [_fits(lesson, position)] if lesson.canvas.shows_model else []
    return kit.Page(
        _("Bias and variance at {name}", name=lesson.candidates[position].name),
        _(
            "Train on {count} tables that differ only in their noise. Bias is how far the "
            "mean fit lies from the truth; variance is how far the fits lie from their mean.",
            count=len(lesson.simulated_models),
        ),
        [*fits, _curves(lesson, position)],
        [kit.Formula(SUM, [worked("E", terms, equals=parts.error)], "2.42")],
        values={"squared_bias": parts.squared_bias, "variance": parts.variance},
        notes=[] if position else [note],
        offers=[reshuffle(lesson.settings)] if position else [],
    )


def _fits(lesson: State, position: int) -> kit.Figure:
    canvas = lesson.canvas
    fits = [canvas.fitted_curve(models[position]) for models in lesson.simulated_models]
    truth = canvas.fitted_curve(lesson.best.model)
    faint = VARIANCE.faded(0.4)
    marks = [
        kit.Curve(f"fit {place}", canvas.clipped(xy), color=faint, width=1, legend=_("each fit"))
        for place, xy in enumerate(fits)
    ]
    mean = canvas.clipped(np.mean(fits, axis=0))
    marks.append(kit.Curve("mean fit", mean, color=BIAS, width=2.5, legend=_("mean fit")))
    marks.append(kit.Curve("truth", canvas.clipped(truth), dashed=True, legend=_("truth")))
    figure = canvas.split_figure(marks=marks)
    return replace(figure, title=lesson.candidates[position].name)


def _curves(lesson: State, position: int) -> kit.Figure:
    """As figure 2.9. A large bias runs off the top, so that the variance can be seen."""
    heights = [(each.squared_bias, each.variance, each.error) for each in lesson.decompositions]
    bias, variance, errors = np.transpose(heights)
    y = figures.error_axis(lesson, min(errors.max(), 2.5 * np.median(errors)))
    vertices = partial(figures.against_values, y=y)
    marks = [
        kit.Curve("bias", vertices(bias), color=BIAS, dots=True, legend=_("bias²")),
        kit.Curve("variance", vertices(variance), color=VARIANCE, dots=True, legend=_("variance")),
        kit.Curve("sum", vertices(errors), color=kit.MODEL, dots=True, legend="E"),
        figures.tag("now", position, errors[position], f"E = {lesson.digits(errors[position])}", y),
    ]
    return kit.plot("decomposition", _("The dilemma"), figures.value_axis(lesson), y, marks)
