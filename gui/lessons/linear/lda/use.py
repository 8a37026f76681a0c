"""The pages of the LDA lesson that use a direction: to project, to cut and to classify."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import QuadraticDiscriminant
from gui.kit.lines import accuracy_line
from gui.kit.phrases import score_line
from gui.lessons.linear.lda.stage import Stage
from gui.lessons.linear.shared.named_weights import NamedWeights
from gui.lessons.linear.shared.parts import misclassified_lines
from gui.page.color import FOCUS, INK, PAPER
from gui.page.figure import LegendEntry
from gui.page.marks import Field, Segments
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Name, _


class UsePages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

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
            [direction, stage.first_row(projection), stage.criterion_formula(projection)],
            values={"projections": projection.z},
        )
        return stage.by_hand(page)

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
        return stage.by_hand(page)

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
                "LDA's line is ideal for two equally likely Gaussians of one shape. If each class "
                "keeps its own "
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
            *misclassified_lines(self.samples, projection.predicted),
        ]
        below = int(projection.centres[1] < projection.centres[0])
        caption = _(
            "A sample is “{name}” where wᵀx is below t. Drag a point or turn w, and the "
            "boundary follows.",
            name=self.samples.classes[below],
        )
        page = Page(
            _("The linear discriminant"),
            caption,
            stage.figures(projection, stage.canvas(marks), threshold=True),
            [Formula("", lines), stage.criterion_formula(projection)],
            values=self.lesson.result(),
        )
        above = self.samples.classes[1 - below]
        named = NamedWeights.of(self.lesson, projection.w, [above])
        return named.added_to(stage.by_hand(page), self.lesson, kept=1)
