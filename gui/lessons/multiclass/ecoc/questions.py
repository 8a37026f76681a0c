"""What "Try it first" asks in the ECOC lesson."""

from dataclasses import replace

from algorithms.multiclass import codes
from gui.kit.questions import class_question
from gui.lessons.multiclass.ecoc.decoding import HAMMING, Decoder
from gui.lessons.multiclass.ecoc.encoding import Encoder
from gui.lessons.multiclass.shared.code_lesson import query_spot
from gui.lessons.multiclass.shared.columns import classifier_name
from gui.page.figure import Figure
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _


def minimum_distance(encoder: Encoder) -> Question:
    canvas = encoder.lesson.canvas
    return TypeNumber(
        _("What is the Hamming distance between the two most similar rows?"),
        _(
            "For each pair of rows, count 1 where the signs are opposite, and 0.5 where "
            "either is 0."
        ),
        [canvas.figure([canvas.points()]), encoder.diagram(0).figure()],
        value=codes.minimum_distance(encoder.code),
        counted=True,
    )


def first_bit(decoder: Decoder) -> Question:
    encoder = decoder.encoder
    return ChooseOne(
        _("What does {name} answer for the new sample?", name=classifier_name(0)),
        _("See on which side of its boundary the sample lies."),
        [
            encoder.column_canvas(0, [query_spot(decoder.lesson.canvas, decoder.query)]),
            replace(encoder.diagram(), column=0).figure(),
        ],
        options=["+1", "−1"],
        right={int(decoder.answered[0] < 0)},
    )


def distance(decoder: Decoder) -> Question:
    return TypeNumber(
        _(
            "What is the Hamming distance from the answers to {name}?",
            name=decoder.samples.classes[0],
        ),
        _("Go along that row: a disagreement adds 1, and an entry of 0 adds 0.5."),
        _unmarked(decoder),
        formulas=[Formula(HAMMING)],
        value=float(decoder.hamming[0]),
        counted=True,
    )


def winner(decoder: Decoder) -> Question:
    distances = decoder.decoded.distances[0]
    return class_question(
        decoder.samples,
        _("Which class is decoded? Choose it, or click its row."),
        _("It is the row that disagrees least with the answers."),
        _unmarked(decoder, asking=True),
        {label for label, each in enumerate(distances) if each == distances.min()},
    )


def _unmarked(decoder: Decoder, *, asking: bool = False) -> list[Figure]:
    """No distances, no red entries, and no sample on the canvas to guess from."""
    canvas = decoder.lesson.canvas
    diagram = replace(
        decoder.encoder.diagram(), word=decoder.received.tolist(), marks_errors=False, asking=asking
    )
    return [canvas.figure([canvas.points()]), diagram.figure()]
