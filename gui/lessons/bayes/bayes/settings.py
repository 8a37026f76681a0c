"""The parameters, examples, index entries and symbols of the lesson on Bayes' theorem."""

from functools import partial

import numpy as np

from gui.data.dataset import Dataset
from gui.data.generators import gaussian_classes
from gui.engine.book import Reference, equation
from gui.engine.lesson import Example
from gui.engine.typed_sample import QUERY
from gui.lessons.bayes.shared.base import VARIANCE, apples
from gui.page.page import Symbol
from gui.page.parameters import Numbers
from gui.text import Text

PRIORS = Numbers(
    "priors",
    Text("Priors"),
    None,
    help=Text("One number for each class, in proportion. Left empty, the rows are counted."),
    bound_to_data=True,
)
PARAMETERS = (QUERY, PRIORS, VARIANCE)

_OVERLAP = Text("Two classes that overlap")
_SHAPES = [np.array([[0.9, 0.5], [0.0, 0.8]]), np.array([[1.1, -0.6], [0.0, 0.9]])]
_points = partial(gaussian_classes, _OVERLAP, [[-1.2, -0.4], [1.2, 0.6]], _SHAPES, 50, 3)


def _one_feature() -> Dataset:
    points = _points()
    return points.with_features(points.features[:1])


EXAMPLES = (
    Example("apple", Text("Apples by taste"), apples, (QUERY.to("?, ?, 酸甜, ?"),)),
    Example("apple-shape", Text("Taste and shape"), apples, (QUERY.to("?, 圆, 酸甜, ?"),)),
    Example("apple-weight", Text("Taste and weight"), apples, (QUERY.to("?, ?, 酸甜, 190"),)),
    Example("apple-empty", Text("No apple like it"), apples, (QUERY.to("绿, 圆, 酸甜, ?"),)),
    Example("one-feature", Text("The error as an area"), _one_feature, (QUERY.to("0.4"),)),
    Example("rare", Text("A rare class"), _one_feature, (QUERY.to("0.8"), PRIORS.to((0.95, 0.05)))),
    Example("points", _OVERLAP, _points, (QUERY.to("0.3, 1"),)),
)
REFERENCES = (
    equation("7.1", "decision"),
    equation("7.5", "decision"),
    equation("7.6", "decision"),
    equation("7.8", "posterior"),
    Reference(Text("Prior probability"), "prior"),
    Reference(Text("Class-conditional probability (likelihood)"), "count"),
    Reference(Text("Evidence (total probability)"), "evidence"),
    Reference(Text("Posterior probability"), "posterior"),
    Reference(Text("Joint probability"), "cells", "apple-shape"),
    Reference(Text("Conditional risk"), "decision"),
    Reference(Text("Bayes optimal classifier"), "decision", "points"),
    Reference(Text("Bayes error"), "error", "one-feature"),
)
SYMBOLS = (
    Symbol("c", "c", Text("A class"), ("heading", "columns", "class")),
    Symbol("x", "x", Text("What is known of the new sample"), ("values", "slider", "query")),
    Symbol("Dc", "D_c", Text("The training rows of class c"), ("heading", "row", "samples")),
    Symbol("N", "N", Text("How many classes there are"), ("head", "heading")),
    Symbol("Nᵢ", "N_i", Text("How many values feature i has"), ("values",)),
    Symbol("μ", r"\mu", Text("A class's mean"), ("mu", "bell")),
    Symbol("σ", r"\sigma", Text("A class's standard deviation"), ("sigma", "bell")),
    Symbol("Σ", r"\Sigma", Text("A class's covariance matrix"), ("ellipse",)),
    Symbol(
        "λ",
        r"\lambda",
        Text("The loss of answering class i when it is class j: here 1, or 0 if i = j"),
        ("areas",),
    ),
    Symbol("R", "R", Text("The risk: the chance that this answer is wrong"), ("areas",)),
)
SCRIPT_OUTPUTS = {
    "priors": "model.prior_.P",
    "joint": "np.exp(model.predict_joint_log_proba(query)[0])",
    "accuracy": "model.score(np.where(np.isnan(query), np.nan, X), y)",
}
