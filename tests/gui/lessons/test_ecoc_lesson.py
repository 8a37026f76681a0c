import pytest

from gui.engine.run import Run
from gui.lessons.multiclass.ecoc.settings import FLIP, read_matrix
from gui.lessons.multiclass.shared.settings import five_classes
from gui.page.evaluation import evaluate
from tests.book import CASES, last_page, mark_of, pages_of, run_of, words_of


@pytest.mark.parametrize("letter", "ab")
def test_figure_3_5(letter):
    run, case = run_of("ecoc", example=f"figure-3.5{letter}"), CASES[f"fig3.5{letter}"]
    result = run.lesson.result()
    assert result["matrix"].tolist() == case["matrix"]
    assert result["codeword"].tolist() == case["test_codeword"]
    assert result["hamming"].tolist() == case["hamming"]
    assert str(result["prediction"]) == case["prediction"]
    assert pages_of(run, "codeword")[0].title == "One classifier errs"


def test_distances_build_up_bit_by_bit():
    totals = [page.values["hamming"].tolist() for page in pages_of(run_of("ecoc"), "bit")]
    assert totals == [[0, 1, 0, 0], [0, 2, 0, 1], [1, 3, 0, 1], [2, 4, 0, 2], [2, 5, 0, 3]]


@pytest.mark.parametrize("bit", range(1, 8))
def test_the_exhaustive_code_corrects_any_one_bit(bit):
    run = run_of("ecoc", example="exhaustive", flip=bit)
    assert "The error is corrected" in words_of(pages_of(run, "winner")[0])


def test_more_flips_can_be_too_many():
    run = run_of("ecoc", example="exhaustive", flip="1, 2, 5")
    assert "not corrected" in words_of(pages_of(run, "winner")[0])


@pytest.mark.parametrize(("learner", "words"), [("tree", "arbitrary"), ("logistic", "settles")])
def test_confidence_is_said_to_settle_a_tie_only_where_it_differs(learner, words):
    (page,) = pages_of(run_of("ecoc", example="exhaustive", flip="1, 2", learner=learner), "winner")
    assert words in page.caption


def test_the_sums_that_settle_a_tie_count_a_flipped_answer_as_it_arrived():
    run = run_of("ecoc", example="exhaustive", flip="1, 2", learner="logistic")
    lines = pages_of(run, "winner")[0].worked_lines()
    sums = [evaluate(line.stages[0]).value for line in lines]
    assert sums == pytest.approx(run.lesson.decoded.support[0, [0, 2]])


def test_the_first_bit_can_be_answered_for_a_sample_off_the_slice():
    run = run_of("ecoc", "iris", query="4.5, 4.5, 3, 0.9")  # it is drawn on the side of −1
    question = next(step for step in run.steps if step.part == "bit").question()
    assert question.solution(run.lesson.digits) == "+1"
    assert "p(+) = 0.999" in words_of(run.question_page(question))


def test_a_column_that_a_line_cannot_learn_is_marked():
    run = run_of("ecoc", example="too-hard")
    assert run.lesson.result()["unlearned_columns"] == [2]
    assert run.lesson.result()["matrix"][:, 1].tolist() == [1, -1, -1, 1]  # the diagonal pairs
    assert [cell.text for cell in mark_of(last_page(run), "header").cells][2] == "f₂!"
    offer = pages_of(run, "train")[1].offers[0]
    assert (
        Run(run.scene.with_changes(offer.changes)).advance().lesson.result()["unlearned_columns"]
        == []
    )


def test_flipping_a_bit_does_not_train_again():
    run = run_of("ecoc")
    learners = run.lesson.model.learners_
    assert run.retune(run.scene.with_changes([FLIP.to(None)]))
    assert run.advance().lesson.model.learners_ is learners
    assert run.lesson.result()["hamming"].tolist() == [2, 5, 0, 3]


def test_a_one_sided_column_is_explained():
    run = run_of("ecoc", matrix="++0 / +-0 / +-0 / ++0", flip="")
    assert "nothing to learn" in pages_of(run, "train")[2].caption


def test_the_books_code_gives_way_on_three_classes():
    run = run_of("ecoc", "iris", code="figure-3.5a")
    assert run.lesson.result()["matrix"].shape == (3, 3)
    assert "is for 4 classes" in last_page(run).notes[-1]


@pytest.mark.parametrize("typed", ["+-0/-++", "1,-1,0; -1,1,1", "+1 −1 0 / －１ 1 1"])
def test_a_matrix_can_be_typed_in_several_ways(typed):
    assert read_matrix(typed).tolist() == [[1, -1, 0], [-1, 1, 1]]


@pytest.mark.parametrize(("distance", "least"), [("hamming", "1."), ("euclidean", "2.")])
def test_the_winner_shows_both_distances_and_names_the_one_that_decides(distance, least):
    (page,) = pages_of(run_of("ecoc", distance=distance), "winner")
    assert [cell.text for cell in mark_of(page, "class 0").cells[-2:]] == ["3", "3.46"]
    assert page.caption.endswith(f"at distance {least}")


def test_a_sample_outside_the_rows_is_within_the_axes():
    page = last_page(run_of("ecoc", example="figure-3.5b"))
    assert mark_of(page, "query").at.y < page.figures[0].y.high


def test_a_zero_leaves_its_class_out_of_the_column():
    run = run_of("ecoc", example="figure-3.5b")
    used = [(~mark_of(page, "samples").dimmed).sum() for page in pages_of(run, "relabel")]
    assert used == [60, 45, 30, 45, 60, 45, 45]


def question_of(run, part):
    return next(step.question() for step in run.steps if step.part == part)


def test_questions_on_a_long_code_give_what_its_hidden_columns_add():
    run = run_of("ecoc", five_classes())
    code, bits = run.lesson.code, run.lesson.bits
    assert code.shape == (5, 15)
    between_rows = (code[0, 7:] != code[1, 7:]).sum()
    asked = run.question_page(question_of(run, "separation"))
    assert f"C1 and C2. The columns not shown add {between_rows}." in words_of(asked)
    for part in ("hamming", "winner"):
        asked = run.question_page(question_of(run, part))
        for label, added in enumerate((code[:, 7:] != bits[7:]).sum(axis=1)):
            assert mark_of(asked, f"class {label}").cells[-1].text == f"+{added}"


@pytest.mark.parametrize(("distance", "zero"), [("hamming", 0.5), ("euclidean", 0.25)])
def test_the_hint_for_a_ternary_code_leads_to_the_decoded_class(distance, zero):
    run = run_of("ecoc", example="figure-3.5b", distance=distance)
    question, code = question_of(run, "winner"), run.lesson.code
    assert f"a 0 counts as {zero} of" in question.hint
    counts = (code * run.lesson.bits < 0).sum(axis=1) + zero * (code == 0).sum(axis=1)
    assert counts.argmin() in question.right


def test_the_distance_of_a_ternary_code_is_not_given_as_why_it_corrects_nothing():
    (page,) = pages_of(run_of("ecoc", five_classes(), code="ovo"), "separation")
    assert "at distance 5.5. This code is not sure" in page.caption


def test_a_column_of_one_sign_is_not_said_to_have_two_sides():
    run = run_of("ecoc", matrix="+++ / ++- / +-+ / +--")
    assert pages_of(run, "relabel")[0].caption.startswith("f₁ lacks a +1 or a −1")
