"""What the lessons on iterative methods share: the record of a run, and its steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Self, TypeVar

import numpy as np

from algorithms.arrays import Floats, with_ones
from algorithms.linear.iteration import Curvature, Evaluation, IterationStep, Slope, Stop, Update
from algorithms.linear.scaling import Scaling
from gui import kit
from gui.lessons.linear.shared.settings import DETAIL, START
from gui.text import Text

State = TypeVar("State", contravariant=True)
# The loss's sharpest curvature over its flattest. Beyond it, a descent does not reach the bottom.
MOST_ELONGATED = 500
STOPS = (1, 2, 10, 100, 1000)  # the iterations that a clicker stops at; it plays those between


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

    def shown_by(self, part: str) -> object:
        """The algorithm's step that a part shows. Descent has none for the Hessian."""
        later = {"gradient": self.slope, "hessian": self.curvature, "update": self.update}
        return later.get(part, self.before)


@dataclass(frozen=True)
class Part(Generic[State]):
    """One step of an opened iteration."""

    name: str
    page: Callable[[State, Iteration], kit.Page]
    code: Sequence[object] = ()
    ask: Callable[[State, Iteration], kit.Question] | None = None

    def question(self, iteration: Iteration) -> Callable[[State], kit.Question] | None:
        ask = self.ask
        return ask and (lambda lesson: ask(lesson, iteration))


class IterativeLesson(kit.Lesson):
    """`train` calls `begin`, yields the steps about the model, and then those of `iterate`."""

    loss_symbol: str
    spread_latex = r"\sigma"  # what standardising divides the features by
    scaling: Scaling
    history: list[Evaluation]
    iterations: list[Iteration]
    stop: Stop

    def begin(self, steps: Iterator[IterationStep]) -> None:
        """Run the algorithm as far as the loss of its first weights."""
        self._steps = self.watch(steps)
        scaling, first = next(self._steps), next(self._steps)
        assert isinstance(scaling, Scaling)
        assert isinstance(first, Evaluation)
        self.scaling, self.history, self.iterations = scaling, [first], []

    def iterate(self, parts: Sequence[Part[Self]]) -> Iterator[kit.Step]:
        """Run it to its end. An iteration that is not opened has only the last part, the update."""
        curvature = None
        for step in self._steps:
            match step:
                case Slope():
                    slope = step
                case Curvature():
                    curvature = step
                case Update():
                    update = step
                case Evaluation():
                    iteration = Iteration(self.history[-1], slope, curvature, update, step)
                    self.history.append(step)
                    self.iterations.append(iteration)
                    yield from self._steps_of(iteration, parts)
                case Stop():
                    self.stop = step

    def _steps_of(self, iteration: Iteration, parts: Sequence[Part[Self]]) -> Iterator[kit.Step]:
        number, detail = iteration.number, self.settings[DETAIL]
        opened = detail == "every" or (detail == "first" and number == 1)
        if opened and number == 1:
            self.phase("first-iteration", Text("One iteration"))
        elif number <= 2:
            self.phase("iterate", Text("Repeat"))
        parts = [part for part in parts if iteration.shown_by(part.name)]
        for part in parts if opened else parts[-1:]:
            key = number == 1 or (part is parts[-1] and number in STOPS)
            yield self.step(
                part.name,
                part.page,
                iteration,
                number=number,
                # Early iterations move far, and late ones barely move.
                seconds=3.2 if number == 1 else 2.4 / number,
                key=key,
                ask=part.question(iteration) if key and number <= 2 else None,
                traced=iteration.shown_by(part.name),
                code=part.code,
            )

    @property
    def weight_count(self) -> int:
        return len(self.samples.features) + 1

    def weight_names(self) -> list[str]:
        count = len(self.samples.features)
        weights = [f"w{kit.subscript(index + 1)}" for index in range(count)] if count > 1 else ["w"]
        return [name + self.prime for name in (*weights, "b")]

    def start(self) -> list[float] | None:
        """The first weights, if the user has set them."""
        self.automatic[START] = (0.0,) * min(self.weight_count, 4)
        start = self.numbers(START, self.weight_count)
        return None if start is None else start.tolist()

    def scaling_choice(self, chosen: bool | None) -> bool | None:
        """Drawn points need no scaling, unless they are bunched too tightly to descend on."""
        if chosen is not None or not self.samples.dataset.drawn:
            return chosen
        elongation = np.linalg.cond(with_ones(self.samples.X)) ** 2
        return False if elongation <= MOST_ELONGATED else None

    @property
    def is_scaled(self) -> bool:
        return bool((self.scaling.spread != 1).any() or self.scaling.centre.any())

    @property
    def prime(self) -> str:
        """Marks the symbols that belong to standardised features."""
        return "′" if self.is_scaled else ""

    @cached_property
    def losses(self) -> Floats:
        """Of the finished run."""
        return np.array([each.loss for each in self.history])
