"""Every model that the evaluation lessons can measure, with its settings."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

import numpy as np

from algorithms.base import Classifier
from algorithms.bayes import NaiveBayes
from algorithms.evaluation import Standardized
from algorithms.evaluation.candidates import Model
from algorithms.linear import (
    LeastSquares,
    LinearDiscriminant,
    LogisticRegression,
    QuadraticDiscriminant,
    SoftmaxRegression,
)
from algorithms.multiclass import OutputCodeClassifier, Rebalanced
from algorithms.neighbors import KNearestNeighbors
from algorithms.trees import DecisionTree
from gui.engine.lesson import SEED
from gui.engine.needs import Problem, Task
from gui.engine.samples import Samples
from gui.kit.model_settings import ALGORITHM
from gui.page.parameters import Choice, Number, Option, Parameter, Place, Settings
from gui.text import Text

K = Number("k", Text("Neighbours k"), 5, low=1, high=200, whole=True)
DEPTH = Number("depth", Text("Greatest depth"), 3, low=1, high=30, whole=True)
DEGREE = Number("degree", Text("Polynomial degree"), 1, low=1, high=15, whole=True)
L2 = Number("l2", Text("L2 penalty λ"), 1.0, low=0, high=1e6, place=Place.MORE)
SMOOTHING = Number("smoothing", Text("Smoothing"), 1.0, low=0, high=100, place=Place.MORE)
TREE_ALGORITHM = replace(ALGORITHM, place=Place.MORE, resets=())
STANDARDIZE = Choice(
    "standardize",
    Text("Standardise"),
    True,
    options=(Option(True, Text("On")), Option(False, Text("Off"))),
    place=Place.MORE,
    help=Text("The means and deviations come from the training rows alone."),
)
RESAMPLING = Choice(
    "resampling",
    Text("Unequal classes"),
    "none",
    options=(
        Option("none", Text("Leave as they are")),
        Option("undersample", Text("Undersampling")),
        Option("oversample", Text("Oversampling")),
        Option("smote", "SMOTE"),
        Option("rescale", Text("Rescaling")),
    ),
    place=Place.MORE,
    help=Text("Only the training rows are resampled, never those that are tested."),
)


@dataclass(frozen=True)
class Knob:
    """The setting that makes a model simple or flexible, and so is chosen by validation."""

    parameter: Number[int]
    field: str  # as the estimator names it
    symbol: Text | str
    usual: tuple[int, ...]
    larger_is_simpler: bool = False


@dataclass(frozen=True)
class Plan:
    """A model here, and the nearest one in scikit-learn, as source code."""

    model: Model
    sklearn: str


@dataclass(frozen=True)
class Kind:
    label: Text
    plan: Callable[[Samples, Settings], Plan]
    parameters: tuple[Parameter[Any], ...] = ()
    _: KW_ONLY
    knob: Knob | None = None
    raw: bool = False  # it takes categories and missing cells as they are, and needs no scaling


def _logistic_source(C: float) -> str:
    return f"linear_model.LogisticRegression(C={C!r}, tol=1e-8, max_iter=10_000)"


def _inverse(l2: float) -> float:
    return 1 / max(l2, 1e-12)


def _coded(base: Plan, code: str | None, samples: Samples, settings: Settings) -> Plan:
    """With two classes every code comes down to its base learner."""
    if len(samples.classes) <= 2:
        return base
    theirs = {"ovo": "OneVsOneClassifier", "ovr": "OneVsRestClassifier"}
    wrapper = theirs[code] if code else "OutputCodeClassifier"
    ours = OutputCodeClassifier(base.model, code, seed=settings[SEED])
    return Plan(ours, f"multiclass.{wrapper}({base.sklearn})")


def _logistic(code: str | None) -> Callable[[Samples, Settings], Plan]:
    def plan(samples: Samples, settings: Settings) -> Plan:
        l2 = settings[L2]
        base = Plan(LogisticRegression(l2=l2), _logistic_source(_inverse(l2)))
        return _coded(base, code, samples, settings)

    return plan


def _softmax(samples: Samples, settings: Settings) -> Plan:
    rows_merged = 2 if len(samples.classes) == 2 else 1  # scikit-learn keeps one row for two
    C = rows_merged * _inverse(settings[L2])
    return Plan(SoftmaxRegression(l2=settings[L2]), _logistic_source(C))


def _lda(samples: Samples, settings: Settings) -> Plan:
    theirs = "discriminant_analysis.LinearDiscriminantAnalysis(priors=[0.5, 0.5])"
    return _coded(Plan(LinearDiscriminant(), theirs), "ovo", samples, settings)


def _qda(samples: Samples, settings: Settings) -> Plan:
    theirs = "discriminant_analysis.QuadraticDiscriminantAnalysis(priors=[0.5, 0.5])"
    return _coded(Plan(QuadraticDiscriminant(), theirs), "ovo", samples, settings)


def _categorical(samples: Samples) -> tuple[int, ...]:
    return tuple(index for index, column in enumerate(samples.features) if not column.is_numeric)


def _naive_bayes(samples: Samples, settings: Settings) -> Plan:
    model = NaiveBayes(settings[SMOOTHING], _categorical(samples))
    return Plan(model, "naive_bayes.GaussianNB()")


def _knn(samples: Samples, settings: Settings) -> Plan:
    k = settings[K]
    return Plan(KNearestNeighbors(k), f"neighbors.KNeighborsClassifier({k})")


def _tree(samples: Samples, settings: Settings) -> Plan:
    algorithm, depth = settings[TREE_ALGORITHM], settings[DEPTH]
    criterion = "gini" if algorithm in ("cart", "gini") else "entropy"
    theirs = f"tree.DecisionTreeClassifier(criterion={criterion!r}, max_depth={depth})"
    return Plan(DecisionTree(algorithm, _categorical(samples), depth), theirs)


def _polynomial(samples: Samples, settings: Settings) -> Plan:
    degree = settings[DEGREE]
    powers = f"lambda X: np.hstack([X**n for n in range(1, {degree + 1})])"
    stages = [
        "preprocessing.StandardScaler()",
        f"preprocessing.FunctionTransformer({powers})",
        "linear_model.LinearRegression()",
    ]
    return Plan(LeastSquares(degree=degree), _pipeline(stages))


def _pipeline(stages: list[str]) -> str:
    return "pipeline.make_pipeline(\n" + "".join(f"    {stage},\n" for stage in stages) + ")"


KINDS = {
    "logistic": Kind(Text("Logistic regression"), _logistic("ovr"), (L2,)),
    "softmax": Kind(Text("Softmax regression"), _softmax, (L2,)),
    "lda": Kind(Text("Linear discriminant"), _lda),
    "qda": Kind(Text("Quadratic discriminant"), _qda),
    "ovo": Kind(Text("One against one"), _logistic("ovo"), (L2,)),
    "ovr": Kind(Text("One against the rest"), _logistic("ovr"), (L2,)),
    "ecoc": Kind(Text("Error-correcting codes"), _logistic(None), (L2,)),
    "naive-bayes": Kind(Text("Naive Bayes"), _naive_bayes, (SMOOTHING,), raw=True),
    "knn": Kind(
        Text("k-nearest neighbours"),
        _knn,
        (K,),
        knob=Knob(K, "k", "k", (1, 3, 5, 9, 15, 25, 45, 75), larger_is_simpler=True),
    ),
    "tree": Kind(
        Text("Decision tree"),
        _tree,
        (DEPTH, TREE_ALGORITHM),
        knob=Knob(DEPTH, "max_depth", Text("depth"), (1, 2, 3, 4, 5, 6, 8)),
        raw=True,
    ),
}
POLYNOMIAL = Kind(
    Text("Polynomial regression"),
    _polynomial,
    knob=Knob(DEGREE, "degree", Text("degree"), (1, 2, 3, 4, 5, 7, 9, 12)),
    raw=True,
)
CLASSIFIER = Choice(
    "classifier",
    Text("Classifier"),
    "logistic",
    options=tuple(Option(name, kind.label) for name, kind in KINDS.items()),
)
FINE_SETTINGS = (L2, SMOOTHING, TREE_ALGORITHM, STANDARDIZE, RESAMPLING)


def takes_raw_columns(name: str, settings: Settings) -> bool:
    """Resampling calculates with rows, so it needs numbers whatever the learner takes."""
    return KINDS[name].raw and settings[RESAMPLING] == "none"


@dataclass(frozen=True)
class Recipe:
    """The chosen model with the scaling and resampling around it, all fitted as one."""

    kind: Kind
    samples: Samples
    settings: Settings

    @classmethod
    def of(cls, name: str, samples: Samples, settings: Settings) -> "Recipe":
        regression = samples.needs.task is Task.REGRESSION
        return cls(POLYNOMIAL if regression else KINDS[name], samples, settings)

    @property
    def scales(self) -> bool:
        return self.uses(STANDARDIZE) and self.settings[STANDARDIZE]

    @property
    def resamples(self) -> bool:
        return self.uses(RESAMPLING) and self.settings[RESAMPLING] != "none"

    def uses(self, parameter: Parameter[Any]) -> bool:
        if parameter is STANDARDIZE:
            return not self.kind.raw
        if parameter is RESAMPLING:
            return len(self.samples.classes) == 2
        return parameter in self.kind.parameters

    def unusable_settings(self) -> dict[Parameter[Any], Text]:
        if self.settings[RESAMPLING] == "none" or self.resamples:
            return {}
        return {RESAMPLING: Text("resampling needs exactly two classes.")}

    def turned_to(self, value: int) -> "Recipe":
        assert self.kind.knob is not None
        return replace(self, settings=self.settings.changed([self.kind.knob.parameter.to(value)]))

    def untrained(self) -> Model:
        model = self.kind.plan(self.samples, self.settings).model
        if self.resamples:
            model = Rebalanced(model, self.settings[RESAMPLING], self.settings[SEED])
        if self.scales:
            assert isinstance(model, Classifier)
            model = Standardized(model)
        return model

    def sklearn_code(self) -> str:
        """Sets `estimator`, untrained."""
        stages = [self.kind.plan(self.samples, self.settings).sklearn]
        if self.scales:
            stages.insert(0, "preprocessing.StandardScaler()")
        if np.isnan(self.samples.X_with_gaps).any():
            stages.insert(0, "impute.SimpleImputer(keep_empty_features=True)")
        source = _pipeline(stages) if len(stages) > 1 else stages[0]
        modules = sorted(set(re.findall(r"\b([a-z_]{3,})\.[A-Za-z]", source)))
        return f"from sklearn import {', '.join(modules)}\n\nestimator = {source}"

    def notes(self) -> list[str]:
        """What a student must know to get the same model."""
        notes = []
        model = self.kind.plan(self.samples, self.settings).model
        if isinstance(model, OutputCodeClassifier):
            code = KINDS[str(model.code or "ecoc")].label
            notes.append(Text("Two-class learners are combined: {code}.", code=code))
        if self.uses(L2):
            notes.append(Text("The L2 penalty is λ = {value}.", value=L2.spell(self.settings[L2])))
        if self.scales:
            notes.append(Text("Features are standardised by the training rows alone."))
        if self.resamples:
            notes.append(Text("The classes are rebalanced on the training rows alone."))
        return [str(note) for note in notes]

    def failure(self) -> Problem:
        return Problem(
            Text(
                "{model} cannot be fitted: in the training rows a class is too small, or flat in "
                "some direction. Choose another classifier, or add rows.",
                model=self.kind.label,
            )
        )


DIFFERENCES = Text(
    "The rows are split as here. scikit-learn does not resample, reads categories as numbers, "
    "always has its gaps filled, and settles ties among neighbours, splits and votes in its own "
    "way."
)
