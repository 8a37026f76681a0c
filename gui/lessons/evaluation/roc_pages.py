"""The pages of the ROC lesson."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Integers
from gui.lessons.evaluation import measures
from gui.lessons.evaluation.measures import shown, worked
from gui.lessons.evaluation.roc_figures import Curves
from gui.lessons.samples import POSITIVE
from gui.page.color import ALARM, FOCUS, MODEL
from gui.page.marks import Label, Point, Side
from gui.page.numbers import exact, summed
from gui.page.page import Formula, Offer, Page, Result, Table, TableRow, Working
from gui.text import Text, _

RATES = r"\mathit{TPR} = \frac{\mathit{TP}}{m^+}, \quad \mathit{FPR} = \frac{\mathit{FP}}{m^-}"
MOST_TERMS = 6
NEAR_CUTS = 2  # rows of the table on each side of the current cut


def _sum_where_rising(counts: Integers, term: Callable[[int], str]) -> str:
    """A term for each cut at which a count grows; of many, only the first few and the last."""
    cuts = (np.flatnonzero(np.diff(counts)) + 1).tolist()
    if len(cuts) <= MOST_TERMS:
        return summed(map(term, cuts), MOST_TERMS)
    return summed([term(cuts[0]), term(cuts[1]), "…", term(cuts[-1])])


class RocPages:
    def __init__(self, curves: Curves) -> None:
        self.curves, self.trial, self.ranking = curves, curves.trial, curves.ranking

    def sort(self) -> Page:
        curves, ranking = self.curves, self.ranking
        sizes = f"m⁺ = {ranking.m_plus},  m⁻ = {ranking.m_minus}"
        return Page(
            _("Sort by score"),
            _(
                "From here on only the order matters. A good classifier puts the rows of "
                "“{name}”, the positive class, at the top.",
                name=self.trial.positive,
            ),
            [curves.rows(None), curves.roc(0), curves.pr(0)],
            [Formula(r"s_1 \ge s_2 \ge \dots \ge s_m", [sizes])],
            values={"order": self.trial.test_rows[ranking.order] + 1},
        )

    def start(self) -> Page:
        curves = self.curves
        return Page(
            _("Start above every score"),
            _(
                "No row is called positive, so the ROC curve starts at (0, 0). Precision is 0/0, "
                "undefined, so the P-R curve has no point yet."
            ),
            [curves.rows(curves.threshold_of(0)), *curves.so_far(0)],
            self._formulas(0),
        )

    def cut(self, before: int, cut: int) -> Page:
        curves, trial = self.curves, self.trial
        passed, threshold = curves.passed(before, cut), curves.threshold_of(cut)
        positives = int(trial.y[passed].sum())
        negatives = len(passed) - positives
        if cut - before > 1:
            caption = _(
                "The threshold passes {count} more rows: the ROC curve climbs for each positive "
                "({positives}) and moves right for each negative ({negatives}).",
                count=len(passed),
                positives=positives,
                negatives=negatives,
            )
        elif positives and negatives:
            caption = _(
                "{count} rows of both classes share this score. No threshold can part them, so "
                "they cross together and the ROC curve moves diagonally.",
                count=len(passed),
            )
        elif len(passed) > 1:
            caption = _(
                "{count} rows share this score and all are “{name}”, so the ROC curve takes "
                "their steps at once.",
                count=len(passed),
                name=trial.samples.classes[trial.y[passed[0]]],
            )
        elif positives:
            caption = _(
                "Row {row} is “{name}”: one more true positive, so the ROC curve steps up.",
                row=trial.row_label(passed[0]),
                name=trial.positive,
            )
        else:
            caption = _(
                "Row {row} is not “{name}”: one more false positive, so the ROC curve steps right.",
                row=trial.row_label(passed[0]),
                name=trial.positive,
            )
        counts = self.ranking.counts(cut)
        return Page(
            _("Lower the threshold to {value}", value=trial.spell(threshold)),
            caption,
            [curves.rows(threshold, passed), *curves.so_far(cut)],
            self._formulas(cut),
            self._table(cut, after=0),
            values={"threshold": threshold, "TP": counts.TP, "FP": counts.FP},
        )

    def auc(self) -> Page:
        curves, ranking, digits = self.curves, self.ranking, self.trial.digits
        auc = ranking.auc()

        def term(cut: int) -> str:
            before, after = ranking.counts(cut - 1), ranking.counts(cut)
            height = exact((before.TP + after.TP) / 2)
            return height if after.FP - before.FP == 1 else f"{after.FP - before.FP} × {height}"

        bottom = f"{ranking.m_plus} × {ranking.m_minus}"
        line = worked("AUC", _sum_where_rising(ranking.FP, term), bottom, digits.fixed(auc))
        label = Label(
            "value", Point(0.7, 0.15), f"AUC = {digits.fixed(auc)}", Side.CENTRE, bold=True
        )
        roc = curves.roc(curves.last, [curves.area((1, 0), MODEL.faded(0.2)), label])
        latex = r"\mathit{AUC} = \frac{1}{2}\sum_i (x_{i+1} - x_i)(y_i + y_{i+1})"
        return Page(
            _("The area under the ROC curve"),
            _(
                "Each move to the right adds a strip, counted here in cells of 1/m⁻ by 1/m⁺. A "
                "perfect order gives 1, and guessing about 0.5."
            ),
            [curves.rows(None), roc, curves.pr(curves.last)],
            [Formula(latex, [line], "2.20")],
            values={"auc": auc},
        )

    def pairs(self) -> Page:
        curves, digits, pairs = self.curves, self.trial.digits, self.ranking.pairs()
        loss = digits.fixed(pairs.rank_loss())
        areas = [
            curves.area((1, 0), MODEL.faded(0.2)),
            curves.area((0, 1), ALARM.faded(0.25), "loss"),
        ]
        lines: list[Working] = [
            _(
                "pairs in the wrong order: {wrong}; tied: {tied}",
                wrong=pairs.wrong,
                tied=pairs.tied,
            ),
            worked("ℓ", f"{pairs.wrong} + 0.5 × {pairs.tied}", pairs.total, loss),
        ]
        latex = r"\ell_{rank} = \frac{\#(s^+ < s^-) + \frac{1}{2}\#(s^+ = s^-)}{m^+ m^-}"
        rest: Working = [f"AUC = 1 − {loss} =", Result(digits.fixed(self.ranking.auc()))]
        return Page(
            _("AUC counts pairs"),
            _(
                "Each cell of the square is one positive with one negative. Above the curve lie "
                "the pairs in the wrong order, and a tied pair counts half."
            ),
            [curves.rows(None), curves.roc(curves.last, areas), curves.pr(curves.last)],
            [
                Formula(latex, lines, "2.21"),
                Formula(r"\mathit{AUC} = 1 - \ell_{rank}", [rest], "2.22"),
            ],
            values={"rank_loss": pairs.rank_loss()},
        )

    def average_precision(self) -> Page:
        curves, ranking, digits = self.curves, self.ranking, self.trial.digits

        def term(cut: int) -> str:
            counts, gain = ranking.counts(cut), ranking.TP[cut] - ranking.TP[cut - 1]
            precision = f"{counts.TP}/{counts.TP + counts.FP}"
            return precision if gain == 1 else f"{gain} × {precision}"

        value = ranking.average_precision()
        lines: list[Working] = [
            f"Σ = {_sum_where_rising(ranking.TP, term)}",
            worked("AP", digits.fixed(value * ranking.m_plus), ranking.m_plus, digits.fixed(value)),
        ]
        return Page(
            _("Average precision"),
            _(
                "Take the precision each time a positive is found, and average. Guessing "
                "gives about "
                "the positives' share, so with a rare class it is a harder test than AUC."
            ),
            [
                curves.rows(None),
                curves.roc(curves.last),
                curves.pr(curves.last, [curves.rectangles()]),
            ],
            [Formula(r"\mathit{AP} = \sum_i (R_i - R_{i-1}) P_i", lines)],
            values={"average_precision": value},
        )

    def break_even(self) -> Page:
        curves, ranking, digits = self.curves, self.ranking, self.trial.digits
        value, called = ranking.break_even(), ranking.TP + ranking.FP
        cut = int(np.searchsorted(called, ranking.m_plus))
        found, rows, notes = str(ranking.TP[cut]), curves.rows(curves.threshold_of(cut)), []
        if called[cut] != ranking.m_plus:
            tied = curves.passed(cut - 1, cut)
            taken = f"{ranking.m_plus - called[cut - 1]}/{len(tied)}"
            found = f"{ranking.TP[cut - 1]} + {taken} × {self.trial.y[tied].sum()}"
            rows = curves.rows(None, tied)
            notes.append(
                _(
                    "That cut falls among tied scores, so no threshold reaches it. The tied rows "
                    "are counted in proportion, so the point may lie off the straight line."
                )
            )
        pr = curves.pr(curves.last, curves.balance(f"BEP = {digits.fixed(value)}"))
        on_roc = Label("now", Point.of(curves.roc_points[cut]), "", color=FOCUS, dot=True)
        roc = curves.roc(curves.last, [] if notes else [on_roc])
        return Page(
            _("The break-even point"),
            _(
                "Call as many rows positive as there truly are, here {count}. Then P and R have "
                "the same denominator, and are equal.",
                count=ranking.m_plus,
            ),
            [rows, roc, pr],
            [
                Formula(
                    r"P = R = \frac{\mathit{TP}}{m^+}",
                    [worked("BEP", found, ranking.m_plus, digits.fixed(value))],
                )
            ],
            values={"break_even": value},
            notes=notes,
        )

    def result(self, threshold: float) -> Page:
        curves, trial = self.curves, self.trial
        cut = self.ranking.cut_at(threshold)
        lines: list[Working] = [
            f"t = {trial.spell(threshold)}",
            measures.four_counts(self.ranking.counts(cut)),
        ]
        summary: list[Working] = [
            [f"{name} =", Result(value)] for name, value in trial.scores().items()
        ]
        notes, offers = [], []
        if (
            trial.column is not None
            and self.ranking.auc() < 0.5
            and len(trial.samples.all_classes) == 2
        ):
            other = trial.samples.classes[0]
            notes.append(_("AUC is below 0.5. Perhaps these are scores for “{name}”.", name=other))
            offers.append(
                Offer(Text("Make “{name}” positive", name=other), (POSITIVE.to(other.original),))
            )
        return Page(
            _("Choose a threshold"),
            _(
                "Each threshold is one point on both curves. Choose it by what a missed “{name}” "
                "and a false alarm would cost.",
                name=trial.positive,
            ),
            [curves.rows(threshold, final=True), *curves.with_handles(cut)],
            [Formula(measures.RULE, lines), Formula("", summary)],
            self._table(cut, after=NEAR_CUTS),
            notes=notes,
            offers=offers,
        )

    def _formulas(self, cut: int) -> list[Formula]:
        ranking, digits = self.ranking, self.trial.digits
        counts = ranking.counts(cut)
        rates = [
            worked("TPR = R", counts.TP, ranking.m_plus, shown(counts.recall(), digits)),
            worked("FPR", counts.FP, ranking.m_minus, shown(counts.false_positive_rate(), digits)),
        ]
        return [Formula(RATES, rates, "2.18, 2.19"), measures.precision_formula(counts, digits)]

    def _table(self, cut: int, after: int) -> Table:
        headers, digits = ["t", "FPR", "TPR", "P"], self.trial.digits

        def cells(each: int) -> list[str]:
            counts = self.ranking.counts(each)
            values = (counts.false_positive_rate(), counts.recall(), counts.precision())
            threshold = self.trial.spell(float(self.ranking.thresholds[each])) if each else "∞"
            return [threshold, *(shown(value, digits) for value in values)]

        last = self.curves.last
        near = range(max(cut - NEAR_CUTS, 0), min(cut + after, last) + 1)
        rows = [TableRow(cells(each), current=each == cut) for each in near]
        return Table(headers, rows, whole=lambda: [headers, *map(cells, range(last + 1))])
