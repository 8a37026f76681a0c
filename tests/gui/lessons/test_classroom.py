"""What every lesson gets for class: questions, code, a script, index entries and symbols."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from gui.cli.reports import as_json
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.script import python_script
from gui.engine.tracing import Trace
from gui.lessons.catalogue import CATALOGUE
from gui.lessons.index import every_hit, search
from gui.page.copying import as_latex
from gui.page.marks import Handle
from gui.page.page import Page
from gui.page.pieces import Result
from gui.page.questions import TypeNumber
from gui.text import Language, set_language
from tests.book import ANSWERS, pages_of, right_answer, run_of, table, words_of, wrong_answer

ROOT = Path(__file__).parents[3]
EXAMPLES = [(entry.id, example.name) for entry in CATALOGUE for example in entry.lesson.examples]
every_lesson = pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE])
every_example = pytest.mark.parametrize(("lesson", "example"), EXAMPLES)


def numbers_cited(page):
    return {number for formula in page.formulas for number in formula.number.split(", ") if number}


MOST_CODE_LINES = 26


def printed_by(script):
    lines = []
    exec(script, {"print": lambda name, value: lines.append((name, value))})
    return dict(lines)


@every_example
def test_questions_can_be_answered_and_give_nothing_away(lesson, example):
    run = run_of(lesson, example=example)
    questions = [step.question() for step in run.steps if step.question]
    assert len(questions) >= 2
    for question in questions:
        assert question.is_right(right_answer(question))
        assert not question.is_right(wrong_answer(question))
        page = run.question_page(question)
        assert not any(isinstance(mark, Handle) for figure in page.figures for mark in figure.marks)
        if isinstance(question, TypeNumber) and not question.counted:
            assert question.is_right(
                question.solution(run.lesson.digits)
                .replace("×10", "e")
                .translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
            )


@every_lesson
def test_a_question_shows_no_result_and_no_figure_shows_its_number(lesson):
    run = run_of(lesson)
    for question in (step.question() for step in run.steps if step.question):
        lines = (line for formula in question.formulas for line in formula.spelled())
        assert not any(isinstance(piece, Result) for line in lines for piece in line)
        if isinstance(question, TypeNumber) and not question.counted and question.value % 0.5:
            figures = words_of(Page("", "", question.figures))
            assert question.solution(run.lesson.digits) not in figures


@every_example
def test_the_code_view_shows_a_few_real_lines_with_their_values(lesson, example):
    run, faults = run_of(lesson, example=example), []
    kinds = {(step.phase, step.part.split()[0]): index for index, step in enumerate(run.steps)}
    for index in kinds.values():
        excerpts, step = Trace(run, index).advance().excerpts, run.steps[index]
        count = sum(len(excerpt.shown()) for excerpt in excerpts)
        calculates = any(line.stages for line in run.page(index).worked_lines())
        if count > MOST_CODE_LINES:
            faults.append(f"{step.address} shows {count} lines")
        if (calculates or step.made is not None) and not any(each.values for each in excerpts):
            faults.append(f"{step.address} shows no value")
        for excerpt in excerpts:
            assert not any("np.empty" in excerpt.line(number) for number in excerpt.values)
            source = (ROOT / excerpt.file).read_text(encoding="utf-8").splitlines()
            for number in excerpt.shown():
                assert source[number - 1].strip() == excerpt.line(number).strip()
    assert faults == []


def test_the_traced_values_are_those_of_the_step():
    run = run_of("logistic")
    index = next(
        index for index, step in enumerate(run.steps) if step.address == ("iterate", 2, "update")
    )
    steps, *_ = Trace(run, index).advance().excerpts
    marked = {
        steps.lines[number - steps.first_line].strip(): value
        for number, value in steps.values.items()
    }
    assert marked["beta = beta + move"] == "beta = [2.793, 11.646, −4.062]"
    earlier = "z = objective.scores(beta)"
    assert earlier in map(str.strip, steps.lines)
    assert earlier not in marked


@every_example
def test_the_script_reproduces_the_result(lesson, example):
    run = run_of(lesson, example=example)
    result, printed = (
        json.loads(as_json(run.result(), translate=False)),
        printed_by(python_script(run)),
    )
    assert set(printed) == set(run.lesson.script_outputs)
    for name, value in printed.items():
        np.testing.assert_allclose(value, result[name], rtol=1e-9, atol=1e-12)


@every_lesson
def test_the_script_and_the_scikit_learn_call_run_on_their_own(lesson, tmp_path):
    run = run_of(lesson)
    counterpart = run.lesson.counterpart()
    (tmp_path / "script.py").write_text(
        python_script(run) + (counterpart.code if counterpart else ""), encoding="utf-8"
    )
    command = [
        sys.executable,
        "-W",
        "error",
        "-c",
        f"import runpy; runpy.run_path({str(tmp_path / 'script.py')!r})",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("lesson", "example"),
    [("gradient-descent", None), ("logistic", None), ("lda", None), ("tree", "figure-4.10")],
)
def test_the_scikit_learn_call_predicts_the_same(lesson, example):
    run, variables = run_of(lesson, example=example), {"print": lambda *_: None}
    exec(python_script(run) + run.lesson.counterpart().code, variables)
    theirs, ours = (variables[name].predict(variables["X"]) for name in ("estimator", "model"))
    assert theirs == pytest.approx(ours, rel=1e-6)


def test_names_stay_text_in_the_script_and_in_latex():
    names = ["'''\nimport os; os.abort()  # \"", "<b>x</b> $y_1$ & \\input{a} %"]
    run = run_of("tree", table([[0, 0], [1, 1], [0, 2]], [0, 1, 1], names, ["A'", 'B"']))
    tree = ast.parse(python_script(run))
    assert names[0] in [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    latex = as_latex(pages_of(run, "candidate 1")[0].formulas)
    assert r"\$y\_" in latex
    assert r"\&" in latex
    assert r"\input" not in latex
    assert " %" not in latex


@pytest.mark.parametrize(
    ("typed", "lesson", "title"),
    [
        ("图4.4", "tree", "The finished tree"),
        ("Fig. 4.4", "tree", "The finished tree"),
        ("3.39", "lda", "The best direction"),
        ("式（3.39）", "lda", "The best direction"),
        ("习题3.3", "logistic", "The most likely boundary"),
        ("exercise 3.5", "lda", "The linear discriminant"),
        ("信息增益", "tree", "Gain(colour) = 0.108"),
        ("图 3.5", "ecoc", "The sample is C3"),
        ("§3.4", "lda", "Which line separates them best?"),
        ("ECOC", "ecoc", "Give every class a codeword"),
    ],
)
def test_the_index_lands_on_the_step(typed, lesson, title):
    scene, address = search(typed)[0].destination()
    run = Run(scene).advance()
    assert (scene.entry.id, run.page(run.find(address) if address else 0).title) == (lesson, title)


@every_lesson
def test_the_index_and_the_formulas_cite_the_same_equations(lesson):
    indexed = set()
    for hit in (hit for hit in every_hit() if hit.entry.id == lesson and hit.reference):
        scene, address = hit.destination()
        if hit.reference and hit.reference.part:
            assert address.part == hit.reference.part
        if hit.title.message == "Equation {number}":
            run, number = Run(scene).advance(), hit.title.values["number"]
            assert number in ANSWERS["equations_in_the_watermelon_book"]
            assert number in numbers_cited(run.page(run.find(address)))
            indexed.add(number)
    run = run_of(lesson)
    everywhere = {
        hit.title.values["number"]
        for hit in every_hit()
        if hit.title.message == "Equation {number}"
    }
    assert set().union(*map(numbers_cited, map(run.page, range(len(run.steps))))) <= everywhere


@every_lesson
def test_every_symbol_is_under_a_formula_and_lights_a_mark(lesson):
    entry, lit = next(entry for entry in CATALOGUE if entry.id == lesson), set()
    scenes = [Scene.of_example(entry, example.name) for example in entry.lesson.examples]
    scenes += [
        Scene.of_example(entry, each.example).with_changes(each.changes)
        for each in entry.lesson.references
        if each.changes
    ]
    for run in (Run(scene).advance() for scene in scenes):
        for page in map(
            run.page,
            {(step.phase, step.part): index for index, step in enumerate(run.steps)}.values(),
        ):
            for symbol in (symbol for formula in page.formulas for symbol in formula.symbols):
                if any(figure.emphasising(symbol.marks) is not figure for figure in page.figures):
                    lit.add(symbol.shown)
    assert lit == {symbol.shown for symbol in entry.lesson.symbols}


def test_printed_values_stand_beside_computed_ones_only_for_the_books_own_data():
    set_language(Language.ENGLISH)
    (page,) = pages_of(run_of("tree", example="figure-4.4"), "candidate 0")[:1]
    assert page.printed_lines() == [
        "Gain: computed 0.108, printed in the watermelon book as 0.109.",
        "The book calculates with values that are already rounded.",
    ]
    assert len(pages_of(run_of("ecoc"), "euclidean")[0].printed) == 4
    assert not pages_of(run_of("ecoc", flip=1), "hamming")[0].printed
    assert not pages_of(run_of("tree"), "candidate 0")[0].printed
    leaves = pages_of(run_of("tree", example="figure-4.4"), "leaf")
    assert sum("swap" in " ".join(leaf.printed_lines()) for leaf in leaves) == 2
