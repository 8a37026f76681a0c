"""A k-d tree: built by medians, and searched with backtracking."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import (
    Descent,
    Level,
    Measurement,
    NearestSoFar,
    Verdict,
    Visit,
    euclidean,
)
from gui import kit
from gui.lessons.bayes.kd_tree import build_pages, questions, search_pages, settings
from gui.lessons.bayes.kd_tree.state import Search, State
from gui.text import Text

OPENED_LEVELS = 3  # deeper levels take one step each
MOST_ASKED_ROWS = 20  # more values are too many to sort by hand
MOST_VISITS = 200  # of a longer search, only every so many is shown
VISIT_STRIDE = 500
MOST_QUESTIONS: dict[type[Visit], int] = {Measurement: 1, Verdict: 3}


class KdTreeLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2)

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        """Where there are classes, the neighbours vote too."""
        if dataset.target is None or dataset.target.is_numeric:
            return cls.needs
        return replace(cls.needs, task=kit.Task.CLASSES, least_classes=1)

    def train(self) -> Iterator[kit.Step]:
        self.model = KdTree(axis_rule=self.settings[settings.AXIS_RULE])
        self.phase("build", Text("Build"))
        for level in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            if level.depth == 0:
                yield self.step("start", build_pages.start, key=True, traced=self.model.depth)
            if level.depth < OPENED_LEVELS:
                yield from self._cut_steps(level)
            else:
                yield self.step(
                    "level",
                    build_pages.level,
                    level.depth,
                    number=2**level.depth,
                    seconds=0.9,
                    key=2 ** (level.depth + 1) > len(self.samples),  # the last level
                    traced=level,
                    code=[KdTree.cut],
                )

    def _cut_steps(self, level: Level) -> Iterator[kit.Step]:
        depth, subtrees = level.depth, [self.model.root_]
        for _depth in range(depth):
            subtrees = [half for each in subtrees for half in each.halves if half.size]
        asks = depth == 0 and 2 < len(self.samples) <= MOST_ASKED_ROWS
        for place, subtree in enumerate(subtrees):
            rows = np.sort(self.model.rows(subtree))  # in the table's order
            yield self.step(
                "cut",
                build_pages.cut,
                subtree,
                number=2**depth + place,
                seconds=3.5 / (depth + 1),
                key=place == 0,
                ask=questions.median if asks else None,
                traced=partial(self.model.cut, rows[np.newaxis], depth),
            )

    def apply(self) -> Iterator[kit.Step]:
        self.model.k = min(self.settings[settings.K], len(self.samples))
        self.sample = self.query(self.canvas.beside(self.canvas.centre))
        self.search = Search(self.model, self.canvas)
        self._questions_left = Counter(MOST_QUESTIONS)
        self.phase("search", Text("Search the tree"))
        for index, visit in enumerate(self.watch(self.model.search(self.sample))):
            self.search.record(visit)
            if index < MOST_VISITS or index % VISIT_STRIDE == 0:
                yield self._visit_step(visit, index)
        self.phase("answer", Text("Answer"))
        brute_force = partial(self.model.brute_force, self.sample)
        yield self.step("result", search_pages.result, key=True, traced=brute_force)

    def _visit_step(self, visit: Visit, index: int) -> kit.Step:
        step = partial(self.step, number=index, seconds=2.5 / (1 + index / 12), traced=visit)
        if isinstance(visit, Descent):
            code: list[object] = [KdTree.search, KdTree.side]
            return step("descend", search_pages.descend, visit, index, key=index == 0, code=code)
        if isinstance(visit, Measurement):
            asks = self._takes_question(visit)
            ask = partial(questions.distance, visit=visit, index=index) if asks else None
            code = [euclidean, NearestSoFar.offer, NearestSoFar.radius]
            return step("measure", search_pages.measure, visit, index, key=asks, ask=ask, code=code)
        assert isinstance(visit, Verdict)
        asks = len(visit.nearest) == self.model.k and self._takes_question(visit)
        ask = partial(questions.verdict, visit=visit, index=index) if asks else None
        code = [KdTree.verdict]
        return step("verdict", search_pages.verdict, visit, index, key=asks, ask=ask, code=code)

    def _takes_question(self, visit: Visit) -> bool:
        """Only the first few visits of each kind get one."""
        self._questions_left[type(visit)] -= 1
        return self._questions_left[type(visit)] >= 0

    def result(self) -> Mapping[str, object]:
        samples, nearest = self.samples, self.search.visits[-1].nearest
        result: dict[str, object] = {
            "depth": self.model.depth(),
            "query": self.sample,
            "neighbors": samples.rows[[each.row for each in nearest]] + 1,
            "distances": [each.distance for each in nearest],
            "distances_computed": self.search.measured_count,
        }
        if samples.classes:
            result["classes"] = samples.classes
            result |= self.training_accuracy()
            result["prediction"] = samples.classes[self.model.predict([self.sample])[0]]
        return result

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = super().script_code(literal)
        if not self.samples.classes:
            lines.insert(0, "y = np.zeros(len(X))  # no classes to vote on")
        return [*lines, f"query = {literal(self.sample)}", "visits = list(model.search(query))"]

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            f'neighbors.KNeighborsClassifier({self.model.k}, algorithm="kd_tree")',
            Text(
                "scikit-learn finds the same distances with another tree: it cuts the widest "
                "feature, and keeps rows only in leaves, a few dozen to each."
            ),
            after=f"distances, rows = estimator.kneighbors([{self.sample.tolist()}])",
        )
