"""Backpropagation: one update worked through, then standard against accumulated BP."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.neural import NetworkClassifier, NetworkRegressor, propagation
from algorithms.neural.gradient_check import numerical_slope, row_slopes
from algorithms.neural.layers import (
    Layers,
    flattened,
    parameter_count,
    starting_layers,
    unflattened,
)
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.neural.backpropagation import (
    backward_pages,
    forward_pages,
    questions,
    settings,
    update_pages,
)
from gui.lessons.neural.backpropagation.names import Names
from gui.lessons.neural.backpropagation.state import State, Training
from gui.lessons.neural.shared.network_state import Model, network_scaling_page
from gui.lessons.neural.shared.rows import chosen_rows
from gui.lessons.neural.shared.settings import L1, L2, SHUFFLE, STANDARDIZE, WEIGHTS
from gui.page.parameters import plain
from gui.text import Text

USUAL_UPDATES, MOST_USUAL_EPOCHS = 10_000, 500
FRAMES = 16
LARGEST_NUMBER = 1e100  # its square is still a number


class Backpropagation(State, declared=settings):
    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        is_moot = parameter is settings.LOSS and not self.samples.classes
        return not is_moot and super().has_use_for(parameter)

    def train(self) -> Iterator[kit.Step | None]:
        self.prepare()
        yield from self.forward_steps()
        yield from self.backward_steps()
        yield from self.update_steps()
        yield from self.training_steps()

    def prepare(self) -> None:
        samples = self.samples
        self.names = Names([samples.X.shape[1], *self.settings[settings.LAYERS], self.output_count])
        self.model = self.untrained(self.chosen_start())
        next(self.model.steps(samples.X, self.targets))  # which scales the rows and sets the rate
        self.batch = chosen_rows(self, settings.BATCH) or [0]
        self.followed = self.batch[0]
        self.automatic |= {
            settings.RATE: self.rule.learning_rate,
            settings.EPOCHS: self.model.epochs,
            settings.BATCH: (float(samples.rows[0] + 1),),
        }
        with np.errstate(all="ignore"):
            self.worked = self.update_on(self.batch)
            numbers = [*self.on_every_row.outputs, *self.on_every_row.terms]
        numbers += [flattened(self.worked.layers), *self.outputs_with(self.worked.layers)]
        if not all(np.abs(each).max() < LARGEST_NUMBER for each in numbers):
            raise kit.Problem(
                Text(
                    "The network's numbers grow too large to calculate with. Choose smaller "
                    "weights and a smaller learning rate, or standardise."
                )
            )

    def chosen_start(self) -> Layers:
        chosen, sizes = self.settings, self.names.sizes
        weights = self.numbers(WEIGHTS, parameter_count(sizes))
        if weights is None:  # rounded, so that the update can be redone by hand
            drawn = starting_layers(chosen[settings.START], sizes, chosen[settings.SEED])
            weights = flattened(drawn).round(2)
        start = self.untyped = unflattened(weights, sizes)
        typed = self.names.read_values(chosen[settings.TYPED])
        if typed is None:
            self.ignore_name(settings.TYPED)
        self.typed = typed or {}
        for weight, value in self.typed.items():
            start = weight.set_in(start, value)
        return start

    def ignore_name(self, parameter: kit.Words) -> None:
        self.ignored[parameter] = Text(
            "{name} is “{typed}”, which does not fit this network. It takes {form}.",
            name=parameter.name,
            typed=self.settings[parameter],
            form=parameter.form,
        )

    def untrained(self, start: Layers) -> Model:
        chosen = self.settings
        usual_epochs = min(max(USUAL_UPDATES // len(self.samples), 1), MOST_USUAL_EPOCHS)
        model: Model = NetworkRegressor()
        if self.samples.classes:
            model = NetworkClassifier(loss=chosen[settings.LOSS])
        return model.set_params(
            layers=chosen[settings.LAYERS],
            activation=chosen[settings.ACTIVATION],
            learning_rate=chosen[settings.RATE],
            batch_size=1,
            epochs=chosen[settings.EPOCHS] or usual_epochs,
            l1=chosen[L1],
            l2=chosen[L2],
            start=tuple(flattened(start).tolist()),
            standardize=chosen[STANDARDIZE],
            shuffle=chosen[SHUFFLE],
            seed=chosen[settings.SEED],
        )

    def forward_steps(self) -> Iterator[kit.Step]:
        model, sizes, outputs = self.model, self.names.sizes, self.worked.outputs
        step, X = partial(self.step, key=True), self.samples.X[self.batch]
        self.phase("data", Text("Data"))
        yield step("sample", forward_pages.sample)
        if model.standardize:
            yield step("scaling", network_scaling_page, traced=partial(model.scaling_.apply, X))
        self.phase("forward", Text("Forward"))
        yield step("network", forward_pages.network, traced=partial(parameter_count, sizes))
        for layer in range(self.names.last):
            yield self.step(
                "hidden",
                forward_pages.hidden,
                layer,
                number=layer,
                key=layer == 0,
                ask=questions.net_input if layer == 0 else None,
                traced=partial(
                    propagation.hidden_output, self.start[layer], outputs[layer], model.hidden
                ),
            )
        code = [propagation.forward, type(model.criterion).output]
        traced = partial(self.outputs_with, self.start)
        yield step("output", forward_pages.output, traced=traced, code=code)
        errors = partial(model.criterion.errors, outputs[-1], model.y_[self.batch])
        yield step("error", forward_pages.error, traced=errors)

    def backward_steps(self) -> Iterator[kit.Step]:
        model, made, last = self.model, self.worked, self.names.last
        step = partial(self.step, key=True)
        self.phase("backward", Text("Backward"))
        term = partial(model.criterion.term, made.outputs[-1], model.y_[self.batch])
        yield step(
            "output-term", backward_pages.output_term, ask=questions.output_term, traced=term
        )
        for layer in reversed(range(last)):
            b, w, g = made.outputs[layer + 1], self.start[layer + 1].w, made.terms[layer + 1]
            yield self.step(
                "hidden-term",
                backward_pages.hidden_term,
                layer,
                number=last - layer,
                key=layer in (0, last - 1),
                ask=partial(questions.hidden_term, layer=layer) if layer == last - 1 else None,
                traced=partial(propagation.hidden_term, b, w, g, model.hidden),
            )
        # The followed weight is read only when a step is traced, as it may have changed since.
        yield step("chain", backward_pages.chain, traced=lambda: row_slopes(made, self.edge))
        yield step("check", backward_pages.check, traced=self.tried_slope, code=[numerical_slope])

    def update_steps(self) -> Iterator[kit.Step]:
        made, last = self.worked, self.names.last
        self.phase("update", Text("Update"))
        for layer in reversed(range(last + 1)):
            b, g = made.outputs[layer], made.terms[layer]
            yield self.step(
                "output-move" if layer == last else "hidden-move",
                update_pages.move,
                layer,
                number=last - layer,
                key=layer >= last - 1,
                ask=questions.change if layer == last and len(self.batch) == 1 else None,
                traced=partial(propagation.moved, self.start[layer], b, g, self.rule),
            )
        traced, code = partial(self.batch_error, made.layers), [self.model.mean_error]
        yield self.step("after", update_pages.after, key=True, traced=traced, code=code)

    def training_steps(self) -> Iterator[kit.Step | None]:
        X, count = self.samples.X, len(self.samples)
        self.standard = Training(Text("Standard BP"), self.model, count)
        at_once = replace(self.model, batch_size=count, shuffle=False)
        self.accumulated = Training(Text("Accumulated BP"), at_once, 1)
        for training in self.trainings:
            model = training.model
            for found in model.steps(X, self.targets):
                training.checkpoints.append(found)
                with np.errstate(all="ignore"):
                    training.errors.append(model.mean_error(X, model.y_, found.layers))
                yield None
        self.phase("train", Text("Training"))
        traced, code = partial(self.update_on, slice(None)), [propagation.moved]
        yield self.step("accumulated", update_pages.accumulated, key=True, traced=traced, code=code)
        checkpoints = max(self.standard.checkpoints, self.accumulated.checkpoints, key=len)
        epochs = np.array([each.epoch for each in checkpoints])
        frames = np.unique(epochs.searchsorted(np.linspace(0, epochs[-1], FRAMES + 1)[1:]))
        for position in frames.tolist():
            is_last = position == frames[-1]
            yield self.step(
                "epoch",
                update_pages.epoch,
                position + 1,
                number=int(epochs[position]),
                seconds=READING_SECONDS if is_last else kit.frame_seconds(len(frames)),
                key=is_last,
                on_paper=is_last,
            )

    def apply(self) -> Iterator[kit.Step]:
        self.automatic[settings.EDGE] = plain(self.names.weight(self.edge))
        if self.settings[settings.EDGE] and not self.names.read(self.settings[settings.EDGE]):
            self.ignore_name(settings.EDGE)
        self.phase("result", Text("Result"))
        yield self.step("trained", update_pages.trained, key=True)
        predict, code = partial(self.model.predict, self.samples.X), [propagation.forward]
        yield self.step("result", update_pages.result, key=True, traced=predict, code=code)

    def result(self) -> Mapping[str, object]:
        X, y = self.samples.X, self.targets
        return {
            "classes": self.samples.classes,
            "sizes": self.names.sizes,
            "start": flattened(self.start),
            "updated": flattened(self.worked.layers),
            "error_before": self.batch_error(self.start),
            "error_after": self.batch_error(self.worked.layers),
            **self.outcome(self.model, X, y),
            "accumulated": self.outcome(self.accumulated.model, X, y),
        }

    def counterpart(self) -> kit.Counterpart:
        return self.scikit_network(
            Text(
                "scikit-learn draws another start, stops when the error levels out, and adds a "
                "bias −θ. For classes it has only cross-entropy, and it has no L1 penalty."
            )
        )
