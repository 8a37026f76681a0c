import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import linear_model, multiclass, svm

from algorithms.multiclass import OutputCodeClassifier, codes, ecoc
from gui.engine.common_parameters import QUERY
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.lessons.index import search
from gui.lessons.multiclass.shared.settings import five_classes
from gui.page.copying import as_text
from gui.text import Language, set_language
from tests.book import (
    CASES,
    arrays,
    last_page,
    mark_of,
    pages_of,
    question_at,
    run_of,
    table,
    values,
    words_of,
)
from tests.scikit import their_logistic

FIGURE = CASES["fig3.4"]


def test_figure_3_4_from_trained_classifiers():
    ovo, ovr = run_of("ovo", example="figure-3.4"), run_of("ovr", example="figure-3.4")
    result = ovo.result()
    pairs = [page.title.split(" against ") for page in pages_of(ovo, "train")]
    assert pairs == FIGURE["ovo_pairs"]
    assert list(map(str, result["answers"])) == FIGURE["ovo_outputs"]
    assert result["votes"].tolist() == list(FIGURE["ovo_votes"].values())
    assert ovr.result()["outputs"].tolist() == FIGURE["ovr_outputs"]
    assert str(result["prediction"]) == str(ovr.result()["prediction"]) == FIGURE["prediction"]

    X, y, query = ovo.samples.X, ovo.samples.y, [result["query"]]
    for run, theirs, side in (
        (ovo, multiclass.OneVsOneClassifier(their_logistic()), 0),
        (ovr, multiclass.OneVsRestClassifier(their_logistic()), 1),
    ):
        expected = [each.predict_proba(query)[0, side] for each in theirs.fit(X, y).estimators_]
        assert run.result()["probabilities"] == pytest.approx(expected, abs=1e-7)


def test_the_index_reaches_both_halves_of_figure_3_4_and_both_sections():
    assert {hit.entry.id for hit in search("图 3.4")} == {"ovo", "ovr"}
    assert {hit.entry.id for hit in search("§3.5")} >= {"ovo", "ovr", "ecoc"}
    assert search("§3.6")[0].entry.id == "imbalance"


def test_votes_build_up_one_at_a_time():
    run = run_of("ovo")
    tallies = [
        "".join(mark_of(page, f"class {label}").text.split()[1] for label in range(4))
        for page in pages_of(run, "answer")
    ]
    assert tallies == ["1000", "1010", "2010", "2020", "2120", "2130"]


def test_every_arrow_points_at_the_class_that_got_the_vote():
    run = run_of("ovo", example="tie")
    page, result = last_page(run), run.result()
    places = mark_of(page, "classes").xy
    heads = [mark_of(page, f"vote {column}").head for column in range(10)]
    nearest = [np.linalg.norm(places - head, axis=1).argmin() for head in heads]
    assert [result["classes"][label] for label in nearest] == result["answers"]


def test_long_names_get_bars_which_can_shorten_them():
    X, y = arrays("iris")
    names = [
        f"Iris {name}, as Anderson measured it" for name in ("setosa", "versicolor", "virginica")
    ]
    run = run_of("ovo", table(X, y, list("abcd"), names))
    tally = [mark_of(last_page(run), f"text {line}").cells[-1].text for line in range(3)]
    assert tally == list(map(str, run.result()["votes"]))


def test_too_many_classes_for_the_ring_get_bars():
    run = run_of("ovo", "digits")
    tally = [mark_of(last_page(run), f"text {line}").cells[-1].text for line in range(10)]
    assert tally == list(map(str, run.result()["votes"]))


@pytest.mark.parametrize("lesson", ["ovo", "ovr"])
def test_a_calculator_gets_each_probability_from_the_shown_weights(lesson):
    run = run_of(lesson, digits=6)
    for page, p in zip(pages_of(run, "answer"), run.result()["probabilities"], strict=True):
        working = as_text(page.formulas).split("=")[1]
        z = eval(working.replace("×", "*").replace("−", "-"))
        assert 1 / (1 + np.exp(-z)) == pytest.approx(p, abs=1e-5)


def test_the_cost_bars_stack_up_to_the_rows_that_are_read():
    (page,) = pages_of(run_of("ovr", "wine"), "cost")
    for method, rows in (("ovo", 2 * 178), ("ovr", 3 * 178)):
        _left, bottom, _right, top = mark_of(page, f"read {method}").bounds.T
        assert (top - bottom).sum() == rows


