"""The pages of the validation lesson, from the split to the final model."""

from dataclasses import replace

import numpy as np

from algorithms.evaluation.validation import MOST_TRAINING_ROWS_SCORED, FoldScored
from gui import kit
from gui.lessons.evaluation.shared.data_view import has_canvas, shows_model, shows_pictures
from gui.lessons.evaluation.shared.settings import reshuffle
from gui.lessons.evaluation.validation import comparison_pages, figures, settings
from gui.lessons.evaluation.validation.figures import error_curves, fitted, rounds
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.lessons.evaluation.validation.working import fold_formula, mean_formula
from gui.page.arithmetic import stated, total_over, typed, worked
from gui.text import Text, _

MOST_BY_HAND = 10  # rows of a fold, up to which they are listed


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
    notes = []
    if samples.classes and split.method != settings.LEAVE_ONE_OUT:
        notes.append(_("The split is stratified: each class is shared out separately."))
    return kit.Page(
        title,
        caption,
        figures.of_split(lesson),
        [kit.Formula(latex, [worked("", total_over(typed, sizes, most=4), equals=len(samples))])],
        values={"folds": split.folds + 1},
        notes=notes,
        offers=_reshuffle(lesson),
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
        figures.of_fold(lesson, scored, known=scored.fold + 1),
        [fold_formula(lesson, scored)],
        fold_table(lesson, scored),
        values={"error": scored.error, "training_error": scored.training_error},
    )


def fold_table(lesson: State, scored: FoldScored, *, asking: bool = False) -> kit.Table | None:
    """Each row's target and prediction, if they are few enough to check by hand."""
    samples, tested = lesson.samples, scored.tested
    if len(tested) > MOST_BY_HAND:
        return None

    def spell(value: float) -> str:
        return lesson.spell(value) if lesson.regression else str(samples.classes[int(value)])

    def cells(place: int) -> list[str]:
        y, predicted = lesson.targets[tested[place]], scored.predicted[place]
        loss = spell((predicted - y) ** 2) if lesson.regression else str(int(y != predicted))
        return [
            samples.row_label(tested[place]),
            spell(y),
            spell(predicted),
            "" if asking else loss,
        ]

    headers = ["#", "y", "f(x)", "(f(x) − y)²" if lesson.regression else "f(x) ≠ y"]
    return kit.table(
        headers, len(tested), cells, shown=MOST_BY_HAND, rows=samples.rows[tested].item
    )


def average(lesson: State) -> kit.Page:
    first, notes = lesson.candidates[0], _sampling_notes(lesson)
    caption = _(
        "The mean of the folds' errors is the estimate for new rows. The training error is no "
        "such estimate: the model has seen those rows."
    )
    if lesson.split.count == 1:
        caption = _(
            "With one fold, its error is the whole estimate. Reshuffle, and see how far it moves."
        )
    if not lesson.regression and np.ptp(lesson.split.sizes):
        notes.append(
            _(
                "The folds differ in size and yet count alike, so the mean need not equal the "
                "share of all rows that were misclassified."
            )
        )
    errors = figures.fold_errors(lesson, first, mean=True)
    return kit.Page(
        _("The validation error is {value}", value=lesson.spell(first.error)),
        caption,
        [figures.mistakes(lesson, first), rounds(lesson, first), errors],
        _formulas(lesson, first),
        values={"error": first.error, "training_error": first.training_error},
        notes=[*notes, *first.configured.notes()],
        offers=_reshuffle(lesson),
    )


def candidate(lesson: State, position: int) -> kit.Page:
    previous, tried = lesson.candidates[position - 1 : position + 1]
    change = _("The model may now bend more.")
    if lesson.complexity and lesson.complexity.larger_is_simpler:
        change = _("More neighbours make a smoother model.")
    old, new = lesson.spell(previous.error), lesson.spell(tried.error)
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
        [fitted(lesson, tried), rounds(lesson, tried), error_curves(lesson, tried, position + 1)],
        _formulas(lesson, tried),
        values={"value": tried.value, "error": tried.error},
        notes=_notes(lesson),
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
        [fitted(lesson, winner), rounds(lesson, winner), error_curves(lesson, winner)],
        table=_candidate_table(lesson, winner),
        values={"best": winner.value},
        notes=[*notes, *_notes(lesson)],
        offers=_reshuffle(lesson),
    )


