"""The middle pages of the t-SNE lesson: the map, its forces, and the descent."""

import math
from dataclasses import replace

import numpy as np
import scipy

from algorithms.arrays import Floats
from algorithms.reduction.tsne import LONGEST_MOVE, Layout
from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT, Forces, map_shares, similarity
from gui import kit
from gui.lessons.reduction.shared.manifold import Pair, over_pairs
from gui.lessons.reduction.shared.views import aside
from gui.lessons.reduction.tsne import charts, figures
from gui.lessons.reduction.tsne.state import Snapshot, State
from gui.page.arithmetic import (
    Expression,
    beside,
    exp,
    fraction,
    given,
    largest,
    ln,
    named,
    number,
    smallest,
    typed,
    worked,
)
from gui.text import _

STUDENT_KERNEL = r"w_{ij} = \frac{1}{1 + \|z_i - z_j\|^2}"
GAUSSIAN_KERNEL = r"w_{ij} = \exp(-\|z_i - z_j\|^2)"
MAP_SHARE = r"q_{ij} = \frac{w_{ij}}{\sum_{k \ne l} w_{kl}}"
DIVERGENCE = r"\mathrm{KL} = \sum_{i \ne j} p_{ij} \ln \frac{p_{ij}}{q_{ij}}"
STUDENT_FORCE = r"F_i = 4\sum_j (\alpha p_{ij} - q_{ij})\, w_{ij} (z_j - z_i)"
GAUSSIAN_FORCE = r"F_i = 4\sum_j (\alpha p_{ij} - q_{ij}) (z_j - z_i)"
FIRST_MOVE = r"v = \eta F, \quad z \leftarrow z + v"
LATER_MOVE = r"v \leftarrow \mu v + \eta g F"
# The distances at which the two kernels have the same w.
GAUSSIAN_GAP = 1.5
STUDENT_GAP = math.sqrt(math.exp(GAUSSIAN_GAP**2) - 1)


def compared_kernels() -> tuple[float, float]:
    """The Gaussian's w and the Student-t's, each at its own gap."""
    gaussian = similarity(np.square(GAUSSIAN_GAP), GAUSSIAN)
    student = similarity(np.square(STUDENT_GAP), STUDENT)
    return float(gaussian), float(student)


def kernel(lesson: State) -> kit.Page:
    if lesson.model.kernel == STUDENT:
        caption = _(
            "On the map a Student-t kernel measures nearness. Its heavy tail lets moderately "
            "similar points lie far apart, so a plane has room for them all."
        )
    else:
        caption = _(
            "SNE measures nearness on the map with a Gaussian. Moderately similar points must "
            "then stay close, and a plane has no room for them all: they crowd."
        )
    w, student_w = compared_kernels()
    arrow = kit.Arrow("room", (GAUSSIAN_GAP, w), (STUDENT_GAP, w), color=kit.FOCUS)
    at = ((GAUSSIAN_GAP + STUDENT_GAP) / 2, w)
    name = kit.Label("room name", at, _("more room"), kit.Side.BELOW, color=kit.FOCUS, bold=True)
    gaussian = worked("", exp(-(typed(GAUSSIAN_GAP) ** 2)), equals=w)
    student = worked("", fraction(1, 1 + number(STUDENT_GAP) ** 2), equals=student_w)
    return kit.Page(
        _("Nearness on the map"),
        caption,
        [charts.kernels(lesson, arrow, name)],
        [kit.Formula(GAUSSIAN_KERNEL, [gaussian]), kit.Formula(STUDENT_KERNEL, [student])],
    )


def map_share(lesson: State, snapshot: Snapshot, *more: kit.Working) -> kit.Formula:
    """Of the followed row with its nearest."""
    followed, Z = lesson.followed, snapshot.layout.Z
    w = similarity(np.sum((Z[followed.index] - Z[followed.nearest]) ** 2), lesson.model.kernel)
    name = f"q({followed.label}, {followed.nearest_label})"
    line = worked(name, fraction(w, snapshot.loss.S), equals=lesson.map_shares(snapshot)[0])
    return kit.Formula(MAP_SHARE, [line, *more])


