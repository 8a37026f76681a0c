"""What the least-squares lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui import kit
from gui.data.editing.rows import hold_out
from gui.kit.regression import diabetes_by_bmi
from gui.lessons.linear.shared.settings import LINE_SYMBOLS
from gui.text import Name, Text

IDEA = Text(
    "Of all lines, take the one whose squared vertical misses add up to the least. No search "
    "is needed: a formula gives it at once."
)
TEST_ROWS = 20

RIDGE = kit.Number(
    "ridge",
    Text("Ridge λ"),
    0.0,
    low=0,
    high=1e30,
    slider=kit.Slider(0.001, 1000),
    help=Text("Adds λ·‖w‖² to the summed squares. It is scikit-learn's alpha."),
)
DEGREE = kit.Number(
    "degree",
    Text("Degree"),
    1,
    low=1,
    high=15,
    whole=True,
    help=Text("Each feature's powers up to this one become columns, so the line can bend."),
)
LINE = kit.Numbers(
    "line",
    Text("Your line"),
    None,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("Two points on the line that you place by hand: x, y, x, y."),
)
SLIDE = kit.Number(
    "slide",
    Text("Another solution"),
    0.6,
    low=-1.5,
    high=1.5,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    help=Text("Where many solutions are equally good: how far from the shortest to look."),
)
PARAMETERS = (RIDGE, DEGREE, kit.QUERY, LINE, SLIDE)


def _with_last_rows_held_out(dataset: kit.Dataset) -> kit.Dataset:
    return hold_out(dataset, range(dataset.row_count - TEST_ROWS, dataset.row_count))


def _hours_and_scores() -> kit.Dataset:
    """The means, both sums, w and b all come out whole."""
    hours = np.array([1.0, 2, 3, 4, 6, 7, 8, 9])
    scores = np.array([47.0, 60, 54, 69, 81, 76, 80, 93])
    columns = (
        kit.Column(Name("hours", chinese="复习小时数"), hours),
        kit.Column(Name("score", chinese="成绩"), scores, role=kit.Role.TARGET),
    )
    return kit.Dataset(Text("Revision and exam scores"), columns)


def _duplicated() -> kit.Dataset:
    line = kit.library.load("line")
    x, y = line.columns
    copy = replace(x, name=Name("copy of x", chinese="x 的副本"))
    return replace(line, columns=(x, copy, y))


def _sparse_curve() -> kit.Dataset:
    """Few enough rows to train on that a polynomial can follow their noise."""
    curve = kit.SHAPES["curve"].generate(kit.Recipe(size=23, noise=0.45, seed=3))
    return hold_out(curve, range(1, curve.row_count, 2))


def _years_and_totals() -> kit.Dataset:
    random = np.random.default_rng(0)
    age = np.arange(16.0)
    people = np.round(230_000 + 9_000 * age + random.normal(scale=6_000, size=len(age)))
    sales = np.round(40 + 1.5 * age + 3e-4 * people + random.normal(size=len(age)), 1)
    columns = (
        kit.Column(Name("year", chinese="年份"), 2005 + age),
        kit.Column(Name("population", chinese="人口"), people),
        kit.Column(Name("sales", chinese="销量"), sales, role=kit.Role.TARGET),
    )
    return kit.Dataset(Text("Years and totals"), columns)


EXAMPLES = (
    kit.Example(
        "revision",
        Text("Revision and exam scores"),
        _hours_and_scores,
        (LINE.to((2.5, 70.0, 7.5, 80.0)), kit.QUERY.to((6.5,))),
    ),
    kit.Example(
        "diabetes", Text("Diabetes by BMI"), lambda: _with_last_rows_held_out(diabetes_by_bmi())
    ),
    kit.Example(
        "line", Text("A noisy line"), partial(kit.SHAPES["line"].generate, kit.Recipe(8, 0.35))
    ),
    kit.Example(
        "many-features",
        Text("Ten features"),
        lambda: _with_last_rows_held_out(kit.library.load("diabetes")),
    ),
    kit.Example("duplicate", Text("A duplicated column"), _duplicated),
    kit.Example("years", Text("Years and totals"), _years_and_totals),
    kit.Example("overfit", Text("Overfitting"), _sparse_curve, (DEGREE.to(10),)),
    kit.built_in("outliers", Text("Line with outliers"), "outliers"),
)

REFERENCES = (
    kit.equation("3.1", "weights", "many-features"),
    kit.equation("3.2", "weights", "many-features"),
    kit.equation("3.3", "line"),
    kit.equation("3.4", "squares"),
    kit.equation("3.5", "derivatives"),
    kit.equation("3.6", "derivatives"),
    kit.equation("3.7", "slope"),
    kit.equation("3.8", "intercept"),
    kit.equation("3.9", "design"),
    kit.equation("3.10", "normal"),
    kit.equation("3.11", "solve"),
    kit.equation("3.12", "predict"),
    replace(kit.exercise("3.1", "revision"), part="means"),
    kit.Reference(Text("Linear regression"), "line"),
    kit.Reference(Text("Normal equations"), "normal"),
    kit.Reference(Text("Multivariate linear regression"), "design", "many-features"),
    kit.Reference(Text("Rank deficiency"), "rank", "duplicate"),
    kit.Reference(Text("Ridge regression"), "ridge", "duplicate", (RIDGE.to(1.0),)),
    kit.Reference(Text("Polynomial regression"), "powers", "overfit"),
    kit.Reference(Text("Overfitting"), "degrees", "overfit"),
    kit.Reference(Text("Mean squared error"), ""),
    kit.Reference(Text("Coefficient of determination, R²"), ""),
)
SYMBOLS = (
    *LINE_SYMBOLS,
    kit.Symbol("x̄", r"\bar{x}", Text("A feature's mean"), ("mean",)),
    kit.Symbol("X", "X", Text("All the rows' features, with a column of ones"), ("row", "samples")),
    kit.Symbol(
        "ŵ", r"\hat{w}", Text("The weights and the bias together, (w; b)"), ("line", "yours")
    ),
    kit.Symbol(
        "λ", r"\lambda", Text("The strength of the penalty on long weights"), ("ridge", "path")
    ),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "r2": "model.score(X, y)"}
