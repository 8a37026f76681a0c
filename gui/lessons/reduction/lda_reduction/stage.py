"""What every page of the lesson on LDA as a reduction draws on: its values, and the figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from algorithms.algebra.plane import heading
from algorithms.arrays import Floats
from algorithms.linear.lda import fisher_criterion
from algorithms.reduction.lda import ClassMeans, DiscriminantAxes, DiscriminantReduction, scatter
from gui.engine.canvas import thinned
from gui.kit.dial import Dial, Reading, angle_chart
from gui.kit.shapes import scatter_ellipse
from gui.lessons.reduction.shared.dial import ANGLE
from gui.lessons.reduction.shared.projecting import COMPONENTS, Projecting
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry
from gui.page.marks import Label, Mark, Point, Segments
from gui.page.numbers import subscript
from gui.text import _


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: Projecting
    model: DiscriminantReduction
    means: ClassMeans
    St: Floats
    Sw: Floats
    Sb: Floats
    axes: DiscriminantAxes

    @property
    def kept(self) -> int:
        return len(self.model.eigenvalues_)

    @property
    def most(self) -> int:
        return min(len(self.means.sizes) - 1, len(self.axes.values))

    @property
    def shown(self) -> list[int]:
        return self.lesson.canvas.shown

    @cached_property
    def X(self) -> Floats:
        """About the mean of all rows."""
        return self.lesson.samples.X - self.means.mu

    @property
    def offsets(self) -> Floats:
        """The class means in the plane of the canvas, about the mean of all rows."""
        return self.means.offsets[:, self.shown]

    def in_plane(self, S: Floats) -> Floats:
        return S[np.ix_(self.shown, self.shown)]

    def class_scatter(self, label: int) -> Floats:
        return scatter(self.X[self.lesson.samples.y == label] - self.means.offsets[label])

    def on_canvas(self) -> Dial:
        canvas = self.lesson.canvas
        return Dial(
            canvas, self.X[:, self.shown], self.means.mu[self.shown], np.ones(2), canvas.axes
        )

    def canvas(
        self,
        under: Sequence[Mark] = (),
        over: Sequence[Mark] = (),
        legend: Sequence[LegendEntry] = (),
    ) -> Figure:
        canvas = self.lesson.canvas
        return canvas.figure([*under, canvas.points(), *over], legend, equal=True)

    def canvas_with_axes(self) -> Figure:
        """Axes that leave the canvas's plane are not drawn on it."""
        under: list[Mark] = []
        over = self.mean_labels(self.on_canvas().place(self.offsets))
        if self.lesson.is_planar:
            dial = self.on_canvas()
            for number, w in enumerate(self.model.scalings_[self.shown].T, 1):
                under.append(dial.line(f"axis {number}", w, MODEL))
                name = f"w{subscript(number)}"
                over.append(Label(f"w {number}", dial.tip(w), name, color=MODEL, bold=True))
        return self.canvas([*self.class_ellipses(), *under], over)

    def mean_labels(self, places: Floats) -> list[Mark]:
        return [
            Label(f"mean {label}", Point.of(place), f"μ{subscript(label + 1)}", bold=True, dot=True)
            for label, place in enumerate(places)
        ]

    def class_ellipses(self, count: int | None = None) -> list[Mark]:
        samples, dial = self.lesson.samples, self.on_canvas()
        marks: list[Mark] = []
        for label, offset in enumerate(self.offsets[:count]):
            deviations = dial.centred[samples.y == label] - offset
            covariance = scatter(deviations) / len(deviations)
            color = samples.color(label)
            marks.append(scatter_ellipse(f"ellipse {label}", dial.place(offset), covariance, color))
        return marks

    def outline(self, key: str, S: Floats, color: Color) -> Mark:
        """A 2 × 2 scatter matrix about the origin. All are divided by m, so they add up."""
        return scatter_ellipse(key, np.zeros(2), S / len(self.X), color)

    def spokes(self, centres: Floats, ends: Floats, color: Color = MUTED) -> Segments:
        rows = thinned(len(ends))
        starts = np.broadcast_to(centres, ends.shape)
        return Segments("spokes", starts[rows], ends[rows], color=color.faded(0.4), width=1)

    def centred_figure(
        self, title: str, xy: Floats, under: Sequence[Mark] = (), over: Sequence[Mark] = ()
    ) -> Figure:
        canvas = self.lesson.canvas
        reaches = 1.1 * np.abs(self.X[:, self.shown]).max(axis=0)
        x, y = (
            Axis.around(axis.label, [-reach, reach], 0)
            for axis, reach in zip(canvas.axes, reaches, strict=True)
        )
        marks = [*under, canvas.copies(xy), *over]
        return self.lesson.moving_figure(title, x, y, marks, equal=canvas.can_be_equal)

    def embedding_figure(self, marks: Sequence[Mark] = ()) -> Figure:
        return self.lesson.coordinates_figure(_("After LDA"), self.model.embedding_, marks)

    def traces(
        self, within: float | None = None, between: float | None = None, within_name: str = "tr Sw"
    ) -> Figure:
        """How the total scatter divides, as far as is known."""
        total, digits = float(np.trace(self.St)), self.lesson.digits
        parts = (
            ("tr St", total, INK.faded(0.6)),
            (within_name, within, MODEL),
            ("tr Sb", between, FOCUS),
        )
        bars = [
            Bar(name, amount, "?" if amount is None else digits(amount), color)
            for name, amount, color in parts
        ]
        return bar_chart("traces", _("Where the scatter lies"), bars, total)

    def reading(self, angle: float) -> Reading:
        """J where the hand has put w."""
        J = fisher_criterion(heading(angle), self.in_plane(self.Sb), self.in_plane(self.Sw))
        return Reading("now", angle, self.lesson.digits(float(J)), turns=ANGLE)

    def criterion_figure(self, readings: Sequence[Reading], swept: float = 180) -> Figure:
        score = partial(fisher_criterion, Sb=self.in_plane(self.Sb), Sw=self.in_plane(self.Sw))
        return angle_chart("score", _("J against the angle"), "J", score, readings, swept=swept)

    def eigenvalue_bars(self) -> Figure:
        values = self.axes.values
        top = float(values[np.isfinite(values)].max(initial=0)) or 1.0
        bars = [
            Bar(
                f"λ{subscript(number)}",
                value,
                self.lesson.digits(value),
                MODEL if number <= self.kept else MUTED,
                current=number == self.kept,
                click=(COMPONENTS.to(number),) if number <= self.most else (),
            )
            for number, value in enumerate(values.tolist(), 1)
        ]
        top *= 1.5 if math.isinf(values[0]) else 1
        return bar_chart("values", _("Eigenvalues"), bars, top, _("Click the last axis to keep"))
