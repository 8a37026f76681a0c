"""Text files with the quirks that students' files have."""

from dataclasses import replace

import numpy as np
import pytest

from gui.data.dataset import Role
from gui.data.importing import (
    MistypedNumberError,
    ReadOptions,
    UnsettledReadingError,
    read_table,
    split_block,
)
from gui.text import InputError

MELONS = """\
编号,色泽,密度,含糖率,好瓜
1,青绿,0.71,0.45,是
2,乌黑,0.62,0.38,是
3,青绿,0.55,0.21,是
4,浅白,0.34,0.09,否
5,乌黑,0.66,0.12,否
6,浅白,0.25,0.06,否
"""
HEADER, BODY = MELONS.split("\n", 1)


def read(text, **options):
    return read_table(text.encode(), ReadOptions(**options))


def contents(reading):
    return [
        (str(column.name), column.role, column.is_numeric, list(map(column.text_of, column.values)))
        for column in reading.dataset.columns
    ]


def names(reading):
    return [str(column.name) for column in reading.dataset.columns]


def notes(reading):
    return " ".join(map(str, reading.notes))


def test_plain_table():
    dataset = read(MELONS).dataset
    assert [column.role for column in dataset.columns] == ["id", *["feature"] * 3, "target"]
    assert dataset.column("密度").values.tolist() == [0.71, 0.62, 0.55, 0.34, 0.66, 0.25]
    assert list(map(str, dataset.column("色泽").categories)) == ["青绿", "乌黑", "浅白"]
    assert dataset.target.values.tolist() == [1, 1, 1, 0, 0, 0]


VARIANTS = {
    "crlf": MELONS.replace("\n", "\r\n"),
    "cr": MELONS.replace("\n", "\r"),
    "blank lines": "\n" + MELONS.replace("\n", "\n \n"),
    "tabs": MELONS.replace(",", "\t"),
    "aligned": MELONS.replace(",", "   ").replace("\n", "\n "),
    "decimal commas": MELONS.replace(",", ";").replace(".", ","),
    "aligned decimal commas": MELONS.replace(",", " ").replace(".", ","),
    "full-width commas": MELONS.replace(",", "，"),
    "some full-width commas": MELONS.replace(",0.", "，0."),
    "full-width digits": MELONS.replace("0.71", "０．７１"),
    "stray spaces": MELONS.replace(",是", " , 是\u3000", 2),
    "quotes": "".join('"' + line.replace(",", '","') + '"\n' for line in MELONS.split()),
    "title": "西瓜数据集 3.0\n" + MELONS,
    "padded title": "西瓜数据集,,,,\n,,,,\n" + MELONS,
    "export details": "Exported,2024-05-01\nRows,6\n" + MELONS,
    "separator hint": "sep=;\n" + MELONS.replace(",", ";"),
    "group names": ",外观,化验,,\n" + MELONS,
    "units": f"{HEADER}\n,,g/cm³,%,\n{BODY}",
    "dashes for units": f"{HEADER}\n-,,-,-,\n{BODY}",
    "empty columns": MELONS.replace(",", ",,").replace("\n", ",\n"),
    "separator after data only": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "total": MELONS + "合计,,3.13,1.31,\n",
    "code fence": f"```csv\n{MELONS}```\n",
    "markdown": f"|{HEADER}|\n|---|---|---|---|---|\n".replace(",", "|")
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in BODY.split()),
    "arff": "% melons\n@RELATION m\n@attribute 编号 numeric\n@attribute '色泽' {青绿,乌黑,浅白}\n"
    "@attribute 密度 real\n@attribute 含糖率 real\n@attribute 好瓜{是,否}\n@data\n"
    + BODY.replace("青绿", " '青绿'"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_variants_read_alike_and_resolved_options_repeat_the_reading(variant):
    data = VARIANTS[variant].encode()
    reading = read_table(data)
    assert contents(reading) == contents(read(MELONS))
    assert contents(read_table(data, reading.options)) == contents(reading)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_encodings(encoding):
    assert contents(read_table(MELONS.encode(encoding))) == contents(read(MELONS))


def test_chinese_far_down_a_long_file():
    text = "a,y\n" + "1.5,?\n" * 40_000 + "2.5,好瓜\n"
    assert str(read_table(text.encode()).dataset.target.classes[0]) == "好瓜"


def test_a_skipped_title_is_reported():
    reading = read("My melons\n\n" + MELONS)
    assert reading.options.skip_rows == 1
    assert "My melons" in notes(reading)


def test_rows_can_be_skipped_by_hand():
    assert names(read('"a,b,c,d,e\n' + MELONS, skip_rows=1)) == HEADER.split(",")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BODY, ["id", "x1", "x2", "x3", "y"]),
        ("red,big,yes\nred,small,no\nblue,big,no\n", ["x1", "x2", "y"]),
        ("colour,size,ok\nred,big,yes\nred,small,no\n", ["colour", "size", "ok"]),
        (",a,b\n0,0.5,u\n1,0.7,v\n", ["id", "a", "b"]),
        ("a b\n0 0.5 u\n1 0.7 v\n", ["id", "a", "b"]),
        ("0,1,2\n0.5,0.1,1\n0.7,0.2,0\n", ["0", "1", "2"]),
        ("id,2020,2021\n1,5.5,6.5\n2,7.5,8.5\n", ["id", "2020", "2021"]),
        ("Melon data\nx y\n1.5 2\n2.5 3\n", ["x", "y"]),
        ("height,weight\ncm,kg\n170,60\n180,75\n", ["height", "weight"]),
        ("a,a,,x3\n1.5,2,3,4.5\n", ["a", "a_2", "x3_2", "x3"]),
    ],
)
def test_names(text, expected):
    assert names(read(text)) == expected


