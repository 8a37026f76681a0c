"""What the k-means lesson declares."""

from enum import StrEnum

from gui import kit
from gui.lessons.clustering.shared import examples
from gui.lessons.clustering.shared.clustering import SHARED_OUTPUTS, SHARED_PARAMETERS
from gui.lessons.clustering.shared.prototypes import MEANS, START, K
from gui.text import Text

IDEA = Text(
    "Sum each cluster up by its mean. Give every row to the nearest mean, move every mean to "
    "the middle of its rows, and repeat until nothing moves."
)


class Seeding(StrEnum):
    BEST = "best"
    PLUS_PLUS = "k-means++"
    RANDOM = "random"


SEEDING = kit.Choice(
    "seeding",
    Text("Drawn start"),
    Seeding.BEST,
    options=(
        kit.Option(Seeding.BEST, Text("Best of 10 k-means++")),
        kit.Option(Seeding.PLUS_PLUS, "k-means++"),
        kit.Option(Seeding.RANDOM, Text("Random rows")),
    ),
    applies=lambda settings: settings[START] is None and settings[MEANS] is None,
    help=Text("The book draws rows at random. k-means++ favours rows that lie far apart."),
)
COMPARE = kit.Choice(
    "compare",
    Text("Compare nine runs"),
    False,
    options=kit.ON_OR_OFF,
    effect=kit.Effect.VIEW,
    help=Text("Three values of k, each from three starts, as exercise 9.4 asks."),
    place=kit.Place.MORE,
)
PARAMETERS = (K, START, SEEDING, COMPARE, MEANS, kit.SEED, *SHARED_PARAMETERS)


_BOOK = START.to((6.0, 12.0, 24.0))
EXAMPLES = (
    kit.Example("book", Text("The book: from rows 6, 12, 24"), examples.melons, (_BOOK,)),
    kit.Example(
        "early-printings",
        Text("Early printings: from rows 6, 12, 27"),
        examples.melons,
        (START.to((6.0, 12.0, 27.0)),),
    ),
    kit.Example("exercise-9.4", Text("Exercise 9.4"), examples.melons, (_BOOK, COMPARE.to(True))),
    kit.Example("reference", Text("Against known classes"), examples.labelled_melons, (_BOOK,)),
    kit.Example(
        "bad-start",
        Text("Fails: a bad start"),
        examples.four_groups,
        (START.to((1.0, 2.0, 26.0, 51.0)),),
    ),
    kit.Example("plus-plus", Text("A start by k-means++"), examples.four_groups, (K.to(4),)),
    kit.built_in("wine", Text("Wine, in mixed units"), "wine"),
    kit.built_in("rings", Text("Fails: rings"), "rings", K.to(2)),
    kit.Example("long", Text("Fails: long groups"), examples.long_groups),
)
REFERENCES = (
    *(kit.equation(f"9.{place}", "pairs", "reference") for place in range(1, 5)),
    *(kit.equation(f"9.{place}", "external", "reference") for place in range(5, 8)),
    *(kit.equation(number, "dbi") for number in ("9.8", "9.11", "9.12")),
    *(kit.equation(number, "dunn") for number in ("9.9", "9.10", "9.13")),
    kit.equation("9.24", "error"),
    kit.figure("9.2", part="start"),
    kit.figure("9.3", part="move"),
    kit.Reference(Text("Table {number}", number="9.1"), "data"),
    kit.Reference(Text("Exercise {number}", number="9.4"), "comparison", "exercise-9.4"),
    kit.Reference(Text("Mean vector"), "move"),
    kit.Reference(Text("Prototype-based clustering"), "start"),
    kit.Reference(Text("k-means++"), "draw", "plus-plus"),
    kit.Reference(Text("Elbow method"), "elbow", "plus-plus"),
    kit.Reference(Text("Validity index"), "dbi"),
    kit.Reference(Text("Internal index"), "dbi"),
    kit.Reference(Text("Davies-Bouldin index (DBI)"), "dbi"),
    kit.Reference(Text("Dunn index"), "dunn"),
    kit.Reference(Text("External index"), "pairs", "reference"),
    kit.Reference(Text("Jaccard coefficient"), "external", "reference"),
    kit.Reference(Text("Fowlkes-Mallows index (FMI)"), "external", "reference"),
    kit.Reference(Text("Rand index"), "external", "reference"),
)
SYMBOLS = (
    kit.Symbol("μ", r"\mu_i", Text("A cluster's mean vector"), ("mean", "trail")),
    kit.Symbol("C", "C", Text("The rows of a cluster"), ("samples",)),
    kit.Symbol("λ", r"\lambda", Text("A row's cluster label"), ("samples",)),
    kit.Symbol("E", "E", Text("The squared error"), ("spokes", "E")),
)
SCRIPT_OUTPUTS = {
    **SHARED_OUTPUTS,
    "means": "model.cluster_centers_ * scaling.spread + scaling.centre",
    "loss": "model.inertia_",
    "iterations": "model.n_iter_",
}
