from dataclasses import replace

import numpy as np
import pytest

from algorithms.trees import Split
from gui.engine.run import Run
from gui.engine.steps import Address
from gui.engine.tracing import Trace
from gui.kit.trees.diagram import key_of
from gui.lessons.index import search
from gui.lessons.trees.tree.typed_splits import read_splits, spell_splits
from gui.page.marks import Card
from gui.text import Language, set_language
from tests.book import last_page, mark_of, pages_of, run_of, table, words_of


def test_the_apple_arithmetic():
    set_language(Language.CHINESE)
    run = run_of("tree")
    assert "Ent(D) = −( 6/10 log₂ 6/10 + 4/10 log₂ 4/10 ) = 0.971" in words_of(run.page(0))
    working = "Gain(底色) = 0.971 − ( 2/10 × 0.000 + 5/10 × 0.722 + 3/10 × 0.000) = 0.610"
    assert working in words_of(run.page(1))


@pytest.mark.parametrize("data", [None, "iris", "watermelon-2.0"])
def test_the_last_leaf_is_a_stop(data):
    steps = run_of("tree", data).steps
    rules = next(index for index, step in enumerate(steps) if step.part == "rules")
    assert (steps[rules - 1].part, steps[rules - 1].key) == ("leaf", True)


def test_a_tree_too_large_for_the_side_leads_at_the_end_unless_the_points_are_drawn():
    def tree_leads(data, **settings):
        leader = last_page(run_of("tree", data, **settings)).figures[0]
        return any(mark.key.startswith("node") for mark in leader.marks)

    random = np.random.default_rng(0)
    noise = table(random.normal(size=(40, 2)), random.integers(2, size=40), classes="AB")
    assert tree_leads(noise)
    assert not tree_leads(noise, max_depth=2)
    assert not tree_leads(replace(noise, geometric=True, drawn=True))


def test_rows_group_by_each_candidate():
    run = run_of("tree")

    def order(page):
        return [int(mark.rows[0]) + 1 for mark in page.figures[0].marks if mark.rows is not None]

    assert order(run.page(1)) == [1, 7, 2, 4, 6, 8, 10, 3, 5, 9]
    assert order(run.page(2))[:3] == [1, 4, 7]


def test_rows_flow_to_the_children_and_keep_their_identity():
    run = run_of("tree")
    before, after = (mark_of(page, "rows") for page in pages_of(run, "split"))
    assert sorted(before.ids) == sorted(after.ids)
    assert after.xy[:, 1].min() < before.xy[:, 1].min() - 0.5


def test_the_rows_are_headed_by_the_branches_of_the_split_that_is_being_tried():
    page = pages_of(run_of("tree"), "candidate 2")[0]
    headings = [[cell.text for cell in mark_of(page, f"heading {n}").cells] for n in range(2)]
    assert headings == [
        ["taste = sweet", "2 : 1   Ent = 0.918"],
        ["taste = tart", "4 : 3   Ent = 0.985"],
    ]


def test_the_key_steps_of_figure_4_4_work_a_gain_before_they_choose():
    run = run_of("tree", example="figure-4.4")
    keys = [step.part for step in run.steps if step.key]
    assert keys[:4] == ["impurity", "candidate 0", "choice", "split"]
    assert "candidate 0" not in keys[4:]


def test_a_threshold_is_worked_from_its_neighbours():
    assert "t = 180 + 190/2 = 185" in words_of(pages_of(run_of("tree"), "threshold 3 2")[0])


def test_a_chosen_split_is_not_called_the_best():
    choice = pages_of(run_of("tree", example="apple-taste-first"), "choice")[0]
    assert choice.title == "Choose taste"
    assert "a* = colour" in words_of(choice)


def test_the_book_is_quoted_only_for_the_thresholds_that_it_works_out():
    run = run_of("tree", example="figure-4.8")
    pages = [run.page(index) for index in range(len(run.steps))]
    quoted = [each.printed for page in pages for each in page.printed if each.label == "threshold"]
    assert quoted == ["0.381", "0.126"]


def test_ties_and_empty_branches_are_named():
    run = run_of("tree", example="figure-4.4")
    assert "tie at 0.458: root, navel, touch" in pages_of(run, "choice")[1].caption
    assert sum("No training row" in page.caption for page in pages_of(run, "leaf")) == 1


def test_missing_values_are_weighed_as_in_the_book():
    run = run_of("tree", example="figure-4.9")
    assert "Ent(D̃) = −( 6/14 log₂ 6/14 + 8/14 log₂ 8/14 ) = 0.985" in words_of(run.page(1))
    assert "14/17 × (0.985" in words_of(run.page(1))
    assert search("式4.10")[0].destination()[1] == run.steps[1].address
    assert "r̃ = 7/15" in words_of(pages_of(run, "split")[0])


def test_the_canvas_is_coloured_as_the_tree_predicts():
    run = run_of("tree", "iris", x_axis="petal length", y_axis="sepal width")
    boxes = mark_of(last_page(run), "leaves")
    positions = np.random.default_rng(0).uniform((1, 2), (7, 4.5), (200, 2))
    inside = (positions[:, None] > boxes.bounds[:, :2]) & (
        positions[:, None] <= boxes.bounds[:, 2:]
    )
    assert (inside.all(axis=2).sum(axis=1) == 1).all()
    predicted = run.lesson.model.predict(run.lesson.canvas.lift(positions))
    assert np.array_equal(boxes.styles[inside.all(axis=2).argmax(axis=1)], predicted)


