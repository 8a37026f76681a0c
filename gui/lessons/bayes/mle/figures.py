"""The pictures of a Gaussian's likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.conditionals import log_gaussian
from algorithms.bayes.likelihood import GaussianFit
from gui.engine.samples import Samples
from gui.lessons.bayes.mle.settings import MU, SIGMA
from gui.lessons.bayes.shared.densities import bell, grounded, rug
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Scale, Swatch
from gui.page.marks import Curve, Field, Handle, Label, Line, Mark, Point, Segments, Side
from gui.page.numbers import rounded
from gui.page.parameters import Change
from gui.text import _

DROPS = np.array([-2.5, -1.4, -0.8, -0.45, -0.22, -0.09, -0.02])  # of ℓ per row, from its peak
TRIALS = 5000


@dataclass(frozen=True)
class Guess:
    mu: float
    sigma: float

    def height(self, x: Floats | float) -> Floats:
        return np.exp(log_gaussian(np.asarray(x), self.mu, self.sigma))


def _drop_per_row(best: Floats, positions: Floats) -> Floats:
    """In the best fit's own units the landscape is the same for all data."""
    standard = GaussianFit(n=1, mu=0.0, scatter=1.0, sigma=1.0)
    mu, sigma = (positions[:, 0] - best[0]) / best[1], np.maximum(positions[:, 1] / best[1], 1e-3)
    return standard.log_likelihood(mu, sigma) - standard.log_likelihood(0.0, 1.0)


