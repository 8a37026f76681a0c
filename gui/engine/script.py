"""A run as a Python script that needs only numpy and `algorithms`.

Whatever came from the user is written with `repr`, so it can only ever be a string or a number.
"""

import dataclasses
import math
import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from gui.data.cells import tidy
from gui.data.dataset import Column, Dataset
from gui.engine.lesson import ScriptTable
from gui.engine.run import Run
from gui.engine.samples import Samples
from gui.text import Name, _

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

MOST_INLINE_CELLS = 2000


class _Writer:
    def __init__(self) -> None:
        self.imports: set[str] = set()

    def literal(self, value: object) -> str:
        if isinstance(value, np.ndarray | np.generic):
            value = value.tolist()
        if isinstance(value, float) and not math.isfinite(value):
            return f"float({str(value)!r})" if math.isinf(value) else "np.nan"
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            return self._call(value)
        if isinstance(value, Mapping):
            pairs = (f"{self.literal(key)}: {self.literal(each)}" for key, each in value.items())
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, list):
            return f"[{', '.join(map(self.literal, value))}]"
        if isinstance(value, tuple):
            return f"({', '.join(map(self.literal, value))}{',' * (len(value) == 1)})"
        return repr(str(value) if isinstance(value, str) else value)

    def _call(self, value: "DataclassInstance") -> str:
        kind = type(value)
        self.imports.add(f"from {kind.__module__} import {kind.__name__}")
        arguments = []
        for field in dataclasses.fields(value):
            written = self.literal(getattr(value, field.name))
            if field.default is dataclasses.MISSING or written != self.literal(field.default):
                arguments.append(f"{field.name}={written}")
        return f"{kind.__name__}({', '.join(arguments)})"


def _array(name: str, entries: Iterable[str]) -> str:
    # Joined by a space that textwrap will not break at, so that each row stays on one line.
    packed = ", ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
    body = textwrap.fill(
        packed,
        96,
        initial_indent="    ",
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return f"{name} = np.array([\n{body.replace(chr(0xA0), ' ')}\n])"


def script_dataset(run: Run) -> Dataset:
    """The script's numbers as one table: the features, y, and 1 for each row that is held out."""
    table, samples = run.lesson.script_table(), run.lesson.samples
    X, y = table.X, table.y if samples.target else np.zeros(len(table.X))
    if len(table.test_rows):
        X = np.vstack([X, samples.cells_of(table.test_rows)])
        y = np.append(y, samples.targets_of(table.test_rows))
    held_out = np.arange(len(X)) >= len(table.X)
    names = [*(Name(tidy(str(name))) for name in table.names), Name("y"), Name("held_out")]
    cells = np.column_stack([X, y, held_out]).astype(np.float64)
    return Dataset(samples.dataset.title, tuple(map(Column, names, cells.T)))


def wants_file(run: Run) -> bool:
    """Its table is too large to stand in the script."""
    table = run.lesson.script_table()
    return (len(table.X) + len(table.test_rows)) * len(table.names) > MOST_INLINE_CELLS


def filling_line(samples: Samples, training: str) -> list[str]:
    """`training` is the rows to take the means from, as the script spells them."""
    return [f"X = filled(X_with_gaps, known_means({training}))"] if samples.filled_count else []


def python_script(run: Run, file: Path | None = None) -> str:
    """`file` holds `script_dataset` as CSV. Without one, the numbers stand in the script."""
    lesson, samples, writer = run.lesson, run.lesson.samples, _Writer()
    table = lesson.script_table()
    lines = [f"features = {[str(name) for name in table.names]!r}"]
    if samples.classes:
        lines.append(f"classes = {[str(name) for name in samples.classes]!r}")
    lines += _inline(table, samples, writer) if file is None else _loaded(table, samples, file)
    if samples.filled_count:
        writer.imports.add("from algorithms.gaps import filled, known_means")
        lines += ["", "X_with_gaps = X"]
        lines += [] if lesson.splits_first else filling_line(samples, "X_with_gaps")
        if len(table.test_rows):
            lines.append("X_test = filled(X_test, known_means(X_with_gaps))")
    lines += ["", *lesson.script_code(writer.literal), ""]
    lines += [
        f"print({name!r}, np.asarray({expression}).tolist())"
        for name, expression in lesson.script_outputs.items()
    ]
    return "\n".join(
        [*_how_to_install(), "import numpy as np", "", *sorted(writer.imports), "", *lines, ""]
    )


def _how_to_install() -> list[str]:
    return [
        "# " + _("To get `algorithms` in your own Python, run these in MelonLab's source folder:"),
        "#     python -m pip install numpy scipy",
        "#     python -m pip install --no-deps .",
    ]


def _inline(table: ScriptTable, samples: Samples, writer: _Writer) -> list[str]:
    lines = [
        _array("X", map(writer.literal, table.X)),
        _array("y", map(writer.literal, table.y)) if samples.target else "y = None",
    ]
    if len(table.test_rows):
        lines.append(_array("X_test", map(writer.literal, samples.cells_of(table.test_rows))))
        lines.append(_array("y_test", map(writer.literal, samples.targets_of(table.test_rows))))
    return lines


def _loaded(table: ScriptTable, samples: Samples, file: Path) -> list[str]:
    y = "table[{}, -2].astype(int)" if samples.classes else "table[{}, -2]"
    lines = [
        f'table = np.genfromtxt({str(file)!r}, delimiter=",", skip_header=1, encoding="utf-8")',
        "held_out = table[:, -1] == 1",
        "X = table[~held_out, :-2]",
        f"y = {y.format('~held_out') if samples.target else None}",
    ]
    if len(table.test_rows):
        lines.append(f"X_test, y_test = table[held_out, :-2], {y.format('held_out')}")
    return lines
