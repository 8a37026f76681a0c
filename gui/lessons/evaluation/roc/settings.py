"""The parameters, examples, index entries and symbols of the ROC lesson."""

from functools import partial

from gui.data import library
from gui.data.generators import Recipe
from gui.engine.book import Reference, equation, figure
from gui.engine.lesson import Example
from gui.lessons.evaluation.shared.settings import (
    THRESHOLD,
    homework,
    overlapping,
    rare_class,
    score_table,
    shape,
)
from gui.lessons.evaluation.shared.trial import TRIAL_SETTINGS
from gui.page.page import Symbol
from gui.page.parameters import Effect, Number, Place
from gui.text import Text


def _cost(name: str, label: Text, default: float) -> Number[float]:
    return Number(
        name, label, default, low=0.001, high=1000, effect=Effect.PREDICTION, place=Place.MORE
    )


MISS_COST = _cost("fn_cost", Text("Cost of an FN"), 5.0)
ALARM_COST = _cost("fp_cost", Text("Cost of an FP"), 1.0)
PARAMETERS = (THRESHOLD, *TRIAL_SETTINGS, MISS_COST, ALARM_COST)

_tied = partial(score_table, (0.6, 0.9, 0.3, 0.6, 0.1, 0.8, 0.3, 0.6, 0.8, 0.2), "++---++-+-")
EXAMPLES = (
    Example("homework", Text("A table of scores"), homework),
    Example("ties", Text("Tied scores"), _tied),
    Example("overlap", Text("Two classes that overlap"), overlapping),
    Example("rare", Text("ROC flatters a rare class"), rare_class),
    Example("xor", Text("No better than chance"), partial(shape, "xor", Recipe())),
    Example("breast-cancer", Text("Breast cancer"), partial(library.load, "breast-cancer")),
)
REFERENCES = (
    figure("2.3", part="break-even"),
    figure("2.4", part="auc"),
    *(equation(number, "cut") for number in ("2.18", "2.19")),
    equation("2.20", "auc"),
    *(equation(number, "pairs") for number in ("2.21", "2.22")),
    equation("2.23", "cost"),
    *(equation(number, "cost-curve") for number in ("2.24", "2.25")),
    figure("2.5", part="cost-curve"),
    Reference(Text("Table {number}", number="2.2"), "cost"),
    Reference(Text("Cost-sensitive error"), "cost"),
    Reference(Text("Cost curve"), "cost-curve"),
    Reference(Text("True and false positive rates (TPR, FPR)"), "cut"),
    Reference(Text("Area under the ROC curve (AUC)"), "auc"),
    Reference(Text("Rank loss"), "pairs"),
    Reference(Text("Average precision (AP)"), "average-precision"),
    Reference(Text("Break-even point (BEP)"), "break-even"),
    Reference(Text("Tied scores"), "auc", "ties"),
)
SYMBOLS = (
    Symbol("T", "T", Text("The test rows"), ("tested",)),
    Symbol("S", "S", Text("The training rows"), ("training",)),
    Symbol("t", "t", Text("The threshold on the scores"), ("threshold", "t", "model")),
    Symbol("TPR", "TPR", Text("The share of the positives that are called positive"), ("TPR",)),
    Symbol("FPR", "FPR", Text("The share of the negatives that are called positive"), ("FPR",)),
    Symbol("AUC", "AUC", Text("The area under the ROC curve"), ("area",)),
    Symbol("AP", "AP", Text("The area of the rectangles of the P-R curve"), ("rectangles",)),
    Symbol(
        "cost₀₁",
        "cost_{01}",
        Text("The cost of a false negative. In the book, class 0 is the positive one."),
        ("cost",),
    ),
    Symbol("cost₁₀", "cost_{10}", Text("The cost of a false positive"), ("cost",)),
    Symbol("p", "p", Text("The share of the rows that are positive"), ("condition",)),
    Symbol("FNR", "FNR", Text("The share of the positives that are missed: 1 − TPR"), ("line",)),
)
SCRIPT_OUTPUTS = {
    "auc": "ranking.auc()",
    "average_precision": "ranking.average_precision()",
    "break_even": "ranking.break_even()",
}
