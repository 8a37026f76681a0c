"""The linear support vector machine: the margin, slack, and the dual problem."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.linear.iteration import Outcome
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.dual import Multipliers
from algorithms.svm.margin import distances, margin
from gui import kit
from gui.lessons.svm.shared import closing, machine
from gui.lessons.svm.svm import dual_pages, margin_pages, questions, settings
from gui.lessons.svm.svm.state import HandLine, State
from gui.text import Text

OTHER_COSTS = (0.1, 10)  # times C


class Svm(State, declared=settings):
    needs = machine.needs(kit.Task.TWO_CLASSES)

    def train(self) -> Iterator[kit.Step | None]:
        self.begin(SupportVectorClassifier())
        self.phase("margin", Text("Margin"))
        step = partial(self.step, key=True)
        # The line is read only when a step is traced, as it may have been dragged since.
        hand = partial(HandLine, self)
        yield step("line", margin_pages.line, traced=hand, code=[distances])
        yield from self.scaling_steps()
        yield from self.solve()
        separator = self.model
        if not self.is_hard:
            separator = SupportVectorClassifier(math.inf, standardize=True)
            yield from machine.paced(separator.steps(self.samples.X, self.samples.y))
        if separator.outcome_ is Outcome.CONVERGED:
            yield step("lines", margin_pages.lines, separator)
        else:
            yield step("overlap", margin_pages.overlap)
        yield step("distance", margin_pages.distance, traced=hand, code=[distances])
        yield step(
            "margin",
            margin_pages.margin,
            ask=questions.margin,
            traced=lambda: hand().street.width,
            code=[margin],
        )
        traced = partial(margin, self.best.w)
        if not self.is_hard:
            yield step(
                "slack",
                margin_pages.slack,
                ask=questions.slack,
                traced=lambda: partial(hand().soft_street.cost, self.model.C_),
            )
            traced = partial(self.best.cost, self.model.C_)
        yield step("widest", margin_pages.widest, traced=traced)

        yield from self.dual_steps()
        if not self.is_hard:
            yield from self.cost_steps()
        self.phase("result", Text("Result"))
        predict = partial(self.model.predict, self.samples.X)
        yield step("result", closing.result, traced=predict, code=closing.CODE)

    def dual_steps(self) -> Iterator[kit.Step]:
        step, solution = partial(self.step, key=True), self.model.solution_
        self.phase("dual", Text("Dual problem"))
        yield step("dual", dual_pages.dual, traced=solution, code=machine.DUAL_CODE)
        yield step("kkt", dual_pages.kkt, ask=questions.multiplier if self.has_clear_row else None)
        yield step("weights", dual_pages.weights, traced=self.model.scaled_weights)
        page = dual_pages.bias if len(self.free) else dual_pages.loose_bias
        ask = questions.bias if len(self.free) else None
        yield step("bias", page, ask=ask, traced=solution, code=[Multipliers.bias])

    def cost_steps(self) -> Iterator[kit.Step | None]:
        self.phase("cost", Text("C and the loss"))
        for number, factor in enumerate(OTHER_COSTS):
            other = machine.OtherMachine(self, float(f"{factor * self.model.C_:.12g}"))
            yield from other.training()
            cost = partial(self._other_cost, other)
            page = margin_pages.other_cost
            yield self.step("cost", page, other, number=number, key=True, traced=cost)
        traced = partial(self.best.cost, self.model.C_)
        yield self.step("losses", margin_pages.losses, key=True, traced=traced)

    def _other_cost(self, other: machine.OtherMachine) -> Callable[[], object]:
        return partial(self.street_of(other.model).cost, other.model.C_)

    def result(self) -> Mapping[str, object]:
        return {**super().result(), "margin": self.best.width, "slack": self.best.xi}
