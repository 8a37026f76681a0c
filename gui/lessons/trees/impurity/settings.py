"""What the impurity lesson declares."""

from dataclasses import replace

from gui import kit
from gui.page.parameters import LARGEST_NUMBER
from gui.text import Text

IDEA = Text(
    "A tree looks for questions that sort the classes apart, so it needs a number for how "
    "mixed a set is: 0 for one class alone, and largest for an even mix."
)
MEASURE = kit.Choice(
    "measure",
    Text("Judge a split by"),
    "entropy",
    options=(
        kit.Option("entropy", Text("Information entropy")),
        kit.Option("gini", Text("Gini value")),
    ),
)
ATTRIBUTE = kit.Pick(
    "attribute",
    Text("Split on"),
    "",
    form=Text("the name of a feature"),
    bound_to_data=True,
    resets=("threshold",),
)
THRESHOLD: kit.Number[float | None] = kit.Number(
    "threshold",
    Text("Threshold"),
    None,
    low=-LARGEST_NUMBER,
    high=LARGEST_NUMBER,
    bound_to_data=True,
)
SHARES = kit.Numbers(
    "shares",
    Text("Your own shares"),
    None,
    help=Text("One share or count for each class, in the order of the bars."),
    effect=kit.Effect.PREDICTION,
    bound_to_data=True,
)
PARAMETERS = (MEASURE, ATTRIBUTE, THRESHOLD, SHARES)


def _numbered_melons() -> kit.Dataset:
    melons = kit.library.load("watermelon-2.0")
    number = melons.column("编号")
    return melons.with_column(number, replace(number.as_categorical(), role=kit.Role.FEATURE))


EXAMPLES = (
    kit.built_in("watermelon", Text("Watermelon 2.0"), "watermelon-2.0", ATTRIBUTE.to("色泽")),
    kit.built_in("apple", Text("Apples"), "apple", ATTRIBUTE.to("底色")),
    kit.built_in("cut", Text("Drag a cut"), "watermelon-3.0a"),
    kit.built_in("iris", Text("Iris: three classes"), "iris"),
    kit.Example("row-number", Text("Pure, and useless"), _numbered_melons),
)
REFERENCES = (
    kit.Reference(Text("Purity and impurity"), "count"),
    kit.Reference(Text("Information content"), "terms"),
    kit.Reference(Text("Gini value"), "gini"),
    kit.Reference(Text("The largest entropy and Gini value"), "maximum", "iris"),
    kit.Reference(Text("Conditional entropy"), "average"),
    kit.Reference(Text("The bias towards many values"), "average", "row-number"),
)
SYMBOLS = (
    kit.Symbol("D", "D", Text("The set of rows"), ("row", "samples", "bag")),
    kit.Symbol(
        "pₖ", "p_k", Text("The share of class k among the rows"), ("heading", "block", "share")
    ),
    kit.Symbol("Dᵛ", "D^v", Text("The rows that take branch v"), ("heading", "block")),
    kit.Symbol("K", "K", Text("The number of classes"), ("bag",)),
)
SCRIPT_OUTPUTS = {
    "entropy": "entropy(counts)",
    "gini": "gini(counts)",
    "accuracy": "model.score(X, y)",
}
