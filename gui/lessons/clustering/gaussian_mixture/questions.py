"""What "Try it first" asks in the Gaussian mixture lesson."""

import numpy as np

from gui import kit
from gui.lessons.clustering.gaussian_mixture import first_round_pages
from gui.lessons.clustering.gaussian_mixture.state import State
from gui.page.arithmetic import number
from gui.text import _


def share(lesson: State) -> kit.Question:
    j, ln_p = lesson.worked_row, first_round_pages.row_log_densities(lesson)
    p, i = first_round_pages.written_densities(ln_p), int(ln_p.argmax())
    shown = first_round_pages.likeliest(lesson)
    lines: list[kit.Working] = [[f"{kit.indexed('p', each)} =", number(p[each])] for each in shown]
    if len(shown) < lesson.k:
        lines.append([_("All the others together:"), number(np.delete(p, shown).sum())])
    return kit.TypeNumber(
        _(
            "What share γ of row {row} goes to component {i}?",
            row=lesson.samples.row_label(j),
            i=i + 1,
        ),
        _("The α are equal, so divide its density by the sum of them all."),
        [first_round_pages.row_figure(lesson, lesson.points())],
        formulas=[kit.Formula(first_round_pages.POSTERIOR, lines)],
        value=lesson.first_gamma[i, j],
    )


def moved_mean(lesson: State) -> kit.Question:
    figure = lesson.mixture_figure(lesson.first, lesson.first_gamma)
    hint = _("Every row pulls on it, the harder the more it has of that colour.")
    return lesson.where_it_moves(lesson.rounds[1].mixture.mu, figure, hint)


def likelihood(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("What can a round of EM do to the likelihood of the rows?"),
        _("The M step chooses the likeliest Gaussians for the shares that it is given."),
        [lesson.mixture_figure(lesson.rounds[1].mixture, lesson.first_gamma)],
        options=[_("Raise it or leave it"), _("Lower it or leave it"), _("Raise it or lower it")],
        right=[0],
    )
