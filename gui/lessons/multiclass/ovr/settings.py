"""What the OvR lesson declares."""

from gui import kit
from gui.lessons.multiclass.shared import settings as common
from gui.lessons.multiclass.shared.settings import FIGURE_3_4, IRIS, five_classes
from gui.text import Text

IDEA = Text(
    "Train one two-class learner for each class, against all the others together. A new "
    "sample goes to the class that claims it, or else to the most confident one."
)
PARAMETERS = common.PARAMETERS
EXAMPLES = (
    FIGURE_3_4,
    kit.Example("unclaimed", Text("Nobody claims it"), five_classes, (kit.QUERY.to((0.2, 0.3)),)),
    kit.Example(
        "contested", Text("Two classes claim it"), five_classes, (kit.QUERY.to((3.0, 3.5)),)
    ),
    kit.Example(
        "three-blobs", Text("A class in the middle"), lambda: kit.library.load("three-blobs")
    ),
    IRIS,
)
REFERENCES = (
    kit.figure("3.4", "figure-3.4", "winner"),
    kit.Reference(Text("One against the rest (OvR, OvA)"), "plan"),
    kit.Reference(Text("Prediction confidence"), "winner", "contested"),
)
SYMBOLS = common.SYMBOLS
SCRIPT_OUTPUTS = common.SCRIPT_OUTPUTS
