"""The imbalance lesson's pages that leave the rows alone, and move the threshold or the odds."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from gui.kit.lines import for_row
from gui.lessons.multiclass.imbalance.settings import REMEDIES, USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.stage import Stage
from gui.lessons.multiclass.shared.learner import LEARNER
from gui.page.figure import Figure
from gui.page.numbers import Digits
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

ODDS_RULE = r"\frac{y}{1-y} > \frac{m^+}{m^-}"


@dataclass(frozen=True, eq=False)
class RescalingPages:
    stage: Stage

    def odds(self) -> Page:
        stage = self.stage
        m_minus, m_plus = stage.sizes
        threshold = m_plus / (m_plus + m_minus)
        line: Working = [
            "y >",
            Fraction(str(m_plus), f"{m_plus} + {m_minus}"),
            "=",
            Result(stage.lesson.digits(threshold)),
        ]
        return Page(
            _("Move the threshold instead"),
            _(
                "Keep the first model. A sample is now positive if its odds beat those of the "
                "training rows, {positives} to {negatives}.",
                positives=m_plus,
                negatives=m_minus,
            ),
            self._figures(stage.trials["none"].probabilities, threshold),
            [Formula(ODDS_RULE, [line], "3.47")],
            values={"threshold": threshold},
            notes=self._notes(),
        )

    def rescaling(self) -> Page:
        stage, digits = self.stage, self.stage.lesson.digits
        m_minus, m_plus = stage.sizes
        before, after = (stage.trials[method].probabilities for method in ("none", "rescale"))
        # The most telling row is a positive one whose answer changes.
        changed = (before > USUAL_THRESHOLD) != (after > USUAL_THRESHOLD)
        row = int(np.argmax(2 * changed + stage.is_positive))
        y, label = before[row], stage.samples.dataset.row_label(int(stage.samples.test_rows[row]))
        odds = y / (1 - y) * m_minus / m_plus if y < 1 else math.inf
        fine = Digits(digits.decimals + 3)(y)  # the odds magnify its rounding
        lines: list[Working] = [
            for_row(label),
            [
                Fraction(fine, f"1 − {fine}"),
                "×",
                Fraction(str(m_minus), str(m_plus)),
                "=",
                Result(digits(odds)),
            ],
            [
                "y′ =",
                Fraction(digits(odds), f"1 + {digits(odds)}"),
                "=" if y < 1 else "→",
                Result(digits(after[row])),
            ],
        ]
        return Page(
            _("Or rescale the odds"),
            _(
                "Multiplying the odds by m⁻/m⁺ and going back to the threshold of 0.5 makes the "
                "same decisions as the moved threshold, with the same boundary."
            ),
            self._figures(after, USUAL_THRESHOLD),
            [Formula(r"\frac{y'}{1-y'} = \frac{y}{1-y} \times \frac{m^-}{m^+}", lines, "3.48")],
            values={"y": y, "rescaled": after[row]},
            notes=self._notes(),
        )

    def _figures(self, probabilities: Floats, threshold: float) -> list[Figure]:
        stage = self.stage
        return [
            stage.training_canvas([*stage.ground("rescale"), stage.lesson.canvas.points()]),
            stage.strip(probabilities, threshold),
            stage.scoreboard(list(REMEDIES).index("rescale"), "rescale"),
        ]

    def _notes(self) -> list[str]:
        match self.stage.lesson.settings[LEARNER]:
            case "lda":
                return [
                    _(
                        "The linear discriminant already takes the classes as equally likely, so "
                        "rescaling corrects it twice."
                    )
                ]
            case "tree":
                return [_("A pure leaf has probability 0 or 1, which no rescaling can change.")]
        return []
