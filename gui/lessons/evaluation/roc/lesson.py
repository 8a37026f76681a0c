"""ROC and P-R curves: the threshold falls through the sorted scores, and draws both."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from functools import partial
from itertools import pairwise

import numpy as np

from algorithms.evaluation import Ranking, cost_curve
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.evaluation.roc import questions as ask
from gui.lessons.evaluation.roc import settings as roc_settings
from gui.lessons.evaluation.roc.costs import CostPages
from gui.lessons.evaluation.roc.figures import Curves, roc_frame, thinned_positions
from gui.lessons.evaluation.roc.pages import RocPages
from gui.lessons.evaluation.roc.summaries import SummaryPages
from gui.lessons.evaluation.shared.trial import Trial
from gui.page.figure import Figure
from gui.text import Text

SWEEP = Phase("sweep", Text("Lower the threshold"))
SUMMARY = Phase("summary", Text("Sum up"))

MOST_SINGLE_CUTS = 200
FIRST_CUTS, STRIDES = 8, 60  # a longer sweep begins singly and goes on in strides


class Roc(Trial):
    idea = Text(
        "A classifier that gives scores is many classifiers, one for each threshold. Lower the "
        "threshold past one sample at a time, and two curves show them all."
    )
    needs = Needs(Task.TWO_CLASSES, splits_rows=True)
    ranks = True
    examples = roc_settings.EXAMPLES
    own_parameters = roc_settings.PARAMETERS
    references = roc_settings.REFERENCES
    symbols = roc_settings.SYMBOLS
    script_outputs = roc_settings.SCRIPT_OUTPUTS

    def blank_figure(self) -> Figure:
        return roc_frame(self.y)

    def train(self) -> Iterator[Step | None]:
        yield from super().train()
        if np.ptp(self.y) == 0:
            raise Problem(
                Text(
                    "No test row is “{name}”, and the curves need both classes. Add rows of that "
                    "class, or hold some out.",
                    name=self.samples.classes[1 - self.y[0]],
                )
            )
        rank = partial(Ranking.of, self.y, self.test_scores)
        self.ranking = ranking = rank()
        self.curves = curves = Curves(self, ranking)
        pages = RocPages(curves)
        yield Step(SWEEP, "sort", pages.sort, key=True, made=rank)
        yield Step(SWEEP, "start", pages.start, made=partial(ranking.counts, 0))
        yield from self._sweep(pages)
        summaries = SummaryPages(curves)
        yield Step(
            SUMMARY,
            "auc",
            summaries.auc,
            key=True,
            question=partial(ask.auc, curves),
            made=ranking.auc,
        )
        yield Step(SUMMARY, "pairs", summaries.pairs, key=True, made=ranking.pairs)
        made = ranking.average_precision
        yield Step(SUMMARY, "average-precision", summaries.average_precision, key=True, made=made)
        yield Step(SUMMARY, "break-even", summaries.break_even, key=True, made=ranking.break_even)

    def apply(self) -> Iterator[Step]:
        threshold = self.threshold()
        costs = CostPages(self.curves, threshold)
        made = partial(costs.costs.errors, self.ranking)
        yield Step(SUMMARY, "cost", costs.error, key=True, question=costs.question, made=made)
        trace = partial(cost_curve, self.ranking)
        yield Step(SUMMARY, "cost-curve", costs.curve, key=True, made=trace)
        show = partial(RocPages(self.curves).result, threshold)
        count = partial(self.ranking.counts, self.ranking.cut_at(threshold))
        yield Step(SUMMARY, "result", show, key=True, made=count)

    def result(self) -> Mapping[str, object]:
        ranking, threshold = self.ranking, self.threshold()
        counts = ranking.counts(ranking.cut_at(threshold))
        return {
            **self.split_result(),
            "positive": self.positive,
            "auc": ranking.auc(),
            "rank_loss": ranking.pairs().rank_loss(),
            "average_precision": ranking.average_precision(),
            "break_even": ranking.break_even(),
            "thresholds": ranking.thresholds,
            "fpr": self.curves.roc_points[:, 0],
            "tpr": self.curves.roc_points[:, 1],
            "precision": [None, *self.curves.pr_points[:, 1].tolist()],
            "threshold": threshold,
            **asdict(counts),
            "accuracy": counts.accuracy(),
        }

    def scores(self) -> Mapping[str, str]:
        ranking = self.ranking
        values = {
            "AUC": ranking.auc(),
            "AP": ranking.average_precision(),
            "BEP": ranking.break_even(),
        }
        return {name: self.digits.fixed(value) for name, value in values.items()}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        ranking = [
            "from algorithms.evaluation import Ranking",
            "",
            "ranking = Ranking.of(y_test, scores)",
        ]
        return [*super().script_code(literal), "", *ranking]

    def counterpart(self) -> Counterpart:
        return self.counterpart_ending(
            "fpr, tpr, thresholds = metrics.roc_curve(y_test, scores, drop_intermediate=False)\n"
            "auc = metrics.roc_auc_score(y_test, scores)\n"
            "average_precision = metrics.average_precision_score(y_test, scores)",
            Text("scikit-learn's precision_recall_curve puts P = 1 where it is undefined here."),
        )

    def _sweep(self, pages: RocPages) -> Iterator[Step]:
        curves = self.curves
        cuts = np.arange(curves.last + 1)
        if curves.last > MOST_SINGLE_CUTS:
            cuts = np.union1d(cuts[: FIRST_CUTS + 1], thinned_positions(len(cuts), STRIDES))
        seen: set[int] = set()
        for before, cut in pairwise(cuts.tolist()):
            # The first move in each direction is worth stopping at.
            direction = ask.direction_of(curves, before, cut)
            new = cut - before == 1 and direction not in seen
            seen.add(direction)
            yield Step(
                SWEEP,
                "cut",
                partial(pages.cut, before, cut),
                cut,
                3.0 if new else min(1.5, 18 / len(cuts)),
                key=new,
                question=partial(ask.move, curves, cut) if new else None,
                made=partial(self.ranking.counts, cut),
            )
