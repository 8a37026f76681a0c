"""What the confusion lesson declares."""

from functools import partial

from gui import kit
from gui.kit.models import CLASSIFIER
from gui.lessons.evaluation.shared import settings as shared
from gui.text import Text

IDEA = Text(
    "One number cannot say how a classifier fails. Count the test rows by what they are and "
    "by what they were called, and every measure can be read from that table."
)
BETA = kit.Number(
    "beta",
    Text("β of Fβ"),
    2.0,
    low=0.01,
    high=100,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    help=Text("Above 1, recall matters more; below 1, precision."),
)
CELL = kit.Numbers(
    "cell",
    Text("Chosen cell"),
    None,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("A row and a column of the matrix, counted from 1."),
)
PARAMETERS = (shared.THRESHOLD, *shared.TESTING, BETA, CELL)

_three_sizes = partial(
    kit.filling_shape, "blobs", kit.Recipe(180, noise=0.75, classes=3, ratio=6, seed=2)
)
EXAMPLES = (
    shared.OVERLAP,
    shared.HOMEWORK,
    kit.Example("rare", Text("Accuracy misleads"), shared.rare_class),
    kit.Example("three-classes", Text("Three unequal classes"), _three_sizes),
    shared.BREAST_CANCER,
    kit.built_in("digits", Text("Digits"), "digits", CLASSIFIER.to("naive-bayes")),
)
REFERENCES = (
    kit.Reference(Text("Table {number}", number="2.1"), "matrix"),
    *(kit.equation(number, "accuracy") for number in ("2.4", "2.5")),
    kit.equation("2.8", "precision"),
    kit.equation("2.9", "recall"),
    *(kit.equation(number, "f1") for number in ("2.10", "2.11")),
    *(kit.equation(number, "macro", "three-classes") for number in ("2.12", "2.13")),
    kit.equation("2.14", "macro-f1", "three-classes"),
    *(kit.equation(number, "micro", "three-classes") for number in ("2.15", "2.16", "2.17")),
    kit.Reference(Text("True and false positives and negatives"), "matrix"),
    kit.Reference(Text("Accuracy and error rate"), "accuracy"),
    kit.Reference(Text("Precision (P)"), "precision"),
    kit.Reference(Text("Recall (R)"), "recall"),
    kit.Reference(Text("F1 score"), "f1"),
    kit.Reference(Text("Macro average"), "macro", "three-classes"),
    kit.Reference(Text("Micro average"), "micro", "three-classes"),
)
SYMBOLS = (
    *shared.SPLIT_SYMBOLS,
    kit.Symbol("s", "s", Text("A sample's score"), ("scores",)),
    shared.THRESHOLD_SYMBOL,
    kit.Symbol("TP", "TP", Text("True positives: positive, and called positive"), ("TP",)),
    kit.Symbol("FN", "FN", Text("False negatives: positive, but called negative"), ("FN",)),
    kit.Symbol("FP", "FP", Text("False positives: negative, but called positive"), ("FP",)),
    kit.Symbol("TN", "TN", Text("True negatives: negative, and called negative"), ("TN",)),
)
SCRIPT_OUTPUTS = {"matrix": "confusion.matrix", "accuracy": "confusion.accuracy()"}
