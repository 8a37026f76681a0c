"""Comparing models: nothing leaks, failures stay apart, and every model fits on the pages."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from algorithms.evaluation.prepared import Prepared
from gui.data.csv_export import csv_bytes
from gui.data.dataset import Column, Dataset, Role
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.kit.models import CLASSIFIERS
from gui.kit.regressors import REGRESSORS
from gui.lessons.catalogue import find
from gui.lessons.evaluation.model_comparison.settings import MODELS
from gui.practice.problems import draw
from gui.text import InputError, Language, Name, set_language
from tests.book import last_page, pages_of, run_of, scene_of, table, words_of
from tests.gui.lessons.test_clarity import faults_of
from tests.gui.lessons.test_every_lesson import some_steps
from tests.layout import text_height

LESSON = "model-comparison"
EVERY_MODEL = ",".join(CLASSIFIERS)


def mixed_table(*, quantity=False, rows=60):
    """Two measurements and a category, all with gaps, and unequal classes."""
    random = np.random.default_rng(1)
    y = (np.arange(rows) % 3 == 0).astype(float)
    X = np.column_stack([random.normal(y), 100 * random.normal(y), random.integers(3, size=rows)])
    target = X[:, 0] + X[:, 2] if quantity else y
    X[::7, 0] = X[2::9, 1] = X[4::11, 2] = np.nan
    columns = (
        Column(Name("a"), X[:, 0]),
        Column(Name("b"), X[:, 1]),
        Column(Name("kind"), X[:, 2] + 1, tuple(map(Name, ["new", "p", "q", "r"]))),
        Column(Name("y"), target, None if quantity else (Name("no"), Name("yes")), Role.TARGET),
    )
    return Dataset(Name("mixed"), columns)


def spoilt(dataset, rows):
    """With huge numbers, a value that no other row has and, for a quantity, another target."""
    columns = []
    for column in dataset.columns:
        values = column.values.copy()
        if column.is_numeric or column.role is Role.FEATURE:
            values[rows] = 1e4 if column.is_numeric else 0
        columns.append(replace(column, values=values))
    return replace(dataset, columns=tuple(columns))


def first_round(dataset, monkeypatch, **settings):
    """The run as far as round 1, and what each prepared model's learner got to learn from."""
    given, steps = [], Prepared.steps

    def watched(self, X, y):
        yield from steps(self, X, y)
        given.append(self.prepared(X))

    with monkeypatch.context() as patch:
        patch.setattr(Prepared, "steps", watched)
        run = Run(scene_of(LESSON, dataset, folds=3, **settings))
        while not run.finished and not any(step.part == "round" for step in run.steps):
            run.advance(0)
    return run.lesson.study, given


@pytest.mark.parametrize(
    "settings",
    [
        {"models": EVERY_MODEL},
        {"models": "logistic,kernel-svm,knn,tree", "method": "bootstrap"},
        {"models": "logistic,knn,naive-bayes", "resampling": "smote"},
        {"models": "svm,knn,tree", "resampling": "undersample"},
        {"regressors": ",".join(REGRESSORS)},
    ],
)
def test_no_test_row_leaks_into_a_model(monkeypatch, settings):
    dataset = mixed_table(quantity="regressors" in settings)
    study, given = first_round(dataset, monkeypatch, **settings)
    tested = study.rounds[0].tested
    assert len(study.running) >= len(study.entrants) - 1
    assert given

    # Half the test rows are spoilt: the learners get the same, and answer the others the same.
    other, other_given = first_round(spoilt(dataset, tested[::2]), monkeypatch, **settings)
    np.testing.assert_array_equal(other.rounds[0].tested, tested)
    for before, after in zip(given, other_given, strict=True):
        np.testing.assert_array_equal(before, after)
    for before, after in zip(study.running, other.running, strict=True):
        answers = (each.rounds[0].predicted[1::2] for each in (before, after))
        np.testing.assert_allclose(*answers, rtol=1e-12, err_msg=before.id)

    # The same change to one training row does reach them.
    _, reached = first_round(spoilt(dataset, study.rounds[0].training[:1]), monkeypatch, **settings)
    assert not any(map(np.array_equal, given, reached))


