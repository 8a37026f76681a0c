"""What a run of the PCA lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from algorithms.reduction import pca
from gui import kit
from gui.lessons.reduction.shared.straight_axes import StraightAxes


class State(StraightAxes):
    model: pca.PCA
    C: Floats
    variances: Floats  # along every principal axis, however many are kept
    W: Floats  # those axes, as columns

    @property
    def shares(self) -> Floats:
        shares: Floats = self.variances / self.variances.sum()
        return shares

    @property
    def shown_C(self) -> Floats:
        return self.shown_part(self.C)

    @property
    def shown_axes(self) -> Floats:
        """The first two principal axes, as columns, seen in the plane of the canvas."""
        return self.W[self.canvas.shown, :2]

    @cached_property
    def turned(self) -> Floats:
        """The rows on the first two principal axes."""
        return self.centred @ self.W[:, :2]

    def centred_dial(self) -> kit.Dial:
        """About the origin, in a frame that holds the cloud however it is turned."""
        centred = self.centred[:, self.canvas.shown]
        reach = 1.1 * float(np.linalg.norm(centred, axis=1).max()) or 1.0
        axes = [kit.Axis(axis.label, -reach, reach) for axis in self.canvas.axes]
        return kit.Dial(self.canvas, centred, np.zeros(2), np.ones(2), axes)

    def variance_by_rows(self) -> float:
        """Along the axis that is turned by hand."""
        return pca.projected_variance(self.centred[:, self.canvas.shown], heading(self.angle))

    def variance_at(self, angle: float) -> float:
        return float(pca.variance_along(heading(angle), self.shown_C))

    def turn_angle(self, share: float) -> float:
        """Part of the way to the first principal axis."""
        return share * angle_of(self.shown_axes[:, 0])

    def rotation(self, share: float) -> Floats:
        return heading(self.turn_angle(share) + np.array([0, 90]))

    def turned_covariance(self, share: float) -> Floats:
        return pca.turned_covariance(self.shown_C, self.rotation(share))

    def kept_share(self) -> float:
        return pca.kept_share(self.variances, self.kept)

    def squared_error(self) -> float:
        """Of all the rebuilt rows, in the units that PCA worked in."""
        return pca.rebuilding_error(self.variances, self.kept, len(self.samples))
