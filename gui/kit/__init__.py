"""What lessons are written with, under one name: `from gui import kit`, then `kit.Page(…)`.

The words of arithmetic are in gui.page.arithmetic, and the list of models in gui.kit.models.
"""

from gui.data import library
from gui.data.dataset import Column, Dataset, Role
from gui.data.generators import SHAPES, Recipe, filling_shape, gaussian_classes
from gui.data.plane import labelled_points
from gui.engine.book import Reference, equation, exercise, figure
from gui.engine.canvas import X_AXIS, Y_AXIS, Canvas, thinned
from gui.engine.common_parameters import BOUNDARY, ON_OR_OFF, QUERY, SEED, TEST_SHARE, W_ANGLE
from gui.engine.lesson import Counterpart, Edit, Example, Lesson
from gui.engine.needs import Needs, Problem, Task
from gui.engine.row_cards import Group, RowCards
from gui.engine.samples import POSITIVE, Samples
from gui.engine.steps import Step, frame_seconds
from gui.kit.charts import class_chart, diagram, iteration_chart, plot
from gui.kit.class_regions import linear_sides, regions, regions_by_position
from gui.kit.dial import Dial, Reading, angle_chart
from gui.kit.dice import Dice, number_table
from gui.kit.examples import built_in, holding_out
from gui.kit.grips import grip_handles, placed_grips
from gui.kit.lines import accuracy_line, accuracy_lines, for_row, weighted_sum
from gui.kit.picked_rows import picked_sample, picked_samples
from gui.kit.posing import Asked, Given, Posed, Solved, clear_winner, require
from gui.kit.questions import class_question, left_out_terms
from gui.kit.reading import (
    as_shown,
    last_digit,
    reading_error,
    rounding_slack,
    score_as_shown,
    slack_for,
)
from gui.kit.scaling import scaling_figures, scaling_formula, shown_centre
from gui.kit.scikit import pipeline_code, scikit_counterpart, with_imports
from gui.kit.shapes import (
    bars_between,
    drops,
    level_line,
    line_through,
    row_name,
    scatter_ellipse,
    spokes,
    spot,
    unit_circle,
    upright_drops,
    upright_line,
)
from gui.kit.tables import row_table, table
from gui.page.bars import Bar, bar_chart
from gui.page.color import (
    ALARM,
    FAINT,
    FOCUS,
    INK,
    MINUS,
    MODEL,
    MUTED,
    NO_CLASS,
    PAPER,
    PLUS,
    Color,
)
from gui.page.figure import Axis, Figure, LegendEntry, Scale, Swatch, Tick, Unit
from gui.page.grid import GridRow, Outline, grid
from gui.page.marks import (
    Arrow,
    Box,
    Boxes,
    Card,
    Cell,
    Curve,
    Field,
    Handle,
    Heat,
    Label,
    Line,
    Mark,
    Point,
    Points,
    Regions,
    Segments,
    Side,
)
from gui.page.numbers import Digits, exact, indexed, percent, rounded, subscript, superscript
from gui.page.page import Formula, Offer, Page, Quantity, Symbol, Table, TableRow
from gui.page.parameters import (
    Change,
    Choice,
    Effect,
    Number,
    Numbers,
    Option,
    Parameter,
    Pick,
    Place,
    Settings,
    Slider,
    Ticks,
    Words,
)
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, ClickSpot, Question, TypeNumber
from gui.page.slips import Slip
from gui.page.spelling import Working
from gui.page.upright_bars import upright_bars
