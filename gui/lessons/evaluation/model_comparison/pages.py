"""The pages that measure the models: the split, the rounds, the curves and the table."""

import numpy as np

from algorithms.evaluation.prepared import Prepared
from algorithms.evaluation.validation import lowest
from algorithms.gaps import known_means
from gui import kit
from gui.lessons.evaluation.model_comparison import figures, settings, surfaces, tables
from gui.lessons.evaluation.model_comparison.significance_pages import spread_formulas
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import AUC, Entrant, Study
from gui.lessons.evaluation.shared.measures import share_line
from gui.lessons.evaluation.shared.rounds import ROWS
from gui.lessons.evaluation.shared.settings import reshuffle
from gui.page.arithmetic import fraction, number, stated, total_over, typed, worked
from gui.text import Listing, Text, _

MOST_WORKED = 3  # models
LOPSIDED = 0.75  # the share of one class, from which accuracy says little


def split(lesson: State) -> kit.Page:
    study, m = lesson.study, len(lesson.samples)
    first, k = study.rounds[0], len(study.rounds)
    other = kit.Offer(Text("Use bootstrap samples"), (settings.METHOD.to(settings.BOOTSTRAP),))
    caption = _(
        "The rows are dealt into {k} folds, and each round tests one of them. Every model gets "
        "the same rounds, so none is luckier than another.",
        k=k,
    )
    left = worked("|S₁|", typed(m) - len(first.tested), equals=len(first.training))
    formula = kit.Formula(r"D = S_i \cup T_i", [left])
    if study.is_bootstrap:
        other = kit.Offer(Text("k-fold cross-validation"), (settings.METHOD.to(settings.K_FOLD),))
        caption = _(
            "Each round draws {m} rows with replacement to train on, and tests on those that "
            "were never drawn: about 36.8 % of them. Every model gets the same rounds.",
            m=m,
        )
        share = share_line(_("Tested in round 1:"), len(first.tested), m, len(first.tested) / m)
        latex = r"\lim_{m \to \infty} (1 - \frac{1}{m})^m = \frac{1}{e} \approx 0.368"
        formula = kit.Formula(latex, [share], "2.1")
    return kit.Page(
        _("The same rounds for every model"),
        caption,
        [lesson.canvas.split_figure(first.tested), figures.rounds(study)],
        [formula],
        values={"test_rows": [lesson.samples.rows[each.tested] + 1 for each in study.rounds]},
        offers=[other],
    )


def watched_feature(study: Study) -> int | None:
    """Whose mean shows the preparation: the numeric one with the most gaps."""
    samples = study.samples
    if not any(isinstance(entrant.untrained, Prepared) for entrant in study.running):
        return None
    numeric = [place for place, column in enumerate(samples.features) if column.is_numeric]
    return max(numeric, key=lambda place: np.isnan(samples.X[:, place]).sum(), default=None)


def prepare(lesson: State, feature: int) -> kit.Page:
    study, name = lesson.study, lesson.samples.names[feature]
    column = lesson.samples.X[:, [feature]]
    means = np.concatenate([known_means(column[rows.training]) for rows in study.rounds])
    known = column[study.rounds[0].training]
    known = known[~np.isnan(known)]
    line = worked(_("x̄ in round 1:"), fraction(known.sum(), max(len(known), 1)), equals=means[0])
    xy = (np.arange(len(means)) + 1.0, means)
    overall = float(known_means(column)[0])
    marks = [
        kit.level_line("all", overall, legend=_("all rows: never used")),
        kit.Curve("means", xy, color=kit.MODEL, dots=True, legend=_("training rows")),
    ]
    x = kit.Axis(_("round"), 0.5, len(means) + 0.5, whole=True)
    y = kit.Axis.around(_("mean of {name}", name=name), np.append(means, overall), 0.3)
    return kit.Page(
        _("Prepare inside each round"),
        _(
            "Encoding, filling, scaling and resampling also learn from data. Each round does "
            "them anew on its training rows, or its test rows would leak into the model."
        ),
        [kit.plot("means", _("Each round has its own mean"), x, y, marks)],
        [kit.Formula(r"x' = (x - \bar{x}_S) / s_S", [line])],
        values={"means": means},
        notes=_preparation_notes(study),
    )


