"""Setting homework and marking it, through the command line."""

import csv
import datetime
import io
import json
import re
import zlib
from pathlib import Path

import pytest
import xlsxwriter

from gui.cli import main
from gui.data.importing import read_cells
from gui.export.homework_folder import file_name, make_homework
from gui.export.paper import HEIGHT
from gui.export.problem_sheets import sheet_pages
from gui.lessons.catalogue import CATALOGUE, find
from gui.practice.class_sheets import Student
from gui.practice.dates import fractions_behind
from gui.practice.homework import MOST_LESSONS, Assignment, Homework
from gui.practice.key_file import read_key
from gui.practice.problems import draw
from gui.practice.roster import numbered_students, read_roster
from gui.text import InputError, Language, set_language

STORED = Path(__file__).parents[2] / "data" / "homework-version-1"
CLASS = [Student(f"00{2025000 + number}", f"学生{number:02}") for number in range(1, 7)]
REGISTRY = [
    ["2027年春季学期 学号名单"],
    ["课程：机器学习", "", "教师姓名：", ""],
    [],
    ["序号", "学 号", "姓名", "班级", "导师姓名"],
    *([str(place), each.id, each.name, "计科1班", ""] for place, each in enumerate(CLASS, 1)),
    ["", "共 6 人"],
    ["任课教师：", "", "日期："],
]

pytestmark = pytest.mark.usefixtures("qapp")


def write_csv(path, rows, encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def write_xlsx(path, rows):
    with xlsxwriter.Workbook(path, {"default_date_format": "m/d/yy"}) as workbook:
        sheet = workbook.add_worksheet()
        for line, row in enumerate(rows):
            sheet.write_row(line, 0, row)
    return path


def read_csv(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def homework(folder, *options):
    return main(["homework", "--lang", "en", "--out", str(folder), *map(str, options)])


@pytest.fixture(scope="module")
def made(qapp, tmp_path_factory):
    place = tmp_path_factory.mktemp("made")
    roster = write_csv(place / "roster.csv", REGISTRY, "gbk")
    assert homework(place / "hw", "--lessons", "tree,lda", "--roster", roster, "--seed", 5) == 0
    return place / "hw"


@pytest.fixture
def mark(tmp_path, capsys):
    def mark(folder, rows, write=write_csv):
        answers, out = write(tmp_path / "answers.any", rows), tmp_path / "marks.csv"
        assert main(["mark", str(folder), str(answers), "--out", str(out), "--lang", "en"]) == 0
        return {row[0]: row[2:] for row in read_csv(out)}, capsys.readouterr().out

    return mark


@pytest.mark.parametrize("write", [write_xlsx, lambda path, rows: write_csv(path, rows, "gbk")])
def test_a_registrys_roster_is_read_as_it_comes(tmp_path, write):
    assert read_roster(write(tmp_path / "roster", REGISTRY)) == CLASS


@pytest.mark.parametrize(
    ("rows", "students"),
    [
        ([["Name", "Student ID"], ["A", '="007"'], ["B", "'008"]], [("007", "A"), ("008", "B")]),
        ([["学号"], ["01"], ["学号"], ["02"]], [("01", ""), ("02", "")]),
        (
            [["姓名", "班级"], ["学生甲", "1"], ["学生乙", "1"]],
            [("01", "学生甲"), ("02", "学生乙")],
        ),
        (
            [["学号", "姓名"] * 2, ["1", "A", "3", "C"], ["2", "B", "", ""]],
            [("1", "A"), ("2", "B"), ("3", "C")],
        ),
    ],
)
def test_other_layouts_of_a_roster(tmp_path, rows, students):
    assert read_roster(write_csv(tmp_path / "roster.csv", rows)) == [
        Student(*each) for each in students
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["1", "A"], ["2", "B"]], "Add a row of headings"),
        ([["id", "name"], ["07", "A"], ["7", "B"]], "Row 3 .* also in row 2"),
        ([["id", "name"], ["2.02501E+11", "A"]], "Row 2 .* rounded"),
        ([["id", "name"], ["1", "A"], ["", "B"]], "Row 3 .* no student number"),
        ([["id", "name"]], "this is for 0"),
        ([["id"], *([str(number)] for number in range(1, 1002))], "1,001"),
    ],
)
def test_a_roster_that_will_not_do_says_why(tmp_path, rows, cause):
    with pytest.raises(InputError, match=cause):
        read_roster(write_csv(tmp_path / "roster.csv", rows))


