"""The settings under which a student's program may have run, the likeliest first."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from gui.engine.common_parameters import SEED
from gui.engine.lesson import Lesson
from gui.engine.samples import POSITIVE
from gui.engine.scene import Scene
from gui.page.parameters import Change, Choice, Effect, Number, Numbers, Parameter

RATE, ITERATIONS, START = "learning_rate", "iterations", "start"
MOST_CHANGES = 3  # at once, besides the learning rate
MOST_CLASSES = 5  # that are each tried as the positive one
_NO_CONVENTION = (RATE, ITERATIONS, SEED.name, "detail")
_USUAL_RATES = (0.01, 0.1, 0.001, 0.05, 0.5, 1, 1e-4, 0.02, 0.03, 0.2, 0.3, 0.005, 0.002, 0.003)
_SMALL_RATES = (5e-4, 1e-5, 1e-6, 1e-7, 1e-8)

Changes = tuple[Change, ...]


def parameter_named(name: str, scene: Scene) -> Parameter[Any] | None:
    """If the lesson has it, and it applies under these settings."""
    for each in scene.entry.lesson.parameters():
        if each.name == name and (each.applies is None or each.applies(scene.settings)):
            return each
    return None


def allows(parameter: Parameter[Any], value: float) -> bool:
    return isinstance(parameter, Number) and parameter.low <= value <= parameter.high


def variations(lesson: Lesson, also: Sequence[Change]) -> Iterator[Changes]:
    """One setting changed, then two, then three. A switch comes before a choice among many."""
    others = {each: _other_values(each, lesson) for each in lesson.parameters()}
    changes = [each.to(value) for each, values in others.items() for value in values]
    changes.sort(key=lambda change: len(others[change.parameter]))
    changes += also
    for count in range(1, MOST_CHANGES + 1):
        for together in itertools.combinations(changes, count):
            if len({change.parameter for change in together}) == count:
                yield together


def _other_values(parameter: Parameter[Any], lesson: Lesson) -> Sequence[object]:
    current = lesson.settings[parameter]
    values: list[object] = []
    if parameter.effect is Effect.VIEW or parameter.name in _NO_CONVENTION:
        return values
    if not lesson.has_use_for(parameter):
        return values
    if parameter is POSITIVE:
        classes, positive = lesson.samples.all_classes, lesson.samples.classes[-1]
        return [each.original for each in classes[:MOST_CLASSES] if each != positive]
    if isinstance(parameter, Choice):
        values = [each.value for each in parameter.options if each.value not in (None, "auto")]
    elif isinstance(parameter, Number) and parameter.default in (0, 1) and parameter.low == 0:
        values = [0, 1]  # a penalty or a smoothing, off or as scikit-learn has it
        values = values if parameter.whole else [0.0, 1.0]
    elif isinstance(parameter, Numbers) and parameter.name == START:
        values = [None]
    return [value for value in values if value != current]


def rates(own: float | None, stated: float | None, row_count: int) -> list[float]:
    """With their halves, since a ½ in the loss halves each step."""
    named = [rate for rate in (stated, own) if rate]
    multiples = (1, 0.5, 2, row_count, 1 / row_count, row_count / 2, 0.5 / row_count)
    near = [rate * multiple for rate in named for multiple in multiples]
    usual = [rate * share for rate in (*_USUAL_RATES, *_SMALL_RATES) for share in (1, 0.5)]
    # A round rate comes first where the text names none: it is the likelier of two that fit.
    ordered = [*near, *usual] if stated else [*near[:3], *usual, *near]
    return list(dict.fromkeys(float(f"{rate:.12g}") for rate in ordered))
