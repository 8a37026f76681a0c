"""What the naive Bayes lesson declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.data.limits import MOST_COLUMNS
from gui.engine.typed_sample import QUERY
from gui.lessons.bayes.shared.base import TEST_MELON, VARIANCE, apples, melons
from gui.text import Name, Text

IDEA = Text(
    "Let every feature testify on its own: multiply each class's prior by how usual each of "
    "the sample's values is in that class, and take the largest product."
)
SMOOTHING = kit.Number(
    "smoothing",
    Text("Smoothing α"),
    0.0,
    low=0,
    high=1000,
    slider=kit.Slider(0.01, 100),
    help=Text("Added to every count, the priors' too. 1 is the Laplacian correction."),
)
NUMERIC = kit.Choice(
    "numeric",
    Text("Numeric features"),
    "gaussian",
    options=(
        kit.Option("gaussian", Text("Gaussian: amounts")),
        kit.Option("multinomial", Text("Multinomial: counts")),
        kit.Option("bernoulli", Text("Bernoulli: presence")),
    ),
    help=Text("Bernoulli looks only at whether a value is above 0."),
    bound_to_data=True,
)
PARAMETERS = (QUERY, SMOOTHING, NUMERIC, VARIANCE)
SMOOTH = kit.Offer(Text("Add 1 to every count"), (SMOOTHING.to(1.0),))

_CRISP_MELON = QUERY.to("青绿, 蜷缩, 清脆, 清晰, 凹陷, 硬滑, 0.697, 0.460")
_MESSAGE = (QUERY.to("2, 0, 1, 0, 1"), SMOOTHING.to(1.0))
_MAIL = Text("Words in ten messages")
_WIDE = Text("999 features")
_SLANTED = Text("Correlated features")


def _mail() -> kit.Dataset:
    counts = {
        Name("free", "免费"): [2, 1, 3, 0, 0, 1, 0, 0, 0, 0],
        Name("prize", "中奖"): [1, 2, 0, 2, 0, 0, 0, 0, 0, 0],
        Name("today", "今天"): [1, 0, 1, 1, 1, 1, 0, 2, 0, 1],
        Name("exam", "考试"): [0, 0, 0, 1, 2, 0, 1, 1, 3, 0],
        Name("lunch", "午饭"): [0, 0, 1, 0, 0, 2, 1, 0, 0, 1],
    }
    words = [
        kit.Column(name, np.array(values, dtype=np.float64)) for name, values in counts.items()
    ]
    kinds = (Name("wanted", "正常"), Name("spam", "垃圾"))
    target = kit.Column(Name("kind", "类别"), np.repeat([1.0, 0.0], [4, 6]), kinds, kit.Role.TARGET)
    return kit.Dataset(_MAIL, (*words, target))


def _breast_cancer() -> kit.Dataset:
    return kit.holding_out(kit.library.load("breast-cancer"), every=3)


def _most_features() -> kit.Dataset:
    labels = np.arange(60) % 2
    points = np.random.default_rng(0).normal(0.4 * labels[:, np.newaxis], 1, (60, MOST_COLUMNS - 1))
    return kit.holding_out(kit.labelled_points(_WIDE, points.round(2), labels, 2), every=3)


_SHEAR = np.array([[1.6, 1.5], [-0.15, 0.15]])
_slanted = partial(kit.gaussian_classes, _SLANTED, [[0, 0.5], [0, -0.5]], [_SHEAR, _SHEAR], 70, 3)

EXAMPLES = (
    kit.Example("apple", Text("Apples"), apples, (QUERY.to("黄绿, 扁圆, 酸甜, 200"),)),
    kit.Example("test-melon", Text("The book's test melon"), melons, (TEST_MELON,)),
    kit.Example("zero-count", Text("A count of zero"), melons, (_CRISP_MELON,)),
    kit.Example(
        "laplace", Text("The Laplacian correction"), melons, (_CRISP_MELON, SMOOTHING.to(1.0))
    ),
    kit.Example(
        "word-counts", Text("Spam: word counts"), _mail, (*_MESSAGE, NUMERIC.to("multinomial"))
    ),
    kit.Example(
        "word-presence", Text("Spam: words present"), _mail, (*_MESSAGE, NUMERIC.to("bernoulli"))
    ),
    kit.Example("breast-cancer", Text("Breast cancer"), _breast_cancer),
    kit.Example("underflow", _WIDE, _most_features),
    kit.Example("correlated", _SLANTED, _slanted, (QUERY.to("1.5, 0.8"),)),
)
REFERENCES = (
    kit.equation("7.14", "assumption", "test-melon"),
    kit.equation("7.15", "product", "test-melon"),
    kit.equation("7.16", "prior", "test-melon"),
    kit.equation("7.17", "count", "test-melon"),
    kit.equation("7.18", "density", "test-melon"),
    kit.equation("7.19", "prior", "laplace"),
    kit.equation("7.20", "count", "laplace"),
    kit.exercise("7.3", "test-melon", SMOOTHING.to(1.0)),
    kit.exercise("7.4", "underflow"),
    kit.Reference(Text("Conditional independence"), "assumption"),
    kit.Reference(Text("Laplace smoothing"), "count", "laplace"),
    kit.Reference(Text("Gaussian naive Bayes"), "gaussian", "breast-cancer"),
    kit.Reference(Text("Multinomial naive Bayes"), "word", "word-counts"),
    kit.Reference(Text("Bernoulli naive Bayes"), "count", "word-presence"),
    kit.Reference(Text("Underflow"), "logs", "underflow"),
)
SYMBOLS = (
    kit.Symbol("c", "c", Text("A class"), ("heading", "bar", "text")),
    kit.Symbol(
        "xᵢ", "x_i", Text("The new sample's value of feature i"), ("query", "reading", "value")
    ),
    kit.Symbol("Dc", "D_c", Text("The training rows of class c"), ("heading", "row", "samples")),
    kit.Symbol("α", r"\alpha", Text("What smoothing adds to every count"), ("shares", "bar")),
    kit.Symbol("Nᵢ", "N_i", Text("How many values feature i has"), ("shares",)),
    kit.Symbol("μ", r"\mu", Text("A class's mean"), ("mu", "bell")),
    kit.Symbol("σ", r"\sigma", Text("A class's standard deviation"), ("sigma", "bell")),
    kit.Symbol("θ", r"\theta", Text("This word's share of all the words in a class"), ("shares",)),
)
SCRIPT_OUTPUTS = {
    "priors": "model.prior_.P",
    "products": "np.exp(model.predict_joint_log_proba(query)[0])",
    "posteriors": "model.predict_proba(query)[0]",
    "accuracy": "model.score(X, y)",
}