def test_the_folder_holds_a_different_sheet_for_each_student(made):
    names = {path.relative_to(made).as_posix() for path in made.rglob("*.*")}
    assert names == {
        *("sheets.pdf", "answers.csv", "answers.xlsx"),
        *("teacher/key.csv", "teacher/key.json", "teacher/solutions.pdf"),
        *(f"students/{each.id}.pdf" for each in CLASS),
    }
    assert {pages_in(path) for path in (made / "students").iterdir()} == {1}
    assert pages_in(made / "sheets.pdf") == len(CLASS)
    form, key = read_csv(made / "answers.csv"), read_csv(made / "teacher" / "key.csv")
    assert form[0] == key[0] == ["id", "name", *(f"Q{number}" for number in range(1, 11))]
    assert form[1:] == [[each.id, each.name, *[""] * 10] for each in CLASS]
    assert len({tuple(row[2:5]) for row in key[1:]}) == len(CLASS)
    assert read_cells(made / "answers.xlsx", 10)[1].filled == [CLASS[0].id, CLASS[0].name]


def test_a_students_file_is_the_same_whoever_else_is_in_the_class(made, tmp_path):
    def streams(path):
        return [
            zlib.decompress(each)
            for each in re.findall(rb"stream\n(x.*?)\nendstream", path.read_bytes(), re.S)
        ]

    alone = write_csv(tmp_path / "one.csv", [["id", "name"], [CLASS[0].id, CLASS[0].name]])
    assert homework(tmp_path / "hw", "--lessons", "tree,lda", "--roster", alone, "--seed", 5) == 0
    name = f"students/{CLASS[0].id}.pdf"
    assert streams(tmp_path / "hw" / name) == streams(made / name) != []


@pytest.mark.parametrize("language", Language)
def test_any_four_lessons_fit_on_two_pages_and_a_sheet_shows_no_working(language):
    set_language(language)

    def height(pages):
        return max(sum(block.height for block in page) for page in pages)

    problems = [draw(entry, 0) for entry in CATALOGUE]
    problems.sort(key=lambda each: height(sheet_pages(Assignment(CLASS[0], [each]), "")))
    pages = sheet_pages(Assignment(CLASS[0], problems[-MOST_LESSONS:]), "")
    assert len(pages) <= 2
    assert height(pages) < HEIGHT / 0.8


def test_a_worksheet_is_one_page_with_its_key_apart(tmp_path, capsys):
    sheet, key = tmp_path / "tree.pdf", tmp_path / "tree-key.pdf"
    command = ["export", "--lesson", "tree", "--worksheet", "--seed", "3", "--out", str(sheet)]
    assert main(command) == 0
    assert pages_in(sheet) == 1 <= pages_in(key)
    assert "tree-key.pdf" in capsys.readouterr().out
    sheet.unlink()
    kept = key.read_bytes()
    assert main(command) == 2
    assert key.read_bytes() == kept


def test_a_key_is_never_overwritten(made, capsys):
    before = (made / "teacher" / "key.json").read_bytes()
    assert homework(made, "--lessons", "lda", "--count", 2) == 2
    assert "never overwritten" in capsys.readouterr().err
    assert (made / "teacher" / "key.json").read_bytes() == before


def test_cancelling_or_a_failed_write_leaves_nothing(tmp_path, monkeypatch):
    work = Homework([find("lda")], numbered_students(3), 0)
    job = make_homework(work, tmp_path / "hw")
    next(job)
    job.close()
    assert not (tmp_path / "hw").exists()

    def write(path, content):
        if path.name == "key.csv":
            raise InputError("full")
        path.write_bytes(content)

    monkeypatch.setattr("gui.export.homework_folder.write_whole", write)
    with pytest.raises(InputError):
        list(make_homework(work, tmp_path / "hw"))
    assert list((tmp_path / "hw").iterdir()) == []


def test_names_and_ids_stay_text(tmp_path, mark):
    odd = [["../1", "=1+1"], ["CON", "<b>@x</b>"], ["+86 1", "-"]]
    roster = write_csv(tmp_path / "roster.csv", [["id", "name"], *odd])
    assert homework(tmp_path / "hw", "--lessons", "lda", "--roster", roster) == 0
    files = {path.name for path in (tmp_path / "hw" / "students").iterdir()}
    assert files == {"%2E%2E%2F1.pdf", "CON%.pdf", "%2B86%201.pdf"}
    assert file_name("a/b") != file_name("a%2Fb")
    key = read_csv(tmp_path / "hw" / "teacher" / "key.csv")
    assert not any(cell.startswith(tuple("=+-@")) for row in key for cell in row[:2])
    marks, _report = mark(tmp_path / "hw", key)
    assert [row[-2] for row in marks.values()] == ["total", "5", "5", "5"]


