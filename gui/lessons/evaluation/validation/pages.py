"""The pages of the validation lesson, from the split to the final model."""

import numpy as np

from algorithms.evaluation.validation import MOST_TRAINING_ROWS_SCORED, FoldScored
from gui import kit
from gui.lessons.evaluation.shared.settings import reshuffle
from gui.lessons.evaluation.validation import comparison_pages, figures, settings
from gui.lessons.evaluation.validation.figures import error_curves, fitted
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.lessons.evaluation.validation.working import fold_formula, mean_formula
from gui.page.arithmetic import stated, total_over, typed, worked
from gui.text import Text, _


def deal(lesson: State) -> kit.Page:
    samples, split = lesson.samples, lesson.split
    latex, sizes = r"D = D_1 \cup \dots \cup D_n", split.sizes
    if split.method == settings.HOLD_OUT:
        title, latex = _("Hold some rows out"), r"D = D_1 \cup S"
        sizes = np.append(sizes, np.count_nonzero(split.folds < 0))
        caption = _("One random part is set aside to validate on. It costs only one model.")
    elif split.method == settings.LEAVE_ONE_OUT:
        title = _("Every row is a fold")
        caption = _(
            "Each row is left out in turn. Nothing is random, but it takes as many models as "
            "there are rows."
        )
    else:
        title = _("Deal the rows into {count} folds", count=split.count)
        caption = _("Each fold takes its turn to validate a model that learns from all the others.")
    return kit.Page(
        title,
        caption,
        figures.dealt(lesson),
        [kit.Formula(latex, [worked("", total_over(typed, sizes, most=4), equals=len(samples))])],
        values={"folds": split.folds + 1},
        offers=_reshuffle(lesson),
    )


def strata(lesson: State) -> kit.Page:
    samples, folds = lesson.samples, lesson.split.folds
    parts = np.where(folds < 0, 1, folds)  # a hold-out's training rows are its second part
    counts = np.zeros((len(samples.classes), parts.max() + 1), dtype=np.intp)
    np.add.at(counts, (samples.y, parts), 1)
    lines = [
        f"{name}:  {' : '.join(map(str, sizes))}"
        for name, sizes in (("D", counts.sum(axis=1)), ("D₁", counts[:, 0]))
    ]
    return kit.Page(
        _("Keep the classes in proportion"),
        _(
            "The split is stratified: each class is shared out separately, so every part "
            "resembles the whole as nearly as it can."
        ),
        [figures.contents(lesson, counts)],
        [kit.Formula("", lines)],
    )


def fold(lesson: State, scored: FoldScored) -> kit.Page:
    return kit.Page(
        _("Validate on fold {number}", number=scored.fold + 1),
        _(
            "A new model ({name}) learns from the other {count} {count:row|rows}. Its error "
            "is taken only on what it did not see.",
            name=lesson.candidates[0].name,
            count=len(lesson.samples) - len(scored.tested),
        ),
        [
            figures.answers(lesson, scored.tested, scored.predicted, scored.model),
            figures.rounds(lesson, known=scored.fold + 1, current=scored.fold),
        ],
        [fold_formula(lesson, scored)],
        values={"error": scored.error, "training_error": scored.training_error},
    )


def average(lesson: State) -> kit.Page:
    first, notes = lesson.candidates[0], []
    caption = _(
        "The mean of the folds' errors is the estimate for new rows. The training error is no "
        "such estimate: the model has seen those rows."
    )
    if lesson.split.count == 1:
        caption = _(
            "With one fold, its error is the whole estimate. Another shuffle may give another."
        )
    most = MOST_TRAINING_ROWS_SCORED
    if len(lesson.samples) - lesson.split.sizes.min() > most:
        notes.append(
            _("Above {count} training rows, the training error is taken on a sample.", count=most)
        )
    if not lesson.regression and np.ptp(lesson.split.sizes):
        notes.append(
            _(
                "The folds differ in size and yet count alike, so the mean need not equal the "
                "share of all rows that were misclassified."
            )
        )
    return kit.Page(
        _("The validation error is {value}", value=lesson.digits(first.error)),
        caption,
        [figures.outcome(lesson)],
        [mean_formula(lesson, first), kit.Formula("", [_training_error(first)])],
        values={"error": first.error, "training_error": first.training_error},
        notes=notes,
        offers=_reshuffle(lesson),
    )


