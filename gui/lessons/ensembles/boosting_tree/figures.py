"""The pictures of the boosting tree: staircases through the rows, and the falling error."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.ensembles.boosting_tree import Stage
from gui import kit
from gui.kit.rectangles import finite
from gui.lessons.ensembles.boosting_tree.settings import CUT
from gui.lessons.ensembles.boosting_tree.state import State, TriedCut
from gui.lessons.ensembles.shared.cuts import cuts_of, edges_of, one_in_each, sweep_chart
from gui.lessons.ensembles.shared.rounds import MOST_DOTS, error_chart
from gui.text import _

GRIP_PLACE = 0.94  # up the cut


def _staircase(
    lesson: State, key: str, predict: Callable[[Floats], Floats], name: str
) -> kit.Curve:
    """Each has a corner at every tree's cuts, so that one glides into the next."""
    canvas = lesson.canvas
    cuts = cuts_of(lesson.model.trees_, canvas.shown[0])
    heights = predict(canvas.lift(one_in_each(cuts)[:, np.newaxis]))
    x = np.repeat(edges_of(cuts), 2)[1:-1]
    x = finite(canvas, np.column_stack([x, x]))[:, 0]
    return kit.Curve(key, (x, np.repeat(heights, 2)), color=kit.MODEL, width=2.5, legend=name)


def _gaps(xy: Floats, heights: Floats) -> kit.Segments:
    width = 1.5 if len(xy) <= MOST_DOTS else 0.7
    return kit.upright_drops("residuals", xy, heights, color=kit.FOCUS, width=width)


def _diagonal(key: str, at: float, legend: str) -> kit.Line:
    return kit.line_through(
        key, (at, at), (1, 1), color=kit.MODEL, width=2, dashed=False, legend=legend
    )


def staircase(lesson: State, t: int, through: Floats | None = None) -> kit.Curve:
    """With `through`, the features that are not shown have that sample's values."""
    is_shown = np.arange(len(lesson.samples.features)) == lesson.canvas.shown[0]

    def predict(X: Floats) -> Floats:
        return lesson.model.predict(X if through is None else np.where(is_shown, X, through), t)

    return _staircase(lesson, "model", predict, f"f{kit.subscript(t)}")


def sum_so_far(
    lesson: State, t: int, *, with_gaps: bool = True, numbered: bool = True
) -> kit.Figure:
    """A slice would misstate the residuals. So with several features, each row stands at its f."""
    canvas, f, points = lesson.canvas, lesson.f(t), lesson.canvas.points(numbered=numbered)
    if not canvas.is_slice:
        return canvas.figure([*[_gaps(canvas.xy, f)] * with_gaps, staircase(lesson, t), points])
    xy, axis = np.column_stack([f, lesson.y]), canvas.axes[1]
    across = replace(axis, label=f"f{kit.subscript(t)}(x)")
    diagonal = _diagonal("model", lesson.y[0], "f = y")
    rows = [diagonal, *[_gaps(xy, f)] * with_gaps, replace(points, xy=xy, movable=False)]
    return kit.plot("diagonal", _("Each row at its own prediction"), across, axis, rows)


def on_residuals(lesson: State, stage: Stage) -> kit.Figure:
    """The round's tree, among the residuals that it was fitted to."""
    canvas, r, tree = lesson.canvas, stage.residuals, stage.tree
    name, up = f"h{kit.subscript(stage.iteration)}", kit.Axis.around(_("residual r"), r, 0.15)
    if canvas.is_slice:
        h = tree.predict(lesson.samples.X)
        x, across = h, kit.Axis.around(f"{name}(x)", h, 0.15)
        fit: kit.Mark = _diagonal("tree", h[0], f"{name} = r")
    else:
        x, across = canvas.xy[:, 0], canvas.axes[0]
        fit = _staircase(lesson, "tree", tree.predict, name)
    rows = replace(canvas.points(numbered=True), xy=np.column_stack([x, r]), movable=False)
    marks = [kit.level_line("zero", 0), fit, rows]
    return kit.plot("residuals", _("The residuals, and the tree that fits them"), across, up, marks)


def _drag(cut: TriedCut, to: kit.Point) -> tuple[kit.Change, ...]:
    position = cut.nearest(to.x)
    return (CUT.to(None if position == cut.best else float(cut.thresholds[position])),)


def tried_cut(lesson: State, cut: TriedCut, *, with_means: bool = True) -> kit.Figure:
    canvas, s = lesson.canvas, cut.threshold
    is_on_canvas, up = cut.feature == canvas.shown[0], canvas.axes[1]
    across = kit.Axis.around(str(lesson.samples.names[cut.feature]), cut.x, 0.12)
    across = canvas.axes[0] if is_on_canvas else across
    xy, points = np.column_stack([cut.x, lesson.y]), canvas.points(numbered=True)
    marks: list[kit.Mark] = [
        kit.upright_line("cut", s, color=kit.FOCUS),
        points if is_on_canvas else replace(points, xy=xy, movable=False),
    ]
    if with_means:
        steps = ([across.low, s, s, across.high], np.repeat(cut.means, 2))
        grip = kit.Handle("grip", (s, up.low + GRIP_PLACE * up.length), partial(_drag, cut), "s")
        marks = [
            _gaps(xy, cut.fitted),
            kit.Curve("model", steps, color=kit.MODEL, width=2.5),
            *marks,
            grip,
        ]
    hint = _("Drag s to try another cut")
    if is_on_canvas:
        return canvas.figure(marks, hint=hint)
    return kit.plot("first cut", _("The feature that is cut first"), across, up, marks, hint=hint)


def losses_by_cut(cut: TriedCut) -> kit.Figure:
    chosen = (cut.threshold, cut.losses[cut.position])
    return sweep_chart(_("m(s) at each cut"), "s", cut.thresholds, cut.losses, chosen)


def errors(lesson: State, upto: int, marks: Sequence[kit.Mark] = ()) -> kit.Figure:
    training = lesson.losses / len(lesson.y)
    return error_chart(_("Mean squared error"), training, lesson.held_out_errors, upto, marks)