def test_resampling_pure_noise_does_not_look_like_learning():
    X, y = np.random.default_rng(0).normal(size=(300, 3)), np.arange(300) % 10 == 0
    result = run_of(LESSON, table(X, y), models="knn", k=1, resampling="oversample").result()
    assert result["scores"]["knn"]["auc"]["mean"] == pytest.approx(0.5, abs=0.08)


def test_the_errors_are_scikit_learns_and_the_validation_lessons():
    run = run_of(LESSON, "breast-cancer", models="logistic,naive-bayes,knn", folds=5)
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    errors = dict(zip(run.result()["models"], run.result()["round_errors"], strict=True))
    for name in ("logistic", "knn"):
        assert errors[name] == pytest.approx(1 - variables["scores"][name])
    alone = run_of("validation", "breast-cancer", classifier="naive-bayes", folds=5).result()
    assert errors["naive-bayes"] == pytest.approx(alone["fold_errors"])
    for test in run.result()["tests"]:
        assert test["p"] == pytest.approx(
            stats.ttest_rel(errors[test["a"]], errors[test["b"]]).pvalue
        )


def test_a_model_that_cannot_run_says_why_and_the_others_go_on():
    run = run_of(LESSON, example="too-few-rows")
    assert list(run.result()["failed"]) == ["qda"]
    assert "Quadratic discriminant cannot run. In some round's" in words_of(last_page(run))
    without = run_of(LESSON, example="too-few-rows", models="logistic,naive-bayes,knn,tree")
    assert run.result()["round_errors"] == without.result()["round_errors"]
    assert "No ticked model can run" in str(
        run_of(LESSON, example="too-few-rows", models="qda").problem
    )


def test_a_large_table_is_sampled_unless_more_rows_are_asked_for():
    y = np.arange(5200) % 2
    data = table(np.random.default_rng(0).normal(4 * y)[:, np.newaxis], y)
    run = run_of(LESSON, data, models="lda", folds=2)
    assert "takes 2,000 rows" in words_of(last_page(run))
    assert len(Run(run.scene.with_changes(last_page(run).offers[-1].changes)).samples) == 5200
    whole = run_of(LESSON, data, models="lda,svm", folds=2, rows=6000)
    assert len(whole.samples) == 5200
    assert "up to 5,000 rows" in whole.result()["failed"]["svm"]


def test_validation_states_its_limit_on_a_wide_table():
    data = table(np.random.default_rng(0).normal(size=(5300, 49)), np.arange(5300) % 2)
    run = Run(scene_of("validation", data)).advance(0)
    assert "takes 5,100 rows" in words_of(run.page(0))
    assert len(Run(scene_of("validation", data, rows=100_000)).samples) == 5300


def test_the_table_is_copied_and_exported_whole():
    run = run_of(LESSON)
    header, best, *others = last_page(run).table.whole()
    assert header == ["Model", "Accuracy", "F1", "AUC", "Precision", "Recall"]
    errors = run.result()["round_errors"][run.result()["models"].index("knn")]
    assert best[:2] == [
        "k-nearest neighbours",
        f"{1 - np.mean(errors):.3f} ± {np.std(errors, ddof=1):.3f}",
    ]
    assert len(others) == 4
    first, *_ = csv.DictReader(io.StringIO(csv_bytes(run.product()).decode("utf-8-sig")))
    assert first["Model"] == best[0]
    assert [float(first[f"Error in round {n}"]) for n in range(1, 11)] == pytest.approx(errors)


def test_the_second_table_is_scored_as_if_it_were_the_first():
    run = run_of(LESSON, "iris", models="lda,tree", second_table="wine")
    alone = run_of(LESSON, "wine", models="lda,tree").result()
    assert run.result()["second_table"]["scores"] == alone["scores"]
    assert all(name in words_of(last_page(run)) for name in ("Iris", "Wine"))


