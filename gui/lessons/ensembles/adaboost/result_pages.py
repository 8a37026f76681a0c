"""The pages of the finished ensemble."""

from dataclasses import replace

import numpy as np

from algorithms.ensembles.adaboost import Round, Verdict, answers
from gui import kit
from gui.lessons.ensembles.adaboost import figures, learners
from gui.lessons.ensembles.adaboost.round_pages import remedies
from gui.lessons.ensembles.adaboost.state import State, labels_of
from gui.lessons.ensembles.adaboost.voting_pages import VOTE_LATEX
from gui.lessons.ensembles.shared.rounds import FIGURE_SIZES
from gui.page.arithmetic import exp, fraction, number, percentage, total_over, typed, worked
from gui.text import _

ODDS_LATEX = r"H(x) = \frac{1}{2} \ln \frac{P(f = 1 | x)}{P(f = {-1} | x)}"
HEAVY_ROWS = 3
ROUNDS_LISTED, FEWER_LISTED = 11, 5


def loss(lesson: State) -> kit.Page:
    count, H = len(lesson.kept), lesson.H[-1]
    terms = total_over(lambda margin: exp(-number(margin)), lesson.y * H, most=2)
    line = worked("ℓ", terms / len(H), equals=lesson.losses[-1])
    return kit.Page(
        _("The exponential loss falls in every round"),
        _(
            "A wrong row costs at least 1, so this loss lies above the training error and presses "
            "it down. It goes on falling when no row is wrong, as the votes grow surer."
        ),
        [figures.errors(lesson, count, with_loss=True)],
        [kit.Formula(r"\ell_{\exp}(H) = \frac{1}{m} \sum_x e^{-f(x) H(x)}", [line], "8.5")],
        values={"loss": lesson.losses[-1]},
    )