def test_a_form_services_export_is_marked(made, mark):
    _headings, *key = read_csv(made / "teacher" / "key.csv")
    headings = ["序号", "提交答卷时间", "用户ID", "1、你的学号：", "2、姓名"]
    headings += [f"{number + 2}、第{number}题" for number in range(1, 11)]
    wide = str.maketrans("0123456789.AB", "０１２３４５６７８９．ａｂ")
    rows = [
        [
            place,
            "2027/3/1 20:15",
            "u9",
            int(row[0]),
            row[1],
            *(cell.translate(wide) for cell in row[2:]),
        ]
        for place, row in enumerate(reversed(key), 1)
    ]
    marks, report = mark(made, [headings, *rows], write_xlsx)
    assert list(marks) == ["id", *(each.id for each in CLASS)]
    assert all(marks[each.id] == ["1"] * 10 + ["10", "10"] for each in CLASS)
    assert "6 of 6 students" in report


def test_nothing_doubtful_is_silently_a_zero(made, mark):
    headings, first, second, third, fourth, fifth, _absent = read_csv(made / "teacher" / "key.csv")
    first[2:4] = ["about 1", ""]
    fourth[0], fifth[0] = "2.025E+06", CLASS[0].id
    rows = [first, second, second, third, [*third[:-1], "E"], fourth, fifth, ["999", "学生99", "1"]]
    marks, report = mark(made, [headings, *rows])
    assert marks[CLASS[0].id] == ["?", "0", *["1"] * 8, "8", "10"]
    assert marks[CLASS[1].id][-2] == marks[CLASS[3].id][-2] == "10"
    for student in (CLASS[2], *CLASS[4:]):
        assert marks[student.id] == [*[""] * 11, "10"]
    sections = {part.split("\n")[0].split()[0]: part for part in report.split("\n\n")}
    assert "Row 9: 999 学生99" in sections["Not"]
    assert "Row 8" in sections["One"]
    assert "Q1  about 1" in sections["Unreadable"]
    assert "rows 3, 4 are the same" in sections["Repeated"]
    assert "row 5 scores 10, row 6 scores 9" in sections["Repeated"]
    assert str(CLASS[5]) in sections["Missing"]
    assert "Row 7" in sections["Found"]


def test_the_report_names_the_weakest_question_and_the_commonest_slip(made, mark):
    headings, *key = read_csv(made / "teacher" / "key.csv")
    for row in key[:4]:
        row[2] += "*ln(2)"
    _marks, report = mark(made, [headings, *key])
    assert "Q1, 33% right" in report
    assert "4 answers to Q1: That is what ln gives" in report


@pytest.mark.parametrize(
    ("cell", "fraction"),
    [
        *((each, "8/17") for each in ("8月17日", "17-Aug", "2027/8/17", "8/17/2027", "46616")),
        ("2027-08-17 00:00:00", "8/17"),
        *((each, "5/36") for each in ("May-36", "1936-05-01", "1936年5月")),
    ],
)
def test_a_date_gives_back_its_fraction(cell, fraction):
    assert fraction in fractions_behind(cell)
    assert not any(map(fractions_behind, ("8/17", "1/2/3", "0.5", "12-abc", "1000")))


def test_a_version_1_key_marks_alike_with_no_lesson_run(mark, monkeypatch):
    monkeypatch.setattr("gui.engine.run.Run.advance", None)
    rows = [["id", "Q1", "Q2"], ["01", datetime.date(2027, 8, 17), "b"], ["02", "-0.75", "A"]]
    marks, report = mark(STORED, rows, write_xlsx)
    assert (marks["01"], marks["02"]) == (["1", "1", "2", "2"], ["0", "1", "1", "2"])
    assert "→ 8/17" in report
    assert "the sign" in report


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer"), ({"sheets": []}, "damaged"), ({"seed": "x"}, "damaged")],
)
def test_a_key_that_cannot_be_used_says_why(tmp_path, change, cause):
    stored = json.loads((STORED / "teacher" / "key.json").read_text(encoding="utf-8"))
    (tmp_path / "key.json").write_text(json.dumps(stored | change))
    with pytest.raises(InputError, match=cause):
        read_key(tmp_path)


def test_marks_replace_neither_the_answers_nor_the_key(made, tmp_path, capsys):
    answers = write_csv(tmp_path / "answers.csv", read_csv(made / "teacher" / "key.csv"))
    for out in (answers, made / "teacher" / "key.csv"):
        assert main(["mark", str(made), str(answers), "--out", str(out), "--lang", "en"]) == 2
        assert "would overwrite" in capsys.readouterr().err
    write_csv(answers, [["id", "Q1", "Q3"], ["1", "2", "3"]])
    assert main(["mark", str(made), str(answers), "--out", str(tmp_path / "m.csv"), "--lang", "en"])
    assert "have 0 for Q2" in capsys.readouterr().err
