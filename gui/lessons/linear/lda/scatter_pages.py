"""The first pages of the LDA lesson: the means, and the two kinds of scatter."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.lda import scatter_along
from gui import kit
from gui.lessons.linear.lda.figures import canvas_figure, directions, ellipses, gap_arrow, histogram
from gui.lessons.linear.lda.state import State
from gui.page.arithmetic import number, stated, total_over, worked
from gui.text import _


def means(lesson: State) -> kit.Page:
    samples = lesson.samples
    lines: list[kit.Working] = []
    for label in (0, 1):
        rows = samples.X[samples.y == label]
        mean, name = number(rows.sum(axis=0)) / len(rows), f"μ{kit.subscript(label)}"
        lines += [f"{samples.classes[label]}:", worked(name, mean, equals=lesson.mu(label))]
    return kit.Page(
        _("The centre of each class"),
        _("Each class is summed up by its mean. We want these two far apart after projection."),
        [
            canvas_figure(lesson, [lesson.canvas.points(), *_mean_spots(lesson)]),
            _centred(lesson, [], moved=0),
            histogram(lesson.turned(0)),
        ],
        [kit.Formula(r"\mu_i = \frac{1}{m_i}\sum_{x \in X_i} x", lines)],
        values={"mu0": lesson.means.mu0, "mu1": lesson.means.mu1},
    )


def class_scatter(lesson: State, label: int) -> kit.Page:
    samples, canvas = lesson.samples, lesson.canvas
    own, mu, Sigma = samples.y == label, lesson.mu(label), lesson.Sigma(label)
    centre, ends = lesson.on_canvas(mu), canvas.xy[own][kit.thinned(int(own.sum()))]
    color = samples.color(label).faded(0.5)
    spokes = kit.spokes(f"spokes {label}", centre, ends, color=color, width=1)
    marks = [*ellipses(lesson)[: label + 1], spokes, canvas.points(dimmed=~own)]
    offsets, name = samples.X - mu, f"Σ{kit.subscript(label)}"
    squares = total_over(lambda offset: number(offset) ** 2, offsets[own, 0])
    lines = [worked(f"({name})₁₁", squares, equals=Sigma[0, 0]), stated(name, Sigma)]
    columns = {f"(x − μ){kit.subscript(each + 1)}": offsets[:, each] for each in canvas.shown}
    latex = r"\Sigma_i = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
    return kit.Page(
        _("The scatter of “{name}”", name=samples.classes[label]),
        _(
            "The scatter matrix adds up how the rows stray from their own mean. It tells "
            "how much the class spreads along any direction w."
        ),
        [
            canvas_figure(lesson, [*marks, *_mean_spots(lesson)]),
            _centred(lesson, [], moved=label + 1),
            _scatter_chart(lesson, lesson.within.Sw, ["Σ₀", "Σ₁"][: label + 1]),
        ],
        [kit.Formula(latex, lines)],
        kit.row_table(lesson, columns, np.flatnonzero(own)),
        values={f"Sigma{label}": Sigma},
    )


def within(lesson: State) -> kit.Page:
    Sw = lesson.within.Sw
    line = worked("Sw", number(lesson.Sigma(0)) + lesson.Sigma(1), equals=Sw)
    marks = [lesson.canvas.points(), *ellipses(lesson), *_mean_spots(lesson)]
    return kit.Page(
        _("Within-class scatter"),
        _(
            "With both classes slid onto one centre, Sw is the spread that remains. A good w "
            "points where this spread is small."
        ),
        [
            canvas_figure(lesson, marks),
            _centred(lesson, [_pooled_ellipse(lesson)], moved=2),
            _scatter_chart(lesson, Sw, ["Σ₀", "Σ₁", "Sw"]),
        ],
        [kit.Formula(r"S_w = \Sigma_0 + \Sigma_1", [line], "3.33")],
        values={"Sw": Sw},
    )


def between(lesson: State) -> kit.Page:
    gap = lesson.means.gap
    from_origin = kit.Arrow("gap", (0, 0), lesson.on_canvas(gap), color=kit.FOCUS, width=2.5)
    points = lesson.canvas.points(dimmed=np.ones(len(lesson.samples), dtype=bool))
    marks = [*ellipses(lesson), points, *_mean_spots(lesson), gap_arrow(lesson)]
    lines: list[kit.Working] = [["μ₀ − μ₁ =", number(gap)], stated("Sb", lesson.between.Sb)]
    return kit.Page(
        _("Between-class scatter"),
        _("Sb depends only on the gap between the means. A good w keeps much of this gap."),
        [
            canvas_figure(lesson, marks),
            _centred(lesson, [_pooled_ellipse(lesson), from_origin], moved=2),
            _scatter_chart(lesson, lesson.between.Sb, ["Sb"]),
        ],
        [kit.Formula(r"S_b = (\mu_0 - \mu_1)(\mu_0 - \mu_1)^{\mathrm{T}}", lines, "3.34")],
        values={"Sb": lesson.between.Sb},
    )


def _mean_spots(lesson: State) -> list[kit.Mark]:
    places = (lesson.on_canvas(lesson.mu(label)) for label in (0, 1))
    return [
        kit.spot(f"mean {label}", place, f"μ{kit.subscript(label)}", color=kit.INK)
        for label, place in enumerate(places)
    ]


def _pooled_ellipse(lesson: State) -> kit.Mark:
    covariance = lesson.on_canvas(lesson.within.Sw) / max(len(lesson.samples) - 2, 1)
    return kit.scatter_ellipse("pooled", np.zeros(2), covariance, kit.MODEL)


def _scatter_chart(lesson: State, largest: Floats, names: Sequence[str]) -> kit.Figure:
    """wᵀSw for every unit vector w on the canvas, on an axis that suits the `largest` matrix."""
    angles, w = directions(lesson.on_canvas(largest))
    curves = [
        kit.Curve(name, (angles, scatter_along(w, lesson.on_canvas(S))), color=color, legend=name)
        for name, S, color in (
            ("Σ₀", lesson.Sigma(0), lesson.samples.color(0)),
            ("Σ₁", lesson.Sigma(1), lesson.samples.color(1)),
            ("Sw", lesson.within.Sw, kit.MODEL),
            ("Sb", lesson.between.Sb, kit.FOCUS),
        )
        if name in names
    ]
    y = kit.Axis.from_zero(_("scatter"), float(np.linalg.eigvalsh(lesson.on_canvas(largest))[-1]))
    return kit.Figure("scatters", _("Along w"), kit.angle_axis(360), y, curves)


def _centred(lesson: State, marks: Sequence[kit.Mark], *, moved: int) -> kit.Figure:
    """The samples about the origin, with the first `moved` classes slid onto it."""
    canvas = lesson.canvas
    centres = np.array([lesson.on_canvas(lesson.mu(label)) for label in (0, 1)])
    centres[moved:] = centres.mean(axis=0)
    x, y = (kit.Axis(axis.label, -axis.length / 2, axis.length / 2) for axis in canvas.axes)
    origin = kit.Label("origin", (0, 0), "", color=kit.MUTED, dot=True)
    title = _("Slid onto one centre") if moved else _("About the common centre")
    marks = [canvas.copies(canvas.xy - centres[lesson.samples.y]), *marks, origin]
    return kit.Figure("centred", title, x, y, marks, equal=canvas.can_be_equal)
