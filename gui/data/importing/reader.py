"""The way from a file to a Dataset."""

import csv
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from gui.data.dataset import Column, Dataset, Role
from gui.data.importing.options import Reading, ReadOptions
from gui.text import InputError, Name, Text


def read_table(
    source: Path | bytes,
    options: ReadOptions = ReadOptions(),  # noqa: B008
    *,
    title: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    try:
        data = source if isinstance(source, bytes) else source.read_bytes()
    except OSError as error:
        raise InputError(Text("The file cannot be read.")) from error
    header, *rows = csv.reader(data.decode("utf-8-sig").splitlines())
    columns = []
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        try:
            columns.append(Column(Name(name), np.array(cells, dtype=float)))
        except ValueError:
            names = sorted(set(cells))
            codes = np.array([names.index(cell) for cell in cells], dtype=float)
            columns.append(Column(Name(name), codes, tuple(map(Name, names))))
    columns[-1] = replace(columns[-1].as_categorical(), role=Role.TARGET)
    return Reading(Dataset(Name(title or "table"), tuple(columns)), options)
