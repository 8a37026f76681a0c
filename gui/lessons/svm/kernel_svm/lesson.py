"""The support vector machine with a kernel: a lift, the trick, and a sum of bumps."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from algorithms.svm import SupportVectorClassifier
from algorithms.svm.dual import Multipliers
from algorithms.svm.lifting import least_eigenvalue, lifted_inner_product
from gui import kit
from gui.lessons.svm.kernel_svm import kernel_pages, model_pages, questions, settings
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared import machine
from gui.text import Text

RISEN = (0, 0.25, 0.5, 0.75)  # the frames of the lift, as shares of the way up
MOST_SURFACES = 8  # frames, in which the terms are added


class KernelSvm(State, declared=settings):
    needs = machine.needs(kit.Task.TWO_CLASSES)

    def train(self) -> Iterator[kit.Step | None]:
        settings.KERNELS.begin(self, SupportVectorClassifier())
        self.phase("lift", Text("Lifting"))
        yield self.step("hulls", kernel_pages.hulls, key=True)
        yield from self.scaling_steps()
        if self.X.shape[1] == 2:  # so that the lifted rows can be seen
            yield from self.lift_steps()
        yield from self.kernel_steps()
        yield from self.solve()
        yield from self.model_steps()
        self.phase("result", Text("Result"))
        if not self.is_linear:
            yield from self.linear_steps()

    def lift_steps(self) -> Iterator[kit.Step]:
        # The lift is made only when it is shown, and not for every move of a dragged point.
        def phi() -> object:
            return partial(self.lift.phi, self.X[:1])

        def sides() -> object:
            return partial(self.lift.plane.predict, self.lift.box)

        frame = partial(self.step, seconds=kit.frame_seconds(len(RISEN)), on_paper=False)
        for number, risen in enumerate(RISEN):
            yield frame("rise", kernel_pages.lift, risen, number=number, traced=phi)
        yield self.step("lift", kernel_pages.lift, 1.0, key=True, traced=phi)
        yield self.step("plane", kernel_pages.plane, key=True, traced=sides, code=machine.F_CODE)

    def kernel_steps(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)

        def trick() -> object:
            return partial(lifted_inner_product, *self.pair[:, self.canvas.shown])

        self.phase("kernel", Text("The kernel trick"))
        yield step("trick", kernel_pages.trick, ask=questions.trick, traced=trick)
        yield step("kernel", kernel_pages.kernel, ask=questions.kernel, traced=self.pair_kappa)
        yield step("matrix", kernel_pages.matrix, traced=partial(least_eigenvalue, self.matrix))

    def model_steps(self) -> Iterator[kit.Step]:
        step, solution = partial(self.step, key=True), self.model.solution_
        self.phase("model", Text("The model"))
        yield step("dual", model_pages.dual, traced=solution, code=machine.DUAL_CODE)
        yield step("bias", model_pages.bias, traced=solution, code=[Multipliers.bias])
        count = len(self.model.support_)
        if not count:
            return
        counts = np.unique(np.geomspace(1, count, MOST_SURFACES).round().astype(int)).tolist()
        frame = partial(self.step, seconds=kit.frame_seconds(len(counts)), on_paper=False)
        for number, added in enumerate(counts[:-1]):
            term = step if number == 0 else frame
            yield term("term", model_pages.surface, added, number=number)
        yield step("surface", model_pages.surface, count)

    def linear_steps(self) -> Iterator[kit.Step | None]:
        C = None if self.is_hard else self.model.C  # a line seldom has a hard margin here
        other = machine.OtherMachine(self, C)
        yield from other.training()
        yield self.step(
            "linear", model_pages.linear, other, key=True, traced=lambda: other.model.scaled_weights
        )

    def apply(self) -> Iterator[kit.Step]:
        step, model = partial(self.step, key=True, code=machine.F_CODE), self.model
        self.sample = self.query(self.canvas.beside(self.samples.X[[0, self.partner]].mean(axis=0)))
        self.phase("result", Text("Result"))
        traced = partial(model.decision_function, [self.sample])
        yield step("query", model_pages.query, ask=questions.query, traced=traced)
        yield step("result", model_pages.result, traced=partial(model.predict, self.samples.X))
