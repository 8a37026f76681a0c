"""The web page: what Python puts in it and, where there is a Chromium, what its script does."""

import json
import os
import shutil
import subprocess
from dataclasses import asdict, replace

import pytest
from bs4 import BeautifulSoup
from PySide6.QtCore import QRectF

from gui.export import web_answers, web_figures
from gui.page.marks import Point
from gui.page.questions import ChooseOne, ClickSpot, TypeNumber
from gui.text import InputError
from gui.views.frame import Frame
from gui.workspace.shown_run import ShownRun
from tests.book import run_of
from tests.gui.export.test_exports import every_lesson, exported, few_steps

CHROMIUM = shutil.which("chromium")
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
HELPERS = """
const $ = (selector) => document.querySelector(`.screen:not([hidden]) ${selector}`);
const press = (id) => document.getElementById(id).click();
const said = () => [...document.querySelectorAll(".screen:not([hidden]) p[role]:not([hidden])")]
  .map((each) => each.textContent);
const isAsking = () => document.querySelector(".question:not([hidden])") !== null;
const wait = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
"""


@pytest.fixture
def browse(qapp, tmp_path):
    """Opens a page, and gives what a script returns there."""
    if CHROMIUM is None:
        pytest.skip("there is no chromium on PATH")

    def browse(shown_run, script, address=""):
        report = "(result) => { document.title = JSON.stringify(result); }"
        added = f"<script>{HELPERS} (async () => {{ {script} }})().then({report});</script>"
        path = tmp_path / "page.html"
        path.write_bytes(exported(shown_run, "html") + added.encode())
        own = [f"--user-data-dir={tmp_path / 'profile'}", "--virtual-time-budget=200000"]
        command = [CHROMIUM, *FLAGS, *own, "--dump-dom", path.as_uri() + address]
        dumped = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
        return json.loads(parsed(dumped).title.text)

    return browse


def parsed(content):
    return BeautifulSoup(content.decode(), "html.parser")


def around_question(lesson, kind):
    """The step that asks such a question, between the first and the last."""
    run = run_of(lesson)
    step = next(each for each in run.steps if each.question and isinstance(each.question(), kind))
    run.steps = [replace(run.steps[0], question=None), step, replace(run.steps[-1], question=None)]
    return ShownRun(run), step.question()


def judged(question, typed):
    try:
        return question.is_right(typed)
    except InputError:
        return None


@every_lesson
def test_a_figures_type_is_legible_on_a_phone(qapp, lesson):
    shown_run = few_steps(lesson)
    for figure in (figure for index in range(3) for figure in shown_run.page(index).figures):
        frame = web_figures.legible_frame(figure, 330)
        assert min(web_figures._survey(frame).type_sizes) >= 11, figure.key


@every_lesson
def test_every_question_can_be_handed_to_the_script(qapp, lesson):
    for question in (step.question() for step in run_of(lesson).steps if step.question):
        frame = Frame.lay_out(question.figures[0], QRectF(0, 0, 378, 330))
        accepted = asdict(web_answers.accepted(question, frame))
        assert json.loads(json.dumps(accepted, allow_nan=False))["kind"]


def test_gaps_are_announced_and_no_question_falls_into_one(qapp, monkeypatch):
    monkeypatch.setattr("gui.workspace.shown_run.MOST_STEPS", 15)
    run = run_of("lda")
    page = parsed(exported(ShownRun(run), "html"))
    first, *gaps = [each.text for each in page.select(".left-out")]
    assert first == f"This page has 15 of the run's {len(run.steps)} steps."
    assert sum(int(gap.split()[0]) for gap in gaps) == len(run.steps) - 15
    assert len(page.select(".question")) == sum(step.question is not None for step in run.steps)


def test_numbers_are_kept_whole_and_symbols_are_explained(qapp):
    shown_run = few_steps("logistic")
    last = shown_run.run.steps[-1]
    page = replace(last.page(), caption="from −1.5×10⁻⁷ to 12,345.6, or 70.6% and 2/3.")
    last.page = lambda: page
    section = parsed(exported(shown_run, "html")).select(".worked")[-1]
    kept = [each.text for each in section.select(".text > p:not(.box) .number")]
    assert kept[:4] == ["−1.5×10⁻⁷", "12,345.6", "70.6%", "2/3"]
    meanings = [str(each.meaning) for f in shown_run.page(2).formulas for each in f.symbols]
    assert [each.text for each in section.select("dd")] == meanings != []


