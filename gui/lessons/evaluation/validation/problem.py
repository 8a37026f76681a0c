"""A practice problem: choosing between one neighbour and three, for points on a line."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.evaluation import k_fold, leave_one_out
from gui import kit
from gui.kit.models import STANDARDIZE
from gui.lessons.evaluation.validation.settings import FOLDS, LEAVE_ONE_OUT, METHOD, VALUES
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.lessons.evaluation.validation.working import fold_formula, mean_formula
from gui.text import Listing, _


def given(dice: kit.Dice) -> kit.Given:
    rows, count = (10, 2) if dice.wants_round else (12, 3)
    # Neighbouring gaps differ, so that no row lies midway between two others.
    gaps = np.cumsum(dice.whole(1, 6, rows)) % 7 + 1
    x, seed = np.cumsum(gaps), int(dice.whole(0, 999))
    y = (dice.random.normal(x, 14).argsort().argsort() >= rows / 2).astype(np.intp)
    folds = k_fold(y, count, seed)
    wrong = [_misclassified(x, y, folds, 1), _misclassified(x, y, folds, 3)]
    wrong.append(_misclassified(x, y, leave_one_out(y), 1))
    rates = [wrong[0][folds == 0].mean(), *(each.mean() for each in wrong)]
    kit.require(len(set(rates)) == len(rates) and min(rates) > 0 and max(rates) < 0.8)
    # Three neighbours do better on most draws, which would make them a safe guess.
    kit.require(wrong[0].sum() < wrong[1].sum() or dice.random.random() < 0.4)
    changes = (FOLDS.to(count), kit.SEED.to(seed), VALUES.to((1.0, 3.0)), STANDARDIZE.to(False))
    return kit.Given(kit.number_table(x, y, ["A", "B"]), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    one, three = lesson.candidates
    left_out = solved.what_if(METHOD.to(LEAVE_ONE_OUT), VALUES.to((1.0,)))
    singly = left_out.lesson.candidates[0]
    first_fold, *other_folds = _fold_working(lesson, one)
    with_three = solved.number(
        _("With k = 3, find the cross-validation error."), three.error, "candidate"
    )
    mean = mean_formula(lesson, three)
    mistakes = [row for fold in singly.folds for row in lesson.misclassified(fold).tolist()]
    questions = [
        solved.number(
            _("With k = 1, find the error rate on fold 1."),
            one.errors[0],
            ("fold", 0),
            after=[replace(first_fold, lines=first_fold.lines[:1])],
            slips={kit.Slip.COMPLEMENT: 1 - one.errors[0]},
        ),
        solved.number(
            _("With k = 1, find the cross-validation error."),
            one.error,
            "average",
            after=other_folds,
            slips={kit.Slip.COMPLEMENT: 1 - one.error},
        ),
        replace(with_three, working=[*_fold_working(lesson, three), mean]),
        solved.choice(
            _("Which k does cross-validation choose?"),
            [each.name for each in lesson.candidates],
            lesson.candidates.index(lesson.best),
            "best",
            because=_("It has the lower validation error."),
        ),
        left_out.number(
            _("With k = 1, what error would leave-one-out give?"),
            singly.error,
            "average",
            after=[kit.Formula("", [_mistakes_line(lesson, singly, mistakes)])],
            slips={kit.Slip.COMPLEMENT: 1 - singly.error},
        ),
        solved.why(
            _("Why not choose k by the error on the training rows?"),
            _("It would favour k = 1, where each row is its own neighbour"),
            [
                _("It would favour the greatest k, which uses the most rows"),
                _("It would be too high, since the model is tested on more rows"),
                _("It would be the same for every k, since kNN learns nothing"),
            ],
            "best",
            _("With k = 1 the training error is 0, however the model does on new rows."),
        ),
    ]
    statement = _(
        "Choose k for the k-nearest-neighbour classifier by {count}-fold cross-validation, with "
        "the folds in the table. The distance is |x − x′|, and the neighbours' votes count alike. "
        "The cross-validation error is the mean of the folds' error rates.",
        count=lesson.split.count,
    )
    table = solved.table()
    rows = [
        kit.TableRow([*row.cells, str(fold + 1)])
        for row, fold in zip(table.rows, lesson.split.folds, strict=True)
    ]
    return kit.Posed(statement, questions, tables=[kit.Table([*table.headers, _("Fold")], rows)])


def _neighbours(x: Floats, folds: Integers, k: int) -> Integers:
    """Each row's k nearest in the other folds. No further row may be as near as the last."""
    distances = np.where(folds[:, np.newaxis] == folds, np.inf, abs(x[:, np.newaxis] - x))
    rising = np.sort(distances)
    kit.require((rising[:, k - 1] < rising[:, k]).all())
    return distances.argsort()[:, :k]


def _misclassified(x: Floats, y: Integers, folds: Integers, k: int) -> np.ndarray:
    """Only to reject a draw before it is run."""
    wrong: np.ndarray = y[_neighbours(x, folds, k)].mean(axis=1).round() != y
    return wrong


def _fold_working(lesson: State, tried: Candidate) -> list[kit.Formula]:
    formulas = []
    for fold in tried.folds:
        wrong = lesson.misclassified(fold).tolist()
        mistakes = [f"D{kit.subscript(fold.fold + 1)} →", _mistakes_line(lesson, tried, wrong)]
        rate = fold_formula(lesson, fold)
        formulas.append(kit.Formula("", [mistakes, *rate.lines]))
    return formulas


def _mistakes_line(lesson: State, tried: Candidate, rows: list[int]) -> str:
    assert tried.value is not None
    nearest = _neighbours(lesson.samples.X[:, 0], tried.split.folds, tried.value) + 1
    named = [
        _("No. {row} (nearest: {rows})", row=row + 1, rows=Listing(nearest[row])) for row in rows
    ]
    return _("Wrong: {rows}", rows=Listing(named, len(named))) if rows else _("None is wrong")
