"""The pages on the whole run: its start, the later updates, and the gap that closes."""

from dataclasses import replace

from algorithms.linear.iteration import Outcome
from algorithms.svm.margin import hinge
from algorithms.svm.pair import PairMove
from gui import kit
from gui.lessons.svm.shared import closing
from gui.lessons.svm.smo import figures
from gui.lessons.svm.smo.settings import PAIRS
from gui.lessons.svm.smo.state import Moment, State
from gui.page.arithmetic import Worked, fraction, stated, typed, worked
from gui.text import Text, _

DUAL = r"D = \sum_i \alpha_i - \frac{1}{2}\sum_{i,j} \alpha_i\alpha_j y_i y_j \kappa(x_i, x_j)"
PRIMAL = r"P = \frac{1}{2}\|w\|^2 + C\sum_i \xi_i \geq D"


def _kernel_line(lesson: State) -> str:
    kernel = lesson.model.kernel_
    if kernel.name == "gaussian":
        return f"κ(x, z) = exp(−‖x − z‖²/(2σ²)),  σ = {kit.exact(kernel.sigma)}"
    if kernel.name == "sigmoid":
        return f"κ(x, z) = tanh(β·xᵀz − 1),  β = {kit.exact(kernel.beta)}"
    return "κ(x, z) = xᵀz"


def start(lesson: State) -> kit.Page:
    negative, positive = lesson.samples.classes
    return kit.Page(
        _("Start with every α at 0"),
        _(
            "“{positive}” is y = +1 and “{negative}” is y = −1. The dual D is to be made as large "
            "as it can. One α alone cannot move without breaking Σαy = 0, but two can.",
            positive=positive,
            negative=negative,
        ),
        [lesson.figure([lesson.canvas.points(numbered=True)])],
        [
            kit.Formula(DUAL, [_kernel_line(lesson), stated("D", 0)]),
            kit.Formula(r"\sum_i \alpha_i y_i = 0,\quad 0 \leq \alpha_i \leq C", [], "6.40"),
        ],
    )


def _dual_line(moment: Moment) -> Worked:
    terms = moment.alpha.sum() - fraction(1, 2) * moment.squared_norm
    return worked("D", terms, equals=moment.dual)


def later_update(lesson: State, moment: Moment) -> kit.Page:
    move = lesson.updates[moment.count - 1]
    if isinstance(move, PairMove):
        i, j = map(lesson.samples.row_label, (move.i, move.j))
        caption = _("Rows {i} and {j} are updated in the same way.", i=i, j=j)
    else:
        caption = _(
            "Pairs can zigzag near the top, so here the {n} α between 0 and C move at once, by "
            "solving linear equations. Plain SMO gets there too, but can take many more updates.",
            n=len(move.indices),
        )
    return kit.Page(
        _("Update {n}", n=moment.count),
        caption,
        [figures.canvas(lesson, moment), figures.progress(lesson, moment)],
        [kit.Formula(DUAL, [_dual_line(moment)])],
        values={"alpha": moment.alpha, "b": moment.b, "dual": moment.dual},
    )


def gap(lesson: State) -> kit.Page:
    last = lesson.moments[len(lesson.updates)]
    title = _("The dual meets the primal")
    caption = _(
        "Any street costs at least as much as any value of the dual. No pair breaks the KKT "
        "conditions now and the two are equal, so both are optimal."
    )
    is_converged = lesson.model.outcome_ is Outcome.CONVERGED
    if not is_converged:
        title = _("A gap is left")
        caption = _("SMO was stopped early. The optimum lies between the dual and the primal.")
    elif lesson.model.kernel == "sigmoid":
        caption = _(
            "No pair breaks the KKT conditions now. The sigmoid kernel need not be positive "
            "definite, so other pairs might have led to a higher maximum."
        )
    half_norm = fraction(1, 2) * last.squared_norm
    if not lesson.is_hard:
        slack = hinge(1 + lesson.y * last.E).sum()
        cost = worked("P", half_norm + typed(lesson.model.C_) * slack, equals=last.primal)
        primal = kit.Formula(PRIMAL, [cost])
    elif is_converged or (lesson.y * last.E).min() >= 0:
        cost = worked("P", half_norm, equals=last.squared_norm / 2)
        primal = kit.Formula(r"P = \frac{1}{2}\|w\|^2", [cost])
    else:  # a street that a row has entered has no finite cost
        primal = kit.Formula(PRIMAL, [stated("P", last.primal)])
    return kit.Page(
        title,
        caption,
        [figures.progress(lesson, last)],
        [kit.Formula(DUAL, [_dual_line(last)]), primal],
        values={"dual": last.dual, "primal": last.primal},
    )


def result(lesson: State) -> kit.Page:
    page = closing.result(lesson)
    if not lesson.model.pairs:
        return page
    own = kit.Offer(Text("Let SMO choose every pair"), (PAIRS.to(None),))
    note = _("Updates, with your pairs first: {n}.", n=len(lesson.updates))
    return replace(page, notes=[note, *page.notes], offers=[*page.offers, own])
