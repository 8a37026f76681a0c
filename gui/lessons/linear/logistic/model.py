"""The opening of the logistic lesson: from a line placed by hand to its cross-entropy."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.scaling import Scaling
from algorithms.linear.two_class import sigmoid
from gui.engine.lesson import Lesson
from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last, score_line
from gui.lessons.linear.logistic.figures import ScorePlot, boundary_figure
from gui.lessons.linear.logistic.settings import BOUNDARY
from gui.lessons.linear.shared.iterative_settings import START
from gui.lessons.linear.shared.likelihood_figures import row_bars
from gui.page.figure import Figure
from gui.page.marks import Handle, Point
from gui.page.numbers import summed
from gui.page.page import Formula, Offer, Page
from gui.page.parameters import Change
from gui.page.pieces import Fraction, Piece, Result
from gui.text import Text, _

STEEPNESS = 1.5  # the deviation of the scores under a line placed by hand
REACH = 4.0
GRIP_PLACES = np.array([[0.28, 0.88], [0.86, 0.09]])  # as shares of the canvas


class HandLine:
    """A boundary through two grips, with a gentle slope and the positives on its high side."""

    def __init__(self, lesson: Lesson) -> None:
        self.canvas, samples = lesson.canvas, lesson.samples
        placed = lesson.numbers(BOUNDARY, 4)
        axes = self.canvas.axes
        corner = np.array([axis.low for axis in axes])
        size = np.array([axis.length for axis in axes])
        self.grips = corner + size * GRIP_PLACES
        # Grips far out of view were placed while other columns were on the axes.
        if placed is not None and np.abs((placed.reshape(2, 2) - corner) / size).max() < 5:
            self.grips = placed.reshape(2, 2)

        along = self.grips[1] - self.grips[0]
        w = np.zeros(len(samples.features))
        if len(self.canvas.shown) == 1 or not along.any():
            w[self.canvas.shown[0]] = 1.0  # upright
        else:
            w[self.canvas.shown] = [-along[1], along[0]]
        beta = np.append(w, -w @ self.canvas.lift(self.grips[:1])[0])
        z = samples.X @ w + beta[-1]
        side = 1 if z[samples.y == 1].mean() >= z[samples.y == 0].mean() else -1
        factor = side * STEEPNESS / (float(np.std(z)) or 1.0)
        self.beta: Floats = factor * beta
        self.z: Floats = factor * z
        self.losses = row_losses(self.z, samples.y)

    def handles(self) -> list[Handle]:
        if len(self.canvas.shown) == 1:
            return [Handle("grip 0", Point(self.grips[0, 0], 0.5), partial(self._drag, 0))]
        return [
            Handle(f"grip {index}", Point.of(grip), partial(self._drag, index))
            for index, grip in enumerate(self.grips)
        ]

    def _drag(self, index: int, to: Point) -> tuple[Change, ...]:
        grips = self.grips.copy()
        grips[index] = self.canvas.snap(to)
        return (BOUNDARY.to(tuple(grips.ravel().tolist())),)


class ModelPages:
    """Each page works the first row through one more of the model's equations."""

    def __init__(self, lesson: Lesson) -> None:
        self.samples, self.digits = lesson.samples, lesson.digits
        self.line = HandLine(lesson)
        self.plot = ScorePlot(lesson.canvas, self.line.z, REACH)
        self.heading = for_row(self.samples.row_label(0))
        self.z = float(self.line.z[0])
        self.p1, self.p0 = sigmoid(np.array([self.z, -self.z])).tolist()

    def score(self) -> Page:
        digits, beta = self.digits, self.line.beta
        line = score_line("z", beta[:-1], self.samples.X[0], beta[-1], digits)
        step = r"y = \begin{cases} 0, & z < 0 \\ 0.5, & z = 0 \\ 1, & z > 0 \end{cases}"
        return Page(
            _("A line gives every point a score"),
            _(
                "This line is only a guess. Its score z is positive on the side of "
                "“{positive}”. A unit "
                "step turns z into a class, but has no slope to learn from.",
                positive=self.samples.classes[1],
            ),
            self._figures(self.plot.unit_step(), "z", self.line.z, -REACH, REACH, field=False),
            [
                Formula(r"z = w^{\mathrm{T}}x + b", [self.heading, line]),
                Formula(step, [], "3.16"),
            ],
            values={"beta": beta, "z": self.line.z},
        )

    def probability(self) -> Page:
        digits = self.digits
        denominator = f"1 + exp({digits(-self.z)})"
        line: list[Piece] = ["p₁ =", Fraction("1", denominator), "=", Result(digits(self.p1))]
        return Page(
            _("Soften the step into a sigmoid"),
            _(
                "The sigmoid squeezes any score between 0 and 1, so it can be read as the "
                "probability of “{positive}”. On the line it is one half.",
                positive=self.samples.classes[1],
            ),
            self._figures(self.plot.sigmoid(), "p₁", sigmoid(self.line.z), 0, 1),
            [Formula(r"p_1 = \frac{1}{1 + e^{-z}}", [self.heading, line], "3.17, 3.18")],
            values={"p1": sigmoid(self.line.z)},
        )

    def odds(self) -> Page:
        odds = math.exp(min(self.z, 700))
        line: list[Piece] = [self._ratio(), "=", Result(self.digits(odds))]
        return Page(
            _("The odds"),
            _(
                "The odds say how many times likelier “{positive}” is than “{negative}”. "
                "Each unit of z multiplies them by e.",
                positive=self.samples.classes[1],
                negative=self.samples.classes[0],
            ),
            self._figures(self.plot.odds(), "p₁ / p₀", np.exp(np.minimum(self.line.z, 9)), 0, 20),
            [Formula(r"\frac{p_1}{1 - p_1} = e^{z}", [self.heading, line], "3.20")],
            values={"odds": odds},
        )

    def log_odds(self) -> Page:
        line: list[Piece] = ["ln", self._ratio(), "=", Result(self.digits(self.z))]
        latex = r"\ln\frac{p_1}{1 - p_1} = w^{\mathrm{T}}x + b"
        return Page(
            _("The log odds are linear"),
            _(
                "Taking the logarithm straightens the curve and gives z back: this is linear "
                "regression on the log odds."
            ),
            self._figures(self.plot.log_odds(), "ln(p₁ / p₀)", self.line.z, -REACH, REACH),
            [Formula(latex, [self.heading, line], "3.19, 3.21, 3.22")],
            values={"log_odds": self.z},
        )

    def likelihood(self) -> Page:
        each = first_and_last(np.exp(-self.line.losses), self.digits)
        factors = " × ".join(each if len(each) <= 4 else [*each[:2], "…", each[-1]])
        total = float(self.line.losses.sum())
        # A product of thousands of probabilities is below the smallest float.
        product = self.digits(math.exp(-total)) if total < 700 else f"exp({self.digits(-total)})"
        return Page(
            _("How likely are the true labels?"),
            _(
                "Each row gets some probability for its own class. Their product is the "
                "likelihood, and a better line makes it larger."
            ),
            self._figures(self.plot.likelihoods(), "p(y | x)", np.exp(-self.line.losses), 0, 1),
            [
                Formula(r"p(y_i \mid x_i) = y_i\,p_1 + (1 - y_i)\,p_0", [], "3.26"),
                Formula(r"L = \prod_i p(y_i \mid x_i)", [[f"L = {factors} =", Result(product)]]),
            ],
            values={"log_likelihood": -total},
        )

    def cross_entropy(self, scaling: Scaling) -> Page:
        total = float(self.line.losses.sum())
        line: list[Piece] = [
            f"ℓ = {summed(first_and_last(self.line.losses, self.digits))} =",
            Result(self.digits(total)),
        ]
        start = tuple(float(f"{each:.6g}") for each in scaling.to_scaled_units(self.line.beta))
        return Page(
            _("The loss: cross-entropy"),
            _(
                "Minus the log of the likelihood is a sum, in which a confident mistake costs "
                "dearly. Drag the line: how low can you bring it?"
            ),
            self._figures(self.plot.losses(), "−ln p(y | x)", self.line.losses, 0, REACH),
            [
                Formula(r"\ln L = \sum_i \ln p(y_i \mid x_i)", [], "3.25"),
                Formula(r"\ell = {-}\ln L", [line]),
            ],
            values={"loss": total},
            offers=[Offer(Text("Start training from my line"), (START.to(start),))],
        )

    def _ratio(self) -> Fraction:
        return Fraction(self.digits(self.p1), self.digits(self.p0))

    def _figures(
        self, scores: Figure, name: str, values: Floats, low: float, high: float, field: bool = True
    ) -> Sequence[Figure]:
        """The last figure shows `values` row by row, on an axis from `low` to `high`."""
        line, grips = self.line, self.line.handles()
        hint = _("Drag the pink {count:grip|grips} to move the line", count=len(grips))
        canvas = boundary_figure(line.canvas, line.beta, grips, field=field, hint=hint)
        return [canvas, scores, row_bars(line.canvas, name, values, low, high)]
