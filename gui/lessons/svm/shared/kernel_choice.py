"""Choosing one of the kernels of table 6.1, with its own parameters."""

from collections.abc import Callable

from algorithms.svm.machine import SupportVectorMachine
from gui import kit
from gui.lessons.svm.shared.machine import MachineLesson
from gui.text import Text

KERNEL_NAMES = {
    "linear": Text("Linear kernel"),
    "polynomial": Text("Polynomial kernel"),
    "gaussian": Text("Gaussian kernel"),
    "laplacian": Text("Laplacian kernel"),
    "sigmoid": Text("Sigmoid kernel"),
}


class KernelChoice:
    """Each lesson has its own, since each starts with another kernel."""

    def __init__(self, default: str) -> None:
        options = tuple(kit.Option(name, label) for name, label in KERNEL_NAMES.items())
        self.kernel = kit.Choice("kernel", Text("Kernel"), default, options=options)
        self.sigma: kit.Number[float | None] = kit.Number(
            "sigma",
            Text("Width σ"),
            None,
            low=1e-20,
            high=1e20,
            slider=kit.Slider(0.03, 30),
            bound_to_data=True,
            applies=self._is("gaussian", "laplacian"),
            help=Text(
                "How far a row's influence reaches, in the data's own units unless they are "
                "standardised. For the Gaussian kernel, LIBSVM's gamma is 1/(2σ²)."
            ),
        )
        is_polynomial, is_sigmoid = self._is("polynomial"), self._is("sigmoid")
        self.degree = kit.Number(
            "degree", Text("Degree d"), 2, low=1, high=10, whole=True, applies=is_polynomial
        )
        self.coef0 = kit.Number(
            "coef0",
            Text("Constant c"),
            0.0,
            low=0,
            high=1e6,
            applies=is_polynomial,
            help=Text("The book's kernel has c = 0. Above 0, the lower degrees come in as well."),
        )
        self.beta: kit.Number[float | None] = kit.Number(
            "beta",
            Text("Slope β"),
            None,
            low=1e-20,
            high=1e20,
            slider=kit.Slider(0.01, 10),
            bound_to_data=True,
            applies=is_sigmoid,
        )
        self.theta = kit.Number(
            "theta", Text("Offset θ"), -1.0, low=-100, high=100, applies=is_sigmoid
        )
        self.parameters = (self.kernel, self.sigma, self.degree, self.coef0, self.beta, self.theta)

    def begin(self, lesson: MachineLesson, model: SupportVectorMachine) -> None:
        """`lesson.begin`, with the chosen kernel."""
        settings = lesson.settings
        model.kernel, model.sigma = settings[self.kernel], settings[self.sigma]
        model.degree, model.coef0 = settings[self.degree], settings[self.coef0]
        model.beta, model.theta = settings[self.beta], settings[self.theta]
        lesson.begin(model)
        lesson.automatic[self.sigma] = model.kernel_.sigma
        lesson.automatic[self.beta] = model.kernel_.beta

    def _is(self, *kernels: str) -> Callable[[kit.Settings], bool]:
        return lambda settings: settings[self.kernel] in kernels
