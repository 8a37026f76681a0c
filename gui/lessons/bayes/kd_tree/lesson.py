"""A k-d tree: built by medians, and searched with backtracking."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Descent, Measurement, Verdict, Visit
from gui.data.dataset import Dataset
from gui.engine.lesson import Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Task
from gui.lessons.bayes.kd_tree import settings as declared
from gui.lessons.bayes.kd_tree.building import BuildingPages, subtrees_at
from gui.lessons.bayes.kd_tree.searching import SearchPages
from gui.page.parameters import Settings
from gui.text import Text

BUILD = Phase("build", Text("Build"))
SEARCH = Phase("search", Text("Search the tree"))
ANSWER = Phase("answer", Text("Answer"))

OPENED_LEVELS = 3  # deeper levels take one step each
MOST_ASKED_ROWS = 20  # more values are too many to sort by hand
MOST_VISITS = 200  # of a longer search, only every so many is shown
VISIT_STRIDE = 500
ASKED_VERDICTS = 3


class KdTreeLesson(Lesson):
    idea = Text(
        "Finding a nearest neighbour need not mean measuring every distance. A k-d tree cuts "
        "space into cells, and a whole cell can be ruled out by one comparison."
    )
    needs = Needs(Task.NO_TARGET, least_features=2)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.54
    model: KdTree

    @classmethod
    def needs_for(cls, dataset: Dataset, settings: Settings) -> Needs:
        """Where there are classes, the neighbours vote too."""
        if dataset.target is None or dataset.target.is_numeric:
            return cls.needs
        return replace(cls.needs, task=Task.CLASSES, least_classes=1)

    def train(self) -> Iterator[Step]:
        self.model = KdTree(axis_rule=self.settings[declared.AXIS_RULE])
        pages = BuildingPages(self, self.model)
        few = 2 < len(self.samples) <= MOST_ASKED_ROWS
        for level in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            depth = level.depth
            if depth == 0:
                yield Step(BUILD, "start", pages.start, key=True)
            if depth >= OPENED_LEVELS:
                yield Step(BUILD, "level", partial(pages.level, depth), 2**depth, 1.5, made=level)
                continue
            for place, subtree in enumerate(subtrees_at(self.model, depth)):
                yield Step(
                    BUILD,
                    "cut",
                    partial(pages.cut, subtree),
                    2**depth + place,
                    3.5 / (depth + 1),
                    key=place == 0,
                    question=pages.ask_median if depth == 0 and few else None,
                    made=level,
                )

    def apply(self) -> Iterator[Step]:
        self.model.k = min(self.settings[declared.K], len(self.samples))
        query = self.query(self.canvas.beside(self.canvas.centre))
        self.search = pages = SearchPages(self, self.model, query)
        self.asked: list[type[Visit]] = []
        for index, visit in enumerate(self.watch(self.model.search(query))):
            pages.record(visit)
            if index < MOST_VISITS or index % VISIT_STRIDE == 0:
                yield self.visit_step(visit, index)
        brute_force = partial(self.model.brute_force, query)
        yield Step(ANSWER, "result", pages.result, key=True, made=brute_force)

    def visit_step(self, visit: Visit, index: int) -> Step:
        pages, seconds = self.search, 2.5 / (1 + index / 12)
        step = partial(Step, SEARCH, number=index, seconds=seconds, made=visit)
        if isinstance(visit, Descent):
            return step("descend", partial(pages.descend, visit, index), key=index == 0)
        if isinstance(visit, Measurement):
            asks = self.asks(visit, 1)
            question = partial(pages.ask_distance, visit, index) if asks else None
            return step(
                "measure", partial(pages.measure, visit, index), key=asks, question=question
            )
        assert isinstance(visit, Verdict)
        asks = len(visit.nearest) == self.model.k and self.asks(visit, ASKED_VERDICTS)
        question = partial(pages.ask_verdict, visit, index) if asks else None
        return step("verdict", partial(pages.verdict, visit, index), key=asks, question=question)

    def asks(self, visit: Visit, most: int) -> bool:
        """Only the first few visits of each kind get a question."""
        if self.asked.count(type(visit)) == most:
            return False
        self.asked.append(type(visit))
        return True

    def result(self) -> Mapping[str, object]:
        samples, search = self.samples, self.search
        nearest = search.visits[-1].nearest
        result: dict[str, object] = {
            "depth": len(samples).bit_length() - 1,
            "query": search.query,
            "neighbors": samples.rows[[each.row for each in nearest]] + 1,
            "distances": [each.distance for each in nearest],
            "distances_computed": search.computed,
        }
        if samples.classes:
            result["classes"] = samples.classes
            result["accuracy"] = self.model.score(samples.X, samples.y)
            result["prediction"] = samples.classes[self.model.predict([search.query])[0]]
        return result

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        query = f"query = {literal(self.search.query)}"
        return [*super().script_code(literal), query, "visits = list(model.search(query))"]

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.neighbors import KNeighborsClassifier\n\n"
            f'estimator = KNeighborsClassifier({self.model.k}, algorithm="kd_tree").fit(X, y)\n'
            f"distances, rows = estimator.kneighbors([{self.search.query.tolist()}])",
            Text(
                "scikit-learn finds the same distances with another tree: it cuts the widest "
                "feature, and keeps rows only in leaves, a few dozen to each."
            ),
        )
