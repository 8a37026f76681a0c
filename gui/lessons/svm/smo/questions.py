"""What "Try it first" asks in the SMO lesson."""

from gui import kit
from gui.lessons.svm.smo import figures, update_pages
from gui.lessons.svm.smo.state import State, Update
from gui.page.arithmetic import number
from gui.text import _


def direction(lesson: State, update: Update) -> kit.Question:
    return kit.ChooseOne(
        _("If αⱼ rises, what must αᵢ do?"),
        _("αᵢyᵢ + αⱼyⱼ must not change. Look at the two signs."),
        [figures.canvas(lesson, update.before, update)],
        table=update_pages.pair_table(lesson, update),
        options=[_("Rise by as much"), _("Fall by as much"), _("Stay as it is")],
        right={int(lesson.is_one_class(update.move))},
    )


def peak(lesson: State, update: Update) -> kit.Question:
    return kit.TypeNumber(
        _("At which αⱼ does the dual peak, if the box is ignored?"),
        _("Mind the order Eᵢ − Eⱼ, and the sign yⱼ."),
        [figures.canvas(lesson, update.before, update)],
        formulas=[kit.Formula(update_pages.PEAK, [["η =", number(update.move.eta)]])],
        table=update_pages.pair_table(lesson, update),
        value=update.move.peak,
        slack=kit.last_digit(lesson.digits, update.move.peak),
    )


def partner(lesson: State, update: Update) -> kit.Question:
    move = update.move
    givens: kit.Working = [
        "αⱼ* =",
        number(move.peak),
        ",  L =",
        number(move.low),
        ",  H =",
        number(move.high),
    ]
    return kit.TypeNumber(
        _("What is the new αᵢ?"),
        _("Clip αⱼ to its segment first. Then αᵢ moves by as much as αⱼ did."),
        [figures.canvas(lesson, update.before, update)],
        formulas=[kit.Formula(update_pages.PARTNER, [givens])],
        table=update_pages.pair_table(lesson, update),
        value=move.alpha_i,
        slack=kit.last_digit(lesson.digits, move.alpha_i),
    )
