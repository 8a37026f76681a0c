"""The data and the map in the t-SNE lesson, and the marks on them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.perplexity import Guess
from gui import kit
from gui.lessons.reduction.shared.charts import circle
from gui.lessons.reduction.shared.views import aside
from gui.lessons.reduction.tsne.settings import POINT
from gui.lessons.reduction.tsne.state import Snapshot, State
from gui.text import _

MOST_LINKS = 300
LINK_OPACITIES = (0.12, 0.3, 0.75)  # for the weak, the middling and the strong
ARROW_SHARE = 0.25  # of the map's width, for the longer force

Marks = Sequence[kit.Mark]


def points(
    lesson: State, xy: Floats, chosen: Integers | slice = np.s_[:], size: float = 0.85
) -> kit.Points:
    """The samples, or the chosen ones. A click follows that point."""
    copies, rows = lesson.canvas.copies(xy, size), lesson.samples.rows[chosen]

    def follow(position: int) -> tuple[kit.Change, ...]:
        return (POINT.to(int(rows[position]) + 1),)

    return replace(copies, styles=copies.styles[chosen], rows=rows, pick=follow)


def data(lesson: State, under: Marks = (), over: Marks = ()) -> kit.Figure:
    """The canvas, or else a flat view that has the map's key, and so glides into it."""
    if lesson.has_canvas:
        return lesson.canvas.figure([*under, lesson.canvas.points(), *over], equal=True)
    figure = map_of(lesson, lesson.projected_by_pca, _("The data, flattened by PCA"), under, over)
    return replace(figure, x=replace(figure.x, label="PC1"), y=replace(figure.y, label="PC2"))


def map_of(lesson: State, Z: Floats, title: str, under: Marks = (), over: Marks = ()) -> kit.Figure:
    hint = _("Click a point to follow it")
    if lesson.canvas.picture is not None:
        hint = _("Hover for a point's picture · click to follow it")
    heads = [mark.head for mark in over if isinstance(mark, kit.Arrow)]
    outlines = [mark.xy for mark in over if isinstance(mark, kit.Curve)]
    frame = np.vstack([Z, *heads, *outlines])
    return lesson.map_figure("map", title, frame, [*under, points(lesson, Z), *over], hint)


def data_or(lesson: State, chart: kit.Figure, over: Marks = ()) -> kit.Figure:
    """Beside the map. Flattened data would say little of who is near whom, so a chart stands in."""
    return aside(data(lesson, over=over)) if lesson.has_canvas else chart


def followed_spot(lesson: State, xy: Floats) -> kit.Label:
    return kit.spot("followed", xy[lesson.followed.index], "i", kit.Side.BELOW)


def links(lesson: State, xy: Floats, guess: Guess | None = None) -> list[kit.Mark]:
    """From the followed point to those that have most of its shares, by default its final ones."""
    followed = lesson.followed
    shares = (guess or followed.found).p[0]
    strong = np.argsort(-shares, kind="stable")[:MOST_LINKS]
    # Thinly spread shares look faint beside those that the search ends with, yet stay visible.
    full = np.clip(followed.found.p.max(), shares.max(), 10 * shares.max())
    strengths = np.digitize(shares[strong] / full, (0.02, 0.15, 0.5)) - 1
    marks: list[kit.Mark] = []
    for strength, opacity in enumerate(LINK_OPACITIES):
        start = xy[followed.index]
        ends = xy[followed.others[strong[strengths == strength]]]
        color, width = kit.FOCUS.faded(opacity), 1 + 0.3 * strength
        marks.append(kit.spokes(f"links {strength}", start, ends, color=color, width=width))
    return marks


def disc(key: str, centre: Floats, radius: float, color: kit.Color) -> kit.Curve:
    return kit.Curve(key, circle(centre, radius), color=color, width=1.5, fill=color.faded(0.1))


def map_at(lesson: State, snapshot: Snapshot, *under: kit.Mark) -> kit.Figure:
    title = _("The map at iteration {number}", number=snapshot.layout.iteration)
    Z = snapshot.layout.Z
    return map_of(lesson, Z, title, under, [followed_spot(lesson, Z)])


def map_with_links(lesson: State, snapshot: Snapshot) -> kit.Figure:
    return map_at(lesson, snapshot, *links(lesson, snapshot.layout.Z))


def map_with_arrows(lesson: State, snapshot: Snapshot, pull: Floats, push: Floats) -> kit.Figure:
    """The followed point's name would cover the shorter arrow, so it has only its dot."""
    Z, plain = snapshot.layout.Z, map_at(lesson, snapshot)
    longer = max(math.hypot(*pull), math.hypot(*push)) or 1.0
    scale = ARROW_SHARE * max(plain.x.length, plain.y.length) / longer
    at = Z[lesson.followed.index]
    heads = at + scale * np.array([pull, push])
    marks = [
        *_named_arrow("pull", _("pull"), at, heads[0], kit.INK),
        *_named_arrow("push", _("push"), at, heads[1], kit.MODEL),
        kit.spot("followed", at),
    ]
    return map_of(lesson, Z, plain.title, links(lesson, Z), marks)


def _named_arrow(
    key: str, name: str, tail: Floats, head: Floats, color: kit.Color
) -> list[kit.Mark]:
    side = kit.Side.ABOVE if head[1] > tail[1] else kit.Side.BELOW
    return [
        kit.Arrow(key, tail, head, color=color, width=2.5),
        kit.Label(f"{key} name", head, name, side, color=color, bold=True),
    ]
