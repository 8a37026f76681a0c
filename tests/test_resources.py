"""The translations are complete, and the bundled fonts can show every character in use."""

import ast
import string
from pathlib import Path

from fontTools.ttLib import TTFont

import bootstrap
import resources
from gui.text import PLURAL, Text, _chinese_catalogue
from tools import translations

ROOT = Path(__file__).parent.parent


def placeholders(message):
    fields = string.Formatter().parse(PLURAL.sub("", message))  # Chinese has no plurals
    return {(name, form) for _, name, form, _ in fields if name}


def test_english_words_agree_with_their_number():
    message = "{count} {count:row is|rows are} in {name}"
    assert str(Text(message, count=1, name="a")) == "1 row is in a"
    assert str(Text(message, count=21, name="{count:a|b}")) == "21 rows are in {count:a|b}"


def test_every_message_is_translated_and_compiled():
    chinese = translations.translations()
    used = {
        message for messages in translations.messages_in_source().values() for message in messages
    }
    assert set(chinese) == used, "run tools/translations.py, and settle what it lists"
    for english, translated in chinese.items():
        assert _chinese_catalogue().gettext(english) == translated
        assert placeholders(translated) == placeholders(english)


def test_the_fonts_have_every_character():
    used = set("".join(translations.translations().values()))
    for path in (resources.FOLDER / "data").glob("*.[ct]*"):
        used |= set(path.read_text(encoding="utf-8"))
    for path in (ROOT / "gui").rglob("*.py"):
        # The strings of these are what they look for, not what they show.
        if not {"importing", "roles"} & set(path.parts):
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            used |= {
                letter
                for node in nodes
                if isinstance(node, ast.Constant)
                for letter in str(node.value)
            }
    for weight in ("Regular", "Bold"):
        files = [
            *resources.FOLDER.glob(f"fonts/*{weight}.*"),
            *resources.FOLDER.glob("fonts/*Math*"),
        ]
        covered = set()
        for file in files:
            with TTFont(file) as font:
                covered |= set(map(chr, font.getBestCmap()))
        assert {letter for letter in used - covered if letter.isprintable()} == set()


def test_bootstrap_knows_debians_names():
    libraries = ["libxcb-icccm.so.4", "libEGL.so.1", "libxkbcommon-x11.so.0", "libglib-2.0.so.0"]
    packages = ["libxcb-icccm4", "libegl1", "libxkbcommon-x11-0", "libglib2.0-0"]
    assert list(map(bootstrap.debian_package, libraries)) == packages
