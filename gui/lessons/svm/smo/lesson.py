"""Sequential minimal optimisation: the solver of the other lessons, one update at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

import numpy as np

from algorithms.svm import SupportVectorClassifier
from algorithms.svm.dual import Multipliers
from algorithms.svm.pair import PairMove, best_move, parabola, segment
from algorithms.svm.smo import Solution
from gui import kit
from gui.lessons.svm.shared import closing, machine
from gui.lessons.svm.smo import questions, run_pages, settings, update_pages
from gui.lessons.svm.smo.state import Moment, State, Update, is_clipped
from gui.text import Text

MOST_OPENED, MOST_FRAMES = 12, 24


class Smo(State, declared=settings):
    needs = machine.needs(kit.Task.TWO_CLASSES)

    def train(self) -> Iterator[kit.Step | None]:
        self.begin(
            SupportVectorClassifier(
                kernel=self.settings[settings.KERNEL],
                iterations=self.settings[settings.ITERATIONS],
                pairs=self.typed_pairs(),
                shortcut=self.settings[settings.SHORTCUT],
            )
        )
        self.phase("start", Text("The dual problem"))
        yield self.step("start", run_pages.start, key=True)
        yield from self.scaling_steps()
        yield from self.solve()
        self.updates = [move for move in self.moves if not isinstance(move, Solution)]
        opened = self._opened()
        frames = np.geomspace(1, len(self.updates), MOST_FRAMES).round().astype(int).tolist()
        if len(self.updates) <= MOST_FRAMES:
            frames = list(range(1, len(self.updates) + 1))
        yield from self.replay({*frames, *opened, *(count - 1 for count in opened)})
        self.opened = {
            n: Update(move, self.moments[n - 1], self.moments[n]) for n, move in opened.items()
        }

        self.phase("updates", Text("Updates"))
        seconds = kit.frame_seconds(len(frames))
        for count in sorted({*frames, *opened}):
            moment = self.moments[count]
            if count in opened:
                yield from self.parts(self.opened[count])
            else:
                yield self.step(
                    "update",
                    run_pages.later_update,
                    moment,
                    number=count,
                    seconds=seconds,
                    traced=self._at(moment, Multipliers.objective),
                    on_paper=False,
                )
        self.phase("result", Text("Result"))
        solution = self.model.solution_
        yield self.step("gap", run_pages.gap, key=True, traced=solution, code=machine.DUAL_CODE)
        predict = partial(self.model.predict, self.samples.X)
        yield self.step("result", run_pages.result, key=True, traced=predict, code=closing.CODE)

    def _opened(self) -> dict[int, PairMove]:
        """By number: the first two, your own and the next, and the first of each other kind."""
        leading = takewhile(lambda move: isinstance(move, PairMove), self.updates[:MOST_FRAMES])
        moves = {n: move for n, move in enumerate(leading, 1) if isinstance(move, PairMove)}
        count = min(max(len(self.model.pairs) + 1, 2), MOST_OPENED)
        clipped = [n for n, move in moves.items() if is_clipped(move)]
        peakless = [n for n, move in moves.items() if move.eta <= 0]
        alike = [n for n, move in moves.items() if self.is_one_class(move)]
        wanted = {*range(1, count + 1), *clipped[:1], *peakless[:1], *alike[:1]}
        return {n: move for n, move in moves.items() if n in wanted}

    def parts(self, update: Update) -> Iterator[kit.Step]:
        move, is_first = update.move, update.number == 1
        step = partial(self.step, number=update.number, key=is_first, traced=move)
        traced = self._at(update.before, Multipliers.worst_pair)
        yield step("pair", update_pages.pair, update, traced=traced)

        is_key = is_first or self.is_one_class(move)
        ask = partial(questions.direction, update=update)
        yield step("segment", update_pages.segment, update, key=is_key, ask=ask, code=[segment])

        is_key = is_first or not update.has_peak
        peak = partial(questions.peak, update=update) if update.has_peak else None
        yield step("parabola", update_pages.parabola, update, key=is_key, ask=peak, code=[parabola])

        is_key = is_first or is_clipped(move)
        # Where αᵢ simply equals the peak, the question would state its own answer.
        is_obvious = np.isclose(move.alpha_i, move.peak)
        partner = None if is_obvious else partial(questions.partner, update=update)
        yield step("clip", update_pages.clip, update, key=is_key, ask=partner, code=[best_move])

        traced = self._at(update.after, Multipliers.bias)
        yield step("bias", update_pages.bias, update, traced=traced)

    def _at(self, moment: Moment, method: Callable[[Multipliers], object]) -> Callable[[], object]:
        """For the Python tab: that method, on the multipliers as they then were."""

        def prepare() -> Callable[[], object]:
            now = Multipliers(self.model.dual_)
            now.move_to(moment.alpha)
            return partial(method, now)

        return prepare
