"""The last pages of the MDS lesson: lowering the stress, and turning the finished map."""

import math

import numpy as np
import scipy

from algorithms.angles import heading
from algorithms.arrays import Floats, Mask
from algorithms.reduction.graph import distances_from
from algorithms.reduction.mds import Layout
from gui import kit
from gui.lessons.reduction.mds import figures
from gui.lessons.reduction.mds.settings import MIRROR, START, TURN
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared.charts import circle
from gui.lessons.reduction.shared.manifold import Pair, over_pairs
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.arithmetic import Expression, Worked, named, number, percentage, root, worked
from gui.text import Text, _

STRESS = r"\sigma = \sum_{i<j} (\| z_i - z_j \| - dist_{ij})^2"
RELATIVE_STRESS = r"\sqrt{\sigma \,/\, \Sigma\, dist_{ij}^2}"
GUTTMAN = r"z_i \leftarrow \frac{1}{m}\sum_{j \ne i} dist_{ij}\frac{z_i - z_j}{\| z_i - z_j \|}"
MOST_ERROR_LINES = 40
CLEARLY_WORSE = 0.01  # in relative stress
POOR_FIT = 0.1


def start(lesson: State, layout: Layout) -> kit.Page:
    if layout.stress == 0:
        caption = _("Every distance on the map is already exact, so there is nothing to lower.")
    else:
        caption = _(
            "The stress adds up the squared errors of all pairs. Of the lines from row i, "
            "the red are too long and pull, and the green are too short and push."
        )
    is_random = lesson.model.start == "random"
    return kit.Page(
        _("Start from random places") if is_random else _("How wrong is the map?"),
        caption,
        [_map_with_errors(lesson, layout), figures.shepard(lesson, layout.Z)],
        [kit.Formula(STRESS, [_stress_line(lesson, layout)])],
        values={"stress": layout.stress},
        notes=[_("In the Shepard plot each dot is a pair. On the dashes, its distance is right.")],
    )


def move(lesson: State, layout: Layout) -> kit.Page:
    iteration = layout.iteration
    before = lesson.layouts[iteration - 1].Z
    trails = kit.drops("trails", in_plane(before), in_plane(layout.Z), color=kit.MUTED, width=1.5)
    lines = [_move_line(lesson, before, layout.Z), _stress_line(lesson, layout)]
    return kit.Page(
        _("Iteration {number}", number=iteration),
        _(
            "Each point moves to the average of the places that the others ask of it. This "
            "move, majorisation, never raises the stress."
        ),
        [_map_with_errors(lesson, layout, trails), _stress_chart(lesson, layout)],
        [kit.Formula(GUTTMAN, lines)],
        values={"stress": layout.stress},
    )


def result(lesson: State) -> kit.Page:
    model = lesson.model
    last = lesson.layouts[-1]
    share = kit.percent(lesson.final_stress)
    may_be_stuck = model.start == "random" and model.converged_
    if may_be_stuck and lesson.final_stress > lesson.classical_stress + CLEARLY_WORSE:
        offer = kit.Offer(Text("Start from the classical map"), (START.to("classical"),))
        caption = _(
            "Stuck in a local minimum: the stress has stopped falling at {share}, although "
            "the classical map reaches {classical}.",
            share=share,
            classical=kit.percent(lesson.classical_stress),
        )
    else:
        offer = kit.Offer(Text("Mirror the map"), (MIRROR.to(not lesson.settings[MIRROR]),))
        caption = _(
            "Its distances are off by {share} overall. They do not fix north, so the map may "
            "be turned or mirrored.",
            share=share,
        )
    notes = []
    if not lesson.from_table and lesson.classical_stress > POOR_FIT:
        notes.append(_("If the rows lie on a curved sheet, try Isomap."))
    if model.max_iterations and not model.converged_:
        notes.append(_("The stress was still falling when the iterations ran out."))
    ratio = number(last.stress) / last.total_square
    relative = worked("", root(ratio), equals=percentage(last.relative_stress))
    Z = _turned_map(lesson)
    dial, handle = _turning_marks(lesson, 1.08 * figures.map_reach(lesson, Z))
    return kit.Page(
        _("The finished map"),
        caption,
        figures.of_result(lesson, figures.map_of(lesson, Z, [dial], [handle])),
        [kit.Formula(RELATIVE_STRESS, [relative])],
        values={"stress": model.stress_},
        notes=notes,
        offers=[offer, lesson.passing_on()],
    )


