"""The list of lessons. A lesson's module is imported only when it is opened."""

import importlib
from dataclasses import dataclass

from gui.data.dataset import Aim, Dataset
from gui.data.roles.targets import aimed
from gui.lessons.lesson import Lesson
from gui.lessons.samples import Samples
from gui.page.parameters import Change, Settings
from gui.text import InputError, Listing, Text

LINEAR = Text("Linear models")
MULTICLASS = Text("Classes: many or rare")
BAYES = Text("Bayes and neighbours")
EVALUATION = Text("Evaluation")
TREES = Text("Decision trees")
ALGEBRA = Text("Linear algebra")
REDUCTION = Text("Dimensionality reduction")


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    chapter: Text
    title: Text
    location: str  # module:class, under gui.lessons
    zhou: tuple[str, ...] = ()  # sections of the watermelon book
    kan: tuple[str, ...] = ()  # sections of Kan Daohong's book

    @property
    def lesson(self) -> type[Lesson]:
        module, _, name = self.location.partition(":")
        lesson: type[Lesson] = getattr(importlib.import_module(f"gui.lessons.{module}"), name)
        return lesson

    def change(self, name: str, typed: str) -> Change:
        """A parameter and its value, as the command line and a file spell them."""
        parameters = {parameter.name: parameter for parameter in self.lesson.parameters()}
        parameter = parameters.get(name.strip().lower().replace("-", "_"))
        if parameter is None:
            raise InputError(
                Text(
                    "{lesson} has no parameter “{name}”. Its parameters are: {names}.",
                    lesson=self.id,
                    name=name,
                    names=Listing(parameters, most=len(parameters)),
                )
            )
        return parameter.to(parameter.parse(typed))


