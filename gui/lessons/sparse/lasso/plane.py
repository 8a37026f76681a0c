"""The squared error over two weights, with the diamond, the circle and the steps on it."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.sparse.proximal import ProximalStep
from gui import kit
from gui.kit.contours import contour_scale, contours
from gui.lessons.sparse.lasso.state import State
from gui.text import _

RIDGE = kit.Color(0)
CORNERS = np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1], [1, 0]])
CLEAR = kit.PAPER.faded(0)
ZERO_LINES = (kit.level_line("w1", 0, dashed=False), kit.upright_line("w2", 0, dashed=False))


def _excess(weights: Floats, xy: Floats) -> Floats:
    offsets = xy - weights[:2]
    excess: Floats = np.vecdot(offsets @ weights[2:].reshape(2, 2), offsets)
    return excess


def _through(lesson: State, w: Floats) -> Floats:
    """The weights for which `_excess` is 1 at w."""
    f = lesson.on_plane
    centre = f.ridge(0)
    height = max(float((w - centre) @ f.XtX @ (w - centre)), 1e-12 * f.yty) or 1.0
    return np.append(centre, f.XtX / height)


def _touching(lesson: State, key: str, w: Floats, color: kit.Color) -> kit.Field:
    weights, colors = _through(lesson, w), (CLEAR, CLEAR)
    return kit.Field(
        key, _excess, weights, np.ones(1), colors, outline=color, outline_width=1.6, samples=160
    )


def _figure(
    lesson: State, marks: Sequence[kit.Mark], reach: Floats | None = None, hint: str = ""
) -> kit.Figure:
    """`reach` has the positions that must be in view."""
    centre = lesson.on_plane.ridge(0)
    if reach is None:  # the same for any λ, so that the axes hold still while that is dragged
        reach = np.vstack([centre, 0.5 * np.abs(centre).sum() * CORNERS])
    field = contours(_excess, _through(lesson, np.zeros(2)), 1)
    bottom = kit.Label("bottom", centre, _("no penalty"), color=kit.MUTED, dot=True)
    x, y = (
        kit.Axis.around(lesson.symbol("w", feature), values, 0.22)
        for feature, values in zip(lesson.pair, reach.T, strict=True)
    )
    title = _("Loss contours") if len(lesson.best) == 2 else _("Loss contours: a slice")
    every = [field, *ZERO_LINES, bottom, *marks]
    return kit.Figure("plane", title, x, y, every, equal=True, scale=contour_scale("f"), hint=hint)


def circle(lesson: State) -> kit.Figure:
    w = lesson.on_plane.ridge(lesson.l1)
    outline = np.linalg.norm(w) * kit.unit_circle(96)
    marks = [
        kit.Curve("circle", outline, color=RIDGE, fill=RIDGE.faded(0.15)),
        _touching(lesson, "touching", w, RIDGE),
        kit.spot("ridge", w, _("ridge"), kit.Side.RIGHT, color=RIDGE),
    ]
    return _figure(lesson, marks)


def diamond(lesson: State) -> kit.Figure:
    w, ridge = lesson.best[lesson.pair], lesson.on_plane.ridge(lesson.l1)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return lesson.setting_l1(lesson.l1s[np.linalg.norm(lesson.path - to, axis=1).argmin()])

    marks: list[kit.Mark] = [
        kit.Curve("circle", np.linalg.norm(ridge) * kit.unit_circle(96), color=RIDGE, width=1),
        kit.Curve(
            "diamond", np.abs(w).sum() * CORNERS, color=kit.FOCUS, fill=kit.FOCUS.faded(0.15)
        ),
        _touching(lesson, "touching", w, kit.FOCUS),
        kit.spot("ridge", ridge, _("ridge"), color=RIDGE),
    ]
    if len(lesson.best) > 2:  # another λ would move the slice itself
        return _figure(lesson, [*marks, kit.spot("lasso", w, "LASSO")])
    marks.append(kit.Curve("path", lesson.path, color=kit.FOCUS, width=1, dashed=True))
    marks.append(kit.Handle("lasso", w, drag, "LASSO"))
    return _figure(lesson, marks, hint=_("Drag the solution to change λ"))


def descent(lesson: State, step: ProximalStep) -> kit.Figure:
    """Of a model with two weights."""
    trail = np.array([np.zeros(2), *(each.w for each in lesson.proximal_steps[: step.iteration])])
    marks = [
        kit.Curve("trail", trail, color=kit.MODEL, dots=True),
        kit.Arrow("z step", step.before, step.z, color=kit.INK, legend=_("gradient step")),
        kit.Arrow("l1 step", step.z, step.w, color=kit.FOCUS, legend=_("soft threshold")),
        kit.spot("now", step.w, "w", kit.Side.BELOW),
    ]
    reach = np.array([np.zeros(2), *(each.z for each in lesson.proximal_steps[:100])])
    return _figure(lesson, marks, reach)
