"""What every page of the PCA lesson draws on: the algorithm's values, and the figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.pca import PCA, PrincipalAxes, variance_along
from gui.lessons.reduction.dial import Dial, Reading, angle_figure
from gui.lessons.reduction.projecting import COMPONENTS, Projecting
from gui.page.bars import MOST_BARS, Bar, bar_chart
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Arrow, Box, Curve, Heat, Label, Mark, Point, Side, coarsened, ellipse
from gui.page.numbers import percent, subscript
from gui.text import _

DEVIATIONS = 2  # how far the ellipse and the arrows reach
PICTURES_ACROSS = 5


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
        hint = _("Drag the tip of w to turn it") if any(m.key == "turn" for m in over) else ""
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
            return figure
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
        return angle_figure(_("Variance against the angle"), "wᵀCw", score, readings, swept)

    def scree(self) -> Figure:
        bars = [
            Bar(
                f"λ{subscript(number)}",
                share,
                percent(share),
                MODEL if number <= self.kept else MUTED,
                current=number == self.kept,
                click=(COMPONENTS.to(number),),
            )
            for number, share in enumerate(self.shares[: int(COMPONENTS.high)].tolist(), 1)
        ]
        hint = _("Click the last axis to keep")
        return bar_chart("scree", _("Share of the variance"), bars, float(self.shares[0]), hint)

    def spreads(self, *, scaled: bool) -> Figure:
        """The columns' standard deviations, those that were widest at first on top."""
        after = self.X.std(axis=0)
        before = after * self.model.scale_
        widest = np.argsort(-before, kind="stable")[:MOST_BARS]
        deviations = after if scaled else before
        names, digits = self.lesson.samples.names, self.lesson.digits
        bars = [Bar(str(names[j]), deviations[j], digits(deviations[j]), MODEL) for j in widest]
        return bar_chart("spreads", _("Standard deviations"), bars, float(deviations.max()))

    def matrix_figure(self) -> Figure:
        cells = coarsened(self.C)
        heat = Heat("matrix", Box(0, 0, 1, 1), cells / (np.abs(cells).max() or 1), positive=MODEL)
        hint = _("Green is positive, pink negative")
        return _diagram("covariance", _("The covariance matrix"), [heat], 1, 1, hint)

    def loadings(self) -> Figure:
        """What the first axis is made of; for pictures, the first few axes as pictures."""
        W = self.axes.W
        if self.lesson.canvas.picture is not None:
            marks: list[Mark] = []
            for index, w in enumerate(W.T[: 2 * PICTURES_ACROSS]):
                line, place = divmod(index, PICTURES_ACROSS)
                tile = _tile(f"w {index}", w / np.abs(w).max(), place, 1.5 - 1.5 * line)
                at = Point(place + 0.5, tile.box.top)
                marks += [tile, Label(f"w {index} name", at, f"w{subscript(index + 1)}")]
            return _diagram("axes", _("The axes, as pictures"), marks, PICTURES_ACROSS, 3)
        names, w = self.lesson.samples.names, W[:, 0]
        bars = [
            Bar(
                str(names[j]),
                abs(w[j]),
                self.lesson.digits.fixed(w[j]),
                MODEL if w[j] > 0 else FOCUS,
            )
            for j in np.argsort(-np.abs(w), kind="stable")[:MOST_BARS]
        ]
        return bar_chart("loadings", _("The largest entries of w₁"), bars, 1)

    def rebuilt_pictures(self) -> Figure:
        X = self.lesson.samples.X
        originals, darkest = X[:PICTURES_ACROSS], np.abs(X).max()
        rebuilt = self.model.inverse_transform(self.model.embedding_[:PICTURES_ACROSS])
        marks: list[Mark] = []
        for name, rows, bottom in ((_("original"), originals, 1.5), (_("rebuilt"), rebuilt, 0.0)):
            for place, row in enumerate(np.maximum(rows, 0) / darkest):
                marks.append(replace(_tile(f"{name} {place}", row, place, bottom), positive=INK))
            marks.append(Label(name, Point(PICTURES_ACROSS / 2, bottom + 0.95), name))
        return _diagram("rebuilt", _("The first rows, as pictures"), marks, PICTURES_ACROSS, 3)


def _tile(key: str, pixels: Floats, left: float, bottom: float) -> Heat:
    box = Box(left + 0.05, bottom + 0.05, left + 0.95, bottom + 0.95)
    return Heat(key, box, pixels.reshape(math.isqrt(len(pixels)), -1), positive=MODEL)


def _diagram(
    key: str, title: str, marks: Sequence[Mark], width: float, height: float, hint: str = ""
) -> Figure:
    x, y = Axis("", -0.01, width + 0.01), Axis("", -0.01, height + 0.01)
    return Figure(key, title, x, y, marks, equal=True, unit=Unit(np.inf, np.inf), hint=hint)