@pytest.mark.parametrize("example", ["moons", "rare-class", "quantity"])
def test_the_axis_of_the_verdicts_fits_their_bars_and_zero(example):
    (figure,) = pages_of(run_of(LESSON, example=example), "verdicts")[0].figures
    bars = [mark.xy[:, 0] for mark in figure.marks if mark.key.startswith("span")]
    ends = np.append(bars, 0)
    assert figure.x.low < ends.min() < ends.max() < figure.x.high
    assert np.ptp(ends) > 0.6 * figure.x.length


def test_the_critical_value_stands_beside_the_books():
    (page,) = pages_of(run_of(LESSON), "t-test")
    assert page.printed_lines() == ["Agrees with what the watermelon book prints: t 2.262"]


def test_ticks_are_read_in_any_order_and_refused_by_name():
    assert MODELS.parse("Tree，knn  svm,") == ("svm", "knn", "tree")
    for typed in ("", ",", "knn, nope"):
        with pytest.raises(InputError, match="one or more of logistic, softmax"):
            MODELS.parse(typed)


def test_every_model_fits_on_every_page_even_with_twenty(qapp):
    run = run_of(LESSON, "moons", models=EVERY_MODEL, folds=3)
    entrants = run.lesson.study.entrants
    for place in range(len(entrants), 20):
        entrants.append(replace(entrants[place % 4], id=f"more-{place}", place=place))
        entrants[-1].model, entrants[-1].untrained = entrants[0].model, entrants[0].untrained
    for language in Language:
        set_language(language)
        for index in some_steps(run):
            page = run.page(index)
            assert list(faults_of(page, text_height(run, index, page))) == [], page.title


@pytest.mark.parametrize("seed", range(20))
def test_the_practice_problem_can_be_solved_from_its_table(seed):
    posed = draw(find(LESSON), seed).posed
    A, B = np.array([row.cells[1:] for row in posed.tables[0].rows], dtype=float).T
    mu, sigma = round((A - B).mean(), 3), round((A - B).std(ddof=1), 3)
    verdict = "C" if stats.ttest_rel(A, B).pvalue > 0.05 else "A" if mu < 0 else "B"
    answers = [mu, sigma, f"{abs(5**0.5 * mu / sigma):.3f}", verdict]
    for question, answer in zip(posed.questions, answers, strict=False):
        assert question.key.judge(str(answer)).right, question.prompt


def test_a_tie_for_first_place_is_told():
    (page,) = pages_of(run_of(LESSON, example="too-few-rows"), "roc")
    assert "Tied for first place: Naive Bayes, k-nearest neighbours, Decision tree." in page.notes

    apart = table([[x] for x in (0, 1, 2, 3, 20, 21, 22, 23)], [0] * 4 + [1] * 4)
    (page,) = pages_of(run_of(LESSON, apart, models="logistic,tree", folds=2), "spread")
    assert "Tied for first place: Logistic regression, Decision tree." in page.notes


@pytest.mark.parametrize(("positives", "measure"), [(6, "F1"), (54, "AUC")])
def test_unequal_classes_point_to_a_measure_that_they_do_not_flatter(positives, measure):
    data = table(np.random.default_rng(0).normal(size=(60, 2)), np.arange(60) < positives)
    run = run_of(LESSON, data, models="logistic", folds=3)
    assert f"scores 90.0%: see {measure}." in words_of(last_page(run))


def test_differences_are_labelled_in_any_unit():
    x = np.arange(20.0)
    run = run_of(LESSON, table(x[:, np.newaxis], 1e-7 * np.sin(x), classes=False), folds=5)
    assert "0" not in words_of(pages_of(run, "differences")[0]).splitlines()


@pytest.mark.parametrize(("alpha", "words"), [(0.5, "at most α"), (0.001, "above α")])
def test_the_verdict_holds_at_any_level(alpha, words):
    run = run_of(LESSON, models="logistic,knn", alpha=alpha)
    assert words in pages_of(run, "t-test")[0].caption


def test_two_folds_are_not_said_to_share_training_rows():
    (page,) = pages_of(run_of(LESSON, models="logistic,knn,tree", folds=2), "verdicts")
    assert "The rounds reuse the same rows" in page.notes[0]
