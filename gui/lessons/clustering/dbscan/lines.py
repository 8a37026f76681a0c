"""Lines of working that several pages of the DBSCAN lesson write."""

from algorithms.arrays import Integers
from gui import kit
from gui.lessons.clustering.dbscan.state import State
from gui.page.arithmetic import stated
from gui.text import _


def counted(lesson: State, name: str, samples: Integers) -> kit.Working:
    """A set's size, and then its rows."""
    size = stated(f"|{name}|", len(samples))
    rows = _("({count:row|rows} {rows})", count=len(samples), rows=lesson.listed_rows(samples))
    return [size, rows] if len(samples) else size


def neighbourhood(lesson: State, sample: int) -> kit.Working:
    return counted(lesson, f"N({lesson.samples.row_label(sample)})", lesson.neighbours(sample))


def settings(lesson: State) -> str:
    return f"ε = {kit.exact(lesson.model.eps_)}, MinPts = {lesson.model.min_points}"
