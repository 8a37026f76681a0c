"""The tools above the canvas."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from gui.text import Text, _
from gui.views.icons import icon
from gui.views.theme import Theme
from gui.window.class_palette import ClassPalette
from gui.window.widgets import label, move_quietly, rule, tool_button
from gui.workspace.brush import Tool
from gui.workspace.workspace import Workspace

LEAST_WIDTH, ROOM_FOR_NAMES = 440, 560


@dataclass(frozen=True)
class ToolKey:
    tool: Tool
    name: Text
    key: str


TOOLS = (
    ToolKey(Tool.ADD, Text("Add points"), "A"),
    ToolKey(Tool.SPRAY, Text("Spray"), "S"),
    ToolKey(Tool.BLOB, Text("Drag out a blob"), "B"),
    ToolKey(Tool.MOVE, Text("Move"), "M"),
    ToolKey(Tool.LASSO, Text("Select with a lasso"), "L"),
    ToolKey(Tool.RELABEL, Text("Relabel"), "R"),
    ToolKey(Tool.ERASE, Text("Erase"), "E"),
)


class _Setting(QWidget):
    def __init__(self, name: str, low: int, high: int, on_change: Callable[[int], None]) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(low, high)
        self.slider.setFixedWidth(52)
        self.setToolTip(name)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(name)
        self.slider.valueChanged.connect(on_change)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.setSpacing(4)
        self.name = label(name, "label")
        layout.addWidget(self.name)
        layout.addWidget(self.slider)


class DrawingBar(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace
        self.tools = {
            each.tool: tool_button(
                icon(each.tool, theme.ink),
                str(each.name),
                partial(self.choose, each.tool),
                each.key,
            )
            for each in TOOLS
        }
        self.snap = tool_button(
            icon("snap", theme.ink), _("Snap to the grid"), self.toggle_snap, "G"
        )
        self.classes = ClassPalette(workspace, theme)
        self.radius = _Setting(_("Radius"), 6, 90, self._set_radius)
        self.density = _Setting(_("Density"), 1, 10, self._set_density)

        self.setMinimumWidth(LEAST_WIDTH)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(1)
        for button in (*self.tools.values(), self.snap):
            button.setCheckable(True)
            button.setFixedSize(32, 30)
            layout.addWidget(button)
        layout.addSpacing(3)
        layout.addWidget(rule(upright=True))
        layout.addSpacing(3)
        layout.addWidget(self.classes, 1)
        layout.addWidget(self.radius)
        layout.addWidget(self.density)
        workspace.brush_changed.connect(self._refresh)
        workspace.player.run_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for setting in (self.radius, self.density):
            setting.name.setVisible(self.width() >= ROOM_FOR_NAMES)

    def choose(self, tool: Tool) -> None:
        self.workspace.set_brush(replace(self.workspace.brush, tool=tool))

    def toggle_snap(self) -> None:
        self.workspace.set_brush(replace(self.workspace.brush, snap=not self.workspace.brush.snap))

    def _set_radius(self, radius: int) -> None:
        self.workspace.set_brush(replace(self.workspace.brush, radius=radius))

    def _set_density(self, density: int) -> None:
        self.workspace.set_brush(replace(self.workspace.brush, density=density))

    def _refresh(self) -> None:
        brush = self.workspace.brush
        for tool, button in self.tools.items():
            button.setChecked(tool is brush.tool)
        self.snap.setChecked(brush.snap)
        self.radius.setVisible(brush.tool.has_radius)
        self.density.setVisible(brush.tool.has_density)
        move_quietly(self.radius.slider, brush.radius)
        move_quietly(self.density.slider, brush.density)
