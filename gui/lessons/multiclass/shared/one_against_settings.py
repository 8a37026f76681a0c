"""What the OvO and OvR lessons both declare."""

from gui import kit
from gui.lessons.multiclass.shared.learner import LEARNER, LEARNER_SETTINGS
from gui.text import Text

PARAMETERS = (LEARNER, kit.QUERY, *LEARNER_SETTINGS)
SYMBOLS = (
    kit.Symbol("N", "N", Text("The number of classes"), ("samples", "classes", "count")),
    kit.Symbol("m", "m", Text("The number of training rows"), ("samples", "read")),
    kit.Symbol("f", "f", Text("A two-class classifier"), ("sides", "boundary", "current")),
    kit.Symbol(
        "p", "p", Text("A classifier's probability of its positive side"), ("line", "header")
    ),
)
SCRIPT_OUTPUTS = {
    "accuracy": "model.score(X, y)",
    "outputs": "list(model.decode([query]))[-1].words[0]",
}
