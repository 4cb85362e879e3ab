"""The wheel, installed outside the checkout."""

import argparse
import base64
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from host_tests.tools.emulated.test_emulator import until_ready
from host_tests.tools.test_uf2 import PICO_W, image
from picobento.core.version import VERSION
from picobento.tools.assets import compile, options
from picobento.tools.emulated.emulator import Emulator
from picobento.tools.flash import uf2
from picobento.tools.replay import records
from picobento.tools.wiring import boards

ROOT = Path(__file__).parent.parent
FOLDERS = {
    "api": "",
    "boards": "boards/",
    "core": "core/",
    "docs": "docs/",
    "firmware": "firmware/",
    "tools": "tools/",
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", source, source]
    subprocess.run(build, check=True)
    return next(source.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Runs the wheel's command. With -S, the checkout's editable install is out of sight."""
    site = tmp_path_factory.mktemp("a folder with spaces")
    zipfile.ZipFile(wheel).extractall(site)
    libraries = [folder for folder in sys.path if folder.endswith("-packages")]
    path = os.pathsep.join((str(site), *libraries))

    def run(*args):
        command = [sys.executable, "-S", "-m", "picobento", *map(str, args)]
        environment = {**os.environ, "PYTHONPATH": path}
        done = subprocess.run(command, env=environment, cwd=site, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_wheel_holds_every_source_file_under_the_one_name(wheel):
    wanted = {
        f"picobento/{inside}{path.relative_to(ROOT / folder).as_posix()}"
        for folder, inside in FOLDERS.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name} == wanted


def test_the_installed_command_tells_its_version(installed):
    assert installed("--version") == f"picobento {VERSION}\n"


def test_the_installed_command_plays(installed, tmp_path):
    installed("play", "--board", "picopad", "--keys", "a", "--screenshot", tmp_path / "shot.png")
    picture = Image.open(tmp_path / "shot.png")
    assert picture.size == (320, 240) and len(picture.getcolors()) > 3


def test_the_installed_command_builds_for_a_board_and_a_browser(installed, tmp_path):
    installed("build", "--board", "pico-lcd-1.3", "--out", tmp_path / "device")
    installed("web", "--out", tmp_path / "site")
    assert (tmp_path / "device" / "main.py").is_file()
    assert (tmp_path / "site" / "index.html").is_file()


def test_the_installed_command_says_where_its_manual_is(installed):
    manual = Path(installed("--help").splitlines()[-1].strip())
    assert ROOT not in manual.parents
    assert (manual / "playing.md").read_bytes() == (ROOT / "docs" / "playing.md").read_bytes()


SIX_BUTTONS = """\
from picobento.firmware.drivers.board import Board

BOARD = Board(
    panel="st7789", width=240, height=240, madctl=0, spi=0, sck=6, mosi=7, cs=10, dc=8,
    buttons={"up": 2, "down": 3, "left": 4, "right": 5, "a": 12, "b": 13},
)
"""
# From a handheld's first start: its language, no lesson, then a game's set-up and its start.
TO_THE_TITLE, NEW_GAME = "a b", {"bento": "a down a a", "cubes": "down a down a a"}


@pytest.fixture(scope="module")
def own(installed, tmp_path_factory):
    """The options for a board, a deck, a bag and a language, as their owner would make them."""
    folder = tmp_path_factory.mktemp("mine")
    files = {
        "board.py": SIX_BUTTONS,
        "deck.txt": installed("sets", "--show", "bento").replace("r4 NS - 1", "r4 NSW E 4"),
        "bag.txt": installed("sets", "--show", "cubes").replace("rrrrbbbb 7", "rbygrrrr 9"),
        "de.txt": (ROOT / "host_tests/tools/assets/de.txt").read_text(encoding="utf-8"),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    flags = "--board", "--set", "--set", "--lang"
    return [word for flag, name in zip(flags, files) for word in (flag, folder / name)]


OWN_LINES = {"bento": "card r4 NSW E 4", "cubes": "cube rbygrrrr 9"}


def has_own_set(save, game):
    return OWN_LINES[game] in records.parse(save).own_set.lines()


@pytest.mark.parametrize("game", NEW_GAME)
def test_the_installed_command_plays_with_ones_own_things(installed, own, tmp_path, game):
    keys, shot = "b " + NEW_GAME[game], tmp_path / "shot.png"
    installed("play", *own, "--data", tmp_path, "--keys", keys, "--screenshot", shot)
    assert has_own_set((tmp_path / f"{game}.txt").read_bytes(), game)
    assert "language de" in (tmp_path / "settings.txt").read_text()


def german(own):
    """The pages that its texts are packed into."""
    parser = argparse.ArgumentParser()
    options.add(parser)
    chosen = options.read(parser.parse_args([*map(str, own[2:])]))
    assert "„Soso!“" in "".join(chosen.texts.values())
    return compile.text_parts(chosen)["de.texts"][0]


def test_ones_own_things_fit_one_image_for_a_pico_w_with_room_for_saves(installed, own, tmp_path):
    (tmp_path / "stock.uf2").write_bytes(image(PICO_W))
    installed("uf2", *own, "--firmware", tmp_path / "stock.uf2", "--out", tmp_path / "mine.uf2")
    built = uf2.read(tmp_path / "mine.uf2")
    flash = bytearray(b"\xff" * (built.start + built.size))
    for place, page in built.pages.items():
        flash[place : place + len(page)] = page
    content = bytes(flash[built.start :])
    laid_out = b"".join(data for name, data in uf2.unpack(content).items() if "/image/" in name)
    assert all(part in laid_out for part in (*map(str.encode, OWN_LINES.values()), *german(own)))
    disk = uf2.littlefs(built.size, content)
    assert disk.block_count - disk.used_block_count >= 24


def test_a_site_has_ones_own_things_and_the_next_says_that_it_hasnt(installed, own, tmp_path):
    installed("web", *own[2:], "--out", tmp_path)
    bundle = json.loads((tmp_path / "firmware.json").read_bytes())
    assert OWN_LINES["bento"].encode() in base64.b64decode(bundle["picobento/assets/assets.pack"])
    assert german(own)[0] in base64.b64decode(bundle["picobento/assets/assets.pack"])
    assert installed("web", "--out", tmp_path).count("is no longer installed") == 3


@pytest.mark.emulator
@pytest.mark.parametrize("game", NEW_GAME)
def test_an_image_of_ones_own_things_plays(installed, own, firmware_image, tmp_path, game):
    installed("uf2", *own, "--firmware", firmware_image.resolve(), "--out", tmp_path / "mine.uf2")
    pico = Emulator(tmp_path / "mine.uf2", board=boards.load(own[1]))
    until_ready(pico)
    for key in f"{TO_THE_TITLE} {NEW_GAME[game]}".split() + ["a"] * 12:
        pico.press(key)
        pico.run(1500)
    pico.panel.image().save(tmp_path / "panel.png")
    files = pico.files()
    assert "saves/crash.log" not in files, files["saves/crash.log"].decode()
    assert b"language de" in files["saves/settings.txt"]
    assert has_own_set(files[f"saves/{game}.txt"], game)
    assert len(records.parse(files[f"saves/{game}.txt"]).moves) >= 3