def candidate(lesson: State, position: int) -> kit.Page:
    previous, tried = lesson.candidates[position - 1 : position + 1]
    change = _("The model may now bend more.")
    if lesson.complexity and lesson.complexity.larger_is_simpler:
        change = _("More neighbours make a smoother model.")
    old, new = lesson.digits(previous.error), lesson.digits(tried.error)
    if old == new:
        effect = _("On the same folds, the validation error stays at {new}.", new=new)
    elif tried.error < previous.error:
        effect = _(
            "On the same folds, the validation error falls from {old} to {new}.", old=old, new=new
        )
    else:
        effect = _(
            "On the same folds, the validation error rises from {old} to {new}.", old=old, new=new
        )
    return kit.Page(
        _("Try {name}", name=tried.name),
        _("{first} {second}", first=change, second=effect),
        [*figures.drawn_model(lesson, tried), error_curves(lesson, tried, position + 1)],
        [_both_errors(tried)],
        values={"value": tried.value, "error": tried.error},
    )


def best(lesson: State, tied: bool) -> kit.Page:
    winner = lesson.best
    notes = [_("Of values that tie, the simplest model is taken.")] if tied else []
    return kit.Page(
        _("Choose {name}", name=winner.name),
        _(
            "Take the lowest validation error. Too flexible a model overfits: only its "
            "training error is low. Too simple a model underfits: both are high."
        ),
        [error_curves(lesson, winner), *figures.drawn_model(lesson, winner)],
        [_both_errors(winner)],
        values={"best": winner.value},
        notes=notes,
        offers=_reshuffle(lesson),
    )


def result(lesson: State) -> kit.Page:
    chosen, notes = lesson.chosen, []
    if len(lesson.candidates) > 1:
        side = error_curves(lesson, chosen, drags=True)
        notes.append(
            _(
                "These folds also chose the value, so the lowest of their errors tends to be "
                "too hopeful. A fair test needs rows that you hold out."
            )
        )
    elif lesson.shuffles:
        side = comparison_pages.figure(lesson)
    else:
        side = figures.rounds(lesson)
    return kit.Page(
        _("Train the final model"),
        _(
            "Validation was only for measuring. The model to use ({name}) learns from all "
            "{count} rows, and that estimate stands for its error.",
            name=chosen.name,
            count=len(lesson.samples),
        ),
        [fitted(lesson, chosen), side],
        [kit.Formula("", [stated(_("Validation error"), chosen.error)])],
        notes=[*notes, *chosen.configured.notes()],
        offers=_further_offers(lesson),
    )


def _training_error(tried: Candidate) -> kit.Working:
    return stated(_("Training error"), tried.training_error)


def _both_errors(tried: Candidate) -> kit.Formula:
    validation = stated(_("Validation error"), tried.error)
    return kit.Formula("", [validation, _training_error(tried)])


def _reshuffle(lesson: State) -> list[kit.Offer]:
    return [] if lesson.split.method == settings.LEAVE_ONE_OUT else [reshuffle(lesson.settings)]


def _further_offers(lesson: State) -> list[kit.Offer]:
    # With several candidates, the step that chooses among them offers to reshuffle.
    offers = _reshuffle(lesson) if len(lesson.candidates) == 1 else []
    if not lesson.settings[settings.COMPARE]:
        offers.append(kit.Offer(Text("Compare the ways to split"), (settings.COMPARE.to(True),)))
    if lesson.regression and not lesson.settings[settings.DECOMPOSE]:
        offers.append(kit.Offer(Text("Bias and variance"), (settings.DECOMPOSE.to(True),)))
    return offers
