"""The parts of one update: the pair, its segment, the parabola, clipping, and b."""

import numpy as np

from gui import kit
from gui.lessons.svm.smo import figures
from gui.lessons.svm.smo.state import Moment, State, Update, is_clipped
from gui.page.arithmetic import (
    Expression,
    brackets,
    fraction,
    largest,
    number,
    smallest,
    total_over,
    typed,
    worked,
)
from gui.text import _

ETA = r"\eta = \kappa_{ii} + \kappa_{jj} - 2\kappa_{ij}"
PEAK = r"\alpha_j^{*} = \alpha_j + \frac{y_j(E_i - E_j)}{\eta}"
CLIP = r"\alpha_j' = \min(\max(\alpha_j^{*}, L), H)"
PARTNER = r"\alpha_i' = \alpha_i + y_i y_j(\alpha_j - \alpha_j')"


def _title(update: Update, part: str) -> str:
    return _("Update {n}: {part}", n=update.number, part=part)


def pair_table(lesson: State, update: Update) -> kit.Table:
    before, digits = update.before, lesson.digits

    def cells(row: int) -> list[str]:
        name = {update.move.i: "i = ", update.move.j: "j = "}.get(row, "")
        numbers = [kit.exact(lesson.y[row]), digits(before.alpha[row]), digits(before.E[row])]
        return [name + lesson.samples.row_label(row), *numbers]

    headers, rows = ["#", "y", "α", "E"], lesson.samples.rows
    return kit.table(headers, len(rows), cells, shown=update.rows, rows=rows.item)


def _output(lesson: State, moment: Moment, row: int) -> Expression:
    """f of that row, term by term."""
    support = np.flatnonzero(moment.alpha)
    if not len(support):
        return number(moment.b)
    kappa = lesson.model.kernel_(lesson.X[support], lesson.X[[row]])[:, 0]
    signed = (moment.alpha * lesson.y)[support]
    return total_over(lambda weight, each: number(weight) * each, signed, kappa) + moment.b


def pair(lesson: State, update: Update) -> kit.Page:
    caption = _(
        "Row i has the lowest error of those whose αy can rise, and row j the highest of those "
        "whose αy can fall. No pair breaks the KKT conditions by more."
    )
    if update.number <= len(lesson.model.pairs):
        caption = _("This pair is your own choice. No pair can make the dual fall.")
    book = _("The watermelon book instead takes the row farthest from i as j.")
    before = update.before
    errors = [
        worked(name, _output(lesson, before, row) - int(lesson.y[row]), equals=before.E[row])
        for name, row in zip(("Eᵢ", "Eⱼ"), update.rows, strict=True)
    ]
    return kit.Page(
        _title(update, _("choose a pair")),
        caption,
        [figures.canvas(lesson, before, update, choosing=True)],
        [kit.Formula(r"E_i = \sum_k \alpha_k y_k \kappa(x_k, x_i) + b - y_i", errors)],
        pair_table(lesson, update),
        notes=[book] if update.number == 1 else [],
        values={"rows": lesson.samples.rows[update.rows] + 1, "E": before.E},
    )


def segment(lesson: State, update: Update) -> kit.Page:
    move, C = update.move, lesson.model.C_
    alpha_i, alpha_j = map(number, update.old_alphas)
    y_i, y_j = lesson.y[update.rows].astype(np.intp)
    c = update.old_alphas @ lesson.y[update.rows]
    if y_i == y_j:
        latex = r"L = \max(0, \alpha_i + \alpha_j - C),\ H = \min(C, \alpha_i + \alpha_j)"
        low, high = alpha_i + alpha_j - typed(C), alpha_i + alpha_j
    else:
        latex = r"L = \max(0, \alpha_j - \alpha_i),\ H = \min(C, C + \alpha_j - \alpha_i)"
        low, high = alpha_j - alpha_i, typed(C) + alpha_j - alpha_i
    ends: list[kit.Working] = [
        worked("L", largest(0, low), equals=move.low),
        worked("H", smallest(typed(C), high), equals=move.high),
    ]
    return kit.Page(
        _title(update, _("the segment")),
        _(
            "With every other α held, Σαy = 0 keeps the pair on a line. Both must stay between 0 "
            "and C, which leaves αⱼ the range from L to H."
        ),
        [figures.box(lesson, update)],
        [
            kit.Formula(
                r"\alpha_i y_i + \alpha_j y_j = c = -\sum_{k \neq i,j} \alpha_k y_k",
                [worked("c", alpha_i * y_i + alpha_j * y_j, equals=c)],
                "6.14, 6.15, 6.16",
            ),
            kit.Formula(latex, ends),
        ],
        values={"L": move.low, "H": move.high},
    )


