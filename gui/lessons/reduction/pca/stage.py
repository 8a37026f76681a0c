"""What every page of the PCA lesson draws on: the algorithm's values, and the figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.pca import PCA, PrincipalAxes, variance_along
from gui.kit.dial import Dial, Reading, angle_chart
from gui.lessons.reduction.shared.projecting import COMPONENTS, Projecting, share_text
from gui.page.bars import MOST_BARS, Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Arrow, Curve, Label, Mark, Point, Side, ellipse
from gui.page.numbers import subscript
from gui.text import _

DEVIATIONS = 2  # how far the ellipse and the arrows reach


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: Projecting
    model: PCA
    C: Floats
    axes: PrincipalAxes

    @property
    def kept(self) -> int:
        return len(self.model.components_)

    @property
    def shares(self) -> Floats:
        shares: Floats = self.axes.variances / self.axes.variances.sum()
        return shares

    @property
    def kept_share(self) -> float:
        return float(self.model.explained_variance_ratio_.sum())

    @property
    def squared_error(self) -> float:
        """Of all the rebuilt rows, in the units that PCA worked in."""
        return float((len(self.X) - 1) * self.axes.variances[self.kept :].sum())

    @cached_property
    def X(self) -> Floats:
        """Centred, and standardised if that is on."""
        X: Floats = (self.lesson.samples.X - self.model.mean_) / self.model.scale_
        return X

    @cached_property
    def turned(self) -> Floats:
        """On the first two principal axes, however many are kept."""
        return self.X @ self.axes.W[:, :2]

    @property
    def shown(self) -> list[int]:
        return self.lesson.canvas.shown

    @property
    def plane_covariance(self) -> Floats:
        return self.C[np.ix_(self.shown, self.shown)]

    def on_canvas(self) -> Dial:
        canvas, shown = self.lesson.canvas, self.shown
        origin, scale = self.model.mean_[shown], self.model.scale_[shown]
        return Dial(canvas, self.X[:, shown], origin, scale, canvas.axes)

    def about_origin(self) -> Dial:
        """In a frame that holds the cloud however it is turned."""
        canvas, centred = self.lesson.canvas, self.X[:, self.shown]
        reach = 1.1 * float(np.linalg.norm(centred, axis=1).max()) or 1.0
        axes = [Axis(axis.label, -reach, reach) for axis in canvas.axes]
        return Dial(canvas, centred, np.zeros(2), np.ones(2), axes)

    def canvas(self, under: Sequence[Mark] = (), over: Sequence[Mark] = ()) -> Figure:
        canvas = self.lesson.canvas
        hint = _("Drag w to turn it") if any(m.key == "turn" for m in over) else ""
        return canvas.figure([*under, canvas.points(), *over], hint=hint, equal=True)

    def centred_figure(
        self, under: Sequence[Mark] = (), over: Sequence[Mark] = (), xy: Floats | None = None
    ) -> Figure:
        dial = self.about_origin()
        points = self.lesson.canvas.copies(dial.centred if xy is None else xy)
        title = _("Standardised") if self.model.standardize else _("Centred")
        x, y = dial.axes
        return self.lesson.moving_figure(title, x, y, [*under, points, *over])

    def turned_figure(self, over: Sequence[Mark] = ()) -> Figure:
        variances = self.axes.variances[:2]
        marks = [*self.arrows(np.eye(2)), *over]
        figure = self.lesson.coordinates_figure(_("On the principal axes"), self.turned, marks)
        figure = replace(figure, marks=[self.outline(np.diag(variances)), *figure.marks])
        if not self.lesson.is_planar:
            reach = DEVIATIONS * math.sqrt(variances[0])
            return replace(
                figure, x=Axis.around("z₁", np.append(self.turned[:, 0], (-reach, reach)))
            )
        x, y = self.about_origin().axes
        return replace(figure, x=replace(x, label="z₁"), y=replace(y, label="z₂"))

    def embedding_figure(self, marks: Sequence[Mark] = ()) -> Figure:
        return self.lesson.coordinates_figure(_("New coordinates"), self.model.embedding_, marks)

    def outline(self, covariance: Floats, dial: Dial | None = None) -> Curve:
        xy = ellipse(np.zeros(2), covariance, DEVIATIONS)
        xy = xy if dial is None else dial.place(xy)
        return Curve("ellipse", xy, color=MODEL, width=1.3, fill=MODEL.faded(0.08))

    def arrows(self, directions: Floats, dial: Dial | None = None) -> list[Mark]:
        """The first two axes, given as columns, each as long as the data spreads along it."""
        lengths = DEVIATIONS * np.sqrt(self.axes.variances[:2])
        ends = np.vstack([np.zeros(2), (directions * lengths).T])
        origin, *heads = map(Point.of, ends if dial is None else dial.place(ends))
        marks: list[Mark] = []
        for number, head in enumerate(heads, 1):
            side = Side.RIGHT if head.x >= origin.x else Side.LEFT
            marks += [
                Arrow(f"w {number}", origin, head, color=MODEL, width=3),
                Label(f"w {number} name", head, f"w{subscript(number)}", side, bold=True),
            ]
        return marks

    def canvas_with_axes(self, over: Sequence[Mark] = ()) -> Figure:
        """Axes that leave the canvas's plane are not drawn on it."""
        if not self.lesson.is_planar:
            return self.canvas()
        dial, directions = self.on_canvas(), self.axes.W[self.shown]
        under = [self.outline(self.plane_covariance, dial)]
        return self.canvas(under, [*self.arrows(directions, dial), *over])

    def variance_figure(self, readings: Sequence[Reading], swept: float = 180) -> Figure:
        score = partial(variance_along, C=self.plane_covariance)
        return angle_chart(
            "score", _("Variance against the angle"), "wᵀCw", score, readings, swept=swept
        )

    def scree(self) -> Figure:
        bars = [
            Bar(
                f"λ{subscript(number)}",
                share,
                share_text(share),
                MODEL if number <= self.kept else MUTED,
                current=number == self.kept,
                click=(COMPONENTS.to(number),),
            )
            for number, share in enumerate(self.shares[: int(COMPONENTS.high)].tolist(), 1)
        ]
        hint = _("Click the last axis to keep")
        return bar_chart("scree", _("Share of the variance"), bars, 1, hint)

    def spreads(self, *, scaled: bool) -> Figure:
        """The columns' standard deviations, those that were widest at first on top."""
        after = self.X.std(axis=0)
        before = after * self.model.scale_
        widest = np.argsort(-before, kind="stable")[:MOST_BARS]
        deviations = after if scaled else before
        names, digits = self.lesson.samples.names, self.lesson.digits
        bars = [Bar(str(names[j]), deviations[j], digits(deviations[j]), MODEL) for j in widest]
        return bar_chart("spreads", _("Standard deviations, over m"), bars, float(deviations.max()))
