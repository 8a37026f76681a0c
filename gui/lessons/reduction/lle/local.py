"""The pages of the LLE lesson that stay within one row's neighbourhood."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.spectral import with_fixed_signs
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.shared import charts, matrices
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, LegendEntry, Unit
from gui.page.marks import Arrow, Label, Mark, Point, Points, Segments, Side
from gui.page.numbers import Digits, exact, summed
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.reduction.lle.lesson import Lle

NORMALISING = r"(C + rI)\,u = 1, \quad w_{ij} = \frac{u_j}{\sum_l u_l}"
MOST_LABELLED = 5
MOST_ROW_NUMBERS = 15
SHORTEST_NAMED = 0.3  # of the arrows, whose loop is 2 across
TABLE_ROWS = 5


def close_up(lesson: "Lle", title: str, places: Floats, *, weighted: bool = False) -> Figure:
    """Row i's neighbours about it, with a spoke to each that may be as thick as its weight."""
    xy, w = _offsets(lesson, places), lesson.local().w[0]
    if not xy.any():
        return _framed(_("Its neighbours are all in its place"), xy, [_neighbors(lesson, xy)])
    marks: list[Mark] = []
    for place, end in enumerate(xy[:, np.newaxis]):
        color, width = FOCUS.faded(0.5), 1.2
        if weighted:
            color, width = (
                charts.sign_color(w[place]).faded(0.8),
                0.6 + 4.4 * abs(w[place]) / np.abs(w).max(),
            )
        marks.append(Segments(f"spokes {place}", np.zeros((1, 2)), end, color=color, width=width))
    if weighted:
        figure = _framed(title, xy, [*marks, _neighbors(lesson, xy), *_weight_labels(xy, w)])
        return replace(figure, legend=[LegendEntry("w < 0", charts.NEGATIVE)] * bool(w.min() < 0))
    return _framed(title, xy, [*marks, _neighbors(lesson, xy, numbered=True)])


def pulls(lesson: "Lle") -> Figure:
    """The weighted offsets end to end. In order of direction, they go once round a loop."""
    w = lesson.local().w[0]
    moves = w[:, np.newaxis] * _offsets(lesson, lesson.samples.X)
    order = np.argsort(np.arctan2(moves[:, 1], moves[:, 0]))
    heads = np.empty_like(moves)
    heads[order] = np.cumsum(moves[order], axis=0)
    scale = 2 / (np.ptp(np.vstack([heads, [0, 0]]), axis=0).max() or 1.0)
    heads, tails = scale * heads, scale * (heads - moves)
    arrows = [
        Arrow(
            f"weight pull {place}",
            Point.of(tail),
            Point.of(head),
            color=charts.sign_color(w[place]),
        )
        for place, (tail, head) in enumerate(zip(tails, heads, strict=True))
    ]
    middles, Q = (heads + tails) / 2, lesson.near.Q[lesson.i]
    rightward = moves[:, ::-1] * (1, -1)  # which is out of the loop
    names = [
        Label(f"name {place}", Point.of(at), lesson.samples.row_label(row), _outside(way))
        for place, (row, at, way) in enumerate(zip(Q, middles, rightward, strict=True))
        if len(Q) <= MOST_ROW_NUMBERS and math.dist(tails[place], heads[place]) > SHORTEST_NAMED
    ]
    points = replace(_neighbors(lesson, middles), size=0.6)
    return _framed(_("Offset × weight, enlarged"), heads, [*arrows, points, *names])


def _offsets(lesson: "Lle", places: Floats) -> Floats:
    """From row i to its neighbours, within ±1, in the plane that holds most of their spread."""
    offsets = places[lesson.near.Q[lesson.i]] - places[lesson.i]
    # Where a map has collapsed, enlarging would show nothing but rounding.
    offsets[np.abs(offsets) < 1e-8 * np.ptp(places, axis=0)] = 0
    if offsets.shape[1] > 2:
        offsets = offsets @ with_fixed_signs(np.linalg.svd(offsets, full_matrices=False).Vh[:2].T)
    return in_plane(offsets) / (float(np.abs(offsets).max()) or 1.0)


