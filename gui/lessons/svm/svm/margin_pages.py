"""The pages from a line placed by hand to the best street."""

from dataclasses import replace

import numpy as np

from algorithms.svm import SupportVectorClassifier
from gui import kit
from gui.lessons.svm.shared.machine import OtherMachine
from gui.lessons.svm.shared.overlap import overlap_figure
from gui.lessons.svm.shared.street import straight_street, support_rings
from gui.lessons.svm.svm import figures
from gui.lessons.svm.svm.state import HandLine, State, Street
from gui.page.arithmetic import (
    Worked,
    absolute,
    fraction,
    largest,
    number,
    root,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import _

DISTANCE = r"r = \frac{|w^{\mathrm{T}}x + b|}{\|w\|}"
CONSTRAINT = r"y_i f(x_i) = y_i(w^{\mathrm{T}}x_i + b) \geq 1"
MARGIN = r"\gamma = \frac{2}{\|w\|}"
SLACK = r"\xi_i = \max(0,\ 1 - y_i f(x_i))"
SOFT_OBJECTIVE = r"\min\ \frac{1}{2}\|w\|^2 + C\sum_i \xi_i"
SEPARATES = r"y_i(w^{\mathrm{T}}x_i + b) > 0"


def weights_line(street: Street) -> kit.Working:
    return ["w =", number(street.w), ",  b =", number(street.b)]


def _margin_line(street: Street) -> kit.Working:
    if not street.w.any():
        return _("w = 0: the street has no direction, and no end.")
    squares = total_over(lambda each: number(each) ** 2, street.w)
    return worked("γ", fraction(2, root(squares)), equals=street.width)


def _objective_line(name: str, street: Street, C: float) -> Worked:
    terms = fraction(1, 2) * street.squared_norm + typed(C) * street.xi.sum()
    return worked(name, terms, equals=street.cost(C))


def _objective_lines(street: Street, C: float) -> list[kit.Working]:
    parts: kit.Working = [
        "‖w‖² =",
        number(street.squared_norm),
        ",  Σξ =",
        number(street.xi.sum()),
    ]
    return [parts, _objective_line("", street, C)]


def _by_hand(hand: HandLine, marks: list[kit.Mark], *, kerb: bool = False) -> kit.Figure:
    lesson, grips = hand.lesson, kit.grip_handles(hand.canvas, hand.grips)
    hint = _("Drag the pink {count:grip|grips} to move the line", count=len(grips))
    if kerb:
        grips.append(hand.kerb_handle())
        hint = _("Drag the pink grips to move the line and its kerbs")
    predicted = np.where(hand.line.z > 0, lesson.samples.y, 1 - lesson.samples.y)
    return lesson.figure([*marks, lesson.canvas.points(predicted), *grips], hint)


def line(lesson: State) -> kit.Page:
    hand = HandLine(lesson)
    negative, positive = lesson.samples.classes
    accuracy = kit.accuracy_line(len(lesson.y) - hand.errors, len(lesson.y))
    return kit.Page(
        _("A line parts the plane"),
        _(
            "“{positive}” is y = +1 and “{negative}” is y = −1. A row is on its own side of this "
            "guessed line if wᵀx + b has the sign of its y.",
            positive=positive,
            negative=negative,
        ),
        [_by_hand(hand, kit.linear_sides(lesson.canvas, hand.line.beta))],
        [kit.Formula(r"w^{\mathrm{T}}x + b = 0", [accuracy], "6.1")],
        values={"beta": hand.line.beta},
    )


def lines(lesson: State, separator: SupportVectorClassifier) -> kit.Page:
    return kit.Page(
        _("Many lines separate the classes"),
        _(
            "Each of these lines gets every row right. But one that passes close to a row will "
            "misjudge a new sample that lies only a little way from it."
        ),
        [lesson.figure([*figures.separating_lines(lesson, separator), lesson.canvas.points()])],
        [kit.Formula(SEPARATES, [_("Each line meets this for every row.")])],
    )


def overlap(lesson: State) -> kit.Page:
    return kit.Page(
        _("No line separates the classes"),
        _(
            "The hulls of the two classes overlap, so every line gets some row wrong and no hard "
            "margin exists. Some rows will have to be let into the street."
        ),
        [overlap_figure(lesson)],
        [kit.Formula(SEPARATES, [_("No w and b meet this for every row.")])],
    )


def distance(lesson: State) -> kit.Page:
    hand = HandLine(lesson)
    street, row = hand.line, int(hand.r.argmin())
    feet = lesson.feet(street, 0)
    marks = [
        *kit.linear_sides(lesson.canvas, street.beta),
        kit.drops("drops", lesson.canvas.xy, feet),
        kit.spokes("nearest", lesson.canvas.xy[row], feet[row], width=3),
        kit.row_name(lesson.samples, lesson.canvas.xy, row),
    ]
    score = absolute(kit.weighted_sum(street.w, lesson.X[row], street.b))
    working = worked("r", fraction(score, 1), equals=hand.r[row])
    return kit.Page(
        _("How far is each row from the line?"),
        _(
            "Here w has length 1, so |wᵀx + b| is the distance itself. Row {row} is the nearest.",
            row=lesson.samples.row_label(row),
        ),
        [_by_hand(hand, marks)],
        [kit.Formula(DISTANCE, [weights_line(street), working], "6.2")],
        values={"r": hand.r},
    )


def margin(lesson: State) -> kit.Page:
    hand = HandLine(lesson)
    street = hand.street
    caption = _(
        "Scaling w and b together leaves the line where it is. Scale them until the nearest row "
        "has y·f(x) = 1: then the kerbs f = ±1 bound an empty street."
    )
    if hand.errors:
        caption = _(
            "Scaling w and b together leaves the line where it is, and moves the kerbs f = ±1. "
            "With {count} {count:row|rows} on the line or on its wrong side, no scale meets 6.3.",
            count=hand.errors,
        )
    return kit.Page(
        _("The street and its width"),
        caption,
        [_by_hand(hand, straight_street(lesson.canvas, street.beta), kerb=hand.errors > 0)],
        [
            kit.Formula(CONSTRAINT, [weights_line(street)], "6.3"),
            kit.Formula(MARGIN, [_margin_line(street)], "6.4"),
        ],
        values={"margin": street.width},
    )


def slack(lesson: State) -> kit.Page:
    hand = HandLine(lesson)
    street = hand.soft_street
    row = int(street.z.argmin())
    marks = [*straight_street(lesson.canvas, street.beta), *figures.slack_marks(lesson, street)]
    working = worked("ξ", largest(0, 1 - number(street.z[row])), equals=street.xi[row])
    return kit.Page(
        _("Let rows in, at a price"),
        _(
            "A row may pass its own kerb by a slack ξ, and pays C for each unit. A wider street "
            "has a smaller ‖w‖ but more slack."
        ),
        [_by_hand(hand, [*marks, kit.row_name(lesson.samples, lesson.canvas.xy, row)], kerb=True)],
        [
            kit.Formula(SLACK, [[kit.for_row(lesson.samples.row_label(row)), working]]),
            kit.Formula(SOFT_OBJECTIVE, _objective_lines(street, lesson.model.C_), "6.35"),
        ],
        values={"slack": street.xi},
    )


def widest(lesson: State) -> kit.Page:
    hand, best, C = HandLine(lesson), lesson.best, lesson.model.C_
    line = lesson.canvas.restrict(hand.line.beta)
    yours = kit.Line("yours", line, color=kit.FOCUS, width=1.2, legend=_("your line"))
    title = _("The widest street")
    caption = _(
        "The widest street has the shortest w that keeps every row out. The ringed rows touch its "
        "kerbs and hold it in place: they are its support vectors."
    )
    latex = r"\max\ \frac{2}{\|w\|} \iff \min\ \frac{1}{2}\|w\|^2"
    working = [weights_line(best), _margin_line(best)]
    own: kit.Working = stated(_("Your street:"), hand.street.width)
    if hand.errors:
        own = _("Your line does not separate the classes.")
    if not lesson.is_hard:
        title, latex = _("The cheapest street"), SOFT_OBJECTIVE
        caption = _(
            "This street strikes the best balance between width and slack. The ringed rows, on "
            "their kerbs or past them, are its support vectors."
        )
        working.append(_objective_line(_("This street:"), best, C))
        own = stated(_("Your street:"), hand.soft_street.cost(C))
    return kit.Page(
        title,
        caption,
        [figures.best_street(lesson, [yours, *figures.slack_marks(lesson, best)])],
        [
            kit.Formula(latex, working, "6.5, 6.6" if lesson.is_hard else "6.35"),
            kit.Formula("", [own]),
        ],
        values={"w": best.w, "b": best.b, "margin": best.width},
        notes=lesson.cautions(),
    )


def other_cost(lesson: State, other: OtherMachine) -> kit.Page:
    model = other.model
    street, canvas, count = lesson.street_of(model), lesson.canvas, len(model.support_)
    caption = _(
        "Dearer slack never widens the street, and may make it depend more on single rows. It has "
        "{count} support vectors.",
        count=count,
    )
    if model.C_ < lesson.model.C_:
        caption = _(
            "Cheaper slack never narrows the street, and may let more rows in. It has {count} "
            "support vectors.",
            count=count,
        )
    marks = [*straight_street(canvas, street.beta), *figures.slack_marks(lesson, street)]
    name = f"C = {kit.exact(model.C_)}"
    figure = lesson.figure([*marks, support_rings(canvas, model.support_), canvas.points()])
    working = [_margin_line(street), *_objective_lines(street, model.C_)]
    return kit.Page(
        _("What if {setting}?", setting=name),
        caption,
        [replace(figure, title=f"{figure.title}, {name}")],
        [kit.Formula(SOFT_OBJECTIVE, working, "6.35")],
        values={"C": model.C_, "margin": street.width},
    )


def losses(lesson: State) -> kit.Page:
    latex = r"\min\ \frac{1}{2}\|w\|^2 + C\sum_i \max(0,\ 1 - z_i)"
    return kit.Page(
        _("Slack is the hinge loss"),
        _(
            "Counting mistakes, the 0/1 loss, gives no slope to follow, so a convex loss stands "
            "in. Only the hinge is exactly 0 from z = 1 on, so rows outside the street drop out."
        ),
        [figures.loss_chart(lesson)],
        [
            kit.Formula(latex, _objective_lines(lesson.best, lesson.model.C_), "6.31, 6.34"),
            kit.Formula(r"[z < 0],\quad e^{-z},\quad \log(1 + e^{-z})", [], "6.30, 6.32, 6.33"),
        ],
        notes=[_("The logistic loss is drawn to base 2, so that it too is 1 at z = 0.")],
    )
