"""Check my work: a student's pasted numbers beside the open scene's, and where they depart."""

import time
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from gui.page.parameters import Change
from gui.practice.checking.comparison import Comparison, Spot
from gui.practice.checking.matching import fitting
from gui.practice.checking.quantities import Key
from gui.practice.checking.report import Verdict, name_in_full, name_of_claim, report_of
from gui.practice.checking.search import Finding, check
from gui.practice.checking.variations import ITERATIONS, parameter_named
from gui.text import InputError, _
from gui.views.theme import Theme
from gui.window.practice.check_table import CheckTable
from gui.window.widgets import Menu, add_action, key_names, label, push_button, restyle
from gui.workspace.slices import Slicer
from gui.workspace.workspace import Workspace

TEXT_WIDTH = 340
_EXAMPLES = (
    "iter 0: loss=0.6931 w=[0. 0.] b=0\niter 10: loss=0.5214 …\n\n[[1.52 0.31]\n [0.31 0.87]]"
)
# The text is still there after a look at the step.
_pasted: WeakKeyDictionary[Workspace, str] = WeakKeyDictionary()


class CheckDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, theme: Theme) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Check my work"))
        self.resize(1060, 620)
        self.workspace = workspace
        self.finding: Finding | None = None
        self.is_busy = False
        self._progress = _Progress(iter(()))
        self._chosen: dict[tuple[int, int], Key | None] = {}
        self._slicer = Slicer(self, self._after_slice)

        self.text = QPlainTextEdit(_pasted.get(workspace, ""), tabChangesFocus=True)
        self.text.setAccessibleName(_("Your numbers"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setPlaceholderText(f"{_('Gain(texture) = 0.381')}\n\n{_EXAMPLES}")
        self.text.setFixedWidth(TEXT_WIDTH)
        self.text.textChanged.connect(self._follow_text)
        self.check = push_button("", self._check_or_stop, "offer")
        add_action(self, _("Check", "my work"), self._start, "Ctrl+Return", "Ctrl+Enter")
        self.headline = label(wrap=True)
        self.details = label(wrap=True)
        self.details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.bar = QProgressBar(maximum=0, textVisible=False)
        self.table = CheckTable(theme)
        self.table.row_chosen.connect(self._offer_quantities)
        self.taken_words = label()
        self.taken_for = Menu(_("Taken for"))
        self.taken_for.activated.connect(self._take_for)
        self.go = push_button(_("Go to that step"), self._go_to_departure, "offer")
        self.switch = push_button(_("Use those settings"), self._use_settings, "offer")
        self._lay_out()
        self._show()
        self.finished.connect(self._slicer.stop)
        self.text.setFocus()
        self.text.selectAll()

    def _lay_out(self) -> None:
        scene = self.workspace.scene
        left = QVBoxLayout()
        about = label(f"{scene.entry.title} · {scene.dataset.title}", "prose", wrap=True)
        advice = _("Paste what your program printed, cells of a spreadsheet, or your own working.")
        for words in (about, label(advice, "label", wrap=True)):
            words.setFixedWidth(TEXT_WIDTH)
            left.addWidget(words)
        left.addWidget(self.text, 1)
        left.addWidget(self.check)
        taken = QHBoxLayout()
        taken.addWidget(self.taken_words)
        taken.addWidget(self.taken_for, 1)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for button in (self.switch, self.go, push_button(_("Close"), self.reject)):
            buttons.addWidget(button)
        self.headline.setMargin(8)
        right = QVBoxLayout()
        for widget in (self.headline, self.details, self.bar):
            right.addWidget(widget)
        right.addWidget(self.table, 1)
        right.addLayout(taken)
        right.addLayout(buttons)
        layout = QHBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(left)
        layout.addLayout(right, 1)

    def _follow_text(self) -> None:
        """A finding never stands beside another text than its own."""
        _pasted[self.workspace] = self.text.toPlainText()
        self._chosen = {}
        self._stop()
        self._progress = _Progress(iter(()))
        self._show()

    def _check_or_stop(self) -> None:
        if self.is_busy:
            self._stop()
            self._show()
        else:
            self._start()

    def _start(self) -> None:
        findings = check(self.workspace.scene, self.text.toPlainText(), dict(self._chosen))
        self._progress, self.is_busy = _Progress(findings), True
        self._show()
        self._slicer.start(self._progress.advance)

    def _stop(self) -> None:
        self._slicer.stop()
        self.is_busy = False

    def _after_slice(self) -> None:
        if self._progress.is_finished:
            self._stop()
        if not self.is_busy or self._progress.finding is not self.finding:
            self._show()

    def _show(self) -> None:
        progress = self._progress
        finding = self.finding = progress.finding
        self.check.setText(_("Stop") if self.is_busy else _("Check", "my work"))
        self.check.setToolTip(key_names("Ctrl+Enter"))
        self.bar.setVisible(self.is_busy)
        style, lines = "prose", []
        if finding is not None:
            report = report_of(finding, is_finished=progress.is_finished)
            style = "right" if report.verdict in (Verdict.AGREES, Verdict.CLOSE) else "wrong"
            headline, lines = report.headline, list(report.lines)
            if report.verdict is Verdict.DEPARTS and not (
                progress.is_finished or finding.explained
            ):
                lines.append(
                    _("Trying the usual slips and conventions…")
                    if self.is_busy
                    else _("Stopped before all conventions were tried.")
                )
        elif progress.error is not None:
            style, headline = "wrong", str(progress.error)
        elif self.is_busy:
            headline = _("Running the lesson…")
        else:
            headline = _("Your numbers will stand beside ours, with the first departure marked.")
        self.headline.setText(headline)
        restyle(self.headline, style)
        self.details.setText("\n".join(lines))
        self.details.setVisible(bool(lines))
        self.table.show_finding(finding)
        self._offer_quantities()
        self.go.setVisible(finding is not None and finding.plain.first_inexact is not None)
        self.switch.setVisible(bool(finding and finding.explained and finding.explained.changes))

    def _offer_quantities(self) -> None:
        row = self.table.current_row
        for widget in (self.taken_words, self.taken_for):
            widget.setVisible(row is not None)
        if row is None or self.finding is None:
            return
        self.taken_words.setText(_("“{name}” was taken for", name=name_of_claim(row.claim)))
        with QSignalBlocker(self.taken_for):
            self.taken_for.clear()
            self.taken_for.addItem(_("Nothing: leave it out"), None)
            for series in fitting(row.claim, self.finding.quantities):
                self.taken_for.addItem(name_in_full(series), series.key)
                if row.plain is not None and series is row.plain.match.series:
                    self.taken_for.setCurrentIndex(self.taken_for.count() - 1)

    def _take_for(self) -> None:
        if (row := self.table.current_row) is not None:
            self._chosen[row.claim.key] = self.taken_for.currentData()
            self._start()

    def _go_to_departure(self) -> None:
        assert self.finding is not None
        self._open(self.finding.plain, self.finding.plain.first_inexact)

    def _use_settings(self) -> None:
        """At the step that still departs, or else at the one that did."""
        assert self.finding is not None
        explained, first = self.finding.explained, self.finding.plain.first_inexact
        assert explained is not None
        assert first is not None
        self._open(explained, explained.departure or explained.spot_at(first.place))

    def _open(self, comparison: Comparison, spot: Spot | None) -> None:
        self.accept()
        workspace, player = self.workspace, self.workspace.player
        changes: list[Change] = list(comparison.changes)
        address = None if spot is None else comparison.address_of(spot)
        iterations = parameter_named(ITERATIONS, workspace.scene)
        if iterations and spot and spot.match.series.iterated and address:
            reached = max(step.number for step in player.run.steps)
            if address.number > reached:  # the lesson stops sooner than the student's program
                changes.append(iterations.to(comparison.run.scene.settings[iterations]))
        if player.quiz is not None:
            player.toggle_quiz()
        workspace.change(changes)
        player.load(workspace.scene, address)


class _Progress:
    """The part that runs in slices, which must not touch Qt."""

    def __init__(self, findings: Iterator[Finding | None]) -> None:
        self._findings = findings
        self.finding: Finding | None = None
        self.error: InputError | None = None
        self.is_finished = False

    def advance(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        try:
            for finding in self._findings:
                self.finding = finding or self.finding
                if time.perf_counter() >= deadline:
                    return
        except InputError as error:
            self.error = error
        self.is_finished = True
