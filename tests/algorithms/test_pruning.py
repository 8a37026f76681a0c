"""Pruning's running accuracy against classifying every validation row afresh."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.trees import DecisionTree
from algorithms.trees.pruning import Pruner, cut_back


@settings(max_examples=40, deadline=None)
@given(st.integers(0, 10_000), st.sampled_from(["pre", "post", "ties"]), st.sampled_from([0, 0.15]))
def test_every_trial_scores_the_tree_that_it_stands_for(seed, method, missing):
    random = np.random.default_rng(seed)
    X = random.integers(0, 4, (45, 3)).astype(float)
    y = (X[:, 0] + random.integers(0, 2, 45)) % 3
    X[random.random(X.shape) < missing] = np.nan
    tree = DecisionTree(categorical=[0, 1]).fit(X[:25], y[:25])
    pruner = Pruner(tree, X[25:], y[25:])

    def right(splits):
        return round(20 * cut_back(tree, splits).score(X[25:], y[25:]))

    steps = pruner.pre_prune() if method == "pre" else pruner.post_prune(on_ties=method == "ties")
    assert next(steps).right == right(pruner.splits)
    splits = set(pruner.splits)
    for trial in steps:
        assert (trial.before, trial.after) == (right(splits), right(splits ^ {trial.node}))
        assert trial.accepted == (trial.after - trial.before >= (method != "ties"))
        splits ^= {trial.node} if trial.accepted else set()
    assert splits == pruner.splits


def test_cutting_back_leaves_the_tree_whole():
    tree = DecisionTree().fit([[0], [1], [2], [3]], [0, 1, 0, 1])
    assert len(cut_back(tree, {tree.root_}).nodes_) == 3
    assert tree.score([[0], [1], [2], [3]], [0, 1, 0, 1]) == 1


@pytest.mark.parametrize(("order", "winner"), [((), 0), ((2,), 2), ((3, 1), 1)])
def test_the_tie_order_settles_only_ties(order, winner):
    tree = DecisionTree(tie_order=order).fit([[0, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]], [0, 1, 1])
    assert tree.root_.split.attribute == winner
