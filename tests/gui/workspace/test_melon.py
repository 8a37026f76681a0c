import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gui.data.editing.rows import hold_out
from gui.engine.run import Run
from gui.engine.steps import Address
from gui.lessons.catalogue import CATALOGUE
from gui.text import InputError, Language, set_language
from gui.workspace.deck import Deck, SceneState
from gui.workspace.files import write_deck
from gui.workspace.melon.reading import decode_deck, read_deck
from gui.workspace.melon.writing import encode_deck
from gui.workspace.presentation import Presentation, TitleCard
from tests.book import last_page, scene_of, table, words_of

ROOT = Path(__file__).parents[3]
VERSION_1 = ROOT / "tests" / "data" / "version-1.melon"
EXAMPLES = [(entry.id, example.name) for entry in CATALOGUE for example in entry.lesson.examples]


def test_a_file_of_version_1_opens_whole():
    deck = read_deck(VERSION_1)
    assert ([state.name for state in deck.scene_states], deck.current) == (
        ["习题 3.3", "", "Taste first", "Flip"],
        2,
    )
    runs = [Run(state.scene).advance() for state in deck.scene_states]
    titles = [
        run.page(run.find(state.step)).title
        for run, state in zip(runs, deck.scene_states, strict=True)
    ]
    assert titles == [
        "Iteration 3: update the weights",
        "The points slide onto w",
        "Choose taste",
        "One classifier errs",
    ]
    assert runs[0].result()["w"] == pytest.approx([3.15833, 12.521196])
    assert (runs[1].samples.test_rows.tolist(), runs[1].samples.incomplete) == ([0, 9], 1)
    assert runs[3].result()["hamming"].tolist() == [3, 4, 1, 2]
    assert deck.scene_states[0].view.table_shown
    assert all(state.presentation == Presentation() for state in deck.scene_states)
    assert [framing.by_hand for framing in deck.scene_states[1].view.framings.values()] == [True]


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES)
def test_every_example_comes_back_in_both_languages(lesson, example):
    scene = scene_of(lesson, example=example)
    reopened = decode_deck(encode_deck(Deck.of(scene))).scene_state.scene
    assert (reopened.settings, reopened.example) == (scene.settings, example)
    for language in Language:
        set_language(language)
        assert words_of(last_page(Run(reopened).advance())) == words_of(
            last_page(Run(scene).advance())
        )


@given(
    st.lists(st.floats(-1e50, 1e50) | st.just(np.nan), min_size=1, max_size=8), st.text(max_size=8)
)
def test_every_digit_and_letter_is_kept(numbers, name):
    dataset = hold_out(table(np.array(numbers)[:, None], np.zeros(len(numbers)), [name + "!"]), [0])
    reopened = decode_deck(
        encode_deck(Deck.of(scene_of("tree", dataset)))
    ).scene_state.scene.dataset
    np.testing.assert_array_equal(reopened.columns[0].values, numbers)
    assert (reopened.columns[0].name, reopened.held_out.tolist()) == (dataset.columns[0].name, [0])


def lecture(text="Say this"):
    first, second = Address("data", 0, "a"), Address("fit", 3, "b")
    lesson = SceneState(
        scene_of("lda"), presentation=Presentation({first: False, second: True}, {second: text})
    )
    return Deck((SceneState.of_title(TitleCard(text, text, text), text), lesson))


@given(st.text(min_size=1, max_size=12))
def test_stops_notes_and_titles_come_back(text):
    deck = lecture(text)
    content = encode_deck(deck)
    assert [(state.name, state.presentation) for state in decode_deck(content).scene_states] == [
        (state.name, state.presentation) for state in deck.scene_states
    ]
    assert len(json.loads(content)["tables"]) == 1


def test_pasted_notes_that_are_not_unicode_can_be_saved():
    reopened = decode_deck(encode_deck(lecture("a\ud83d")))
    assert reopened.scene_state.presentation.title_card.notes == "a?"


