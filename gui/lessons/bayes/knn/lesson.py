"""k-nearest neighbours: distances, a growing ball, a vote, and the plane as k changes."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import DataError, Floats
from algorithms.neighbors import KNearestNeighbors
from algorithms.neighbors.metrics import Space
from gui.engine.lesson import Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.bayes.knn import settings as declared
from gui.lessons.bayes.knn import storing as knn_storing
from gui.lessons.bayes.knn.pages import QueryPages
from gui.lessons.bayes.knn.stage import Stage
from gui.lessons.bayes.knn.surface import Surfaces
from gui.lessons.bayes.knn.sweep import SweepPages
from gui.text import Text

STORE = Phase("store", Text("Keep"))
MEASURE = Phase("measure", Text("Measure"))
VOTE = Phase("vote", Text("Vote"))
PLANE = Phase("plane", Text("The whole plane"))

WORKED_DISTANCES = 3
MOST_BALLS = 8


class Knn(Lesson):
    idea = Text(
        "Samples that lie close together tend to share a class. So find the k training rows "
        "nearest to a new sample, and let them vote."
    )
    needs = Needs(Task.CLASSES)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    model: KNearestNeighbors

    def train(self) -> Iterator[Step]:
        samples, settings = self.samples, self.settings
        scaling = settings[declared.SCALING]
        if scaling == "auto":
            scaling = "none" if samples.dataset.geometric else "standard"
        self.model = model = KNearestNeighbors(
            metric=settings[declared.METRIC], p=settings[declared.ORDER], scaling=scaling
        )
        (stored,) = self.watch(model.steps(samples.X, samples.y))
        self.surfaces = Surfaces(model, samples)
        yield Step(STORE, "store", partial(knn_storing.store, self, model), key=True, made=stored)
        if scaling != "none":
            made = partial(Space.of, samples.X, model.metric, model.p, scaling)
            yield Step(STORE, "scale", partial(knn_storing.scale, self, model), key=True, made=made)

    def apply(self) -> Iterator[Step]:
        settings = self.settings
        self.model = self.surfaces.model(settings[declared.K], settings[declared.WEIGHTS])
        try:
            self.stage = stage = Stage(self, self.model, self.query(self.between_classes()))
        except DataError:
            raise Problem(
                Text(
                    "The distances are too large to compute with. Move the new sample nearer to "
                    "the data, or choose a smaller p."
                )
            ) from None
        pages, sweep = QueryPages(stage), SweepPages(stage, self.surfaces)
        for sample in range(min(WORKED_DISTANCES, len(self.samples))):
            first = sample == 0
            yield Step(
                MEASURE,
                "distance",
                partial(pages.distance, sample),
                sample,
                3.5 if first else 2,
                key=first,
                question=partial(pages.ask_distance, sample) if first else None,
                made=stage.ranking,
            )
        yield Step(MEASURE, "rank", pages.rank, WORKED_DISTANCES, key=True, made=stage.ranking)
        for k in np.unique(np.linspace(1, stage.k, MOST_BALLS).round().astype(int)).tolist():
            question = pages.ask_vote if k == 1 else None
            made = stage.ball if k == stage.k else partial(stage.ball_at, k)
            yield Step(VOTE, "ball", partial(pages.ball, k), k, 1.6, question=question, made=made)
        yield Step(VOTE, "vote", pages.vote, key=True, made=stage.vote)
        for k in sweep.ladder:
            poll = partial(self.surfaces.model(k, self.model.weights).predict, [stage.query])
            page, first = partial(sweep.surface, k), k == 1
            yield Step(PLANE, "surface", page, k, 2, key=first, costly=first, made=poll)
        left_out = partial(self.model.predict_left_out, self.surfaces.scored)
        yield Step(PLANE, "result", sweep.result, key=True, made=left_out)

    def between_classes(self) -> Floats:
        """Where a vote is likely to be close."""
        X, y = self.samples.X, self.samples.y
        last = len(self.samples.classes) - 1
        place: Floats = 0.45 * X[y == last - 1].mean(axis=0) + 0.55 * X[y == last].mean(axis=0)
        return place

    def result(self) -> Mapping[str, object]:
        samples, stage = self.samples, self.stage
        voters = stage.voters(stage.ball)
        left_out = self.model.predict_left_out(np.arange(len(samples)))
        return {
            "classes": samples.classes,
            "k": stage.k,
            "scaling": self.model.scaling,
            "accuracy": self.model.score(samples.X, samples.y),
            "leave_one_out_accuracy": (left_out == samples.y).mean(),
            "query": stage.query,
            "neighbors": samples.rows[voters] + 1,
            "distances": stage.ranking.distances[: len(voters)],
            "votes": stage.vote.votes[0],
            "prediction": samples.classes[stage.winner],
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        classify = f"ranking, ball, vote = model.classify({literal(self.stage.query)})"
        return [*super().script_code(literal), classify]

    def counterpart(self) -> Counterpart:
        model = self.model
        settings = [str(self.stage.k), f'weights="{model.weights}"', f'metric="{model.metric}"']
        if model.metric == "minkowski":
            settings.append(f"p={model.p}")
        lines = ["from sklearn.neighbors import KNeighborsClassifier"]
        estimator, scaled = "KNeighborsClassifier({})", "X"
        if scaler := {"standard": "StandardScaler", "minmax": "MinMaxScaler"}.get(model.scaling):
            lines.append("from sklearn.pipeline import make_pipeline")
            lines.append(f"from sklearn.preprocessing import {scaler}")
            estimator = f"make_pipeline({scaler}(), {estimator})"
            scaled = f"{scaler}().fit_transform(X)"
        lines.append("")
        if model.metric == "mahalanobis":
            lines.append(f"VI = np.linalg.pinv(np.atleast_2d(np.cov({scaled}.T)))")
            settings.append('algorithm="brute", metric_params={"VI": VI}')
        lines.append(f"estimator = {estimator.format(', '.join(settings))}.fit(X, y)")
        return Counterpart(
            "\n".join(lines),
            Text(
                "Of rows tied at the k-th distance scikit-learn takes some by their order, and "
                "it gives a tied vote to the first class."
            ),
        )
