"""The opening of the softmax lesson: from one sample's scores to the cross-entropy."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.scaling import Scaling
from algorithms.linear.softmax_loss import row_losses, softmax
from gui.lessons.lesson import Lesson
from gui.lessons.linear.logistic_figures import row_bars
from gui.lessons.linear.parts import brief, sum_over
from gui.lessons.linear.softmax_figures import class_bars, corners_figure, region_figure, scores_of
from gui.lessons.phrases import class_question, for_row, score_line
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Boxes, Curve, Label, Line, Mark, Point, Side
from gui.page.numbers import subscript
from gui.page.page import Formula, Fraction, Page, Result, Table, TableRow, Working
from gui.page.questions import Question, TypeNumber
from gui.text import _

SCORE_LATEX = r"z_k = w_k^{\mathrm{T}}x + b_k"
SOFTMAX_LATEX = r"p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}"
LARGEST_SCORE = 30  # beyond it, the top score is taken off before exp
MOST_WORKED = 3


def first_guess(lesson: Lesson) -> Floats:
    """Weights that give each point to the nearest class mean, in standard units."""
    samples = lesson.samples
    scaling = Scaling.standard(samples.X)
    scaled = scaling.apply(samples.X)
    means = np.array(
        [scaled[samples.y == label].mean(axis=0) for label in range(len(samples.classes))]
    )
    return scaling.to_data_units(np.column_stack([means, -(means**2).sum(axis=1) / 2]))


def new_sample(lesson: Lesson) -> Floats:
    """The user's, or else one between the first two classes, where the answer is in doubt."""
    X, y = lesson.samples.X, lesson.samples.y
    between = 0.4 * X[y == 0].mean(axis=0) + 0.6 * X[y == 1].mean(axis=0)
    # On the slice, so that it gets the class whose colour it stands on.
    return lesson.query(lesson.canvas.lift(between[np.newaxis, lesson.canvas.shown])[0])


