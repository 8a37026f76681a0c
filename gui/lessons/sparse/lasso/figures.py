"""The lasso lesson's charts: one weight's objective, the soft threshold, and all the weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.sparse.proximal import ProximalStep, soft_threshold
from gui import kit
from gui.kit.charts import logarithmic_axis
from gui.lessons.sparse.lasso.plane import RIDGE
from gui.lessons.sparse.lasso.state import State
from gui.text import _

MOST_NAMED, MOST_DRAWN = 10, 60  # weights
VERTICES = 121
NAME_HEIGHT = 0.045  # of the figure


class Section:
    """Along the steepest feature's weight, from w = 0, where the first step starts."""

    def __init__(self, lesson: State) -> None:
        self.lesson, self.j, self.first = lesson, lesson.steepest, lesson.first_step
        self.z, self.w = float(self.first.z[self.j]), float(self.first.w[self.j])
        self.grid = self.z * np.linspace(-0.5, 2.5, VERTICES)  # 0 is among them

    def error(self, w: Floats | float) -> Floats:
        return self._parabola(w, 2 * self.lesson.f.XtX[self.j, self.j])

    def bound(self, w: Floats | float) -> Floats:
        return self._parabola(w, self.lesson.model.L_)

    def _parabola(self, w: Floats | float, curvature: float) -> Floats:
        return np.asarray(
            self.lesson.f.yty + self.first.gradient[self.j] * w + curvature / 2 * w**2
        )

    def figure(self, marks: Sequence[kit.Mark]) -> kit.Figure:
        errors = self.error(self.grid)
        x = kit.Axis.around(self.lesson.symbol("w", self.j), self.grid, 0)
        y = kit.Axis.around("", np.append(errors, self.bound(self.grid[0])), 0.12)
        curve = kit.Curve("error", (self.grid, errors), color=kit.MODEL, width=2.5, legend="f")
        every = [kit.upright_line("zero", 0), curve, *marks]
        return kit.Figure("section", _("Along one weight"), x, y, every, legend_lines=1)

    def penalised(self, *, squared: bool) -> kit.Figure:
        """For a model of one weight, which has no plane."""
        lesson = self.lesson

        def height(w: Floats) -> Floats:
            return self.error(w) + lesson.l1 * (w**2 if squared else np.abs(w))

        w = lesson.f.ridge(lesson.l1) if squared else lesson.best
        key, name, color = (
            ("circle", "f + λw²", RIDGE) if squared else ("diamond", "f + λ|w|", kit.FOCUS)
        )
        curve = self._curve(key, height(self.grid), color, name)
        return self.figure([curve, kit.spot("now", (w[0], height(w)[0]), "w", color=color)])

    def bounded(self, *, stepped: bool = False, penalised: bool = False) -> kit.Figure:
        marks = [
            replace(self._curve("bound", self.bound(self.grid), kit.INK, _("bound")), dashed=True),
            kit.spot("start", (0, self.lesson.f.yty), "wₖ", kit.Side.LEFT, color=kit.INK),
        ]
        if stepped:
            marks.append(kit.spot("z", (self.z, float(self.bound(self.z))), "z", color=kit.INK))
        if penalised:
            heights = self.bound(self.grid) + self.lesson.l1 * np.abs(self.grid)
            lowest = float(self.bound(self.w)) + self.lesson.l1 * abs(self.w)
            marks.append(self._curve("l1", heights, kit.FOCUS, _("bound") + " + λ|w|"))
            marks.append(kit.spot("now", (self.w, lowest), "wₖ₊₁"))
        return self.figure(marks)

    def _curve(self, key: str, heights: Floats, color: kit.Color, legend: str) -> kit.Curve:
        """Heights far off the figure are drawn nearer to it."""
        ceiling = self.lesson.f.yty + 20 * np.ptp(self.error(self.grid))
        return kit.Curve(key, (self.grid, np.minimum(heights, ceiling)), color=color, legend=legend)


def threshold(lesson: State, *, answered: bool = True) -> kit.Figure:
    step = lesson.first_step
    reach = 1.3 * float(np.abs(step.z).max())
    edge = min(lesson.threshold, reach)
    z = np.array([-2 * reach, -edge, edge, 2 * reach])
    marks: list[kit.Mark] = [
        kit.Boxes(
            "l1 zone",
            np.array([[-edge, -np.inf, edge, np.inf]]),
            np.array([kit.NO_CLASS]),
            0.15,
            legend=_("set to 0"),
        ),
        kit.line_through("same", (0, 0), (1, 1), legend="w = z"),
        kit.Curve("soft", (z, soft_threshold(z, edge)), color=kit.MODEL, width=2.5),
    ]
    for j in lesson.worked_features(step) if answered else ():
        at, name = (step.z[j], step.w[j]), str(lesson.samples.names[j])
        side = kit.Side.RIGHT if step.w[j] else kit.Side.BELOW
        marks.append(kit.spot(f"z {j}", at, name, side, color=kit.INK))

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return lesson.setting_l1(min(abs(to.x), reach) * lesson.model.L_)

    marks.append(kit.Handle("l1", (edge, -0.6 * reach), drag, "λ/L"))
    x, y = (kit.Axis(label, -1.1 * reach, 1.1 * reach) for label in "zw")
    hint = _("Drag λ/L")
    return kit.Figure("threshold", _("Soft threshold"), x, y, marks, legend_lines=1, hint=hint)


