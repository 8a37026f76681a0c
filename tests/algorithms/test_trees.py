import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from algorithms.trees import DecisionTree, Split
from algorithms.trees.impurity import entropy, gini
from algorithms.trees.node import LeafReason
from algorithms.trees.tree import Choice, Leaf
from gui.data import library
from tests.book import CASES, arrays, values

ALGORITHMS = ["id3", "c4.5", "cart", "gini"]
every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)
seeds = st.integers(0, 10_000)


class Grown:
    def __init__(self, name, algorithm="id3", **settings):
        self.dataset = library.load(name)
        self.features = self.dataset.features
        categorical = [index for index, each in enumerate(self.features) if not each.is_numeric]
        self.model = DecisionTree(algorithm, categorical, **settings)
        self.steps = list(self.model.steps(*arrays(name)))
        self.choices = [step for step in self.steps if isinstance(step, Choice)]

    def candidates(self, choice=0):
        return {self.name(each.split): each for each in self.choices[choice].candidates}

    def name(self, split):
        column = self.features[split.attribute]
        value = f"={column.categories[int(split.values[0])].original}" if split.binary else ""
        return column.name.original + value

    def nested(self, node):
        """In the form of answers.json."""
        if not node.children:
            return self.dataset.target.classes[node.label].original
        split, column = node.split, self.features[node.split.attribute]
        subtrees = [self.nested(child) for child in node.children]
        if split.threshold is not None:
            return {
                f"{self.name(split)}≤{split.threshold:.4f}": dict(
                    zip("是否", subtrees, strict=True)
                )
            }
        names = [column.categories[int(value)].original for value in split.values]
        return {self.name(split): dict(zip(names, subtrees, strict=True))}


def assert_matches(case, template, ours):
    book = values(case)
    compared = {name: value for name, value in ours.items() if template.format(name) in book}
    assert len(compared) >= 2
    assert compared == pytest.approx(
        {name: book[template.format(name)] for name in compared}, abs=1e-6
    )


@pytest.mark.parametrize("case", ["fig4.4", "fig4.8", "fig4.9", "fig4.10"])
def test_grows_the_books_figures_with_their_ties(case):
    grown = Grown(f"watermelon-{CASES[case]['dataset']}")
    assert grown.nested(grown.model.root_) == CASES[case]["recomputed_tree"]
    ties = [[grown.name(each.split) for each in choice.best] for choice in grown.choices]
    assert [tie for tie in ties if len(tie) > 1] == [tie["tied"] for tie in CASES[case]["ties"]]


@pytest.mark.parametrize(
    ("case", "data", "algorithm", "choice", "template", "quantity"),
    [
        ("gain_root", "watermelon-2.0", "id3", 0, "Gain({})", "gain"),
        ("gain_level2", "watermelon-2.0", "id3", 1, "Gain({})", "gain"),
        ("gain_ratio", "watermelon-2.0", "c4.5", 0, "IV({})", "intrinsic_value"),
        ("gain_ratio", "watermelon-2.0", "c4.5", 0, "Gain_ratio({})", "gain_ratio"),
        ("gini_multiway", "watermelon-2.0", "gini", 0, "Gini_index({})", "after"),
        ("gini_binary", "watermelon-2.0", "cart", 0, "Gini_index({})", "after"),
        ("continuous", "watermelon-3.0", "id3", 0, "Gain({})", "gain"),
        ("missing", "watermelon-2.0a", "id3", 0, "Gain({})", "gain"),
        ("apple_tree", "apple", "id3", 0, "Gain({})", "gain"),
        ("apple_tree", "apple", "id3", 1, "Gain({} | 黄绿)", "gain"),
    ],
)
def test_scores_candidates_as_the_books_do(case, data, algorithm, choice, template, quantity):
    candidates = Grown(data, algorithm).candidates(choice)
    assert_matches(
        case, template, {name: getattr(each, quantity) for name, each in candidates.items()}
    )


def test_thresholds_are_the_midpoints():
    grown, (X, y) = Grown("watermelon-3.0a"), arrays("watermelon-3.0a")
    samples = grown.model.samples(X, y.astype(int), next(grown.model.walk(X)).subset)
    for attribute, expected in enumerate(CASES["continuous"]["candidates"].values()):
        assert samples.sweep(attribute).thresholds == pytest.approx(expected)


def test_a_row_with_no_value_is_shared_out():
    grown = Grown("watermelon-2.0a")
    arrivals = [
        each for each in grown.model.walk(arrays("watermelon-2.0a")[0][7:8]) if each.node.depth == 1
    ]
    assert [each.subset.weights[0] for each in arrivals] == pytest.approx([7 / 15, 5 / 15, 3 / 15])


def test_c45_passes_over_a_high_ratio_with_a_low_gain():
    y = [0] * 8 + [1] * 8
    rare = [1, 1] + [0] * 14
    fine = [0, 0, 1, 1, 2, 2, 3, 4, 3, 4, 5, 5, 6, 6, 7, 7]
    choice = next(DecisionTree("c4.5", (0, 1)).steps(np.column_stack([rare, fine]), y))
    assert choice.candidates[0].gain_ratio > choice.candidates[1].gain_ratio
    assert choice.node.split.attribute == 1


