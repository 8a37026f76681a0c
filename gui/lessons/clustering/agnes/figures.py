"""The matrix and the canvas that the pages of the AGNES lesson show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from gui import kit
from gui.kit.notation import Notation
from gui.lessons.clustering.agnes.dendrogram import DendrogramView
from gui.lessons.clustering.agnes.state import State
from gui.page.letters import most_letters
from gui.text import _

MOST_LETTERS = 10  # of a cluster's rows, beside its name
MOST_ROOMY = 7  # clusters that leave room for longer numbers
MOST_PAIRS_DRAWN = 40

Pair = tuple[int, int]  # of nodes


def styles_after(lesson: State, done: int) -> Integers:
    """Of each sample."""
    k = len(lesson.samples) - done
    return lesson.cluster_styles(lesson.tree.clusters(k))[lesson.tree.cut(k)]


def short_rows(lesson: State, node: int) -> str:
    """All of them, or the first and their number."""
    first, *others = map(lesson.samples.row_label, lesson.tree.members(node))
    whole = ", ".join([first, *others])
    return (
        whole
        if not others or most_letters([whole]) <= MOST_LETTERS
        else f"{first}, … ({len(others) + 1})"
    )


def matrix(
    lesson: State, done: int, marked: Sequence[Pair] = (), only: Sequence[int] | None = None
) -> kit.Figure:
    """M after so many merges, or `only` some of its nodes. It is symmetric, so half is written."""
    every = lesson.nodes_after(done)
    nodes = every if only is None else [node for node in every if node in only]
    names = {node: lesson.name_of(node) for node in nodes}
    below = [[lesson.distance(node, other) for other in nodes[:i]] for i, node in enumerate(nodes)]
    values = np.concatenate([[0], *below])
    spell = Notation.of(values, roomy=len(nodes) <= MOST_ROOMY)
    largest = values.max() or 1.0
    rows = []
    for node, style, distances in zip(nodes, lesson.cluster_styles(nodes), below, strict=True):
        label = f"{names[node]}: {short_rows(lesson, node)}"
        cells = [
            kit.Cell(label, left=True, marker=int(style)),
            *(kit.Cell(spell(d), fill=kit.MODEL.faded(0.35 * d / largest)) for d in distances),
            kit.Cell("0", color=kit.MUTED),
        ]
        behind = lesson.samples.rows[lesson.tree.members(node)]
        blanks = [""] * (len(nodes) + 1 - len(cells))
        rows.append(kit.GridRow([*cells, *blanks], key=f"cluster {behind[0]}", rows=behind))
    outlines = []
    for place, pair in enumerate(marked):
        column, row = sorted(map(nodes.index, pair))
        outlines.append(kit.Outline(f"entry {place}", row, column + 1))
    title = _("The distance matrix M")
    if len(nodes) < len(every):
        title = _("M, for {shown} of the {count} clusters", shown=len(nodes), count=len(every))
    header = ["", *(names[node] for node in nodes)]
    unit = kit.Unit(90 * (len(nodes) + 2), 32, stretch=2.2)
    return kit.grid(
        "matrix",
        spell.title(title),
        header,
        rows,
        outlines=outlines,
        matrix=True,
        name_ems=12,
        unit=unit,
    )


def first_matrix(lesson: State, done: int, marked: Sequence[Pair], *, whole: bool) -> kit.Figure:
    """Before or after the first merge. If not `whole`, it has the first pair and those near it."""
    near = [*lesson.tree.children[0].tolist(), len(lesson.samples), *lesson.near_first_pair]
    return matrix(lesson, done, marked, None if whole else near)


def pair_lines(lesson: State, pair: Pair) -> list[kit.Mark]:
    """The pairs of samples that the distance between two nodes is taken from."""
    first, second = (lesson.canvas.xy[lesson.tree.members(node)] for node in pair)
    dist, linkage = lesson.pairs(*pair), lesson.model.linkage
    i, j = np.indices(dist.shape).reshape(2, -1)[:, :: 1 + dist.size // MOST_PAIRS_DRAWN]
    if linkage == "average":
        return [kit.Segments("pairs", first[i], second[j], color=kit.FOCUS.faded(0.7), width=1.3)]
    a, b = np.unravel_index(dist.argmin() if linkage == "single" else dist.argmax(), dist.shape)
    return [
        kit.drops("pairs", first[i], second[j]),
        kit.Segments("deciding", first[a], second[b], color=kit.FOCUS, width=2.5),
    ]


def canvas(
    lesson: State, done: int, pair: Pair | None = None, *, numbered: bool = True
) -> list[kit.Figure]:
    """Nothing for a table of distances."""
    if lesson.from_table:
        return []
    points = replace(lesson.points(numbered=numbered), styles=styles_after(lesson, done))
    if pair is None:
        return [lesson.figure([points])]
    marks = [points, *pair_lines(lesson, pair)]
    if numbered and not points.labels:  # among many, the two would be hard to find
        for node, side in zip(pair, (kit.Side.LEFT, kit.Side.RIGHT), strict=True):
            at = lesson.canvas.xy[lesson.tree.earliest[node]]
            marks.append(kit.spot(f"name {side.name}", at, lesson.name_of(node), side))
    return [lesson.figure(marks)]


def opening(lesson: State, done: int, pair: Pair | None) -> list[kit.Figure]:
    """The points and the matrix, of which the one leads that can be shown whole."""
    points = canvas(lesson, done, pair)
    written = first_matrix(lesson, done, [pair] if pair else [], whole=lesson.is_written)
    return [written, *points] if lesson.is_written else [*points, written]


def growing_tree(lesson: State, done: int, *, aside: bool) -> kit.Figure:
    """So many merges in their clusters' colours, and the next one marked."""
    view = DendrogramView(lesson, lesson.tree, aside)
    newest = view.bars("newest", np.array([done]), kit.FOCUS, bold=1.5)
    return view.figure([*view.branches(styles_after(lesson, done), done), newest])


def cut_tree(lesson: State) -> kit.Figure:
    view, k = DendrogramView(lesson, lesson.tree), lesson.cluster_count
    marks = [*view.cut(k, lesson.styles_of(lesson.labels)), view.handle(k)]
    return view.figure(marks, hint=_("Drag the cut"))
