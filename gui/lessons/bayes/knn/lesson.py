"""k-nearest neighbours: distances, a growing ball, a vote, and the plane as k changes."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import DataError, Floats
from algorithms.neighbors import KNearestNeighbors, voting
from algorithms.neighbors.knn import Ranking
from algorithms.neighbors.metrics import Space, minkowski, scaling_of
from gui import kit
from gui.lessons.bayes.knn import plane_pages, query_pages, questions, settings, store_pages
from gui.lessons.bayes.knn.models_by_k import ModelsByK
from gui.lessons.bayes.knn.state import State
from gui.text import Text

WORKED_DISTANCES = 3
MOST_BALLS = 8
DISTANCE_CODE: dict[str, list[object]] = {
    "cosine": [Space.embed, minkowski, Space.from_lengths],
    "mahalanobis": [Space.embed, minkowski],
}
VOTE_CODE = (voting.vote_of, voting.inverse_distances)
SCALERS = {"standard": "preprocessing.StandardScaler()", "minmax": "preprocessing.MinMaxScaler()"}


class Knn(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES)

    def train(self) -> Iterator[kit.Step]:
        X, scaling = self.samples.X, self.settings[settings.SCALING]
        if scaling == "auto":
            scaling = "none" if self.samples.dataset.geometric else "standard"
        self.model = KNearestNeighbors(
            metric=self.settings[settings.METRIC], p=self.settings[settings.ORDER], scaling=scaling
        )
        (stored,) = self.watch(self.model.steps(X, self.samples.y))
        self.models = ModelsByK(self.model, self.samples)
        self.phase("store", Text("Keep"))
        yield self.step(
            "store", store_pages.store, key=True, traced=stored, code=[self.model.steps]
        )
        if self.is_scaled:
            yield self.step(
                "scale",
                store_pages.scale,
                key=True,
                traced=lambda: scaling_of(X, scaling).apply(X[0]),
            )

    def apply(self) -> Iterator[kit.Step]:
        self.model = self.models.model(self.settings[settings.K], self.settings[settings.WEIGHTS])
        self.sample = self.query(self._between_classes())
        self._classify()
        yield from self._measure_steps()
        yield from self._vote_steps()
        yield from self._plane_steps()

    def _between_classes(self) -> Floats:
        """Where a vote is likely to be close."""
        X, y = self.samples.X, self.samples.y
        last = len(self.samples.classes) - 1
        place: Floats = 0.45 * X[y == last - 1].mean(axis=0) + 0.55 * X[y == last].mean(axis=0)
        return place

    def _classify(self) -> None:
        try:
            for found in self.watch(self.model.classify(self.sample)):
                match found:
                    case Ranking():
                        self.ranking = found
                    case voting.Ball():
                        self.ball = found
                    case voting.Vote():
                        self.vote = found
        except DataError:
            raise kit.Problem(
                Text(
                    "The distances are too large to compute with. Move the new sample nearer to "
                    "the data, or choose a smaller p."
                )
            ) from None

    def _measure_steps(self) -> Iterator[kit.Step]:
        self.phase("measure", Text("Measure"))
        for row in range(min(WORKED_DISTANCES, len(self.samples))):
            yield self.step(
                "distance",
                query_pages.distance,
                row,
                number=row,
                seconds=3.5 if row == 0 else 2,
                key=row == 0,
                ask=questions.first_distance if row == 0 else None,
                traced=partial(self.model.space_.measure, self.samples.X[[row]], self.sample),
                code=DISTANCE_CODE.get(self.model.metric, [minkowski]),
            )
        yield self.step(
            "rank",
            query_pages.rank,
            number=WORKED_DISTANCES,
            key=True,
            traced=self.ranking,
            code=[self.model.classify],
        )

    def _vote_steps(self) -> Iterator[kit.Step]:
        self.phase("vote", Text("Vote"))
        for k in np.unique(np.linspace(1, self.k, MOST_BALLS).round().astype(int)).tolist():
            yield self.step(
                "ball",
                query_pages.neighbour,
                k,
                number=k,
                seconds=2.5 if k == 1 else 0.8,
                key=k == 1,
                traced=partial(self.ranking.ball, k),
                code=[voting.ball_of],
            )
        is_tied = self.vote.leading.sum() > 1
        code = (*VOTE_CODE, voting.break_tie) if is_tied else VOTE_CODE
        yield self.step(
            "vote", query_pages.vote, key=True, ask=questions.vote, traced=self.vote, code=code
        )

    def _plane_steps(self) -> Iterator[kit.Step]:
        self.phase("plane", Text("The whole plane"))
        for k in self.compared_ks:
            model = self.models.model(k, self.model.weights)
            yield self.step(
                "surface",
                plane_pages.surface,
                k,
                number=k,
                seconds=2,
                key=k in (1, self.compared_ks[-1]),
                costly=k == 1,
                traced=partial(model.predict, [self.sample]),
                code=(model.vote_among, *VOTE_CODE),
            )
        score = self.model.score_left_out
        traced = partial(score, self.models.scored)
        yield self.step("result", plane_pages.result, key=True, traced=traced, code=[score])

    def result(self) -> Mapping[str, object]:
        samples, voters = self.samples, self.voters(self.ball)
        return {
            "classes": samples.classes,
            "k": self.k,
            "scaling": self.model.scaling,
            **self.training_accuracy(),
            "leave_one_out_accuracy": self.model.score_left_out(self.scored_rows()),
            "query": self.sample,
            "neighbors": samples.rows[voters] + 1,
            "distances": self.ranking.distances[: len(voters)],
            "votes": self.vote.votes[0],
            "prediction": samples.classes[self.winner],
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        classify = f"ranking, ball, vote = model.classify({literal(self.sample)})"
        return [*super().script_code(literal), classify]

    def counterpart(self) -> kit.Counterpart:
        model = self.model
        scaler = SCALERS.get(self.model.scaling, "")
        before = ""
        arguments = f'{self.k}, weights="{model.weights}", metric="{model.metric}"'
        if model.metric == "minkowski":
            arguments += f", p={model.p}"
        if model.metric == "mahalanobis":
            scaled = f"{scaler}.fit_transform(X)" if scaler else "X"
            before = f"VI = np.linalg.pinv(np.atleast_2d(np.cov({scaled}.T)))"
            arguments += ', algorithm="brute", metric_params={"VI": VI}'
        return kit.scikit_counterpart(
            kit.pipeline_code(scaler, f"neighbors.KNeighborsClassifier({arguments})"),
            Text(
                "Of rows tied at the k-th distance scikit-learn takes some by their order, and "
                "it gives a tied vote to the first class."
            ),
            before=before,
        )
