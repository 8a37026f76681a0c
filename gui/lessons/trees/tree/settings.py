"""The parameters, examples, index entries and symbols of the tree lesson."""

from dataclasses import replace
from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe
from gui.engine.book import Reference, equation, exercise, figure
from gui.engine.lesson import Example
from gui.engine.typed_sample import QUERY
from gui.kit.model_settings import ALGORITHM
from gui.page.page import Offer, Symbol
from gui.page.parameters import Effect, Number, Place, Words
from gui.text import Text

SPLITS = Words(
    "splits",
    Text("Your own splits"),
    "",
    form=Text("splits such as taste; 2:weight<=185, where 2 is the root's second branch"),
    place=Place.MORE,
    bound_to_data=True,
)
FOCUS_NODE = Words(
    "focus",
    Text("Unfolded node"),
    "",
    form=Text("a node's branches from the root, such as 2.1"),
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
)
MAX_DEPTH: Number[int | None] = Number(
    "max_depth",
    Text("Greatest depth"),
    None,
    low=0,
    high=1000,
    whole=True,
    help=Text("Left empty, the tree grows until every leaf stops by itself."),
)
MIN_SPLIT = Number(
    "min_samples_split",
    Text("Fewest rows to split"),
    1,
    low=1,
    high=100_000,
    whole=True,
    place=Place.MORE,
)
PARAMETERS = (ALGORITHM, MAX_DEPTH, QUERY, MIN_SPLIT, SPLITS, FOCUS_NODE)
OWN_CHOICE = Offer(Text("Let the algorithm choose"), (SPLITS.to(""),))


def _apples_without_weight() -> Dataset:
    apples = library.load("apple")
    return apples.with_features([column for column in apples.features if not column.is_numeric])


def stretched(shape: str, recipe: Recipe) -> Dataset:
    """A tree measures no distance, so its points may fill the canvas."""
    return replace(SHAPES[shape].generate(recipe), geometric=False)


_apples = partial(library.load, "apple")

EXAMPLES = (
    Example("apple", Text("Apples"), _apples),
    Example("apple-no-weight", Text("Apples without weight"), _apples_without_weight),
    Example("apple-taste-first", Text("The worst first split"), _apples, (SPLITS.to("口感"),)),
    Example("figure-4.4", Text("Figure 4.4"), partial(library.load, "watermelon-2.0")),
    Example("figure-4.8", Text("Figure 4.8: numbers"), partial(library.load, "watermelon-3.0")),
    Example("figure-4.9", Text("Figure 4.9: gaps"), partial(library.load, "watermelon-2.0a")),
    Example("figure-4.10", Text("Figure 4.10: regions"), partial(library.load, "watermelon-3.0a")),
    Example("overfit", Text("Fitting the noise"), partial(stretched, "moons", Recipe(160, 0.7))),
)

REFERENCES = (
    figure("4.3", "figure-4.4", "split"),
    figure("4.4", "figure-4.4"),
    figure("4.8", "figure-4.8"),
    figure("4.9", "figure-4.9"),
    figure("4.10", "figure-4.10"),
    figure("4.11", "figure-4.10"),
    equation("4.1", "impurity", "figure-4.4"),
    equation("4.2", "candidate 0", "figure-4.4"),
    equation("4.3", "candidate 0", "figure-4.4", ALGORITHM.to("c4.5")),
    equation("4.4", "candidate 0", "figure-4.4", ALGORITHM.to("c4.5")),
    equation("4.5", "impurity", "figure-4.4", ALGORITHM.to("gini")),
    equation("4.6", "candidate 0", "figure-4.4", ALGORITHM.to("gini")),
    equation("4.7", "threshold 6 0", "figure-4.8"),
    equation("4.8", "candidate 6", "figure-4.8"),
    equation("4.9", "candidate 0", "figure-4.9"),
    equation("4.10", "candidate 0", "figure-4.9"),
    equation("4.11", "split", "figure-4.9"),
    equation("4.12", "candidate 0", "figure-4.9"),
    exercise("4.3", "figure-4.8"),
    Reference(Text("Information entropy"), "impurity", "figure-4.4"),
    Reference(Text("Information gain"), "candidate 0", "figure-4.4"),
    Reference(Text("Gain ratio (C4.5)"), "choice", "figure-4.4", (ALGORITHM.to("c4.5"),)),
    Reference(Text("Gini index (CART)"), "choice", "figure-4.4", (ALGORITHM.to("cart"),)),
    Reference(Text("Continuous attributes"), "threshold 0 0", "figure-4.10"),
    Reference(Text("Missing values"), "candidate 0", "figure-4.9"),
    Reference(Text("Overfitting"), "", "overfit"),
)
SYMBOLS = (
    Symbol("D", "D", Text("The rows at this node"), ("row", "samples")),
    Symbol("Dᵛ", "D^v", Text("The rows that take branch v"), ("heading", "trial")),
    Symbol("pₖ", "p_k", Text("The share of class k among the rows"), ("bar", "text", "share")),
    Symbol("a", "a", Text("An attribute"), ("header", "text", "trial")),
    Symbol("ρ", r"\rho", Text("The share of the rows that have a value"), ("heading",)),
    Symbol("wₓ", "w_x", Text("The weight of a row: 1 at the root"), ("row",)),
    Symbol("IV", "IV", Text("The intrinsic value: the entropy of the branch sizes"), ("heading",)),
)
SCRIPT_OUTPUTS = {
    "leaves": "sum(not node.children for node in model.nodes_)",
    "accuracy": "model.score(X, y)",
}
