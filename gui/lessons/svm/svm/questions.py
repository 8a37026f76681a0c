"""What "Try it first" asks in the lesson on margins."""

from gui import kit
from gui.lessons.svm.shared.street import straight_street
from gui.lessons.svm.svm import margin_pages
from gui.lessons.svm.svm.state import HandLine, State, Street
from gui.page.arithmetic import given, number
from gui.text import _


def _street(lesson: State, street: Street, row: int | None = None) -> list[kit.Figure]:
    marks = [*straight_street(lesson.canvas, street.beta), lesson.canvas.points()]
    if row is not None:
        marks.append(kit.row_name(lesson.samples, lesson.canvas.xy, row))
    return [lesson.figure(marks)]


def margin(lesson: State) -> kit.Question:
    street = HandLine(lesson).street
    givens = [margin_pages.weights_line(street), *kit.left_out_terms("w²", street.w**2)]
    return kit.TypeNumber(
        _("How wide is this street, from kerb to kerb?"),
        _("Each kerb is 1/‖w‖ from the line, and ‖w‖ is the root of the sum of squares."),
        _street(lesson, street),
        formulas=[kit.Formula(margin_pages.MARGIN, givens)],
        value=street.width,
    )


def slack(lesson: State) -> kit.Question:
    street = HandLine(lesson).soft_street
    row = int(street.z.argmin())
    y = int(lesson.y[row])
    givens: kit.Working = ["y =", number(y), ",  f(x) =", number(y * street.z[row])]
    return kit.TypeNumber(
        _("What slack does row {row} need?", row=lesson.samples.row_label(row)),
        _("Multiply f(x) by y, and see how far that falls short of 1."),
        _street(lesson, street, row),
        formulas=[kit.Formula(margin_pages.SLACK, [givens])],
        value=float(street.xi[row]),
        slack=10.0**-lesson.digits.decimals,
    )


def multiplier(lesson: State) -> kit.Question:
    best, alpha = lesson.best, lesson.model.alpha_
    row = lesson.clearest_row
    options = ["α = 0", "α > 0"] if lesson.is_hard else ["α = 0", "0 < α < C", "α = C"]
    return kit.ChooseOne(
        _("How hard does row {row} push on its kerb?", row=lesson.samples.row_label(row)),
        _("Is it outside the street, on its own kerb, or past it?"),
        _street(lesson, best, row),
        formulas=[kit.Formula("", [["y·f(x) =", number(best.z[row])]])],
        options=options,
        right={int(alpha[row] > 0) + int(alpha[row] == lesson.model.C_)},
    )


def bias(lesson: State) -> kit.Question:
    best, row = lesson.best, int(lesson.free[0])
    x = lesson.X[row]
    givens: list[kit.Working] = [
        ["w =", number(best.w)],
        ["x =", given(x), f",  y = {kit.exact(lesson.y[row])}"],
        *kit.left_out_terms("w·x", best.w * x),
    ]
    return kit.TypeNumber(
        _("Row {row} stands on its kerb. What is b?", row=lesson.samples.row_label(row)),
        _("On its kerb, wᵀx + b equals the row's y."),
        _street(lesson, best, row),
        formulas=[kit.Formula(r"y_s(w^{\mathrm{T}}x_s + b) = 1", givens)],
        value=best.b,
        slack=kit.rounding_slack(best.w, x, lesson.digits),
    )