def _neighbors(lesson: "Lle", xy: Floats, *, numbered: bool = False) -> Points:
    Q, samples = lesson.near.Q[lesson.i], lesson.samples
    named = Q if numbered and len(Q) <= MOST_ROW_NUMBERS else ()
    return Points(
        "neighbors",
        xy,
        lesson.canvas.styles[Q],
        rows=samples.rows[Q],
        labels=[samples.row_label(other) for other in named],
        pick=lambda place: lesson.picking(int(Q[place])),
        picture=lesson.canvas.picture,
    )


def _framed(title: str, xy: Floats, marks: list[Mark]) -> Figure:
    own = Label("pick", Point(0, 0), "i", Side.BELOW, color=FOCUS, bold=True, dot=True)
    x, y = (Axis("", min(each.min(), 0) - 0.3, max(each.max(), 0) + 0.3) for each in xy.T)
    return Figure("close-up", title, x, y, [*marks, own], equal=True, unit=Unit(np.inf, np.inf))


def _weight_labels(xy: Floats, w: Floats) -> list[Mark]:
    """Of the largest weights, those that do not cover one another."""
    chosen: list[int] = []
    for place in np.argsort(-np.abs(w)).tolist():
        covers = (np.abs(xy[chosen] - xy[place]) < (0.45, 0.25)).all(axis=1).any()
        if not covers and len(chosen) < MOST_LABELLED:
            chosen.append(place)
    return [
        Label(
            f"weight {place}", Point.of(xy[place]), Digits(2).fixed(w[place]), _outside(xy[place])
        )
        for place in chosen
    ]


def _outside(end: Floats) -> Side:
    """Of a spoke's end. On a line, a label beside it would cover the next."""
    if end[1] == 0 or abs(end[1]) > abs(end[0]):
        return Side.BELOW if end[1] < 0 else Side.ABOVE
    return Side.LEFT if end[0] < 0 else Side.RIGHT


def blend(lesson: "Lle", name: str, places: Floats) -> list[Working]:
    """The weighted sum of row i's neighbours, and then row i itself."""
    i, digits = lesson.i, lesson.digits
    Q, w = lesson.near.Q[i], lesson.local().w[0]

    def spell(place: Floats) -> str:
        return digits.vector(place) if len(place) > 1 else digits(place[0])

    terms = (
        f"{digits(weight)} {lesson.entry(name, other)}" for weight, other in zip(w, Q, strict=True)
    )
    return [
        [f"{summed(terms)} =", Result(spell(w @ places[Q]))],
        f"{lesson.entry(name, i)} = {spell(places[i])}",
    ]


