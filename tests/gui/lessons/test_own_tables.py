"""The target, the features and the rows that a lesson takes from a user's table."""

import itertools

import numpy as np
import pytest

from gui.cli.arguments import parse
from gui.cli.selection import select
from gui.data.dataset import Role
from gui.data.editing.rows import remove_rows
from gui.data.importing import read_table
from gui.engine.run import Run
from gui.engine.summary import summary_line
from gui.lessons.catalogue import CATALOGUE, find
from gui.text import InputError
from gui.workspace.deck import Deck
from gui.workspace.melon.reading import decode_deck
from gui.workspace.melon.writing import encode_deck
from tests.book import last_page, run_of, scene_of, words_of
from tests.own_tables import INPUTS, USABLE, passengers, report, run_on, written


@pytest.mark.parametrize(
    ("file", "lesson", "target", "features"),
    [
        ("regression_no_header.txt", "least-squares", "x3", "x1 x2"),
        ("regression_header.csv", "least-squares", "月租", "面积 房间数"),
        ("regression_whole_score.csv", "least-squares", "grade", "hours sleep"),
        ("int_y.csv", "gradient-descent", "y", "x1 x2"),
        ("names_last.csv", "least-squares", "year", "economy power"),
        ("provinces.csv", "least-squares", "y", "prov a"),
        ("survived_second.csv", "tree", "Survived", "Sex Age Port"),
        ("survived_second.csv", "least-squares", "Age", "Survived Sex Port"),
        ("diagnosis_second.csv", "knn", "diagnosis", "size texture"),
        ("class_first_no_header.data", "knn", "x1", "x2 x3 x4"),
        ("species_first.csv", "tree", "species", "beak wing sex"),
        ("mixed_code_column.csv", "tree", "label", "age fare"),
        ("id_two_words.csv", "knn", "label", "size texture"),
        ("leak.csv", "confusion", "label", "a b"),
        ("serial_number_no_header.data", "knn", "y", "x1 x2"),
        ("regression_header.csv", "validation", "月租", "面积 房间数"),
        ("regression_header.csv", "kd-tree", None, "面积 房间数 月租"),
        ("regression_header.csv", "pca", None, "面积 房间数 月租"),
    ],
)
def test_the_task_chooses_the_target(file, lesson, target, features):
    data = report(INPUTS / file, lesson)["data"]
    assert (data["target"], data["features"]) == (target, features.split())


def test_regressions_on_whole_numbers_are_right():
    assert report(INPUTS / "int_y.csv", "least-squares")["result"]["w"] == pytest.approx([1, 2])
    r2 = report(INPUTS / "regression_whole_score.csv", "least-squares")["result"]["r2"]
    assert r2 == pytest.approx(0.958, abs=5e-4)


def test_a_guess_is_named_beside_its_rivals():
    def guesses(file, *options):
        return [
            note for note in report(INPUTS / file, "tree", *options)["notes"] if "guess" in note
        ]

    (note,) = guesses("target_first_zh.csv")
    assert all(name in note for name in ("好茶", "产地", "叶形"))
    assert guesses("target_first_zh.csv", "--target", "好茶") == []
    assert guesses("diagnosis_second.csv") == []


def test_a_guessed_target_is_a_feature_again_but_a_named_one_is_not(tmp_path):
    data = report(INPUTS / "survived_second.csv", "tree", "--target", "Port")["data"]
    assert data["features"] == ["Survived", "Sex", "Age"]
    named = written(tmp_path / "t.csv", "a,b,label\n1,u,p\n2,v,q\n4,u,p\n8,v,p\n")
    data = report(named, "tree", "--target", "b")["data"]
    assert (data["features"], list(data["left_out"])) == (["a"], ["label"])


def test_naming_the_guess_as_a_feature_moves_the_target():
    data = report(INPUTS / "target_first_zh.csv", "tree", "--features", "产地,叶形")["data"]
    assert (data["target"], data["features"]) == ("好茶", ["产地", "叶形"])


@pytest.mark.parametrize("file", ["price.csv", "species_first.csv", "survived_second.csv"])
def test_changing_lesson_never_alters_the_table(file):
    table = read_table(INPUTS / file).dataset
    lessons = ["least-squares", "softmax", "pca", "mds", "validation"]
    for first, second in itertools.permutations(lessons, 2):
        scene = scene_of(first, table)
        back = scene.with_lesson(find(second)).with_lesson(find(first))
        for ours, theirs in zip(scene.dataset.columns, back.dataset.columns, strict=True):
            assert (ours.role, ours.categories) == (theirs.role, theirs.categories)
            np.testing.assert_array_equal(ours.values, theirs.values)


