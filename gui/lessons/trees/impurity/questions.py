"""What "Try it first" asks in the impurity lesson."""

from algorithms.trees.splits import Candidate
from gui import kit
from gui.kit.trees.wording import count_lines
from gui.lessons.trees.impurity import figures
from gui.lessons.trees.impurity.state import State, filled_branches
from gui.lessons.trees.shared.figures import MOST_BRANCHES, branch_table
from gui.lessons.trees.shared.problems import TypeImpurity, hidden_branches
from gui.lessons.trees.shared.working import GINI, Measure
from gui.text import _


def impurity(lesson: State, measure: Measure) -> kit.Question:
    return TypeImpurity(
        _("How mixed is this set? Work out {measure}(D).", measure=measure.name),
        _("Each pₖ is a class's count divided by the number of rows."),
        [figures.rows_by_class(lesson)],
        formulas=[kit.Formula(measure.latex, count_lines(lesson.samples, lesson.counts))],
        value=float(measure.of(lesson.counts)),
    )


def maximum(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("What is the largest Gini value that {n} classes can have?", n=len(lesson.counts)),
        _("Give every class the same share."),
        [figures.two_draws(lesson)],
        formulas=[kit.Formula(GINI.latex)],
        value=float(GINI.of(lesson.even_shares)),
    )


def average(lesson: State, chosen: Candidate) -> kit.Question:
    return TypeImpurity(
        _("How much impurity is left after the split?"),
        _("Weigh each branch's impurity by its share of the rows."),
        [figures.branch_blocks(lesson, chosen)],
        formulas=hidden_branches(lesson, chosen, MOST_BRANCHES),
        table=branch_table(lesson, chosen.split, filled_branches(chosen)),
        value=chosen.after,
    )
