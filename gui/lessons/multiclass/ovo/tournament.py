"""OvO as a tournament: the classes on a ring, and a line for each pair that meets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.engine.samples import Samples
from gui.lessons.multiclass.shared.columns import classifier_name
from gui.page.color import FOCUS, INK, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Arrow, Curve, Label, Mark, Point, Points, Side
from gui.text import _

MOST_ON_THE_RING = 8  # classes; the lines of more would merge
MOST_NAMED = 6  # lines
CLEARANCE = 0.17  # between a class and the ends of its lines
NAME_ALONG = 0.36  # of a line: off its middle, where diagonals cross


@dataclass(frozen=True, eq=False)
class Tournament:
    samples: Samples
    code: Integers

    def pairings(self, trained: int, current: int | None) -> Figure:
        """The first `trained` pairs have their classifiers."""
        lines = [
            self._line(column, trained=column < trained, current=column == current)
            for column in range(self.code.shape[1])
        ]
        names = [str(name) for name in self.samples.classes]
        return self._figure(_("One classifier for each pair"), lines, names, current)

    def outcomes(self, bits: Sequence[int], votes: Integers, current: int | None) -> Figure:
        """Each answer so far is an arrow, so a class has as many votes as arrowheads."""
        lines = [self._arrow(column, bit, column == current) for column, bit in enumerate(bits)]
        waiting = range(len(bits), self.code.shape[1])
        lines += [self._line(column, trained=False, current=False) for column in waiting]
        names = [
            _("{name}: {n} {n:vote|votes}", name=name, n=count)
            for name, count in zip(self.samples.classes, votes, strict=True)
        ]
        title = _("Each arrow points at the winner")
        return self._figure(
            title, lines, names, current, np.flatnonzero(votes == votes.max()).tolist()
        )

    @cached_property
    def _places(self) -> Floats:
        """Clockwise, from the top or the top left."""
        count = len(self.code)
        turns = (np.arange(count) - (0 if count % 2 else 0.5)) / count
        places = np.column_stack([np.sin(2 * np.pi * turns), np.cos(2 * np.pi * turns)])
        places = places.round(9)
        middle = (places.max(axis=0) + places.min(axis=0)) / 2
        filling: Floats = (places - middle) / np.maximum(np.ptp(places, axis=0) / 2, 0.1)
        return filling

    def _ends(self, column: int) -> Floats:
        """From the negative class to the positive one."""
        signs = self.code[:, column]
        start, end = self._places[[signs.argmin(), signs.argmax()]]
        clearance = CLEARANCE * (end - start) / np.linalg.norm(end - start)
        return np.array([start + clearance, end - clearance])

    def _line(self, column: int, *, trained: bool, current: bool) -> Mark:
        color = FOCUS if current else INK.faded(0.7) if trained else MUTED.faded(0.6)
        width = 3 if current else 1.5
        return Curve(
            f"pair {column}", self._ends(column), color=color, width=width, dashed=not trained
        )

    def _arrow(self, column: int, bit: int, current: bool) -> Mark:
        tail, head = map(Point.of, self._ends(column)[::bit])
        color = self.samples.color(int(np.argmax(self.code[:, column] == bit)))
        return Arrow(f"vote {column}", tail, head, color=color, width=3.5 if current else 2)

    def _line_names(self, current: int | None) -> list[Mark]:
        count = self.code.shape[1]
        names: list[Mark] = []
        for column in range(count):
            if column == current or count <= MOST_NAMED:
                start, end = self._ends(column)
                at, color = (
                    start + NAME_ALONG * (end - start),
                    FOCUS if column == current else MUTED,
                )
                text = classifier_name(column)
                names.append(
                    Label(f"f {column}", Point.of(at), text, Side.CENTRE, color=color, bold=True)
                )
        return names

    def _figure(
        self,
        title: str,
        lines: Sequence[Mark],
        names: Sequence[str],
        current: int | None,
        leading: Sequence[int] = (),
    ) -> Figure:
        marks = [*lines, *self._line_names(current)]
        for label, (place, name) in enumerate(zip(self._places, names, strict=True)):
            outward = 1 if place[1] >= 0 else -1
            at = Point(place[0] * 1.3, place[1] + 0.07 * outward)
            side, leads = Side.ABOVE if outward > 0 else Side.BELOW, label in leading
            color = self.samples.color(label) if leads else INK
            marks.append(Label(f"class {label}", at, name, side, color=color, bold=leads))
        marks.append(Points("classes", self._places, self.samples.styles, size=1.7))
        x, y = Axis("", -1.65, 1.65), Axis("", -1.45, 1.45)
        return Figure("tournament", title, x, y, marks, unit=Unit(200, 130))
