"""What the network lesson says of its units, its epochs and how its training went."""

from tests.book import last_page, pages_of, run_of, table, words_of


def test_steps_that_raise_both_errors_are_not_called_overfitting():
    # The weights that were learnt are thrown away by one epoch of huge steps.
    run = run_of("network", epochs=41, learning_rate=20, events="40: rows=120, learning_rate=0.5")
    before, last = run.lesson.moments[-2:]
    assert last.training_error > 2 * before.training_error
    assert pages_of(run, "verdict")[0].title != "Overfitting"


def test_too_few_epochs_are_among_the_causes_of_much_error():
    (page,) = pages_of(run_of("network", epochs=2), "verdict")
    assert "more epochs" in page.caption


def test_what_a_penalty_has_done_is_not_put_down_to_steps_or_slopes():
    dead = run_of("network", activation="relu", l2=1, epochs=20)
    assert "the usual cause" in pages_of(dead, "verdict")[0].caption
    linear = run_of("network", activation="linear", layers="4, 4, 4", l2=1, epochs=20)
    assert "slopes and weights" in pages_of(linear, "verdict")[0].caption


def test_no_cut_is_claimed_where_there_is_none():
    for settings in ({"start": "zero"}, {"activation": "linear"}, {"layers": 0}):
        run = run_of("network", epochs=1, **settings)
        for page in [*pages_of(run, "unit"), last_page(run)]:
            assert "cut" not in page.caption
    assert pages_of(run, "layers")[0].title == "No hidden layer"


def test_the_caption_of_an_update_has_the_rate():
    (page,) = pages_of(run_of("network", epochs=1), "update")
    assert "moves by η times" in page.caption


def test_only_an_epoch_under_way_is_said_to_be_carried_on_from():
    run = run_of("network", epochs=2)
    assert "from here on" in pages_of(run, "epoch")[0].caption
    assert "from here on" not in pages_of(run, "trained")[0].caption


def test_the_error_of_a_sure_and_wrong_answer_can_be_worked_out():
    data = table([[1, 1], [2, 1], [0, 3], [1, 0]], [0, 1, 0, 1])
    run = run_of("network", data, layers=0, weights="4, 4, 0", standardize="off", epochs=1)
    question = next(step for step in run.steps if step.part == "error").question()
    assert "1 − ŷ = 3.35×10⁻⁴" in words_of(run.question_page(question))
