"""The pictures of the lesson on kernels: two in three dimensions, and the kernel itself."""

import itertools
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.svm.lifting import onto_saddle
from gui import kit
from gui.kit.space import Space
from gui.lessons.svm.kernel_svm.settings import SIGMA
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared.street import Expansion
from gui.text import _

HALF_HEIGHT = 0.7  # of the box in three dimensions, whose floor reaches from −1 to 1
CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
MESH = 25  # lines each way
BANDS = 6


class SpaceBox:
    """A box of coordinates from −1 to 1, whose third is the height."""

    def __init__(self, lesson: State) -> None:
        self.lesson, self.space = lesson, Space(self._upright(CORNERS), lesson.settings)

    def project(self, xyz: Floats) -> Floats:
        return self.space.project(self._upright(xyz))

    def points(self, xyz: Floats, rows: Integers) -> kit.Points:
        styles, table_rows = self.lesson.canvas.styles[rows], self.lesson.samples.rows[rows]
        depths = self.space.depths(self._upright(xyz))
        return kit.Points("samples", self.project(xyz), styles, rows=table_rows, depths=depths)

    def figure(self, title: str, names: list[str], marks: list[kit.Mark]) -> kit.Figure:
        across, along, height = names
        cage = self.space.cage([across, height, along])
        return self.lesson.canvas.keyed(self.space.figure("space", title, [*cage, *marks]))

    @staticmethod
    def _upright(xyz: Floats) -> Floats:
        return np.column_stack([xyz[:, 0], HALF_HEIGHT * xyz[:, 2], -xyz[:, 1]])


def lifted(lesson: State, risen: float, *, with_plane: bool = False) -> kit.Figure:
    """The rows, that share of the way up from the floor."""
    lift, view = lesson.lift, SpaceBox(lesson)
    floor = lift.box * [1, 1, 0] - [0, 0, 1]
    xyz = floor + risen * (lift.box - floor)
    marks: list[kit.Mark] = [kit.drops("stems", view.project(xyz), view.project(floor))]
    if with_plane and len(outline := _cut(lift.plane.coef_, lift.plane.intercept_)):
        fill = kit.MODEL.faded(0.2)
        marks.append(kit.Curve("plane", view.project(outline), color=kit.MODEL, fill=fill))
    height = "x₁x₂" if lift.phi is onto_saddle else "x₁² + x₂²"
    marks.append(view.points(xyz, lift.rows))
    return view.figure(_("Feature space"), ["x₁", "x₂", height], marks)


def cut_from_above(lesson: State) -> kit.Figure:
    """The two sides of the plane, back on the canvas."""
    lift, canvas = lesson.lift, lesson.canvas

    def f(beta: Floats, xy: Floats) -> Floats:
        box = lift.to_box.apply(lift.phi(lesson.model.scaling_.apply(canvas.lift(xy))))
        return box @ beta[:-1] + float(beta[-1])

    beta = np.append(lift.plane.coef_, lift.plane.intercept_)
    colors = tuple(lesson.samples.color(label).faded(0.12) for label in (0, 1))
    sides = kit.Field("cut", f, beta, np.zeros(1), colors, outline=kit.MODEL, outline_width=2)
    return canvas.figure([sides, canvas.points()])


def _cut(w: Floats, b: float) -> Floats:
    """The closed outline in which wᵀx + b = 0 meets the box; empty if it passes by."""
    f = CORNERS @ w + b
    crossings = [
        CORNERS[i] + (CORNERS[j] - CORNERS[i]) * f[i] / (f[i] - f[j])
        for i, j in itertools.combinations(range(8), 2)
        if (i ^ j).bit_count() == 1 and (f[i] > 0) != (f[j] > 0)
    ]
    if not crossings:
        return np.empty((0, 3))
    offsets = crossings - np.mean(crossings, axis=0)
    angles = np.arctan2(np.cross(offsets[0], offsets) @ w / np.linalg.norm(w), offsets @ offsets[0])
    order = np.argsort(angles)
    return np.array(crossings)[np.append(order, order[0])]


def _expansion(lesson: State) -> Expansion:
    return Expansion(lesson.canvas, lesson.model, tuple(lesson.canvas.shown))


def _lattice(lesson: State) -> Floats:
    """MESH × MESH positions over the canvas."""
    x, y = (np.linspace(axis.low, axis.high, MESH) for axis in lesson.canvas.axes)
    return np.column_stack([np.repeat(x, MESH), np.tile(y, MESH)])


