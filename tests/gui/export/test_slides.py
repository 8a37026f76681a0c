import io
import zipfile
from dataclasses import replace
from itertools import combinations

import pptx
import pytest
from PIL import Image
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from gui.cli import main
from gui.engine.comparison import Pinned
from gui.engine.run import Run
from gui.export.slides import deck, layout
from gui.page.marks import Box
from gui.text import InputError
from gui.views.frame import FOLDED
from gui.workspace.deck import Deck, Framing, SceneState, View
from gui.workspace.files import encoded
from gui.workspace.presentation import Presentation, TitleCard
from gui.workspace.shown_run import ShownRun
from tests.book import run_of, scene_of, table
from tests.gui.export.test_exports import AWKWARD, every_lesson, finished, page_count


def last_step_only(scene, notes="", **more):
    *others, last = (step.address for step in Run(scene).advance().steps)
    presentation = Presentation(dict.fromkeys(others, False), {last: notes})
    return SceneState(scene, presentation=presentation, **more)


def title_scene(*card):
    return SceneState(scene_of("bayes"), presentation=Presentation(title_card=TitleCard(*card)))


def made(states, suffix="pptx"):
    return finished(deck.slide_file(states, suffix))


def slides_of(*states):
    return list(pptx.Presentation(io.BytesIO(made(states).content)).slides)


def pictures_of(slide):
    return [shape for shape in slide.shapes if shape.shape_type is MSO_SHAPE_TYPE.PICTURE]


def texts_of(slide):
    return {shape.placeholder_format.type: shape.text for shape in slide.placeholders}


def stop_count(lesson):
    return len(Presentation().stops(run_of(lesson)))


@every_lesson
def test_every_stop_fits_its_slide_with_all_its_figures_and_words(qapp, lesson):
    run = run_of(lesson)
    for index in Presentation().stops(run):
        slide, page = layout.step_slide(ShownRun(run), index, "", ""), run.page(index)
        assert (slide.title.words, slide.caption.words) == (page.title, page.caption)
        rects = [picture.rect for picture in slide.pictures]
        assert all(QRectF(0, 140, 1280, 550).contains(rect) for rect in rects)
        assert not any(one.intersects(other) for one, other in combinations(rects, 2))
        assert all(rect.height() > 1.6 * FOLDED for rect in rects[: len(page.figures)])


def test_a_deck_has_real_titles_captions_and_notes(qapp):
    states = [title_scene("线性模型", "Week 3", "Welcome"), last_step_only(scene_of("lda"), "a\nb")]
    content = made(states).content
    presentation = pptx.Presentation(io.BytesIO(content))
    opening, step = presentation.slides
    page = (run := run_of("lda")).page(len(run.steps) - 1)
    assert presentation.slide_width * 9 == presentation.slide_height * 16
    assert texts_of(opening) == {
        PP_PLACEHOLDER.CENTER_TITLE: "线性模型",
        PP_PLACEHOLDER.SUBTITLE: "Week 3",
    }
    assert texts_of(step)[PP_PLACEHOLDER.TITLE] == page.title
    assert texts_of(step)[PP_PLACEHOLDER.BODY] == page.caption
    assert texts_of(step)[PP_PLACEHOLDER.FOOTER].startswith("Linear discriminant")
    assert len({shape.shape_id for shape in step.shapes}) == len(step.shapes)
    notes = [slide.notes_slide.notes_text_frame.text for slide in (opening, step)]
    assert notes == ["Welcome", "a\nb"]
    assert len(pictures_of(step)) == len(page.figures) + 1
    for picture in pictures_of(step):
        assert picture.element.xpath(".//p:cNvPr/@descr")[0]
        assert Image.open(io.BytesIO(picture.image.blob)).width / picture.width.inches > 280
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        assert b'<a:ea typeface="Microsoft YaHei"/>' in package.read("ppt/theme/theme1.xml")


def test_the_pdf_has_the_same_slides_in_vectors(qapp):
    content = made([title_scene("One"), SceneState(scene_of("logistic"))], "pdf").content
    assert page_count(content) == 1 + stop_count("logistic")
    assert b"/Subtype /Image" not in content


