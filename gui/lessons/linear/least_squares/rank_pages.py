"""The pages on a matrix with no inverse, and on ridge."""

import math

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.squared_error import squared_error
from gui import kit
from gui.kit.charts import logarithmic_axis
from gui.kit.regression import fit_figure
from gui.lessons.linear.least_squares.settings import RIDGE, SLIDE
from gui.lessons.linear.least_squares.state import State
from gui.page.arithmetic import given, stated, worked
from gui.text import Listing, Text, _

MOST_PATHS = 8
MANY_COLUMNS = 100  # beyond this, each point of the ridge path takes long enough to feel


class EqualSolutions:
    """One line of equally good ŵ, seen in the two entries that change most along it."""

    def __init__(self, lesson: State) -> None:
        self.model, self.slide = lesson.model, lesson.settings[SLIDE]
        w = self.model.factors_.solve(0.0)
        free = lesson.rank.free[0]
        self.shortest: Floats = np.append(w, self.model.means_.intercept(w))
        first, second = np.argsort(-np.abs(free[:-1]), kind="stable")[:2].tolist()
        # A constant column trades with b alone.
        self.pair = sorted([first, second if free[second] else len(w)])
        length = abs(self.shortest[self.pair[0]]) + abs(w[second]) or 1.0
        self.direction: Floats = free * math.copysign(length, free[self.pair[0]])
        self.names = [f"w{kit.subscript(each + 1)}" if each < len(w) else "b" for each in self.pair]

    def at(self, slide: float) -> Floats:
        return self.shortest + slide * self.direction

    def figure(self) -> kit.Figure:
        ends = np.array([self.at(SLIDE.low), self.at(SLIDE.high)])[:, self.pair]
        x, y = (kit.Axis.around(self.names[side], ends[:, side], 0.1) for side in (0, 1))
        sizes = np.array([x.length, y.length])
        centre, along = self.shortest[self.pair], self.direction[self.pair] / sizes

        def drag(to: kit.Point) -> tuple[kit.Change, ...]:
            slide = (np.array(to) - centre) / sizes @ along / (along @ along or 1.0)
            return (SLIDE.to(round(float(np.clip(slide, SLIDE.low, SLIDE.high)), 2)),)

        marks = [
            kit.Curve("contours", ends, color=kit.MODEL, width=2.5),
            kit.Label("now", centre, _("shortest"), kit.Side.LEFT, dot=True),
            kit.Handle("slide", self.at(self.slide)[self.pair], drag),
        ]
        title, hint = _("Equally good solutions"), _("Drag along the line")
        return kit.plot("equal solutions", title, x, y, marks, hint=hint)

    def table(self, lesson: State) -> kit.Table:
        rows = []
        for place, slide in enumerate((-1.0, 0.0, self.slide)):
            w_hat = self.at(slide)
            loss = squared_error(lesson.samples.values, lesson.columns @ w_hat[:-1] + w_hat[-1])
            numbers = [*w_hat[self.pair], float(np.linalg.norm(w_hat[:-1]))]
            # To fixed decimals, or a perfect fit would get three different rounding errors.
            cells = [*map(lesson.digits, numbers), lesson.digits.fixed(loss)]
            rows.append(kit.TableRow(cells, current=place == 2))
        return kit.Table([*self.names, "‖w‖", "E"], rows)


def _small_ridge(lesson: State) -> float:
    """Small against the columns' spread, with one significant digit."""
    Sxx = lesson.model.sums_.Sxx
    return min(float(f"{0.01 * Sxx[Sxx > 0].min():.1g}"), RIDGE.high)


def rank(lesson: State) -> kit.Page:
    solutions = EqualSolutions(lesson)
    found = lesson.rank
    ridge = _small_ridge(lesson)
    involved = np.array(lesson.column_names())[found.free[:, :-1].any(axis=0)]
    lines: list[kit.Working] = [
        ["=", stated("", found.rank), f"< {len(lesson.XtX)}"],
        _("Columns involved: {names}.", names=Listing(involved.tolist())),
    ]
    label = Text("Let ridge choose, with λ = {ridge}", ridge=kit.exact(ridge))
    return kit.Page(
        _("XᵀX has no inverse"),
        _(
            "A column repeats what the others and the 1s already say. The weights can trade "
            "against each other without moving a fitted value, so infinitely many ŵ are "
            "equally good."
        ),
        [solutions.figure()],
        [kit.Formula(r"\mathrm{rank}(X^{\mathrm{T}}X)", lines)],
        solutions.table(lesson),
        values={"rank": found.rank, "free": found.free},
        offers=[] if lesson.model.ridge else [kit.Offer(label, (RIDGE.to(ridge),))],
    )


def _path_figure(lesson: State) -> kit.Figure:
    """The weights as λ grows. Of many, those that begin largest."""
    now = math.log10(lesson.model.ridge)
    names = lesson.column_names()
    usual = round(math.log10(_small_ridge(lesson)))
    count = 41 if len(names) <= MANY_COLUMNS else 4
    exponents = np.union1d(np.linspace(min(usual - 3, now), max(usual + 5, now), count), now)
    paths = np.array([lesson.model.factors_.solve(10.0**each) for each in exponents])
    shown = np.sort(np.argsort(-np.abs(paths[0]))[:MOST_PATHS]).tolist()

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        exponent = np.clip(to.x, exponents[0], exponents[-1])
        return (RIDGE.to(min(float(f"{10.0**exponent:.2g}"), RIDGE.high)),)

    marks: list[kit.Mark] = [
        kit.upright_line("ridge", now, color=kit.FOCUS, width=1.2, dashed=False)
    ]
    for place, column in enumerate(shown):
        # Thinner and thinner, so that equal weights do not hide each other.
        color, width = kit.Color(place), max(4 - 2 * place, 1.6)
        xy, name = (exponents, paths[:, column]), names[column]
        marks.append(kit.Curve(f"path {column}", xy, color=color, width=width, legend=name))
    marks += [
        kit.level_line("zero", 0, dashed=False),
        kit.Handle("ridge grip", (now, 0), drag, "λ"),
    ]
    x = logarithmic_axis("λ", exponents)
    y = kit.Axis.around("w", np.append(paths[:, shown], 0), 0.12)
    title = _("Weights as λ grows")
    lines = math.ceil(len(shown) / 4)
    return kit.Figure("path", title, x, y, marks, legend_lines=lines, hint=_("Drag λ"))


def ridge(lesson: State) -> kit.Page:
    model, w, loss = lesson.model, lesson.model.solution_.w, lesson.fit_scores.train.loss
    least = model.penalised_error(lesson.samples.X, lesson.samples.values)
    working = worked("", loss + given(model.ridge) * (w @ w), equals=least)
    return kit.Page(
        _("Ridge prefers short weights"),
        _(
            "Long weights now cost something, so of solutions that fit equally well only one is "
            "best. The larger λ is, the shorter w becomes."
        ),
        [_path_figure(lesson), fit_figure(lesson.canvas, model.predict)],
        [kit.Formula(r"E + \lambda\,w^{\mathrm{T}}w \to \min", [working])],
        values={"loss": loss, "penalty": model.ridge * float(w @ w)},
    )
