"""What the pages of the t-SNE lesson share: the data and the map, and the marks on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.tsne import Layout, principal_plane
from algorithms.reduction.tsne_forces import Loss
from gui.lessons.reduction.shared.charts import circle
from gui.lessons.reduction.shared.views import unkeyed
from gui.lessons.reduction.tsne.settings import POINT
from gui.page.color import FOCUS, Color
from gui.page.figure import Figure
from gui.page.marks import Curve, Label, Mark, Point, Points, Segments, Side
from gui.page.parameters import Change
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.reduction.tsne.lesson import Tsne

MOST_LINKS = 300
LINK_OPACITIES = (0.12, 0.3, 0.75)  # for the weak, the middling and the strong


@dataclass(frozen=True, eq=False)
class Snapshot:
    """An iteration that has a page."""

    before: Layout
    layout: Layout
    loss: Loss


def disc(key: str, centre: Floats, radius: float, color: Color) -> Curve:
    return Curve(key, circle(centre, radius), color=color, width=1.5, fill=color.faded(0.1))


class Stage:
    def __init__(self, lesson: "Tsne") -> None:
        self.lesson, self.samples = lesson, lesson.samples
        # Two features can be drawn on. Their canvas then keeps the first place on every page.
        self.planar = len(self.samples.features) == 2 and lesson.canvas.exists

    @cached_property
    def shadow(self) -> Floats:
        return principal_plane(self.samples.X)

    @property
    def data_xy(self) -> Floats:
        return self.lesson.canvas.xy if self.planar else self.shadow

    def copies(self, xy: Floats, chosen: Integers | None = None, size: float = 0.85) -> Points:
        """The samples, or the chosen ones. A click follows that point."""
        points = self.lesson.canvas.copies(xy, size)
        rows = self.samples.rows if chosen is None else self.samples.rows[chosen]

        def follow(position: int) -> tuple[Change, ...]:
            return (POINT.to(int(rows[position]) + 1),)

        styles = points.styles if chosen is None else points.styles[chosen]
        return replace(points, styles=styles, rows=rows, pick=follow)

    def data(self, under: Sequence[Mark] = (), over: Sequence[Mark] = ()) -> Figure:
        """The canvas, or else a flat view that has the map's key, and so glides into it."""
        canvas = self.lesson.canvas
        if self.planar:
            return canvas.figure([*under, canvas.points(), *over], equal=True)
        figure = self.map(self.shadow, _("The data, flattened by PCA"), under, over)
        x, y = replace(figure.x, label="PC1"), replace(figure.y, label="PC2")
        return replace(figure, x=x, y=y)

    def map(
        self, Z: Floats, title: str, under: Sequence[Mark] = (), over: Sequence[Mark] = ()
    ) -> Figure:
        has_pictures = self.lesson.canvas.picture is not None
        hint = (
            _("Hover for a point's picture · click to follow it")
            if has_pictures
            else _("Click a point to follow it")
        )
        marks = [*under, self.copies(Z), *over]
        figure = self.lesson.map_figure("map", title, Z, marks, hint)
        return unkeyed(figure) if self.planar else figure  # the canvas has the key

    def beside_map(
        self, the_map: Figure, detail: Figure, chart: Figure, on_canvas: Sequence[Mark] = ()
    ) -> list[Figure]:
        """Where the canvas takes a place, the detail gives way."""
        if self.planar:
            return [self.data(over=on_canvas), replace(the_map, weight=1.7), chart]
        return [the_map, detail, chart]

    def flag(self, xy: Floats) -> list[Mark]:
        """On the followed point."""
        followed = self.lesson.followed
        at, name = Point.of(xy[followed.index]), _("row {row}", row=followed.label)
        return [Label("followed", at, name, color=FOCUS, bold=True, dot=True)]

    def links(self, xy: Floats, shares: Floats) -> list[Mark]:
        """From the followed point to those that have most of its shares, in `others`' order."""
        followed = self.lesson.followed
        strong = np.argsort(-shares, kind="stable")[:MOST_LINKS]
        # Thinly spread shares look faint beside those that the search ends with, yet stay visible.
        full = np.clip(followed.found.p.max(), shares.max(), 10 * shares.max())
        strengths = np.digitize(shares[strong] / full, (0.02, 0.15, 0.5)) - 1
        marks: list[Mark] = []
        for strength, opacity in enumerate(LINK_OPACITIES):
            ends = xy[followed.others[strong[strengths == strength]]]
            starts = np.broadcast_to(xy[followed.index], ends.shape)
            color, width = FOCUS.faded(opacity), 1 + 0.3 * strength
            marks.append(Segments(f"links {strength}", starts, ends, color=color, width=width))
        return marks

    def class_names(self, Z: Floats) -> list[Mark]:
        """Each at the middle of its class, which t-SNE itself never saw."""
        canvas = self.lesson.canvas
        entries = canvas.class_legend()
        return [
            Label(
                f"class {entry.color.base}",
                Point.of(np.median(Z[canvas.styles == entry.color.base], axis=0)),
                entry.text,
                Side.CENTRE,
                bold=True,
            )
            for entry in (entries if len(entries) > 1 else ())
        ]
