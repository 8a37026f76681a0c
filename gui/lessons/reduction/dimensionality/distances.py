"""The pages on which all rows drift to nearly the same distance from a chosen one."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Cube, Distances
from algorithms.algebra.plane import heading
from algorithms.arrays import Floats
from gui.engine.lesson import Lesson
from gui.kit.phrases import first_and_last
from gui.kit.shapes import unit_circle
from gui.lessons.reduction.dimensionality.cells import origin_note
from gui.lessons.reduction.dimensionality.rooms import dimensions, sheet
from gui.lessons.reduction.dimensionality.settings import DIMENSION, NOISE, PADDED_TO, ROW
from gui.page.color import FOCUS, MODEL, MUTED, NO_CLASS
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Boxes, Curve, Handle, Label, Mark, Point
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Offer, Page
from gui.page.parameters import Change
from gui.page.pieces import Fraction, Piece, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

DISTANCE = r"r = \sqrt{\sum_{j=1}^{d} (z_j - z'_j)^2}"
RATIO = r"r_{\min} \,/\, r_{\max}"
BINS = 25
ALIKE = 0.6  # from this ratio on, the text calls the distances alike


class DistancePages:
    def __init__(self, lesson: Lesson, cube: Cube, found: Distances) -> None:
        self.lesson, self.cube, self.found = lesson, cube, found
        self.ratios = found.nearest / found.farthest
        self.top = len(self.ratios)

    def rung(self, d: int) -> Page:
        if d <= 2:
            caption = _(
                "Stand on one row, and draw each other row at its true distance. The picture is "
                "scaled so that the farthest lies on the outer circle."
            )
        else:
            caption = _(
                "Each feature adds a term to every squared distance. The nearest row is now "
                "{share} as far away as the farthest.",
                share=percent(self.ratios[d - 1]),
            )
        now = Label("now", Point(np.log10(d), self.ratios[d - 1]), "", color=FOCUS, dot=True)
        return self.page(d, dimensions(d), caption, self._rings(d), self._curve(d, now))

    def chosen(self, d: int) -> Page:
        if self.ratios[d - 1] >= ALIKE:
            title = _("Everything is about equally far")
            caption = _(
                "At d = {d} the nearest row is {share} as far away as the farthest, so being "
                "nearest says little. This is why we reduce dimensions.",
                d=d,
                share=percent(self.ratios[d - 1]),
            )
        else:
            title = _("Near and far still differ")
            caption = _(
                "At d = {d} the nearest row is only {share} as far away as the farthest. The curse "
                "needs many features that vary independently.",
                d=d,
                share=percent(self.ratios[d - 1]),
            )
        page = self.page(d, title, caption, self._rings(d), self.whole_curve(d))
        padding = Offer(Text("Add random features"), (NOISE.to(True),))
        return replace(page, offers=[] if self.lesson.settings[NOISE] else [padding])

    def ask_ratio(self, d: int) -> Question:
        digits, found = self.lesson.digits, self.found
        given = [
            f"{_('nearest')}: r = {digits(found.nearest[d - 1])}",
            f"{_('farthest')}: r = {digits(found.farthest[d - 1])}",
        ]
        before = 2 if d > 2 else 1  # the picture at d itself would show the answer
        title = _("For comparison, at d = {d}", d=before)
        return TypeNumber(
            _("At d = {d}, what share of the farthest distance is the nearest?", d=d),
            _("Divide the smaller by the larger. At 1, all rows would be equally far."),
            [replace(self._rings(before), title=title)],
            formulas=[Formula(RATIO, given)],
            value=float(self.ratios[d - 1]),
        )

    def page(self, d: int, title: str, caption: str, lead: Figure, chart: Figure) -> Page:
        samples, digits, found = self.lesson.samples, self.lesson.digits, self.found
        nearest, farthest = found.nearest[d - 1], found.farthest[d - 1]
        neighbour = self.nearest_row(d)
        gaps = np.abs(self.cube.Z[neighbour, :d] - self.cube.Z[found.row, :d])
        squares = summed(first_and_last(gaps, lambda gap: f"{digits(gap)}²"))
        working: list[Working] = [
            _(
                "From row {row} to its nearest, row {other}:",
                row=samples.row_label(found.row),
                other=samples.row_label(neighbour),
            ),
            [f"√({squares}) =", Result(digits(nearest))],
        ]
        ratio: list[Piece] = [Fraction(digits(nearest), digits(farthest)), "="]
        return Page(
            title,
            caption,
            [lead, self.histogram(d), chart],
            [
                Formula(DISTANCE, working),
                Formula(RATIO, [[*ratio, Result(digits(self.ratios[d - 1]))]]),
            ],
            values={"d": d, "nearest": nearest, "farthest": farthest},
            notes=origin_note(self.cube, d),
        )

    def _rings(self, d: int) -> Figure:
        canvas, found, radii = self.lesson.canvas, self.found, self._shares(d)
        xy = (radii * heading(self._bearings(d))).T
        rows = self.lesson.samples.rows
        marks: list[Mark] = [
            Curve("ring far", unit_circle(72), color=MUTED, width=1.3, dashed=True),
            Curve(
                "ring near",
                self.ratios[d - 1] * unit_circle(72),
                color=FOCUS,
                fill=FOCUS.faded(0.07),
            ),
            replace(canvas.copies(xy), pick=lambda index: (ROW.to(int(rows[index]) + 1),)),
            Label("centre", Point(0, 0), "", color=FOCUS, dot=True),
        ]
        title = _("Seen from row {row}", row=self.lesson.samples.row_label(found.row))
        legend = [
            LegendEntry(_("nearest"), FOCUS),
            LegendEntry(_("farthest"), MUTED, Swatch.DASHES),
        ]
        figure = sheet(title, marks, _("Click a point to measure from it"))
        return canvas.keyed(replace(figure, legend=legend))

    def _bearings(self, d: int) -> Floats:
        """True in a plane. Beyond it they mean little, so they keep their order but spread out."""
        plane = self.cube.Z[:, :2] - self.cube.Z[self.found.row, :2]
        up = plane[:, 1] if plane.shape[1] > 1 else np.zeros(len(plane))
        bearings: Floats = np.degrees(np.arctan2(up, plane[:, 0]))
        if d > 2:
            order = np.argsort(bearings, kind="stable")
            bearings[order] = np.linspace(-180, 180, len(order), endpoint=False)
        return bearings

    def histogram(self, d: int) -> Figure:
        shares = np.delete(self._shares(d), self.found.row)
        counts, edges = np.histogram(shares, BINS, (0, 1))
        bounds = np.column_stack([edges[:-1] + 0.003, np.zeros(BINS), edges[1:] - 0.003, counts])
        x = Axis(_("share of the farthest"), -0.03, 1.03)
        y = Axis(_("rows"), 0, 1.1 * float(counts.max()), whole=True)
        bins = Boxes("bins", bounds.astype(float), np.full(BINS, NO_CLASS))
        return Figure("histogram", _("All the distances"), x, y, [bins])

    def nearest_row(self, d: int) -> int:
        shares = self._shares(d)
        shares[self.found.row] = np.inf
        return int(shares.argmin())

    def _shares(self, d: int) -> Floats:
        """Each row's distance from the chosen one on the first d features, over the farthest."""
        gaps = self.cube.Z[:, :d] - self.cube.Z[self.found.row, :d]
        distances: Floats = np.sqrt(np.einsum("ij,ij->i", gaps, gaps))
        return distances / float(distances.max())

    def whole_curve(self, d: int) -> Figure:
        chart = self._curve(self.top, self.grip(d, float(self.ratios[d - 1])))
        return replace(chart, hint=_("Drag d along the curve"))

    def axis(self) -> Axis:
        """The dimensions, on a logarithmic scale."""
        ticks = tuple(Tick(float(np.log10(d)), str(d)) for d in (1, 3, 10, 30, 100, 500))
        return Axis(_("dimensions d"), -0.1, float(np.log10(self.top)) + 0.2, ticks)

    def grip(self, d: int, height: float) -> Handle:
        """For a chart over `axis`."""

        def drag(to: Point) -> tuple[Change, ...]:
            most = min(self.top, PADDED_TO)
            return (DIMENSION.to(round(10 ** min(max(to.x, 0), np.log10(most)))),)

        return Handle("now", Point(float(np.log10(d)), height), drag, f"d = {d}")

    def _curve(self, known: int, now: Mark) -> Figure:
        xy = np.column_stack([np.log10(np.arange(1, known + 1)), self.ratios[:known]])
        marks = [Curve("ratio", xy, color=MODEL), now]
        return Figure(
            "ratio", _("Nearest over farthest"), self.axis(), Axis("", -0.08, 1.08), marks
        )