def one_round(lesson: State, place: int) -> kit.Page:
    study, lines = lesson.study, []
    tested = study.rounds[place].tested
    entrants = study.completed(place + 1)
    for entrant in entrants[: 1 if study.regression else MOST_WORKED]:
        scored, name = entrant.rounds[place], f"{entrant.name}:"
        if study.regression:
            squares = total_over(number, (scored.predicted - study.y[tested]) ** 2)
            lines.append(worked(name, fraction(squares, len(tested)), equals=scored.error))
        else:
            wrong = int(np.count_nonzero(scored.predicted != study.y[tested]))
            lines.append(share_line(name, wrong, len(tested), scored.error))
    loss = r"(f(x) - y)^2" if study.regression else r"\mathbb{I}(f(x) \ne y)"
    return kit.Page(
        _("Round {n} of {k}", n=place + 1, k=len(study.rounds)),
        _(
            "Each model starts afresh on this round's training rows, and is tested on the "
            "same {count} {count:row|rows}.",
            count=len(tested),
        ),
        [figures.errors(lesson, place + 1), *figures.on_data(lesson, tested)],
        [kit.Formula(rf"\epsilon_i = \frac{{1}}{{|T_i|}}\sum_{{T_i}} {loss}", lines)],
        values={"round_error": np.array([each.rounds[place].error for each in entrants])},
    )


def spread(lesson: State) -> kit.Page:
    best, running = lesson.best, lesson.study.running
    means = [each.error.mu for each in running]
    leaders = [running[place] for place in lowest(means)]
    return kit.Page(
        _("The lowest mean error: {name}", name=best.name),
        _(
            "One round could be luck, so report the mean with the standard deviation. Here "
            "they are for that model."
        ),
        [figures.errors_with_spread(lesson)],
        spread_formulas(r"\epsilon_i", np.array(best.errors), best.error),
        values={"errors": np.array(means)},
        notes=[*_tie_notes(leaders), *failure_notes(lesson.study)],
        offers=[reshuffle(lesson.settings)],
    )


def roc(lesson: State) -> kit.Page:
    found, classes = lesson.study.means(AUC), lesson.samples.classes
    leaders = tables.leaders_in(lesson.study, AUC)
    leader = leaders[0]
    note = _("The positive class is “{name}”.", name=classes[1])
    if len(classes) > 2:
        note = _("Each class is set against the rest in turn, and the curves are averaged.")
    return kit.Page(
        _("The largest AUC: {name}", name=leader.name),
        _(
            "The error rate judges one threshold, and a ROC curve judges them all. Each curve "
            "is the mean of a model's curves in the rounds; the nearer the top left, the better."
        ),
        [figures.roc(lesson, found)],
        [kit.Formula("", [stated("AUC", found[leader])])],
        values={"auc": np.array([*found.values()])},
        notes=[*_tie_notes(leaders), note],
    )


def side_by_side(lesson: State) -> kit.Page:
    notes = []
    if lesson.canvas.is_slice:
        notes.append(
            _(
                "The models use {count} features. Each picture is a slice, with the others at "
                "their means, so a point in another class's colour need not be a mistake.",
                count=len(lesson.samples.features),
            )
        )
    return kit.Page(
        _("What each model has learned"),
        _(
            "Each is trained once more, on all the rows. A shape that is too simple misses the "
            "pattern, and one that is too intricate follows the noise."
        ),
        [surfaces.figure(lesson)],
        table=kit.table(
            [_("Model"), lesson.measure],
            lesson.study.running,
            lambda entrant: [str(entrant.name), lesson.digits(entrant.error.mu)],
            shown=8,
        ),
        notes=notes,
    )


def result(lesson: State, study: Study) -> kit.Page:
    side = _side(lesson) if study is lesson.study else []
    stated_settings = _settings_notes(lesson, every=not side)
    return kit.Page(
        _("The scores on {table}", table=study.samples.dataset.title),
        conclusion(lesson, study),
        [tables.scores(lesson, study), *side],
        table=tables.for_copying(lesson, study),
        notes=[*failure_notes(study), *_measure_notes(study), *stated_settings],
        offers=[reshuffle(lesson.settings), *_all_rows_offer(lesson)],
    )


