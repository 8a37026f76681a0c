"""The semi-naive Bayes lesson's formulas, and its lines of working."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.dependence import Edge
from algorithms.bayes.pair_counts import Estimate, PairInformation
from gui import kit
from gui.lessons.bayes.semi_naive.state import Factor, State
from gui.lessons.bayes.shared import counting
from gui.lessons.bayes.shared.logarithms import value_from_log
from gui.lessons.bayes.shared.wording import most_shown
from gui.page.arithmetic import (
    Expression,
    Worked,
    beside,
    fixed,
    fraction,
    log2,
    product_over,
    total_over,
    typed,
)

ONE_PARENT = r"P(c \mid x) \propto P(c) \prod_i P(x_i \mid c, pa_i)"
TERM = r"P(c, x_i) \prod_j P(x_j \mid c, x_i)"
TERM_OF_OTHERS = r"P(c, x_i) \prod_{j \neq i} P(x_j \mid c, x_i)"


def term_latex(lesson: State) -> str:
    return TERM if lesson.model.own_factor else TERM_OF_OTHERS


def joint_formula(lesson: State, lines: Sequence[kit.Working]) -> kit.Formula:
    added = "N_i" if lesson.model.early_printing else r"N \times N_i"
    return kit.Formula(rf"P(c, x_i) = \frac{{|D_{{c,x_i}}| + 1}}{{|D| + {added}}}", lines, "7.24")


def factor_formula(factor: Factor, lines: Sequence[kit.Working]) -> kit.Formula:
    if factor.parent is None:
        return kit.Formula(r"P(x_j \mid c) = \frac{|D_{c,x_j}| + 1}{|D_c| + N_j}", lines, "7.20")
    latex = r"P(x_j \mid c, x_i) = \frac{|D_{c,x_i,x_j}| + 1}{|D_{c,x_i}| + N_j}"
    return kit.Formula(latex, lines, "7.25")


def factor_name(lesson: State, factor: Factor, class_name: object = "c") -> str:
    parent = "" if factor.parent is None else f", {lesson.condition(factor.parent)}"
    return f"P({lesson.condition(factor.attribute)} | {class_name}{parent})"


def pair_name(lesson: State, edge: Edge) -> str:
    return f"{lesson.samples.names[edge.i]} – {lesson.samples.names[edge.j]}"


def missing_value_notes(lesson: State, attribute: int) -> list[str]:
    return counting.missing_value_notes(lesson.samples, lesson.model.counts_.single(attribute))


def information_lines(lesson: State, edge: Edge, pair: PairInformation) -> list[Worked]:
    """Each class's part, summed over the pairs of values that occur in it."""

    def term(counts: Integers, i: int, j: int) -> Expression:
        both, first, second = (
            fraction(count, counts.sum())
            for count in (counts[i, j], counts[i].sum(), counts[:, j].sum())
        )
        return beside(both, log2(both / (first * second)))

    lines = []
    for label in lesson.likeliest:
        counts = lesson.model.counts_.pair(edge.i, edge.j)[:, :, label]
        terms = [total_over(partial(term, counts), *counts.nonzero())] if counts.any() else []
        lines.append(lesson.class_line(label, *terms, equals=fixed(pair.by_class[label])))
    return lines


def estimate_lines(lesson: State, estimate: Estimate) -> list[Worked]:
    lines = []
    for label in lesson.likeliest:
        share = counting.counted(estimate.counts[label], estimate.totals[label], 1, estimate.added)
        lines.append(lesson.class_line(label, share, equals=estimate.P[label]))
    return lines


def product_lines(
    lesson: State, first: Estimate, factors: Sequence[Factor], logs: Floats
) -> list[Worked]:
    """Each factor as a fraction, with the correction already in it."""
    estimates = [first, *(factor.estimate for factor in factors)]

    def corrected(label: int, estimate: Estimate) -> Expression:
        total = np.broadcast_to(estimate.totals, estimate.counts.shape)[label]
        return fraction(typed(estimate.counts[label] + 1), typed(total + estimate.added))

    lines = []
    for label in lesson.likeliest:
        shares = product_over(partial(corrected, label), estimates, most=most_shown(estimates))
        product = value_from_log(logs[label], lesson.digits)
        lines.append(lesson.class_line(label, shares, equals=product))
    return lines
