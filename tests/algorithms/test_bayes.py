"""The Bayesian estimators, against the books, scikit-learn and scipy."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import naive_bayes
from sklearn.datasets import load_iris

from algorithms.arrays import DataError
from algorithms.bayes import BayesClassifier, NaiveBayes
from algorithms.bayes.error import bayes_error
from algorithms.bayes.likelihood import fit_bernoulli, fit_gaussian
from tests.book import arrays, values

quickly = settings(max_examples=30, deadline=None)
seeds = st.integers(0, 10**6)


@pytest.mark.parametrize(
    ("case", "options", "suffix"),
    [
        ("naive_bayes", {}, ""),
        ("naive_bayes", {"ddof": 0}, " with sd over n, not the book"),
        ("naive_bayes_laplace", {"smoothing": 1}, ""),
    ],
)
def test_the_test_melons_products(case, options, suffix):
    X, y = arrays("watermelon-3.0")
    model = NaiveBayes(categorical=range(6), **options).fit(X, y)
    expected = [values(case)[f"product({name}){suffix}"] for name in "否是"]
    assert np.exp(model.predict_joint_log_proba(X[:1])[0]) == pytest.approx(expected, rel=2e-5)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (NaiveBayes(ddof=0), naive_bayes.GaussianNB(var_smoothing=0)),
        (NaiveBayes(0.5, range(5)), naive_bayes.CategoricalNB(alpha=0.5)),
        (NaiveBayes(0.5, numeric="multinomial"), naive_bayes.MultinomialNB(alpha=0.5)),
        (NaiveBayes(0.5, numeric="bernoulli"), naive_bayes.BernoulliNB(alpha=0.5)),
    ],
)
def test_each_kind_of_feature_agrees_with_scikit_learn(ours, theirs):
    y = np.arange(90) % 3  # equal classes, since scikit-learn does not smooth the priors
    X = np.random.default_rng(0).binomial(3, 0.2 + 0.2 * y[:, np.newaxis], (90, 5))
    expected = theirs.fit(X, y).predict_joint_log_proba(X)
    assert ours.fit(X, y).predict_joint_log_proba(X) == pytest.approx(expected)


@pytest.mark.parametrize("value", [np.nan, 99])
def test_a_missing_or_unseen_value_is_as_if_the_feature_were_not_there(value):
    X, y = arrays("watermelon-3.0")
    without = NaiveBayes(categorical=range(5)).fit(X[:, 1:], y).predict_proba(X[:, 1:])
    model = NaiveBayes(categorical=range(6)).fit(X, y)
    X[:, 0] = value
    assert model.predict_proba(X) == pytest.approx(without)


def test_missing_cells_are_left_out_of_both_counts():
    model = NaiveBayes(categorical=[0]).fit([[0], [1], [np.nan], [1], [1]], [0, 0, 0, 1, 1])
    assert model.conditionals_[0].P.tolist() == [[0.5, 0], [0.5, 1]]


def test_a_thousand_features_do_not_underflow():
    y = np.arange(80) % 2
    X = np.random.default_rng(0).normal(0.5 * y[:, np.newaxis], 1, (80, 1000))
    model = NaiveBayes().fit(X[:60], y[:60])
    assert not np.exp(model.predict_joint_log_proba(X)).any()
    assert model.score(X[60:], y[60:]) == 1


@pytest.mark.parametrize("kind", [NaiveBayes, BayesClassifier])
def test_a_class_with_no_variance_gets_a_tenth_of_the_overall_deviation(kind):
    x = np.array([0.1, 0.1, 0.1, 1, 2, 3])
    model = kind().fit(x[:, np.newaxis], [0, 0, 0, 1, 1, 1])
    expected = np.log(0.5) + stats.norm.logpdf(0.2, [0.1, 2], [x.std() / 10, 1])
    assert model.predict_joint_log_proba([[0.2]])[0] == pytest.approx(expected)


@pytest.mark.parametrize("kind", [NaiveBayes, BayesClassifier])
def test_where_every_class_is_impossible_the_priors_stand(kind):
    model = kind(categorical=[0, 1]).fit([[0, 0], [0, 0], [1, 1]], [0, 0, 1])
    assert model.predict_proba([[0, 1]])[0] == pytest.approx([2 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (NaiveBayes(-1), "smoothing"),
        (NaiveBayes(numeric="poisson"), "one of"),
        (NaiveBayes(numeric="multinomial"), "negative"),
        (BayesClassifier(priors=[1]), "each class"),
        (BayesClassifier(priors=[0, 0]), "not all 0"),
    ],
)
def test_bad_settings_are_refused(model, cause):
    with pytest.raises(DataError, match=cause):
        model.fit([[-1], [1]], [0, 1])


def test_the_joint_gaussian_is_scipys_for_whichever_features_a_sample_has():
    X, y = load_iris(return_X_y=True)
    queries = np.where(
        np.random.default_rng(0).random((30, 4)) < [0, 0.4, 0.4, 0.4], np.nan, X[::5]
    )
    found = BayesClassifier(priors=[1, 2, 5]).fit(X, y).predict_joint_log_proba(queries)
    for query, row in zip(queries, found, strict=True):
        known = ~np.isnan(query)
        classes = [X[y == label][:, known] for label in range(3)]
        densities = [
            stats.multivariate_normal.logpdf(query[known], rows.mean(axis=0), np.cov(rows.T))
            for rows in classes
        ]
        assert row == pytest.approx(np.log([1 / 8, 2 / 8, 5 / 8]) + densities)


@quickly
@given(seeds)
def test_the_joint_posterior_is_the_share_among_the_matching_rows(seed):
    random = np.random.default_rng(seed)
    X, y = random.integers(0, 3, (40, 3)), np.arange(40) % 3
    found = BayesClassifier(range(3)).fit(X, y).predict_proba(X)
    for row, shares in zip(X, found, strict=True):
        counts = np.bincount(y[(row == X).all(axis=1)], minlength=3)
        assert shares == pytest.approx(counts / counts.sum())


@quickly
@given(seeds, st.integers(2, 4), st.booleans())
def test_the_bayes_error_is_the_area_not_under_the_highest_curve(seed, classes, equal):
    random = np.random.default_rng(seed)
    prior, mu = random.dirichlet(np.ones(classes)), random.normal(size=classes)
    sigma = np.ones(classes) if equal else random.uniform(0.3, 2, classes)
    x = np.linspace(-20, 20, 20001)
    highest = (prior * stats.norm.pdf(x[:, np.newaxis], mu, sigma)).max(axis=1)
    area = 1 - highest.sum() * (x[1] - x[0])
    assert bayes_error(prior, mu, sigma).error == pytest.approx(area, abs=1e-5)


@quickly
@given(seeds, st.floats(-3, 3), st.floats(0.1, 5), st.floats(0, 1))
def test_no_parameters_are_likelier_than_the_estimates(seed, mu, sigma, theta):
    x = np.random.default_rng(seed).normal(size=7)
    bell, coin = fit_gaussian(x), fit_bernoulli(x > 0)
    assert bell.log_likelihood(mu, sigma) == pytest.approx(stats.norm.logpdf(x, mu, sigma).sum())
    assert bell.log_likelihood(mu, sigma) <= bell.log_likelihood(bell.mu, bell.sigma) + 1e-9
    assert np.exp(coin.log_likelihood(theta)) == pytest.approx(
        np.where(x > 0, theta, 1 - theta).prod()
    )
    assert coin.log_likelihood(theta) <= coin.log_likelihood(coin.theta) + 1e-9