def test_a_click_on_a_candidate_grows_the_tree_from_it():
    run = run_of("tree")
    taste = mark_of(pages_of(run, "choice")[0], "text 2").cells[0]
    forced = Run(run.scene.with_changes(taste.click)).advance()
    assert forced.lesson.result()["nodes"][0]["attribute"].original == "口感"
    assert "would take colour, at 0.610" in pages_of(forced, "choice")[0].caption


@pytest.mark.parametrize("splits", ["size", "9:taste", "weight<=5", "taste=bitter", "<"])
def test_a_split_that_cannot_be_made_is_dropped_with_a_notice(splits):
    run = run_of("tree", splits=splits)
    assert "It is not used." in last_page(run).notes[-1]
    assert run.lesson.result()["leaves"] == 4


def test_a_split_tells_names_apart_that_differ_only_in_case():
    data = table([[0, 0], [1, 1]], [0, 1], names=["x", "X"])
    assert run_of("tree", data, splits="X").result()["nodes"][0]["attribute"].original == "X"


def test_splits_on_awkward_names_are_read_back():
    features = run_of("tree", table([[1, 2]], [0], ['a;"b"', "1:x<=y"])).samples.features
    splits = {(): Split(0), (1, 0): Split(1, 0.1 + 0.2)}
    assert read_splits(features, spell_splits(features, splits)) == splits


@pytest.mark.parametrize(
    ("query", "expected", "leaves"),
    [
        ("黄绿，扁圆，酸甜，150", "Guoguang", 1),
        ("yellow, round, SWEET, 1", "Fuji", 1),
        ("?,圆,甜,200", "Fuji", 3),
    ],
)
def test_a_sample_walks_down(query, expected, leaves):
    run = run_of("tree", query=query)
    assert str(run.lesson.result()["prediction"]) == expected
    assert sum("reaches a leaf" in page.title for page in pages_of(run, "path")) == leaves


def test_a_large_tree_folds_and_every_node_can_be_reached():
    run = run_of("tree", example="overfit")
    seen, waiting = set(), [run.scene]
    while waiting:
        assert run.retune(waiting.pop())
        nodes = [
            mark
            for mark in last_page(run.advance()).figures[0].marks
            if mark.key.startswith("node")
        ]
        assert len(nodes) <= 25
        for node in nodes:
            assert isinstance(node, Card)
            if node.key not in seen and node.cells[0].click:
                waiting.append(run.scene.with_changes(node.cells[0].click))
        seen |= {node.key for node in nodes}
    assert len(seen) == len(run.lesson.model.nodes_) > 40


@pytest.mark.parametrize(
    ("algorithm", "part", "function", "value"),
    [
        ("id3", "impurity", "entropy", "0.998"),
        ("id3", "candidate 0", "gain", "0.108"),
        ("id3", "choice", "gain", "0.381"),
        ("c4.5", "candidate 0", "intrinsic_value", "1.580"),
        ("c4.5", "choice", "gain_ratio", "0.263"),
        ("gini", "impurity", "gini", "0.498"),
        ("gini", "candidate 0", "gini_index", "0.427"),
        ("gini", "choice", "gini_index", "0.277"),
    ],
)
def test_the_python_tab_shows_each_formula_with_the_steps_value(algorithm, part, function, value):
    run = run_of("tree", example="figure-4.4", algorithm=algorithm)
    excerpts = Trace(run, run.find(Address("root", 0, part))).advance().excerpts
    (excerpt,) = (each for each in excerpts if each.name == function)
    assert f"→ {value}" in excerpt.values.values()


def test_the_hint_for_a_choice_follows_the_criterion():
    def asked(data, **settings):
        run = run_of("tree", data, **settings)
        return next(step.question() for step in run.steps if step.part == "choice")

    # 纹理 leaves the purest groups, and C4.5 takes 含糖率.
    by_ratio = asked("watermelon-3.0", algorithm="c4.5")
    assert by_ratio.right != asked("watermelon-3.0").right
    assert "Gain / IV" in by_ratio.hint
    # x1 leaves pure groups, but of only two rows.
    X = [[0, 0], [np.nan, 0], [np.nan, 0], [np.nan, 1], [1, 1], *[[np.nan, 1]] * 3]
    with_gaps = asked(table(X, [0, 0, 0, 0, 1, 1, 1, 1]))
    assert with_gaps.right == {1}
    assert "multiply it by ρ" in with_gaps.hint


def test_the_question_on_a_new_sample_shows_its_leaf_and_the_values_on_the_way():
    run = run_of("tree", "breast-cancer")
    question = next(step.question() for step in run.steps if step.part == "sample")
    *forks, leaf = (arrival.node for arrival in run.lesson.arrivals)
    assert f"node {key_of(leaf)}" in {mark.key for mark in question.figures[0].marks}
    tested = {str(run.samples.names[fork.split.attribute]) for fork in forks}
    assert tested <= {row.cells[0] for row in question.table.rows}


def test_a_sample_that_reaches_leaves_of_both_classes_is_not_to_be_followed_by_eye():
    run = run_of("tree", table([[0, 0], [0, 1], [1, 0]], [0, 0, 1]), query="?,0")
    assert len(run.lesson.ends) == 2
    assert next(step for step in run.steps if step.part == "sample").question is None


def test_splits_left_out_of_the_ratio_table_may_tie_with_those_in_it():
    run = run_of("tree", table([[0] * 10, [1] * 10], [0, 1]), algorithm="c4.5")
    assert pages_of(run, "choice")[0].table.footer == "… and 2 more splits"


def test_a_threshold_between_two_dates_is_not_rounded_onto_one():
    run = run_of("tree", table([[20230101], [20230102]], [0, 1]))
    assert pages_of(run, "split")[0].title == "Split on x1 ≤ 20230101.5"
