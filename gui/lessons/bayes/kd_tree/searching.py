"""The pages of a search: down to the query's cell, and back up past every cut."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Descent, Measurement, Neighbor, Subtree, Verdict, Visit
from gui.engine.lesson import Lesson
from gui.lessons.bayes.kd_tree.diagram import Diagram
from gui.lessons.bayes.kd_tree.figures import Cells
from gui.lessons.bayes.shared.ball import CIRCLE, ball_outline, slice_notes
from gui.lessons.bayes.shared.distances import LATEX, Pair, distance_question, short
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, FOCUS, MODEL, MUTED
from gui.page.figure import Figure
from gui.page.marks import Mark, Segments
from gui.page.numbers import bracketed, percent
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
from gui.text import _

NEVER = np.iinfo(np.intp).max
MOST_SHADED = 100
MOST_LISTED = 6
CROSSING = r"|x_j - t| \le r\ ?"


class SearchPages:
    def __init__(self, lesson: Lesson, model: KdTree, query: Floats) -> None:
        self.lesson, self.samples, self.model, self.query = lesson, lesson.samples, model, query
        self.canvas, self.digits, self.cells = lesson.canvas, lesson.digits, Cells(lesson, model)
        self.place = query[self.canvas.shown]
        self.visits: list[Visit] = []
        # By row: the visit at which it was measured, or ruled out.
        self._measured_at = np.full(len(self.samples), NEVER)
        self._skipped_at = np.full(len(self.samples), NEVER)
        self._skips: dict[int, Subtree] = {}

    def record(self, visit: Visit) -> None:
        index = len(self.visits)
        self.visits.append(visit)
        if isinstance(visit, Measurement):
            self._measured_at[visit.measured.row] = index
        elif isinstance(visit, Verdict) and not visit.crosses:
            self._skipped_at[self.model.order_[visit.far.low : visit.far.high]] = index
            self._skips[index] = visit.far

    @property
    def computed(self) -> int:
        return int(np.count_nonzero(self._measured_at != NEVER))

    def descend(self, visit: Descent, index: int) -> Page:
        name, ours, cut = self._comparison(visit.subtree)
        near = visit.subtree.halves[visit.side]
        return Page(
            _("Take the right branch") if visit.side else _("Take the left branch"),
            _(
                "The sample lies on this side of the cut across {name}, so the tinted cell is "
                "searched first. The node itself is measured on the way back.",
                name=name,
            ),
            self._figures(index, [self.cells.tint(near), *self._cut(visit.subtree)]),
            [Formula(r"x_j < t\ ?", [[f"{name}:", Result(f"{ours} {'<≥'[visit.side]} {cut}")]])],
            self._table(visit.nearest),
            values={"axis": name, "side": visit.side},
            notes=self.cells.hidden_cut_notes(visit.subtree),
        )

    def measure(self, visit: Measurement, index: int) -> Page:
        measured, subtree = visit.measured, visit.subtree
        row = self.samples.row_label(measured.row)
        if index and self.visits[index - 1].subtree.depth > subtree.depth:
            title = _("Back up to row {row}", row=row)
        else:
            title = _("The way down ends at row {row}", row=row)
        if measured not in visit.nearest:
            caption = _("It is no nearer than what has been found, so the ball stays as it is.")
        elif math.isinf(visit.radius):
            caption = _("Fewer than k rows have been found, so it is kept, however far it is.")
        else:
            caption = _(
                "It is kept, and the ball now has the radius {radius}. Any better row must lie "
                "inside it.",
                radius=self.digits(visit.radius),
            )
        pair = Pair(self.query, self.samples.X[measured.row], self.digits)
        return Page(
            title,
            caption,
            self._figures(index, [self._spokes([measured])]),
            [pair.euclidean(measured.distance)],
            self._table(visit.nearest, measured),
            values={"row": self.samples.rows[measured.row] + 1, "distance": measured.distance},
            notes=slice_notes(self.canvas),
        )

    def verdict(self, visit: Verdict, index: int) -> Page:
        name, ours, cut = self._comparison(visit.subtree)
        relation = f"{'≤' if visit.crosses else '>'} {self.digits(visit.radius)}"
        gap = Result(short(visit.gap, self.digits))
        line: Working = [f"{name}:  |{ours} − {bracketed(cut)}| =", gap, relation]
        marks = [*self._cut(visit.subtree), self._gap(visit)]
        if visit.crosses:
            title = _("Cross the cut")
            caption = _(
                "The ball reaches the line of the cut, so the tinted cell beyond it is "
                "searched too."
            )
            marks.insert(0, self.cells.tint(visit.far))
        else:
            title = _("Skip the other side")
            caption = _(
                "The ball does not reach the cut, so nothing beyond it can be nearer. That rules "
                "out {n} {n:row|rows} without measuring.",
                n=visit.far.size,
            )
        if math.isinf(visit.radius):
            caption = _("Until k rows have been found, no side can be ruled out.")
        return Page(
            title,
            caption,
            self._figures(index, marks),
            [Formula(CROSSING, [line])],
            self._table(visit.nearest),
            values={"gap": visit.gap, "crosses": visit.crosses},
            notes=self.cells.hidden_cut_notes(visit.subtree),
        )

    def result(self) -> Page:
        nearest, count = self.visits[-1].nearest, len(self.samples)
        share = Result(percent(self.computed / count))
        lines: list[Working] = [
            [
                _("Rows measured"),
                "=",
                Fraction(str(self.computed), str(count)),
                "=",
                share,
            ],
        ]
        name = "?"
        if self.samples.classes:
            name = str(self.samples.classes[self.model.predict([self.query])[0]])
            lines.append([_("New sample"), "→", Result(name)])
        rows = [
            TableRow(
                [f"{self._name(each)}:  {self.digits(each.distance)}" for each in both],
                rows=self.samples.rows[[both[0].row]],
            )
            for both in zip(nearest, self.model.brute_force(self.query), strict=True)
        ]
        notes = []
        if count > 10 and self.computed > 0.75 * count:
            notes.append(
                _(
                    "The tree saved little. Where all rows are about equally far away, as they "
                    "are in many dimensions, the ball reaches nearly every cut."
                )
            )
        return Page(
            _("The nearest is row {row}", row=self.samples.row_label(nearest[0].row)),
            _(
                "The search is back at the root. Every row was either measured or ruled out, so "
                "the answer is exactly that of brute force."
            ),
            self._figures(len(self.visits) - 1, [self._spokes(nearest)], name, self.model.root_),
            [Formula("", lines)],
            Table([_("k-d tree"), _("brute force")], rows),
            values={"distances_computed": self.computed},
            notes=[*notes, *slice_notes(self.canvas)],
        )

    def ask_distance(self, visit: Measurement, index: int) -> Question:
        row = visit.measured.row
        given = Pair(self.query, self.samples.X[row], self.digits).given()
        return distance_question(
            self.samples.row_label(row),
            self._figures(index - 1, [self._spokes([visit.measured])], focus=visit.subtree),
            Formula(LATEX["euclidean"], given),
            visit.measured.distance,
            self.digits,
        )

    def ask_verdict(self, visit: Verdict, index: int) -> Question:
        name, ours, cut = self._comparison(visit.subtree)
        given = [
            f"{_('New sample')}:  {name} = {ours}",
            f"{_('The cut')}:  {name} = {cut}",
            f"{_('Radius of the ball')}:  r = {self.digits(visit.radius)}",
        ]
        return ChooseOne(
            _("Must the other side of this cut be searched?"),
            _("Compare the sample's distance from the cut with the radius of the ball."),
            self._figures(index - 1, self._cut(visit.subtree)),
            formulas=[Formula("", given)],
            options=[_("Skip the other side"), _("Cross the cut")],
            right={int(visit.crosses)},
        )

    def _name(self, neighbor: Neighbor) -> str:
        return _("row {row}", row=self.samples.row_label(neighbor.row))

    def _comparison(self, subtree: Subtree) -> tuple[str, str, str]:
        """The cut's axis, the query's value on it, and the cut's."""
        axis = self.model.axis(subtree)
        ours, cut = (
            short(each, self.digits) for each in (self.query[axis], self.model.median(subtree))
        )
        return str(self.samples.names[axis]), ours, cut

    def _spokes(self, neighbors: Sequence[Neighbor]) -> Segments:
        ends = self.canvas.xy[[each.row for each in neighbors]]
        return Segments("spokes", np.tile(self.place, (len(ends), 1)), ends, color=FOCUS)

    def _cut(self, subtree: Subtree) -> list[Mark]:
        return [*self.cells.extended_cut(subtree), *self.cells.cut(subtree)]

    def _gap(self, visit: Verdict) -> Segments:
        foot = self.query.copy()
        foot[self.model.axis(visit.subtree)] = self.model.median(visit.subtree)
        start, end = self.place[np.newaxis], foot[np.newaxis, self.canvas.shown]
        return Segments("gap", start, end, color=ALARM, width=3)

    def _figures(
        self, index: int, marks: Sequence[Mark], label: str = "?", focus: Subtree | None = None
    ) -> list[Figure]:
        """As things stand after this visit; −1 is before the first."""
        measured, skipped = self._measured_at <= index, self._skipped_at <= index
        shaded = [far for at, far in self._skips.items() if at <= index][-MOST_SHADED:]
        ground = [*self.cells.shade(shaded), self.cells.cuts(lambda _subtree: True)]
        if index >= 0 and math.isfinite(radius := self.visits[index].radius):
            ground.append(ball_outline(self.place, radius * CIRCLE))
        handle = self.lesson.query_handle(self.query, label)
        canvas = self.canvas.figure(
            [*ground, *marks, self.canvas.points(dimmed=skipped), handle],
            hint=_("Drag the new sample"),
            equal=True,
        )
        diagram = Diagram(self.lesson, self.model, focus or self.visits[index].subtree)
        count, done, spared = len(self.samples), int(measured.sum()), int(skipped.sum())
        bars = [
            Bar(_("measured"), done, str(done), MODEL, current=True),
            Bar(_("ruled out"), spared, str(spared), MUTED.faded(0.4)),
            Bar(_("brute force"), count, str(count)),
        ]
        return [
            canvas,
            diagram.searching(measured, skipped),
            bar_chart("work", _("Rows measured, against brute force"), bars, count),
        ]

    def _table(self, nearest: Sequence[Neighbor], current: Neighbor | None = None) -> Table | None:
        rows = [
            TableRow(
                [self._name(each), self.digits(each.distance)],
                rows=self.samples.rows[[each.row]],
                current=each == current,
            )
            for each in nearest[:MOST_LISTED]
        ]
        more = len(nearest) - len(rows)
        footer = _("… and {n} more rows", n=more) if more else ""
        return Table([_("Nearest so far"), "d"], rows, footer=footer) if rows else None
