"""Every model gets the same rows, and a gap is filled from the training rows alone."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from gui.cli.reports import as_json
from gui.data.csv_export import csv_bytes
from gui.engine.comparison import Pinned
from gui.engine.run import Run
from gui.engine.script import python_script, script_dataset, wants_file
from gui.kit.models import CLASSIFIERS
from gui.lessons.catalogue import CATALOGUE, find
from gui.page.parameters import Settings
from gui.text import InputError
from gui.workspace.deck import Deck
from gui.workspace.melon.reading import decode_deck
from gui.workspace.melon.writing import encode_deck
from gui.workspace.schedule import Schedule
from tests.book import pages_of, run_of, words_of
from tests.own_tables import passengers, report, run_on, written


@pytest.fixture
def train(tmp_path):
    return passengers(tmp_path / "train.csv")


def executed(code):
    printed = {}
    variables = {"print": lambda name, value=None: printed.update({str(name): value})}
    exec(code, variables)
    return variables, printed


@pytest.mark.parametrize("missing", ["fill", "drop"])
def test_all_classifiers_are_tested_on_the_same_rows(train, missing):
    def run(lesson, classifier):
        return run_on(train, lesson, f"--set=classifier={classifier}", f"--set=missing={missing}")

    tested = {
        tuple(run("roc", each).result()["test_rows"]) for each in CLASSIFIERS if each != "qda"
    }
    assert len(tested) == 1
    assert (len(tested.pop()) == 72) == (missing == "fill")
    first, second = (run("validation", each).lesson for each in ("naive-bayes", "logistic"))
    np.testing.assert_array_equal(first.samples.rows, second.samples.rows)
    np.testing.assert_array_equal(first.split.folds, second.split.folds)


def test_a_comparison_leaves_the_same_rows_out_on_both_sides(train):
    scene = run_on(train, "logistic", "--set", "missing=drop").scene
    other = Pinned(find("naive-bayes"), Settings()).beside(scene)
    assert len(Run(scene).samples) < 200
    np.testing.assert_array_equal(Run(other).samples.rows, Run(scene).samples.rows)


@pytest.mark.parametrize("lesson", ["roc", "confusion", "imbalance"])
def test_a_gap_gets_the_mean_of_the_training_rows_alone(train, lesson):
    run = run_on(train, lesson)
    ages = np.delete(run.scene.dataset.column("Age").values, run.result()["test_rows"] - 1)
    (page,) = pages_of(run, "fill")
    assert next(iter(page.values["means"].values())) == pytest.approx(np.nanmean(ages))
    assert f"{np.nanmean(ages):.3f}" in words_of(page)


@pytest.mark.parametrize("lesson", ["roc", "confusion"])
def test_filling_leaves_no_name_twice_on_the_timeline(train, lesson):
    titles = [str(span.phase.title) for span in Schedule(run_on(train, lesson).steps).spans]
    assert titles[:3] == ["Test rows", "Fill gaps", "Predict"]


def test_a_method_that_takes_gaps_has_none_filled(train):
    assert pages_of(run_on(train, "tree"), "fill") == []


def test_each_fold_fills_its_own_gaps(train):
    run = run_on(train, "validation", "--set", "classifier=knn")
    variables, _ = executed(python_script(run) + run.lesson.counterpart().code)
    assert np.isnan(variables["X_with_gaps"]).any()
    assert 1 - variables["scores"] == pytest.approx(run.result()["fold_errors"])


def test_the_rows_of_a_second_file_are_held_out(train, tmp_path):
    run = run_on(train, "logistic", "--test", passengers(tmp_path / "test.csv", 100, 900))
    samples, rows = run.samples, np.arange(240, 340)
    np.testing.assert_array_equal(samples.test_rows, rows)
    theirs = make_pipeline(SimpleImputer(), LogisticRegression(C=np.inf, solver="newton-cholesky"))
    theirs.fit(run_on(train, "logistic").samples.X_with_gaps, samples.y)
    accuracy = theirs.score(samples.cells_of(rows), samples.target.values[rows])
    assert run.result()["held_out_accuracy"] == pytest.approx(accuracy)


def test_a_second_file_with_no_labels_is_predicted(train, tmp_path):
    test = passengers(tmp_path / "test.csv", 50, 900, labelled=False)
    printed = report(train, "logistic", "--test", test)
    assert (printed["data"]["rows_trained_on"], len(printed["result"]["unlabelled"])) == (240, 50)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("LABEL,kind,size\nq,V,9.5\np,u,1.5\n", 1.0),
        ("9.5,v,p\n1.5,w,p\n", 0.5),
        ("size,label\n9.5,q\n1.5,p\n", "lacks these features: kind"),
        ("size,kind,label\nbig,v,q\nsmall,u,p\n", "words in the test file"),
        ("size,kind,label\n9.5,v,q.\n1.5,u,p.\n", 1.0),
        ("size,kind,label\n9.5,v,1\n1.5,u,0\n", "classes"),
    ],
)
def test_a_second_file_is_matched_to_the_first(tmp_path, text, outcome):
    first = written(tmp_path / "a.csv", "size,kind,label\n1.1,u,p\n2.2,v,p\n8.1,u,q\n9.9,v,q\n")
    options = (first, "tree", "--test", written(tmp_path / "b.csv", text))
    if isinstance(outcome, str):
        with pytest.raises(InputError, match=outcome):
            report(*options)
    else:
        assert report(*options)["result"]["held_out_accuracy"] == outcome


@pytest.mark.parametrize("words", [("AA", "Aa", "aa"), ("None", "mild", "bad"), ("-", "+", "++")])
@pytest.mark.parametrize("header", ["gene,label\n", ""])
@pytest.mark.parametrize("count", [1, 3])
def test_a_few_test_rows_are_read_as_the_training_table_spells(tmp_path, words, header, count):
    rows = [f"{word},{word}\n" for word in words]
    first = written(tmp_path / "a.csv", "gene,label\n" + "".join(rows * 6))
    second = written(tmp_path / "b.csv", header + "".join(rows[:count]))
    run = run_on(first, "tree", "--test", second)
    assert len(run.samples.test_rows) == count
    assert run.result()["held_out_accuracy"] == 1


@pytest.mark.parametrize("start", [0, 1])
def test_a_libsvm_test_file_may_lack_indices(tmp_path, start):
    a, b, c = range(start, start + 3)
    first = written(tmp_path / "a.svm", f"1 {a}:1 {b}:5 {c}:1\n-1 {a}:1 {b}:2 {c}:1\n" * 4)
    second = written(tmp_path / "b.svm", f"1 {b}:6\n-1 {b}:1\n")
    assert report(first, "tree", "--test", second)["result"]["held_out_accuracy"] == 1


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")  # scikit-learn's own
@pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE if entry.lesson.aim() is None])
def test_the_script_runs_on_a_table_with_no_class(tmp_path, lesson):
    rows = np.random.default_rng(0).normal(size=(40, 3)).round(2)
    text = "a,b,c\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows)
    run = run_on(written(tmp_path / "t.csv", text), lesson)
    counterpart = run.lesson.counterpart()
    _, printed = executed(python_script(run) + (counterpart.code if counterpart else ""))
    assert printed.keys() >= run.lesson.script_outputs.keys()


SCRIPTS = [(entry.id, "") for entry in CATALOGUE if entry.id not in ("roc", "validation")]
SCRIPTS += [
    (lesson, each)
    for lesson in ("roc", "validation")
    for each in ("naive-bayes", "tree", "logistic")
]


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")  # scikit-learn's own
@pytest.mark.parametrize(("lesson", "classifier"), SCRIPTS)
def test_the_script_reads_its_table_from_a_file(tmp_path, lesson, classifier):
    options = ["--test", passengers(tmp_path / "test.csv", 20, 900)]
    options += ["--set", f"classifier={classifier}"] if classifier else []
    run = run_on(passengers(tmp_path / "train.csv", 80), lesson, *options)
    file = tmp_path / "学生 01's.csv"
    file.write_bytes(csv_bytes(script_dataset(run)))
    counterpart, result = (
        run.lesson.counterpart(),
        json.loads(as_json(run.result(), translate=False)),
    )
    for script in (python_script(run, file), python_script(run)):
        _, printed = executed(script + (counterpart.code if counterpart else ""))
        for name in run.lesson.script_outputs:
            np.testing.assert_allclose(printed[name], result[name], rtol=1e-6, atol=1e-9)
    assert len(python_script(run, file)) < 3000


def test_only_a_large_table_wants_a_file():
    assert not wants_file(run_of("softmax", "iris"))
    assert wants_file(run_of("knn", "breast-cancer"))


@pytest.mark.parametrize(("lesson", "complete_only"), [("logistic", True), ("tree", False)])
def test_a_file_of_version_1_keeps_its_rows(train, lesson, complete_only):
    scene = run_on(train, lesson).scene
    saved = json.loads(
        encode_deck(Deck.of(replace(scene, dataset=replace(scene.dataset, guessed=False))))
    )
    saved["version"] = 1
    del saved["scenes"][0]["parameters"]["missing"]
    opened = Run(decode_deck(json.dumps(saved).encode()).scene_state.scene)
    assert (opened.samples.incomplete > 0) == complete_only
