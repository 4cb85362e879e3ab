import sys

import pytest

from picobento.tools.simulator import framebuf


@pytest.fixture(autouse=True)
def has_framebuf(monkeypatch):
    monkeypatch.setitem(sys.modules, "framebuf", framebuf)
