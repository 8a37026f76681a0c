"""The data with some rows under test: on the canvas or, if all is categories, as a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.evaluation.candidates import Model
from gui import kit
from gui.lessons.evaluation.shared.gallery import gallery
from gui.text import _

CURVE_SAMPLES = 200
AXES = (kit.X_AXIS, kit.Y_AXIS)
NO_ROWS: Integers = np.empty(0, dtype=np.intp)


class SplitCanvas(kit.Canvas):
    @property
    def has_points(self) -> bool:
        return self.exists and any(column.is_numeric for column in self.samples.sources)

    @property
    def shows_model(self) -> bool:
        """A slice would put rows in the wrong colour, which misleads where errors are counted."""
        return self.has_points and not self.is_slice

    @property
    def shows_pictures(self) -> bool:
        return self.picture is not None and bool(self.samples.classes)

    def clipped(self, xy: Floats) -> Floats:
        """With heights cut off at one canvas's height above it and below."""
        axis = self.axes[1]
        return xy.clip((-np.inf, axis.low - axis.length), (np.inf, axis.high + axis.length))

    def fitted_curve(self, model: Model) -> Floats:
        """A regression's, across the canvas."""
        x = np.linspace(self.axes[0].low, self.axes[0].high, CURVE_SAMPLES)
        return np.column_stack([x, model.predict(x[:, np.newaxis])])

    def model_marks(self, model: Model | None) -> list[kit.Mark]:
        if model is None or not self.shows_model:
            return []
        if not self.regression:
            return [kit.regions(self, model, key="model", alpha=0.13)]
        curve = self.clipped(self.fitted_curve(model))
        return [kit.Curve("model", curve, color=kit.MODEL, width=2.5, legend="f(x)")]

    def split_figure(
        self,
        tested: Integers = NO_ROWS,
        marks: Sequence[kit.Mark] = (),
        *,
        above: Sequence[kit.Mark] = (),
        predicted: Integers | None = None,
        lit: Mask | None = None,
        side: bool = False,
    ) -> kit.Figure:
        """`tested` are positions among the samples; `predicted` and `lit` have an entry for each.

        At the `side`, pictures and tables show fewer rows.
        """
        samples = self.samples
        if self.shows_pictures and len(tested):
            return gallery(self, tested, predicted, lit, side=side)
        trained = np.delete(np.arange(len(samples)), tested)
        if not self.has_points:
            return _table(samples, NO_ROWS if side else trained, tested, predicted)
        training = replace(self._points_of("training", trained), opacity=0.35 if len(tested) else 1)
        testing = replace(
            self._points_of("tested", tested),
            predicted=None if predicted is None else samples.styles[predicted],
            dimmed=None if lit is None else ~lit,
        )
        title = str(samples.dataset.title)
        if len(tested) and len(trained):
            training = replace(training, size=0.7)
            title = _("{title} (faint: training rows)", title=title)
        elif self.is_slice:  # no model is drawn, so this is only a view of the rows
            title = _(
                "{title} ({shown} of {count} features)",
                title=title,
                shown=len(self.shown),
                count=len(samples.features),
            )
        return replace(self.figure([*marks, training, testing, *above]), title=title)

    def _points_of(self, key: str, chosen: Integers) -> kit.Points:
        xy, styles, rows = self.xy[chosen], self.styles[chosen], self.samples.rows[chosen]
        return replace(self.points(), key=key, xy=xy, styles=styles, rows=rows)


class SplittingLesson(kit.Lesson):
    splits_first = True
    canvas_kind = SplitCanvas
    canvas: SplitCanvas

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter in AXES and self.canvas.shows_pictures:
            return False
        return super().has_use_for(parameter)


def _table(
    samples: kit.Samples, trained: Integers, tested: Integers, predicted: Integers | None
) -> kit.Figure:
    groups = [kit.Group(_("Tested"), tested)]
    if predicted is not None:
        right = predicted == samples.y[tested]
        groups = [
            kit.Group(_("Tested: wrong"), tested[~right]),
            kit.Group(_("Tested: right"), tested[right]),
        ]
    groups.append(kit.Group(_("Trained on"), trained, dimmed=len(tested) > 0))
    groups = [group for group in groups if len(group.samples)]
    return kit.RowCards(samples, samples.sources).figure(str(samples.dataset.title), groups)
