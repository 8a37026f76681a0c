"""Every page of every example can be taken in at 1280×720, and a clicker teaches the lesson."""

import re

import pytest

from gui.engine.steps import SWEEP_SECONDS
from gui.lessons.catalogue import CATALOGUE
from gui.page.marks import Arrow
from gui.page.questions import TypeNumber
from gui.text import Language, set_language
from gui.workspace.presentation import Presentation
from tests.book import run_of, words_of
from tests.gui.lessons.test_every_lesson import every_example, some_steps
from tests.layout import arranged, frame_of, read, text_height

MOST_FIGURES, LEAST_TYPE = 2, 10
QUESTION_CONTROLS = 90  # a field and its buttons
ASKS_FOR_A_HAND = re.compile(r"\b(drag|click|hover)\b|拖|单击|点击|悬停", re.IGNORECASE)

pytestmark = pytest.mark.usefixtures("qapp")


def kind_of(step):
    return step.phase.name, step.part.split()[0]


def faults_of(page, text):
    arrangement = arranged(page, text)
    if len(page.figures) > MOST_FIGURES:
        yield f"has {len(page.figures)} figures"
    if (excess := text - arrangement.text.height()) > 0:
        yield f"has {excess:.0f} px too much text"
    for figure, placement in zip(page.figures, arrangement.figures, strict=True):
        frame, reader = frame_of(figure, placement), read(figure, placement)
        if frame.is_folded:
            yield f"has no room for {figure.key}"
            continue
        if small := [words for words, size in reader.sizes.items() if size < LEAST_TYPE]:
            yield f"has small type in {figure.key}: {small[:3]}"
        if reader.shortened:
            yield f"shortens in {figure.key}: {list(reader.shortened.values())[:3]}"
        inside = frame.viewport.rect.adjusted(-1, -1, 1, 1)
        for mark in figure.marks:
            ends = (mark.tail, mark.head) if isinstance(mark, Arrow) else ()
            if not all(inside.contains(frame.viewport.pixel(end)) for end in ends):
                yield f"has the arrow {mark.key} outside {figure.key}"


@every_example
@pytest.mark.parametrize("language", Language)
def test_a_page_fits_the_window_whole_and_can_be_read(lesson, example, language):
    set_language(language)
    run, faults = run_of(lesson, example=example), []
    for index in some_steps(run):
        page = run.page(index)
        text = text_height(run, index, page)
        faults += [f"step {index + 1} {fault}" for fault in faults_of(page, text)]
    asked = {kind_of(step): index for index, step in enumerate(run.steps) if step.question}
    for index in asked.values():
        page = run.question_page(run.steps[index].question())
        text = text_height(run, index, page) + QUESTION_CONTROLS
        faults += [f"question {index + 1} {fault}" for fault in faults_of(page, text)]
    assert not faults, "\n".join(faults)


@every_example
@pytest.mark.parametrize("language", Language)
def test_only_hints_ask_for_the_hand_since_exports_cannot_take_it(lesson, example, language):
    set_language(language)
    run = run_of(lesson, example=example)
    words = [str(run.lesson.idea)]
    for page in map(run.page, some_steps(run)):
        words += [page.title, page.caption, *page.notes, page.table.footer if page.table else ""]
    assert not {each for each in words if ASKS_FOR_A_HAND.search(each)}


@pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE])
def test_a_clicker_shows_every_formula_of_the_first_example(lesson):
    run = run_of(lesson)
    stops = Presentation().stops(run)
    shown = {formula.latex for index in stops for formula in run.page(index).formulas}
    skipped = {
        formula.latex: index + 1
        for index, step in enumerate(run.steps)
        if step.seconds >= SWEEP_SECONDS
        for formula in run.page(index).formulas
        if formula.latex and formula.latex not in shown
    }
    assert skipped == {}


@every_example
def test_the_step_after_a_question_shows_the_number_that_it_asked_for(lesson, example):
    run, missing = run_of(lesson, example=example), []
    for index, step in enumerate(run.steps):
        if step.question and isinstance(question := step.question(), TypeNumber):
            solution = question.solution(run.lesson.digits)
            if solution not in words_of(run.page(index)):
                missing.append(f"step {index + 1} lacks {solution}")
    assert not missing, "\n".join(missing)
