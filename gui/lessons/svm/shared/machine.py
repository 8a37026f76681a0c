"""What the lessons on support vector machines share of a run: training, and the result."""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.kernels import Kernel, KernelOverflowError
from algorithms.linear.iteration import Outcome
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.dual import Multipliers
from algorithms.svm.machine import SupportVectorMachine
from algorithms.svm.smo import SolverStep
from gui import kit
from gui.kit.model_settings import MOST_SVM_ROWS
from gui.kit.named_weights import weights_by_feature
from gui.kit.svm_code import svm_code
from gui.lessons.svm.shared import overlap
from gui.lessons.svm.shared.settings import STANDARDIZE, STANDARDIZING, C
from gui.text import Text, _

MOST_CELLS = 500_000  # each update reads them all
ALIKE_DEVIATIONS = 2.0  # up to this ratio, no feature drowns another
UPDATES_PER_PAUSE = 50
FEW_CELLS = 4000
DUAL_CODE = (Multipliers.objective, Multipliers.squared_norm)
F_CODE = (SupportVectorMachine._f, Kernel.expansion)


def needs(task: kit.Task) -> kit.Needs:
    return kit.Needs(task, most_rows=MOST_SVM_ROWS, most_cells=MOST_CELLS)


def paced(steps: Iterator[object], moves: list[SolverStep] | None = None) -> Iterator[None]:
    """Runs a machine's steps with pauses for the window, and keeps the solver's in `moves`."""
    for count, step in enumerate(steps, 1):
        if moves is not None and isinstance(step, SolverStep):
            moves.append(step)
        if count % UPDATES_PER_PAUSE == 0:
            yield None


