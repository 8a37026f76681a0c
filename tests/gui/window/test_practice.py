"""Practising, setting homework and marking it, in the window."""

import math

import pytest
from PySide6.QtCore import QPoint

from gui.lessons.catalogue import find
from gui.practice.key_file import read_key
from gui.workspace import practice_record
from tests.gui.practice.test_homework import CLASS, REGISTRY, read_csv, write_csv
from tests.user import LEFT


def practising(user):
    user.keys("Ctrl+P")
    return user.dialog()


def click(user, dialog, widget):
    dialog.views.currentWidget().scroller.ensureWidgetVisible(widget)
    user.wait()
    user.click(widget)


def answer(user, dialog, row, typed):
    if row.field is None:
        option = row.options["ABCDEF".index(typed)]
        dialog.views.currentWidget().scroller.ensureWidgetVisible(option)
        user.wait()
        user.qtbot.mouseClick(option, LEFT, pos=QPoint(8, option.height() // 2))
    else:
        click(user, dialog, row.field)
        user.keys("Ctrl+A")
        user.type(typed.replace("−", "-"))
    if row.check.isVisible():
        click(user, dialog, row.check)


def tick(user, picker, lesson):
    item = picker.lesson_items[find(lesson)]
    picker.scrollToItem(item)
    box = picker.visualItemRect(item)
    user.qtbot.mouseClick(picker.viewport(), LEFT, pos=QPoint(box.left() + 10, box.center().y()))


def test_a_slip_is_named_and_the_answer_opens_its_step(start):
    user = start("tree")
    dialog = practising(user)
    row = dialog.rows[0]
    question = row.question
    answer(user, dialog, row, "one")
    assert "cannot be read" in row.message.text()
    assert not practice_record.read_record().lessons
    answer(user, dialog, row, f"{question.key.value * math.log(2):.3f}")
    assert "ln" in row.message.text()
    assert not row.solution.isVisible()
    answer(user, dialog, row, f"2*{question.key.value / 2}")
    assert row.message.text().startswith("Right")
    assert row.solution.height() > 30

    click(user, dialog, row.open_step)
    user.refocus()
    assert user.dataset is question.scene.dataset
    assert user.player.step.address == question.step
    again = practising(user)
    assert again.rows[0].question is question
    assert again.rows[0].field.isReadOnly()
    user.keys("Esc")


def test_try_it_first_names_a_slip_and_takes_arithmetic(start):
    user = start("tree", example="figure-4.4")
    user.click(user.ui.side.quiz)
    while user.player.question is None:
        user.keys("Right")
    for logarithm, words in (("ln", "what ln gives"), ("log2", "Right: 0.998")):
        user.type(f"-8/17*{logarithm}(8/17)-9/17*{logarithm}(9/17)")
        user.keys("Return")
        assert words in user.ui.explanation.questions.message.text()


def test_a_miss_is_kept_and_comes_back_until_it_is_right(start):
    user = start("lda")
    dialog = practising(user)
    assert not dialog.review.isEnabled()
    seen = dialog.rows[1].question.scene.dataset
    click(user, dialog, dialog.rows[1].reveal)
    user.keys("Esc")

    user = start("tree")  # another window knows only what is on disk
    dialog = practising(user)
    assert dialog.picker.lesson_items[find("lda")].text(1) == "0 / 1"
    user.click(dialog.review)
    row = dialog.rows[1]
    assert row.problem.entry.id == "lda"
    assert row.question.scene.dataset is not seen
    answer(user, dialog, row, row.question.key.shown)
    assert not dialog.review.isEnabled()
    assert dialog.picker.lesson_items[find("lda")].text(1) == "1 / 2"
    user.keys("Esc")


def test_a_mixed_test_is_judged_only_when_it_is_handed_in(start):
    user = start("tree")
    dialog = practising(user)
    tick(user, dialog.picker, "lda")
    user.click(dialog.test)
    assert {row.problem.entry.id for row in dialog.rows} == {"tree", "lda"}
    for row in dialog.rows[:5]:
        answer(user, dialog, row, row.question.key.shown)
    answer(user, dialog, dialog.rows[0], "1//2")
    user.click(dialog.hand_in)
    assert "cannot be read" in dialog.rows[0].message.text()
    assert not any(row.attempt.settled for row in dialog.rows)
    answer(user, dialog, dialog.rows[0], "12345")
    user.click(dialog.hand_in)
    assert "4 of 10" in dialog.status.text()
    assert all(row.attempt.settled for row in dialog.rows)
    user.keys("Esc")


@pytest.mark.parametrize("content", [b"{", b'{"version": 2}'])
def test_a_record_that_cannot_be_read_is_left_alone(start, content):
    practice_record.record_path().write_bytes(content)
    user = start("lda")
    dialog = practising(user)
    click(user, dialog, dialog.rows[0].reveal)
    assert "not being kept" in dialog.complaint.text()
    assert practice_record.record_path().read_bytes() == content
    user.keys("Esc")


def test_a_version_1_record_is_read():
    stored = '{"version":1,"lessons":{"tree":{"asked":5,"right":3,"missed":[1,4]}}}'
    practice_record.record_path().write_text(stored)
    practice_record.note_first_try(find("tree"), 4, True)
    assert practice_record.read_record().lessons["tree"] == practice_record.LessonRecord(6, 4, {1})


def test_a_teacher_sets_homework_and_marks_it(start, tmp_path):
    user, place = start("lda"), tmp_path / "course"
    place.mkdir()
    roster = write_csv(place / "roster.csv", REGISTRY, "gbk")
    user.menu(user.ui.top_bar.practice, "Set homework")
    dialog = user.dialog()
    assert not dialog.make.isEnabled()
    user.click(dialog.open_roster)
    user.answer(roster)
    assert "6 students" in user.dialog().roster_words.text()
    user.click(dialog.make)
    user.answer(place)
    folder = place / "homework-1"
    user.qtbot.waitUntil((folder / "teacher" / "key.json").exists, timeout=60_000)
    assert "Made 6 sheets" in user.dialog().text()
    user.keys("Return")
    user.refocus()
    assert read_key(folder).lessons == ["lda"]

    headings, *rows = read_csv(folder / "teacher" / "key.csv")
    answers = write_csv(place / "in.csv", [headings, *rows[1:], ["7", "<i>x</i>", "1"]])
    user.menu(user.ui.top_bar.practice, "Mark homework")
    dialog = user.dialog()
    for button, path in ((dialog.open_folder, folder), (dialog.open_answers, answers)):
        user.click(button)
        user.answer(path)
    assert all(
        each in dialog.report.toPlainText() for each in ("5 of 6", "<i>x</i>", str(CLASS[0]))
    )
    user.click(dialog.save)
    user.answer(place / "marks.csv")
    assert [row[-2] for row in read_csv(place / "marks.csv")] == ["total", "", *["5"] * 5]
    user.dialog()
    user.keys("Esc")
