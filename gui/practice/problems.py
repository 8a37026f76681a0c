"""Drawing a lesson's problem from a seed."""

import importlib
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any, Protocol, cast

import numpy as np

from gui.engine.entry import Entry
from gui.engine.scene import Scene
from gui.kit.dice import Dice
from gui.kit.posing import DECIMALS, Given, Posed, Redraw, Solved, require
from gui.page.answer_keys import NumberKey
from gui.page.numbers import Digits
from gui.page.parameters import Settings
from gui.page.spelling import TextSpeller, simple_fraction
from gui.text import Text

MOST_ATTEMPTS = 3000
ROUND_CANDIDATES = 12  # sound problems, of which the roundest is taken
PRECISION = Text(
    "Give numbers to {decimals} decimal places or as exact fractions, and keep two more places "
    "in your working.",
    decimals=DECIMALS,
)


class ProblemModule(Protocol):
    """A lesson's problem.py."""

    def given(self, dice: Dice) -> Given: ...
    def pose(self, solved: Solved[Any]) -> Posed: ...


@dataclass(frozen=True, eq=False)
class PracticeProblem:
    entry: Entry
    seed: int
    posed: Posed

    @property
    def numbers(self) -> list[NumberKey]:
        return [
            each.bare_key for each in self.posed.questions if isinstance(each.bare_key, NumberKey)
        ]

    @property
    def round_share(self) -> float:
        """Of its numbers, those that are exact to two decimals."""
        return float(np.mean([abs(key.value - round(key.value, 2)) < 1e-9 for key in self.numbers]))


def draw(entry: Entry, seed: int, *, wants_round: bool = False) -> PracticeProblem:
    """The same seed gives the same numbers in either language, within one release."""
    problems = _sound_problems(entry, seed, wants_round)
    best = next(problems)
    for other in islice(problems, ROUND_CANDIDATES if wants_round and best.round_share < 1 else 0):
        best = max(best, other, key=_roundness)
        if best.round_share == 1:
            break
    return best


def _roundness(problem: PracticeProblem) -> tuple[float, int]:
    """A simple fraction is the next best thing to a short decimal."""
    fractions = (simple_fraction(key.value) for key in problem.numbers)
    return problem.round_share, sum(
        each is not None and each.denominator < 50 for each in fractions
    )


def _sound_problems(entry: Entry, seed: int, wants_round: bool) -> Iterator[PracticeProblem]:
    module = cast(ProblemModule, importlib.import_module(f"{entry.folder}.problem"))
    random = np.random.default_rng([seed, zlib.crc32(entry.id.encode())])
    dice = Dice(random, wants_round=wants_round)
    for _attempt in range(MOST_ATTEMPTS):
        try:
            given = module.given(dice)
            scene = Scene(entry, given.dataset, Settings()).with_changes(given.changes)
            problem = PracticeProblem(entry, seed, module.pose(Solved(scene, dice)))
            _require_no_answer_to_show(problem)
        except Redraw:
            continue
        yield problem
    if not wants_round:
        raise LookupError(f"{entry.id} drew no sound problem in {MOST_ATTEMPTS} attempts")
    yield from _sound_problems(entry, seed, wants_round=False)  # round answers are only sought


def _require_no_answer_to_show(problem: PracticeProblem) -> None:
    """None repeats another, and none stands in the text. A small whole number may by chance."""
    for one, other in combinations(problem.numbers, 2):
        require(abs(one.value - other.value) > one.tolerance + other.tolerance)
    shown = [
        float(each.replace("−", "-")) for each in re.findall(r"−?\d+\.\d+", words_in(problem.posed))
    ]
    for key in problem.numbers:
        require(all(abs(number - key.value) > key.tolerance for number in shown))


def words_in(posed: Posed) -> str:
    """All that a student is shown."""
    words = [posed.statement, *map(TextSpeller(Digits(DECIMALS)).text, posed.givens)]
    for table in posed.tables:
        words += [*table.headers, *(cell for row in table.rows for cell in row.cells)]
    for question in posed.questions:
        words += [
            question.prompt,
            *(() if isinstance(question.bare_key, NumberKey) else question.bare_key.options),
        ]
    return "\n".join(words)