def test_a_scenes_view_and_comparison_are_respected(qapp):
    scene, other = scene_of("roc"), scene_of("lda")
    first, second = (run := run_of("roc")).page(len(run.steps) - 1).figures
    framed = View({first.key: Framing(Box(0, 0, 9, 9), by_hand=True)})
    plain, zoomed, led, compared = map(
        pictures_of,
        slides_of(
            last_step_only(scene),
            last_step_only(scene, view=framed),
            last_step_only(scene, view=View(leading=second.key, enlarged=True)),
            last_step_only(scene, pinned=Pinned(other.entry, other.settings)),
        ),
    )
    assert plain[0].image.sha1 != zoomed[0].image.sha1
    assert plain[1].image.sha1 == zoomed[1].image.sha1
    assert [picture.name for picture in led] == [second.title, "Working"]
    assert "Linear discriminant" in compared[1].name


@pytest.mark.parametrize(
    "odd", [AWKWARD, "a\x00\x0b\x1b\ufffeb", "long " * 3000, "长" * 3000], ids=range(4)
)
def test_odd_text_gives_a_sound_file(qapp, odd):
    data = table([[0], [1], [2]], [0, 1, 1], [odd], [odd, "b"])
    states = [title_scene(odd, odd, odd), last_step_only(scene_of("tree", data), odd, name=odd)]
    opening, _step = slides_of(*states)
    whole = "".join(filter(str.isprintable, odd))
    assert whole.startswith(opening.shapes.title.text.removesuffix("…"))
    assert 0 < len(opening.shapes.title.text) < 1500
    assert opening.notes_slide.notes_text_frame.text == whole
    assert page_count(made(states, "pdf").content) == 2


def test_a_scene_that_cannot_run_is_named_and_stops_nothing(qapp):
    broken = SceneState(scene_of("logistic", table([[0, 1]], [0])))
    slides = made([title_scene("One"), broken, title_scene("Three")], "pdf")
    assert page_count(slides.content) == 3
    assert slides.note.startswith("Scene 2 cannot run. This method needs at least 2 classes")


def test_too_many_slides_are_refused(qapp):
    states = [title_scene("One")] * deck.MOST_SLIDES
    with pytest.raises(InputError, match=r"At most 500 slides .* scene 501"):
        made([*states, SceneState(scene_of("bayes"))])


@pytest.fixture
def lecture(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    states = (SceneState(scene_of("bayes")), SceneState(scene_of("knn")))
    (tmp_path / "a.melon").write_bytes(encoded(Deck(states)))
    return tmp_path


def export(arguments):
    return main(["export", "a.melon", "--lang", "en", *arguments.split()])


def test_the_command_takes_every_scene_unless_one_is_named(lecture):
    assert export("--out all.pptx") == export("--scene 2 --slides --out one.pdf") == 0
    assert len(pptx.Presentation("all.pptx").slides) == stop_count("bayes") + stop_count("knn")
    assert page_count((lecture / "one.pdf").read_bytes()) == stop_count("knn")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--slides --out x.png", "--slides makes"),
        ("--slides --worksheet --out x.pdf", "--slides makes"),
        ("--figure 1 --out x.pptx", "--figure makes"),
        ("--step 2 --out x.pptx", "Leave --step out"),
        ("--set digits=2 --out x.pptx", "Name it with --scene"),
    ],
)
def test_the_command_refuses_options_that_slides_cannot_follow(lecture, capsys, arguments, cause):
    assert export(arguments) == 2
    assert cause in capsys.readouterr().err
    assert not list(lecture.glob("x.*"))


def test_the_window_exports_the_whole_deck_and_can_cancel(start, qtbot, tmp_path):
    user = start("bayes")
    states = (user.workspace.deck.scene_state, title_scene("The end"))
    user.workspace.set_deck(replace(user.workspace.deck, scene_states=states))
    user.menu(user.ui.top_bar.file, "Export the slides")
    user.answer(tmp_path / "whole.pptx")
    qtbot.waitUntil((tmp_path / "whole.pptx").exists, timeout=60_000)
    slides = pptx.Presentation(tmp_path / "whole.pptx").slides
    assert (len(slides), slides[-1].shapes.title.text) == (stop_count("bayes") + 1, "The end")

    user.refocus()
    user.menu(user.ui.top_bar.file, "Export the slides")
    user.answer(tmp_path / "cancelled.pdf")
    user.dialog()
    user.keys("Escape")
    qtbot.wait(300)
    assert QApplication.activeModalWidget() is None
    assert not (tmp_path / "cancelled.pdf").exists()
