"""The likelihood of a Bernoulli: how probable it makes the classes of the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.bayes.likelihood import BernoulliFit
from gui.engine.canvas import thinned
from gui.engine.row_cards import Group, RowCards
from gui.lessons.bayes.mle.settings import THETA
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.wording import counted, from_log, short
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Curve, Handle, Label, Mark, Point, Points, Segments
from gui.page.numbers import superscript
from gui.page.page import Formula, Page
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

LIKELIHOOD = r"L(\theta) = \theta^k (1-\theta)^{n-k}"
FIRST_GUESS = 0.3
LEAST_CHANCE = 1e-300  # stands in for 0, so that the curve plunges out of view


def _drag(to: Point) -> tuple[Change, ...]:
    return (THETA.to(round(min(max(to.x, 0.0), 1.0), 2)),)


@dataclass(frozen=True, eq=False)
class BernoulliPages:
    lesson: BayesianLesson
    label: int
    fit: BernoulliFit

    def toss(self) -> Page:
        typed = self.lesson.settings[THETA]
        theta = FIRST_GUESS if typed is None else typed
        return self._trial(
            _("How probable are these rows?"),
            _(
                "Suppose that each row is {name} with chance θ, like the toss of a bent coin. The "
                "likelihood multiplies the chances of what was really seen.",
                name=self.lesson.samples.classes[self.label],
            ),
            theta,
            [*self._figures(theta, swept=theta, movable=True)[:2], self._row_by_row(theta)],
        )

    def sweep(self, theta: float) -> Page:
        return self._trial(
            _("Try θ = {theta}", theta=short(theta, self.lesson.digits)),
            _("The rows stay as they are. Only θ moves, and the likelihood moves with it."),
            theta,
            self._figures(theta, swept=theta),
        )

    def peak(self) -> Page:
        fit, digits, typed = self.fit, self.lesson.digits, self.lesson.settings[THETA]
        slope = Formula(
            r"\ell'(\theta) = \frac{k}{\theta} - \frac{n-k}{1-\theta} = 0",
            [["θ =", counted(fit.k, fit.n), "=", Result(digits(fit.theta))]],
        )
        caption = _(
            "L and its logarithm peak at the same θ, where the slope is zero. That θ is simply the "
            "counted share, which is why a prior is found by counting."
        )
        if fit.k == fit.n:
            caption = _(
                "Every row is of this class, so L rises all the way to θ = 1. Maximum likelihood "
                "calls whatever it has not seen impossible."
            )
            slope = Formula(r"L(\theta) = \theta^n", slope.lines)
        lines = [self._working(theta) for theta in (fit.theta, typed) if theta is not None]
        return Page(
            _("The most likely θ"),
            caption,
            self._figures(fit.theta if typed is None else typed, swept=1, movable=True),
            [slope, Formula(LIKELIHOOD, lines)],
            values={"theta": fit.theta},
        )

    def question(self) -> Question:
        fit = self.fit
        return TypeNumber(
            _("Which θ will make these rows most probable?"),
            _("What share of the rows are of this class?"),
            [self._data(None)],
            formulas=[Formula(LIKELIHOOD, [f"k = {fit.k},  n = {fit.n}"])],
            value=fit.theta,
        )

    def _trial(self, title: str, caption: str, theta: float, figures: Sequence[Figure]) -> Page:
        logarithm = float(self.fit.log_likelihood(theta))
        return Page(
            title,
            caption,
            figures,
            [
                Formula(LIKELIHOOD, [f"k = {self.fit.k},  n = {self.fit.n}", self._working(theta)]),
                Formula(r"\ell = \ln L", [["ℓ =", Result(self.lesson.digits(logarithm))]]),
            ],
            values={"theta": theta, "log_likelihood": logarithm},
        )

    def _powers(self, theta: float) -> list[str]:
        fit, digits = self.fit, self.lesson.digits
        pairs = ((theta, fit.k), (1 - theta, fit.n - fit.k))
        return [f"{short(chance, digits)}{superscript(count)}" for chance, count in pairs]

    def _working(self, theta: float) -> Working:
        digits = self.lesson.digits
        return [
            f"L({short(theta, digits)}) = {' × '.join(self._powers(theta))} =",
            Result(from_log(float(self.fit.log_likelihood(theta)), digits)),
        ]

    def _data(self, theta: float | None) -> Figure:
        samples, canvas = self.lesson.samples, self.lesson.canvas
        inside = samples.y == self.label
        if self.lesson.on_canvas:
            return canvas.figure([canvas.points()])
        own, others = ("", "") if theta is None else self._powers(theta)
        groups = [
            Group(f"{samples.classes[self.label]}:  θ", np.flatnonzero(inside), detail=own),
            Group(f"{_('The others')}:  1 − θ", np.flatnonzero(~inside), detail=others),
        ]
        return RowCards(samples, samples.features).figure(str(samples.dataset.title), groups)

    def _row_by_row(self, theta: float) -> Figure:
        """Each row multiplies L by θ or by 1 − θ, which is a step down in ℓ."""
        samples = self.lesson.samples
        chances = np.where(samples.y == self.label, theta, 1 - theta)
        logs = np.log(np.maximum(chances, LEAST_CHANCE)).cumsum()
        seen = np.logical_and.accumulate(chances > 0)  # after an impossible row, ℓ is −∞
        y_axis = Axis.around("ℓ", np.append(logs[seen], [0, -1]))
        shown = np.arange(len(samples))[thinned(len(samples))]
        xy = np.column_stack([shown + 1, logs[shown]])
        styles, rows = samples.styles[samples.y[shown]], samples.rows[shown]
        marks: list[Mark] = [
            Curve("log", np.vstack([[0, 0], xy]), color=MUTED, width=1.5),
            Points("samples", xy, styles, rows=rows, size=0.85),
        ]
        x_axis = Axis(_("rows multiplied in"), 0, 1.05 * len(samples), whole=True)
        return Figure("row by row", _("Each row adds ln θ or ln(1 − θ)"), x_axis, y_axis, marks)

    def _figures(self, theta: float, swept: float, *, movable: bool = False) -> list[Figure]:
        """L in units of its peak, which may be too small a number to draw, and then ln L."""
        fit = self.fit
        best = float(fit.log_likelihood(fit.theta))
        # Many rows make a peak so narrow that even steps would miss it.
        near = np.clip(fit.theta + np.linspace(-2, 2, 81) / np.sqrt(fit.n), 0, 1)
        thetas = np.sort(np.append(np.linspace(0, 1, 101), near))
        thetas = thetas[thetas <= swept + 1e-9]
        logs, now = fit.log_likelihood(thetas), float(fit.log_likelihood(theta))
        floor = float(fit.log_likelihood([0.04, 0.96]).min())
        depth = best - floor

        at = Point(theta, float(np.exp(now - best)))
        height = f"L = {from_log(now, self.lesson.digits)}"
        plain: list[Mark] = [
            Curve("likelihood", np.column_stack([thetas, np.exp(logs - best)]), color=MODEL),
            Segments(
                "stem",
                np.array([[theta, 0.0]]),
                np.array([at]),
                color=FOCUS,
                dashed=True,
                width=1.5,
            ),
            Handle("theta", at, _drag, height) if movable else _dot("theta", at, height),
        ]
        logged: list[Mark] = [
            Curve("log", np.column_stack([thetas, np.maximum(logs, floor - depth)]), color=MODEL),
            _dot("now", Point(theta, max(now, floor)), f"ℓ = {self.lesson.digits(now)}"),
        ]
        x_axis = Axis("θ", -0.04, 1.04)
        ticks = (Tick(0, "0"), Tick(1, from_log(best, self.lesson.digits)))
        hint = _("Drag θ") if movable else ""
        log_axis = Axis("", floor - 0.05 * depth, best + 0.25 * depth)
        return [
            self._data(theta),
            Figure(
                "L", _("The likelihood L"), x_axis, Axis("", -0.08, 1.35, ticks), plain, hint=hint
            ),
            Figure("log L", _("Its logarithm ℓ"), x_axis, log_axis, logged),
        ]


def _dot(key: str, at: Point, text: str) -> Label:
    return Label(key, at, text, color=FOCUS, bold=True, dot=True)
