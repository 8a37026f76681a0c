"""The MDS, Isomap and LLE lessons, as a student would try them."""

import json
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

from gui.data.importing import read_table
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.kit.places import CHINA
from gui.lessons.index import search
from gui.lessons.reduction.shared.unrolling import unrolled
from gui.page.copying import as_text
from gui.page.evaluation import evaluate
from gui.page.marks import Card
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of

ROOT = Path(__file__).parents[3]
RECTANGLE = [3, 4, 5, 5, 4, 3]  # the distances of A, B, C and D, pair by pair
TABLES = {
    "full": ",A,B,C,D\nA,0,3,4,5\nB,3,0,5,4\nC,4,5,0,3\nD,5,4,3,0\n",
    "lower": "城市,甲,乙,丙,丁\n甲,0,,,\n乙,3,0,,\n丙,4,5,0,\n丁,5,4,3,0\n",
    "upper, with dashes": "city,A,B,C,D\nA,-,3,4,5\nB,,-,5,4\nC,,,-,3\nD,,,,-\n",
    "lower, no diagonal": "city,A,B,C,D\nA,,,,\nB,3,,,\nC,4,5,,\nD,5,4,3,\n",
    "rows that stop short": "city,A,B,C,D\nA,0\nB,3,0\nC,4,5,0\nD,5,4,3,0\n",
    "padded with zeros": ",A,B,C,D\nA,0,0,0,0\nB,3,0,0,0\nC,4,5,0,0\nD,5,4,3,0\n",
    "columns in another order": ",D,B,C,A\nA,5,3,4,0\nB,4,0,5,3\nC,3,5,0,4\nD,0,4,3,5\n",
    "abbreviated header": ",Al,Be,Ce,De\nAlba,0,3,4,5\nBern,3,0,5,4\nCeva,4,5,0,3\nDeal,5,4,3,0\n",
    "lower atlas": ",A,B,C\nB,3,,\nC,4,5,\nD,5,4,3\n",
    "upper atlas": ",B,C,D\nA,3,4,5\nB,,5,4\nC,,,3\n",
    "numbered": ",1,2,3,4\n1,0,3,4,5\n2,3,0,5,4\n3,4,5,0,3\n4,5,4,3,0\n",
    "no names": "0,3,4,5\n3,0,5,4\n4,5,0,3\n5,4,3,0\n",
}


def mds_of(text):
    return run_of("mds", read_table(text.encode()).dataset)


@pytest.mark.parametrize("name", TABLES)
def test_a_table_of_distances_gives_its_shape_back(name):
    result = mds_of(TABLES[name]).result()
    assert result["input"] == "distances"
    assert pdist(result["embedding"]) == pytest.approx(RECTANGLE)
    assert result["eigenvalues"] == pytest.approx([16, 9])


def test_the_command_line_takes_a_triangle(tmp_path):
    (tmp_path / "towns.csv").write_text(TABLES["lower"], encoding="gb18030")
    command = [
        sys.executable,
        "main.py",
        "run",
        "--lesson",
        "mds",
        "--data",
        tmp_path / "towns.csv",
    ]
    result = json.loads(subprocess.check_output(command, cwd=ROOT))["result"]
    assert result["labels"] == list("甲乙丙丁")
    assert pdist(result["embedding"]) == pytest.approx(RECTANGLE)


def test_a_square_table_of_features_is_not_taken_for_distances():
    assert mds_of("name,a,b,c\nP,1.5,2,3\nQ,4,5.5,6\nR,7,8,1.5\n").result()["input"] == "features"


@pytest.mark.parametrize(
    ("cell", "words"), [("", "from A to C is missing"), ("-4", "from C to A is impossible")]
)
def test_a_faulty_cell_is_named(cell, words):
    run = mds_of(f",A,B,C\nA,0,,\nB,3,0,\nC,{cell},5,0\n")
    assert words in last_page(run).caption


