"""What the t-SNE lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT
from gui import kit
from gui.lessons.reduction.shared.examples import some_digits
from gui.lessons.reduction.shared.manifold import row_parameter
from gui.text import Text

IDEA = Text(
    "Give every row a point on a flat map. Rows that are neighbours in the data pull together "
    "and all others push apart, until the map has the data's neighbourhoods."
)
LEAST_PERPLEXITY = 2.0
USUAL_PERPLEXITY = 30.0

PERPLEXITY: kit.Number[float | None] = kit.Number(
    "perplexity",
    Text("Perplexity"),
    None,
    low=LEAST_PERPLEXITY,
    high=3000,
    slider=kit.Slider(LEAST_PERPLEXITY, 100),
    help=Text(
        "About how many neighbours each point has. Left empty, it is the square root of the "
        "number of rows, and at most 30."
    ),
)
KERNEL = kit.Choice(
    "kernel",
    Text("Kernel on the map"),
    STUDENT,
    options=(
        kit.Option(STUDENT, Text("Student-t (t-SNE)")),
        kit.Option(GAUSSIAN, Text("Gaussian (SNE)")),
    ),
)
POINT = row_parameter(
    "point",
    Text("Row to follow"),
    Text("The row whose neighbours and forces are worked out. A click on a point sets it."),
)
EXAGGERATION = kit.Number(
    "exaggeration",
    Text("Early exaggeration"),
    4.0,
    low=1,
    high=50,
    place=kit.Place.MORE,
    help=Text("The pull is this many times stronger in the first fifth of the iterations."),
)
LEARNING_RATE: kit.Number[float | None] = kit.Number(
    "learning_rate",
    Text("Learning rate"),
    None,
    low=0.01,
    high=10_000,
    place=kit.Place.MORE,
    help=Text("Left empty, it is the number of rows over four times the exaggeration in force."),
)
ITERATIONS = kit.Number(
    "iterations", Text("Iterations"), 300, low=10, high=5000, whole=True, place=kit.Place.MORE
)
INIT = kit.Choice(
    "init",
    Text("Starting map"),
    "pca",
    options=(
        kit.Option("pca", Text("Principal components")),
        kit.Option("random", Text("At random")),
    ),
    place=kit.Place.MORE,
)
START_SEED = replace(kit.SEED, applies=lambda settings: settings[INIT] == "random")
PARAMETERS = (PERPLEXITY, KERNEL, POINT, EXAGGERATION, LEARNING_RATE, ITERATIONS, INIT, START_SEED)


_CLUSTERS = Text("Three small clusters")
_UNEQUAL = Text("Sizes and gaps mislead")
_NOISE = Text("Clusters out of noise")


def _clusters() -> kit.Dataset:
    centres = [[-1.6, 0.6], [2.6, 2.0], [3.0, -0.2]]
    shapes = [spread * np.eye(2) for spread in (1, 0.25, 0.35)]
    return kit.gaussian_classes(_CLUSTERS, centres, shapes, 15, 0)


def _unequal() -> kit.Dataset:
    centres = [[2.5, 2.0], [-4.6, -2.6], [-3.0, -3.4]]
    shapes = [spread * np.eye(2) for spread in (1.2, 0.12, 0.2)]
    return kit.gaussian_classes(_UNEQUAL, centres, shapes, 40, 2)


_noise = partial(kit.gaussian_classes, _NOISE, [[0, 0]], [1.6 * np.eye(2)], 150, 1)
_digits = partial(some_digits, 300)
EXAMPLES = (
    kit.Example("clusters", _CLUSTERS, _clusters),
    kit.Example("digits", Text("300 digits"), _digits),
    kit.Example("digits-1000", Text("1,000 digits"), partial(some_digits, 1000)),
    kit.Example("crowding", Text("Crowding under SNE"), _digits, (KERNEL.to(GAUSSIAN),)),
    kit.Example("sizes", _UNEQUAL, _unequal),
    kit.Example("noise", _NOISE, _noise, (PERPLEXITY.to(3.0),)),
)
REFERENCES = (
    kit.Reference(Text("Stochastic neighbour embedding (SNE)"), "shares"),
    kit.Reference(Text("Perplexity"), "guess"),
    kit.Reference(Text("Student-t distribution"), "kernel"),
    kit.Reference(Text("Crowding problem"), "settled", "crowding"),
    kit.Reference(Text("KL divergence"), "loss"),
    kit.Reference(Text("Early exaggeration"), "release"),
    kit.Reference(Text("Trustworthiness"), ""),
)
SYMBOLS = (
    kit.Symbol(
        "σ", r"\sigma", Text("The width of a point's Gaussian"), ("bell", "reach", "guesses")
    ),
    kit.Symbol("p", "p", Text("How much two points are neighbours in the data"), ("p", "links")),
    kit.Symbol("q", "q", Text("How much they are neighbours on the map"), ("q",)),
    kit.Symbol("w", "w", Text("The kernel of their distance on the map"), ("kernel",)),
    kit.Symbol("α", r"\alpha", Text("The exaggeration of the pull"), ("pull",)),
    kit.Symbol("F", "F", Text("The net force: minus the gradient"), ("pull", "push", "move")),
    kit.Symbol("η", r"\eta", Text("The learning rate"), ("move",)),
    kit.Symbol("μ", r"\mu", Text("The momentum: the share of a move that is kept"), ("move",)),
    kit.Symbol("g", "g", Text("A coordinate's own multiple of the learning rate"), ("move",)),
    kit.Symbol("N", "N", Text("A point's k nearest on the map"), ("samples",)),
    kit.Symbol("r", "r", Text("A map neighbour's rank by distance in the data"), ("samples",)),
)
SCRIPT_OUTPUTS = {"kl_divergence": "model.kl_divergence_", "embedding": "model.embedding_"}
