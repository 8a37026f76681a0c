"""The pictures of a Gaussian's likelihood."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.likelihood import GaussianFit
from gui import kit
from gui.lessons.bayes.mle.settings import MU, SIGMA
from gui.lessons.bayes.mle.state import Guess, State
from gui.lessons.bayes.shared.densities import bell, rug
from gui.text import _

LEVELS = np.array([-2.5, -1.4, -0.8, -0.45, -0.22, -0.09, -0.02])  # of ℓ per row, from its peak
SIMULATIONS = 5000


def density(
    lesson: State, guess: Guess, *, movable: bool = False, with_best: bool = False
) -> kit.Figure:
    """A stem from each row up to the curve: the likelihood is the product of their heights."""
    best, rows = lesson.best, rug(lesson.samples, lesson.feature, lesson.members)
    color, x = kit.MODEL if guess == best else kit.FOCUS, rows.xy[:, 0]
    class_color = lesson.samples.color(lesson.label)
    marks: list[kit.Mark] = [
        _curve(lesson, "bell", guess, color),
        kit.Segments("stems", rows.xy, (x, guess.height(x)), color=class_color, width=1.5),
    ]
    if with_best and guess != best:
        marks.append(replace(_curve(lesson, "best", best, kit.MODEL), dashed=True, fill=None))
    ceiling, edge = 1.2 * float(best.height(best.mu)), guess.mu + guess.sigma
    peak = (guess.mu, min(float(guess.height(guess.mu)), ceiling))
    shoulder = (edge, min(float(guess.height(edge)), 0.9 * ceiling))
    if not movable:
        marks.append(kit.spot("mu", peak, "μ", color=color))
        marks.append(kit.spot("sigma", shoulder, "σ", kit.Side.RIGHT, color=color))
        return _over_values(lesson, [*marks, rows])
    marks += [
        rows,
        kit.Handle("mu", peak, lambda to: _set(lesson, to.x, guess.sigma), "μ"),
        kit.Handle("sigma", shoulder, lambda to: _set(lesson, guess.mu, abs(to.x - guess.mu)), "σ"),
    ]
    return _over_values(lesson, marks, _("Drag μ and σ to make the stems' product large"))


def both_widths(lesson: State) -> kit.Figure:
    corrected = Guess(lesson.gaussian.mu, lesson.gaussian.corrected_sigma)
    marks = [
        _curve(lesson, "bell", lesson.best, kit.MODEL, legend="σ"),
        _curve(lesson, "corrected", corrected, kit.FOCUS, legend="s"),
        rug(lesson.samples, lesson.feature, lesson.members),
    ]
    return _over_values(lesson, marks)


def landscape(lesson: State, path: Sequence[Guess], *, movable: bool = False) -> kit.Figure:
    best, xy = lesson.best, np.array([[each.mu, each.sigma] for each in path])
    colors = tuple(kit.MODEL.faded(depth) for depth in np.linspace(0, 0.6, len(LEVELS) + 1))
    marks = [
        kit.Field("landscape", _drop_per_row, np.array([best.mu, best.sigma]), LEVELS, colors),
        kit.Curve("path", xy, width=1.5),
        kit.Handle("both", xy[-1], lambda to: _set(lesson, to.x, to.y))
        if movable
        else kit.spot("both", xy[-1]),
    ]
    # Not centred on the peak, whose place is for the student to find.
    x_axis = kit.Axis("μ", best.mu - 2.1 * best.sigma, best.mu + 1.6 * best.sigma)
    y_axis = kit.Axis("σ", 0.2 * best.sigma, 2.6 * best.sigma)
    scale = kit.Scale("ℓ", colors, _("low"), _("high"))
    return kit.Figure("landscape", _("ℓ for every μ and σ"), x_axis, y_axis, marks, scale=scale)


def bias(n: int) -> kit.Figure:
    """The running means of both estimates, over many samples of n rows."""
    # A sample's scatter over the true variance is χ² with n − 1 degrees of freedom.
    scatters = np.random.default_rng(1).chisquare(n - 1, SIMULATIONS)
    counts = np.arange(10, SIMULATIONS + 1, 10)
    means = scatters.cumsum()[counts - 1] / counts
    marks = [
        kit.level_line("truth", 1, legend=_("the truth")),
        kit.level_line("expected", 1 - 1 / n, color=kit.MODEL),
        kit.Label("share", (SIMULATIONS, 1 - 1 / n), f"{n - 1}/{n}", color=kit.MODEL, bold=True),
        kit.Curve("over n", (counts, means / n), color=kit.MODEL),
        kit.Curve("over n-1", (counts, means / (n - 1)), color=kit.FOCUS),
    ]
    legend = [kit.LegendEntry("÷ n", kit.MODEL), kit.LegendEntry("÷ (n − 1)", kit.FOCUS)]
    reach = max(1.7 / n, 0.4 / np.sqrt(n))
    x_axis = kit.Axis(_("simulated samples of {n} rows", n=n), 0, 1.05 * SIMULATIONS, whole=True)
    y_axis = kit.Axis(_("estimate ÷ truth"), 1 - reach, 1 + reach / 3)
    return kit.Figure("bias", _("Mean of σ²"), x_axis, y_axis, marks, legend=legend)


def _value_axis(lesson: State) -> kit.Axis:
    reach = lesson.best.mu + 3.6 * lesson.best.sigma * np.array([-1, 1])
    name = str(lesson.samples.names[lesson.feature])
    return kit.Axis.around(name, np.append(lesson.x, reach), 0.03)


def _over_values(lesson: State, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
    top = float(lesson.best.height(lesson.best.mu))
    title = _("The rows of class “{name}”", name=lesson.samples.classes[lesson.label])
    y_axis = kit.Axis("p(x)", -0.06 * top, 1.3 * top)
    return kit.Figure("bell", title, _value_axis(lesson), y_axis, marks, hint=hint)


def _curve(lesson: State, key: str, guess: Guess, color: kit.Color, legend: str = "") -> kit.Curve:
    xy = bell(_value_axis(lesson), guess.mu, guess.sigma)
    return kit.Curve(key, xy, color=color, fill=color.faded(0.08), legend=legend)


def _drop_per_row(best: Floats, positions: Floats) -> Floats:
    """In the best fit's own units, ℓ has the same shape for all data."""
    standard = GaussianFit(n=1, mu=0.0, scatter=1.0, sigma=1.0)
    mu, sigma = (positions[:, 0] - best[0]) / best[1], np.maximum(positions[:, 1] / best[1], 1e-3)
    return standard.log_likelihood(mu, sigma) - standard.log_likelihood(0.0, 1.0)


def _set(lesson: State, mu: float, sigma: float) -> tuple[kit.Change, ...]:
    guess = lesson.rounded(mu, sigma)
    return (MU.to(guess.mu), SIGMA.to(guess.sigma))
