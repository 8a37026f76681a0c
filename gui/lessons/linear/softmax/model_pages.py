"""The opening of the softmax lesson: from one sample's scores to the cross-entropy."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.softmax_loss import class_scores, row_losses, softmax
from gui import kit
from gui.lessons.linear.shared.likelihood_figures import row_bars
from gui.lessons.linear.softmax import figures, working
from gui.lessons.linear.softmax.state import LARGEST_SCORE, Prediction, State
from gui.page.arithmetic import exp, fine, fixed, fraction, ln, number, total_over, worked
from gui.text import _


def scores(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()
    return kit.Page(
        _("One score for each class"),
        _(
            "Each class has its own weights, here a first guess, and the highest score wins. "
            "The new sample goes to “{name}”.",
            name=lesson.samples.classes[guess.winner],
        ),
        [
            figures.region_figure(lesson, guess.beta, sample=guess.x, shaded=False),
            figures.score_columns(lesson, guess),
            figures.sideways_figure(lesson, guess, "z", np.positive),
        ],
        [working.score_formula(guess)],
        values={"beta": guess.beta, "query": guess.x, "z": guess.z},
    )


def exponentials(lesson: State) -> kit.Page:
    guess = lesson.guessed_prediction()

    def capped_powers(z: Floats) -> Floats:
        return np.exp(np.minimum(z - guess.offset, 2 * LARGEST_SCORE))

    lines = [
        worked("", exp(guess.z[label] - guess.offset), equals=guess.powers[label])
        for label in guess.leaders
    ]
    title, limits = _("Their exponentials"), (0, 3 * guess.powers.max())
    return kit.Page(
        _("Make the scores positive"),
        _(
            "The exponential keeps the scores in order, and turns each gap between them "
            "into a ratio."
        ),
        [
            figures.region_figure(lesson, guess.beta, sample=guess.x, shaded=False),
            figures.class_columns(lesson, title, "exp(z)", guess.powers, guess.winner),
            figures.sideways_figure(lesson, guess, "exp(z)", capped_powers, limits),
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
            figures.region_figure(lesson, guess.beta, sample=guess.x),
            figures.class_columns(lesson, _("Their shares"), "p", guess.p, guess.winner),
            figures.sideways_figure(lesson, guess, "p", softmax, (0, 1)),
        ],
        [kit.Formula(working.SOFTMAX_LATEX, lines)],
        working.prediction_table(lesson, guess),
        values={"p": guess.p},
    )


def _offset_remarks(lesson: State, prediction: Prediction) -> list[str]:
    remark = _(
        "The top score, {z}, is first taken off every score. That changes no p.",
        z=lesson.digits(prediction.offset),
    )
    return [remark] if prediction.offset else []


def loss(lesson: State) -> kit.Page:
    samples, z = lesson.samples, class_scores(lesson.first_guess, lesson.samples.X)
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
        [
            figures.region_figure(lesson, lesson.first_guess),
            row_bars(lesson.canvas, "−ln p", losses, 0, float(losses.max())),
            figures.corners_figure(lesson.canvas, p, errors=True),
        ],
        [kit.Formula(working.LOSS_LATEX, lines)],
        values={"loss": losses.sum()},
    )
