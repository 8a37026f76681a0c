"""What "Try it first" asks in the lesson on kernels."""

from algorithms.svm.lifting import lifted_inner_product
from gui import kit
from gui.lessons.svm.kernel_svm import figures
from gui.lessons.svm.kernel_svm.kernel_pages import TRICK_LATEX
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared.expansion import F_LATEX, KERNEL_LATEX, kernel_values
from gui.page.arithmetic import fine, given, number
from gui.text import _


def trick(lesson: State) -> kit.Question:
    x, z = lesson.pair[:, lesson.canvas.shown]
    return kit.TypeNumber(
        _("φ takes all products of two features. What is φ(x)ᵀφ(z)?"),
        _("There is no need to lift: take the inner product of x and z, and square it."),
        [figures.pair(lesson)],
        formulas=[kit.Formula(TRICK_LATEX, [["x =", fine(x)], ["z =", fine(z)]])],
        value=lifted_inner_product(x, z),
    )


def kernel(lesson: State) -> kit.Question:
    chosen, pair = lesson.model.kernel_, lesson.pair
    argument = fine(chosen.argument(pair[:1], pair[1:])[0, 0])
    givens: list[kit.Working] = [["xᵀz =", argument]]
    if chosen.uses_distance:
        givens = [["‖x − z‖² =", argument], ["σ =", given(chosen.sigma)]]
    elif chosen.name == "polynomial":
        givens += [["c =", given(chosen.coef0)], ["d =", given(chosen.degree)]]
    elif chosen.name == "sigmoid":
        givens += [["β =", given(chosen.beta)], ["θ =", given(chosen.theta)]]
    return kit.TypeNumber(
        _("What is κ(x, z) with the chosen kernel?"),
        _("Put the numbers into the formula, from the inside out."),
        [figures.similarity(lesson, with_handle=False)],
        formulas=[kit.Formula(KERNEL_LATEX[chosen.name], givens)],
        value=lesson.pair_kappa(),
    )


def query(lesson: State) -> kit.Question:
    model, canvas, classes = lesson.model, lesson.canvas, lesson.samples.classes
    terms = model.dual_coef_ * kernel_values(model, model.scaling_.apply(lesson.sample))
    givens: list[kit.Working] = [
        [_("Σ ακ over “{name}”:", name=name), fine(sign * terms[sign * model.dual_coef_ > 0].sum())]
        for name, sign in zip(classes, (-1, 1), strict=True)
    ]
    spot = kit.spot("query", lesson.query_handle(lesson.sample).at, "?")
    return kit.class_question(
        lesson.samples,
        _("Which class does the new sample get?"),
        _("“{name}” has y = +1, and the other class y = −1. Add b as well.", name=classes[1]),
        [canvas.figure([canvas.points(), spot])],
        {0, 1} if lesson.is_sample_tied else {int(model.predict([lesson.sample])[0])},
        [kit.Formula(F_LATEX, [*givens, ["b =", number(model.solution_.b)]])],
    )
