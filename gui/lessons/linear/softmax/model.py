"""The opening of the softmax lesson: from one sample's scores to the cross-entropy."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling
from algorithms.linear.softmax_loss import row_losses, softmax
from gui.engine.lesson import QUERY, Lesson
from gui.kit.lines import for_row
from gui.lessons.linear.shared.likelihood_figures import row_bars
from gui.lessons.linear.shared.parts import finer, sum_over
from gui.lessons.linear.softmax.figures import corners_figure, region_figure, scores_of
from gui.lessons.linear.softmax.verdict import LARGEST_SCORE, SCORE_LATEX, SOFTMAX_LATEX, Verdict
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Handle, Line, Mark, Point
from gui.page.page import Formula, Page
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _


def first_guess(lesson: Lesson) -> Floats:
    """Weights that give each point to the nearest class mean, in standard units."""
    samples = lesson.samples
    scaling = Scaling.standard(samples.X)
    scaled = scaling.apply(samples.X)
    means = np.array(
        [scaled[samples.y == label].mean(axis=0) for label in range(len(samples.classes))]
    )
    beta = np.column_stack([means, -(means**2).sum(axis=1) / 2])
    # Centred like the trained weights, so that the winner's bar is the one that stands up.
    return scaling.to_data_units(beta - beta.mean(axis=0))


class ModelPages(Verdict):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, first_guess(lesson))
        self.row_scores = scores_of(self.beta, self.samples.X)

    def across(
        self, name: str, function: Callable[[Floats], Floats], limits: Sequence[float] = ()
    ) -> Figure:
        """A function of the scores, as the new sample moves from left to right."""
        canvas = self.lesson.canvas
        x_axis, feature = canvas.axes[0], canvas.shown[0]
        X = np.tile(self.x, (80, 1))
        X[:, feature] = np.linspace(x_axis.low, x_axis.high, len(X))
        heights = function(scores_of(self.beta, X))
        marks: list[Mark] = [
            Curve(
                f"across {label}",
                np.column_stack([X[:, feature], each]),
                color=self.samples.color(label),
            )
            for label, each in enumerate(heights.T)
        ]
        y_axis = Axis.around(name, limits or heights.ravel(), 0.14)

        def drag(to: Point) -> tuple[Change, ...]:
            moved = self.x.copy()
            moved[feature] = canvas.snap(to).x
            return (QUERY.to(tuple(moved.tolist())),)

        here = float(self.x[feature])
        marks += [
            Line("here", np.array([1.0, 0.0, -here]), color=FOCUS, width=1.2, dashed=True),
            Handle("sideways", Point(here, y_axis.low + 0.06 * y_axis.length), drag),
        ]
        return Figure("across", _("As the sample moves sideways"), x_axis, y_axis, marks)

    def _exponentials(self, z: Floats) -> Floats:
        return np.exp(np.minimum(z - self.offset, 2 * LARGEST_SCORE))

    def scores(self) -> Page:
        return Page(
            _("One score for each class"),
            _(
                "Each class has its own weights, here a first guess, and the highest score wins. "
                "The new sample goes to “{name}”.",
                name=self.samples.classes[self.winner],
            ),
            [self.canvas(shaded=False), self.score_columns(), self.across("z", np.positive)],
            [Formula(SCORE_LATEX, self.score_lines())],
            values={"beta": self.beta, "query": self.x, "z": self.z},
        )

    def exponentials(self) -> Page:
        digits = self.digits
        lines: list[Working] = [
            [f"exp({digits(z - self.offset)}) =", Result(digits(power))]
            for z, power in zip(self.z[self.worked], self.powers[self.worked], strict=True)
        ]
        return Page(
            _("Make the scores positive"),
            _(
                "The exponential keeps the scores in order, and turns each gap between them "
                "into a ratio."
            ),
            [
                self.canvas(shaded=False),
                self.columns(_("Their exponentials"), "exp(z)", self.powers),
                self.across("exp(z)", self._exponentials, (0, 3 * self.powers.max())),
            ],
            [Formula(r"e^{z_k}", [*lines, *self.offset_remarks()])],
            values={"exponentials": self.powers},
        )

    def probabilities(self) -> Page:
        return Page(
            _("Share out a probability of 1"),
            _(
                "Divided by their sum, the exponentials become probabilities. Classes whose scores "
                "are close get similar shares."
            ),
            [
                self.canvas(),
                self.columns(_("Their shares"), "p", self.p),
                self.across("p", softmax, (0, 1)),
            ],
            [self.softmax_formula()],
            self.table(),
            values={"p": self.p},
        )

    def cross_entropy(self) -> Page:
        digits, y = self.digits, self.samples.y
        losses = row_losses(self.row_scores, y)
        lines: list[Working] = [
            for_row(self.samples.row_label(0)),
            f"−ln {finer(digits)(np.exp(-losses[0]))} = {digits(losses[0])}",
            [
                f"ℓ = {sum_over(len(y), lambda row: digits(losses[row]))} =",
                Result(digits(losses.sum())),
            ],
        ]
        bars = row_bars(self.lesson.canvas, "−ln p", losses, 0, float(losses.max()))
        return Page(
            _("The cross-entropy of the guess"),
            _(
                "Each row costs −ln of the probability of its own class. The surer the "
                "model is of a "
                "class, the nearer the row lies to its corner; training draws rows to their own."
            ),
            [
                region_figure(self.lesson.canvas, self.beta),
                bars,
                corners_figure(self.lesson.canvas, softmax(self.row_scores), errors=True),
            ],
            [Formula(r"\ell = -\sum_i \ln p(y_i \mid x_i)", lines)],
            values={"loss": losses.sum()},
        )

    def ask_probability(self) -> Question:
        """Of many classes, the sum is given."""
        given = [f"z = {self.digits.vector(self.z - self.offset)}"]
        if len(self.z) > 5:
            top, total = self.z[self.winner] - self.offset, self.powers.sum()
            given = [f"z = {self.digits(top)},  Σ exp(z) = {self.digits(total)}"]
        return TypeNumber(
            _(
                "What probability does the new sample get for “{name}”?",
                name=self.samples.classes[self.winner],
            ),
            _("Divide this class's exponential by the sum of all of them."),
            [self.canvas(shaded=False), self.score_columns()],
            formulas=[Formula(SOFTMAX_LATEX, given)],
            value=float(self.p[self.winner]),
            slack=10.0**-self.digits.decimals,
        )