CATALOGUE = (
    Entry(
        "gradient-descent",
        LINEAR,
        Text("Gradient descent"),
        "linear.gradient_descent:GradientDescent",
        zhou=("3.2", "3.3"),
    ),
    Entry(
        "least-squares",
        LINEAR,
        Text("Least squares"),
        "linear.least_squares:LeastSquaresLesson",
        zhou=("3.1", "3.2"),
    ),
    Entry(
        "log-linear",
        LINEAR,
        Text("Log-linear regression"),
        "linear.log_linear:LogLinear",
        zhou=("3.2",),
    ),
    Entry(
        "logistic",
        LINEAR,
        Text("Logistic regression"),
        "linear.logistic:Logistic",
        zhou=("3.3",),
        kan=("3.1",),
    ),
    Entry(
        "softmax",
        LINEAR,
        Text("Softmax regression"),
        "linear.softmax:Softmax",
        zhou=("3.5",),
        kan=("3.1",),
    ),
    Entry(
        "lda", LINEAR, Text("Linear discriminant"), "linear.lda:Lda", zhou=("3.4",), kan=("3.2",)
    ),
    Entry(
        "ovo",
        MULTICLASS,
        Text("One against one"),
        "multiclass.ovo:Ovo",
        zhou=("3.5",),
        kan=("3.3",),
    ),
    Entry(
        "ovr",
        MULTICLASS,
        Text("One against the rest"),
        "multiclass.ovr:Ovr",
        zhou=("3.5",),
        kan=("3.3",),
    ),
    Entry(
        "ecoc", MULTICLASS, Text("Error-correcting codes"), "multiclass.ecoc:Ecoc", zhou=("3.5",)
    ),
    Entry(
        "imbalance",
        MULTICLASS,
        Text("Class imbalance"),
        "multiclass.imbalance:Imbalance",
        zhou=("3.6",),
    ),
    Entry("bayes", BAYES, Text("Bayes' theorem"), "bayes.bayes:Bayes", zhou=("7.1",), kan=("3.1",)),
    Entry("mle", BAYES, Text("Maximum likelihood"), "bayes.mle:Mle", zhou=("7.2",), kan=("3.1",)),
    Entry(
        "naive-bayes", BAYES, Text("Naive Bayes"), "bayes.naive:Naive", zhou=("7.3",), kan=("3.1",)
    ),
    Entry(
        "knn",
        BAYES,
        Text("k-nearest neighbours"),
        "neighbors.knn:Knn",
        zhou=("10.1",),
        kan=("3.2",),
    ),
    Entry("kd-tree", BAYES, Text("k-d tree"), "neighbors.kd_tree:KdTreeLesson", kan=("3.2",)),
    Entry(
        "impurity",
        TREES,
        Text("Entropy and Gini"),
        "trees.impurity:Impurity",
        zhou=("4.2",),
        kan=("3.2",),
    ),
    Entry(
        "tree",
        TREES,
        Text("Growing a tree"),
        "trees.tree:Tree",
        zhou=("4.1", "4.2", "4.4"),
        kan=("3.2",),
    ),
    Entry("pruning", TREES, Text("Pruning a tree"), "trees.pruning:Pruning", zhou=("4.3",)),
    Entry(
        "confusion",
        EVALUATION,
        Text("Confusion matrix"),
        "evaluation.confusion:ConfusionMatrix",
        zhou=("2.3",),
        kan=("3.3",),
    ),
    Entry(
        "roc",
        EVALUATION,
        Text("ROC and P-R curves"),
        "evaluation.roc:Roc",
        zhou=("2.3",),
        kan=("3.3",),
    ),
    Entry(
        "validation",
        EVALUATION,
        Text("Cross-validation"),
        "evaluation.validation:Validation",
        zhou=("2.2",),
        kan=("3.2", "3.3"),
    ),
    Entry(
        "transforms",
        ALGEBRA,
        Text("Linear maps"),
        "algebra.transforms:Transforms",
        kan=("3.4",),
    ),
    Entry("eigen", ALGEBRA, Text("Eigenvectors"), "algebra.eigen:Eigen", kan=("3.4",)),
    Entry("svd", ALGEBRA, Text("Singular values (SVD)"), "algebra.svd:Svd", kan=("3.4",)),
    Entry(
        "dimensionality",
        REDUCTION,
        Text("Curse of dimensionality"),
        "algebra.dimensionality:Dimensionality",
        zhou=("10.2",),
        kan=("3.4",),
    ),
    Entry(
        "pca",
        REDUCTION,
        Text("Principal components"),
        "reduction.pca:Pca",
        zhou=("10.3",),
        kan=("3.4",),
    ),
    Entry(
        "kernel-pca",
        REDUCTION,
        Text("Kernel PCA"),
        "reduction.kernel_pca:KernelPca",
        zhou=("10.4",),
        kan=("3.4",),
    ),
    Entry(
        "lda-reduction",
        REDUCTION,
        Text("LDA as a reduction"),
        "reduction.lda:LdaReduction",
        zhou=("3.4",),
        kan=("3.4",),
    ),
    Entry("mds", REDUCTION, Text("Multidimensional scaling"), "manifolds.mds:Mds", kan=("3.4",)),
    Entry("isomap", REDUCTION, Text("Isomap"), "manifolds.isomap:Isomap", kan=("3.4",)),
    Entry("lle", REDUCTION, Text("Locally linear embedding"), "manifolds.lle:Lle", kan=("3.4",)),
    Entry("tsne", REDUCTION, Text("t-SNE"), "tsne.tsne:Tsne", kan=("3.4",)),
)
FOR_ANY_TABLE = ("least-squares", "logistic", "softmax", "tree", "pca")


def find(lesson_id: str) -> Entry:
    for entry in CATALOGUE:
        if entry.id == lesson_id.strip().lower():
            return entry
    ids = Listing((entry.id for entry in CATALOGUE), most=len(CATALOGUE))
    raise InputError(
        Text("There is no lesson “{name}”. The lessons are: {ids}.", name=lesson_id, ids=ids)
    )


def suited_to(dataset: Dataset) -> Entry:
    """The first of a few general lessons that takes the table's target and features as they are."""
    if dataset.target is None and dataset.guessed:
        dataset = aimed(dataset, Aim.QUANTITY)
    for entry in map(find, FOR_ANY_TABLE):
        samples = Samples(dataset, entry.lesson.needs, Settings())
        # Only the classifiers leave a choice of taking categories without encoding them.
        is_unchanged = samples.features == dataset.features or not samples.classes
        if samples.target is dataset.target and is_unchanged and samples.problem() is None:
            return entry
    return CATALOGUE[0]