def test_the_page_follows_the_device_unless_a_theme_is_asked_for(qapp):
    both, one = (exported(few_steps("bayes"), "html", fixed_theme=each) for each in (False, True))
    assert [b"prefers-color-scheme: dark" in page for page in (both, one)] == [True, False]
    assert both.count(b"image/webp") == 2 * one.count(b"image/webp") > 0


def test_the_script_judges_a_typed_number_as_the_window_does(browse):
    questions = [
        TypeNumber("", "", [], value=value, **more)
        for value in (0.1087, -0.996, 0.96, 0.0, 17.0, 1234.56, 3.1e-7, 2 / 3)
        for more in ({}, {"slack": 0.02}, {"counted": True})
    ]
    odd = [
        "",
        "x",
        "1/0",
        "1//3",
        "2/3",
        "２／３",
        "０。１１",
        "−1.0",
        "1.0",
        "1",
        "0",
        "0.00",
        "1,2",
    ]
    cases = [
        (question, typed)
        for question in questions
        for factor in (0.9, 0.993, 0.997, 1, 1.004, 1.006, 1.04)
        for number in [factor * question.value]
        for typed in (*odd, *(f"{number:#.{n}g}" for n in range(1, 6)), f"{number:.0%}")
    ]
    handed = [(typed, asdict(web_answers.accepted(each, None))) for each, typed in cases]
    script = f"return {json.dumps(handed)}.map((each) => isRight(...each));"
    assert browse(few_steps("bayes"), script) == [judged(*each) for each in cases]


def test_a_wrong_answer_gets_a_hint_and_a_right_one_the_step(browse):
    shown_run, question = around_question("logistic", TypeNumber)
    script = f"""
        press("forward");
        return ["what", "99", "{question.value}"].map((typed) => {{
          $("input").value = typed;
          $(".answers button").click();
          return [isAsking(), ...said()];
        }});"""
    assert browse(shown_run, script) == [
        [True, "This takes a number or a fraction."],
        [True, f"Not quite. {question.hint}"],
        [False, f"Right: {question.solution(shown_run.run.lesson.digits)}."],
    ]


def test_an_option_is_chosen_by_its_button_or_in_the_figure(browse):
    shown_run, question = around_question("tree", ChooseOne)
    wrong, right = min({*range(len(question.options))} - {*question.right}), min(question.right)
    script = f"""
        press("forward");
        $("button[data-option='{wrong}']").click();
        const hinted = said();
        $(".picture [data-option='{right}']").click();
        return [hinted, said()[0].split(":")[0], document.getElementById("score").textContent];"""
    assert browse(shown_run, script) == [
        [f"Not quite. {question.hint}"],
        "Right",
        "Right at the first try: 0 of 1.",
    ]


def test_a_tap_is_judged_where_the_picture_shows_it(browse):
    shown_run, question = around_question("lda", ClickSpot)
    figure = next(each for each in question.figures if each.key == question.figure)
    frame = web_figures.legible_frame(figure.untouchable(), 330)
    spot, reach = question.spot, question.reach
    taps = [frame.viewport.pixel(Point(spot.x, spot.y + off * reach.y)) for off in (1.2, 0.8)]
    script = f"""
        press("forward");
        return {[[tap.x(), tap.y()] for tap in taps]}.map(([x, y]) => {{
          const box = $(".picture").getBoundingClientRect(), scale = box.width / 378;
          const at = {{ clientX: box.left + scale * x, clientY: box.top + scale * y }};
          $(".picture").dispatchEvent(new MouseEvent("click", at));
          return said()[0].split(/[.:]/)[0];
        }});"""
    assert browse(shown_run, script) == ["Not quite", "Right"]


def test_playing_stops_at_a_question_unless_they_are_off_and_the_address_follows(browse):
    script = """
        const seen = [], note = () => seen.push([location.hash, isAsking()]);
        note();
        press("play"); await wait(30); note();
        press("asking"); note();
        press("play"); await wait(30); note();
        press("back"); await wait(30); note();
        return seen;"""
    assert browse(around_question("logistic", TypeNumber)[0], script, "#3") == [
        ["#3", False],
        ["#2", True],
        ["#2", False],
        ["#3", False],
        ["#2", False],
    ]
