"""The credits and licences that the About box shows.

An installed MelonLab carries only its fonts and tables: each library comes with its own licence.
The bundle carries the libraries too, so tools/bundle_notices.py gathers theirs when it is built.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import qVersion

import resources

BUNDLED = resources.FOLDER / "notices.json"  # only a bundle has it
LICENCES = resources.FOLDER / "licenses"


@dataclass(frozen=True)
class Notice:
    name: str
    version: str
    text: str

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


def notices() -> list[Notice]:
    bundled = json.loads(BUNDLED.read_bytes()) if BUNDLED.exists() else []
    return [
        _qt_notice(),
        Notice("Noto Sans", "", read_text(resources.FOLDER / "fonts" / "LICENSE.txt")),
        Notice("Python libraries", "", read_text(LICENCES / "libraries.txt")),
        *(Notice(**each) for each in bundled),
    ]


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def headed(heading: object, text: str) -> str:
    return f"==== {heading} ====\n\n{text}"


def standard_texts(expression: str) -> list[str]:
    """For a package that names its licence but does not carry it, as Qt's do not."""
    files = (LICENCES / f"{name}.txt" for name in expression.split())
    return [headed(file.stem, read_text(file)) for file in files if file.is_file()]


def _qt_notice() -> Notice:
    use = (
        "Copyright (C) The Qt Company Ltd. and other contributors.\n\n"
        "MelonLab uses Qt and PySide6, unchanged, under the GNU Lesser General Public License, "
        "version 3. They are shared libraries in the folder PySide6, where you may replace them "
        "with your own builds.\n\n"
        "Their source: https://download.qt.io/official_releases/\n"
        "Others' code within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html"
    )
    # The LGPL is a set of additions to the GPL, and asks for both texts.
    texts = standard_texts("LGPL-3.0-only GPL-3.0-only")
    return Notice("Qt", qVersion(), "\n\n\n".join([use, *texts]))
