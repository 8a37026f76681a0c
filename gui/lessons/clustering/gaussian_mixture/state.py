"""What a run of the Gaussian mixture lesson has computed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.clustering.mixture import GaussianMixture, Mixture, Round, expect
from gui import kit
from gui.lessons.clustering.shared.prototypes import Prototypes
from gui.page.marks import ellipse

BELL_HEIGHT, BELL_SAMPLES = 0.85, 120  # with a single feature


class State(Prototypes):
    model: GaussianMixture
    is_start_typed: bool
    variance: float  # at the start
    rounds: list[Round]  # the start is round 0

    @property
    def first(self) -> Mixture:
        return Mixture.of_balls(self.start, self.variance)

    @cached_property
    def first_gamma(self) -> Floats:
        return expect(self.X, self.first)[0]

    @cached_property
    def collapsed(self) -> list[int]:
        return np.flatnonzero(self.model.floor_.holds_up(self.model.mixture_)).tolist()

    def in_table_squares(self, Sigma: Floats) -> Floats:
        return Sigma * np.outer(self.scaling.spread, self.scaling.spread)

    def shared_points(self, gamma: Floats) -> kit.Points:
        """Each in its components' colours, mixed by γ, and in the shape of the likeliest."""
        return replace(self.points(gamma.argmax(axis=0)), blend=gamma.T)

    def outlines(self, mixture: Mixture) -> list[kit.Mark]:
        """For each component, ellipses at one and two deviations or, over one feature, a bell."""
        shown, centres = self.canvas.shown, self.on_canvas(mixture.mu)
        covariances = self.in_table_squares(mixture.Sigma)[:, shown][:, :, shown]
        outer: list[Floats] = []
        if len(shown) == 1:
            inner = _bells(mixture.alpha, centres[:, 0], np.sqrt(covariances.ravel()))
        else:
            pairs = list(zip(centres, covariances, strict=True))
            inner, outer = ([ellipse(*each, reach) for each in pairs] for reach in (1, 2))
        # Filled ellipses would turn grey where they overlap, and hide the rows' mixed colours.
        return [
            *(
                kit.Curve(f"ellipse {i} outer", xy, color=kit.Color(i, 0.45), width=1)
                for i, xy in enumerate(outer)
            ),
            *(kit.Curve(f"ellipse {i}", xy, color=kit.Color(i)) for i, xy in enumerate(inner)),
        ]

    def mixture_figure(
        self,
        mixture: Mixture,
        gamma: Floats,
        means: Sequence[kit.Mark] | None = None,
        hint: str = "",
    ) -> kit.Figure:
        means = self.mean_marks(mixture.mu) if means is None else means
        marks = [*self.outlines(mixture), self.shared_points(gamma), *means]
        return self.figure(marks, np.arange(self.k), hint)


def _bells(alpha: Floats, centres: Floats, deviations: Floats) -> list[Floats]:
    """α p(x) for each component, with the tallest at a fixed height."""
    z, peaks = np.linspace(-4, 4, BELL_SAMPLES), alpha / deviations
    return [
        np.column_stack([centre + deviation * z, height * np.exp(-(z**2) / 2)])
        for centre, deviation, height in zip(
            centres, deviations, BELL_HEIGHT * peaks / peaks.max(), strict=True
        )
    ]
