"""The last pages of the MDS lesson: lowering the stress, and turning the finished map."""

import math
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Floats
from gui.engine.canvas import thinned
from gui.kit.charts import iteration_chart
from gui.kit.shapes import level_line
from gui.lessons.reduction.mds.pages import map_figures, map_reach
from gui.lessons.reduction.mds.settings import MIRROR, START, TURN
from gui.lessons.reduction.shared import scaling_formulas as formulas
from gui.lessons.reduction.shared.charts import circle
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.color import ALARM, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry
from gui.page.marks import Curve, Handle, Mark, Point, Segments
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

if TYPE_CHECKING:
    from gui.lessons.reduction.mds.lesson import Mds

STRESS = r"\sigma = \sum_{i<j} (\| z_i - z_j \| - dist_{ij})^2"
GUTTMAN = r"z_i \leftarrow \frac{1}{m}\sum_{j \ne i} dist_{ij}\frac{z_i - z_j}{\| z_i - z_j \|}"
MOST_SPRINGS = 40
TABLE_ROWS = 3
CLEARLY_WORSE = 0.01  # in relative stress
POOR_FIT = 0.1


class StressPages:
    def __init__(self, lesson: "Mds") -> None:
        self.lesson = lesson

    def stress(self) -> Page:
        lesson, layout = self.lesson, self.lesson.layouts[0]
        if layout.stress == 0:
            caption = _("Every distance on the map is already exact, so there is nothing to lower.")
        else:
            caption = _(
                "The stress adds up the squared errors of all pairs. Of the lines from row i, "
                "the red are too long and pull, and the green are too short and push."
            )
        is_random = lesson.model.start == "random"
        return Page(
            _("Start from random places") if is_random else _("How wrong is the map?"),
            caption,
            self._with_springs(0),
            [self._stress_formula(0)],
            values={"stress": layout.stress},
        )

    def move(self, iteration: int) -> Page:
        lesson = self.lesson
        before, after = lesson.layouts[iteration - 1 : iteration + 1]
        shown = thinned(len(after.Z))
        starts, ends = in_plane(before.Z)[shown], in_plane(after.Z)[shown]
        trails = Segments("trails", starts, ends, color=MUTED, width=1.5)
        return Page(
            _("Iteration {number}", number=iteration),
            _(
                "Each point moves to the average of the places that the others ask of it. This "
                "move, majorisation, never raises the stress."
            ),
            self._with_springs(iteration, trails),
            [self._move_formula(before.Z, after.Z), self._stress_formula(iteration)],
            self._table(iteration),
            values={"stress": after.stress},
        )

    def result(self) -> Page:
        lesson, model, pair = self.lesson, self.lesson.model, self.lesson.pair()
        Z, mirror = self._turned(), lesson.settings[MIRROR]
        offer = Offer(Text("Mirror the map"), (MIRROR.to(not mirror),))
        if self._is_stuck():
            offer = Offer(Text("Start from the classical map"), (START.to("classical"),))
        notes = []
        if not lesson.from_table and lesson.classical_stress > POOR_FIT:
            notes.append(_("If the rows lie on a curved sheet, try Isomap."))
        if model.max_iterations and not model.converged_:
            notes.append(_("The stress was still falling when the iterations ran out."))
        radius = 1.08 * map_reach(lesson, Z)
        dial = Curve("turn dial", circle(np.zeros(2), radius), color=MODEL.faded(0.3), width=1)
        return Page(
            _("The finished map"),
            self._verdict(),
            map_figures(lesson, Z, self._curve(model.n_iter_), [dial], [self._turn_handle(radius)]),
            [
                formulas.map_distance(lesson, Z, pair, lesson.given(pair)),
                self._stress_formula(model.n_iter_, relative=True),
            ],
            values={"stress": model.stress_},
            notes=notes,
            offers=[offer, lesson.passing_on()],
        )

    def _is_stuck(self) -> bool:
        lesson, model = self.lesson, self.lesson.model
        return (
            model.start == "random"
            and model.converged_
            and lesson.relative_stress(model.stress_) > lesson.classical_stress + CLEARLY_WORSE
        )

    def _verdict(self) -> str:
        lesson = self.lesson
        stress = lesson.relative_stress(lesson.model.stress_)
        if self._is_stuck():
            return _(
                "Stuck in a local minimum: the stress has stopped falling at {share}, although "
                "the classical map reaches {classical}.",
                share=percent(stress),
                classical=percent(lesson.classical_stress),
            )
        return _(
            "Its distances are off by {share} overall. They do not fix north, so the map may "
            "be turned or mirrored.",
            share=percent(stress),
        )

    def _turned(self) -> Floats:
        settings, embedding = self.lesson.settings, self.lesson.embedding
        angle = math.radians(settings[TURN])
        rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        plane = in_plane(embedding) * (-1 if settings[MIRROR] else 1, 1)
        return np.column_stack([plane @ rotation, embedding[:, 2:]])

    def _turn_handle(self, radius: float) -> Mark:
        def drag(to: Point) -> tuple[Change, ...]:
            return (TURN.to(round(math.degrees(math.atan2(-to.x, to.y)))),)

        angle = math.radians(self.lesson.settings[TURN])
        at = Point(-radius * math.sin(angle), radius * math.cos(angle))
        return Handle("turn", at, drag, _("turn"), color=MODEL)

    def _with_springs(self, iteration: int, *others: Mark) -> list[Figure]:
        Z = self.lesson.layouts[iteration].Z
        legend = [LegendEntry(_("too long"), ALARM), LegendEntry(_("too short"), MODEL)]
        under = [*self._springs(Z), *others]
        return map_figures(self.lesson, Z, self._curve(iteration), under, legend=legend)

    def _springs(self, Z: Floats) -> list[Mark]:
        """From row i. Both marks have every line, so that they glide; the unused have no length."""
        i, xy = self.lesson.pair().i, in_plane(Z)
        others = np.arange(0, len(Z), math.ceil(len(Z) / MOST_SPRINGS))
        errors = np.linalg.norm(Z[others] - Z[i], axis=1) - self.lesson.dist[i, others]
        rounding = 1e-9 * self.lesson.dist[i].max()
        starts = np.broadcast_to(xy[i], (len(others), 2))
        kinds = (("long", errors > rounding, ALARM), ("short", errors < -rounding, MODEL))
        return [
            Segments(
                f"stress {name}",
                starts,
                np.where(chosen[:, np.newaxis], xy[others], starts),
                color=color.faded(0.55),
                width=1.4,
            )
            for name, chosen, color in kinds
        ]

    def _move_formula(self, before: Floats, after: Floats) -> Formula:
        """With the term of row j."""
        lesson, pair = self.lesson, self.lesson.pair()
        away = before[pair.i] - before[pair.j]
        direction = lesson.digits.vector(away / (np.linalg.norm(away) or 1.0))
        working = f"({lesson.given(pair)} × {direction} + …) / {len(before)} ="
        line: Working = [
            f"{lesson.entry('z', pair.i)} ← {working}",
            Result(lesson.digits.vector(after[pair.i])),
        ]
        return Formula(GUTTMAN, [line])

    def _stress_formula(self, iteration: int, *, relative: bool = False) -> Formula:
        lesson, digits, pair = self.lesson, self.lesson.digits, self.lesson.pair()
        layout = lesson.layouts[iteration]
        actual = math.dist(layout.Z[pair.i], layout.Z[pair.j])
        term = f"({digits(actual)} − {lesson.given(pair)})²"
        lines: list[Working] = [[f"σ = {term} + … =", Result(digits(layout.stress))]]
        if relative:
            working = (
                f"√(σ / Σ dist²) = √({digits(layout.stress)} / {digits(lesson.total_square)}) ="
            )
            lines.append([working, Result(percent(lesson.relative_stress(layout.stress)))])
        return Formula(STRESS, lines)

    def _curve(self, iteration: int) -> Figure:
        lesson = self.lesson
        shares = [100 * lesson.relative_stress(layout.stress) for layout in lesson.layouts]
        marks = []
        if lesson.model.start == "random":
            level = 100 * lesson.classical_stress
            marks.append(level_line("classical", level, legend=_("classical")))
        y, so_far = Axis.from_zero("%", shares), shares[: iteration + 1]
        return iteration_chart("stress", _("Relative stress"), y, so_far, len(shares) - 1, marks)

    def _table(self, iteration: int) -> Table:
        lesson, headers = self.lesson, [_("iteration"), "σ"]
        rows = [
            TableRow(
                [str(each.iteration), lesson.digits(each.stress)],
                current=each.iteration == iteration,
            )
            for each in lesson.layouts[max(iteration + 1 - TABLE_ROWS, 0) : iteration + 1]
        ]

        def whole() -> list[list[str]]:
            return [headers, *([str(each.iteration), repr(each.stress)] for each in lesson.layouts)]

        return Table(headers, rows, whole=whole)
