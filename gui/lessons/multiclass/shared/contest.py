"""The script of OvO and OvR: train the classifiers, ask each, and settle on one class."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import ClassVar

import numpy as np

from algorithms.multiclass import OutputCodeClassifier
from algorithms.multiclass.ecoc import BitRead, ColumnLearned, Decoded, Encoding
from gui.engine.lesson import QUERY, Phase, Step
from gui.lessons.multiclass.shared import contest_questions as ask
from gui.lessons.multiclass.shared.code_lesson import CodeLesson
from gui.lessons.multiclass.shared.contest_pages import ContestPages
from gui.lessons.multiclass.shared.learner import L2, LEARNER, base_learner
from gui.lessons.multiclass.shared.poll import DECIDED, Poll
from gui.page.page import Symbol
from gui.text import Text

TRAIN = Phase("train", Text("Train"))
ASK = Phase("ask", Text("Ask each"))
DECIDE = Phase("decide", Text("Decide"))

SYMBOLS = (
    Symbol("N", "N", Text("The number of classes"), ("samples", "classes", "count")),
    Symbol("m", "m", Text("The number of training rows"), ("samples", "read")),
    Symbol("f", "f", Text("A two-class classifier"), ("sides", "boundary", "current")),
    Symbol("p", "p", Text("A classifier's probability of its positive side"), ("line", "header")),
)


class Contest(CodeLesson):
    code: ClassVar[str]  # as OutputCodeClassifier names it
    pages_class: ClassVar[type[ContestPages]]
    own_parameters = (LEARNER, QUERY, L2)
    script_outputs: ClassVar[Mapping[str, str]] = {
        "accuracy": "model.score(X, y)",
        "outputs": "list(model.decode([query]))[-1].words[0]",
    }

    def train(self) -> Iterator[Step]:
        self.model = OutputCodeClassifier(base_learner(self.settings), self.code)
        for step in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            match step:
                case Encoding():
                    self.pages = pages = self.pages_class(self, self.model)
                    yield Step(TRAIN, "plan", pages.show_plan, key=True, made=step)
                case ColumnLearned(column=column):
                    pages.score_column(column)
                    show, seconds = partial(pages.show_training, column), 2.0 if column else 3.5
                    question = None if column else partial(ask.classifier_count, pages)
                    yield Step(
                        TRAIN,
                        "train",
                        show,
                        column,
                        seconds,
                        key=True,
                        question=question,
                        made=step,
                    )
        last = len(pages.scores)
        yield Step(
            TRAIN, "cost", pages.show_cost, last, key=True, question=partial(ask.cost, pages)
        )

    def apply(self) -> Iterator[Step]:
        pages, query = self.pages, self.new_sample()
        *steps, decoded = self.watch(self.model.decode([query]))
        assert isinstance(decoded, Decoded)
        answers = [step for step in steps if isinstance(step, BitRead)]
        probabilities = np.array([(answer.leaning[0] + 1) / 2 for answer in answers])
        self.poll = poll = Poll(query, probabilities, decoded)
        for column, answer in enumerate(answers):
            show, first = partial(pages.show_answer, poll, column), column == 0
            question = partial(ask.first_answer, pages, poll) if first else None
            seconds = 3.5 if first else 1.8
            yield Step(ASK, "answer", show, column, seconds, first, question=question, made=answer)
        yield Step(
            DECIDE,
            "winner",
            partial(pages.show_winner, poll),
            key=True,
            question=partial(ask.winner, pages, poll),
            made=decoded,
        )
        yield Step(
            DECIDE,
            "regions",
            partial(pages.show_regions, poll),
            key=True,
            made=partial(self.model.predict, self.samples.X),
        )

    def result(self) -> Mapping[str, object]:
        poll, classes, code = self.poll, self.samples.classes, self.model.code_
        return {
            "classes": classes,
            "classifiers": code.shape[1],
            "accuracy": (self.predicted() == self.samples.y).mean(),
            "query": poll.query,
            "outputs": poll.bits,
            "probabilities": poll.probabilities,
            **self.pages.outcome(poll),
            "settled_by_confidence": poll.standing != DECIDED,
            "prediction": classes[poll.winner],
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"query = {literal(self.poll.query)}"]