def test_the_legend_names_only_the_open_ground_that_is_in_view():
    (tied,) = pages_of(run_of("ovo", example="tie"), "undecided")
    (two_classes,) = pages_of(run_of("ovo", "watermelon-3.0a"), "undecided")
    assert "tied votes" in words_of(tied)
    assert "tied votes" not in words_of(two_classes)


@pytest.mark.parametrize(("lesson", "count"), [("ovo", 21), ("ovr", 7)])
def test_the_count_that_is_asked_for_is_worked_on_its_step(lesson, count):
    run = run_of(lesson)
    step = next(step for step in run.steps if step.part == "growth")
    assert step.question().value == count
    assert "N = 7: OvO = 7 × 6/2 = 21 , OvR = 7" in words_of(pages_of(run, "growth")[0])


def test_a_clicker_stops_at_the_first_classifier_and_at_the_one_that_fails():
    steps = run_of("ovr", example="three-blobs").steps
    assert [step.key for step in steps if step.part == "train"] == [True, True, False]


def test_the_cost_of_five_classes():
    run = run_of("ovo", five_classes())
    assert pages_of(run, "cost")[0].values == {
        "classifiers": {"ovo": 10, "ovr": 5},
        "rows": {"ovo": 4 * 80, "ovr": 5 * 80},
    }
    assert [page.values["rows"] for page in pages_of(run, "train")] == [32] * 10


def test_a_tie_goes_to_the_largest_sum_of_margins():
    run = run_of("ovo", example="tie")
    result = run.result()
    tied = np.flatnonzero(result["votes"] == result["votes"].max())
    margins = codes.one_vs_one(5) @ (2 * result["probabilities"] - 1)
    assert len(tied) > 1
    assert result["prediction"] == result["classes"][tied[margins[tied].argmax()]]
    assert pages_of(run, "winner")[0].title.startswith("A tie")


@pytest.mark.parametrize(
    ("example", "claims", "title"),
    [("unclaimed", 0, "No claim"), ("contested", 2, "Several claims")],
)
def test_confidence_settles_what_the_claims_leave_open(example, claims, title):
    run = run_of("ovr", example=example)
    result = run.result()
    assert len(result["claims"]) == claims
    assert result["prediction"] == result["classes"][result["probabilities"].argmax()]
    assert pages_of(run, "winner")[0].title.startswith(title)


@pytest.mark.parametrize(("lesson", "count"), [("ovo", 1), ("ovr", 2)])
def test_the_offers_lead_onto_open_ground_without_training_again(lesson, count):
    run = run_of(lesson, five_classes(), query="0, 3.2")
    learners, offers = run.lesson.model.learners_, pages_of(run, "undecided")[0].offers
    assert (len(offers), run.result()["settled_by_confidence"]) == (count, False)
    for offer in offers:
        assert run.retune(run.scene.with_changes(offer.changes))
        assert run.advance().result()["settled_by_confidence"]
    assert run.lesson.model.learners_ is learners


def test_a_choice_between_equally_sure_trees_is_called_arbitrary():
    run = run_of("ovr", five_classes(), learner="tree", query="0, 3.2")
    offer = pages_of(run, "undecided")[0].offers[0]
    assert offer.changes[0].parameter is QUERY
    moved = Run(run.scene.with_changes(offer.changes)).advance()
    assert "arbitrary" in pages_of(moved, "winner")[0].caption


def test_the_class_in_the_middle_is_the_one_that_fails():
    run = run_of("ovr", example="three-blobs")
    typed = run_of("ovr", example="three-blobs", l2=1)
    assert typed.result()["accuracy"] == values("three_blobs")["training accuracy, one-vs-rest"]
    assert [page.alarm for page in pages_of(run, "train")] == [False, True, False]
    assert "could not learn: f₂." in words_of(last_page(run))


@pytest.mark.parametrize("lesson", ["ovo", "ovr"])
@pytest.mark.parametrize("learner", ["logistic", "lda", "tree"])
def test_the_scikit_learn_call_predicts_the_same(lesson, learner):
    run, variables = run_of(lesson, "iris", learner=learner), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    # scikit-learn's discriminant pools the two covariances by the priors, not by the class sizes.
    assert np.mean(theirs == ours) >= (0.9 if (lesson, learner) == ("ovr", "lda") else 1)


