"""The list of lessons. A lesson's module is imported only when it is opened."""

import importlib
from dataclasses import dataclass

from gui.data.dataset import Dataset
from gui.lessons.lesson import Lesson
from gui.lessons.samples import Samples
from gui.page.parameters import Change, Settings
from gui.text import InputError, Listing, Text

LINEAR = Text("Linear models")
MULTICLASS = Text("Many classes")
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
        "logistic",
        LINEAR,
        Text("Logistic regression"),
        "linear.logistic:Logistic",
        zhou=("3.3",),
        kan=("3.1",),
    ),
    Entry(
        "lda", LINEAR, Text("Linear discriminant"), "linear.lda:Lda", zhou=("3.4",), kan=("3.2",)
    ),
    Entry(
        "ecoc", MULTICLASS, Text("Error-correcting codes"), "multiclass.ecoc:Ecoc", zhou=("3.5",)
    ),
    Entry(
        "tree",
        TREES,
        Text("Growing a tree"),
        "trees.tree:Tree",
        zhou=("4.1", "4.2", "4.4"),
        kan=("3.2",),
    ),
    Entry("mds", REDUCTION, Text("Multidimensional scaling"), "manifolds.mds:Mds", kan=("3.4",)),
    Entry("isomap", REDUCTION, Text("Isomap"), "manifolds.isomap:Isomap", kan=("3.4",)),
    Entry("lle", REDUCTION, Text("Locally linear embedding"), "manifolds.lle:Lle", kan=("3.4",)),
)


def find(lesson_id: str) -> Entry:
    for entry in CATALOGUE:
        if entry.id == lesson_id.strip().lower():
            return entry
    ids = Listing((entry.id for entry in CATALOGUE), most=len(CATALOGUE))
    raise InputError(
        Text("There is no lesson “{name}”. The lessons are: {ids}.", name=lesson_id, ids=ids)
    )


def suited_to(dataset: Dataset) -> Entry:
    """The first lesson that takes the table as it is."""
    for entry in CATALOGUE:
        samples = Samples(dataset, entry.lesson.needs, Settings())
        if (
            samples.target is dataset.target
            and samples.features == dataset.features
            and samples.problem() is None
        ):
            return entry
    return CATALOGUE[0]
