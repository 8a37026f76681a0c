"""The parameters, examples, index entries and symbols of the least-squares lesson."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Column, Dataset, Role
from gui.data.editing.rows import hold_out
from gui.data.generators import SHAPES, Recipe
from gui.engine.book import Reference, equation, exercise
from gui.engine.lesson import QUERY, Example
from gui.lessons.linear.gradient_descent.settings import diabetes_by_bmi
from gui.page.page import Symbol
from gui.page.parameters import Effect, Number, Numbers, Place, Slider
from gui.text import Name, Text

TEST_ROWS = 20

RIDGE = Number(
    "ridge",
    Text("Ridge λ"),
    0.0,
    low=0,
    high=1e30,
    slider=Slider(0.001, 1000),
    help=Text("Adds λ·‖w‖² to the summed squares. It is scikit-learn's alpha."),
)
DEGREE = Number(
    "degree",
    Text("Degree"),
    1,
    low=1,
    high=15,
    whole=True,
    help=Text("Each feature's powers up to this one become columns, so the line can bend."),
)
LINE = Numbers(
    "line",
    Text("Your line"),
    None,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("Two points on the line that you place by hand: x, y, x, y."),
)
SLIDE = Number(
    "slide",
    Text("Another solution"),
    0.6,
    low=-1.5,
    high=1.5,
    effect=Effect.VIEW,
    place=Place.MORE,
    help=Text("Where many solutions are equally good: how far from the shortest to look."),
)
PARAMETERS = (RIDGE, DEGREE, QUERY, LINE, SLIDE)


def _with_last_rows_held_out(dataset: Dataset) -> Dataset:
    return hold_out(dataset, range(dataset.row_count - TEST_ROWS, dataset.row_count))


def _duplicated() -> Dataset:
    line = library.load("line")
    x, y = line.columns
    copy = replace(x, name=Name("copy of x", chinese="x 的副本"))
    return replace(line, columns=(x, copy, y))


def _sparse_curve() -> Dataset:
    """Few enough rows to train on that a polynomial can follow their noise."""
    curve = SHAPES["curve"].generate(Recipe(size=23, noise=0.45, seed=3))
    return hold_out(curve, range(1, curve.row_count, 2))


def _years_and_totals() -> Dataset:
    random = np.random.default_rng(0)
    age = np.arange(16.0)
    people = np.round(230_000 + 9_000 * age + random.normal(scale=6_000, size=len(age)))
    sales = np.round(40 + 1.5 * age + 3e-4 * people + random.normal(size=len(age)), 1)
    columns = (
        Column(Name("year", chinese="年份"), 2005 + age),
        Column(Name("population", chinese="人口"), people),
        Column(Name("sales", chinese="销量"), sales, role=Role.TARGET),
    )
    return Dataset(Text("Years and totals"), columns)


EXAMPLES = (
    Example(
        "diabetes", Text("Diabetes by BMI"), lambda: _with_last_rows_held_out(diabetes_by_bmi())
    ),
    Example("line", Text("A noisy line"), partial(SHAPES["line"].generate, Recipe(8, 0.35))),
    Example(
        "many-features",
        Text("Ten features"),
        lambda: _with_last_rows_held_out(library.load("diabetes")),
    ),
    Example("duplicate", Text("A duplicated column"), _duplicated),
    Example("years", Text("Years and totals"), _years_and_totals),
    Example("overfit", Text("Overfitting"), _sparse_curve, (DEGREE.to(10),)),
    Example("outliers", Text("Line with outliers"), partial(library.load, "outliers")),
)

REFERENCES = (
    equation("3.1", "weights", "many-features"),
    equation("3.2", "weights", "many-features"),
    equation("3.3", "line", "line"),
    equation("3.4", "squares", "line"),
    equation("3.5", "derivatives", "line"),
    equation("3.6", "derivatives", "line"),
    equation("3.7", "slope", "line"),
    equation("3.8", "intercept", "line"),
    equation("3.9", "design", "line"),
    equation("3.10", "normal", "line"),
    equation("3.11", "solve", "line"),
    equation("3.12", "predict", "line"),
    replace(exercise("3.1", "line"), part="means"),
    Reference(Text("Linear regression"), "line", "line"),
    Reference(Text("Normal equations"), "normal", "line"),
    Reference(Text("Multivariate linear regression"), "design", "many-features"),
    Reference(Text("Rank deficiency"), "rank", "duplicate"),
    Reference(Text("Ridge regression"), "ridge", "duplicate", (RIDGE.to(1.0),)),
    Reference(Text("Polynomial regression"), "powers", "overfit"),
    Reference(Text("Overfitting"), "degrees", "overfit"),
    Reference(Text("Mean squared error"), ""),
    Reference(Text("Coefficient of determination, R²"), ""),
)
SYMBOLS = (
    Symbol("f(x)", "f", Text("The line's prediction"), ("line", "yours", "fitted")),
    Symbol("w", "w", Text("The weight: the slope of the line"), ("line", "yours", "now")),
    Symbol("b", "b", Text("The bias: the line's height at x = 0"), ("line", "yours", "now")),
    Symbol("y", "y", Text("A row's true value"), ("samples",)),
    Symbol("m", "m", Text("The number of rows"), ("samples",)),
    Symbol("E", "E", Text("The loss: the squared error"), ("squares", "residuals", "contours")),
    Symbol("x̄", r"\bar{x}", Text("A feature's mean"), ("mean",)),
    Symbol("X", "X", Text("All the rows' features, with a column of ones"), ("row", "samples")),
    Symbol("ŵ", r"\hat{w}", Text("The weights and the bias together, (w; b)"), ("line", "yours")),
    Symbol("λ", r"\lambda", Text("The strength of the penalty on long weights"), ("ridge", "path")),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "r2": "model.score(X, y)"}
