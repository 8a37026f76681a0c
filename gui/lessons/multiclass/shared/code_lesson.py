"""What OvO, OvR and ECOC share: one model, a new sample, and the plane that it colours."""

from dataclasses import replace

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import OutputCodeClassifier
from gui.engine.canvas import Canvas
from gui.engine.lesson import QUERY, Lesson
from gui.engine.needs import Needs, Task
from gui.engine.samples import Samples
from gui.kit.class_regions import regions
from gui.kit.shapes import spot
from gui.page.figure import Axis
from gui.page.marks import Label, Regions
from gui.page.parameters import Settings


def query_spot(canvas: Canvas, query: Floats) -> Label:
    """The new sample in a question, where it cannot be dragged."""
    return spot("query", query[canvas.shown], "?")


class QueryCanvas(Canvas):
    """With room for a typed sample that lies a little way outside the rows."""

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        self.query = settings[QUERY]

    @property
    def axes(self) -> list[Axis]:
        axes = super().axes
        if self.query is not None and len(self.query) == len(self.samples.features):
            for place, feature in enumerate(self.shown):
                axes[place] = _reaching(axes[place], self.query[feature])
        return axes


def _reaching(axis: Axis, value: float) -> Axis:
    if (
        axis.low <= value <= axis.high
        or not axis.low - axis.length < value < axis.high + axis.length
    ):
        return axis
    room = 0.12 * axis.length
    return replace(axis, low=min(axis.low, value - room), high=max(axis.high, value + room))


class CodeLesson(Lesson):
    canvas_kind = QueryCanvas
    needs = Needs(Task.CLASSES, least_features=2)
    first_share = 0.5
    model: OutputCodeClassifier

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        self._predictions: dict[str, Integers] = {}  # by distance

    def new_sample(self) -> Floats:
        samples = self.samples
        # A class's mean may lie outside the class; one of its own rows cannot.
        own = samples.X[samples.y == min(2, len(samples.classes) - 1)]
        typical = own[((own - own.mean(axis=0)) ** 2).sum(axis=1).argmin()]
        return self.query(self.canvas.beside(typical))

    def regions(self) -> Regions:
        return regions(self.canvas, self.model, version=self.model.distance)

    def predicted(self) -> Integers:
        if self.model.distance not in self._predictions:
            self._predictions[self.model.distance] = self.model.predict(self.samples.X)
        return self._predictions[self.model.distance]
