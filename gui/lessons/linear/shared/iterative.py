"""What the lessons on iterative methods share: the script and the table."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.iteration import (
    Curvature,
    Evaluation,
    IterationStep,
    Outcome,
    Slope,
    Stop,
    Update,
)
from algorithms.linear.scaling import Scaling
from gui.engine.lesson import Lesson, Phase, Step
from gui.lessons.linear.shared.iterative_settings import DETAIL, START
from gui.lessons.linear.shared.loss_curve import loss_curve
from gui.lessons.linear.shared.parts import RESULT_PHASE, finer, shown_centre
from gui.page.color import ALARM, MODEL
from gui.page.figure import Figure
from gui.page.numbers import bracketed, exact, subscript
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Piece, Result
from gui.page.questions import Question
from gui.page.spelling import Working
from gui.text import Text, _

MODEL_PHASE = Phase("model", Text("The model"))
FIRST_PHASE = Phase("first-iteration", Text("One iteration"))
ITERATE_PHASE = Phase("iterate", Text("Repeat"))

TABLE_LINES = 5


@dataclass(eq=False, slots=True)
class Iteration:
    """One update, from `before` to `after`. They are numbered from 1."""

    before: Evaluation
    slope: Slope
    curvature: Curvature | None
    update: Update
    after: Evaluation

    @property
    def number(self) -> int:
        return self.after.iteration


@dataclass(frozen=True)
class Part:
    """One page of an opened iteration."""

    show: Callable[[Iteration], Page]
    made: Callable[[Iteration], object]  # which of the algorithm's steps it shows
    ask: Callable[[Iteration], Question] | None = None


class IterativeLesson(Lesson):
    loss_symbol: str
    scaling: Scaling
    history: list[Evaluation]
    iterations: list[Iteration]
    stop: Stop | None = None

    @abstractmethod
    def opening(self) -> Iterator[Step]:
        """The steps before the first iteration."""

    @abstractmethod
    def parts(self) -> Mapping[str, Part]:
        """The pages that an opened iteration has, by name. The last is its "update"."""

    @abstractmethod
    def show_result(self, stop: Stop) -> Page: ...

    def result_question(self, stop: Stop) -> Callable[[], Question] | None:
        return None

    def narrate(self, steps: Iterator[IterationStep]) -> Iterator[Step]:
        self.history, self.iterations = [], []
        self._stacked = np.empty((0, 0))
        self._parts = self.parts()
        curvature = None
        for step in self.watch(steps):
            match step:
                case Slope():
                    slope = step
                case Curvature():
                    curvature = step
                case Update():
                    update = step
                case Evaluation() if self.history:
                    iteration = Iteration(self.history[-1], slope, curvature, update, step)
                    self.history.append(step)
                    self.iterations.append(iteration)
                    yield from self._iteration_steps(iteration)
                case Evaluation():
                    self.history.append(step)
                    yield from self.opening()
                case Scaling():
                    self.scaling = step
                case Stop():
                    self.stop = step
                    show, ask = partial(self.show_result, step), self.result_question(step)
                    yield Step(RESULT_PHASE, "result", show, key=True, question=ask, made=step)

    def _iteration_steps(self, iteration: Iteration) -> Iterator[Step]:
        number, detail = iteration.number, self.settings[DETAIL]
        opened = detail == "every" or (detail == "first" and number == 1)
        phase = FIRST_PHASE if opened and number == 1 else ITERATE_PHASE
        # Early iterations move far and deserve a look; late ones barely move.
        seconds = 3.2 / number
        for name in self._parts if opened else ("update",):
            part = self._parts[name]
            key = number == 1 or (name == "update" and _is_milestone(number))
            ask = partial(part.ask, iteration) if part.ask and key and number <= 2 else None
            show, made = partial(part.show, iteration), part.made(iteration)
            yield Step(phase, name, show, number, seconds, key, question=ask, made=made)

    @property
    def weight_count(self) -> int:
        return len(self.samples.features) + 1

    def start(self) -> list[float] | None:
        count = self.weight_count
        self.automatic[START] = (0.0,) * min(count, 4)
        start = self.numbers(START, count)
        return None if start is None else start.tolist()

    @property
    def is_scaled(self) -> bool:
        return bool((self.scaling.spread != 1).any() or self.scaling.centre.any())

    @property
    def spread_latex(self) -> str:
        """What the features are divided by."""
        return r"\sigma"

    @property
    def prime(self) -> str:
        """Marks the symbols that belong to standardised features."""
        return "′" if self.is_scaled else ""

    @property
    def losses(self) -> Floats:
        return self._trail()[:, 0]

    @property
    def betas(self) -> Floats:
        return self._trail()[:, 1:]

    def _trail(self) -> Floats:
        """A row for each evaluation so far: its loss, then β."""
        if len(self._stacked) != len(self.history):
            losses = [each.loss for each in self.history]
            betas = np.array([each.beta.ravel() for each in self.history])
            self._stacked = np.column_stack([losses, betas])
        return self._stacked

    def loss_figure(self, reached: int, minimum: float | None = None) -> Figure:
        diverged = self.stop is not None and self.stop.outcome is Outcome.DIVERGED
        color = ALARM if diverged else MODEL
        return loss_curve(self.losses, reached, self.loss_symbol, color, self.digits, minimum)

    def weight_names(self) -> list[str]:
        count = len(self.samples.features)
        weights = ["w"] if count == 1 else [f"w{subscript(index + 1)}" for index in range(count)]
        return [name + self.prime for name in (*weights, "b")]

    def iteration_table(self, reached: int) -> Table:
        return self._table(range(max(reached + 1 - TABLE_LINES, 0), reached + 1))

    def summary_table(self) -> Table:
        """From the start to the end: the last few lines alone would all look the same."""
        last = len(self.history) - 1
        if last < TABLE_LINES:
            return self._table(range(last + 1))
        between = np.geomspace(1, last, TABLE_LINES - 1).round().astype(int)
        return self._table([0, *between.tolist()])

    def _table(self, numbers: Iterable[int]) -> Table:
        listed = [self.history[number] for number in numbers]
        names = self.weight_names()
        columns = [*self.canvas.shown, len(self.samples.features)]
        rows = [
            TableRow(
                [
                    str(each.iteration),
                    *map(self.digits, each.beta.ravel()[columns]),
                    self.digits(each.loss),
                ],
                current=each is listed[-1],
            )
            for each in listed
        ]
        headers = ["t", *(names[column] for column in columns), self.loss_symbol]
        return Table(headers, rows, whole=self._whole_table)

    def _whole_table(self) -> list[list[str]]:
        lines = [["t", *self.weight_names(), self.loss_symbol]]
        for each in self.history:
            lines.append(
                [str(each.iteration), *map(repr, each.beta.ravel().tolist()), repr(each.loss)]
            )
        return lines

    def descent_line(
        self, before: Floats, rate: float, gradient: Floats, after: Floats
    ) -> list[Piece]:
        column = self.digits.column
        return [column(before), f"− {exact(rate)} ×", column(gradient), "=", column(after)]

    def weights_formula(self, beta: Floats) -> Formula:
        """The learned weights in the data's own units."""
        digits, spread = self.digits, self.spread_latex
        w, b = digits(beta[0]) if len(beta) == 2 else digits.vector(beta[:-1]), digits(beta[-1])
        lines: list[Working] = [["w =", Result(w)], ["b =", Result(b)]]
        if not self.is_scaled:
            return Formula("", lines)
        if len(beta) == 2:
            fine = finer(digits)
            scaled_w, scaled_b = map(fine, self.history[-1].beta)
            product = (
                f"{bracketed(fine(beta[0]))} × {bracketed(fine(shown_centre(self.scaling, 0)))}"
            )
            lines = [
                ["w =", Fraction(scaled_w, fine(self.scaling.spread[0])), "=", Result(w)],
                [f"b = {scaled_b} − {product} =", Result(b)],
            ]
        return Formula(rf"w = w'/{spread}, \quad b = b' - w^{{\mathrm{{T}}}}\mu", lines)

    def mean_loss_remark(self) -> str:
        return _("For a mean, the sum is divided by m = {m}.", m=len(self.samples))

    def loss_change(self, iteration: Iteration) -> str:
        before, after = iteration.before.loss, iteration.after.loss
        values = {"before": self.digits(before), "after": self.digits(after)}
        if values["before"] == values["after"]:
            return _("The loss stays at {after} to these digits.", **values)
        if after < before:
            return _("The loss falls from {before} to {after}.", **values)
        return _("The loss rises from {before} to {after}: the step overshot.", **values)

    def short_of_minimum(self, minimum: float) -> str:
        last = self.history[-1]
        values = {
            "n": last.iteration,
            "loss": self.digits(last.loss),
            "minimum": self.digits(minimum),
        }
        if values["loss"] == values["minimum"]:
            return _(
                "After {n} {n:iteration|iterations} the loss is {loss}, its minimum to these "
                "digits. The "
                "gradient has not quite vanished, so the weights are still creeping.",
                **values,
            )
        return _(
            "After {n} {n:iteration|iterations} the loss is {loss}; its minimum is {minimum}. "
            "More iterations "
            "would close the gap.",
            **values,
        )

    def iteration_values(self, iteration: Iteration) -> dict[str, object]:
        after = iteration.after
        return {
            "iteration": after.iteration,
            "gradient": iteration.slope.gradient,
            "beta": after.beta,
            "beta_in_data_units": self.scaling.to_data_units(after.beta),
            "loss": after.loss,
        }


def _is_milestone(number: int) -> bool:
    """1, 2, 5, 10, 20, 50 and so on."""
    return str(number).rstrip("0") in ("1", "2", "5")
