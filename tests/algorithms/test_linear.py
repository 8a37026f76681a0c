import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.stats import multivariate_normal
from sklearn import discriminant_analysis, linear_model
from sklearn.neighbors import NearestCentroid

from algorithms.arrays import DataError
from algorithms.linear import (
    GradientDescentRegression,
    LinearDiscriminant,
    LogisticRegression,
    QuadraticDiscriminant,
)
from algorithms.linear.iteration import ConvergenceWarning, Curvature, Evaluation, Outcome, Slope
from algorithms.linear.lda import Projection, fisher_criterion
from tests.book import CASES, arrays, values

seeds = st.integers(0, 10_000)


def overlapping(seed, rows=80, features=3):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, features))
    y = (X.sum(axis=1) + 2 * random.normal(size=rows) > 0).astype(int)
    return X * random.uniform(0.5, 20, features) + random.uniform(-5, 5, features), y


def steps_of(kind, model, X, y):
    return [step for step in model.steps(X, y) if isinstance(step, kind)]


class TestGradientDescent:
    def test_the_first_update_is_equations_3_5_and_3_6(self):
        x, y = np.array([1.0, 2, 4]), np.array([2.0, 3, 7])
        model = GradientDescentRegression(
            0.01, 1, standardize=False, mean_loss=False, start=(1, 0.5)
        )
        (slope,) = steps_of(Slope, model, x[:, None], y)
        by_w, by_b = 2 * (1 * (x**2).sum() - ((y - 0.5) * x).sum()), 2 * (3 * 0.5 - (y - x).sum())
        assert slope.gradient == pytest.approx([by_w, by_b])
        assert [*model.coef_, model.intercept_] == pytest.approx(
            [1 - 0.01 * by_w, 0.5 - 0.01 * by_b]
        )

    @given(seeds, st.sampled_from([0.0, 0.7]), st.sampled_from([1e-9, 1.0, 1e9]))
    def test_reaches_least_squares_in_any_unit(self, seed, momentum, unit):
        X, _ = overlapping(seed)
        y = X @ [1, -2, 0.5] + np.random.default_rng(seed).normal(size=len(X))
        ours = GradientDescentRegression(momentum=momentum).fit(X * unit, y)
        theirs = linear_model.LinearRegression().fit(X, y)
        assert ours.coef_ * unit == pytest.approx(theirs.coef_, rel=1e-5)
        assert ours.score(X * unit, y) == pytest.approx(theirs.score(X, y))

    def test_diabetes_by_bmi(self):
        X, y = arrays("diabetes")
        model, book = GradientDescentRegression().fit(X[:-20, 2:3], y[:-20]), values("diabetes_bmi")
        assert (model.coef_[0], model.intercept_) == pytest.approx((book["w"], book["b"]))
        assert model.score(X[-20:, 2:3], y[-20:]) == pytest.approx(book["test R2"], abs=1e-6)

    def test_diverges_just_above_two_over_the_curvature(self):
        X, y = arrays("diabetes")
        assert GradientDescentRegression(0.99).fit(X[:, :1], y).outcome_ is Outcome.CONVERGED
        with pytest.raises(DataError, match="lower learning_rate"):
            GradientDescentRegression(1.01).fit(X[:, :1], y)

    def test_batches_cover_each_row_once_a_pass_and_follow_the_seed(self):
        X, y = overlapping(0, rows=10)

        def batches(seed):
            model = GradientDescentRegression(iterations=3, batch_size=4, seed=seed)
            return np.concatenate([slope.batch for slope in steps_of(Slope, model, X, y)]).tolist()

        assert sorted(batches(1)) == list(range(10))
        assert batches(1) == batches(1) != batches(2)

    def test_a_slow_crawl_is_not_taken_for_convergence(self):
        with pytest.warns(ConvergenceWarning, match="standardize"):
            GradientDescentRegression(standardize=False).fit([[1e-9], [2e-9], [4e-9]], [1, 2, 4])


