"""Pictures of the real window at 1280×720, for looking over every lesson after a change.

    python -m tools.contact_sheet FOLDER [--scale 2] [LESSON[/EXAMPLE] ...]

Each example gets a sheet in each language, with its first, a middle and its last step. Chinese is
light and English dark, and the other way round at any scale but 1.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE
from gui.text import Language
from gui.views.theme import DARK, LIGHT, Theme
from gui.window import appearance
from gui.window.main_window import MainWindow
from gui.workspace.deck import Deck


def pictures(scene: Scene, language: Language, theme: Theme, middle: float) -> Iterator[QImage]:
    """`middle` is a share of the kinds of step, so that a long iteration counts only once."""
    appearance.apply_language(language)
    window = MainWindow(Deck.of(scene), theme)
    window.warm_up()
    window.show()
    player = window.workspace.player
    player.finish_recording()
    steps = player.run.steps
    kinds = {(step.phase, step.part.split()[0]): index for index, step in enumerate(steps)}
    inner = sorted(kinds.values())[1:-1] or [len(steps) // 2]
    for index in (0, inner[int(middle * len(inner))], len(steps) - 1):
        player.seek(index, glide=0)
        QApplication.processEvents()
        window.interior.board.settle()
        picture = window.grab().toImage()
        picture.setDevicePixelRatio(1)
        yield picture
    window.close()


def sheet(rows: list[QImage]) -> QImage:
    height = rows[0].height()
    whole = QImage(rows[0].width(), height * len(rows), QImage.Format.Format_RGB32)
    with QPainter(whole) as painter:
        for number, picture in enumerate(rows):
            painter.drawImage(0, height * number, picture)
    return whole


def write_sheets(folder: Path, scale: float, wanted: list[str]) -> None:
    themes = (LIGHT, DARK) if scale == 1 else (DARK, LIGHT)
    middles = (0.2, 0.6) if scale == 1 else (0.4, 0.8)  # so the two scales show four steps
    folder.mkdir(parents=True, exist_ok=True)
    for entry in CATALOGUE:
        for example in entry.lesson.examples:
            if wanted and not {entry.id, f"{entry.id}/{example.name}"} & {*wanted}:
                continue
            scene = Scene.of_example(entry, example.name)
            for language, theme, middle in zip(Language, themes, middles, strict=True):
                name = f"{entry.id}_{example.name}_{language}_{100 * scale:.0f}.png"
                sheet(list(pictures(scene, language, theme, middle))).save(str(folder / name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("wanted", nargs="*", metavar="LESSON[/EXAMPLE]")
    parser.add_argument("--scale", type=float, default=1)
    arguments = parser.parse_intermixed_args()
    os.environ["QT_SCALE_FACTOR"] = str(arguments.scale)
    QApplication(["melonlab", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        write_sheets(arguments.folder, arguments.scale, arguments.wanted)


if __name__ == "__main__":
    main()
