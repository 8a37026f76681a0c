"""The pages on what many dimensions do to nearest neighbours, and to the classes they vote for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.dimensionality.cells import origin_note
from gui.lessons.reduction.dimensionality.distances import DistancePages
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Arrow, Curve, Label, Line, Mark, Point, Segments, Side
from gui.page.numbers import summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

MOST_PAIRS = 200_000  # of rows, whose distances one page may compare
MOST_LINKS = 60
ERROR = r"P(\mathrm{err}) = 1 - \sum_c P(c \mid x)\,P(c \mid z)"
BOUND = r"P(\mathrm{err}) \le 2\,(1 - P(c^* \mid x))"


def nearest_rows(Z: Floats, probes: Integers, ladder: Sequence[int]) -> Integers:
    """For each d of a rising ladder, the row nearest to each probe on the first d features."""
    # ‖z‖² − 2pᵀz ranks the rows z as their distances from p do, and is a sum over the features.
    scores = np.zeros((len(probes), len(Z)))
    scores[np.arange(len(probes)), probes] = np.inf
    nearest = []
    for start, stop in zip([0, *ladder], ladder, strict=False):
        added = Z[:, start:stop]
        scores += np.einsum("ij,ij->i", added, added)
        scores -= 2 * added[probes] @ added.T
        nearest.append(scores.argmin(axis=1))
    return np.array(nearest)


def _some(count: int, most: int) -> Integers:
    return np.arange(0, count, math.ceil(count / most))


@dataclass(frozen=True, eq=False)
class Trial:
    """Some labelled rows, each classified by its nearest labelled row."""

    ladder: list[int]
    probes: Integers
    nearest: Integers  # (len(ladder), len(probes))
    wrong: Integers  # (len(ladder),)


class NeighbourPages:
    def __init__(self, distances: DistancePages, ladder: Sequence[int]) -> None:
        self.distances, self.ladder, self.lesson = distances, ladder, distances.lesson
        self.Z, self.styles = distances.cube.Z, self.lesson.canvas.styles
        self.labelled = np.flatnonzero(self.styles >= 0)

    @property
    def has_classes(self) -> bool:
        return len(np.unique(self.styles[self.labelled])) > 1

    def errors(self, d: int) -> Page:
        digits, trial = self.lesson.digits, self._trial(d)
        rung, count = trial.ladder.index(d), len(trial.probes)
        wrong = int(trial.wrong[rung])
        shares = np.unique(self.styles[self.labelled], return_counts=True)[1] / len(self.labelled)
        chance = 1 - float(shares @ shares)
        squares = summed(first_and_last(shares, lambda share: f"{digits(share)}²"), 3)
        lines: list[Working] = [
            [
                _("counted"),
                "=",
                Fraction(str(wrong), str(count)),
                "=",
                Result(digits(wrong / count)),
            ],
            _("By chance, if z said nothing about x:"),
            [f"1 − ({squares}) =", Result(digits(chance))],
        ]
        bound = _("Twice the least possible error. This needs z to lie very near x.")
        return Page(
            _("Does the nearest know the class?"),
            _(
                "Give each row x the class of its nearest row z. At d = {d}, that is wrong for "
                "{wrong} of the {count} rows tried.",
                d=d,
                wrong=wrong,
                count=count,
            ),
            [
                self._verdicts(trial.probes, trial.nearest[rung]),
                self.distances.histogram(d),
                self._error_curve(trial, rung, chance),
            ],
            [Formula(ERROR, lines, "10.1"), Formula(BOUND, [bound], "10.2")],
            values={"d": d, "wrong": wrong, "tried": count, "chance": chance},
            notes=origin_note(self.distances.cube, d),
        )

    def result(self, d: int) -> Page:
        samples, canvas, row = self.lesson.samples, self.lesson.canvas, self.distances.found.row
        nearest = self.distances.nearest_row(d)
        here, there = Point.of(canvas.xy[row]), Point.of(canvas.xy[nearest])
        sides = (Side.BELOW, Side.ABOVE) if there.y >= here.y else (Side.ABOVE, Side.BELOW)
        probes = _some(len(self.Z), MOST_LINKS)
        marks = [
            replace(canvas.points(), size=0.7),
            Arrow("now", here, there, color=FOCUS, width=3),
            Label("from", here, samples.row_label(row), sides[0], color=FOCUS, bold=True, dot=True),
            Label("to", there, samples.row_label(nearest), sides[1], color=FOCUS, bold=True),
        ]
        caption = _(
            "At d = {d}, the nearest to row {row} is row {other}. Features that this picture "
            "does not show count too. If they are noise, the nearest may be anywhere.",
            d=d,
            row=samples.row_label(row),
            other=samples.row_label(nearest),
        )
        if d <= 2:
            caption = _(
                "At d = {d}, the nearest to row {row} is row {other}. Raise d, and see whether it "
                "stays the nearest.",
                d=d,
                row=samples.row_label(row),
                other=samples.row_label(nearest),
            )
        figure = self._linked(probes, nearest_rows(self.Z, probes, [d])[0], marks)
        chart = self.distances.whole_curve(d)
        return self.distances.page(d, _("Who is the nearest now?"), caption, figure, chart)

    def _trial(self, d: int) -> Trial:
        rows, ladder = self.labelled, sorted({1, *self.ladder, d})
        tried = _some(len(rows), MOST_PAIRS // len(rows))
        probes, nearest = rows[tried], rows[nearest_rows(self.Z[rows], tried, ladder)]
        wrong = (self.styles[nearest] != self.styles[probes]).sum(axis=1)
        return Trial(ladder, probes, nearest, wrong)

    def _verdicts(self, probes: Integers, nearest: Integers) -> Figure:
        canvas = self.lesson.canvas
        predicted = self.styles.copy()
        predicted[probes] = self.styles[nearest]
        misled = self.styles[nearest] != self.styles[probes]
        points = replace(canvas.points(), predicted=predicted, size=0.7)
        return self._linked(probes[misled], nearest[misled], [points])

    def _linked(self, rows: Integers, nearest: Integers, marks: Sequence[Mark]) -> Figure:
        canvas = self.lesson.canvas
        links = Segments(
            "links", canvas.xy[rows], canvas.xy[nearest], color=MUTED.faded(0.55), width=1.2
        )
        legend = [LegendEntry(_("to the nearest"), MUTED)] if len(rows) else []
        return canvas.figure([links, *marks], legend)

    def _error_curve(self, trial: Trial, rung: int, chance: float) -> Figure:
        xy = np.column_stack([np.log10(trial.ladder), trial.wrong / len(trial.probes)])
        marks: list[Mark] = [
            Line("chance", np.array([0, 1, -chance]), color=MUTED, width=1.2, dashed=True),
            Curve("errors", xy, color=MODEL, dots=True),
            self.distances.grip(trial.ladder[rung], float(xy[rung, 1])),
        ]
        ticks = tuple(Tick(share / 100, f"{share}%") for share in range(0, 101, 25))
        y = Axis("", -0.05, 1.25 * max(chance, float(xy[:, 1].max())), ticks)
        return Figure(
            "errors",
            _("Error rate"),
            self.distances.axis(),
            y,
            marks,
            legend=[LegendEntry(_("chance"), MUTED, Swatch.DASHES)],
            hint=_("Drag d along the curve"),
        )
