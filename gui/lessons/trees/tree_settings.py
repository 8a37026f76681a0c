"""The parameters and examples of the tree lesson."""

from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe
from gui.lessons.lesson import Example
from gui.page.parameters import Choice, Effect, Number, Option, Place, Words
from gui.text import Text

SPLITS = Words(
    "splits",
    Text("Your own splits"),
    "",
    form=Text("splits such as taste; 2:weight<=185, where 2 is the root's second branch"),
    place=Place.FIGURE,
    bound_to_data=True,
)
FOCUS_NODE = Words(
    "focus",
    Text("Unfolded node"),
    "",
    form=Text("a node's branches from the root, such as 2.1"),
    effect=Effect.VIEW,
    place=Place.FIGURE,
    bound_to_data=True,
)
ALGORITHM = Choice(
    "algorithm",
    Text("Algorithm"),
    "id3",
    options=(
        Option("id3", Text("ID3: gain")),
        Option("c4.5", Text("C4.5: gain ratio")),
        Option("cart", Text("CART: Gini, two-way")),
        Option("gini", Text("Gini, multiway")),
    ),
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
QUERY = Words(
    "query",
    Text("New sample"),
    "",
    form=Text("one value for each feature, with commas between them and ? for a missing one"),
    effect=Effect.PREDICTION,
    bound_to_data=True,
)
PARAMETERS = (ALGORITHM, MAX_DEPTH, QUERY, MIN_SPLIT, SPLITS, FOCUS_NODE)


def _apples_without_weight() -> Dataset:
    apples = library.load("apple")
    return apples.with_features([column for column in apples.features if not column.is_numeric])


_apples = partial(library.load, "apple")

EXAMPLES = (
    Example("apple", Text("Apples"), _apples),
    Example("apple-no-weight", Text("Apples without weight"), _apples_without_weight),
    Example("apple-taste-first", Text("The worst first split"), _apples, (SPLITS.to("口感"),)),
    Example("figure-4.4", Text("Figure 4.4"), partial(library.load, "watermelon-2.0")),
    Example("figure-4.8", Text("Figure 4.8: numbers"), partial(library.load, "watermelon-3.0")),
    Example(
        "figure-4.9", Text("Figure 4.9: missing values"), partial(library.load, "watermelon-2.0a")
    ),
    Example("figure-4.10", Text("Figure 4.10: regions"), partial(library.load, "watermelon-3.0a")),
    Example(
        "overfit", Text("Fitting the noise"), partial(SHAPES["moons"].generate, Recipe(160, 0.7))
    ),
)
