"""The first pages of the lesson on linear maps: a vector, and its shadow on a line."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.algebra.plane import heading, perpendicular
from algorithms.algebra.transforms import Shadow, project
from algorithms.arrays import Floats
from gui.engine.canvas import thinned
from gui.lessons.algebra.shared.charts import angle_figure
from gui.lessons.algebra.shared.matrices import ANGLE, Entries
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import (
    COLUMN_COLORS,
    IDENTITY,
    ORIGIN,
    Plane,
    snapped,
    turned_to,
)
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Arrow, Curve, Handle, Label, Mark, Point, Segments, Side
from gui.page.page import Formula, Page
from gui.page.parameters import Change, Effect
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

VECTOR = Entries("vector", Text("Vector x"), (1.0, 2.0), effect=Effect.VIEW)
SCALAR = r"z = w^{\mathrm{T}} x = \|x\| \cos\theta"


def vector_marks(plane: Plane, x: Floats) -> list[Mark]:
    def drag(to: Point) -> tuple[Change, ...]:
        return (VECTOR.to(tuple(snapped(plane.vector_at(to)))),)

    return [plane.arrow("x", x, INK), Handle("x grip", plane.at(x), drag, "x", color=INK)]


def legs(plane: Plane, basis: Floats, amounts: Floats) -> list[Mark]:
    """So much along the first basis vector, then so much along the second."""
    corners = np.cumsum([ORIGIN, *(basis * amounts).T], axis=0)
    return [
        Curve(f"leg {index}", plane.unit * corners[index : index + 2], color=color, dashed=True)
        for index, color in enumerate(COLUMN_COLORS)
    ]


class ProjectionPages:
    def __init__(self, lesson: MatrixLesson) -> None:
        self.lesson = lesson

    @property
    def x(self) -> Floats:
        return np.array(self.lesson.settings[VECTOR])

    @property
    def w(self) -> Floats:
        return heading(self.lesson.settings[ANGLE])

    @property
    def shadow(self) -> Shadow:
        return project(self.x, self.w)

    def vector(self) -> Page:
        plane, digits, x = self.lesson.canvas, self.lesson.digits, self.x
        marks = [
            *plane.deformed(IDENTITY),
            *legs(plane, IDENTITY, x),
            *plane.columns_of(IDENTITY, "e"),
            *vector_marks(plane, x),
        ]
        lines: list[Working] = [[digits.column(x), "=", *digits.mixture(IDENTITY, x)]]
        coordinates = [
            Label(f"x {name}", Point(90 * index, x[index]), name, color=color, bold=True, dot=True)
            for index, (name, color) in enumerate(zip(("x₁", "x₂"), COLUMN_COLORS, strict=True))
        ]
        return Page(
            _("A point is a vector"),
            _("Its coordinates say how far to go along each of the basis vectors e₁ and e₂."),
            [
                plane.stage(marks, _("Drag x · click to add a point")),
                self._along(IDENTITY[0], _("Measured along e₁")),
                self._chart(*coordinates),
            ],
            [Formula(r"x = x_1 e_1 + x_2 e_2", lines)],
            values={"x": x},
        )

    def scalar(self) -> Page:
        plane, digits, shadow = self.lesson.canvas, self.lesson.digits, self.shadow
        drop = self.x - shadow.p
        across = 0.16 * np.sign(drop @ perpendicular(self.w)) * perpendicular(self.w)
        back = -0.16 * np.sign(shadow.z) * self.w
        corner = shadow.p + np.array([across, across + back, back])
        reach = plane.unit * np.array([ORIGIN, shadow.p])
        marks = [
            *plane.backdrop(IDENTITY),
            Curve("shadow", reach, color=MODEL.faded(0.55), width=8),
            plane.dashes("drop", np.array([self.x, shadow.p]), INK),
            Curve("drop corner", plane.unit * corner, color=MUTED, width=1.2),
        ]
        lines: list[Working] = [
            f"w = {digits.vector(self.w)}",
            [f"z = {digits.dot(self.w, self.x)} =", Result(digits(shadow.z))],
        ]
        return Page(
            _("The scalar projection"),
            _(
                "Drop x at a right angle onto the line of the unit vector w. The inner product is "
                "the length of its shadow, and is negative if the shadow points against w."
            ),
            self._figures(marks),
            [Formula(SCALAR, lines)],
            values={"w": self.w, "z": shadow.z},
        )

    def flatten(self) -> Page:
        plane, digits, shadow = self.lesson.canvas, self.lesson.digits, self.shadow
        P, xy = np.outer(self.w, self.w), plane.xy[thinned(len(plane.xy))]
        marks = [
            Segments("drops", xy, xy @ P, color=MUTED.faded(0.25), width=1),
            *plane.deformed(P),
            plane.dashes("drop", np.array([self.x, shadow.p]), INK),
            *plane.named("shadow arrow", shadow.p, "p", MODEL),
        ]
        lines: list[Working] = [
            [
                f"p = {digits(shadow.z)} × {digits.vector(self.w)} =",
                Result(digits.vector(shadow.p)),
            ],
            ["wwᵀ =", digits.matrix(P)],
        ]
        return Page(
            _("The vector projection"),
            _(
                "That length times w is the shadow itself. One matrix, wwᵀ, does this to every "
                "point, and folds the whole grid onto the line."
            ),
            self._figures(marks),
            [Formula(r"p = z\,w = (w w^{\mathrm{T}})\,x", lines)],
            values={"p": shadow.p, "P": P},
        )

    def ask_scalar(self) -> Question:
        plane, digits = self.lesson.canvas, self.lesson.digits
        given = [f"w = {digits.vector(self.w)}", f"x = {digits.vector(self.x)}"]
        return TypeNumber(
            _("What is the scalar projection of x on w?"),
            _("Multiply matching coordinates, and add."),
            [self._stage(plane.deformed(IDENTITY))],
            formulas=[Formula(SCALAR, given)],
            value=self.shadow.z,
            slack=10.0**-digits.decimals * float(np.abs(self.x).sum()),
        )

    def _stage(self, marks: Sequence[Mark]) -> Figure:
        plane = self.lesson.canvas
        vectors = [
            plane.line("w line", self.w, FOCUS.faded(0.6)),
            plane.arrow("w", self.w, FOCUS),
            plane.turner(self.lesson.settings[ANGLE], "w"),
            *vector_marks(plane, self.x),
        ]
        return plane.stage([*marks, *vectors], _("Drag x, or turn w"))

    def _figures(self, marks: Sequence[Mark]) -> list[Figure]:
        at = Point(self.lesson.settings[ANGLE], self.shadow.z)
        now = Handle("z", at, lambda to: turned_to(min(max(to.x, 0), 359)), "z")
        return [self._stage(marks), self._along(self.w, _("Measured along w")), self._chart(now)]

    def _along(self, w: Floats, title: str) -> Figure:
        """The points and x, turned so that w runs to the right, over their shadows."""
        plane, turn = self.lesson.canvas, np.column_stack([w, perpendicular(w)])
        turned, tip = plane.xy @ turn, plane.at(self.x @ turn)
        reach = 1.15 * max(float(np.hypot(*turned.T).max()), math.hypot(*tip)) or 1.0
        feet = turned[thinned(len(turned))] * (1, 0) - (0, reach)
        drop = np.array([tip, (tip.x, -1.2 * reach)])
        marks = [
            Segments("z ticks", feet, feet - (0, 0.2 * reach), color=MODEL, width=1),
            plane.copies(turned, 0.45),
            Curve("drop", drop, color=INK, width=1.3, dashed=True),
            Arrow("x", Point(0, 0), tip, color=INK),
            Label("x name", tip, "x", Side.RIGHT, bold=True),
        ]
        x, y = Axis("", -reach, reach), Axis("", -1.25 * reach, reach, ())
        return Figure("along", title, x, y, marks, equal=True)

    def _chart(self, *marks: Mark) -> Figure:
        return angle_figure("cosine", _("The shadow of x"), lambda w: self.x @ w, marks, 360)
