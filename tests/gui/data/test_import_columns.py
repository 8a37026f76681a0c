"""Cells, types and roles."""

import math

import numpy as np
import pytest

from gui.data.cells import parse_cell
from gui.data.dataset import Role
from gui.data.importing import ColumnType, ReadOptions, read_table
from gui.text import InputError


def read(options=None, /, **columns):
    """Each column is given as its cells with | between them."""
    rows = zip(*(cells.split("|") for cells in columns.values()), strict=True)
    text = "\n".join(map(",".join, [columns, *rows]))
    return read_table(text.encode(), options or ReadOptions()).dataset


def classes(column):
    return [str(name) for name in column.classes]


X = "0.1|0.2|0.4|0.8"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" 1.5 ", 1.5),
        ("−２．５", -2.5),
        ("0,5", 0.5),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1\u202f234", 1234),
        ("46%", 0.46),
        ("-$3", -3),
        ("1e-3", 0.001),
        ("0.4o3", None),
        ("1_2", None),
        ("1，2", None),
        ("1.2.3", None),
        (".", None),
    ],
)
def test_parse_cell(text, expected):
    assert parse_cell(text) == expected


@pytest.mark.parametrize("text", ["", " ", "?", "？", "-", "NA", "n/a", "NaN", "None", "#DIV/0!"])
def test_missing_markers(text):
    assert math.isnan(parse_cell(text))


@pytest.mark.parametrize(
    "expected", [["否", "是"], ["no", "Yes"], ["C2", "C10"], ["-1", "1"], ["-", "+"], ["负", "正"]]
)
def test_the_positive_class_comes_last(expected):
    negative, positive = expected
    target = read(a=X, b=f"{positive}|{negative}|{negative}|{positive}").target
    assert classes(target) == expected
    assert target.values.tolist() == [1, 0, 0, 1]


def test_spellings_are_one_category():
    assert classes(read(a=X, b="yes| Yes |no|NO").target) == ["no", "yes"]


def test_a_stray_full_stop_makes_no_category():
    assert classes(read(a=X, b="hard|hard.|soft|hard").target) == ["hard", "soft"]


def test_none_is_a_missing_label_but_a_feature_value():
    dataset = read(patrons="None|Some|None|Full", wait="yes|no|yes|None")
    assert classes(dataset.columns[0]) == ["None", "Some", "Full"]
    assert classes(dataset.target) == ["no", "yes"]
    assert np.isnan(dataset.target.values[3])


def test_grades_with_a_word_are_categories():
    assert classes(read(doors="2|3|4|5more|2|5more").columns[0]) == ["2", "3", "4", "5more"]


def test_numeric_targets():
    assert read(a=X, b=X).target is None
    assert read(a=X, y=X).target.is_numeric
    assert read(a=X, price="5|5|7|7").target.is_numeric
    assert classes(read(a=X, b="2|1|1|2").target) == ["1", "2"]
    assert classes(read(a=X, label="1|1|1|1").target) == ["1"]


def test_a_label_is_found_by_name():
    assert str(read(label="0|1|0|1", a=X, b="0|0|1|1").target.name) == "label"


def test_an_empty_label_column_does_not_make_a_feature_the_target():
    assert read(a=X, b="u|v|u|v", label="|||").target is None


def test_row_labels_names_and_remarks_are_not_features():
    dataset = read(编号="1|2|3|测1", name="Al|Bo|Cy|Di", a=X, ok="u|v|u|v", notes="|odd||")
    roles = [column.role for column in dataset.columns]
    assert roles == [Role.ID, Role.IGNORED, Role.FEATURE, Role.TARGET, Role.IGNORED]


def test_the_x_of_a_regression_is_no_row_number():
    assert read_table(b"1,2.5\n2,4.5\n3,6.1\n4,8.2\n").dataset.columns[0].role is Role.FEATURE


def test_unnamed_codes_are_categories_unless_told_otherwise():
    data = b"1,2,1,0.5,1\n2,1,1,0.7,2\n2,2,2,0.1,1\n1,1,2,0.3,2\n" * 2
    options = ReadOptions(types={0: ColumnType.NUMERIC})
    features = read_table(data, options).dataset.features
    assert [column.is_numeric for column in features] == [True, False, False, True]


def test_overrides_by_position():
    options = ReadOptions(
        types={1: ColumnType.CATEGORICAL, 2: ColumnType.NUMERIC}, roles={2: Role.TARGET}
    )
    dataset = read(options, a=X, b="3|1|3|1", c="0|1|0|1", d="u|v|u|v")
    assert classes(dataset.column("b")) == ["1", "3"]
    assert dataset.target is dataset.column("c")
    assert dataset.target.is_numeric
    assert dataset.column("d").role is Role.FEATURE


def test_overrides_by_name():
    options = ReadOptions(categorical=("B",), target="c")
    dataset = read(options, a=X, b="3|1|3|1", c="v|u|v|u", d="u|v|u|v")
    assert not dataset.column("b").is_numeric
    assert classes(dataset.target) == ["u", "v"]
    assert dataset.column("d").role is Role.FEATURE
    with pytest.raises(InputError, match="no column “B”"):
        read(options, a=X)
