"""The list of lessons, by chapter."""

from gui.data.dataset import Aim, Dataset
from gui.data.roles.targets import aimed
from gui.engine.entry import Entry
from gui.engine.samples import Samples
from gui.engine.suitability import first_problem
from gui.page.parameters import Settings
from gui.text import InputError, Listing, Text

LINEAR = Text("Linear models")
MULTICLASS = Text("Classes: many or rare")
BAYES = Text("Bayes and neighbours")
EVALUATION = Text("Evaluation")
TREES = Text("Decision trees")
ALGEBRA = Text("Linear algebra")
REDUCTION = Text("Dimensionality reduction")


CATALOGUE = (
    Entry(
        "gradient-descent",
        LINEAR,
        Text("Gradient descent"),
        "gui.lessons.linear.gradient_descent",
        zhou=("3.2", "3.3"),
    ),
    Entry(
        "least-squares",
        LINEAR,
        Text("Least squares"),
        "gui.lessons.linear.least_squares",
        zhou=("3.1", "3.2"),
    ),
    Entry(
        "log-linear",
        LINEAR,
        Text("Log-linear regression"),
        "gui.lessons.linear.log_linear",
        zhou=("3.2",),
    ),
    Entry(
        "logistic",
        LINEAR,
        Text("Logistic regression"),
        "gui.lessons.linear.logistic",
        zhou=("3.3",),
        kan=("3.1",),
    ),
    Entry(
        "softmax",
        LINEAR,
        Text("Softmax regression"),
        "gui.lessons.linear.softmax",
        zhou=("3.5",),
        kan=("3.1",),
    ),
    Entry(
        "lda",
        LINEAR,
        Text("Linear discriminant"),
        "gui.lessons.linear.lda",
        zhou=("3.4",),
        kan=("3.2",),
    ),
    Entry(
        "ovo",
        MULTICLASS,
        Text("One against one"),
        "gui.lessons.multiclass.ovo",
        zhou=("3.5",),
        kan=("3.3",),
    ),
    Entry(
        "ovr",
        MULTICLASS,
        Text("One against the rest"),
        "gui.lessons.multiclass.ovr",
        zhou=("3.5",),
        kan=("3.3",),
    ),
    Entry(
        "ecoc",
        MULTICLASS,
        Text("Error-correcting codes"),
        "gui.lessons.multiclass.ecoc",
        zhou=("3.5",),
    ),
    Entry(
        "imbalance",
        MULTICLASS,
        Text("Class imbalance"),
        "gui.lessons.multiclass.imbalance",
        zhou=("3.6",),
    ),
    Entry(
        "bayes",
        BAYES,
        Text("Bayes' theorem"),
        "gui.lessons.bayes.bayes",
        zhou=("7.1",),
        kan=("3.1",),
    ),
    Entry(
        "mle",
        BAYES,
        Text("Maximum likelihood"),
        "gui.lessons.bayes.mle",
        zhou=("7.2",),
        kan=("3.1",),
    ),
    Entry(
        "naive-bayes",
        BAYES,
        Text("Naive Bayes"),
        "gui.lessons.bayes.naive_bayes",
        zhou=("7.3",),
        kan=("3.1",),
    ),
    Entry(
        "knn",
        BAYES,
        Text("k-nearest neighbours"),
        "gui.lessons.bayes.knn",
        zhou=("10.1",),
        kan=("3.2",),
    ),
    Entry("kd-tree", BAYES, Text("k-d tree"), "gui.lessons.bayes.kd_tree", kan=("3.2",)),
    Entry(
        "impurity",
        TREES,
        Text("Entropy and Gini"),
        "gui.lessons.trees.impurity",
        zhou=("4.2",),
        kan=("3.2",),
    ),
    Entry(
        "tree",
        TREES,
        Text("Growing a tree"),
        "gui.lessons.trees.tree",
        zhou=("4.1", "4.2", "4.4"),
        kan=("3.2",),
    ),
    Entry("pruning", TREES, Text("Pruning a tree"), "gui.lessons.trees.pruning", zhou=("4.3",)),
    Entry(
        "confusion",
        EVALUATION,
        Text("Confusion matrix"),
        "gui.lessons.evaluation.confusion",
        zhou=("2.3",),
        kan=("3.3",),
    ),
    Entry(
        "roc",
        EVALUATION,
        Text("ROC and P-R curves"),
        "gui.lessons.evaluation.roc",
        zhou=("2.3",),
        kan=("3.3",),
    ),
    Entry(
        "validation",
        EVALUATION,
        Text("Cross-validation"),
        "gui.lessons.evaluation.validation",
        zhou=("2.2", "2.5"),
        kan=("3.2", "3.3"),
    ),
    Entry(
        "transforms", ALGEBRA, Text("Linear maps"), "gui.lessons.algebra.transforms", kan=("3.4",)
    ),
    Entry("eigen", ALGEBRA, Text("Eigenvectors"), "gui.lessons.algebra.eigen", kan=("3.4",)),
    Entry("svd", ALGEBRA, Text("Singular values (SVD)"), "gui.lessons.algebra.svd", kan=("3.4",)),
    Entry(
        "dimensionality",
        REDUCTION,
        Text("Curse of dimensionality"),
        "gui.lessons.reduction.dimensionality",
        zhou=("10.2",),
        kan=("3.4",),
    ),
    Entry(
        "pca",
        REDUCTION,
        Text("Principal components"),
        "gui.lessons.reduction.pca",
        zhou=("10.3",),
        kan=("3.4",),
    ),
    Entry(
        "kernel-pca",
        REDUCTION,
        Text("Kernel PCA"),
        "gui.lessons.reduction.kernel_pca",
        zhou=("10.4",),
        kan=("3.4",),
    ),
    Entry(
        "lda-reduction",
        REDUCTION,
        Text("LDA as a reduction"),
        "gui.lessons.reduction.lda_reduction",
        zhou=("3.4",),
        kan=("3.4",),
    ),
    Entry(
        "mds",
        REDUCTION,
        Text("Multidimensional scaling"),
        "gui.lessons.reduction.mds",
        zhou=("10.2",),
        kan=("3.4",),
    ),
    Entry(
        "isomap",
        REDUCTION,
        Text("Isomap"),
        "gui.lessons.reduction.isomap",
        zhou=("10.5.1",),
        kan=("3.4",),
    ),
    Entry(
        "lle",
        REDUCTION,
        Text("Locally linear embedding"),
        "gui.lessons.reduction.lle",
        zhou=("10.5.2",),
        kan=("3.4",),
    ),
    Entry("tsne", REDUCTION, Text("t-SNE"), "gui.lessons.reduction.tsne", kan=("3.4",)),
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
        if samples.target is dataset.target and is_unchanged and first_problem(samples) is None:
            return entry
    return CATALOGUE[0]
