"""The data canvas: the samples on two of their columns, where a click or a drag edits them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import LARGEST_VALUE, Floats, Integers, Mask
from gui.data.dataset import Column
from gui.data.limits import MOST_CLASSES
from gui.data.plane import CANVAS_REACH
from gui.engine.needs import Task
from gui.engine.samples import Samples
from gui.page.color import MUTED, SHADES, Color
from gui.page.figure import Axis, Drawing, Figure, LegendEntry, Scale, Swatch, Tick, legend_of
from gui.page.letters import most_letters
from gui.page.marks import Handle, Label, Mark, Point, Points, Positions
from gui.page.numbers import rounded
from gui.page.parameters import Effect, Pick, Settings
from gui.text import Text, _, position_of

MOST_NUMBERED = 30  # up to here, points carry their row numbers as in the books
MOST_LINES = 300
MOST_RANKED = 2000  # rows enough to choose the default axes by
MOST_COUNTED, FEW_VALUES = 300, 10
LEGEND_LETTERS = 52  # to a line


def thinned(count: int, most: int = MOST_LINES) -> slice:
    """Evenly spaced rows: by default, as many as can each have a line without hiding the rest."""
    return slice(None, None, math.ceil(count / most))


def _axis_parameter(name: str, label: Text) -> Pick:
    form = Text("the name of a numeric feature")
    return Pick(name, label, "", form=form, effect=Effect.VIEW, bound_to_data=True)


X_AXIS = _axis_parameter("x_axis", Text("Horizontal axis"))
Y_AXIS = _axis_parameter("y_axis", Text("Vertical axis"))


class Canvas:
    """With one feature, or in regression, the vertical axis is the target."""

    slices = True  # what it draws of a model holds only where hidden features are at their means

    def __init__(self, samples: Samples, settings: Settings) -> None:
        self.samples = samples
        self.regression = samples.needs.task is Task.REGRESSION
        numeric = [index for index, column in enumerate(samples.features) if column.is_numeric]
        self.choices = [samples.features[index].name for index in numeric]
        # The features on the axes, as positions in samples.features.
        self.shown: list[int] = []
        parameters = (X_AXIS,) if self.regression else (X_AXIS, Y_AXIS)
        usual = numeric if len(numeric) <= len(parameters) else self._most_telling(numeric)
        usual = [*sorted(usual[: len(parameters)]), *usual]
        for parameter in parameters:
            free = [index for index in usual if index not in self.shown]
            named = position_of(
                settings[parameter], [samples.features[index].name for index in free]
            )
            self.shown += free[named or 0 :][:1]

    def _most_telling(self, features: list[int]) -> list[int]:
        """By the share of their variance that goes with the target. Measurements come first."""
        samples = self.samples
        if len(samples) < 2:
            return features
        rows = thinned(len(samples), MOST_RANKED)
        X = np.nan_to_num(samples.X[rows][:, features] - self.centre[features])
        shares = squares = (X**2).sum(axis=0)
        if samples.target is not None:
            guides = (samples.values[rows] - samples.values[rows].mean())[:, np.newaxis]
            if samples.classes:
                guides = np.equal.outer(samples.y[rows], np.unique(samples.y[rows])).astype(float)
            explained = (X.T @ guides) ** 2 / np.maximum((guides**2).sum(axis=0), 1e-300)
            shares = explained.sum(axis=1) / np.maximum(squares, 1e-300)
        # On an axis of a few values, most points would hide behind one another.
        values = 1 + np.count_nonzero(np.diff(np.sort(X[:MOST_COUNTED], axis=0), axis=0), axis=0)
        is_coarse = values <= min(FEW_VALUES, len(X) / 4)
        is_encoding = [samples.features[index] not in samples.dataset.columns for index in features]
        return [features[place] for place in np.lexsort((-shares, is_coarse, is_encoding))]

    @property
    def exists(self) -> bool:
        return len(self.shown) == 2 or (len(self.shown) == 1 and self.samples.target is not None)

    @property
    def is_slice(self) -> bool:
        return self.slices and len(self.samples.features) > len(self.shown)

    @property
    def can_be_equal(self) -> bool:
        """At 1:1, grams against a fraction would leave the points in one thin stripe."""
        x_axis, y_axis = self._ranges
        return self.columns[1].is_numeric and 1 / 12 < x_axis.length / y_axis.length < 12

    @cached_property
    def columns(self) -> list[Column]:
        columns = [self.samples.features[index] for index in self.shown]
        return columns if self.samples.target is None else [*columns, self.samples.target][:2]

    @cached_property
    def xy(self) -> Floats:
        xy = np.column_stack([column.values[self.samples.rows] for column in self.columns])
        xy[:, : len(self.shown)] = self.samples.X[:, self.shown]  # with any gaps filled
        if not self.columns[1].is_numeric:
            xy[:, 1] = self.samples.y
        return xy

    @cached_property
    def centre(self) -> Floats:
        """The mean sample. A slice passes through it."""
        X = self.samples.X
        centre: Floats = X.sum(axis=0) / max(len(X), 1)
        for position in np.flatnonzero(np.isnan(centre)):
            known = X[~np.isnan(X[:, position]), position]
            centre[position] = known.mean() if len(known) else 0
        return centre

    def lift(self, xy: Floats) -> Floats:
        """Positions on the canvas (n, 2) as whole samples (n, d), on the slice."""
        X = np.tile(self.centre, (len(xy), 1))
        # A view can reach past the largest value that a model takes.
        X[:, self.shown] = np.clip(xy[:, : len(self.shown)], -LARGEST_VALUE, LARGEST_VALUE)
        return X

    def restrict(self, beta: Floats) -> Floats:
        """wᵀx + b on the slice: the weights of the two axes, then a constant."""
        coefficients = np.zeros(3)
        coefficients[: len(self.shown)] = beta[self.shown]
        coefficients[2] = beta[-1] + np.delete(beta[:-1] * self.centre, self.shown).sum()
        return coefficients

    def snap(self, point: Point) -> Point:
        """A dragged position, rounded as a person would write it down."""
        x, y = self.axes
        return Point(rounded(point.x, x.length / 500), rounded(point.y, y.length / 500))

    def beside(self, sample: Floats) -> Floats:
        """A little way off a row, so that a handle put there does not hide its point."""
        nudge = 0.035 * np.array([axis.length for axis in self.axes])
        return np.array(self.moved(sample, Point.of(np.nan_to_num(sample[self.shown]) + nudge)))

    def moved(self, sample: Floats, to: Point) -> tuple[float, ...]:
        """The sample with its shown features set from a position on the canvas."""
        moved = sample.copy()
        moved[self.shown] = self.snap(to)[: len(self.shown)]
        return tuple(moved.tolist())

    @property
    def axes(self) -> list[Axis]:
        pairs = zip(self._ranges, self.columns, strict=True)
        axes = [replace(axis, label=str(column.name)) for axis, column in pairs]
        if not self.columns[1].is_numeric:
            ticks = tuple(Tick(label, str(label)) for label in range(len(self.samples.classes)))
            axes[1] = Axis("y", -0.2, max(len(ticks), 1) - 0.8, ticks)
        return axes

    @cached_property
    def _ranges(self) -> list[Axis]:
        if self.samples.dataset.drawn:
            reach = [-CANVAS_REACH, CANVAS_REACH]
            return [Axis.around("", np.append(each.values, reach), 0.03) for each in self.columns]
        return [Axis.around("", column.values, 0.12) for column in self.columns]

    @cached_property
    def styles(self) -> Integers:
        return self.samples.styles_of(self.samples.rows)

    @cached_property
    def drawing(self) -> Drawing | None:
        """None where an axis is an encoding, which has no cell to write a position into."""
        if any(column not in self.samples.dataset.columns for column in self.columns):
            return None
        x, y = self.columns
        return Drawing(x.name.original, y.name.original if y.is_numeric else None)

    @cached_property
    def _labels(self) -> list[str]:
        count = len(self.samples)
        return [
            self.samples.row_label(row) for row in range(count if count <= MOST_NUMBERED else 0)
        ]

    def points(
        self,
        predicted: Integers | None = None,
        dimmed: Mask | None = None,
        *,
        numbered: bool = False,
    ) -> Points:
        """The samples, `numbered` if the step names rows. `predicted` is positions in classes."""
        return Points(
            "samples",
            self.xy,
            self.styles,
            rows=self.samples.rows,
            predicted=None if predicted is None else self.samples.styles[predicted],
            dimmed=dimmed,
            labels=self._labels if numbered else (),
            picture=self.picture,
            movable=self.drawing is not None,
        )

    def copies(self, xy: Positions, size: float = 0.8) -> Points:
        """The samples in another figure, linked to the canvas."""
        rows = self.samples.rows
        return Points("samples", xy, self.styles, rows=rows, size=size, picture=self.picture)

    @cached_property
    def picture(self) -> Callable[[int], Floats] | None:
        """Of a row of the table, where its features are the pixels of a square."""
        columns = self.samples.features
        side = math.isqrt(len(columns))
        pixels = all(column.name.original.lower().startswith("pixel") for column in columns)
        if side < 2 or side**2 != len(columns) or not pixels:
            return None
        darkest = np.nanmax(np.abs(self.samples.X), initial=0) or 1.0
        return lambda row: self.samples.features_of(np.array([row])).reshape(side, side) / darkest

    @cached_property
    def _other_rows(self) -> Integers:
        return np.delete(np.arange(self.samples.dataset.row_count), self.samples.rows)

    @cached_property
    def others(self) -> Points:
        """The rows that are not trained on, drawn hollow."""
        samples, rows = self.samples, self._other_rows
        styles = samples.styles_of(rows)
        xy = np.column_stack([column.values[rows] for column in self.columns])
        if not self.columns[1].is_numeric:
            xy[:, 1] = samples.lanes(samples.dataset)[rows]
        return Points(
            "others",
            xy,
            styles,
            rows=rows,
            hollow=True,
            movable=self.drawing is not None,
        )

    def class_legend(self) -> list[LegendEntry]:
        samples, target = self.samples, self.samples.dataset.target
        named = list(zip(samples.classes, samples.styles.tolist(), strict=False))
        if samples.needs.task is Task.NO_TARGET and target is not None and not target.is_numeric:
            present = np.unique(self.styles[self.styles >= 0])[:MOST_CLASSES].tolist()
            named = [(target.classes[style], style) for style in present if len(present) > 1]
        return [LegendEntry(str(name), Color(style), Swatch.MARKER) for name, style in named]

    def keyed(self, figure: Figure) -> Figure:
        """With the key to the points' colours: the classes, or the shades of a quantity."""
        classes, target, scale = self.class_legend(), self.samples.dataset.target, figure.scale
        if scale is None and target is not None and (self.styles <= SHADES[0]).any():
            low, high = (f"{end(target.values):.3g}" for end in (np.nanmin, np.nanmax))
            scale = Scale(str(target.name), tuple(map(Color, SHADES)), low, high)
        letters = sum(most_letters([entry.text]) + 5 for entry in classes) + 14
        lines = min(math.ceil(letters / LEGEND_LETTERS), 3)
        return replace(figure, legend=[*classes, *figure.legend], legend_lines=lines, scale=scale)

    def figure(
        self,
        marks: Sequence[Mark],
        legend: Sequence[LegendEntry] = (),
        *,
        scale: Scale | None = None,
        hint: str = "",
        equal: bool = False,
    ) -> Figure:
        dataset, (x_column, y_column) = self.samples.dataset, self.columns
        title = str(dataset.title)
        if self.is_slice and shows_model(marks):
            title = _("{title} (a slice)", title=title)
        legend = legend_of(marks, legend)
        if any(_shows_errors(mark) for mark in marks):
            legend.append(LegendEntry(_("predicted"), MUTED, Swatch.RING))
        if len(self.others.xy):
            legend.append(LegendEntry(_("not trained on"), MUTED, Swatch.HOLLOW))
        others, dataset_is_small = self.others, dataset.row_count <= MOST_NUMBERED
        if dataset_is_small and any(isinstance(mark, Points) and mark.labels for mark in marks):
            others = replace(others, labels=[*map(dataset.row_label, self._other_rows.tolist())])
        x_axis, y_axis = self.axes
        figure = Figure(
            f"canvas: {x_column.name.original}, {y_column.name.original}",
            title,
            x_axis,
            y_axis,
            [*marks, others],
            equal=(equal or dataset.geometric) and self.can_be_equal,
            legend=legend,
            scale=scale,
            hint=hint,
            drawing=self.drawing,
            anchor=dataset.origin,
        )
        return self.keyed(figure)


def shows_model(marks: Sequence[Mark]) -> bool:
    """There is more than points and their labels."""
    return any(not isinstance(mark, Points | Label | Handle) for mark in marks)


def _shows_errors(mark: Mark) -> bool:
    if not isinstance(mark, Points) or mark.predicted is None:
        return False
    return bool((mark.predicted != mark.styles).any())


def two_class_colors(negative: Color, positive: Color, bands: int = 10) -> tuple[Color, ...]:
    """Deepest at both ends and palest where the two classes meet."""
    depths = np.linspace(0.04, 0.34, bands // 2).tolist()
    return (*map(negative.faded, reversed(depths)), *map(positive.faded, depths))
