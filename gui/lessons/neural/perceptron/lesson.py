"""The perceptron: a neuron whose line is turned by each mistake."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.neural import perceptron
from algorithms.neural.perceptron import XOR_LAYERS, Correction, Perceptron, threshold_outputs
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.neural.perceptron import pages, questions, settings, xor_pages
from gui.lessons.neural.perceptron.state import State
from gui.lessons.neural.shared.rows import chosen_rows
from gui.lessons.neural.shared.settings import SHUFFLE, STANDARDIZE
from gui.text import Text

MOST_WORKED, MOST_FRAMES = 3, 40  # of the updates
MOST_COUNTED = 30  # rows
SCORE_CODE = (Perceptron.mistakes, perceptron.net_input, perceptron.step)


class PerceptronLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES)

    def train(self) -> Iterator[kit.Step | None]:
        self.phase("neuron", Text("The neuron"))
        yield self.step("task", pages.task, key=True)
        self.model = self.untrained()
        self.corrections, self.epochs = [], []
        for found in self.model.steps(self.samples.X, self.samples.y):
            if isinstance(found, Correction):
                self.corrections.append(found)
            else:
                self.epochs.append(found)
            yield None
        self.automatic[settings.EPOCHS] = self.model.epochs_
        yield from self.neuron_steps()
        yield from self.learning_steps()
        yield from self.closing_steps()

    def untrained(self) -> Perceptron:
        chosen, size = self.settings, self.samples.X.shape[1] + 1
        start = self.numbers(settings.START, size)
        self.automatic[settings.START] = (0,) * size
        return Perceptron(
            rule=chosen[settings.RULE],
            learning_rate=chosen[settings.RATE],
            epochs=chosen[settings.EPOCHS],
            start=None if start is None else tuple(self.written(start).tolist()),
            first=tuple(chosen_rows(self, settings.FIRST)),
            standardize=chosen[STANDARDIZE],
            shuffle=chosen[SHUFFLE],
            seed=chosen[settings.SEED],
        )

    def neuron_steps(self) -> Iterator[kit.Step]:
        model, step = self.model, partial(self.step, key=True)
        if model.standardize:
            scale = partial(model.scaling_.apply, self.samples.X[0])
            yield step("scaling", pages.scaling, traced=scale)
        traced = partial(model.mistakes, model.start_, slice(1))
        yield step("neuron", pages.neuron, ask=questions.score, traced=traced, code=SCORE_CODE[1:])
        traced = partial(model.mistakes, model.start_)
        # On a slice, a point may lie in the other class's colour and still be right.
        is_countable = len(self.samples) <= MOST_COUNTED and not self.canvas.is_slice
        ask = questions.mistakes if is_countable else None
        yield step("start", pages.start, ask=ask, traced=traced, code=SCORE_CODE)

    def learning_steps(self) -> Iterator[kit.Step]:
        """The first updates are worked, and of very many others only some are shown."""
        model, count = self.model, len(self.corrections)
        self.phase("learn", Text("Learning"))
        later = np.linspace(MOST_WORKED, count - 1, max(min(count - MOST_WORKED, MOST_FRAMES), 0))
        for position in [*range(min(count, MOST_WORKED)), *map(round, later.tolist())]:
            made = self.corrections[position]
            is_worked, is_key = position < MOST_WORKED, position in (0, 1, count - 1)
            if is_worked:
                yield self.step(
                    "mistake",
                    pages.mistake,
                    position,
                    number=position + 1,
                    key=position < 2,
                    traced=partial(model.mistakes, made.before, slice(made.row, made.row + 1)),
                    code=SCORE_CODE,
                )
            x, error = model.x_[made.row], 2 * model.y_[made.row] - 1
            ask = partial(questions.new_weight, position=position, line=-position)
            yield self.step(
                "update",
                pages.update,
                position,
                number=position + 1,
                seconds=READING_SECONDS if is_worked or is_key else kit.frame_seconds(len(later)),
                key=is_key,
                ask=ask if position < 2 else None,
                traced=partial(perceptron.corrected, made.before, x, error, model.learning_rate),
                code=[perceptron.corrected],
            )

    def closing_steps(self) -> Iterator[kit.Step]:
        step, X = partial(self.step, key=True), self.samples.X
        self.phase("result", Text("Result"))
        yield step("epochs", pages.epochs)
        yield step("result", pages.result, traced=partial(self.model.predict, X), code=SCORE_CODE)
        if self.is_xor:
            self.phase("layers", Text("Two layers"))
            traced, code = partial(threshold_outputs, XOR_LAYERS, X), [threshold_outputs]
            yield step("hidden-space", xor_pages.hidden_space, traced=traced, code=code)
            yield step("two-layers", xor_pages.two_layers, traced=traced, code=code)

    def result(self) -> Mapping[str, object]:
        model, samples = self.model, self.samples
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "theta": 0.0 - model.intercept_,
            "classes": samples.classes,
            "accuracy": model.score(samples.X, samples.y),
            "updates": len(self.corrections),
            "epochs": model.n_iter_,
            "kept_epoch": model.best_epoch_,
            "ending": model.outcome_,
        }

    def counterpart(self) -> kit.Counterpart:
        model = self.model
        estimator = (
            f"linear_model.Perceptron(eta0={model.learning_rate}, max_iter={model.epochs_}, "
            f"tol=None, shuffle={model.shuffle})"
        )
        scaler = "preprocessing.StandardScaler()" if model.standardize else ""
        return kit.scikit_counterpart(
            kit.pipeline_code(scaler, estimator),
            Text(
                "scikit-learn starts from zero with the rule on ±1, shuffles anew in each epoch, "
                "and keeps its last weights, not its best."
            ),
        )
