"""Linear discriminant analysis: the direction along which two classes stand furthest apart."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import DataError, Floats
from algorithms.linear import LinearDiscriminant, QuadraticDiscriminant
from algorithms.linear.lda import BetweenScatter, Direction, Means, WithinScatter, fisher_criterion
from gui.lessons.lesson import Lesson, Phase, Step, digits_parameter
from gui.lessons.linear import lda_settings
from gui.lessons.linear.lda_figures import Projection, criterion_figure, scatter_ellipse, thinned
from gui.lessons.linear.lda_settings import ANGLE
from gui.lessons.samples import Needs, Problem, Task
from gui.page.color import FOCUS, INK, MODEL, MUTED, PAPER
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Arrow, Field, Handle, Label, Mark, Point, Segments, linear
from gui.page.numbers import bracketed, exact, percent, summed
from gui.page.page import Formula, Fraction, Offer, Page, Piece, Result
from gui.page.parameters import Change
from gui.text import Text, _

SCATTER = Phase("scatter", Text("Means and scatter"))
DIRECTION = Phase("direction", Text("Direction"))
PROJECT = Phase("project", Text("Project"))
CLASSIFY = Phase("classify", Text("Classify"))

SWEEP_DEGREES = 20
CRITERION = r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}"


class Lda(Lesson):
    idea = Text(
        "Project the points onto a line. The best line puts the two classes' centres far apart "
        "while keeping each class tight."
    )
    needs = Needs(Task.TWO_CLASSES, least_features=2)
    examples = lda_settings.EXAMPLES
    own_parameters = lda_settings.PARAMETERS
    digits_shown = digits_parameter(4)

    def train(self) -> Iterator[Step]:
        self.model = LinearDiscriminant()
        # The opening page already measures J, so the short algorithm runs to its end first.
        for step in self.model.steps(self.samples.X, self.samples.y):
            match step:
                case Means():
                    self.means = step
                case WithinScatter():
                    self.within = step
                case BetweenScatter():
                    self.Sb = step.Sb
                case Direction():
                    self.best = step
        if self.best.J < 1e-20:
            raise Problem(
                Text(
                    "The two classes have the same mean, so no direction tells them apart. "
                    "Move some points, or try a decision tree."
                )
            )
        yield Step(SCATTER, "question", self.show_question, key=True)
        yield Step(SCATTER, "means", self.show_means, key=True)
        for label in (0, 1):
            yield Step(SCATTER, "class", partial(self.show_class_scatter, label), label, 2.5)
        yield Step(SCATTER, "within", self.show_within, key=True)
        yield Step(SCATTER, "between", self.show_between, key=True)
        for angle in range(0, 181, SWEEP_DEGREES):
            seconds = 2.5 if angle == 0 else 0.6
            yield Step(DIRECTION, "sweep", partial(self.show_sweep, angle), angle, seconds)
        yield Step(DIRECTION, "solve", self.show_solution, 360, key=True)
        yield Step(PROJECT, "slide", self.show_slide, key=True)
        yield Step(PROJECT, "threshold", self.show_threshold, key=True)

    def apply(self) -> Iterator[Step]:
        query = self.query(0.2 * self.means.mu0 + 0.8 * self.means.mu1)
        self.new_sample = query
        yield Step(CLASSIFY, "query", self.show_query, key=True)
        if self.quadratic is not None:
            yield Step(CLASSIFY, "quadratic", partial(self.show_quadratic, self.quadratic))
        yield Step(CLASSIFY, "result", self.show_result, key=True)

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        wrong = np.flatnonzero(self.model.predict(samples.X) != samples.y)
        return {
            "w": self.best.w,
            "J": self.best.J,
            "threshold": self.model.threshold_,
            "classes": samples.classes,
            "mu0": self.means.mu0,
            "mu1": self.means.mu1,
            "Sw": self.within.Sw,
            "Sb": self.Sb,
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "query": self.new_sample,
            "prediction": samples.classes[self.model.predict([self.new_sample])[0]],
        }

    def show_question(self) -> Page:
        projection = self.turned(self.settings[ANGLE] or 0)
        return Page(
            _("Which line separates them best?"),
            _(
                "Dropping every point onto a line leaves one number for each. Turn w and watch "
                "how much the two classes overlap."
            ),
            [self.projected_canvas(projection), projection.histogram()],
            [self.projection_formula(projection, self.samples.X[0], self.samples.row_label(0))],
            values={"w": projection.w},
        )

    def show_means(self) -> Page:
        samples, lines = self.samples, []
        for label, mean in enumerate((self.means.mu0, self.means.mu1)):
            count = int(np.count_nonzero(samples.y == label))
            total = (
                f"{samples.classes[label]}:  μ{'₀₁'[label]} = {self.digits.vector(mean * count)}"
            )
            lines.append([f"{total} / {count} =", Result(self.digits.vector(mean))])
        return Page(
            _("The centre of each class"),
            _("Each class is summed up by its mean. We want these two far apart after projection."),
            [
                self.figure([self.canvas.points(), *self.mean_labels()]),
                self.centred_figure([], moved=False),
            ],
            [Formula(r"\mu_i = \frac{1}{m_i}\sum_{x \in X_i} x", lines)],
            values={"mu0": self.means.mu0, "mu1": self.means.mu1},
        )

    def show_class_scatter(self, label: int) -> Page:
        samples, own = self.samples, self.samples.y == label
        xy = self.canvas.xy[own][thinned(int(own.sum()))]
        centres = np.broadcast_to(self.mean_on_canvas(label), xy.shape)
        spokes = Segments(
            f"spokes {label}", centres, xy, color=samples.color(label).faded(0.5), width=1
        )
        ellipses = self.ellipses()[: label + 1]
        marks = [*ellipses, spokes, self.canvas.points(dimmed=~own), *self.mean_labels()]
        Sigma = (self.within.Sigma0, self.within.Sigma1)[label]
        latex = r"\Sigma_i = \sum_{x \in X_i} (x - \mu_i)(x - \mu_i)^{\mathrm{T}}"
        return Page(
            _("How {name} spreads", name=samples.classes[label]),
            _(
                "The scatter matrix adds up how the rows stray from their own mean. "
                "The ellipse shows its shape."
            ),
            [self.figure(marks), self.centred_figure([], moved=False)],
            [Formula(latex, [[f"Σ{'₀₁'[label]} =", self.digits.matrix(Sigma)]])],
            values={f"Sigma{label}": Sigma},
        )

    def show_within(self) -> Page:
        within, matrix = self.within, self.digits.matrix
        pooled = self.on_canvas(within.Sw) / max(len(self.samples) - 2, 1)
        lines: list[Sequence[Piece]] = [
            [matrix(within.Sigma0), "+", matrix(within.Sigma1)],
            ["Sw =", matrix(within.Sw)],
        ]
        return Page(
            _("Within-class scatter"),
            _(
                "Slide both classes onto one centre: Sw is the spread that remains. A good w "
                "points where this spread is small."
            ),
            [
                self.figure([*self.ellipses(), self.canvas.points(), *self.mean_labels()]),
                self.centred_figure(
                    [scatter_ellipse("pooled", np.zeros(2), pooled, MODEL)], moved=True
                ),
            ],
            [Formula(r"S_w = \Sigma_0 + \Sigma_1", lines, "3.33")],
            values={"Sw": within.Sw},
        )

    def show_between(self) -> Page:
        mu0, mu1 = (Point.of(self.mean_on_canvas(label)) for label in (0, 1))
        gap = Arrow("gap", mu1, mu0, color=FOCUS, width=2.5)
        points = self.canvas.points(dimmed=np.ones(len(self.samples), dtype=bool))
        lines: list[str | Sequence[Piece]] = [
            f"μ₀ − μ₁ = {self.digits.vector(self.means.mu0 - self.means.mu1)}",
            ["Sb =", self.digits.matrix(self.Sb)],
        ]
        pooled = self.on_canvas(self.within.Sw) / max(len(self.samples) - 2, 1)
        beside = [
            scatter_ellipse("pooled", np.zeros(2), pooled, MODEL),
            replace(gap, tail=Point(0, 0), head=Point(mu0.x - mu1.x, mu0.y - mu1.y)),
        ]
        return Page(
            _("Between-class scatter"),
            _("Sb depends only on the gap between the means. A good w keeps much of this gap."),
            [
                self.figure([*self.ellipses(), points, gap, *self.mean_labels()]),
                self.centred_figure(beside, moved=True),
            ],
            [Formula(r"S_b = (\mu_0 - \mu_1)(\mu_0 - \mu_1)^{\mathrm{T}}", lines, "3.34")],
            values={"Sb": self.Sb},
        )

    def show_sweep(self, angle: int) -> Page:
        projection = self.turned(angle)
        figures = self.figures(
            projection, self.projected_canvas(projection, handle=False), swept=angle
        )
        return Page(
            _("Try w at {angle}°", angle=angle),
            _(
                "J divides the gap between the projected means by the projected spread. Larger is better."
            ),
            figures,
            [self.criterion_formula(projection)],
            values={"w": projection.w, "J": self.criterion(projection)},
        )

    def show_solution(self) -> Page:
        best, digits = self.best, self.digits
        line: list[Piece] = [
            digits.matrix(self.within.Sw),
            "w =",
            digits.column(self.means.mu0 - self.means.mu1),
        ]
        caption = _(
            "No search is needed: J peaks where w is the gap between the means, corrected for the "
            "way the classes spread."
        )
        if math.isinf(best.J):
            caption = _(
                "Sw has no inverse: in some direction neither class spreads at all. The means "
                "differ there, so that direction separates perfectly and J is infinite."
            )
            line = ["Sw·w = 0"]
        elif best.rank < len(best.w):
            caption = _(
                "Sw has no inverse: its rank is only {rank}, since a column is constant or follows "
                "from others. A pseudo-inverse picks one of the equally good w.",
                rank=best.rank,
            )
        projection = self.optimum()
        canvas = self.figure(
            [*projection.axis_marks(), self.canvas.points(), self.handle(projection)]
        )
        page = Page(
            _("The best direction"),
            caption,
            self.figures(projection, canvas),
            [
                Formula(
                    r"w = S_w^{-1}(\mu_0 - \mu_1)",
                    [line, ["w =", Result(digits.vector(best.w))]],
                    "3.39",
                )
            ],
            values={"w": best.w, "J": best.J},
        )
        if self.settings[ANGLE] is None:
            return page
        projection = self.chosen()
        return self.by_hand(
            replace(page, figures=self.figures(projection, self.projected_canvas(projection)))
        )

    def show_slide(self) -> Page:
        projection = self.chosen()
        page = Page(
            _("The points slide onto w"),
            _(
                "Each sample becomes one number, wᵀx. Turn w by hand: no other direction has a larger J."
            ),
            self.figures(projection, self.projected_canvas(projection, slide=True)),
            [
                self.projection_formula(projection, self.samples.X[0], self.samples.row_label(0)),
                self.criterion_formula(projection),
            ],
            values={"projections": projection.z},
        )
        return self.by_hand(page)

    def show_threshold(self) -> Page:
        projection, digits = self.chosen(), self.digits
        total = summed(map(digits, projection.centres))
        line: list[Piece] = ["t =", Fraction(total, "2"), "=", Result(digits(projection.midpoint))]
        canvas = self.projected_canvas(projection, slide=True, boundary=True)
        page = Page(
            _("Cut midway between the means"),
            _(
                "A sample goes to the class whose projected mean is nearer, so the cut is their midpoint."
            ),
            self.figures(projection, canvas, threshold=True),
            [Formula(r"t = \frac{w^{\mathrm{T}}\mu_0 + w^{\mathrm{T}}\mu_1}{2}", [line])],
            values={"threshold": projection.midpoint},
        )
        return self.by_hand(page)

    def show_query(self) -> Page:
        projection, query = self.optimum(), self.new_sample
        z = float(query @ projection.w)
        name = self.samples.classes[self.model.predict([query])[0]]
        drop = Segments(
            "query drop",
            query[np.newaxis, self.canvas.shown],
            projection.feet(np.array([z])),
            color=FOCUS,
            dashed=True,
        )
        marks = [*self.regions(projection), *projection.axis_marks(), self.canvas.points(), drop]
        canvas = self.figure(
            [*marks, self.query_handle(query, str(name))], hint=_("Drag the new sample")
        )
        values = {"z": self.digits(z), "t": self.digits(projection.midpoint), "name": name}
        caption = _(
            "It projects to {z}, which is not below the cut at {t}, so it is {name}.", **values
        )
        if z < projection.midpoint:
            caption = _(
                "It projects to {z}, which is below the cut at {t}, so it is {name}.", **values
            )
        return Page(
            _("Classify a new sample"),
            caption,
            [
                canvas,
                projection.histogram(threshold=True, query=z),
                self.criterion_figure(projection),
            ],
            [self.projection_formula(projection, query)],
            values={"query": query, "projection": z, "prediction": name},
        )

    def show_quadratic(self, quadratic: QuadraticDiscriminant) -> Page:
        projection, samples = self.optimum(), self.samples

        def log_odds(weights: Floats, xy: Floats) -> Floats:
            return quadratic.decision_function(self.canvas.lift(xy))

        clear = (PAPER.faded(0), PAPER.faded(0))
        curve = Field(
            "quadratic", log_odds, np.empty(0), np.zeros(1), clear, outline=FOCUS, outline_width=2.5
        )
        marks = [*self.ellipses(), projection.boundary(), curve, self.canvas.points()]
        legend = [LegendEntry("LDA", INK), LegendEntry(_("quadratic"), FOCUS)]
        accuracies = [model.score(samples.X, samples.y) for model in (self.model, quadratic)]
        lines = [
            _("Training accuracy"),
            f"LDA: {percent(accuracies[0])}",
            f"{_('quadratic')}: {percent(accuracies[1])}",
        ]
        return Page(
            _("When the ellipses differ"),
            _(
                "LDA's line is ideal for two Gaussians of one shape. If each class keeps its own "
                "shape, the boundary bends: the more alike the ellipses, the straighter it is."
            ),
            self.figures(projection, self.figure(marks, legend), threshold=True),
            [Formula(r"\mathcal{N}(x;\,\mu_0, C_0) = \mathcal{N}(x;\,\mu_1, C_1)", lines)],
            values={"linear_accuracy": accuracies[0], "quadratic_accuracy": accuracies[1]},
        )

    def show_result(self) -> Page:
        projection, count = self.chosen(), len(self.samples)
        right = int(np.count_nonzero(projection.predicted == self.samples.y))
        marks = [*self.regions(projection), *self.direction_marks(projection)]
        marks += [self.canvas.points(projection.predicted), self.handle(projection)]
        lines: list[Sequence[Piece]] = [
            ["w =", Result(self.digits.vector(projection.w))],
            ["t =", Result(self.digits(projection.midpoint))],
            [
                _("Training accuracy"),
                "=",
                Fraction(str(right), str(count)),
                "=",
                Result(percent(right / count)),
            ],
        ]
        page = Page(
            _("The linear discriminant"),
            _(
                "The boundary stands at right angles to w. Drag a point or turn w, and everything follows."
            ),
            self.figures(projection, self.figure(marks), threshold=True),
            [Formula("", lines), self.criterion_formula(projection)],
            values=self.result(),
        )
        return self.by_hand(page)

    def by_hand(self, page: Page) -> Page:
        if self.settings[ANGLE] is None:
            return page
        note = _(
            "Turned by hand, w has J = {J}. The best direction has {best}.",
            J=self.digits(self.criterion(self.chosen())),
            best=self.digits(self.best.J),
        )
        return replace(
            page, notes=[note], offers=[Offer(Text("Back to the best w"), (ANGLE.to(None),))]
        )

    @cached_property
    def quadratic(self) -> QuadraticDiscriminant | None:
        try:
            return QuadraticDiscriminant().fit(self.samples.X, self.samples.y)
        except DataError:
            return None  # a flat class has no density, so there is no curve to show

    def optimum(self) -> Projection:
        return Projection(self.canvas, self.means, self.best.w, MODEL)

    def turned(self, angle: float) -> Projection:
        w = np.zeros(len(self.best.w))
        w[self.canvas.shown] = np.round(
            [math.cos(math.radians(angle)), math.sin(math.radians(angle))], 15
        )
        return Projection(self.canvas, self.means, w, FOCUS)

    def chosen(self) -> Projection:
        angle = self.settings[ANGLE]
        return self.optimum() if angle is None else self.turned(angle)

    def criterion(self, projection: Projection) -> float:
        if projection.w is self.best.w:
            return self.best.J
        return float(fisher_criterion(projection.w, self.Sb, self.within.Sw))

    def criterion_formula(self, projection: Projection) -> Formula:
        w, J = projection.w, self.criterion(projection)
        within = 0.0 if math.isinf(J) else w @ self.within.Sw @ w
        ratio = Fraction(self.digits(w @ self.Sb @ w), self.digits(within))
        return Formula(CRITERION, [["J =", ratio, "=", Result(self.digits(J))]], "3.35")

    def projection_formula(
        self, projection: Projection, x: Floats, row: str | None = None
    ) -> Formula:
        terms = (
            f"{self.digits(w)} × {bracketed(exact(value, 6))}"
            for w, value in zip(projection.w, x, strict=True)
            if w
        )
        line: list[Piece] = [f"{summed(terms, 3)} =", Result(self.digits(x @ projection.w))]
        heading = [] if row is None else [_("For row {row}:", row=row)]
        return Formula(r"z = w^{\mathrm{T}}x", [*heading, line])

    def on_canvas(self, matrix: Floats) -> Floats:
        return matrix[np.ix_(self.canvas.shown, self.canvas.shown)]

    def mean_on_canvas(self, label: int) -> Floats:
        return (self.means.mu0, self.means.mu1)[label][self.canvas.shown]

    def mean_labels(self) -> list[Mark]:
        return [
            Label(
                f"mean {label}",
                Point.of(self.mean_on_canvas(label)),
                f"μ{'₀₁'[label]}",
                bold=True,
                dot=True,
            )
            for label in (0, 1)
        ]

    def ellipses(self) -> list[Mark]:
        marks: list[Mark] = []
        for label, Sigma in enumerate((self.within.Sigma0, self.within.Sigma1)):
            covariance = self.on_canvas(Sigma) / max(
                np.count_nonzero(self.samples.y == label) - 1, 1
            )
            centre, color = self.mean_on_canvas(label), self.samples.color(label)
            marks.append(scatter_ellipse(f"ellipse {label}", centre, covariance, color))
        return marks

    def handle(self, projection: Projection) -> Handle:
        def drag(to: Point) -> tuple[Change, ...]:
            dx, dy = np.array(to) - projection.pivot
            return (ANGLE.to(round(math.degrees(math.atan2(dy, dx)) % 360, 1)),)

        return Handle("turn", projection.tip, drag, "w")

    def direction_marks(self, projection: Projection) -> list[Mark]:
        best = (
            [] if projection.w is self.best.w else [self.optimum().axis_line("best", dashed=True)]
        )
        return [*best, *projection.axis_marks()]

    def regions(self, projection: Projection) -> list[Mark]:
        boundary = projection.boundary()
        order = (1, 0) if projection.centres[1] < projection.centres[0] else (0, 1)
        colors = tuple(self.samples.color(label).faded(0.12) for label in order)
        return [
            Field("sides", linear, boundary.coefficients, np.zeros(1), colors, samples=2),
            boundary,
        ]

    def figure(
        self, marks: Sequence[Mark], legend: Sequence[LegendEntry] = (), hint: str = ""
    ) -> Figure:
        if any(mark.key == "best" for mark in marks):
            legend = [*legend, LegendEntry(_("best direction"), MODEL, Swatch.DASHES)]
        if any(mark.key == "turn" for mark in marks):
            hint = _("Drag the tip of w to turn it")
        return self.canvas.figure(marks, legend, hint=hint, equal=True)

    def projected_canvas(
        self,
        projection: Projection,
        *,
        slide: bool = False,
        boundary: bool = False,
        handle: bool = True,
    ) -> Figure:
        """The samples and their feet on the line. With `slide`, the samples themselves go there."""
        points, feet = self.canvas.points(), projection.feet(projection.z)
        if slide:
            shadows = replace(points, key="shadows", opacity=0.35, size=0.8)
            points = replace(points, xy=feet, labels=(), movable=False)
        else:
            shadows = replace(self.canvas.copies(feet, 0.55), key="feet")
        marks = self.direction_marks(projection) if slide else projection.axis_marks()
        marks = [*(self.regions(projection) if boundary else ()), projection.drops(), *marks]
        return self.figure(
            [*marks, shadows, points, *([self.handle(projection)] if handle else ())]
        )

    def centred_figure(self, marks: Sequence[Mark], *, moved: bool) -> Figure:
        """The samples about the origin: as a whole, or `moved` so that both means lie on it."""
        means = np.array([self.mean_on_canvas(0), self.mean_on_canvas(1)])
        xy = self.canvas.xy - (means[self.samples.y] if moved else means.mean(axis=0))
        x_axis, y_axis = (
            Axis(axis.label, -0.6 * axis.length, 0.6 * axis.length) for axis in self.canvas.axes
        )
        origin = Label("origin", Point(0, 0), "", color=MUTED, dot=True)
        title = _("Each class about its own mean") if moved else _("About the common centre")
        equal = self.figure([]).equal
        return Figure(
            "centred", title, x_axis, y_axis, [*marks, origin, self.canvas.copies(xy)], equal=equal
        )

    def criterion_figure(self, projection: Projection, swept: float = 360) -> Figure:
        J = self.digits(self.criterion(projection))
        return criterion_figure(projection, self.Sb, self.within.Sw, J, swept)

    def figures(
        self, projection: Projection, canvas: Figure, *, threshold: bool = False, swept: float = 360
    ) -> list[Figure]:
        return [
            canvas,
            projection.histogram(threshold=threshold),
            self.criterion_figure(projection, swept),
        ]
