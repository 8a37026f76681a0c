"""The first pages of the eigenvector lesson: turning a vector until it keeps its line."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import Eigendecomposition, Spectrum
from algorithms.algebra.plane import angle_of, heading, perpendicular, product
from algorithms.arrays import Floats
from gui.lessons.algebra.shared.charts import ZERO, angle_figure, angle_grip, form_figure
from gui.lessons.algebra.shared.matrices import ANGLE
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import CIRCLE, IDENTITY
from gui.page.color import FOCUS, INK, MODEL
from gui.page.figure import Figure
from gui.page.marks import Label, Mark, Point
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
from gui.text import _

DEFINITION = r"A v = \lambda v"
SPOKES = heading(np.arange(0.0, 360, 15)).T
ON_THE_LINE = 2e-5  # against the size of A; a clinging handle is off by a thousandth of a degree


class SearchPages:
    def __init__(self, lesson: MatrixLesson, model: Eigendecomposition) -> None:
        self.lesson, self.model, self.A = lesson, model, model.matrix_

    def apply_to(self, angle: float) -> Floats:
        image: Floats = self.model.transform([heading(angle)])[0]
        return image

    def circle(self) -> Page:
        plane = self.lesson.canvas
        marks = [*plane.backdrop(IDENTITY), *self._spokes(IDENTITY), *plane.grips()]
        return Page(
            _("Which directions keep their line?"),
            _("Here is a unit vector in every direction. Watch where A takes each of them."),
            [plane.stage(marks), *self.charts()],
            [Formula(DEFINITION, [["A =", self.lesson.digits.matrix(self.A)]])],
            values={"A": self.A},
        )

    def deform(self) -> Page:
        plane = self.lesson.canvas
        marks = [*plane.backdrop(self.A), *self._spokes(self.A), *plane.grips()]
        return Page(
            _("A moves them all"),
            _(
                "Each small arrow leads from a unit vector v to Av. We look for a v whose arrow "
                "runs along the line of v itself."
            ),
            [plane.stage(marks), *self.charts()],
            [Formula(DEFINITION, [["A =", self.lesson.digits.matrix(self.A)]])],
        )

    def sweep(self, angle: float) -> Page:
        page = self._trial(angle)
        return replace(page, title=_("v at {angle}", angle=self.lesson.digits.degrees(angle)))

    def by_hand(self) -> Page:
        magnets = [angle_of(q) for q in self.model.eigenvectors_.T]
        return self._trial(self.lesson.settings[ANGLE], magnets)

    def ask_lines(self) -> Question:
        order = [Spectrum.COMPLEX, Spectrum.DEFECTIVE, Spectrum.DISTINCT, Spectrum.UNIFORM]
        plane = self.lesson.canvas
        return ChooseOne(
            _("How many lines through the origin hold eigenvectors of A?"),
            _("Count the angles below 180° at which the upper chart is at 0."),
            [plane.stage([*self._spokes(self.A), *plane.backdrop(self.A)]), *self.charts()],
            options=["0", "1", "2", _("All of them")],
            right={order.index(self.model.spectrum_)},
        )

    def charts(self, off: Sequence[Mark] = (), along: Sequence[Mark] = ()) -> list[Figure]:
        def off_line(v: Floats) -> Floats:
            sideways: Floats = (perpendicular(v) * (self.A @ v)).sum(axis=0)
            return np.where(np.abs(sideways) > 1e-12 * np.abs(self.A).max(), sideways, 0.0)

        return [
            angle_figure("off", _("Av off the line of v"), off_line, [ZERO, *off]),
            form_figure(self.A, _("Av along the line of v"), along),
        ]

    def _spokes(self, M: Floats) -> list[Mark]:
        plane = self.lesson.canvas
        marks: list[Mark] = [plane.dashes("round", CIRCLE), plane.outline("circle", CIRCLE, M)]
        for index, v in enumerate(SPOKES):
            start = 0 * v if M is IDENTITY else v
            arrow = plane.arrow(f"v spoke {index}", M @ v - start, FOCUS.faded(0.7), start)
            marks.append(replace(arrow, width=1.2))
        return marks

    def _trial(self, angle: float, magnets: Sequence[float] | None = None) -> Page:
        """With `magnets`, even none, the hand turns v."""
        plane, digits = self.lesson.canvas, self.lesson.digits
        v, Av = heading(angle), self.apply_to(angle)
        along, off = float(product(v, Av)), float(product(perpendicular(v), Av))
        found = abs(off) <= ON_THE_LINE * np.abs(self.A).max() and len(self.model.eigenvalues_) > 0
        marks = [
            plane.dashes("round", CIRCLE),
            plane.outline("circle", CIRCLE, self.A),
            *plane.backdrop(self.A),
            plane.line("v line", v, MODEL if found else FOCUS.faded(0.6)),
            plane.dashes("miss", np.array([Av, along * v]), INK),
            *plane.named("image", Av, "Av", MODEL if found else INK),
        ]
        spot, hint = Point(angle % 180, off), ""
        now: Mark = Label("v now", spot, "", color=FOCUS, dot=True)
        if magnets is None:
            marks += plane.named("v", v, "v", FOCUS)
        else:
            marks += [plane.arrow("v", v, FOCUS), *plane.grips(), plane.turner(angle, "v", magnets)]
            now = angle_grip(spot, magnets)
            hint = _("Turn v until Av lies on the dashed line")
        lines: list[Working] = [f"v = {digits.vector(v)}", f"Av = {digits.vector(Av)}"]
        if found:
            value = min(self.model.eigenvalues_, key=lambda each: abs(each - along))
            lines.append(["λ =", Result(digits(value))])
            caption = _("Av lies on the line of v, so v is an eigenvector.")
        else:
            lines.append([_("distance from the line"), "=", Result(digits(abs(off)))])
            caption = _("Av is off the line of v, so this v is not an eigenvector.")
        stretch = Label("v stretch", Point(angle % 180, along), "", color=FOCUS, dot=True)
        return Page(
            _("You found an eigenvector") if found else _("Find one by hand"),
            caption,
            [plane.stage(marks, hint), *self.charts([now], [stretch])],
            [Formula(DEFINITION, lines)],
            values={"v": v, "Av": Av, "eigenvector": bool(found)},
        )
