"""What the OvO lesson declares."""

from gui import kit
from gui.lessons.multiclass.shared import settings as common
from gui.lessons.multiclass.shared.settings import FIGURE_3_4, IRIS, five_classes
from gui.text import Text

IDEA = Text(
    "Train one two-class learner for every pair of classes. A new sample is shown to them "
    "all, and the class with the most votes wins."
)
PARAMETERS = common.PARAMETERS
EXAMPLES = (
    FIGURE_3_4,
    kit.Example(
        "tie", Text("Five classes, tied votes"), five_classes, (kit.QUERY.to((-0.8, -0.1)),)
    ),
    kit.Example(
        "rings",
        Text("No line will do"),
        lambda: kit.SHAPES["rings"].generate(kit.Recipe(classes=3)),
    ),
    IRIS,
)
REFERENCES = (
    kit.figure("3.4", "figure-3.4", "winner"),
    kit.Reference(Text("One against one (OvO)"), "plan"),
    kit.Reference(Text("Voting"), "answer"),
    kit.Reference(Text("Tied votes"), "winner", "tie"),
    kit.Reference(Text("The cost of OvO and OvR"), "cost"),
)
SYMBOLS = (
    *common.SYMBOLS,
    kit.Symbol("v", "v", Text("A class's votes"), ("vote", "class", "bar", "text")),
)
SCRIPT_OUTPUTS = common.SCRIPT_OUTPUTS
