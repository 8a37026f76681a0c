"""A practice problem: the discriminant of six points."""

import numpy as np

from gui import kit
from gui.lessons.linear.lda.scatter_pages import entry_line
from gui.lessons.linear.lda.state import State
from gui.lessons.linear.shared.problem_parts import (
    ROUNDING,
    inverse_line,
    is_short_decimal,
    solution,
)
from gui.page.arithmetic import number, worked
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    # Offsets that sum to 0 keep the means whole.
    offsets = dice.whole(-2, 2, 2, 3, 2)
    offsets[:, 2] = -offsets[:, :2].sum(axis=1)
    X = (offsets + dice.whole(2, 7, 2, 1, 2)).reshape(6, 2)
    kit.require(X.min() >= 0 and X.max() <= 9 and len(np.unique(X, axis=0)) == 6)
    deviations = offsets.reshape(6, 2)
    means = X.reshape(2, 3, 2).mean(axis=1)
    Sw = deviations.T @ deviations
    query = tuple(dice.whole(1, 8, 2).tolist())
    kit.require(Sw[0, 1] != 0 and np.linalg.cond(Sw) < 10)
    kit.require(query not in map(tuple, [*X, *means]))
    kit.require(not dice.wants_round or is_short_decimal(np.linalg.solve(Sw, means[0] - means[1])))
    table = kit.number_table(X, [0, 0, 0, 1, 1, 1], ["0", "1"])
    return kit.Given(table, (kit.QUERY.to(query),))


def _class_scatter(lesson: State, label: int) -> list[kit.Formula]:
    offsets = lesson.samples.X[lesson.samples.y == label] - lesson.mu(label)
    return solution(
        [f"x − μ{kit.subscript(label)}:", *map(number, offsets)],
        entry_line(lesson, label, 0, 0),
        entry_line(lesson, label, 0, 1),
        entry_line(lesson, label, 1, 1),
    )


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    w, threshold, x = lesson.best.w, lesson.model.threshold_, lesson.sample
    kit.require(abs(w @ x - threshold) > 0.2 and np.abs(w).min() > 0.05)
    scatter = lesson.within.Sw[0, 0]
    leading_up = [*solved.working("means"), *_class_scatter(lesson, 0), *_class_scatter(lesson, 1)]
    gap = worked("μ₀ − μ₁", number(lesson.mu(0)) - lesson.mu(1), equals=lesson.means.gap)
    midpoint = (lesson.mu(0) + lesson.mu(1)) / 2
    direction = solved.number(
        _("Find the first entry of w."),
        w[0],
        "solve",
        after=solution(gap, inverse_line("Sw", lesson.within.Sw)),
        slips={kit.Slip.OTHER_CLASS: -w[0], kit.Slip.EXTRA_DIVISION: 3 * w[0]},
    )
    questions = [
        solved.number(
            _("Find the top left entry of Sw."),
            scatter,
            "within",
            after=leading_up,
            slips={kit.Slip.EXTRA_DIVISION: scatter / 3},
        ),
        direction.with_line(-1),
        solved.number(
            _("Find the threshold t."),
            threshold,
            "threshold",
            slack=ROUNDING * float(midpoint.sum() + 2),
        ),
        solved.choice(
            _("Which class does x = ({x1:g}, {x2:g}) get?", x1=x[0], x2=x[1]),
            [_("class {name}", name=name) for name in lesson.samples.classes],
            lesson.prediction,
            "query",
            after=solved.working("query"),
            because=_("Above t, z = wᵀx is nearer wᵀμ₀; below t, it is nearer wᵀμ₁."),
        ),
        solved.why(
            _(
                "LDA maximises J = (wᵀμ₀ − wᵀμ₁)²/(wᵀSw w). What if w were doubled, and t "
                "found again?"
            ),
            _("J would stay the same, and so would the boundary"),
            [
                _("J would double, but the boundary would stay"),
                _("J would grow fourfold, and the boundary would move"),
                _("J would stay the same, but the boundary would move"),
            ],
            "solve",
            _("Both parts of J grow fourfold and t doubles, so only w's direction matters."),
        ),
    ]
    statement = _(
        "Separate the two classes by linear discriminant analysis. Sw = Σ₀ + Σ₁, where Σᵢ sums "
        "(x − μᵢ)(x − μᵢ)ᵀ over class i and is not divided by any count; "
        "w = Sw⁻¹(μ₀ − μ₁), not made of unit length; and the threshold "
        "on wᵀx is t = (wᵀμ₀ + wᵀμ₁)/2."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
