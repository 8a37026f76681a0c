"""A practice problem: the discriminant of six points."""

import numpy as np

from gui import kit
from gui.lessons.linear.lda.state import State
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    # Offsets that sum to 0 keep the means whole.
    offsets = dice.whole(-2, 2, 2, 3, 2)
    offsets[:, 2] = -offsets[:, :2].sum(axis=1)
    X = (offsets + dice.whole(2, 7, 2, 1, 2)).reshape(6, 2)
    kit.require(X.min() >= 0 and X.max() <= 9 and len(np.unique(X, axis=0)) == 6)
    kit.require(np.linalg.matrix_rank(offsets.reshape(6, 2)) == 2)
    query = tuple(dice.whole(1, 8, 2).tolist())
    table = kit.number_table(X, [0, 0, 0, 1, 1, 1], ["0", "1"])
    return kit.Given(table, (kit.QUERY.to(query),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    w, threshold, x = lesson.best.w, lesson.model.threshold_, lesson.sample
    kit.require(abs(w @ x - threshold) > 0.2)
    scatter = lesson.within.Sw[0, 0]
    leading_up = [
        *solved.working("means"),
        *solved.working(("class", 0)),
        *solved.working(("class", 1)),
    ]
    questions = [
        solved.number(
            _("Find the top left entry of Sw."),
            scatter,
            "within",
            after=leading_up,
            slips={kit.Slip.EXTRA_DIVISION: scatter / 3},
        ),
        solved.number(_("Find the first entry of w."), w[0], "solve"),
        solved.number(_("Find the threshold t."), threshold, "threshold"),
        solved.choice(
            _("Which class does x = ({x1:g}, {x2:g}) get?", x1=x[0], x2=x[1]),
            [_("class {name}", name=name) for name in lesson.samples.classes],
            lesson.prediction,
            "query",
            after=solved.working("query"),
            because=_("wᵀμ₀ is above t and wᵀμ₁ below it."),
        ),
        solved.why(
            _("What if w were doubled, and t found again?"),
            _("J and every prediction would stay the same"),
            [
                _("J would double, and the predictions would stay the same"),
                _("J would be four times as great, and the boundary would move"),
                _("J would stay the same, but the boundary would move"),
            ],
            "solve",
            _("Both parts of J grow fourfold and t doubles, so only w's direction matters."),
        ),
    ]
    statement = _(
        "Separate the two classes by linear discriminant analysis. Sw = Σ₀ + Σ₁ is the scatter, "
        "not divided by any count; w = Sw⁻¹(μ₀ − μ₁), not made of unit length; and the threshold "
        "on wᵀx is t = (wᵀμ₀ + wᵀμ₁)/2."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
