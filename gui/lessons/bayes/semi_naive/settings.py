"""What the semi-naive Bayes lesson declares."""

from functools import partial
from itertools import product

import numpy as np

from gui import kit
from gui.engine.typed_sample import QUERY
from gui.lessons.bayes.shared.base import TEST_MELON, melons
from gui.text import Name, Text

IDEA = Text(
    "Naive Bayes takes the attributes to be independent within a class, and they seldom are. Let "
    "each depend on one other, its parent, and counting is still enough."
)

STRUCTURE = kit.Choice(
    "structure",
    Text("Dependencies"),
    "aode",
    options=(
        kit.Option("spode", Text("SPODE: one parent")),
        kit.Option("aode", Text("AODE: each in turn")),
        kit.Option("tan", Text("TAN: a tree")),
    ),
)


def _is_aode(settings: kit.Settings) -> bool:
    return settings[STRUCTURE] == "aode"


PARENT = kit.Pick(
    "parent",
    Text("Super-parent or root"),
    "",
    form=Text("the name of an attribute"),
    help=Text("SPODE's super-parent, the one whose term AODE works in full, or TAN's root."),
    bound_to_data=True,
)
MIN_COUNT = kit.Number(
    "min_count",
    Text("Threshold m′"),
    1,
    low=1,
    high=1_000_000,
    whole=True,
    applies=_is_aode,
    help=Text(
        "A super-parent needs this many rows with the sample's value. The book's usual 30 would "
        "leave none in a small table."
    ),
)
BINS: kit.Number[int | None] = kit.Number(
    "bins",
    Text("Intervals"),
    None,
    low=2,
    high=50,
    whole=True,
    help=Text(
        "Each numeric feature is cut into so many equally full intervals. Left empty, it is the "
        "cube root of the rows, from 2 to 10, and a feature of up to five values keeps them."
    ),
)
PRINTING = kit.Choice(
    "printing",
    Text("Equation 7.24 as in"),
    "later",
    options=(
        kit.Option("later", Text("Printing 10 or later")),
        kit.Option("early", Text("Printings 1 to 9")),
    ),
    place=kit.Place.MORE,
    applies=_is_aode,
    help=Text("The early printings divide by |D| + Nᵢ. The author corrected it to |D| + N·Nᵢ."),
)
OWN_FACTOR = kit.Choice(
    "own_factor",
    Text("Include j = i"),
    True,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    applies=_is_aode,
    help=Text(
        "The product in equation 7.23 includes the super-parent itself. Many programs leave it out."
    ),
)
WEIGHTED = kit.Choice(
    "weighted",
    Text("Weigh I by P(c)"),
    False,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    applies=lambda settings: settings[STRUCTURE] == "tan",
    help=Text("Equation 7.22 adds the classes up as they are. Other books weigh each by P(c)."),
)
PARAMETERS = (QUERY, STRUCTURE, PARENT, MIN_COUNT, BINS, PRINTING, OWN_FACTOR, WEIGHTED)

_SWITCHES = Text("Three switches")


def _switches() -> kit.Dataset:
    """Each switch reverses the lamp, so no two of them say anything about it."""
    X = np.array(2 * list(product([0.0, 1.0], repeat=3)))
    positions = (Name("down", "下"), Name("up", "上"))
    states = (Name("off", "灭"), Name("on", "亮"))
    switches = [
        kit.Column(Name(f"switch {letter}", f"开关{letter}"), values, positions)
        for letter, values in zip("ABC", X.T, strict=True)
    ]
    lamp = kit.Column(Name("lamp", "灯"), X.sum(axis=1) % 2, states, kit.Role.TARGET)
    return kit.Dataset(_SWITCHES, (*switches, lamp))


def _iris() -> kit.Dataset:
    return kit.holding_out(kit.library.load("iris"), every=3)


_categories = partial(kit.library.load, "watermelon-2.0")
_MELON_13 = QUERY.to("青绿, 稍蜷, 浊响, 稍糊, 凹陷, 硬滑")
_SOUND = PARENT.to("敲声")

EXAMPLES = (
    kit.Example("aode", Text("AODE: melon 13"), _categories, (_MELON_13, _SOUND)),
    kit.Example("spode", Text("SPODE: melon 13"), _categories, (_MELON_13, STRUCTURE.to("spode"))),
    kit.Example("tan", Text("TAN: melon 13"), _categories, (_MELON_13, STRUCTURE.to("tan"))),
    kit.Example("test-melon", Text("The book's test melon"), melons, (TEST_MELON, _SOUND)),
    kit.Example(
        "test-melon-categories",
        Text("The test melon's categories"),
        _categories,
        (QUERY.to("青绿, 蜷缩, 浊响, 清晰, 凹陷, 硬滑"), _SOUND),
    ),
    kit.built_in("xor", Text("XOR"), "xor"),
    kit.Example("iris", Text("Iris"), _iris),
    kit.Example("switches", Text("One parent is too few"), _switches),
)
REFERENCES = (
    kit.equation("7.21", "graph", "spode"),
    kit.equation("7.22", "information", "tan"),
    kit.equation("7.23", "sum"),
    kit.equation("7.24", "joint"),
    kit.equation("7.25", "factor 4"),
    kit.exercise("7.6", "test-melon"),
    kit.Reference(Text("One-dependent estimator (ODE)"), "graph", "spode"),
    kit.Reference(Text("Super-parent, SPODE"), "choice", "spode"),
    kit.Reference(Text("Averaged one-dependent estimator (AODE)"), "sum"),
    kit.Reference(Text("Tree augmented naive Bayes (TAN)"), "graph", "tan"),
    kit.Reference(Text("Conditional mutual information"), "information", "tan"),
    kit.Reference(Text("Maximum weighted spanning tree"), "edge", "tan"),
)
SYMBOLS = (
    kit.Symbol("c", "c", Text("A class"), ("class", "heading")),
    kit.Symbol("paᵢ", "pa_i", Text("The attribute that xᵢ depends on"), ("arc", "head")),
    kit.Symbol("m′", "m'", Text("The fewest rows that a super-parent needs"), ("bar",)),
    kit.Symbol("N", r"N \times", Text("How many classes the rows have"), ("heading",)),
    kit.Symbol("Nⱼ", "N_j", Text("How many values attribute j has"), ("header",)),
    kit.Symbol("I", "I", Text("How much one attribute tells of another"), ("line", "arc")),
)
SCRIPT_OUTPUTS = {
    "scores": "np.exp(model.predict_joint_log_proba(query)[0])",
    "posteriors": "model.predict_proba(query)[0]",
    "accuracy": "model.score(X, y)",
}
