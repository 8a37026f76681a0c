"""The pages of the LDA lesson that cut the line in two, and classify by it."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import QuadraticDiscriminant
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.linear.lda import figures
from gui.lessons.linear.lda.direction_pages import PROJECTION_LATEX, noting_hand_turn
from gui.lessons.linear.lda.figures import histogram, turnable
from gui.lessons.linear.lda.state import State
from gui.page.arithmetic import fraction, stated, total, worked
from gui.text import _


def threshold(lesson: State) -> kit.Page:
    projection = lesson.chosen()
    lines = [
        worked(
            f"wᵀμ{kit.subscript(label)}", kit.weighted_sum(projection.w, lesson.mu(label)), equals=z
        )
        for label, z in enumerate(projection.centres)
    ]
    lines.append(worked("t", fraction(total(projection.centres), 2), equals=projection.midpoint))
    marks = [*figures.sides(projection), *figures.slid_points(lesson, projection)]
    page = kit.Page(
        _("Cut midway between the means"),
        _("A sample goes to the class whose projected mean is nearer, so the cut is midway."),
        [turnable(lesson, projection, marks), histogram(projection, threshold=True)],
        [kit.Formula(r"t = \frac{w^{\mathrm{T}}\mu_0 + w^{\mathrm{T}}\mu_1}{2}", lines)],
        values={"threshold": projection.midpoint},
    )
    return noting_hand_turn(lesson, page)


def query(lesson: State) -> kit.Page:
    projection = lesson.optimum()
    x = lesson.sample
    name = lesson.samples.classes[lesson.prediction]
    (z,) = projection.project(x[np.newaxis])
    foot = projection.feet(np.array([z]))
    marks = [
        *figures.sides(projection),
        *figures.axis_marks(projection),
        lesson.canvas.points(),
        kit.Segments("query drop", lesson.on_canvas(x), foot, color=kit.FOCUS, dashed=True),
        lesson.query_handle(x, str(name)),
    ]
    numbers = {"z": lesson.digits(z), "t": lesson.digits(projection.midpoint), "name": name}
    caption = _("It projects to {z}, not below the cut at {t}, so it is “{name}”.", **numbers)
    if z < projection.midpoint:
        caption = _("It projects to {z}, below the cut at {t}, so it is “{name}”.", **numbers)
    return kit.Page(
        _("Classify a new sample"),
        caption,
        [
            figures.canvas_figure(lesson, marks, _("Drag the new sample")),
            histogram(projection, threshold=True, query=z),
        ],
        [kit.Formula(PROJECTION_LATEX, [worked("z", kit.weighted_sum(projection.w, x), equals=z)])],
        values={"query": x, "projection": z, "prediction": name},
    )


def quadratic(lesson: State, model: QuadraticDiscriminant) -> kit.Page:
    samples, canvas, projection = lesson.samples, lesson.canvas, lesson.optimum()

    def log_odds(weights: Floats, xy: Floats) -> Floats:
        return model.decision_function(canvas.lift(xy))

    curve = kit.Field(
        "curve",
        log_odds,
        np.empty(0),
        np.zeros(1),
        (kit.PAPER.faded(0),) * 2,
        outline=kit.FOCUS,
        outline_width=2.5,
        legend=_("quadratic"),
    )
    boundary = kit.Line("boundary", canvas.restrict(projection.boundary), legend="LDA")
    marks = [*figures.ellipses(lesson), boundary, curve, canvas.points()]
    straight = int((lesson.model.predict(samples.X) == samples.y).sum())
    curved = int((model.predict(samples.X) == samples.y).sum())
    count = len(samples)
    lines: list[kit.Working] = [
        _("Training accuracy"),
        kit.accuracy_line(straight, count, "LDA:"),
        kit.accuracy_line(curved, count, f"{_('quadratic')}:"),
    ]
    return kit.Page(
        _("When the ellipses differ"),
        _(
            "LDA's line is ideal for two equally likely Gaussians of one shape. If each class "
            "keeps its own shape, the boundary bends: the more alike the ellipses, the "
            "straighter it is."
        ),
        [figures.canvas_figure(lesson, marks)],
        [kit.Formula(r"\mathcal{N}(x \mid \mu_0, C_0) = \mathcal{N}(x \mid \mu_1, C_1)", lines)],
        values={"linear_accuracy": straight / count, "quadratic_accuracy": curved / count},
    )


def result(lesson: State) -> kit.Page:
    samples, projection = lesson.samples, lesson.chosen()
    predicted, below = projection.predict(samples.X), projection.class_below
    marks = [
        *figures.sides(projection),
        *figures.direction_marks(lesson, projection),
        lesson.canvas.points(predicted, numbered=True),
    ]
    rule = [stated("w", projection.w), stated("t", projection.midpoint), stated("J", projection.J)]
    page = kit.Page(
        _("The linear discriminant"),
        _(
            "A sample is “{name}” where wᵀx is below t. The boundary stands at right angles to w.",
            name=samples.classes[below],
        ),
        [turnable(lesson, projection, marks), histogram(projection, threshold=True)],
        [kit.Formula("", [*rule, *kit.accuracy_lines(samples, predicted)])],
        values=lesson.result(),
    )
    weights = NamedWeights.of(lesson, projection.w, [samples.classes[1 - below]])
    return weights.added_to(noting_hand_turn(lesson, page), lesson)
