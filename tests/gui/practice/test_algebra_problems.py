"""The problems on matrices and projections, solved from only what the student is shown.

Each solver goes on from its own earlier answers as it wrote them, to three decimals.
"""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import pairwise
from sklearn.preprocessing import KernelCenterer

from gui.engine.run import Run
from gui.lessons.catalogue import find
from gui.page.answer_keys import NumberKey
from gui.page.slips import Slip
from gui.practice.problems import draw, words_in
from gui.text import Language, set_language
from tests.book import run_of, table
from tests.gui.lessons.test_clarity import faults_of
from tests.gui.lessons.test_worked_lines import check as check_working
from tests.layout import text_height


def numbers_in(text):
    return np.array(re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-")), dtype=float)


def shown(posed, name):
    return numbers_in(re.search(rf"^{name} = (.*)$", words_in(posed), re.MULTILINE)[1])


def matrix(posed):
    return shown(posed, "A").reshape(2, 2)


def cells(posed):
    return np.array([numbers_in(" ".join(row.cells[1:])) for row in posed.tables[0].rows])


def written(value):
    return np.round(value, 3)


def slope(M, value):
    return (value - M[0, 0]) / M[0, 1]


def transforms(posed):
    A, x, u = matrix(posed), shown(posed, "x"), shown(posed, "u")
    w = u / np.linalg.norm(u)
    z = written(w @ x)
    return [z, z * w[0], (A @ x)[1], np.linalg.det(A), np.linalg.solve(A, x)[0]]


def eigen(posed):
    A = matrix(posed)
    low, high = written(np.linalg.eigvalsh(A))
    form = "Positive definite" if low > 0 else "Negative definite" if high < 0 else "Indefinite"
    return [np.linalg.det(A), high, slope(A, high), form, max(high**2, low**2)]


def svd(posed):
    A = matrix(posed)
    _U, sigma, Vt = np.linalg.svd(A)
    v, largest = written(Vt[0] * np.sign(Vt[0, 0])), written(sigma[0])
    return [(A.T @ A)[0, 1], largest, v[1], A[0] @ v / largest, abs(np.linalg.det(A)) / largest]


def pca(posed):
    X = cells(posed)
    C, value = np.cov(X.T), written(PCA(1).fit(X).explained_variance_[0])
    w = np.array([1, slope(C, value)])
    w = written(w / np.linalg.norm(w))
    return [C[0, 1], value, w[1], value / np.trace(C), w @ (X[0] - X.mean(axis=0))]


def kernel_pca(posed):
    X, alpha = cells(posed), shown(posed, "α₁")
    if width := re.search(r"exp\(−([\d.]+)", posed.statement):
        K = pairwise.rbf_kernel(X, gamma=float(width[1]))
    else:
        K = (X @ X.T + float(re.search(r"x′ \+ (\d)", posed.statement)[1])) ** 2
    z = KernelPCA(1, kernel="precomputed").fit_transform(K)[:, 0]
    assert abs(z @ alpha) == pytest.approx(np.linalg.norm(z), rel=1e-4)
    other = int(numbers_in(posed.questions[0].prompt)[-1]) - 1
    centred = written(KernelCenterer().fit_transform(written(K))[0])
    value = written(centred @ alpha / alpha[0])
    return [K[0, other], centred[other], value, np.sqrt(value) * alpha[0]]


def lda_reduction(posed):
    X, y = cells(posed)[:, :2], cells(posed)[:, 2]
    Sw = len(X) * LinearDiscriminantAnalysis(solver="eigen").fit(X, y).covariance_
    Sb = len(X) * np.cov(X.T, ddof=0) - Sw
    M = written(np.linalg.solve(Sw, Sb))
    value = written(np.linalg.eigvals(M).max())
    return [Sw[0, 1], Sb[0, 0], value, slope(M, value)]


SOLVERS = {
    "transforms": transforms,
    "eigen": eigen,
    "svd": svd,
    "pca": pca,
    "kernel-pca": kernel_pca,
    "lda-reduction": lda_reduction,
}


@pytest.mark.parametrize("lesson", SOLVERS)
@pytest.mark.parametrize(("wants_round", "count"), [(False, 20), (True, 3)])
def test_a_student_who_works_from_the_sheet_is_marked_right(lesson, wants_round, count):
    for seed in range(count):
        posed = draw(find(lesson), seed, wants_round=wants_round).posed
        for question, answer in zip(posed.questions[:-1], SOLVERS[lesson](posed), strict=True):
            typed = f"{answer:.3f}" if isinstance(question.key, NumberKey) else answer
            assert question.key.judge(typed).right, (seed, question.prompt, typed)


def test_a_covariance_over_m_is_named_in_the_entry_and_in_the_eigenvalue():
    for seed in range(5):
        posed = draw(find("pca"), seed).posed
        C = np.cov(cells(posed).T, ddof=0)
        entry, eigenvalue = (question.key for question in posed.questions[:2])
        assert entry.judge(f"{C[0, 1]:.3f}").slip is Slip.N_FOR_N_MINUS_1
        assert eigenvalue.judge(f"{np.linalg.eigvalsh(C)[1]:.3f}").slip is Slip.N_FOR_N_MINUS_1


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("lesson", SOLVERS)
@pytest.mark.parametrize("language", Language)
def test_the_steps_behind_the_answers_hold_and_fit_the_window(lesson, language):
    set_language(language)
    faults = []
    for seed in range(3):
        questions = draw(find(lesson), seed).posed.questions
        run = Run(questions[0].scene).advance()
        check_working(run)
        for index in {run.find(question.step) for question in questions}:
            page = run.page(index)
            found = faults_of(page, text_height(run, index, page))
            faults += [f"{seed}: {run.steps[index].part} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lesson", ["pca", "kernel-pca", "lda-reduction"])
@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    X=arrays(float, (6, 2), elements=st.integers(-2, 2), fill=st.nothing()),
    unit=st.sampled_from([1, 1e-3, 1e3]),
)
def test_the_full_working_of_a_small_table_holds_however_degenerate(lesson, X, unit):
    run = run_of(lesson, table(X * (1, unit), [0, 0, 1, 1, 2, 2], classes="ABC"))
    if run.problem is None:
        check_working(run)


@pytest.mark.parametrize("seed", range(3))
def test_an_answer_from_the_other_eigenvalue_is_named(seed):
    posed = draw(find("eigen"), seed).posed
    A = matrix(posed)
    low = np.linalg.eigvalsh(A)[0]
    for question, answer in zip(posed.questions[1:3], (low, slope(A, low)), strict=True):
        assert question.key.judge(f"{answer:.4f}").slip is Slip.OTHER_EIGENVALUE