class MachineLesson(kit.Lesson):
    """`train` calls `begin`, yields its first steps with `scaling_steps`, and then runs `solve`."""

    model: SupportVectorMachine
    moves: list[SolverStep]  # all that the solver has yielded; in the end, the last is the Solution

    def begin(self, model: SupportVectorMachine) -> None:
        """Gives the model C and `standardize`. Then it has `scaling_`, `kernel_` and `C_`."""
        self.model, self.moves = model, []
        model.C, model.standardize = self.settings[C], self.settings[STANDARDIZE]
        if model.standardize is None and self.is_plane:
            model.standardize = False
        self._steps = self.watch(model.steps(self.samples.X, self.targets))
        try:
            next(self._steps)
        except KernelOverflowError:
            cause = Text("The kernel's values are too large. Use standardising, or a lower degree.")
            raise kit.Problem(cause, STANDARDIZING) from None
        self.automatic[C] = model.C_

    def scaling_steps(self) -> Iterator[kit.Step]:
        if self.is_scaled:
            scale = partial(self.model.scaling_.apply, self.samples.X)
            yield self.step("scaling", scaling_page, key=True, traced=scale)

    def solve(self) -> Iterator[None]:
        yield from paced(self._steps, self.moves)
        if self.model.outcome_ is Outcome.NO_OPTIMUM:
            raise overlap.no_hard_margin(self, self.model)

    @property
    def is_plane(self) -> bool:
        """The axes have one unit, so distances are right as they are."""
        return self.samples.dataset.drawn or self.samples.dataset.geometric

    @property
    def scales_differ(self) -> bool:
        deviations = self.samples.X.std(axis=0)[np.ptp(self.samples.X, axis=0) > 0]
        return len(deviations) > 1 and bool(deviations.max() > ALIKE_DEVIATIONS * deviations.min())

    @property
    def is_scaled(self) -> bool:
        return self.is_standardized or bool(self.model.scaling_.centre.any())

    @property
    def is_standardized(self) -> bool:
        return bool((self.model.scaling_.spread != 1).any())

    @property
    def kept_units(self) -> tuple[kit.Change, ...]:
        has_begun = C in self.automatic
        return (STANDARDIZE.to(True),) if has_begun and self.is_standardized else ()

    @cached_property
    def X(self) -> Floats:
        """The rows as the kernel gets them."""
        return self.model.scaling_.apply(self.samples.X)

    @property
    def is_hard(self) -> bool:
        return math.isinf(self.model.C_)

    @property
    def is_linear(self) -> bool:
        return self.model.kernel == "linear"

    @property
    def free(self) -> Integers:
        """The support vectors whose α is below C, as positions in the samples."""
        return self.model.support_[np.abs(self.model.dual_coef_) < self.model.C_]

    def all_but(self, rows: Integers) -> Mask:
        return ~np.isin(np.arange(len(self.samples)), rows)

    def figure(self, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
        """The canvas, at 1:1 if that is how the machine measures distances."""
        is_equal = not (self.is_standardized or self.canvas.regression)
        return self.canvas.figure(marks, hint=hint, equal=is_equal)

    def cautions(self) -> list[str]:
        """Notes for the closing page, where the model is not what it could be."""
        notes = []
        if self.model.outcome_ is Outcome.OUT_OF_ITERATIONS:
            count = self.model.n_iter_
            notes.append(
                _("SMO was stopped after {n:,} {n:update|updates}, short of the optimum.", n=count)
            )
        if self.scales_differ and self.remedies():
            notes.append(_("The features differ in scale, so the widest counts most in distances."))
        return notes

    def remedies(self) -> list[kit.Offer]:
        is_raw = not self.is_plane and not self.is_standardized
        is_stuck = self.model.outcome_ is Outcome.OUT_OF_ITERATIONS and not self.model.iterations
        return [STANDARDIZING] if is_raw and (self.scales_differ or is_stuck) else []

    def result(self) -> Mapping[str, object]:
        """A lesson adds `alpha`, and its own measure of the fit."""
        model, rows = self.model, self.samples.rows
        weights = {}
        if self.is_linear:
            weights = {
                "w": model.coef_,
                "weights_by_feature": weights_by_feature(self, model.coef_),
            }
        return {
            **weights,
            "b": model.intercept_,
            "support_vectors": rows[model.support_] + 1,
            "free_support_vectors": rows[self.free] + 1,
            "objective": model.solution_.objective,
            "C": model.C_,
            "standardized": self.is_standardized,
            "iterations": model.n_iter_,
            "outcome": model.outcome_,
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            svm_code(self.model),
            Text(
                "scikit-learn calls libsvm, which also runs SMO. By default it has C = 1 and the "
                "Gaussian kernel, with gamma for 1/(2σ²), and it stops earlier."
            ),
        )


class ClassifierLesson(MachineLesson):
    model: SupportVectorClassifier

    @property
    def y(self) -> Floats:
        """Each row's class as +1 or −1."""
        return 2.0 * self.samples.y - 1

    @cached_property
    def predicted(self) -> Integers:
        return self.model.predict(self.samples.X).astype(np.intp)

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        wrong = np.flatnonzero(self.predicted != samples.y)
        return {
            **super().result(),
            "alpha": self.model.alpha_,
            "classes": samples.classes,
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
        }


class OtherMachine:
    """A linear machine beside the lesson's own. Asking for it finishes its training."""

    def __init__(self, lesson: ClassifierLesson, C: float | None) -> None:
        self._samples = samples = lesson.samples
        self._model = replace(
            lesson.model, C=C, kernel="linear", standardize=lesson.is_standardized
        )
        self._training = paced(self._model.steps(samples.X, samples.y))

    def training(self) -> Iterator[None]:
        """On a small table it waits until its page is shown, so that drags are quick."""
        if self._samples.X.size > FEW_CELLS:
            yield from self._training

    @property
    def model(self) -> SupportVectorClassifier:
        deque(self._training, maxlen=0)
        return self._model


def scaling_page(lesson: MachineLesson) -> kit.Page:
    scaling = lesson.model.scaling_
    title = _("Standardise the features")
    caption = _(
        "A support vector machine goes by distances, so a feature in large units would drown the "
        "others. From here on, x stands for the standardised x′."
    )
    if not lesson.is_standardized:
        title = _("Centre the features")
        caption = _(
            "Measuring from the mean changes no distance, and keeps the inner products small "
            "enough to compute with. From here on, x stands for the centred x′."
        )
    return kit.Page(
        title,
        caption,
        kit.scaling_figures(lesson.canvas, scaling),
        [kit.scaling_formula(lesson, scaling)],
        values={"mean": scaling.centre, "deviation": scaling.spread},
    )