class Verdict:
    """What some weights make of the new sample."""

    def __init__(self, lesson: Lesson, beta: Floats) -> None:
        self.lesson, self.samples, self.digits = lesson, lesson.samples, lesson.digits
        self.beta, self.x = beta, new_sample(lesson)
        self.z = scores_of(beta, self.x[np.newaxis])[0]
        self.offset = float(self.z.max()) if np.abs(self.z).max() > LARGEST_SCORE else 0.0
        self.powers = np.exp(self.z - self.offset)
        self.p = softmax(self.z)
        self.winner = int(self.z.argmax())

    def canvas(self, *, shaded: bool = True, lines: bool = False) -> Figure:
        handle = self.lesson.query_handle(self.x)
        hint = _("Drag the new sample")
        return region_figure(
            self.lesson.canvas, self.beta, [handle], shaded=shaded, lines=lines, hint=hint
        )

    def columns(self, title: str, name: str, values: Floats) -> Figure:
        """A column for each class. They keep their keys, so z grows into eᶻ and then into p."""
        places = np.arange(len(values), dtype=np.float64)
        bounds = np.column_stack(
            [places - 0.35, np.minimum(values, 0), places + 0.35, np.maximum(values, 0)]
        )
        marks: list[Mark] = [Boxes("bar", bounds, self.samples.styles)]
        marks += [
            Label(
                f"value {label}",
                Point(label, value),
                brief(value),
                Side.ABOVE if value >= 0 else Side.BELOW,
            )
            for label, value in enumerate(values.tolist())
            if len(values) <= 5 or label == self.winner
        ]
        ticks = tuple(Tick(label, str(each)) for label, each in enumerate(self.samples.classes))
        x_axis = Axis("", -0.6, len(values) - 0.4, ticks)
        return Figure("columns", title, x_axis, Axis.around(name, np.append(values, 0), 0.2), marks)

    def score_columns(self) -> Figure:
        return self.columns(_("The new sample's scores"), "z", self.z)

    def probability_bars(self, title: str) -> Figure:
        return class_bars(
            self.samples, title, self.p, [self.digits.fixed(each) for each in self.p], 1
        )

    def score_lines(self) -> list[Working]:
        return [
            score_line(f"z{subscript(label + 1)}", row[:-1], self.x, row[-1], self.digits)
            for label, row in enumerate(self.beta[:MOST_WORKED])
        ]

    def offset_remarks(self) -> list[str]:
        remark = _(
            "The top score, {z}, is first taken off every score. That changes no p.",
            z=self.digits(self.offset),
        )
        return [remark] if self.offset else []

    def softmax_formula(self) -> Formula:
        digits = self.digits
        total = sum_over(len(self.z), lambda label: digits(self.powers[label]))
        share = Fraction(digits(self.powers[self.winner]), total)
        line: Working = [
            f"p{subscript(self.winner + 1)} =",
            share,
            "=",
            Result(digits.fixed(self.p[self.winner])),
        ]
        return Formula(SOFTMAX_LATEX, [_("For the new sample:"), line, *self.offset_remarks()])

    def table(self) -> Table:
        digits = self.digits
        rows = [
            TableRow(
                [
                    str(name),
                    digits(self.z[label]),
                    digits(self.powers[label]),
                    digits.fixed(self.p[label]),
                ],
                current=label == self.winner,
            )
            for label, name in enumerate(self.samples.classes)
        ]
        return Table(["", "z", "exp(z − max)" if self.offset else "exp(z)", "p"], rows)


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
        here = np.array([1.0, 0.0, -self.x[feature]])
        marks.append(Line("here", here, color=FOCUS, width=1.2, dashed=True))
        y_axis = Axis.around(name, limits or heights.ravel())
        return Figure("across", _("As the sample moves sideways"), x_axis, y_axis, marks)

    def _exponentials(self, z: Floats) -> Floats:
        return np.exp(np.minimum(z - self.offset, 2 * LARGEST_SCORE))

    def scores(self) -> Page:
        return Page(
            _("One score for each class"),
            _(
                "Each class has its own weights, here a first guess, and the highest score wins. "
                "The new sample goes to {name}.",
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
            for z, power in zip(self.z[:MOST_WORKED], self.powers, strict=False)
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
                "Divided by their sum, the exponentials become probabilities. Where two scores "
                "are close, both classes get a fair share."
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
            f"−ln {digits(np.exp(-losses[0]))} = {digits(losses[0])}",
            [
                f"ℓ = {sum_over(len(y), lambda row: digits(losses[row]))} =",
                Result(digits(losses.sum())),
            ],
        ]
        bars = row_bars(self.lesson.canvas, "−ln p", losses, 0, float(losses.max()))
        return Page(
            _("The cross-entropy of the guess"),
            _(
                "Each row costs −ln of the probability of its own class. Below, a row is at a "
                "class's corner when it is sure of that class; training draws each towards its own."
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
                "What probability does the new sample get for {name}?",
                name=self.samples.classes[self.winner],
            ),
            _("Divide this class's exponential by the sum of all of them."),
            [self.canvas(shaded=False), self.score_columns()],
            formulas=[Formula(SOFTMAX_LATEX, given)],
            value=float(self.p[self.winner]),
            slack=10.0**-self.digits.decimals,
        )


def ask_class(verdict: Verdict) -> Question:
    lesson, samples = verdict.lesson, verdict.samples
    canvas = lesson.canvas.figure([lesson.canvas.points(), lesson.query_handle(verdict.x)])
    rows = [TableRow(row.cells[:2]) for row in verdict.table().rows]
    return class_question(
        samples,
        _("Training has ended, and these are the new sample's scores. Which class does it get?"),
        _("Softmax keeps the scores in order, so no exponential is needed."),
        [canvas],
        np.flatnonzero(verdict.z == verdict.z.max()).tolist(),
        table=Table(["", "z"], rows),
    )
