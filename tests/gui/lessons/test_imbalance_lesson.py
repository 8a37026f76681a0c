from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics

from algorithms.multiclass import Rebalanced
from gui.engine.script import python_script
from gui.lessons.multiclass.imbalance.settings import METHOD, THRESHOLD
from gui.page.copying import as_text
from gui.page.evaluation import false_stages
from gui.text import Language, set_language
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of
from tests.gui.lessons.test_every_lesson import DEGENERATE, check_run
from tests.scikit import their_logistic

Y = np.repeat([0, 1], [95, 5])
X = np.random.default_rng(3).normal(size=(100, 2)) + 1.5 * Y[:, None]


def test_95_against_5_looks_accurate_and_every_remedy_finds_more():
    run = run_of("imbalance", example="95-to-5")
    plain, *remedies = run.result()["methods"].values()
    assert plain["accuracy"] > 0.9
    assert (plain["recall"], plain["precision"]) == (0, None)
    assert all(remedy["recall"] == 1 for remedy in remedies)
    page = pages_of(run, "score")[0]
    assert "Precision = 0/0 + 0 = undefined" in words_of(page)
    assert mark_of(last_page(run), "line 1").cells[3].text == "–"


def test_every_method_is_trained_without_the_test_rows_and_scored_on_them():
    result = run_of("imbalance", table(X, Y)).result()
    tested = result["test_rows"] - 1
    trained = np.delete(np.arange(100), tested)
    assert np.bincount(Y[tested]).tolist() == [29, 2]
    for method, scores in result["methods"].items():
        predicted = Rebalanced(method=method).fit(X[trained], Y[trained]).predict(X[tested])
        counts = metrics.confusion_matrix(Y[tested], predicted).ravel().tolist()
        assert [scores[name] for name in ("TN", "FP", "FN", "TP")] == counts
        assert scores["recall"] == metrics.recall_score(Y[tested], predicted)
        assert scores["f1"] == pytest.approx(metrics.f1_score(Y[tested], predicted))
        if predicted.any():
            assert scores["precision"] == metrics.precision_score(Y[tested], predicted)


def test_moving_a_test_row_changes_no_model():
    first = run_of("imbalance", table(X, Y))
    moved = X.copy()
    moved[first.result()["test_rows"] - 1] += 50
    second = run_of("imbalance", table(moved, Y))
    for method, model in first.lesson.models.items():
        other = second.lesson.models[method]
        assert np.array_equal(model.learner_.coef_, other.learner_.coef_)


def test_the_tables_own_held_out_rows_are_the_test_even_without_a_positive():
    run = run_of("imbalance", replace(table(X, Y), held_out=np.arange(10)))
    result = run.result()
    assert result["test_rows"].tolist() == list(range(1, 11))
    assert (result["training_sizes"], result["recall"]) == ([85, 5], None)
    assert "table's own" in pages_of(run, "split")[0].caption
    assert result["held_out_accuracy"] == result["accuracy"]


def test_the_positive_class_is_the_rare_one_unless_it_is_named():
    data = table(X, 1 - Y)
    assert str(run_of("imbalance", data).result()["positive"]) == "A"
    named = run_of("imbalance", data, positive="B")
    assert named.result()["training_sizes"] == [3, 66]
    assert "with B as positive" in words_of(last_page(named))
    assert "not one of" in last_page(run_of("imbalance", data, positive="Z")).notes[-1]


def test_three_positives_to_seven_give_a_threshold_of_three_tenths():
    data = replace(table(X[-11:], [0] * 8 + [1] * 3), held_out=np.array([0]))
    (page,) = pages_of(run_of("imbalance", data), "odds")
    assert page.values["threshold"] == 0.3


def test_the_rescaled_probability_follows_equation_3_48():
    run = run_of("imbalance")
    samples, shown = run.lesson.samples, pages_of(run, "rescale")[0].values
    theirs = their_logistic().fit(samples.X, samples.y)
    assert np.isclose(theirs.predict_proba(run.lesson.X_test)[:, 1], shown["y"]).any()
    odds = shown["y"] / (1 - shown["y"]) * 129 / 11
    assert shown["rescaled"] == pytest.approx(odds / (1 + odds))


@pytest.mark.parametrize(("ratio", "title"), [(1, "16 against 16"), (46, "184 against 4")])
def test_the_ratio_thins_whichever_class_has_too_many(ratio, title):
    assert run_of("imbalance", ratio=ratio).page(0).title == title


