"""The pictures of AdaBoost: one learner on weighted rows, and the vote of several."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.ensembles import AdaBoost
from algorithms.ensembles.adaboost import Round, answers
from algorithms.multiclass.learners import Learner
from algorithms.trees import DecisionTree, Split
from algorithms.trees.splits import Sweep
from gui import kit
from gui.kit.class_regions import classify_near_borders
from gui.lessons.ensembles.adaboost import learners
from gui.lessons.ensembles.adaboost.state import State, labels_of
from gui.lessons.ensembles.shared.cuts import cuts_of, exact_regions, root_sweep, sweep_chart
from gui.lessons.ensembles.shared.rounds import error_chart
from gui.lessons.ensembles.shared.row_weights import weight_patches
from gui.text import _

GRIP_PLACE = 0.95  # along a cut
MOST_THIN_LINES = 11
MOST_BARS = 10
SAMPLES, MOST_QUERIES = 260, 12_000  # of a boundary that is not made of cuts


@dataclass(frozen=True)
class _Sides:
    """A Field's function: ±½ by class. It is equal from page to page, and so is sampled once."""

    canvas: kit.Canvas = field(compare=False)
    classify: Callable[[Floats], Integers] = field(compare=False)
    identity: object

    def __call__(self, weights: Floats, xy: Floats) -> Floats:
        return np.where(classify_near_borders(self._classes, MOST_QUERIES, xy), 0.5, -0.5)

    def _classes(self, xy: Floats) -> Integers:
        return self.classify(self.canvas.lift(xy))


def _regions(
    canvas: kit.Canvas, voters: Sequence[Learner], score: Callable[[Floats], Floats], key: str
) -> list[kit.Mark]:
    """The last mark has the boundary."""

    def classify(X: Floats) -> Integers:
        return labels_of(score(X))

    trees = [each for each in voters if isinstance(each, DecisionTree)]
    if len(trees) == len(voters) and (exact := exact_regions(canvas, trees, classify, key)):
        return exact
    sides, zero = _Sides(canvas, classify, (tuple(voters), tuple(canvas.shown))), np.zeros(1)
    colors = tuple(canvas.samples.color(label).faded(0.14) for label in (0, 1))
    regions = kit.Field(f"regions {key}", sides, zero, zero, colors, samples=SAMPLES)
    return [replace(regions, outline=kit.INK, outline_width=1.5)]


def vote_regions(
    canvas: kit.Canvas, model: AdaBoost, count: int, name: str = "H"
) -> list[kit.Mark]:
    score = partial(model.decision_function, rounds=count)
    return _regions(canvas, model.learners_[:count], score, f"{name}{count}")


def _cut(key: str, axis: int, threshold: float, color: kit.Color, *, dashed: bool) -> kit.Line:
    line = kit.level_line if axis else kit.upright_line
    return line(key, threshold, color=color, dashed=dashed)


def stump_lines(canvas: kit.Canvas, model: AdaBoost, count: int) -> list[kit.Mark]:
    """Thin, as in figure 8.4."""
    stumps = [each for each in model.learners_[:count] if isinstance(each, DecisionTree)]
    return [
        _cut(f"stump {axis} {threshold}", axis, threshold, kit.MUTED.faded(0.6), dashed=False)
        for axis, feature in enumerate(canvas.shown if count <= MOST_THIN_LINES else ())
        for threshold in cuts_of(stumps, feature).tolist()
    ]


def on_weights(
    lesson: State, round_: Round, *, updated: bool = False, grips: Sequence[kit.Mark] = ()
) -> kit.Figure:
    """The round's learner, on the weights that it was given or on those that it leaves."""
    canvas, learner, t = lesson.canvas, round_.attempt.learner, round_.iteration
    marks = [
        *_regions(canvas, [learner], partial(answers, learner), f"h{t}"),
        *weight_patches(canvas, round_.D_next if updated else round_.D, str(t + updated)),
        canvas.points(labels_of(round_.attempt.h), numbered=True),
        *grips,
    ]
    return canvas.figure(marks, hint=_("Drag a grip to choose the stump yourself") if grips else "")


def vote(
    lesson: State, count: int, handles: Sequence[kit.Handle] = (), *, weighted: bool = False
) -> kit.Figure:
    """Of the first `count` learners."""
    canvas = lesson.canvas
    behind = stump_lines(canvas, lesson.model, count) if lesson.uses_stumps else []
    behind += vote_regions(canvas, lesson.model, count)
    if weighted:
        behind += weight_patches(canvas, lesson.kept[count - 1].D_next, str(count + 1))
    points = canvas.points(labels_of(lesson.H[count]), numbered=True)
    hint = _("Drag the new sample") if handles else ""
    return canvas.figure([*behind, points, *handles], hint=hint)


