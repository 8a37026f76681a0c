"""What "Try it first" asks in the LVQ lesson."""

import numpy as np

from algorithms.clustering.k_means import TIED
from gui import kit
from gui.lessons.clustering.lvq.pages import sample_figure
from gui.lessons.clustering.lvq.state import Frame, State, name_of
from gui.lessons.clustering.shared.prototypes import nearest_few
from gui.page.arithmetic import given
from gui.text import _

MOST_OPTIONS = 5


def nearest(lesson: State, frame: Frame) -> kit.Question:
    distances = frame.update.distances
    options = nearest_few(distances, MOST_OPTIONS)
    # The canvas need not be to scale, and with one feature its height is the class.
    lines: list[kit.Working] = [["x =", given(lesson.X[frame.update.sample])]]
    lines += [[f"{name_of(each)} =", given(frame.before[each])] for each in options]
    return kit.ChooseOne(
        _("Which prototype will this sample move?"),
        _("Only the distance counts here, and not the class."),
        [sample_figure(lesson, frame, is_answered=False)],
        formulas=[kit.Formula("", lines)],
        options=[name_of(each) for each in options],
        right=np.flatnonzero(distances[options] <= distances.min() * TIED).tolist(),
    )


def coordinate(lesson: State, frame: Frame) -> kit.Question:
    update, samples = frame.update, lesson.samples
    name, x = name_of(update.winner), lesson.X[update.sample]
    lines: list[kit.Working] = [
        [f"{name} =", given(update.before), f"({lesson.class_of(update.winner)})"],
        ["x =", given(x), f"({samples.classes[samples.y[update.sample]]})"],
        ["η =", given(update.eta)],
    ]
    return kit.TypeNumber(
        _("What is the first coordinate of {name} after this round?", name=name),
        _("Take η times (x − p). Add it if the classes agree, and subtract it if they do not."),
        [sample_figure(lesson, frame, is_answered=True)],
        formulas=[kit.Formula("", lines)],
        value=float(update.after[0]),
        slack=kit.last_digit(lesson.digits, max(abs(x[0]), abs(update.before[0]))),
    )
