"""A practice problem: kernel PCA of three points, with the eigenvector given."""

import numpy as np

from gui import kit
from gui.lessons.reduction.kernel_pca.settings import COEF0, DEGREE, GAMMA, KERNEL, ROW
from gui.lessons.reduction.kernel_pca.state import State
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.page.arithmetic import column, typed
from gui.text import _

ROWS = 3
ALPHA_DECIMALS = 5


def given(dice: kit.Dice) -> kit.Given:
    reach = 3 if dice.wants_round else 2  # few of the smaller tables have round answers
    X, constant = dice.whole(-reach, reach, ROWS, 2), dice.one_of((1.0, 2.0))
    kernel = [KERNEL.to("polynomial"), GAMMA.to(1.0), DEGREE.to(2), COEF0.to(constant)]
    if dice.wants_round:
        kit.require(((X @ X.T + constant) ** 2).mean().is_integer())
    else:
        kernel = dice.one_of([kernel, [KERNEL.to("rbf"), GAMMA.to(dice.one_of((0.1, 0.2, 0.25)))]])
    kit.require(len(np.unique(X, axis=0)) == ROWS)
    return kit.Given(kit.number_table(X), (*kernel, COMPONENTS.to(1), ROW.to(1)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    model, K, other = lesson.model, lesson.K, lesson.partner(0)
    alpha = model.eigenvectors_[:, 0]
    kit.require(abs(alpha[0]) > 0.4)  # λ₁ is found by dividing by it
    kit.require(abs(lesson.K_tilde[0, other]) > 0.05)
    questions = [
        solved.number(
            _("Find K[1, {j}], the kernel's value for rows 1 and {j}.", j=other + 1),
            K[0, other],
            "kernel",
        ),
        solved.number(
            _("Find Kc[1, {j}].", j=other + 1),
            lesson.K_tilde[0, other],
            "centre",
            after=solved.working("matrix")[1:],
            because=_("Every entry of K is found as in the question before."),
            slips={kit.Slip.NOT_CENTRED: K[0, other]},
        ),
        solved.number(
            _("Find λ₁ from the first row of Kc·α₁ = λ₁α₁."),
            model.eigenvalues_[0],
            "eigen",
            because=_("Every entry of Kc is found as in the question before."),
            slips={kit.Slip.NOT_CENTRED: K[0] @ alpha / alpha[0]},
        ),
        solved.number(
            _("α₁ defines a unit axis in the feature space. Find row 1's coordinate z₁ along it."),
            lesson.embedding[0, 0],
            "component",
            because=_("The axis has the weights α₁/√λ₁, so z₁ = Kc·α₁/√λ₁ = √λ₁·α₁."),
        ),
        solved.why(
            _("Could we centre the table's columns, and then leave K as it is?"),
            _("No: the mean of the φ(x) need not be 0 when that of the x is"),
            [
                _("Yes: the mean of the φ(x) is 0 whenever that of the x is"),
                _("Yes: centring K changes its eigenvalues, but no eigenvector"),
                _("No: K is not symmetric until it has been centred"),
            ],
            "centre",
            _("PCA is done on the φ(x). As φ is not linear, it does not take means to means."),
        ),
    ]
    kernel = f"(xᵀx′ + {model.coef0:g})²"
    if lesson.is_rbf:
        kernel = f"exp(−{model.gamma_:g}‖x − x′‖²)"
    statement = _(
        "Reduce these three rows to one dimension by kernel PCA, with κ(x, x′) = φ(x)ᵀφ(x′) = "
        "{kernel}. Centring the kernel matrix K gives Kc: from each entry subtract the means of "
        "its row and of its column, and add the mean of all entries. The largest eigenvalue of "
        "Kc is λ₁, and its unit eigenvector α₁ is given.",
        kernel=kernel,
    )
    eigenvector: kit.Working = ["α₁ =", column(typed(alpha.round(ALPHA_DECIMALS)))]
    return kit.Posed(statement, questions, tables=[solved.table()], givens=[eigenvector])
