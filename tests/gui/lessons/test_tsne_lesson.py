import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist, squareform
from scipy.stats import entropy

from algorithms.reduction.tsne import TSNE
from gui.data.generators import SHAPES, Recipe
from gui.engine.run import Run
from gui.lessons.reduction.tsne.settings import EXAMPLES
from gui.page.evaluation import evaluate, false_stages
from tests.book import last_page, mark_of, pages_of, run_of, scene_of, table, words_of


def test_the_pages_work_out_the_followed_row():
    run = run_of("tsne", "wine", point=40, perplexity=10, iterations=20)
    X, model = run.samples.X, TSNE(10, iterations=20).fit(run.samples.X)
    assert np.array_equal(run.result()["embedding"], model.embedding_)
    distances = squareform(pdist(X))
    nearest = distances[39].argsort()[1]
    assert pages_of(run, "distances")[0].values["nearest"] == nearest + 1
    assert pages_of(run, "width")[0].values["sigma"] == pytest.approx(model.sigma_[39])

    weights = np.exp(-(distances**2) / (2 * model.sigma_[:, None] ** 2)) * (1 - np.eye(len(X)))
    shares = weights / weights.sum(axis=1, keepdims=True)
    there, back = (run.lesson.digits(each) for each in shares[[39, nearest], [nearest, 39]])
    assert f"{there} + {back}/2 × 178" in words_of(pages_of(run, "joint")[0])

    before, after = pages_of(run, "forces")[0], pages_of(run, "update")[0]
    move = mark_of(after, "samples").xy[39] - mark_of(before, "samples").xy[39]
    assert move == pytest.approx(178 / 16 * (before.values["pull"] + before.values["push"]))


def test_the_first_steps_come_before_any_work_on_all_pairs():
    run = Run(scene_of("tsne", example="digits-1000"))
    for index in range(7):
        assert run.advance(0).page(index).figures
    assert run.lesson.made == []


def test_a_gaussian_kernel_crowds_the_digits():
    student, gaussian = (run_of("tsne", example=name).result() for name in ("digits", "crowding"))
    assert student["trustworthiness"] > 0.99 > gaussian["trustworthiness"]


def test_a_tight_and_a_wide_cluster_come_out_alike():
    run = run_of("tsne", example="sizes")
    wide, tight = slice(0, 40), slice(40, 80)
    in_data, on_map = (
        pdist(each[wide]).mean() / pdist(each[tight]).mean()
        for each in (run.samples.X, run.lesson.embedding)
    )
    assert in_data > 8
    assert 0.5 < on_map < 2


def test_it_opens_in_the_plane_with_the_same_neighbours_shown_in_the_data_and_on_the_map():
    run = run_of("tsne")
    assert run.samples.X.shape == (45, 2)
    assert run.page(0).figures[0].drawing
    the_map, data = pages_of(run, "iteration")[-1].figures
    assert data.drawing
    linked = []
    for figure in (the_map, data):
        marks = {mark.key: mark for mark in figure.marks}
        linked.append(cdist(marks["links 2"].ends, marks["samples"].xy).argmin(axis=1).tolist())
    assert linked[0] == linked[1]
    assert linked[0][0] == squareform(pdist(run.samples.X))[0].argsort()[1]


def radii_on(figure):
    return [np.ptp(mark.xy[:, 0]) / 2 for mark in figure.marks if mark.key.startswith("size ")]


@pytest.mark.parametrize("example", ["clusters", "sizes"])
def test_the_circles_are_drawn_unlike_in_the_data_and_alike_on_the_map(example):
    the_map, data = pages_of(run_of("tsne", example=example), "sizes")[0].figures
    (A, B), (A_on_map, B_on_map) = radii_on(data), radii_on(the_map)
    assert B > 4 * A
    assert A_on_map == pytest.approx(B_on_map, rel=0.1)


@pytest.mark.parametrize("example", [each.name for each in EXAMPLES])
def test_every_example_shows_sizes_that_do_not_carry_over(example):
    run = run_of("tsne", example=example)
    page, k = pages_of(run, "sizes")[0], round(run.lesson.perplexity)
    centres = [row.rows[0] for row in page.table.rows]
    in_data, on_map = (
        np.sort(cdist(each[centres], each))[:, k] for each in (run.samples.X, run.lesson.embedding)
    )
    assert radii_on(page.figures[0]) == pytest.approx(on_map)
    assert on_map[0] / on_map[1] > 1.3 * in_data[0] / in_data[1]


