"""The pictures of the lesson on margins."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.cross_entropy import row_losses
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.margin import hinge
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.svm.shared.street import straight_street, support_rings
from gui.lessons.svm.svm.state import State, Street
from gui.text import _

TURNS = np.radians(np.linspace(-80, 80, 161))
PLACES_IN_GAP = (0.5, 0.2, 0.8, 0.25, 0.6)
MOST_LABELLED = 6  # support vectors
REACH = 3.0  # of the axis of z; rows beyond it are drawn at its end
Z_TICKS = tuple(map(kit.Tick, range(-3, 4), ("≤ −3", "−2", "−1", "0", "1", "2", "≥ 3")))
Z_AXIS = kit.Axis("z = y·f(x)", -1.1 * REACH, 1.1 * REACH, Z_TICKS)


def separating_lines(lesson: State, separator: SupportVectorClassifier) -> list[kit.Mark]:
    """The widest street's line, turned and shifted as far as the rows let it."""
    canvas, scaling = lesson.canvas, separator.scaling_
    X, w = scaling.apply(lesson.samples.X), separator.scaled_weights()
    sideways = np.zeros_like(w)
    if len(canvas.shown) == 2:
        sideways[canvas.shown] = w[canvas.shown][::-1] * [-1, 1]
    W = np.outer(np.cos(TURNS), w) + np.outer(np.sin(TURNS), sideways)
    scores = X @ W.T
    low, high = scores[lesson.y < 0].max(axis=0), scores[lesson.y > 0].min(axis=0)
    possible = np.flatnonzero(low < high)
    chosen = possible[(len(possible) * np.linspace(0.1, 0.9, len(PLACES_IN_GAP))).astype(np.intp)]
    lines: list[kit.Mark] = []
    for number, (turn, share) in enumerate(zip(chosen, PLACES_IN_GAP, strict=True)):
        b = -(low[turn] + share * (high[turn] - low[turn]))
        line = canvas.restrict(scaling.to_data_units(np.append(W[turn], b)))
        lines.append(kit.Line(f"line {number}", line, color=kit.MODEL, width=1.5))
    return lines


def slack_marks(lesson: State, street: Street) -> list[kit.Mark]:
    """From each row that is past its own kerb back to that kerb. A slice would not show it."""
    past = street.z < 1 - 1e-6
    if not past.any() or not street.w.any() or lesson.canvas.is_slice:
        return []
    starts, feet = lesson.canvas.xy[past], lesson.feet(street, lesson.y)[past]
    return [kit.drops("slack", starts, feet, color=kit.ALARM.faded(0.7), width=1.5, legend="ξ")]


def best_street(lesson: State, extra: Sequence[kit.Mark], *, dimmed: bool = False) -> kit.Figure:
    canvas, model = lesson.canvas, lesson.model
    points = canvas.points(dimmed=model.alpha_ == 0 if dimmed else None)
    marks = [*straight_street(canvas, lesson.best.beta), support_rings(canvas, model.support_)]
    return lesson.figure([*marks, *extra, points], _("Drag a point: the street follows"))


def alpha_labels(lesson: State) -> list[kit.Mark]:
    support, alpha = lesson.model.support_, lesson.model.alpha_
    if len(alpha) > MOST_NUMBERED:  # labels would hide the points
        return []
    rows = support if len(support) <= MOST_LABELLED else lesson.free[:MOST_LABELLED]
    return [
        kit.Label(f"support {row}", lesson.canvas.xy[row], f"α = {lesson.digits(alpha[row])}")
        for row in rows.tolist()
    ]


def _shown(z: Floats) -> Floats:
    return np.clip(z, -REACH, REACH)


def kkt_chart(lesson: State) -> kit.Figure:
    """Each row's α against its z. The conditions allow only a staircase."""
    alpha, z = lesson.model.alpha_, _shown(lesson.best.z)
    top = 1.3 * alpha.max() if lesson.is_hard else lesson.model.C_
    corners = np.array([(Z_AXIS.low, top), (1, top), (1, 0), (Z_AXIS.high, 0)])
    stairs = corners[1:] if lesson.is_hard else corners
    marks = [
        kit.Curve("allowed", stairs, color=kit.MODEL, width=2.5, legend=_("allowed")),
        lesson.canvas.copies((z, alpha), size=1),
    ]
    return kit.plot("kkt", _("KKT conditions"), Z_AXIS, kit.Axis.from_zero("α", top), marks)


def loss_chart(lesson: State) -> kit.Figure:
    z, rows = np.linspace(Z_AXIS.low, Z_AXIS.high, 133), _shown(lesson.best.z)
    logistic = row_losses(z, np.ones(len(z), dtype=np.intp)) / np.log(2)
    step = np.array([(Z_AXIS.low, 1), (0, 1), (0, 0), (Z_AXIS.high, 0)])
    marks = [
        kit.Curve("zero-one", step, color=kit.INK, width=1.5, legend="0/1"),
        kit.Curve(
            "exponential", (z, np.exp(-z)), color=kit.MUTED, dashed=True, legend=_("exponential")
        ),
        kit.Curve("logistic", (z, logistic), color=kit.FOCUS, dashed=True, legend=_("logistic")),
        kit.Curve("slack", (z, hinge(z)), color=kit.MODEL, width=3, legend=_("hinge")),
        lesson.canvas.copies((rows, hinge(rows)), size=1),
    ]
    return kit.plot("losses", _("Each row's loss"), Z_AXIS, kit.Axis.from_zero("ℓ", 4.0), marks)
