"""What an ensemble can be made of: a stump, a tree, or another model of the list."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from algorithms.arrays import DataError
from gui import kit
from gui.kit import models
from gui.kit.configured_model import ConfiguredModel
from gui.kit.model_settings import LVQ_PROTOTYPES, SVM_C, SVM_SIGMA
from gui.kit.trees.focus import FOCUS_NODE
from gui.text import Text

S = TypeVar("S")

_LOGISTIC_AGAIN, _OF_TREES = ("ovo", "ovr", "ecoc"), ("tree", "adaboost", "bagging", "forest")
LISTED = tuple(name for name in models.CLASSIFIERS if name not in _LOGISTIC_AGAIN + _OF_TREES)
MOST_LISTED_ROWS = 2000  # these are far slower than a tree
MODEL_SETTINGS = (
    *(models.K, models.L2, SVM_C, SVM_SIGMA),
    *(models.SMOOTHING, LVQ_PROTOTYPES, models.STANDARDIZE),
)
TREE_SETTINGS = (models.TREE_ALGORITHM, FOCUS_NODE)
OPTIONS = (
    kit.Option("stump", Text("Decision stump")),
    *(kit.Option(name, models.CLASSIFIERS[name].label) for name in ("tree", *LISTED)),
)


@dataclass(frozen=True)
class BaseLearner:
    """One lesson's choice among them."""

    choice: kit.Choice[str]

    @classmethod
    def usually(cls, default: str, resets: tuple[str, ...] = ()) -> "BaseLearner":
        label = Text("Base learner")
        return cls(kit.Choice("learner", label, default, options=OPTIONS, resets=resets))

    def depth_parameter(self) -> kit.Number[int | None]:
        return kit.Number(
            "depth",
            Text("Greatest depth"),
            None,
            low=1,
            high=30,
            whole=True,
            help=Text("Left empty, the tree grows until every leaf stops by itself."),
            applies=lambda settings: settings[self.choice] == "tree",
        )

    def is_tree(self, settings: kit.Settings) -> bool:
        return settings[self.choice] not in LISTED

    def listed_model(self, lesson: kit.Lesson) -> ConfiguredModel:
        settings = lesson.settings
        return ConfiguredModel.of(settings[self.choice], lesson.samples, settings)

    def collect(self, lesson: kit.Lesson, steps: Iterator[S], into: list[S]) -> Iterator[None]:
        """The window may paint after each step. A listed model that fails says why itself."""
        try:
            for step in steps:
                into.append(step)
                yield None
        except DataError:
            if self.is_tree(lesson.settings):
                raise
            raise self.listed_model(lesson).failure() from None

    def ignores(self, lesson: kit.Lesson, parameter: kit.Parameter[Any]) -> bool:
        """It is a setting of another base learner."""
        is_tree = self.is_tree(lesson.settings)
        if parameter in MODEL_SETTINGS:
            return is_tree or not self.listed_model(lesson).uses(parameter)
        return parameter in TREE_SETTINGS and not is_tree