def test_the_threshold_and_the_final_model_need_no_training():
    run = run_of("imbalance")
    models, before = run.lesson.models.copy(), run.result()["methods"]
    assert run.retune(run.scene.with_changes([METHOD.to("none"), THRESHOLD.to(11 / 140)]))
    result = run.advance().result()
    assert run.lesson.models == models
    assert {name: result[name] for name in before["rescale"]} == before["rescale"]
    assert result["held_out_accuracy"] == result["accuracy"]


def test_smote_between_two_groups_raises_false_alarms():
    methods = run_of("imbalance", example="two-groups").result()["methods"]
    assert methods["smote"]["FP"] > 2 * methods["oversample"]["FP"]


def test_the_scikit_learn_call_is_rescaling():
    run, variables = run_of("imbalance", method="rescale"), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    assert np.array_equal(
        variables["estimator"].predict(variables["X_test"]), variables["predicted"]
    )


@pytest.mark.parametrize(("learner", "ratio"), [("logistic", 3), ("lda", 12), ("tree", 3)])
@pytest.mark.parametrize(
    "name", ["all the same", "duplicates", "collinear", "missing labels", "1e-9 beside 1e9"]
)
def test_degenerate_data_can_be_resampled(qapp, name, learner, ratio):
    """The shared tables are balanced, so as they stand they leave every remedy idle."""
    run = run_of("imbalance", DEGENERATE[name], learner=learner, ratio=ratio)
    assert pages_of(run, "point")
    check_run(run)


def test_a_calculator_reaches_the_new_points_from_the_shown_share():
    for page in pages_of(run_of("imbalance", example="breast-cancer"), "point"):
        for line in as_text(page.formulas).splitlines()[1::2]:
            working, result = line.replace("×", "*").replace("−", "-").split("=")
            assert eval(working) == pytest.approx(float(result), abs=6e-4)


def test_the_strip_counts_its_quarters_except_in_a_question():
    run = run_of("imbalance")
    for name in ("TP", "FN", "FP", "TN"):
        assert mark_of(pages_of(run, "threshold")[0], name).text == f"{name} {run.result()[name]}"
    question = next(step.question() for step in run.steps if step.part == "score")
    assert "TP" not in words_of(run.question_page(question))


def test_the_odds_of_a_nearly_sure_answer_follow_from_the_digits_shown():
    run = run_of("imbalance")
    run.lesson.probabilities["none"][:] = 1 - 2.5e-9
    assert "(1 − 0.9999999975)" in as_text(pages_of(run, "rescale")[0].formulas)


def test_a_sure_tree_has_infinite_odds_and_stays_sure():
    (page,) = pages_of(run_of("imbalance", table(X + 9 * Y[:, None], Y), learner="tree"), "rescale")
    assert "= ∞" in words_of(page)
    assert page.values == {"y": 1, "rescaled": 1}
    assert not any(map(false_stages, page.worked_lines()))


def test_a_leaf_with_the_training_odds_is_negative_by_both_rules():
    data = table([[0, 0]] * 12, [1] * 3 + [0] * 7 + [0, 1])
    run = run_of("imbalance", replace(data, held_out=np.array([10, 11])), learner="tree")
    moved = run.lesson.confusion("none", run.lesson.counted.threshold())
    assert run.lesson.confusion("rescale") == moved
    assert (moved.TP, moved.FP) == (0, 0)


def test_a_lone_row_is_not_called_its_own_neighbour():
    run = run_of("imbalance", table(X[:97], Y[:97]))
    assert run.lesson.sizes[1] == 1
    assert pages_of(run, "point")[0].caption.endswith("SMOTE can only repeat it.")


def test_the_chinese_does_not_call_a_large_positive_class_small():
    set_language(Language.CHINESE)
    (page,) = pages_of(run_of("imbalance", table(X, Y), positive="A"), "counts")
    assert page.caption.endswith("它占全部样本的 95.0%。")


def test_with_the_tables_own_test_rows_only_the_training_rows_reach_the_ratio():
    data = table(X, np.repeat([0, 1], [80, 20]))
    run = run_of("imbalance", replace(data, held_out=np.arange(0, 100, 2)), ratio=10)
    assert (run.page(0).title, run.lesson.sizes) == ("80 against 14", [40, 4])
    assert run.page(0).notes[0].endswith("for the training rows to reach the ratio.")
