"""The pages of the ROC lesson that move the threshold."""

from gui import kit
from gui.lessons.evaluation.roc import figures
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.measures import RULE, precision_formula, share_line, shown
from gui.lessons.evaluation.shared.pages import class_sizes
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.arithmetic import fixed, named, stated
from gui.text import Text, _

RATES = r"\mathit{TPR} = \frac{\mathit{TP}}{m^+}, \quad \mathit{FPR} = \frac{\mathit{FP}}{m^-}"
NEAR_CUTS = 2  # rows of the table on each side of the current cut


def sort(lesson: State) -> kit.Page:
    return kit.Page(
        _("Sort by score"),
        _(
            "From here on only the order matters. A good classifier puts the rows of "
            "“{name}”, the positive class, at the top.",
            name=lesson.positive,
        ),
        [figures.rows(lesson, None), figures.roc(lesson, cut=0), figures.pr(lesson, cut=0)],
        [kit.Formula(r"s_1 \ge s_2 \ge \dots \ge s_m", [class_sizes(lesson)])],
        values={"order": lesson.test_rows[lesson.ranking.order] + 1},
    )


def start(lesson: State) -> kit.Page:
    return kit.Page(
        _("Start above every score"),
        _(
            "No row is called positive, so the ROC curve starts at (0, 0). Precision is 0/0, "
            "undefined, so the P-R curve has no point yet."
        ),
        [figures.rows(lesson, lesson.threshold_of(0)), *figures.so_far(lesson, 0)],
        _formulas(lesson, 0),
    )


def lower(lesson: State, before: int, cut: int) -> kit.Page:
    threshold, counts = lesson.threshold_of(cut), lesson.ranking.counts(cut)
    return kit.Page(
        _("Lower the threshold to {value}", value=lesson.spell(threshold)),
        _move_caption(lesson, before, cut),
        [figures.rows(lesson, threshold, lesson.passed(before, cut)), *figures.so_far(lesson, cut)],
        _formulas(lesson, cut),
        _table(lesson, cut, chooses=False),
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


def result(lesson: State) -> kit.Page:
    summaries = [stated(name, fixed(value)) for name, value in lesson.summaries().items()]
    notes, offers, other = [], [], lesson.samples.classes[0]
    could_be_swapped = lesson.ready is not None and len(lesson.samples.all_classes) == 2
    if could_be_swapped and lesson.ranking.auc() < 0.5:
        notes.append(_("AUC is below 0.5. Perhaps these are scores for “{name}”.", name=other))
        swap = kit.POSITIVE.to(other.original)
        offers.append(kit.Offer(Text("Make “{name}” positive", name=other), (swap,)))
    return kit.Page(
        _("Choose a threshold"),
        _(
            "Each threshold is one point on both curves. Lower it to find more of “{name}”; "
            "raise it for fewer false alarms.",
            name=lesson.positive,
        ),
        figures.with_handles(lesson),
        [
            kit.Formula(RULE, [threshold_line(lesson), counts_line(lesson)]),
            kit.Formula("", summaries),
        ],
        _table(lesson, lesson.cut, chooses=True),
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
        share_line("TPR = R", counts.TP, ranking.m_plus, counts.recall()),
        share_line("FPR", counts.FP, ranking.m_minus, counts.false_positive_rate()),
    ]
    return [kit.Formula(RATES, rates, "2.18, 2.19"), precision_formula(counts)]


def _table(lesson: State, current: int, *, chooses: bool) -> kit.Table:
    """While the threshold falls, the cuts to come are not shown."""

    def cells(cut: int) -> list[str]:
        threshold = lesson.spell(lesson.threshold_of(cut)) if cut else "∞"
        return [threshold, *(shown(rate, lesson.digits) for rate in lesson.rates(cut))]

    last = min(current + NEAR_CUTS, lesson.last_cut) if chooses else current
    return kit.table(
        ["s ≥", "FPR", "TPR", "P"],
        lesson.last_cut + 1,
        cells,
        shown=range(max(current - NEAR_CUTS, 0), last + 1),
        current=current,
        click=lambda cut: (THRESHOLD.to(lesson.threshold_of(cut)),) if chooses else (),
        footer=lambda more: "",
    )
