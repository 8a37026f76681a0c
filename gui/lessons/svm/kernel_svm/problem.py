"""A practice problem: from a kernel and the multipliers of four rows to a prediction."""

import math

import numpy as np

from gui import kit
from gui.lessons.svm.kernel_svm.settings import KERNEL, KERNELS, SIGMA
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared.settings import C
from gui.page.arithmetic import typed
from gui.text import _

QUADRANTS = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])  # the classes alternate, as in XOR
SLACK = 0.006  # for values of κ that are rounded to three decimals


def given(dice: kit.Dice) -> kit.Given:
    X, query = QUADRANTS * dice.whole(0, 2, 4, 2), dice.whole(-2, 2, 2)
    kit.require(len(np.unique(np.vstack([X, query]), axis=0)) == 5)
    y, order = (np.arange(4) + dice.one_of((0, 1))) % 2, dice.random.permutation(4)
    kernel = (KERNEL.to("polynomial"), KERNELS.coef0.to(1.0))
    if not dice.wants_round and dice.one_of((True, False)):
        kernel = (KERNEL.to("gaussian"), SIGMA.to(dice.one_of((1.0, 2.0))))
    table = kit.number_table(X[order] + 0.0, y[order], ["−1", "+1"])
    return kit.Given(table, (*kernel, C.to(math.inf), kit.QUERY.to(tuple(query.tolist()))))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    model, x = lesson.model, lesson.sample
    kit.require(0.005 < model.alpha_.min() <= model.alpha_.max() < 4)
    kappa = lesson.pair_kappa()
    b, f = model.intercept_, model.decision_function([x])[0]
    questions = [
        solved.number(
            _("Find κ between rows 1 and {row}.", row=lesson.partner + 1), kappa, "kernel"
        ),
        solved.number(
            _("Find b, from row 1."),
            b,
            "bias",
            after=solved.working("bias")[:1],
            because=_("Every support vector of a hard margin gives the same b, so one is enough."),
            slack=SLACK,
        ),
        solved.number(
            _("Find f(x) for x = ({x1}, {x2}).", x1=kit.exact(x[0]), x2=kit.exact(x[1])),
            f,
            "query",
            slips={kit.Slip.NO_CONSTANT: f - b},
            slack=2 * SLACK,
        ),
        solved.why(
            _("Why is φ(x) never computed?"),
            _("Training and prediction use φ only in inner products, which κ gives"),
            [
                _("κ first brings the rows back to two dimensions, where a line parts them"),
                _("φ is needed for the support vectors only, and their α already hold it"),
                _("κ is a close enough approximation of φ, and is quicker to compute"),
            ],
            "trick",
            _("κ(x, z) is exactly φ(x)ᵀφ(z), and neither the dual nor f needs anything else."),
        ),
    ]
    kernel = "(xᵀz + 1)²"
    if model.kernel == "gaussian":
        kernel = f"exp(−‖x − z‖² / (2σ²)), σ = {model.kernel_.sigma:g}"
    statement = _(
        "A support vector machine with a hard margin is trained on these rows, unscaled, with the "
        "kernel κ(x, z) = {kernel}. The class is y, and f(x) = Σ αᵢyᵢκ(x, xᵢ) + b. The dual "
        "problem has this solution:",
        kernel=kernel,
    )
    givens: list[kit.Working] = [
        [f"α{kit.subscript(row)} =", typed(round(alpha, 5))]
        for row, alpha in enumerate(model.alpha_.tolist(), 1)
    ]
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)
