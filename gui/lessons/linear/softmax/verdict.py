"""The softmax lesson's new sample: its scores and probabilities under some weights."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.softmax_loss import softmax
from gui.engine.lesson import Lesson
from gui.kit.phrases import score_line
from gui.kit.questions import class_question
from gui.lessons.linear.shared.parts import sum_over
from gui.lessons.linear.softmax.figures import class_bars, region_figure, scores_of
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Boxes, Label, Mark, Point, Side
from gui.page.numbers import Digits, subscript
from gui.page.page import Formula, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question
from gui.page.spelling import Working
from gui.text import _

SCORE_LATEX = r"z_k = w_k^{\mathrm{T}}x + b_k"
SOFTMAX_LATEX = r"p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}"
LARGEST_SCORE = 30  # beyond it, the top score is taken off before exp
MOST_WORKED = 3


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
        # The classes whose numbers are worked out: the highest few, in their own order.
        self.worked: list[int] = sorted(np.argsort(-self.z, kind="stable")[:MOST_WORKED].tolist())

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
        digits = Digits(min(self.digits.decimals, 3 if len(values) <= 3 else 2))  # as fit a column
        marks: list[Mark] = [Boxes("bar", bounds, self.samples.styles)]
        marks += [
            Label(
                f"value {label}",
                Point(label, value),
                digits(value) if len(values) <= 3 else digits.fixed(value),
                Side.ABOVE if value >= 0 else Side.BELOW,
                bold=label == self.winner,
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
            for label, row in zip(self.worked, self.beta[self.worked], strict=True)
        ]

    def answer_line(self) -> Working:
        name = _("New sample: “{name}”, with p =", name=self.samples.classes[self.winner])
        return [name, Result(self.digits.fixed(self.p[self.winner]))]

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
