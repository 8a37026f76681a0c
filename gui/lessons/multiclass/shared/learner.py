"""The two-class learner that every lesson of this chapter builds on."""

from dataclasses import replace

from algorithms.base import ProbabilisticClassifier
from algorithms.linear import LinearDiscriminant, LogisticRegression
from algorithms.trees import DecisionTree
from gui.kit.model_settings import AUTOMATIC_L2, scikit_logistic
from gui.page.page import Offer
from gui.page.parameters import Choice, Option, Place, Settings
from gui.text import Text

LEARNER = Choice(
    "learner",
    Text("Base learner"),
    "logistic",
    options=(
        Option("logistic", Text("Logistic regression")),
        Option("lda", Text("Linear discriminant")),
        Option("tree", Text("Decision tree")),
    ),
)
L2 = replace(
    AUTOMATIC_L2,
    slider=None,
    place=Place.MORE,
    applies=lambda settings: settings[LEARNER] == "logistic",
)


def base_learner(settings: Settings) -> ProbabilisticClassifier:
    match settings[LEARNER]:
        case "lda":
            return LinearDiscriminant()
        case "tree":
            return DecisionTree()
    return LogisticRegression(l2=settings[L2])


def bending_offers(settings: Settings) -> list[Offer]:
    """For where a straight boundary has failed."""
    if settings[LEARNER] == "tree":
        return []
    return [Offer(Text("Use a tree, which can bend"), (LEARNER.to("tree"),))]


def boundary_samples(settings: Settings) -> int:
    """How finely a boundary must be sampled along each axis: a tree's has corners."""
    return 200 if settings[LEARNER] == "tree" else 60


def scikit_learner(settings: Settings) -> str:
    """Code that sets `learner` to scikit-learn's nearest equivalent."""
    match settings[LEARNER]:
        case "lda":
            module, name = "discriminant_analysis", "LinearDiscriminantAnalysis"
            arguments = "priors=[0.5, 0.5]"
        case "tree":
            module, name = "tree", "DecisionTreeClassifier"
            arguments = 'criterion="entropy", random_state=0'
        case _:
            return f"{scikit_logistic('learner', settings[L2])}\n"
    return f"from sklearn.{module} import {name}\n\nlearner = {name}({arguments})\n"
