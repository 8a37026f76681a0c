"""The working and the table that several pages of the softmax lesson show."""

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.linear.softmax.state import Prediction, State
from gui.page.arithmetic import number, stated, worked

SOFTMAX_LATEX = r"p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}"
LOSS_LATEX = r"\ell = -\sum_i \ln p(y_i \mid x_i)"
MOST_LISTED = 5  # classes


def score_formula(prediction: Prediction) -> kit.Formula:
    lines = []
    for label in prediction.leaders:
        w, b = prediction.beta[label, :-1], prediction.beta[label, -1]
        name = f"z{kit.subscript(label + 1)}"
        lines.append(worked(name, kit.weighted_sum(w, prediction.x, b), equals=prediction.z[label]))
    return kit.Formula(r"z_k = w_k^{\mathrm{T}}x + b_k", lines)


def share_lines(prediction: Prediction) -> list[kit.Working]:
    """From the scores to every class's probability."""
    powers = prediction.powers
    return [
        stated(_powers_name(prediction), powers),
        worked("p", number(powers) / powers.sum(), equals=prediction.p),
    ]


def _powers_name(prediction: Prediction) -> str:
    return "exp(z − max)" if prediction.offset else "exp(z)"


def class_rows(beta: Floats) -> list[kit.Working]:
    """A line for each class's row. As one matrix, most of the classes would be left out."""
    lines: list[kit.Working] = [
        [f"(w, b){kit.subscript(label + 1)} =", number(row)]
        for label, row in enumerate(beta[:MOST_LISTED])
    ]
    return lines if len(beta) <= MOST_LISTED else [*lines, "⋮"]


def prediction_table(lesson: State, prediction: Prediction) -> kit.Table:
    digits, names = lesson.digits, lesson.samples.classes

    def cells(label: int) -> list[str]:
        z, power, p = prediction.z[label], prediction.powers[label], prediction.p[label]
        return [str(names[label]), digits(z), digits(power), digits.fixed(p)]

    headers = ["", "z", _powers_name(prediction), "p"]
    return kit.table(headers, len(names), cells, shown=len(names), current=prediction.winner)
