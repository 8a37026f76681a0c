"""What the lessons on iterative methods share: settings, the script, the loss curve, the table."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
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
from gui.lessons.lesson import Lesson, Phase, Step
from gui.lessons.linear.parts import RESULT_PHASE, logarithmic_axis
from gui.page.color import ALARM, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Mark, Point, Side
from gui.page.numbers import exact, subscript
from gui.page.page import Formula, Page, Piece, Result, Table, TableRow
from gui.page.parameters import Choice, Number, Numbers, Option, Place, Slider
from gui.page.questions import Question
from gui.text import Text, _

MODEL_PHASE = Phase("model", Text("The model"))
FIRST_PHASE = Phase("first-iteration", Text("One iteration"))
ITERATE_PHASE = Phase("iterate", Text("Repeat"))

TABLE_LINES = 5

LEARNING_RATE: Number[float | None] = Number(
    "learning_rate",
    Text("Learning rate η"),
    None,
    low=1e-20,
    high=1000,
    slider=Slider(0.001, 10),
    help=Text("How far each update goes. Left empty, a rate that cannot overshoot is chosen."),
)
ITERATIONS: Number[int | None] = Number(
    "iterations",
    Text("Iterations"),
    None,
    low=0,
    high=100_000,
    whole=True,
    place=Place.MORE,
    help=Text("Make exactly this many updates. Left empty, the method runs until it converges."),
)
START = Numbers(
    "start",
    Text("Start (w, b)"),
    None,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("The first weights, then the first bias; for standardised features if they are on."),
)
DETAIL = Choice(
    "detail",
    Text("Open into parts"),
    "first",
    options=(
        Option("first", Text("The first iteration")),
        Option("every", Text("Every iteration")),
        Option("none", Text("No iteration")),
    ),
    place=Place.MORE,
)
LOSS_OPTIONS = (Option("mean", Text("Mean")), Option("sum", Text("Sum")))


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
        self._trail = np.empty((0, 0))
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
    def prime(self) -> str:
        """Marks the symbols that belong to standardised features."""
        return "′" if self.is_scaled else ""

    @property
    def trail(self) -> Floats:
        """A row for each evaluation so far: its number, its loss, then β."""
        if len(self._trail) != len(self.history):
            losses = [each.loss for each in self.history]
            betas = np.array([each.beta.ravel() for each in self.history])
            self._trail = np.column_stack([np.arange(len(losses)), losses, betas])
        return self._trail

    def loss_figure(self, reached: int, minimum: float | None = None) -> Figure:
        xy = self.trail[:, :2]
        diverged = self.stop is not None and self.stop.outcome is Outcome.DIVERGED
        extremes = [xy[:, 1].min(), xy[:, 1].max(), xy[0, 1] if minimum is None else minimum]
        y_axis = Axis.around(self.loss_symbol, extremes, 0.12)
        marks: list[Mark] = []
        last = max(len(xy) - 1, 1)
        x_axis = Axis(_("iteration"), -0.03 * last, 1.04 * last, whole=True)
        if xy[:, 1].max() > 100 * xy[0, 1] > 0:
            xy = np.column_stack([xy[:, 0], np.log10(np.maximum(xy[:, 1], 1e-300))])
            y_axis = logarithmic_axis(self.loss_symbol, xy[:, 1])
        elif minimum is not None:
            floor = np.array([[x_axis.low, minimum], [x_axis.high, minimum]])
            marks.append(Curve("minimum", floor, color=MUTED, width=1, dashed=True))
        color = ALARM if diverged else MODEL
        text = self.digits(self.history[reached].loss)
        marks += [
            Curve("loss", xy[: reached + 1], color=color, dots=len(xy) <= 30),
            Label("now", Point.of(xy[reached]), text, Side.ABOVE, color=color, bold=True, dot=True),
        ]
        return Figure("loss", _("Loss by iteration"), x_axis, y_axis, marks)

    def weight_names(self) -> list[str]:
        count = len(self.samples.features)
        weights = ["w"] if count == 1 else [f"w{subscript(index + 1)}" for index in range(count)]
        return [name + self.prime for name in (*weights, "b")]

    def iteration_table(self, reached: int) -> Table:
        names = self.weight_names()
        columns = [*self.canvas.shown, len(self.samples.features)]
        rows = [
            TableRow(
                [
                    str(each.iteration),
                    *map(self.digits, each.beta.ravel()[columns]),
                    self.digits(each.loss),
                ],
                current=each.iteration == reached,
            )
            for each in self.history[max(reached + 1 - TABLE_LINES, 0) : reached + 1]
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

    def descent_formula(self, latex: str, iteration: Iteration, rate: float) -> Formula:
        digits = self.digits
        line: list[Piece] = [
            digits.column(iteration.before.beta),
            f"− {exact(rate)} ×",
            digits.column(iteration.slope.gradient),
            "=",
            digits.column(iteration.after.beta),
        ]
        return Formula(latex, [line])

    def weights_formula(self, beta: Floats) -> Formula:
        """The learned weights in the data's own units."""
        w = self.digits(beta[0]) if len(beta) == 2 else self.digits.vector(beta[:-1])
        latex = r"w = w'/\sigma, \quad b = b' - w^{\mathrm{T}}\mu" if self.is_scaled else ""
        return Formula(latex, [["w =", Result(w)], ["b =", Result(self.digits(beta[-1]))]])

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
                "After {n} iterations the loss is {loss}, its minimum to these digits. The "
                "gradient has not quite vanished, so the weights are still creeping.",
                **values,
            )
        return _(
            "After {n} iterations the loss is {loss}; its minimum is {minimum}. More iterations "
            "or a better rate would close the gap.",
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
