"""The charts of the t-SNE lesson."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.perplexity import Guess, gaussian_weights
from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT, similarity
from gui import kit
from gui.lessons.reduction.tsne import figures
from gui.lessons.reduction.tsne.settings import LEAST_PERPLEXITY, PERPLEXITY
from gui.lessons.reduction.tsne.state import Snapshot, State
from gui.text import _

GALLERY_COLUMNS = 4
MOST_RANKS = 60
ALL_DRAWN, MOST_AFTER = 30, 45  # of the points along a curve, where more would hide one another
BELL_WIDTHS = 5  # how many σ of the tail are shown


def _spaced(count: int) -> Integers:
    """Ranks: all of the first few, and then evenly spaced ones."""
    later = np.linspace(0, count - 1, MOST_AFTER).astype(np.intp)
    return np.union1d(np.arange(min(count, ALL_DRAWN)), later)


def gallery(lesson: State) -> list[kit.Figure]:
    """The followed row's picture and its nearest rows'. Empty unless the rows are pictures."""
    samples, followed = lesson.samples, lesson.followed
    picture = lesson.canvas.picture
    if picture is None:
        return []
    marks: list[kit.Mark] = []
    for place, sample in enumerate([followed.index, *followed.others[: 2 * GALLERY_COLUMNS - 1]]):
        line, column = divmod(place, GALLERY_COLUMNS)
        box = kit.Box(column + 0.08, -1.3 * line - 0.88, column + 0.92, -1.3 * line - 0.04)
        color = kit.INK if place else kit.FOCUS
        name = _("row {row}", row=samples.row_label(sample))
        marks += [
            kit.Heat(f"picture {place}", box, picture(samples.rows[sample]), positive=color),
            kit.Label(f"name {place}", (column + 0.5, box.bottom - 0.16), name, kit.Side.CENTRE),
        ]
    x, y = kit.Axis("", 0, GALLERY_COLUMNS), kit.Axis("", -2.6, 0)
    return [
        kit.diagram("gallery", _("Row {row} and its nearest rows", row=followed.label), x, y, marks)
    ]


def bell(lesson: State, guess: Guess) -> kit.Figure:
    """The followed point's Gaussian, with the other points on it."""
    followed, sigma, p = lesson.followed, guess.sigma[0], guess.p[0]
    nearest, farthest = followed.distances[[0, -1]]
    farthest = float(np.clip(math.hypot(nearest, BELL_WIDTHS * sigma), farthest / 20, farthest))
    drawn = _spaced(int(np.count_nonzero(followed.distances <= farthest)))
    xy = np.column_stack([followed.distances, p])[drawn]
    along = np.linspace(nearest, farthest, 160)
    heights = p[0] * gaussian_weights((along**2 - nearest**2).clip(min=0), sigma)
    outline = ([nearest, *along, farthest], [0, *heights, 0])
    marks = [
        kit.Curve("bell", outline, color=kit.FOCUS, width=1.5, fill=kit.FOCUS.faded(0.12)),
        replace(figures.points(lesson, xy, followed.others[drawn]), key="p"),
    ]
    x = kit.Axis.from_zero(_("distance from row {row}", row=followed.label), farthest)
    y = kit.Axis.from_zero("p(j|i)", p[0])
    return kit.plot("bell", _("Each point's share"), x, y, marks)