def test_unequal_directions_are_averaged_with_a_note():
    run = mds_of(",A,B,C\nA,0,2,4\nB,4,0,5\nC,4,5,0\n")
    assert pdist(run.result()["embedding"]) == pytest.approx([3, 4, 5])
    assert "between A and B" in " ".join(run.notes())


def test_the_cities_come_back_with_north_up():
    xy = mark_of(last_page(run_of("mds")), "samples").xy
    assert np.corrcoef(xy[:, 0], [city.longitude for city in CHINA])[0, 1] > 0.98
    assert np.corrcoef(xy[:, 1], [city.latitude for city in CHINA])[0, 1] > 0.98
    assert np.linalg.norm(xy[0] - xy[1]) == pytest.approx(1067, rel=0.01)  # Beijing to Shanghai


def test_only_a_table_that_is_not_euclidean_has_negative_eigenvalues():
    roads = run_of("mds", example="roads")
    centring = np.eye(4) - 1 / 4
    lowest = np.linalg.eigvalsh(-0.5 * centring @ roads.samples.X**2 @ centring)[0]
    assert roads.result()["lowest_negative_eigenvalues"] == pytest.approx([lowest])
    assert "is negative, " in pages_of(roads, "eigenvalues")[0].caption
    assert len(mds_of(TABLES["full"]).result()["lowest_negative_eigenvalues"]) == 0


def test_the_local_minimum_is_one():
    stuck = run_of("mds", example="local-minimum").result()
    best = run_of("mds", example="local-minimum", start="classical").result()
    assert stuck["converged"]
    assert stuck["stress"] > 1.3 * best["stress"]


