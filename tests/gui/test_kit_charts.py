"""Marks that take arrays, legends from marks, and the kit's shapes and charts."""

import numpy as np
import pytest

from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.kit.charts import iteration_chart, plot
from gui.kit.class_regions import regions
from gui.kit.dial import Reading, angle_chart
from gui.kit.scikit import pipeline_code, scikit_counterpart
from gui.kit.shapes import level_line, line_through, spokes, upright_drops, upright_line
from gui.lessons.catalogue import CATALOGUE
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Label, Point
from gui.page.tween import between
from gui.text import Text

XY = np.array([[1.0, 2.0], [3.0, 5.0]])


def test_a_tuple_is_x_and_y_and_an_array_is_points():
    assert Curve("c", ([1, 3], [2, 5])).xy.tolist() == Curve("c", XY).xy.tolist() == XY.tolist()
    assert Curve("c", ([1, 3], 0)).xy.tolist() == [[1, 0], [3, 0]]
    assert Label("l", XY[1], "").at.y == 5


@pytest.mark.parametrize("centre", [(7, 8), Point(7, 8), np.array([7.0, 8.0])])
def test_spokes_share_their_centre(centre):
    assert spokes("s", centre, XY).starts.tolist() == [[7, 8], [7, 8]]
    assert spokes("s", centre, XY[:0]).starts.shape == (0, 2)


def test_lines_pass_through_their_points():
    assert upright_drops("d", XY, 1).ends.tolist() == [[1, 1], [3, 1]]
    for line in (upright_line("l", 3), level_line("l", 5), line_through("l", XY[0], (2, 3))):
        assert line.coefficients @ [3, 5, 1] == pytest.approx(0)


def test_the_legend_follows_the_marks_without_repeats_or_empty_marks():
    marks = [
        level_line("a", 0, legend="floor"),
        Curve("b", XY, color=MODEL.faded(0.5), legend="fit"),
        Curve("c", XY, legend="fit"),
        Curve("d", XY[:0], legend="nothing"),
    ]
    axis, given = Axis("", 0, 1), LegendEntry("given", FOCUS)
    figure = Figure("f", "", axis, axis, marks, legend=[given])
    floor = LegendEntry("floor", MUTED, Swatch.DASHES)
    assert figure.legend == [given, floor, LegendEntry("fit", MODEL)]
    assert not between(figure, plot("f", "", axis, axis, []), 0.2).legend


def test_axes_fit_the_marks_or_start_from_zero():
    figure = plot("f", "", "x", Axis.from_zero("y", [5, np.inf]), [Curve("c", XY)])
    assert figure.whole_range == pytest.approx((0.84, -0.2, 3.16, 5.5))


def test_a_long_run_is_spread_out_at_its_start():
    chart = iteration_chart("E", "", Axis("", 0, 9), [9, 4, 1], 500, logarithmic=True)
    assert chart.marks[-1].at == pytest.approx((np.log(3), 1))


def test_a_reading_lies_on_the_curve_and_a_negative_score_is_in_view():
    chart = angle_chart("cos", "", "", lambda w: w[:, 0], [Reading("now", 120, "")])
    assert chart.marks[-1].at == pytest.approx((120, -0.5))
    assert chart.y.low < -1


def test_regions_are_the_same_on_a_new_canvas_but_not_for_a_new_version():
    entry = next(each for each in CATALOGUE if each.id == "ovr")
    lesson = Run(Scene.of_example(entry, entry.lesson.examples[0].name)).advance().lesson
    first = regions(lesson.canvas, lesson.model).classify
    assert first == regions(lesson.make_canvas(), lesson.model).classify
    assert first != regions(lesson.canvas, lesson.model, version=2).classify


def test_a_counterpart_imports_what_it_names():
    model = pipeline_code("preprocessing.StandardScaler()", "", "tree.DecisionTreeClassifier()")
    names = {"X": XY, "y": [0, 1]}
    exec(scikit_counterpart(model, Text("On")).code, names)
    assert names["estimator"].predict(XY).tolist() == [0, 1]
