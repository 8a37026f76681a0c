"""The comparison's tables: as figures, for the clipboard, and as a data set to export."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.evaluation.significance import Spread
from gui import kit
from gui.lessons.evaluation.model_comparison.settings import MODEL_B
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import Entrant, Measure, Study
from gui.text import Name, Text, _

MEASURES_SHOWN = 3
HEIGHT, TALLEST_LINE = 500, 76  # pixels
WINNER = kit.MODEL.faded(0.12)


def cell_text(lesson: State, entrant: Entrant, measure: Measure) -> str:
    spread = entrant.spread(measure)
    spell = lesson.digits.fixed if measure.higher_is_better else lesson.digits  # a share, or a size
    return "–" if spread is None else f"{spell(spread.mu)} ± {spell(spread.sigma)}"


def scores(lesson: State, study: Study) -> kit.Figure:
    """The best of each column is bold."""
    measures = study.measures[:MEASURES_SHOWN]
    leaders = {measure: leaders_in(study, measure) for measure in measures}
    rows: list[kit.GridRow] = []
    for entrant in study.ranked:
        cells = [
            kit.Cell(cell_text(lesson, entrant, measure), bold=entrant in leaders[measure])
            for measure in measures
        ]
        fill = WINNER if not rows else None
        rows.append(kit.GridRow([_name_cell(entrant), *cells], key=entrant.id, fill=fill))
    for entrant in study.entrants:
        if entrant.failure is not None:
            blanks = [kit.Cell()] * (len(measures) - 1)
            cells = [kit.Cell(_("cannot run"), color=kit.ALARM), *blanks]
            rows.append(kit.GridRow([_name_cell(entrant), *cells], key=entrant.id))
    title = _("{table}: mean ± standard deviation", table=study.samples.dataset.title)
    return _grid("scores", title, [str(measure.label) for measure in measures], rows)


def tests(lesson: State) -> kit.Table:
    digits = lesson.digits

    def cells(other: Entrant) -> list[str]:
        test = lesson.a.against(other)
        return [str(other.name), digits(test.tau()), _p_text(test.p_value(), digits)]

    return kit.table(
        ["B", "τ", "p"],
        lesson.rivals,
        cells,
        shown=8,
        current=lesson.b,
        click=lambda other: (MODEL_B.to(other.id),),
    )


def both_tables(lesson: State, studies: Sequence[Study]) -> kit.Figure:
    """Each model's accuracy on each table."""
    accuracy, rows = lesson.study.measures[0], []
    for same in zip(*(study.entrants for study in studies), strict=True):
        cells = [
            kit.Cell(_("cannot run"), color=kit.ALARM)
            if entrant.failure
            else kit.Cell(
                cell_text(lesson, entrant, accuracy), bold=entrant in leaders_in(study, accuracy)
            )
            for study, entrant in zip(studies, same, strict=True)
        ]
        rows.append(kit.GridRow([_name_cell(same[0]), *cells], key=same[0].id))
    header = [str(study.samples.dataset.title) for study in studies]
    return _grid("both", _("Accuracy on both tables"), header, rows)


def for_copying(lesson: State, study: Study) -> kit.Table:
    """It shows the best model's further measures, and copies those of every model."""

    def whole() -> list[list[str]]:
        lines = [[_("Model"), *(str(measure.label) for measure in study.measures)]]
        for entrant in study.ranked:
            cells = (cell_text(lesson, entrant, measure) for measure in study.measures)
            lines.append([str(entrant.name), *cells])
        return lines

    best, further = study.ranked[0], study.measures[MEASURES_SHOWN:]
    row = kit.TableRow([str(best.name), *(cell_text(lesson, best, each) for each in further)])
    return kit.Table([_("Model"), *(str(each.label) for each in further)], [row], whole=whole)


def as_dataset(study: Study) -> kit.Dataset:
    """At full precision, with each round's error."""
    entrants = study.ranked
    names = tuple(entrant.configured.model_type.label.as_name() for entrant in entrants)
    places = np.arange(len(names), dtype=np.float64)
    columns = [kit.Column(Text("Model").as_name(), places, names, kit.Role.ID)]
    for measure in study.measures:
        spreads = [entrant.spread(measure) or Spread(math.nan, math.nan) for entrant in entrants]
        mean = measure.label.as_name() if isinstance(measure.label, Text) else Name(measure.label)
        deviation = Text("{measure}, standard deviation", measure=measure.label).as_name()
        columns.append(kit.Column(mean, np.array([each.mu for each in spreads])))
        columns.append(kit.Column(deviation, np.array([each.sigma for each in spreads])))
    for number, values in enumerate(np.transpose([each.errors for each in entrants]), 1):
        columns.append(kit.Column(Text("Error in round {n}", n=number).as_name(), values))
    return kit.Dataset(Text("Comparing models"), tuple(columns))


def _p_text(p: float, digits: kit.Digits) -> str:
    least = 10.0**-digits.decimals
    return digits.fixed(p) if p >= least else f"<{digits.fixed(least)}"


def leaders_in(study: Study, measure: Measure) -> list[Entrant]:
    means = study.means(measure)
    best = (max if measure.higher_is_better else min)(means.values(), default=0)
    return [entrant for entrant, mean in means.items() if math.isclose(mean, best)]


def _name_cell(entrant: Entrant) -> kit.Cell:
    return kit.Cell(str(entrant.name), left=True, marker=entrant.style)


def _grid(key: str, title: str, header: Sequence[str], rows: Sequence[kit.GridRow]) -> kit.Figure:
    unit = kit.Unit(640, min(HEIGHT / (len(rows) + 1), TALLEST_LINE))
    first = kit.Cell(_("Model"), left=True, color=kit.MUTED)
    # So that the columns hold still while the scores come in.
    reserved = [["", *["00.000 ± 00.000"] * len(header)]]
    return kit.grid(key, title, [first, *header], rows, reserved=reserved, name_ems=13, unit=unit)
