"""Bell curves over one feature, with the rows along the axis beneath them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.conditionals import log_gaussian
from algorithms.bayes.error import LineRule
from gui.engine.canvas import thinned
from gui.engine.samples import Samples
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.page.color import ALARM, FOCUS, INK
from gui.page.figure import Axis, Figure
from gui.page.marks import Boxes, Curve, Handle, Label, Line, Mark, Point, Points, Segments
from gui.page.parameters import Change
from gui.text import _


def bell(axis: Axis, mu: float, sigma: float, weight: float = 1.0) -> Floats:
    """Vertices across the axis, with more near the peak, which even steps could miss."""
    near = np.clip(mu + sigma * np.linspace(-4, 4, 81), axis.low, axis.high)
    x = np.sort(np.append(np.linspace(axis.low, axis.high, 60), near))
    return np.column_stack([x, weight * np.exp(log_gaussian(x, mu, sigma))])


def grounded(xy: Floats) -> Floats:
    """A curve closed along the axis, so that a fill is the area under it."""
    return np.vstack([[xy[0, 0], 0], xy, [xy[-1, 0], 0]])


def rug(samples: Samples, feature: int, among: Integers) -> Points:
    among = among[~np.isnan(samples.X[among, feature])]
    among = among[thinned(max(len(among), 1))]
    xy = np.column_stack([samples.X[among, feature], np.zeros(len(among))])
    styles = samples.styles[samples.y[among]]
    return Points("samples", xy, styles, rows=samples.rows[among], size=0.75)


@dataclass(frozen=True, eq=False)
class ClassDensities:
    samples: Samples
    feature: int
    mu: Floats  # (classes,)
    sigma: Floats
    priors: Floats | None = None  # to weigh the curves by
    one_of_several: bool = False  # the densities that are worked out have other features too

    @cached_property
    def weights(self) -> Floats:
        return np.ones(len(self.mu)) if self.priors is None else self.priors

    @cached_property
    def axis(self) -> Axis:
        reach = [
            self.samples.X[:, self.feature],
            self.mu - 3 * self.sigma,
            self.mu + 3 * self.sigma,
        ]
        return Axis.around(str(self.samples.names[self.feature]), np.concatenate(reach), 0.02)

    def heights(self, x: Floats | float) -> Floats:
        return self.weights * np.exp(log_gaussian(np.asarray(x), self.mu, self.sigma))

    def figure(self, marks: Sequence[Mark] = (), *, filled: bool = True) -> Figure:
        curves = []
        for label, weight in enumerate(self.weights):
            xy = grounded(bell(self.axis, self.mu[label], self.sigma[label], weight))
            color = self.samples.color(label)
            fill = color.faded(0.1) if filled else None
            curves.append(Curve(f"bell {label}", xy, color=color, fill=fill))
        rows = rug(self.samples, self.feature, np.arange(len(self.samples)))
        title = _("Density in each class") if self.priors is None else _("Prior × density")
        if self.one_of_several:
            title = _("Density of {name} alone", name=self.axis.label)
        y_axis = Axis("", -0.1 * self._top, 1.22 * self._top)
        return Figure("densities", title, self.axis, y_axis, [*curves, rows, *marks])

    def means(self, labels: Sequence[int]) -> list[Mark]:
        """Each curve's centre, and its width of one deviation either way."""
        marks: list[Mark] = []
        for label in labels:
            mu, sigma, color = self.mu[label], self.sigma[label], self.samples.color(label)
            peak, shoulder = self.heights(mu)[label], self.heights(mu + sigma)[label]
            left, right = np.array([[mu - sigma, shoulder]]), np.array([[mu + sigma, shoulder]])
            marks.append(
                Segments(f"sigma {label}", left, right, color=color, dashed=True, width=1.5)
            )
            marks.append(Label(f"mu {label}", Point(mu, peak), "μ", color=color, dot=True))
        return marks

    def reading(self, sample: NewSample) -> list[Mark]:
        """The sample's value as a line that can be dragged, and where it meets each curve."""
        x = float(sample.values[self.feature])

        def drag(to: Point) -> tuple[Change, ...]:
            return sample.dragged(self.feature, to.x)

        marks: list[Mark] = [Line("reading", np.array([1.0, 0.0, -x]), color=FOCUS, width=1.5)]
        for label, height in enumerate(self.heights(x)):
            color = self.samples.color(label)
            marks.append(Label(f"height {label}", Point(x, height), "", color=color, dot=True))
        within = min(max(x, self.axis.low), self.axis.high)
        return [*marks, Handle("value", Point(within, 1.1 * self._top), drag)]

    def verdicts(self, rule: LineRule) -> list[Mark]:
        """A strip along the axis in the colour of the class that wins there, and its cuts."""
        edges = np.array([-np.inf, *rule.cuts, np.inf])
        bottom, top = np.full(len(rule.winners), -np.inf), np.zeros(len(rule.winners))
        bounds = np.column_stack([edges[:-1], bottom, edges[1:], top])
        cuts = [
            Line(f"cut {index}", np.array([1.0, 0.0, -cut]), color=INK, width=1, dashed=True)
            for index, cut in enumerate(rule.cuts)
        ]
        return [Boxes("verdicts", bounds, self.samples.styles[rule.winners], 0.3), *cuts]

    def errors(self, rule: LineRule) -> list[Mark]:
        """The area under each curve where another class wins."""
        edges = np.clip([-np.inf, *rule.cuts, np.inf], self.axis.low, self.axis.high)
        marks: list[Mark] = []
        for index, winner in enumerate(rule.winners):
            stretch = replace(self.axis, low=edges[index], high=edges[index + 1])
            for label in np.flatnonzero(np.arange(len(self.mu)) != winner):
                xy = bell(stretch, self.mu[label], self.sigma[label], self.weights[label])
                if xy[:, 1].max() > self._top / 500:
                    clear, fill = ALARM.faded(0), ALARM.faded(0.45)
                    marks.append(
                        Curve(f"error {index} {label}", grounded(xy), color=clear, fill=fill)
                    )
        return marks

    @cached_property
    def _top(self) -> float:
        return float(self.heights(self.mu).max())
