"""The pages on a matrix with no inverse, and on ridge."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, with_ones
from gui.lessons.linear.least_squares.settings import RIDGE, SLIDE
from gui.lessons.linear.least_squares.stage import Stage
from gui.lessons.linear.shared.parts import logarithmic_axis, short
from gui.lessons.linear.shared.regression import fit_figure
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry
from gui.page.marks import Curve, Handle, Label, Line, Mark, Point, Side
from gui.page.numbers import exact, subscript
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.text import Listing, Text, _

MOST_PATHS = 8
MANY_COLUMNS = 100  # beyond this, each point of the ridge path takes long enough to feel


class Trough:
    """One line of equally good ŵ, seen in the two entries that change most along it."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        w = stage.model.factors_.solve(0.0)
        self.shortest = np.append(w, stage.means.y_mean - w @ stage.means.x_mean)
        free = stage.rank.free[0]
        first, second = np.argsort(-np.abs(free[:-1]), kind="stable")[:2].tolist()
        # A constant column trades with b alone.
        self.pair = sorted([first, second if free[second] else len(w)])
        length = float(np.linalg.norm(self.shortest[self.pair[0]])) + abs(w[second]) or 1.0
        self.direction: Floats = free * math.copysign(length, free[self.pair[0]])
        self.names = [f"w{subscript(each + 1)}" if each < len(w) else "b" for each in self.pair]

    def at(self, slide: float) -> Floats:
        return self.shortest + slide * self.direction

    def predict(self, X: Floats) -> Floats:
        columns = with_ones(self.stage.model.powers_.apply(X))
        return columns @ self.at(self.stage.settings[SLIDE])

    def figure(self) -> Figure:
        ends = np.array([self.at(SLIDE.low), self.at(SLIDE.high)])[:, self.pair]
        axes = [
            Axis.around(name, values, 0.1) for name, values in zip(self.names, ends.T, strict=True)
        ]
        sizes = np.array([axis.length for axis in axes])
        centre, along = self.shortest[self.pair], self.direction[self.pair] / sizes

        def drag(to: Point) -> tuple[Change, ...]:
            slide = (np.array(to) - centre) / sizes @ along / (along @ along or 1.0)
            return (SLIDE.to(round(float(np.clip(slide, SLIDE.low, SLIDE.high)), 2)),)

        marks: list[Mark] = [
            Curve("contours", ends, color=MODEL, width=2.5),
            Label("now", Point.of(centre), _("shortest"), Side.LEFT, color=INK, dot=True),
            Handle("slide", Point.of(self.at(self.stage.settings[SLIDE])[self.pair]), drag),
        ]
        title, hint = _("Equally good solutions"), _("Drag along the line")
        return Figure("trough", title, axes[0], axes[1], marks, hint=hint, weight=1.9)

    def table(self) -> Table:
        stage, rows = self.stage, []
        for place, slide in enumerate((-1.0, 0.0, stage.settings[SLIDE])):
            w_hat = self.at(slide)
            errors = stage.columns @ w_hat[:-1] + w_hat[-1] - stage.samples.values
            numbers = [*w_hat[self.pair], float(np.linalg.norm(w_hat[:-1]))]
            # Rounding would otherwise give a perfect fit three different tiny errors.
            loss = stage.digits.fixed(float(errors @ errors))
            rows.append(TableRow([*map(stage.digits, numbers), loss], current=place == 2))
        return Table([*self.names, "‖w‖", "E"], rows)


def _gentle_ridge(stage: Stage) -> float:
    """Small against the columns' spread, with one significant digit."""
    spreads = stage.sums.Sxx[stage.sums.Sxx > 0]
    return min(float(f"{0.01 * spreads.min():.1g}"), RIDGE.high)


