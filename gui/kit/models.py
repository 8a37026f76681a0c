"""The models that lessons choose among, each with its settings."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from algorithms.bayes import NaiveBayes, SemiNaiveBayes
from algorithms.clustering.lvq import LearningVectorQuantization
from algorithms.ensembles.bagging import recommended_attributes
from algorithms.linear import (
    LeastSquares,
    QuadraticDiscriminant,
)
from algorithms.linear.scaling import Scaling
from algorithms.multiclass import OutputCodeClassifier
from algorithms.neighbors import KNearestNeighbors
from algorithms.neural import NetworkClassifier
from algorithms.svm import SupportVectorScorer
from algorithms.trees import DecisionTree
from gui.engine.common_parameters import ON_OR_OFF, SEED
from gui.engine.needs import Problem
from gui.engine.samples import Samples
from gui.kit.model_code import (
    SCALER,
    ModelWithCode,
    adaboost,
    bagged_trees,
    decision_tree,
    linear_discriminant,
    logistic,
    softmax,
    support_vector_machine,
)
from gui.kit.model_settings import ALGORITHM, LVQ_PROTOTYPES, SVM_C, SVM_SIGMA
from gui.kit.scikit import pipeline_code
from gui.kit.semi_naive_limits import require_countable
from gui.page.parameters import Choice, Number, Option, Parameter, Place, Settings
from gui.text import Text

MOST_SOFTMAX_WEIGHTS = 2500  # the Hessian has the square of this many entries
SVM_SCORES = Text("An SVM has no probabilities, so the sigmoid of its f(x) stands in for them.")
K = Number("k", Text("Neighbours k"), 5, low=1, high=200, whole=True)
DEPTH = Number("depth", Text("Greatest depth"), 3, low=1, high=30, whole=True)
DEGREE = Number("degree", Text("Polynomial degree"), 1, low=1, high=15, whole=True)
L2 = Number("l2", Text("L2 penalty λ"), 1.0, low=0, high=1e6, place=Place.MORE)
SMOOTHING = Number("smoothing", Text("Smoothing"), 1.0, low=0, high=100, place=Place.MORE)
ROUNDS = Number("rounds", Text("Rounds T"), 50, low=1, high=500, whole=True, place=Place.MORE)
TREES = Number("trees", Text("Ensemble size T"), 50, low=1, high=500, whole=True, place=Place.MORE)
MOST_BAGGED_CELLS = 20_000_000  # some ten seconds of growing
TREE_ALGORITHM = replace(ALGORITHM, place=Place.MORE, resets=())
STANDARDIZE = Choice(
    "standardize",
    Text("Standardise"),
    True,
    options=ON_OR_OFF,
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
class ComplexitySetting:
    """The setting that makes a model simple or flexible, and so is chosen by validation."""

    parameter: Number[int]
    field: str  # as the estimator names it
    symbol: Text | str
    usual: tuple[int, ...]
    larger_is_simpler: bool = False


@dataclass(frozen=True)
class ModelType:
    label: Text
    build: Callable[[Samples, Settings], ModelWithCode]
    parameters: tuple[Parameter[Any], ...] = ()
    _: KW_ONLY
    complexity: ComplexitySetting | None = None
    raw: bool = False  # it takes categories and missing cells as they are, and needs no scaling


def most_bagged_rows(size: int, attributes: int, classes: int) -> int:
    """Sending a row down a tree costs about as much as three more attributes."""
    return max(MOST_BAGGED_CELLS // (size * (attributes + 3) * max(classes // 2, 1)), 200)


def _coded(
    base: ModelWithCode, code: str | None, samples: Samples, settings: Settings
) -> ModelWithCode:
    """With two classes every code comes down to its base learner."""
    if len(samples.classes) <= 2:
        return base
    theirs = {"ovo": "OneVsOneClassifier", "ovr": "OneVsRestClassifier"}
    wrapper = theirs[code] if code else "OutputCodeClassifier"
    ours = OutputCodeClassifier(base.model, code, seed=settings[SEED])
    return ModelWithCode(ours, f"multiclass.{wrapper}({base.code})")


def _logistic(code: str | None) -> Callable[[Samples, Settings], ModelWithCode]:
    def build(samples: Samples, settings: Settings) -> ModelWithCode:
        return _coded(logistic(settings[L2]), code, samples, settings)

    return build


def _softmax(samples: Samples, settings: Settings) -> ModelWithCode:
    if len(samples.classes) * (len(samples.features) + 1) > MOST_SOFTMAX_WEIGHTS:
        message = Text(
            "Softmax regression takes up to {most:,} weights here. Choose another model.",
            most=MOST_SOFTMAX_WEIGHTS,
        )
        raise Problem(message)
    return softmax(settings[L2], len(samples.classes))


def _lda(samples: Samples, settings: Settings) -> ModelWithCode:
    return _coded(linear_discriminant(), "ovo", samples, settings)


def _qda(samples: Samples, settings: Settings) -> ModelWithCode:
    theirs = "discriminant_analysis.QuadraticDiscriminantAnalysis(priors=[0.5, 0.5])"
    return _coded(ModelWithCode(QuadraticDiscriminant(), theirs), "ovo", samples, settings)


def _svm(kernel: str) -> Callable[[Samples, Settings], ModelWithCode]:
    def build(samples: Samples, settings: Settings) -> ModelWithCode:
        model = SupportVectorScorer(settings[SVM_C], kernel, settings[SVM_SIGMA], standardize=False)
        X = Scaling.standard(samples.X).apply(samples.X) if settings[STANDARDIZE] else samples.X
        return _coded(support_vector_machine(model, X), "ovo", samples, settings)

    return build


def _naive_bayes(samples: Samples, settings: Settings) -> ModelWithCode:
    model = NaiveBayes(settings[SMOOTHING], samples.categorical)
    return ModelWithCode(model, "naive_bayes.GaussianNB()")


def _semi_naive(structure: str) -> Callable[[Samples, Settings], ModelWithCode]:
    def build(samples: Samples, settings: Settings) -> ModelWithCode:
        model = SemiNaiveBayes(structure, categorical=samples.categorical)
        require_countable(model, samples)
        remark = f"# scikit-learn has no {structure.upper()}, so naive Bayes stands in."
        return ModelWithCode(model, f"naive_bayes.GaussianNB(  {remark}\n)")

    return build


def _knn(samples: Samples, settings: Settings) -> ModelWithCode:
    k = settings[K]
    return ModelWithCode(KNearestNeighbors(k), f"neighbors.KNeighborsClassifier({k})")


def _tree(samples: Samples, settings: Settings) -> ModelWithCode:
    algorithm, depth = settings[TREE_ALGORITHM], settings[DEPTH]
    return decision_tree(DecisionTree(algorithm, samples.categorical, depth))


def _adaboost(samples: Samples, settings: Settings) -> ModelWithCode:
    stumps = adaboost(DecisionTree("error", max_depth=1), settings[ROUNDS])
    return _coded(stumps, "ovr", samples, settings)


def _bagging(*, forest: bool) -> Callable[[Samples, Settings], ModelWithCode]:
    def build(samples: Samples, settings: Settings) -> ModelWithCode:
        d, size = len(samples.features), settings[TREES]
        k = recommended_attributes(d) if forest else None
        # A quarter, since it is trained again for every fold.
        most = most_bagged_rows(size, k or d, len(samples.classes)) // 4
        if len(samples) > most:
            raise Problem(
                Text(
                    "With these features, {size} trees take up to {most:,} rows here. Choose fewer "
                    "trees, or another model.",
                    size=size,
                    most=most,
                )
            )
        return bagged_trees(DecisionTree(settings[TREE_ALGORITHM]), size, k, settings[SEED])

    return build


def _network(samples: Samples, settings: Settings) -> ModelWithCode:
    """Any scaling is done around it, as for the other models."""
    model = NetworkClassifier(standardize=False, seed=settings[SEED])
    shape = f'hidden_layer_sizes={model.layers}, activation="tanh", solver="sgd"'
    training = "learning_rate_init=0.1, momentum=0, batch_size=10, max_iter=100_000"
    return ModelWithCode(model, f"neural_network.MLPClassifier({shape}, {training})")


def _lvq(samples: Samples, settings: Settings) -> ModelWithCode:
    """scikit-learn has no LVQ. Its nearest has one prototype for each class."""
    model = LearningVectorQuantization(settings[LVQ_PROTOTYPES], seed=settings[SEED])
    return ModelWithCode(model, "neighbors.NearestCentroid()")


def _polynomial(samples: Samples, settings: Settings) -> ModelWithCode:
    degree = settings[DEGREE]
    powers = f"lambda X: np.hstack([X**n for n in range(1, {degree + 1})])"
    stages = [
        SCALER,
        f"preprocessing.FunctionTransformer({powers})",
        "linear_model.LinearRegression()",
    ]
    return ModelWithCode(LeastSquares(degree=degree), pipeline_code(*stages))


CLASSIFIERS = {
    "logistic": ModelType(Text("Logistic regression"), _logistic("ovr"), (L2,)),
    "softmax": ModelType(Text("Softmax regression"), _softmax, (L2,)),
    "lda": ModelType(Text("Linear discriminant"), _lda),
    "qda": ModelType(Text("Quadratic discriminant"), _qda),
    "ovo": ModelType(Text("One against one"), _logistic("ovo"), (L2,)),
    "ovr": ModelType(Text("One against the rest"), _logistic("ovr"), (L2,)),
    "ecoc": ModelType(Text("Error-correcting codes"), _logistic(None), (L2,)),
    "network": ModelType(Text("Neural network"), _network),
    "svm": ModelType(Text("Linear SVM"), _svm("linear"), (SVM_C,)),
    "kernel-svm": ModelType(Text("Gaussian SVM"), _svm("gaussian"), (SVM_C, SVM_SIGMA)),
    "naive-bayes": ModelType(Text("Naive Bayes"), _naive_bayes, (SMOOTHING,), raw=True),
    "aode": ModelType(Text("Semi-naive Bayes: AODE"), _semi_naive("aode"), raw=True),
    "tan": ModelType(Text("Semi-naive Bayes: TAN"), _semi_naive("tan"), raw=True),
    "lvq": ModelType(Text("LVQ"), _lvq, (LVQ_PROTOTYPES,)),
    "knn": ModelType(
        Text("k-nearest neighbours"),
        _knn,
        (K,),
        complexity=ComplexitySetting(
            K, "k", "k", (1, 3, 5, 9, 15, 25, 45, 75), larger_is_simpler=True
        ),
    ),
    "tree": ModelType(
        Text("Decision tree"),
        _tree,
        (DEPTH, TREE_ALGORITHM),
        complexity=ComplexitySetting(DEPTH, "max_depth", Text("depth"), (1, 2, 3, 4, 5, 6, 8)),
        raw=True,
    ),
    "adaboost": ModelType(Text("AdaBoost"), _adaboost, (ROUNDS,)),
    "bagging": ModelType(Text("Bagging"), _bagging(forest=False), (TREES, TREE_ALGORITHM)),
    "forest": ModelType(Text("Random forest"), _bagging(forest=True), (TREES, TREE_ALGORITHM)),
}
POLYNOMIAL = ModelType(
    Text("Polynomial regression"),
    _polynomial,
    complexity=ComplexitySetting(DEGREE, "degree", Text("degree"), (1, 2, 3, 4, 5, 7, 9, 12)),
    raw=True,
)
CLASSIFIER = Choice(
    "classifier",
    Text("Classifier"),
    "logistic",
    options=tuple(Option(name, kind.label) for name, kind in CLASSIFIERS.items()),
)
FINE_SETTINGS = (
    L2,
    SVM_C,
    SVM_SIGMA,
    SMOOTHING,
    TREE_ALGORITHM,
    ROUNDS,
    TREES,
    LVQ_PROTOTYPES,
    STANDARDIZE,
    RESAMPLING,
)
