"""One model's error as hold-out, k-fold and leave-one-out each estimate it (exercise 3.4)."""

import numpy as np

from algorithms.evaluation.validation import mean_error
from gui import kit
from gui.lessons.evaluation.validation import figures
from gui.lessons.evaluation.validation.settings import HOLD_OUT, K_FOLD
from gui.lessons.evaluation.validation.state import State
from gui.lessons.evaluation.validation.working import mean_formula
from gui.text import _

SHUFFLES = 5


def estimate(lesson: State, position: int) -> kit.Page:
    record, errors = lesson.shuffles[position][0], lesson.estimates()[position]
    split, name = record.split, record.name
    if split.method == HOLD_OUT:
        caption = _(
            "One model ({name}) is tested on a part of the rows, so the estimate depends on "
            "which rows those are.",
            name=name,
        )
    elif split.method == K_FOLD:
        caption = _(
            "{count} models ({name}) test every row once, so the shuffle usually matters less.",
            count=split.count,
            name=name,
        )
    else:
        caption = _(
            "{count} models ({name}) each learn from {rows} rows. No shuffle changes this "
            "estimate, but it is not always nearer the truth.",
            rows=split.count - 1,
            count=split.count,
            name=name,
        )
    shown, mistakes = [figure(lesson, position + 1)], figures.mistakes(lesson, record)
    if mistakes.anchor is not None:  # pictures or a table of all the rows would not fit
        shown.append(mistakes)
    return kit.Page(
        _("{method} estimates {value}", method=split.name, value=lesson.digits(record.error)),
        caption,
        shown,
        [mean_formula(lesson, record)],
        values={"errors": errors, "mean": mean_error(errors)},
    )


def figure(lesson: State, known: int | None = None) -> kit.Figure:
    """A column of dots for each of the first `known` methods, or for all."""
    marks: list[kit.Mark] = []
    estimates = lesson.estimates()
    for place, errors in enumerate(estimates[:known]):
        across = place + 0.11 * (np.arange(len(errors)) - (len(errors) - 1) / 2)
        level = ([place - 0.33, place + 0.33], mean_error(errors))
        styles = np.full(len(errors), kit.NO_CLASS)
        marks += [
            kit.Curve(f"mean {place}", level, color=kit.MODEL, legend=_("mean")),
            kit.Points(f"shuffles {place}", (across, errors), styles, size=0.8),
            kit.spot(
                f"first {place}", (across[0], errors[0]), lesson.digits(errors[0]), kit.Side.LEFT
            ),
        ]
    ticks = tuple(kit.Tick(place, split.name) for place, split in enumerate(lesson.compared_splits))
    x = kit.Axis("", -0.8, len(ticks) - 0.5, ticks)
    y = figures.error_axis(lesson, max(map(max, estimates)))
    return kit.plot("estimates", _("A dot for each shuffle; pink is this one"), x, y, marks)
