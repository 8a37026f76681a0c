"""What "Try it first" asks in the k-d tree lesson."""

from algorithms.neighbors.kd_tree import Measurement, Verdict
from gui import kit
from gui.lessons.bayes.kd_tree import figures
from gui.lessons.bayes.kd_tree.build_pages import MEDIAN, median_rule
from gui.lessons.bayes.kd_tree.search_pages import REACHES_CUT
from gui.lessons.bayes.kd_tree.state import State
from gui.lessons.bayes.shared.distances import EUCLIDEAN, distance_question, given_points
from gui.text import _


def median(lesson: State) -> kit.Question:
    root = lesson.model.root_
    name, values = lesson.axis_name(root), lesson.samples.X[:, lesson.model.axis(root)]
    listed = ", ".join(map(lesson.digits.short, values.tolist()))
    cut = lesson.model.median(root)
    is_listed_whole = lesson.digits.short(cut) == kit.exact(cut, 15)
    return kit.TypeNumber(
        _("The first cut is across {name}. At what value?", name=name),
        _("Sort the values and take the middle one."),
        figures.uncut(lesson),
        formulas=[kit.Formula(MEDIAN, [f"{name}:  {listed}", *median_rule(root)])],
        value=cut,
        counted=is_listed_whole,
    )


def distance(lesson: State, visit: Measurement, index: int) -> kit.Question:
    measured = visit.measured
    marks = [figures.spokes(lesson, [measured])]
    before = figures.searching(lesson, index - 1, marks, focus=visit.subtree)
    x, z = lesson.sample, lesson.samples.X[measured.row]
    givens = [*given_points(x, z), *kit.left_out_terms("(x − z)²", (x - z) ** 2)]
    formula = kit.Formula(EUCLIDEAN, givens)
    return distance_question(lesson, measured.row, before, formula, measured.distance, x)


def verdict(lesson: State, visit: Verdict, index: int) -> kit.Question:
    subtree, digits = visit.subtree, lesson.digits
    name, xj = lesson.axis_name(subtree), lesson.sample[lesson.model.axis(subtree)]
    givens = [
        f"{_('New sample')}:  {name} = {digits.short(xj)}",
        f"{_('The cut')}:  {name} = {digits.short(lesson.model.median(subtree))}",
        f"{_('Radius of the ball')}:  r = {digits(visit.radius)}",
    ]
    return kit.ChooseOne(
        _("Must the other side of this cut be searched?"),
        _("Compare the sample's distance from the cut with the radius of the ball."),
        figures.searching(lesson, index - 1, lesson.search.cells.extended_cut(subtree)),
        formulas=[kit.Formula(REACHES_CUT, givens)],
        options=[_("Skip the other side"), _("Cross the cut")],
        right={int(visit.crosses)},
    )
