"""What "Try it first" asks in the AdaBoost lesson."""

from algorithms.ensembles.adaboost import Round, Verdict
from gui import kit
from gui.lessons.ensembles.adaboost import figures, round_pages
from gui.lessons.ensembles.adaboost.round_pages import named
from gui.lessons.ensembles.adaboost.state import State
from gui.lessons.ensembles.adaboost.voting_pages import voters_grid
from gui.page.arithmetic import fine, number
from gui.text import _

MOST_TERMS = 8  # of a sum that is asked for


def voters(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("In (a), each voter gets two samples right. How many does their majority get right?"),
        _("Count the right answers in each column. Two are a majority."),
        [voters_grid(with_vote=False)],
        value=3,
        counted=True,
    )


def has_short_error(lesson: State, round_: Round) -> bool:
    return 2 <= len(lesson.wrong_rows(round_)) <= MOST_TERMS


def error(lesson: State, round_: Round) -> kit.Question:
    wrong = lesson.wrong_rows(round_)
    return kit.TypeNumber(
        _("The ringed rows are misclassified. What is the weighted error ε?"),
        _("Add up the weights of the ringed rows."),
        [figures.on_weights(lesson, round_)],
        formulas=[kit.Formula(round_pages.ERROR_LATEX)],
        table=kit.row_table(lesson, {named("D", round_): round_.D}, wrong, shown=MOST_TERMS),
        value=round_.epsilon,
        slack=len(wrong) * 10.0**-lesson.digits.decimals / 2,
    )


def alpha(lesson: State, round_: Round) -> kit.Question:
    given: kit.Working = [f"{named('ε', round_)} =", fine(round_.epsilon)]
    return kit.TypeNumber(
        _("What weight α does this learner get in the vote?"),
        _("Take the natural logarithm of the odds of being right, and halve it."),
        [figures.on_weights(lesson, round_)],
        formulas=[kit.Formula(round_pages.ALPHA_LATEX, [given])],
        value=round_.alpha,
    )


def weight(lesson: State, round_: Round) -> kit.Question:
    row = int(lesson.wrong_rows(round_)[0])
    givens: list[kit.Working] = [
        [f"{named('D', round_)} =", fine(round_.D[row])],
        [f"{named('α', round_)} =", number(round_.alpha)],
        [f"{named('Z', round_)} =", number(round_.Z)],
    ]
    return kit.TypeNumber(
        _(
            "Row {row} was misclassified. What is its new weight?",
            row=lesson.samples.row_label(row),
        ),
        _("Here f·h = −1, so its weight is multiplied by exp(α), and then divided by Z."),
        [figures.on_weights(lesson, round_)],
        formulas=[kit.Formula(round_pages.WEIGHTS_LATEX, givens)],
        value=float(round_.D_next[row]),
    )


def stop(lesson: State, round_: Round) -> kit.Question:
    return kit.ChooseOne(
        _("What say does the formula give a learner with this error?"),
        _("See what becomes of (1 − ε)/ε, and then of its logarithm."),
        [figures.on_weights(lesson, round_)],
        formulas=[kit.Formula(round_pages.ALPHA_LATEX, [["ε =", number(round_.epsilon)]])],
        options=[_("None, or less than none"), _("As much as any other"), _("An infinite say")],
        right={2 if round_.verdict is Verdict.PERFECT else 0},
    )
