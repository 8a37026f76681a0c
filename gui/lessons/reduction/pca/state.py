"""What a run of the PCA lesson has computed."""

from functools import cached_property

import numpy as np

from algorithms.algebra.plane import product
from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from algorithms.reduction import pca
from algorithms.reduction.spectral import leading_eigenpairs
from gui import kit
from gui.lessons.reduction.shared.straight_axes import StraightAxes, widest

DEVIATIONS = 2  # how far the ellipse and the arrows reach
GUESSES = (0, 45, 90, 135)  # the angles that are tried before the sweep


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
    def shown_eigenpairs(self) -> pca.PrincipalAxes:
        """Of the two features on the canvas. With no others, these are the principal axes."""
        if self.is_planar:
            return pca.PrincipalAxes(self.variances, self.shown_axes)
        return pca.PrincipalAxes(*leading_eigenpairs(self.shown_C, 2))

    @property
    def shown_axes(self) -> Floats:
        """The first two principal axes, as columns, seen in the plane of the canvas."""
        return self.W[self.canvas.shown, :2]

    @cached_property
    def turned(self) -> Floats:
        """The rows on the first two principal axes."""
        return self.centred @ self.W[:, :2]

    def centred_dial(self) -> kit.Dial:
        """About the origin, in a frame that holds the cloud and its ellipse however they turn."""
        ellipse = DEVIATIONS * np.sqrt(np.linalg.eigvalsh(self.shown_C).max())
        reach = 1.1 * float(max(np.linalg.norm(self.centred_xy, axis=1).max(), ellipse)) or 1.0
        axes = [kit.Axis(axis.label, -reach, reach) for axis in self.canvas.axes]
        return kit.Dial(self.canvas, self.centred_xy, np.zeros(2), np.ones(2), axes)

    def variance_by_rows(self) -> float:
        """Along the axis that is turned by hand."""
        return pca.projected_variance(self.centred_xy, heading(self.angle))

    def variance_at(self, angle: float) -> float:
        return float(pca.variance_along(heading(angle), self.shown_C))

    def turned_w(self) -> Floats:
        """Cw, for the axis that is turned by hand."""
        return product(self.shown_C, heading(self.angle))

    def best_guesses(self) -> list[int]:
        """As positions in GUESSES."""
        return widest(np.array([self.variance_at(angle) for angle in GUESSES]))

    @property
    def peak_angle(self) -> float:
        return angle_of(self.shown_eigenpairs.W[:, 0]) % 180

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
