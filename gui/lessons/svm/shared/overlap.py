"""Why no hard margin exists: a weighted mean of one class is also one of the other."""

from collections import deque
from dataclasses import replace
from functools import partial

from algorithms.linear.iteration import Outcome
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.machine import SupportVectorMachine
from gui import kit
from gui.lessons.svm.shared.settings import STANDARDIZING, C
from gui.lessons.svm.shared.street import hull_marks
from gui.text import Text

SOFTEN = kit.Offer(Text("Use a soft margin"), (C.to(None),))


def no_hard_margin(lesson: kit.Lesson, model: SupportVectorMachine) -> kit.Problem:
    if model.kernel != "linear" or not isinstance(model, SupportVectorClassifier):
        cause = Text(
            "With this kernel no f meets every row's constraint, or none that can be computed: "
            "with C = ∞ the dual keeps rising. Use a finite C, which lets a row break its "
            "constraint at a price."
        )
        return kit.Problem(cause, SOFTEN)
    standardized = replace(model, standardize=True, shortcut=True, iterations=None)
    deque(standardized.steps(lesson.samples.X, lesson.samples.y), maxlen=0)
    if standardized.outcome_ is Outcome.CONVERGED:
        cause = Text(
            "The classes can be separated, but in these units the street is too narrow to "
            "compute. Use standardised features."
        )
        return kit.Problem(cause, STANDARDIZING)
    cause = Text(
        "The hulls of the two classes overlap, so no line separates them and no hard margin "
        "exists: with C = ∞ the dual rises for ever. Use a finite C, which lets rows into the "
        "street."
    )
    return kit.Problem(cause, SOFTEN, picture=partial(overlap_figure, lesson))


def overlap_figure(lesson: kit.Lesson) -> kit.Figure:
    canvas = lesson.canvas
    return canvas.figure([*hull_marks(canvas), canvas.points()], equal=True)
