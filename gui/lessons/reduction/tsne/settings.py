"""The parameters, examples, index entries and symbols of the t-SNE lesson."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT
from gui.data.generators import gaussian_classes
from gui.engine.book import Reference
from gui.engine.lesson import SEED, Example
from gui.lessons.reduction.shared.examples import some_digits
from gui.lessons.reduction.shared.manifold import row_parameter
from gui.page.page import Symbol
from gui.page.parameters import Choice, Number, Option, Place, Slider
from gui.text import Text

LEAST_PERPLEXITY = 2.0
USUAL_PERPLEXITY = 30.0

PERPLEXITY: Number[float | None] = Number(
    "perplexity",
    Text("Perplexity"),
    None,
    low=LEAST_PERPLEXITY,
    high=3000,
    slider=Slider(LEAST_PERPLEXITY, 100),
    help=Text(
        "About how many neighbours each point has. Left empty, it is the square root of the "
        "number of rows, and at most 30."
    ),
)
KERNEL = Choice(
    "kernel",
    Text("Kernel on the map"),
    STUDENT,
    options=(Option(STUDENT, Text("Student-t (t-SNE)")), Option(GAUSSIAN, Text("Gaussian (SNE)"))),
)
POINT = row_parameter(
    "point",
    Text("Row to follow"),
    Text("The row whose neighbours and forces are worked out. A click on a point sets it."),
)
EXAGGERATION = Number(
    "exaggeration",
    Text("Early exaggeration"),
    4.0,
    low=1,
    high=50,
    place=Place.MORE,
    help=Text("The pull is this many times stronger in the first fifth of the iterations."),
)
LEARNING_RATE: Number[float | None] = Number(
    "learning_rate",
    Text("Learning rate"),
    None,
    low=0.01,
    high=10_000,
    place=Place.MORE,
    help=Text("Left empty, it is the number of rows over four times the exaggeration in force."),
)
ITERATIONS = Number(
    "iterations", Text("Iterations"), 300, low=10, high=5000, whole=True, place=Place.MORE
)
INIT = Choice(
    "init",
    Text("Starting map"),
    "pca",
    options=(Option("pca", Text("Principal components")), Option("random", Text("At random"))),
    place=Place.MORE,
)
START_SEED = replace(SEED, applies=lambda settings: settings[INIT] == "random")
PARAMETERS = (PERPLEXITY, KERNEL, POINT, EXAGGERATION, LEARNING_RATE, ITERATIONS, INIT, START_SEED)


_UNEQUAL = Text("Sizes and gaps mislead")
_NOISE = Text("Clusters out of noise")
EXAMPLES = (
    Example("digits", Text("300 digits"), partial(some_digits, 300)),
    Example("digits-1000", Text("1,000 digits"), partial(some_digits, 1000)),
    Example(
        "crowding", Text("Crowding under SNE"), partial(some_digits, 300), (KERNEL.to(GAUSSIAN),)
    ),
    Example(
        "sizes",
        _UNEQUAL,
        partial(
            gaussian_classes,
            _UNEQUAL,
            [[2.5, 2.0], [-4.6, -2.6], [-3.0, -3.4]],
            [1.2 * np.eye(2), 0.12 * np.eye(2), 0.2 * np.eye(2)],
            40,
            2,
        ),
    ),
    Example(
        "noise",
        _NOISE,
        partial(gaussian_classes, _NOISE, [[0, 0]], [1.6 * np.eye(2)], 150, 1),
        (PERPLEXITY.to(3.0),),
    ),
)

REFERENCES = (
    Reference(Text("Stochastic neighbour embedding (SNE)"), "shares"),
    Reference(Text("Perplexity"), "guess"),
    Reference(Text("Student-t distribution"), "kernel"),
    Reference(Text("Crowding problem"), "", "crowding"),
    Reference(Text("KL divergence"), "loss"),
    Reference(Text("Early exaggeration"), "release"),
    Reference(Text("Trustworthiness"), ""),
)
SYMBOLS = (
    Symbol("σ", r"\sigma", Text("The width of a point's Gaussian"), ("bell", "reach", "guesses")),
    Symbol("p", "p", Text("How much two points are neighbours in the data"), ("p", "links")),
    Symbol("q", "q", Text("How much they are neighbours on the map"), ("q",)),
    Symbol("w", "w", Text("The kernel of their distance on the map"), ("kernel",)),
    Symbol("α", r"\alpha", Text("The exaggeration of the pull"), ("pull",)),
    Symbol("F", "F", Text("The net force: minus the gradient"), ("pull", "push", "move")),
    Symbol("η", r"\eta", Text("The learning rate"), ("move",)),
    Symbol("N", "N", Text("A point's k nearest on the map"), ("samples",)),
    Symbol("r", "r", Text("A map neighbour's rank by distance in the data"), ("samples",)),
)
SCRIPT_OUTPUTS = {"kl_divergence": "model.kl_divergence_", "embedding": "model.embedding_"}
