"""Choosing a generated shape, with a preview that follows every setting."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QSlider,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe, Shape
from gui.engine.canvas import Canvas
from gui.engine.needs import Needs, Task
from gui.engine.samples import Samples
from gui.page.parameters import Settings
from gui.text import _
from gui.views.still_figure import StillFigure
from gui.views.theme import Theme
from gui.window.widgets import label, move_quietly

SIZES = (
    *(6, 10, 15, 24, 30, 40, 60, 80, 100, 120, 160, 200, 240, 300, 400, 600, 800),
    *(1000, 2000, 5000, 10_000, 20_000),
)
NOISES = tuple(twentieths / 20 for twentieths in range(21))
CLASSES = tuple(range(1, 9))
RATIOS = (1, 1.5, 2, 3, 4, 5, 9, 19, 49, 99)


class _ValueSlider:
    """A slider over a list of values, with its name and the value beside it."""

    def __init__(
        self,
        grid: QGridLayout,
        name: str,
        values: tuple[float, ...],
        form: str,
        on_change: Callable[[], None],
    ) -> None:
        self.values, self.form = values, form
        self.name, self.reading = label(name, "label"), label()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, len(values) - 1)
        self.slider.setAccessibleName(name)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(lambda: on_change())
        row = grid.rowCount()
        for column, widget in enumerate((self.name, self.slider, self.reading)):
            grid.addWidget(widget, row, column)

    @property
    def value(self) -> float:
        return self.values[self.slider.value()]

    def set(self, value: float, *, enabled: bool = True) -> None:
        gaps = [abs(each - value) for each in self.values]
        move_quietly(self.slider, gaps.index(min(gaps)))
        for widget in (self.name, self.slider, self.reading):
            widget.setVisible(enabled)

    def refresh(self) -> None:
        self.reading.setText(self.form.format(self.value))


class GenerateDialog(QDialog):
    dataset: Dataset

    def __init__(self, parent: QWidget, theme: Theme, first_shape: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Generate data"))
        self.resize(860, 520)
        self.shapes = QListWidget()
        self.shapes.setObjectName("roomy")
        self.shapes.setAccessibleName(_("Shape"))
        self.shapes.setFixedWidth(160)
        self.shapes.addItems([str(shape.title) for shape in SHAPES.values()])
        self.preview = StillFigure(theme)

        grid = QGridLayout()
        grid.setVerticalSpacing(14)
        grid.setColumnMinimumWidth(1, 110)
        grid.setColumnMinimumWidth(2, 46)
        self.size_dial = _ValueSlider(grid, _("Rows"), SIZES, "{:,}", self._refresh)
        self.noise = _ValueSlider(grid, _("Noise"), NOISES, "{:.2f}", self._refresh)
        self.classes = _ValueSlider(grid, _("Classes"), CLASSES, "{}", self._refresh)
        self.ratio = _ValueSlider(grid, _("Class ratio"), RATIOS, "{} : 1", self._refresh)
        self.seed = QSpinBox(maximum=999_999)
        self.seed.setAccessibleName(_("Random seed"))
        self.seed.valueChanged.connect(self._refresh)
        grid.addWidget(label(_("Random seed"), "label"), grid.rowCount(), 0)
        grid.addWidget(self.seed, grid.rowCount() - 1, 1, 1, 2)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.buttons.addButton(
            _("Use this data"), QDialogButtonBox.ButtonRole.AcceptRole
        ).setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

        right = QVBoxLayout()
        right.addLayout(grid)
        right.addStretch()
        right.addWidget(self.buttons)
        layout = QHBoxLayout(self)
        layout.setSpacing(12)
        layout.addWidget(self.shapes)
        layout.addWidget(self.preview, 1)
        layout.addLayout(right)
        self.shapes.currentRowChanged.connect(self._take_usual_settings)
        self.shapes.setCurrentRow(list(SHAPES).index(first_shape))

    @property
    def shape(self) -> Shape:
        return list(SHAPES.values())[self.shapes.currentRow()]

    def _take_usual_settings(self) -> None:
        usual, has_classes = self.shape.usual, self.shape.most_classes > 0
        self.size_dial.set(usual.size)
        self.noise.set(usual.noise)
        self.classes.set(usual.classes, enabled=has_classes)
        self.ratio.set(usual.ratio, enabled=has_classes)
        self._refresh()

    def _refresh(self) -> None:
        for dial in (self.size_dial, self.noise, self.classes, self.ratio):
            dial.refresh()
        recipe = Recipe(
            int(self.size_dial.value),
            self.noise.value,
            int(self.classes.value),
            self.ratio.value,
            self.seed.value(),
        )
        self.dataset = self.shape.generate(recipe)
        task = Task.CLASSES if self.shape.most_classes else Task.REGRESSION
        canvas = Canvas(Samples(self.dataset, Needs(task), Settings()), Settings())
        self.preview.show_figure(
            replace(canvas.figure([canvas.points()]), title=str(self.shape.title))
        )
