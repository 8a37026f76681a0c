"""The pictures of the logistic-regression lesson."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.iteration import Evaluation
from algorithms.linear.two_class import linear_score, logit, sigmoid
from gui import kit
from gui.engine.canvas import two_class_colors
from gui.lessons.linear.logistic.state import State
from gui.page.marks import linear
from gui.text import _

SCORE_LEVELS = logit(np.linspace(0.1, 0.9, 9))
P1_AXIS = kit.Axis("p₁", -0.12, 1.12, (kit.Tick(0, "0"), kit.Tick(0.5, "0.5"), kit.Tick(1, "1")))
OfScores = Callable[[Floats], Floats]


def boundary_figure(
    canvas: kit.Canvas,
    beta: Floats,
    extra: Sequence[kit.Mark] = (),
    *,
    shaded: bool = True,
    numbered: bool = False,
    hint: str = "",
) -> kit.Figure:
    """The canvas under the weights `beta`, which are in the data's own units."""
    samples, line = canvas.samples, canvas.restrict(beta)
    marks: list[kit.Mark] = []
    scale = None
    if shaded:
        colors = two_class_colors(samples.color(0), samples.color(1))
        scale = kit.Scale(f"p({samples.classes[1]})", colors, "0", "1")
        # With all weights at zero, every p is one half: no class should get the colour.
        opacity = 1.0 if beta.any() else 0.0
        marks = [kit.Field("field", linear, line, SCORE_LEVELS, colors, samples=2, opacity=opacity)]
    if shaded and len(canvas.shown) == 1:
        x = np.linspace(canvas.axes[0].low, canvas.axes[0].high, 160)
        p1 = sigmoid(line[0] * x + line[2])
        marks.append(kit.Curve("sigmoid", (x, p1), color=kit.MODEL, width=2.5, legend="p₁"))
    z = linear_score(samples.X, beta[:-1], beta[-1])
    predicted = (z > 0).astype(np.intp) if beta.any() else None
    marks += [kit.Line("boundary", line), canvas.points(predicted, numbered=numbered), *extra]
    return canvas.figure(marks, scale=scale, hint=hint)


@dataclass(frozen=True)
class ScorePlot:
    """The samples along the score z, against one function of z after another."""

    canvas: kit.Canvas
    z: Floats
    reach: float  # scores beyond ± this are drawn at the edge
    names_first_row: bool = False

    @classmethod
    def in_training(cls, lesson: State, evaluation: Evaluation) -> "ScorePlot":
        """Its axis suits the end of the run, and so holds still."""
        farthest = float(np.abs(lesson.objective.scores(lesson.history[-1].beta)).max())
        reach = min(max(2 * math.ceil(farthest / 2), 4), 12)
        return cls(lesson.canvas, lesson.objective.scores(evaluation.beta), reach)

    def unit_step(self) -> kit.Figure:
        step = self._curve(lambda z: (z > 0).astype(np.float64))
        axis = replace(P1_AXIS, label="y")
        return self._figure(_("Unit step"), axis, [step], self.canvas.samples.y)

    def errors(self) -> kit.Figure:
        """Each row at its label, joined to its probability on the sigmoid."""
        y = self.canvas.samples.y
        red = kit.ALARM.faded(0.6)
        stems = kit.upright_drops(
            "errors", (self._shown_z, y), sigmoid(self.z), color=red, width=1.2
        )
        return self._figure(_("Sigmoid"), P1_AXIS, [self._curve(sigmoid), stems], y)

    def on_curve(self, title: str, axis: kit.Axis, function: OfScores) -> kit.Figure:
        return self._figure(title, axis, [self._curve(function)], function(self._shown_z))

    def by_class(
        self, title: str, axis: kit.Axis, function: Callable[[Floats, Integers], Floats]
    ) -> kit.Figure:
        """For a function of z and y: a curve for each class."""
        samples, z = self.canvas.samples, self._vertices
        curves = [
            kit.Curve(
                key,
                (z, function(z, np.full(len(z), y))),
                color=samples.color(y),
                legend=f"{samples.classes[y]} (y = {y})",
            )
            for y, key in enumerate(("mirror", "link"))
        ]
        return self._figure(title, axis, curves, function(self._shown_z, samples.y))

    @property
    def _shown_z(self) -> Floats:
        return np.clip(self.z, -self.reach, self.reach)

    @property
    def _vertices(self) -> Floats:
        """With one just to each side of 0, so that the unit step stands upright."""
        half = np.linspace(1e-9, 1.1 * self.reach, 100)
        return np.append(-half[::-1], half)

    def _curve(self, function: OfScores) -> kit.Mark:
        z = self._vertices
        return kit.Curve("link", (z, function(z)), color=kit.MODEL, width=2.5)

    def _figure(
        self, title: str, y: kit.Axis, marks: Sequence[kit.Mark], heights: Floats | Integers
    ) -> kit.Figure:
        reach = self.reach
        beyond = bool(np.abs(self.z).max() > self.reach)
        ticks = (
            kit.Tick(-reach, ("≤ " if beyond else "") + kit.exact(-reach)),
            *(kit.Tick(at, kit.exact(at)) for at in (-reach / 2, 0, reach / 2)),
            kit.Tick(reach, ("≥ " if beyond else "") + kit.exact(reach)),
        )
        x = kit.Axis("z = wᵀx + b", -1.1 * reach, 1.1 * reach, ticks)
        zero = kit.upright_line("zero", 0, color=kit.INK.faded(0.5), dashed=False)
        points = self.canvas.copies((self._shown_z, heights), size=1)
        name = [kit.row_name(self.canvas.samples, points.xy)] if self.names_first_row else []
        return kit.Figure("scores", title, x, y, [zero, *marks, points, *name])


def trained_boundary(
    lesson: State, evaluation: Evaluation, extra: Sequence[kit.Mark] = ()
) -> kit.Figure:
    return boundary_figure(lesson.canvas, lesson.scaling.to_data_units(evaluation.beta), extra)
