"""The pages of the whole plane: its classes and its accuracy as k changes."""

import math

import numpy as np

from gui import kit
from gui.lessons.bayes.knn import figures
from gui.lessons.bayes.knn.settings import K
from gui.lessons.bayes.knn.state import State
from gui.text import Text, _

CLEARLY_BETTER = 0.03  # in accuracy


def surface(lesson: State, k: int) -> kit.Page:
    if k == 1:
        caption = _(
            "Let every spot on the plane be the new sample. With k = 1 each row rules the "
            "ground nearest to it, even a stray one."
        )
    elif lesson.model.weights == "distance":
        caption = _("More rows vote, but with weights of 1/d the nearest still count the most.")
    elif k >= 0.75 * len(lesson.samples):
        caption = _("Now most of the rows vote everywhere, so nearness says very little.")
    elif _outvoted_notes(lesson, k):
        caption = _("With this many neighbours, a small class is outvoted everywhere.")
    else:
        caption = _(
            "With more neighbours one stray row counts for less, and the border grows smoother."
        )
    return _page(lesson, k, _("The plane with k = {k}", k=k), caption, final=False)


def result(lesson: State) -> kit.Page:
    caption = _(
        "In training accuracy each row is its own nearest neighbour, which flatters. Leaving "
        "it out of its own vote is the fairer test."
    )
    title = _("The classifier with k = {k}", k=lesson.k)
    return _page(lesson, lesson.k, title, caption, final=True)


def _page(lesson: State, k: int, title: str, caption: str, *, final: bool) -> kit.Page:
    models, weights = lesson.models, lesson.model.weights
    model = models.model(k, weights)
    score = lesson.score(k)
    total = len(models.scored)
    name = str(lesson.samples.classes[model.predict([lesson.sample])[0]])
    marks = [
        models.regions(k, weights, lesson.canvas),
        figures.ball_mark(lesson, float(lesson.ranking.distances[k - 1])),
    ]
    canvas = figures.query_canvas(lesson, marks, label=name, numbered=False)
    lines = [
        kit.accuracy_line(score.training, total),
        kit.accuracy_line(score.left_out, total, _("Leave-one-out accuracy")),
    ]
    notes = _outvoted_notes(lesson, k)
    if total < len(lesson.samples):
        notes.insert(0, _("The accuracies are those of {n} evenly spaced rows.", n=total))
    return kit.Page(
        title,
        caption,
        [canvas, _accuracy_chart(lesson, k, final=final)],
        [kit.Formula("", lines)],
        values={"k": k, "prediction": name, "leave_one_out_accuracy": score.left_out / total},
        notes=notes,
        offers=_better_k(lesson) if final else [],
    )


def _accuracy_chart(lesson: State, k: int, *, final: bool) -> kit.Figure:
    ks = lesson.compared_ks
    tried = sorted({*ks, k}) if final else ks[: ks.index(k) + 1]
    x, end = np.log(tried), math.log(max(ks[-1], lesson.k))
    percent = 100 / len(lesson.models.scored)
    training = [lesson.score(each).training * percent for each in tried]
    left_out = [lesson.score(each).left_out * percent for each in tried]

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (K.to(round(math.exp(min(max(to.x, 0), end)))),)

    now = x[tried.index(k)], left_out[tried.index(k)]
    marks = [
        kit.Curve(
            "training", (x, training), color=kit.MUTED, dashed=True, dots=True, legend=_("training")
        ),
        kit.Curve("left out", (x, left_out), color=kit.MODEL, dots=True, legend=_("leave-one-out")),
        kit.Handle("k", now, drag) if final else kit.spot("k", now),
    ]
    # In steps of twenty, so that the axis seldom has to move.
    floor = min(20 * (min(training + left_out) // 20), 80)
    margin = 0.07 * (100 - floor)
    ticks = tuple(kit.Tick(math.log(each), str(each)) for each in ks)
    return kit.plot(
        "accuracy",
        _("Accuracy (%)"),
        kit.Axis("k", -0.25, end + 0.25, ticks),
        kit.Axis("", floor - margin, 100 + margin),
        marks,
        hint=_("Drag the grip to change k") if final else "",
    )


def _outvoted_notes(lesson: State, k: int) -> list[str]:
    sizes = np.bincount(lesson.samples.y)
    if lesson.model.weights != "uniform" or k <= len(sizes) * sizes.min():
        return []
    note = _(
        "With only {n} {n:row|rows}, the class “{name}” can never win a vote among {k} neighbours.",
        name=lesson.samples.classes[sizes.argmin()],
        n=sizes.min(),
        k=k,
    )
    return [note]


def _better_k(lesson: State) -> list[kit.Offer]:
    best = max(lesson.compared_ks, key=lambda k: lesson.score(k).left_out)
    gain = lesson.score(best).left_out - lesson.score(lesson.k).left_out
    if gain < CLEARLY_BETTER * len(lesson.models.scored):
        return []
    return [kit.Offer(Text("Try k = {k}", k=best), (K.to(best),))]
