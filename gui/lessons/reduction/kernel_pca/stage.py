"""What every page of the kernel PCA lesson draws on: the algorithm's values, and the figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.kernel_pca import KernelPCA
from gui.engine.canvas import two_class_colors
from gui.lessons.reduction.kernel_pca.settings import GAMMA, ROW
from gui.lessons.reduction.shared.picked_row import picked_sample
from gui.lessons.reduction.shared.projecting import Projecting
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, Scale, Unit
from gui.page.marks import (
    Box,
    Boxes,
    Curve,
    Field,
    Handle,
    Heat,
    Label,
    Mark,
    Point,
    Segments,
    Side,
    ellipse,
)
from gui.page.numbers import exact, subscript
from gui.page.parameters import Change
from gui.text import _

MOST_CELLS = 60  # along each side of the matrix
FIELD_BUDGET = 400_000  # kernel values for one picture of a field
FAINTEST = 0.05  # of the RBF values that a formula is worked for
LEVELS = np.linspace(-0.8, 0.8, 9)
BANDS = two_class_colors(FOCUS, MODEL)


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: Projecting
    model: KernelPCA
    K: Floats
    K_tilde: Floats

    @cached_property
    def order(self) -> Integers:
        """By class, then round the centre, so that alike rows are neighbours in the matrix."""
        x, y = (self.lesson.samples.X[:, :2] - self.lesson.samples.X[:, :2].mean(axis=0)).T
        return np.lexsort((np.arctan2(y, x), self.lesson.canvas.styles))

    @cached_property
    def cells(self) -> Integers:
        """The rows that the picture of the matrix has room for."""
        return self.order[:: math.ceil(len(self.order) / MOST_CELLS)]

    @property
    def followed(self) -> int:
        """The row that the formulas are worked for, as a position in the samples."""
        picked = picked_sample(self.lesson, ROW)
        return int(self.cells[0]) if picked is None else picked

    def partner(self, row: int) -> int:
        """Near enough to the row for their kernel value to be worth working out."""
        rbf, argument = self.model.kernel == "rbf", self.argument(row)
        ranked = np.argsort(argument if rbf else -self.K[row], kind="stable")
        ranked = ranked[ranked != row]
        place = len(ranked) // 8
        if rbf:
            place = min(place, int(np.count_nonzero(self.K[row, ranked] > FAINTEST)) - 1)
        return int(ranked[max(place, 0)])

    def argument(self, row: int) -> Floats:
        """What the kernel is a function of, between this row and each row."""
        argument: Floats = self.model.kernel_argument(self.lesson.samples.X[[row]])[0]
        return argument

    def canvas(
        self, under: Sequence[Mark] = (), over: Sequence[Mark] = (), scale: Scale | None = None
    ) -> Figure:
        canvas = self.lesson.canvas
        hints = {"width": _("Drag σ to change the width"), "query": _("Drag the new sample")}
        hint = next((hints[mark.key] for mark in over if mark.key in hints), "")
        return canvas.figure([*under, canvas.points(), *over], scale=scale, hint=hint, equal=True)

    def row_label(self, key: str, row: int, xy: Floats, color: Color = INK) -> Label:
        name = self.lesson.samples.row_label(row)
        return Label(key, Point.of(xy[row]), name, color=color, bold=True, dot=True)

    def pair(self, row: int) -> list[Mark]:
        """The row and its partner, named on their far sides."""
        xy, other = self.lesson.canvas.xy, self.partner(row)
        first, second = (
            self.row_label("followed", row, xy),
            self.row_label("partner", other, xy, FOCUS),
        )
        lower, upper = sorted((first, second), key=lambda label: label.at.y)
        link = Segments("pair", xy[[row]], xy[[other]], color=FOCUS, width=1.5)
        return [link, replace(lower, side=Side.BELOW), upper]

    def similarity_canvas(self, row: int, over: Sequence[Mark] = ()) -> Figure:
        """The plane shaded by its kernel value with one row."""
        largest = float(np.abs(self.K[row]).max()) or 1.0
        weights = np.append(self.lesson.samples.X[row], largest)
        levels = np.linspace(-0.9, 0.9, 10)
        colors = (*BANDS[:5], MODEL.faded(0), *BANDS[5:])
        field = Field("similarity", self._similarity, weights, levels, colors)
        scale = Scale("κ", colors, exact(-largest, 2), exact(largest, 2))
        if self.model.kernel == "rbf":
            scale = Scale("κ", colors[5:], "0", "1")
        return self.canvas([field], [*self.pair(row), *over], scale)

    def component_canvas(self, axis: int, over: Sequence[Mark] = ()) -> Figure:
        """The contours of one new coordinate."""
        model = self.model
        largest = float(np.abs(model.embedding_[:, axis]).max()) or 1.0
        weights = np.append(model.dual_coef_[:, axis], model.intercept_[axis]) / largest
        samples = max(min(math.isqrt(FIELD_BUDGET // len(self.K)), 64), 24)
        field = Field(
            "component",
            self._component,
            weights,
            LEVELS,
            BANDS,
            outline=MUTED.faded(0.35),
            samples=samples,
        )
        return self.canvas([field], over, Scale(f"z{subscript(axis + 1)}", BANDS, "−", "+"))

    def width_marks(self, row: int) -> list[Mark]:
        """A circle of radius σ about the row, with a grip on it."""
        if self.model.kernel != "rbf":
            return []
        centre, variance = self.lesson.canvas.xy[row], 1 / (2 * self.model.gamma_)
        middle = np.array([axis.low + axis.length / 2 for axis in self.lesson.canvas.axes])
        inwards = np.where(centre > middle, -1, 1) * math.sqrt(variance / 2)

        def drag(to: Point) -> tuple[Change, ...]:
            gamma = 1 / max(2 * float(np.sum((to - centre) ** 2)), 1 / GAMMA.high)
            return (GAMMA.to(max(float(f"{gamma:.2g}"), GAMMA.low)),)

        circle = ellipse(centre, variance * np.eye(2), 1)
        return [
            Curve("width circle", circle, color=FOCUS, width=1.3, dashed=True),
            Handle("width", Point.of(centre + inwards), drag, "σ"),
        ]

    def profile(self, row: int, values: Floats, label: str) -> Figure:
        """One row of a matrix, against what the kernel is a function of."""
        rbf, argument = self.model.kernel == "rbf", self.argument(row)
        along = np.sqrt(argument) if rbf else argument
        grid = np.linspace(along.min(), along.max(), 80)
        curve = np.column_stack([grid, self.model.kappa(grid**2 if rbf else grid)])
        rows, points = (
            self.lesson.samples.rows,
            self.lesson.canvas.copies(np.column_stack([along, values])),
        )
        hint = ""
        if row == self.followed:  # while the matrix fills, the row is not the user's to choose
            points = replace(points, pick=lambda position: (ROW.to(int(rows[position]) + 1),))
            hint = _("Click a point to follow its row")
        x = Axis.around("‖x − x′‖" if rbf else "xᵀx′", along)
        y = Axis.around(label, np.concatenate([values, curve[:, 1]]))
        title = _("Seen from row {row}", row=self.lesson.samples.row_label(row))
        marks = [Curve("profile", curve, color=MODEL, width=1.5), points]
        figure = self.lesson.moving_figure(title, x, y, marks, equal=False)
        return replace(figure, hint=hint)

    def block(self, matrix: Floats) -> Floats:
        return matrix[np.ix_(self.cells, self.cells)]

    def matrix_figure(self, title: str, block: Floats, largest: float | None = None) -> Figure:
        """With each row's class as a strip along two sides."""
        count = len(block)
        values = block / (largest or np.abs(block).max() or 1)
        starts, ends = np.arange(count) / count, np.arange(1, count + 1) / count
        near, far = np.full(count, 0.015), np.full(count, 0.05)
        left = np.column_stack([-far, 1 - ends, -near, 1 - starts])
        top = np.column_stack([starts, 1 + near, ends, 1 + far])
        styles = np.tile(self.lesson.canvas.styles[self.cells], 2)
        marks = [
            Heat("matrix", Box(0, 0, 1, 1), values, positive=MODEL),
            Boxes("classes", np.vstack([left, top]), styles, 1),
        ]
        hint = _("{shown} of the {count} rows, reordered", shown=count, count=len(self.K))
        x, y, unit = Axis("", -0.06, 1.01), Axis("", -0.01, 1.06), Unit(np.inf, np.inf)
        return Figure("matrix", title, x, y, marks, equal=True, unit=unit, hint=hint)

    def centred_matrix(self) -> Figure:
        return self.matrix_figure(_("The centred kernel matrix"), self.block(self.K_tilde))

    def explained_matrix(self, axes: int) -> Figure:
        """As much of the centred matrix as the first axes account for."""
        Z = self.model.embedding_[self.cells, :axes]
        title = _("Centred K, rebuilt at rank {count}", count=Z.shape[1])
        return self.matrix_figure(title, Z @ Z.T, float(np.abs(self.block(self.K_tilde)).max()))

    def _similarity(self, weights: Floats, xy: Floats) -> Floats:
        X, row = self.lesson.canvas.lift(xy), weights[:-1]
        # This slice passes through the row, or else its own bump could be out of sight.
        hidden = np.delete(np.arange(len(row)), self.lesson.canvas.shown)
        X[:, hidden] = row[hidden]
        argument = ((X - row) ** 2).sum(axis=1) if self.model.kernel == "rbf" else X @ row
        shares: Floats = self.model.kappa(argument) / weights[-1]
        return shares

    def _component(self, weights: Floats, xy: Floats) -> Floats:
        similarities = self.model.kappa(self.model.kernel_argument(self.lesson.canvas.lift(xy)))
        z: Floats = similarities @ weights[:-1] + weights[-1]
        return z
