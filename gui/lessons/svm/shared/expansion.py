"""The working of f as a sum over support vectors, for classes and for quantities alike."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.kernels import Kernel
from algorithms.svm.machine import SupportVectorMachine
from gui import kit
from gui.lessons.svm.shared.machine import MachineLesson
from gui.page.arithmetic import (
    Expression,
    brackets,
    exp,
    fine,
    fraction,
    given,
    number,
    root,
    stated,
    total_over,
    worked,
)
from gui.text import Listing, _

MOST_NAMED, MOST_LISTED = 20, 9  # support vectors: in a line, and in a table
MOST_TRIED, LONELY = 50, 0.05  # rows; and a sum of κ that leaves a row alone under its bump
LINE_LATEX = r"f(x) = w^{\mathrm{T}}x + b"
F_LATEX = r"f(x) = \sum_i \alpha_i y_i \kappa(x, x_i) + b"
KERNEL_LATEX = {
    "linear": r"\kappa(x, z) = x^{\mathrm{T}}z",
    "polynomial": r"\kappa(x, z) = (x^{\mathrm{T}}z + c)^d",
    "gaussian": r"\kappa(x, z) = \exp(-\|x - z\|^2 / (2\sigma^2))",
    "laplacian": r"\kappa(x, z) = \exp(-\|x - z\| / \sigma)",
    "sigmoid": r"\kappa(x, z) = \tanh(\beta x^{\mathrm{T}}z + \theta)",
}


def inner_product(x: Floats, z: Floats) -> Expression:
    return total_over(lambda a, b: given(a) * given(b), x, z, most=4)


def kernel_lines(kernel: Kernel, x: Floats, z: Floats) -> list[kit.Working]:
    argument = kernel.argument(x[np.newaxis], z[np.newaxis])[0, 0]
    kappa = kernel.kappa(argument)
    known = number(argument)
    first = worked("xᵀz", inner_product(x, z), equals=argument)
    if kernel.uses_distance:
        squares = total_over(lambda a, b: (given(a) - given(b)) ** 2, x, z)
        first = worked("‖x − z‖²", squares, equals=argument)
    sigma = given(kernel.sigma)
    match kernel.name:
        case "polynomial":
            base = known + given(kernel.coef0) if kernel.coef0 else known
            lines = [worked("κ", base**kernel.degree, equals=kappa)]
        case "gaussian":
            lines = [worked("κ", exp(-fraction(known, 2 * sigma**2)), equals=kappa)]
        case "laplacian":
            lines = [worked("κ", exp(-fraction(root(known), sigma)), equals=kappa)]
        case "sigmoid":
            t = given(kernel.beta) * known + given(kernel.theta)
            value = kernel.beta * argument + kernel.theta
            lines = [worked("t", t, equals=value), stated("κ = tanh t", kappa)]
        case _:
            lines = [stated("κ", kappa)]
    return [first, *lines]


def kernel_values(model: SupportVectorMachine, x: Floats) -> Floats:
    """Between a sample, as the kernel gets it, and each support vector."""
    kappa: Floats = model.kernel_(x[np.newaxis], model.support_vectors_)[0]
    return kappa


def terms(model: SupportVectorMachine, x: Floats) -> Expression:
    """f(x) without b: each support vector's weight times its κ."""
    if not len(model.support_):
        return number(0.0)
    kappa = kernel_values(model, x)
    return total_over(lambda weight, k: fine(weight) * fine(k), model.dual_coef_, kappa, most=4)


def midway_bias(model: SupportVectorMachine) -> kit.Formula:
    low, high = sorted(model.solution_.b_range)
    middle = worked("b", fraction(number(low) + high, 2), equals=model.solution_.b)
    return kit.Formula(r"b = \frac{b_{\min} + b_{\max}}{2}", [middle])


def bias_working(
    lesson: MachineLesson, g_latex: str, b_formula: kit.Formula, target: Callable[[int], Expression]
) -> list[kit.Formula]:
    """g is f without b. `target` is the value that f must take at a row of `lesson.free`."""
    model, free = lesson.model, lesson.free
    if not len(free):
        return [midway_bias(model)]
    X = lesson.X[free]
    b = model.solution_.b
    if lesson.is_linear:
        w, g_latex = model.scaled_weights(), r"g_s = w^{\mathrm{T}}x_s"
        g, first = X @ w, kit.weighted_sum(w, X[0])
    else:
        g = model.kernel_.expansion(X, model.support_vectors_, model.dual_coef_)
        first = terms(model, X[0])
    gaps = total_over(lambda row, each: brackets(target(row) - number(each)), free, g)
    mean = fraction(gaps, len(free)) if len(free) > 1 else target(int(free[0])) - number(g[0])
    # Huge terms cancel in g, as a polynomial's do on raw features, and leave their rounding in b.
    lost = 1e-14 * np.abs(model.dual_coef_).sum() * np.abs(model.kernel_.diagonal(lesson.X)).max()
    within = lost / abs(b) if b and lost > 1e-9 else 0.0
    row = kit.for_row(lesson.samples.row_label(int(free[0])))
    return [
        kit.Formula(g_latex, [row, worked("g", first, equals=g[0])]),
        replace(b_formula, lines=[worked("b", mean, equals=b, within=within)]),
    ]


def is_by_heart(lesson: MachineLesson) -> bool:
    """The kernel is so narrow that most rows have next to no κ with all the others together."""
    kernel, X = lesson.model.kernel_, lesson.X
    if not kernel.uses_distance:
        return False
    some = X[kit.thinned(len(X), MOST_TRIED)]
    with_others = kernel.expansion(some, X, np.ones(len(X))) - 1
    return bool(np.median(with_others) < LONELY)


def no_free_caption() -> str:
    return _(
        "Every multiplier is 0 or C, so no row is sure to give b. The KKT conditions bound it from "
        "both sides, and the middle is taken."
    )


def model_lines(model: SupportVectorMachine) -> list[kit.Working]:
    """Only the linear kernel has a w."""
    b = stated("b", model.intercept_)
    return [stated("w", model.coef_.squeeze()), b] if model.kernel == "linear" else [b]


def support_line(lesson: MachineLesson, model: SupportVectorMachine) -> str:
    if not len(model.support_):
        return _("There is no support vector.")
    rows = Listing(map(lesson.samples.row_label, model.support_.tolist()), MOST_NAMED)
    return _("Support vectors ({count}): {rows}", count=len(model.support_), rows=rows)
