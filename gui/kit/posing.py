"""What a lesson's problem.py is written with: it draws a `Given`, and asks about its run."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, cached_property, partial
from typing import Generic, TypeVar, cast

import numpy as np

from gui.data.dataset import Dataset
from gui.engine.diagnosis import slips_at
from gui.engine.lesson import Lesson
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.steps import Address
from gui.kit.dice import Dice
from gui.page.answer_keys import ChoiceKey, Key, NumberKey
from gui.page.arithmetic import Expression, Style, Value, fixed
from gui.page.evaluation import evaluate, mapped
from gui.page.numbers import Digits
from gui.page.page import Formula, Table, TableRow
from gui.page.parameters import Change
from gui.page.slips import Found, Slip, Slipped, find
from gui.page.spelling import TextSpeller, Working
from gui.text import _

L = TypeVar("L", bound=Lesson)

DECIMALS = 3  # that every answer is asked to
# For working with rounded values: a share of the answer, within these bounds.
RELATIVE_TOLERANCE, USUAL_TOLERANCES = 0.005, (0.002, 0.05)
MOST_TOLERANCE = 0.1  # of the answer; with more, a guess would do
SOLUTION_DIGITS = Digits(DECIMALS, by_hand=True)


class Redraw(Exception):
    """This draw would make a poor problem."""


def require(condition: object) -> None:
    if not condition:
        raise Redraw


def clear_winner(scores: Sequence[float] | np.ndarray, margin: float = 0.02) -> int:
    """The position of the greatest score. It must lead by more than rounding could hide."""
    order = np.argsort(scores)
    require(scores[order[-1]] - scores[order[-2]] > margin)
    return int(order[-1])


@dataclass(frozen=True, eq=False)
class Given:
    dataset: Dataset
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, eq=False)
class Asked:
    """One question, and the step of a scene that works it."""

    prompt: str
    bare_key: Key  # with no slips, which are not worth seeking for a draw that may be rejected
    scene: Scene
    step: Address
    _: KW_ONLY
    working: Sequence[Formula] = ()
    because: str = ""
    asks_why: bool = False  # or what if
    slips: Callable[[], Sequence[Slipped]] = tuple

    def __post_init__(self) -> None:
        working = [replace(formula, digits=SOLUTION_DIGITS) for formula in self.working]
        object.__setattr__(self, "working", working)

    def with_line(self, position: int) -> "Asked":
        """Its solution keeps only this one of the lines that the page writes together."""
        *leading_up, own = self.working
        return replace(self, working=[*leading_up, replace(own, lines=[own.lines[position]])])

    @cached_property
    def key(self) -> Key:
        key = self.bare_key
        if isinstance(key, ChoiceKey):
            return key
        wrong = (each for each in self.slips() if abs(each.value - key.value) > key.tolerance)
        return replace(key, slips=tuple(wrong))


@dataclass(frozen=True, eq=False)
class Posed:
    statement: str  # with every convention that an answer depends on
    questions: Sequence[Asked]
    _: KW_ONLY
    tables: Sequence[Table] = ()
    givens: Sequence[Working] = ()  # such as a matrix


class Solved(Generic[L]):
    """A finished run. `at` names a step by its part, or by its part and its number."""

    def __init__(self, scene: Scene, dice: Dice, *, is_what_if: bool = False) -> None:
        self.run, self.dice, self.is_what_if = Run(scene).advance(), dice, is_what_if
        require(self.run.problem is None and not self.run.lesson.ignored)
        self.lesson = cast(L, self.run.lesson)
        self._page = cache(self.run.page)

    def what_if(self, *changes: Change, dataset: Dataset | None = None) -> "Solved[L]":
        """The run with other settings or data. Its questions count as asking what if."""
        scene = replace(self.run.scene, dataset=dataset or self.run.scene.dataset)
        return Solved(scene.with_changes(changes), self.dice, is_what_if=True)

    def table(self) -> Table:
        dataset = self.run.scene.dataset
        rows = [
            TableRow(
                [str(row + 1), *(_cell(each.text_of(each.values[row])) for each in dataset.columns)]
            )
            for row in range(dataset.row_count)
        ]
        return Table([_("No."), *(str(column.name) for column in dataset.columns)], rows)

    def working(self, at: str | tuple[str, int]) -> Sequence[Formula]:
        """Of a step that no question asks about, but that a solution goes through."""
        return self._page(next(self._steps(at))).formulas

    def number(
        self,
        prompt: str,
        value: float,
        at: str | tuple[str, int],
        *,
        after: Sequence[Formula] = (),
        because: str = "",
        slips: Mapping[Slip, float] | None = None,
        slack: float = 0.0,
        counted: bool = False,
    ) -> Asked:
        """`value` is the algorithm's own, and a worked line of that step must come to it.

        `after` is the working that leads up to the line, and `slips` those that it cannot show.
        `slack` allows for rounding in earlier answers; a `counted` number must be exact.
        """
        value = float(value)
        index, formula, found = self._find(value, at)
        tolerance = 0.0 if counted else max(_tolerance(found), float(slack))
        require(counted or tolerance <= MOST_TOLERANCE * abs(value))  # which also rules out 0
        key = NumberKey(value, max(tolerance, 1e-9), spelled(value))
        asked = self._asked(prompt, key, index, [*after, formula], because)
        return replace(asked, slips=partial(self._slips, value, index, slips or {}))

    def choice(
        self,
        prompt: str,
        options: Sequence[object],
        right: int,
        at: str | tuple[str, int],
        *,
        after: Sequence[Formula] = (),
        because: str = "",
    ) -> Asked:
        """Among things of the data, such as classes or attributes, in the order given."""
        key = ChoiceKey(tuple(map(str, options)), int(right))
        return self._asked(prompt, key, next(self._steps(at)), after, because)

    def why(
        self, prompt: str, right: str, wrong: Sequence[str], at: str | tuple[str, int], because: str
    ) -> Asked:
        options = self.dice.shuffled([right, *wrong])
        asked = self.choice(prompt, options, options.index(right), at, because=because)
        return replace(asked, asks_why=True)

    def _slips(self, value: float, index: int, own: Mapping[Slip, float]) -> list[Slipped]:
        usual = slips_at(self.lesson, value, self._page, index)
        return [*(Slipped(slip, float(each)) for slip, each in own.items()), *usual]

    def _asked(
        self, prompt: str, key: Key, index: int, working: Sequence[Formula], because: str
    ) -> Asked:
        scene, step = self.run.scene, self.run.steps[index].address
        return Asked(
            prompt, key, scene, step, working=working, because=because, asks_why=self.is_what_if
        )

    def _steps(self, at: str | tuple[str, int]) -> Iterator[int]:
        part, number = (at, None) if isinstance(at, str) else at
        for index, step in enumerate(self.run.steps):
            if step.part == part and number in (None, step.number):
                yield index

    def _find(self, value: float, at: str | tuple[str, int]) -> tuple[int, Formula, Found]:
        for index in self._steps(at):
            page = self._page(index)
            if found := find(value, page.worked_lines()):
                holding = (each for each in page.formulas if found.line in each.worked_lines())
                return index, next(holding), found
        raise LookupError(f"no worked line of the step {at} comes to {value}")


def spelled(value: float) -> str:
    """As an answer is asked for: to three decimals, but with no zeros after an exact one."""
    return TextSpeller(SOLUTION_DIGITS).text(fixed(value))


def _cell(text: str) -> str:
    return "−" + text[1:] if text.startswith("-") else text or "—"


def _tolerance(found: Found) -> float:
    """Enough for a student who goes on from values that are rounded as the answers are."""

    def rounded(part: Expression) -> Expression:
        if isinstance(part, Value) and part.style is not Style.TYPED:
            return replace(part, value=np.round(part.value, DECIMALS))
        return mapped(part, rounded)

    usual = float(np.clip(RELATIVE_TOLERANCE * abs(found.value), *USUAL_TOLERANCES))
    if (expression := found.expression) is None:
        return usual
    drift = abs(float(evaluate(rounded(expression)).value) - found.value)
    require(np.isfinite(drift))
    return max(usual, 1.5 * drift + 0.5 * 10.0**-DECIMALS)