@given(st.integers(2, 7), st.integers(0, 1000))
def test_the_nearest_codeword_has_the_most_votes(classes, seed):
    code = codes.one_vs_one(classes)
    words = np.random.default_rng(seed).choice((-1, 1), (5, code.shape[1]))
    votes = codes.votes(code, words)
    assert np.array_equal(votes, (words[:, None] == code).sum(axis=2))
    assert np.ptp(votes + codes.hamming_distances(code, words)) == 0


def test_a_learner_without_probabilities_will_do():
    X, y = arrays("wine")
    ours = OutputCodeClassifier(linear_model.RidgeClassifier(), "ovr").fit(X, y)
    theirs = multiclass.OneVsRestClassifier(linear_model.RidgeClassifier()).fit(X, y)
    assert np.array_equal(ours.predict(X), theirs.predict(X))
    X, y = arrays("iris")
    ours = OutputCodeClassifier(svm.SVC(), "ovo").fit(X, y)
    theirs = multiclass.OneVsOneClassifier(svm.SVC()).fit(X, y)
    assert np.array_equal(ours.predict(X), theirs.predict(X))


def test_predicting_in_blocks_changes_nothing(monkeypatch):
    X, y = arrays("iris")
    model = OutputCodeClassifier(code="ovo").fit(X, y)
    whole = model.predict(X)
    monkeypatch.setattr(ecoc, "BLOCK_CELLS", 28)
    assert np.array_equal(model.predict(X), whole)


@pytest.mark.parametrize("lesson", ["ovr", "ecoc"])
def test_no_chinese_full_stop_follows_a_subscript_where_it_would_read_as_a_zero(lesson):
    set_language(Language.CHINESE)
    notes = "".join(last_page(run_of(lesson, example="iris")).notes)
    assert "f₂" in notes
    assert "f₂。" not in notes


def at_the_centre_of_four_corners(lesson, shift):
    X = np.array([[-1, 1], [-2, 2], [1, 1], [2, 2], [1, -1], [2, -2], [-1, -1], [-2, -2]])
    data = table(X + shift, [0, 0, 1, 1, 2, 2, 3, 3])
    return run_of(lesson, data, learner="lda", query=f"{shift},{shift}")


@pytest.mark.parametrize("shift", [0, 0.3])
def test_rounding_settles_no_tie(shift):
    assert at_the_centre_of_four_corners("ovo", shift).lesson.bits.tolist() == [-1] * 6
    assert at_the_centre_of_four_corners("ovr", shift).lesson.winner == 0


def test_a_sample_on_the_boundary_is_on_either_side():
    assert question_at(at_the_centre_of_four_corners("ovo", 0), "answer").right == {0, 1}


def test_the_hint_for_tied_votes_leads_to_the_winner():
    run = run_of("ovo", example="tie")
    lesson = run.lesson
    assert "1 − p where it is negative" in question_at(run, "winner").hint
    p = lesson.probabilities
    sums = (lesson.code == 1) @ p + (lesson.code == -1) @ (1 - p)
    assert max(lesson.leaders, key=lambda label: sums[label]) == lesson.winner


def test_claims_whose_p_look_the_same_are_both_accepted():
    run = run_of("ovr", example="contested", learner="lda", query="12,14")
    lesson = run.lesson
    assert [lesson.digits.fixed(lesson.probabilities[k]) for k in (0, 4)] == ["1.000"] * 2
    assert set(question_at(run, "winner").right) == {0, 4}


def test_a_gap_too_small_to_find_is_not_denied():
    y = np.repeat([0, 1, 2], 15)
    X = np.array([[0, 3], [-3, -2], [3, -2]])[y] + np.random.default_rng(2).normal(size=(45, 2))
    run = run_of("ovo", table(X, y))
    across, up = (np.linspace(axis.low, axis.high, 300) for axis in run.lesson.canvas.axes)
    grid = np.column_stack([each.ravel() for each in np.meshgrid(across, up)])
    assert (list(run.lesson.model.decode(grid))[-1].nearest.sum(axis=1) > 1).any()
    assert "apart from slivers" in pages_of(run, "undecided")[0].caption
