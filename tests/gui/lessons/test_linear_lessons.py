import pytest

from gui.engine.run import Run
from gui.page.marks import Point
from gui.text import Language, set_language
from tests.book import CASES, last_page, mark_of, pages_of, run_of, table, values, words_of


def accepted(run, position=0):
    return Run(run.scene.with_changes(last_page(run).offers[position].changes)).advance()


class TestGradientDescent:
    def test_a_student_can_match_their_own_program(self):
        data = table([[1], [2], [4]], [2, 3, 7], classes=False)
        settings = {"standardize": "off", "loss": "sum", "start": "1, 0.5", "learning_rate": 0.01}
        run = run_of("gradient-descent", data, iterations=5, **settings)
        w, b, expected = 1.0, 0.5, []
        for _ in range(6):
            errors = {x: w * x + b - y for x, y in ((1, 2), (2, 3), (4, 7))}
            expected.append([w, b, sum(error**2 for error in errors.values())])
            w -= 0.01 * sum(2 * error * x for x, error in errors.items())
            b -= 0.01 * sum(2 * error for error in errors.values())
        headers, *lines = last_page(run).table.whole()
        assert headers == ["t", "w", "b", "E"]
        for line, numbers in zip(lines, expected, strict=True):
            assert [float(cell) for cell in line[1:]] == pytest.approx(numbers)
        assert "E = (−0.500)² + (−0.500)² + (−2.500)² = 6.750" in words_of(run.page(0))

    def test_divergence_names_the_limit_and_offers_a_way_back(self):
        run = run_of("gradient-descent", learning_rate=1.2)
        assert last_page(run).alarm
        assert "needs η below 1.000" in last_page(run).caption
        assert accepted(run).lesson.result()["outcome"] == "converged"

    def test_a_rate_at_the_very_limit_is_explained_too(self):
        assert last_page(run_of("gradient-descent", learning_rate=1, iterations=50)).alarm

    def test_scaling_and_momentum_each_save_iterations(self):
        counts = {
            example: run_of("gradient-descent", example=example).lesson.result()["iterations"]
            for example in ("line", "momentum", "unscaled")
        }
        assert counts["line"] < counts["momentum"] < counts["unscaled"] / 3

    def test_the_contours_are_the_loss(self):
        run = run_of("gradient-descent", "diabetes", iterations=3, x_axis="bmi")
        page = pages_of(run, "update")[-1]
        field, here = mark_of(page, "contours"), mark_of(page, "path").xy[-1:]
        minimum = run.lesson.loss_of(run.lesson.best)
        assert field.function(field.weights, here)[0] + minimum == pytest.approx(
            page.values["loss"]
        )

    @pytest.mark.parametrize("step", [0, 5])
    def test_the_start_lands_where_it_is_dragged_in_either_units(self, step):
        run = run_of("gradient-descent")
        changes = mark_of(run.page(step), "start").drag(Point(2.0, -1.0))
        moved = Run(run.scene.with_changes(changes)).advance()
        assert mark_of(moved.page(step), "start").at == pytest.approx((2, -1))


class TestLogistic:
    @pytest.mark.parametrize("example", ["exercise-3.3", "descent"])
    def test_exercise_3_3(self, example):
        run = run_of("logistic", example=example)
        result, book = run.lesson.result(), values("exercise3.3")
        assert result["cross_entropy"] == pytest.approx(book["loss, sum (3.27)"], abs=1e-6)
        assert result["misclassified"].tolist() == CASES["exercise3.3"]["misclassified"]
        assert "w = (3.158, 12.521)\nb = −4.429" in words_of(last_page(run))

    @pytest.mark.parametrize("solver", ["newton", "gd"])
    def test_separable_classes_stop_in_good_time_and_offer_l2(self, solver):
        run = run_of("logistic", example="separable", solver=solver)
        assert run.lesson.result()["outcome"] == "no-optimum"
        assert run.lesson.result()["iterations"] <= 300
        assert accepted(run).lesson.result()["outcome"] == "converged"

    def test_training_from_the_hand_line_starts_at_its_loss(self):
        run = run_of("logistic", boundary="0.3, 0.4, 0.7, 0.1")
        (page,) = pages_of(run, "loss")
        started = Run(run.scene.with_changes(page.offers[0].changes)).advance()
        assert started.lesson.history[0].loss == pytest.approx(page.values["loss"], rel=1e-5)

    def test_the_other_positive_class_mirrors_the_weights(self):
        assert run_of("logistic", positive="否").lesson.result()["b"] == pytest.approx(4.428865)

    def test_three_classes_are_explained_and_one_can_face_the_rest(self):
        run = run_of("logistic", "iris")
        assert "the data has 3" in last_page(run).caption
        assert accepted(run, 2).samples.y.sum() == 50

    def test_a_slice_is_labelled_and_passes_through_the_means(self):
        run = run_of("logistic", "breast-cancer", l2=1, x_axis="worst area")
        page = last_page(run)
        assert "slice" in page.figures[0].title
        a, b, c = mark_of(page, "boundary").coefficients
        x, y = mark_of(page, "samples").xy.mean(axis=0)
        z = run.lesson.model.decision_function(run.samples.X).mean()
        assert a * x + b * y + c == pytest.approx(z)


class TestLda:
    def test_exercise_3_5(self):
        run = run_of("lda")
        assert (
            run.lesson.result()["misclassified"].tolist() == CASES["exercise3.5"]["misclassified"]
        )
        assert "w = (−0.1465, −0.7387)\nt = −0.2383" in words_of(last_page(run))

    def test_the_points_slide_at_right_angles_onto_w(self):
        run = run_of("lda")
        (page,) = pages_of(run, "slide")
        w, slid = run.lesson.result()["w"], mark_of(page, "samples").xy
        assert slid @ w == pytest.approx(run.samples.X @ w)
        assert (slid - slid[0]) @ [w[1], -w[0]] == pytest.approx(0)

    @pytest.mark.parametrize("angle", [0, 45, 200, 250, 265])
    def test_turning_w_lowers_J(self, angle):
        turned, best = run_of("lda", angle=angle).lesson.chosen().J, values("exercise3.5")
        assert turned < best["J (3.35)"]

    def test_a_singular_scatter_is_explained(self):
        run = run_of("lda", example="singular")
        assert "no inverse" in pages_of(run, "solve")[0].caption
        assert run.lesson.result()["accuracy"] == 1

    def test_chinese_uses_the_books_terms(self):
        set_language(Language.CHINESE)
        assert "类内散度矩阵" in pages_of(run_of("lda"), "within")[0].title


@pytest.mark.parametrize(
    ("data", "settings", "reason"),
    [
        (table([[0], [1], [2], [3]], [0, 0, 1, 1]), {}, "A line separates these classes. "),
        (table([[0], [1], [1], [3]], [0, 0, 1, 1]), {}, "some lie exactly on it"),
        ("breast-cancer", {"solver": "gd"}, "has not reached it yet"),
    ],
)
def test_why_no_optimum_exists_is_told_truly(data, settings, reason):
    assert reason in last_page(run_of("logistic", data, **settings)).caption
