"""The pictures of the log-linear lesson: the points on their way from y to g(y)."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.linear.log_linear import LINKS
from gui.engine.canvas import thinned
from gui.lessons.linear.log_linear.settings import BLEND, LINK, SHIFT, WORDINGS
from gui.lessons.linear.log_linear.stage import LinkStage
from gui.lessons.linear.shared.regression import (
    best_weights,
    residual_stems,
    trace_of,
    with_room_for_legend,
    within_reach,
)
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Handle, Label, Line, Mark, Point, Points, Segments, Side
from gui.page.numbers import Digits, exact
from gui.page.parameters import Change
from gui.text import _

MOST_MARKED = 300
TALL = 1.7  # the weight of the second figure
MORPH_AXIS = Axis("", -0.1, 1.24)  # the rows span 0 to 1, and the slider is above them
RUNG_NAME = Color(0)
RUNG = RUNG_NAME.faded(0.45)
BAND = MODEL.faded(0.4)
BAND_DEVIATIONS = 2
LABEL_GAP = 0.05  # of the canvas's height: the room that a rung's name needs above it


class LinkFigures(LinkStage):
    def straightened(self) -> tuple[Floats, Floats]:
        """The heights that the slider has brought the rows to, and the best (w; b) for those."""
        heights = self.ruler(self.settings[BLEND]).rows
        return heights, best_weights(self.samples.X, heights)

    def rungs(self, heights: Floats) -> Segments:
        x_axis = self.canvas.axes[0]
        starts, ends = (
            np.column_stack([np.full(len(heights), x), heights])
            for x in (x_axis.low - x_axis.length, x_axis.high + x_axis.length)
        )
        return Segments("rungs", starts, ends, color=RUNG, width=1.2)

    def ladder_figure(self) -> Figure:
        """The canvas, with a line at each of some equal steps of z."""
        canvas, ruler = self.canvas, self.ruler(0)
        x_axis, y_axis = canvas.axes
        heights = ruler.undo(ruler.rungs)
        marks: list[Mark] = [self.rungs(heights), canvas.points()]
        for y, z in zip(heights.tolist(), ruler.rungs.tolist(), strict=True):
            if ((y < heights) & (heights < y + LABEL_GAP * y_axis.length)).any():
                continue
            # At the end of the rung that is further from the points at this height.
            nearest = canvas.xy[np.abs(self.samples.values - y).argmin(), 0]
            x = x_axis.low if nearest > x_axis.low + x_axis.length / 2 else x_axis.high
            marks.append(Label(f"rung {z}", Point(x, y), f"z = {exact(z, 6)}", color=RUNG_NAME))
        legend = [LegendEntry(_("equal steps of {name}", name=f"z = {self.linked_name}"), RUNG)]
        return with_room_for_legend(canvas, canvas.figure(marks, legend))

    def morph_figure(
        self, blend: float, under: Sequence[Mark] = (), over: Sequence[Mark] = ()
    ) -> Figure:
        """The rows and the rungs on a ruler, between two lists of other marks."""
        canvas, ruler = self.canvas, self.ruler(blend)
        points = canvas.copies(np.column_stack([canvas.xy[:, 0], ruler.rows]))
        marks = [self.rungs(ruler.height_of_z(ruler.rungs)), *under, points, *over]
        title = _("On the scale of {name}", name=self.linked_name if blend == 1 else "y")
        if 0 < blend < 1:
            title = _("Between y and {name}", name=self.linked_name)
        y_axis = replace(MORPH_AXIS, label="z" if blend == 1 else "y", ticks=ruler.ticks())
        return Figure("morph", title, canvas.axes[0], y_axis, marks, weight=TALL)

    def model_curve(self, blend: float) -> Curve:
        x, z = trace_of(self.canvas, self.model.line_.predict).T
        xy = within_reach(np.column_stack([x, self.ruler(blend).height_of_z(z)]), MORPH_AXIS)
        return Curve("model", xy, color=MODEL, width=2.5, dashed=self.canvas.is_slice)

    def fit_on_link_figure(self, extra: Sequence[Mark] = ()) -> Figure:
        ruler = self.ruler(1)
        xy = np.column_stack([self.canvas.xy[:, 0], ruler.rows])
        stems = residual_stems(xy, ruler.height_of_z(self.fitted_z))
        return self.morph_figure(1, [*extra, stems, self.model_curve(1)])

    def reading_figure(self, query: Floats, z: float) -> Figure:
        """The new sample's way up to the line, and across to its z."""
        x = float(query[self.canvas.shown[0]])
        height = float(self.ruler(1).height_of_z(np.array([z]))[0])
        path = np.array([[x, MORPH_AXIS.low], [x, height], [self.canvas.axes[0].low, height]])
        marks = [
            Curve("reading", within_reach(path, MORPH_AXIS), color=FOCUS, width=1.2, dashed=True),
            Label(
                "query", Point(x, height), f"z = {self.digits(z)}", color=FOCUS, bold=True, dot=True
            ),
        ]
        return self.morph_figure(1, [self.model_curve(1)], marks)

    def band(self, to_height: Callable[[Floats], Floats], y_axis: Axis) -> Curve:
        """The line, moved up and down by some typical errors."""
        # A longer outline would be drawn in pieces, and so without its fill.
        x, z = trace_of(self.canvas, self.model.line_.predict)[::4].T
        half = BAND_DEVIATIONS * self.typical_error
        edges = np.append(z + half, z[::-1] - half)
        outline = np.column_stack([np.append(x, x[::-1]), to_height(edges)])
        closed = np.vstack([outline, outline[:1]])
        return Curve(
            "band", within_reach(closed, y_axis), color=BAND, width=1, fill=MODEL.faded(0.14)
        )

    def slider_figure(self, curve: Curve) -> Figure:
        x_axis, blend = self.canvas.axes[0], self.settings[BLEND]
        left, length, top = x_axis.low + 0.12 * x_axis.length, 0.6 * x_axis.length, 1.14

        def drag(to: Point) -> tuple[Change, ...]:
            return (BLEND.to(round(float(np.clip((to.x - left) / length, 0, 1)), 2)),)

        track = np.array([[left, top], [left + length, top]])
        margin = 0.03 * x_axis.length  # so that the grip covers neither name
        marks: list[Mark] = [
            Curve("track", track, color=FOCUS.faded(0.4), width=3),
            Label("track start", Point(left - margin, top), "y", Side.LEFT),
            Label("track end", Point(left + length + margin, top), "g(y)", Side.RIGHT),
            Handle("blend", Point(left + blend * length, top), drag),
        ]
        return replace(self.morph_figure(blend, [curve], marks), hint=_("Drag from y to g(y)"))

    def link_figure(self) -> Figure:
        y = self.samples.values
        # Evenly spaced in g(y) too, so that the steep end is drawn smoothly.
        steep = self.link.inverse(np.linspace(self.z.min(), self.z.max(), 60)) - self.model.shift
        grid = np.union1d(np.linspace(y.min(), y.max(), 60), np.clip(steep, y.min(), y.max()))
        marks = [
            Curve("link", np.column_stack([grid, self.model.to_link(grid)]), color=INK, width=1.5),
            self.canvas.copies(np.column_stack([y, self.z]), size=0.7),
        ]
        return Figure(
            "link",
            _("The link, z = {name}", name=self.linked_name),
            Axis.around("y", y),
            Axis.around("z", self.z, 0.12),
            marks,
        )

    def both_figure(self) -> Figure:
        """The book's picture: y and g(y) on one axis, each row joined to its image."""
        canvas, rows = self.canvas, thinned(len(self.samples))
        linked = np.column_stack([canvas.xy[:, 0], self.z])
        y_axis = Axis.around("", np.append(self.samples.values, self.z))
        curve = within_reach(trace_of(canvas, self.model.predict), y_axis)
        marks: list[Mark] = [
            Segments("moves", canvas.xy[rows], linked[rows], color=MUTED, width=1, dashed=True),
            Curve("line", curve, color=MODEL, width=2.5),
            Curve("model", trace_of(canvas, self.model.line_.predict), color=FOCUS, width=2.5),
            canvas.copies(canvas.xy),
            Points("images", linked, canvas.styles, rows=self.samples.rows, size=0.7, hollow=True),
        ]
        legend = [LegendEntry("y", MODEL), LegendEntry(self.linked_name, FOCUS)]
        return Figure(
            "both", _("Both scales"), canvas.axes[0], y_axis, marks, legend=legend, weight=TALL
        )

    def links_figure(self, *, revealed: bool = True) -> Figure:
        """Until they are revealed, only the straight line has a score."""
        y, bars = self.samples.values + self.model.shift, []
        for name, wording in WORDINGS.items():
            bar = Bar(
                str(wording.title),
                None,
                "?",
                current=name == self.model.link,
                click=(LINK.to(name),),
            )
            if not LINKS[name].takes(y).all():
                bar = Bar(bar.name, None, _("n/a"))
            elif revealed or name == "identity":
                r2 = self.rival_scores[name].train.r2
                text = Digits(3).fixed(r2) if r2 >= 0 else "< 0"
                bar = replace(
                    bar, amount=max(r2, 0), text=text, color=MODEL if bar.current else MUTED
                )
            bars.append(bar)
        return bar_chart("links", _("R² on y, by link"), bars, 1, _("Click a link to use it"))

    def straight_marks(self) -> tuple[list[Mark], list[LegendEntry]]:
        xy = trace_of(self.canvas, self.rivals["identity"].predict)
        mark = Curve("straight", xy, color=MUTED, width=1.5, dashed=True)
        return [mark], [LegendEntry(_("straight line"), MUTED, Swatch.DASHES)]

    def refused_figure(self, refused: Mask) -> Figure:
        """The rows that the link cannot take, and the bounds that they break."""
        canvas, shift = self.canvas, self.settings[SHIFT]
        marks: list[Mark] = [
            Line(
                f"bound {bound}",
                np.array([0.0, 1.0, shift - bound]),
                color=ALARM,
                width=1.2,
                dashed=True,
            )
            for bound in (self.link.low, self.link.high)
            if math.isfinite(bound)
        ]
        marks.append(canvas.points(dimmed=~refused))
        marks += [
            Label(f"refused {row}", Point.of(canvas.xy[row]), "", color=ALARM, dot=True)
            for row in np.flatnonzero(refused)[:MOST_MARKED].tolist()
        ]
        label = _("has no {name}", name=self.linked_name)
        return canvas.figure(marks, [LegendEntry(label, ALARM, Swatch.DASHES)])