STEP = {"phase": "fit", "number": 3, "part": "b"}


@pytest.mark.parametrize(
    ("scene", "field", "value"),
    [
        (0, "title_card", {"title": "x" * 201}),
        (0, "title_card", {"title": 7}),
        (0, "title_card", {"subtitle": "alone"}),
        (1, "title_card", {"title": "and a lesson too"}),
        (1, "lesson", None),
        (1, "removed_stops", [STEP]),
        (1, "added_stops", [{**STEP, "number": -1}]),
        (1, "notes", [{"step": STEP, "text": "one"}, {"step": STEP, "text": "two"}]),
        (1, "notes", [{"step": STEP, "text": ["one"]}]),
    ],
)
def test_a_bad_stop_note_or_title_is_named(scene, field, value):
    saved = json.loads(encode_deck(lecture()))
    saved["scenes"][scene][field] = value
    with pytest.raises(InputError, match=f"damaged.*{field}"):
        decode_deck(json.dumps(saved).encode())


def test_scenes_on_one_table_store_it_once():
    deck = Deck.of(scene_of("lda")).with_copy().with_copy()
    assert len(json.loads(encode_deck(deck))["tables"]) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a MelonLab file"),
        (b"a,b\n1,2\n", "not a MelonLab file"),
        (b'{"format": "other", "version": 1}', "not a MelonLab file"),
        (b"\x80\x04cos\nsystem\n", "not a MelonLab file"),
        (VERSION_1.read_bytes()[:900], "cut short"),
        (b'{"format": "melonlab", "version": 3, "anything": 1}', "newer MelonLab"),
        (b'{"format": "melonlab", "version": 1, "x": ' + b"[" * 2_000_000, "damaged"),
        (b"[" * 2_000_000, "not a MelonLab file"),
        (b'{"format": "melonlab", "version": 1, "x": [' + b"0," * 11_000_000, "this has more"),
    ],
    ids=range(9),
)
def test_other_files_are_refused_by_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        decode_deck(content)


@given(st.data())
def test_any_one_changed_value_gives_a_working_deck_or_a_message(data):
    saved = holder = json.loads(VERSION_1.read_bytes())
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key]):
            break
        holder = holder[key]
    holder[key] = data.draw(
        st.sampled_from([None, -1, 0, 99, 0.5, 1e300, "", "x", "target", [], {}, True])
    )
    try:
        deck = decode_deck(json.dumps(saved).encode())
    except InputError:
        return
    assert all(last_page(Run(state.scene).advance()).caption for state in deck.scene_states)


def test_a_folder_that_cannot_be_written_to_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be written"):
        write_deck(tmp_path / "file" / "work.melon", Deck.of(scene_of("lda")))


FULL_DISK = """
import resource, signal, sys
from pathlib import Path
from gui.text import InputError
from gui.workspace.deck import Deck
from gui.workspace.files import write_deck
from gui.workspace.melon import writing
from tests.book import scene_of

deck = Deck.of(scene_of("tree", sys.argv[2]))
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
try:
    write_deck(Path(sys.argv[1]), deck)
except InputError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("data", ["apple", "digits"])  # within Qt's write buffer, and beyond it
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, data):
    path = tmp_path / "work.melon"
    deck = Deck.of(scene_of("lda"))
    write_deck(path, deck.with_scene_state(replace(deck.scene_state, name="old")))
    command = [sys.executable, "-B", "-c", FULL_DISK, str(path), data]
    assert "cannot be written" in subprocess.check_output(command, cwd=ROOT, text=True)
    assert read_deck(path).scene_state.name == "old"
    assert list(tmp_path.glob("work*")) == [path]


def test_a_title_made_from_another_is_saved_wholly_in_each_language():
    deck = Deck.of(scene_of("lda", Run(scene_of("pca", "iris")).advance().product()))
    title = decode_deck(encode_deck(deck)).scene_state.scene.dataset.title
    assert title.original.isascii()
    assert title.chinese.startswith("鸢尾花")
