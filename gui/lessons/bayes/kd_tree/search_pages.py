"""The pages of a search: down to the query's cell, and back up past every cut."""

import math

from algorithms.neighbors.kd_tree import Descent, Measurement, Neighbor, Verdict, euclidean
from algorithms.neighbors.voting import TIE
from gui import kit
from gui.lessons.bayes.kd_tree import figures
from gui.lessons.bayes.kd_tree.state import State
from gui.lessons.bayes.shared.distances import EUCLIDEAN, euclidean_line, slice_notes
from gui.page.arithmetic import absolute, given, number, worked
from gui.text import Listing, _

MOST_LISTED = 3
REACHES_CUT = r"|x_j - t| \le r\ ?"


def descend(lesson: State, visit: Descent, index: int) -> kit.Page:
    subtree, cells = visit.subtree, lesson.search.cells
    name = lesson.axis_name(subtree)
    xj, t = lesson.sample[lesson.model.axis(subtree)], lesson.model.median(subtree)
    marks = [cells.tint(subtree.halves[visit.side]), *cells.extended_cut(subtree)]
    return kit.Page(
        _("Take the right branch") if visit.side else _("Take the left branch"),
        _(
            "The sample lies on this side of the cut across {name}, so the tinted cell is "
            "searched first. The node itself is measured on the way back.",
            name=name,
        ),
        figures.searching(lesson, index, marks),
        [kit.Formula(r"x_j < t\ ?", [[f"{name}:", given(xj), "<≥"[visit.side], given(t)]])],
        values={"axis": name, "side": visit.side},
        notes=cells.hidden_cut_notes(subtree),
    )


def measure(lesson: State, visit: Measurement, index: int) -> kit.Page:
    samples, measured = lesson.samples, visit.measured
    row = samples.row_label(measured.row)
    if index and lesson.search.visits[index - 1].subtree.depth > visit.subtree.depth:
        title = _("Back up to row {row}", row=row)
    else:
        title = _("The way down ends at row {row}", row=row)
    if measured not in visit.nearest:
        caption = _("It is no nearer than what has been found, so the ball stays as it is.")
    elif math.isinf(visit.radius):
        caption = _("Fewer than k rows have been found, so it is kept, however far it is.")
    else:
        caption = _(
            "It is kept, and the ball now has the radius {radius}. Any better row must lie "
            "inside it.",
            radius=lesson.digits(visit.radius),
        )
    line = euclidean_line(lesson.sample, samples.X[measured.row], measured.distance)
    rows = (_("row {row}", row=samples.row_label(each.row)) for each in visit.nearest)
    nearest = _("Nearest so far: {rows}", rows=Listing(rows, most=4))
    return kit.Page(
        title,
        caption,
        figures.searching(lesson, index, [figures.spokes(lesson, [measured])]),
        [kit.Formula(EUCLIDEAN, [line, nearest])],
        values={"row": samples.rows[measured.row] + 1, "distance": measured.distance},
        notes=slice_notes(lesson.canvas) if lesson.search.measured(index).sum() == 1 else [],
    )


def verdict(lesson: State, visit: Verdict, index: int) -> kit.Page:
    subtree, cells, shown = visit.subtree, lesson.search.cells, lesson.canvas.shown
    x, j, t = lesson.sample, lesson.model.axis(subtree), lesson.model.median(subtree)
    foot = x.copy()
    foot[j] = t
    to_cut = kit.Segments("gap", x[shown], foot[shown], color=kit.ALARM, width=3)
    marks = [*cells.extended_cut(subtree), to_cut]
    if visit.crosses:
        title = _("Cross the cut")
        caption = _(
            "The ball reaches the line of the cut, so the tinted cell beyond it is searched too."
        )
        marks.insert(0, cells.tint(visit.far))
    else:
        title = _("Skip the other side")
        caption = _(
            "The ball does not reach the cut, so nothing beyond it can be nearer. That rules "
            "out {n} {n:row|rows} without measuring.",
            n=visit.far.size,
        )
    if math.isinf(visit.radius):
        caption = _("Until k rows have been found, no side can be ruled out.")
    name, relation = lesson.axis_name(subtree), "≤" if visit.crosses else ">"
    gap = worked(f"{name}:", absolute(given(x[j]) - given(t)), equals=given(visit.gap))
    return kit.Page(
        title,
        caption,
        figures.searching(lesson, index, marks),
        [kit.Formula(REACHES_CUT, [[gap, relation, number(visit.radius)]])],
        values={"gap": visit.gap, "crosses": visit.crosses},
        notes=cells.hidden_cut_notes(subtree),
    )


def result(lesson: State) -> kit.Page:
    samples, model, search = lesson.samples, lesson.model, lesson.search
    nearest = search.visits[-1].nearest
    measured = search.measured_count
    count = len(samples)
    lines: list[kit.Working] = [kit.accuracy_line(measured, count, _("Rows measured"))]
    name = "?"
    notes = []
    if samples.classes:
        name = str(samples.classes[model.predict([lesson.sample])[0]])
        lines.append([_("New sample"), "→", kit.Result(name)])
        notes += _tie_notes(lesson)
    table = kit.table(
        [_("k-d tree"), _("brute force")],
        list(zip(nearest, model.brute_force(lesson.sample), strict=True)),
        lambda both: [_spelled(lesson, each) for each in both],
        shown=MOST_LISTED,
        rows=lambda both: samples.rows[both[0].row],
    )
    if count > 10 and measured > 0.75 * count:
        notes.append(
            _(
                "The tree saved little. The ball reaches nearly every cut where k is large, or "
                "all rows are about equally far away, as in many dimensions."
            )
        )
    marks = [figures.spokes(lesson, nearest)]
    return kit.Page(
        _("The nearest is row {row}", row=samples.row_label(nearest[0].row)),
        _("Every row was either measured or ruled out, so the answer is that of brute force."),
        figures.searching(lesson, len(search.visits) - 1, marks, name, model.root_),
        [kit.Formula("", lines)],
        table,
        values={"distances_computed": measured},
        notes=notes,
    )


def _tie_notes(lesson: State) -> list[str]:
    """The vote may then go to a class that none of the listed rows has."""
    radius = lesson.search.visits[-1].radius
    in_ball = euclidean(lesson.samples.X, lesson.sample) <= radius * (1 + TIE)
    note = _(
        "Another row is just as far as the k-th nearest, and shares its vote. A tied vote goes "
        "to the nearer class, or else to the later one."
    )
    return [note] if in_ball.sum() > lesson.model.k else []


def _spelled(lesson: State, neighbor: Neighbor) -> str:
    row = _("row {row}", row=lesson.samples.row_label(neighbor.row))
    return f"{row}:  {lesson.digits(neighbor.distance)}"
