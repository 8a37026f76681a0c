"""What every page of the LDA lesson draws on: the algorithm's values, the canvas, and J."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.lda import Direction, Means, WithinScatter, fisher_criterion
from gui.engine.lesson import Lesson
from gui.kit.lines import for_row
from gui.kit.phrases import score_line
from gui.kit.shapes import scatter_ellipse
from gui.lessons.linear.lda.figures import Projection, criterion_figure
from gui.lessons.linear.lda.settings import ANGLE
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Handle, Mark, Point
from gui.page.page import Formula, Offer, Page
from gui.page.parameters import Change
from gui.page.pieces import Fraction, Result
from gui.text import Text, _


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: Lesson
    means: Means
    within: WithinScatter
    Sb: Floats
    best: Direction

    def optimum(self) -> Projection:
        return Projection(self.lesson.canvas, self.means, self.best.w, MODEL)

    def turned(self, angle: float) -> Projection:
        heading = [math.cos(math.radians(angle)), math.sin(math.radians(angle))]
        w = np.zeros(len(self.best.w))
        w[self.lesson.canvas.shown] = np.round(heading, 15)  # so that cos 90° is 0
        return Projection(self.lesson.canvas, self.means, w, FOCUS)

    def chosen(self) -> Projection:
        angle = self.lesson.settings[ANGLE]
        return self.optimum() if angle is None else self.turned(angle)

    def criterion(self, projection: Projection) -> float:
        if projection.w is self.best.w:
            return self.best.J
        return float(fisher_criterion(projection.w, self.Sb, self.within.Sw))

    def on_canvas(self, matrix: Floats) -> Floats:
        return matrix[np.ix_(self.lesson.canvas.shown, self.lesson.canvas.shown)]

    def mean_on_canvas(self, label: int) -> Floats:
        return (self.means.mu0, self.means.mu1)[label][self.lesson.canvas.shown]

    def ellipses(self) -> list[Mark]:
        samples = self.lesson.samples
        marks: list[Mark] = []
        for label, Sigma in enumerate((self.within.Sigma0, self.within.Sigma1)):
            count = int(np.count_nonzero(samples.y == label))
            covariance = self.on_canvas(Sigma) / max(count - 1, 1)
            centre, color = self.mean_on_canvas(label), samples.color(label)
            marks.append(scatter_ellipse(f"ellipse {label}", centre, covariance, color))
        return marks

    def handle(self, projection: Projection) -> Handle:
        def drag(to: Point) -> tuple[Change, ...]:
            dx, dy = np.array(to) - projection.pivot
            return (ANGLE.to(round(math.degrees(math.atan2(dy, dx)) % 360, 1)),)

        return Handle("turn", projection.tip, drag)

    def direction_marks(self, projection: Projection) -> list[Mark]:
        """With the best direction dashed behind one that was turned by hand."""
        if projection.w is self.best.w:
            return projection.axis_marks()
        return [self.optimum().axis_line("best", dashed=True), *projection.axis_marks()]

    def canvas(
        self, marks: Sequence[Mark], legend: Sequence[LegendEntry] = (), hint: str = ""
    ) -> Figure:
        if any(mark.key == "best" for mark in marks):
            legend = [*legend, LegendEntry(_("best direction"), MODEL, Swatch.DASHES)]
        if any(mark.key == "gap" for mark in marks):
            legend = [*legend, LegendEntry("μ₀ − μ₁", FOCUS)]
        if any(mark.key == "turn" for mark in marks):
            hint = _("Drag the tip of w to turn it")
        return self.lesson.canvas.figure(marks, legend, hint=hint, equal=True)

    def with_feet(self, projection: Projection) -> list[Mark]:
        """The samples, each joined to its foot on the line."""
        canvas = self.lesson.canvas
        feet = replace(canvas.copies(projection.feet(projection.z), 0.55), key="feet")
        return [projection.drops(), *projection.axis_marks(), feet, canvas.points()]

    def slid(self, projection: Projection) -> list[Mark]:
        """The samples moved onto the line, leaving their shadows behind."""
        points = self.lesson.canvas.points()
        shadows = replace(points, key="shadows", opacity=0.4)
        moved = replace(points, xy=projection.feet(projection.z), labels=(), movable=False)
        return [projection.drops(), *self.direction_marks(projection), shadows, moved]

    def criterion_figure(self, projection: Projection, swept: float = 360) -> Figure:
        J = self.criterion(projection)
        Sb, Sw = self.on_canvas(self.Sb), self.on_canvas(self.within.Sw)
        return criterion_figure(projection, Sb, Sw, J, self.lesson.digits(J), swept)

    def figures(
        self, projection: Projection, canvas: Figure, *, threshold: bool = False, swept: float = 360
    ) -> list[Figure]:
        histogram = projection.histogram(threshold=threshold)
        return [canvas, histogram, self.criterion_figure(projection, swept)]

    def by_hand(self, page: Page) -> Page:
        if self.lesson.settings[ANGLE] is None:
            return page
        note = _(
            "Turned by hand, w has J = {J}. The best direction has {best}.",
            J=self.lesson.digits(self.criterion(self.chosen())),
            best=self.lesson.digits(self.best.J),
        )
        offer = Offer(Text("Back to the best w"), (ANGLE.to(None),))
        return replace(page, notes=[*page.notes, note], offers=[offer])

    def criterion_formula(self, projection: Projection) -> Formula:
        w, digits = projection.w, self.lesson.digits
        J = self.criterion(projection)
        within = 0.0 if math.isinf(J) else float(w @ self.within.Sw @ w)
        ratio = Fraction(digits(float(w @ self.Sb @ w)), digits(within))
        latex = r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}"
        return Formula(latex, [["J =", ratio, "=", Result(digits(J))]], "3.32, 3.35")

    def first_row(self, projection: Projection) -> Formula:
        line = score_line("z", projection.w, self.lesson.samples.X[0], None, self.lesson.digits)
        return Formula(r"z = w^{\mathrm{T}}x", [for_row(self.lesson.samples.row_label(0)), line])
