"""Every lesson's own numbers, printed as a program would: as they are, and with one spoilt."""

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE
from gui.practice.checking.report import Verdict
from tests.checking import first_look


def printable(values):
    """Real numbers, vectors and matrices, where they are not too long for a screen."""
    arrays = {
        name: np.asarray(value)
        for name, value in values.items()
        if isinstance(value, float | np.ndarray)
    }
    return {
        name: array
        for name, array in arrays.items()
        if array.dtype.kind == "f" and 0 < array.size <= 60 and np.isfinite(array).all()
    }


def printed(arrays):
    return "\n".join(f"{name} = {array.tolist()}" for name, array in arrays.items())


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.id)
def test_its_own_numbers_agree_and_a_spoilt_one_departs(entry):
    scene = Scene.of_example(entry)
    run = Run(scene).advance()
    own = {}
    for index in reversed(range(len(run.steps))):
        if run.steps[index].key:
            own |= printable(run.page(index).values)
    own |= printable(run.result())
    own.pop("learning_rate", None)  # it is read as a setting
    as_it_is = first_look(scene, printed(own))
    assert as_it_is.verdict is Verdict.AGREES, as_it_is.words
    assert as_it_is.finding.plain.compared_count == sum(each.size for each in own.values())

    name = max(own, key=lambda name: own[name].size)
    spoilt = own[name].copy()
    spoilt.flat[-1] = 1.37 * spoilt.flat[-1] + 0.123
    result = first_look(scene, printed(own | {name: spoilt}))
    spot = result.finding.plain.departure
    assert result.finding.plain.departure_count == 1, result.words
    assert (spot.match.claim.label, spot.index) == (name, spoilt.size - 1)
    assert spot.match.ours[spot.index] == pytest.approx(own[name].flat[-1])
    shown = printable(run.page(spot.step).values)
    assert spot.step == len(run.steps) - 1 or any(
        np.isclose(each, own[name].flat[-1]).any() for each in shown.values()
    )
