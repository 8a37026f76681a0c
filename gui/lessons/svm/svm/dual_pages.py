"""The pages on the dual problem: α, and how w and b follow from it."""

import itertools

import numpy as np

from algorithms.svm.dual import unless_rounding
from gui import kit
from gui.lessons.svm.shared.expansion import midway_bias
from gui.lessons.svm.svm import figures
from gui.lessons.svm.svm.state import State
from gui.page.arithmetic import brackets, fraction, given, number, total_over, worked
from gui.text import _

BIAS = r"b = \frac{1}{|S|}\sum_{s \in S}(y_s - w^{\mathrm{T}}x_s)"
LAGRANGIAN = r"L = \frac{1}{2}\|w\|^2 + \sum_i \alpha_i(1 - y_i f(x_i))"
DUAL = (
    r"\max_\alpha \sum_i \alpha_i - "
    r"\frac{1}{2}\sum_{i,j} \alpha_i\alpha_j y_i y_j x_i^{\mathrm{T}}x_j"
)


def dual(lesson: State) -> kit.Page:
    model = lesson.model
    alphas = total_over(number, model.alpha_[model.support_])
    terms = alphas - fraction(1, 2) * model.solution_.squared_norm
    working = [worked("", terms, equals=model.solution_.objective)]
    caption = _(
        "Each row's constraint gets a multiplier α ≥ 0: how hard the row pushes on its kerb. "
        "Eliminating w and b leaves a problem in α alone, whose maximum is the least ½‖w‖²."
    )
    formulas = [kit.Formula(LAGRANGIAN, [], "6.8"), kit.Formula(DUAL, working, "6.11")]
    if not lesson.is_hard:
        caption = _(
            "Each row gets a multiplier α: how hard it pushes on its kerb. With slack, no row can "
            "push harder than C. The best α gives the same value as the cheapest street."
        )
        bounds = kit.Formula(r"0 \leq \alpha_i \leq C")
        formulas = [kit.Formula(DUAL, working, "6.40"), bounds]
    return kit.Page(
        _("The dual problem"),
        caption,
        [figures.best_street(lesson, figures.alpha_labels(lesson))],
        formulas,
        values={"alpha": model.alpha_, "objective": model.solution_.objective},
        notes=_duplicate_notes(lesson),
    )


def _duplicate_notes(lesson: State) -> list[str]:
    X, y = lesson.samples.X, lesson.y
    for row in lesson.free[: figures.MOST_LABELLED].tolist():
        equal = np.flatnonzero((X[row] == X).all(axis=1) & (y == y[row]))
        if len(equal) > 1:
            first, second = map(lesson.samples.row_label, equal[:2].tolist())
            note = _(
                "Rows {first} and {second} are the same, so only the sum of their α is settled. "
                "However it is shared out, the street is the same.",
                first=first,
                second=second,
            )
            return [note]
    return []


def kkt(lesson: State) -> kit.Page:
    alpha, free = lesson.model.alpha_, len(lesson.free)
    counts = [
        _("Outside the street or not needed, α = 0: {n}", n=np.count_nonzero(alpha == 0)),
        _("On a kerb, α > 0: {n}", n=free),
    ]
    latex, equation = r"\alpha_i \geq 0,\quad z_i \geq 1,\quad \alpha_i(z_i - 1) = 0", "6.13"
    caption = _(
        "A row either stands on its kerb, z = 1, or has α = 0. So only support vectors push."
    )
    if not lesson.is_hard:
        latex, equation = r"\alpha_i(z_i - 1 + \xi_i) = 0,\quad (C - \alpha_i)\xi_i = 0", "6.41"
        caption = _(
            "A row outside the street has α = 0, and one past its kerb pushes with the full C. "
            "Only a row exactly on its kerb can lie in between: a free support vector."
        )
        counts[1:] = [
            _("On a kerb, 0 < α < C: {n}", n=free),
            _("On a kerb or past it, α = C: {n}", n=len(lesson.model.support_) - free),
        ]
    row = lesson.clearest_row
    name, z = kit.for_row(lesson.samples.row_label(row)), lesson.best.z[row]
    example: kit.Working = [name, "z =", number(z), ",  α =", number(alpha[row])]
    return kit.Page(
        _("Which rows push?"),
        caption,
        [
            figures.kkt_chart(lesson),
            figures.best_street(lesson, [kit.row_name(lesson.samples, lesson.canvas.xy, row)]),
        ],
        [kit.Formula(latex, [*counts, example], equation)],
        values={"z": lesson.best.z},
    )


def weights(lesson: State) -> kit.Page:
    support, signed, best = lesson.model.support_, lesson.model.dual_coef_, lesson.best
    terms = total_over(lambda a, x: number(a) * given(x), signed, lesson.X[support])
    balance = worked("", total_over(number, signed), equals=0)
    return kit.Page(
        _("w is made of the support vectors"),
        _(
            "Rows with α = 0 drop out of the sum. The two classes push equally hard, so their "
            "pushes balance."
        ),
        [figures.best_street(lesson, figures.alpha_labels(lesson), dimmed=True)],
        [
            kit.Formula(r"w = \sum_i \alpha_i y_i x_i", [worked("w", terms, equals=best.w)], "6.9"),
            kit.Formula(r"\sum_i \alpha_i y_i = 0", [balance], "6.10"),
        ],
        values={"w": best.w},
    )


def bias(lesson: State) -> kit.Page:
    best, free = lesson.best, lesson.free
    row = int(free[0])
    own = int(lesson.y[row]) - brackets(kit.weighted_sum(best.w, lesson.X[row]))
    each = unless_rounding(lesson.y[free] - lesson.X[free] @ best.w, 1)
    name = kit.for_row(lesson.samples.row_label(row))
    first: kit.Working = [name, worked("b", own, equals=each[0])]
    mean = worked("b", fraction(total_over(number, each), len(free)), equals=best.b)
    return kit.Page(
        _("b puts the kerbs on their rows"),
        _(
            "A support vector with α below C stands exactly on its kerb, and so gives b. Their "
            "mean guards against rounding; S is the set of them."
        ),
        [
            figures.best_street(
                lesson, [kit.row_name(lesson.samples, lesson.canvas.xy, row)], dimmed=True
            )
        ],
        [kit.Formula(r"y_s f(x_s) = 1", [first], "6.17"), kit.Formula(BIAS, [mean], "6.18")],
        values={"b": best.b},
    )


def loose_bias(lesson: State) -> kit.Page:
    best, (low, high) = lesson.best, sorted(lesson.model.solution_.b_range)
    ends = [
        kit.Line(
            f"end {number}",
            lesson.canvas.restrict(lesson.street(best.w, b - kerb).beta),
            color=kit.FOCUS,
            width=1.2,
            legend=_("as good"),
        )
        for number, (b, kerb) in enumerate(itertools.product((low, high), (-1, 1)))
    ]
    return kit.Page(
        _("No free support vector gives b"),
        _(
            "Every support vector has α = C, so equation 6.18 has nothing to average. The KKT "
            "conditions give b two bounds. Any b between them costs the same; the middle is taken."
        ),
        [figures.best_street(lesson, ends, dimmed=True)],
        [midway_bias(lesson.model)],
        values={"b": best.b, "b_range": (low, high)},
    )
