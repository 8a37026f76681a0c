"""The pages on which clusters merge."""

from dataclasses import replace

from gui import kit
from gui.lessons.clustering.agnes import figures, lines
from gui.lessons.clustering.agnes.figures import Pair
from gui.lessons.clustering.agnes.settings import LINKAGE_NAMES
from gui.lessons.clustering.agnes.state import MOST_WRITTEN_ASIDE, State
from gui.page.arithmetic import given, stated
from gui.text import _

CLOSEST = r"(i^*, j^*) = \arg\min_{i < j} M(i, j)"
LINKAGE_FORMULAS = {
    "single": kit.Formula(
        r"d_{min}(C_i, C_j) = \min_{x \in C_i, z \in C_j} dist(x, z)", number="9.41"
    ),
    "complete": kit.Formula(
        r"d_{max}(C_i, C_j) = \max_{x \in C_i, z \in C_j} dist(x, z)", number="9.42"
    ),
    "average": kit.Formula(
        r"d_{avg}(C_i, C_j) = \frac{1}{|C_i| |C_j|} \sum_{x \in C_i} \sum_{z \in C_j} dist(x, z)",
        number="9.43",
    ),
}


def merging(lesson: State, merge: int) -> Pair:
    left, right = lesson.tree.children[merge].tolist()
    return left, right


def first_and_third(lesson: State) -> Pair:
    """The first cluster of two, and the sample nearest to it."""
    return len(lesson.samples), lesson.near_first_pair[0]


def start(lesson: State) -> kit.Page:
    i, j = merging(lesson, 0)
    pair = (i, lesson.near_first_pair[-1] if lesson.near_first_pair else j)
    written = figures.first_matrix(lesson, 0, [pair], whole=lesson.from_table and lesson.is_written)
    return kit.Page(
        _("Every sample is a cluster"),
        _(
            "There are {count} clusters of one sample each. The matrix M holds the distance "
            "between every two of them.",
            count=len(lesson.samples),
        ),
        [*figures.canvas(lesson, 0, pair), written],
        [kit.Formula("M(i, j) = dist(x_i, x_j)", [lines.samples_apart(lesson, *pair)])],
        notes=[_("The table is read as distances between its rows.")] * lesson.from_table,
    )


def first_merge(lesson: State) -> kit.Page:
    pair = merging(lesson, 0)
    first, second = (lesson.name_of(node) for node in pair)
    members = [lines.members(lesson, node) for node in pair]
    return kit.Page(
        _("Merge the closest two"),
        _(
            "The smallest entry of M, off its diagonal, is that of {first} and {second}. They "
            "become one cluster.",
            first=first,
            second=second,
        ),
        figures.opening(lesson, 0, pair),
        [kit.Formula(CLOSEST, [*members, lines.samples_apart(lesson, *pair)])],
        values=_values(lesson, 0),
    )


def linkage(lesson: State) -> kit.Page:
    pair = first_and_third(lesson)
    entries = [(sample, pair[1]) for sample in merging(lesson, 0)]
    formulas = []
    for each, name in LINKAGE_NAMES.items():
        line: kit.Working = [_("{name}:", name=name), lines.clusters_apart(lesson, pair, each)]
        formulas.append(replace(LINKAGE_FORMULAS[each], lines=[line]))
    return kit.Page(
        _("How far apart are two clusters?"),
        _(
            "The new cluster has two distances to row {row}. A linkage makes one of them.",
            row=lesson.samples.row_label(pair[1]),
        ),
        figures.canvas(lesson, 1, pair)
        or [figures.first_matrix(lesson, 0, entries, whole=lesson.is_written)],
        formulas,
    )


def update(lesson: State) -> kit.Page:
    merged, linkage = len(lesson.samples), lesson.model.linkage
    working: list[kit.Working] = [
        lines.clusters_apart(lesson, (merged, other), linkage)
        for other in lesson.near_first_pair[:2]
    ]
    return kit.Page(
        _("The matrix shrinks"),
        _(
            "Two rows and columns give way to one, which keeps the earlier name. "
            "{linkage} gives the new entries; the others stay.",
            linkage=LINKAGE_NAMES[linkage],
        ),
        figures.opening(lesson, 1, first_and_third(lesson)),
        [kit.Formula(r"M(i^*, j) = d(C_{i^*} \cup C_{j^*}, C_j)", working)],
    )


def merge(lesson: State, done: int) -> kit.Page:
    """The merge that follows so many others."""
    pair, count = merging(lesson, done), len(lesson.samples) - done
    working: list[kit.Working] = [lines.members(lesson, node) for node in pair]
    if lesson.merges:
        working.append(lines.clusters_apart(lesson, pair, lesson.model.linkage))
    else:  # two large clusters have millions of pairs
        working.append(stated(lines.entry_name(lesson, pair), given(lesson.tree.heights[done])))

    tree = figures.growing_tree(lesson, done, aside=lesson.is_written)
    if lesson.is_written:
        shown = [figures.matrix(lesson, done, [pair]), tree]
    elif lesson.merges and count <= MOST_WRITTEN_ASIDE:
        shown = [tree, figures.matrix(lesson, done, [pair])]
    else:
        drawn = pair if lesson.merges else None
        shown = [tree, *figures.canvas(lesson, done, drawn, numbered=False)]
    first, second = (lesson.name_of(node) for node in pair)
    caption = _(
        "Of the {count} clusters, {first} and {second} are closest. The dendrogram joins them at "
        "the height of their distance.",
        count=count,
        first=first,
        second=second,
    )
    if count == 2:
        caption = _("The last two clusters merge, and the dendrogram is complete.")
    return kit.Page(
        _("Merge {number} of {count}", number=done + 1, count=len(lesson.samples) - 1),
        caption,
        shown,
        [kit.Formula(CLOSEST, working)],
        values=_values(lesson, done),
    )


def _values(lesson: State, merge: int) -> dict[str, object]:
    parts = [lesson.row_numbers(lesson.tree.members(node)) for node in merging(lesson, merge)]
    return {"merged": parts, "height": float(lesson.tree.heights[merge])}
