"""What "Try it first" asks in the softmax lesson."""

from gui import kit
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood_pages import mean_remarks
from gui.lessons.linear.softmax.figures import score_columns, training_corners
from gui.lessons.linear.softmax.state import State
from gui.lessons.linear.softmax.working import SOFTMAX_LATEX, prediction_table
from gui.text import _


def probability(lesson: State) -> kit.Question:
    """Of many classes, the sum is given."""
    guess, digits = lesson.guessed_prediction(), lesson.digits
    z = guess.z - guess.offset
    given = f"z = {digits.vector(z)}"
    if len(z) > 5:
        given = f"z = {digits(z[guess.winner])},  Σ exp(z) = {digits(guess.powers.sum())}"
    return kit.TypeNumber(
        _(
            "What probability does the new sample get for “{name}”?",
            name=lesson.samples.classes[guess.winner],
        ),
        _("Divide this class's exponential by the sum of all of them."),
        [score_columns(lesson, guess)],
        formulas=[kit.Formula(SOFTMAX_LATEX, [given])],
        value=float(guess.p[guess.winner]),
        slack=10.0**-digits.decimals,
    )


def slope(lesson: State, iteration: Iteration) -> kit.Question:
    name = lesson.samples.classes[0]
    count = int((lesson.samples.y == 0).sum())
    givens = [
        f"Σ p₁ = {lesson.digits(lesson.probabilities(iteration.before)[:, 0].sum())}",
        _("Rows of “{name}”: {count}.", name=name, count=count),
        *mean_remarks(lesson),
    ]
    latex = r"\frac{\partial\ell}{\partial b_k} = \sum_i (p_k - [y_i = k])"
    return kit.TypeNumber(
        _("What is ∂ℓ/∂b for the class “{name}”?", name=name),
        _("Subtract the number of rows in the class from the sum of its probabilities."),
        [training_corners(lesson, iteration.before)],
        formulas=[kit.Formula(latex, givens)],
        value=float(iteration.slope.gradient[0, -1]),
        slack=10.0**-lesson.digits.decimals,
    )


def decision(lesson: State) -> kit.Question:
    prediction, canvas = lesson.trained_prediction(), lesson.canvas
    rows = [kit.TableRow(row.cells[:2]) for row in prediction_table(lesson, prediction).rows]
    top = prediction.z.max()
    highest = [
        label
        for label, z in enumerate(prediction.z)
        if top - z < 1e-9 or lesson.digits(z) == lesson.digits(top)  # tied, or shown so
    ]
    return kit.class_question(
        lesson.samples,
        _("Training has ended, and these are the new sample's scores. Which class does it get?"),
        _("Softmax keeps the scores in order, so no exponential is needed."),
        [canvas.figure([canvas.points(), lesson.query_handle(prediction.x)])],
        highest,
        table=kit.Table(["", "z"], rows),
    )
