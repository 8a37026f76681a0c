"""The dendrogram as a figure."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.clustering.agnes import Dendrogram
from gui import kit
from gui.lessons.clustering.agnes.settings import K
from gui.lessons.clustering.agnes.state import State
from gui.page.letters import most_letters
from gui.text import _

MOST_NAMED, MOST_NAMED_ASIDE = 30, 12  # samples
MOST_DOTTED, MOST_BOLD = 300, 60
UPRIGHT_LETTERS = 2  # longer names would not fit side by side, so the tree lies on its side
ROOM_ABOVE = 0.12


def cut_height(tree: Dendrogram, k: int) -> float:
    """Midway between the last merge that is made and the first that is not."""
    top = tree.heights[-1] or 1.0
    levels = np.concatenate([[0], tree.heights, [(1 + ROOM_ABOVE) * top]])
    return float(levels[len(levels) - k - 1 :][:2].mean())


@dataclass(frozen=True, eq=False)
class DendrogramView:
    lesson: State
    tree: Dendrogram
    aside: bool = False

    @cached_property
    def names(self) -> list[str]:
        """From left to right; none where there are too many."""
        is_few = len(self.tree.leaves) <= (MOST_NAMED_ASIDE if self.aside else MOST_NAMED)
        return [self.lesson.samples.row_label(leaf) for leaf in self.tree.leaves if is_few]

    @property
    def lies(self) -> bool:
        return bool(self.names) and most_letters(self.names) > UPRIGHT_LETTERS

    @cached_property
    def places(self) -> Floats:
        """Of each node, along the samples."""
        places = self.tree.starts[: len(self.tree.leaves)].astype(np.float64).tolist()
        for left, right in self.tree.children.tolist():
            places.append((places[left] + places[right]) / 2)
        return np.array(places)

    def at(self, places: Floats | float, heights: Floats | float) -> Floats:
        """A tree that lies has its first sample at the top."""
        xy = np.column_stack(np.broadcast_arrays(places, heights))
        return xy[:, ::-1] * (1, -1) if self.lies else xy

    def bars(self, key: str, merges: Integers, color: kit.Color, bold: float = 1) -> kit.Segments:
        """For each merge a stem from either of its nodes, and the bar that joins them."""
        tree, m = self.tree, len(self.tree.leaves)
        levels, tops = np.append(np.zeros(m), tree.heights), tree.heights[merges]
        feet = [self.at(self.places[nodes], levels[nodes]) for nodes in tree.children[merges].T]
        left, right = (self.at(self.places[nodes], tops) for nodes in tree.children[merges].T)
        starts, ends = np.vstack([*feet, left]), np.vstack([left, right, right])
        return kit.Segments(key, starts, ends, color=color, width=bold * (1 + (m <= MOST_BOLD)))

    def branches(self, styles: Integers, done: int) -> list[kit.Mark]:
        """The first merges, in the colours that their samples have."""
        tree, m = self.tree, len(self.tree.leaves)
        own = styles[tree.earliest[m : m + done]]
        marks: list[kit.Mark] = [
            self.bars(f"branch {style}", np.flatnonzero(own == style), kit.Color(style))
            for style in np.unique(own).tolist()
        ]
        if m <= MOST_DOTTED:
            rows = self.lesson.samples.rows
            xy = self.at(self.places[:m], 0)
            marks.append(kit.Points("samples", xy, styles, rows=rows, size=0.7))
        return marks

    def plain(self) -> list[kit.Mark]:
        """The whole tree, with no colours."""
        m = len(self.tree.leaves)
        return self.branches(np.full(m, kit.NO_CLASS), m - 1)

    def level(self, k: int) -> list[kit.Mark]:
        """The line that cuts k branches. Above the last merge, it needs a trunk to cross."""
        line = kit.upright_line if self.lies else kit.level_line
        level = line("level", cut_height(self.tree, k), color=kit.FOCUS, width=1.8)
        if k > 1:
            return [level]
        root, last = self.places[-1], self.tree.heights[-1]
        foot, top = self.at(root, last), self.at(root, (1 + ROOM_ABOVE) * (last or 1.0))
        return [kit.Segments("trunk", foot, top, color=kit.MUTED, width=2), level]

    def cut(self, k: int, styles: Integers) -> list[kit.Mark]:
        """The whole tree, in colour below the cut."""
        m = len(self.tree.leaves)
        above = self.bars("above", np.arange(m - k, m - 1), kit.MUTED)
        return [above, *self.branches(styles, m - k), *self.level(k)]

    def handle(self, k: int) -> kit.Handle:
        def drag(to: kit.Point) -> tuple[kit.Change, ...]:
            above = self.tree.heights > (to.x if self.lies else to.y)
            return (K.to(1 + int(above.sum())),)

        at = self.at(0.5 * (len(self.tree.leaves) - 1), cut_height(self.tree, k))[0]
        return kit.Handle("cut", at, drag, f"k = {k}")

    def figure(
        self, marks: list[kit.Mark], title: str = "", key: str = "dendrogram", hint: str = ""
    ) -> kit.Figure:
        m = len(self.tree.leaves)
        room = max(0.6, 0.02 * m)
        way = -1 if self.lies else 1
        ticks = tuple(kit.Tick(way * place, name) for place, name in enumerate(self.names))
        low, high = sorted([-way * room, way * (m - 1 + room)])
        samples = kit.Axis("", low, high, ticks)
        heights = kit.Axis.from_zero(_("distance between clusters"), self.tree.heights, ROOM_ABOVE)
        x, y = (heights, samples) if self.lies else (samples, heights)
        return kit.Figure(key, title or _("Dendrogram"), x, y, marks, hint=hint)
