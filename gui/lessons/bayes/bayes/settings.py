"""What the lesson on Bayes' theorem declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.engine.typed_sample import QUERY
from gui.lessons.bayes.shared.base import VARIANCE, apples
from gui.text import Text

IDEA = Text(
    "Start from how common each class is, and weigh that by how well the class fits what you "
    "see. The class that comes out likeliest is the best possible answer."
)
PRIORS = kit.Numbers(
    "priors",
    Text("Priors"),
    None,
    help=Text("One number for each class, in proportion. Left empty, the rows are counted."),
    bound_to_data=True,
)
PARAMETERS = (QUERY, PRIORS, VARIANCE)

_OVERLAP = Text("Two classes that overlap")
_SHAPES = [np.array([[0.9, 0.5], [0.0, 0.8]]), np.array([[1.1, -0.6], [0.0, 0.9]])]
_points = partial(kit.gaussian_classes, _OVERLAP, [[-1.2, -0.4], [1.2, 0.6]], _SHAPES, 50, 3)


def _one_feature() -> kit.Dataset:
    points = _points()
    return points.with_features(points.features[:1])


EXAMPLES = (
    kit.Example("apple", Text("Apples by taste"), apples, (QUERY.to("?, ?, 酸甜, ?"),)),
    kit.Example("apple-shape", Text("Taste and shape"), apples, (QUERY.to("?, 圆, 酸甜, ?"),)),
    kit.Example("apple-weight", Text("Taste and weight"), apples, (QUERY.to("?, ?, 酸甜, 190"),)),
    kit.Example("apple-empty", Text("No apple like it"), apples, (QUERY.to("绿, 圆, 酸甜, ?"),)),
    kit.Example("one-feature", Text("The error as an area"), _one_feature, (QUERY.to("0.4"),)),
    kit.Example(
        "rare", Text("A rare class"), _one_feature, (QUERY.to("0.8"), PRIORS.to((0.95, 0.05)))
    ),
    kit.Example("points", _OVERLAP, _points, (QUERY.to("0.3, 1"),)),
)
REFERENCES = (
    kit.equation("7.1", "risk"),
    kit.equation("7.5", "risk"),
    kit.equation("7.6", "decision"),
    kit.equation("7.8", "posterior"),
    kit.Reference(Text("Prior probability"), "prior"),
    kit.Reference(Text("Class-conditional probability (likelihood)"), "count"),
    kit.Reference(Text("Evidence (total probability)"), "evidence"),
    kit.Reference(Text("Posterior probability"), "posterior"),
    kit.Reference(Text("Joint probability"), "cells", "apple-shape"),
    kit.Reference(Text("Conditional risk"), "risk"),
    kit.Reference(Text("Bayes optimal classifier"), "decision", "points"),
    kit.Reference(Text("Bayes error"), "error", "one-feature"),
)
SYMBOLS = (
    kit.Symbol("c", "c", Text("A class"), ("heading", "columns", "class")),
    kit.Symbol("x", "x", Text("What is known of the new sample"), ("query", "reading", "value")),
    kit.Symbol("Dc", "D_c", Text("The training rows of class c"), ("heading", "row", "samples")),
    kit.Symbol("N", "N", Text("How many classes there are"), ("head", "heading")),
    kit.Symbol("Nᵢ", "N_i", Text("How many values feature i has"), ("cell",)),
    kit.Symbol("μ", r"\mu", Text("A class's mean"), ("mu", "bell")),
    kit.Symbol("σ", r"\sigma", Text("A class's standard deviation"), ("sigma", "bell")),
    kit.Symbol("Σ", r"\Sigma", Text("A class's covariance matrix"), ("ellipse",)),
    kit.Symbol(
        "λ",
        r"\lambda",
        Text("The loss of answering class i when it is class j: here 1, or 0 if i = j"),
        ("areas",),
    ),
    kit.Symbol("R", "R", Text("The risk: the chance that this answer is wrong"), ("areas",)),
)
SCRIPT_OUTPUTS = {
    "priors": "model.prior_.P",
    "joint": "np.exp(model.predict_joint_log_proba(query)[0])",
    "accuracy": "model.score(np.where(np.isnan(query), np.nan, X), y)",
}