def test_transposed_table_is_hinted_at_and_read_with_the_switch():
    text = ".7 .6 .5 .3 .2 .1\n.4 .3 .2 .1 .2 .3\n1 1 1 1 1 1\n1 1 1 0 0 0\n"
    assert "--transpose" in notes(read(text))
    reading = read(text, transpose=True)
    roles = [column.role for column in reading.dataset.columns]
    assert roles == [Role.FEATURE, Role.FEATURE, Role.IGNORED, Role.TARGET]
    assert "--transpose" not in notes(reading)


def test_transposed_table_with_names():
    lines = zip(*(line.split(",") for line in MELONS.split()), strict=True)
    text = "\n".join(map(",".join, lines))
    with pytest.raises(InputError, match="--transpose"):
        read(text)
    assert contents(read(text, transpose=True)) == contents(read(MELONS))


def test_a_typo_is_located_and_can_be_settled_either_way():
    text = "Title\n" + MELONS.replace("0.55", "0.4o3")
    with pytest.raises(MistypedNumberError, match=r"0\.4o3.*row 5.*密度") as caught:
        read(text)
    error = caught.value
    assert np.isnan(error.reading.dataset.columns[error.column].values[error.row])
    accepted = read_table(text.encode(), replace(error.reading.options, mistyped_as_missing=True))
    assert contents(accepted) == contents(error.reading)
    assert "0.4o3" in notes(accepted)
    assert not read(text, categorical=("密度",)).dataset.column("密度").is_numeric


def test_a_typo_in_the_first_row_does_not_make_it_a_header():
    with pytest.raises(MistypedNumberError, match="row 1"):
        read("0.4o3,yes\n0.5,no\n0.6,yes\n")


@pytest.mark.parametrize("number", ["inf", "-Infinity", "2e50", "1e999"])
def test_huge_numbers_are_refused(number):
    with pytest.raises(MistypedNumberError, match=r"row 4.*密度.*infinite"):
        read(MELONS.replace("0.55", number))


def test_ambiguous_comma_needs_a_choice():
    text = "a;b\n1,234;u\n2,500;v\n"
    with pytest.raises(UnsettledReadingError, match=r"1,234.*row 2") as caught:
        read(text)
    assert caught.value.reading.options.decimal_mark is None
    assert read(text, decimal_mark=",").dataset.columns[0].values[0] == 1.234
    assert read(text, decimal_mark=".").dataset.columns[0].values[0] == 1234


