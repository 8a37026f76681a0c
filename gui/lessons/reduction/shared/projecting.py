"""What PCA, kernel PCA and LDA share: a number of axes to keep, and the figures that show them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.shared.hills import HILL_HEIGHT, HILL_MARGIN, hills
from gui.lessons.reduction.shared.reduction import Reduction, in_plane
from gui.text import Text, _

COMPONENTS: kit.Number[int | None] = kit.Number(
    "components",
    Text("Axes kept"),
    None,
    low=1,
    high=1000,
    whole=True,
    slider=kit.Slider(1, 64),
    bound_to_data=True,
    help=Text("How many new coordinates each row gets. The figures show the first two."),
)
ONE_POINT = Text("All the rows are one point, so nothing varies. Add points that differ.")
MOVING = "moving"  # the key of the figure in which the points glide from step to step
MOST_BY_HAND = 12  # rows
THINNEST = 12  # a cloud so many times longer than wide would be a mere stripe at 1:1

Marks = Sequence[kit.Mark]


def share_text(share: float) -> str:
    """A percentage that is not rounded to all or to nothing."""
    if 0.9995 <= share < 1 - 1e-12:
        nines = math.ceil(-math.log10(1 - share))
        return f"{100 * share:.{nines - 2}f}%"
    return "<0.1%" if 0 < share < 0.0005 else kit.percent(share)


class Projecting(Reduction):
    embedding_title = Text("New coordinates")

    @property
    def is_planar(self) -> bool:
        return len(self.samples.features) == 2

    @property
    def is_by_hand(self) -> bool:
        """Whether the table is small enough for paper, so that its pages show all the working."""
        return self.is_planar and len(self.samples) <= MOST_BY_HAND

    @property
    def kept(self) -> int:
        return int(self.embedding.shape[1])

    def axes_to_keep(self, usual: int, most: int) -> int:
        wanted = self.settings[COMPONENTS]
        self.automatic[COMPONENTS] = usual = min(usual, most)
        if wanted is not None and wanted > most:
            self.ignored[COMPONENTS] = Text(
                "components is {wanted}, and this data has at most {most} to give.",
                wanted=wanted,
                most=most,
            )
            return usual
        return wanted or usual

    def arranged(self, canvas: kit.Figure, coordinates: kit.Figure) -> list[kit.Figure]:
        """The canvas leads where it shows all the data."""
        if self.is_planar:
            return [canvas, self.aside(coordinates)]
        return [coordinates, self.aside(canvas)]

    def aside(self, figure: kit.Figure) -> kit.Figure:
        """Small, beside a figure that has the key to the classes."""
        own = figure.legend[len(self.canvas.class_legend()) :]
        marks = [
            replace(mark, size=min(mark.size, 0.7)) if isinstance(mark, kit.Points) else mark
            for mark in figure.marks
        ]
        return replace(figure, marks=marks, legend=own, legend_lines=0, scale=None)

    def data_figure(
        self, under: Marks = (), over: Marks = (), *, scale: kit.Scale | None = None, hint: str = ""
    ) -> kit.Figure:
        """The canvas at 1:1, with marks under and over its points."""
        marks = [*under, self.canvas.points(), *over]
        return self.canvas.figure(marks, scale=scale, hint=hint, equal=True)

    def moving_figure(
        self, title: str, x: kit.Axis, y: kit.Axis, marks: Marks, *, equal: bool = True
    ) -> kit.Figure:
        return self.canvas.keyed(kit.Figure(MOVING, title, x, y, marks, equal=equal))

    def embedding_figure(self, marks: Marks = ()) -> kit.Figure:
        return self.coordinates_figure(str(self.embedding_title), self.embedding, marks)

    def coordinates_figure(self, title: str, Z: Floats, marks: Marks = ()) -> kit.Figure:
        if Z.shape[1] == 1:
            x = kit.Axis.around("z₁", Z[:, 0], HILL_MARGIN)
            return self.line_figure(title, Z[:, 0], x, marks)
        figure = self.map_figure(MOVING, title, Z, [self.canvas.copies(in_plane(Z)), *marks])
        if figure.x.length < THINNEST * figure.y.length:
            return figure
        return replace(figure, equal=False, hint=_("z₂ is magnified: mind the scales"))

    def line_figure(self, title: str, z: Floats, x: kit.Axis, marks: Marks = ()) -> kit.Figure:
        height = HILL_HEIGHT * x.length
        y = kit.Axis("", -0.12 * height, 1.1 * height, ticks=())
        marks = [*hills(self.canvas, z, x), self.canvas.copies((z, 0)), *marks]
        return self.moving_figure(title, x, y, marks, equal=False)
