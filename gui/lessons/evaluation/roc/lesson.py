"""ROC and P-R curves: the threshold falls through the sorted scores, and draws each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from functools import partial
from itertools import pairwise

import numpy as np

from algorithms.evaluation import Costs, Counts, Ranking, cost_curve
from algorithms.evaluation.costs import normalised_cost
from algorithms.evaluation.ranking import Pairs, area_under
from gui import kit
from gui.lessons.evaluation.roc import cost_pages, pages, questions, settings, summary_pages
from gui.lessons.evaluation.roc.figures import thinned_positions
from gui.lessons.evaluation.roc.state import Direction, State
from gui.lessons.evaluation.shared.opening import opening_steps
from gui.text import Text

SUMMARY = Text("Sum up")
MOST_SINGLE_CUTS = 200
FIRST_CUTS, STRIDES = 8, 60  # a longer sweep begins singly and goes on in strides
PR_FRAMES = 24
RATES = (Ranking.counts, Counts.false_positive_rate, Counts.recall, Counts.precision)


class Roc(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES, splits_rows=True)
    ranks = True

    def train(self) -> Iterator[kit.Step | None]:
        yield from opening_steps(self)
        if np.ptp(self.y) == 0:
            raise kit.Problem(
                Text(
                    "No test row is “{name}”, and the curves need both classes. Add rows of that "
                    "class, or hold some out.",
                    name=self.samples.classes[1 - self.y[0]],
                )
            )
        yield from self._roc_sweep()
        yield from self._pr_sweep()
        yield from self._summary_steps()

    def _roc_sweep(self) -> Iterator[kit.Step]:
        self.phase("sweep", Text("ROC curve"))
        cuts = np.arange(self.last_cut + 1)
        if self.last_cut > MOST_SINGLE_CUTS:
            cuts = np.union1d(cuts[: FIRST_CUTS + 1], thinned_positions(len(cuts), STRIDES))
        rank = partial(Ranking.of, self.y, self.test_scores)
        yield self.step("sort", pages.sort, key=True, traced=rank)
        yield self.step("start", pages.start, key=True, traced=partial(self.rates, 0), code=RATES)
        seen: set[Direction] = set()
        for before, cut in pairwise(cuts.tolist()):
            # The first move in each direction is worth stopping at.
            direction = self.direction(before, cut)
            new = cut - before == 1 and direction not in seen
            seen.add(direction)
            is_key = new or cut == self.last_cut
            yield self.step(
                "cut",
                pages.lower,
                before,
                cut,
                number=cut,
                seconds=3.0 if is_key else kit.frame_seconds(len(cuts)),
                key=is_key,
                ask=partial(questions.move, cut=cut) if new else None,
                traced=partial(self.rates, cut),
                code=RATES,
            )

    def _pr_sweep(self) -> Iterator[kit.Step]:
        self.phase("pr", Text("P-R curve"))
        cuts = (1 + thinned_positions(self.last_cut, PR_FRAMES)).tolist()
        for cut in cuts:
            is_first = cut == 1
            yield self.step(
                "precision",
                pages.precision,
                cut,
                number=cut,
                seconds=3.5 if is_first else kit.frame_seconds(len(cuts)),
                key=is_first,
                traced=partial(self.rates, cut),
                code=RATES,
                on_paper=is_first,
            )
        # The same number for every classifier of these rows, so that Compare pairs the two.
        after_all, curve = len(self.y) + 1, self.ranking.pr_curve
        yield self.step("pr-curve", pages.every_cut, number=after_all, key=True, traced=curve)

    def _summary_steps(self) -> Iterator[kit.Step]:
        self.phase("summary", SUMMARY)
        ranking, step = self.ranking, partial(self.step, key=True)
        code: list[object] = [Ranking.auc, Ranking.roc_curve, area_under]
        yield step("auc", summary_pages.auc, ask=questions.auc, traced=ranking.auc, code=code)
        code = [Ranking.pairs, Pairs.rank_loss]
        yield step("pairs", summary_pages.pairs, traced=self._rank_loss, code=code)
        mean = ranking.average_precision
        code = [mean, Ranking.pr_curve]
        yield step("average-precision", summary_pages.average_precision, traced=mean, code=code)
        point = ranking.break_even
        yield step("break-even", summary_pages.break_even, traced=point, code=[point])

    def _rank_loss(self) -> float:
        return self.ranking.pairs().rank_loss()

    def apply(self) -> Iterator[kit.Step]:
        self.set_threshold()
        self.cut = self.ranking.cut_at(self.threshold)
        self.costs = Costs(self.settings[settings.FN_COST], self.settings[settings.FP_COST])
        self.errors = self.costs.errors(self.ranking)
        self.phase("summary", SUMMARY)
        counts = self.counts_at_threshold()
        error = partial(self.costs.error, counts.FN, counts.FP, len(self.y))
        yield self.step("cost", cost_pages.error, key=True, ask=questions.cost, traced=error)
        place, code = self.place_on_cost_plane, [Costs.positive_cost, normalised_cost]
        yield self.step("cost-line", cost_pages.line, key=True, traced=place, code=code)
        bound = partial(cost_curve, self.ranking)
        yield self.step("cost-curve", cost_pages.curve, key=True, traced=bound, code=[cost_curve])
        count = self.counts_at_threshold
        yield self.step("result", pages.result, key=True, traced=count, code=[Ranking.counts])

    def result(self) -> Mapping[str, object]:
        ranking, counts = self.ranking, self.counts_at_threshold()
        return {
            **self.split_result(),
            "positive": self.positive,
            "auc": ranking.auc(),
            "rank_loss": self._rank_loss(),
            "average_precision": ranking.average_precision(),
            "break_even": ranking.break_even(),
            "thresholds": ranking.thresholds,
            "fpr": self.roc_points[:, 0],
            "tpr": self.roc_points[:, 1],
            "precision": [None, *self.pr_points[:, 1].tolist()],
            "threshold": self.threshold,
            **asdict(counts),
            "accuracy": counts.accuracy(),
        }

    def scores(self) -> Mapping[str, str]:
        return {name: self.digits.fixed(value) for name, value in self.summaries().items()}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = super().script_code(literal)
        lines += ["", "from algorithms.evaluation import Ranking", ""]
        return [*lines, "ranking = Ranking.of(y_test, scores)"]

    def counterpart(self) -> kit.Counterpart:
        return self.counterpart_ending(
            "fpr, tpr, thresholds = metrics.roc_curve(y_test, scores, drop_intermediate=False)\n"
            "auc = metrics.roc_auc_score(y_test, scores)\n"
            "average_precision = metrics.average_precision_score(y_test, scores)",
            Text("scikit-learn's precision_recall_curve puts P = 1 where it is undefined here."),
        )