class TestLogistic:
    def test_newton_follows_exercise_3_3(self):
        model = LogisticRegression()
        evaluations = steps_of(Evaluation, model, *arrays("watermelon-3.0a"))
        assert len(evaluations) == 6
        for ours, book in zip(evaluations, CASES["exercise3.3"]["newton"], strict=False):
            assert ours.beta == pytest.approx(book["beta"], abs=1e-6)
            assert ours.loss == pytest.approx(book["loss"], abs=1e-6)

    def test_descent_is_within_a_percent_after_46_iterations(self):
        model = LogisticRegression("gd", iterations=46).fit(*arrays("watermelon-3.0a"))
        assert [*model.coef_, model.intercept_] == pytest.approx(
            [3.15833, 12.521196, -4.428865], rel=0.01
        )
        assert model.learning_rate_ == 1

    def test_the_derivatives_are_those_of_the_loss(self):
        X, y = overlapping(1)
        start = np.array([0.02, -0.01, 0.03, 0.5])

        def at(beta):
            steps = list(LogisticRegression(l2=2, iterations=1, start=beta).steps(X, y))
            return [
                next(s for s in steps if isinstance(s, k)) for k in (Evaluation, Slope, Curvature)
            ]

        _, slope, curvature = at(start)
        for index, nudge in enumerate(1e-6 * np.eye(4)):
            above, below = at(start + nudge), at(start - nudge)
            assert (above[0].loss - below[0].loss) / 2e-6 == pytest.approx(
                slope.gradient[index], rel=1e-5
            )
            change = (above[1].gradient - below[1].gradient) / 2e-6
            assert change == pytest.approx(curvature.hessian[index], rel=1e-4)

    @given(seeds, st.sampled_from(["newton", "gd"]), st.sampled_from([0, 0.1, 30]))
    def test_agrees_with_scikit_learn(self, seed, solver, l2):
        X, y = overlapping(seed)
        ours = LogisticRegression(solver, l2).fit(X, y)
        C = 1 / l2 if l2 else 1e12
        theirs = linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(X, y)
        assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X), abs=1e-5)

    @pytest.mark.parametrize(("unit", "offset"), [(1e-9, 0), (1e9, 0), (1, 1e9)])
    def test_the_units_do_not_matter(self, unit, offset):
        X, y = overlapping(2)
        moved = LogisticRegression().fit(X * unit + offset, y)
        assert moved.coef_ * unit == pytest.approx(LogisticRegression().fit(X, y).coef_, rel=1e-5)

    def test_a_wild_start_still_converges(self):
        model = LogisticRegression(start=(-300, 500, 40)).fit(*arrays("watermelon-3.0a"))
        assert model.intercept_ == pytest.approx(-4.428865)

    @given(seeds)
    def test_knows_when_no_optimum_exists(self, seed):
        # On a small grid, rows of both classes often lie on the separating line itself.
        random = np.random.default_rng(seed)
        X, y = random.integers(0, 3, (7, 2)), np.append([0, 1], random.integers(0, 2, 5))
        margins = (2 * y - 1)[:, None] * np.column_stack([X, np.ones(7)])
        best = linprog(-margins.sum(axis=0), A_ub=-margins, b_ub=np.zeros(7), bounds=(-1, 1))
        model = LogisticRegression()
        list(model.steps(X, y))
        assert model.outcome_ is (Outcome.NO_OPTIMUM if best.fun < -1e-6 else Outcome.CONVERGED)

    def test_fit_warns_of_separable_classes(self):
        with pytest.warns(ConvergenceWarning, match="l2"):
            LogisticRegression().fit([[0], [1]], [0, 1])


class TestLda:
    def test_exercise_3_5(self):
        case, book = CASES["exercise3.5"], values("exercise3.5")
        means, within, between, direction, cut = LinearDiscriminant().steps(
            *arrays("watermelon-3.0a")
        )
        assert means.mu0 == pytest.approx(case["mu0"], abs=1e-6)
        assert means.mu1 == pytest.approx(case["mu1"], abs=1e-6)
        assert within.Sw == pytest.approx(np.array(case["Sw"]), abs=1e-6)
        assert between.Sb == pytest.approx(np.array(case["Sb"]), abs=1e-6)
        assert direction.w == pytest.approx([book["w(密度)"], book["w(含糖率)"]], abs=1e-6)
        assert (direction.J, cut.midpoint) == pytest.approx(
            (book["J (3.35)"], book["midpoint"]), abs=1e-6
        )

    @given(seeds)
    def test_agrees_with_scikit_learn_under_equal_priors(self, seed):
        X, y = overlapping(seed)
        ours = LinearDiscriminant().fit(X, y)
        theirs = discriminant_analysis.LinearDiscriminantAnalysis(priors=[0.5, 0.5]).fit(X, y)
        assert np.array_equal(ours.predict(X), theirs.predict(X))
        assert ours.coef_ / ours.coef_[0] == pytest.approx(theirs.coef_[0] / theirs.coef_[0, 0])

    @given(seeds)
    def test_no_direction_has_a_larger_criterion(self, seed):
        _, within, between, direction, _ = LinearDiscriminant().steps(*overlapping(seed))
        others = np.random.default_rng(seed).normal(size=(200, 3))
        assert fisher_criterion(direction.w, between.Sb, within.Sw) == pytest.approx(direction.J)
        assert fisher_criterion(others, between.Sb, within.Sw).max() <= direction.J

    def test_repeated_constant_and_tiny_columns_change_nothing(self):
        X, y = overlapping(3)
        padded = np.column_stack([X * [1e-9, 1, 1e9], 2 * X[:, 1], np.full(len(X), 0.1)])
        expected = LinearDiscriminant().fit(X, y).decision_function(X)
        assert LinearDiscriminant().fit(padded, y).decision_function(padded) == pytest.approx(
            expected
        )

    @given(st.floats(-1e9, 1e9))
    def test_a_constant_column_has_exactly_no_scatter(self, constant):
        X, y = overlapping(3)
        X[:, 1] = constant
        _, within, between, *_ = LinearDiscriminant().steps(X, y)
        assert not within.Sw[1].any()
        assert not between.Sb[1].any()

    @given(seeds)
    def test_along_any_direction_the_nearer_projected_mean_wins(self, seed):
        X, y = overlapping(seed)
        w = np.random.default_rng(seed).normal(size=3)
        z = (X @ w)[:, np.newaxis]
        projection = Projection(w, next(LinearDiscriminant().steps(X, y)))
        assert np.array_equal(projection.predict(X), NearestCentroid().fit(z, y).predict(z))

    def test_classes_on_parallel_lines_are_separated_where_a_pseudo_inverse_fails(self):
        X, y = [[0, 0], [1, 1], [5, 5], [1, 0], [2, 1], [6, 5]], [0, 0, 0, 1, 1, 1]
        model = LinearDiscriminant()
        direction = list(model.steps(X, y))[3]
        assert (direction.J, direction.rank, model.score(X, y)) == (math.inf, 1, 1)

    @given(seeds)
    def test_the_quadratic_boundary_is_where_the_densities_meet(self, seed):

        X, y = overlapping(seed)
        densities = [
            multivariate_normal(X[y == label].mean(axis=0), np.cov(X[y == label].T)).logpdf(X)
            for label in (0, 1)
        ]
        ours = QuadraticDiscriminant().fit(X, y).decision_function(X)
        assert ours == pytest.approx(densities[1] - densities[0])
