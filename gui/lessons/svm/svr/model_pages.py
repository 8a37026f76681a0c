"""The second half of support vector regression: from the multipliers to f."""

from dataclasses import replace

import numpy as np

from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.svm.shared import expansion
from gui.lessons.svm.shared.street import support_rings
from gui.lessons.svm.svr import figures
from gui.lessons.svm.svr.settings import EPSILON, KERNEL
from gui.lessons.svm.svr.state import State
from gui.page.arithmetic import Expression, given, number, stated, total_over, worked
from gui.text import Text, _

KERNEL_LATEX = r"f(x) = \sum_i (\hat\alpha_i - \alpha_i)\kappa(x, x_i) + b"
G_LATEX = r"g_s = \sum_i (\hat\alpha_i - \alpha_i)\kappa(x_s, x_i)"
BIAS_LATEX = r"b = y_s \pm \epsilon - g_s"


def _pull_table(lesson: State) -> kit.Table:
    support = lesson.model.support_
    return kit.row_table(lesson, {"α̂ − α": lesson.pulls}, support, expansion.MOST_LISTED)


def weights(lesson: State) -> kit.Page:
    model, view = lesson.model, figures.TubeView(lesson)
    feature = lesson.canvas.shown[0]
    x, w = model.support_vectors_[:, feature], model.scaled_weights()
    terms = total_over(lambda pull, each: number(pull) * given(each), model.dual_coef_, x, most=5)
    name = "w" if len(w) == 1 else f"w{kit.subscript(feature + 1)}"
    latex = r"w = \sum_i (\hat\alpha_i - \alpha_i)x_i"
    return kit.Page(
        _("w from the support vectors"),
        _("The pulls up and down add to 0. Where they act decides the slope."),
        [view.figure([view.pulls(), view.rings(model.support_)], numbered=True)],
        [kit.Formula(latex, [worked(name, terms, equals=w[feature])], "6.47")],
        _pull_table(lesson),
        values={"w": w},
    )


def terms(lesson: State) -> kit.Page:
    canvas, rings = lesson.canvas, support_rings(lesson.canvas, lesson.model.support_)
    marks = [*figures.terms(lesson), *figures.tube(lesson), rings, canvas.points(numbered=True)]
    return kit.Page(
        _("f as a sum of kernels"),
        _("Each support vector adds its κ, times α̂ − α. Together with b, they make f."),
        [canvas.figure(marks)],
        [kit.Formula(KERNEL_LATEX, [], "6.56")],
        _pull_table(lesson),
    )


def bias(lesson: State) -> kit.Page:
    view, free, model = figures.TubeView(lesson), lesson.free, lesson.model

    def target(row: int) -> Expression:
        y, epsilon = given(lesson.y[row]), given(model.epsilon_)
        return y - epsilon if lesson.pulls[row] > 0 else y + epsilon

    caption = _(
        "A support vector with α below C lies on the lower edge, where f = y + ε; one with α̂ below "
        "C on the upper, where f = y − ε. Each gives b, and the mean is taken."
    )
    return kit.Page(
        _("The offset b"),
        caption if len(free) else expansion.no_free_caption(),
        [view.figure([view.rings(free)], only=free, numbered=True)],
        expansion.bias_working(lesson, G_LATEX, kit.Formula(BIAS_LATEX, [], "6.54"), target),
        values={"b": model.solution_.b},
    )


def comparison(lesson: State) -> kit.Page:
    canvas, digits, X = lesson.canvas, lesson.digits, lesson.samples.X
    errors = {_("least squares"): lesson.line.predict(X) - lesson.y, "SVR": lesson.z}
    rows = [
        kit.TableRow([name, digits(float(np.mean(z**2))), digits(float(np.median(np.abs(z))))])
        for name, z in errors.items()
    ]
    caption = _(
        "No line has a smaller squared error than least squares. But in SVR no row pulls harder "
        "than C, however far off it is, so an outlier does less harm to the other rows."
    )
    if not lesson.is_linear:
        caption = _("The kernel lets the tube bend with the rows, as a straight line cannot.")
    elif lesson.is_hard:
        caption = _("With C = ∞ the tube must hold every row, so nothing limits an outlier's pull.")
    return kit.Page(
        _("Beside least squares"),
        caption,
        [canvas.figure([*figures.tube(lesson), figures.least_squares(lesson), canvas.points()])],
        table=kit.Table(["", _("Mean squared error"), _("Median |error|")], rows),
    )


def query(lesson: State) -> kit.Page:
    model, canvas, x = lesson.model, lesson.canvas, lesson.sample
    f = model.predict([x])[0]
    if lesson.is_linear:
        line = worked("f(x)", kit.weighted_sum(model.coef_, x, model.intercept_), equals=f)
        formula = kit.Formula(expansion.LINE_LATEX, [line], "6.53")
    else:
        g = expansion.terms(model, model.scaling_.apply(x))
        line = worked("f(x)", g + number(model.intercept_), equals=f)
        formula = kit.Formula(KERNEL_LATEX, [["x =", given(x)], line], "6.56")
    handle = replace(lesson.query_handle(x), at=(x[canvas.shown[0]], f))
    marks = [*figures.tube(lesson), support_rings(canvas, model.support_), canvas.points(), handle]
    return kit.Page(
        _("The prediction is {f}", f=lesson.digits(f)),
        _("A new sample gets the middle of the tube, in the data's own units."),
        [canvas.figure(marks, hint=_("Drag the new sample"))],
        [formula],
        values={"prediction": f},
    )


def result(lesson: State) -> kit.Page:
    model, view = lesson.model, figures.TubeView(lesson)
    title, offers = _("Support vector regression"), lesson.remedies()
    caption = _(
        "The support vectors lie on the tube's edge or outside it. Any other row can move about "
        "inside the tube, or be removed, and this f is still the best."
    )
    is_by_heart = expansion.is_by_heart(lesson)
    if is_flat := not len(model.support_):
        title = _("The tube swallows every row")
        caption = _("A level tube of this height already holds all the rows, so f learns nothing.")
        if lesson.settings[EPSILON] is not None:
            offers.append(kit.Offer(Text("Let ε suit the data"), (EPSILON.to(None),)))
    elif lesson.is_linear:
        offers.append(kit.Offer(Text("Try the Gaussian kernel"), (KERNEL.to("gaussian"),)))
    elif is_by_heart:
        title = _("Learned by heart")
        caption = _(
            "σ is so small that most rows stand alone under their own bumps. Between them f falls "
            "back to b, so a good fit says nothing about new samples."
        )
    lines = [
        *expansion.model_lines(model),
        expansion.support_line(lesson, model),
        stated("R²", model.score(lesson.samples.X, lesson.y)),
    ]
    notes = lesson.cautions()
    if lesson.is_standardized and not (is_flat or is_by_heart):
        notes.append(_("Every row still counts in the standardising."))
    hint = _("Drag a point, or ε: the tube follows")
    page = kit.Page(
        title,
        caption,
        [view.figure([view.rings(model.support_)], numbered=True, hint=hint)],
        [kit.Formula(expansion.LINE_LATEX if lesson.is_linear else KERNEL_LATEX, lines)],
        notes=notes,
        offers=offers,
        alarm=is_flat or is_by_heart,
    )
    return NamedWeights.of(lesson, model.coef_).added_to(page, lesson) if lesson.is_linear else page
