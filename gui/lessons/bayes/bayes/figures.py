"""The rows, and mosaics: a class is as wide as its prior and as high as its likelihood."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.joint import Densities
from gui import kit
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import data_view
from gui.lessons.bayes.shared.counting import share_texts
from gui.lessons.bayes.shared.logarithms import text_from_log
from gui.text import _

NARROWEST_NAMED = 0.14
LEAST_PRIOR = 0.01
MOST_DRAGGED = 5  # classes; more would leave no room between the handles


def gaussians(lesson: State, densities: Densities, *, read: bool = False) -> kit.Figure:
    """Ellipses where several numbers count, and else bells. `read` is at the new sample."""
    curves, sample, shown = lesson.curves, lesson.sample, lesson.canvas.shown
    if not lesson.has_ellipses:
        return curves.figure(curves.reading(sample) if read else curves.means(lesson.likeliest))
    canvas = data_view.by_class(lesson, gaussians=True)
    places = np.searchsorted(densities.features, shown)
    means = np.array([normal.mu[places] for normal in densities.normals])
    spokes = [kit.spokes("reading", sample.values[shown], means)] if read else []
    return replace(canvas, marks=[*spokes, *canvas.marks])


def mosaic(
    lesson: State, title: str, heights: Floats, texts: Sequence[str], *, to_scale: bool = True
) -> kit.Figure:
    """`to_scale` is for probabilities; densities can only be drawn in proportion."""
    priors, hint = lesson.model.prior_.P, ""
    marks = [*_areas(lesson, priors, heights), *_labels(lesson, priors, heights, texts)]
    if len(priors) <= MOST_DRAGGED:
        hint = _("Drag the border to change the priors")
        marks += [
            kit.Handle(f"border {label}", (edge, 1), partial(_drag_border, priors, label))
            for label, edge in enumerate(_edges(priors)[1:-1])
        ]
    ticks = (kit.Tick(0, "0"), kit.Tick(1, "1" if to_scale else ""))
    x, y = kit.Axis("P(c)", -0.01, 1.01), kit.Axis("P(x | c)", -0.02, 1.22, ticks)
    return kit.Figure("mosaic", title, x, y, marks, hint=hint)


def prior_mosaic(lesson: State) -> kit.Figure:
    priors = lesson.model.prior_.P
    return mosaic(lesson, _("Width: the prior"), 0 * priors, list(map(lesson.digits, priors)))


def likelihood_mosaic(lesson: State, title: str, log_texts: Floats) -> kit.Figure:
    logs = lesson.log_likelihood
    to_scale = lesson.densities is None or bool(np.isneginf(logs).all())
    heights = np.exp(logs if to_scale else logs - logs.max())
    texts = [text_from_log(each, lesson.digits) for each in log_texts]
    return mosaic(lesson, title, heights, texts, to_scale=to_scale)


def joint_mosaic(lesson: State) -> kit.Figure:
    return likelihood_mosaic(lesson, _("Area: prior × likelihood"), lesson.log_joint)


def posterior_mosaic(lesson: State, *, decided: bool = False) -> kit.Figure:
    count = len(lesson.posteriors)
    solid = np.eye(count)[lesson.winner] if decided else np.ones(count)
    return _stretched(lesson, _("Posterior: the areas scaled up to 1"), solid)


def risk_mosaic(lesson: State) -> kit.Figure:
    title = _("Solid: where the answer “{name}” is wrong", name=lesson.answer)
    return _stretched(lesson, title, 1 - np.eye(len(lesson.posteriors))[lesson.winner])


def _stretched(lesson: State, title: str, solid: Floats) -> kit.Figure:
    """The same areas, stretched until together they fill the square."""
    widths = lesson.posteriors
    texts = list(map(lesson.digits.fixed, widths))
    if (counts := lesson.whole_counts) is not None:
        texts = share_texts(counts)
    labels = _labels(lesson, widths, np.ones(len(widths)), texts)
    x, y = kit.Axis("P(c | x)", -0.01, 1.01), kit.Axis("", -0.02, 1.22, ())
    return kit.Figure("mosaic", title, x, y, [*_areas(lesson, widths, solid), *labels])


def _edges(widths: Floats) -> Floats:
    return np.append(0, np.cumsum(widths))


def _areas(lesson: State, widths: Floats, heights: Floats) -> list[kit.Mark]:
    edges, styles = _edges(widths), lesson.samples.styles
    return [
        kit.bars_between("columns", edges[:-1], edges[1:], np.ones(1), styles, alpha=0.14),
        kit.bars_between("areas", edges[:-1], edges[1:], heights, styles, alpha=0.65),
    ]


def _labels(lesson: State, widths: Floats, heights: Floats, texts: Sequence[str]) -> list[kit.Mark]:
    centred = partial(kit.Label, side=kit.Side.CENTRE, bold=True)
    marks: list[kit.Mark] = []
    for label, middle in enumerate(_edges(widths)[1:] - widths / 2):
        if widths[label] >= (NARROWEST_NAMED if len(widths) > 2 else LEAST_PRIOR):
            name, color = str(lesson.samples.classes[label]), lesson.samples.color(label)
            height = heights[label] / 2 if heights[label] > 0.2 else 0.4
            marks.append(centred(f"class {label}", (middle, 1.12), name, color=color))
            marks.append(centred(f"amount {label}", (middle, height), texts[label]))
    return marks


def _drag_border(priors: Floats, label: int, to: kit.Point) -> tuple[kit.Change, ...]:
    """The two classes beside a border trade their shares."""
    priors, pair = priors.copy(), priors[label : label + 2].sum()
    least = min(LEAST_PRIOR, pair / 2)
    share = round(to.x - _edges(priors)[label], 2)
    priors[label] = min(max(share, least), pair - least)
    priors[label + 1] = pair - priors[label]
    return (PRIORS.to(tuple(priors.round(4).tolist())),)
