"""Orange's headers, LIBSVM's format and MATLAB's files."""

import io

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from sklearn.datasets import dump_svmlight_file

from gui.data.dataset import Role
from gui.data.importing import ColumnType, MistypedNumberError, ReadOptions, read_table
from gui.text import InputError

X = np.array([[0.5, 0, 2], [0, 0, 0], [1.5, -3, 0], [2.5, 1e-3, 7]])
Y = np.array([1, -1, 1, -1])
ROWS = "Al\t1\t0.5\t1\t7\nBo\t2\t0.7\t2\t8\nCy\t1\t?\t1\t7\nDi\t2\t0.1\t2\t9\n"
THREE_ROWS = "who\tok\tsize\tgrade\tw\nstring\td\tc\t1 2\tc\nmeta\tclass\tunit=c\\ m\t\tweight\n"


def described(data, **options):
    columns = read_table(data, ReadOptions(**options)).dataset.columns
    return [(str(column.name), column.role, column.is_numeric) for column in columns]


def assert_holds_x_and_y(data, first=1):
    dataset = read_table(data).dataset
    names = [f"x{index}" for index in range(first, first + 3)]
    assert [str(column.name) for column in dataset.columns] == [*names, "y"]
    np.testing.assert_array_equal(np.transpose([each.values for each in dataset.features]), X)
    assert [float(dataset.target.text_of(value)) for value in dataset.target.values] == list(Y)


def mat(**variables):
    file = io.BytesIO()
    scipy.io.savemat(file, variables, do_compression=True)
    return file.getvalue()


@pytest.mark.parametrize(
    "header",
    [
        THREE_ROWS,
        "My table\n" + THREE_ROWS.replace("\n", "\n\n"),
        "mS#who\tcD#ok\tC#size\tD#grade\ti#w\n",
    ],
)
def test_orange_declares_types_and_roles(header):
    assert described((header + ROWS).encode()) == [
        ("who", Role.ID, False),
        ("ok", Role.TARGET, False),
        ("size", Role.FEATURE, True),
        ("grade", Role.FEATURE, False),
        ("w", Role.IGNORED, True),
    ]


def test_the_users_choices_overrule_orange():
    data = b"a\tb\tc\nd\td\td\n\t\tclass\n1\t1\t1\n2\t2\t2\n"
    first, second, _ = described(data, roles={0: Role.TARGET}, types={1: ColumnType.NUMERIC})
    assert (first, second) == (("a", Role.TARGET, False), ("b", Role.FEATURE, True))
    assert read_table(data).options.roles == {}


@pytest.mark.parametrize("flags", ["", "\t", "class"])
def test_orange_flags_may_be_blank_or_short(flags):
    dataset = read_table(f"a\tb\nd\tc\n{flags}\n1\t2\n3\t4\n".encode()).dataset
    assert dataset.row_count == 2
    assert not dataset.columns[0].is_numeric


def test_a_typo_in_a_declared_number_is_refused():
    with pytest.raises(MistypedNumberError, match="row 5"):
        read_table((THREE_ROWS + ROWS.replace("0.7", "0.o7")).encode())


def test_lookalikes_are_plain_tables():
    assert read_table(b"cap,stem\nc,s\nw,c\nc,s\n").dataset.row_count == 3
    assert described(b"C#,Item#\n1,2\n")[0][0] == "C#"
    assert read_table(b"1 9:30\n2 10:15\n").dataset.columns[1].text_of(0) == "9:30"


@pytest.mark.parametrize("zero_based", [False, True])
def test_libsvm_as_scikit_learn_writes_it(zero_based):
    file = io.BytesIO()
    dump_svmlight_file(X, Y, file, zero_based=zero_based, comment="made up", query_id=[1, 1, 2, 2])
    assert_holds_x_and_y(file.getvalue(), first=0 if zero_based else 1)


@pytest.mark.parametrize(
    "variables",
    [
        {"X": X, "y": Y},
        {"X": X.T, "Y": Y[:, None]},
        {"A": scipy.sparse.csc_array(X), "b": Y, "w": np.ones(3), "about": "text"},
        {"Xval": X + 1, "yval": -Y, "X": X, "y": Y},
    ],
)
def test_matlab(variables):
    assert_holds_x_and_y(mat(**variables))


def test_a_lone_matrix_can_be_transposed():
    assert read_table(mat(A=X)).dataset.row_count == 4
    assert read_table(mat(A=X), ReadOptions(transpose=True)).dataset.row_count == 3


def test_an_object_beside_the_matrices_is_passed_over():
    file = io.BytesIO()
    scipy.io.savemat(file, {"T": np.eye(2), "X": X, "y": Y})
    data = bytearray(file.getvalue())
    data[144] = 17  # the class of the first variable, as MATLAB writes it for a table
    assert_holds_x_and_y(bytes(data))


def test_an_element_of_unknown_type_is_refused():
    file = io.BytesIO()
    scipy.io.savemat(file, {"X": X})
    doubles = np.array([9, X.nbytes], "<u4").tobytes()
    with pytest.raises(InputError, match="damaged"):
        read_table(file.getvalue().replace(doubles, b"\xee" + doubles[1:]))


REFUSED = {
    "feature number 99999999999": b"1 1:2 99999999999:1\n",
    "5,000,000 cells": b"1 999:1\n" * 5001,
    "“2=1” in row 2": b"1 1:2 2:1\n0 1:3 2=1\n",
    "“1:4” in row 1": b"1 1:2 1:4\n",
    "“1,2” in row 1": b"1,2 1:2 2:4\n",
    "basket": b"a\tb\nc\tbasket\n\t\n1\tu v\n",
    "v7.3": b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM" + bytes(400),
    "structs.*'s'": mat(s={"X": X}),
    "several matrices.*'A'.*'B'": mat(A=X, B=X),
    "one vector y.*1×2": mat(X=X, y=[1, 2]),
    "one vector y.*cell": mat(X=X, y=np.array(list("abab"), dtype=object)),
    "complex": mat(X=X * 1j),
    "100,000 rows": mat(X=scipy.sparse.csc_array((10**9, 500))),
    "damaged": mat(X=X)[:-20],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(InputError, match=cause):
        read_table(REFUSED[cause])
