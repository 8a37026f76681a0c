"""The imbalance lesson's pages that leave the rows alone, and move the threshold or the odds."""

import numpy as np

from algorithms.multiclass.imbalance import rescaled_odds
from gui import kit
from gui.kit.model_settings import SVM_KERNELS
from gui.kit.models import SVM_SCORES
from gui.lessons.multiclass.imbalance import figures
from gui.lessons.multiclass.imbalance.settings import USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.state import State
from gui.lessons.multiclass.shared.learner import LEARNER
from gui.page.arithmetic import fraction, named, number, stated, typed, worked
from gui.text import _

ODDS_RULE = r"\frac{y}{1-y} > \frac{m^+}{m^-}"
RESCALING = r"\frac{y'}{1-y'} = \frac{y}{1-y} \times \frac{m^-}{m^+}"


def moved_threshold(lesson: State) -> kit.Page:
    (m_minus, m_plus), threshold = lesson.sizes, lesson.counted.threshold()
    line = worked("y", fraction(m_plus, typed(m_plus) + m_minus), equals=threshold, sign=">")
    strip = figures.probability_strip(lesson, lesson.probabilities["none"], threshold)
    marks = [*figures.model_marks(lesson, "rescale"), lesson.canvas.points()]
    return kit.Page(
        _("Move the threshold instead"),
        _(
            "Keep the first model. A sample is now positive if its odds beat those of the "
            "training rows, {positives} to {negatives}.",
            positives=m_plus,
            negatives=m_minus,
        ),
        [strip, figures.training_canvas(lesson, marks)],
        [kit.Formula(ODDS_RULE, [line], "3.47")],
        values={"threshold": threshold},
        notes=_notes(lesson),
    )


def worked_row(lesson: State) -> int:
    """Among the test rows: if possible, a positive one whose answer the rescaling changes."""
    before, after = (lesson.probabilities[each] > USUAL_THRESHOLD for each in ("none", "rescale"))
    return int(np.argmax(2 * (before != after) + lesson.is_positive))


def rescaling(lesson: State) -> kit.Page:
    samples, (m_minus, m_plus), row = lesson.samples, lesson.sizes, worked_row(lesson)
    y, y_prime = (lesson.probabilities[method][row] for method in ("none", "rescale"))
    odds = number(rescaled_odds(y, lesson.counted.ratio()))
    # The odds magnify its rounding, and its leading nines leave no digits in 1 − y.
    nines = int(-np.log10(1 - y)) if y < 1 else 0
    long_y = named(kit.exact(y, lesson.digits.decimals + 3 + nines), y)
    probability = fraction(odds, 1 + odds)
    lines: list[kit.Working] = [
        kit.for_row(samples.dataset.row_label(int(samples.test_rows[row]))),
        worked("", fraction(long_y, 1 - long_y) * fraction(m_minus, m_plus), equals=odds),
        worked("y′", probability, equals=y_prime)
        if y < 1
        else ["y′ =", probability, "→", stated("", y_prime)],  # ∞ / ∞ has only a limit
    ]
    return kit.Page(
        _("Or rescale the odds"),
        _(
            "Multiplying the odds by m⁻/m⁺ and going back to the threshold of 0.5 makes the "
            "same decisions as the moved threshold, with the same boundary."
        ),
        [figures.probability_strip(lesson, lesson.probabilities["rescale"], named=row)],
        [kit.Formula(RESCALING, lines, "3.48")],
        values={"y": y, "rescaled": y_prime},
    )


def _notes(lesson: State) -> list[str]:
    notes = {
        "lda": _(
            "The linear discriminant already takes the classes as equally likely, so "
            "rescaling corrects it twice."
        ),
        "tree": _("A pure leaf has probability 0 or 1, which no rescaling can change."),
        **dict.fromkeys(SVM_KERNELS, str(SVM_SCORES)),
    }
    return [note for learner, note in notes.items() if learner == lesson.settings[LEARNER]]
