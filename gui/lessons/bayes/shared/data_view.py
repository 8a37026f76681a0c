"""The training data beside the new sample: on the canvas, or as rows that light up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.engine.row_cards import MOST_COLUMNS, MOST_LINES, Group, RowCards
from gui.engine.samples import Samples
from gui.kit.class_regions import regions_by_position
from gui.kit.shapes import scatter_ellipse
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.densities import bell, grounded
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.page.figure import Figure
from gui.page.marks import Curve, Handle, Mark, Point, Regions
from gui.page.parameters import Change
from gui.text import _

LANE_HEIGHT = 0.75  # of the tallest bell, where the canvas has a lane for each class


def judged_groups(samples: Samples, predicted: Integers) -> list[Group]:
    """The mistakes first, and the other rows dimmed behind them."""
    wrong = predicted != samples.y
    return [
        Group(heading, np.flatnonzero(among), detail=str(among.sum()), dimmed=dimmed)
        for heading, among, dimmed in (
            (_("Classified wrongly"), wrong, False),
            (_("Classified rightly"), ~wrong, bool(wrong.any())),
        )
        if among.any()
    ]


@dataclass(frozen=True, eq=False)
class DataView:
    lesson: BayesianLesson
    sample: NewSample
    copied: Sequence[int]  # the features that a click on a row gives to the sample
    answer: str = "?"  # written at the sample

    def answered(self, label: int) -> "DataView":
        return replace(self, answer=str(self.lesson.samples.classes[label]))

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
        if not self.lesson.on_canvas:
            return self._cards(judged_groups(self.lesson.samples, predicted), ())
        # Colours that hold only for the new sample's other features say nothing of the rows.
        regions = [] if self._is_slice else [self.regions(classify)]
        return self.canvas([*regions, *marks], predicted)

    @property
    def _is_slice(self) -> bool:
        return not set(self.sample.known) <= set(self.lesson.canvas.shown)

    def regions(self, classify: Callable[[Floats], Integers]) -> Regions:
        return regions_by_position(self.lesson.canvas, classify)

    def slice_notes(self) -> list[str]:
        if not self.lesson.on_canvas or not self._is_slice:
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

    def lanes(self, mu: Floats, sigma: Floats) -> list[Mark]:
        """On a canvas of one feature: each class's bell, standing on its rows."""
        if not self.lesson.on_canvas or len(self.lesson.canvas.shown) > 1:
            return []
        axis, weight = self.lesson.canvas.axes[0], LANE_HEIGHT * np.sqrt(2 * np.pi) * sigma.min()
        marks: list[Mark] = []
        for label, (centre, width) in enumerate(zip(mu, sigma, strict=True)):
            xy = grounded(bell(axis, centre, width, weight)) + np.array([0, label])
            color = self.lesson.samples.color(label)
            marks.append(Curve(f"bell {label}", xy, color=color, fill=color.faded(0.1)))
        return marks

    def canvas(self, marks: Sequence[Mark] = (), predicted: Integers | None = None) -> Figure:
        canvas, values = self.lesson.canvas, self.sample.values

        def drag(to: Point) -> tuple[Change, ...]:
            return self.sample.changed(dict(zip(canvas.shown, canvas.snap(to), strict=False)))

        place = np.where(np.isnan(values), canvas.centre, values)[canvas.shown]
        # With one feature the vertical axis is the class, and the sample stands between two.
        handle = Handle("query", np.append(place, 0.5), drag, self.answer)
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
