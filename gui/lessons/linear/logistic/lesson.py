"""Logistic regression: the model, then its training by Newton's method or gradient descent."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.two_class import sigmoid
from gui.engine.lesson import Counterpart, Step
from gui.engine.needs import Needs, Task
from gui.kit.lines import accuracy_line
from gui.kit.models import logistic
from gui.kit.scikit import scikit_counterpart
from gui.lessons.linear.logistic import questions as ask
from gui.lessons.linear.logistic import settings as declared
from gui.lessons.linear.logistic.figures import boundary_figure
from gui.lessons.linear.logistic.iteration import LogisticIterations
from gui.lessons.linear.logistic.model import HandLine, ModelPages
from gui.lessons.linear.logistic.settings import BOUNDARY
from gui.lessons.linear.shared.iterative import MODEL_PHASE, Part
from gui.lessons.linear.shared.named_weights import NamedWeights, weights_by_feature
from gui.lessons.linear.shared.parts import misclassified_lines
from gui.page.color import FOCUS
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Line, Mark
from gui.page.page import Formula, Page
from gui.page.questions import Question
from gui.text import Text, _


class Logistic(LogisticIterations):
    idea = Text(
        "A straight boundary, with a probability that changes smoothly across it. Training looks "
        "for the weights under which the true labels are most likely."
    )
    needs = Needs(Task.TWO_CLASSES)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS

    def train(self) -> Iterator[Step]:
        self.model = self.configured(LogisticRegression)
        yield from self.narrate(self.model.steps(self.samples.X, self.samples.y))

    def opening(self) -> Iterator[Step]:
        self.note_rate()
        yield Step(MODEL_PHASE, "score", lambda: ModelPages(self).score(), key=True)
        yield Step(
            MODEL_PHASE,
            "sigmoid",
            lambda: ModelPages(self).probability(),
            key=True,
            question=partial(ask.probability, self),
            made=lambda: sigmoid(HandLine(self).z),
        )
        yield Step(MODEL_PHASE, "odds", lambda: ModelPages(self).odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "log-odds", lambda: ModelPages(self).log_odds(), seconds=2.5)
        yield Step(MODEL_PHASE, "likelihood", lambda: ModelPages(self).likelihood())
        yield Step(
            MODEL_PHASE,
            "loss",
            lambda: ModelPages(self).cross_entropy(self.scaling),
            key=True,
            made=lambda: HandLine(self),
        )
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling, made=self.scaling)

    def parts(self) -> Mapping[str, Part]:
        return self.parts_asking(partial(ask.slope, self), partial(ask.update, self))

    def result_question(self, stop: Stop) -> Callable[[], Question]:
        return partial(ask.decision, self, stop)

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            logistic(self.model.l2).code,
            Text(
                "By default scikit-learn has an L2 penalty (C = 1/λ = 1), and stops L-BFGS earlier."
            ),
        )

    def result(self) -> Mapping[str, object]:
        model, samples = self.model, self.samples
        z = model.decision_function(samples.X)
        wrong = np.flatnonzero((z > 0) != samples.y)
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            "classes": samples.classes,
            "loss": self.history[-1].loss,
            "cross_entropy": row_losses(z, samples.y).sum(),
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "iterations": model.n_iter_,
            "outcome": self.outcome,
        }

    def show_result(self, stop: Stop) -> Page:
        samples, reached = self.samples, self.history[-1].iteration
        plot = self.score_plot(reached)
        predicted = (plot.z > 0).astype(np.intp)
        figures, notes = self.figures(reached, plot.sigmoid()), []
        if self.settings[BOUNDARY] is not None:
            figures[0], note = self.against_hand_line(stop)
            notes.append(note)
        weights = self.weights_formula(stop.beta)
        if self.outcome is Outcome.CONVERGED and not self.is_scaled:
            weights = replace(weights, latex=r"\beta^* = \arg\min_\beta \ell(\beta)", number="3.28")
        right = int(np.count_nonzero(predicted == samples.y))
        verdicts = Formula(
            "", [accuracy_line(right, len(samples)), *misclassified_lines(samples, predicted)]
        )
        page = self.result_page(stop, _("The most likely boundary"), figures, [weights, verdicts])
        page = replace(page, values=self.result(), notes=[*page.notes, *notes])
        return NamedWeights.of(self, stop.beta[:-1], samples.classes[1:]).added_to(page, self)

    def why_no_optimum(self, norm: str) -> str:
        return _(
            "{reason} Scaling up that line's weights always lowers the loss, so they would grow "
            "for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the loss a minimum.",
            reason=self.separability(),
            norm=norm,
        )

    def separability(self) -> str:
        X, y = self.samples.X, self.samples.y
        if self.model.score(X, y) == 1:
            return _("A line separates these classes.")
        if self.reference.score(X, y) == 1:
            return _("A line separates these classes, though training has not reached it yet.")
        return _("Some line has no row on its wrong side, though some lie exactly on it.")

    def against_hand_line(self, stop: Stop) -> tuple[Figure, str]:
        hand = HandLine(self)
        coefficients = self.canvas.restrict(hand.beta)
        marks: list[Mark] = [Line("yours", coefficients, color=FOCUS, dashed=True), *hand.handles()]
        legend = [LegendEntry(_("your line"), FOCUS, Swatch.DASHES)]
        beta = self.scaling.to_scaled_units(hand.beta)
        note = _("Your line's loss is {loss}.", loss=self.digits(self.objective.loss(beta, hand.z)))
        return boundary_figure(self.canvas, stop.beta, marks, legend), note
