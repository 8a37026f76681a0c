"""A multilayer network, trained while you watch."""

import re
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import DataError, Integers
from algorithms.neural import NetworkClassifier, NetworkRegressor, propagation
from algorithms.neural.inputs import Input
from algorithms.neural.layers import Layers, parameter_count
from algorithms.neural.network import Stage
from gui import kit
from gui.engine.filling import filling_steps
from gui.engine.lesson import RowCounts, ScriptTable
from gui.engine.steps import READING_SECONDS
from gui.lessons.neural.network import pages, questions, settings, verdict_pages
from gui.lessons.neural.network.state import State
from gui.lessons.neural.shared.network_state import Model, network_scaling_page
from gui.lessons.neural.shared.settings import L1, L2, WEIGHTS
from gui.page.parameters import plain
from gui.text import Text

FRAME_SECONDS = 1 / 32  # with ten epochs to a frame, 320 a second
EARLY_EPOCHS = 40  # most happens in these, so their frames stay twice as long
USUAL_TEST_SHARE, FEWEST_TO_SPLIT = 0.3, 30
MOST_REMEMBERED = 700  # checkpoints: two runs, so that an edit trains only from its epoch on

_remembered: OrderedDict[bytes, Layers] = OrderedDict()


class NetworkLesson(State, declared=settings):
    splits_first = True

    @classmethod
    def carry_on(cls, edit: kit.Edit) -> tuple[kit.Change, ...]:
        epoch = edit.at.number if edit.at and edit.at.part == "epoch" else None
        return (settings.EVENTS.to(settings.EVENTS.after(edit, epoch)),)

    def train(self) -> Iterator[kit.Step | None]:
        earlier = self.split()
        yield from filling_steps(self)
        self.model = self.untrained(earlier)
        checkpoints = self.watch(self.model.steps(self.X, self.targets[self.trained]))
        self.moments = [self.moment(0, next(checkpoints).layers)]
        present = self.model.stages_[-1]
        self.automatic |= {
            settings.RATE: present.learning_rate,
            settings.BATCH: present.batch_size,
            settings.EPOCHS: present.until,
        }
        yield from self.opening_steps()
        self.phase("train", Text("Training"))
        for found in checkpoints:
            self.moments.append(self.moment(found.epoch, found.layers))
            is_last = found.epoch == present.until
            seconds = 2 * FRAME_SECONDS if found.epoch < EARLY_EPOCHS else FRAME_SECONDS
            yield self.step(
                "trained" if is_last else "epoch",
                pages.epoch,
                len(self.moments) - 1,
                number=found.epoch,
                seconds=READING_SECONDS if is_last else seconds,
                key=is_last,
                traced=partial(self.training_error, found.epoch, found.layers),
                code=[self.model.mean_error],
                on_paper=is_last,
            )
            while len(_remembered) > MOST_REMEMBERED:
                _remembered.popitem(last=False)

    def split(self) -> list[Stage]:
        """Every third row or so of each class is for testing, so added rows move no earlier one."""
        samples, events = self.samples, self.settings[settings.EVENTS]
        first_rows = events[0].rows if events else samples.dataset.row_count
        first = int(samples.rows.searchsorted(first_rows))
        if events and (events[-1].rows > samples.dataset.row_count or not first):
            self.ignored[settings.EVENTS] = Text(
                "“events” names rows that this table does not have."
            )
            events, first = (), len(samples)
        share = self.settings[settings.TEST_SHARE]
        if share is None:
            share = USUAL_TEST_SHARE * (first >= FEWEST_TO_SPLIT)
        share = self.automatic[settings.TEST_SHARE] = share * (not len(samples.test_rows))
        ranks = np.zeros(len(samples))
        for label in np.unique(samples.y):
            ranks[samples.y == label] = np.arange(np.count_nonzero(samples.y == label))
        is_tested = np.floor((ranks + 1) * share) > np.floor(ranks * share)
        self.trained = np.flatnonzero(~is_tested)
        self.test_rows = np.concatenate([samples.rows[is_tested], samples.test_rows])
        samples.fill_from(self.trained[self.trained < first])
        rows: Integers = samples.rows[self.trained]
        return [replace(each, rows=int(rows.searchsorted(each.rows))) for each in events]

    def untrained(self, earlier: list[Stage]) -> Model:
        chosen, inputs = self.settings, self.chosen_inputs()
        sizes = [len(inputs) or self.X.shape[1], *chosen[settings.LAYERS], self.output_count]
        weights = self.numbers(WEIGHTS, parameter_count(sizes))
        model = (NetworkClassifier if self.samples.classes else NetworkRegressor)(
            layers=chosen[settings.LAYERS],
            activation=chosen[settings.ACTIVATION],
            learning_rate=chosen[settings.RATE],
            batch_size=chosen[settings.BATCH],
            epochs=chosen[settings.EPOCHS],
            l1=chosen[L1],
            l2=chosen[L2],
            inputs=inputs,
            start=chosen[settings.START] if weights is None else tuple(weights.tolist()),
            standardize=chosen[settings.STANDARDIZE],
            seed=chosen[settings.SEED],
            earlier=tuple(earlier),
        )
        model.memory = _remembered
        return model

    def chosen_inputs(self) -> tuple[str, ...]:
        typed = plain(self.settings[settings.INPUTS].replace("²", "^2")).lower().replace(" ", "")
        try:
            inputs = [
                Input.parse(each, self.X.shape[1]) for each in re.split("[,;、]", typed) if each
            ]
        except DataError:
            self.ignored[settings.INPUTS] = Text(
                "“inputs” takes x1 to x{count}, and forms such as x1^2, x1*x2 and sin(x1).",
                count=self.X.shape[1],
            )
            return ()
        return tuple(dict.fromkeys(map(str, inputs)))

    def opening_steps(self) -> Iterator[kit.Step]:
        model, row = self.model, self.X[:1]
        step = partial(self.step, key=True)
        self.phase("data", Text("Data"))
        yield step("task", pages.task)
        if model.standardize:
            yield step("scaling", network_scaling_page, traced=partial(model.scaling_.apply, row))
        self.phase("network", Text("The network"))
        traced = partial(propagation.hidden_output, model.start_[0], model.x_[:1], model.hidden)
        for unit in range(min(model.layers[0], 2) if model.layers else 0):
            ask = None if unit else questions.net_input
            yield step("unit", pages.unit, unit, number=unit, ask=ask, traced=traced)
        forward = partial(model.outputs, row, model.start_)
        code = [propagation.forward]
        yield step("layers", pages.layers, ask=questions.parameters, traced=forward, code=code)
        error = partial(self.training_error, 0, model.start_)
        error_code = [model.mean_error, type(model.criterion).errors]
        yield step("error", pages.error, ask=questions.error, traced=error, code=error_code)
        yield self.update_step("update", 1, 1)

    def update_step(self, part: str, epoch: int, batch: int) -> kit.Step:
        opened, rule = self.opened(epoch, batch), self.model.stage_of(epoch - 1).rule
        made = opened.made
        traced = partial(
            propagation.moved, opened.before[-1], made.outputs[-2], made.terms[-1], rule
        )
        return self.step(part, pages.update, opened, key=True, traced=traced)

    def apply(self) -> Iterator[kit.Step]:
        self.phase("result", Text("Result"))
        if (wanted := self.numbers(settings.UPDATE, 2)) is not None:
            epoch, batch = (int(each) if each == int(each) else 0 for each in wanted)
            if 1 <= epoch <= self.model.epoch_ and 1 <= batch <= self.batch_count(epoch):
                yield self.update_step("opened", epoch, batch)
            else:
                self.ignored[settings.UPDATE] = Text(
                    "“update” takes an epoch up to {epochs} and a batch up to {batches}.",
                    epochs=self.model.epoch_,
                    batches=self.batch_count(1),
                )
        yield self.step("verdict", verdict_pages.verdict, key=True, costly=True)
        predict = partial(self.model.predict, self.X)
        yield self.step(
            "result", verdict_pages.result, key=True, traced=predict, code=[propagation.forward]
        )

    def result(self) -> Mapping[str, object]:
        model, (X, y) = self.model, self.test
        result: dict[str, object] = {
            "classes": self.samples.classes,
            "inputs": [str(each) for each in self.inputs],
            "sizes": model.sizes_,
            **self.outcome(model, self.X, self.targets[self.trained]),
        }
        if len(X):
            result["test_loss"] = self.moments[-1].test_error
            result[f"test_{self.score_name}"] = model.score(X, y)
        return result

    def row_counts(self) -> RowCounts:
        return RowCounts(len(self.trained), len(self.test_rows))

    def script_table(self) -> ScriptTable:
        return ScriptTable(
            self.samples.names, self.X, self.targets[self.trained], self.test_rows[:0]
        )

    def counterpart(self) -> kit.Counterpart:
        return self.scikit_network(
            Text(
                "scikit-learn draws another start, stops when the error levels out, and adds a "
                "bias −θ. It has no L1 penalty, derives no inputs, and leaves the target unscaled."
            )
        )