@pytest.mark.parametrize("file", ["price.csv", "diagnosis_second.csv", "survived_second.csv"])
def test_an_edit_does_not_make_one_lessons_guess_stick(file):
    table = read_table(INPUTS / file).dataset
    for first, second in itertools.permutations(["least-squares", "tree", "pca", "validation"], 2):
        scene = scene_of(first, table)
        other = scene.with_lesson(find(second))
        back = other.with_data(remove_rows(other.dataset, [0])).with_lesson(find(first))
        for ours, theirs in zip(scene.dataset.columns, back.dataset.columns, strict=True):
            assert (ours.role, ours.is_numeric) == (theirs.role, theirs.is_numeric)


@pytest.mark.parametrize("count", [8, 12_000])
@pytest.mark.parametrize("label", [None, "", "全国"])
@pytest.mark.parametrize("place", [0, 1])
def test_a_row_of_sums_needs_no_label(count, label, place):
    x = np.arange(count) * 2
    rows = [[f"区{a}", a, 50_000 - 2 * a] for a in x]
    rows.insert(place * count, [label, x.sum(), (50_000 - 2 * x).sum()])
    lines = [",".join(map(str, row[label is None :])) for row in [["name", "x", "y"], *rows]]
    np.testing.assert_array_equal(
        read_table("\n".join(lines).encode()).dataset.column("x").values, x
    )


@pytest.mark.parametrize(
    "header", ["y_true,pred_lr,pred_svm", "label,lr_pred,svm_pred", "y_test,lr,svm"]
)
def test_the_predictions_of_two_models_are_not_trained_on(tmp_path, header):
    file = written(tmp_path / "t.csv", header + "\n1,0,0\n0,1,1" * 10)
    assert report(file, "confusion")["result"]["accuracy"] == 0


def test_of_two_probabilities_the_positive_one_is_the_score(tmp_path):
    file = written(tmp_path / "t.csv", "label,proba_0,proba_1" + "\n1,0.8,0.2\n0,0.3,0.7" * 10)
    assert report(file, "roc")["result"]["auc"] == 0


def test_an_exact_zero_is_zero_and_the_new_sample_could_exist(tmp_path):
    assert report(INPUTS / "int_y.csv", "least-squares")["result"]["b"] == 0
    run = run_on(passengers(tmp_path / "train.csv"), "least-squares")
    for feature, value in zip(run.samples.features, run.result()["query"], strict=True):
        assert value in feature.distinct or feature.name.original == "Age"


def test_the_target_still_follows_the_task_in_a_saved_file():
    scene = scene_of("least-squares", read_table(INPUTS / "species_first.csv").dataset)
    saved = decode_deck(encode_deck(Deck.of(scene.with_lesson(find("tree"))))).scene_state.scene
    assert str(saved.dataset.target.name) == "species"
    again = Run(saved.with_lesson(find("least-squares"))).advance()
    np.testing.assert_array_equal(again.result()["w"], Run(scene).advance().result()["w"])


@pytest.mark.parametrize(
    ("name", "values", "role"),
    [
        ("student", range(2401, 2413), Role.ID),
        ("melon", range(1, 18), Role.ID),
        ("customerid", range(900, 0, -75), Role.ID),
        ("shop_id", [3, 7] * 6, Role.ID),
        ("", range(500, 512), Role.ID),
        ("Passenger", [*range(1, 9), *range(10, 22)], Role.ID),
        ("患者号", range(1000, 1140, 7), Role.ID),
        ("型号", [3, 7] * 6, Role.FEATURE),
        ("工龄", range(1, 16), Role.FEATURE),
        ("身高", range(160, 172), Role.FEATURE),
        ("temperature", range(20, 40), Role.FEATURE),
        ("year", range(2001, 2021), Role.FEATURE),
        ("harvest", range(2001, 2021), Role.FEATURE),
        ("x", range(1, 31), Role.FEATURE),
        ("dose", range(1, 9), Role.FEATURE),
        ("uric_acid", range(300, 420, 10), Role.FEATURE),
        ("number", [3, 7] * 6, Role.FEATURE),
        ("population", range(100_000, 1_300_000, 100_000), Role.FEATURE),
    ],
)
def test_ids_are_no_features_but_years_and_counts_are(name, values, role):
    rows = [f"{value},{row * 0.37:.2f},{'pq'[row % 2]}" for row, value in enumerate(values)]
    dataset = read_table("\n".join([f"{name},b,label", *rows]).encode()).dataset
    assert dataset.columns[0].role is role


