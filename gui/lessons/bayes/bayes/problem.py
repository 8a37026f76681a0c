"""A practice problem: Bayes' theorem by counting, and the risk under other priors."""

import numpy as np

from algorithms.bayes.rule import conditional_risk
from gui import kit
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import problems
from gui.lessons.bayes.shared.problems import YES, heading, is_round
from gui.text import _

OTHER_PRIORS = np.arange(10, 95, 5) / 100


def given(dice: kit.Dice) -> kit.Given:
    rows = dice.one_of((8, 10) if dice.wants_round else (10, 11, 12))
    y = np.sort(dice.codes(rows, 2, least=2 if dice.wants_round else 4))
    sizes, matches = np.bincount(y.astype(np.intp)), dice.whole(1, 4, 2)
    kit.require(matches[0] != matches[1] and matches.sum() <= 6 and (matches < sizes).all())
    kit.require(
        not dice.wants_round
        or is_round([*matches[YES] / [sizes[YES], matches.sum()], matches.sum() / rows])
    )
    # The six combinations of a three-valued and a two-valued attribute, of which one is sought.
    sought = dice.one_of(range(6))
    cells = (sought + dice.whole(1, 5, rows)) % 6
    for label in (0, 1):
        cells[np.flatnonzero(y == label)[: int(matches[label])]] = sought
    X = np.column_stack(np.divmod(cells, 2))
    return problems.everyday_given(dice, X, y, np.array(divmod(sought, 2)))


def _other_prior(solved: kit.Solved[State]) -> float:
    """One that leaves a clear decision and a risk worth asking for."""
    no, yes = np.exp(solved.lesson.log_likelihood)
    posteriors = OTHER_PRIORS * yes / (OTHER_PRIORS * yes + (1 - OTHER_PRIORS) * no)
    usable = [
        prior
        for prior, posterior in zip(OTHER_PRIORS.tolist(), posteriors, strict=True)
        if 0.03 < abs(posterior - 0.5) < 0.45
        and (is_round(posterior) or not solved.dice.wants_round)
        and abs(prior - solved.lesson.model.prior_.P[YES]) > 0.05
    ]
    kit.require(usable)
    return float(solved.dice.one_of(usable))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, prior = solved.lesson, _other_prior(solved)
    elsewhere = solved.what_if(PRIORS.to((round(1 - prior, 2), prior)))
    assert lesson.matches is not None
    yes, count = lesson.samples.classes[YES], lesson.matches.counts[0, YES]
    likelihoods, risk = lesson.matches.P[0], conditional_risk(elsewhere.lesson.posteriors).min()
    joint = heading("P(c) P(x | c)")
    questions = [
        solved.number(
            _("Find the likelihood P(x | {name}).", name=yes),
            likelihoods[YES],
            ("count", YES),
            slips={kit.Slip.WRONG_TOTAL: count / len(lesson.samples)},
        ),
        solved.number(
            _("Find the evidence P(x)."),
            np.exp(lesson.log_joint).sum(),
            "evidence",
            after=[*solved.working("prior"), joint],
            slips={kit.Slip.NO_PRIOR: likelihoods.sum()},
        ),
        problems.ask_posterior(solved, "posterior"),
        elsewhere.number(
            _(
                "What if the prior P({name}) were {prior:g}, with the same likelihoods? Find the "
                "conditional risk of the best decision for x.",
                name=yes,
                prior=prior,
            ),
            risk,
            "risk",
            after=[
                joint,
                *elsewhere.working("evidence"),
                *elsewhere.working("posterior"),
                heading("R(c | x)"),
            ],
            because=_(
                "The best decision is “{name}”, and its risk is the other class's posterior.",
                name=elsewhere.lesson.answer,
            ),
            slips={kit.Slip.COMPLEMENT: 1 - risk},
        ),
        solved.why(
            _("Why can the decision be made without P(x)?"),
            _("It is the same whichever class is considered"),
            [
                _("It equals 1, once x has been observed"),
                _("It is too small to change the posteriors"),
                _("It cancels against the prior P(c)"),
            ],
            "decision",
            _("Dividing every P(c)P(x | c) by one and the same number keeps their order."),
        ),
    ]
    statement = _(
        "Predict the last column for x = ({sample}) by Bayes' theorem. Estimate probabilities by "
        "counting rows, with no smoothing, and do not take the attributes to be independent. A "
        "wrong decision costs 1, and a right one 0.",
        sample=problems.sample_in_words(lesson),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
