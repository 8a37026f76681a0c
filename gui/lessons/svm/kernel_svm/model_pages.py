"""The second half of the lesson: the trained machine, as a sum over its support vectors."""

import numpy as np

from algorithms.arrays import Labels
from algorithms.svm import SupportVectorClassifier
from gui import kit
from gui.lessons.svm.kernel_svm import figures
from gui.lessons.svm.kernel_svm.settings import KERNELS, SIGMA
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared import expansion
from gui.lessons.svm.shared.expansion import F_LATEX, LINE_LATEX
from gui.lessons.svm.shared.kernel_choice import KERNEL_NAMES
from gui.lessons.svm.shared.machine import OtherMachine
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.shared.street import street, support_rings, trained_street
from gui.page.arithmetic import fraction, given, number, stated, worked
from gui.text import Listing, Text, _

DUAL_LATEX = (
    r"\max_\alpha \sum_i \alpha_i - \frac{1}{2}\sum_{i,j} \alpha_i\alpha_j y_i y_j \kappa(x_i, x_j)"
)
G_LATEX = r"g_s = \sum_i \alpha_i y_i \kappa(x_s, x_i)"
BIAS_LATEX = r"b = \frac{1}{|S|}\sum_{s \in S}(y_s - g_s),\quad 0 < \alpha_s < C"


def dual(lesson: State) -> kit.Page:
    model, canvas, solution = lesson.model, lesson.canvas, lesson.model.solution_
    value = number(model.alpha_.sum()) - fraction(solution.squared_norm, 2)
    points = canvas.points(dimmed=model.alpha_ == 0, numbered=True)
    return kit.Page(
        _("The same dual, with κ"),
        _(
            "κ takes the place of the inner product, and SMO solves as before, with Σαy = 0 and "
            "0 ≤ α ≤ C. The ringed rows get an α above 0."
        ),
        [canvas.figure([support_rings(canvas, model.support_), points])],
        [kit.Formula(DUAL_LATEX, [worked("", value, equals=solution.objective)], "6.23")],
        kit.row_table(
            lesson, {"y": lesson.y, "α": model.alpha_}, model.support_, expansion.MOST_LISTED
        ),
        values={"alpha": model.alpha_},
    )


def bias(lesson: State) -> kit.Page:
    canvas, free = lesson.canvas, lesson.free
    formulas = expansion.bias_working(
        lesson, G_LATEX, kit.Formula(BIAS_LATEX), lambda row: given(lesson.y[row])
    )
    caption = _(
        "S is the support vectors with α below C. Each must have f(x) = y, so b is what its sum "
        "g lacks."
    )
    points = canvas.points(dimmed=lesson.all_but(free), numbered=True)
    marks: list[kit.Mark] = []
    if len(free):
        ends = canvas.xy[lesson.model.support_]
        marks = [kit.spokes("pair", canvas.xy[free[0]], ends[kit.thinned(len(ends))], width=1)]
    return kit.Page(
        _("The offset b"),
        caption if len(free) else expansion.no_free_caption(),
        [canvas.figure([*marks, support_rings(canvas, free), points])],
        formulas,
        values={"b": lesson.model.solution_.b},
    )


def surface(lesson: State, count: int) -> kit.Page:
    """With the terms of the `count` heaviest support vectors."""
    model, canvas = lesson.model, lesson.canvas
    added = np.argsort(-model.alpha_, kind="stable")[:count]
    weights = np.where(lesson.all_but(added), 0, lesson.weights)
    caption = _(
        "Each support vector adds its κ, times α: with a plus for “{positive}”, and a minus for "
        "“{negative}”.",
        positive=lesson.samples.classes[1],
        negative=lesson.samples.classes[0],
    )
    if count == len(model.support_):
        caption = _("With every term added, the boundary is where the surface crosses f = 0.")
    marks = street(canvas, model, weights, model.solution_.b)
    side = canvas.figure([*marks, support_rings(canvas, added), canvas.points()])
    newest = int(added[-1])
    line: kit.Working = [
        kit.for_row(lesson.samples.row_label(newest)),
        stated("αy", weights[newest]),
    ]
    return kit.Page(
        _("The surface: {count} of {all} terms", count=count, all=len(model.support_)),
        caption,
        [figures.surface(lesson, weights), side],
        [kit.Formula(F_LATEX, [line], "6.24")],
    )


def _summary(lesson: State, model: SupportVectorClassifier, predicted: Labels) -> kit.TableRow:
    name = str(KERNEL_NAMES[model.kernel])
    accuracy = kit.percent(float(np.mean(predicted == lesson.samples.y)))
    return kit.TableRow([name, kit.exact(model.C_), str(len(model.support_)), accuracy])


