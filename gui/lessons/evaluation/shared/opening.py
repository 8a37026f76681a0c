"""The first steps of the confusion and ROC lessons, which get an answer for each test row."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from algorithms.arrays import DataError, Labels
from algorithms.evaluation import Standardized, class_scores, hold_out
from algorithms.evaluation.validation import batches, learn
from gui import kit
from gui.engine.filling import filling_steps
from gui.lessons.evaluation.shared import pages
from gui.lessons.evaluation.shared.ready_scores import as_predictions
from gui.lessons.evaluation.shared.state import ClassifierTest
from gui.text import Text


def opening_steps(lesson: ClassifierTest) -> Iterator[kit.Step | None]:
    samples, settings = lesson.samples, lesson.settings
    lesson.phase("test", Text("Test rows"))
    if lesson.ready is not None:
        _read_answers(lesson, lesson.ready)
        yield lesson.step("scores", pages.ready, lesson.ready, key=True)
        return
    split = None
    if not lesson.own_split:
        split = partial(hold_out, samples.y, settings[kit.TEST_SHARE], settings[kit.SEED])
        lesson.tested = np.flatnonzero(split() == 0)
    lesson.y = samples.y[lesson.tested]
    trained = np.delete(np.arange(len(samples)), lesson.tested)
    samples.fill_from(trained)
    _check_split(lesson)
    yield lesson.step("split", pages.split, key=True, traced=split, code=[hold_out])
    yield from filling_steps(lesson)
    if samples.filled_count:  # the filling has cut this phase in two
        lesson.phase("test", Text("Predict"))

    lesson.model = model = lesson.classifier.untrained()
    try:
        for _working in learn(model, samples.X[trained], samples.y[trained]):
            yield None
    except DataError as error:
        raise lesson.classifier.failure() from error
    parts = []
    for batch in batches(samples.X[lesson.tested]):
        parts.append(lesson.answers_for(batch))
        yield None
    _keep_answers(lesson, np.concatenate(parts))
    first_answer = partial(lesson.answers_for, samples.X[lesson.tested[:1]])
    learner = model.learner_ if isinstance(model, Standardized) else model
    code = [class_scores, learner.predict, getattr(learner, "predict_proba", learner.predict)]
    yield lesson.step("scores", pages.scored, key=True, traced=first_answer, code=code)


def _check_split(lesson: ClassifierTest) -> None:
    samples = lesson.samples
    if len(lesson.tested) == 0:
        raise kit.Problem(
            Text("Each class has one row, so none is left to test on. Add a few more of each.")
        )
    trained = np.bincount(np.delete(samples.y, lesson.tested), minlength=len(samples.classes))
    if not trained.all():
        raise kit.Problem(
            Text(
                "Every row of “{name}” is held out, so that class cannot be learned. "
                "Move some of them back to training.",
                name=samples.classes[int(trained.argmin())],
            )
        )


def _keep_answers(lesson: ClassifierTest, answers: Labels) -> None:
    if lesson.two_classes:
        lesson.test_scores = answers.astype(np.float64)
    else:
        lesson.answers = answers.astype(np.intp)


def _read_answers(lesson: ClassifierTest, column: kit.Column) -> None:
    samples = lesson.samples
    assert samples.target is not None
    if not lesson.own_split:
        lesson.tested = np.arange(len(samples))
    lesson.y = samples.y[lesson.tested]
    predictions = as_predictions(column, samples.target)
    if predictions is None:
        _check_two_classes(lesson)
        _keep_answers(lesson, column.values[lesson.test_rows])
        return
    codes = predictions.codes[lesson.test_rows].astype(np.intp)
    if samples.positive is None and not lesson.ranks:
        # A class that is only ever predicted needs its place in the matrix too.
        names = [*samples.target.classes, *predictions.new_classes]
        extra = np.setdiff1d(codes, samples.styles)
        samples.classes = [*samples.classes, *(names[code] for code in extra)]
        samples.styles = np.append(samples.styles, extra)
    matches = codes[:, np.newaxis] == samples.styles
    _keep_answers(lesson, matches[:, 1] if lesson.two_classes else matches.argmax(axis=1))


def _check_two_classes(lesson: ClassifierTest) -> None:
    if lesson.two_classes:
        return
    offers = [
        kit.Offer(Text("{name} against the rest", name=name), (kit.POSITIVE.to(name.original),))
        for name in lesson.samples.classes[:4]
    ]
    message = Text(
        "One column of scores can tell only two classes apart. "
        "Choose a positive class (--set positive=NAME) to separate from the rest."
    )
    raise kit.Problem(message, *offers)
