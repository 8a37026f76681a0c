import base64
import io
import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from PIL import Image

from gui.export import document, formats
from gui.export.picture import StepPicture
from gui.lessons.catalogue import CATALOGUE
from gui.page.tween import between
from gui.text import Language, set_language
from gui.views.theme import LIGHT
from gui.workspace.shown_run import MOST_STEPS, ShownRun
from tests.book import run_of, table
from tests.gui.lessons.test_every_lesson import appearance

every_lesson = pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE])
AWKWARD = "<b>x</b> $y_1$ &"


def exported(shown_run, suffix, **settings):
    return finished(formats.export(shown_run, 0, suffix, LIGHT, **settings))


def finished(job):
    progress = []
    try:
        while True:
            progress.append(next(job))
    except StopIteration as end:
        content = end.value
    assert progress == sorted(progress)
    assert 0.5 < progress[-1] <= 1
    return content


def few_steps(lesson):
    """Two that follow each other and between which a figure glides, and the last."""
    run = run_of(lesson)

    def glides(pair):
        figures = zip(*(step.page().figures for step in pair), strict=False)
        same = ((old, new) for old, new in figures if old.key == new.key)
        return any(appearance(between(old, new, 0.5)) != appearance(new) for old, new in same)

    pair = next(filter(glides, pairwise(step for step in run.steps[:-1] if step.on_paper)))
    run.steps = [*pair, run.steps[-1]]
    return ShownRun(run)


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@every_lesson
def test_the_pdf_has_a_page_for_each_step(qapp, lesson):
    assert page_count(exported(few_steps(lesson), "pdf")) == 3


@every_lesson
def test_the_gif_moves(qapp, lesson):
    with Image.open(io.BytesIO(exported(few_steps(lesson), "gif"))) as gif:
        first = gif.convert("RGB").tobytes()
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames > 3
        assert gif.convert("RGB").tobytes() != first


@every_lesson
def test_the_web_page_needs_nothing_else_and_brings_its_chinese(qapp, lesson):
    set_language(Language.CHINESE)
    page = exported(few_steps(lesson), "html").decode()
    assert page.count("<section") == 3
    assert set(re.findall(r'(?:src="|href="|url\()(\w+)', page)) == {"data"}
    covered = set()
    for encoded in re.findall(r"font/woff;base64,([^)]+)", page):
        covered |= set(map(chr, TTFont(io.BytesIO(base64.b64decode(encoded))).getBestCmap()))
    assert {letter for letter in page if letter.isprintable()} <= covered


def test_a_name_that_looks_like_markup_stays_text(qapp):
    run = run_of("tree", table([[0], [1], [2]], [0, 1, 1], [AWKWARD], ["</script>", "{{ 7*7 }}"]))
    page = exported(ShownRun(run), "html").decode()
    text = BeautifulSoup(page, "html.parser").body.text
    assert AWKWARD in text
    assert ("<b>" in page, page.count("</script>"), "{{ 7*7 }}" in text) == (False, 1, True)


@pytest.mark.parametrize(
    ("lesson", "example"), [("gradient-descent", "unscaled"), ("tree", "overfit")]
)
def test_a_long_run_exports_its_key_steps(lesson, example):
    run = run_of(lesson, example=example)
    chosen = ShownRun(run).exported_steps()
    assert len(chosen) <= MOST_STEPS < len(run.steps)
    assert {
        0,
        len(run.steps) - 1,
        *(index for index, step in enumerate(run.steps) if step.key),
    } <= set(chosen)


def test_paper_leaves_out_the_frames_of_a_sweep_that_an_animation_keeps():
    shown_run = ShownRun(run_of("lda"))
    everything = shown_run.exported_steps()
    left_out = {*everything} - {*shown_run.exported_steps(on_paper=True)}
    assert len(everything) == len(shown_run.run.steps)
    assert {shown_run.run.steps[index].part for index in left_out} == {"sweep"}


def test_a_comparison_is_exported_as_it_is_shown(qapp):
    shown_run = replace(few_steps("logistic"), pinned=run_of("lda"))
    assert "Linear discriminant" in exported(shown_run, "html").decode()


def test_a_solution_states_the_settings_that_were_used():
    set_language(Language.CHINESE)
    method, sample = "算法：ID3：信息增益", "新样本：黄绿, 扁圆, 酸甜, 170"
    assert document._settings(run_of("tree").lesson).split("  ·  ") == [method, sample]
    stated = document._settings(run_of("tree", max_depth=2, min_samples_split=3).lesson)
    others = [each for each in stated.split("  ·  ") if each not in (method, sample)]
    assert [each.rpartition("：")[2] for each in others] == ["2", "3"]


@pytest.mark.parametrize(("rows", "embedded"), [(5000, False), (5001, True)])
def test_only_a_very_large_cloud_is_a_picture_in_an_svg(qapp, rows, embedded):
    cells = np.random.default_rng(0).normal(size=(rows, 2))
    run = run_of("knn", table(cells, np.arange(rows) % 2))
    assert (b"<image" in StepPicture(ShownRun(run), 0, LIGHT).svg()) == embedded
