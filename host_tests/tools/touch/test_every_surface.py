"""Every screen that there is can be worked by touch, under MicroPython as in a browser."""

from pathlib import Path

from host_tests.firmware.conftest import KEYS
from host_tests.firmware.shell.test_every_screen import HERE as TOUR
from host_tests.firmware.shell.test_every_screen import screens
from picobento.tools.assets import cache
from picobento.tools.builder.compiler import device_source
from picobento.tools.micropython import runtime
from picobento.tools.web import build

GONE_AT_ONCE = {"shell.dialog.Wait"}


def test_every_screen_can_be_worked_by_touch(tmp_path):
    args = TOUR, "picobento.boards.pico_lcd_1_3", cache.folder(), tmp_path, "en"
    with runtime.micropython(runtime.SIMULATED + KEYS + build.TOUCH) as micropython:
        tour = device_source((TOUR / "tour.py").read_text(encoding="utf-8"), "tour")
        (micropython.folder / "tour.py").write_text(tour, encoding="utf-8")
        passed = micropython.run(Path(__file__).parent / "touring.py", *map(str, args))
    assert screens() - set(passed.splitlines()[-1].split()) == GONE_AT_ONCE
