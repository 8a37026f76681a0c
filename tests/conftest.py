import os

import pytest
from hypothesis import HealthCheck, settings

from gui.text import Language, set_language

os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _english():
    set_language(Language.ENGLISH)
    yield
    set_language(Language.ENGLISH)
