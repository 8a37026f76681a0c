"""The closing page of a lesson that trains a classifier."""

import numpy as np

from algorithms.linear.iteration import Outcome
from algorithms.svm import SupportVectorClassifier
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.svm.shared.expansion import F_LATEX, LINE_LATEX, model_lines
from gui.lessons.svm.shared.machine import ClassifierLesson
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.shared.street import trained_street
from gui.text import Text, _

MOSTLY, FEW_ROWS = 0.8, 10
EXPANDED_LINE_LATEX = LINE_LATEX + r" = \sum_i \alpha_i y_i x_i^{\mathrm{T}}x + b"
CODE = (SupportVectorClassifier._f, SupportVectorClassifier.predict)


def result(lesson: ClassifierLesson) -> kit.Page:
    model, samples, canvas = lesson.model, lesson.samples, lesson.canvas
    notes, offers = lesson.cautions(), lesson.remedies()
    caption = _(
        "Of the {m} rows, {count} are support vectors. They alone hold the street: any other row "
        "can move about on its own side of it, or be removed, and it is still the best.",
        m=len(samples),
        count=len(model.support_),
    )
    if is_useless := np.ptp(lesson.predicted) == 0:
        caption = _(
            "Every row is called “{name}”. Either C makes slack too cheap to be worth avoiding, "
            "or no boundary of this kind parts the classes.",
            name=samples.classes[lesson.predicted[0]],
        )
        if lesson.settings[C] is not None:
            offers.append(kit.Offer(Text("Let C suit the data"), (C.to(None),)))
    elif model.outcome_ is Outcome.OUT_OF_ITERATIONS:
        caption = _("This street is not yet the best, and its support vectors may still change.")
    elif len(model.support_) > MOSTLY * len(samples) > FEW_ROWS:
        notes.append(
            _("Most rows are support vectors: C is small, or this boundary suits them ill.")
        )
    if lesson.is_standardized:
        notes.append(_("Every row still counts in the standardising."))
    lines = [*model_lines(model), *kit.accuracy_lines(samples, lesson.predicted)]
    formula = kit.Formula(F_LATEX, lines)
    if lesson.is_linear and lesson.is_scaled:
        formula = kit.Formula(LINE_LATEX, [_("In the data's own units:"), *lines], "6.7")
    elif lesson.is_linear:
        formula = kit.Formula(EXPANDED_LINE_LATEX, lines, "6.7, 6.12")
    marks = [*trained_street(canvas, model), canvas.points(lesson.predicted)]
    page = kit.Page(
        _("One class for every row") if is_useless else _("The support vector machine"),
        caption,
        [lesson.figure(marks, _("Drag a point: only support vectors move the street"))],
        [formula],
        notes=notes,
        offers=offers,
        alarm=bool(is_useless),
    )
    if lesson.is_linear:
        return NamedWeights.of(lesson, model.coef_, samples.classes[1:]).added_to(page, lesson)
    return page
