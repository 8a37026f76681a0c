"""A linear model's weights beside the names of their features, for its closing page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.page.grid import LINE_UNIT
from gui.text import Name, _

MOST_LISTED = 20
MOST_AT_SIDE = 5  # a longer list leads, as a slice shows little of so many features
LEADING_UNIT = kit.Unit(480, 44)
MOST_CLASSES_ACROSS = 3
LINE_EMS, NUMBER_EMS = 22.5, 4.7
ALIKE_DEVIATIONS = 1.2  # below this ratio, the weights themselves can be compared


@dataclass(frozen=True, eq=False)
class NamedWeights:
    names: Sequence[object]
    w: Floats  # (d,), or (classes, d)
    deviations: Floats  # (d,)
    # One for each row of w. With a single row: the class that a positive weight favours, if any.
    classes: Sequence[Name] = ()

    @classmethod
    def of(cls, lesson: kit.Lesson, w: Floats, classes: Sequence[Name] = ()) -> "NamedWeights":
        return cls(lesson.samples.names, w, lesson.samples.X.std(axis=0), classes)

    def added_to(self, page: kit.Page, lesson: kit.Lesson) -> kit.Page:
        """In place of the side figure. The canvas's own axes name one or two features."""
        if len(lesson.samples.features) <= 2 or page.alarm:
            return page
        note = _("The shading is w·σ: what one standard deviation of a feature adds to wᵀx.")
        listed = self.figure(lesson.digits)
        figures = [listed] if self.is_long else [page.figures[0], listed]
        return replace(page, figures=figures, notes=[note, *page.notes])

    @property
    def is_long(self) -> bool:
        return len(self.names) > MOST_AT_SIDE

    def figure(self, digits: kit.Digits) -> kit.Figure:
        w = np.atleast_2d(self.w)
        effects = w * self.deviations
        strongest = np.abs(effects).argmax(axis=0)
        sizes = np.abs(effects).max(axis=0)

        def shaded(value: float, effect: float) -> kit.Cell:
            color = kit.Color(kit.PLUS if effect >= 0 else kit.MINUS)
            return kit.Cell(digits(value), fill=color.faded(0.4 * abs(effect) / (sizes.max() or 1)))

        def cells(feature: int) -> list[kit.Cell]:
            if 1 < len(w) <= MOST_CLASSES_ACROSS:
                return list(map(shaded, w[:, feature], effects[:, feature]))
            row = strongest[feature]
            label = [kit.Cell(str(self.classes[row]))] if len(w) > 1 else []
            effect = effects[row, feature]
            return [*label, kit.Cell(digits(w[row, feature])), shaded(effect, effect)]

        title, headings = _("Weights by feature"), ["w", "w·σ"]
        if len(w) > MOST_CLASSES_ACROSS:
            title, headings = _("Each feature's largest weight"), [_("class"), *headings]
        elif len(w) > 1:
            headings = [str(name) for name in self.classes]
        elif self.classes:
            title = _("Weights: above 0 favours “{name}”", name=self.classes[0])

        lines = [
            kit.GridRow([kit.Cell(str(self.names[feature]), left=True), *cells(feature)])
            for feature in np.argsort(-sizes, kind="stable").tolist()
        ]
        header = [
            kit.Cell(each, width=NUMBER_EMS, color=kit.MUTED, bold=True) for each in ["", *headings]
        ]
        return kit.grid(
            "weights",
            title,
            header,
            lines,
            most=MOST_LISTED,
            name_ems=LINE_EMS - NUMBER_EMS * len(headings),
            unit=LEADING_UNIT if self.is_long else LINE_UNIT,
            hint=self._units_hint(),
        )

    def _units_hint(self) -> str:
        if self.deviations.max() <= ALIKE_DEVIATIONS * self.deviations.min():
            return ""
        return _("Scales differ: go by the shading, not the size of w")


def weights_by_feature(lesson: kit.Lesson, w: Sequence[object] | Floats) -> dict[Name, object]:
    """For the result: an entry of `w` for each feature."""
    return dict(zip(lesson.samples.names, w, strict=True))
