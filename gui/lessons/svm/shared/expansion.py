"""The working of f as a sum over support vectors, for classes and for quantities alike."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.kernels import Kernel
from algorithms.svm.machine import SupportVectorMachine
from gui import kit
from gui.lessons.svm.shared.machine import MachineLesson
from gui.page.arithmetic import (
    Expression,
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
KERNEL_LATEX = {
    "linear": r"\kappa(x, z) = x^{\mathrm{T}}z",
    "polynomial": r"\kappa(x, z) = (x^{\mathrm{T}}z + c)^d",
    "gaussian": r"\kappa(x, z) = \exp(-\|x - z\|^2 / (2\sigma^2))",
    "laplacian": r"\kappa(x, z) = \exp(-\|x - z\| / \sigma)",
    "sigmoid": r"\kappa(x, z) = \tanh(\beta x^{\mathrm{T}}z + \theta)",
}


def inner_product(x: Floats, z: Floats) -> Expression:
    return total_over(lambda a, b: given(a) * given(b), x, z, most=4)


def kernel_formula(kernel: Kernel, x: Floats, z: Floats) -> kit.Formula:
    argument = float(kernel.argument(x[np.newaxis], z[np.newaxis])[0, 0])
    kappa, known = float(kernel.kappa(np.array(argument))), number(argument)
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
    return kit.Formula(KERNEL_LATEX[kernel.name], [first, *lines])


def kernel_values(model: SupportVectorMachine, x: Floats) -> Floats:
    """Between a sample, as the kernel gets it, and each support vector."""
    kappa: Floats = model.kernel_(x[np.newaxis], model.support_vectors_)[0]
    return kappa


def terms(model: SupportVectorMachine, x: Floats, most: int = 4) -> Expression:
    """f(x) without b: each support vector's weight times its κ."""
    if not len(model.support_):
        return number(0.0)
    kappa = kernel_values(model, x)
    return total_over(lambda weight, k: fine(weight) * fine(k), model.dual_coef_, kappa, most=most)


def bias_lines(lesson: MachineLesson, targets: Floats) -> list[kit.Working]:
    """`targets` is the value that f must take at each row of `lesson.free`."""
    model, free, b = lesson.model, lesson.free, lesson.model.solution_.b
    if not len(free):
        low, high = model.solution_.b_range
        return [worked("b", fraction(number(low) + number(high), 2), equals=b)]
    X = lesson.X[free]
    g = model.kernel_.expansion(X, model.support_vectors_, model.dual_coef_)
    gaps = total_over(lambda target, each: given(target) - number(each), targets, g)
    return [
        kit.for_row(lesson.samples.row_label(int(free[0]))),
        worked("g", terms(model, X[0]), equals=g[0]),
        worked("b", fraction(gaps, len(free)) if len(free) > 1 else gaps, equals=b),
    ]


def no_free_caption() -> str:
    return _(
        "Every multiplier is 0 or C, so no row fixes b. The KKT conditions leave it a range, and "
        "the middle of that range is taken."
    )


def support_line(lesson: MachineLesson, model: SupportVectorMachine) -> str:
    if not len(model.support_):
        return _("There is no support vector.")
    rows = Listing(map(lesson.samples.row_label, model.support_.tolist()), MOST_NAMED)
    return _("Support vectors ({count}): {rows}", count=len(model.support_), rows=rows)
