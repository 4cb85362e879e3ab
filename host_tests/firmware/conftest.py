"""Simulated handhelds and golden pictures."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from picobento.tools.assets import cache
from picobento.tools.micropython import runtime
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

GOLDEN = Path(__file__).parent / "golden"
KEYS = "tools.scripts.bento_keys", "tools.scripts.cubes_keys"


@pytest.fixture
def switch_on(tmp_path):
    """Starts a handheld; a second one finds what the first one saved."""

    def start(board="pico-lcd-1.3", language="en", seed=1, **options):
        data = tmp_path / "data"
        data.mkdir(exist_ok=True)
        wiring = boards.load(board)
        return Handheld(wiring, str(cache.folder()), str(data), seed, language, **options)

    return start


@pytest.fixture
def golden(request, tmp_path):
    """Compares the screen with `golden/NAME-WIDTH.png`; `--update-golden` rewrites that."""

    def compare(handheld, name):
        picture = handheld.picture()
        path = GOLDEN / f"{name}-{picture.width}.png"
        if request.config.getoption("--update-golden"):
            picture.save(path, optimize=True)
        picture.save(tmp_path / path.name)
        changed = ImageChops.difference(picture, Image.open(path).convert("RGB")).getbbox()
        assert not changed, f"{tmp_path / path.name} differs from {path} within {changed}"

    return compare


@pytest.fixture(scope="session")
def viper_firmware():
    """MicroPython with every layer compiled, and the simulator's hardware beside them."""
    with runtime.micropython(runtime.SIMULATED + KEYS) as micropython:
        yield micropython
