"""Large tables, progress, and input of any kind."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gui.data import limits
from gui.data.importing import MistypedNumberError, ReadOptions, read_table
from gui.text import InputError

LONG_TABLE = b"Title\na,b,y\n" + b"".join(b"%d.5,-3e-2,%d\n" % (n, n % 2) for n in range(20_000))


def test_the_limit_on_rows_is_exact():
    data = b"a,b\n" + b"1,2\n" * limits.MOST_ROWS
    assert read_table(data).dataset.row_count == limits.MOST_ROWS
    for last_row in (b"1,2\n", b"1,?\n"):
        with pytest.raises(InputError, match="100,000 rows"):
            read_table(data + last_row)


def test_the_limit_on_columns_applies_after_transposing():
    data = (b"1.5," * limits.MOST_COLUMNS + b"2\n") * 2
    with pytest.raises(InputError, match="1,000 columns"):
        read_table(data)
    assert read_table(data, ReadOptions(transpose=True)).dataset.row_count == 1001


def test_too_many_cells():
    with pytest.raises(InputError, match="5,000,000 cells"):
        read_table((b"1," * 99 + b"1\n") * 50_001)


def test_too_many_bytes(tmp_path):
    path = tmp_path / "large.csv"
    with path.open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    with pytest.raises(InputError, match="50 MB"):
        read_table(path)


def test_too_many_classes():
    data = b"a,label\n" + b"".join(b"0.%d,C%d\n" % (n, n % 21) for n in range(63))
    with pytest.raises(InputError, match="21 classes"):
        read_table(data)
    assert read_table(data, ReadOptions(target="a")).dataset.target.is_numeric


def test_the_short_cut_for_numbers_reads_as_the_usual_way_does():
    quick = read_table(LONG_TABLE)
    usual = read_table(LONG_TABLE + b",,\n")
    assert quick.options == usual.options
    assert list(map(str, quick.notes)) == list(map(str, usual.notes))
    for ours, theirs in zip(quick.dataset.columns, usual.dataset.columns, strict=True):
        assert (ours.name, ours.role, ours.classes) == (theirs.name, theirs.role, theirs.classes)
        np.testing.assert_array_equal(ours.values, theirs.values)


@pytest.mark.parametrize("cell", [b"0.4o3", b"inf"])
def test_a_fault_at_the_end_of_a_long_file(cell):
    with pytest.raises(MistypedNumberError, match="row 20003"):
        read_table(LONG_TABLE + cell + b",1,1\n")


def test_progress_rises_to_one():
    seen = []
    read_table(LONG_TABLE + b"?,1,1\n", progress=seen.append)
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)
    assert len(set(seen)) > 5


def test_progress_can_cancel():
    class CancelledError(Exception):
        pass

    def cancel(done):
        if done > 0.2:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_table(LONG_TABLE, progress=cancel)


def test_importing_the_package_loads_no_heavy_library():
    heavy = {"bs4", "python_calamine", "scipy", "PySide6"}
    script = f"import sys, gui.data.importing; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])


PIECES = [
    *",,,;\t |\"'\n\n\n\r\0#?-+%，是{}",
    *["1", "2", "0.5", "1,234", "1e99", "nan", "id", "y", "label", "None", "total", "---"],
    *["1 2:3", " 1:", "cD#", "c", "class", "Max", "Average"],
    *["@relation r\n", "@attribute a real\n", "@attribute b {u}\n", "@data\n", "sep=;\n"],
]
pieces = st.sampled_from(PIECES)
scraps = st.lists(pieces, max_size=40).map("".join)
rectangles = st.lists(st.lists(pieces, min_size=3, max_size=3).map(",".join)).map("\n".join)
any_options = st.builds(
    ReadOptions,
    transpose=st.booleans(),
    has_header=st.sampled_from([None, True, False]),
    skip_rows=st.sampled_from([None, 0, 1]),
)


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.binary() | (scraps | rectangles | st.text()).map(str.encode), any_options)
def test_any_bytes_give_a_table_or_one_line(data, options):
    try:
        reading = read_table(data, options)
    except InputError as error:
        messages = [error]
    else:
        messages = reading.notes
        columns = reading.dataset.columns
        names = {column.name.original for column in columns}
        assert len(names - {""}) == len(columns)
        assert {len(column.values) for column in columns} == {reading.dataset.row_count} != {0}
    assert all(len(str(message).splitlines()) == 1 for message in messages)
