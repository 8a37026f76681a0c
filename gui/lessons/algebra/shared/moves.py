"""A matrix done as three moves, one after another, with a storyboard of them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.algebra.plane import angle_of, determinant, heading, product, rotation_to
from algorithms.arrays import Floats
from gui.engine.canvas import thinned
from gui.engine.lesson import Phase, Step
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import CIRCLE, IDENTITY
from gui.page.color import FAINT, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Curve, Label, Mark, Point, Points, Segments, Side
from gui.page.page import Formula, Page
from gui.page.questions import Question
from gui.page.spelling import Working
from gui.text import Text, _

MOVES = Phase("moves", Text("Three moves"))
# Marks glide in straight lines, so a wide turn is made in pieces, or it would seem to shrink.
WIDEST_TURN = 40


@dataclass(frozen=True, eq=False)
class Move:
    name: str
    matrix: Floats
    caption: Text
    arrows: Sequence[str]  # the names of the two basis vectors after it
    question: Callable[[], Question] | None = None

    @property
    def turn(self) -> float | None:
        """Its angle, if it is a rotation."""
        is_rotation = np.allclose(self.matrix, rotation_to(self.matrix[:, 0]), rtol=0, atol=1e-9)
        keeps_area = math.isclose(determinant(self.matrix), 1)
        return angle_of(self.matrix[:, 0]) if is_rotation and keeps_area else None


@dataclass(frozen=True, eq=False)
class ThreeMoves:
    lesson: MatrixLesson
    latex: str
    basis: Floats  # the two vectors that are followed, as columns
    moves: Sequence[Move]  # in the order in which they act
    chart: Callable[[], Figure]

    def steps(self, made: object) -> Iterator[Step]:
        for index, move in enumerate(self.moves):
            pieces = max(math.ceil(abs(move.turn or 0) / WIDEST_TURN), 1)
            for piece in range(1, pieces + 1):
                last = piece == pieces
                yield Step(
                    MOVES,
                    "move" if last else f"turning {piece}",
                    self.lesson.on_plane(partial(self.page, index, piece / pieces)),
                    index + 1,
                    3.5 if last else 0.55,
                    key=last,
                    question=move.question if piece == 1 else None,
                    made=made,
                )

    def after(self, count: int) -> Floats:
        M = IDENTITY
        for move in self.moves[:count]:
            M = product(move.matrix, M)
        return M

    def marks(self, M: Floats, names: Sequence[str]) -> list[Mark]:
        plane = self.lesson.canvas
        reached = np.allclose(M, plane.A)
        return [
            *([] if reached else [plane.dashes("goal", CIRCLE @ plane.A.T)]),
            plane.outline("circle", CIRCLE, M),
            *plane.deformed(M, self.basis),
            *plane.pair("basis", M @ self.basis, names),
        ]

    def page(self, index: int, share: float) -> Page:
        plane, digits, move = self.lesson.canvas, self.lesson.digits, self.moves[index]
        M, before, names = self.after(index + 1), self.after(index), move.arrows
        lines: list[Working] = [[f"{move.name} =", digits.matrix(move.matrix)]]
        if move.turn:
            lines.append(_("a rotation by {angle}", angle=digits.degrees(move.turn)))
        if move.turn is not None and share < 1:
            M, names = rotation_to(heading(share * move.turn)) @ before, ("", "")
            lines.append(_("turned so far: {angle}", angle=digits.degrees(share * move.turn)))
        elif index:
            lines.append([f"{self._name(index + 1)} =", digits.matrix(M)])
        marks = self.marks(M, names)
        if index == len(self.moves) - 1 and share == 1:
            marks += plane.grips()
        return Page(
            _("Move {number} of 3: {name}", number=index + 1, name=move.name),
            str(move.caption),
            [plane.stage(marks), self.storyboard(index + 1), self.chart()],
            [Formula(self.latex, lines)],
            values={"move": move.matrix, "so_far": M},
        )

    def storyboard(self, done: int) -> Figure:
        """The plane before, and after each move. The frame after `done` moves is lit."""
        plane = self.lesson.canvas
        rows = thinned(len(plane.xy))
        marks: list[Mark] = []
        for count in range(4):
            centre = np.array([count % 2, -(count // 2)], dtype=np.float64)
            box = Box(*(centre - 0.48), *(centre + 0.48))
            color = FOCUS if count == done else FAINT
            marks.append(Card(f"frame {count}", box, (), outline=color, outline_width=1.5))
            M = self.after(count)
            circle, tips, points = (
                each @ M.T for each in (plane.unit * CIRCLE, plane.unit * self.basis.T, plane.xy)
            )
            scale = 0.44 / max(plane.reach, np.abs(circle).max(), np.abs(points).max())
            starts, corner = np.tile(centre, (2, 1)), Point(box.left - 0.03, box.top - 0.12)
            marks += [
                Curve(f"circle {count}", centre + scale * circle, color=MODEL, width=1),
                Points(
                    f"small {count}", centre + scale * points[rows], plane.styles[rows], size=0.2
                ),
                Segments(f"basis small {count}", starts, centre + scale * tips, color=MODEL),
                Label(
                    f"name {count}",
                    corner,
                    f"{self._name(count)}x",
                    Side.RIGHT,
                    color=INK if count == done else MUTED,
                ),
            ]
        x, y = Axis("", -0.5, 1.5), Axis("", -1.5, 0.5)
        title, unit = _("Move by move"), Unit(np.inf, np.inf)
        return Figure("storyboard", title, x, y, marks, equal=True, unit=unit, weight=1.15)

    def _name(self, count: int) -> str:
        return "".join(move.name for move in reversed(self.moves[:count]))
