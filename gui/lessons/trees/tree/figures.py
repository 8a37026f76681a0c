"""The pictures and tables of the tree lesson's own."""

from dataclasses import replace

import numpy as np

from algorithms.trees.choice import Choice, at_least_average_gain
from algorithms.trees.criteria import Criterion, gain
from algorithms.trees.node import Node
from algorithms.trees.splits import Candidate, Sweep
from gui import kit
from gui.engine.row_cards import cell_text
from gui.engine.typed_sample import QUERY, spell_sample
from gui.kit.rectangles import finite
from gui.kit.trees.diagram import key_of
from gui.kit.trees.growth import Growth
from gui.kit.trees.wording import threshold_text
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import scores
from gui.lessons.trees.tree.state import State
from gui.text import _

MOST_CANDIDATES = 8
MOST_FEATURES = 8
FEATURES_BESIDE_TREE = 2  # where the tree stands under the text


def undivided_rows(lesson: State, node: Node, *, measured: bool = True) -> kit.Figure:
    if lesson.on_canvas:
        return shared.canvas(lesson, Growth(node), node)
    group = shared.group(lesson, lesson.wording.node(node), lesson.subset(node), measured=measured)
    return shared.node_rows(lesson, node, [group])


def tried_split(lesson: State, choice: Choice, candidate: Candidate) -> kit.Figure:
    """The node's rows as a candidate would divide them."""
    node, split, growth = choice.node, candidate.split, Growth(choice.node)
    if not lesson.on_canvas:
        return shared.rows_by_branch(lesson, node, split)
    marks = []
    if split.threshold is not None and split.attribute in lesson.canvas.shown:
        cut = lesson.partition.cut(node, split.attribute, split.threshold)
        ends = finite(lesson.canvas, np.array(cut).reshape(2, 2))
        marks.append(kit.Segments(f"trial {split.attribute}", *ends, color=kit.FOCUS, width=2.5))
    if candidate is choice.chosen:
        return shared.canvas_with_grip(lesson, growth, choice, marks)
    return shared.canvas(lesson, growth, node, marks)


def branch_table(lesson: State, candidate: Candidate) -> kit.Table | None:
    """Only beside the canvas, since the rows have these numbers in their headings."""
    branches = dict(enumerate(candidate.counts.T))
    return shared.branch_table(lesson, candidate.split, branches) if lesson.on_canvas else None


def scores_so_far(lesson: State, choice: Choice, index: int) -> kit.Figure:
    scored, waiting = choice.candidates[: index + 1], choice.candidates[index + 1 :]
    bars = [scores.bar(lesson, choice, each, scored[-1], kit.FOCUS) for each in scored]
    for split in (scores.without_threshold(each.split) for each in waiting):
        click = lesson.forcing(choice.node, split)
        bars.append(kit.Bar(lesson.wording.split(split), None, "?", click=click))
    return scores.chart(lesson, choice, bars)


def threshold_scores(
    lesson: State, choice: Choice, sweep: Sweep, position: int, *, finished: bool = False
) -> kit.Figure:
    if choice.criterion is Criterion.GINI_INDEX:
        heights = sweep.after
        y_axis = kit.Axis.around("Gini_index", heights, margin=0.25)
    else:
        heights = gain(sweep.before, sweep.after, sweep.rho)
        y_axis = kit.Axis.around("Gain", np.append(heights, 0), margin=0.25)
    xy = np.column_stack([sweep.thresholds, heights])
    drawn = xy if finished else xy[: position + 1]
    marks = [
        kit.Curve("scores", drawn, color=kit.MODEL, dots=len(xy) <= 30),
        kit.spot("now", xy[position], f"t = {threshold_text(xy[position, 0])}" if finished else ""),
    ]
    x_axis = kit.Axis.around(str(lesson.samples.names[sweep.attribute]), xy[:, 0])
    return kit.Figure(f"sweep {sweep.attribute}", _("Every threshold"), x_axis, y_axis, marks)


def best_first(choice: Choice) -> list[Candidate]:
    """Of equal gains the earlier comes first, whatever their last digits."""
    ranked = sorted(choice.candidates, key=lambda each: -round(each.gain, 10))
    return sorted(ranked, key=lambda each: each not in choice.best)


def ratio_table(lesson: State, choice: Choice) -> kit.Table:
    """C4.5 chooses by two numbers, which one bar cannot show."""
    candidates, leading = choice.candidates, best_first(choice)[:MOST_CANDIDATES]
    eligible = at_least_average_gain(candidates)

    def cells(each: Candidate) -> list[str]:
        numbers = [each.gain, each.intrinsic_value, each.gain_ratio]
        return [lesson.wording.split(each.split), *map(lesson.digits.fixed, numbers)]

    return kit.table(
        [_("Split"), "Gain", "IV", choice.criterion.value],
        candidates,
        cells,
        shown=[each for each in candidates if each in leading],
        current=next((each for each in candidates if each.split == choice.chosen.split), None),
        muted=lambda each: each not in eligible,
        click=lambda each: lesson.forcing(choice.node, scores.without_threshold(each.split)),
        footer=lambda more: _("… and {n} more {n:split|splits}", n=more),
    )


def with_clickable_dots(lesson: State, tree: kit.Figure) -> kit.Figure:
    """A click on a row's dot makes that row the new sample."""
    samples = lesson.samples
    dots = next((mark for mark in tree.marks if isinstance(mark, kit.Points)), None)
    if dots is None or (rows := dots.rows) is None:
        return tree

    def classify(dot: int) -> tuple[kit.Change, ...]:
        values = samples.X[np.searchsorted(samples.rows, rows[dot])]
        return (QUERY.to(spell_sample(samples.features, values)),)

    marks = [replace(dots, pick=classify) if mark is dots else mark for mark in tree.marks]
    hint = tree.hint or _("Click a dot to send its row down the tree")
    return replace(tree, marks=marks, hint=hint)


def with_sample_at(tree: kit.Figure, node: Node) -> kit.Figure:
    """The new sample as a spot on the corner of the node that it has reached."""
    cards = (mark for mark in tree.marks if isinstance(mark, kit.Card))
    box = next(card.box for card in cards if card.key == f"node {key_of(node)}")
    sample = kit.spot("query", (box.right, box.top), "?", kit.Side.RIGHT)
    return replace(tree, marks=[*tree.marks, sample])


def sample_handle(lesson: State, label: str) -> kit.Handle:
    canvas, sample = lesson.canvas, lesson.sample

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        moved = np.array(canvas.moved(sample, to))
        return (QUERY.to(spell_sample(lesson.samples.features, moved)),)

    place = np.where(np.isnan(sample), canvas.centre, sample)[canvas.shown]
    return kit.Handle("query", place, drag, label)


def sample_table(lesson: State, asked: int | None = None, *, has_room: bool = False) -> kit.Table:
    """Of many features, those that the tree asks this sample about are the first to be shown."""
    features, sample = lesson.samples.features, lesson.sample
    tested = [each.node.split.attribute for each in lesson.arrivals if each.node.children]
    wanted = dict.fromkeys([*([] if asked is None else [asked]), *tested, *range(len(sample))])
    most = FEATURES_BESIDE_TREE if lesson.on_canvas and not has_room else MOST_FEATURES
    return kit.table(
        [_("New sample"), ""],
        len(sample),
        lambda each: [str(features[each].name), cell_text(features[each], sample[each])],
        shown=sorted(list(wanted)[:most]),
        current=asked,
        footer=lambda more: _("… and {n} more {n:feature|features}", n=more),
    )
