"""Tables as a notebook has them: named columns, strings, gaps, and a tree that prints."""

import io
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import OrdinalEncoder

from algorithms.arrays import DataError
from algorithms.bayes import BayesClassifier, NaiveBayes
from algorithms.linear import LeastSquares
from algorithms.trees import DecisionTree
from algorithms.trees.pruning import Pruner
from gui.data import library
from tests.book import arrays

every_model = pytest.mark.parametrize(
    "model",
    [DecisionTree(), DecisionTree("cart"), NaiveBayes(smoothing=1), BayesClassifier()],
    ids=["id3", "cart", "naive", "joint"],
)
NAMES = ["colour", "size"]
FORMS = {
    "lists": list,
    "lists with NaN": lambda rows: [[colour or np.nan, size] for colour, size in rows],
    "csv rows": lambda rows: [[colour or "", str(size or "")] for colour, size in rows],
    "objects": lambda rows: np.array(rows, dtype=object),
    "strings": lambda rows: np.array([[colour or np.nan, size or np.nan] for colour, size in rows]),
    "object frame": lambda rows: pd.DataFrame(rows, columns=NAMES, dtype=object),
    "str frame": lambda rows: pd.DataFrame(rows, columns=NAMES),
    "NA frame": lambda rows: pd.DataFrame(rows, columns=NAMES).convert_dtypes(),
    "category frame": lambda rows: pd.DataFrame(rows, columns=NAMES).astype({"colour": "category"}),
}


def melons(name):
    """A table of the book as a DataFrame of its own words."""
    dataset, (X, y) = library.load(name), arrays(name)
    frame = pd.DataFrame(X, columns=[column.name.original for column in dataset.features])
    for column in dataset.features:
        if not column.is_numeric:
            words = dict(enumerate(each.original for each in column.categories))
            frame[column.name.original] = frame[column.name.original].map(words)
    return frame, pd.Series([dataset.target.classes[int(label)].original for label in y])


@every_model
@pytest.mark.parametrize("form", FORMS)
def test_strings_give_what_their_codes_give(model, form):
    random = np.random.default_rng(0)
    codes = np.column_stack([random.integers(0, 3, 60), random.normal(size=60)])
    y = (codes[:, 0] == 1) ^ (codes[:, 1] > 0.5)
    codes[random.random(codes.shape) < 0.1] = np.nan
    codes[-3:, 0] = 3  # a colour that training does not see
    words = {0: "blue", 1: "green", 2: "red", 3: "amber"}
    rows = [[words.get(code), None if np.isnan(size) else size] for code, size in codes.tolist()]

    ours = clone(model).fit(FORMS[form](rows[:40]), y[:40])
    coded = clone(model).set_params(categorical=[0]).fit(codes[:40], y[:40])
    assert ours.categories_ == {0: ("blue", "green", "red")}
    assert ours.predict_proba(FORMS[form](rows[40:])) == pytest.approx(
        coded.predict_proba(codes[40:])
    )


def test_naive_bayes_on_strings_agrees_with_scikit_learn():
    X, y = melons("watermelon-2.0")
    ours, codes = NaiveBayes(smoothing=1).fit(X, y), OrdinalEncoder().fit_transform(X)
    theirs = CategoricalNB(alpha=1, class_prior=ours.prior_.P).fit(codes, y)
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(codes))


@every_model
def test_a_frame_cross_validates_even_where_a_fold_has_no_value_of_a_column(model):
    X = pd.DataFrame({"colour": ["green", "red"] * 6, "note": ["rare"] + [None] * 11})
    scores = cross_val_score(model, X, ["good", "bad"] * 6, cv=3, error_score="raise")
    assert scores.tolist() == [1, 1, 1]