def linear(lesson: State, machine: OtherMachine) -> kit.Page:
    other = machine.model
    samples, canvas, model = lesson.samples, lesson.canvas, lesson.model
    predicted = other.predict(samples.X)
    both = np.intersect1d(model.support_, other.support_).tolist()
    rows = Listing(map(samples.row_label, both), expansion.MOST_NAMED)
    lines = [
        *expansion.model_lines(other),
        expansion.support_line(lesson, other),
        _("In both machines: {rows}", rows=rows) if both else _("The two share none."),
    ]
    summary = [_summary(lesson, other, predicted), _summary(lesson, model, lesson.predicted)]
    return kit.Page(
        _("Beside the linear kernel"),
        _(
            "A straight street cannot bend around the classes, and every row that is left inside "
            "it or on the wrong side becomes a support vector."
        ),
        [canvas.figure([*trained_street(canvas, other), canvas.points(predicted, numbered=True)])],
        [kit.Formula(LINE_LATEX, lines)],
        kit.Table([_("Kernel"), "C", _("Support vectors"), _("Accuracy")], summary),
        values={"support_vectors": samples.rows[other.support_] + 1, "alpha": other.alpha_},
    )


def query(lesson: State) -> kit.Page:
    model, canvas = lesson.model, lesson.canvas
    x, f = model.scaling_.apply(lesson.sample), model.decision_function([lesson.sample])[0]
    line = worked("f(x)", expansion.terms(model, x) + number(model.solution_.b), equals=f)
    kappa = model.kernel_(x[np.newaxis], lesson.X)[0]
    marks = [*trained_street(canvas, model), canvas.points(), lesson.query_handle(lesson.sample)]
    caption = _(
        "Each support vector votes with αy, weighted by its κ with x. The sign of f decides."
    )
    if lesson.is_sample_tied:
        caption = _("The votes and b add up to 0: x is on the boundary, so either class will do.")
    return kit.Page(
        _("The new sample gets “{name}”", name=lesson.samples.classes[int(f > 0)]),
        caption,
        [canvas.figure(marks, hint=_("Drag the new sample"))],
        [kit.Formula(F_LATEX, [["x =", number(x)], line], "6.24")],
        kit.row_table(lesson, {"αy": lesson.weights, "κ": kappa}, model.support_),
        values={"f": f},
    )


def result(lesson: State) -> kit.Page:
    model, samples, canvas = lesson.model, lesson.samples, lesson.canvas
    kernel, predicted = model.kernel_, lesson.predicted
    title, offers = _("The machine with a kernel"), lesson.remedies()
    caption = _(
        "The street is straight in the feature space, and takes this shape among the rows. Only "
        "the support vectors hold it."
    )
    is_useless = bool(np.ptp(predicted) == 0)
    is_by_heart = expansion.is_by_heart(lesson)
    if is_by_heart:
        title = _("Learned by heart")
        caption = _(
            "σ is so small that most rows stand alone under their own bumps. Between them f is "
            "just b, so the training accuracy says nothing about new samples."
        )
    elif is_useless:
        title = _("One class for every row")
        caption = _("Either C is too small, or this kernel cannot tell the classes apart.")
    elif (predicted != samples.y).any() and kernel.uses_distance:
        caption = _(
            "A smaller σ or a larger C would bend the street around more of the rows, at the "
            "risk of following their noise."
        )
    elif kernel.name == "sigmoid":
        caption = _("This kernel may have no feature space. Only the support vectors hold f.")
    is_typed = lesson.settings[C] is not None or lesson.settings[SIGMA] is not None
    if is_typed and (is_by_heart or is_useless):
        offers.append(
            kit.Offer(Text("Let the settings suit the data"), (C.to(None), SIGMA.to(None)))
        )
    if kernel.name == "polynomial" and not kernel.coef0 and (predicted != samples.y).any():
        offers.append(kit.Offer(Text("Add the lower degrees: c = 1"), (KERNELS.coef0.to(1.0),)))
    lines = [
        *expansion.model_lines(model),
        expansion.support_line(lesson, model),
        *kit.accuracy_lines(samples, predicted),
    ]
    marks = [*trained_street(canvas, model), canvas.points(predicted, numbered=True)]
    return kit.Page(
        title,
        caption,
        [canvas.figure(marks, hint=_("Drag a point: the surface follows"))],
        [kit.Formula(LINE_LATEX if lesson.is_linear else F_LATEX, lines)],
        notes=lesson.cautions(),
        offers=offers,
        alarm=is_useless or is_by_heart,
    )
