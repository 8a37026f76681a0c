"""What every page about one query draws on: its neighbours, and the figures that show them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neighbors import KNearestNeighbors
from algorithms.neighbors.knn import Ranking
from algorithms.neighbors.voting import Ball, Vote, ball_of
from gui.engine.canvas import thinned
from gui.engine.lesson import Lesson
from gui.kit.charts import class_chart
from gui.lessons.bayes.shared.ball import BallPainter
from gui.lessons.bayes.shared.distances import Pair, short
from gui.page.bars import MOST_BARS, Bar, bar_chart
from gui.page.color import FOCUS
from gui.page.figure import Figure, Unit
from gui.page.marks import Card, Mark, Segments
from gui.page.page import Table, TableRow
from gui.text import _

MOST_LISTED = 7


class Stage:
    def __init__(self, lesson: Lesson, model: KNearestNeighbors, query: Floats) -> None:
        self.lesson, self.samples, self.model, self.query = lesson, lesson.samples, model, query
        self.canvas, self.digits = lesson.canvas, lesson.digits
        self.k = min(model.k, len(self.samples))
        for step in lesson.watch(model.classify(query)):
            match step:
                case Ranking():
                    self.ranking = step
                case Ball():
                    self.ball = step
                case Vote():
                    self.vote = step
        self.winner = int(self.vote.winner[0])
        self.painter = BallPainter(model.space_, self.canvas)
        self.place = np.array(lesson.query_handle(query).at)

    def ball_at(self, k: int) -> Ball:
        distances = self.ranking.distances[np.newaxis]
        return ball_of(distances, np.ones_like(distances), k)

    def voters(self, ball: Ball) -> Integers:
        return self.ranking.rows[: np.count_nonzero(ball.shares)]

    def distance(self, sample: int) -> float:
        return float(self.ranking.distances[np.argmax(self.ranking.rows == sample)])

    def pair(self, sample: int) -> Pair:
        scaled = self.model.space_.scaling.apply
        return Pair(scaled(self.query), scaled(self.samples.X[sample]), self.digits)

    def spokes(self, samples: Integers, *, faint: bool = False) -> Segments:
        ends = self.canvas.xy[samples[thinned(len(samples))]]
        starts = np.tile(self.place, (len(ends), 1))
        color = FOCUS.faded(0.3 if faint else 0.9)
        return Segments("spokes", starts, ends, color=color, width=1 if faint else 1.6)

    def ball_mark(self, radius: float) -> Mark:
        return self.painter.mark(self.query, radius)

    def canvas_figure(
        self, marks: Sequence[Mark], lit: Integers | None = None, label: str = "?"
    ) -> Figure:
        dimmed = None
        if lit is not None:
            dimmed = np.ones(len(self.samples), dtype=bool)
            dimmed[lit] = False
        handle = self.lesson.query_handle(self.query, label)
        return self.canvas.figure(
            [*marks, self.canvas.points(dimmed=dimmed), handle],
            hint=_("Drag the new sample"),
            equal=self.model.scaling == "none",
        )

    def distance_bars(
        self, title: str, listed: Integers, known: int, lit: Sequence[int] | Integers
    ) -> Figure:
        """The first `known` of the listed rows have been measured."""
        distances = [self.distance(sample) for sample in listed.tolist()]
        bars = [
            Bar(
                _("row {row}", row=self.samples.row_label(sample)),
                distance if line < known else None,
                self.digits(distance) if line < known else "?",
                self.samples.color(self.samples.y[sample]).faded(1 if sample in lit else 0.3),
                current=sample in lit,
            )
            for line, (sample, distance) in enumerate(zip(listed.tolist(), distances, strict=True))
        ]
        chart = bar_chart("distances", title, bars, max(distances))
        rows = {f"text {line}": self.samples.rows[[each]] for line, each in enumerate(listed)}
        marks = [
            replace(mark, rows=rows.get(mark.key)) if isinstance(mark, Card) else mark
            for mark in chart.marks
        ]
        return replace(chart, marks=marks, unit=Unit(640, 38), weight=1.6)

    def ranked_bars(self, inside: int) -> Figure:
        """The stretch of the ranking where the ball ends."""
        rows = self.ranking.rows
        first = max(inside + 2 - MOST_BARS, 0)
        listed = rows[first : first + MOST_BARS]
        title = (
            _("Nearest first") if first == 0 else _("Nearest first, from place {n}", n=first + 1)
        )
        return self.distance_bars(title, listed, len(listed), rows[first:inside][:MOST_BARS])

    def class_bars(self, title: str, amounts: Floats, top: float, winner: int = -1) -> Figure:
        texts = [short(amount, self.digits) for amount in amounts]
        return class_chart("votes", title, self.samples, amounts, texts, top, current=[winner])

    def table(self, count: int, votes: Floats | None = None) -> Table:
        """The nearest rows; `votes` is what each of the first few casts."""
        headers = ["#", _("class"), "d", *([] if votes is None else [_("votes")])]

        def cells(place: int) -> list[str]:
            sample = self.ranking.rows[place]
            name = self.samples.classes[self.samples.y[sample]]
            distance = self.digits(self.ranking.distances[place])
            texts = [self.samples.row_label(sample), str(name), distance]
            if votes is not None:
                texts.append(short(votes[place], self.digits) if place < len(votes) else "0")
            return texts

        rows = [
            TableRow(cells(place), rows=self.samples.rows[[self.ranking.rows[place]]])
            for place in range(min(count, MOST_LISTED))
        ]
        more = count - len(rows)
        return Table(
            headers,
            rows,
            footer=_("… and {n} more rows", n=more) if more else "",
            whole=lambda: [headers, *map(cells, range(len(self.samples)))],
        )
