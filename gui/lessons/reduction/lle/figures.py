"""The pictures of the LLE lesson: one row's neighbourhood close up, and the matrices."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.spectral import with_fixed_signs
from gui import kit
from gui.lessons.reduction.lle.state import State
from gui.lessons.reduction.shared import charts, graph_figures, matrices
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.views import aside
from gui.text import _

MOST_ROW_NUMBERS = 15
LABEL_ROOM = (0.22, 0.1)  # across and up, in a close-up that is 2 across
SHORTEST_NAMED = 0.15  # of the arrows, whose loop is 2 across


def spoke_overlay(lesson: State) -> graph_figures.Overlay:
    return graph_figures.Overlay(
        lesson, lambda view: [view.points(), view.spokes(lesson.i, lesson.Q)]
    )


def in_context(lesson: State, enlarged: kit.Figure) -> list[kit.Figure]:
    """With where the neighbourhood lies in the data."""
    return [enlarged, aside(graph_figures.neighborhood(lesson, lesson.i))]


def of_products(lesson: State) -> list[kit.Figure]:
    C, title = lesson.fit().C, _("Inner products C")
    if len(C) > matrices.MOST_WRITTEN_ASIDE:
        matrix = matrices.heat_figure("products", title, C)
    else:
        matrix = matrices.WrittenMatrix(lesson, C, lesson.Q.tolist()).figure("products", title)
    return [close_up(lesson), matrix]


def cost_matrix(lesson: State) -> kit.Figure:
    return matrices.sample_matrix(lesson, _("The cost matrix M"), lesson.M)


def of_eigenvector(lesson: State, rank: int, name: str, entries: Floats) -> list[kit.Figure]:
    return [lesson.data_view().shaded(name, entries), graph_figures.map_so_far(lesson, rank)]


def close_up(lesson: State, *, weighted: bool = False, on_map: bool = False) -> kit.Figure:
    """Row i's neighbours about it, with a spoke to each that may be as thick as its weight."""
    title = _("The same weights, on the map") if on_map else _("Close up")
    xy = _offsets(lesson, lesson.embedding if on_map else lesson.samples.X)
    w = lesson.fit().w
    if not xy.any():
        return _framed(_("Its neighbours are all in its place"), xy, [_neighbors(lesson, xy)])
    spokes = []
    for place, (end, weight) in enumerate(zip(xy, w, strict=True)):
        color, width = kit.FOCUS.faded(0.5), 1.2
        if weighted:
            color = charts.sign_color(weight).faded(0.8)
            width = 0.6 + 4.4 * abs(weight) / np.abs(w).max()
        spokes.append(kit.spokes(f"spokes {place}", np.zeros(2), end, color=color, width=width))
    if not weighted:
        return _framed(title, xy, [*spokes, _neighbors(lesson, xy, numbered=True)])
    labels = [] if on_map else _weight_labels(lesson, xy, w)  # the map's is too small for them
    figure = _framed(title, xy, [*spokes, _neighbors(lesson, xy), *labels])
    return replace(figure, legend=[kit.LegendEntry("w < 0", charts.NEGATIVE)] * bool(w.min() < 0))


def offsets_end_to_end(lesson: State) -> kit.Figure:
    """Each times its weight. In order of direction, they go once round a loop."""
    w, Q = lesson.fit().w, lesson.Q
    moves = w[:, np.newaxis] * _offsets(lesson, lesson.samples.X)
    order = np.argsort(np.arctan2(moves[:, 1], moves[:, 0]))
    heads = np.empty_like(moves)
    heads[order] = np.cumsum(moves[order], axis=0)
    scale = 2 / (np.ptp(np.vstack([heads, [0, 0]]), axis=0).max() or 1.0)
    heads, tails = scale * heads, scale * (heads - moves)
    middles = (heads + tails) / 2
    rightward = moves[:, ::-1] * (1, -1)  # which is out of the loop
    arrows, names = [], []
    for place, (tail, head) in enumerate(zip(tails, heads, strict=True)):
        color = charts.sign_color(w[place])
        arrows.append(kit.Arrow(f"weight pull {place}", tail, head, color=color))
        if len(Q) <= MOST_ROW_NUMBERS and math.dist(tail, head) > SHORTEST_NAMED:
            name = lesson.samples.row_label(Q[place])
            side = _outside(rightward[place])
            names.append(kit.Label(f"name {place}", middles[place], name, side))
    points = replace(_neighbors(lesson, middles), size=0.6)
    return _framed(_("Offset × weight, enlarged"), heads, [*arrows, points, *names])


def _offsets(lesson: State, places: Floats) -> Floats:
    """From row i to its neighbours, within ±1, in the plane that holds most of their spread."""
    offsets = places[lesson.Q] - places[lesson.i]
    # Where a map has collapsed, enlarging would show nothing but rounding.
    offsets[np.abs(offsets) < 1e-8 * np.ptp(places, axis=0)] = 0
    if offsets.shape[1] > 2:
        offsets = offsets @ with_fixed_signs(np.linalg.svd(offsets, full_matrices=False).Vh[:2].T)
    return in_plane(offsets) / (float(np.abs(offsets).max()) or 1.0)


def _neighbors(lesson: State, xy: Floats, *, numbered: bool = False) -> kit.Points:
    Q, samples = lesson.Q, lesson.samples
    named = Q if numbered and len(Q) <= MOST_ROW_NUMBERS else ()
    return kit.Points(
        "neighbors",
        xy,
        lesson.canvas.styles[Q],
        rows=samples.rows[Q],
        labels=[samples.row_label(other) for other in named],
        pick=lambda place: lesson.picking(int(Q[place])),
        picture=lesson.canvas.picture,
    )


def _framed(title: str, xy: Floats, marks: list[kit.Mark]) -> kit.Figure:
    own = kit.spot("pick", (0, 0), "i", kit.Side.BELOW)
    x, y = (kit.Axis("", min(each.min(), 0) - 0.3, max(each.max(), 0) + 0.3) for each in xy.T)
    return kit.diagram("close-up", title, x, y, [*marks, own])


def _weight_labels(lesson: State, xy: Floats, w: Floats) -> list[kit.Mark]:
    """The nearest row's, and then from the largest down, those that do not cover one another."""
    chosen = [0]
    for place in np.argsort(-np.abs(w)).tolist():
        if not (np.abs(xy[chosen] - xy[place]) < LABEL_ROOM).all(axis=1).any():
            chosen.append(place)
    return [
        kit.Label(
            f"weight {place}",
            xy[place],
            lesson.digits(w[place]),
            _outside(xy[place]),
            bold=not place,
        )
        for place in chosen
    ]


def _outside(end: Floats) -> kit.Side:
    """Of a spoke's end. On a line, a label beside it would cover the next."""
    if end[1] == 0 or abs(end[1]) > abs(end[0]):
        return kit.Side.BELOW if end[1] < 0 else kit.Side.ABOVE
    return kit.Side.LEFT if end[0] < 0 else kit.Side.RIGHT
