"""What the Bayes lessons declare and do alike."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.bayes.rule import GenerativeClassifier, posterior
from algorithms.trees.impurity import TIE, majority
from gui import kit
from gui.engine.typed_sample import QUERY, TypedSample, read_sample, spell_sample
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.page.arithmetic import Operand, Value, Worked, worked
from gui.text import InputError, Listing, Name, Text, position_of

MOST_WORKED = 3  # classes whose arithmetic is written out
VARIANCE = kit.Choice(
    "variance",
    Text("Variance over"),
    "n-1",
    options=(kit.Option("n-1", "n − 1"), kit.Option("n", "n")),
    help=Text("The book's worked example divides by n − 1, and its equation 7.13 by n."),
    place=kit.Place.MORE,
)
apples = partial(kit.library.load, "apple")
melons = partial(kit.library.load, "watermelon-3.0")
TEST_MELON = QUERY.to("青绿, 蜷缩, 浊响, 清晰, 凹陷, 硬滑, 0.697, 0.460")


def largest_labels(scores: Floats) -> list[int]:
    """Several on a tie."""
    return np.flatnonzero(scores >= scores.max() - TIE).tolist()


class MarginalCanvas(kit.Canvas):
    """Not a slice through the means: the Gaussians are drawn as they are on these two axes."""

    slices = False

    @property
    def axes(self) -> list[kit.Axis]:
        """With one feature, each class has a lane, with room above it for its bell."""
        x, y = super().axes
        if len(self.shown) > 1:
            return [x, y]
        names = tuple(kit.Tick(label, str(name)) for label, name in enumerate(self.samples.classes))
        return [x, kit.Axis("", -0.15, len(names) - 0.1, names)]


class BayesianLesson(kit.Lesson):
    canvas_kind = MarginalCanvas
    needs = kit.Needs(kit.Task.CLASSES, numbers_only=False)

    @property
    def on_canvas(self) -> bool:
        return self.canvas.exists and not self.samples.categorical

    @cached_property
    def predicted(self) -> Integers:
        return self.predict(self.samples.X)

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.predicted == self.samples.y))

    def picked(self, parameter: kit.Pick) -> int | None:
        """The position among its choices of the name that the user gave."""
        names, typed = self.choices(parameter), self.settings[parameter]
        found = position_of(typed, names) if typed else None
        if typed and found is None:
            self.ignore_choice(parameter, Listing(names))
        return found


class NewSampleLesson(BayesianLesson):
    """It classifies one sample. Every page shows that, so all the steps belong to `apply`."""

    model: GenerativeClassifier
    sample: NewSample
    log_joint: Floats  # (classes,): ln P(c)P(x | c) for the sample
    posteriors: Floats

    @property
    def ddof(self) -> int:
        return 0 if self.settings[VARIANCE] == "n" else 1

    @property
    def likeliest(self) -> list[int]:
        """The classes whose arithmetic is written out, in their usual order."""
        return sorted(np.argsort(-self.log_joint, kind="stable")[:MOST_WORKED].tolist())

    @property
    def winner(self) -> int:
        return int(majority(self.posteriors))

    @property
    def answer(self) -> Name:
        return self.samples.classes[self.winner]

    @property
    def impossible(self) -> bool:
        """No class can give the sample, so the posteriors are 0/0."""
        return bool(np.isneginf(self.log_joint).all())

    @property
    def copied_features(self) -> Sequence[int]:
        """Those that a click on a row gives to the sample."""
        return range(len(self.samples.features))

    def labels_of(self, log_joint: Floats) -> Integers:
        """As the model decides, for ln P(c)P(x | c) of shape (m, classes)."""
        return majority(posterior(log_joint, self.model.prior_.P))

    def class_line(self, label: int, *stages: Operand, equals: Value | float) -> Worked:
        """A line of working that is headed by a class's name."""
        return worked(f"{self.samples.classes[label]}:", *stages, equals=equals)

    def gaussian_marks(self) -> list[kit.Mark]:
        """The model's Gaussians, if it has any, as the canvas can show them."""
        return []

    @abstractmethod
    def position_classifier(self) -> Callable[[Floats], Integers]:
        """For positions on the canvas, with every other feature as in the new sample."""

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is VARIANCE and not self.canvas.shown:
            return False
        return super().has_use_for(parameter)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"query = [{literal(self.sample.values)}]"]

    def first_row(self) -> Floats:
        """A held-out row is a fairer first sample than one that was trained on."""
        samples = self.samples
        first = samples.test_rows[:1] if len(samples.test_rows) else samples.rows[:1]
        return np.asarray(samples.features_of(first)[0])

    def new_sample(self, usual: Floats) -> NewSample:
        """The user's sample, or else `usual`."""
        features, typed = self.samples.features, self.settings[QUERY]
        if self.on_canvas:
            usual = np.where(np.isnan(usual), np.nan, self.canvas.beside(usual))
        self.automatic[QUERY] = spell_sample(features, usual)
        try:
            sample = read_sample(features, typed, unseen=True) if typed else TypedSample(usual)
        except InputError as error:
            self.ignored[QUERY], sample = error.message, TypedSample(usual)
        return NewSample(self.samples, sample)
