import sys

import pytest


@pytest.fixture(autouse=True)
def _own_path(monkeypatch):
    """Loading a program puts its folder on the path, and pytest notes its settings."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "")
