"""The pictures of the log-linear lesson: the points on their way from y to g(y)."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.linear import LinkedRegression
from algorithms.linear.log_linear import LINKS, Link
from gui.lessons.canvas import thinned
from gui.lessons.lesson import Lesson
from gui.lessons.linear.log_linear_settings import BLEND, LINK, SHIFT, WORDINGS, Wording
from gui.lessons.linear.parts import brief
from gui.lessons.linear.regression import Scores, trace_of, within_reach
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Curve, Handle, Label, Line, Mark, Point, Points, Segments, Side
from gui.page.numbers import exact, summed
from gui.page.parameters import Change
from gui.text import _

MOST_MARKED = 300
TALL = 1.7  # the weight of the second figure
TICKS = 5


class LinkFigures(Lesson):
    model: LinkedRegression
    z: Floats  # g(y) for each row

    @property
    def link(self) -> Link:
        return LINKS[self.settings[LINK]]

    @property
    def wording(self) -> Wording:
        return WORDINGS[self.settings[LINK]]

    def shifted(self, y: str = "y") -> str:
        shift = self.settings[SHIFT]
        return summed([y, exact(shift)]) if shift else y

    @property
    def linked_name(self) -> str:
        """ln y, √y or ln(y + 1), as an axis names it."""
        return (
            self.wording.forward.format(self.shifted())
            if self.settings[SHIFT]
            else self.wording.name
        )

    @cached_property
    def rivals(self) -> dict[str, LinkedRegression]:
        """A fit for each link that takes these targets."""
        X, y, shift = self.samples.X, self.samples.values, self.settings[SHIFT]
        return {
            name: LinkedRegression(name, shift).fit(X, y)
            for name, link in LINKS.items()
            if link.takes(y + shift).all()
        }

    @cached_property
    def rival_scores(self) -> dict[str, Scores]:
        return {name: Scores.of(model, self.samples) for name, model in self.rivals.items()}

    def height(self, y: Floats, z: Floats, blend: float) -> Floats:
        """Between y and g(y), each as a share of its range over the rows."""

        def share(values: Floats, over: Floats) -> Floats:
            return (values - float(over.min())) / (float(np.ptp(over)) or 1.0)

        return (1 - blend) * share(y, self.samples.values) + blend * share(z, self.z)

    def morph_figure(self, blend: float, *, fitted: bool, extra: Sequence[Mark] = ()) -> Figure:
        canvas, y = self.canvas, self.samples.values
        y_axis = Axis("", -0.1, 1.22, self._ticks(blend))
        marks: list[Mark] = []
        if fitted:
            x, on_curve = trace_of(canvas, self.model.predict).T
            on_line = trace_of(canvas, self.model.line_.predict)[:, 1]
            curve = within_reach(
                np.column_stack([x, self.height(on_curve, on_line, blend)]), y_axis
            )
            marks.append(Curve("model", curve, color=MODEL, width=2.5, dashed=canvas.is_slice))
        marks.append(
            canvas.copies(np.column_stack([canvas.xy[:, 0], self.height(y, self.z, blend)]))
        )
        name = {0.0: "y", 1.0: self.linked_name}.get(blend, f"y → {self.linked_name}")
        title = _("On the scale of {name}", name=name)
        return Figure("morph", title, canvas.axes[0], y_axis, [*marks, *extra], weight=TALL)

    def _ticks(self, blend: float) -> tuple[Tick, ...]:
        """Values of y wherever they have got to; at the end of the way, values of g(y)."""
        y = self.samples.values
        values = _round_numbers(self.z if blend == 1 else y)
        if blend == 1:
            heights = self.height(values, values, 1)
        else:
            values = values[self.link.takes(values + self.model.shift)]
            heights = self.height(values, self.model.to_link(values), blend)
        return tuple(
            Tick(float(at), exact(value, 6)) for at, value in zip(heights, values, strict=True)
        )

    def blend_figure(self) -> Figure:
        x_axis, blend = self.canvas.axes[0], self.settings[BLEND]
        left, length, top = x_axis.low + 0.12 * x_axis.length, 0.6 * x_axis.length, 1.12

        def drag(to: Point) -> tuple[Change, ...]:
            return (BLEND.to(round(float(np.clip((to.x - left) / length, 0, 1)), 2)),)

        track = np.array([[left, top], [left + length, top]])
        marks: list[Mark] = [
            Curve("track", track, color=FOCUS.faded(0.4), width=3),
            Label("track start", Point.of(track[0]), "y", Side.LEFT),
            Label("track end", Point.of(track[1]), "g(y)", Side.RIGHT),
            Handle("blend", Point(left + blend * length, top), drag),
        ]
        return replace(
            self.morph_figure(blend, fitted=True, extra=marks), hint=_("Drag from y to g(y)")
        )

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
            "link", _("The link"), Axis.around("y", y), Axis.around("g(y)", self.z, 0.12), marks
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

    def links_figure(self) -> Figure:
        bars = []
        for name, wording in WORDINGS.items():
            if (scores := self.rival_scores.get(name)) is None:
                bars.append(Bar(str(wording.title), None, "–"))
                continue
            mse, current = scores.train.mse, name == self.model.link
            color = MODEL if current else MUTED
            bars.append(Bar(str(wording.title), mse, brief(mse), color, current, (LINK.to(name),)))
        # A link that fails wildly must not flatten the others' bars.
        top = 1.5 * self.rival_scores["identity"].train.mse
        return bar_chart(
            "links", _("Mean squared error in y"), bars, top, _("Click a link to use it")
        )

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


def _round_numbers(values: Floats) -> Floats:
    """A few multiples of 1, 2 or 5 times a power of ten, within the range of the values."""
    low, high = float(values.min()), float(values.max())
    if high - low <= 1e-6 * max(abs(low), abs(high)):
        return np.array([low])
    unit = 10.0 ** math.floor(math.log10((high - low) / TICKS))
    stride = next(
        unit * each for each in (1, 2, 5, 10) if (high - low) / (unit * each) <= TICKS + 1
    )
    return stride * np.arange(math.ceil(low / stride - 0.3), math.floor(high / stride + 0.3) + 1.0)