def parabola(lesson: State, update: Update) -> kit.Page:
    move, X = update.move, lesson.X[update.rows]
    K = lesson.model.kernel_(X, X)
    eta = worked("η", number(K[0, 0]) + K[1, 1] - 2 * number(K[0, 1]), equals=move.eta)
    formulas = [kit.Formula(ETA, [eta])]
    if update.has_peak:
        title = _("the parabola")
        caption = _("Along the line the dual is a parabola in αⱼ, so its peak needs no search.")
        E_i, E_j = update.before.E[update.rows]
        slope = int(lesson.y[move.j]) * (number(E_i) - E_j)
        peak = update.old_alphas[1] + fraction(slope, move.eta)
        formulas.append(kit.Formula(PEAK, [worked("αⱼ*", peak, equals=move.peak)]))
    elif move.eta < -1e-9 * np.abs(K).max():
        title = _("no peak")
        caption = _(
            "η is negative, which shows that this kernel is not positive definite. The dual "
            "curves upwards and has no peak, so αⱼ goes uphill as far as it can. SMO will still "
            "stop, but perhaps only at a local maximum."
        )
    else:
        title = _("a straight slope")
        caption = _(
            "The kernel cannot tell these two rows apart, so η = 0 and there is nothing to divide "
            "by. The dual is a straight line, and αⱼ goes uphill as far as it can."
        )
    return kit.Page(
        _title(update, title),
        caption,
        [figures.parabola(lesson, update)],
        formulas,
        values={"eta": move.eta, "peak": move.peak},
    )


def clip(lesson: State, update: Update) -> kit.Page:
    move, (old_i, old_j) = update.move, update.old_alphas
    caption = _("The peak lies on the segment, so αⱼ goes there. αᵢ follows, to keep Σαy = 0.")
    if move.alpha_j == old_j:
        caption = _("This pair is already as good as its segment allows, so nothing moves.")
    elif is_clipped(move):
        caption = _("The dual rises past the segment, so αⱼ stops at its end. αᵢ follows.")
    clipped = smallest(largest(move.peak, move.low), move.high)
    partner = old_i + int(lesson.y[move.i] * lesson.y[move.j]) * (number(old_j) - move.alpha_j)
    return kit.Page(
        _title(update, _("clip")),
        caption,
        [figures.parabola(lesson, update, moved=True), figures.box(lesson, update, moved=True)],
        [
            kit.Formula(CLIP, [worked("αⱼ′", clipped, equals=move.alpha_j)]),
            kit.Formula(PARTNER, [worked("αᵢ′", partner, equals=move.alpha_i)]),
        ],
        values={"alpha_i": move.alpha_i, "alpha_j": move.alpha_j},
    )


def bias(lesson: State, update: Update) -> kit.Page:
    after, y = update.after, lesson.y
    sums = after.E + y - after.b  # f without b
    free = np.flatnonzero((after.alpha > 0) & (after.alpha < lesson.model.C_))
    caption = _(
        "A row with 0 < α < C should have f(x) = y, and so asks for a b. Their mean is taken, "
        "since they need not agree before the optimum."
    )
    equation = "6.18"
    if not len(free):
        free, equation = np.array(after.worst), ""
        caption = _(
            "No α lies strictly between 0 and C, so no row fixes b. It is put midway between what "
            "the two rows of the worst pair ask for."
        )
    terms = total_over(lambda own, g: brackets(int(own) - number(g)), y[free], sums[free])
    return kit.Page(
        _title(update, _("b and the new street")),
        caption,
        [figures.canvas(lesson, after, update)],
        [
            kit.Formula(r"g(x) = \sum_k \alpha_k y_k \kappa(x_k, x)"),
            kit.Formula(
                r"b = \frac{1}{|S|}\sum_{s \in S}(y_s - g(x_s))",
                [worked("b", fraction(terms, len(free)), equals=after.b)],
                equation,
            ),
        ],
        values={"alpha": after.alpha, "b": after.b, "dual": after.dual},
    )
