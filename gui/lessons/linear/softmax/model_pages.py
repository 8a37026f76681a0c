"""The opening of the softmax lesson: from one sample's scores to the cross-entropy."""

from dataclasses import replace

from algorithms.linear.softmax_loss import class_scores, row_losses, softmax
from gui import kit
from gui.lessons.linear.softmax import figures, working
from gui.lessons.linear.softmax.state import Prediction, State
from gui.page.arithmetic import exp, fine, fixed, fraction, ln, number, total_over, worked
from gui.text import _


def scores(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()
    shown = [figures.region_figure(lesson, guess.beta, sample=guess.x, shaded=False)]
    if not lesson.canvas.is_slice:  # whose note takes the room
        shown.append(figures.score_columns(lesson, guess))
    return kit.Page(
        _("One score for each class"),
        _(
            "Each class has its own weights, here a first guess, and the highest score wins. "
            "The new sample goes to “{name}”.",
            name=lesson.samples.classes[guess.winner],
        ),
        shown,
        [working.score_formula(guess)],
        values={"beta": guess.beta, "query": guess.x, "z": guess.z},
    )


def exponentials(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()
    lines = [
        worked("", exp(guess.z[label] - guess.offset), equals=guess.powers[label])
        for label in guess.leaders
    ]
    title = _("The scores' exponentials")
    return kit.Page(
        _("Make the scores positive"),
        _(
            "The exponential keeps the scores in order, and turns each gap between them "
            "into a ratio."
        ),
        [
            figures.class_columns(lesson, title, "exp(z)", guess.powers, guess.winner),
            replace(figures.score_columns(lesson, guess), key="scores"),
        ],
        [kit.Formula(r"e^{z_k}", [*lines, *_offset_remarks(lesson, guess)])],
        values={"exponentials": guess.powers},
    )


def probabilities(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()
    share = fraction(guess.powers[guess.winner], total_over(number, guess.powers))
    line = worked(f"p{kit.subscript(guess.winner + 1)}", share, equals=fixed(guess.p[guess.winner]))
    lines: list[kit.Working] = [_("For the new sample:"), line, *_offset_remarks(lesson, guess)]
    return kit.Page(
        _("Share out a probability of 1"),
        _(
            "Divided by their sum, the exponentials become probabilities. Classes whose scores "
            "are close get similar shares."
        ),
        [
            figures.class_columns(
                lesson, _("The new sample's probabilities"), "p", guess.p, guess.winner
            ),
            figures.region_figure(lesson, guess.beta, sample=guess.x),
        ],
        [kit.Formula(working.SOFTMAX_LATEX, lines)],
        values={"p": guess.p},
    )


def across(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()
    return kit.Page(
        _("One class hands over to the next"),
        _(
            "As the sample crosses a border, one probability falls and another rises, each much "
            "like a sigmoid. Everywhere they add up to 1."
        ),
        [
            figures.sideways_figure(lesson, guess),
            figures.region_figure(lesson, guess.beta, sample=guess.x),
        ],
        table=working.prediction_table(lesson, guess),
    )


def _offset_remarks(lesson: State, prediction: Prediction) -> list[str]:
    remark = _(
        "The top score, {z}, is first taken off every score. That changes no p.",
        z=lesson.digits(prediction.offset),
    )
    return [remark] if prediction.offset else []


def loss(lesson: State) -> kit.Page:
    samples = lesson.samples
    z = class_scores(lesson.first_guess, lesson.samples.X)
    p, losses = softmax(z), row_losses(z, samples.y)
    lines: list[kit.Working] = [
        kit.for_row(samples.row_label(0)),
        worked("", -ln(fine(p[0, samples.y[0]])), equals=losses[0]),
        worked("ℓ", total_over(number, losses), equals=losses.sum()),
    ]
    return kit.Page(
        _("The cross-entropy of the guess"),
        _(
            "Each row costs −ln of the probability of its own class. The surer the model is of a "
            "class, the nearer the row lies to its corner; training draws rows to their own."
        ),
        [figures.corners_figure(lesson.canvas, p, errors=True)],
        [kit.Formula(working.LOSS_LATEX, lines)],
        values={"loss": losses.sum()},
    )
