"""What the lesson on kernels declares."""

from functools import partial

from gui import kit
from gui.kit.space import VIEWPOINT
from gui.lessons.svm.shared.kernel_choice import KERNEL_NAMES, KernelChoice
from gui.lessons.svm.shared.settings import CLASSIFIER_OUTPUTS, SHARED_SYMBOLS, STANDARDIZE, C
from gui.text import Text

IDEA = Text(
    "Classes that no line separates may part in a space of more dimensions. A kernel gives the "
    "inner products there, and those are all that a support vector machine needs."
)
KERNELS = KernelChoice("gaussian")
KERNEL, SIGMA = KERNELS.kernel, KERNELS.sigma
PARAMETERS = (*KERNELS.parameters, C, STANDARDIZE, kit.POSITIVE, kit.QUERY, *VIEWPOINT)

_xor = partial(kit.SHAPES["xor"].generate, kit.Recipe(28, 0.2, seed=1))
_rings = partial(kit.SHAPES["rings"].generate, kit.Recipe(60, 0.25))
_moons = partial(kit.SHAPES["moons"].generate, kit.Recipe(60, 0.4))
_melons = partial(kit.library.load, "watermelon-3.0a")

EXAMPLES = (
    kit.Example("xor", Text("XOR"), _xor),
    kit.Example("rings", Text("Rings, by a polynomial"), _rings, (KERNEL.to("polynomial"),)),
    kit.Example(
        "exercise-6.2",
        Text("Exercise {number}", number="6.2"),
        _melons,
        (SIGMA.to(1.0), C.to(10_000.0)),
    ),
    kit.Example("narrow", Text("σ too small"), _moons, (SIGMA.to(0.15),)),
    kit.Example("wide", Text("σ too large"), _moons, (SIGMA.to(20.0), C.to(100.0))),
    kit.Example("sigmoid", Text("Not a true kernel"), _moons, (KERNEL.to("sigmoid"),)),
)

REFERENCES = (
    kit.figure("6.3", part="plane"),
    kit.Reference(Text("Table {number}", number="6.1"), "kernel"),
    kit.Reference(Text("Theorem {number}", number="6.1"), "matrix"),
    kit.equation("6.19", "plane"),
    kit.equation("6.22", "trick"),
    kit.equation("6.23", "dual"),
    kit.equation("6.24", "query"),
    kit.exercise("6.2", "exercise-6.2"),
    kit.Reference(Text("Feature space"), "lift"),
    kit.Reference(Text("Kernel trick"), "trick"),
    kit.Reference(Text("Kernel function"), "kernel"),
    kit.Reference(Text("Kernel matrix"), "matrix"),
    kit.Reference(Text("Support vector expansion"), "surface"),
    *(
        kit.Reference(label, "kernel", None, (KERNEL.to(name),))
        for name, label in KERNEL_NAMES.items()
    ),
)
SYMBOLS = (
    kit.Symbol("φ", r"\phi", Text("The map into the feature space"), ("samples",)),
    kit.Symbol("κ", r"\kappa", Text("The kernel: an inner product after φ"), ("pair",)),
    kit.Symbol("σ", r"\sigma", Text("The kernel's width"), ("reach",)),
    *SHARED_SYMBOLS,
)
SCRIPT_OUTPUTS = CLASSIFIER_OUTPUTS
