"""The opening pages of the confusion and ROC lessons: where the scores come from."""

import numpy as np

from gui import kit
from gui.lessons.evaluation.shared import figures
from gui.lessons.evaluation.shared.ready_scores import NO_COLUMN, SCORES
from gui.lessons.evaluation.shared.settings import reshuffle
from gui.lessons.evaluation.shared.state import ClassifierTest
from gui.page.arithmetic import stated
from gui.text import Text, _


def split(lesson: ClassifierTest) -> kit.Page:
    samples, tested = lesson.samples, len(lesson.tested)
    caption = _(
        "About the same share of each class is drawn at random and set aside. The classifier "
        "never sees these rows, so they show how it does on new ones."
    )
    if lesson.own_split:
        caption = _("The rows that you held out are the test set. The classifier never sees them.")
    sizes: kit.Working = [f"|S| = {len(samples) - tested}, ", stated("|T|", tested)]
    return kit.Page(
        _("Set rows aside for testing"),
        caption,
        [lesson.canvas.split_figure(lesson.tested)],
        [kit.Formula(r"D = S \cup T, \quad S \cap T = \emptyset", [sizes])],
        values={"test_rows": lesson.test_rows + 1},
        offers=[] if lesson.own_split else [reshuffle(lesson.settings)],
    )


def scored(lesson: ClassifierTest) -> kit.Page:
    model, count = lesson.classifier.model_type.label, lesson.row_counts().trained_on
    shown = [figures.on_data(lesson)]
    formula = kit.Formula(r"\hat{y} = f(x)", [f"m = {len(lesson.y)}"])
    if lesson.two_classes:
        shown = [figures.strip(lesson), figures.on_data(lesson, side=True)]
        formula = kit.Formula(r"s = P(y = 1 \mid x)", [class_sizes(lesson)])
        caption = _(
            "{model} learns from the other {count} rows, and gives each test row a score: the "
            "estimated probability that it is “{name}”, the positive class.",
            model=model,
            count=count,
            name=lesson.positive,
        )
    else:
        caption = _(
            "{model} learns from the other {count} rows, and names a class for each test row.",
            model=model,
            count=count,
        )
    return kit.Page(
        _("Train, then ask about the test rows"),
        caption,
        shown,
        [formula],
        notes=lesson.classifier.notes(),
    )


def ready(lesson: ClassifierTest, column: kit.Column) -> kit.Page:
    shown = [figures.row_list(lesson, np.arange(len(lesson.y)))]
    if lesson.two_classes:
        shown.append(figures.strip(lesson))
        title, sizes = _("The scores are given"), class_sizes(lesson)
        caption = _(
            "The column “{column}” is read as a classifier's scores: the higher, the more likely "
            "a row is to be “{name}”, the positive class.",
            column=column.name,
            name=lesson.positive,
        )
    else:
        title, sizes = _("The answers are given"), f"m = {len(lesson.y)}"
        caption = _("The column “{column}” is read as a classifier's answers.", column=column.name)
    train = kit.Offer(Text("Train a classifier instead"), (SCORES.to(NO_COLUMN.original),))
    return kit.Page(
        title,
        caption,
        shown,
        [kit.Formula("", [sizes])],
        notes=[_("Only the rows that you held out are counted.")] if lesson.own_split else [],
        offers=[train] if lesson.samples.dataset.features else [],
    )


def class_sizes(lesson: ClassifierTest) -> str:
    positives = int(lesson.y.sum())
    return f"m⁺ = {positives},  m⁻ = {len(lesson.y) - positives}"