def test_the_first_example_shows_a_short_gap_that_becomes_long():
    run = run_of("tsne")
    sides = [row.rows for row in pages_of(run, "gaps")[0].table.rows]
    in_data, on_map = (
        np.array([pdist(each[ends])[0] for ends in sides])
        for each in (run.samples.X, run.lesson.embedding)
    )
    assert in_data[2] < 0.55 * in_data.max()
    assert on_map[2] > 0.9 * on_map.max()


@pytest.mark.parametrize("kernel", ["student", "gaussian"])
def test_the_kl_divergence_is_worked_from_all_the_pairs(kernel):
    run = run_of("tsne", kernel=kernel, iterations=20)
    (line,) = pages_of(run, "iteration")[-1].worked_lines()
    squares = pdist(run.lesson.embedding, "sqeuclidean")
    w = 1 / (1 + squares) if kernel == "student" else np.exp(-squares)
    expected = entropy(squareform(run.lesson.affinities.P, checks=False), w)
    assert evaluate(line.stages[0]).value == pytest.approx(expected)


def test_too_large_a_perplexity_is_explained_and_remedied():
    run = run_of("tsne", "watermelon-3.0a", perplexity=16)
    assert "below 16" in str(run.problem)
    remedied = Run(run.scene.with_changes(run.problem.offers[0].changes)).advance()
    assert remedied.result()["perplexity"] == 4


def test_ties_that_no_width_can_part_are_explained():
    rows = np.repeat([[0, 0], [1, 0], [0, 3]], 8, axis=0)
    run = run_of("tsne", table(rows, np.zeros(24)), perplexity=3)
    assert "No σ meets the target" in pages_of(run, "width")[0].caption
    assert run.result()["trustworthiness"] == 1


def test_a_row_that_is_not_there_is_not_followed():
    assert "Row 99 is not among" in words_of(last_page(run_of("tsne", "apple", point=99)))


def test_a_large_table_is_sampled():
    run = Run(scene_of("tsne", SHAPES["blobs"].generate(Recipe(20_000)))).advance(0)
    assert len(mark_of(run.page(0), "samples").xy) == 3000
    assert "seeded sample of the 20,000" in words_of(run.page(0))


@pytest.mark.parametrize("data", ["wine", "iris", "watermelon-3.0a"])
def test_the_circle_called_crowded_is_the_smaller_in_the_data(data):
    run = run_of("tsne", data, perplexity=5, iterations=10)
    rows = pages_of(run, "sizes")[0].table.rows
    radii = [np.sort(squareform(pdist(run.samples.X))[row.rows[0]])[5] for row in rows]
    assert [row.cells[1].split()[0] for row in rows] == [run.lesson.digits(each) for each in radii]
    assert radii[0] < radii[1]


@pytest.mark.parametrize("kernel", ["student", "gaussian"])
def test_the_working_holds_when_the_first_move_is_cut_off(kernel):
    run = run_of("tsne", "apple", kernel=kernel, learning_rate=1e4, exaggeration=50, iterations=10)
    move, place = pages_of(run, "update")[0].worked_lines()
    assert np.abs(move.result.value).max() == 5
    assert false_stages(move) == false_stages(place) == []


def test_neighbours_that_tie_but_for_rounding_share_equally():
    grid = [(0.37 * column, 0.37 * line) for column in range(6) for line in range(5)]
    run = run_of("tsne", table(grid, np.zeros(30)), perplexity=2, point=13, iterations=10)
    (line,) = pages_of(run, "joint")[0].worked_lines()
    assert line.result.value == pytest.approx((1 / 4 + 1 / 4) / (2 * 30))
    assert false_stages(line) == []


def test_the_learning_rate_comes_a_step_before_the_momentum_and_the_gain():
    run = run_of("tsne", "apple", iterations=10)
    first, second = (pages_of(run, part)[0] for part in ("update", "momentum"))
    assert [sign in words_of(first) for sign in "ημ"] == [True, False]
    (move,) = second.worked_lines()
    assert false_stages(move) == []
    assert second.values["iteration"] == 2


def test_equal_circles_are_not_called_crowded_and_sparse():
    square = table([[0, 0], [1, 0], [0, 1], [1, 1]], np.zeros(4))
    (page,) = pages_of(run_of("tsne", square, iterations=10), "sizes")
    assert [row.cells[1] for row in page.table.rows] == ["1.000 (100%)"] * 2
    assert "sparse" not in page.caption


def test_the_gain_is_described_by_the_last_move():
    (page,) = pages_of(run_of("tsne", iterations=10), "momentum")
    assert "when the force agrees with the last move" in page.caption


def test_the_exaggeration_of_scikit_learn_is_not_called_the_greater():
    counterpart = run_of("tsne", exaggeration=50, iterations=10).lesson.counterpart()
    assert "exaggerates 12 times for 250 iterations" in str(counterpart.differences)