def surface(lesson: State, weights: Floats) -> kit.Figure:
    """Σ weightᵢ·κ(x, xᵢ) + b as a mesh, with the rows that have a weight at the level f = 0."""
    canvas, b = lesson.canvas, lesson.model.solution_.b
    view = SpaceBox(lesson)
    f, xy = _expansion(lesson), _lattice(lesson)
    heights, finished = (f(np.append(each, b), xy) for each in (weights, lesson.weights))
    top = max(np.abs(heights).max(), np.abs(finished).max()) or 1.0
    low, size = xy[0], xy[-1] - xy[0]
    mesh = view.project(np.column_stack([2 * (xy - low) / size - 1, heights / top]))
    places = np.arange(MESH**2).reshape(MESH, MESH)
    starts, ends = np.append(places[:-1], places[:, :-1]), np.append(places[1:], places[:, 1:])
    is_above = heights[starts] + heights[ends] > 0
    marks: list[kit.Mark] = []
    for label, own in enumerate((~is_above, is_above)):
        # The other side's edges have no length here, so that each edge keeps its place to glide.
        tips = mesh[np.where(own, ends, starts)]
        color = lesson.samples.color(label).faded(0.6)
        marks.append(kit.Segments(f"mesh {label}", mesh[starts], tips, color=color, width=1))
    rows = np.flatnonzero(weights)
    level = np.column_stack([2 * (canvas.xy[rows] - low) / size - 1, np.zeros(len(rows))])
    names = [*(axis.label for axis in canvas.axes), "f"]
    title = _("The surface f(x)")
    if canvas.is_slice:
        title = _("{title} (a slice)", title=title)
    return view.figure(title, names, [*marks, view.points(level, rows)])


def _pair_marks(lesson: State) -> list[kit.Mark]:
    """The two rows that are compared, as x and z."""
    x, z = lesson.canvas.xy[0], lesson.canvas.xy[lesson.partner]
    return [
        kit.spokes("pair", x, z),
        kit.Label("pair x", x, "x", color=kit.FOCUS, bold=True),
        kit.Label("pair z", z, "z", color=kit.FOCUS, bold=True),
    ]


def pair(lesson: State) -> kit.Figure:
    return lesson.canvas.figure([lesson.canvas.points(), *_pair_marks(lesson)])


def similarity(lesson: State, *, with_handle: bool = True) -> kit.Figure:
    """κ between the first row and every place on the canvas."""
    canvas, kernel, f = lesson.canvas, lesson.model.kernel_, _expansion(lesson)
    weights = np.append(np.arange(len(lesson.y)) == 0, 0.0)
    values = np.array([0.0, 1.0]) if kernel.uses_distance else f(weights, _lattice(lesson))
    levels = np.linspace(values.min(), values.max(), BANDS + 1)[1:-1]
    colors = tuple(map(kit.MODEL.faded, np.linspace(0, 0.45, BANDS).tolist()))
    marks = [kit.Field("kernel", f, weights, levels, colors), canvas.points(), *_pair_marks(lesson)]
    scale = kit.Scale("κ", colors, f"{values.min():.3g}", f"{values.max():.3g}")
    if not (kernel.uses_distance and with_handle):
        return canvas.figure(marks, scale=scale)
    return canvas.figure([*marks, *_reach(lesson)], scale=scale, hint=_("Drag σ"))


def _reach(lesson: State) -> list[kit.Mark]:
    """The circle of radius σ about the first row, with a grip on the side that has more room."""
    canvas, scaling = lesson.canvas, lesson.model.scaling_
    centre, spread = canvas.xy[0], np.append(scaling.spread[canvas.shown], 0.0)[:2]
    radii = lesson.model.kernel_.sigma * spread
    axis = canvas.axes[0]
    side = 1 if centre[0] < axis.low + axis.length / 2 else -1
    grip = (np.clip(centre[0] + side * radii[0], axis.low, axis.high - axis.length / 30), centre[1])

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        sigma = np.clip(abs(to.x - centre[0]) / spread[0], SIGMA.low, SIGMA.high)
        return (SIGMA.to(float(f"{sigma:.2g}")), *lesson.kept_units)

    circle = centre + radii * kit.unit_circle(64)
    return [
        kit.Curve("reach", circle, color=kit.FOCUS, width=1.2, dashed=True),
        kit.Handle("sigma", grip, drag, "σ"),
    ]


def matrix(lesson: State) -> kit.Figure:
    K, count = lesson.matrix, len(lesson.samples)
    deepest = np.abs(K).max() or 1.0
    heat = kit.Heat("matrix", kit.Box(0, 0, 1, 1), K / deepest, positive=kit.MODEL)
    colors = tuple(map(kit.MODEL.faded, np.linspace(0.05, 1, BANDS).tolist()))
    scale = kit.Scale("κ", colors, "0", f"{deepest:.3g}")
    if K.min() < 0:
        colors = (kit.FOCUS, kit.FOCUS.faded(0.5), kit.PAPER, kit.MODEL.faded(0.5), kit.MODEL)
        scale = replace(scale, colors=colors, low=f"−{deepest:.3g}")
    share = np.count_nonzero(lesson.y < 0) / count
    names = [str(name) for name in lesson.samples.classes]
    middles = np.array([share, 1 + share]) / 2
    x = kit.Axis("", 0, 1, tuple(map(kit.Tick, middles, names)))
    y = kit.Axis("", 0, 1, tuple(map(kit.Tick, 1 - middles, names)))
    title = _("Kernel matrix") if len(K) == count else _("Kernel matrix of {n} rows", n=len(K))
    borders = [kit.upright_line("border x", share), kit.level_line("border y", 1 - share)]
    return kit.Figure("matrix", title, x, y, [heat, *borders], scale=scale)
