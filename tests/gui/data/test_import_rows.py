"""Summary rows, quotes and encodings."""

import pytest

from gui.data.importing import ReadOptions, read_table

PEOPLE = "name,x,y\nAl,1,28\nBo,2,26\nCy,4,25\nDi,6,22\n"


def read(text):
    return read_table(text.encode())


def cells(reading, position):
    column = reading.dataset.columns[position]
    return [column.text_of(value) for value in column.values]


def notes(reading):
    return " ".join(map(str, reading.notes))


@pytest.mark.parametrize(
    "summary",
    [
        "Total,13,101\nAverage,3.25,25.25\nMax,6,28\nMin,1,22\nStd,2.2,2.5\nCount,4,4\n",
        "合 计,13,101\n平均分：,3.3,25.3\n",
        "Class average,3.3,25.3\n",
        "TOTAL:,99,99\n",  # typed before the last rows were
        "Total,13,101\nSource: a survey,,\n",
        ",合计,101\n",
    ],
)
def test_closing_summaries_are_skipped(summary):
    reading = read(PEOPLE + summary)
    assert cells(reading, 1) == ["1", "2", "4", "6"]
    assert "summaries: 6" in notes(reading)


@pytest.mark.parametrize("label", ["Total", "Sum", "Subtotal", "小计", "{} Total", "{}班合计"])
def test_subtotals_between_groups_are_skipped(label):
    reading = read(
        f"shop,fruit,sold,rate\nA,fig,1,0.5\nA,nut,2,0.1\nA,{label.format('A')},3,0.3\n"
        f"B,fig,5,0.2\nB,nut,7,0.4\nB,{label.format('B')},12,0.3\nAll,Total,15,0.3\n"
    )
    assert cells(reading, 2) == ["1", "2", "5", "7"]


def test_a_total_above_the_samples_is_skipped():
    assert cells(read(PEOPLE.replace("Al", "Total,13,101\nAl")), 0) == ["Al", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("word", ["Average", "Total", "max", "平均"])
def test_a_category_in_regular_use_survives(word):
    table = f"kind,x\nlow,1\nhigh,3\n{word},2\nlow,2\nhigh,9\n{word},4\n{word},6\n"
    assert read(table).dataset.row_count == 7
    assert read(table + "Grand total,27\n").dataset.row_count == 7


def test_a_constant_column_proves_no_average():
    assert read("kind,x\n" + "low,1\nAverage,1\n" * 3).dataset.row_count == 6


@pytest.mark.parametrize("name", ["Max", "Min", "Sumner", "Total Recall"])
def test_a_name_is_no_summary(name):
    assert cells(read(f"{PEOPLE}{name},6,23\n"), 0)[-1] == name


@pytest.mark.parametrize("separator", [",", ", ", "\t", " "])
def test_single_quotes(separator):
    rows = [["'red'", "'1'", "'keep'"], ["'a,b'", "'2'", "'drop'"], ["'it''s'", "3", "'keep'"]]
    reading = read("\n".join(map(separator.join, rows)))
    assert cells(reading, 0) == ["red", "a,b", "it's"]
    assert reading.dataset.columns[1].values.tolist() == [1, 2, 3]
    assert cells(reading, 2) == ["keep", "drop", "keep"]


def test_an_apostrophe_is_no_quote():
    assert cells(read("era,x\n'80s,1\n'90s,2\n'new',3\n"), 0) == ["'80s", "'90s", "'new'"]


# The bytes of 张玥 and 朱镕 are also Big5, and GBK lacks 𠮷.
@pytest.mark.parametrize("word", ["好瓜", "是", "张玥", "朱镕", "龘", "𠮷", "一·二"])
def test_gbk_is_decoded_however_little_there_is(word):
    reading = read_table(f"a,b\n1.5,{word}\n".encode("gb18030"))
    assert cells(reading, 1) == [word]
    assert "GBK" in notes(reading)


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("cp1252", "Windows-1252"), ("utf-16-le", "UTF-16"), ("utf-16-be", "UTF-16")],
)
def test_other_encodings_are_named(encoding, named):
    mark = "\ufeff" if encoding.startswith("utf") else ""
    reading = read_table(f"{mark}a,b\n1.5,café\n".encode(encoding))
    assert cells(reading, 1) == ["café"]
    assert named in notes(reading)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf8_needs_no_note(encoding):
    assert "encoding" not in notes(read_table("a,b\n1.5,好瓜\n".encode(encoding)))


@pytest.mark.parametrize("encoding", ["big5", "utf-16-le"])
def test_a_chosen_encoding_overrules(encoding):
    reading = read_table("a,b\n1.5,壞瓜\n".encode(encoding), ReadOptions(encoding=encoding))
    assert cells(reading, 1) == ["壞瓜"]