@pytest.mark.parametrize(("lesson", "example"), [("mds", None), ("isomap", None), ("lle", None)])
def test_the_scikit_learn_call_gives_the_same_map(lesson, example):
    run, variables = run_of(lesson, example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    ours, theirs = pdist(run.lesson.embedding), pdist(variables["estimator"].embedding_)
    np.testing.assert_allclose(ours, theirs, atol=1e-3 * ours.max())


@pytest.mark.parametrize("lesson", ["isomap", "lle"])
@pytest.mark.parametrize(
    ("example", "unrolls"), [("swiss-roll", True), ("spiral", True), ("short-circuit", False)]
)
def test_the_first_coordinate_follows_the_sheet_unless_it_short_circuits(lesson, example, unrolls):
    run = run_of(lesson, example=example)
    agreement = abs(np.corrcoef(run.lesson.embedding[:, 0], np.arange(len(run.samples)))[0, 1])
    assert (agreement > 0.97) == unrolls
    assert last_page(run).alarm == ("short circuits" in " ".join(run.notes())) == (not unrolls)


def test_the_short_circuits_do_jump_between_folds():
    edges = run_of("isomap", example="short-circuit").result()["suspected_short_circuits"]
    assert np.ptp(edges, axis=1).min() > 200  # the rows run along the roll


def test_a_gap_in_the_sample_is_no_short_circuit():
    assert run_of("isomap", "swiss-roll").notes() == []


def test_by_hand_a_click_picks_and_a_drag_turns(start):
    user = start("isomap", "s-curve")
    user.keys("End")
    far = int(np.abs(user.player.run.lesson.embedding[:, 0]).argmin())
    user.click(user.at_row(far))
    assert user.player.run.result()["path"][-1] == far + 1
    user.keys("Home")
    before = mark_of(user.page, "samples").xy
    user.drag(user.at(-1, 1), user.at(-0.8, 1), user.at(-0.5, 1))
    assert not np.allclose(mark_of(user.page, "samples").xy, before)


@pytest.mark.parametrize("lesson", ["isomap", "lle"])
def test_a_graph_in_pieces_is_told_and_the_offer_mends_it(lesson):
    run = run_of(lesson, example="falls-apart")
    assert f"falls apart into {run.result()['pieces']} pieces" in words_of(last_page(run))
    mended = Run(run.scene.with_changes(last_page(run).offers[0].changes)).advance()
    assert (mended.result()["pieces"], last_page(mended).alarm) == (1, False)


def test_two_clicks_pick_the_pair_without_training_again():
    run = run_of("isomap")
    model = run.lesson.model
    for sample in (40, 500):
        click = mark_of(pages_of(run, "path")[0], "samples").pick(sample)
        assert run.retune(run.scene.with_changes(click))
        run.advance()
    assert run.lesson.model is model
    assert run.result()["path"][[0, -1]].tolist() == [41, 501]


@pytest.mark.parametrize("lesson", ["isomap", "lle"])
def test_too_large_a_k_is_lowered_with_a_note(lesson):
    run = run_of(lesson, table(np.arange(10.0).reshape(5, 2) ** 2, np.zeros(5)), k=50)
    assert run.result()["k"] == 4
    assert "k = 4 is used" in " ".join(run.notes())


def test_the_unrolling_starts_at_the_data_and_ends_at_the_map():
    start, end = np.random.default_rng(0).normal(size=(2, 50, 2))
    for share, shape in ((0, start), (1, end)):
        ratios = pdist(unrolled(start, end, share)) / pdist(shape)
        assert ratios == pytest.approx(ratios[0])


def cells_of(page, key):
    figure = next(figure for figure in page.figures if figure.key == key)
    cards = [mark for mark in figure.marks if isinstance(mark, Card) and mark.cells]
    return [[cell.text for cell in card.cells] for card in cards]


def test_long_names_head_the_rows_and_their_numbers_the_columns():
    header, first, *_ = cells_of(pages_of(run_of("mds"), "distances")[0], "matrix")
    assert header[1:] == [str(number) for number in range(1, 11)]
    assert first[:4] == ["1 Beijing", "0", "1067", "1888"]


def test_the_means_beside_the_squares_are_those_of_the_formula():
    cells = cells_of(pages_of(run_of("mds", example="roads"), "squares")[0], "matrix")
    assert cells[-1] == ["mean", "30.5", "36.5", "42.5", "12.5", "30.5"]
    assert [row[-1] for row in cells] == cells[-1]


def test_the_triangle_has_the_sides_of_equation_10_3_where_there_is_one():
    run = mds_of(TABLES["full"])
    corners = mark_of(pages_of(run, "squares")[0], "sides").xy
    assert pdist(corners) == pytest.approx([0.5, 1, 0.5])  # the centre halves a diagonal
    junction = pages_of(run_of("mds", example="roads", point=4), "squares")[0]
    assert [figure.key for figure in junction.figures] == ["matrix"]  # b(O, O) is negative


@pytest.mark.parametrize("example", ["cities", "world", "iris"])
def test_a_calculator_gives_the_printed_coordinate(example):
    for page in pages_of(run_of("mds", example=example), "coordinate"):
        working = as_text(page.formulas[:1]).partition("√")[2].replace("−", "-")
        value, entry, printed = map(float, re.findall(r"-?[\d.]+", working))
        assert value**0.5 * entry == pytest.approx(printed, abs=1e-3)


def test_the_eigenvalues_shown_for_features_are_those_of_b():
    run = run_of("mds", example="iris")
    shown = pages_of(run, "eigenvalues")[0].values["eigenvalues"]
    assert shown == pytest.approx(np.linalg.eigvalsh(run.lesson.B)[::-1][:5], abs=1e-9)


@pytest.mark.parametrize(("example", "stuck"), [("local-minimum", True), ("random-start", False)])
def test_only_a_stuck_map_is_called_stuck(example, stuck):
    assert last_page(run_of("mds", example=example)).caption.startswith("Stuck") == stuck


def test_a_matrix_runs_along_the_sheet():
    heat = mark_of(pages_of(run_of("isomap", example="spiral"), "geodesics")[0], "matrix")
    assert (np.diff(heat.values[0]) > 0).all()


def test_the_path_of_the_short_circuit_example_takes_one():
    result = run_of("isomap", example="short-circuit").result()
    edges = {frozenset(edge) for edge in result["suspected_short_circuits"].tolist()}
    assert edges & {frozenset(edge) for edge in pairwise(result["path"].tolist())}


def test_a_collapsed_map_offers_a_larger_k_even_if_the_graph_is_whole():
    X = [[0, 0], [0, 1], [1.5, 0], [5, 0], [8.5, 0], [10, 0], [10, 1]]
    run = run_of("lle", table(X, np.zeros(7)), k=2)
    assert (run.result()["pieces"], run.result()["closed_groups"]) == (1, 2)
    assert "Try k = 6" in str(last_page(run).offers[0].label)


def test_a_map_of_one_dimension_has_no_second_axis():
    figure = last_page(run_of("isomap", example="spiral")).figures[1]
    assert (figure.x.label, figure.y.label, figure.equal) == ("z₁", "", False)


def test_the_eigenvalues_of_a_collapsed_map_are_shown_as_0():
    assert "λ₂ = 0\n" in words_of(pages_of(run_of("lle", example="falls-apart"), "coordinate")[1])


@pytest.mark.parametrize("entry", [4, -4])
def test_a_table_is_said_to_hold_distances_only_if_mds_reads_it_so(entry):
    square = table([[0, 3, entry], [3, 0, 5], [entry, 5, 0]], [0, 1, 0])
    notes = " ".join(map(str, run_of("pca", square).samples.notes))
    assert ("reads it as distances" in notes) == (entry > 0)
    assert run_of("mds", square).result()["input"] == ("distances" if entry > 0 else "features")


def test_the_relative_stress_counts_every_pair():
    run = run_of("isomap", example="digits")
    wanted = run.lesson.model.geodesic_[np.triu_indices(500, 1)]
    expected = np.linalg.norm(pdist(run.lesson.embedding) - wanted) / np.linalg.norm(wanted)
    assert run.result()["relative_stress"] == pytest.approx(expected)


def test_the_stress_is_worked_from_all_the_pairs():
    run = run_of("mds", example="world", point=5, other=2)
    (line,) = pages_of(run, "stress")[0].worked_lines()
    errors = pdist(run.result()["classical_embedding"]) - squareform(run.samples.X)
    assert evaluate(line.stages[0]).value == pytest.approx(errors @ errors)


def test_the_search_is_worked_for_another_row_even_if_j_is_the_nearest_to_i():
    run = run_of("isomap", table([[0, 0], [1, 0], [3, 0], [6, 1]], np.zeros(4)), point=1, other=2)
    step = next(step for step in run.steps if step.part == "spread")
    assert step.question().value == 1
    assert "g(1, 2) = " in words_of(step.page())


def test_the_page_after_the_guess_at_the_detour_gives_the_detour():
    run = run_of("isomap")
    step = next(step for step in run.steps if step.question)
    times = run.result()["geodesic_distance"] / run.result()["straight_distance"]
    assert (step.question().right, times > 3) == ({3}, True)
    assert f"{times:.3f} times" in step.page().caption


@pytest.mark.parametrize("lesson", ["mds", "isomap", "lle"])
def test_the_canvas_leads_the_first_and_the_last_page_with_the_map_beside_it(lesson):
    run = run_of(lesson, "watermelon-3.0a")
    canvas, flat = last_page(run).figures
    assert run.page(0).figures[0].drawing == canvas.drawing is not None
    assert flat.key == "map"


def test_isomap_is_suggested_only_where_mds_fits_badly():
    assert "Isomap" in words_of(last_page(run_of("mds", example="swiss-roll")))
    assert "Isomap" not in words_of(last_page(run_of("mds", example="iris")))


def test_a_stuck_map_offers_the_start_that_frees_it():
    stuck = run_of("mds", example="local-minimum")
    freed = Run(stuck.scene.with_changes(last_page(stuck).offers[0].changes)).advance()
    assert freed.result()["stress"] < stuck.result()["stress"] / 100


@pytest.mark.parametrize(
    ("typed", "lesson", "title"),
    [
        ("式（10.12）", "mds", "Coordinate 1"),
        ("图10.3", "mds", "Only the distances"),
        ("图10.7", "isomap", "The geodesic distance"),
        ("10.28", "lle", "Its weights"),
        ("Fig. 10.9", "lle", "The finished map"),
    ],
)
def test_the_books_numbers_lead_to_their_steps(typed, lesson, title):
    scene, address = search(typed)[0].destination()
    run = Run(scene).advance()
    assert (scene.entry.id, run.page(run.find(address)).title) == (lesson, title)


def test_an_inner_product_worked_from_small_givens_is_accepted():
    for X in np.random.default_rng(0).uniform(0.1, 0.9, (25, 9, 2)).round(3):
        run = run_of("mds", table(X, np.zeros(9)), iterations=0, point=1, other=2)
        question = next(step for step in run.steps if step.part == "centre").question()
        shown = re.findall(r" = (\S+)", words_of(run.question_page(question)))
        assert question.is_right("-0.5 * ({} - {} - {} + {})".format(*shown))


def test_no_iterations_give_the_classical_map_from_either_start():
    result = run_of("mds", example="random-start", iterations=0).result()
    assert np.array_equal(result["embedding"], result["classical_embedding"])


def u_shape(height, width):
    left = [(0, y) for y in range(height, 0, -1)]
    right = [(width, y) for y in range(1, height + 1)]
    return np.array([*left, *((x, 0) for x in range(width + 1)), *right])


def detour_question(run):
    return next(step for step in run.steps if step.part == "path").question()


@pytest.mark.parametrize(("width", "right"), [(3, {2}), (12, {1, 2})])
def test_a_detour_on_the_border_of_two_options_is_not_judged_by_rounding(width, right):
    X = (u_shape(3, width) + 1.1).round(6)
    run = run_of("isomap", table(X, np.zeros(len(X))), k=2, point=1, other=len(X))
    assert detour_question(run).right == right


@pytest.mark.parametrize("unit", [1, 0.1, 0.3])
def test_the_search_reaches_the_same_rows_in_any_unit(unit):
    X = (unit * u_shape(3, 3)).round(6)
    run = run_of("isomap", table(X, np.zeros(10)), k=2, point=1, other=10)
    assert [page.values["reached"] for page in pages_of(run, "spread")] == [2, 4, 5, 7, 8, 10]


def test_the_question_on_the_detour_shows_the_bridges_that_the_path_may_take():
    run = run_of("isomap", example="falls-apart")
    bridges = mark_of(detour_question(run), "bridges")
    assert len(bridges.starts) == run.result()["pieces"] - 1


@pytest.mark.parametrize("scales", [(1, 100), (1, 1, 1, 1, 1)])
def test_a_detour_that_the_picture_distorts_comes_with_its_lengths(scales):
    X = np.random.default_rng(0).normal(size=(40, len(scales))) * scales
    run = run_of("isomap", table(X, np.zeros(40)), k=4)
    words, result = words_of(run.question_page(detour_question(run))), run.result()
    count, mean = re.search(r"has (\d+) edges, of mean length (\S+)\.", words).groups()
    assert int(count) * float(mean) == pytest.approx(result["geodesic_distance"], rel=1e-3)
    assert f"= {result['straight_distance']:.3f}" in words


def test_a_negative_eigenvalue_of_the_geodesics_is_not_called_a_spread():
    (page,) = pages_of(run_of("isomap", example="spiral"), "eigenvalues")
    assert len(page.values["negative"])
    assert page.caption.startswith("Each positive eigenvalue")


def test_the_ridge_of_a_row_among_its_duplicates_is_explained():
    X = [[0, 0], [0, 0], [0, 0], [1, 2], [3, 1]]
    (page,) = pages_of(run_of("lle", table(X, np.zeros(5)), k=2, point=1), "products")
    assert "tr(C) is 0, so 1 takes its place" in words_of(page)