@pytest.mark.parametrize(("other", "expected"), [("0,5", 1.234), ("0.5", 1234)])
def test_other_numbers_settle_a_comma(other, expected):
    assert read(f"a;b\n1,234;{other}\n").dataset.columns[0].values[0] == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"a,b\n", "no data"),
        (bytes(range(256)) * 4, "not a table"),
        (b"<html><table><tr><td>1", "not a table"),
        (b"a,b,c\n1,2,3\n4,5\n6,7,8\n", "row 3 has 2"),
        (b"a,b,c\n1,2,3\n4,5,6,7\n6,7,8\n", "row 3 has 4"),
        (b"a,b,c\n0,5,0,7,u\n0,6,0,8,v\n", "row 1 has 3"),
        (b'a,b\n1,u\n2,"v\n3,u\n', "Row 3.*quotation"),
        (b"@relation r\n@attribute a real\n", "@data"),
        (b"@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_table(data)


@pytest.mark.parametrize("encoding", ["ascii", "klingon", "hex"])
def test_wrong_encoding(encoding):
    with pytest.raises(InputError, match=encoding):
        read(MELONS, encoding=encoding)


def test_paths(tmp_path):
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)
    path = tmp_path / "西瓜.csv"
    with pytest.raises(InputError, match="no file"):
        read_table(path)
    path.write_bytes(MELONS.encode())
    assert str(read_table(path).dataset.title) == "西瓜"


def test_arff_declarations_are_kept():
    text = "@relation r\n@attribute a {0,1}\n@attribute c {NA,'x, y'}\n@data\n0,NA\n1,'x, y'\n?,?\n"
    first, second = read(text).dataset.columns
    assert not first.is_numeric
    assert [second.text_of(value) for value in second.values] == ["NA", "x, y", ""]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\t2\r\n3\t4\r\n", [["1", "2"], ["3", "4"]]),
        ("1,5\n\n2,5", [["1,5"], [""], ["2,5"]]),
        ('"two\nlines"\tb\nc', [["two\nlines", "b"], ["c", ""]]),
        ('"5\tb', [['"5', "b"]]),
        ("", []),
    ],
)
def test_split_block(text, expected):
    assert split_block(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("密度\n0,697\n1,5\n2,25\n", [0.697, 1.5, 2.25]),
        ("weight (kg)\n61,5\n70\n?\n-3,25\n", [61.5, 70, np.nan, -3.25]),
        ("3,05\n4,5\n", [3.05, 4.5]),
        ("0,697\n0,774\n0,634\n", [0.697, 0.774, 0.634]),
    ],
)
def test_a_single_column_of_decimal_commas(text, expected):
    [column] = read(text).dataset.columns
    np.testing.assert_array_equal(column.values, expected)


def test_pairs_of_whole_numbers_stay_two_columns():
    pairs = "1,5\n2,7\n3,25\n"
    assert "If its comma is a decimal mark" in notes(read(pairs))
    assert len(names(read(pairs))) == 2
    assert read(pairs, decimal_mark=",").dataset.columns[0].values.tolist() == [1.5, 2.7, 3.25]
    assert names(read("a,b\n" + pairs)) == ["a", "b"]
    assert "decimal mark" not in notes(read("a,b\n" + pairs))


WEATHER_ROWS = "sunny,high,no\nrain,high,yes\nsunny,low,yes\nrain,low,no\n"
WEATHER = "outlook,wind,play\n" + WEATHER_ROWS


@pytest.mark.parametrize("table", [WEATHER, MELONS])
def test_a_repeated_header_is_skipped(table):
    reading = read(table + table)
    assert contents(reading) == contents(read(table + table.partition("\n")[2]))
    assert f"repeated, first in row {len(table.splitlines()) + 1}" in notes(reading)


def test_a_repeated_first_sample_is_kept():
    assert read(WEATHER_ROWS * 2).dataset.row_count == 8
    assert read(WEATHER_ROWS * 2, has_header=True).dataset.row_count == 7


@pytest.mark.parametrize("footer", ["Source: Quinlan,,\n", "\n,,\n数据来自教材,,\n仅供练习,,\n"])
def test_a_padded_footer_is_skipped(footer):
    reading = read(WEATHER + footer)
    assert contents(reading) == contents(read(WEATHER))
    assert "as a footer" in notes(reading)


@pytest.mark.parametrize(
    "text",
    [
        WEATHER + "rain,,\n",
        WEATHER + "fog,?,?\n",
        "outlook,play\nsunny,no\nrain,yes\nrain,yes\nsunny,no\nfog,\n",
        "name,wind,play\nAl,low,no\nBo,low,yes\nCy,high,no\nDi,high,no\nEd,,\n",
    ],
)
def test_a_last_sample_with_gaps_is_no_footer(text):
    assert read(text).dataset.row_count == 5
