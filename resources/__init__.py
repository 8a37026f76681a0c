"""The files that ship with MelonLab: tables, fonts, icons and translations."""

from pathlib import Path

FOLDER = Path(__file__).parent
