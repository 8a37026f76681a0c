"""Bring the Chinese catalogue up to date with the source, and compile it.

    python tools/translations.py

New messages appear in resources/translations/zh.po with an empty msgstr. Fill them in and run
this again. The test suite fails while any is missing or zh.mo is out of date.
"""

import ast
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "resources" / "translations" / "zh.po"
COMPILED = SOURCE.with_suffix(".mo")


def messages_in_source() -> dict[str, str]:
    """Each message, with the first file that uses it. Babel's own search skips f-strings."""
    found: dict[str, str] = {}
    for path in sorted((ROOT / "gui").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("_" | "Text"), [ast.Constant(str() as message)]):
                    found.setdefault(message, path.relative_to(ROOT).as_posix())
    return found


def read_catalogue() -> Catalog:
    with SOURCE.open("rb") as file:
        return pofile.read_po(file)


def main() -> None:
    old = read_catalogue()
    new = Catalog(
        "zh_CN", project="MelonLab", header_comment="", creation_date=old.creation_date, fuzzy=False
    )
    new.mime_headers = old.mime_headers
    for message, file in messages_in_source().items():
        known = old.get(message)
        new.add(message, known.string if known else "", locations=[(file, 0)]).flags.clear()
    with SOURCE.open("wb") as output:
        pofile.write_po(output, new, width=100, include_lineno=False)
    with COMPILED.open("wb") as output:
        mofile.write_mo(output, new)
    print(f"{sum(not message.string for message in new)} of {len(new)} messages are untranslated.")


if __name__ == "__main__":
    main()
