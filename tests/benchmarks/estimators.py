"""`fit` then `predict`, beside scikit-learn: python -m tests.benchmarks.estimators"""

import timeit
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn import datasets, discriminant_analysis, linear_model, multiclass, tree

from algorithms.linear import LinearDiscriminant, LogisticRegression
from algorithms.multiclass import OutputCodeClassifier
from algorithms.trees import DecisionTree

SIZES = (200, 2_000, 20_000)
FEATURES = 8
REPEATS = 7


@dataclass(frozen=True)
class Pair:
    name: str
    ours: object
    theirs: object
    classes: int = 2  # 0 for regression


def newton():
    """scikit-learn's fastest solver on these shapes."""
    return linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-8)


PAIRS = (
    Pair("logistic", LogisticRegression(l2=1), newton()),
    Pair(
        "lda",
        LinearDiscriminant(),
        discriminant_analysis.LinearDiscriminantAnalysis(priors=[0.5, 0.5]),
    ),
    Pair("ecoc", OutputCodeClassifier(code="ovo"), multiclass.OneVsOneClassifier(newton()), 4),
    Pair(
        "tree, depth 5",
        DecisionTree("cart", max_depth=5),
        tree.DecisionTreeClassifier(max_depth=5, random_state=0),
    ),
)


def table(pair, size):
    if pair.classes == 0:
        return datasets.make_regression(size, FEATURES, noise=10, random_state=3)
    return datasets.make_classification(
        size, FEATURES, n_informative=6, n_redundant=0, n_classes=pair.classes, random_state=3
    )


def predictions(estimator, X, y):
    return estimator.fit(X, y).predict(X)


def main():
    print("| Method | Rows | MelonLab, ms | scikit-learn, ms | Ratio | Same answer |")
    print("|---|---|---|---|---|---|")
    for pair in PAIRS:
        for size in SIZES:
            X, y = table(pair, size)
            sides = [partial(predictions, each, X, y) for each in (pair.ours, pair.theirs)]
            agreement = np.isclose(*(side() for side in sides)).mean()
            # In turns, so that a busy machine slows both alike.
            seconds = [[timeit.timeit(side, number=1) for side in sides] for _ in range(REPEATS)]
            ours, theirs = 1000 * np.min(seconds, axis=0)
            print(
                f"| {pair.name} | {size:,} | {ours:.2f} | {theirs:.2f} "
                f"| {theirs / ours:.1f} | {agreement:.1%} |"
            )


if __name__ == "__main__":
    main()
