"""The training data beside the new sample: on the canvas, or as rows that light up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.lessons.bayes.base import BayesianLesson
from gui.lessons.bayes.new_sample import NewSample
from gui.lessons.linear.lda_figures import scatter_ellipse
from gui.lessons.row_cards import MOST_COLUMNS, MOST_LINES, Group, RowCards
from gui.page.figure import Figure
from gui.page.marks import Handle, Mark, Point, Regions
from gui.page.parameters import Change
from gui.text import _


@dataclass(frozen=True, eq=False)
class DataView:
    lesson: BayesianLesson
    sample: NewSample
    copied: Sequence[int]  # the features that a click on a row gives to the sample

    def whole(self) -> Figure:
        if self.lesson.on_canvas:
            return self.canvas()
        return self._cards([Group("", np.arange(len(self.lesson.samples)))], ())

    def by_class(
        self,
        details: Sequence[str] = (),
        focus: Sequence[int] = (),
        lit: Mask | None = None,
        marks: Sequence[Mark] = (),
    ) -> Figure:
        """Rows get each class's `details` beside its name; the canvas gets the `marks`."""
        samples = self.lesson.samples
        if self.lesson.on_canvas:
            return self.canvas(marks)
        groups = []
        for label, name in enumerate(samples.classes):
            members = np.flatnonzero(samples.y == label)
            if lit is not None and len(samples) + len(samples.classes) > MOST_LINES:
                members = members[np.argsort(~lit[members], kind="stable")]  # or they may be cut
            detail = details[label] if details else ""
            groups.append(
                Group(str(name), members, detail=detail, lit=None if lit is None else lit[members])
            )
        return self._cards(groups, focus)

    def judged(
        self, predicted: Integers, classify: Callable[[Floats], Integers], marks: Sequence[Mark]
    ) -> Figure:
        """Which rows the classifier gets right. `classify` labels positions on the canvas."""
        samples = self.lesson.samples
        if self.lesson.on_canvas:
            return self.canvas([self.regions(classify), *marks], predicted)
        wrong = predicted != samples.y
        groups = [
            Group(heading, np.flatnonzero(among), detail=str(among.sum()), dimmed=dimmed)
            for heading, among, dimmed in (
                (_("Classified wrongly"), wrong, False),
                (_("Classified rightly"), ~wrong, True),
            )
        ]
        return self._cards(groups, ())

    def regions(self, classify: Callable[[Floats], Integers]) -> Regions:
        return Regions("regions", lambda xy: self.lesson.samples.styles[classify(xy)])

    def slice_notes(self) -> list[str]:
        if not self.lesson.on_canvas or set(self.sample.known) <= set(self.lesson.canvas.shown):
            return []
        return [
            _(
                "The colours hold where the features that are not on the axes are as in the new "
                "sample, so a point may lie in another class's colour and still be right."
            )
        ]

    def ellipse(self, label: int, centre: Floats, covariance: Floats) -> Mark:
        color = self.lesson.samples.color(label)
        return scatter_ellipse(f"ellipse {label}", centre, covariance, color)

    def canvas(self, marks: Sequence[Mark] = (), predicted: Integers | None = None) -> Figure:
        canvas, values = self.lesson.canvas, self.sample.values

        def drag(to: Point) -> tuple[Change, ...]:
            return self.sample.changed(dict(zip(canvas.shown, canvas.snap(to), strict=False)))

        place = np.where(np.isnan(values), canvas.centre, values)[canvas.shown]
        # With one feature the vertical axis is the class, and the sample stands between two.
        handle = Handle("query", Point.of(np.append(place, 0.5)), drag, "?")
        return canvas.figure([*marks, canvas.points(predicted), handle])

    def _cards(self, groups: Sequence[Group], focus: Sequence[int]) -> Figure:
        samples = self.lesson.samples

        def ask_about(row: int) -> tuple[Change, ...]:
            return self.sample.changed({each: samples.X[row, each] for each in self.copied})

        focused = [samples.features[each] for each in focus]
        columns = samples.features
        if len(columns) > MOST_COLUMNS and len(focused) > 1:
            columns = list(dict.fromkeys([*focused, *columns]))
        cards = RowCards(samples, columns, next(iter(focused), None), ask_about, focused)
        return cards.figure(str(samples.dataset.title), groups, _("Click a row to ask about it"))
