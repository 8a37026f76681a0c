"""One run of a scene: its steps, recorded a slice at a time, and their pages."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gui.lessons.lesson import Address, Phase, Step
from gui.lessons.row_cards import plain_table
from gui.lessons.samples import POSITIVE, Problem, Samples
from gui.lessons.scene import Scene
from gui.page.page import Offer, Page
from gui.page.parameters import Effect, Settings
from gui.text import Text, _

WAITING = Phase("problem", Text("Data"))


def _training(settings: Settings) -> Settings:
    return settings.only(lambda parameter: parameter.effect is Effect.TRAINING)


class Run:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        lesson = scene.entry.lesson
        self.samples = Samples(scene.dataset, lesson.needs, scene.settings[POSITIVE])
        self.lesson = lesson(self.samples, scene.settings)
        self.steps: list[Step] = []
        self.problem: Problem | None = None
        self.finished = False
        self._trained_steps: int | None = None
        self._pending = self._script()

    def advance(self, seconds: float = math.inf) -> "Run":
        """Record steps until the time is up or the run is finished."""
        deadline = time.perf_counter() + seconds
        try:
            for step in self._pending:
                self.steps.append(step)
                if time.perf_counter() >= deadline:
                    return self
        except Problem as problem:
            self.problem = problem
            self.steps.append(Step(WAITING, "problem", partial(self._problem_page, problem)))
        self.finished = True
        return self

    def retune(self, scene: Scene) -> bool:
        """Become the run of another scene without training again, if it allows that."""
        same_data = scene.dataset is self.scene.dataset and scene.entry is self.scene.entry
        same_training = _training(scene.settings) == _training(self.scene.settings)
        if not same_data or not same_training or self._trained_steps is None:
            return False
        self.scene = scene
        self.lesson.tune(scene.settings)
        del self.steps[self._trained_steps :]
        self.problem, self.finished = None, False
        self._pending = self.lesson.apply()
        return True

    def page(self, index: int) -> Page:
        page = self.steps[index].page()
        return replace(page, notes=[*page.notes, *self.notes()])

    def notes(self) -> list[str]:
        """What was left out of the data or the settings, which every page mentions."""
        ignored = self.lesson.ignored.values()
        return [
            *map(str, self.samples.notes),
            *(_("{reason} It is not used.", reason=each) for each in ignored),
        ]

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

    def _script(self) -> Iterator[Step]:
        if problem := self.samples.problem():
            raise problem
        yield from self.lesson.train()
        self._trained_steps = len(self.steps)
        yield from self.lesson.apply()

    def _problem_page(self, problem: Problem) -> Page:
        canvas = self.lesson.canvas
        figure = canvas.figure([canvas.points()]) if canvas.exists else plain_table(self.samples)
        example = self.lesson.examples[0]
        offer = Offer(Text("Open the example: {title}", title=example.title), example=example.name)
        empty = self.scene.dataset.row_count == 0
        title = _("A blank canvas") if empty else _("This data will not do yet")
        return Page(
            title, str(problem.message), [figure], offers=[*problem.offers, offer], alarm=not empty
        )