def search(lesson: State, count: int) -> kit.Figure:
    """The first `count` guesses, on logarithmic axes."""
    followed = lesson.followed
    tried = np.array([[math.log2(each.sigma[0]), each.H[0]] for each in followed.guesses])
    x = kit.Axis.around("σ", [tried[:, 0].min() - 1, tried[:, 0].max() + 0.5], 0.03)
    along = np.linspace(x.low, x.high, 48)
    curve = (along, followed.shares(2**along).H)
    target, most = math.log2(lesson.perplexity), len(followed.others)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        wanted = round(2 ** min(to.y, math.log2(most - 1)))
        return (PERPLEXITY.to(max(float(wanted), LEAST_PERPLEXITY)),)

    marks: list[kit.Mark] = [
        kit.Curve("perplexities", curve, color=kit.MUTED.faded(0.6), width=1.5),
        kit.level_line("target", target, color=kit.MODEL, width=1.5),
        kit.Handle("aim", (x.high - 0.08 * x.length, target), drag, color=kit.MODEL),
    ]
    if count:
        path = tried[:count]
        marks.append(kit.Curve("guesses", path, color=kit.FOCUS.faded(0.6), width=1.2, dots=True))
        marks.append(kit.spot("guesses now", path[-1]))
    widths = {float(f"{2**place:.1g}") for place in np.linspace(x.low, x.high, 6)[1:-1]}
    x = _with_logarithmic_ticks(x, *sorted(widths))
    y = kit.Axis.from_zero(_("perplexity"), math.log2(most))
    y = _with_logarithmic_ticks(y, 1, 3, 10, 30, 100, 300, 1000)
    hint = _("Drag the target up or down")
    return kit.plot("search", _("The search for σ"), x, y, marks, hint=hint)


def _with_logarithmic_ticks(axis: kit.Axis, *values: float) -> kit.Axis:
    return replace(axis, ticks=tuple(kit.Tick(math.log2(each), kit.exact(each)) for each in values))


def widths(lesson: State) -> kit.Figure:
    sigma = lesson.affinities.sigma
    order = np.argsort(sigma, kind="stable")
    xy = np.column_stack([np.argsort(order) + 1, sigma])
    drawn = order[_spaced(len(sigma))]
    marks = [figures.points(lesson, xy[drawn], drawn, 0.7), figures.followed_spot(lesson, xy)]
    x = kit.Axis.from_zero(_("rows, in order of σ"), len(sigma), whole=True)
    return kit.plot("widths", _("Every row's own σ"), x, kit.Axis.from_zero("σ", sigma), marks)


def kernels(lesson: State, *marks: kit.Mark) -> kit.Figure:
    along = np.linspace(0, 5, 101)
    curves = []
    for kernel, name in ((GAUSSIAN, _("Gaussian")), (STUDENT, _("Student-t"))):
        color = kit.MODEL if kernel == lesson.model.kernel else kit.MUTED
        heights = similarity(along**2, kernel)
        curves.append(kit.Curve(f"kernel {kernel}", (along, heights), color=color, legend=name))
    x, y = kit.Axis(_("distance on the map"), 0, 5), kit.Axis.from_zero("w", 1)
    return kit.plot("kernels", _("Two kernels"), x, y, [*curves, *marks])


def q_against_p(lesson: State, snapshot: Snapshot) -> kit.Figure:
    """Both are multiplied by m, so that a row's add up to about 1."""
    followed, m = lesson.followed, len(lesson.samples)
    p = m * lesson.affinities.P[followed.index, followed.others[:MOST_RANKS]]
    q = m * lesson.map_shares(snapshot)[:MOST_RANKS]
    edges = np.repeat(np.arange(len(p) + 1) + 0.5, 2)

    def stairs(key: str, heights: Floats, color: kit.Color, width: float) -> kit.Curve:
        xy, fill = (edges, [0, *np.repeat(heights, 2), 0]), color.faded(0.18)
        return kit.Curve(key, xy, color=color, width=width, fill=fill, legend=f"m·{key}")

    marks = [stairs("p", p, kit.FOCUS, 1.2), stairs("q", q, kit.MODEL, 1.6)]
    x = kit.Axis(_("rank by distance in the data"), 0, len(p) + 1, whole=True)
    y = kit.Axis.from_zero("", max(p.max(), q.max()))
    return kit.plot("match", _("Row {row}'s neighbours", row=followed.label), x, y, marks)


def loss_curve(lesson: State, iteration: int) -> kit.Figure:
    model, marks = lesson.model, []
    history = [each for each in lesson.snapshots if each.layout.iteration <= iteration]
    losses = [each.loss.KL for each in history]
    numbers = [each.layout.iteration for each in history]
    if model.exaggeration > 1:
        legend = _("exaggeration ends")
        marks.append(kit.upright_line("release", model.early_iterations, legend=legend))
    y = kit.Axis.from_zero("KL", losses)
    return kit.iteration_chart(
        "KL", _("The loss"), y, losses, model.iterations, marks, iterations=numbers
    )
