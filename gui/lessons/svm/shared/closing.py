"""The closing page of a lesson that trains a classifier."""

import numpy as np

from algorithms.svm import SupportVectorClassifier
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.svm.shared.machine import ClassifierLesson
from gui.lessons.svm.shared.settings import C
from gui.lessons.svm.shared.street import trained_street
from gui.page.arithmetic import stated
from gui.text import Text, _

MOSTLY, FEW_ROWS = 0.8, 10
CODE = (SupportVectorClassifier._f, SupportVectorClassifier.predict)


def result(lesson: ClassifierLesson) -> kit.Page:
    model, samples, canvas = lesson.model, lesson.samples, lesson.canvas
    predicted, is_linear = model.predict(samples.X), model.kernel == "linear"
    notes, offers = lesson.cautions(), lesson.remedies()
    caption = _(
        "Of the {m} rows, {count} are support vectors. They alone hold the street: any other row "
        "can move about on its own side of it, or be removed, and it is still the best.",
        m=len(samples),
        count=len(model.support_),
    )
    if is_useless := np.ptp(predicted) == 0:
        caption = _(
            "Every row is called “{name}”. Either C makes slack too cheap to be worth avoiding, "
            "or no boundary of this kind parts the classes.",
            name=samples.classes[predicted[0]],
        )
        if lesson.settings[C] is not None:
            offers.append(kit.Offer(Text("Let C suit the data"), (C.to(None),)))
    elif len(model.support_) > MOSTLY * len(samples) > FEW_ROWS:
        notes.append(
            _("Most rows are support vectors: C is small, or this boundary suits them ill.")
        )
    if lesson.is_standardized:
        notes.append(_("Every row still counts in the standardising."))
    latex, number = r"f(x) = \sum_i \alpha_i y_i \kappa(x, x_i) + b", ""
    lines: list[kit.Working] = [stated("b", model.intercept_)]
    if is_linear:
        latex = r"f(x) = w^{\mathrm{T}}x + b = \sum_i \alpha_i y_i x_i^{\mathrm{T}}x + b"
        number, lines = "6.7, 6.12", [stated("w", model.coef_), *lines]
        if lesson.is_scaled:
            latex, number = r"f(x) = w^{\mathrm{T}}x + b", "6.7"
            lines.insert(0, _("In the data's own units:"))
    marks = [*trained_street(canvas, model), canvas.points(predicted)]
    page = kit.Page(
        _("One class for every row") if is_useless else _("The support vector machine"),
        caption,
        [lesson.figure(marks, _("Drag a point: only support vectors move the street"))],
        [kit.Formula(latex, [*lines, *kit.accuracy_lines(samples, predicted)], number)],
        notes=notes,
        offers=offers,
        alarm=bool(is_useless),
    )
    if is_linear:
        return NamedWeights.of(lesson, model.coef_, samples.classes[1:]).added_to(page, lesson)
    return page
