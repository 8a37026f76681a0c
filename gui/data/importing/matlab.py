"""MATLAB's .mat files of versions 5 to 7: a matrix of samples, and perhaps a vector of labels."""

import io
import math
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats
from gui.data.importing.libsvm import labelled_table
from gui.data.importing.options import Progress, ReadOptions
from gui.data.importing.rows import RawTable, Row
from gui.data.limits import MEGABYTE, MOST_CELLS, check_shape
from gui.text import InputError, Listing, Text

# The header is 128 bytes long, and ends with the version and a mark of the byte order.
_VERSION = slice(124, 128)
_VERSION_5 = (b"\x00\x01IM", b"\x01\x00MI")
_VERSION_7_3 = (b"\x00\x02IM", b"\x02\x00MI")
_OBJECT = "None"  # scipy reads neither the name nor the size of a table or a string
_COMPRESSED = 15
_PLAIN_TYPES = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16}  # integers, floats and UTF-8
_MOST_VARIABLE_BYTES = 20 * MOST_CELLS + MEGABYTE  # a sparse complex cell takes 20
_NUMERIC_CLASSES = ("double", "single", "int", "uint", "logical", "sparse")
_SAMPLE_NAMES = ("x", "data", "features", "fea")
_LABEL_NAMES = ("y", "label", "labels", "target", "gnd")


@dataclass(frozen=True)
class _Variable:
    name: str
    shape: tuple[int, ...]
    matlab_class: str
    data: bytes  # a .mat file that holds nothing else

    @property
    def is_numeric(self) -> bool:
        is_flat = len(self.shape) == 2 and min(self.shape) > 0 and max(self.shape) > 1
        return is_flat and self.matlab_class.startswith(_NUMERIC_CLASSES)

    def __str__(self) -> str:
        return f"{self.name!r} ({'×'.join(map(str, self.shape))} {self.matlab_class})"


def is_matlab(data: bytes) -> bool:
    return data[_VERSION] in _VERSION_5 + _VERSION_7_3


def read_matlab(
    data: bytes, options: ReadOptions, notes: list[Text], progress: Progress
) -> RawTable:
    if data[_VERSION] in _VERSION_7_3:
        raise InputError(
            Text("MATLAB's v7.3 files cannot be read. In MATLAB, save it again with '-v7'.")
        )
    with _reporting_damage():
        variables = list(_variables(data))
    samples = _find_samples(variables)
    labels = _find_labels(variables, samples)
    if unused := [each for each in variables if each not in (samples, labels)]:
        notes.append(Text("These variables were not read: {names}.", names=Listing(unused)))

    # With labels, their number tells whether the samples are the rows or the columns.
    transpose = math.prod(labels.shape) != samples.shape[0] if labels else options.transpose
    height, width = reversed(samples.shape) if transpose else samples.shape
    check_shape(height, width + bool(labels))
    matrix = _load(samples).T if transpose else _load(samples)
    if labels:
        matrix = np.column_stack([matrix, _load(labels).ravel()])
        return labelled_table(_rows(matrix, progress), range(1, width + 1), options)
    settled = replace(options, has_header=False, skip_rows=0, transpose=False)
    return RawTable(_rows(matrix, progress), settled)


def _variables(data: bytes) -> Iterator[_Variable]:
    """Only their headers are unpacked."""
    import scipy.io

    for name, file in scipy.io.matlab.varmats_from_mat(io.BytesIO(data)):
        if name == _OBJECT:
            yield _Variable("table / string", (1, 1), "object", b"")
        elif name:  # MATLAB keeps the objects' contents in a variable with no name
            [header] = scipy.io.whosmat(file)  # type: ignore[arg-type]  # it takes open files too
            yield _Variable(*header, file.getvalue())


def _find_samples(variables: list[_Variable]) -> _Variable:
    numeric = [each for each in variables if each.is_numeric]
    named = [each for each in numeric if each.name.lower() in _SAMPLE_NAMES]
    unlabelled = [each for each in numeric if each.name.lower() not in _LABEL_NAMES]
    matrices = [each for each in unlabelled if min(each.shape) > 1]
    candidates = named or matrices or unlabelled
    if not candidates:
        raise InputError(
            Text(
                "The .mat file has no matrix of numbers, and structs, cells and text cannot be "
                "read. Save the samples as a matrix X and their labels as y. It holds: {names}.",
                names=Listing(variables),
            )
        )
    if len(candidates) > 1:
        raise InputError(
            Text(
                "The .mat file has several matrices that could be the samples: {names}. Save "
                "the samples as X and their labels as y.",
                names=Listing(candidates),
            )
        )
    return candidates[0]


def _find_labels(variables: list[_Variable], samples: _Variable) -> _Variable | None:
    others = [each for each in variables if each is not samples]
    fitting = [
        each
        for each in others
        if each.is_numeric and min(each.shape) == 1 and max(each.shape) in samples.shape
    ]
    named = [each for each in others if each.name.lower() in _LABEL_NAMES]
    # Without a telling name, a vector as long as a row is more likely weights than labels.
    candidates = named or [each for each in fitting if max(each.shape) == max(samples.shape)]
    if len(candidates) > 1 or any(each not in fitting for each in candidates):
        raise InputError(
            Text(
                "The labels of {samples} must be one vector y, with a number for each sample. "
                "The .mat file has: {names}.",
                samples=samples,
                names=Listing(candidates),
            )
        )
    return candidates[0] if candidates else None


def _load(variable: _Variable) -> Floats:
    import scipy.io
    import scipy.sparse

    with _reporting_damage():
        _check_elements(variable.data)
        array = scipy.io.loadmat(io.BytesIO(variable.data))[variable.name]  # type: ignore[arg-type]
        if not isinstance(array, np.ndarray):
            array = scipy.sparse.csc_array(array)
            array.check_format()
            array = array.toarray()
    if np.iscomplexobj(array):
        raise InputError(
            Text("{name} holds complex numbers. Save its real part instead.", name=variable)
        )
    return np.asarray(array, dtype=float)


def _check_elements(data: bytes) -> None:
    """scipy crashes on an element of unknown type, and allocates any size that one claims."""
    tag = struct.Struct("<II" if data[_VERSION].endswith(b"IM") else ">II")
    element = data[_VERSION.stop :]
    if tag.unpack_from(element)[0] == _COMPRESSED:
        element = zlib.decompressobj().decompress(element[tag.size :], _MOST_VARIABLE_BYTES)
    position = tag.size
    while position < len(element):
        code, size = tag.unpack_from(element, position)
        small_size, element_type = divmod(code, 2**16)  # a small element lies within its tag
        size = 0 if small_size else size
        if element_type not in _PLAIN_TYPES or position + tag.size + size > len(element):
            raise ValueError("damaged element")
        position += tag.size + 8 * math.ceil(size / 8)


def _rows(matrix: Floats, progress: Progress) -> Iterator[Row]:
    for index, values in enumerate(matrix):
        progress(index / len(matrix))
        yield Row(index + 1, list(map(repr, values.tolist())))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # scipy raises whichever error the damage happens to cause
        message = Text("The .mat file is damaged. Save it again in MATLAB, or as CSV.")
        raise InputError(message) from error
