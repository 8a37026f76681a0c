"""A lesson whose result is new coordinates for each row."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit.distance_table import holds_distances
from gui.text import Name, Text

MOST_PAIRED_ROWS = 3000  # for the methods that need an m × m matrix


def in_plane(Z: Floats) -> Floats:
    """The first two coordinates; a single one lies along the horizontal axis."""
    return Z[:, :2] if Z.shape[1] > 1 else np.column_stack([Z[:, 0], np.zeros(len(Z))])


class Reduction(kit.Lesson):
    predicts = False

    embedding: Floats  # (len(samples), components), once trained

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        if samples.needs.numbers_only and holds_distances(samples.dataset):
            samples.notes.append(
                Text(
                    "This looks like a table of distances, but here each column is a feature. "
                    "Multidimensional scaling reads it as distances."
                )
            )

    def product(self) -> kit.Dataset:
        """The row labels and the target come along, so that a classifier can take it."""
        dataset, rows = self.samples.dataset, self.samples.rows
        kept = [
            replace(column, values=column.values[rows])
            for column in dataset.columns
            if column.role in (kit.Role.ID, kit.Role.TARGET)
        ]
        if len(rows) < dataset.row_count and not any(each.role is kit.Role.ID for each in kept):
            # Some rows were left out, so a position no longer tells which row this is.
            name = "id" if all(each.name.original != "id" for each in kept) else "number"
            kept.append(kit.Column(Name(name), rows.astype(np.float64) + 1, role=kit.Role.ID))
        taken = {column.name.original for column in kept}
        stem = "z"
        while any(name.startswith(stem) and name[len(stem) :].isdigit() for name in taken):
            stem += "'"
        coordinates = [
            kit.Column(Name(f"{stem}{axis + 1}"), values.copy())
            for axis, values in enumerate(self.embedding.T)
        ]
        columns = sorted([*coordinates, *kept], key=lambda column: column.role is not kit.Role.ID)
        return kit.Dataset(
            Text("{title}, reduced", title=dataset.title),
            tuple(columns),
            dataset.credit,
            np.flatnonzero(dataset.is_held_out[rows]),
            geometric=True,
        )

    def passing_on(self) -> kit.Offer:
        """For the last page."""
        return kit.Offer(Text("Use these coordinates in another lesson…"), passes_on=True)

    def map_figure(
        self, key: str, title: str, Z: Floats, marks: Sequence[kit.Mark], hint: str = ""
    ) -> kit.Figure:
        """A plane of new coordinates at 1:1, framed on Z."""
        x, y = in_plane(Z).T
        axes = kit.Axis.around("z₁", x), kit.Axis.around("z₂", y if np.ptp(y) else x - x.mean())
        return self.canvas.keyed(kit.Figure(key, title, *axes, marks, equal=True, hint=hint))