@every_model
def test_codes_are_categories_by_name_by_position_or_by_dtype(model):
    X, y = pd.DataFrame({"size": [1.5] * 6, "deck": [1, 2, 3] * 2}), [0, 1, 0] * 2
    for categorical in (["deck"], "deck", [1], np.array([1])):
        assert clone(model).set_params(categorical=categorical).fit(X, y).categorical_ == [1]
    declared = clone(model).fit(X.astype({"deck": "category"}), y)
    assert declared.categorical_ == [1]
    assert declared.predict(X).tolist() == declared.predict(X.to_numpy()).tolist() == y


@every_model
@pytest.mark.parametrize(
    ("categorical", "names", "cause"),
    [
        (["color"], NAMES, "no column 'color'; choose from"),
        (["colour"], None, "no column names"),
        ([2], NAMES, "one of 0 to 1"),
        ([True, False], NAMES, "no column True"),
    ],
)
def test_a_column_that_is_not_there_is_refused(model, categorical, names, cause):
    X = pd.DataFrame([[0, 1], [1, 2]], columns=names)
    with pytest.raises(DataError, match=cause):
        clone(model).set_params(categorical=categorical).fit(X, [0, 1])


@every_model
def test_a_string_among_numbers_or_a_missing_class_is_refused(model):
    with pytest.raises(DataError, match=r"must hold numbers.*'big'"):
        clone(model).fit([["red", 1], ["green", 2]], [0, 1]).predict([["red", "big"]])
    with pytest.raises(DataError, match="y has missing values"):
        clone(model).fit([[1], [2]], pd.Series(["good", None]))


def test_other_estimators_refuse_strings_and_know_na_as_missing():
    with pytest.raises(DataError, match=r"must hold numbers.*'red'"):
        LeastSquares().fit([["red"], ["green"]], [0, 1])
    X = pd.DataFrame({"a": pd.array([1, None]), "b": pd.array([0.5, 1.5])})
    with pytest.raises(DataError, match="missing values"):
        LeastSquares().fit(X, [0, 1])


def test_the_tree_prints_as_figure_4_8():
    tree = DecisionTree().fit(*melons("watermelon-3.0"))
    assert str(tree).splitlines() == [
        "if 纹理 = 模糊: 坏瓜 (3 of 3)",
        "if 纹理 = 清晰:",
        "    if 密度 <= 0.3815: 坏瓜 (2 of 2)",
        "    if 密度 > 0.3815: 好瓜 (7 of 7)",
        "if 纹理 = 稍糊:",
        "    if 触感 = 硬滑: 坏瓜 (4 of 4)",
        "    if 触感 = 软粘: 好瓜 (1 of 1)",
    ]
    shown = io.StringIO()
    tree._repr_pretty_(SimpleNamespace(text=shown.write), False)
    assert shown.getvalue() == str(tree)
    assert "if 纹理 = 清晰: 好瓜 (7 of 9)" in str(tree.set_params(max_depth=1))
    assert str(tree.set_params(max_depth=0)) == "always 坏瓜 (9 of 17)"


def test_a_tree_without_names_prints_positions_and_an_unfitted_one_its_settings():
    tree = DecisionTree("cart", [0])
    assert str(tree) == repr(tree)
    tree.fit([[7], [8], [9], [np.nan]], ["a", "b", "b", "b"])
    assert str(tree) == "if x0 = 7: a (1 of 1.33)\nif x0 != 7: b (2.67 of 2.67)"


def test_pruning_takes_a_frame_of_strings():
    X, y = melons("watermelon-2.0")
    validation = X.index.isin([3, 4, 7, 8, 10, 11, 12])  # table 4.2
    tree = DecisionTree(tie_order=["脐部"]).fit(X[~validation], y[~validation])
    _, at_root, *_ = Pruner(tree, X[validation], y[validation]).pre_prune()
    assert X.columns[tree.root_.split.attribute] == "脐部"
    assert (at_root.after, at_root.accepted) == (5, True)  # 71.4%, as in figure 4.6
    with pytest.raises(DataError, match="another order"):
        Pruner(tree, X[X.columns[::-1]], y)
