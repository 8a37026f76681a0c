"""The pages of the first tree, and of each round after it."""

import math

import numpy as np

from algorithms.ensembles.boosting_tree import Stage, squared_loss
from algorithms.trees.node import Node
from gui import kit
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT
from gui.kit.trees.wording import Wording
from gui.lessons.ensembles.boosting_tree import figures
from gui.lessons.ensembles.boosting_tree.settings import CUT
from gui.lessons.ensembles.boosting_tree.state import State, TriedCut, leaves_of
from gui.page.arithmetic import Expression, Worked, given, number, total_over, worked
from gui.text import Text, _

MODEL_LATEX = r"f_T(x) = f_0 + \eta \, \sum_{t=1}^{T} h_t(x)"
CUT_LATEX = r"m(s) = \sum_{x_i \le s} (y_i - c_1)^2 + \sum_{x_i > s} (y_i - c_2)^2"
RESIDUAL_LATEX = r"r_i = y_i - f_{t-1}(x_i)"
SUM_LATEX = r"f_t(x) = f_{t-1}(x) + \eta \, h_t(x)"
BEST_CUT = kit.Offer(Text("Back to the best cut"), (CUT.to(None),))


def named(symbol: str, t: int) -> str:
    return symbol + kit.subscript(t)


def goal(lesson: State) -> kit.Page:
    start = lesson.model.start(lesson.y)
    line: kit.Working = _("The plain boosting tree starts from f₀ = 0.")
    if lesson.model.shrinkage < 1:
        line = worked("f₀", total_over(given, lesson.y) / len(lesson.y), equals=start)
    return kit.Page(
        _("A sum of small trees"),
        _(
            "The model is a constant plus many small trees. They are added one at a time, and an "
            "earlier tree is never changed."
        ),
        [lesson.canvas.figure([lesson.canvas.points()])],
        [kit.Formula(MODEL_LATEX, [line])],
    )


def cut(lesson: State) -> kit.Page:
    tried = TriedCut(lesson)
    loss, is_best = tried.loss, tried.position == tried.best
    means = [
        worked(named("c", side), total_over(given, y, most=2) / len(y), equals=mean)
        for side, (y, mean) in enumerate(zip(tried.sides, tried.means, strict=True), 1)
    ]
    squares = total_over(lambda y, c: (given(y) - c) ** 2, lesson.y, tried.fitted, most=2)
    caption = _(
        "Each side of a cut predicts its mean. Of all cuts, {cut} leaves the least squared error.",
        cut=Wording(lesson.samples).split(tried.split),
    )
    if not is_best:
        caption = _(
            "With your cut {cut}, each side again predicts its mean. The best cut leaves {best}.",
            cut=Wording(lesson.samples).split(tried.split),
            best=lesson.digits(tried.losses[tried.best]),
        )
    lines = [*means, worked("m(s)", squares, equals=loss)]
    return kit.Page(
        _("A regression tree cuts, then averages"),
        caption,
        [figures.tried_cut(lesson, tried), figures.losses_by_cut(tried)],
        [kit.Formula(CUT_LATEX, lines)],
        values={"threshold": tried.threshold, "means": np.array(tried.means), "m": loss},
        offers=[] if is_best else [BEST_CUT],
    )


def residual_line(lesson: State, stage: Stage, row: int) -> Worked:
    difference = given(lesson.y[row]) - lesson.f(stage.iteration - 1)[row]
    name = _("Row {row}:", row=lesson.samples.row_label(row))
    return worked(name, difference, equals=stage.residuals[row])


def residuals(lesson: State, stage: Stage) -> kit.Page:
    t = stage.iteration
    columns = {"y": lesson.y, named("f", t - 1): lesson.f(t - 1), "r": stage.residuals}
    return kit.Page(
        _("Round {t}: what is left", t=t),
        _(
            "A residual is the gap from the sum so far to a row. It is also the negative gradient "
            "of ½(y − f)², hence the name gradient boosting."
        ),
        [figures.sum_so_far(lesson, t - 1)],
        [kit.Formula(RESIDUAL_LATEX, [residual_line(lesson, stage, lesson.worst_row(t - 1))])],
        kit.row_table(lesson, columns, shown=10),
        values={"iteration": t, "residuals": stage.residuals},
    )


