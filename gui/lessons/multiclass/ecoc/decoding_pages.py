"""The second half of the ECOC lesson: one sample's bits, their distances, and the winner."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.multiclass.ecoc import figures
from gui.lessons.multiclass.ecoc.settings import FLIP, spell_matrix
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared import code_figures
from gui.lessons.multiclass.shared.code_figures import classifier_name, signed, spell_word
from gui.page.arithmetic import Expression, Value, number, root, total_over, typed, worked
from gui.text import Listing, Text, _

HAMMING = r"d_H = \sum_j \frac{1 - M_{kj}\,f_j(x)}{2}"
EUCLIDEAN = r"d_E = \sqrt{\sum_j \left(M_{kj} - f_j(x)\right)^2}"
NEAREST = r"\hat{y} = \arg\min_k d\left(M_k,\,f(x)\right)"
MOST_WORKED = 6  # classes whose sums are written out
MOST_TERMS = 7


def answer(lesson: State, column: int) -> kit.Page:
    word, distances = lesson.answered[: column + 1].tolist(), lesson.hamming(column + 1)
    entries, bit = lesson.code[:, column], word[-1]
    caption = _("Each class whose entry disagrees with this answer adds 1 to its Hamming distance.")
    if not entries.all():
        caption = _("An entry that disagrees adds 1 to its class's Hamming distance; a 0 adds 0.5.")
    handle = lesson.query_handle(lesson.sample, signed(bit))
    canvas = code_figures.column_canvas(lesson, column, [handle])
    received = spell_word(lesson.answered, column + 1)
    texts = {_("Hamming"): list(map(kit.exact, distances))}
    diagram = figures.CodeDiagram(lesson, column=column, word=word, distances=texts)
    return kit.Page(
        _("{name} answers {bit}", name=classifier_name(column), bit=signed(bit)),
        caption,
        [replace(canvas, hint=_("Drag the new sample")), diagram.figure()],
        [kit.Formula(r"f(x) = (f_1(x), \ldots, f_L(x))", [f"f(x) = {received}"])],
        values={"column": column + 1, "bit": bit, "hamming": distances},
    )


def codeword(lesson: State) -> kit.Page:
    flipped, received = lesson.flipped, spell_word(lesson.bits)
    diagram = figures.comparison(lesson, column=min(flipped, default=None), euclidean=False)
    shown = [diagram.leading(), code_figures.sample_canvas(lesson, [lesson.canvas.points()], "?")]
    if not flipped:
        return kit.Page(
            _("The codeword is complete"),
            _("Every classifier has answered. Together the answers are the sample's codeword."),
            shown,
            [kit.Formula("", [f"f(x) = {received}"])],
            values={"codeword": lesson.bits},
        )
    names = Listing(map(classifier_name, flipped))
    lines = [
        _("Answered: {word}", word=spell_word(lesson.answered)),
        _("Received: {word}", word=received),
    ]
    return kit.Page(
        _("One classifier errs") if len(flipped) == 1 else _("Several classifiers err"),
        _("Suppose that {names} gave the opposite answer. Will the code survive it?", names=names),
        shown,
        [kit.Formula("", lines)],
        values={"codeword": lesson.bits},
        offers=[kit.Offer(Text("Flip nothing"), (FLIP.to(None),))],
    )


def hamming(lesson: State) -> kit.Page:
    distances, terms = lesson.hamming(), (1 - lesson.code * lesson.bits) / 2
    sums = [total_over(typed, row, most=MOST_TERMS) for row in terms]
    return kit.Page(
        _("Hamming distances: {distances}", distances=Listing(map(kit.exact, distances))),
        _("For each row, count the entries that disagree with the answers. They are shown in red."),
        [figures.comparison(lesson, figures.nearest(distances), euclidean=False).leading()],
        [kit.Formula(HAMMING, _distance_lines(lesson, sums, distances, typed))],
        values={"hamming": distances},
        quantities=_quantities(lesson, "Hamming", distances, kit.exact),
        notes=[] if lesson.code.all() else [_("An entry of 0 counts as half a disagreement.")],
    )


def euclidean(lesson: State) -> kit.Page:
    distances, terms = lesson.euclidean(), (lesson.code - lesson.bits) ** 2
    roots = [root(total_over(typed, row, most=MOST_TERMS)) for row in terms]
    return kit.Page(
        _("Euclidean distances"),
        _(
            "The same comparison as a straight-line distance: a disagreement adds 4 under the "
            "root, and an entry of 0 in the matrix adds 1."
        ),
        [figures.comparison(lesson, figures.nearest(distances)).leading()],
        [kit.Formula(EUCLIDEAN, _distance_lines(lesson, roots, distances, number))],
        values={"euclidean": distances},
        quantities=_quantities(lesson, "Euclidean", distances, lesson.digits),
    )


def winner(lesson: State) -> kit.Page:
    classes, name, decoded = lesson.samples.classes, lesson.prediction, lesson.decoded
    least = kit.exact(decoded.distances[0, lesson.winner], 4)
    caption = _("Its codeword is nearest to the answers, at distance {d}.", d=least)
    formula = kit.Formula(NEAREST, [["ŷ =", kit.Result(str(name))]])
    if len(lesson.leaders) > 1:
        caption = _(
            "{names} are equally near. The classifiers' confidence settles the tie.",
            names=Listing(classes[label] for label in lesson.leaders),
        )
        formula = kit.Formula(r"\sum_j M_{kj}\,(2p_j - 1)", code_figures.confidence_lines(lesson))
    points = lesson.canvas.points(dimmed=lesson.samples.y != lesson.winner)
    canvas = code_figures.sample_canvas(lesson, [points], str(name))
    return kit.Page(
        _("The sample is {name}", name=name),
        code_figures.arbitrary_choice(lesson) or caption,
        [figures.comparison(lesson, [lesson.winner]).leading(), canvas],
        [formula],
        values={"prediction": name},
        notes=[_correction_note(lesson)] if lesson.flipped else [],
    )


def regions(lesson: State) -> kit.Page:
    notes, hard = [], Listing(map(classifier_name, lesson.hard_columns()))
    if hard.items:
        notes.append(_("Columns that the base learner could not learn: {names}.", names=hard))
    if lesson.flipped:
        notes.append(_("Flipped bits affect only the new sample, not the colours of the plane."))
    return kit.Page(
        _("Decode the whole plane"),
        _("Every position gets the class of its nearest codeword."),
        [code_figures.regions_canvas(lesson), figures.comparison(lesson, [lesson.winner]).figure()],
        [code_figures.regions_formula(lesson)],
        values=lesson.result(),
        notes=notes,
    )


def _correction_note(lesson: State) -> str:
    unflipped = int(lesson.model.predict([lesson.sample])[0])
    name = lesson.samples.classes[unflipped]
    if unflipped == lesson.winner:
        return _("The error is corrected: without it, the answer is also {name}.", name=name)
    return _("The error is not corrected: without it, the answer is {name}.", name=name)


def _quantities(
    lesson: State, kind: str, distances: Floats, spell: Callable[[float], str]
) -> list[kit.Quantity]:
    """Keyed by a row and the received word, which is all that a distance depends on."""
    word = spell_matrix(lesson.decoded.words)
    quantities = []
    for name, row, distance in zip(lesson.samples.classes, lesson.code, distances, strict=True):
        key = f"{kind}({spell_matrix(row[np.newaxis])}, {word})"
        quantities.append(kit.Quantity(key, str(name), distance, spell(distance)))
    return quantities


def _distance_lines(
    lesson: State, sums: Sequence[Expression], distances: Floats, style: Callable[[float], Value]
) -> list[kit.Working]:
    """A line for each of the nearest classes."""
    labels = sorted(np.argsort(distances, kind="stable")[:MOST_WORKED].tolist())
    return [
        worked(f"{lesson.samples.classes[label]}:", sums[label], equals=style(distances[label]))
        for label in labels
    ]