def _named(lesson: State) -> list[int]:
    """In the table's order, so that a few features keep their colours as λ changes."""
    return sorted(lesson.by_strength[:MOST_NAMED].tolist())


def _weights(
    lesson: State, title: str, x: kit.Axis, places: Floats, weights: Floats, reach: Floats
) -> kit.Figure:
    """A curve for each column of `weights`. The strongest features get colours and names."""
    marks: list[kit.Mark] = [
        kit.Curve(f"weight {j}", (places, weights[:, j]), color=kit.MUTED.faded(0.5), width=1)
        for j in lesson.by_strength[MOST_NAMED:MOST_DRAWN]
    ]
    marks.append(kit.level_line("zero", 0, dashed=False))
    for style, j in enumerate(named := _named(lesson)):
        xy, name = (places, weights[:, j]), str(lesson.samples.names[j])
        marks.append(kit.Curve(f"weight {j}", xy, color=kit.Color(style), legend=name))
    y = kit.Axis.around("w", np.append(reach, 0), 0.12)
    return kit.Figure("weights so far", title, x, y, marks, legend_lines=1 + len(named) // 6)


def weights_so_far(lesson: State, step: ProximalStep) -> kit.Figure:
    steps = lesson.proximal_steps
    history = np.array([steps[0].before, *(each.w for each in steps[: step.iteration])])
    x = kit.Axis(_("iteration"), -0.03 * len(steps), 1.04 * len(steps), whole=True)
    reach = np.append([history.min(), history.max()], [steps[-1].w, steps[0].w])
    places = np.arange(len(history), dtype=np.float64)
    return _weights(lesson, _("Weights by iteration"), x, places, history, reach)


def objective_so_far(lesson: State, step: ProximalStep) -> kit.Figure:
    values = [lesson.f.yty, *(each.objective for each in lesson.proximal_steps)]
    y, shown = kit.Axis.around("", values, 0.2), values[: step.iteration + 1]
    text = lesson.digits(step.objective)
    return kit.iteration_chart("objective", "f + λ‖w‖₁", y, shown, len(values) - 1, text=text)


def _names_at_start(lesson: State, x: float, y: kit.Axis) -> list[kit.Label]:
    """Beside the path's curves, as far as they stand apart. The legend has them all."""
    named, weights = _named(lesson), lesson.path[-1]
    labels: list[kit.Label] = []
    for j in sorted(named, key=lambda each: -abs(weights[each])):
        if all(abs(weights[j] - each.at.y) > NAME_HEIGHT * y.length for each in labels):
            name, color = str(lesson.samples.names[j]), kit.Color(named.index(j))
            labels.append(
                kit.Label(f"name {j}", (x, weights[j]), name, kit.Side.RIGHT, color=color)
            )
    return labels


def path(lesson: State) -> kit.Figure:
    exponents = np.log10(lesson.l1s)
    x = replace(logarithmic_axis("λ", exponents), low=exponents.min(), high=exponents.max())
    figure = _weights(lesson, _("Regularisation path"), x, exponents, lesson.path, lesson.path)
    place = float(np.clip(np.log10(lesson.l1), x.low, x.high)) if lesson.l1 else x.low

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return lesson.setting_l1(10 ** min(max(to.x, x.low), x.high))

    marks = [
        *figure.marks,
        kit.upright_line("l1 line", place, color=kit.FOCUS),
        *_names_at_start(lesson, x.low, figure.y),
        kit.Handle("l1", (place, figure.y.high - 0.06 * figure.y.length), drag, "λ"),
    ]
    return replace(figure, key="path", marks=marks, hint=_("Drag λ"))


def validation(lesson: State) -> kit.Figure:
    trials = lesson.model.trials_
    exponents, errors = np.log10([each.l1 for each in trials]), [each.error for each in trials]
    marks = [
        kit.Curve("errors", (exponents, errors), color=kit.MODEL, dots=True),
        kit.spot("l1", (np.log10(lesson.l1), min(errors)), f"λ = {kit.exact(lesson.l1)}"),
    ]
    x, y = logarithmic_axis("λ", exponents), kit.Axis.around("MSE", errors, 0.15)
    return kit.Figure("validation", _("Error by cross-validation"), x, y, marks)