def leaf_line(lesson: State, stage: Stage, leaf: Node) -> Worked:
    r = lesson.in_leaf(stage, leaf)
    conditions = ", ".join(Wording(lesson.samples).conditions(leaf, most=2)) or _("All rows")
    return worked(f"{conditions}:", total_over(number, r, most=2) / len(r), equals=leaf.value)


def tree(lesson: State, stage: Stage) -> kit.Page:
    t, leaves = stage.iteration, leaves_of(stage)
    caption = _("The new tree is fitted to the residuals, not to y. Each leaf holds their mean.")
    if t == 1:
        caption = _(
            "The tree is fitted to r = y − f₀, and each leaf holds a mean. A deeper tree cuts each "
            "side again in the same way."
        )
    worked_leaves = leaves if lesson.model.depth == 1 else leaves[:1]
    lines = [leaf_line(lesson, stage, leaf) for leaf in worked_leaves]
    return kit.Page(
        _("Round {t}: fit a tree", t=t),
        caption,
        [figures.on_residuals(lesson, stage), tree_figure(lesson, stage.tree, room=UNDER_THE_TEXT)],
        [kit.Formula(r"h_t(x) = \mathrm{mean}(r_i \mid x_i \in \mathrm{leaf}(x))", lines)],
        values={"iteration": t, "leaves": np.array([leaf.value for leaf in leaves])},
    )


def shrunk(lesson: State, value: Expression) -> Expression:
    return value if lesson.model.shrinkage == 1 else given(lesson.model.shrinkage) * value


def sum_line(lesson: State, stage: Stage, row: int) -> Worked:
    h = stage.tree.predict(lesson.samples.X[[row]])[0]
    total = number(lesson.f(stage.iteration - 1)[row]) + shrunk(lesson, number(h))
    return worked(_("Row {row}:", row=lesson.samples.row_label(row)), total, equals=stage.f[row])


def loss_line(lesson: State, stage: Stage) -> Worked:
    squares = total_over(lambda r: number(r) ** 2, lesson.y - stage.f, most=2)
    return worked(named("L", stage.iteration), squares, equals=stage.loss)


def rules(lesson: State, stage: Stage) -> dict[str, float]:
    """Each leaf's value, by the way to it."""
    wording, depth = Wording(lesson.samples), lesson.model.depth
    return {
        ", ".join(wording.conditions(leaf, depth)) or _("All rows"): leaf.value
        for leaf in leaves_of(stage)
    }


def _stump_lines(lesson: State, stage: Stage) -> list[kit.Working]:
    if lesson.model.depth > 1:
        return []
    sides = (f"{rule}: {lesson.digits(value)}" for rule, value in rules(lesson, stage).items())
    return [f"{named('h', stage.iteration)}:  " + ";  ".join(sides)]


def sum_so_far(lesson: State, stage: Stage) -> kit.Page:
    t, row = stage.iteration, lesson.worst_row(stage.iteration - 1)
    caption = _("The tree is added to the sum, and the squared error L falls.")
    if math.isclose(stage.loss, squared_loss(lesson.y, lesson.f(t - 1))):
        caption = _("The tree finds nothing more to fit, so the squared error L stays as it was.")
    elif lesson.model.shrinkage < 1:
        caption = _(
            "Only the share η of the tree is added. The squared error L falls more slowly, and no "
            "one tree can lead the sum far astray."
        )
    name = named("L", t)
    lines = [*_stump_lines(lesson, stage), sum_line(lesson, stage, row), loss_line(lesson, stage)]
    return kit.Page(
        _("Round {t}: add the tree", t=t),
        caption,
        [figures.sum_so_far(lesson, t, with_gaps=False), figures.errors(lesson, t)],
        [kit.Formula(SUM_LATEX, lines)],
        values={"iteration": t, "f": stage.f, "loss": stage.loss},
        quantities=[
            kit.Quantity(f"Boosting tree {name}", name, stage.loss, lesson.digits(stage.loss))
        ],
    )
