"""What the practice problems on probabilities have in common."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats
from gui import kit
from gui.engine.typed_sample import QUERY, spell_sample
from gui.kit.posing import DECIMALS
from gui.lessons.bayes.shared.base import NewSampleLesson
from gui.text import Listing, _

L = TypeVar("L", bound=NewSampleLesson)

YES = 1  # the class that is asked about
ROUNDING = 0.5 * 10.0**-DECIMALS  # the most by which an earlier answer is off


def is_round(values: ArrayLike) -> bool:
    hundredths = 100 * np.asarray(values)
    return bool((abs(hundredths - hundredths.round()) < 1e-7).all())


def everyday_given(dice: kit.Dice, X: Floats, y: Floats, sample: Floats) -> kit.Given:
    """In a shuffled order. Every code of a column must occur, so that the table shows them all."""
    kit.require(all(len(set(codes)) == codes.max() + 1 > 1 for codes in X.T))
    order = dice.random.permutation(len(y))
    table = dice.in_everyday_words(X[order], y[order])
    return kit.Given(table, (QUERY.to(spell_sample(table.features, sample)),))


def sample_in_words(lesson: NewSampleLesson) -> Listing:
    return Listing(map(lesson.sample.condition, lesson.sample.known))


def heading(text: str) -> kit.Formula:
    """Words above a part of a solution."""
    return kit.Formula("", [text])


def ask_posterior(solved: kit.Solved[L], at: str, because: str = "") -> kit.Asked:
    lesson = solved.lesson
    joint = np.exp(lesson.log_joint)
    likelihoods = joint / lesson.model.prior_.P
    return solved.number(
        _("Find the posterior P({name} | x).", name=lesson.samples.classes[YES]),
        lesson.posteriors[YES],
        at,
        because=because,
        slips={
            kit.Slip.NOT_NORMALISED: joint[YES],
            kit.Slip.NO_PRIOR: likelihoods[YES] / likelihoods.sum(),
            kit.Slip.COMPLEMENT: 1 - lesson.posteriors[YES],
        },
        # The evidence is small, and dividing by it magnifies the rounding of both terms.
        slack=ROUNDING + 2 * ROUNDING / joint.sum(),
    )
