"""What the Bayes lessons declare and do alike."""

from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Floats
from gui.data import library
from gui.engine.canvas import Canvas
from gui.engine.lesson import Lesson
from gui.engine.needs import Needs, Task
from gui.engine.typed_sample import QUERY, TypedSample, read_sample, spell_sample
from gui.page.figure import Axis, Tick
from gui.page.parameters import Choice, Option, Parameter, Place
from gui.text import InputError, Text

VARIANCE = Choice(
    "variance",
    Text("Variance over"),
    "n-1",
    options=(Option("n-1", "n − 1"), Option("n", "n")),
    help=Text("The book's worked example divides by n − 1, and its equation 7.13 by n."),
    place=Place.MORE,
)
apples = partial(library.load, "apple")
melons = partial(library.load, "watermelon-3.0")


class MarginalCanvas(Canvas):
    """Not a slice through the means: the Gaussians are drawn as they are on these two axes."""

    slices = False

    @property
    def axes(self) -> list[Axis]:
        """With one feature, each class has a lane, with room above it for its bell."""
        x, y = super().axes
        if len(self.shown) > 1:
            return [x, y]
        names = tuple(Tick(label, str(name)) for label, name in enumerate(self.samples.classes))
        return [x, Axis("", -0.15, len(names) - 0.1, names)]


class BayesianLesson(Lesson):
    canvas_kind = MarginalCanvas
    needs = Needs(Task.CLASSES, numbers_only=False)
    first_share = 0.5

    @property
    def categorical(self) -> list[int]:
        features = self.samples.features
        return [index for index, column in enumerate(features) if not column.is_numeric]

    @property
    def on_canvas(self) -> bool:
        return self.canvas.exists and not self.categorical

    @property
    def ddof(self) -> int:
        return 0 if self.settings[VARIANCE] == "n" else 1

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter is VARIANCE and not self.canvas.shown:
            return False
        return super().has_use_for(parameter)

    def typed_sample(self, usual: Floats) -> TypedSample:
        """The user's sample, or else `usual`."""
        features, typed = self.samples.features, self.settings[QUERY]
        if self.on_canvas:
            beside = self.canvas.beside(usual)
            usual = np.where(np.isnan(usual), np.nan, beside)
        self.automatic[QUERY] = spell_sample(features, usual)
        try:
            return read_sample(features, typed, unseen=True) if typed else TypedSample(usual)
        except InputError as error:
            self.ignored[QUERY] = error.message
            return TypedSample(usual)
