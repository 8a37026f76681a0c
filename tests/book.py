"""The books' expected values, and short ways to run a lesson."""

import json
from pathlib import Path

import numpy as np

from gui.data import library
from gui.data.dataset import Column, Dataset, Role
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.script import python_script
from gui.lessons import catalogue
from gui.page.parameters import Settings, spelling
from gui.page.pieces import Break
from gui.page.questions import ChooseOne, ClickSpot
from gui.text import Name

ANSWERS = json.loads((Path(__file__).parent / "data" / "answers.json").read_text(encoding="utf-8"))
CASES = {case["id"]: case for case in ANSWERS["cases"]}


def values(case):
    return {value["name"]: value["recomputed"] for value in CASES[case]["values"]}


def arrays(name):
    dataset = library.load(name)
    return np.column_stack([column.values for column in dataset.features]), dataset.target.values


def table(X, y, names=None, classes=None):
    """A data set with classes, unless `classes` is False."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    names = names or [f"x{index + 1}" for index in range(X.shape[1])]
    columns = [Column(Name(name), column) for name, column in zip(names, X.T, strict=True)]
    categories = None if classes is False else tuple(map(Name, classes or "ABCDEFGH"))
    return Dataset(Name("test"), (*columns, Column(Name("y"), y, categories, Role.TARGET)))


def scene_of(lesson, data=None, example=None, **settings):
    entry = catalogue.find(lesson)
    scene = Scene.of_example(entry, example)
    if data is not None:
        dataset = library.load(data) if isinstance(data, str) else data
        scene = Scene(entry, scene.dataset, Settings()).with_data(dataset)
    parameters = {parameter.name: parameter for parameter in entry.lesson.parameters()}
    return scene.with_changes(
        parameters[name].to(parameters[name].parse(str(value))) for name, value in settings.items()
    )


def run_of(lesson, data=None, example=None, **settings):
    return Run(scene_of(lesson, data, example, **settings)).advance()


def pages_of(run, part):
    return [run.page(index) for index, step in enumerate(run.steps) if step.part == part]


def last_page(run):
    return run.page(len(run.steps) - 1)


def words_of(page):
    """All the text of a page, with formulas as one would read them aloud."""
    words = [page.title, page.caption, *page.notes, *(str(offer.label) for offer in page.offers)]
    for formula in page.formulas:
        for line in formula.spelled():
            words.append(
                " ".join(_spoken(each).strip() for each in line if not isinstance(each, Break))
            )
    if page.table is not None:
        words += [*page.table.headers, *(cell for row in page.table.rows for cell in row.cells)]
    for figure in page.figures:
        words += [figure.title, figure.hint, figure.x.label, figure.y.label]
        words += [entry.text for entry in figure.legend]
        for mark in figure.marks:
            words += [cell.text for cell in getattr(mark, "cells", ())]
            words += [getattr(mark, "text", ""), getattr(mark, "label", "")]
    return "\n".join(filter(None, words))


def _spoken(piece):
    if hasattr(piece, "top"):
        return f"{piece.top}/{piece.bottom}"
    if hasattr(piece, "rows"):
        return str([list(row) for row in piece.rows])
    return getattr(piece, "text", piece)


def mark_of(page, key):
    return next(mark for figure in page.figures for mark in figure.marks if mark.key == key)


def right_answer(question):
    if isinstance(question, ChooseOne):
        return str(min(question.right))
    return spelling(
        tuple(question.spot) if isinstance(question, ClickSpot) else float(question.value)
    )


def wrong_answer(question):
    if isinstance(question, ChooseOne):
        # Where all the options tie, one past the last.
        return str(min(set(range(len(question.options) + 1)) - set(question.right)))
    if isinstance(question, ClickSpot):
        return spelling((question.spot.x + 2 * question.reach.x, question.spot.y))
    return spelling(1.5 * abs(float(question.value)) + 1)


def changed(run, changes):
    return Run(run.scene.with_changes(changes)).advance()


def variables_of(run):
    """After running its script and its scikit-learn call."""
    variables = {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    return variables


def question_at(run, part):
    return next(step.question() for step in run.steps if step.part == part and step.question)
