import numpy as np
import pytest

from gui.data import library
from gui.data.plane import labelled_points
from gui.engine.run import Run
from gui.engine.steps import SWEEP_SECONDS
from gui.page.marks import Point
from gui.page.parameters import Place
from gui.text import Language, Text, set_language
from gui.workspace.presentation import Presentation
from gui.workspace.schedule import Schedule
from tests.book import CASES, last_page, mark_of, pages_of, run_of, table, values, words_of


def accepted(run, position=0):
    return Run(run.scene.with_changes(last_page(run).offers[position].changes)).advance()


def drawn(centre, spread):
    classes = np.arange(30) % 2
    xy = centre + spread * (np.random.default_rng(0).normal(size=(30, 2)) + classes[:, None])
    return labelled_points(Text("My points"), xy, classes, 2, drawn=True)


def has_primes(run):
    return any("′" in words_of(run.page(index)) for index in Presentation().stops(run))


class TestScaling:
    @pytest.mark.parametrize("lesson", ["gradient-descent", "logistic"])
    def test_the_first_example_is_plain_with_the_switch_in_sight(self, lesson):
        run = run_of(lesson)
        (switch,) = (each for each in run.lesson.parameters() if each.name == "standardize")
        assert switch.place is Place.PANEL
        assert not has_primes(run)

    @pytest.mark.parametrize(
        ("lesson", "settings"), [("gradient-descent", {}), ("logistic", {"solver": "gd"})]
    )
    @pytest.mark.parametrize(("centre", "spread", "scaled"), [(0, 1.5, False), (4, 0.05, True)])
    def test_drawn_points_are_plain_unless_bunched(self, lesson, settings, centre, spread, scaled):
        run = run_of(lesson, drawn(centre, spread), **settings)
        assert (has_primes(run), run.result()["outcome"]) == (scaled, "converged")
        standardised = run_of(lesson, drawn(centre, spread), standardize="on", **settings)
        assert has_primes(standardised)
        assert run.result()["w"] == pytest.approx(standardised.result()["w"], rel=1e-4)

    def test_a_table_opened_on_the_first_example_is_standardised(self):
        run = Run(run_of("gradient-descent").scene.with_data(library.load("diabetes"))).advance()
        assert pages_of(run, "scaling")
        assert run.result()["outcome"] == "converged"


class TestGradientDescent:
    def test_the_first_step_can_be_taken_by_hand(self):
        (page, *_) = pages_of(run_of("gradient-descent"), "update")
        assert page.values["gradient"] == pytest.approx([2 / 5 * -19, 2 / 5 * 4])
        assert page.values["beta"] == pytest.approx([-0.24, 4.84])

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
        headers, *lines = pages_of(run, "curve")[0].table.whole()
        assert headers == ["t", "w", "b", "E"]
        for line, numbers in zip(lines, expected, strict=True):
            assert [float(cell) for cell in line[1:]] == pytest.approx(numbers)
        assert "E = (−0.500)² + (−0.500)² + (−2.500)² = 6.750" in words_of(run.page(0))

    def test_divergence_names_the_limit_and_offers_a_way_back(self):
        run = run_of("gradient-descent", example="line", learning_rate=1.2)
        assert last_page(run).alarm
        assert "needs η below 1.000" in last_page(run).caption
        assert accepted(run).lesson.result()["outcome"] == "converged"

    def test_a_rate_at_the_very_limit_is_explained_too(self):
        run = run_of("gradient-descent", example="line", learning_rate=1, iterations=50)
        assert last_page(run).alarm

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

    @pytest.mark.parametrize("step", [1, 5])
    def test_the_start_lands_where_it_is_dragged_in_either_units(self, step):
        run = run_of("gradient-descent", example="line")
        changes = mark_of(run.page(step), "start").drag(Point(2.0, -1.0))
        moved = Run(run.scene.with_changes(changes)).advance()
        assert mark_of(moved.page(step), "start").at == pytest.approx((2, -1))


class TestLogistic:
    def test_a_clicker_stops_at_the_odds_and_the_likelihood(self):
        parts = {step.part for step in run_of("logistic").steps if step.key}
        assert parts >= {"odds", "log-odds", "likelihood"}

    def test_the_last_question_is_answered_on_its_page(self):
        run = run_of("logistic")
        assert "to row 14?" in run.steps[-1].question().prompt
        assert "gives row 14 the class good" in words_of(last_page(run))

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
        page = pages_of(run, "update")[-1]
        assert "slice" in page.figures[0].title
        a, b, c = mark_of(page, "boundary").coefficients
        x, y = mark_of(page, "samples").xy.mean(axis=0)
        z = run.lesson.model.decision_function(run.samples.X).mean()
        assert a * x + b * y + c == pytest.approx(z)


class TestLda:
    @pytest.mark.parametrize("example", ["exercise-3.5", "equal", "unequal", "singular"])
    def test_the_right_angle_is_the_one_shown_under_the_feedback(self, example):
        run = run_of("lda", example=example)
        (step,) = (step for step in run.steps if step.part == "criterion")
        question, arrow = step.question(), mark_of(step.page(), "w")
        x, y = np.subtract(arrow.head, arrow.tail)
        shown = f"{np.degrees(np.arctan2(y, x)):.0f}°"
        assert shown in [question.options[each] for each in question.right]

    def test_the_sweep_can_be_followed_and_ends_on_a_stop(self):
        run = run_of("lda")
        first, *frames = (i for i, step in enumerate(run.steps) if step.part == "sweep")
        stops = [step.part for step in run.steps[first : frames[-1] + 2] if step.key]
        assert stops == ["sweep", "peak"]
        assert all(run.steps[index].seconds < SWEEP_SECONDS for index in frames)
        assert 3 <= sum(map(Schedule(run.steps).seconds_of, frames)) <= 5

    def test_the_peak_says_for_which_length_of_w_its_factor_holds(self):
        run = run_of("lda")
        (page,), result = pages_of(run, "peak"), run.result()
        factor, denominator, product = (line.result.value for line in page.worked_lines())
        gap = result["mu0"] - result["mu1"]
        w = np.linalg.solve(result["Sw"], gap)
        w *= np.sqrt(denominator / (w @ result["Sw"] @ w))
        assert result["Sb"] @ w == pytest.approx(product)
        assert product == pytest.approx(factor * gap)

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
        (table([[0], [1], [1], [3]], [0, 0, 1, 1]), {}, "some may lie exactly on it"),
        ("breast-cancer", {"solver": "gd"}, "has not reached it yet"),
    ],
)
def test_why_no_optimum_exists_is_told_truly(data, settings, reason):
    assert reason in last_page(run_of("logistic", data, **settings)).caption
