"""The pages that OvO and OvR have in common. Each lesson supplies its own words and lines."""

from collections.abc import Mapping
from dataclasses import replace

from algorithms.linear import LogisticRegression
from algorithms.svm import SupportVectorScorer
from gui import kit
from gui.kit.models import SVM_SCORES
from gui.lessons.multiclass.shared import classifier_table, code_figures
from gui.lessons.multiclass.shared.code_figures import classifier_name
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.lessons.multiclass.shared.undecided import COLORS, AreaWords
from gui.page.arithmetic import exp, fixed, fraction, stated, worked
from gui.text import Listing, _

MOST_BOUNDARIES = 21  # more at once would only hatch the canvas
ANSWER_RULE = r"p_j > 0.5 \;\Rightarrow\; f_j(x) = {+}1"
LOGISTIC_RULE = r"p_j = \frac{1}{1 + e^{-z}} > 0.5 \;\Rightarrow\; f_j(x) = {+}1"


def plan(lesson: OneAgainstState, title: str, caption: str, formula: kit.Formula) -> kit.Page:
    figures = [code_figures.plain_canvas(lesson), classifier_table.training(lesson, 0)]
    return kit.Page(title, caption, figures, [formula], values={"matrix": lesson.code})


def training(lesson: OneAgainstState, column: int, title: str, caption: str) -> kit.Page:
    score, learner = lesson.column_scores[column], lesson.model.learners_[column]
    formula = kit.Formula("", [kit.accuracy_line(score.right, score.trained_on)])
    if isinstance(learner, LogisticRegression):
        weights = [stated("w", learner.coef_), stated("b", learner.intercept_)]
        formula = kit.Formula(r"z = w^{\mathrm{T}} x + b", weights)
    if is_too_hard := lesson.is_too_hard(column):
        caption = _(
            "{name} cannot learn this split: it puts {share} of {worst} on the wrong side.",
            name=classifier_name(column),
            share=kit.percent(score.wrong_shares.max()),
            worst=lesson.samples.classes[score.wrong_shares.argmax()],
        )
    table = classifier_table.training(lesson, column + 1, column)
    return kit.Page(
        title,
        caption,
        [lesson.column_canvas(column), table],
        [formula],
        values={"classifier": column + 1, "rows": score.trained_on, "accuracy": score.accuracy},
        offers=bending_offers(lesson.settings) if is_too_hard else [],
        alarm=is_too_hard,
    )


def answer(lesson: OneAgainstState, column: int, title: str, caption: str) -> kit.Page:
    bit, p, x = int(lesson.bits[column]), lesson.probabilities[column], lesson.sample
    positive = lesson.samples.classes[lesson.code[:, column].argmax()]
    said, relation = lesson.answer_cell(column, bit).text, ">" if bit > 0 else "≤"
    rule: kit.Working = [f"p({positive}) =", fixed(p), f"{relation} 0.5 →", kit.Result(said)]
    formula = kit.Formula(ANSWER_RULE, [rule])
    learner = lesson.model.learners_[column]
    if isinstance(learner, LogisticRegression):  # the one whose p a calculator can redo
        terms = kit.weighted_sum(learner.coef_, x, learner.intercept_)
        z = worked("z", terms, equals=learner.decision_function([x])[0])
        p_of_z = fixed(learner.predict_proba([x])[0, 1])  # 2p − 1 loses the digits of a tiny p
        logistic = worked("p", fraction(1, 1 + exp(-z.result)), equals=p_of_z)
        formula = kit.Formula(LOGISTIC_RULE, [z, logistic, rule])
    canvas = lesson.column_canvas(column, [lesson.query_handle(x, said)])
    return kit.Page(
        title,
        caption,
        [replace(canvas, hint=_("Drag the new sample")), lesson.tally(column + 1, column)],
        [formula],
        values={"classifier": column + 1, "output": bit, "p": p},
        notes=[str(SVM_SCORES)] if isinstance(learner, SupportVectorScorer) else [],
    )


def winner(
    lesson: OneAgainstState, title: str, caption: str, formula: kit.Formula, *side: kit.Figure
) -> kit.Page:
    return kit.Page(
        title,
        code_figures.arbitrary_choice(lesson) or caption,
        [classifier_table.answers(lesson), *side],
        [formula],
        values={**lesson.outcome(), "prediction": lesson.prediction},
    )


def undecided(
    lesson: OneAgainstState, caption: str, area_words: Mapping[int, AreaWords]
) -> kit.Page:
    """`caption` says what the shaded areas are, if there are any."""
    areas, name = lesson.undecided_areas(), str(lesson.prediction)
    marks = [areas.field, *boundaries(lesson), lesson.canvas.points()]
    canvas = code_figures.sample_canvas(lesson, marks, name)
    legend = [
        kit.LegendEntry(str(area_words[kind].legend), COLORS[kind], kit.Swatch.AREA)
        for kind in areas.spots
    ]
    # The search is on a grid, and misses a small gap between three boundaries.
    decided = _("In this view they do, apart from slivers at most.")
    return kit.Page(
        _("Do the answers always decide?"),
        caption if areas.spots else decided,
        [replace(canvas, legend=[*legend, *canvas.legend]), lesson.tally(len(lesson.bits))],
        [kit.Formula("", [[_("New sample"), "→", kit.Result(name)]])],
        offers=[
            kit.Offer(area_words[kind].offer, (kit.QUERY.to(at),))
            for kind, at in areas.spots.items()
            if kind != lesson.standing
        ],
    )


def regions(lesson: OneAgainstState) -> kit.Page:
    hard = Listing(map(classifier_name, lesson.hard_columns()))
    note = _("Splits that the base learner could not learn: {names}.", names=hard)
    return kit.Page(
        _("Classify the whole plane"),
        _(
            "Every position now has one class. Where the answers leave it open, the most "
            "confident class wins, or the first of them if that ties too."
        ),
        [code_figures.regions_canvas(lesson, boundaries(lesson)), lesson.tally(len(lesson.bits))],
        [code_figures.regions_formula(lesson)],
        values=lesson.result(),
        notes=[note] if hard.items else [],
        offers=bending_offers(lesson.settings) if hard.items else [],
    )


def boundaries(lesson: CodeState) -> list[kit.Mark]:
    count, clear, grey = lesson.code.shape[1], [kit.MUTED.faded(0)] * 2, kit.MUTED.faded(0.6)
    return [
        replace(
            lesson.sides(column, clear), key=f"boundary {column}", outline=grey, outline_width=1
        )
        for column in range(count if count <= MOST_BOUNDARIES else 0)
    ]
