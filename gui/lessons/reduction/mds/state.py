"""What a run of the MDS lesson has computed."""

from functools import cached_property

from algorithms.arrays import Floats
from algorithms.reduction import mds
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.lessons.reduction.shared.scaling import LEADING_SHOWN, NEGATIVE_SHOWN
from gui.page.arithmetic import Value, number, typed


class State(Manifold):
    model: mds.MultidimensionalScaling
    B: Floats
    classical: mds.Coordinates
    layouts: list[mds.Layout]

    @property
    def from_table(self) -> bool:
        """The data is a table of distances, and not of features."""
        return not self.samples.needs.numbers_only

    @property
    def is_spatial(self) -> bool:
        return not self.from_table and super().is_spatial

    def pair(self) -> Pair:
        return self.pick_pair(self.dist.__getitem__, int(self.dist[0].argmax()))

    def given_distance(self, pair: Pair) -> Value:
        """As the table has it, or rounded like any computed value."""
        return typed(self.dist[pair]) if self.from_table else number(self.dist[pair])

    @cached_property
    def spectrum(self) -> mds.Spectrum:
        leading = max(self.dimensions, LEADING_SHOWN)
        if self.from_table:
            return mds.Spectrum.of(self.B, leading, NEGATIVE_SHOWN)
        return mds.Spectrum.of_features(self.samples.X, leading)

    @cached_property
    def classical_stress(self) -> float:
        """Relative. It is what a random start has to beat."""
        return mds.relative_stress(self.classical.Z, self.dist)

    @property
    def final_stress(self) -> float:
        """Relative."""
        return self.layouts[-1].relative_stress
