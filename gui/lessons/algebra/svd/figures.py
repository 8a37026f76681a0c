"""The figures of the SVD lesson: those of the plane, and then those of the digit."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.angles import angle_of
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.charts import length_chart
from gui.lessons.algebra.shared.moves import marks_after
from gui.lessons.algebra.svd.settings import RANK, SIDE
from gui.lessons.algebra.svd.state import State
from gui.text import _

BEFORE, AFTER = ("v₁", "v₂"), ("σ₁u₁", "σ₂u₂")
DARKEST = 16
ORIGINAL, REBUILT = kit.Box(0, 12, 8, 20), kit.Box(10, 12, 18, 20)
LAYER, REST = kit.Box(0, 0, 8, 8), kit.Box(10, 0, 18, 8)


def plane_after(lesson: State, M: Floats, names: Sequence[str]) -> kit.Figure:
    """With the grid along v₁ and v₂."""
    plane = lesson.canvas
    marks = marks_after(plane, M, lesson.factors.V, names)
    return plane.main_figure([*marks, *plane.column_handles()])


def extremes(lesson: State, letter: str = "σ") -> kit.Figure:
    """The length of Av, with its greatest and least value marked."""
    marks = []
    for index, side in enumerate((kit.Side.ABOVE, kit.Side.BELOW)):
        at = (angle_of(lesson.factors.V[:, index]) % 180, lesson.factors.sigma[index])
        name = f"{letter}{kit.subscript(index + 1)}"
        marks.append(kit.spot(f"sigma {index}", at, name, side, color=kit.MODEL))
    return length_chart(lesson.A, marks)


def _digit_figure(marks: Sequence[kit.Mark]) -> kit.Figure:
    x, y = kit.Axis("", -1.8, 19), kit.Axis("", -2, 22)
    return kit.diagram("digit", _("A handwritten digit"), x, y, marks)


def ink_values(picture: Floats) -> kit.Figure:
    box = kit.Box(-0.5, 1, 18.5, 20)
    marks: list[kit.Mark] = [kit.Heat("picture", box, picture / DARKEST)]
    side = (box.right - box.left) / SIDE
    for line, row in enumerate(picture):
        cells = tuple(
            kit.Cell(f"{ink:.0f}", color=kit.PAPER if ink > DARKEST / 2 else kit.INK) for ink in row
        )
        top = box.top - line * side
        marks.append(kit.Card(f"values {line}", box._replace(bottom=top - side, top=top), cells))
    return _digit_figure(marks)


def layer_panels(lesson: State, k: int) -> kit.Figure:
    factors, i = lesson.picture_factors, kit.subscript(k)
    rebuilt = lesson.picture_model.rebuilt(k)
    sigma, u, v = factors.sigma[k - 1], factors.U[:, k - 1], factors.V[:, k - 1]
    marks: list[kit.Mark] = [
        kit.Heat("picture", ORIGINAL, lesson.picture / DARKEST),
        kit.Heat("rebuilt", REBUILT, rebuilt / DARKEST),
        kit.Heat("sigma layer", LAYER, sigma * np.outer(u, v) / DARKEST),
        kit.Heat("rest", REST, (lesson.picture - rebuilt) / DARKEST),
        kit.Heat("u", kit.Box(-1.4, 0, -0.4, 8), u[:, np.newaxis]),
        kit.Heat("v", kit.Box(0, -1.4, 8, -0.4), v[np.newaxis]),
        kit.Label("u name", (-0.9, 8), f"u{i}", color=kit.MUTED),
        kit.Label("v name", (8, -0.9), f"v{i}ᵀ", kit.Side.RIGHT, color=kit.MUTED),
    ]
    names = {
        ORIGINAL: _("the picture B"),
        REBUILT: _("rebuilt: B{i}", i=i),
        LAYER: _("layer {k}", k=k),
        REST: _("still missing"),
    }
    for index, (box, name) in enumerate(names.items()):
        at = ((box.left + box.right) / 2, box.top)
        marks.append(kit.Label(f"name {index}", at, name, bold=box is REBUILT))
    colors = (kit.FOCUS, kit.FOCUS.faded(0.5), kit.PAPER, kit.INK.faded(0.5), kit.INK)
    return replace(_digit_figure(marks), scale=kit.Scale(_("ink"), colors, "−16", "16"))


def singular_values(lesson: State) -> kit.Figure:
    sigmas = lesson.picture_factors.sigma
    bars = [
        kit.Bar(f"σ{kit.subscript(i)}", sigma, f"{sigma:.1f}", kit.MODEL)
        for i, sigma in enumerate(sigmas, start=1)
    ]
    return kit.bar_chart("sigmas", _("The singular values"), bars, sigmas[0])


def error_chart(lesson: State, k: int, *, choosing: bool) -> kit.Figure:
    """The error against the layers kept. While `choosing`, k can be dragged."""

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (RANK.to(min(max(round(to.x), 1), SIDE)),)

    errors = [lesson.picture_model.error(kept) for kept in range(SIDE + 1)]
    curve = kit.Curve("error", (np.arange(SIDE + 1), errors), color=kit.MODEL, dots=True)
    now = kit.Handle("now", curve.xy[k], drag, "k") if choosing else kit.spot("now", curve.xy[k])
    x = kit.Axis(_("layers kept"), -0.5, SIDE + 0.5, whole=True)
    y = kit.Axis.around("", errors, 0.15)
    hint = _("Drag k") if choosing else ""
    return kit.plot("error", _("What is still missing"), x, y, [curve, now], hint=hint)
