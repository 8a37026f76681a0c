"""Between pixels on the canvas and cells of the table."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.data.dataset import Dataset
from gui.data.editing import rows as row_edits
from gui.data.editing.columns import add_class
from gui.page.figure import Drawing
from gui.text import Listing, _
from gui.views.viewport import Viewport, round_spacing
from gui.workspace.workspace import Workspace

SNAP_PIXELS = 14  # the grid is at least this coarse


def snap_spacings(viewport: Viewport) -> Floats:
    return np.array(
        [round_spacing(SNAP_PIXELS / scale) for scale in (viewport.across, viewport.up)]
    )


@dataclass(frozen=True)
class Pen:
    workspace: Workspace
    viewport: Viewport
    drawing: Drawing

    def written(self, pixels: Floats) -> Floats:
        """Positions with no more digits than a pixel can tell, and on the grid if that is on."""
        viewport = self.viewport
        xy = viewport.points(pixels)
        if self.workspace.brush.snap:
            xy = np.rint(xy / snap_spacings(viewport)) * snap_spacings(viewport)
        decimals = [math.ceil(math.log10(scale)) for scale in (viewport.across, viewport.up)]
        return np.column_stack([xy[:, axis].round(decimals[axis]) for axis in (0, 1)]) + 0.0

    def cells(self, xy: Floats) -> dict[str, Floats | float]:
        cells: dict[str, Floats | float] = {self.drawing.x_column: xy[:, 0]}
        if self.drawing.y_column is not None:
            cells[self.drawing.y_column] = xy[:, 1]
        return cells

    def positions(self) -> Floats:
        """Of every row, taken from the table: the picture may be a moment behind it."""
        dataset = self.workspace.dataset
        x = dataset.column(self.drawing.x_column).values
        if self.drawing.y_column is not None:
            return np.column_stack([x, dataset.column(self.drawing.y_column).values])
        samples = self.workspace.player.run.samples
        return np.column_stack([x, samples.lanes(dataset)])

    def pixels(self) -> Floats:
        return self.viewport.pixels(self.positions())

    def add(self, pixels: Floats, gesture: object = None, onto: Dataset | None = None) -> None:
        """With `onto`, the points take the place of any added since that table."""
        workspace = self.workspace
        cells = self.cells(self.written(pixels))

        def added(dataset: Dataset) -> Dataset:
            dataset = onto or dataset
            target = dataset.target
            if target is not None and not target.is_numeric:
                dataset = dataset if target.classes else add_class(dataset)
                cells[target.name.original] = workspace.brush.label
            return row_edits.add_points(dataset, cells, len(pixels))

        hidden = [
            column.name
            for column in workspace.dataset.features
            if column.name.original not in cells
        ]
        if workspace.edit(added, gesture) and hidden:
            workspace.remarked.emit(
                _(
                    "New rows get the median or commonest value of {names}.",
                    names=Listing(hidden, 3),
                )
            )

    def move(self, rows: Integers, pixels: Floats, gesture: object) -> None:
        cells = self.cells(self.written(pixels))
        self.workspace.edit(lambda dataset: row_edits.set_cells(dataset, rows, cells), gesture)
