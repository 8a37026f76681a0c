"""What "Try it first" asks in the lesson on LDA as a reduction."""

import numpy as np

from gui import kit
from gui.lessons.reduction.lda_reduction import figures
from gui.lessons.reduction.lda_reduction.state import State
from gui.lessons.reduction.shared.straight_axes import widest
from gui.page.arithmetic import number
from gui.text import _


def between(lesson: State) -> kit.Question:
    total, within = float(np.trace(lesson.St)), float(np.trace(lesson.Sw))
    misread = kit.reading_error(lesson.digits, [total, within])
    return kit.TypeNumber(
        _("What is the trace of the between-class scatter Sb?"),
        _("The total scatter is the within-class scatter plus the between-class scatter."),
        [figures.with_class_means(lesson)],
        formulas=[kit.Formula("", [["tr St =", number(total)], ["tr Sw =", number(within)]])],
        value=float(np.trace(lesson.Sb)),
        slack=10.0**-lesson.digits.decimals * min(total, 1) + misread,
    )


def limit(lesson: State) -> kit.Question:
    givens = [f"N = {len(lesson.samples.classes)}", f"d = {len(lesson.axes.values)}"]
    return kit.TypeNumber(
        _("With N classes in d independent features, how many axes can LDA give at most?"),
        _("How many dimensions can N points span, in a space that has only d?"),
        [figures.with_class_means(lesson)],
        formulas=[kit.Formula("", givens)],
        value=lesson.model.most_components_,
        counted=True,
    )


def variance(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("Which method's first axis, taken at unit length, keeps more variance?"),
        _("One of the two methods maximises exactly that."),
        [figures.both_first_axes(lesson)],
        options=["LDA", "PCA"],
        right=widest(lesson.first_axis_shares()),
    )
