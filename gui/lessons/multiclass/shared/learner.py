"""The two-class learner that every lesson of this chapter builds on."""

from dataclasses import replace

from algorithms.base import ProbabilisticClassifier
from algorithms.trees import DecisionTree
from gui import kit
from gui.kit.model_settings import AUTOMATIC_L2
from gui.kit.models import ModelWithCode, decision_tree, linear_discriminant, logistic
from gui.text import Text

LEARNER = kit.Choice(
    "learner",
    Text("Base learner"),
    "logistic",
    options=(
        kit.Option("logistic", Text("Logistic regression")),
        kit.Option("lda", Text("Linear discriminant")),
        kit.Option("tree", Text("Decision tree")),
    ),
)
L2 = replace(
    AUTOMATIC_L2,
    slider=None,
    place=kit.Place.MORE,
    applies=lambda settings: settings[LEARNER] == "logistic",
)


def _chosen(settings: kit.Settings) -> ModelWithCode:
    match settings[LEARNER]:
        case "lda":
            return linear_discriminant()
        case "tree":
            return decision_tree(DecisionTree())
    return logistic(settings[L2])


def base_learner(settings: kit.Settings) -> ProbabilisticClassifier:
    model = _chosen(settings).model
    assert isinstance(model, ProbabilisticClassifier)
    return model


def bending_offers(settings: kit.Settings) -> list[kit.Offer]:
    """For where a straight boundary has failed."""
    if settings[LEARNER] == "tree":
        return []
    return [kit.Offer(Text("Use a tree, which can bend"), (LEARNER.to("tree"),))]


def boundary_samples(settings: kit.Settings) -> int:
    """How finely a boundary must be sampled along each axis: a tree's has corners."""
    return 200 if settings[LEARNER] == "tree" else 60


def scikit_learner(settings: kit.Settings) -> str:
    """Code that sets `learner` to scikit-learn's nearest equivalent."""
    return f"learner = {_chosen(settings).code}"
