"""A practice problem: four logistic classifiers, of which not exactly one claims a sample."""

from dataclasses import replace

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.multiclass import codes
from algorithms.multiclass.imbalance import Counted
from gui import kit
from gui.kit.posing import DECIMALS, SOLUTION_DIGITS
from gui.lessons.multiclass.ovr.state import State
from gui.lessons.multiclass.shared.code_figures import classifier_name, spell_word
from gui.lessons.multiclass.shared.problems import ring_of_classes, size_table
from gui.page.numbers import vector_of
from gui.text import _

CLASSES = 4


def given(dice: kit.Dice) -> kit.Given:
    sizes = 5 * dice.whole(2, 5, CLASSES) if dice.wants_round else dice.whole(8, 30, CLASSES)
    query = dice.whole(-2, 2, 2)
    kit.require(query.all())
    return kit.Given(ring_of_classes(dice, sizes, spread=2), (kit.QUERY.to(tuple(query.tolist())),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, dice = solved.lesson, solved.dice
    classes, x, m = lesson.samples.classes, lesson.sample, len(lesson.samples)
    learners = [each for each in lesson.model.learners_ if isinstance(each, LogisticRegression)]
    kit.require(np.count_nonzero(lesson.bits > 0) != 1)
    kit.clear_winner(lesson.probabilities)
    # The weights are printed rounded, and must still give the z that is asked for.
    z = np.array([each.decision_function([x])[0] for each in learners])
    by_hand = [
        each.coef_.round(DECIMALS) @ x + round(each.intercept_, DECIMALS) for each in learners
    ]
    fair = np.flatnonzero(np.isclose(by_hand, z.round(DECIMALS), atol=1e-6) & (abs(z) < 3))
    kit.require(len(fair))
    column, label = dice.one_of(fair.tolist()), dice.one_of(range(CLASSES))
    name, p, size = classifier_name(column), lesson.probabilities[column], int(lesson.sizes[label])
    rows = solved.number(
        _("How many training rows do the classifiers read, all added up?"),
        codes.cost(lesson.code, lesson.sizes).rows,
        "cost",
        because=_("There are {m} rows, and every classifier reads them all.", m=m),
        counted=True,
    )
    score = solved.number(_("Find z of {name} for x.", name=name), z[column], ("answer", column))
    probability = solved.number(
        _("Find p of {name} for x.", name=name),
        p,
        ("answer", column),
        slips={kit.Slip.COMPLEMENT: 1 - p},
    )
    answers = [solved.working(("answer", each))[0] for each in range(CLASSES)]
    scores: list[kit.Working] = [
        [f"{classifier_name(k)}:", each.worked_lines()[0]] for k, each in enumerate(answers)
    ]
    questions = [
        rows.with_line(1),
        solved.number(
            _(
                "How many negative rows does {name} have for each positive one?",
                name=classifier_name(label),
            ),
            Counted(m - size, size).ratio(),
            ("train", label),
        ),
        score.with_line(0),
        probability.with_line(1),
        solved.choice(
            _("Which class does x get?"),
            classes,
            lesson.winner,
            "winner",
            after=[replace(answers[0], latex="", lines=scores)],
            because=_(
                "The outputs are {word}, so the greatest p decides, and p rises with z.",
                word=spell_word(lesson.bits),
            ),
        ),
        solved.why(
            _("Why can OvR give a sample no +1, or several?"),
            _("The classifiers are trained apart, so their p need not sum to 1"),
            [
                _("Each classifier has seen the rows of only two of the classes"),
                _("The classes differ in size; with equal sizes it cannot happen"),
                _("The training has stopped early; at the optimum it cannot happen"),
            ],
            "undecided",
            _("Each draws its own boundary, so their positive sides may overlap or leave gaps."),
        ),
    ]
    statement = _(
        "One against the rest (OvR) has trained four logistic classifiers: fₖ takes class Ck as "
        "positive, and has z = wᵀx + b and p = 1/(1 + exp(−z)). It outputs +1 if p > 1/2. Unless "
        "exactly one does, the greatest p wins. The new sample is x = ({x1}, {x2}).",
        x1=kit.exact(x[0]),
        x2=kit.exact(x[1]),
    )
    spell = SOLUTION_DIGITS.fixed
    givens = [
        f"{classifier_name(k)}:  w = {vector_of(each.coef_, spell)},  b = {spell(each.intercept_)}"
        for k, each in enumerate(learners)
    ]
    return kit.Posed(statement, questions, tables=[size_table(lesson)], givens=givens)