def heaviest(lesson: State) -> kit.Page:
    D, count = lesson.kept[-1].D_next, len(lesson.kept)
    rows = np.argsort(-D, kind="stable")[: min(HEAVY_ROWS, len(D) // 2)]
    times_wrong = np.sum([each.attempt.h != lesson.y for each in lesson.kept], axis=0)
    columns = {_("Weight"): D, _("Learners that err on it"): times_wrong.astype(np.float64)}
    return kit.Page(
        _("The weight gathers on the hardest rows"),
        _(
            "Of {count} rows, the heaviest {n} now {n:holds|hold} {share} of the weight. AdaBoost "
            "cannot tell a hard row from a wrong label, and bends the boundary for both.",
            count=len(D),
            n=len(rows),
            share=kit.percent(float(D[rows].sum())),
        ),
        [figures.vote(lesson, count, weighted=True), figures.errors(lesson, count)],
        table=kit.row_table(lesson, columns, rows),
        values={"heaviest": lesson.samples.rows[rows] + 1},
    )


def beside_stumps(lesson: State, size: int) -> kit.Page:
    canvas, stumps, samples = lesson.canvas, lesson.stumps, lesson.samples
    name = lesson.shown(learners.LEARNER)
    own = figures.vote_regions(canvas, lesson.model, size)[-1]
    if isinstance(own, kit.Field):
        own = replace(own, colors=(kit.PAPER.faded(0),) * 2, outline=kit.FOCUS, legend=name)
    elif isinstance(own, kit.Segments):
        own = replace(own, color=kit.FOCUS, width=4, opacity=0.6, legend=name)

    def cells(count: int) -> list[str]:
        wrong = labels_of(stumps.decision_function(samples.X, count)) != samples.y
        kept = min(count, len(lesson.kept))
        return [str(each) for each in (count, wrong.sum(), lesson.mistakes[kept - 1], kept)]

    marks = [
        own,
        *figures.stump_lines(canvas, stumps, size),
        *figures.vote_regions(canvas, stumps, size, "stumps"),
        canvas.points(labels_of(stumps.decision_function(samples.X, size)), numbered=True),
    ]
    caption = _(
        "The colours and the plain boundary are the vote of stumps, as in figure 8.4. Stumps err, "
        "so each round changes the weights and adds to the boundary."
    )
    notes = []
    if len(lesson.kept) < size and lesson.rounds[-1].verdict is not Verdict.KEPT:
        notes.append(
            _(
                "The chosen learner stopped in round {t}, so more rounds do not move its boundary.",
                t=len(lesson.rounds),
            )
        )
    headers = ["T", _("Stumps: wrong"), _("Chosen: wrong"), _("Its learners")]
    return kit.Page(
        _("Beside {count} stumps", count=size),
        caption,
        [canvas.figure(marks)],
        table=kit.table(headers, FIGURE_SIZES, cells, current=size),
        notes=notes,
    )


def query(lesson: State) -> kit.Page:
    model, x = lesson.model, lesson.sample[np.newaxis]
    H = float(model.decision_function(x)[0])
    h = np.concatenate([answers(each, x) for each in model.learners_])
    votes = total_over(lambda alpha, sign: number(alpha) * typed(sign), model.alphas_, h)
    name = str(lesson.samples.classes[int(H > 0)])
    p = worked(
        "P(f = +1)",
        fraction(1, 1 + exp(-2 * number(H))),
        equals=percentage(model.predict_proba(x)[0, 1]),
    )
    formulas = [
        kit.Formula(VOTE_LATEX, [[worked("H", votes, equals=H), "→", kit.Result(name)]], "8.4")
    ]
    if lesson.kept[-1].verdict is Verdict.KEPT:  # a perfect learner's α only stands in for ∞
        formulas.append(kit.Formula(ODDS_LATEX, [p], "8.7"))
    return kit.Page(
        _("Classifying a new sample"),
        _(
            "Each learner adds its α or takes it away. The sign of H gives the class, and H "
            "itself estimates half the log odds."
        ),
        [figures.vote(lesson, len(h), [lesson.query_handle(lesson.sample)])],
        formulas,
        values={"score": H},
        notes=[_("The votes balance: H = 0, which counts as −1.")] if H == 0 else [],
    )


def _rounds_table(lesson: State) -> kit.Table:
    def cells(round_: Round, spell: kit.Digits | None = lesson.digits) -> list[str]:
        t, numbers = round_.iteration, map(spell or repr, (round_.epsilon, round_.alpha))
        rule = [lesson.rule(round_).partition(";  ")[0]] * lesson.uses_stumps
        return [str(t), *rule, *numbers, str(lesson.mistakes[t - 1])]

    headers = ["t", *[_("Stump")] * lesson.uses_stumps, "ε", "α", _("Wrong")]
    is_plain = (
        len(lesson.samples) == lesson.samples.dataset.row_count and not lesson.canvas.is_slice
    )
    shown = ROUNDS_LISTED if is_plain else FEWER_LISTED  # which leaves room for notes
    return kit.table(
        headers, lesson.kept, cells, shown=shown, copied=lambda each: cells(each, None)
    )


def result(lesson: State) -> kit.Page:
    count, verdict = len(lesson.kept), lesson.rounds[-1].verdict
    if count == 0:
        caption = _("No learner beat a coin, so the vote is empty: H = 0, which counts as −1.")
    elif verdict is Verdict.PERFECT:
        caption = _(
            "The learner of round {t} made no mistake, so the ensemble is just that one learner, "
            "and no better than it on new samples.",
            t=count,
        )
    else:
        caption = _(
            "The boundary is where the weighted votes balance. It is pieced together from the "
            "learners' own boundaries."
        )
    offers, notes = remedies(lesson) if count <= 1 else [], []
    if verdict is Verdict.PERFECT and len(offers) > 1:
        notes.append(
            _(
                "A shallower tree, or one grown on re-sampled rows, usually errs on some rows, "
                "which lets boosting go on."
            )
        )
    return kit.Page(
        _("The vote of {count} {count:learner|learners}", count=count),
        caption,
        [figures.vote(lesson, count)],
        [kit.Formula("", kit.accuracy_lines(lesson.samples, labels_of(lesson.H[-1])))],
        _rounds_table(lesson) if count else None,
        notes=notes,
        offers=offers,
        alarm=count == 0,
    )
