"""Softmax regression: all the classes trained together, and set against one-vs-rest."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.iteration import Outcome, Stop
from algorithms.linear.softmax_loss import row_losses, softmax
from algorithms.multiclass import OutputCodeClassifier
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.kit import models
from gui.kit.lines import accuracy_line
from gui.kit.model_settings import AUTOMATIC_L2
from gui.kit.scikit import scikit_counterpart
from gui.lessons.linear.shared.iterative import MODEL_PHASE, Part
from gui.lessons.linear.shared.named_weights import NamedWeights, weights_by_feature
from gui.lessons.linear.softmax import settings as declared
from gui.lessons.linear.softmax.figures import (
    difference_figure,
    region_figure,
    scores_of,
    small_regions,
)
from gui.lessons.linear.softmax.iteration import SoftmaxIterations
from gui.lessons.linear.softmax.model import ModelPages
from gui.lessons.linear.softmax.verdict import SCORE_LATEX, Verdict, ask_class, new_sample
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Figure
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.questions import Question
from gui.page.spelling import Working
from gui.text import Text, _

COMPARE = Phase("compare", Text("Against one-vs-rest"))
MOST_WEIGHTS = 1000  # the Hessian has the square of this many entries


class Softmax(SoftmaxIterations):
    idea = Text(
        "Logistic regression for many classes. Each class scores a point, the scores become "
        "probabilities that add up to 1, and all the weights are trained together."
    )
    needs = Needs(Task.CLASSES)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    l2 = AUTOMATIC_L2
    penalty_offer = Offer(Text("Add an L2 penalty"), (AUTOMATIC_L2.to(None),))

    def train(self) -> Iterator[Step]:
        if self.weight_count > MOST_WEIGHTS:
            message = Text(
                "These classes and features need {count} weights, and the limit is {most}. "
                "Choose fewer features.",
                count=self.weight_count,
                most=MOST_WEIGHTS,
            )
            raise Problem(message)
        self.model = self.configured(SoftmaxRegression)
        yield from self.narrate(self.model.steps(self.samples.X, self.samples.y))

    def opening(self) -> Iterator[Step]:
        self.note_rate()
        step = partial(Step, MODEL_PHASE, key=True)
        yield step("scores", lambda: ModelPages(self).scores())
        yield step("exponentials", lambda: ModelPages(self).exponentials())
        yield step(
            "softmax",
            lambda: ModelPages(self).probabilities(),
            question=lambda: ModelPages(self).ask_probability(),
            made=lambda: partial(softmax, ModelPages(self).z),
        )
        yield step(
            "loss",
            lambda: ModelPages(self).cross_entropy(),
            made=lambda: partial(row_losses, ModelPages(self).row_scores, self.samples.y),
        )
        if self.is_scaled:
            yield Step(MODEL_PHASE, "scaling", self.show_scaling, made=self.scaling)

    def parts(self) -> Mapping[str, Part]:
        return self.parts_asking(self.ask_slope)

    def result_question(self, stop: Stop) -> Callable[[], Question]:
        return lambda: ask_class(Verdict(self, stop.beta))

    def apply(self) -> Iterator[Step]:
        """A run that did not converge ends on the page that says why."""
        self.new_sample = new_sample(self)
        if self.outcome is not Outcome.CONVERGED:
            return
        step = partial(Step, COMPARE, key=True)
        yield step("lines", self.show_lines, made=partial(self.model.predict, [self.new_sample]))
        yield step("one-vs-rest", self.show_rival, costly=True)
        yield step("difference", self.show_difference)

    @cached_property
    def rival(self) -> OutputCodeClassifier:
        rival = OutputCodeClassifier(LogisticRegression(l2=self.model.l2), code="ovr")
        deque(rival.steps(self.samples.X, self.samples.y), maxlen=0)
        return rival

    @property
    def rival_beta(self) -> Floats:
        learners = self.rival.learners_
        return np.array([each.beta_ for each in learners if isinstance(each, LogisticRegression)])

    @cached_property
    def ours(self) -> Labels:
        return self.model.predict(self.samples.X)

    @cached_property
    def theirs(self) -> Labels:
        return self.rival.predict(self.samples.X)

    def accuracy(self, predicted: Labels, name: str = "") -> Working:
        return accuracy_line(int((predicted == self.samples.y).sum()), len(predicted), name)

    def accuracy_bars(self) -> Figure:
        bars = []
        for name, predicted, color in (
            ("Softmax", self.ours, MODEL),
            (_("One-vs-rest"), self.theirs, MUTED),
        ):
            share = float(np.mean(predicted == self.samples.y))
            bars.append(Bar(name, share, percent(share), color))
        return replace(bar_chart("accuracy", _("Training accuracy"), bars, 1), weight=0.6)

    def why_no_optimum(self, norm: str) -> str:
        return _(
            "Straight borders can separate some of the classes with no row on the wrong side, so "
            "the weights would grow for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the "
            "loss a minimum.",
            norm=norm,
        )

    def show_result(self, stop: Stop) -> Page:
        last, verdict = self.history[-1], Verdict(self, stop.beta)
        lines: list[Working] = [
            ["(w, b) =", self.beta_matrix(stop.beta)],
            self.accuracy(self.ours),
            verdict.answer_line(),
        ]
        figures = [verdict.canvas(), *self.figures(last, errors=False)[1:]]
        page = self.result_page(stop, _("The most likely weights"), figures, [Formula("", lines)])
        page = replace(page, values={"beta": stop.beta, "loss": last.loss})
        return self.named_weights().added_to(page, self, kept=1)

    def named_weights(self) -> NamedWeights:
        return NamedWeights.of(self, self.model.coef_, self.samples.classes)

    def show_lines(self) -> Page:
        verdict = Verdict(self, self.model.beta_)
        bars = replace(verdict.probability_bars(_("The new sample's probabilities")), weight=0.7)
        return Page(
            _("Each class's line"),
            _(
                "Along a dashed line, one class scores zero. The borders are where the two highest "
                "scores are equal, so no line has to cut its class off alone."
            ),
            [verdict.canvas(shaded=False, lines=True), verdict.score_columns(), bars],
            [Formula(SCORE_LATEX, verdict.score_lines())],
            verdict.table(),
            values={"query": verdict.x, "z": verdict.z, "p": verdict.p},
        )

    def show_rival(self) -> Page:
        canvas = region_figure(self.canvas, self.rival_beta, shaded=False, lines=True)
        lines: list[Working] = [
            ["(w, b) =", self.beta_matrix(self.rival_beta)],
            self.accuracy(self.theirs),
        ]
        return Page(
            _("One-vs-rest on the same rows"),
            _(
                "Here each line is a logistic regression trained alone, its class against all the "
                "others. That is hard for a class that lies between others."
            ),
            [canvas, small_regions(self.canvas, self.model.beta_, "Softmax"), self.accuracy_bars()],
            [Formula(r"p_k = \frac{1}{1 + e^{-z_k}}", lines)],
            values={"beta": self.rival_beta},
        )

    def show_difference(self) -> Page:
        samples, differ, query = self.samples, self.ours != self.theirs, self.new_sample
        canvas = difference_figure(
            self.canvas, self.model.beta_, self.rival_beta, differ, [self.query_handle(query)]
        )
        names = ("Softmax", _("One-vs-rest"))
        right = [differ & (predicted == samples.y) for predicted in (self.ours, self.theirs)]
        answers = [
            str(samples.classes[model.predict([query])[0]]) for model in (self.model, self.rival)
        ]
        rows = [
            TableRow([name, str(int(won.sum())), answer], rows=samples.rows[won])
            for name, won, answer in zip(names, right, answers, strict=True)
        ]
        page = Page(
            _("Where the two differ"),
            _(
                "Wherever the plane is shaded red, the two methods name different classes. "
                "They disagree on {count} training {count:row|rows}.",
                count=int(differ.sum()),
            ),
            [canvas, small_regions(self.canvas, self.rival_beta, names[1]), self.accuracy_bars()],
            [
                Formula(
                    "", [self.accuracy(self.ours, names[0]), self.accuracy(self.theirs, names[1])]
                )
            ],
            Table(["", _("Only it is right"), _("New sample")], rows),
            values=self.result(),
        )
        return self.named_weights().added_to(page, self)

    def result(self) -> Mapping[str, object]:
        model, samples = self.model, self.samples
        p = model.predict_proba([self.new_sample])[0]
        by_class = [dict(zip(samples.classes, w, strict=True)) for w in model.coef_.T]
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, by_class),
            "classes": samples.classes,
            "loss": self.history[-1].loss,
            "cross_entropy": row_losses(scores_of(model.beta_, samples.X), samples.y).sum(),
            "accuracy": np.mean(self.ours == samples.y),
            "ovr_accuracy": np.mean(self.theirs == samples.y),
            "misclassified": samples.rows[self.ours != samples.y] + 1,
            "iterations": model.n_iter_,
            "outcome": self.outcome,
            "query": self.new_sample,
            "probabilities": p,
            "prediction": samples.classes[int(p.argmax())],
        }

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            models.softmax(self.model.l2, len(self.samples.classes)).code,
            Text(
                "With three or more classes, LogisticRegression is softmax regression and C = 1/λ. "
                "With two it keeps only the difference of the two rows, and C = 2/λ."
            ),
        )