def result(lesson: State) -> kit.Page:
    chosen, notes, table = lesson.chosen, _notes(lesson), None
    if len(lesson.candidates) > 1:
        third = error_curves(lesson, chosen, drags=True)
        table = _candidate_table(lesson, chosen, chooses=True)
        notes.append(
            _(
                "These folds also chose the value, so the lowest of their errors tends to be "
                "too hopeful. A fair test needs rows that you hold out."
            )
        )
    elif lesson.shuffles:
        third, table = comparison_pages.figure(lesson), comparison_pages.table(lesson)
        notes.insert(0, comparison_pages.note())
    else:
        third = figures.fold_errors(lesson, chosen, mean=True)
    folds = rounds(lesson, chosen)
    if lesson.split.count <= figures.MOST_FOLDS_SHOWN:
        title = _("Where the estimate came from: {method}", method=lesson.split.name)
        folds = replace(folds, title=title)
    return kit.Page(
        _("Train the final model"),
        _(
            "Validation was only for measuring. The model to use ({name}) learns from all "
            "{count} rows, and that estimate stands for its error.",
            name=chosen.name,
            count=len(lesson.samples),
        ),
        [fitted(lesson, chosen), folds, third],
        [kit.Formula("", [stated(_("Validation error"), lesson.in_working(chosen.error))])],
        table,
        notes=[*notes, *chosen.configured.notes()],
        offers=_further_offers(lesson),
    )


def _formulas(lesson: State, tried: Candidate) -> list[kit.Formula]:
    training = stated(_("Training error"), lesson.in_working(tried.training_error))
    return [mean_formula(lesson, tried), kit.Formula("", [training])]


def _candidate_table(lesson: State, current: Candidate, *, chooses: bool = False) -> kit.Table:
    return kit.table(
        ["", _("training"), _("validation")],
        lesson.candidates,
        lambda each: [each.name, lesson.spell(each.training_error), lesson.spell(each.error)],
        shown=lesson.candidates,
        current=current,
        click=lambda each: (settings.CHOSEN.to(each.value),) if chooses else (),
    )


def _reshuffle(lesson: State) -> list[kit.Offer]:
    return [] if lesson.split.method == settings.LEAVE_ONE_OUT else [reshuffle(lesson.settings)]


def _further_offers(lesson: State) -> list[kit.Offer]:
    # Beside a table of candidates there is little room, and their step offers to reshuffle.
    offers = _reshuffle(lesson) if len(lesson.candidates) == 1 else []
    if not lesson.settings[settings.COMPARE]:
        offers.append(kit.Offer(Text("Compare the ways to split"), (settings.COMPARE.to(True),)))
    if lesson.regression and not lesson.settings[settings.DECOMPOSE]:
        offers.append(kit.Offer(Text("Bias and variance"), (settings.DECOMPOSE.to(True),)))
    return offers


def _sampling_notes(lesson: State) -> list[str]:
    most = MOST_TRAINING_ROWS_SCORED
    note = _("Training errors are taken on at most {count} rows of each training set.", count=most)
    return [note] if len(lesson.samples) - lesson.split.sizes.min() > most else []


def _notes(lesson: State) -> list[str]:
    canvas, notes = lesson.canvas, _sampling_notes(lesson)
    on_a_slice = has_canvas(canvas) and not shows_model(canvas) and not shows_pictures(canvas)
    if on_a_slice and not lesson.regression:
        notes.append(_("Rings mark the rows that were misclassified while they were left out."))
    return notes
