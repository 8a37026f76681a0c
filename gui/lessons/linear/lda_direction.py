"""The pages of the LDA lesson that have a direction: finding it, projecting on it, using it."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import QuadraticDiscriminant
from gui.lessons.linear.lda_figures import Projection
from gui.lessons.linear.lda_settings import ANGLE
from gui.lessons.linear.lda_stage import Stage
from gui.lessons.phrases import accuracy_line, for_row, score_line
from gui.page.color import FOCUS, INK, PAPER
from gui.page.figure import LegendEntry
from gui.page.marks import Arrow, Field, Point, Segments
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Fraction, Offer, Page, Result, Working
from gui.text import Name, Text, _


class DirectionPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def question(self) -> Page:
        stage = self.stage
        projection = stage.turned(self.lesson.settings[ANGLE] or 0)
        canvas = stage.canvas([*stage.with_feet(projection), stage.handle(projection)])
        return Page(
            _("Which line separates them best?"),
            _(
                "Dropping every point onto a line leaves one number for each. Turn w: the less "
                "the two classes overlap, the higher the score J."
            ),
            stage.figures(projection, canvas, swept=-1),
            [self._first_row(projection)],
            values={"w": projection.w},
        )

    def sweep(self, angle: int) -> Page:
        stage = self.stage
        projection = stage.turned(angle)
        return Page(
            _("Try w at {angle}°", angle=angle),
            _(
                "J divides the squared gap between the projected means by the projected "
                "scatter. Larger is better."
            ),
            stage.figures(projection, stage.canvas(stage.with_feet(projection)), swept=angle),
            [
                Formula("", [f"w = {self.lesson.digits.vector(projection.w)}"]),
                self._criterion(projection),
            ],
            values={"w": projection.w, "J": stage.criterion(projection)},
        )

    def peak(self) -> Page:
        stage, digits, projection = self.stage, self.lesson.digits, self.stage.optimum()
        mu0, mu1 = (Point.of(stage.mean_on_canvas(label)) for label in (0, 1))
        gap = Arrow("gap", mu1, mu0, color=FOCUS, width=2.5)
        marks = [*stage.ellipses(), projection.axis_line(), self.lesson.canvas.points(), gap]
        lines: list[Working] = [
            ["λ = J =", Result(digits(stage.best.J))],
            ["Sb·w =", digits.column(stage.Sb @ projection.w)],
        ]
        return Page(
            _("At the peak of J"),
            _(
                "Only w's direction matters, so fix the denominator at 1. At the peak, Sw·w must "
                "then point along Sb·w, and that always points along the gap between the means."
            ),
            stage.figures(projection, stage.canvas(marks)),
            [
                Formula(
                    r"\min_w {-}w^{\mathrm{T}}S_b\,w, \quad w^{\mathrm{T}}S_w\,w = 1", [], "3.36"
                ),
                Formula(r"S_b\,w = \lambda\,S_w\,w", lines[:1], "3.37"),
                Formula(r"S_b\,w = \lambda\,(\mu_0 - \mu_1)", lines[1:], "3.38"),
            ],
            values={"lambda": stage.best.J},
        )

    def solution(self) -> Page:
        stage, best, digits = self.stage, self.stage.best, self.lesson.digits
        gap = stage.means.mu0 - stage.means.mu1
        line: Working = [digits.matrix(stage.within.Sw), "w =", digits.column(gap)]
        caption = _(
            "No search is needed: J peaks where w is the gap between the means, corrected for the "
            "way the classes spread."
        )
        if math.isinf(best.J):
            caption = _(
                "Sw has no inverse: in some direction neither class spreads at all. The means "
                "differ there, so that direction separates perfectly and J is infinite."
            )
            line = "Sw·w = 0"
        elif best.rank < len(best.w):
            caption = _(
                "Sw has no inverse: its rank is only {rank}, since a column is constant or follows "
                "from others. A pseudo-inverse picks one of the equally good w.",
                rank=best.rank,
            )
        projection = stage.chosen()
        marks = [*stage.direction_marks(projection), self.lesson.canvas.points()]
        lines: list[Working] = [line, ["w =", Result(digits.vector(best.w))]]
        page = Page(
            _("The best direction"),
            caption,
            stage.figures(projection, stage.canvas([*marks, stage.handle(projection)])),
            [Formula(r"w = S_w^{-1}(\mu_0 - \mu_1)", lines, "3.39")],
            values={"w": best.w, "J": best.J},
        )
        return self._by_hand(page)

    def slide(self) -> Page:
        stage, projection = self.stage, self.stage.chosen()
        direction = Formula("", [["w =", Result(self.lesson.digits.vector(projection.w))]])
        page = Page(
            _("The points slide onto w"),
            _(
                "Each sample becomes one number, wᵀx. Turn w by hand: no direction "
                "beats the best J."
            ),
            stage.figures(
                projection, stage.canvas([*stage.slid(projection), stage.handle(projection)])
            ),
            [direction, self._first_row(projection), self._criterion(projection)],
            values={"projections": projection.z},
        )
        return self._by_hand(page)

    def threshold(self) -> Page:
        stage, projection, digits = self.stage, self.stage.chosen(), self.lesson.digits
        half = Fraction(summed(map(digits, projection.centres)), "2")
        latex = r"t = \frac{w^{\mathrm{T}}\mu_0 + w^{\mathrm{T}}\mu_1}{2}"
        marks = [*projection.sides(), *stage.slid(projection), stage.handle(projection)]
        page = Page(
            _("Cut midway between the means"),
            _("A sample goes to the class whose projected mean is nearer, so the cut is midway."),
            stage.figures(projection, stage.canvas(marks), threshold=True),
            [Formula(latex, [["t =", half, "=", Result(digits(projection.midpoint))]])],
            values={"threshold": projection.midpoint},
        )
        return self._by_hand(page)

    def query(self, query: Floats, name: Name) -> Page:
        stage, lesson, projection = self.stage, self.lesson, self.stage.optimum()
        z = float(query @ projection.w)
        place, foot = query[np.newaxis, lesson.canvas.shown], projection.feet(np.array([z]))
        marks = [
            *projection.sides(),
            *projection.axis_marks(),
            lesson.canvas.points(),
            Segments("query drop", place, foot, color=FOCUS, dashed=True),
            lesson.query_handle(query, str(name)),
        ]
        numbers = {"z": lesson.digits(z), "t": lesson.digits(projection.midpoint), "name": name}
        caption = _("It projects to {z}, not below the cut at {t}, so it is “{name}”.", **numbers)
        if z < projection.midpoint:
            caption = _("It projects to {z}, below the cut at {t}, so it is “{name}”.", **numbers)
        line = score_line("z", projection.w, query, None, lesson.digits)
        return Page(
            _("Classify a new sample"),
            caption,
            [
                stage.canvas(marks, hint=_("Drag the new sample")),
                projection.histogram(threshold=True, query=z),
                stage.criterion_figure(projection),
            ],
            [Formula(r"z = w^{\mathrm{T}}x", [line])],
            values={"query": query, "projection": z, "prediction": name},
        )

    def quadratic(self, quadratic: QuadraticDiscriminant) -> Page:
        stage, samples, canvas = self.stage, self.samples, self.lesson.canvas
        projection = stage.optimum()

        def log_odds(weights: Floats, xy: Floats) -> Floats:
            return quadratic.decision_function(canvas.lift(xy))

        clear = (PAPER.faded(0), PAPER.faded(0))
        curve = Field(
            "curve", log_odds, np.empty(0), np.zeros(1), clear, outline=FOCUS, outline_width=2.5
        )
        marks = [*stage.ellipses(), projection.boundary(), curve, canvas.points()]
        legend = [LegendEntry("LDA", INK), LegendEntry(_("quadratic"), FOCUS)]
        straight = float(np.mean(projection.predicted == samples.y))
        curved = quadratic.score(samples.X, samples.y)
        lines: list[Working] = [
            _("Training accuracy"),
            ["LDA:", Result(percent(straight))],
            [f"{_('quadratic')}:", Result(percent(curved))],
        ]
        return Page(
            _("When the ellipses differ"),
            _(
                "LDA's line is ideal for two Gaussians of one shape. If each class keeps its own "
                "shape, the boundary bends: the more alike the ellipses, the straighter it is."
            ),
            stage.figures(projection, stage.canvas(marks, legend), threshold=True),
            [Formula(r"\mathcal{N}(x \mid \mu_0, C_0) = \mathcal{N}(x \mid \mu_1, C_1)", lines)],
            values={"linear_accuracy": straight, "quadratic_accuracy": curved},
        )

    def result(self) -> Page:
        stage, projection, digits = self.stage, self.stage.chosen(), self.lesson.digits
        marks = [
            *projection.sides(),
            *stage.direction_marks(projection),
            self.lesson.canvas.points(projection.predicted),
            stage.handle(projection),
        ]
        right = int(np.count_nonzero(projection.predicted == self.samples.y))
        lines: list[Working] = [
            ["w =", Result(digits.vector(projection.w))],
            ["t =", Result(digits(projection.midpoint))],
            accuracy_line(right, len(self.samples)),
        ]
        page = Page(
            _("The linear discriminant"),
            _("The boundary stands at right angles to w. Drag a point or turn w, and all follows."),
            stage.figures(projection, stage.canvas(marks), threshold=True),
            [Formula("", lines), self._criterion(projection)],
            values=self.lesson.result(),
        )
        return self._by_hand(page)

    def _by_hand(self, page: Page) -> Page:
        if self.lesson.settings[ANGLE] is None:
            return page
        note = _(
            "Turned by hand, w has J = {J}. The best direction has {best}.",
            J=self.lesson.digits(self.stage.criterion(self.stage.chosen())),
            best=self.lesson.digits(self.stage.best.J),
        )
        offer = Offer(Text("Back to the best w"), (ANGLE.to(None),))
        return replace(page, notes=[note], offers=[offer])

    def _criterion(self, projection: Projection) -> Formula:
        stage, w, digits = self.stage, projection.w, self.lesson.digits
        J = stage.criterion(projection)
        within = 0.0 if math.isinf(J) else float(w @ stage.within.Sw @ w)
        ratio = Fraction(digits(float(w @ stage.Sb @ w)), digits(within))
        latex = r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}"
        return Formula(latex, [["J =", ratio, "=", Result(digits(J))]], "3.32, 3.35")

    def _first_row(self, projection: Projection) -> Formula:
        line = score_line("z", projection.w, self.samples.X[0], None, self.lesson.digits)
        return Formula(r"z = w^{\mathrm{T}}x", [for_row(self.samples.row_label(0)), line])
