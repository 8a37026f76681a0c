"""Bring the Chinese catalogues up to date with the source, and compile them.

    python tools/translations.py

Each folder of lessons has its own catalogue in resources/translations/zh, and everything else is
in app.po. New messages appear there with an empty msgstr: fill them in and run this again. The
tests fail while any is missing or a .mo file is out of date.
"""

import ast
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations" / "zh"
SHARED = "app"
FIXED_DATE = datetime(2027, 1, 1, tzinfo=UTC)  # so that an unchanged catalogue is the same bytes


def messages_in_source() -> dict[str, dict[str, str]]:
    """By catalogue: each message, with the first file that uses it."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for path in sorted((ROOT / "gui").rglob("*.py")):
        name = path.parent.name if path.parent.parent.name == "lessons" else SHARED
        # Babel's own search would skip the messages inside f-strings.
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("_" | "Text"), [ast.Constant(str() as message)]):
                    found[name].setdefault(message, path.relative_to(ROOT).as_posix())
    return {
        name: {
            each: file
            for each, file in messages.items()
            if name == SHARED or each not in found[SHARED]
        }
        for name, messages in found.items()
    }


def translations() -> dict[str, str]:
    """Where two catalogues have the same message, the first one's wording, as in the app."""
    known: dict[str, str] = {}
    for path in sorted(FOLDER.glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id and message.string:
                    known.setdefault(str(message.id), str(message.string))
    return known


def write_catalogues(known: dict[str, str]) -> None:
    for name, messages in messages_in_source().items():
        catalogue = Catalog(
            "zh_CN",
            header_comment="",
            project="MelonLab",
            version="0.1",
            msgid_bugs_address=" ",
            creation_date=FIXED_DATE,
            revision_date=FIXED_DATE,
            last_translator="MelonLab",
            language_team="MelonLab",
            fuzzy=False,
        )
        for message, file in messages.items():
            catalogue.add(message, known.get(message, ""), locations=[(file, 0)]).flags.clear()
        with (FOLDER / f"{name}.po").open("wb") as output:
            pofile.write_po(output, catalogue, width=100, include_lineno=False)
        with (FOLDER / f"{name}.mo").open("wb") as output:
            mofile.write_mo(output, catalogue)
        if missing := sum(message not in known for message in messages):
            print(f"{name}.po: {missing} messages are untranslated.")


if __name__ == "__main__":
    write_catalogues(translations())