def _sweep(lesson: State, stump: DecisionTree, feature: int) -> Sweep | None:
    return root_sweep(stump, lesson.samples.X, lesson.samples.y, feature)


def stump_grips(lesson: State, stump: DecisionTree, t: int) -> list[kit.Mark]:
    """On the stump's cut, and on the best cut along the other axis."""
    marks: list[kit.Mark] = []
    for axis, feature in enumerate(lesson.canvas.shown):
        if (sweep := _sweep(lesson, stump, feature)) is None:
            continue
        split = stump.root_.split
        is_used = split.attribute == feature
        cut = split.threshold if is_used else float(sweep.midpoint(sweep.best_position()))
        assert cut is not None
        along = lesson.canvas.axes[1 - axis]
        place = along.low + GRIP_PLACE * along.length
        drag = partial(_drag, lesson.own, t, sweep, axis)
        marks += [
            _cut(f"cut {axis}", axis, cut, kit.FOCUS, dashed=not is_used),
            kit.Handle(f"grip {axis}", (place, cut) if axis else (cut, place), drag),
        ]
    return marks


def _drag(
    own: dict[int, Split], t: int, sweep: Sweep, axis: int, to: kit.Point
) -> tuple[kit.Change, ...]:
    nearest = float(sweep.midpoint(int(np.abs(sweep.thresholds - to[axis]).argmin())))
    return learners.choosing(own, t, Split(sweep.attribute, nearest))


def thresholds(lesson: State, stump: DecisionTree) -> kit.Figure:
    split, chosen = stump.root_.split, stump.root_.chosen
    sweep = _sweep(lesson, stump, split.attribute)
    assert sweep is not None
    assert chosen is not None
    assert split.threshold is not None
    title = _("{criterion} at each threshold", criterion=lesson.shown(learners.CRITERION))
    name = str(lesson.samples.names[split.attribute])
    return sweep_chart(title, name, sweep.thresholds, sweep.after, (split.threshold, chosen.after))


def best_cuts(lesson: State, stump: DecisionTree) -> kit.Figure:
    """The features side by side, for a stump that cuts one that the canvas does not show."""
    sweeps = (_sweep(lesson, stump, feature) for feature in range(len(lesson.samples.names)))
    least = {sweep.attribute: float(sweep.after.min()) for sweep in sweeps if sweep is not None}
    ranked, bars = sorted(least, key=least.__getitem__)[:MOST_BARS], []
    for feature in ranked:
        is_used = feature == stump.root_.split.attribute
        name, value = str(lesson.samples.names[feature]), least[feature]
        color = kit.MODEL if is_used else kit.MUTED
        bars.append(kit.Bar(name, value, lesson.digits(value), color, current=is_used))
    title = _("{criterion} of each feature's best cut", criterion=lesson.shown(learners.CRITERION))
    return kit.bar_chart("features", title, bars, least[ranked[-1]] or 1)


def loss_by_alpha(lesson: State, round_: Round) -> kit.Figure:
    epsilon, best = round_.epsilon, round_.alpha
    alpha = np.linspace(0, 2.2 * best, 60)
    loss = np.exp(-alpha) * (1 - epsilon) + np.exp(alpha) * epsilon
    marks = [
        kit.Curve("loss", (alpha, loss), color=kit.MODEL),
        kit.spot("alpha", (best, round_.Z), f"α = {lesson.digits(best)}"),
    ]
    return kit.plot("alpha", _("Exponential loss"), "α", "", marks)


def errors(lesson: State, upto: int, *, with_loss: bool = False) -> kit.Figure:
    training, held_out = lesson.mistakes / len(lesson.y), lesson.held_out_errors
    if not with_loss:
        return error_chart(_("Error rate of the vote"), training, held_out, upto)
    losses = (np.arange(1, upto + 1), lesson.losses)
    curve = kit.Curve("loss", losses, color=kit.INK, dashed=True, legend=_("Exponential loss"))
    marks = [curve, kit.spot("loss now", curve.xy[-1], color=kit.INK)]
    return error_chart(_("Error and loss"), training, held_out, upto, marks, least_top=1)
