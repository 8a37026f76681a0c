"""Array types, and the checks that every estimator makes on its input."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]
Labels = NDArray[Any]
Cells = NDArray[Any]  # numbers, or objects of any kind

# Scatter matrices square the data and their inverses square it again; this keeps both in range.
LARGEST_VALUE = 1e50


class DataError(ValueError):
    """The data or a setting cannot work. The message names the cause and the remedy."""


def is_missing(cell: object) -> bool:
    """None, an empty string, NaN, or pandas's NA or NaT. They are known by how they print."""
    return cell is None or str(cell) in {"", "nan", "<NA>", "NaT"}


def as_cells(X: ArrayLike) -> Cells:
    """Check the shape (m samples, d features). Unless all cells are numbers, they are objects."""
    if hasattr(X, "toarray"):
        raise DataError("X is a sparse matrix; pass X.toarray()")
    try:
        cells = np.asarray(X)
    except ValueError as error:
        raise DataError("the rows of X differ in length; give each the same features") from error
    if cells.ndim != 2:
        raise DataError(f"X must have shape (rows, features), not {cells.shape}. Reshape your data")
    if cells.size == 0:
        lacking = "feature" if len(cells) else "sample"
        raise DataError(
            f"X is empty: 0 {lacking}(s) (shape={cells.shape}) while a minimum of 1 is required."
        )
    if cells.dtype.kind == "c":
        raise DataError("Complex data not supported; give X real numbers")
    # From X again, since numpy has turned the numbers among strings into strings.
    return np.asarray(X, dtype=object) if cells.dtype.kind in "UT" else cells


def as_numbers(column: Cells) -> Floats:
    try:
        return column.astype(np.float64)
    except (TypeError, ValueError):
        return np.array([np.nan if is_missing(cell) else float(cell) for cell in column])


def as_features(X: ArrayLike, *, allow_missing: bool = False) -> Floats:
    """Check and convert to shape (m samples, d features)."""
    cells = as_cells(X)
    try:
        if cells.dtype == object:
            cells = np.column_stack([as_numbers(column) for column in cells.T])
        features = cells.astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        raise DataError(f"X must hold numbers; encode categories first ({error})") from error
    if max(features.max(), -features.min()) <= LARGEST_VALUE:  # NaN fails this too
        return features
    if not allow_missing and np.isnan(features).any():
        raise DataError("X has missing values (NaN); drop those rows or fill them in")
    if max(np.fmax.reduce(features, None), -np.fmin.reduce(features, None)) > LARGEST_VALUE:
        raise DataError(f"X has inf or values beyond ±{LARGEST_VALUE:g}; drop or rescale them")
    return features


def as_labels(y: ArrayLike, sample_count: int) -> Labels:
    """Check and convert to shape (m samples,)."""
    labels = np.asarray(y)
    if labels.shape != (sample_count,):
        raise DataError(
            f"y should be a 1d array of shape ({sample_count},) to match X, not {labels.shape}"
        )
    if labels.dtype == object and any(map(is_missing, labels)):
        raise DataError("y has missing values; drop those rows")
    if labels.dtype.kind == "f" and not np.isfinite(labels).all():
        raise DataError("y has missing or infinite values; drop those rows")
    return labels


def with_ones(X: Floats) -> Floats:
    """x̂ = (x; 1) for every row, so that the bias is one more weight."""
    # Column-major, because products with a tall, narrow matrix are several times faster so.
    X_hat = np.ones((len(X), X.shape[1] + 1), order="F")
    X_hat[:, :-1] = X
    return X_hat


def about_mean(*tables: Floats) -> tuple[Floats, Floats]:
    """The column means of the tables side by side, and the columns less their means."""
    shape = len(tables[0]), sum(table.shape[1] for table in tables)
    # Column-major, since columns are what gets summed.
    centred = np.concatenate(tables, axis=1, out=np.empty(shape, order="F"))
    # Measured from the first row, a constant column centres to exactly zero.
    first = centred[0].copy()
    centred -= first
    shift = centred.sum(axis=0) / len(centred)
    centred -= shift
    return first + shift, centred


def column_squares(X: Floats) -> Floats:
    """Σ x² down each column, without making the squares."""
    squares: Floats = np.vecdot(X.T, X.T)
    return squares
