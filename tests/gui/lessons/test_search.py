"""What students type into the search box."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gui.lessons.catalogue import CATALOGUE
from gui.lessons.index import Kind, search

FIRST_FOUND = {
    "validation": ["交叉验证", "10折交叉验证", "crossvalidation", "2.2.1", "第二章", "偏差"],
    "confusion": ["召回率", "准确率", "F1", "precision", "表2.1"],
    "roc": ["AUC", "ROC曲线", "PR曲线", "P-R", "AP"],
    "least-squares": ["线性回归", "3.2", "3", "chapter 3", "R2", "ridge"],
    "gradient-descent": ["梯度下降法", "gr", "learning r", "SGD", "standardization"],
    "logistic": ["逻辑回归", "3.3", "公式3.27", "sigmoid", "Newtons method"],
    "ovr": ["one-vs-rest", "OvA"],
    "tree": ["决策树", "decision trees", "ID3", "c4.5", "图4-4", "什么是信息增益", "4.2.1"],
    "pruning": ["决策树剪枝", "prepruning", "4.3.2"],
    "naive-bayes": ["朴素贝叶斯分类器", "拉普拉斯", "拉普拉斯修正", "smoothing laplace"],
    "kernel-svm": ["拉普拉斯核"],
    "mle": ["最大似然"],
    "knn": ["KNN算法", "K-近邻", "nearest neighbors"],
    "kd-tree": ["kdtree", "KD树"],
    "mds": ["式10.5", "eq. 10.5"],
    "pca": ["ＰＣＡ", "pca降维", "图10.5"],
    "isomap": ["10.5", "第10.5节", "10。5", "§10.5.1"],
    "eigen": ["eigenvalues", "特征值"],
    "transforms": ["附录", "逆矩阵"],
}


@pytest.mark.parametrize(
    ("typed", "lesson"),
    [(typed, lesson) for lesson, queries in FIRST_FOUND.items() for typed in queries],
)
def test_a_query_finds_its_lesson_first(typed, lesson):
    assert search(typed)[0].entry.id == lesson


def test_a_number_finds_sections_then_figures_and_equations():
    assert [(str(hit.title), hit.entry.id) for hit in search("10.5")] == [
        ("Section 10.5.1", "isomap"),
        ("Section 10.5.2", "lle"),
        ("Figure 10.5", "pca"),
        ("Near equation 10.5", "mds"),
    ]


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)
def test_every_section_of_a_lesson_finds_it(entry):
    for kind, numbers in ((Kind.SECTION, entry.zhou), (Kind.OTHER_BOOK, entry.kan)):
        for number in numbers:
            for typed in (number, f"§{number}", f"{number}节", f"第 {number} 节", f"sec {number}"):
                assert entry in [hit.entry for hit in search(typed) if hit.kind is kind]
    assert all(search(number)[0].kind is Kind.SECTION for number in entry.zhou)


@pytest.mark.parametrize("typed", ["EM", "em算法"])
def test_an_abbreviation_is_not_found_inside_words(typed):
    found = {hit.entry.id for hit in search(typed)}
    assert not found & {"transforms", "lle", "tsne", "bayes", "eigen"}


@pytest.mark.parametrize("typed", ["", " ", "(", "0.5", "verse", "equation 2.30", "式3.99"])
def test_nothing_is_found_for_a_fragment_or_an_equation_of_no_lesson(typed):
    assert search(typed) == []


@given(st.text(max_size=30))
def test_spaces_around_any_query_make_no_difference(typed):
    assert search(f" {typed} ") == search(typed)
