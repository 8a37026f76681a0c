"""The pictures of the SMO lesson."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.svm.shared.street import street, support_rings
from gui.lessons.svm.smo.state import Moment, State, Update
from gui.text import _


def canvas(
    lesson: State, moment: Moment, update: Update | None = None, *, choosing: bool = False
) -> kit.Figure:
    """The street at that moment, with the pair of `update` marked."""
    marks = street(lesson.canvas, lesson.model, moment.alpha * lesson.y, moment.b)
    marks.append(support_rings(lesson.canvas, np.flatnonzero(moment.alpha)))
    points = lesson.canvas.points()
    if update is None:
        return lesson.figure([*marks, points])
    hint = ""
    if choosing:
        points = replace(points, pick=partial(lesson.choosing, update))
        hint = _("Click two points to choose the pair yourself")
    xy = lesson.canvas.xy[update.rows]
    i, j = map(lesson.samples.row_label, update.rows)
    marks += [
        kit.spokes("pair", xy[0], xy[1], dashed=True),
        points,
        kit.Label("pair i", xy[0], f"i = {i}", color=kit.FOCUS, bold=True),
        kit.Label("pair j", xy[1], f"j = {j}", kit.Side.BELOW, color=kit.FOCUS, bold=True),
    ]
    return lesson.figure(marks, hint)


def _reach(lesson: State, update: Update) -> float:
    """The largest α in view: C, unless it is so large that the move could not be seen."""
    largest = max(*update.old_alphas, *update.after.alpha[update.rows])
    C = lesson.model.C_
    return C if 20 * largest >= C else float(2 * largest) or min(C, 1.0)


def box(lesson: State, update: Update, *, moved: bool = False) -> kit.Figure:
    """The plane of the two multipliers, with αⱼ across."""
    move, C = update.move, lesson.model.C_
    reach = _reach(lesson, update)
    alpha_i, alpha_j = update.old_alphas
    sign = lesson.y[move.i] * lesson.y[move.j]
    side = min(C, 100 * reach)
    ends = np.array([move.low, min(move.high, side)])
    corners = side * np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
    marks: list[kit.Mark] = [
        kit.Curve("box", corners, color=kit.MUTED, width=1.2, fill=kit.MODEL.faded(0.07)),
        kit.line_through("constraint", (alpha_j, alpha_i), (1, -sign)),
        _segment((ends, alpha_i + sign * (alpha_j - ends))),
        *_dots((alpha_j, alpha_i), (move.alpha_j, move.alpha_i) if moved else None),
    ]
    x, y = (kit.Axis(label, -0.2 * reach, 1.2 * reach) for label in ("αⱼ", "αᵢ"))
    return kit.plot("box", _("The pair's box"), x, y, marks, equal=True)


def _segment(xy: tuple[Floats, Floats]) -> kit.Mark:
    return kit.Curve("segment", xy, color=kit.MODEL, width=4, legend=_("allowed"))


def _dots(old: Sequence[float], new: Sequence[float] | None) -> list[kit.Mark]:
    before = kit.spot("old", old, _("old"), kit.Side.BELOW, color=kit.INK)
    return [before] if new is None else [before, kit.spot("new", new, _("new"))]


def parabola(lesson: State, update: Update, *, moved: bool = False) -> kit.Figure:
    """The dual along the pair's line."""
    move, old = update.move, update.old_alphas[1]
    E_i, E_j = update.before.E[update.rows]
    slope = lesson.y[move.j] * (E_i - E_j)

    def dual(alpha_j: Floats) -> Floats:
        step = alpha_j - old
        heights: Floats = update.before.dual + slope * step - move.eta * step**2 / 2
        return heights

    # Around the peak, since far along a long segment the parabola would dwarf the rise.
    target = move.peak if update.has_peak else move.alpha_j
    span = abs(target - old) or _reach(lesson, update)
    in_view = [old, target - 1.1 * span, target + span] if update.has_peak else [old, target]
    x = kit.Axis.around("αⱼ", in_view, 0.1)
    across = np.linspace(x.low, x.high, 81)
    allowed = np.linspace(max(move.low, x.low), min(move.high, x.high), 81)
    marks: list[kit.Mark] = [
        kit.Curve("parabola", (across, dual(across)), color=kit.MUTED, width=1.5),
        _segment((allowed, dual(allowed))),
    ]
    y = kit.Axis.around(_("dual"), dual(across), 0.15)
    for name, end, side in (("L", move.low, kit.Side.LEFT), ("H", move.high, kit.Side.RIGHT)):
        if x.low <= end <= x.high:
            label = kit.Label(f"segment {name} name", (end, y.low + 0.05 * y.length), name, side)
            marks += [kit.upright_line(f"segment {name}", end), label]
    if update.has_peak and not (moved and move.peak == move.alpha_j):
        top = (move.peak, dual(np.array([move.peak]))[0])
        marks.append(kit.spot("peak", top, _("peak"), color=kit.MUTED))
    new = (move.alpha_j, update.after.dual) if moved else None
    marks += _dots((old, update.before.dual), new)
    return kit.plot("parabola", _("The dual along the segment"), x, y, marks)


def progress(lesson: State, moment: Moment) -> kit.Figure:
    """The dual from below and the primal from above, so far."""
    past = [each for each in lesson.moments.values() if each.count <= moment.count]
    last = lesson.moments[len(lesson.updates)]
    y = kit.Axis.from_zero(_("objective"), last.dual, room=0.2 if lesson.is_hard else 2.0)
    counts, duals = [each.count for each in past], [each.dual for each in past]
    chart = kit.iteration_chart(
        "dual", _("Dual and primal"), y, duals, last.count, iterations=counts, logarithmic=True
    )
    curve, *others = chart.marks
    assert isinstance(curve, kit.Curve)
    marks = [replace(curve, legend=_("dual")), *others]
    if not lesson.is_hard:
        primals = np.minimum([each.primal for each in past], 100 * y.high)
        xy = np.column_stack([curve.xy[:, 0], primals])
        marks.insert(0, replace(curve, key="primal", xy=xy, color=kit.FOCUS, legend=_("primal")))
    return replace(chart, marks=marks)
