import numpy as np
import pytest
from sklearn import datasets

from gui.data import library
from gui.data.builtin import TABLES
from gui.data.dataset import Role
from gui.data.editing import columns, rows
from gui.data.editing.typed import write_block
from gui.data.generators import SHAPES, Recipe
from gui.data.plane import blank_table
from gui.text import InputError
from tests.book import arrays, table


@pytest.mark.parametrize("name", ["iris", "wine", "breast-cancer", "diabetes", "digits"])
def test_built_in_tables_are_scikit_learns(name):
    theirs = getattr(datasets, f"load_{name.replace('-', '_')}")()
    X, y = arrays(name)
    assert np.array_equal(X, theirs.data)
    assert np.array_equal(y, 1 - theirs.target if name == "breast-cancer" else theirs.target)


@pytest.mark.parametrize("name", [name for name in TABLES if name[0] in "aw" and name != "wine"])
def test_the_books_tables_have_english_names(name):
    for column in library.load(name).columns:
        assert all(
            each.english for each in (column.name, *column.classes, *(column.categories or ()))
        )


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_generators_follow_their_recipe(shape):
    def values(**settings):
        dataset = shape.generate(Recipe(**{"size": 70, "classes": 3, "ratio": 4, **settings}))
        return np.column_stack([column.values for column in dataset.columns])

    assert len(values()) == 70
    assert np.array_equal(values(), values())
    assert not np.array_equal(values(), values(seed=1))
    assert not np.array_equal(values(), values(noise=0))
    if shape.most_classes:
        assert np.bincount(values()[:, -1].astype(int)).tolist() == [40, 20, 10]


@pytest.mark.parametrize("size", [6, 10, 24])
@pytest.mark.parametrize("ratio", [1, 3, 99])
def test_no_generated_class_is_empty(size, ratio):
    counts = np.bincount(Recipe(size, classes=8, ratio=ratio).labels(), minlength=8)
    assert counts.min() >= 1
    assert counts.sum() == max(size, 8)


def test_held_out_marks_stay_with_their_rows():
    dataset = rows.hold_out(library.load("apple"), [2, 6])
    dataset = rows.remove_rows(rows.insert_empty_rows(dataset, 2, 2), [0])
    assert [dataset.row_label(row) for row in dataset.held_out] == ["3", "7"]


def test_typed_classes_are_ordered_as_imported_ones():
    dataset = write_block(
        blank_table(), 0, 0, [["１．５", "a", "是"], ["2", "A ", "否"], ["", "?", "None"]]
    )
    assert [name.original for name in dataset.target.classes] == ["否", "是"]
    cells = np.column_stack([column.values for column in dataset.columns])
    np.testing.assert_array_equal(cells, [[1.5, 0, 1], [2, 0, 0], [np.nan] * 3])


def test_a_built_in_value_can_be_typed_in_either_language():
    melons = write_block(library.load("watermelon-3.0a"), 8, 3, [["yes"], ["好瓜"], ["是"]])
    assert (melons.target.values[8:11].tolist(), len(melons.target.classes)) == ([1, 1, 1], 2)


@pytest.mark.parametrize("text", ["0.4o3", "inf", "1e99"])
def test_one_bad_number_refuses_the_whole_block(text):
    with pytest.raises(InputError, match="row 3"):
        write_block(blank_table(), 0, 0, [["1"], ["2"], [text], ["4"]])


def test_numbers_survive_being_categories():
    dataset = table([[0.1 + 0.2], [0.3], [np.nan]], [0, 1, 0])
    as_words = columns.set_numeric(dataset, dataset.columns[0], False)
    back = columns.set_numeric(as_words, as_words.columns[0], True)
    np.testing.assert_array_equal(back.columns[0].values, dataset.columns[0].values)


def test_limits_and_clashes_are_refused_by_name():
    apples, full = library.load("apple"), table(np.zeros((100_000, 1)), np.zeros(100_000))
    with pytest.raises(InputError, match="100,000 rows"):
        rows.add_points(full, {})
    with pytest.raises(InputError, match="limit is 20"):
        write_block(blank_table(), 0, 2, [[f"class {number}"] for number in range(21)])
    with pytest.raises(InputError, match="taken"):
        columns.rename_column(apples, apples.column("底色"), "Taste")
    with pytest.raises(InputError, match="missing cell"):
        columns.rename_class(apples, 0, " ")


def test_a_new_target_sets_the_old_one_aside():
    apples = library.load("apple")
    changed = columns.set_role(apples, apples.column("taste"), Role.TARGET)
    assert (str(changed.target.name), changed.column("variety").role) == ("taste", Role.IGNORED)
