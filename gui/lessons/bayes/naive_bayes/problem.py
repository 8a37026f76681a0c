"""A practice problem: naive Bayes on three attributes, and the Laplacian correction."""

import numpy as np

from algorithms.bayes.conditionals import Frequencies
from gui import kit
from gui.lessons.bayes.naive_bayes.settings import SMOOTHING
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared import problems
from gui.lessons.bayes.shared.problems import YES, heading, is_round
from gui.text import _

VALUE_COUNTS = np.array([2, 2, 3])  # the last is smoothed, so that Nᵢ is not the number of classes
LEAST_PRODUCT = 0.025  # a smaller one has too few digits at three decimals
NO = 1 - YES


def given(dice: kit.Dice) -> kit.Given:
    sizes = np.array([5, 5]) if dice.wants_round else dice.random.integers(4, 8, 2)
    kit.require(10 <= sizes.sum() <= 12)
    matches = dice.random.integers(1, sizes + dice.wants_round, (3, 2))  # by attribute and class
    likelihoods = matches / sizes
    products = sizes / sizes.sum() * likelihoods.prod(axis=0)
    posterior = products[YES] / products.sum()
    kit.require(products.min() >= LEAST_PRODUCT and abs(posterior - 0.5) > 0.04)
    kit.require(likelihoods[0, YES] < 1)
    smoothed = (matches[-1, NO] + 1) / (sizes[NO] + VALUE_COUNTS[-1])
    kit.require(abs(smoothed - likelihoods[-1, NO]) > 0.01)
    kit.require(not dice.wants_round or is_round([products[YES], posterior, smoothed]))

    sample, parts = dice.random.integers(VALUE_COUNTS), []
    for size, own in zip(sizes, matches.T, strict=True):
        others = (sample + dice.random.integers(1, VALUE_COUNTS, (size, 3))) % VALUE_COUNTS
        is_match = dice.random.permuted(np.arange(size)[:, np.newaxis] < own, axis=0)
        parts.append(np.where(is_match, sample, others))
    X = np.vstack(parts)
    kit.require((X.max(axis=0) + 1 == VALUE_COUNTS).all())
    return problems.everyday_given(dice, X, np.repeat([0.0, 1.0], sizes), sample.astype(np.float64))


def _factor_heading(lesson: State, feature: int) -> kit.Formula:
    return heading(f"P({lesson.condition(feature)} | c)")


def _matches(lesson: State, feature: int, label: int) -> int:
    table = lesson.model.conditionals_[feature]
    assert isinstance(table, Frequencies)
    return int(table.counts[lesson.value_position(feature, table), label])


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, smoothed = solved.lesson, solved.what_if(SMOOTHING.to(1.0))
    classes, prior = lesson.samples.classes, lesson.model.prior_
    product = np.exp(lesson.log_joint[YES])
    factors = [*solved.working("prior")]
    for feature in (1, 2):
        factors += [_factor_heading(lesson, feature), *solved.working(("count", feature))]
    questions = [
        solved.number(
            _("Find P({value} | {name}).", value=lesson.condition(0), name=classes[YES]),
            np.exp(lesson.log_factor(0)[YES]),
            ("count", 0),
            after=[_factor_heading(lesson, 0)],
            slips={kit.Slip.WRONG_TOTAL: _matches(lesson, 0, YES) / len(lesson.samples)},
        ),
        solved.number(
            _("Find the product P({name}) ∏ P(xᵢ | {name}).", name=classes[YES]),
            product,
            "product",
            after=[*factors, heading("P(c) ∏ P(xᵢ | c)")],
            slips={kit.Slip.NO_PRIOR: product / prior.P[YES]},
        ),
        solved.choice(
            _("Which class does x get?"),
            classes,
            lesson.winner,
            "decision",
            because=_("“{name}” has the greater product.", name=lesson.answer),
        ),
        problems.ask_posterior(
            solved, "decision", _("Each product is divided by the sum of the two.")
        ),
        smoothed.number(
            _(
                "What is P({value} | {name}) with the Laplacian correction?",
                value=lesson.condition(2),
                name=classes[NO],
            ),
            np.exp(smoothed.lesson.log_factor(2)[NO]),
            ("count", 2),
            because=_("Each of the attribute's three values is counted once more in each class."),
            slips={
                kit.Slip.NO_SMOOTHING: np.exp(lesson.log_factor(2)[NO]),
                kit.Slip.WRONG_TOTAL: (_matches(lesson, 2, NO) + 1) / (prior.counts[NO] + 2),
            },
        ),
        solved.why(
            _("Without the correction, what if one of x's values never occurred in a class?"),
            _("That class's product would be 0, whatever the other values"),
            [
                _("That attribute would drop out, and the others would decide"),
                _("That class's product would fall back to its prior"),
                _("That class would still win if its other factors were large"),
            ],
            "product",
            _("That value's factor would be 0, and one 0 makes the whole product 0."),
        ),
    ]
    statement = _(
        "Predict the last column for x = ({sample}) by naive Bayes. Estimate probabilities by "
        "counting rows, with no smoothing unless a question asks for it. The table shows all the "
        "values that an attribute can take.",
        sample=problems.sample_in_words(lesson),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
