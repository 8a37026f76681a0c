"""The pages of the ROC lesson on which the two kinds of mistake cost differently."""

from collections.abc import Sequence

import numpy as np

from algorithms.evaluation import Costs
from algorithms.evaluation.costs import normalised_cost
from algorithms.evaluation.ranking import area_under
from algorithms.evaluation.validation import lowest
from gui.lessons.evaluation.roc.figures import Curves, dashes, share_axis, thinned_positions
from gui.lessons.evaluation.roc.settings import ALARM_COST, MISS_COST
from gui.lessons.evaluation.shared import measures, trial_figures
from gui.lessons.evaluation.shared.measures import worked
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry
from gui.page.marks import Curve, Handle, Label, Mark, Point, Segments
from gui.page.numbers import exact, rounded
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

ERROR = r"E = \frac{\mathit{FN} \cdot cost_{01} + \mathit{FP} \cdot cost_{10}}{m}"
POSITIVE_COST = r"x = \frac{p \cdot cost_{01}}{p \cdot cost_{01} + (1 - p) \cdot cost_{10}}"
NORMALISED = r"y = \mathit{FNR} \cdot x + \mathit{FPR} \cdot (1 - x)"
MOST_LINES = 40
MOST_STAIRS = 500


class CostPages:
    def __init__(self, curves: Curves, threshold: float) -> None:
        self.curves, self.trial, self.ranking = curves, curves.trial, curves.ranking
        self.threshold, self.cut = threshold, curves.ranking.cut_at(threshold)
        self.costs = Costs(self.trial.settings[MISS_COST], self.trial.settings[ALARM_COST])
        self.errors = self.costs.errors(self.ranking)

    def error(self) -> Page:
        counts, costs, error = self.ranking.counts(self.cut), self.costs, self.errors[self.cut]
        total = f"{counts.FN} × {exact(costs.cost01)} + {counts.FP} × {exact(costs.cost10)}"
        lines: list[Working] = [
            f"t = {self.trial.spell(self.threshold)}",
            worked("E", total, len(self.trial.y), self.trial.digits(error)),
        ]
        return Page(
            _("Cost-sensitive error"),
            _(
                "Mistakes need not be equally bad. Weigh each by its cost, and take the threshold "
                "at which the mean cost is lowest."
            ),
            self._figures(self._by_threshold()),
            [Formula(ERROR, lines, "2.23")],
            self._cost_matrix(),
            values={"cost_sensitive_error": error},
            notes=[_("Both costs are under “More settings”.")],
            offers=self._cheapest(),
        )

    def question(self) -> Question:
        return TypeNumber(
            _("What is the cost-sensitive error at this threshold?"),
            _("Add up what the mistakes cost, and divide by the number of test rows."),
            [self.curves.rows(self.threshold), *self.curves.so_far(self.cut)],
            formulas=[Formula("", [measures.four_counts(self.ranking.counts(self.cut))])],
            table=self._cost_matrix(),
            value=float(self.errors[self.cut]),
        )

    def curve(self) -> Page:
        ranking, costs, fixed = self.ranking, self.costs, self.trial.digits.fixed
        FPR, TPR = self.curves.roc_points[self.cut].tolist()
        x = costs.positive_cost(float(self.trial.y.mean()))
        y = normalised_cost(FPR, 1 - TPR, x)
        # The rows' count cancels out of p and 1 − p.
        missed = f"{ranking.m_plus} × {exact(costs.cost01)}"
        across = worked(
            "x", missed, f"{missed} + {ranking.m_minus} × {exact(costs.cost10)}", fixed(x)
        )
        terms = f"{fixed(1 - TPR)} × {fixed(x)} + {fixed(FPR)} × {fixed(1 - x)}"
        area = area_under(self.curves.cost_points)
        return Page(
            _("Cost curve"),
            _(
                "Each point of the ROC curve becomes a line from (0, FPR) to (1, FNR). Their "
                "lower bound is the least cost that any threshold reaches."
            ),
            self._figures(self._cost_plane(Point(x, y))),
            [
                Formula(
                    POSITIVE_COST, [f"p = {ranking.m_plus}/{len(self.trial.y)}", across], "2.24"
                ),
                Formula(NORMALISED, [[f"y = {terms} =", Result(fixed(y))]], "2.25"),
                Formula("", [[_("Expected total cost (the area):"), Result(fixed(area))]]),
            ],
            values={"positive_cost": x, "normalised_cost": y, "expected_cost": area},
            offers=self._cheapest(),
        )

    def _figures(self, third: Figure) -> Sequence[Figure]:
        curves = self.curves
        return [curves.rows(self.threshold, final=True), curves.with_handles(self.cut)[0], third]

    def _cheapest(self) -> list[Offer]:
        cuts = lowest(self.errors)
        if self.cut in cuts:
            return []
        change = THRESHOLD.to(self.curves.threshold_of(cuts[0]))
        return [Offer(Text("Take the cheapest threshold"), (change,))]

    def _cost_matrix(self) -> Table:
        negative, positive = map(str, self.trial.samples.classes)
        rows = [
            TableRow([positive, "0", exact(self.costs.cost01)]),
            TableRow([negative, exact(self.costs.cost10), "0"]),
        ]
        return Table([_("cost: true → predicted"), positive, negative], rows)

    def _by_threshold(self) -> Figure:
        """A cut holds from its own score down to the next."""
        axis = trial_figures.score_axis(self.trial)
        cuts = np.union1d(thinned_positions(len(self.errors), MOST_STAIRS), self.cut)
        edges = np.array([axis.high, *self.ranking.thresholds[cuts[1:]], axis.low])
        stairs = np.column_stack([np.repeat(edges, 2)[1:-1], np.repeat(self.errors[cuts], 2)])
        marks = [
            Curve("cost", stairs, color=MODEL, width=2.5),
            *trial_figures.threshold_marks(self.trial, self.threshold, self.errors[self.cut]),
        ]
        top = 1.15 * float(self.errors.max())
        return Figure(
            "cost",
            _("Cost-sensitive error"),
            Axis(_("Threshold t"), axis.low, axis.high),
            Axis("E", -0.05 * top, top),
            marks,
            hint=_("Drag the threshold"),
        )

    def _cost_plane(self, here: Point) -> Figure:
        points = self.curves.roc_points
        FPR, TPR = points[[self.cut, *thinned_positions(len(points), MOST_LINES)]].T
        starts = np.column_stack([np.zeros(len(FPR)), FPR])
        ends = np.column_stack([np.ones(len(TPR)), 1 - TPR])
        marks: list[Mark] = [
            Segments("others", starts, ends, color=MUTED.faded(0.45), width=1),
            Curve("cost", self.curves.cost_points, color=MODEL, width=2.5, fill=MODEL.faded(0.2)),
            Segments("line", starts[:1], ends[:1], color=FOCUS),
            dashes("condition", Point(here.x, 0), Point(here.x, 1), INK),
            Label("now", here, "", color=FOCUS, dot=True),
            Handle("condition grip", Point(here.x, 0.8), self._drag_condition, "x"),
        ]
        return Figure(
            "cost curve",
            _("Cost curve"),
            share_axis(_("positive probability cost x")),
            share_axis(_("normalised cost y")),
            marks,
            legend=[LegendEntry("t", FOCUS), LegendEntry(_("lower bound"), MODEL)],
            hint=_("Drag x to change the cost of an FN"),
        )

    def _drag_condition(self, to: Point) -> tuple[Change, ...]:
        """(2.24), solved for the cost of a false negative."""
        x = min(max(to.x, 0.01), 0.99)
        cost = self.costs.cost10 * x / (1 - x) * self.ranking.m_minus / self.ranking.m_plus
        return (MISS_COST.to(min(max(rounded(cost, cost / 10), MISS_COST.low), MISS_COST.high)),)
