"""What every clustering lesson is built on.

A lesson lists `*SHARED_PARAMETERS` among its own. Its `train()` yields `self.scaling_steps()`,
fits `self.model` on `self.X`, and sets `self.labels` (or `apply()` does, if they depend on a later
setting). Its last page is `closing.result`, and its `result()` adds to this one's.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.clustering.labels import NOISE, UNASSIGNED, members
from algorithms.linear.scaling import Scaling
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.kit.model_settings import AUTOMATIC_STANDARDIZE
from gui.lessons.clustering.shared.canvas import ClusterCanvas
from gui.lessons.clustering.shared.cluster_table import with_clusters_as_classes
from gui.lessons.clustering.shared.colors import HEARTS, hearts_of, kept_styles
from gui.lessons.clustering.shared.indices import Indices
from gui.page.color import OUTLIER
from gui.text import Text, _

ALIKE_DEVIATIONS = 3  # beyond this ratio, one column makes nine tenths of a squared distance
MOST_IN_LEGEND, MOST_ROWS_LISTED = 8, 10
ROWS_BY_WIDTH = {8: 20_000, 50: 5000}  # for up to so many features
ROWS_OF_WIDER = 2000

STANDARDIZE = replace(
    AUTOMATIC_STANDARDIZE,
    help=Text(
        "When needed: a table is standardised if one column spreads over three times as far as "
        "another. Drawn points are taken as they are."
    ),
)
SHARED_PARAMETERS = (STANDARDIZE, HEARTS)
SHARED_OUTPUTS = {"labels": "model.labels_ + 1"}  # for SCRIPT_OUTPUTS


def cluster_name(label: int) -> str:
    return kit.indexed("C", label)


def most_rows(dataset: kit.Dataset) -> int:
    """For a method whose work grows as rows² × features. Each category counts as a feature."""
    width = sum(len(column.categories or ()) or 1 for column in dataset.features)
    return next((rows for most, rows in ROWS_BY_WIDTH.items() if width <= most), ROWS_OF_WIDER)


class Clustering(kit.Lesson):
    needs = kit.Needs(kit.Task.NO_TARGET, prefers_measurements=True)
    canvas_kind = ClusterCanvas
    predicts = False

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        self._labels = np.full(len(samples), UNASSIGNED)
        super().__init__(samples, settings)

    @classmethod
    def carry_on(cls, edit: kit.Edit) -> tuple[kit.Change, ...]:
        shown = edit.shown
        if not isinstance(shown, cls) or not edit.changes_the_model:
            return ()
        hearts = hearts_of(shown.samples.X, shown.scaling.spread, shown.labels, shown.palette)
        return (HEARTS.to(hearts),) if hearts else ()

    def tune(self, settings: kit.Settings) -> None:
        super().tune(settings)
        vars(self).pop("palette", None)

    @property
    def labels(self) -> Integers:
        """The finished clustering: for each sample its cluster from 0, or NOISE."""
        return self._labels

    @labels.setter
    def labels(self, labels: Integers) -> None:
        self._labels = labels
        for stale in ("palette", "indices"):
            vars(self).pop(stale, None)

    @property
    def cluster_count(self) -> int:
        return max(int(self.labels.max()) + 1, 0)

    @property
    def hides_features(self) -> bool:
        """Then the canvas does not show the distances that the method measures."""
        return len(self.samples.features) > 2

    @cached_property
    def indices(self) -> Indices:
        return Indices.of(self.samples, self.X, self.labels)

    def needs_scaling(self) -> bool:
        """What “When needed” comes to. A typed setting in the table's units may overrule it."""
        if self.samples.dataset.geometric or self.canvas.picture is not None:
            return False
        X = self.samples.X
        deviations = X.std(axis=0)[np.ptp(X, axis=0) > 0]
        return len(deviations) > 1 and bool(deviations.max() > ALIKE_DEVIATIONS * deviations.min())

    @cached_property
    def is_standardized(self) -> bool:
        chosen = self.settings[STANDARDIZE]
        return self.needs_scaling() if chosen is None else chosen

    @cached_property
    def scaling(self) -> Scaling:
        X = self.samples.X
        return Scaling.standard(X) if self.is_standardized else Scaling.identity(X.shape[1])

    @cached_property
    def X(self) -> Floats:
        """The samples as the method gets them."""
        return np.ascontiguousarray(self.scaling.apply(self.samples.X))  # as scipy wants its rows

    def scaling_steps(self) -> Iterator[kit.Step]:
        """One step in the current phase, if the table is standardised."""
        if self.is_standardized:
            scale = partial(self.scaling.apply, self.samples.X)
            yield self.step("scaling", _scaling_page, key=True, traced=scale)

    def in_table_units(self, points: Floats) -> Floats:
        """Of points like those of `X`, shape (d,) or (n, d)."""
        return points * self.scaling.spread + self.scaling.centre

    def on_canvas(self, points: Floats) -> Floats:
        """Points like those of `X` as positions, shape (2,) or (n, 2)."""
        xy = np.zeros((*points.shape[:-1], 2))
        xy[..., : len(self.canvas.shown)] = self.in_table_units(points)[..., self.canvas.shown]
        return xy

    @cached_property
    def palette(self) -> Integers:
        """The style of each finished cluster: its label, unless an edit has recorded colours."""
        hearts = self.settings[HEARTS] or ()
        return kept_styles(self.samples.X, self.scaling.spread, self.labels, hearts)

    def styles_of(self, labels: Integers) -> Integers:
        """Labels beyond the finished clusters', as of an earlier step, get styles of their own."""
        palette = self.palette
        beyond = palette.max(initial=-1) + 1 + np.arange(labels.max(initial=0) + 1 - len(palette))
        styles: Integers = np.concatenate([[kit.NO_CLASS, OUTLIER], palette, beyond])
        return styles[labels - UNASSIGNED]

    def color(self, label: int) -> kit.Color:
        return kit.Color(int(self.styles_of(np.array([label]))[0]))

    def points(
        self, labels: Integers | None = None, dimmed: Mask | None = None, *, numbered: bool = False
    ) -> kit.Points:
        """The samples by cluster. NOISE is a cross, and UNASSIGNED, or no labels at all, grey."""
        points = self.canvas.points(dimmed=dimmed, numbered=numbered)
        return points if labels is None else replace(points, styles=self.styles_of(labels))

    def legend(self, labels: Integers) -> list[kit.LegendEntry]:
        present = np.unique(labels).tolist()
        names = {label: cluster_name(label) for label in present if label >= 0}
        if len(names) > MOST_IN_LEGEND:
            names = {min(names): _("one of {count} clusters", count=len(names))}
        others = {NOISE: _("noise"), UNASSIGNED: _("in no cluster yet")}
        names |= {label: name for label, name in others.items() if label in present}
        return [
            kit.LegendEntry(name, self.color(label), kit.Swatch.MARKER)
            for label, name in names.items()
        ]

    def figure(
        self, marks: Sequence[kit.Mark], labels: Integers | None = None, hint: str = ""
    ) -> kit.Figure:
        """The canvas, with the key to `labels`, and at 1:1 if distances are measured so."""
        legend = [] if labels is None else self.legend(labels)
        return self.canvas.figure(marks, legend, hint=hint, equal=not self.is_standardized)

    def row_numbers(self, samples: Integers | list[int]) -> list[int]:
        """In the table, counted from 1."""
        numbers: list[int] = (self.samples.rows[samples] + 1).tolist()
        return numbers

    def listed_rows(self, samples: Integers, most: int | None = MOST_ROWS_LISTED) -> str:
        """Of more than `most`, only the first few, unless the table could be checked by hand."""
        if most is None or len(samples) <= most or len(self.samples) <= MOST_NUMBERED:
            return ", ".join(map(self.samples.row_label, samples))
        return ", ".join([*map(self.samples.row_label, samples[:4]), "…"])

    def distances_on_screen(self, to: kit.Point) -> Floats:
        """From a dragged position to each sample, in lengths of the axes."""
        offsets = (self.canvas.xy - to) / [axis.length for axis in self.canvas.axes]
        return np.asarray(np.hypot(*offsets.T))

    def result(self) -> Mapping[str, object]:
        """`labels` count from 1, and noise is 0."""
        return {
            "standardized": self.is_standardized,
            "labels": self.labels + 1,
            "clusters": [self.row_numbers(rows) for rows in members(self.labels)],
            **{name.lower(): value for name, value in self.indices.by_name().items()},
        }

    def scores(self) -> Mapping[str, str]:
        indices = {name: self.digits(value) for name, value in self.indices.by_name().items()}
        return {_("Clusters"): str(self.cluster_count), **indices}

    def product(self) -> kit.Dataset:
        return with_clusters_as_classes(self.samples, self.labels)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        """SCRIPT_OUTPUTS may use `scaling`."""
        scaling = "standard(X)" if self.is_standardized else "identity(X.shape[1])"
        return [
            "from algorithms.linear.scaling import Scaling",
            "",
            f"scaling = Scaling.{scaling}",
            f"model = {literal(self.model)}",
            "steps = list(model.steps(scaling.apply(X)))  # model.fit keeps only the result",
        ]

    def scikit_counterpart(
        self, estimator: str, differences: Text, fit: str = "X"
    ) -> kit.Counterpart:
        scaler = "preprocessing.StandardScaler()" if self.is_standardized else ""
        return kit.scikit_counterpart(kit.pipeline_code(scaler, estimator), differences, fit=fit)


def _scaling_page(lesson: Clustering) -> kit.Page:
    return kit.Page(
        _("Put the columns on one scale"),
        _(
            "In a distance, a column that spreads far wider than the others would decide "
            "alone. So each is divided by its standard deviation."
        ),
        kit.scaling_figures(lesson.canvas, lesson.scaling),
        [kit.scaling_formula(lesson, lesson.scaling)],
        offers=[kit.Offer(Text("Keep the table's own units"), (STANDARDIZE.to(False),))],
    )
