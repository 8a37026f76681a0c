"""The pages of the ROC lesson that move the threshold."""

from gui import kit
from gui.lessons.evaluation.roc import figures
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.figures import row_list, strip
from gui.lessons.evaluation.shared.measures import RULE, precision_and_recall, share_line, shown
from gui.lessons.evaluation.shared.pages import class_sizes
from gui.page.arithmetic import fixed, named, stated
from gui.text import Text, _

RATES = r"\mathit{TPR} = \frac{\mathit{TP}}{m^+}, \quad \mathit{FPR} = \frac{\mathit{FP}}{m^-}"
MOST_CUTS_LISTED = 13


def sort(lesson: State) -> kit.Page:
    return kit.Page(
        _("Sort by score"),
        _(
            "From here on only the order matters. A good classifier puts the rows of "
            "“{name}” at the top.",
            name=lesson.positive,
        ),
        [row_list(lesson, lesson.ranking.order), strip(lesson)],
        [kit.Formula(r"s_1 \ge s_2 \ge \dots \ge s_m", [class_sizes(lesson)])],
        values={"order": lesson.test_rows[lesson.ranking.order] + 1},
    )


def start(lesson: State) -> kit.Page:
    return kit.Page(
        _("Start above every score"),
        _(
            "The ROC curve plots the share of the positives that are called positive against "
            "that of the negatives. So far none is, so it starts at (0, 0)."
        ),
        [figures.roc_so_far(lesson, 0), figures.rows(lesson, lesson.threshold_of(0))],
        _formulas(lesson, 0),
    )


def lower(lesson: State, before: int, cut: int) -> kit.Page:
    threshold, counts = lesson.threshold_of(cut), lesson.ranking.counts(cut)
    return kit.Page(
        _("Lower the threshold to {value}", value=lesson.spell(threshold)),
        _move_caption(lesson, before, cut),
        [
            figures.roc_so_far(lesson, cut),
            figures.rows(lesson, threshold, lesson.passed(before, cut)),
        ],
        _formulas(lesson, cut),
        values={"threshold": threshold, "TP": counts.TP, "FP": counts.FP},
    )


def _move_caption(lesson: State, before: int, cut: int) -> str:
    passed = lesson.passed(before, cut)
    count, positives, row = len(passed), int(lesson.y[passed].sum()), lesson.row_label(passed[0])
    if cut - before > 1:
        return _(
            "The threshold passes {count} more rows: the ROC curve climbs for each positive "
            "({positives}) and moves right for each negative ({negatives}).",
            count=count,
            positives=positives,
            negatives=count - positives,
        )
    if 0 < positives < count:
        return _(
            "{count} rows of both classes share this score. No threshold can part them, so "
            "they cross together and the ROC curve moves diagonally.",
            count=count,
        )
    if count > 1:
        return _(
            "{count} rows share this score and all are “{name}”, so the ROC curve takes "
            "their steps at once.",
            count=count,
            name=lesson.samples.classes[lesson.y[passed[0]]],
        )
    if positives:
        return _(
            "Row {row} is “{name}”: one more true positive, so the ROC curve steps up.",
            row=row,
            name=lesson.positive,
        )
    return _(
        "Row {row} is not “{name}”: one more false positive, so the ROC curve steps right.",
        row=row,
        name=lesson.positive,
    )


def precision(lesson: State, cut: int) -> kit.Page:
    threshold, now = lesson.threshold_of(cut), figures.dot(lesson.pr_points[cut - 1])
    rows = figures.rows(lesson, threshold, lesson.passed(cut - 1, cut))
    return kit.Page(
        _("The P-R curve at {value}", value=lesson.spell(threshold)),
        _(
            "The same thresholds again, as precision against recall. A positive raises the "
            "recall; a negative only costs precision."
        ),
        [figures.pr(lesson, now, cut=cut), rows],
        [precision_and_recall(lesson.ranking.counts(cut))],
    )


def every_cut(lesson: State) -> kit.Page:
    def cells(cut: int) -> list[str]:
        threshold = lesson.spell(lesson.threshold_of(cut)) if cut else "∞"
        return [threshold, *(shown(rate, lesson.digits) for rate in lesson.rates(cut))]

    headers = ["s ≥", "FPR", "TPR = R", "P"]
    return kit.Page(
        _("The whole P-R curve"),
        _("Above every score the precision is 0/0, so that threshold has no point on this curve."),
        [figures.pr(lesson)],
        table=kit.table(headers, lesson.last_cut + 1, cells, shown=MOST_CUTS_LISTED),
    )


def result(lesson: State) -> kit.Page:
    summaries = [stated(name, fixed(value)) for name, value in lesson.summaries().items()]
    notes, offers, other = [], [], lesson.samples.classes[0]
    could_be_swapped = lesson.ready is not None and len(lesson.samples.all_classes) == 2
    # Pairs are counted exactly, whereas an area of one half may round to less.
    if could_be_swapped and lesson.ranking.pairs().rank_loss() > 0.5:
        notes.append(_("AUC is below 0.5. Perhaps these are scores for “{name}”.", name=other))
        swap = kit.POSITIVE.to(other.original)
        offers.append(kit.Offer(Text("Make “{name}” positive", name=other), (swap,)))
    caption = _(
        "Each threshold is one point on both curves. Lower it to find more of “{name}”; "
        "raise it for fewer false alarms.",
        name=lesson.positive,
    )
    if lesson.cut == 0:
        caption = _(
            "No score reaches this threshold, so the precision is 0/0 and the P-R curve has no "
            "point for it. Lower it to find “{name}”.",
            name=lesson.positive,
        )
    return kit.Page(
        _("Choose a threshold"),
        caption,
        figures.with_handles(lesson),
        [kit.Formula(RULE, [threshold_line(lesson), counts_line(lesson), *summaries])],
        notes=notes,
        offers=offers,
    )


def threshold_line(lesson: State) -> kit.Working:
    return ["t =", named(lesson.spell(lesson.threshold), lesson.threshold)]


def counts_line(lesson: State) -> str:
    counts = lesson.counts_at_threshold()
    return f"TP = {counts.TP},  FN = {counts.FN},  FP = {counts.FP},  TN = {counts.TN}"


def _formulas(lesson: State, cut: int) -> list[kit.Formula]:
    ranking, counts = lesson.ranking, lesson.ranking.counts(cut)
    rates = [
        share_line("TPR", counts.TP, ranking.m_plus, counts.recall()),
        share_line("FPR", counts.FP, ranking.m_minus, counts.false_positive_rate()),
    ]
    return [kit.Formula(RATES, rates, "2.18, 2.19")]
