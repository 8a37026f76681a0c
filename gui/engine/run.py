"""One run of a scene: its steps, recorded a slice at a time, and their pages."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from gui.data.dataset import Dataset
from gui.engine.book import printed_beside
from gui.engine.canvas import shows_model
from gui.engine.filling import filling_steps
from gui.engine.needs import Problem
from gui.engine.problem_page import problem_page
from gui.engine.samples import Samples
from gui.engine.scene import Scene
from gui.engine.steps import Address, Phase, Step
from gui.engine.suitability import first_problem
from gui.engine.unseen import Unseen
from gui.page.figure import Figure
from gui.page.marks import Boxes, Field, Regions
from gui.page.page import Page
from gui.page.parameters import Effect, Settings
from gui.page.questions import ANSWER, Question
from gui.text import Language, Text, _, language

WAITING = Phase("problem", Text("Data"))
MANY_CELLS = 100_000


def _training(settings: Settings) -> Settings:
    return settings.only(lambda parameter: parameter.effect is Effect.TRAINING)


class Run:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        lesson = scene.entry.lesson
        needs = lesson.needs_for(scene.dataset, scene.settings)
        self.samples = Samples(scene.dataset, needs, scene.settings)
        self.lesson = lesson(self.samples, scene.settings)
        self.steps: list[Step] = []
        self.problem: Problem | None = None
        self.finished = False
        self._trained_steps: int | None = None
        self._pending = self._script()
        self._scores: dict[Language, Mapping[str, str]] = {}

    def advance(self, seconds: float = math.inf) -> "Run":
        """Record steps until the time is up or the run is finished."""
        deadline = time.perf_counter() + seconds
        try:
            for step in self._pending:
                if step is not None:
                    if step.costly and self.samples.X.size > MANY_CELLS:
                        step.page()
                    self.steps.append(step)
                if time.perf_counter() >= deadline:
                    return self
        except Problem as problem:
            self._end_with(problem)
        except Exception:
            self._end_with(Problem(Text("An unexpected error stopped this run.")))
            raise
        self.finished = True
        return self

    def trains_as(self, scene: Scene) -> bool:
        same_data = scene.dataset is self.scene.dataset and scene.entry is self.scene.entry
        return same_data and _training(scene.settings) == _training(self.scene.settings)

    def retune(self, scene: Scene) -> bool:
        """Become the run of another scene without training again, if it allows that."""
        failed_in_training = self.finished and self._trained_steps is None
        if not self.trains_as(scene) or failed_in_training:
            return False
        self.scene = scene
        self.lesson.tune(scene.settings)
        if self._trained_steps is None:  # training goes on
            return True
        del self.steps[self._trained_steps :], self.lesson.made[self._made_in_training :]
        self.problem, self.finished, self._scores = None, False, {}
        self._pending = self.lesson.apply()
        return True

    def page(self, index: int) -> Page:
        page = self.steps[index].page()
        if self.finished and self.problem is None and index == len(self.steps) - 1:
            page = Unseen(self.lesson).added_to(page)
        notes = [*page.notes, *self._ignored_notes()]
        if index in (0, len(self.steps) - 1):  # they hold throughout, and would crowd every page
            notes = [*page.notes, *self._slice_notes(page.figures), *self.notes()]
        return self._dressed(replace(page, notes=notes))

    def question_page(self, question: Question) -> Page:
        figures = [figure.untouchable(keep=ANSWER) for figure in question.figures]
        table = question.table and replace(
            question.table, rows=[replace(row, click=()) for row in question.table.rows], whole=None
        )
        return self._dressed(
            Page(_("Try it first"), question.prompt, figures, question.formulas, table)
        )

    def result(self) -> dict[str, object]:
        return {**self.lesson.result(), **Unseen(self.lesson).result()}

    def product(self) -> Dataset | None:
        return self.lesson.product() if self.finished and self.problem is None else None

    def scores(self) -> Mapping[str, str]:
        """Kept, since a comparison shows them on every page."""
        if not self.finished or self.problem is not None:
            return {}
        if language() not in self._scores:
            self._scores[language()] = {**Unseen(self.lesson).scores(), **self.lesson.scores()}
        return self._scores[language()]

    def notes(self) -> list[str]:
        """What was left out of the data or the settings."""
        return [*map(str, self.samples.notes), *self._ignored_notes()]

    def find(self, address: Address) -> int | None:
        """The step at an address or, once the run is finished, the nearest in its phase."""
        nearest = None
        for index, step in enumerate(self.steps):
            if step.phase.name != address.phase:
                continue
            if step.number == address.number and step.part == address.part:
                return index
            if nearest is None or step.number <= address.number:
                nearest = index
        return nearest if self.finished else None

    def _ignored_notes(self) -> list[str]:
        ignored = list(self.lesson.ignored.values())  # the recording may add to them meanwhile
        return [_("{reason} It is not used.", reason=each) for each in ignored]

    def _slice_notes(self, figures: Sequence[Figure]) -> list[str]:
        marks = [mark for figure in figures if figure.anchor is not None for mark in figure.marks]
        if self.problem or not shows_model(marks) or not self.lesson.canvas.is_slice:
            return []
        count = len(self.samples.features)
        note = Text("The model is given {count} features; the canvas is a slice.", count=count)
        if self.samples.classes and any(
            isinstance(each, Field | Regions | Boxes) for each in marks
        ):
            note = Text(
                "The model is given {count} features. The canvas's colours and lines hold only "
                "where the others are at their means, so a point may lie in another class's "
                "colour and still be classified rightly.",
                count=count,
            )
        return [str(note)]

    def _end_with(self, problem: Problem) -> None:
        self.problem = problem
        self.steps.append(Step(WAITING, "problem", partial(problem_page, self.lesson, problem)))
        self.finished = True  # last, since the window may be looking on from its own thread

    def _dressed(self, page: Page) -> Page:
        """With what every page of every lesson gets."""
        formulas = [
            replace(
                formula,
                digits=self.lesson.digits,
                symbols=[each for each in self.lesson.symbols if each.occurs_in(formula.latex)],
            )
            for formula in page.formulas
        ]
        printed = list(printed_beside(page.quantities))
        return replace(page, formulas=formulas, printed=printed)

    def _script(self) -> Iterator[Step | None]:
        if problem := first_problem(self.samples):
            raise problem
        if not self.lesson.splits_first:
            yield from filling_steps(self.lesson)
        yield from self.lesson.train()
        self._trained_steps, self._made_in_training = len(self.steps), len(self.lesson.made)
        yield from self.lesson.apply()