def test_a_forced_split_is_taken_and_growth_goes_on():
    grown = Grown("apple", forced={(): Split(2), (1,): Split(3, 205.0)})
    assert grown.name(grown.model.root_.split) == "口感"
    assert grown.model.root_.children[1].split.threshold == 205
    assert grown.model.score(*arrays("apple")) == 1


def test_rows_that_cannot_be_told_apart_leave_a_mixed_leaf():
    X, y = arrays("apple")
    leaves = [
        step
        for step in DecisionTree(categorical=(0, 1, 2)).steps(X[:, :3], y)
        if isinstance(step, Leaf)
    ]
    mixed = [
        leaf.node.counts.tolist() for leaf in leaves if leaf.reason is LeafReason.INDISTINGUISHABLE
    ]
    assert mixed == [[1, 3]]


@every_algorithm
@pytest.mark.parametrize("categorical", [(), (1,)])
def test_a_row_with_no_values_adds_no_splits(algorithm, categorical):
    X = [[width, width % 3] for width in range(12)] + [[np.nan, np.nan]]
    steps = list(DecisionTree(algorithm, categorical).steps(X, [0] * 6 + [1] * 7))
    leaves = [(step.reason, step.node.label) for step in steps if isinstance(step, Leaf)]
    assert leaves == [(LeafReason.PURE_WHERE_KNOWN, 0), (LeafReason.PURE, 1)]


@every_algorithm
def test_xor_is_split_at_no_gain_and_not_on_a_column_that_only_one_class_has(algorithm):
    X, y = [[1, 0, 0], [np.nan, 0, 1], [np.nan, 1, 0], [2, 1, 1]], [0, 1, 1, 0]
    model = DecisionTree(algorithm).fit(X, y)
    assert model.root_.chosen.gain == 0
    assert [node.split.attribute for node in model.nodes_ if node.children] == [1, 2, 2]
    assert model.score(X, y) == 1


def test_a_split_of_one_class_is_made_only_when_forced():
    X, y = [[1, np.nan], [2, np.nan], [np.nan, 1], [np.nan, 2]], [0, 0, 1, 1]
    assert not DecisionTree().fit(X, y).root_.children
    assert DecisionTree(forced={(): Split(1)}).fit(X, y).root_.split == Split(1, 1.5)


@given(seeds, st.sampled_from(ALGORITHMS))
def test_every_split_divides_known_rows_of_several_classes(seed, algorithm):
    random = np.random.default_rng(seed)
    X, y = random.integers(0, 6, (20, 2)).astype(float), random.integers(0, 2, 20)
    X[random.random(X.shape) < 0.3] = np.nan
    for arrival in DecisionTree(algorithm, (0,)).fit(X, y).walk(X):
        if arrival.node.children:
            rows = arrival.subset.rows
            known = rows[~np.isnan(X[rows, arrival.node.split.attribute])]
            assert len(set(y[known])) == 2


@given(seeds, st.sampled_from([("id3", "entropy"), ("cart", "gini")]))
def test_agrees_with_scikit_learn(seed, names):
    random = np.random.default_rng(seed)
    X = random.normal(size=(300, 3)).astype(np.float32)
    y = np.digitize(X[:, 0] + X[:, 1] ** 2 + random.normal(size=300), [0, 1.5])
    ours = DecisionTree(names[0], max_depth=2, min_samples_split=40)
    ties = [step for step in ours.steps(X, y) if isinstance(step, Choice) and len(step.best) > 1]
    theirs = DecisionTreeClassifier(criterion=names[1], max_depth=2, min_samples_split=40).fit(X, y)
    assert ties or np.allclose(ours.predict_proba(X), theirs.predict_proba(X))


@given(seeds, st.sampled_from(ALGORITHMS))
def test_row_order_does_not_matter_and_no_weight_is_lost(seed, algorithm):
    random = np.random.default_rng(seed)
    X, y = random.integers(0, 4, (30, 3)).astype(float), random.integers(0, 3, 30)
    X[random.random(X.shape) < 0.15] = np.nan
    order = random.permutation(30)
    model = DecisionTree(algorithm, (0,)).fit(X, y)
    shuffled = DecisionTree(algorithm, (0,)).fit(X[order], y[order])
    assert model.predict_proba(X) == pytest.approx(shuffled.predict_proba(X))
    assert model.predict_proba(X).sum(axis=1) == pytest.approx(1)
    assert sum(node.counts.sum() for node in model.nodes_ if not node.children) == pytest.approx(30)


def test_a_tree_deeper_than_the_call_stack_grows_and_predicts():
    X, y = np.arange(1500.0)[:, None], np.arange(1500) % 2
    model = DecisionTree().fit(X, y)
    assert max(node.depth for node in model.nodes_) > 1000
    assert model.score(X, y) == 1


def test_neighbouring_floats_are_parted():
    low = np.nextafter(1.0, 2)
    assert DecisionTree().fit([[low], [np.nextafter(low, 2)]], [0, 1]).predict([[low]]) == [0]


def test_impurities_peak_at_equal_shares():
    assert entropy(np.ones(4)) == pytest.approx(2)
    assert gini(np.ones(4)) == pytest.approx(1 - 1 / 4)
    assert (entropy(np.array([3.0, 0])), gini(np.zeros(2))) == (0, 0)
