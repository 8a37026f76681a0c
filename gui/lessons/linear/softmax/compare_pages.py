"""The pages that set softmax regression against one-vs-rest."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.softmax_loss import class_scores
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.linear.softmax import figures, working
from gui.lessons.linear.softmax.state import State
from gui.text import _

DISPUTED = kit.ALARM.faded(0.4)


def lines(lesson: State) -> kit.Page:
    prediction = lesson.trained_prediction()
    x, p = prediction.x, prediction.p
    return kit.Page(
        _("Each class's line"),
        _(
            "Along a dashed line, one class scores zero. The borders are where the two highest "
            "scores are equal, so no line has to cut its class off alone."
        ),
        [
            figures.region_figure(lesson, prediction.beta, sample=x, shaded=False, lines=True),
            figures.score_columns(lesson, prediction),
        ],
        [working.score_formula(prediction)],
        values={"query": x, "z": prediction.z, "p": p},
    )


def one_vs_rest(lesson: State) -> kit.Page:
    beta = lesson.ovr_beta
    accuracy = kit.accuracy_line(lesson.right_count(lesson.ovr_predicted), len(lesson.samples))
    latex = r"p_k = \frac{1}{1 + e^{-z_k}}"
    return kit.Page(
        _("One-vs-rest on the same rows"),
        _(
            "Here each line is a logistic regression trained alone, its class against all the "
            "others. That is hard for a class that lies between others."
        ),
        [figures.region_figure(lesson, beta, shaded=False, lines=True)],
        [kit.Formula(latex, [*working.class_rows(beta), accuracy])],
        values={"beta": beta},
    )


def difference(lesson: State) -> kit.Page:
    samples, x = lesson.samples, lesson.new_sample()
    differ = lesson.predicted != lesson.ovr_predicted
    rows = []
    for name, model, predicted in (
        ("Softmax", lesson.model, lesson.predicted),
        (_("One-vs-rest"), lesson.ovr, lesson.ovr_predicted),
    ):
        won = differ & (predicted == samples.y)
        answer = samples.classes[model.predict([x])[0]]
        accuracy = kit.percent(lesson.right_count(predicted) / len(samples))
        cells = [name, accuracy, str(won.sum()), str(answer)]
        rows.append(kit.TableRow(cells, rows=samples.rows[won]))
    marks = [
        *figures.region_marks(lesson.canvas, lesson.model.beta_),
        _disputed_area(lesson),
        lesson.canvas.points(dimmed=~differ if differ.any() else None),
        lesson.query_handle(x),
    ]
    legend = [kit.LegendEntry(_("they differ"), DISPUTED)]
    page = kit.Page(
        _("Where the two differ"),
        _(
            "Wherever the plane is shaded red, the two methods name different classes. "
            "They disagree on {count} training {count:row|rows}.",
            count=int(differ.sum()),
        ),
        [lesson.canvas.figure(marks, legend, hint=_("Drag the new sample"))],
        table=kit.Table(["", _("Training accuracy"), _("Only it is right"), _("New sample")], rows),
        values=lesson.result(),
    )
    weights = NamedWeights.of(lesson, lesson.model.coef_, samples.classes)
    closing = weights.added_to(page, lesson)
    # A long list takes the canvas's place, but the caption is about the canvas.
    return (
        replace(closing, figures=[*closing.figures, *page.figures]) if weights.is_long else closing
    )


def _disputed_area(lesson: State) -> kit.Field:
    betas = (lesson.model.beta_, lesson.ovr_beta)
    weights = np.array([figures.on_canvas(lesson.canvas, beta) for beta in betas])
    level = np.array([1e-6])  # above zero, so that a border which both share is not painted
    key, colors = f"disputed {len(lesson.ovr_beta)}", (figures.CLEAR, DISPUTED)
    return kit.Field(key, _disagreement, weights, level, colors, samples=128)


def _disagreement(weights: Floats, xy: Floats) -> Floats:
    """Positive where no class leads under both of two models."""

    def leads(model: Floats) -> Floats:
        z = class_scores(model, xy)
        between_top_two: Floats = np.partition(z, -2, axis=1)[:, -2:].mean(axis=1, keepdims=True)
        return z - between_top_two

    disagreement: Floats = -np.minimum(leads(weights[0]), leads(weights[1])).max(axis=1)
    return disagreement
