"""The parameters, examples, index entries and symbols of the confusion lesson."""

from functools import partial

from gui.data import library
from gui.data.generators import Recipe
from gui.engine.book import Reference, equation
from gui.engine.lesson import Example
from gui.kit.models import CLASSIFIER
from gui.lessons.evaluation.shared.settings import (
    THRESHOLD,
    homework,
    overlapping,
    rare_class,
    shape,
)
from gui.lessons.evaluation.shared.trial import TRIAL_SETTINGS
from gui.page.page import Symbol
from gui.page.parameters import Effect, Number, Numbers, Place
from gui.text import Text

BETA = Number(
    "beta",
    Text("β of Fβ"),
    2.0,
    low=0.01,
    high=100,
    effect=Effect.VIEW,
    place=Place.MORE,
    help=Text("Above 1, recall matters more; below 1, precision."),
)
CELL = Numbers(
    "cell",
    Text("Chosen cell"),
    None,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("A row and a column of the matrix, counted from 1."),
)
PARAMETERS = (THRESHOLD, *TRIAL_SETTINGS, BETA, CELL)

_three_sizes = partial(shape, "blobs", Recipe(180, noise=0.75, classes=3, ratio=6, seed=2))
EXAMPLES = (
    Example("overlap", Text("Two classes that overlap"), overlapping),
    Example("homework", Text("A table of scores"), homework),
    Example("rare", Text("Accuracy misleads"), rare_class),
    Example("three-classes", Text("Three unequal classes"), _three_sizes),
    Example("breast-cancer", Text("Breast cancer"), partial(library.load, "breast-cancer")),
    Example(
        "digits", Text("Digits"), partial(library.load, "digits"), (CLASSIFIER.to("naive-bayes"),)
    ),
)
REFERENCES = (
    Reference(Text("Table {number}", number="2.1"), "matrix"),
    *(equation(number, "accuracy") for number in ("2.4", "2.5")),
    equation("2.8", "precision"),
    equation("2.9", "recall"),
    *(equation(number, "f1") for number in ("2.10", "2.11")),
    *(equation(number, "macro", "three-classes") for number in ("2.12", "2.13")),
    equation("2.14", "macro-f1", "three-classes"),
    *(equation(number, "micro", "three-classes") for number in ("2.15", "2.16", "2.17")),
    Reference(Text("True and false positives and negatives"), "matrix"),
    Reference(Text("Accuracy and error rate"), "accuracy"),
    Reference(Text("Precision (P)"), "precision"),
    Reference(Text("Recall (R)"), "recall"),
    Reference(Text("F1 score"), "f1"),
    Reference(Text("Macro average"), "macro", "three-classes"),
    Reference(Text("Micro average"), "micro", "three-classes"),
)
SYMBOLS = (
    Symbol("T", "T", Text("The test rows"), ("tested",)),
    Symbol("S", "S", Text("The training rows"), ("training",)),
    Symbol("s", "s", Text("A sample's score"), ("scores",)),
    Symbol("t", "t", Text("The threshold on the scores"), ("threshold", "t", "model")),
    Symbol("TP", "TP", Text("True positives: positive, and called positive"), ("TP",)),
    Symbol("FN", "FN", Text("False negatives: positive, but called negative"), ("FN",)),
    Symbol("FP", "FP", Text("False positives: negative, but called positive"), ("FP",)),
    Symbol("TN", "TN", Text("True negatives: negative, and called negative"), ("TN",)),
)
SCRIPT_OUTPUTS = {"matrix": "confusion.matrix", "accuracy": "confusion.accuracy()"}
