"""The pages of the ROC lesson on which the two kinds of mistake cost differently."""

import numpy as np

from algorithms.evaluation.ranking import area_under
from algorithms.evaluation.validation import lowest
from gui import kit
from gui.lessons.evaluation.roc import figures
from gui.lessons.evaluation.roc.pages import threshold_line
from gui.lessons.evaluation.roc.settings import FN_COST
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.figures import threshold_marks
from gui.lessons.evaluation.shared.measures import share_line
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.arithmetic import fixed, fraction, stated, typed, worked
from gui.text import Text, _

ERROR = r"E = \frac{\mathit{FN} \cdot cost_{01} + \mathit{FP} \cdot cost_{10}}{m}"
POSITIVE_COST = r"x = \frac{p \cdot cost_{01}}{p \cdot cost_{01} + (1 - p) \cdot cost_{10}}"
NORMALISED = r"y = \mathit{FNR} \cdot x + \mathit{FPR} \cdot (1 - x)"
MOST_LINES = 40
MOST_STAIRS = 500


def error(lesson: State) -> kit.Page:
    counts, costs, E = lesson.counts_at_threshold(), lesson.costs, lesson.errors[lesson.cut]
    total_cost = counts.FN * typed(costs.cost01) + counts.FP * typed(costs.cost10)
    mean = worked("E", fraction(total_cost, len(lesson.y)), equals=E)
    return kit.Page(
        _("Cost-sensitive error"),
        _(
            "Mistakes need not be equally bad. Weigh each by its cost, and take the threshold "
            "at which the mean cost is lowest."
        ),
        [_error_by_threshold(lesson)],
        [kit.Formula(ERROR, [threshold_line(lesson), mean], "2.23")],
        cost_matrix(lesson),
        values={"cost_sensitive_error": E},
        notes=[_("Both costs are under “More settings”.")],
        offers=_cheapest(lesson),
    )


def line(lesson: State) -> kit.Page:
    ranking, costs, here = lesson.ranking, lesson.costs, lesson.place_on_cost_plane()
    FPR, TPR = lesson.roc_points[lesson.cut]
    # The number of rows cancels out of p and 1 − p.
    missed = ranking.m_plus * typed(costs.cost01)
    across = [
        share_line("p", ranking.m_plus, len(lesson.y), ranking.positive_share),
        share_line("x", missed, missed + ranking.m_minus * typed(costs.cost10), here.x),
    ]
    height = fixed(1 - TPR) * fixed(here.x) + fixed(FPR) * fixed(1 - here.x)
    return kit.Page(
        _("One threshold, every cost"),
        _(
            "x joins the two costs and the positives' share in one number. This threshold's "
            "cost y then lies on a line from (0, FPR) to (1, FNR)."
        ),
        [_cost_plane(lesson, here)],
        [
            kit.Formula(POSITIVE_COST, across, "2.24"),
            kit.Formula(NORMALISED, [worked("y", height, equals=fixed(here.y))], "2.25"),
        ],
    )


def curve(lesson: State) -> kit.Page:
    here, area = lesson.place_on_cost_plane(), area_under(lesson.cost_points)
    points, color = lesson.roc_points, kit.MODEL
    FPR, TPR = points[figures.thinned_positions(len(points), MOST_LINES)].T
    lines = kit.Segments("others", (0, FPR), (1, 1 - TPR), color=kit.MUTED.faded(0.45), width=1)
    bound = kit.Curve(
        "cost",
        lesson.cost_points,
        color=color,
        width=2.5,
        fill=color.faded(0.2),
        legend=_("lower bound"),
    )
    roc, _pr = figures.with_handles(lesson)
    return kit.Page(
        _("Cost curve"),
        _(
            "Each point of the ROC curve gives such a line. Their lower bound is the least "
            "cost that any threshold reaches."
        ),
        [_cost_plane(lesson, here, lines, bound), roc],
        [kit.Formula("", [stated(_("Expected total cost (the area):"), fixed(area))])],
        values={"positive_cost": here.x, "normalised_cost": here.y, "expected_cost": area},
        offers=_cheapest(lesson),
    )


def cost_matrix(lesson: State) -> kit.Table:
    negative, positive = map(str, lesson.samples.classes)
    rows = [
        kit.TableRow([positive, "0", kit.exact(lesson.costs.cost01)]),
        kit.TableRow([negative, kit.exact(lesson.costs.cost10), "0"]),
    ]
    return kit.Table([_("cost: true → predicted"), positive, negative], rows)


def _cheapest(lesson: State) -> list[kit.Offer]:
    cuts = lowest(lesson.errors)
    if lesson.cut in cuts:
        return []
    change = THRESHOLD.to(lesson.threshold_of(cuts[0]))
    return [kit.Offer(Text("Take the cheapest threshold"), (change,))]


def _error_by_threshold(lesson: State) -> kit.Figure:
    """A cut holds from its own score down to the next."""
    errors, x = lesson.errors, lesson.score_axis(_("Threshold t"))
    cuts = np.union1d(figures.thinned_positions(len(errors), MOST_STAIRS), lesson.cut)
    edges = np.array([x.high, *lesson.ranking.thresholds[cuts[1:]], x.low])
    stairs = (np.repeat(edges, 2)[1:-1], np.repeat(errors[cuts], 2))
    marks = [
        kit.Curve("cost", stairs, color=kit.MODEL, width=2.5),
        *threshold_marks(lesson, errors[lesson.cut]),
    ]
    top = 1.15 * float(errors.max())
    y = kit.Axis("E", -0.05 * top, top)
    return kit.plot("cost", _("Cost-sensitive error"), x, y, marks, hint=_("Drag the threshold"))


def _cost_plane(lesson: State, here: kit.Point, *behind: kit.Mark) -> kit.Figure:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        """(2.24), solved for the cost of a false negative."""
        x, ranking = min(max(to.x, 0.01), 0.99), lesson.ranking
        cost = lesson.costs.cost10 * x / (1 - x) * ranking.m_minus / ranking.m_plus
        return (FN_COST.to(min(max(kit.rounded(cost, cost / 10), FN_COST.low), FN_COST.high)),)

    FPR, TPR = lesson.roc_points[lesson.cut]
    name = f"t = {lesson.spell(lesson.threshold)}"
    marks = [
        *behind,
        kit.Curve("line", ([0, 1], [FPR, 1 - TPR]), color=kit.FOCUS, legend=name),
        figures.dashes("condition", (here.x, 0), (here.x, 1), color=kit.INK),
        figures.dot(here),
        kit.Handle("condition grip", (here.x, 0.8), drag, "x"),
    ]
    return kit.Figure(
        "cost curve",
        _("Cost curve"),
        figures.share_axis(_("positive probability cost x")),
        figures.share_axis(_("normalised cost y")),
        marks,
        hint=_("Drag x to change the cost of an FN"),
    )
