"""Cells that must stay as they are written."""

import pytest

from gui.data.csv_export import csv_bytes
from gui.data.editing.typed import write_block
from gui.data.importing import MistypedNumberError, read_table


def table(cells, name="c"):
    lines = [f"x,{name}", *(f"{row}.5,{cell}" for row, cell in enumerate(cells))]
    return read_table("\n".join(lines).encode()).dataset


def written(dataset):
    column = dataset.columns[-1]
    return [column.text_of(value) for value in column.values]


GENOTYPES = ["AA", "Aa"] * 4 + ["aa"]


def test_case_in_regular_use_is_kept_through_export_and_typing():
    dataset = table(GENOTYPES)
    assert written(dataset) == GENOTYPES
    assert written(read_table(csv_bytes(dataset)).dataset) == GENOTYPES
    typed = ["aa", "AA", "Aa", "aA"]
    assert written(write_block(dataset, 0, 1, [[cell] for cell in typed]))[:4] == typed


def test_a_stray_case_takes_the_usual_spelling():
    dataset = table(["Yes"] * 2 + ["yes", "no"] * 15)
    assert set(written(dataset)) == {"yes", "no"}
    assert written(write_block(dataset, 0, 1, [["NO"]]))[0] == "no"


def test_none_in_regular_use_is_a_class():
    cells = ["Apnea", "Insomnia", "None"] * 3
    assert written(table(cells)) == cells


def test_a_last_none_is_a_sample_to_predict_wherever_the_label_stands():
    column = read_table(b"label,x\nu,1.5\nv,2.5\nu,3.5\nNone,4.5\n").dataset.columns[0]
    assert [column.text_of(value) for value in column.values] == ["u", "v", "u", ""]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("c", ["900000000000001200", "900000000000001201", "90000000000000120X"]),
        ("学号", ["0012", "13", "0140"]),
        ("id", ["2024010203001", "2024010203002"]),
        ("postcode", ["02139", "10001"]),
    ],
)
def test_ids_stay_digit_for_digit(name, cells):
    dataset = table(cells, name)
    assert written(dataset) == cells
    assert written(read_table(csv_bytes(dataset)).dataset) == cells


@pytest.mark.parametrize("first", [900000000000001200, 1])
def test_ids_stay_digit_for_digit_in_a_long_file_of_numbers(first):
    ids = [f"{first + row:06}" for row in range(10_000)]
    data = "id,x,y\n" + "".join(f"{each},1.25,2.5\n" for each in ids)
    dataset = read_table(data.encode()).dataset
    assert [dataset.row_label(row) for row in range(len(ids))] == ids


@pytest.mark.parametrize("cells", [["01", "02", "12"], ["0123", "45", "678"], [str(10**18), "5"]])
def test_other_padded_or_large_numbers_are_numbers(cells):
    column = read_table(
        "\n".join(["m,y", *(f"{cell},u" for cell in cells)]).encode()
    ).dataset.columns[0]
    assert column.values.tolist() == list(map(float, cells))


def test_codes_mixed_with_numbers_are_categories():
    cells = ["A/5 21171", "PC 17599", "STON/O2. 3101282", *map(str, range(113803, 113815))]
    assert written(table(cells, "notes")) == cells


@pytest.mark.parametrize("typos", [["0.4o3", "0.5l", "1.o"], ["2o"], ["unknown"] * 3])
def test_typos_are_no_codes(typos):
    with pytest.raises(MistypedNumberError):
        table([*range(20, 40), *typos])
