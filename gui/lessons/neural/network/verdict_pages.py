"""How the training went, and what to try where it went wrong."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.propagation import backward
from gui import kit
from gui.lessons.neural.network import figures, settings
from gui.lessons.neural.network.diagram import diagram
from gui.lessons.neural.network.state import Moment, State
from gui.lessons.neural.shared.settings import MOST_UNITS
from gui.page.arithmetic import stated
from gui.text import Text, _

STUCK_ERROR = 0.3  # of what answering alike for every row would give
OVERFIT_RISE = 0.15  # likewise
VANISHED = 0.01  # the first layer's terms, against the last one's


def term_sizes(lesson: State) -> list[float]:
    """The mean |e| of each hidden layer, and then the mean |g|."""
    model, rows = lesson.model, lesson.measured(lesson.model.epoch_)
    outputs = model.outputs(lesson.X[rows])
    g = model.criterion.term(outputs[-1], model.y_[rows])
    terms = backward(model.layers_, outputs, g, model.hidden)
    return [float(np.abs(each).mean()) for each in terms]


def dead_units(lesson: State) -> int:
    """ReLUs that give 0 for every training row."""
    hidden = lesson.model.outputs(lesson.X)[1:-1] if lesson.model.activation == "relu" else []
    return sum(int((~each.any(axis=0)).sum()) for each in hidden)


def _plain_error(lesson: State) -> float:
    y = lesson.model.y_
    alike: Floats = np.broadcast_to(y.mean(axis=0), y.shape)
    return float(lesson.model.criterion.errors(alike, y).mean())


def _best_moment(lesson: State) -> Moment | None:
    """Where the test error was clearly lower than at the end."""
    best = min(lesson.moments[1:] or lesson.moments, key=lambda each: each.test_error or 0)
    rise = (lesson.moments[-1].test_error or 0) - (best.test_error or 0)
    if lesson.moments[-1].training_error > best.training_error:
        return None  # it fits the training rows worse too, so it has not learnt their noise
    return best if rise > OVERFIT_RISE * _plain_error(lesson) else None


def _failure(lesson: State, chart: kit.Figure) -> kit.Page | None:
    """Of a network that has learnt little."""
    model, sizes = lesson.model, term_sizes(lesson)
    network = [diagram(lesson, model.layers_), chart]
    if model.start == "zero" and model.layers:
        caption = _("Units that start alike get the same updates, and so stay alike for ever.")
        offer = kit.Offer(Text("Start at random"), (settings.START.to("random"),))
        return kit.Page(_("A start at zero goes nowhere"), caption, network, offers=[offer])
    if 2 * (dead := dead_units(lesson)) >= sum(model.layers) > 0:
        caption = _(
            "{count} {count:unit gives|units give} 0 for every row. ReLU is flat there, so no "
            "gradient passes through. Large steps are the usual cause.",
            count=dead,
        )
        return kit.Page(_("Dead ReLUs"), caption, network, offers=[_slower(lesson)])
    if len(sizes) > 3 and sizes[0] < VANISHED * sizes[-1]:
        names = [_("layer {number}", number=number) for number in range(1, len(sizes))]
        names.append(_("output"))
        bars = [
            kit.Bar(name, size, lesson.digits(size), kit.MODEL)
            for name, size in zip(names, sizes, strict=True)
        ]
        caption = _(
            "Each layer multiplies the gradient by its slopes and weights, and little reaches the "
            "first."
        )
        offer = kit.Offer(Text("Use tanh"), (settings.ACTIVATION.to("tanh"),))
        offers = [] if model.activation == "tanh" else [offer]
        chart = kit.bar_chart(
            "terms", _("The mean size of each layer's gradient term"), bars, max(sizes)
        )
        return kit.Page(_("Vanishing gradients"), caption, [network[0], chart], offers=offers)
    return None


def _slower(lesson: State) -> kit.Offer:
    rate = max(float(f"{lesson.model.stages_[-1].rule.learning_rate / 30:.1g}"), settings.RATE.low)
    return kit.Offer(
        Text("Train with η = {rate:g}", rate=rate), (settings.RATE.to(rate), settings.EVENTS.to(()))
    )


def _verdict(lesson: State) -> kit.Page:
    model, best = lesson.model, _best_moment(lesson)
    chart, surface = figures.error_chart(lesson, best), figures.surface(lesson, model.layers_)
    if model.diverged_:
        caption = _(
            "The steps were so large that the weights grew without bound, and training stopped."
        )
        offers = [_slower(lesson)]
        return kit.Page(_("Training diverged"), caption, [chart, surface], offers=offers)
    is_stuck = lesson.moments[-1].training_error > STUCK_ERROR * _plain_error(lesson)
    if is_stuck and (failure := _failure(lesson, chart)):
        return failure
    if best is not None:
        caption = _(
            "After epoch {epoch} the test error rose, as the network fitted the training rows' "
            "noise. Early stopping keeps the weights of that epoch.",
            epoch=best.epoch,
        )
        offer = kit.Offer(
            Text("Stop at epoch {epoch}", epoch=best.epoch), (settings.EPOCHS.to(best.epoch),)
        )
        return kit.Page(_("Overfitting"), caption, [chart, surface], offers=[offer])
    if not is_stuck:
        caption = _("Only a small part of the error is left.")
        return kit.Page(_("The training has worked"), caption, [chart, surface])
    caption = _(
        "The network may be too small, need more epochs or another η, or be caught in a local "
        "minimum that another start avoids. Or the rest is noise."
    )
    wider = tuple(min(size + 1, MOST_UNITS) for size in model.layers) or (4,)
    offers = [
        kit.Offer(Text("Try another start"), (settings.SEED.to((model.seed + 1) % 1000),)),
        kit.Offer(Text("Add units"), (settings.LAYERS.to(wider),)),
    ]
    return kit.Page(_("Much error is left"), caption, [surface, chart], offers=offers)


def verdict(lesson: State) -> kit.Page:
    last = lesson.moments[-1]
    lines = [stated("E", last.training_error)]
    if last.test_error is not None:
        lines.append(stated(_("Test E"), last.test_error))
    formulas = [kit.Formula("", lines)]
    return replace(_verdict(lesson), formulas=formulas, alarm=lesson.model.diverged_)


def result(lesson: State) -> kit.Page:
    model, samples, (X, y) = lesson.model, lesson.samples, lesson.test
    targets = lesson.targets[lesson.trained]
    if samples.classes:
        lines = [kit.accuracy_line(int((model.predict(lesson.X) == targets).sum()), len(targets))]
        if len(X) and not len(samples.test_rows):  # the engine adds the rows that the user held out
            lines.append(
                kit.accuracy_line(int((model.predict(X) == y).sum()), len(y), _("Test accuracy"))
            )
    else:
        lines = [stated("R²", model.score(lesson.X, targets))]
        lines += [stated(_("Test R²"), model.score(X, y))] if len(X) > 1 else []
    return kit.Page(
        _("The trained network"),
        _(
            "After {epochs} {epochs:epoch|epochs}, these are its answers.",
            epochs=model.epoch_,
        ),
        [figures.surface(lesson, model.layers_, rings=True)],
        [kit.Formula("", lines)],
    )