@dataclass(frozen=True, eq=False)
class GaussianFigures:
    samples: Samples
    feature: int
    members: Integers
    fit: GaussianFit

    @property
    def best(self) -> Guess:
        return Guess(self.fit.mu, self.fit.sigma)

    @cached_property
    def axis(self) -> Axis:
        reach = self.fit.mu + 3.6 * self.fit.sigma * np.array([-1, 1])
        values = np.append(self.samples.X[self.members, self.feature], reach)
        return Axis.around(str(self.samples.names[self.feature]), values, 0.03)

    def rounded(self, mu: float, sigma: float) -> Guess:
        """As a hand would set it."""
        step = self.fit.sigma / 25
        mu = min(max(rounded(mu, step), MU.low), MU.high)
        return Guess(mu, min(max(rounded(max(sigma, 2 * step), step), SIGMA.low), SIGMA.high))

    def rows_alone(self, marks: Sequence[Mark] = (), hint: str = "") -> Figure:
        top = float(self.best.height(self.fit.mu))
        rows = rug(self.samples, self.feature, self.members)
        y_axis = Axis("p(x)", -0.06 * top, 1.6 * top)
        name = self.samples.classes[self.samples.y[self.members[0]]]
        title = _("The rows of class “{name}”", name=name)
        # Handles go last, so that they lie on top.
        marks = sorted([*marks, rows], key=lambda mark: isinstance(mark, Handle))
        return Figure("bell", title, self.axis, y_axis, marks, hint=hint)

    def curve(self, key: str, guess: Guess, color: Color, *, dashed: bool = False) -> Curve:
        xy = grounded(bell(self.axis, guess.mu, guess.sigma))
        return Curve(
            key, xy, color=color, dashed=dashed, fill=None if dashed else color.faded(0.08)
        )

    def density(self, guess: Guess, *, movable: bool = False, with_best: bool = False) -> Figure:
        """A stem from each row up to the curve: the likelihood is the product of their heights."""
        color = MODEL if guess == self.best else FOCUS
        rows = rug(self.samples, self.feature, self.members)
        tips = np.column_stack([rows.xy[:, 0], guess.height(rows.xy[:, 0])])
        marks: list[Mark] = [
            self.curve("bell", guess, color),
            Segments("stems", rows.xy, tips, color=Color(int(rows.styles[0])), width=1.5),
        ]
        if with_best and guess != self.best:
            marks.append(self.curve("best", self.best, MODEL, dashed=True))
        ceiling, edge = 1.45 * float(self.best.height(self.fit.mu)), guess.mu + guess.sigma
        peak = Point(guess.mu, min(float(guess.height(guess.mu)), ceiling))
        shoulder = Point(edge, min(float(guess.height(edge)), 0.9 * ceiling))
        if not movable:
            marks.append(Label("mu", peak, "μ", color=color, bold=True, dot=True))
            marks.append(
                Label("sigma", shoulder, "σ", Side.RIGHT, color=color, bold=True, dot=True)
            )
            return self.rows_alone(marks)
        marks += [
            Handle("mu", peak, lambda to: self._set(to.x, guess.sigma), "μ"),
            Handle("sigma", shoulder, lambda to: self._set(guess.mu, abs(to.x - guess.mu)), "σ"),
        ]
        return self.rows_alone(marks, _("Drag μ and σ to make the stems' product large"))

    def landscape(self, path: Sequence[Guess], *, movable: bool = False) -> Figure:
        fit, at = self.fit, Point(path[-1].mu, path[-1].sigma)
        colors = tuple(MODEL.faded(depth) for depth in np.linspace(0, 0.6, len(DROPS) + 1))
        marks: list[Mark] = [
            Field("landscape", _drop_per_row, np.array([fit.mu, fit.sigma]), DROPS, colors),
            Curve("path", np.array([[each.mu, each.sigma] for each in path]), color=INK, width=1.5),
            Handle("both", at, lambda to: self._set(to.x, to.y))
            if movable
            else Label("both", at, "", color=FOCUS, dot=True),
        ]
        # Not centred on the peak, whose place is for the student to find.
        x_axis = Axis("μ", fit.mu - 2.1 * fit.sigma, fit.mu + 1.6 * fit.sigma)
        y_axis = Axis("σ", 0.2 * fit.sigma, 2.6 * fit.sigma)
        scale = Scale("ℓ", colors, _("low"), _("high"))
        return Figure("landscape", _("ℓ for every μ and σ"), x_axis, y_axis, marks, scale=scale)

    def bias(self) -> Figure:
        """The running means of both estimates, over many samples of this size."""
        n = self.fit.n
        # A sample's scatter over the true variance is χ² with n − 1 degrees of freedom.
        scatters = np.random.default_rng(1).chisquare(n - 1, TRIALS)
        trials = np.arange(10, TRIALS + 1, 10)
        means = scatters.cumsum()[trials - 1] / trials
        marks: list[Mark] = [
            Line("truth", np.array([0.0, 1.0, -1.0]), color=MUTED, width=1, dashed=True),
            Line("expected", np.array([0.0, 1.0, 1 / n - 1]), color=MODEL, width=1, dashed=True),
            Label("share", Point(TRIALS, 1 - 1 / n), f"{n - 1}/{n}", color=MODEL, bold=True),
            Curve("over n", np.column_stack([trials, means / n]), color=MODEL),
            Curve("over n-1", np.column_stack([trials, means / (n - 1)]), color=FOCUS),
        ]
        reach = max(1.7 / n, 0.4 / np.sqrt(n))
        legend = [
            LegendEntry("÷ n", MODEL),
            LegendEntry("÷ (n − 1)", FOCUS),
            LegendEntry(_("the truth"), MUTED, Swatch.DASHES),
        ]
        x_axis = Axis(_("simulated samples of {n} rows", n=n), 0, 1.05 * TRIALS, whole=True)
        y_axis = Axis(_("estimate ÷ truth"), 1 - reach, 1 + reach)
        return Figure("bias", _("Mean of σ²"), x_axis, y_axis, marks, legend=legend)

    def _set(self, mu: float, sigma: float) -> tuple[Change, ...]:
        guess = self.rounded(mu, sigma)
        return (MU.to(guess.mu), SIGMA.to(guess.sigma))
