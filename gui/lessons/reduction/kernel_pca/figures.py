"""The kernel PCA lesson's figures: the kernel on the canvas, its matrix, and its axes."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.engine.canvas import two_class_colors
from gui.lessons.reduction.kernel_pca.settings import GAMMA, ROW
from gui.lessons.reduction.kernel_pca.state import State
from gui.lessons.reduction.shared.charts import circle
from gui.lessons.reduction.shared.projecting import Marks
from gui.text import _

FIELD_BUDGET = 400_000  # kernel values for one picture of a field
BANDS = two_class_colors(kit.FOCUS, kit.MODEL)


def row_spot(lesson: State, xy: Floats, row: int | None = None) -> kit.Label:
    """Names a row, by default the followed one, among the positions of all rows."""
    row = lesson.followed if row is None else row
    return kit.spot("followed", xy[row], lesson.samples.row_label(row), color=kit.INK)


def pair(lesson: State, row: int) -> Marks:
    """The row and its partner, named on their far sides."""
    xy, other = lesson.canvas.xy, lesson.partner(row)
    partner = kit.spot("partner", xy[other], lesson.samples.row_label(other))
    lower, upper = sorted((row_spot(lesson, xy, row), partner), key=lambda label: label.at.y)
    link = kit.spokes("pair", xy[row], xy[other], width=1.5)
    return [link, replace(lower, side=kit.Side.BELOW), upper]


def width_marks(lesson: State) -> Marks:
    """For the RBF kernel, a circle of radius σ about the followed row, with a handle on it."""
    if not lesson.is_rbf:
        return []
    centre = lesson.canvas.xy[lesson.followed]
    sigma = 1 / math.sqrt(2 * lesson.model.gamma_)
    middle = np.array([axis.low + axis.length / 2 for axis in lesson.canvas.axes])
    inwards = np.where(centre > middle, -1, 1) * sigma / math.sqrt(2)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        gamma = 1 / max(2 * float(np.sum((to - centre) ** 2)), 1 / GAMMA.high)
        return (GAMMA.to(max(float(f"{gamma:.2g}"), GAMMA.low)),)

    return [
        kit.Curve("width circle", circle(centre, sigma), color=kit.FOCUS, width=1.3, dashed=True),
        kit.Handle("width", centre + inwards, drag, "σ"),
    ]


def _shaded(lesson: State, field: kit.Field, over: Marks, scale: kit.Scale) -> kit.Figure:
    hints = {"width": _("Drag σ to change the width"), "query": _("Drag the new sample")}
    hint = next((hints[mark.key] for mark in over if mark.key in hints), "")
    return lesson.data_figure([field], over, scale=scale, hint=hint)


def similarity(lesson: State, row: int, over: Marks = ()) -> kit.Figure:
    """The canvas, shaded by its kernel value with one row."""
    largest = float(np.abs(lesson.K[row]).max()) or 1.0
    weights = np.append(lesson.samples.X[row], largest)
    levels = np.linspace(-0.9, 0.9, 10)
    colors = (*BANDS[:5], kit.MODEL.faded(0), *BANDS[5:])
    field = kit.Field("similarity", lesson.similarity_at, weights, levels, colors)
    scale = kit.Scale("κ", colors, kit.exact(-largest, 2), kit.exact(largest, 2))
    if lesson.is_rbf:
        scale = kit.Scale("κ", colors[5:], "0", "1")
    return _shaded(lesson, field, [*pair(lesson, row), *over], scale)


def contours(lesson: State, axis: int, over: Marks = ()) -> kit.Figure:
    """The canvas, shaded by one new coordinate."""
    model, levels = lesson.model, np.linspace(-0.8, 0.8, 9)
    largest = float(np.abs(lesson.embedding[:, axis]).max()) or 1.0
    weights = np.append(model.dual_coef_[:, axis], model.intercept_[axis]) / largest
    samples = max(min(math.isqrt(FIELD_BUDGET // len(lesson.K)), 64), 24)
    outline = kit.MUTED.faded(0.35)
    field = kit.Field(
        "component", lesson.coordinate_at, weights, levels, BANDS, outline=outline, samples=samples
    )
    return _shaded(lesson, field, over, kit.Scale(kit.indexed("z", axis), BANDS, "−", "+"))


def profile(lesson: State, row: int, values: Floats, label: str, legend: str = "") -> kit.Figure:
    """One row of a matrix, against what the kernel is a function of. The curve is the kernel."""
    is_rbf = lesson.is_rbf
    arguments = lesson.arguments(row)
    rows = lesson.samples.rows
    along = np.sqrt(arguments) if is_rbf else arguments
    grid = np.linspace(along.min(), along.max(), 80)
    kappa = lesson.model.kappa(grid**2 if is_rbf else grid)
    curve = kit.Curve("profile", (grid, kappa), color=kit.MODEL, width=1.5, legend=legend)
    points, hint = lesson.canvas.copies((along, values)), ""
    if row == lesson.followed:  # while the matrix fills, the row is not the user's to choose
        points = replace(points, pick=lambda position: (ROW.to(int(rows[position]) + 1),))
        hint = _("Click a point to follow its row")
    x = kit.Axis.around("‖x − x′‖" if is_rbf else "xᵀx′", along)
    y = kit.Axis.around(label, np.concatenate([values, kappa]))
    title = _("Seen from row {row}", row=lesson.samples.row_label(row))
    return replace(lesson.moving_figure(title, x, y, [curve, points], equal=False), hint=hint)


def matrix(lesson: State, title: str, values: Floats, share: float = 1) -> kit.Figure:
    """When this share of it is known, with each row's class as a strip along two sides."""
    block = values[np.ix_(lesson.pictured, lesson.pictured)]
    count, depths = len(block), block / (np.abs(block).max() or 1)
    depths[lesson.filled_lines(share) :] = 0
    starts, ends = np.arange(count) / count, np.arange(1, count + 1) / count
    near, far = np.full(count, 0.015), np.full(count, 0.05)
    left = np.column_stack([-far, 1 - ends, -near, 1 - starts])
    top = np.column_stack([starts, 1 + near, ends, 1 + far])
    styles = np.tile(lesson.canvas.styles[lesson.pictured], 2)
    marks = [
        kit.Heat("matrix", kit.Box(0, 0, 1, 1), depths, positive=kit.MODEL),
        kit.Boxes("classes", np.vstack([left, top]), styles, 1),
    ]
    hint = _("{shown} of the {count} rows, reordered", shown=count, count=len(lesson.K))
    x, y = kit.Axis("", -0.06, 1.01), kit.Axis("", -0.01, 1.06)
    return lesson.canvas.keyed(kit.diagram("matrix", title, x, y, marks, hint))


def eigenvector(lesson: State) -> kit.Figure:
    places, alpha = np.argsort(lesson.order) + 1, lesson.model.eigenvectors_[:, 0]
    points = lesson.canvas.copies((places, alpha))
    stems = kit.drops("stems", (places, 0), points.xy, color=kit.MUTED.faded(0.35))
    x = replace(kit.Axis.around(_("rows, reordered"), points.xy[:, 0]), whole=True)
    y = kit.Axis.around("α₁", alpha, 0.14)
    marks = [stems, points, row_spot(lesson, points.xy)]
    return lesson.moving_figure(_("The first eigenvector"), x, y, marks, equal=False)
