"""The imbalance lesson's pages that set up the test, and that score a model on it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

from algorithms.evaluation.confusion import Counts
from gui.lessons.multiclass.imbalance.settings import METHOD, REMEDIES, THRESHOLD, USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.stage import Added, Stage, score_text
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.page.figure import Figure
from gui.page.marks import Boxes, Mark
from gui.page.numbers import exact, percent
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

FEW_POSITIVES = 10  # with fewer in the test, one row moves the recall by over ten points
WEAK_F1 = 0.3  # below this, a learner that can bend is worth a try
USUAL_RULE = r"\frac{y}{1-y} > 1"


def scores_of(confusion: Counts) -> dict[str, object]:
    return {
        "accuracy": confusion.accuracy(),
        "recall": confusion.recall(),
        "precision": confusion.precision(),
        "f1": confusion.f_score(),
        **asdict(confusion),
    }


def score_working(confusion: Counts) -> Formula:
    TP, FN, FP, TN = confusion.TP, confusion.FN, confusion.FP, confusion.TN

    def line(name: str, top: str, bottom: str, score: float | None) -> Working:
        sign = "→" if score is None else "="
        return [name, "=", Fraction(top, bottom), sign, Result(score_text(score))]

    return Formula(
        r"R = \frac{TP}{TP + FN}, \;\; P = \frac{TP}{TP + FP}",
        [
            line(_("Accuracy"), f"{TP} + {TN}", str(TP + FN + FP + TN), confusion.accuracy()),
            line(_("Recall"), str(TP), f"{TP} + {FN}", confusion.recall()),
            line(_("Precision"), str(TP), f"{TP} + {FP}", confusion.precision()),
            line("F1", f"2 × {TP}", f"2 × {TP} + {FP} + {FN}", confusion.f_score()),
        ],
    )


@dataclass(frozen=True, eq=False)
class ScoringPages:
    stage: Stage

    def counts(self) -> Page:
        stage, samples, canvas = self.stage, self.stage.samples, self.stage.lesson.canvas
        negatives, positives = stage.totals
        marks = [canvas.points(), replace(stage.others(), hollow=False)]
        figure = replace(stage.canvas([]), marks=marks, legend=canvas.class_legend())
        ratio = Result(exact(negatives / positives, 3))
        per_positive = Fraction(str(negatives), str(positives))
        line: Working = [_("Negatives per positive"), "=", per_positive, "=", ratio]
        notes = []
        if len(stage.set_aside):
            notes.append(
                _(
                    "{n} faded {n:row is|rows are} set aside to reach the ratio.",
                    n=len(stage.set_aside),
                )
            )
        return Page(
            _("{negatives} against {positives}", negatives=negatives, positives=positives),
            _(
                "The positive class, the one to be found, is {name}. It makes up {share} "
                "of the rows.",
                name=samples.classes[1],
                share=percent(positives / (negatives + positives)),
            ),
            [figure, stage.class_bars("sizes", _("All rows"), stage.totals, max(stage.totals))],
            [Formula("", [line])],
            notes=notes,
        )

    def split(self) -> Page:
        stage, samples = self.stage, self.stage.samples
        caption = _(
            "The same share of each class, as near as can be, is held out at random. These hollow "
            "rows are never resampled, and every method is scored on them."
        )
        if stage.own_test_rows:
            caption = _(
                "The table's own held-out rows are the test. These hollow rows are never "
                "resampled, and every method is scored on them."
            )
        rows = [
            TableRow(
                [str(name), str(stage.sizes[label]), str(stage.test_sizes[label])],
                rows=samples.test_rows[stage.is_positive == label],
            )
            for label, name in enumerate(samples.classes)
        ]
        return Page(
            _("Hold out the test rows first"),
            caption,
            [
                stage.canvas([stage.lesson.canvas.points()]),
                stage.size_bars(stage.sizes),
                stage.test_bars(),
            ],
            [Formula(r"m^+, \; m^-", [f"m⁺ = {stage.sizes[1]},  m⁻ = {stage.sizes[0]}"])],
            Table([_("Class"), _("Training rows"), _("Test rows")], rows),
            values={"test_rows": samples.test_rows + 1},
        )

    def always_negative(self) -> Page:
        stage, samples = self.stage, self.stage.samples
        never = np.zeros(len(stage.is_positive), dtype=bool)
        confusion = Counts.of(stage.is_positive, never)
        everywhere = np.array([[-np.inf, -np.inf, np.inf, np.inf]])
        marks = [Boxes("everywhere", everywhere, samples.styles[:1], 0.08), stage.faded_points()]
        return Page(
            _("Always answer {name}", name=samples.classes[0]),
            _(
                "This answer needs no learning. Its accuracy is {accuracy}, and it finds no "
                "{name}. Nothing is called positive, so the precision is undefined.",
                accuracy=score_text(confusion.accuracy()),
                name=samples.classes[1],
            ),
            [
                stage.canvas(marks, called_positive=never),
                stage.strip(never.astype(np.float64), USUAL_THRESHOLD),
                stage.test_bars(),
            ],
            [score_working(confusion)],
            values=scores_of(confusion),
        )

    def training(self, method: str, changes: Callable[[], Added]) -> Page:
        stage, added = self.stage, changes()
        title = _("Train on the rows as they are")
        caption = _(
            "A sample is called positive where its odds exceed 1, as if both classes were equally "
            "common and every mistake cost the same."
        )
        if method != "none":
            title = _("{remedy}: train again", remedy=REMEDIES[method].name)
            caption = _(
                "The same learner now sees {n} {n:row|rows} of each class. The grey line is "
                "its boundary "
                "with no remedy.",
                n=added.sizes[0],
            )
        marks = [*added.marks, stage.lesson.canvas.points(dimmed=added.dropped)]
        figures = [
            stage.training_canvas([*stage.ground(method), *marks]),
            stage.size_bars(added.sizes),
            stage.scoreboard(list(REMEDIES).index(method), method),
        ]
        rule = Formula(USUAL_RULE, [["y > 0.5 →", Result(str(stage.samples.classes[1]))]], "3.46")
        return Page(title, caption, figures, [rule], values={"sizes": added.sizes})

    def score(self, method: str) -> Page:
        stage, confusion = self.stage, self.stage.confusion(method)
        plain, positives = stage.confusion("none"), confusion.TP + confusion.FN
        caption = _(
            "It finds {found} of the {positives} positive test {positives:row|rows}, against "
            "{before} without a remedy. False alarms go from {old} to {new}.",
            positives=positives,
            found=confusion.TP,
            before=plain.TP,
            old=plain.FP,
            new=confusion.FP,
        )
        if method == "none":
            caption = _(
                "The accuracy is {accuracy}. For a rare class, look at the recall too: the model "
                "finds {found} "
                "of the {positives} positive test {positives:row|rows}.",
                accuracy=score_text(confusion.accuracy()),
                positives=positives,
                found=confusion.TP,
            )
        probabilities = stage.trials[method].probabilities
        marks = [*stage.ground(method), stage.faded_points()]
        return Page(
            _("{remedy}: the test", remedy=REMEDIES[method].name),
            caption,
            [
                stage.canvas(marks, probabilities > USUAL_THRESHOLD),
                stage.strip(probabilities, USUAL_THRESHOLD),
                stage.scoreboard(list(REMEDIES).index(method) + 1, method),
            ],
            [score_working(confusion)],
            values=scores_of(confusion),
        )

    def threshold(self) -> Page:
        stage, settings = self.stage, self.stage.lesson.settings
        method, threshold = settings[METHOD], settings[THRESHOLD]
        confusion = stage.confusion(method, threshold)
        rule: Working = [f"y > {exact(threshold)} →", Result(str(stage.samples.classes[1]))]
        return Page(
            _("{remedy}: move the threshold", remedy=REMEDIES[method].name),
            _(
                "As the threshold falls, the positives found can only rise, and so can the "
                "false alarms."
            ),
            self._final_figures(stage.ground(method, threshold)),
            [Formula("y > t", [rule]), score_working(confusion)],
            values={"threshold": threshold, **scores_of(confusion)},
        )

    def comparison(self) -> Page:
        stage, settings = self.stage, self.stage.lesson.settings
        chosen, positives = settings[METHOD], stage.test_sizes[1]
        ground = [stage.sides(chosen, settings[THRESHOLD]), *map(stage.boundary, REMEDIES)]
        rows = []
        for method, remedy in REMEDIES.items():
            counts = map(str, asdict(stage.confusion(method)).values())
            click = (METHOD.to(method),)
            rows.append(
                TableRow([str(remedy.name), *counts], current=method == chosen, click=click)
            )
        final = f"{REMEDIES[chosen].name},  t = {exact(settings[THRESHOLD])}"
        notes = []
        if positives < FEW_POSITIVES:
            notes.append(
                _(
                    "With only {n} positive test {n:row|rows}, another seed may well rank the "
                    "remedies differently.",
                    n=positives,
                )
            )
        confusion = stage.confusion(chosen, settings[THRESHOLD])
        weak = (f1 := confusion.f_score()) is not None and f1 < WEAK_F1
        return Page(
            _("All five on the same test"),
            _(
                "Each boundary has the colour of its name in the scores. Choose by what a missed "
                "positive (FN) costs against a false alarm (FP)."
            ),
            self._final_figures(ground),
            [Formula("", [[_("Final model"), "→", Result(final)]])],
            Table(["t = 0.5", "TP", "FN", "FP", "TN"], rows),
            values=stage.lesson.result(),
            notes=notes,
            offers=bending_offers(settings) if weak else [],
        )

    def _final_figures(self, ground: Sequence[Mark]) -> list[Figure]:
        stage, settings = self.stage, self.stage.lesson.settings
        method, threshold = settings[METHOD], settings[THRESHOLD]
        probabilities = stage.trials[method].probabilities
        return [
            stage.canvas([*ground, stage.faded_points()], probabilities > threshold, final=True),
            stage.strip(probabilities, threshold, movable=True),
            stage.scoreboard(len(REMEDIES), method, final=True),
        ]
