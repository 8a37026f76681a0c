"""The imbalance lesson's pages that show what resampling does to the training rows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.linear.scaling import Scaling
from algorithms.multiclass.resampling import Synthesised
from gui.engine.canvas import MOST_NUMBERED, thinned
from gui.lessons.multiclass.imbalance.settings import REMEDIES
from gui.lessons.multiclass.imbalance.stage import Added, Stage
from gui.page.color import FOCUS, INK
from gui.page.figure import Axis, Figure
from gui.page.marks import Label, Mark, Point, Points, Segments
from gui.page.numbers import Digits, bracketed, exact
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _

MOST_NEW_DRAWN = 5000
MOST_EXTRA_DECIMALS = 6
NEW_POINT = r"x_{\mathrm{new}} = x + \delta\,(x_{\mathrm{nb}} - x)"


@dataclass(frozen=True, eq=False)
class ResamplingPages:
    stage: Stage

    def resampled(self, rows: Integers) -> Added:
        samples, canvas = self.stage.samples, self.stage.lesson.canvas
        uses = np.bincount(rows, minlength=len(samples))
        repeated = np.flatnonzero(uses > 1)
        marks: list[Mark] = [
            Points("copies", canvas.xy[repeated], canvas.styles[repeated], size=1.7, opacity=0.35)
        ]
        return Added(np.bincount(samples.y[rows]).tolist(), marks, uses == 0)

    def synthesised(self, batches: Sequence[Synthesised], count: int | None = None) -> Added:
        """SMOTE's first `count` points; by default, all."""
        count = count or sum(len(batch.points) for batch in batches)
        stage, canvas = self.stage, self.stage.lesson.canvas
        sizes = list(stage.sizes)
        sizes[stage.small] += count
        if count == 0:
            return Added(sizes)
        ids = np.arange(0, count, math.ceil(count / MOST_NEW_DRAWN))
        xy = np.vstack([batch.points[:, canvas.shown] for batch in batches])[ids]
        starts = canvas.xy[np.concatenate([batch.origins for batch in batches])[ids]]
        ends = canvas.xy[np.concatenate([batch.partners for batch in batches])[ids]]
        styles, lined = np.full(len(ids), stage.samples.styles[stage.small]), thinned(len(ids))
        color = stage.samples.color(stage.small).faded(0.2)
        marks = [
            Segments("paths", starts[lined], ends[lined], color=color, width=1),
            Points("synthetic", xy, styles, ids=ids, origins=starts, size=0.6),
        ]
        return Added(sizes, marks)

    def undersampling(self, rows: Integers) -> Page:
        stage = self.stage
        few, many = sorted(stage.sizes)
        return Page(
            _("Drop rows of the large class"),
            _(
                "Of the {many} rows of {name}, {few} {few:is|are} kept at random. Training "
                "gets quicker, "
                "but whatever the faded rows could have taught is lost.",
                many=many,
                few=few,
                name=stage.samples.classes[1 - stage.small],
            ),
            self.figures("undersample", self.resampled(rows)),
            [
                Formula(
                    "m^+ = m^-", [[_("Dropped"), f"= {many} − {few} =", Result(str(many - few))]]
                )
            ],
            values={"rows": stage.samples.rows[rows] + 1},
        )

    def oversampling(self, rows: Integers) -> Page:
        stage, uses = self.stage, np.bincount(rows)
        small = np.flatnonzero(stage.samples.y == stage.small)[: MOST_NUMBERED + 1]
        labels = {row: f"×{uses[row]}" for row in small.tolist()}
        return Page(
            _("Repeat rows of the small class"),
            _(
                "Rows of {name} are copied at random until the classes are equal. Copies add "
                "weight but nothing new, so a flexible learner may overfit them.",
                name=stage.samples.classes[stage.small],
            ),
            self.close_figures("oversample", self.resampled(rows), (), labels),
            [self._shortfall()],
            values={"rows": stage.samples.rows[rows] + 1},
        )

    def already_equal(self, method: str) -> Page:
        sizes = self.stage.sizes
        return Page(
            _("{remedy}: nothing to do", remedy=REMEDIES[method].name),
            _("The classes are equally large already. Raise the ratio to see this remedy work."),
            self.figures(method, Added(sizes)),
            [Formula("m^+ = m^-", [f"{sizes[1]} = {sizes[0]}"])],
        )

    def neighbours(self, batch: Synthesised) -> Page:
        stage, samples, digits = self.stage, self.stage.samples, self.stage.lesson.digits
        origin, neighbours = int(batch.origins[0]), batch.neighbours[0]
        gaps = (samples.X[neighbours] - samples.X[origin]) / Scaling.standard(samples.X).spread
        distances = np.linalg.norm(gaps, axis=1)
        rows = [
            TableRow([samples.row_label(row), digits(distance)], rows=samples.rows[[row]])
            for row, distance in zip(neighbours.tolist(), distances, strict=True)
        ]
        caption = _(
            "SMOTE picks a row of {name} at random, here row {row}, and finds its nearest "
            "neighbours in the same class.",
            name=samples.classes[stage.small],
            row=samples.row_label(origin),
        )
        if stage.sizes[stage.small] == 1:
            caption = _("The small class has one training row, so SMOTE can only repeat it.")
        return Page(
            _("Find a row's neighbours"),
            caption,
            self.close_figures(
                "smote", Added(stage.sizes), self._spokes(batch, 0), self.row_labels(batch, 0)
            ),
            [Formula(r"\|(x_{\mathrm{nb}} - x) / \sigma\|", [f"k = {len(neighbours)}"])],
            Table([_("Row"), _("Distance")], rows),
            values={"neighbours": samples.rows[neighbours] + 1, "distances": distances},
            notes=[_("Each feature is divided by its deviation σ, so its unit does not matter.")],
        )

    def new_point(self, batch: Synthesised, index: int) -> Page:
        samples, canvas = self.stage.samples, self.stage.lesson.canvas
        digits, share = self.stage.lesson.digits, batch.shares[index]
        origin, partner = int(batch.origins[index]), int(batch.partners[index])
        lines: list[Working] = []
        for feature in canvas.shown:
            start, end = exact(samples.X[origin, feature]), exact(samples.X[partner, feature])
            working = f"{start} + {self.share_text(batch, index)} × ({end} − {bracketed(start)}) ="
            result = Result(digits(batch.points[index, feature]))
            lines += [f"{samples.names[feature]}:", [working, result]]
        spot = Point.of(batch.points[index, canvas.shown])
        new = Label("new", spot, "", color=INK, dot=True)
        marks = [*self.segment(batch, index), new]
        return Page(
            _("New point {n}", n=index + 1),
            _(
                "It lies a random share δ of the way from row {origin} to row {partner}, one of "
                "its neighbours.",
                origin=samples.row_label(origin),
                partner=samples.row_label(partner),
            ),
            self.close_figures(
                "smote", self.synthesised([batch], index + 1), marks, self.row_labels(batch, index)
            ),
            [Formula(NEW_POINT, lines)],
            values={"share": share, "point": batch.points[index]},
        )

    def new_points(self, batches: Sequence[Synthesised]) -> Page:
        samples, count = self.stage.samples, sum(len(batch.points) for batch in batches)
        notes = []
        if any(column not in samples.dataset.columns for column in samples.features):
            notes.append(_("An encoded category gets values in between, which no real row has."))
        return Page(
            _("New points so far: {n}", n=count),
            _(
                "All lie on lines between neighbours. Where such a line crosses the other class, "
                "SMOTE puts misleading points there."
            ),
            self.close_figures("smote", self.synthesised(batches, count)),
            [self._shortfall()],
            values={"added": count},
            notes=notes,
        )

    def figures(self, method: str, added: Added) -> list[Figure]:
        """With the old boundary still in place, so that training is seen to move it."""
        stage = self.stage
        points = stage.lesson.canvas.points(dimmed=added.dropped)
        return [
            stage.training_canvas([stage.sides("none"), *added.marks, points]),
            stage.size_bars(added.sizes),
            stage.scoreboard(list(REMEDIES).index(method), method),
        ]

    def close_figures(
        self,
        method: str,
        added: Added,
        lines: Sequence[Mark] = (),
        labels: Mapping[int, str] | None = None,
    ) -> list[Figure]:
        """With the small class enlarged beside the canvas. Only a few rows can bear `labels`."""
        stage, samples, canvas = self.stage, self.stage.samples, self.stage.lesson.canvas
        small = np.flatnonzero(samples.y == stage.small)
        texts = []
        if labels and len(small) <= MOST_NUMBERED:
            texts = [labels.get(row, "") for row in small.tolist()]
        points = Points(
            "samples",
            canvas.xy[small],
            canvas.styles[small],
            rows=samples.rows[small],
            labels=texts,
        )
        title = _(
            "Close up: {few} {few:row|rows} of {name}, against {many}",
            name=samples.classes[stage.small],
            few=added.sizes[stage.small],
            many=added.sizes[1 - stage.small],
        )
        x, y = (
            Axis.around(axis.label, values, 0.15)
            for axis, values in zip(canvas.axes, points.xy.T, strict=True)
        )
        wide, _sizes, scores = self.figures(method, replace(added, marks=[*added.marks, *lines]))
        marks = [*added.marks, points, *lines]
        close_up = Figure("close-up", title, x, y, marks, equal=wide.equal)
        return [wide, close_up, scores]

    def row_labels(self, batch: Synthesised, index: int) -> dict[int, str]:
        """For the rows that one new point could lie between."""
        rows = [int(batch.origins[index]), *batch.neighbours[index].tolist()]
        return {row: self.stage.samples.row_label(row) for row in rows}

    def share_text(self, batch: Synthesised, index: int) -> str:
        """δ, with digits enough for a calculator to reach the new point's last decimal."""
        lesson = self.stage.lesson
        start, end = lesson.samples.X[[batch.origins[index], batch.partners[index]]]
        gap = max(np.abs(end - start)[lesson.canvas.shown].max(), 1)
        more = min(math.ceil(math.log10(gap)) + 1, MOST_EXTRA_DECIMALS)
        return Digits(lesson.digits.decimals + more).fixed(batch.shares[index])

    def segment(self, batch: Synthesised, index: int) -> list[Mark]:
        xy = self.stage.lesson.canvas.xy
        start, end = xy[batch.origins[[index]]], xy[batch.partners[[index]]]
        return [
            *self._spokes(batch, index),
            Segments("segment", start, end, color=FOCUS, width=2.5),
        ]

    def _spokes(self, batch: Synthesised, index: int) -> list[Mark]:
        xy = self.stage.lesson.canvas.xy
        centre, ends = xy[batch.origins[index]], xy[batch.neighbours[index]]
        starts = np.tile(centre, (len(ends), 1))
        return [
            Segments("spokes", starts, ends, color=FOCUS.faded(0.6), width=1.2),
            Label("origin", Point.of(centre), "", color=FOCUS, dot=True),
        ]

    def _shortfall(self) -> Formula:
        few, many = sorted(self.stage.sizes)
        line: Working = [_("Rows to add"), f"= {many} − {few} =", Result(str(many - few))]
        return Formula("m^+ = m^-", [line])
