"""What the ROC lesson declares."""

from dataclasses import replace
from functools import partial

from gui import kit
from gui.lessons.evaluation.shared import settings as shared
from gui.text import Text

IDEA = Text(
    "A classifier that gives scores is many classifiers, one for each threshold. Lower the "
    "threshold past one sample at a time, and two curves show them all."
)
FN_COST = kit.Number(
    "fn_cost",
    Text("Cost of an FN"),
    5.0,
    low=0.001,
    high=1000,
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
)
FP_COST = replace(FN_COST, name="fp_cost", label=Text("Cost of an FP"), default=1.0)
PARAMETERS = (shared.THRESHOLD, *shared.TESTING, FN_COST, FP_COST)

_tied = partial(
    shared.score_table, (0.6, 0.9, 0.3, 0.6, 0.1, 0.8, 0.3, 0.6, 0.8, 0.2), "++---++-+-"
)
EXAMPLES = (
    shared.HOMEWORK,
    kit.Example("ties", Text("Tied scores"), _tied),
    shared.OVERLAP,
    kit.Example("rare", Text("ROC flatters a rare class"), shared.rare_class),
    kit.Example(
        "xor", Text("No better than chance"), partial(kit.filling_shape, "xor", kit.Recipe())
    ),
    shared.BREAST_CANCER,
)
REFERENCES = (
    kit.figure("2.3", part="break-even"),
    kit.figure("2.4", part="auc"),
    *(kit.equation(number, "cut") for number in ("2.18", "2.19")),
    kit.equation("2.20", "auc"),
    *(kit.equation(number, "pairs") for number in ("2.21", "2.22")),
    kit.equation("2.23", "cost"),
    *(kit.equation(number, "cost-line") for number in ("2.24", "2.25")),
    kit.figure("2.5", part="cost-curve"),
    kit.Reference(Text("Table {number}", number="2.2"), "cost"),
    kit.Reference(Text("Cost-sensitive error"), "cost"),
    kit.Reference(Text("Cost curve"), "cost-curve"),
    kit.Reference(Text("True and false positive rates (TPR, FPR)"), "cut"),
    kit.Reference(Text("Area under the ROC curve (AUC)"), "auc"),
    kit.Reference(Text("P-R curve"), "precision"),
    kit.Reference(Text("Rank loss"), "pairs"),
    kit.Reference(Text("Average precision (AP)"), "average-precision"),
    kit.Reference(Text("Break-even point (BEP)"), "break-even"),
    kit.Reference(Text("Tied scores"), "auc", "ties"),
)
SYMBOLS = (
    *shared.SPLIT_SYMBOLS,
    shared.THRESHOLD_SYMBOL,
    kit.Symbol("TPR", "TPR", Text("The share of the positives that are called positive"), ("TPR",)),
    kit.Symbol("FPR", "FPR", Text("The share of the negatives that are called positive"), ("FPR",)),
    kit.Symbol("AUC", "AUC", Text("The area under the ROC curve"), ("area",)),
    kit.Symbol("AP", "AP", Text("The area of the rectangles of the P-R curve"), ("rectangles",)),
    kit.Symbol(
        "cost₀₁",
        "cost_{01}",
        Text("The cost of a false negative. In the book, class 0 is the positive one."),
        ("cost",),
    ),
    kit.Symbol("cost₁₀", "cost_{10}", Text("The cost of a false positive"), ("cost",)),
    kit.Symbol("p", "p", Text("The share of the rows that are positive"), ("condition",)),
    kit.Symbol(
        "FNR", "FNR", Text("The share of the positives that are missed: 1 − TPR"), ("line",)
    ),
)
SCRIPT_OUTPUTS = {
    "auc": "ranking.auc()",
    "average_precision": "ranking.average_precision()",
    "break_even": "ranking.break_even()",
}
