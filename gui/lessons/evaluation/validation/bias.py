"""Why a degree errs: its bias and variance, in a simulation whose truth is known."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.evaluation import Candidates, Decomposition
from algorithms.evaluation.bias_variance import noisy_copies
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.validation import error_of, learn
from gui.engine.lesson import SEED, Phase, Step
from gui.lessons.evaluation.shared.data_view import Backdrop, data_figure, shows_model, within_reach
from gui.lessons.evaluation.shared.trial_pages import reshuffle
from gui.lessons.evaluation.validation import figures as charts
from gui.lessons.evaluation.validation.stage import NO_ROWS, Candidate, Stage
from gui.page.bars import Bar, bar_chart
from gui.page.color import INK, MODEL, MUTED, Color
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Mark
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

DECOMPOSITION = Phase("decompose", Text("Bias, variance"))
TRAINING_SETS = 20
BIAS, VARIANCE = Color(0), Color(1)
SUM = r"E = \mathit{bias}^2 + \mathit{var} + \varepsilon^2"


class Simulation:
    """The best candidate stands in for the truth, and its residuals for the noise."""

    def __init__(self, stage: Stage, best: Candidate) -> None:
        self.stage, self.lesson, self.best = stage, stage.lesson, best
        self.models: list[list[Model]] = []  # for each training set, one for each candidate
        self.parts: list[Decomposition] = []  # for each candidate

    def steps(self, candidates: Candidates) -> Iterator[Step | None]:
        X, model = self.lesson.samples.X, self.best.backdrop.model
        truth = model.predict(X)
        noise = error_of(model, self.lesson.targets, truth)
        predictions = []
        for y in noisy_copies(truth, noise, TRAINING_SETS, self.lesson.settings[SEED]):
            for _working in learn(candidates, X, y):
                yield None
            self.models.append(candidates.models_)
            predictions.append(np.array(candidates.predict(X)))
        by_candidate = np.stack(predictions, axis=1)
        calls = [partial(Decomposition.of, each, truth, noise) for each in by_candidate]
        self.parts = [call() for call in calls]
        for position, call in enumerate(calls):
            key = position in (0, len(calls) - 1)
            page = partial(self._page, position)
            yield Step(DECOMPOSITION, "decompose", page, position, 2.0, key, made=call)

    def _page(self, position: int) -> Page:
        candidate, parts = self.stage.candidates[position], self.parts[position]
        terms = " + ".join(map(self.stage.spell, (parts.squared_bias, parts.variance, parts.noise)))
        line: Working = [f"E = {terms} =", Result(self.stage.spell(parts.error))]
        return Page(
            _("Bias and variance at {name}", name=candidate.name),
            _(
                "Train on {count} tables that differ only in their noise. Bias is how far the "
                "mean fit lies from the truth; variance is how far the fits lie from their mean.",
                count=TRAINING_SETS,
            ),
            [self._fits(position), self._bars(position), self._curves(position)],
            [Formula(SUM, [line], "2.42")],
            values={"squared_bias": parts.squared_bias, "variance": parts.variance},
            notes=[
                _(
                    "Real data does not tell its truth, so this is a simulation: the fit with "
                    "{name} stands in for the truth, and its mean squared residual for ε². Each "
                    "term is a mean over the table's x.",
                    name=self.best.name,
                )
            ],
            offers=[reshuffle(self.lesson.settings)],
        )

    def _fits(self, position: int) -> Figure:
        if not shows_model(self.lesson.canvas):
            return data_figure(self.lesson, NO_ROWS)
        curves = [Backdrop(self.lesson, models[position]).curve() for models in self.models]
        within = partial(within_reach, self.lesson.canvas)
        marks: list[Mark] = [
            Curve(f"fit {number}", within(xy), color=VARIANCE.faded(0.4), width=1)
            for number, xy in enumerate(curves)
        ]
        marks += [
            Curve("mean fit", within(np.mean(curves, axis=0)), color=BIAS, width=2.5),
            Curve("truth", within(self.best.backdrop.curve()), color=INK, dashed=True),
        ]
        legend = [
            LegendEntry(_("each fit"), VARIANCE),
            LegendEntry(_("mean fit"), BIAS),
            LegendEntry(_("truth"), INK, Swatch.DASHES),
        ]
        figure = data_figure(self.lesson, NO_ROWS, marks, legend=legend)
        return replace(figure, title=self.stage.candidates[position].name)

    def _bars(self, position: int) -> Figure:
        parts = self.parts[position]
        bars = [
            Bar(_("bias²"), parts.squared_bias, self.stage.spell(parts.squared_bias), BIAS),
            Bar(_("variance"), parts.variance, self.stage.spell(parts.variance), VARIANCE),
            Bar(_("noise"), parts.noise, self.stage.spell(parts.noise), MUTED),
        ]
        return bar_chart("parts", _("Shares of the expected error"), bars, parts.error)

    def _curves(self, position: int) -> Figure:
        """As figure 2.9. A large bias runs off the top, so that the variance can be seen."""
        heights = np.array([(each.squared_bias, each.variance, each.error) for each in self.parts])
        errors = heights[:, 2]
        y_axis = charts.error_axis(self.stage, min(errors.max(), 2.5 * np.median(errors)))
        legend = [
            LegendEntry(_("bias²"), BIAS),
            LegendEntry(_("variance"), VARIANCE),
            LegendEntry("E", MODEL),
        ]
        marks: list[Mark] = [
            Curve(key, charts.against_values(column, y_axis), color=entry.color, dots=True)
            for key, column, entry in zip(
                ("bias", "variance", "sum"), heights.T, legend, strict=True
            )
        ]
        marks.append(
            charts.tag(
                "now",
                position,
                errors[position],
                f"E = {self.stage.spell(errors[position])}",
                y_axis,
            )
        )
        x_axis = charts.value_axis(self.stage)
        return Figure("decomposition", _("The dilemma"), x_axis, y_axis, marks, legend=legend)
