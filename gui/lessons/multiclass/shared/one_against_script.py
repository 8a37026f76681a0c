"""The steps of OvO and OvR: train the classifiers, ask each, and settle on one class."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.linear.two_class import sigmoid
from algorithms.multiclass import OutputCodeClassifier, codes
from algorithms.multiclass.ecoc import bits_of
from gui import kit
from gui.lessons.multiclass.shared import cost_page, one_against_pages
from gui.lessons.multiclass.shared import one_against_questions as questions
from gui.lessons.multiclass.shared.learner import base_learner
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.text import Text

State = TypeVar("State", bound=OneAgainstState)


def training_steps(
    lesson: State,
    method: str,
    plan: Callable[[State], kit.Page],
    training: Callable[[State, int], kit.Page],
) -> Iterator[kit.Step]:
    lesson.model = OutputCodeClassifier(base_learner(lesson), method)
    lesson.phase("train", Text("Train"))
    steps = lesson.learn()
    yield lesson.step("plan", plan, key=True, traced=next(steps), code=[cost_page.CODES[method]])
    for column, learned in enumerate(steps):
        yield lesson.step(
            "train",
            training,
            column,
            number=column,
            seconds=3.5 if lesson.is_worked(column) else lesson.frame_seconds(),
            key=lesson.is_worked(column),
            traced=learned,
            code=[OutputCodeClassifier.steps],
        )
    last, count = lesson.code.shape[1], partial(codes.cost, lesson.code, lesson.sizes)
    ask = questions.classifier_count
    yield lesson.step("growth", cost_page.growth, number=last, key=True, ask=ask, traced=count)
    yield lesson.step(
        "cost", cost_page.cost, number=last, key=True, ask=questions.cost, traced=count
    )


def deciding_steps(
    lesson: State,
    answer: Callable[[State, int], kit.Page],
    winner: Callable[[State], kit.Page],
    undecided: Callable[[State], kit.Page],
) -> Iterator[kit.Step]:
    lesson.decode_sample()
    model, X = lesson.model, lesson.sample[np.newaxis]
    lesson.phase("ask", Text("Ask each"))
    for column in range(len(lesson.bits)):
        yield lesson.step(
            "answer",
            answer,
            column,
            number=column,
            seconds=lesson.frame_seconds() if column else 3.5,
            key=column == 0,
            ask=None if column else questions.first_answer,
            traced=partial(model.bits, column, X),
            code=[model.leaning, LogisticRegression.decision_function, sigmoid, bits_of],
        )

    def count_and_decide() -> None:
        lesson.outcome()
        model.predict(X)

    lesson.phase("decide", Text("Decide"))
    code = [codes.votes, model.decide]
    yield lesson.step(
        "winner", winner, key=True, ask=questions.winner, traced=count_and_decide, code=code
    )
    yield lesson.step("undecided", undecided, key=True, traced=count_and_decide, code=code)
    predict = partial(model.predict, lesson.samples.X)
    yield lesson.step("regions", one_against_pages.regions, key=True, traced=predict, code=code)
