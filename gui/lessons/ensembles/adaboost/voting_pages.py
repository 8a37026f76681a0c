"""The pages before any training: what is sought, and why a vote can beat its voters."""

import numpy as np

from algorithms.ensembles.independent_votes import hoeffding_bound, majority_error
from gui import kit
from gui.lessons.ensembles.adaboost.settings import VOTER_ERROR
from gui.lessons.ensembles.adaboost.state import State
from gui.lessons.ensembles.shared.row_weights import weight_patches
from gui.page.arithmetic import fraction, given, worked
from gui.text import Text, _

VOTE_LATEX = r"H(x) = \sum_{t=1}^{T} \alpha_t h_t(x)"
MAJORITY_LATEX = (
    r"P(H \ne f) = \sum_{k=0}^{\lfloor T/2 \rfloor} "
    r"\binom{T}{k} (1-\varepsilon)^k \varepsilon^{T-k}"
)
MOST_VOTERS = 31
# For each of three voters, whether it is right on each of three samples.
FIGURE_8_2 = (
    (Text("(a) Good and different: the vote helps"), ((1, 1, 0), (0, 1, 1), (1, 0, 1))),
    (Text("(b) All alike: the vote changes nothing"), ((1, 1, 0), (1, 1, 0), (1, 1, 0))),
    (Text("(c) Different but poor: the vote harms"), ((1, 0, 0), (0, 1, 0), (0, 0, 1))),
)


def goal(lesson: State) -> kit.Page:
    negative, positive = lesson.samples.classes
    signs = _("“{positive}” is +1, and “{negative}” is −1.", positive=positive, negative=negative)
    return kit.Page(
        _("Many weak learners, one vote"),
        _(
            "A weak learner need only beat a coin. AdaBoost trains T of them in turn and adds up "
            "their answers, each with a weight α. The sign of the sum is the class."
        ),
        [lesson.canvas.figure([lesson.canvas.points()])],
        [kit.Formula(VOTE_LATEX, [signs], "8.4")],
    )


def _answers_row(name: str, right: list[bool], fill: kit.Color | None = None) -> kit.GridRow:
    cells = [
        kit.Cell("√" if each else "×", color=kit.MODEL if each else kit.ALARM, bold=True)
        for each in right
    ]
    return kit.GridRow([name, *cells, kit.percent(sum(right) / len(right))], fill=fill)


def voters_grid(*, with_vote: bool = True) -> kit.Figure:
    rows = []
    for title, answers in FIGURE_8_2:
        right, heading = np.array(answers, dtype=bool), str(title)
        vote = _answers_row(_("Vote"), (right.sum(axis=0) >= 2).tolist(), kit.FAINT)
        if not with_vote:  # the heading would tell, too
            heading, vote = heading.split()[0], kit.GridRow([_("Vote"), *"????"], fill=kit.FAINT)
        rows.append(kit.GridRow([kit.Cell(heading, bold=True)], spans=True, gap=0.2))
        rows += [_answers_row(f"h{kit.subscript(n + 1)}", right[n].tolist()) for n in range(3)]
        rows.append(vote)
    header = ["", *(_("Sample {n}", n=n) for n in (1, 2, 3)), _("Accuracy")]
    return kit.grid("voters", _("Three voters: right (√) or wrong (×)"), header, rows)


def voters(lesson: State) -> kit.Page:
    return kit.Page(
        _("When does a vote help?"),
        _(
            "In (a) each voter errs on another sample and is outvoted there, so all 3 are right. "
            "Voters must be good and different: alike they gain nothing, and poor ones lose."
        ),
        [voters_grid()],
        [kit.Formula(r"H(x) = \mathrm{sign}(\sum_{i=1}^{T} h_i(x))", number="8.2")],
    )


def _drag_error(to: kit.Point) -> tuple[kit.Change, ...]:
    return (VOTER_ERROR.to(round(float(np.clip(to.y, VOTER_ERROR.low, VOTER_ERROR.high)), 2)),)


def majority(lesson: State) -> kit.Page:
    epsilon, T = lesson.settings[VOTER_ERROR], list(range(1, MOST_VOTERS + 1, 2))
    errors = [majority_error(count, epsilon) for count in T]
    marks: list[kit.Mark] = [
        kit.level_line("chance", 0.5),
        kit.Curve("majority", (T, errors), color=kit.MODEL, dots=True, legend=_("the majority")),
        kit.Handle("voter", (1, epsilon), _drag_error, "ε"),
    ]
    bound = []
    if epsilon < 0.5:
        bound.append(kit.Formula(r"P(H \ne f) \le \exp(-\frac{1}{2} T (1 - 2\varepsilon)^2)"))
        bounds = (T, [hoeffding_bound(count, epsilon) for count in T])
        legend = _("Hoeffding's bound")
        marks.insert(0, kit.Curve("bound", bounds, color=kit.MUTED, dashed=True, legend=legend))
    x = kit.Axis(_("voters T"), 0, MOST_VOTERS + 1, whole=True)
    y, hint = kit.Axis.from_zero(_("error rate"), 1.0, 0.04), _("Drag ε above 0.5")
    each = given(epsilon)
    line = worked("T = 3:", each**3 + 3 * (1 - each) * each**2, equals=errors[1])
    return kit.Page(
        _("Independent errors cancel"),
        _(
            "If voters erred independently, with ε below ½, the majority's error would fall "
            "exponentially. Learners trained on the same rows are not independent, so AdaBoost "
            "has to make them differ."
        ),
        [kit.plot("majority", _("The error of a majority"), x, y, marks, hint=hint)],
        [
            kit.Formula(r"P(h_i(x) \ne f(x)) = \varepsilon", number="8.1"),
            kit.Formula(MAJORITY_LATEX, [line], "8.3"),
            *bound,
        ],
    )


def start(lesson: State) -> kit.Page:
    canvas, D = lesson.canvas, lesson.rounds[0].D
    return kit.Page(
        _("Every row starts with the same weight"),
        _(
            "The area behind a point is its weight, and the weights add up to 1. They tell the "
            "next learner how much a mistake on each row costs."
        ),
        [canvas.figure([*weight_patches(canvas, D, "1"), canvas.points(numbered=True)])],
        [kit.Formula(r"D_1(x) = \frac{1}{m}", [worked("D₁", fraction(1, len(D)), equals=D[0])])],
    )