def first_map(lesson: State, start: Snapshot) -> kit.Page:
    if lesson.model.init == "pca":
        caption = _(
            "The map starts as the first two principal components, shrunk to a speck. Each "
            "pair's q is its share of all the w."
        )
    else:
        caption = _(
            "The map starts as a speck of random points. Each pair's q is its share of all the w."
        )
    maps = _linked_maps(lesson, start)
    return kit.Page(_("The first map, and Q"), caption, maps, [map_share(lesson, start)])


def loss(lesson: State, start: Snapshot) -> kit.Page:
    return kit.Page(
        _("How far Q is from P"),
        _(
            "In a speck every pair is about equally near, so Q is flat. The KL divergence "
            "charges most for neighbours in the data that are not neighbours on the map."
        ),
        [charts.q_against_p(lesson, start), aside(figures.map_with_links(lesson, start))],
        [divergence(lesson, start)],
        values={"kl_divergence": start.loss.KL},
    )


def first_forces(lesson: State, start: Snapshot, acting: Forces) -> kit.Page:
    caption = _(
        "A pair attracts where αp exceeds q, and repels where it falls short. For the first "
        "{count} iterations α is {alpha}, so that neighbours find each other early.",
        count=lesson.model.early_iterations,
        alpha=kit.exact(lesson.model.exaggeration),
    )
    if lesson.model.exaggeration == 1:
        caption = _("A pair attracts where p exceeds q, and repels where it falls short.")
    return _forces_page(lesson, start, acting, _("Pull and push"), caption)


def release(lesson: State, snapshot: Snapshot, acting: Forces) -> kit.Page:
    if lesson.model.exaggeration == 1:
        caption = _("The momentum rises from 0.5 to 0.8, and the descent speeds up.")
        return _forces_page(lesson, snapshot, acting, _("Pull and push"), caption)
    caption = _(
        "α drops from {alpha} to 1. The pull weakens while the push stays as it was, so the "
        "map can open out.",
        alpha=kit.exact(lesson.model.exaggeration),
    )
    page = _forces_page(lesson, snapshot, acting, _("The exaggeration ends"), caption)
    pace = lesson.model.pace(snapshot.layout.iteration + 1, len(lesson.samples))
    mu, eta = kit.exact(pace.mu), kit.exact(pace.eta, 6)
    note = _("From now on μ = {mu} and η = {eta}.", mu=mu, eta=eta)
    curve = charts.loss_curve(lesson, snapshot.layout.iteration)
    return replace(page, figures=[*page.figures, curve], notes=[note])


def update(lesson: State, first: Snapshot, acting: Forces) -> kit.Page:
    before = lesson.snapshots[0].layout
    layout = first.layout
    i = lesson.followed.index
    eta = lesson.model.pace(1, len(lesson.samples)).eta
    lines = [
        _move_line(given(eta) * acting.net[i], layout.velocity[i]),
        worked("z", number(before.Z[i]) + layout.velocity[i], equals=layout.Z[i]),
    ]
    return kit.Page(
        _("Every point takes a step"),
        _(
            "All points move at once, which is one iteration. A point's move v is its net "
            "force times the learning rate η."
        ),
        [figures.map_at(lesson, first, _trails(before, layout))],
        [kit.Formula(FIRST_MOVE, lines)],
        values={"iteration": layout.iteration, "kl_divergence": first.loss.KL},
        notes=_cut_off_notes(layout),
    )


def momentum(lesson: State, before: Layout, second: Snapshot, acting: Forces) -> kit.Page:
    layout, i = second.layout, lesson.followed.index
    pace = lesson.model.pace(layout.iteration, len(lesson.samples))
    # Each coordinate has its own gain, so only the first is worked.
    kept, gain = typed(pace.mu) * before.velocity[i, 0], layout.gains[i, 0]
    move = kept + given(pace.eta) * given(gain) * acting.net[i, 0]
    lines: list[kit.Working] = [
        _("Row {row}, along the horizontal axis:", row=lesson.followed.label),
        [f"μ = {kit.exact(pace.mu)}, η = {lesson.digits.short(pace.eta)},", "g =", given(gain)],
        _move_line(move, layout.velocity[i, 0]),
    ]
    return kit.Page(
        _("Later steps gather speed"),
        _(
            "The momentum μ is the share of its last move that a point keeps. Each coordinate "
            "also has a gain g, which starts at 1. It grows by 0.2 when the force agrees with "
            "the last move, and shrinks by a fifth when it opposes it."
        ),
        [figures.map_at(lesson, second, _trails(before, layout))],
        [kit.Formula(LATER_MOVE, lines)],
        values={"iteration": layout.iteration, "kl_divergence": second.loss.KL},
        notes=_cut_off_notes(layout),
    )


