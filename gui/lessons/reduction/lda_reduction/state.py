"""What a run of the lesson on LDA as a reduction has computed."""

from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.lda import fisher_criterion
from algorithms.reduction import lda
from algorithms.reduction.pca import PCA, variance_along
from gui import kit
from gui.lessons.reduction.shared.straight_axes import StraightAxes
from gui.text import Text


class State(StraightAxes):
    embedding_title = Text("After LDA")

    model: lda.DiscriminantReduction
    means: lda.ClassMeans
    St: Floats
    Sw: Floats
    Sb: Floats
    axes: lda.DiscriminantAxes  # all of them, however many are kept

    @property
    def shown_offsets(self) -> Floats:
        """The class means in the plane of the canvas, about the mean of all rows."""
        return self.means.offsets[:, self.canvas.shown]

    @property
    def slid(self) -> Floats:
        """The rows in the plane of the canvas, each about its own class's mean."""
        return self.centred_xy - self.shown_offsets[self.samples.y]

    @property
    def first_axis(self) -> Floats:
        """At unit length."""
        w: Floats = self.axes.W[:, 0] / np.linalg.norm(self.axes.W[:, 0])
        return w

    @cached_property
    def pca(self) -> PCA:
        return PCA(self.kept).fit(self.samples.X)

    def centred_dial(self) -> kit.Dial:
        """About the origin, in a frame that holds the rows before and after the classes slide."""
        reaches = 1.1 * np.abs(np.vstack([self.centred_xy, self.slid])).max(axis=0)
        axes = [
            kit.Axis.around(axis.label, [-reach, reach], 0)
            for axis, reach in zip(self.canvas.axes, reaches, strict=True)
        ]
        return kit.Dial(self.canvas, self.centred_xy, np.zeros(2), np.ones(2), axes)

    def first_axis_shares(self) -> Floats:
        """Of the total variance: along LDA's first axis, and along PCA's."""
        both = np.array([self.first_axis, self.pca.components_[0]])
        shares: Floats = variance_along(both, self.St) / np.trace(self.St)
        return shares

    def class_scatter(self, label: int) -> Floats:
        return lda.class_scatter(self.centred[self.samples.y == label], self.means.offsets[label])

    @cached_property
    def class_traces(self) -> Floats:
        """The trace of each class's scatter."""
        y = self.samples.y
        squares = ((self.centred - self.means.offsets[y]) ** 2).sum(axis=1)
        return np.bincount(y, squares).astype(np.float64)

    def criterion(self, w: Floats) -> Floats:
        """J along one or several unit vectors in the plane of the canvas."""
        return fisher_criterion(w, self.shown_part(self.Sb), self.shown_part(self.Sw))

    def trace_ratio(self) -> lda.TraceRatio:
        return lda.trace_ratio(self.model.scalings_, self.model.eigenvalues_, self.Sb, self.Sw)
