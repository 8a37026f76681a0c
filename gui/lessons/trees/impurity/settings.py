"""The parameters, examples, index entries and symbols of the impurity lesson."""

from dataclasses import replace
from functools import partial

from gui.data import library
from gui.data.dataset import Dataset, Role
from gui.engine.book import Reference
from gui.engine.lesson import Example
from gui.page.page import Symbol
from gui.page.parameters import LARGEST_NUMBER, Choice, Effect, Number, Numbers, Option, Pick
from gui.text import Text

MEASURE = Choice(
    "measure",
    Text("Judge a split by"),
    "entropy",
    options=(Option("entropy", Text("Information entropy")), Option("gini", Text("Gini value"))),
)
ATTRIBUTE = Pick(
    "attribute",
    Text("Split on"),
    "",
    form=Text("the name of a feature"),
    bound_to_data=True,
    resets=("threshold",),
)
THRESHOLD: Number[float | None] = Number(
    "threshold",
    Text("Threshold"),
    None,
    low=-LARGEST_NUMBER,
    high=LARGEST_NUMBER,
    bound_to_data=True,
)
SHARES = Numbers(
    "shares",
    Text("Your own shares"),
    None,
    help=Text("One share or count for each class, in the order of the bars."),
    effect=Effect.PREDICTION,
    bound_to_data=True,
)
PARAMETERS = (MEASURE, ATTRIBUTE, THRESHOLD, SHARES)


def _numbered_melons() -> Dataset:
    melons = library.load("watermelon-2.0")
    number = melons.column("编号")
    return melons.with_column(number, replace(number.as_categorical(), role=Role.FEATURE))


EXAMPLES = (
    Example(
        "watermelon",
        Text("Watermelon 2.0"),
        partial(library.load, "watermelon-2.0"),
        (ATTRIBUTE.to("色泽"),),
    ),
    Example("apple", Text("Apples"), partial(library.load, "apple"), (ATTRIBUTE.to("底色"),)),
    Example("cut", Text("Drag a cut"), partial(library.load, "watermelon-3.0a")),
    Example("iris", Text("Iris: three classes"), partial(library.load, "iris")),
    Example("row-number", Text("Pure, and useless"), _numbered_melons),
)
REFERENCES = (
    Reference(Text("Purity and impurity"), "count"),
    Reference(Text("Information content"), "terms"),
    Reference(Text("Gini value"), "gini"),
    Reference(Text("The largest entropy and Gini value"), "maximum", "iris"),
    Reference(Text("Conditional entropy"), "average"),
    Reference(Text("The bias towards many values"), "average", "row-number"),
)
SYMBOLS = (
    Symbol("D", "D", Text("The set of rows"), ("row", "samples", "bag")),
    Symbol("pₖ", "p_k", Text("The share of class k among the rows"), ("bar", "text", "share")),
    Symbol("Dᵛ", "D^v", Text("The rows that take branch v"), ("heading", "block")),
    Symbol("K", "K", Text("The number of classes"), ("bag",)),
)
SCRIPT_OUTPUTS = {
    "entropy": "entropy(counts)",
    "gini": "gini(counts)",
    "accuracy": "model.score(X, y)",
}
