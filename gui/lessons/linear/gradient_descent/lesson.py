"""Gradient descent: a line, the map of its loss, and the walk downhill."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.linear import GradientDescentRegression
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.scaling import Scaling
from gui.engine.lesson import SEED, Counterpart, Step
from gui.engine.needs import Needs, Task
from gui.lessons.linear.gradient_descent import questions as gradient_descent_questions
from gui.lessons.linear.gradient_descent import settings as declared
from gui.lessons.linear.gradient_descent.iteration import DescentIterations
from gui.lessons.linear.gradient_descent.settings import LOSS, METHOD, STANDARDIZE
from gui.lessons.linear.shared.iterative import MODEL_PHASE, Part
from gui.lessons.linear.shared.iterative_settings import ITERATIONS, LEARNING_RATE
from gui.lessons.linear.shared.named_weights import NamedWeights, weights_by_feature
from gui.lessons.linear.shared.parts import scaling_formula
from gui.lessons.linear.shared.regression import require_spread, weighted_sum
from gui.page.color import INK, Color
from gui.page.figure import LegendEntry, Swatch
from gui.page.marks import Label, Point, Side
from gui.page.numbers import exact
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

NOISY_ITERATIONS = 200  # a noisy descent never settles, so it is stopped here


@dataclass(frozen=True)
class Probe:
    """A line to show on the canvas and on the map."""

    name: str
    color: Color
    distance: float  # from the best line, as a share of the start's


PROBES = (Probe("A", Color(0), 0.8), Probe("B", Color(1), 0.55), Probe("C", Color(3), 0.3))


class GradientDescent(DescentIterations):
    idea = Text(
        "Every line has a loss: how far it misses the points. Gradient descent starts from any "
        "line and keeps nudging it in the direction in which the loss falls fastest."
    )
    needs = Needs(Task.REGRESSION)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    loss_symbol = "E"

    def train(self) -> Iterator[Step]:
        X, settings = self.samples.X, self.settings
        require_spread(self.samples)
        sizes = {"stochastic": 1, "mini-batch": settings[declared.BATCH_SIZE]}
        batch_size = sizes.get(settings[METHOD], len(X))
        self.noisy = batch_size < len(X)
        iterations = settings[ITERATIONS]
        self.model = GradientDescentRegression(
            learning_rate=settings[LEARNING_RATE],
            iterations=NOISY_ITERATIONS if self.noisy and iterations is None else iterations,
            batch_size=batch_size if self.noisy else None,
            momentum=settings[declared.MOMENTUM] if settings[METHOD] == "momentum" else 0.0,
            standardize=settings[STANDARDIZE],
            mean_loss=settings[LOSS] == "mean",
            start=self.start(),
            seed=settings[SEED],
        )
        yield from self.narrate(self.model.steps(X, self.samples.values))

    def opening(self) -> Iterator[Step]:
        self.automatic[LEARNING_RATE] = self.model.learning_rate_
        yield Step(MODEL_PHASE, "line", self.show_line, key=True, costly=True, made=self.history[0])
        yield Step(MODEL_PHASE, "landscape", self.show_landscape, key=True)
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling, key=True, made=self.scaling)

    def parts(self) -> Mapping[str, Part]:
        ask = gradient_descent_questions
        return {
            "predict": Part(
                self.show_predictions, lambda each: each.before, partial(ask.prediction, self)
            ),
            "residuals": Part(self.show_residuals, lambda each: each.before),
            "gradient": Part(
                self.show_gradient, lambda each: each.slope, partial(ask.direction, self)
            ),
            "update": Part(self.show_update, lambda each: each.update, partial(ask.landing, self)),
        }

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.linear_model import LinearRegression\n\nestimator = "
            "LinearRegression().fit(X, y)",
            Text(
                "LinearRegression solves for the minimum directly. SGDRegressor descends, but by "
                "default one row at a time, with a shrinking rate, half this loss and "
                "an L2 penalty."
            ),
        )

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            "loss": self.history[-1].loss,
            "r2": model.score(self.samples.X, self.samples.values),
            "iterations": model.n_iter_,
            "learning_rate": model.learning_rate_,
            "outcome": model.outcome_,
        }

    def show_line(self) -> Page:
        first = self.history[0]
        beta = self.scaling.to_data_units(first.beta)
        caption = _(
            "We can begin with any line. This one's loss, {loss}, comes from the squared vertical "
            "gaps between it and the points.",
            loss=self.digits(first.loss),
        )
        line = f"f(x) = {weighted_sum(beta[:-1], self.samples.names, beta[-1], self.digits)}"
        return Page(
            _("A line and its loss"),
            caption,
            self.figures(0, in_data_units=True),
            [Formula(r"f(x) = w^{\mathrm{T}}x + b", [line], "3.2"), self.loss_formula(0)],
            values={"beta": beta, "loss": first.loss},
        )

    def show_landscape(self) -> Page:
        landscape, standard = self.landscape(in_data_units=True), Scaling.standard(self.samples.X)
        start = standard.to_scaled_units(self.scaling.to_data_units(self.history[0].beta))
        best = standard.to_scaled_units(self.best)
        # In standard units the contours are circles, so quarter turns place lines around the best.
        offset = complex(*landscape.place(start - best)) or complex(np.std(self.samples.values))
        lines, spots, working = [], [], []
        for turns, probe in enumerate(PROBES, 1):
            place = complex(*landscape.place(best)) + probe.distance * offset * 1j**turns
            beta = standard.to_data_units(landscape.moved(start, Point(place.real, place.imag)))
            name, color, at = probe.name, probe.color, landscape.place(beta)
            lines.append(self.line(f"line {name}", beta, color))
            spots.append(Label(name, at, name, Side.RIGHT, color=color, bold=True, dot=True))
            working.append(
                f"{name}:  E{self.digits.vector(at)} = {self.digits(self.loss_of(beta))}"
            )
        legend = [LegendEntry(probe.name, probe.color) for probe in PROBES]
        return Page(
            _("Every line is a point on a map"),
            _(
                "Each pair (w, b) is one line, so the loss is a landscape over w and b. "
                "The best line lies at the bottom of it."
            ),
            self.figures(0, lines, spots, legend, residuals=False, in_data_units=True),
            [Formula(r"(w^*, b^*) = \arg\min_{(w,b)} E(w, b)", working, "3.4")],
        )

    def show_scaling(self) -> Page:
        digits, start = self.digits, self.history[0].beta
        same_line = Formula(
            r"w' = w\,\sigma, \quad b' = b + w^{\mathrm{T}}\mu",
            [
                f"(w; b) = {digits.vector(self.scaling.to_data_units(start))}",
                ["(w′; b′) =", Result(digits.vector(start))],
            ],
        )
        return Page(
            _("Standardise the features"),
            _(
                "Giving each feature mean 0 and deviation 1 rounds the valley towards a bowl, "
                "so downhill points nearer the bottom. The line itself has not changed."
            ),
            self.figures(0, residuals=False),
            [scaling_formula(self, self.scaling), same_line],
            values={"mean": self.scaling.centre, "deviation": self.scaling.spread},
            offers=[Offer(Text("See what happens without it"), (STANDARDIZE.to(False),))],
        )

    def show_result(self, stop: Stop) -> Page:
        return NamedWeights.of(self, stop.beta[:-1]).added_to(self.outcome_page(stop), self)

    def outcome_page(self, stop: Stop) -> Page:
        last = self.history[-1]
        best = replace(self.line("best", self.best, INK), width=1.5, dashed=True)
        page = Page(
            _("The bottom of the bowl"),
            _(
                "After {n} {n:iteration|iterations} the gradient has vanished: no change of the "
                "line can bring the loss below {loss}.",
                n=last.iteration,
                loss=self.digits(last.loss),
            ),
            self.figures(
                last.iteration, [best], legend=[LegendEntry(_("best line"), INK, Swatch.DASHES)]
            ),
            [self.weights_formula(stop.beta)],
            self.summary_table(),
            values=self.result(),
        )
        if stop.outcome is Outcome.CONVERGED:
            too_fast = float(f"{1.1 * self.critical_rate:.2g}")
            offer = Offer(
                Text("Try η = {rate}", rate=exact(too_fast)), (LEARNING_RATE.to(too_fast),)
            )
            return replace(page, offers=[offer])
        unstable = not self.noisy and self.model.learning_rate_ >= self.critical_rate * (1 - 1e-9)
        if stop.outcome is Outcome.DIVERGED or unstable:
            return self.explain_divergence(page)
        return self.explain_early_stop(page)

    def explain_divergence(self, page: Page) -> Page:
        model, digits = self.model, self.digits
        values = {"rate": exact(model.learning_rate_), "limit": digits(self.critical_rate)}
        caption = _(
            "With η = {rate}, the steps swing from side to side of the valley, and the swings "
            "never shrink. This loss needs η below {limit}.",
            **values,
        )
        if self.noisy:
            caption = _(
                "With η = {rate}, steps overshoot and the errors grow. Even on all rows η must be "
                "below {limit}, and a few rows can be much steeper.",
                **values,
            )
        top = "2" if not model.momentum else f"2 × (1 + {exact(model.momentum)})"
        top_symbols = r"2(1 + \gamma)" if model.momentum else "2"
        latex = rf"\eta < \frac{{{top_symbols}}}{{\lambda_{{\max}}}}"
        limit: Working = [
            "η <",
            Fraction(top, digits(model.curvature_)),
            "=",
            Result(digits(self.critical_rate)),
        ]
        return replace(
            page,
            title=_("The descent diverges"),
            caption=caption,
            formulas=[Formula(latex, [limit, _("λmax is the sharpest curvature of the loss.")])],
            table=self.iteration_table(len(self.iterations)),  # line by line, to show the swings
            offers=[Offer(Text("Use a safe rate"), (LEARNING_RATE.to(None),))],
            alarm=True,
        )

    def explain_early_stop(self, page: Page) -> Page:
        last = self.history[-1]
        values = {
            "n": last.iteration,
            "loss": self.digits(last.loss),
            "minimum": self.digits(self.loss_of(self.best)),
        }
        caption = self.short_of_minimum(self.loss_of(self.best))
        if self.noisy:
            caption = _(
                "After {n} {n:iteration|iterations} the loss is {loss}; its minimum is "
                "{minimum}. Each batch "
                "pulls its own way, so the line jitters unless the rate shrinks.",
                **values,
            )
        offers = [] if self.is_scaled else [Offer(Text("Standardise"), (STANDARDIZE.to(True),))]
        return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)

    @property
    def critical_rate(self) -> float:
        return 2 * (1 + self.model.momentum) / self.model.curvature_