def _turned_map(lesson: State) -> Floats:
    rotation = heading(lesson.settings[TURN] + np.array([0, 90]))
    plane = in_plane(lesson.embedding) * (-1 if lesson.settings[MIRROR] else 1, 1)
    return np.column_stack([plane @ rotation.T, lesson.embedding[:, 2:]])


def _turning_marks(lesson: State, radius: float) -> tuple[kit.Curve, kit.Handle]:
    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (TURN.to(round(math.degrees(math.atan2(-to.x, to.y)))),)

    at = radius * heading(lesson.settings[TURN] + 90)
    dial = kit.Curve("turn dial", circle(np.zeros(2), radius), color=kit.MODEL.faded(0.3), width=1)
    return dial, kit.Handle("turn", at, drag, _("turn"), color=kit.MODEL)


def _map_with_errors(lesson: State, layout: Layout, *more: kit.Mark) -> kit.Figure:
    """With lines from row i, coloured by whether they are too long or too short."""
    i, Z, xy = lesson.pair().i, layout.Z, in_plane(layout.Z)
    others = kit.thinned(len(Z), MOST_ERROR_LINES)
    errors = (distances_from(Z, i) - lesson.dist[i])[others]
    rounding = 1e-9 * lesson.dist[i].max()

    def lines(key: str, chosen: Mask, color: kit.Color, legend: str) -> kit.Segments:
        # Both marks have every line, so that they glide. The unused have no length.
        ends = np.where(chosen[:, np.newaxis], xy[others], xy[i])
        return kit.spokes(key, xy[i], ends, color=color.faded(0.55), width=1.4, legend=legend)

    too_long = lines("stress long", errors > rounding, kit.ALARM, _("too long"))
    too_short = lines("stress short", errors < -rounding, kit.MODEL, _("too short"))
    return figures.map_of(lesson, Z, [too_long, too_short, *more])


def _stress_chart(lesson: State, layout: Layout) -> kit.Figure:
    shares = [100 * each.relative_stress for each in lesson.layouts]
    marks = []
    if lesson.model.start == "random":
        level = 100 * lesson.classical_stress
        marks.append(kit.level_line("classical", level, legend=_("classical")))
    y, so_far = kit.Axis.from_zero("%", shares), shares[: layout.iteration + 1]
    return kit.iteration_chart("stress", _("Relative stress"), y, so_far, len(shares) - 1, marks)


def _move_line(lesson: State, before: Floats, after: Floats) -> Worked:
    """Only the term of row j is written."""
    i, j = pair = lesson.pair()
    lengths = distances_from(before, i)[:, np.newaxis]
    directions = (before[i] - before) / np.where(lengths > 0, lengths, 1)
    rest = np.delete(lesson.dist[i], j) @ np.delete(directions, j, axis=0)
    terms = lesson.given_distance(pair) * directions[j] + named("…", rest)
    return worked(lesson.entry("z", i), terms / len(before), equals=after[i], sign="←")


def _stress_line(lesson: State, layout: Layout) -> Worked:
    Z, (i, j) = layout.Z, lesson.pair()

    def term(pair: Pair) -> Expression:
        return (number(math.dist(Z[pair.i], Z[pair.j])) - lesson.given_distance(pair)) ** 2

    def all_terms() -> Floats:
        return np.triu(scipy.spatial.distance.cdist(Z, Z) - lesson.dist) ** 2

    third = min({0, 1, 2} - {i, j})
    first, last = (Pair(min(i, other), max(i, other)) for other in (j, third))
    return worked("σ", over_pairs(term, first, last, all_terms), equals=layout.stress)
