"""The parameters, examples, index entries and symbols of the pruning lesson."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.editing.rows import hold_out
from gui.data.generators import Recipe, gaussian_classes
from gui.engine.book import Reference, exercise, figure
from gui.engine.lesson import SEED, Example
from gui.kit.model_settings import ALGORITHM
from gui.lessons.trees.tree.settings import FOCUS_NODE, stretched
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Numbers, Option, Place, Words
from gui.text import Text

TABLE_4_2 = (3, 4, 7, 8, 10, 11, 12)  # the book's validation rows, counted from 0
METHODS = {"none": Text("No pruning"), "pre": Text("Pre-pruning"), "post": Text("Post-pruning")}

PRUNING = Choice(
    "pruning",
    Text("Pruning"),
    "both",
    options=(
        Option("both", Text("Both, to compare")),
        *(Option(value, label) for value, label in METHODS.items()),
    ),
    resets=("by_hand",),
)
BY_HAND = Numbers(
    "by_hand",
    Text("Nodes changed by hand"),
    None,
    help=Text("The numbers of the nodes to prune, or to grow back if they are pruned."),
    effect=Effect.PREDICTION,
    place=Place.MORE,
    bound_to_data=True,
)
ON_TIES = Choice(
    "prune_ties",
    Text("At equal accuracy"),
    False,
    options=(
        Option(False, Text("Keep it, as the book does")),
        Option(True, Text("Prune: simpler is better")),
    ),
    applies=lambda settings: settings[PRUNING] in ("both", "post"),
    place=Place.MORE,
    resets=("by_hand",),
)
TIE_ORDER = Words(
    "tie_order",
    Text("Attributes that win ties"),
    "",
    form=Text("names of features, with commas between them"),
    help=Text("Between equally good attributes these come first, and then the columns in order."),
    bound_to_data=True,
    resets=("by_hand",),
)
SHARE = Number(
    "validation_share",
    Text("Validation share"),
    0.33,
    low=0.05,
    high=0.9,
    help=Text("Used when no row of the table is held out."),
    resets=("by_hand",),
)
PARAMETERS = (PRUNING, ALGORITHM, SHARE, BY_HAND, ON_TIES, TIE_ORDER, SEED, FOCUS_NODE)


def _table_4_2() -> Dataset:
    return hold_out(library.load("watermelon-2.0"), list(TABLE_4_2))


_AS_THE_BOOK = TIE_ORDER.to("脐部")
_NOISE = Text("Pruning away noise")
_cloud = np.diag([1.3, 1.9])
_overlapping = partial(gaussian_classes, _NOISE, [(-0.5, -1.6), (0.5, 1.6)], [_cloud] * 2, 54, 2)

EXAMPLES = (
    Example("watermelon", Text("Table 4.2: both ways"), _table_4_2, (_AS_THE_BOOK,)),
    Example(
        "figure-4.5", Text("Figure 4.5: unpruned"), _table_4_2, (_AS_THE_BOOK, PRUNING.to("none"))
    ),
    Example(
        "figure-4.6", Text("Figure 4.6: pre-pruned"), _table_4_2, (_AS_THE_BOOK, PRUNING.to("pre"))
    ),
    Example(
        "figure-4.7",
        Text("Figure 4.7: post-pruned"),
        _table_4_2,
        (_AS_THE_BOOK, PRUNING.to("post")),
    ),
    Example("exercise-4.4", Text("Exercise 4.4: Gini"), _table_4_2, (ALGORITHM.to("gini"),)),
    Example("noise", _NOISE, _overlapping, (PRUNING.to("post"), ON_TIES.to(True))),
    Example(
        "xor",
        Text("Stopping too soon"),
        partial(stretched, "xor", Recipe(90, 0.15, seed=1)),
    ),
)
REFERENCES = (
    figure("4.5", "figure-4.5"),
    figure("4.6", "figure-4.6"),
    figure("4.7", "figure-4.7"),
    replace(exercise("4.4", "exercise-4.4"), part="compare"),
    Reference(Text("Table 4.2"), "divide"),
    Reference(Text("Validation set"), "validate"),
    Reference(METHODS["pre"], "start", "figure-4.6"),
    Reference(METHODS["post"], "start", "figure-4.7"),
    Reference(Text("Decision stump"), "", "figure-4.6"),
    Reference(Text("Underfitting"), "pruned", "xor"),
)
SYMBOLS = (
    Symbol("V", "V", Text("The validation rows"), ("row", "rows", "others")),
    Symbol("T", "T", Text("The tree as it stands"), ("node", "edge", "label")),
)
SCRIPT_OUTPUTS = {
    "leaves": "sum(not node.children for node in model.nodes_)",
    "accuracy": "model.score(X, y)",
    "validation_accuracy": "model.score(X_validation, y_validation)",
}