class LocalPages:
    def __init__(self, lesson: "Lle") -> None:
        self.lesson = lesson

    def neighbors(self) -> Page:
        lesson, i = self.lesson, self.lesson.i
        return Page(
            _("One row's neighbours"),
            _("Row i will be described by its k = {k} nearest {k:row|rows} alone.", k=lesson.k),
            self._figures(lesson.neighbor_bars(i)),
            [lesson.neighbor_formula(i)],
            values={"neighbors": lesson.samples.rows[lesson.near.Q[i]] + 1},
        )

    def products(self) -> Page:
        lesson, fit, digits = self.lesson, self.lesson.local(), self.lesson.digits
        C, trace = fit.C[0], float(np.trace(fit.C[0]))
        if lesson.dist[lesson.i, lesson.near.Q[lesson.i, 0]] == 0:
            caption = _(
                "Row i has a duplicate, whose offset is 0, so C has a row of zeros and no "
                "inverse. A small r on the diagonal gives it one."
            )
        elif lesson.k > len(lesson.samples.features):
            caption = _(
                "With more neighbours than features, C has no inverse. A small r on the diagonal "
                "gives it one, and favours an even blend."
            )
        else:
            caption = _(
                "C holds the inner products of the offsets to the neighbours. A small r on the "
                "diagonal keeps it safe to invert."
            )
        ridge = f"r = {exact(lesson.model.regularization)} × {digits(trace or 1)} ="
        return Page(
            _("The shape of the neighbourhood"),
            caption,
            self._figures(self._products(C)),
            [
                Formula(
                    r"C_{jl} = (x_i - x_j)^{\mathrm{T}}(x_i - x_l)", [["C =", digits.matrix(C)]]
                ),
                Formula(
                    r"r = \varepsilon\,\mathrm{tr}(C)", [[ridge, Result(digits(fit.ridge[0]))]]
                ),
            ],
            values={"C": C, "r": fit.ridge[0]},
        )

    def weights(self) -> Page:
        lesson, fit, digits = self.lesson, self.lesson.local(), self.lesson.digits
        u, w, nearest = fit.u[0], fit.w[0], int(lesson.near.Q[lesson.i, 0])
        share = Fraction(digits(u[0]), digits(u.sum()))
        lines: list[Working] = [
            f"Σ u = {summed(first_and_last(u, digits))}",
            [f"{lesson.entry('w', lesson.i, nearest)} =", share, "=", Result(digits(w[0]))],
        ]
        return Page(
            _("Its weights"),
            _(
                "One linear system gives the best blend, scaled to sum to 1. The weights stay "
                "the same when the neighbourhood is moved, turned or enlarged."
            ),
            self._figures(lesson.weight_bars(), self._close_up(weighted=True)),
            [Formula(NORMALISING, lines)],
            self._table(u, w),
            values={"weights": w},
        )

    def rebuild(self) -> Page:
        lesson, X, i = self.lesson, self.lesson.samples.X, self.lesson.i
        miss = float(np.linalg.norm(lesson.local().w[0] @ (X[lesson.near.Q[i]] - X[i])))
        return Page(
            _("Rebuilt from its neighbours"),
            _(
                "Laid end to end, the weighted offsets to the neighbours end {miss} away from "
                "row i. A perfect blend would close the loop.",
                miss=lesson.digits(miss),
            ),
            self._figures(lesson.weight_bars(), pulls(lesson)),
            [Formula(r"x_i \approx \sum_{j \in Q_i} w_{ij} x_j", blend(lesson, "x", X))],
            values={"miss": miss},
        )

    def ask_weight(self) -> Question:
        lesson, fit, digits = self.lesson, self.lesson.local(), self.lesson.digits
        nearest, u = int(lesson.near.Q[lesson.i, 0]), fit.u[0]
        return TypeNumber(
            _(
                "What weight does the nearest row, {row}, get?",
                row=lesson.samples.row_label(nearest),
            ),
            _("The weights must sum to 1, so divide its u by the sum of them all."),
            self._figures(self._products(fit.C[0])),
            formulas=[
                Formula(
                    NORMALISING,
                    [f"{lesson.entry('u', nearest)} = {digits(u[0])}", f"Σ u = {digits(u.sum())}"],
                )
            ],
            value=float(fit.w[0, 0]),
        )

    def _products(self, C: Floats) -> Figure:
        lesson, title = self.lesson, _("Inner products C")
        if len(C) > matrices.MOST_WRITTEN_ASIDE:
            return matrices.heat_figure("products", title, C)
        neighbors = lesson.near.Q[lesson.i].tolist()
        return matrices.WrittenMatrix(lesson, C, neighbors).figure("products", title)

    def _table(self, u: Floats, w: Floats) -> Table:
        samples, Q = self.lesson.samples, self.lesson.near.Q[self.lesson.i]
        headers = ["j", "u", "w"]

        def cells(place: int, spell: Callable[[float], str]) -> list[str]:
            return [samples.row_label(Q[place]), spell(float(u[place])), spell(float(w[place]))]

        def whole() -> list[list[str]]:
            return [headers, *(cells(place, repr) for place in range(len(Q)))]

        rows = [
            TableRow(cells(place, self.lesson.digits), rows=samples.rows[Q[[place]]])
            for place in range(min(len(Q), TABLE_ROWS))
        ]
        return Table(headers, rows, whole=whole)

    def _close_up(self, *, weighted: bool = False) -> Figure:
        return close_up(self.lesson, _("Close up"), self.lesson.samples.X, weighted=weighted)

    def _figures(self, chart: Figure, near: Figure | None = None) -> list[Figure]:
        lesson, view, i = self.lesson, self.lesson.data_view(), self.lesson.i
        points = view.points(dimmed=lesson.outside_neighborhood(i))
        whole = view.figure([view.spokes(i, lesson.near.Q[i]), points, *view.handles()])
        return [whole, near or self._close_up(), chart]
