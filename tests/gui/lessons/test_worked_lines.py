"""Every line of working comes to the value that the algorithm gave."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest

from gui.cli.reports import working_of
from gui.data.dataset import Column, Role
from gui.lessons.catalogue import CATALOGUE
from gui.page.arithmetic import Expression, Worked
from gui.page.copying import as_text
from gui.page.evaluation import evaluate, false_stages
from gui.page.page import Formula
from gui.page.pieces import Result
from gui.page.spelling import parts_of
from gui.text import Name
from tests.book import run_of, table

every_lesson = pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE])
every_example = pytest.mark.parametrize(
    ("lesson", "example"),
    [(entry.id, example.name) for entry in CATALOGUE for example in entry.lesson.examples],
)
SUM_IN_TEXT = re.compile(r"\d[²)]* [+−×/] \(?−?\d.*= ?−?\d|= −?[\d.]+[²)]* [+−×/] \(?−?[\d.]+$")
PYTHON_NAMES = {**vars(math), "__builtins__": {"abs": abs, "min": min, "max": max}}


def pages(run):
    return map(run.page, range(len(run.steps)))


def false_lines(lines):
    return [
        f"{as_text([Formula('', [line])])}, but it is {evaluate(stage).value}"
        for line in lines
        for stage in false_stages(line)
    ]


def unchecked_parts(page):
    """Arithmetic or a numeric result in a string, which nothing could evaluate."""
    for formula in page.formulas:
        for part in (part for line in formula.lines for part in parts_of(line)):
            if isinstance(part, str) and not SUM_IN_TEXT.search(part):
                continue
            if isinstance(part, Result) and not re.match(r"\(?−?\d+[.%]", part.text):
                continue
            if not isinstance(part, Expression | Worked):
                yield part


def check(run):
    seen = set()
    for step, page in zip(run.steps, pages(run), strict=True):
        assert false_lines(page.worked_lines()) == [], step.address
        assert list(unchecked_parts(page)) == [], step.address
        if step.part not in seen:
            seen.add(step.part)
            for each in working_of(page):
                value = eval(each["expression"], PYTHON_NAMES)
                assert value == pytest.approx(each["value"], rel=1e-6, abs=1e-9), step.address


@every_example
def test_every_line_of_every_example_holds(lesson, example):
    check(run_of(lesson, example=example))


def random_table(seed):
    """Of few rows, in unlike units; the last has a third class, a category and gaps."""
    random = np.random.default_rng(seed)
    rows, width, classes = 14 + 8 * seed, 2 + seed, 2 + seed // 2
    y = np.arange(rows) % classes
    X = (random.normal(size=(rows, width)) + np.outer(y, random.normal(size=width))).round(2)
    X = np.abs(X * 10.0 ** random.integers(-1, 3, width)) + 0.01
    if seed < 2:
        return table(X, y, classes="ABC"[:classes])
    X[random.integers(rows, size=3), 0] = np.nan
    dataset = table(X, y, classes="ABC"[:classes])
    kinds = Column(
        Name("kind"), random.integers(3, size=rows) * 1.0, tuple(map(Name, "uvw")), Role.FEATURE
    )
    return replace(dataset, columns=(kinds, *dataset.columns))


@every_lesson
@pytest.mark.parametrize("seed", range(3))
def test_every_line_on_a_random_table_holds(lesson, seed):
    run = run_of(lesson, random_table(seed))
    if run.problem is not None:
        run = run_of(lesson, random_table(seed), positive="B")
    assert run.problem is None
    check(run)


@every_lesson
def test_a_scaled_result_is_caught(lesson):
    lines = [line for page in pages(run_of(lesson)) for line in page.worked_lines() if line.stages]
    sizeable = [line for line in lines if 1e-3 < np.abs(line.result.value).max() < np.inf]
    assert sizeable
    for line in sizeable[:: len(sizeable) // 40 + 1]:
        wrong = replace(line, result=replace(line.result, value=1.5 * line.result.value))
        assert false_lines([wrong]), as_text([Formula("", [line])])
