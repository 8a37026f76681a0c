"""Writing a measure with its arithmetic, and saying so where it has no value."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from algorithms.evaluation import Counts
from gui.page.numbers import Digits, summed
from gui.page.page import Formula
from gui.page.pieces import Fraction, Piece, Result
from gui.text import _

PRECISION = r"P = \frac{\mathit{TP}}{\mathit{TP} + \mathit{FP}}"
RECALL = r"R = \frac{\mathit{TP}}{\mathit{TP} + \mathit{FN}}"
RULE = r"\hat{y} = 1 \iff s \ge t"
MOST_TERMS = 6


def shown(value: float | None, digits: Digits) -> str:
    return _("undefined") if value is None else digits.fixed(value)


def worked(name: str, top: object, bottom: object, result: str) -> list[Piece]:
    return [f"{name} =", Fraction(str(top), str(bottom)), "=", Result(result)]


def sum_of_runs(terms: Sequence[str], times: Sequence[int]) -> str:
    """Equal neighbours are written as one product; of many, only the first two and the last."""
    runs = [
        (term, sum(count for _term, count in run))
        for term, run in groupby(zip(terms, times, strict=True), key=itemgetter(0))
    ]
    products = [term if count == 1 else f"{count} × {term}" for term, count in runs]
    return summed(products, MOST_TERMS if len(products) <= MOST_TERMS else 4)


def precision_line(counts: Counts, digits: Digits, name: str = "P") -> list[Piece]:
    return worked(name, counts.TP, f"{counts.TP} + {counts.FP}", shown(counts.precision(), digits))


def recall_line(counts: Counts, digits: Digits, name: str = "R") -> list[Piece]:
    return worked(name, counts.TP, f"{counts.TP} + {counts.FN}", shown(counts.recall(), digits))


def f1_line(counts: Counts, digits: Digits, name: str = "F1") -> list[Piece]:
    top = f"2 × {counts.TP}"
    return worked(name, top, f"{top} + {counts.FP} + {counts.FN}", shown(counts.f_score(), digits))


def precision_formula(counts: Counts, digits: Digits) -> Formula:
    return Formula(PRECISION, [precision_line(counts, digits)], "2.8")


def recall_formula(counts: Counts, digits: Digits) -> Formula:
    return Formula(RECALL, [recall_line(counts, digits)], "2.9")


def four_counts(counts: Counts) -> str:
    return f"TP = {counts.TP},  FN = {counts.FN},  FP = {counts.FP},  TN = {counts.TN}"


def outcome(true: int, predicted: int) -> str:
    return (("TN", "FP"), ("FN", "TP"))[true][predicted]
