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
        left_out = [item for item in items if item.get_closest_marker("emulator")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_terminal_summary(terminalreporter, config):
    # Under xdist only the workers collect, so there is no count to give.
    deselected = terminalreporter.stats.get("deselected", ())
    count = sum(bool(item.get_closest_marker("emulator")) for item in deselected)
    if not config.getoption("--firmware") and (count or config.getoption("numprocesses", None)):
        terminalreporter.write_line(
            f"Not run: the tests on the emulated RP2040{f' ({count})' if count else ''}."
            " They need a MicroPython image: add --firmware FILE.uf2.",
            yellow=True,
        )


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
