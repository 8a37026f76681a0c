import re
import tomllib
from importlib import metadata
from pathlib import Path

from PySide6.QtWidgets import QLabel

import gui
from gui import notices
from tools import bundle_parts

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
DEPENDENCIES = {re.split("[<>]", each)[0].lower() for each in PROJECT["project"]["dependencies"]}


def test_the_help_button_leads_to_the_version_the_credits_and_the_lgpl(start):
    user = start()
    user.menu(user.ui.top_bar.help, "About MelonLab")
    box = user.dialog()
    assert f"MelonLab {gui.__version__}" in [each.text() for each in box.findChildren(QLabel)]
    assert "R. A. Fisher" in box.text.toPlainText()
    box.subjects.setCurrentRow(1)
    assert "CC BY 4.0" in box.text.toPlainText()
    box.subjects.setCurrentRow(2)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in box.text.toPlainText()
    assert "GNU GENERAL PUBLIC LICENSE" in box.text.toPlainText()
    box.reject()


def test_every_dependency_is_credited():
    credits = "".join(notice.text for notice in notices.notices()).lower()
    assert [name for name in DEPENDENCIES if name not in credits] == []


def test_a_bundle_has_the_text_of_every_licence(qapp, tmp_path, monkeypatch):
    # PyInstaller is installed only to build a bundle, so another package stands in for it.
    launcher = metadata.distribution("babel")
    monkeypatch.setattr(metadata, "distribution", {"pyinstaller": launcher}.get)
    ((_, written, _),) = bundle_parts.write_notices(tmp_path, [])
    monkeypatch.setattr(notices, "BUNDLED", Path(written))
    texts = {notice.name.lower().replace("_", "-"): notice.text for notice in notices.notices()}
    indirect = {"python", "shiboken6", "latex2mathml", "markupsafe"}
    assert set(texts) >= DEPENDENCIES | indirect | {"qt", "noto sans", "babel"}
    assert not set(texts) & {"pytest", "scikit-learn"}
    without_terms = [name for name, text in texts.items() if "warrant" not in text.lower()]
    assert without_terms == ["python libraries"]  # the list of credits
    assert "STIX" in texts["ziamath"]
    plain = (tmp_path / bundle_parts.NOTICES_FILE).read_text("utf-8")
    assert [name for name, text in texts.items() if text not in plain] == []
