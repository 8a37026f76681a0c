"""A practice problem: pruning a tree of three splits, before and after it grows."""

from collections.abc import Collection
from dataclasses import replace

from algorithms.trees.node import Node
from gui import kit
from gui.lessons.trees.pruning.history import PrunedTree
from gui.lessons.trees.pruning.problem_table import draw_table
from gui.lessons.trees.pruning.settings import PRUNING
from gui.lessons.trees.pruning.state import State
from gui.lessons.trees.shared.problems import counted_classes
from gui.text import Listing, _


def given(dice: kit.Dice) -> kit.Given:
    return kit.Given(draw_table(dice), (PRUNING.to("pre"),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    root, left, right = (node for node in lesson.tree.nodes_ if node.children)
    questions = [
        _accuracy(
            solved, _("Find the accuracy of the unpruned tree."), [root, left, right], "validate"
        ),
        _accuracy(solved, _("Find the accuracy with the root left as a leaf."), [], "start"),
        _accuracy(solved, _("Find the accuracy with only the root split."), [root], "try"),
        _kept_splits(solved, _("Which nodes does pre-pruning let split?")),
        _kept_splits(
            solved.what_if(PRUNING.to("post")),
            _("What if the whole tree is post-pruned instead? Which nodes still split?"),
        ),
        solved.why(
            _("Why not judge the pruning by the training rows?"),
            _("No split lowers their accuracy, so overfitting would not show"),
            [
                _("Every split lowers their accuracy, so all would be pruned"),
                _("They would favour small trees, which underfit"),
                _("They would choose the same tree, only more slowly"),
            ],
            "validate",
            _("Each leaf takes its training rows' majority, so more leaves never fit them worse."),
        ),
    ]
    statement = _(
        "Rows 1–{last} are the training set, and the rest the validation set, on which every "
        "accuracy is measured. Unpruned, the tree splits the root on “{first}”, and then the nodes "
        "“{left}” and “{right}” on “{second}”. A leaf takes the majority class of its training "
        "rows. A node is split (pre-pruning) or made a leaf (post-pruning) if and only if the "
        "accuracy rises.",
        last=len(lesson.samples),
        first=lesson.wording.attribute(root.split),
        left=lesson.wording.node(left),
        right=lesson.wording.node(right),
        second=lesson.wording.attribute(left.split),
    )
    table, count = solved.table(), len(lesson.samples)
    tables = [replace(table, rows=rows) for rows in (table.rows[:count], table.rows[count:])]
    return kit.Posed(statement, questions, tables=tables)


def _right_rows(lesson: State, tree: PrunedTree) -> str:
    rows = lesson.validation.rows[tree.labels == lesson.pruner.y] + 1
    listed = str(Listing(rows, len(rows))) or "—"
    return _("Validation rows classified rightly: {rows}", rows=listed)


def _trial_working(lesson: State, index: int) -> kit.Formula:
    history = lesson.history
    trial = history.trials[index]
    node = lesson.wording.node(trial.node)
    change = _("{node}: try a leaf.", node=node)
    if history.is_pre_pruning:
        change = _("{node}: try the split.", node=node)
    verdict = _("A split") if history.ends_as_split(trial) else _("A leaf")
    before, after = lesson.trial_formula(trial).worked_lines()
    right = _right_rows(lesson, history.tree_at(index, changed=True))
    return kit.Formula("", [[change, right], [before, "→", after, "⇒", kit.Result(verdict)]])


def _accuracy(
    solved: kit.Solved[State], prompt: str, splits: Collection[Node], at: str
) -> kit.Asked:
    lesson = solved.lesson
    outcome = lesson.outcome(PRUNING.label, splits)
    lines = []
    for leaf in (node for node in outcome.model.nodes_ if not node.children):
        path = str(Listing(lesson.wording.conditions(leaf))) or lesson.wording.node(leaf)
        label = lesson.samples.classes[leaf.label]
        lines.append(f"{counted_classes(lesson, path, leaf.counts)} → {label}")
    lines.append(_right_rows(lesson, outcome.tree))
    accuracy = outcome.validation_accuracy()
    slips = {kit.Slip.COMPLEMENT: 1 - accuracy}
    return solved.number(prompt, accuracy, at, after=[kit.Formula("", lines)], slips=slips)


def _kept_splits(solved: kit.Solved[State], prompt: str) -> kit.Asked:
    lesson, history = solved.lesson, solved.lesson.history
    root, *lower = (node for node in lesson.tree.nodes_ if node.children)
    options: dict[tuple[Node, ...], str] = {
        (): _("no node"),
        (root,): _("only the root"),
        **{
            (root, node): _("the root and “{node}”", node=lesson.wording.node(node))
            for node in lower
        },
        (root, *lower): _("all three"),
    }
    kept = tuple(node for node in (root, *lower) if lesson.final.tree.is_split(node))
    because = _("Post-pruning tries a leaf in place of each split, from the deepest up.")
    if history.is_pre_pruning:
        because = _("Pre-pruning tries each split from the root down, and none below a leaf.")
    right = list(options).index(kept if root in kept else ())
    working = [_trial_working(lesson, index) for index in range(len(history.trials))]
    return solved.choice(
        prompt, list(options.values()), right, "pruned", after=working, because=because
    )