def _move_line(move: Expression, velocity: Floats) -> kit.Working:
    if np.abs(velocity).max() == LONGEST_MOVE:
        move = smallest(largest(move, typed(-LONGEST_MOVE)), typed(LONGEST_MOVE))
    return worked("v", move, equals=velocity)


def _cut_off_notes(layout: Layout) -> list[str]:
    note = _("Moves are cut off at {most} along each axis.", most=kit.exact(LONGEST_MOVE))
    return [note] if np.abs(layout.velocity).max() == LONGEST_MOVE else []


def _trails(before: Layout, after: Layout) -> kit.Mark:
    return kit.Segments("move", before.Z, after.Z, color=kit.MUTED.faded(0.45), width=1)


def iteration(lesson: State, snapshot: Snapshot) -> kit.Page:
    count = snapshot.layout.iteration
    if lesson.model.pace(count, len(lesson.samples)).alpha > 1:
        caption = _(
            "The exaggerated pull draws neighbours together while groups can still pass "
            "through one another. The axes follow the map's size."
        )
    elif snapshot.loss.KL > lesson.snapshots[0].loss.KL:
        caption = _(
            "Q is further from P than it was at the start. Lower the learning rate or the "
            "exaggeration."
        )
    else:
        caption = _(
            "Neighbours hold on to each other and all other pairs push apart, bringing Q "
            "closer to P. The axes follow the map's size."
        )
    return kit.Page(
        _("Iteration {number}", number=count),
        caption,
        _linked_maps(lesson, snapshot),
        [divergence(lesson, snapshot)],
        values={"iteration": count, "kl_divergence": snapshot.loss.KL},
    )


def _linked_maps(lesson: State, snapshot: Snapshot) -> list[kit.Figure]:
    """The same neighbours on the map and in the data. Without a canvas, the loss is beside it."""
    xy, curve = lesson.data_xy, charts.loss_curve(lesson, snapshot.layout.iteration)
    marks = [*figures.links(lesson, xy), figures.followed_spot(lesson, xy)]
    return [figures.map_with_links(lesson, snapshot), figures.data_or(lesson, curve, marks)]


def _forces_page(
    lesson: State, snapshot: Snapshot, acting: Forces, title: str, caption: str
) -> kit.Page:
    i = lesson.followed.index
    pull, push = acting.pull[i], acting.push[i]
    lines: list[kit.Working] = [
        [f"{_('pull')} =", number(pull)],
        [f"{_('push')} =", number(push)],
        worked("F", named(_("pull"), pull) + named(_("push"), push), equals=acting.net[i]),
    ]
    return kit.Page(
        title,
        caption,
        [figures.map_with_arrows(lesson, snapshot, pull, push)],
        [kit.Formula(STUDENT_FORCE if lesson.model.kernel == STUDENT else GAUSSIAN_FORCE, lines)],
        values={"pull": pull, "push": push},
        notes=[_("The arrows are on row {row}, and share one scale.", row=lesson.followed.label)],
    )


def divergence(lesson: State, snapshot: Snapshot) -> kit.Formula:
    """The terms that are written are those of the followed row with its two nearest."""
    P, Z, kernel = lesson.affinities.P, snapshot.layout.Z, lesson.model.kernel

    def term(pair: Pair) -> Expression:
        q = map_shares(Z, pair.i, kernel, snapshot.loss.S)[pair.j]
        return beside(P[pair], ln(fraction(P[pair], q)))

    def all_terms() -> Floats:
        w = similarity(scipy.spatial.distance.cdist(Z, Z, "sqeuclidean"), kernel)
        terms: Floats = scipy.special.rel_entr(P, w / snapshot.loss.S)
        return terms

    first, last = (Pair(lesson.followed.index, j) for j in lesson.followed.others[:2])
    line = worked("KL", over_pairs(term, first, last, all_terms), equals=snapshot.loss.KL)
    return kit.Formula(DIVERGENCE, [line])
