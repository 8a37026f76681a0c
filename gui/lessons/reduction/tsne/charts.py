"""The small figures beside the data and the map."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.perplexity import Guess, neighbour_shares
from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT, similarity
from gui.kit.charts import iteration_chart
from gui.kit.shapes import level_line, upright_line
from gui.lessons.reduction.shared.matrices import sample_matrix
from gui.lessons.reduction.tsne.settings import KERNEL, LEAST_PERPLEXITY, PERPLEXITY
from gui.lessons.reduction.tsne.stage import Snapshot, Stage
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Tick, Unit
from gui.page.marks import Box, Curve, Handle, Heat, Label, Mark, Point, Side
from gui.page.numbers import exact
from gui.page.parameters import Change
from gui.text import _

GALLERY_COLUMNS = 4
MOST_RANKS = 60
ALL_DRAWN, MOST_AFTER = 30, 45  # of points along a curve, which in a throng hide one another
BELL_WIDTHS = 5  # how many σ of the tail are shown
KERNEL_GAP = 1.5  # the distance at which the two kernels are compared


def _spaced(count: int) -> Integers:
    """Ranks: all of the first few, and then evenly spaced ones."""
    later = np.linspace(0, count - 1, MOST_AFTER).astype(np.intp)
    return np.union1d(np.arange(min(count, ALL_DRAWN)), later)


def bell(stage: Stage, guess: Guess, *, searching: bool) -> Figure:
    """The other points ride on the followed one's Gaussian."""
    followed, sigma, p = stage.lesson.followed, guess.sigma[0], guess.p[0]
    nearest, farthest = followed.distances[[0, -1]]
    farthest = float(np.clip(math.hypot(nearest, BELL_WIDTHS * sigma), farthest / 20, farthest))
    drawn = _spaced(int(np.count_nonzero(followed.distances <= farthest)))
    riders = np.column_stack([followed.distances, p])[drawn]
    along = np.linspace(nearest, farthest, 160)
    heights = p[0] * np.exp((nearest**2 - along**2).clip(max=0) / (2 * sigma**2))
    outline = ([nearest, *along, farthest], [0, *heights, 0])
    marks = [
        Curve("bell", outline, color=FOCUS, width=1.5, fill=FOCUS.faded(0.12)),
        replace(stage.copies(riders, followed.others[drawn]), key="p"),
    ]
    x = Axis.from_zero(_("distance from row {row}", row=followed.label), farthest)
    # During the search, the axis has room for its answer from the start.
    y = Axis.from_zero("p(j|i)", max(p[0], followed.found.p[0, 0]) if searching else p[0])
    return Figure("bell", _("Each point's share"), x, y, marks)


def search(stage: Stage, count: int) -> Figure:
    """The first `count` guesses, on logarithmic axes."""
    lesson, followed = stage.lesson, stage.lesson.followed
    tried = np.array([[math.log2(each.sigma[0]), each.H[0]] for each in followed.guesses])
    x = Axis.around("σ", [tried[:, 0].min() - 1, tried[:, 0].max() + 0.5], 0.03)
    along = np.linspace(x.low, x.high, 48)
    squares = np.broadcast_to(followed.distances**2, (len(along), len(followed.others)))
    curve = (along, neighbour_shares(squares, 2**along).H)
    target, most = math.log2(lesson.perplexity), len(followed.others)

    def drag(to: Point) -> tuple[Change, ...]:
        wanted = round(2 ** min(to.y, math.log2(most - 1)))
        return (PERPLEXITY.to(max(float(wanted), LEAST_PERPLEXITY)),)

    marks: list[Mark] = [
        Curve("perplexities", curve, color=MUTED.faded(0.6), width=1.5),
        level_line("target", target, color=MODEL, width=1.5),
        Handle("aim", Point(x.high - 0.08 * x.length, target), drag, color=MODEL),
    ]
    if count:
        path = tried[:count]
        marks.append(Curve("guesses", path, color=FOCUS.faded(0.6), width=1.2, dots=True))
        marks.append(Label("guesses now", path[-1], "", color=FOCUS, dot=True))
    widths = [float(f"{2**place:.1g}") for place in np.linspace(x.low, x.high, 6)[1:-1]]
    x = replace(x, ticks=tuple(Tick(math.log2(each), exact(each)) for each in sorted({*widths})))
    ticks = tuple(Tick(math.log2(each), str(each)) for each in (1, 3, 10, 30, 100, 300, 1000))
    y = replace(Axis.from_zero(_("perplexity"), math.log2(most)), ticks=ticks)
    return Figure(
        "search", _("The search for σ"), x, y, marks, hint=_("Drag the target up or down")
    )


