"""How the rows are given to a lesson that takes them one at a time.

An example turns these off to keep its numbers friendly. They are bound to its data, so that the
next table gets them back.
"""

from dataclasses import replace

from gui import kit
from gui.kit import models
from gui.text import Text

STANDARDIZE = replace(models.STANDARDIZE, bound_to_data=True)
SHUFFLE = kit.Choice(
    "shuffle",
    Text("Shuffle the rows"),
    True,
    options=STANDARDIZE.options,
    place=kit.Place.MORE,
    bound_to_data=True,
)
