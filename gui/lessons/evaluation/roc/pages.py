"""The pages of the ROC lesson that move the threshold."""

from gui.engine.samples import POSITIVE
from gui.lessons.evaluation.roc.figures import Curves
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.measures import shown, worked
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

RATES = r"\mathit{TPR} = \frac{\mathit{TP}}{m^+}, \quad \mathit{FPR} = \frac{\mathit{FP}}{m^-}"
NEAR_CUTS = 2  # rows of the table on each side of the current cut


class RocPages:
    def __init__(self, curves: Curves) -> None:
        self.curves, self.trial, self.ranking = curves, curves.trial, curves.ranking

    def sort(self) -> Page:
        curves, ranking = self.curves, self.ranking
        sizes = f"m⁺ = {ranking.m_plus},  m⁻ = {ranking.m_minus}"
        return Page(
            _("Sort by score"),
            _(
                "From here on only the order matters. A good classifier puts the rows of "
                "“{name}”, the positive class, at the top.",
                name=self.trial.positive,
            ),
            [curves.rows(None), curves.roc(0), curves.pr(0)],
            [Formula(r"s_1 \ge s_2 \ge \dots \ge s_m", [sizes])],
            values={"order": self.trial.test_rows[ranking.order] + 1},
        )

    def start(self) -> Page:
        curves = self.curves
        return Page(
            _("Start above every score"),
            _(
                "No row is called positive, so the ROC curve starts at (0, 0). Precision is 0/0, "
                "undefined, so the P-R curve has no point yet."
            ),
            [curves.rows(curves.threshold_of(0)), *curves.so_far(0)],
            self._formulas(0),
        )

    def cut(self, before: int, cut: int) -> Page:
        curves, trial = self.curves, self.trial
        passed, threshold = curves.passed(before, cut), curves.threshold_of(cut)
        positives = int(trial.y[passed].sum())
        negatives = len(passed) - positives
        if cut - before > 1:
            caption = _(
                "The threshold passes {count} more rows: the ROC curve climbs for each positive "
                "({positives}) and moves right for each negative ({negatives}).",
                count=len(passed),
                positives=positives,
                negatives=negatives,
            )
        elif positives and negatives:
            caption = _(
                "{count} rows of both classes share this score. No threshold can part them, so "
                "they cross together and the ROC curve moves diagonally.",
                count=len(passed),
            )
        elif len(passed) > 1:
            caption = _(
                "{count} rows share this score and all are “{name}”, so the ROC curve takes "
                "their steps at once.",
                count=len(passed),
                name=trial.samples.classes[trial.y[passed[0]]],
            )
        elif positives:
            caption = _(
                "Row {row} is “{name}”: one more true positive, so the ROC curve steps up.",
                row=trial.row_label(passed[0]),
                name=trial.positive,
            )
        else:
            caption = _(
                "Row {row} is not “{name}”: one more false positive, so the ROC curve steps right.",
                row=trial.row_label(passed[0]),
                name=trial.positive,
            )
        counts = self.ranking.counts(cut)
        return Page(
            _("Lower the threshold to {value}", value=trial.spell(threshold)),
            caption,
            [curves.rows(threshold, passed), *curves.so_far(cut)],
            self._formulas(cut),
            self._table(cut, after=0),
            values={"threshold": threshold, "TP": counts.TP, "FP": counts.FP},
        )

    def result(self, threshold: float) -> Page:
        curves, trial = self.curves, self.trial
        cut = self.ranking.cut_at(threshold)
        lines: list[Working] = [
            f"t = {trial.spell(threshold)}",
            measures.four_counts(self.ranking.counts(cut)),
        ]
        summary: list[Working] = [
            [f"{name} =", Result(value)] for name, value in trial.scores().items()
        ]
        notes, offers = [], []
        if (
            trial.column is not None
            and self.ranking.auc() < 0.5
            and len(trial.samples.all_classes) == 2
        ):
            other = trial.samples.classes[0]
            notes.append(_("AUC is below 0.5. Perhaps these are scores for “{name}”.", name=other))
            offers.append(
                Offer(Text("Make “{name}” positive", name=other), (POSITIVE.to(other.original),))
            )
        return Page(
            _("Choose a threshold"),
            _(
                "Each threshold is one point on both curves. Lower it to find more of “{name}”; "
                "raise it for fewer false alarms.",
                name=trial.positive,
            ),
            [curves.rows(threshold, final=True), *curves.with_handles(cut)],
            [Formula(measures.RULE, lines), Formula("", summary)],
            self._table(cut, after=NEAR_CUTS),
            notes=notes,
            offers=offers,
        )

    def _formulas(self, cut: int) -> list[Formula]:
        ranking, digits = self.ranking, self.trial.digits
        counts = ranking.counts(cut)
        rates = [
            worked("TPR = R", counts.TP, ranking.m_plus, shown(counts.recall(), digits)),
            worked("FPR", counts.FP, ranking.m_minus, shown(counts.false_positive_rate(), digits)),
        ]
        return [Formula(RATES, rates, "2.18, 2.19"), measures.precision_formula(counts, digits)]

    def _table(self, cut: int, after: int) -> Table:
        headers, digits = ["s ≥", "FPR", "TPR", "P"], self.trial.digits

        def cells(each: int) -> list[str]:
            counts = self.ranking.counts(each)
            values = (counts.false_positive_rate(), counts.recall(), counts.precision())
            threshold = self.trial.spell(float(self.ranking.thresholds[each])) if each else "∞"
            return [threshold, *(shown(value, digits) for value in values)]

        last = self.curves.last
        near = range(max(cut - NEAR_CUTS, 0), min(cut + after, last) + 1)
        rows = [
            TableRow(
                cells(each),
                current=each == cut,
                click=(THRESHOLD.to(self.curves.threshold_of(each)),) if after else (),
            )
            for each in near
        ]
        return Table(headers, rows, whole=lambda: [headers, *map(cells, range(last + 1))])
