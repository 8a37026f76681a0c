"""The pages of the lasso lesson on the two penalties, and on the choice of λ."""

import numpy as np

from algorithms.sparse.choosing import FOLDS
from algorithms.sparse.proximal import objective
from gui import kit
from gui.kit.regression import fit_figure, linear_text
from gui.lessons.sparse.lasso import figures, plane
from gui.lessons.sparse.lasso.state import State
from gui.page.arithmetic import absolute, largest, number, stated, total_over, typed, worked
from gui.text import Listing, _

SQUARES = r"\sum_i (y_i - w^{\mathrm{T}}x_i - b)^2"


def squares(lesson: State) -> kit.Page:
    model, samples = lesson.least_squares, lesson.samples
    fitted = linear_text(model.coef_, samples.names, model.intercept_, lesson.digits)
    return kit.Page(
        _("Least squares uses every feature"),
        _(
            "It gives a weight to whatever lowers the error, however little. With many features "
            "and few rows, much of that is noise."
        ),
        [fit_figure(lesson.canvas, model.predict)],
        [kit.Formula(rf"\min_w f(w),\quad f(w) = {SQUARES}", [f"y ≈ {fitted}"], "11.5")],
        values={"least_squares_w": model.coef_},
    )


def scaling(lesson: State) -> kit.Page:
    found = lesson.model.scaling_
    return kit.Page(
        _("Standardise, so that the penalty is fair"),
        _(
            "A penalty charges every weight alike, so a feature's unit would decide its fate. "
            "Until the result, x and w are those of the standardised features."
        ),
        kit.scaling_figures(lesson.canvas, found),
        [kit.scaling_formula(lesson, found)],
    )


def _slice_notes(lesson: State) -> list[str]:
    note = _("Only two weights are shown. The others are held at their LASSO values.")
    return [note] if len(lesson.best) > 2 else []


def circle(lesson: State) -> kit.Page:
    w, has_plane = lesson.on_plane.ridge(lesson.l1), len(lesson.pair) == 2
    caption = _(
        "The weights of equal penalty form a circle. The best lie where a contour of f touches "
        "one: nearer the origin than before, but hardly ever on an axis."
    )
    if not has_plane:
        caption = _("The penalty moves the lowest point towards 0, but never all the way.")
    if lesson.l1 == 0:
        caption = _("With λ = 0 there is no penalty, so the weights are those of least squares.")
    lines = [stated("λ", typed(lesson.l1))]
    lines += [stated(lesson.symbol("w", j), each) for j, each in zip(lesson.pair, w, strict=True)]
    note = _("Cross-validation has chosen λ; a later step shows how.")
    return kit.Page(
        _("Ridge regression shrinks the weights"),
        caption,
        [plane.circle(lesson) if has_plane else figures.Section(lesson).penalised(squared=True)],
        [kit.Formula(r"\min_w f(w) + \lambda \|w\|_2^2", lines, "11.6")],
        notes=[note] * (lesson.model.l1 is None) + _slice_notes(lesson),
    )


def diamond(lesson: State) -> kit.Page:
    w, has_plane = lesson.best, len(lesson.pair) == 2
    caption = _(
        "Now the weights of equal penalty form a diamond. Its corners lie on the axes, and the "
        "contour touches one of them: there a weight is exactly 0."
    )
    if w[lesson.pair].all():
        caption = _(
            "Now the weights of equal penalty form a diamond. Here the contour touches a side. "
            "With a larger λ it usually meets a corner, where a weight is exactly 0."
        )
    if not w.any():
        caption = _("This λ is so large that the diamond has shrunk to a point: every weight is 0.")
    if not has_plane:
        caption = _(
            "|w| has a corner at 0. Once λ is large enough, that corner is the lowest point."
        )
    if lesson.l1 == 0:
        caption = _("With λ = 0 there is no penalty, so the weights are those of least squares.")
    size = total_over(absolute, w[w != 0]) if w.any() else number(0)
    total = number(lesson.f.value(w)) + typed(lesson.l1) * size
    lines = [stated(lesson.symbol("w", j), w[j]) for j in lesson.pair]
    lines.append(worked("f + λ‖w‖₁", total, equals=objective(lesson.f, lesson.l1, w)))
    return kit.Page(
        _("LASSO sets weights to 0"),
        caption,
        [plane.diamond(lesson) if has_plane else figures.Section(lesson).penalised(squared=False)],
        [kit.Formula(r"\min_w f(w) + \lambda \|w\|_1", lines, "11.7")],
        notes=_slice_notes(lesson),
    )


def path(lesson: State) -> kit.Page:
    slopes = lesson.first_step.gradient
    sizes = [absolute(slope) for slope in sorted(slopes, key=abs, reverse=True)[:3]]
    greatest = largest(*sizes) if len(sizes) > 1 else sizes[0]
    line = worked("λ₀", greatest, equals=lesson.f.largest_l1())
    last = [lesson.samples.names[j] for j in lesson.last_to_go]
    caption = _(
        "Each curve is one weight at the minimum. As λ grows they reach 0 one after another, "
        "and the last to go is “{name}”, at λ₀.",
        name=last[0],
    )
    if len(last) > 1:
        caption = _(
            "Each curve is one weight at the minimum. As λ grows they all reach 0, and the last "
            "go together, at λ₀: {names}.",
            names=Listing(last),
        )
    return kit.Page(
        _("A larger λ keeps fewer features"),
        caption,
        [figures.path(lesson)],
        [
            kit.Formula(r"\lambda_0 = \max_j |\nabla_j f(0)|", [line]),
            kit.Formula("", [stated(_("Features kept at this λ"), np.count_nonzero(lesson.best))]),
        ],
        values={"largest_l1": lesson.f.largest_l1()},
    )


def validation(lesson: State) -> kit.Page:
    trials = lesson.model.trials_
    lines = [stated("λ", typed(lesson.l1)), stated("MSE", min(each.error for each in trials))]
    return kit.Page(
        _("Choose λ by cross-validation"),
        _(
            "Too small a λ fits the noise, and too large a one drops features that matter. Each is "
            "tried on {folds} folds, and the one with the least error is taken.",
            folds=min(FOLDS, len(lesson.samples)),
        ),
        [figures.validation(lesson)],
        [kit.Formula("", lines)],
        values={"l1s": [each.l1 for each in trials], "errors": [each.error for each in trials]},
        notes=[_("That λ often keeps some useless features. A somewhat larger one drops them.")],
    )