def both_tables(lesson: State) -> kit.Page:
    assert lesson.second is not None
    studies = (lesson.study, lesson.second)
    findings = [
        kit.TableRow([str(study.samples.dataset.title), conclusion(lesson, study)])
        for study in studies
    ]
    return kit.Page(
        _("The same models on both tables"),
        _("A ranking holds only for the table that it was measured on."),
        [tables.both_tables(lesson, studies)],
        table=kit.Table(["", _("Finding")], findings, prose=True),
        notes=_settings_notes(lesson, every=True),
    )


def conclusion(lesson: State, study: Study) -> str:
    best, *others = study.ranked
    if not others:
        return _("Only {name} was measured, so there is nothing to compare.", name=best.name)
    close = [each for each in others if not best.against(each).is_significant(lesson.alpha)]
    if not close:
        return _("The lowest error: {name}. Every other is significantly worse.", name=best.name)
    if close == others:
        return _("The lowest error: {name}. But no other is significantly worse.", name=best.name)
    return _(
        "The lowest error: {name}. Not significantly worse: {others}.",
        name=best.name,
        others=Listing((each.name for each in close), most=4),
    )


def failure_notes(study: Study) -> list[str]:
    """Models that fail for one reason share a note."""
    by_reason: dict[str, list[object]] = {}
    for entrant in study.entrants:
        if entrant.failure is not None:
            by_reason.setdefault(str(entrant.failure), []).append(entrant.name)
    return [
        _("{names} cannot run. {reason}", names=Listing(names), reason=reason)
        for reason, names in by_reason.items()
    ]


def _tie_notes(leaders: list[Entrant]) -> list[str]:
    """A title has room for only one of them."""
    names = Listing((each.name for each in leaders), most=4)
    return [_("Tied for first place: {names}.", names=names)] if len(leaders) > 1 else []


def _all_rows_offer(lesson: State) -> list[kit.Offer]:
    samples = lesson.samples
    if len(samples) != samples.needs.most_rows or len(samples) == samples.dataset.row_count:
        return []
    return [kit.Offer(Text("Use all the rows, which takes longer"), (ROWS.to(int(ROWS.high)),))]


def _side(lesson: State) -> list[kit.Figure]:
    """The canvas is worth its room where the points can be seen whole, and edited."""
    return [] if lesson.canvas.is_slice else figures.on_data(lesson)


def _measure_notes(study: Study) -> list[str]:
    classes, largest = study.samples.classes, np.bincount(study.samples.y).max() / len(study.y)
    if not classes:
        return []
    notes = [_("F1, AUC, precision and recall are macro averages.")]
    if len(classes) == 2:
        notes = [_("The positive class is “{name}”.", name=classes[1])]
    if largest >= LOPSIDED:
        share = kit.percent(largest)
        # Where that class is the positive one, F1 flatters even more than accuracy.
        measure = "AUC" if len(classes) == 2 and study.y.mean() > 0.5 else "F1"
        notes.append(
            _(
                "Always naming the largest class scores {share}: see {measure}.",
                share=share,
                measure=measure,
            )
        )
    return notes


def _settings_notes(lesson: State, *, every: bool) -> list[str]:
    """What a report must state besides the scores: at least the main and the changed settings."""
    used = [
        _("{setting}: {value}", setting=parameter.label, value=lesson.shown(parameter))
        for parameter in settings.MODEL_SETTINGS
        if lesson.has_use_for(parameter)
        and (every or parameter.place is kit.Place.PANEL or parameter in lesson.settings.values)
    ]
    return ["  ·  ".join(used)] if used else []


def _preparation_notes(study: Study) -> list[str]:
    raw = [each.name for each in study.running if not isinstance(each.untrained, Prepared)]
    notes = [_("These take the columns as they are: {names}.", names=Listing(raw))] if raw else []
    if skipped := [column.name for column in study.encoded.skipped]:
        notes.append(_("The models that need numbers leave out: {names}.", names=Listing(skipped)))
    return notes
