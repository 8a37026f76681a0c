"""The pages that sum a curve up in one number: AUC, average precision and break-even."""

import numpy as np

from gui.lessons.evaluation.roc.figures import Curves
from gui.lessons.evaluation.shared.measures import sum_of_runs, worked
from gui.page.color import ALARM, FOCUS, MODEL
from gui.page.marks import Label, Point, Side
from gui.page.numbers import exact
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _


class SummaryPages:
    def __init__(self, curves: Curves) -> None:
        self.curves, self.trial, self.ranking = curves, curves.trial, curves.ranking

    def auc(self) -> Page:
        curves, ranking, digits = self.curves, self.ranking, self.trial.digits
        auc = ranking.auc()
        widths, heights = np.diff(ranking.FP), (ranking.TP[:-1] + ranking.TP[1:]) / 2
        strips = sum_of_runs(
            [f"{each:g}" for each in heights[widths > 0].tolist()], widths[widths > 0].tolist()
        )
        cells = exact(float(widths @ heights))
        lines: list[Working] = [
            f"Σ = {strips} = {cells}",
            worked("AUC", cells, f"{ranking.m_plus} × {ranking.m_minus}", digits.fixed(auc)),
        ]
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
            [curves.ranked(), roc, curves.pr(curves.last)],
            [Formula(latex, lines, "2.20")],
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
            [curves.ranked(), curves.roc(curves.last, areas), curves.pr(curves.last)],
            [
                Formula(latex, lines, "2.21"),
                Formula(r"\mathit{AUC} = 1 - \ell_{rank}", [rest], "2.22"),
            ],
            values={"rank_loss": pairs.rank_loss()},
        )

    def average_precision(self) -> Page:
        curves, ranking, digits = self.curves, self.ranking, self.trial.digits
        value, gains = ranking.average_precision(), np.diff(ranking.TP)
        found, called = (
            each[1:][gains > 0].tolist() for each in (ranking.TP, ranking.TP + ranking.FP)
        )
        precisions = [f"{top}/{bottom}" for top, bottom in zip(found, called, strict=True)]
        total = digits.fixed(value * ranking.m_plus)
        lines: list[Working] = [
            f"Σ = {sum_of_runs(precisions, gains[gains > 0].tolist())} = {total}",
            worked("AP", total, ranking.m_plus, digits.fixed(value)),
        ]
        return Page(
            _("Average precision"),
            _(
                "Take the precision each time a positive is found, and average. Guessing "
                "gives about the positives' share, so with a rare class this is a harder test "
                "than AUC."
            ),
            [
                curves.ranked(),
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
