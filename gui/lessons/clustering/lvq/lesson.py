"""Learning vector quantisation: prototypes that samples pull closer or push away."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.clustering import lvq
from algorithms.clustering.lvq import LearningVectorQuantization
from gui import kit
from gui.lessons.clustering.lvq import pages, questions, settings
from gui.lessons.clustering.lvq.settings import FIRST, POSITIONS, START
from gui.lessons.clustering.lvq.state import Frame, State
from gui.lessons.clustering.shared.prototypes import MOST_NAMED
from gui.text import Text, _

MOST_CHOSEN, MOST_FRAMES, MOST_STARTING_ROWS = 3, 30, 400
MOST_SCORED = 1000  # rows, for the accuracy along the way
FARTHEST = 1e100  # of a prototype from a sample: its square is still a number


def _driven_away(number: int) -> kit.Problem:
    return kit.Problem(
        Text(
            "The pushes outweigh the pulls, and by round {n:,} have driven every prototype far "
            "from the rows. Use a smaller η, or fewer rounds.",
            n=number,
        )
    )


class Lvq(State, declared=settings):
    def train(self) -> Iterator[kit.Step | None]:
        self.phase("start", Text("Start"))

        self.model, self.frames, self.taken = self._untrained(), [], []
        kinds: set[bool] = set()
        for number, update in enumerate(self.model.steps(self.X, self.samples.y), 1):
            if number == 1:
                yield self._start_step()
                yield from self.scaling_steps()
                self.phase("learn", Text("Learning"))
                shown = set(np.geomspace(1, self.model.rounds_, MOST_FRAMES).round().tolist())
            if update.distances[update.winner] > FARTHEST:
                raise _driven_away(number)
            self.taken.append(update.sample)
            # The first pull and the first push are worked, and so are the first chosen samples.
            is_new = update.is_pulled not in kinds
            is_worked = is_new or number <= min(len(self.model.first), MOST_CHOSEN)
            kinds.add(update.is_pulled)
            if not (is_worked or number in shown):
                yield None
                continue
            P = self.model.prototypes_.copy()
            frame = Frame(number, update, P, self._accuracy(P))
            self.frames.append(frame)
            yield from self._worked_steps(frame, is_new) if is_worked else [self._frame_step(frame)]
        self.labels = self.model.cells(self.X)
        self.phase("result", Text("Result"))
        yield self.step(
            "result",
            pages.result,
            key=True,
            traced=partial(lvq.nearest, self.X, self.model.prototypes_),
            code=[lvq.nearest],
        )

    def _untrained(self) -> LearningVectorQuantization:
        chosen, start = self.settings, kit.picked_samples(self, START)
        if start and not 1 < len(start) <= MOST_STARTING_ROWS:
            self.ignored[START] = Text("start takes 2 to {most} rows.", most=MOST_STARTING_ROWS)
            start = ()
        model = LearningVectorQuantization(
            chosen[settings.PROTOTYPES],
            chosen[settings.RATE],
            chosen[settings.ROUNDS],
            start,
            first=kit.picked_samples(self, FIRST),
            seed=chosen[kit.SEED],
        )
        rows, width = model.starting_rows(self.samples.y), self.X.shape[1]

        if (positions := self.numbers(POSITIONS, len(rows) * width)) is not None:
            model.positions = self.scaling.apply(positions.reshape(-1, width))
        return model

    def _accuracy(self, P: Floats) -> float:
        rows = kit.thinned(len(self.X), MOST_SCORED)
        return float(np.mean(self.answers(self.X[rows], P) == self.samples.y[rows]))

    def _start_step(self) -> kit.Step:
        self.start = self.model.start_
        self.first_accuracy = self._accuracy(self.start)
        self.automatic[settings.ROUNDS] = self.model.rounds_
        cells = partial(lvq.nearest, self.X, self.start)
        return self.step("start", pages.start, key=True, traced=cells, code=[lvq.nearest])

    def _worked_steps(self, frame: Frame, is_new: bool) -> Iterator[kit.Step]:
        update = frame.update
        step = partial(self.step, number=frame.number, key=is_new)
        x = self.X[update.sample]
        can_be_seen = not self.canvas.is_slice and self.k <= MOST_NAMED
        yield step(
            "nearest",
            pages.nearest,
            frame,
            ask=partial(questions.nearest, frame=frame) if is_new and can_be_seen else None,
            traced=partial(lvq.distances_from, x, frame.before),
        )
        yield step(
            "pull" if update.is_pulled else "push",
            pages.move,
            frame,
            ask=partial(questions.coordinate, frame=frame) if is_new else None,
            traced=partial(lvq.moved, update.before, x, update.eta, update.is_pulled),
        )

    def _frame_step(self, frame: Frame) -> kit.Step:
        is_last = frame.number == self.model.rounds_
        return self.step(
            "progress",
            pages.progress,
            frame,
            number=frame.number,
            seconds=2.0 if is_last else kit.frame_seconds(MOST_FRAMES),
            key=is_last,
            on_paper=is_last,
        )

    def predict(self, X: Floats) -> Labels:
        return self.model.predict(self.scaling.apply(X))

    def result(self) -> Mapping[str, object]:
        model, samples = self.model, self.samples
        return {
            "standardized": self.is_standardized,
            "start": self.in_table_units(self.start),
            "prototypes": self.in_table_units(model.prototypes_),
            "prototype_classes": [samples.classes[label] for label in model.prototype_labels_],
            "rounds": model.rounds_,
            "samples": self.row_numbers(self.taken),
            "labels": self.labels + 1,
            "accuracy": float(np.mean(model.prototype_labels_[self.labels] == samples.y)),
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Clusters"): str(self.k)}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        *preparing, _fitting = super().script_code(literal)
        return [*preparing, "steps = list(model.steps(scaling.apply(X), y))"]

    def counterpart(self) -> kit.Counterpart:
        differences = Text(
            "scikit-learn has no LVQ. Its nearest method has one prototype for each class, which "
            "stands at the class's mean."
        )
        return self.scikit_counterpart("neighbors.NearestCentroid()", differences, fit="X, y")
