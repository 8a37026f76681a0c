"""The opening pages of the confusion and ROC lessons: where the scores come from."""

from typing import TYPE_CHECKING

import numpy as np

from gui.engine.lesson import SEED
from gui.lessons.evaluation.shared.data_view import data_figure
from gui.lessons.evaluation.shared.ready_scores import NO_COLUMN, SCORES
from gui.lessons.evaluation.shared.trial_figures import class_bars, on_data, row_list, strip
from gui.page.figure import Figure
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Settings
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

if TYPE_CHECKING:
    from gui.lessons.evaluation.shared.trial import Trial

MOST_ROWS = 3


def reshuffle(settings: Settings) -> Offer:
    return Offer(Text("Reshuffle"), (SEED.to((settings[SEED] + 1) % int(SEED.high)),))


def split(trial: "Trial") -> Page:
    samples, tested = trial.samples, len(trial.tested)
    caption = _(
        "About the same share of each class is drawn at random and set aside. The classifier "
        "never sees these rows, so they show how it does on new ones."
    )
    if trial.own_split:
        caption = _("The rows that you held out are the test set. The classifier never sees them.")
    line: Working = [f"|S| = {len(samples) - tested},  |T| =", Result(str(tested))]
    bars = class_bars(samples, _("Test rows of each class"), trial.y, samples.y)
    return Page(
        _("Set rows aside for testing"),
        caption,
        [data_figure(trial, trial.tested), trial.blank_figure(), bars],
        [Formula(r"D = S \cup T, \quad S \cap T = \emptyset", [line])],
        values={"test_rows": trial.test_rows + 1},
        offers=[] if trial.own_split else [reshuffle(trial.settings)],
    )


def answers_figure(trial: "Trial") -> Figure:
    if trial.two_classes:
        return strip(trial)
    right = trial.y[trial.answers == trial.y]
    return class_bars(trial.samples, _("Right answers in each class"), right, trial.y)


def scored(trial: "Trial") -> Page:
    model, count = trial.recipe.model_type.label, len(trial.samples) - len(trial.tested)
    if trial.two_classes:
        caption = _(
            "{model} learns from the other {count} rows, and gives each test row a score: the "
            "estimated probability that it is “{name}”, the positive class.",
            model=model,
            count=count,
            name=trial.positive,
        )
    else:
        caption = _(
            "{model} learns from the other {count} rows, and names a class for each test row.",
            model=model,
            count=count,
        )
    return Page(
        _("Train, then ask about the test rows"),
        caption,
        [on_data(trial), trial.blank_figure(), answers_figure(trial)],
        table=_answer_table(trial),
        notes=trial.recipe.notes(),
    )


def ready(trial: "Trial") -> Page:
    assert trial.column is not None
    if trial.two_classes:
        caption = _(
            "The column “{column}” is read as a classifier's scores: the higher, the more likely "
            "a row is to be “{name}”, the positive class.",
            column=trial.column.name,
            name=trial.positive,
        )
        positives = int(trial.y.sum())
        line = f"m⁺ = {positives},  m⁻ = {len(trial.y) - positives}"
    else:
        caption = _(
            "The column “{column}” is read as a classifier's answers.", column=trial.column.name
        )
        line = f"m = {len(trial.y)}"
    train = Offer(Text("Train a classifier instead"), (SCORES.to(NO_COLUMN.original),))
    return Page(
        _("The scores are given") if trial.two_classes else _("The answers are given"),
        caption,
        [row_list(trial, np.arange(len(trial.y))), trial.blank_figure(), answers_figure(trial)],
        [Formula("", [line])],
        notes=[_("Only the rows that you held out are counted.")] if trial.own_split else [],
        offers=[train] if trial.samples.dataset.features else [],
    )


def _answer_table(trial: "Trial") -> Table:
    classes = trial.samples.classes
    headers = ["#", _("true class"), _("score") if trial.two_classes else _("predicted")]

    def cells(sample: int) -> list[str]:
        if trial.two_classes:
            answer = trial.spell(float(trial.test_scores[sample]))
        else:
            answer = str(classes[trial.answers[sample]])
        return [trial.row_label(sample), str(classes[trial.y[sample]]), answer]

    count = len(trial.y)
    rows = [
        TableRow(cells(sample), rows=trial.samples.rows[trial.tested[sample : sample + 1]])
        for sample in range(min(count, MOST_ROWS))
    ]
    footer = _("… and {n} more rows", n=count - MOST_ROWS) if count > MOST_ROWS else ""
    return Table(headers, rows, footer=footer, whole=lambda: [headers, *map(cells, range(count))])