def test_a_typo_holds_up_only_a_column_that_is_used(tmp_path):
    rows = [f"{row}.5,{row * row}.5,{'pq'[row % 2]}" for row in range(30)]
    file = written(tmp_path / "t.csv", "\n".join(["a,b,label", "0.4o3,1.5,p", *rows]))
    assert report(file, "tree", "--features", "b")["data"]["rows_trained_on"] == 31
    with pytest.raises(InputError, match="4o3"):
        report(file, "tree", "--features", "a")


def test_a_passenger_list_needs_no_options(tmp_path):
    file = passengers(tmp_path / "train.csv")
    run = Run(select(parse([str(file)])).deck.scene_state.scene).advance()
    assert run.problem is None
    assert summary_line(run, 12) == (
        "Predict Survived from Pclass, Sex, Age, SibSp, Parch, Fare, Embarked  |  240 rows  |  "
        "Not used: PassengerId, Name, Ticket, Cabin"
    )
    data = report(file, "logistic")["data"]
    assert (data["features"], data["rows_trained_on"]) == (USABLE, 240)
    reasons = data["left_out"]
    assert list(reasons) == ["PassengerId", "Name", "Ticket", "Cabin"]
    for name, cause in zip(reasons, ("labels", "different", "codes", "empty"), strict=True):
        assert cause in reasons[name]


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)
def test_every_lesson_shows_every_page_of_a_passenger_list(entry, tmp_path):
    run = run_on(passengers(tmp_path / "train.csv", 60), entry.id)
    assert run.problem is None
    for index in {step.part: index for index, step in enumerate(run.steps)}.values():
        assert "nan" not in words_of(run.page(index)).split()


def test_the_canvas_opens_on_the_most_telling_measurements(tmp_path):
    for lesson in ("logistic", "tree", "pca"):
        canvas = run_on(passengers(tmp_path / "train.csv"), lesson).lesson.canvas
        assert [str(column.name) for column in canvas.columns] == ["Age", "Fare"]
    canvas = run_of("softmax", "iris").lesson.canvas
    assert [column.name.original for column in canvas.columns] == ["petal length", "petal width"]


def test_predictions_are_no_feature_and_a_lone_feature_is_no_score(tmp_path):
    result = report(INPUTS / "pred_extra.csv", "confusion")["result"]
    assert (result["accuracy"], result["classes"]) == (0, ["a", "b", "c", "d"])
    assert report(INPUTS / "one_feature.csv", "roc")["result"]["auc"] == 1
    both = "size,label,y_pred\n" + "".join(f"{n}.5,{n % 2},{int(n < 6)}\n" for n in range(12))
    file = written(tmp_path / "both.csv", both)
    assert report(file, "confusion")["result"]["accuracy"] == 0.5
    assert report(file, "tree")["data"]["features"] == ["size"]
    alike = written(tmp_path / "alike.csv", "smokes,fit\n" + "yes,no\nno,yes\n" * 6)
    assert report(alike, "confusion")["result"]["accuracy"] == 1


def test_a_class_that_is_only_predicted_is_shown_on_every_page():
    run = run_on(INPUTS / "pred_extra.csv", "confusion")
    for index in range(len(run.steps)):
        assert "nan" not in words_of(run.page(index)).split()
    assert "d" in words_of(last_page(run)).split()


@pytest.mark.parametrize("classifier", ["knn", "logistic", "softmax", "naive-bayes", "tree"])
def test_validation_takes_a_class_of_one_row(classifier):
    printed = report(
        INPUTS / "one_row_class.csv", "validation", "--steps", "--set", f"classifier={classifier}"
    )
    assert printed["result"]["error"] > 0
    assert any("odd" in note for note in printed["notes"])


def test_the_kd_tree_needs_no_class(tmp_path):
    file = written(tmp_path / "six.csv", "x,y\n2,3\n5,4\n9,6\n4,7\n8,1\n7,2\n")
    result = report(file, "kd-tree", "--steps", "--set", "query=3,4.5")["result"]
    assert (result["neighbors"], result["distances"]) == ([1], [pytest.approx(3.25**0.5)])