def gallery(stage: Stage) -> Figure | None:
    """The followed row's picture and its nearest rows', where rows are pictures."""
    followed, picture = stage.lesson.followed, stage.lesson.canvas.picture
    if picture is None:
        return None
    marks: list[Mark] = []
    for place, sample in enumerate([followed.index, *followed.others[: 2 * GALLERY_COLUMNS - 1]]):
        line, column = divmod(place, GALLERY_COLUMNS)
        box = Box(column + 0.08, -1.3 * line - 0.88, column + 0.92, -1.3 * line - 0.04)
        color = INK if place else FOCUS
        name = _("row {row}", row=stage.samples.row_label(sample))
        marks += [
            Heat(f"picture {place}", box, picture(stage.samples.rows[sample]), positive=color),
            Label(f"name {place}", Point(column + 0.5, box.bottom - 0.16), name, Side.CENTRE),
        ]
    x, y = Axis("", 0, GALLERY_COLUMNS), Axis("", -2.6, 0)
    title = _("Row {row} and its nearest rows", row=followed.label)
    return Figure("gallery", title, x, y, marks, equal=True, unit=Unit(np.inf, np.inf))


def affinity_matrix(stage: Stage) -> Figure:
    P = stage.lesson.affinities.P
    return sample_matrix(stage.lesson, "P", P, full=0.97, color=FOCUS)


def widths(stage: Stage) -> Figure:
    sigma = stage.lesson.affinities.sigma
    order = np.argsort(sigma, kind="stable")
    xy, drawn = np.column_stack([np.argsort(order) + 1, sigma]), order[_spaced(len(sigma))]
    marks: list[Mark] = [stage.copies(xy[drawn], drawn, 0.7), *stage.flag(xy)]
    x = Axis.from_zero(_("rows, in order of σ"), len(sigma), whole=True)
    return Figure("widths", _("Every row's own σ"), x, Axis.from_zero("σ", sigma.max()), marks)


def kernels(stage: Stage, marks: tuple[Mark, ...] = ()) -> Figure:
    along = np.linspace(0, 5, 101)
    curves = []
    for kernel, name in ((GAUSSIAN, _("Gaussian")), (STUDENT, _("Student-t"))):
        color = MODEL if kernel == stage.lesson.settings[KERNEL] else MUTED
        heights = similarity(along**2, kernel)
        curves.append(Curve(f"kernel {kernel}", (along, heights), color=color, legend=name))
    x, y = Axis(_("distance on the map"), 0, 5), Axis.from_zero("w", 1)
    return Figure("kernels", _("Two kernels"), x, y, [*curves, *marks])


def map_shares(stage: Stage, snapshot: Snapshot) -> Floats:
    """q between the followed point and each of the others."""
    followed, Z = stage.lesson.followed, snapshot.layout.Z
    squares = ((Z[followed.others] - Z[followed.index]) ** 2).sum(axis=1)
    return similarity(squares, stage.lesson.model.kernel) / snapshot.loss.S


def match(stage: Stage, snapshot: Snapshot) -> Figure:
    """q rises to meet p. Both are multiplied by m, so that a row's add up to about 1."""
    lesson, followed, m = stage.lesson, stage.lesson.followed, len(stage.samples)
    p = m * lesson.affinities.P[followed.index, followed.others[:MOST_RANKS]]
    q = m * map_shares(stage, snapshot)[:MOST_RANKS]
    edges = np.repeat(np.arange(len(p) + 1) + 0.5, 2)

    def stairs(heights: Floats) -> Floats:
        return np.column_stack([edges, [0, *np.repeat(heights, 2), 0]])

    marks = [
        Curve("p", stairs(p), color=FOCUS, width=1.2, fill=FOCUS.faded(0.18), legend="m·p"),
        Curve("q", stairs(q), color=MODEL, width=1.6, fill=MODEL.faded(0.18), legend="m·q"),
    ]
    return Figure(
        "match",
        _("Row {row}'s neighbours", row=followed.label),
        Axis(_("rank by distance in the data"), 0, len(p) + 1, whole=True),
        Axis.from_zero("", max(p.max(), q.max())),
        marks,
    )


def loss_curve(stage: Stage, iteration: int) -> Figure:
    model = stage.lesson.model
    history = [each for each in stage.lesson.snapshots if each.layout.iteration <= iteration]
    losses, numbers = (
        [each.loss.KL for each in history],
        [each.layout.iteration for each in history],
    )
    marks = []
    if model.exaggeration > 1:
        marks.append(upright_line("release", model.early_iterations, legend=_("exaggeration ends")))
    y = Axis.from_zero("KL", losses)
    return iteration_chart(
        "KL", _("The loss"), y, losses, model.iterations, marks, iterations=numbers
    )


def ranked_distances(stage: Stage) -> Figure:
    followed = stage.lesson.followed
    xy = np.column_stack([np.arange(len(followed.others)) + 1, followed.distances])
    x = Axis.from_zero(_("rank by distance in the data"), len(xy), whole=True)
    title = _("Distances from row {row}", row=followed.label)
    drawn = _spaced(len(xy))
    marks = [
        Curve("ranks", xy, color=MUTED.faded(0.5), width=1),
        replace(stage.copies(xy[drawn], followed.others[drawn], 0.7), key="p"),
    ]
    return Figure("bell", title, x, Axis.from_zero("d", followed.distances[-1]), marks)
