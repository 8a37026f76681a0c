"""The middle pages of the t-SNE lesson: the map, its forces, and the descent."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.tsne import LONGEST_MOVE
from algorithms.reduction.tsne_forces import STUDENT, Forces
from gui.lessons.reduction.tsne import charts
from gui.lessons.reduction.tsne.stage import Snapshot, Stage
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Figure
from gui.page.marks import Arrow, Label, Mark, Point, Segments, Side
from gui.page.numbers import exact
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

STUDENT_KERNEL = r"w_{ij} = \frac{1}{1 + \|z_i - z_j\|^2}"
GAUSSIAN_KERNEL = r"w_{ij} = \exp(-\|z_i - z_j\|^2)"
MAP_SHARE = r"q_{ij} = \frac{w_{ij}}{\sum_{k \ne l} w_{kl}}"
DIVERGENCE = r"\mathrm{KL} = \sum_{i \ne j} p_{ij} \ln \frac{p_{ij}}{q_{ij}}"
STUDENT_FORCE = r"F_i = 4\sum_j (\alpha p_{ij} - q_{ij})\, w_{ij} (z_j - z_i)"
GAUSSIAN_FORCE = r"F_i = 4\sum_j (\alpha p_{ij} - q_{ij}) (z_j - z_i)"
UPDATE = r"v \leftarrow \mu v + \eta g F, \quad z \leftarrow z + v"
ARROW_SHARE = 0.25  # of the map's width, for the longer force


def _named_arrow(key: str, name: str, tail: Floats, head: Floats, color: Color) -> list[Mark]:
    side = Side.ABOVE if head[1] > tail[1] else Side.BELOW
    return [
        Arrow(key, Point.of(tail), Point.of(head), color=color, width=2.5),
        Label(f"{key} name", Point.of(head), name, side, color=color, bold=True),
    ]


class DescentPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.model = stage, stage.lesson, stage.lesson.model

    def kernel(self, start: Snapshot) -> Page:
        stage, digits, gap = self.stage, self.lesson.digits, charts.KERNEL_GAP
        w = math.exp(-(gap**2))
        near, far = Point(gap, w), Point(math.sqrt(1 / w - 1), w)
        marks = (
            Arrow("room", near, far, color=FOCUS),
            Label("room name", Point(far.x + 0.8, 1.5 * w), _("more room"), color=FOCUS, bold=True),
        )
        if self.model.kernel == STUDENT:
            caption = _(
                "On the map a Student-t kernel measures nearness. Its heavy tail lets moderately "
                "similar points lie far apart, so a plane has room for them all."
            )
        else:
            caption = _(
                "SNE measures nearness on the map with a Gaussian. Moderately similar points must "
                "then stay close, and a plane has no room for them all: they crowd."
            )
        kernels = charts.kernels(stage, marks)
        return Page(
            _("A map, and nearness on it"),
            caption,
            stage.beside_map(self.map(start), kernels, self._second_chart(kernels, start)),
            [
                Formula(GAUSSIAN_KERNEL, [[f"exp(−{exact(gap)}²) =", Result(digits(w))]]),
                Formula(STUDENT_KERNEL, [[Fraction("1", f"1 + {digits(far.x)}²"), "=", digits(w)]]),
            ],
            notes=[
                _("The map starts as the first two principal components, shrunk to a speck.")
                if self.model.init == "pca"
                else _("The map starts as a speck of random points.")
            ],
        )

    def loss(self, start: Snapshot) -> Page:
        followed, digits = self.lesson.followed, self.lesson.digits
        q = charts.map_shares(self.stage, start)[0]
        line: Working = [
            f"q({followed.label}, {followed.nearest_label}) =",
            Fraction(digits(q * start.loss.S), digits(start.loss.S)),
            "=",
            Result(digits(q)),
        ]
        return Page(
            _("How far Q is from P"),
            _(
                "In a speck every pair is about equally near, so Q is flat. The KL divergence "
                "charges most for neighbours in the data that are not neighbours on the map."
            ),
            self.figures(start, self.map(start, self._links(start))),
            [Formula(MAP_SHARE, [line]), self._divergence(start)],
            values={"kl_divergence": start.loss.KL},
        )

    def first_forces(self, start: Snapshot, acting: Forces) -> Page:
        caption = _(
            "A pair attracts where αp exceeds q, and repels where it falls short. For the first "
            "{count} iterations α is {alpha}, so that neighbours find each other early.",
            count=self.model.early_iterations,
            alpha=exact(self.model.exaggeration),
        )
        if self.model.exaggeration == 1:
            caption = _("A pair attracts where p exceeds q, and repels where it falls short.")
        return self._forces(start, acting, _("Pull and push"), caption)

    def release(self, snapshot: Snapshot, acting: Forces) -> Page:
        if self.model.exaggeration == 1:
            caption = _("The momentum rises from 0.5 to 0.8, and the descent speeds up.")
            return self._forces(snapshot, acting, _("Pull and push"), caption)
        caption = _(
            "α drops from {alpha} to 1. The pull weakens while the push stays as it was, so the "
            "map can open out.",
            alpha=exact(self.model.exaggeration),
        )
        page = self._forces(snapshot, acting, _("The exaggeration ends"), caption)
        pace = self.model.pace(snapshot.layout.iteration + 1, len(snapshot.layout.Z))
        note = _("From now on μ = {mu} and η = {eta}.", mu=exact(pace.mu), eta=exact(pace.eta, 6))
        return replace(page, notes=[*page.notes, note])

    def update(self, first: Snapshot, acting: Forces) -> Page:
        digits, index = self.lesson.digits, self.lesson.followed.index
        pace, layout = self.model.pace(1, len(first.layout.Z)), first.layout
        pull, push = self._pull_and_push(acting, 1)
        lines: list[Working] = [
            f"v = {exact(pace.mu)} × 0 + {exact(pace.eta, 6)} × 1 × {digits.vector(pull + push)}",
            f"z = {digits.vector(first.before.Z[index])} + {digits.vector(layout.velocity[index])}",
            ["=", Result(digits.vector(layout.Z[index]))],
        ]
        trails = Segments("move", first.before.Z, layout.Z, color=MUTED.faded(0.45), width=1)
        notes = [
            _(
                "μ is the momentum. The gain g starts at 1; it grows by 0.2 while a coordinate "
                "keeps its direction, and shrinks by a fifth when it turns."
            )
        ]
        if np.abs(layout.velocity).max() == LONGEST_MOVE:
            notes.append(
                _("Moves are cut off at {most} along each axis.", most=exact(LONGEST_MOVE))
            )
        return Page(
            _("Every point takes a step"),
            _("Each point moves along its net force, all at once. That is one iteration."),
            self.figures(first, self.map(first, [trails])),
            [Formula(UPDATE, lines)],
            values=self._values(first),
            notes=notes,
        )

    def iteration(self, snapshot: Snapshot) -> Page:
        number = snapshot.layout.iteration
        if self.model.pace(number, len(snapshot.layout.Z)).alpha > 1:
            caption = _(
                "The exaggerated pull draws neighbours together while groups can still pass "
                "through one another. The axes follow the map's size."
            )
        elif snapshot.loss.KL > self.lesson.snapshots[0].loss.KL:
            caption = _(
                "Q is further from P than it was at the start. Lower the learning rate or the "
                "exaggeration."
            )
        else:
            caption = _(
                "Neighbours hold on to each other and all other pairs push apart, bringing Q "
                "closer to P. The axes follow the map's size."
            )
        return Page(
            _("Iteration {number}", number=number),
            caption,
            self.figures(snapshot, self.map(snapshot, self._links(snapshot))),
            [self._divergence(snapshot)],
            values=self._values(snapshot),
        )

    def map(
        self, snapshot: Snapshot, under: Sequence[Mark] = (), over: Sequence[Mark] = ()
    ) -> Figure:
        Z, number = snapshot.layout.Z, snapshot.layout.iteration
        title = _("The map at iteration {number}", number=number)
        return self.stage.map(Z, title, under, [*over, *self.stage.flag(Z)])

    def figures(self, snapshot: Snapshot, the_map: Figure) -> list[Figure]:
        stage = self.stage
        curve = charts.loss_curve(stage, snapshot.layout.iteration)
        flag = stage.flag(stage.data_xy)
        return stage.beside_map(the_map, charts.match(stage, snapshot), curve, flag)

    def _pull_and_push(self, acting: Forces, iteration: int) -> tuple[Floats, Floats]:
        """On the followed point."""
        index, pace = self.lesson.followed.index, self.model.pace(iteration, len(acting.pull))
        return pace.alpha * acting.pull[index], acting.push[index]

    def _second_chart(self, kernels: Figure, start: Snapshot) -> Figure:
        return kernels if self.stage.planar else charts.match(self.stage, start)

    def _with_arrows(self, snapshot: Snapshot, pull: Floats, push: Floats) -> Figure:
        """The followed point's name would cover the shorter arrow, so it has only its dot."""
        Z, plain = snapshot.layout.Z, self.map(snapshot)
        longer = max(math.hypot(*pull), math.hypot(*push)) or 1.0
        scale = ARROW_SHARE * max(plain.x.length, plain.y.length) / longer
        at = Z[self.lesson.followed.index]
        heads = at + scale * np.array([pull, push])
        marks = [
            *_named_arrow("pull", _("pull"), at, heads[0], INK),
            *_named_arrow("push", _("push"), at, heads[1], MODEL),
            Label("followed", Point.of(at), "", color=FOCUS, dot=True),
        ]
        figure = self.stage.map(Z, plain.title, self._links(snapshot), marks)
        framed = self.lesson.map_figure("map", "", np.vstack([Z, heads]), ())
        return replace(figure, x=framed.x, y=framed.y)

    def _forces(self, snapshot: Snapshot, acting: Forces, title: str, caption: str) -> Page:
        digits, followed = self.lesson.digits, self.lesson.followed
        pull, push = self._pull_and_push(acting, snapshot.layout.iteration + 1)
        lines: list[Working] = [
            f"{_('pull')} = {digits.vector(pull)}",
            f"{_('push')} = {digits.vector(push)}",
            ["F =", Result(digits.vector(pull + push))],
        ]
        return Page(
            title,
            caption,
            self.figures(snapshot, self._with_arrows(snapshot, pull, push)),
            [Formula(STUDENT_FORCE if self.model.kernel == STUDENT else GAUSSIAN_FORCE, lines)],
            values={"pull": pull, "push": push},
            notes=[_("The arrows are on row {row}, and share one scale.", row=followed.label)],
        )

    def _links(self, snapshot: Snapshot) -> list[Mark]:
        return self.stage.links(snapshot.layout.Z, self.lesson.followed.found.p[0])

    def _divergence(self, snapshot: Snapshot) -> Formula:
        followed, digits = self.lesson.followed, self.lesson.digits
        p = digits(self.lesson.affinities.P[followed.index, followed.others[0]])
        q = digits(charts.map_shares(self.stage, snapshot)[0])
        lines: list[Working] = [
            [f"… + {p} × ln", Fraction(p, q), "+ …"],
            ["KL =", Result(digits(snapshot.loss.KL))],
        ]
        return Formula(DIVERGENCE, lines)

    def _values(self, snapshot: Snapshot) -> dict[str, object]:
        return {"iteration": snapshot.layout.iteration, "kl_divergence": snapshot.loss.KL}
