"""Fixtures for every test, and the `--firmware` option."""

from pathlib import Path

import pytest

from picobento.tools.micropython import runtime


def pytest_addoption(parser):
    parser.addoption("--firmware", type=Path, help="a MicroPython UF2 for the emulated RP2040")
    parser.addoption("--presses", type=int, default=4000, help="for each board's random presses")
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden pictures")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--firmware"):
        items[:] = [item for item in items if not item.get_closest_marker("emulator")]


@pytest.fixture(scope="session")
def firmware_image(request):
    return request.config.getoption("--firmware")


@pytest.fixture(scope="session")
def viper_core():
    with runtime.micropython() as micropython:
        yield micropython


@pytest.fixture(scope="session")
def bytecode_core():
    with runtime.micropython(viper=False) as micropython:
        yield micropython
