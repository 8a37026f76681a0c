"""What a run of the OvO lesson has computed."""

from collections.abc import Mapping, Sequence

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState


class State(OneAgainstState):
    def side(self, column: int, bit: int) -> int:
        """The class that a classifier means by this answer."""
        return int(np.argmax(self.code[:, column] == bit))

    def votes(self, asked: int | None = None) -> Integers:
        votes: Integers = codes.votes(self.code[:, :asked], self.decoded.words[:, :asked])[0]
        return votes

    def answer_cell(self, column: int, bit: int) -> kit.Cell:
        label = self.side(column, bit)
        fill = self.samples.color(label).faded(0.22)
        return kit.Cell(str(self.samples.classes[label]), fill=fill, bold=True)

    def column_canvas(self, column: int, extra: Sequence[kit.Mark] = ()) -> kit.Figure:
        """Each side is a single class, so it keeps its own colour while the others fade."""
        colors = [self.samples.color(self.side(column, bit)).faded(0.16) for bit in (-1, 1)]
        points = self.canvas.points(dimmed=self.code[self.samples.y, column] == 0)
        return self.canvas.figure([self.sides(column, colors), points, *extra])

    def outcome(self) -> Mapping[str, object]:
        labels = [self.side(column, bit) for column, bit in enumerate(self.bits.tolist())]
        return {"answers": [self.samples.classes[label] for label in labels], "votes": self.votes()}
