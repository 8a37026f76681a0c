"""A matrix done as three moves, one after another: the steps, their page and their figures."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from algorithms.algebra.plane import composed, determinant, rotation_to
from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.algebra.shared.matrices import degrees
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import CIRCLE, Plane
from gui.page.arithmetic import stated
from gui.text import Text, _

State = TypeVar("State", bound=MatrixLesson)
TITLE = Text("Three moves")
# Marks glide in straight lines, so a wide turn is made in pieces, or it would seem to shrink.
WIDEST_TURN = 40


@dataclass(frozen=True, eq=False)
class Move:
    name: str
    matrix: Floats
    caption: Text
    arrows: Sequence[str]  # the names of the two basis vectors after it
    remarks: Sequence[kit.Working] = ()

    @property
    def turn(self) -> float | None:
        """Its angle, if it is a rotation."""
        is_rotation = np.allclose(self.matrix, rotation_to(self.matrix[:, 0]), rtol=0, atol=1e-9)
        keeps_area = math.isclose(determinant(self.matrix), 1)
        return angle_of(self.matrix[:, 0]) if is_rotation and keeps_area else None


@dataclass(frozen=True, eq=False)
class ThreeMoves:
    latex: str
    basis: Floats  # the two vectors that are followed, as columns
    moves: Sequence[Move]  # in the order in which they act

    def after(self, count: int) -> Floats:
        return composed([move.matrix for move in self.moves[:count]])

    def name_after(self, count: int) -> str:
        return "".join(move.name for move in reversed(self.moves[:count]))


def steps(
    lesson: State,
    three: ThreeMoves,
    ask_second: Callable[[State], kit.Question] | None = None,
) -> Iterator[kit.Step]:
    for count, move in enumerate(three.moves, 1):
        pieces = max(math.ceil(abs(move.turn or 0) / WIDEST_TURN), 1)
        for piece in range(1, pieces + 1):
            last = piece == pieces
            yield lesson.step(
                "move" if last else f"turning {piece}",
                partial(_page, three=three, count=count, share=piece / pieces),
                number=count,
                seconds=READING_SECONDS if last else 0.8,
                key=last,
                on_paper=last,
                ask=ask_second if count == 2 and piece == 1 else None,
                traced=partial(three.after, count),
                code=[composed],
            )


def _page(lesson: MatrixLesson, three: ThreeMoves, count: int, share: float) -> kit.Page:
    """With a `share` of move number `count` done."""
    plane, move = lesson.canvas, three.moves[count - 1]
    M, names = three.after(count), move.arrows
    lines: list[kit.Working] = [stated(move.name, move.matrix), *move.remarks]
    if move.turn:
        lines.append(_("a rotation by {angle}", angle=degrees(move.turn)))
    if move.turn is not None and share < 1:
        M, names = rotation_to(heading(share * move.turn)) @ three.after(count - 1), ("", "")
        lines.append(_("turned so far: {angle}", angle=degrees(share * move.turn)))
    elif count > 1:
        lines.append(stated(three.name_after(count), M))
    marks = marks_after(plane, M, three.basis, names)
    if count == len(three.moves) and share == 1:
        marks += plane.column_handles()
    return kit.Page(
        _("Move {number} of 3: {name}", number=count, name=move.name),
        str(move.caption),
        [plane.main_figure(marks), overview(plane, three, count)],
        [kit.Formula(three.latex, lines)],
        values={"move": move.matrix, "so_far": M},
    )


def marks_after(plane: Plane, M: Floats, basis: Floats, names: Sequence[str]) -> list[kit.Mark]:
    """The plane and a basis after M, and where the circle has yet to go."""
    goal = plane.dashes("goal", CIRCLE @ plane.A.T, legend=_("the circle after A"))
    return [
        *([] if np.allclose(M, plane.A) else [goal]),
        plane.circle_after(M),
        *plane.deformed(M, basis),
        *plane.pair("basis", M @ basis, names),
    ]


def overview(plane: Plane, three: ThreeMoves, done: int) -> kit.Figure:
    """The plane before, and after each move. The one after `done` moves is outlined."""
    rows = kit.thinned(len(plane.xy))
    unmoved = (plane.unit * CIRCLE, plane.unit * three.basis.T, plane.xy)
    marks: list[kit.Mark] = []
    for count in range(4):
        centre = np.array([count, 0.0])
        box = kit.Box(*(centre - 0.48), *(centre + 0.48))
        outline, ink = (kit.FOCUS, kit.INK) if count == done else (kit.FAINT, kit.MUTED)
        M, name = three.after(count), f"{three.name_after(count)}x"
        circle, tips, points = (each @ M.T for each in unmoved)
        scale = 0.44 / max(plane.reach, np.abs(circle).max(), np.abs(points).max())
        marks += [
            kit.Card(f"frame {count}", box, (), outline=outline, outline_width=1.5),
            kit.Curve(f"circle {count}", centre + scale * circle, color=kit.MODEL, width=1),
            kit.Points(
                f"small {count}", centre + scale * points[rows], plane.styles[rows], size=0.2
            ),
            kit.spokes(f"basis small {count}", centre, centre + scale * tips, color=kit.MODEL),
            kit.Label(f"name {count}", (count, box.top), name, color=ink),
        ]
    x, y = kit.Axis("", -0.5, 3.5), kit.Axis("", -0.5, 0.75)
    title, unit = _("Move by move"), kit.Unit(150, 105)
    return kit.Figure("overview", title, x, y, marks, equal=True, unit=unit)
