"""Bayes' theorem as areas: a column is as wide as its prior and as high as its likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from gui.engine.samples import Samples
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Boxes, Handle, Label, Mark, Point, Side
from gui.page.parameters import Change
from gui.text import _

NARROWEST_NAMED = 0.14
LEAST_PRIOR = 0.01
MOST_DRAGGED = 5  # classes; more would leave no room between the handles


def _edges(widths: Floats) -> Floats:
    return np.append(0, np.cumsum(widths))


@dataclass(frozen=True, eq=False)
class Mosaic:
    samples: Samples
    priors: Floats

    def figure(
        self, title: str, heights: Floats, texts: Sequence[str], *, to_scale: bool = True
    ) -> Figure:
        """`to_scale` is for probabilities; densities can only be drawn in proportion."""
        marks = [
            self._boxes("columns", self.priors, np.ones(len(heights)), 0.14),
            self._boxes("areas", self.priors, heights, 0.65),
            *self._labels(self.priors, heights, texts),
        ]
        hint = ""
        if len(self.priors) <= MOST_DRAGGED:
            hint = _("Drag the border to change the priors")
            marks += [
                Handle(f"border {label}", Point(edge, 1), partial(self._drag, label))
                for label, edge in enumerate(_edges(self.priors)[1:-1])
            ]
        ticks = (Tick(0, "0"), Tick(1, "1" if to_scale else ""))
        return self._frame(title, marks, "P(c)", Axis("P(x | c)", -0.02, 1.22, ticks), hint)

    def rescaled(self, posteriors: Floats, texts: Sequence[str], winner: int | None) -> Figure:
        """The same areas, stretched until together they fill the square."""
        full = np.ones(len(posteriors))
        solid = full if winner is None else np.eye(len(full))[winner]
        marks = [
            self._boxes("columns", posteriors, full, 0.14),
            self._boxes("areas", posteriors, solid, 0.65),
            *self._labels(posteriors, full, texts),
        ]
        y_axis = Axis("", -0.02, 1.22, ())
        return self._frame(_("Posterior: the areas scaled up to 1"), marks, "P(c | x)", y_axis, "")

    def _frame(
        self, title: str, marks: Sequence[Mark], widths: str, y_axis: Axis, hint: str
    ) -> Figure:
        return Figure("mosaic", title, Axis(widths, -0.01, 1.01), y_axis, marks, hint=hint)

    def _boxes(self, key: str, widths: Floats, heights: Floats, alpha: float) -> Mark:
        edges = _edges(widths)
        bounds = np.column_stack([edges[:-1], 0 * heights, edges[1:], heights])
        return Boxes(key, bounds, self.samples.styles, alpha)

    def _labels(self, widths: Floats, heights: Floats, texts: Sequence[str]) -> list[Mark]:
        marks: list[Mark] = []
        for label, middle in enumerate(_edges(widths)[1:] - widths / 2):
            if widths[label] < (NARROWEST_NAMED if len(widths) > 2 else LEAST_PRIOR):
                continue
            name, color = str(self.samples.classes[label]), self.samples.color(label)
            marks.append(
                Label(
                    f"class {label}", Point(middle, 1.12), name, Side.CENTRE, color=color, bold=True
                )
            )
            at = Point(middle, heights[label] / 2 if heights[label] > 0.2 else 0.4)
            marks.append(Label(f"amount {label}", at, texts[label], Side.CENTRE, bold=True))
        return marks

    def _drag(self, label: int, to: Point) -> tuple[Change, ...]:
        """The two classes beside a border trade their shares."""
        priors, pair = self.priors.copy(), self.priors[label : label + 2].sum()
        least = min(LEAST_PRIOR, pair / 2)
        share = round(to.x - _edges(priors)[label], 2)
        priors[label] = min(max(share, least), pair - least)
        priors[label + 1] = pair - priors[label]
        return (PRIORS.to(tuple(priors.round(4).tolist())),)
