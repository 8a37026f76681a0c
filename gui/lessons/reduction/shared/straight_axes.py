"""What PCA and LDA share: straight axes through the mean, one of which can be turned by hand."""

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.shared.projecting import Projecting
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.arithmetic import stated, worked
from gui.text import Text, _


def long_classes() -> kit.Dataset:
    """The classes differ across the direction of greatest variance."""
    shape = np.array([[1.0, 1.6], [-0.24, 0.15]])
    centres = [[-1.3, 0.6], [0.1, 0.3], [1.2, -0.9]]
    return kit.gaussian_classes(Text("Three long classes"), centres, [shape] * 3, 45, 2)


def widest(variances: Floats) -> list[int]:
    """The right answers to which axis has the most variance: several on a tie."""
    return [int(each) for each in np.flatnonzero(variances >= variances.max() * (1 - 1e-9))]


def eigenpair_lines(values: Floats, W: Floats) -> list[kit.Working]:
    """The first two of the values, each with its column of W."""
    lines: list[kit.Working] = []
    for axis, value in enumerate(values[:2]):
        lines += [stated(kit.indexed("λ", axis), value), stated(kit.indexed("w", axis), W[:, axis])]
    return lines


class StraightAxes(Projecting):
    def make_canvas(self) -> kit.Canvas:
        canvas = super().make_canvas()
        canvas.slices = False  # an axis drawn on it does not depend on the hidden features
        return canvas

    def centre_on(self, mean: Floats, scale: Floats) -> None:
        """Takes the origin and the units that the method works in."""
        self.mean, self.scale = mean, scale
        self.centred: Floats = (self.samples.X - mean) / scale

    @property
    def angle(self) -> float:
        """Of the axis that is turned by hand."""
        return self.settings[kit.W_ANGLE] or 0

    def shown_part(self, matrix: Floats) -> Floats:
        """The rows and columns of the two features on the canvas."""
        return matrix[np.ix_(self.canvas.shown, self.canvas.shown)]

    @property
    def centred_xy(self) -> Floats:
        """The centred rows in the plane of the canvas."""
        return self.centred[:, self.canvas.shown]

    def dial(self) -> kit.Dial:
        """Draws centred coordinates on the canvas."""
        canvas, shown = self.canvas, self.canvas.shown
        return kit.Dial(canvas, self.centred_xy, self.mean[shown], self.scale[shown], canvas.axes)

    def plane_note(self) -> list[str]:
        note = _(
            "Here w turns in the plane of two columns; the method searches all {count}.",
            count=len(self.samples.features),
        )
        return [] if self.is_planar else [note]

    def opening_figures(self, z: Floats, axis: kit.Axis) -> list[kit.Figure]:
        """The canvas, on which w is turned, and the points along w."""
        dial, w = self.dial(), heading(self.angle)
        handle = dial.handle(w, kit.W_ANGLE)
        canvas = self.data_figure(dial.shadows(w), [handle], hint=_("Drag w to turn it"))
        return [canvas, self.aside(self.line_figure(_("Along w"), z, axis))]


def projection_page(lesson: StraightAxes, W: Floats, latex: str, *givens: kit.Working) -> kit.Page:
    """The first row's coordinates along the kept axes, which are the columns of W."""
    Z, label = lesson.embedding, lesson.samples.row_label(0)
    lines = [
        worked(kit.indexed("z", axis), kit.weighted_sum(w, lesson.centred[0]), equals=Z[0, axis])
        for axis, w in enumerate(W.T[:2])
    ]
    figures = [lesson.embedding_figure([kit.spot("row", in_plane(Z)[0], label)])]
    if lesson.is_planar and lesson.kept == 1:
        shadows = lesson.dial().shadows(W[lesson.canvas.shown, 0] / np.linalg.norm(W), kit.MODEL)
        canvas = lesson.data_figure(shadows, [kit.spot("row", lesson.canvas.xy[0], label)])
        figures = lesson.arranged(canvas, *figures)
    return kit.Page(
        _("Project onto the kept axes"),
        _("Each new coordinate is the centred row's inner product with one kept axis."),
        figures,
        [kit.Formula(latex, [kit.for_row(label), *givens, *lines])],
        values={"embedding": Z},
    )
