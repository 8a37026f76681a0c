"""A practice problem: a tree's four leaves, scored before and after rescaling."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Mask
from gui import kit
from gui.lessons.multiclass.imbalance.rescaling_pages import worked_row
from gui.lessons.multiclass.imbalance.settings import METHOD, USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.state import State
from gui.lessons.multiclass.shared.learner import LEARNER
from gui.page.arithmetic import fraction, typed, worked
from gui.text import Listing, Text, _

LEAVES = "ABCD"
CLASSES = (Text("healthy"), Text("ill"))
# For each leaf, from mostly ill to hardly ever: the counts that it may have.
TRAINED = ((4, 5, 8), (5, 8, 10), (10, 16, 20), (20, 25))
TRAINED_ILL = (range(3, 7), range(2, 5), range(1, 4), range(2))
TESTED_HEALTHY = (range(3), range(1, 6), range(4, 12), range(8, 20))
TESTED_ILL = (range(1, 5), range(1, 4), range(3), range(2))


def given(dice: kit.Dice) -> kit.Given:
    sizes, ill, tested_healthy, tested_ill = (
        np.array([dice.one_of(counts) for counts in by_leaf])
        for by_leaf in (TRAINED, TRAINED_ILL, TESTED_HEALTHY, TESTED_ILL)
    )
    shares, threshold = ill / sizes, ill.sum() / sizes.sum()
    kit.require(0.5 < shares[0] < 1 and threshold < shares[1] < 0.5 and threshold < 0.25)
    kit.require(len(set(shares)) == len(LEAVES) and abs(shares - threshold).min() > 0.02)
    if dice.wants_round:
        kit.require(100 * ill.sum() % sizes.sum() == 0 and 100 % tested_ill.sum() == 0)
    counts = dice.random.permutation([[sizes - ill, ill], [tested_healthy, tested_ill]], axis=2)
    is_tested, y, leaf = np.repeat(np.indices(counts.shape).reshape(3, -1), counts.ravel(), axis=1)
    table = kit.number_table(np.column_stack([leaf, leaf % 2]), y, CLASSES)
    dataset = replace(table, held_out=np.flatnonzero(is_tested))
    return kit.Given(dataset, (LEARNER.to("tree"), METHOD.to("rescale")))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    row, (m_minus, m_plus) = worked_row(lesson), lesson.sizes
    # Every measure is defined, since the first leaf has an ill test row and is called ill.
    never = lesson.always_negative.accuracy() or 0
    before, after = lesson.confusion("none"), lesson.confusion("rescale")
    accuracy = solved.number(
        _("Find the test accuracy of always answering “healthy”."), never, "always-negative"
    )
    found = solved.number(
        _("The tree answers “ill” if y > 1/2. Find its recall on the test rows."),
        before.recall() or 0,
        "score",
        after=[_outputs(lesson), _calls(lesson, "none")],
        slips={kit.Slip.WRONG_TOTAL: before.precision() or 0},
    )
    y_prime = lesson.probabilities["rescale"][row]
    rescaled = solved.number(
        _("Find the rescaled output y′ of leaf {name}.", name=LEAVES[int(lesson.X_test[row, 0])]),
        y_prime,
        "rescale",
        slips={kit.Slip.NOT_NORMALISED: y_prime / (1 - y_prime)},
    )
    (working,) = rescaled.working
    alarms = solved.number(
        _("After rescaling it answers “ill” if y′ > 1/2. Find its precision on the test rows."),
        after.precision() or 0,
        "threshold",
        after=[_calls(lesson, "rescale")],
        slips={kit.Slip.WRONG_TOTAL: after.recall() or 0},
    )
    questions = [
        accuracy.with_line(0),
        found.with_line(0),
        solved.number(
            _("Rescaling is the same as moving the threshold on y. To what value?"),
            lesson.counted.threshold(),
            "odds",
            after=[kit.Formula("", [f"m⁺ = {m_plus},  m⁻ = {m_minus}"])],
            slips={kit.Slip.WRONG_TOTAL: m_plus / m_minus},
        ),
        replace(rescaled, working=[replace(working, lines=working.lines[1:])]),
        alarms.with_line(1),
        solved.why(
            _("If SMOTE were used instead, what would it do?"),
            _("Add training rows between neighbouring ill ones"),
            [
                _("Add training rows between ill and healthy ones"),
                _("Add exact copies of the ill training rows"),
                _("Add ill rows to both the training and the test set"),
            ],
            "neighbours",
            _("It interpolates within the small class, and the test set must stay as it is."),
        ),
    ]
    statement = _(
        "A decision tree screens for an illness, and “ill” (+) is the positive class. The table "
        "counts the rows in its four leaves. A leaf's output y is the share of its training rows "
        "that are ill. Rescaling multiplies the odds y/(1 − y) by the training set's m⁻/m⁺."
    )
    return kit.Posed(statement, questions, tables=[_leaf_table(lesson)])


def _ill_and_healthy(X: Floats, is_ill: Mask, leaf: int) -> list[int]:
    return [int(np.count_nonzero((X[:, 0] == leaf) & each)) for each in (is_ill, ~is_ill)]


def _leaf_table(lesson: State) -> kit.Table:
    rows = []
    for leaf, name in enumerate(LEAVES):
        trained = _ill_and_healthy(lesson.samples.X, lesson.samples.y == 1, leaf)
        tested = _ill_and_healthy(lesson.X_test, lesson.is_positive, leaf)
        rows.append(kit.TableRow([name, *map(str, trained + tested)]))
    return kit.Table([_("Leaf"), _("Training +"), _("Training −"), _("Test +"), _("Test −")], rows)


def _outputs(lesson: State) -> kit.Formula:
    lines = []
    for leaf, name in enumerate(LEAVES):
        ill, healthy = _ill_and_healthy(lesson.samples.X, lesson.samples.y == 1, leaf)
        y = lesson.probabilities["none"][lesson.X_test[:, 0] == leaf][0]
        lines.append(worked(f"y({name})", fraction(ill, typed(ill) + healthy), equals=y))
    return kit.Formula("", lines)


def _calls(lesson: State, method: str) -> kit.Formula:
    called = np.unique(lesson.X_test[lesson.probabilities[method] > USUAL_THRESHOLD, 0])
    names = _("Leaves called ill: {names}", names=Listing(LEAVES[int(leaf)] for leaf in called))
    counts = lesson.confusion(method)
    return kit.Formula("", [names, f"TP = {counts.TP},  FN = {counts.FN},  FP = {counts.FP}"])
