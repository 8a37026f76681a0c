"""A practice problem: AODE on three attributes."""

import numpy as np

from gui import kit
from gui.lessons.bayes.semi_naive import working
from gui.lessons.bayes.semi_naive.settings import OWN_FACTOR
from gui.lessons.bayes.semi_naive.state import State
from gui.lessons.bayes.shared import problems
from gui.lessons.bayes.shared.problems import ROUNDING, YES, heading
from gui.text import _

VALUE_COUNTS = (2, 3, 2)  # the second is asked about, so that Nⱼ is not the number of classes
LEAST_TERM = 0.03  # a smaller one has too few digits at three decimals


def given(dice: kit.Dice) -> kit.Given:
    # With 6 rows, |D| + N·Nᵢ is 10.
    rows = 6 if dice.wants_round else int(dice.whole(8, 11))
    X = np.column_stack([dice.codes(rows, count) for count in VALUE_COUNTS])
    y, sample = dice.codes(rows, 2, least=3), dice.random.integers(VALUE_COUNTS).astype(np.float64)
    kit.require(np.count_nonzero((y == YES) & (X[:, 0] == sample[0])) >= 2)
    table = problems.everyday_given(dice, X, y, sample)
    return kit.Given(table.dataset, (*table.changes, OWN_FACTOR.to(False)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    yes, names = lesson.samples.classes[YES], lesson.samples.names
    joint, factor = lesson.joint(0), lesson.factor(1, 0)
    estimate, terms = factor.estimate, [np.exp(each.log_product[0, YES]) for each in lesson.terms]
    kit.require(terms[0] >= LEAST_TERM)

    def term_heading(i: int) -> kit.Formula:
        return heading(_("The term of “{name}”", name=names[i]))

    last_factor = heading(working.factor_name(lesson, lesson.factor(2, 0)))
    other_terms = [part for i in (1, 2) for part in (term_heading(i), *solved.working(("term", i)))]
    questions = [
        solved.number(
            _("Find {value}.", value=f"P({yes}, {lesson.condition(0)})"),
            joint.P[YES],
            "joint",
            slips={
                kit.Slip.NO_SMOOTHING: joint.counts[YES] / joint.totals[YES],
                kit.Slip.WRONG_TOTAL: lesson.joint(0, early_printing=True).P[YES],
            },
        ),
        solved.number(
            _("Find {value}.", value=working.factor_name(lesson, factor, yes)),
            estimate.P[YES],
            "factor 1",
            slips={
                kit.Slip.NO_SMOOTHING: estimate.counts[YES] / estimate.totals[YES],
                kit.Slip.WRONG_TOTAL: (estimate.counts[YES] + 1) / (estimate.totals[YES] + 2),
            },
        ),
        solved.number(
            _(
                "For c = {name}, find the term whose super-parent is “{parent}”.",
                name=yes,
                parent=names[0],
            ),
            terms[0],
            ("term", 0),
            after=[last_factor, *solved.working("factor 2"), term_heading(0)],
        ),
        solved.number(
            _("For c = {name}, find the sum of all three terms.", name=yes),
            np.exp(lesson.log_joint[YES]),
            "sum",
            after=[*other_terms, heading(_("sum of the terms"))],
            slips={kit.Slip.EXTRA_DIVISION: np.mean(terms)},
            slack=4 * ROUNDING,
        ),
        solved.why(
            _("Why not let each attribute depend on all the others?"),
            _("Few rows would match all the conditions, so the counts would say little"),
            [
                _("The factors would no longer multiply to the joint probability"),
                _("The class would drop out, since the attributes would explain each other"),
                _("The Laplacian correction works only for a single parent"),
            ],
            "graph",
            _("Each further parent divides the rows that are left to count among its values."),
        ),
    ]
    statement = _(
        "Predict the last column c for x = ({sample}) by AODE, in which each attribute xᵢ gives "
        "the term P(c, xᵢ) ∏ P(xⱼ | c, xᵢ), over j ≠ i. Use the Laplacian correction: add 1 to "
        "each count, and add to its total N·Nᵢ for P(c, xᵢ), or Nⱼ for P(xⱼ | c, xᵢ). N counts the "
        "classes, and Nᵢ an attribute's values, all of which the table shows.",
        sample=problems.sample_in_words(lesson),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