def rank(stage: Stage) -> Page:
    trough, size = Trough(stage), len(stage.normal.XtX)
    involved = np.flatnonzero(stage.rank.free[:, :-1].any(axis=0))
    names = np.array(stage.column_names())[involved].tolist()
    ridge = _gentle_ridge(stage)
    offer = Offer(
        Text("Let ridge choose, with λ = {ridge}", ridge=exact(ridge)), (RIDGE.to(ridge),)
    )
    return Page(
        _("XᵀX has no inverse"),
        _(
            "On these rows, a column repeats what the others and the 1s already say. The weights "
            "can trade against each other without moving a single fitted value."
        ),
        [
            fit_figure(stage.canvas, trough.predict),
            trough.figure(),
            stage.loss_bars(solved=not stage.model.ridge),
        ],
        [
            Formula(
                r"\mathrm{rank}(X^{\mathrm{T}}X)",
                [
                    ["=", Result(str(stage.rank.rank)), f"< {size}"],
                    _("Columns involved: {names}.", names=Listing(names)),
                ],
            )
        ],
        trough.table(),
        values={"rank": stage.rank.rank, "free": stage.rank.free},
        offers=[] if stage.model.ridge else [offer],
    )


def _path_figure(stage: Stage) -> Figure:
    """The weights as λ grows. Of many, those that begin largest."""
    now, names = math.log10(stage.model.ridge), stage.column_names()
    usual = round(math.log10(_gentle_ridge(stage)))
    count = 41 if len(names) <= MANY_COLUMNS else 4
    exponents = np.union1d(np.linspace(min(usual - 3, now), max(usual + 5, now), count), now)
    paths = np.array([stage.model.factors_.solve(10.0**each) for each in exponents])
    shown = np.sort(np.argsort(-np.abs(paths[0]))[:MOST_PATHS]).tolist()

    def drag(to: Point) -> tuple[Change, ...]:
        exponent = np.clip(to.x, exponents[0], exponents[-1])
        return (RIDGE.to(min(float(f"{10.0**exponent:.2g}"), RIDGE.high)),)

    marks: list[Mark] = [Line("ridge", np.array([1.0, 0.0, -now]), color=FOCUS, width=1.2)]
    legend = []
    for place, column in enumerate(shown):
        xy = np.column_stack([exponents, paths[:, column]])
        # Thinner and thinner, so that equal weights do not hide each other.
        marks.append(Curve(f"path {column}", xy, color=Color(place), width=max(4 - 2 * place, 1.6)))
        legend.append(LegendEntry(names[column], Color(place)))
    marks.append(Line("zero", np.array([0.0, 1.0, 0.0]), color=MUTED, width=1))
    marks.append(Handle("ridge grip", Point(now, 0), drag, "λ"))
    x_axis, y_axis = (
        logarithmic_axis("λ", exponents),
        Axis.around("w", np.append(paths[:, shown], 0), 0.12),
    )
    figure = Figure(
        "path", _("Weights as λ grows"), x_axis, y_axis, marks, hint=_("Drag λ"), weight=1.9
    )
    return replace(figure, legend=legend) if len(legend) <= 3 else figure


def ridge(stage: Stage) -> Page:
    digits, strength, w = stage.digits, stage.model.ridge, stage.solution.w
    loss, length = len(stage.samples) * stage.fit_scores.train.mse, float(w @ w)
    terms = f"{digits(loss)} + {short(strength, digits)} × {digits(length)} ="
    return Page(
        _("Ridge prefers short weights"),
        _(
            "Long weights now cost something, so of solutions that fit equally well only one is "
            "best. The larger λ is, the shorter w becomes."
        ),
        [
            fit_figure(stage.canvas, stage.model.predict),
            _path_figure(stage),
            stage.loss_bars(solved=True),
        ],
        [
            Formula(
                r"E + \lambda\,w^{\mathrm{T}}w \to \min",
                [[terms, Result(digits(loss + strength * length))]],
            )
        ],
        values={"loss": loss, "penalty": strength * length},
    )
