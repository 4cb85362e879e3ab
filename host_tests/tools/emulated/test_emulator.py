"""The built firmware on an emulated RP2040 with stock MicroPython, given `--firmware`."""

import random
import subprocess
import sys

import pytest

from host_tests.tools.emulated.at_the_repl import with_drivers
from picobento.firmware.boot.files import READY
from picobento.firmware.store.saves import Save
from picobento.tools.assets import cache
from picobento.tools.builder import build
from picobento.tools.cli import main
from picobento.tools.emulated import emulator
from picobento.tools.replay import records
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

pytestmark = pytest.mark.emulator

ONE_QUICK_ROUND = (
    b"picobento-settings 1\nlanguage en\nwelcomed 1\nanimations 0\n"
    b"setup.bento 2 1 1 0 1\nsetup.cubes 2 1 1 0 1\n"
)


@pytest.mark.parametrize(
    "name, rate", [("pico-lcd-1.3", 62.5e6), ("display-pack-2", 62.5e6), ("breadboard", 31.25e6)]
)
def test_dma_sends_every_pixel_at_the_boards_rate_and_allocates_nothing(firmware_image, name, rate):
    board = boards.load(name)
    rng = random.Random(1)
    frame, palette = rng.randbytes(board.width * 120), bytes(range(0, 240, 5))
    read = f"frame = open('frame', 'rb').read({len(frame)})\n"  # while the heap is in one piece
    pico = with_drivers(firmware_image, board, {"frame": frame}, read)
    pico.execute(
        f"panel, width = device.panel, {board.width}\nassert panel.dma\n"
        f"panel.set_palette({palette})\n"
        "import micropython\nsend = panel.send\n"
        "def pieces():\n"
        " micropython.heap_lock()\n"
        " send(frame, 0, 0, width, 200)\n"
        " send(frame, 0, 200, 8, 40)\n"
        " send(frame, 8, 200, width - 8, 40)\n"
        " micropython.heap_unlock()\n"
        "pieces()"
    )
    colours = [
        (r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big")
        for r, g, b in zip(palette[0::3], palette[1::3], palette[2::3])
    ]
    assert pico.panel.rgb565() == b"".join(colours[two >> 4] + colours[two & 15] for two in frame)
    assert pico.wires[board.spi].baudrate == rate
    assert board.backlight is None or pico.duty(board.backlight) > 0.99


def test_the_kernel_drives_dma_as_bytecode_too(firmware_image):
    board = boards.load("picopad")
    pico = with_drivers(firmware_image, board, arch=None)
    red = b"\xff\0\0" * 16
    pico.execute(f"device.panel.set_palette({red})\ndevice.panel.send(bytes(999), 16, 1, 24, 3)")
    pico.panel.on = True  # the game switches it on only with its first picture
    assert pico.panel.image().getbbox() == (16, 1, 40, 4)


def test_a_note_ends_on_time_during_a_collection_or_a_kernel(firmware_image):
    board = boards.load("picopad")
    pico = with_drivers(firmware_image, board)
    spin = "@micropython.viper\ndef spin():\n for _ in range(2_000_000): pass\n"
    for work in ("spin()", "for _ in range(9): gc.collect()"):
        pico.start(f"import gc, micropython\n{spin}device.tone(880, 100, 25)\n{work}")
        pico.run_until(lambda: pico.duty(board.sound), 500, 0.25)
        began = pico.ms
        pico.run_until(lambda: not pico.duty(board.sound), 500, 0.25)
        assert 24 <= pico.ms - began <= 26 and not pico.finished()
        pico.run_until(pico.finished, 2000)


def test_usb_answers_while_it_dozes_and_the_panel_has_its_rate_again_after(firmware_image):
    board = boards.load("picopad")
    pico = with_drivers(firmware_image, board)
    for asleep, hertz in (True, 48_000_000), (False, 125_000_000):
        said = pico.execute(f"import machine\ndevice.doze({asleep})\nprint(machine.freq())")
        assert (int(said), pico.panel.asleep) == (hertz, asleep)
    assert pico.wires[board.spi].baudrate == 62.5e6


def test_the_uf2_boots_and_ctrl_c_leaves_it_quiet_and_a_held_button_skips_it(
    firmware_image, tmp_path
):
    out = tmp_path / "game.uf2"
    arguments = ["--board", "picopad", "--firmware", str(firmware_image), "--out", str(out)]
    assert main(["uf2", *arguments]) == 0
    board = boards.load("picopad")
    pico = emulator.Emulator(out, board=board)
    until_ready(pico)
    assert len(pico.panel.image().getcolors()) > 4
    assert pico.execute("import rp2\nprint(rp2.DMA().channel)") == "0\n"  # it was given back
    assert pico.duty(board.sound) == 0
    assert not [name for name in pico.files() if "crash" in name]

    pico.hold("left")
    pico.power_cycle()
    sent = pico.sent
    pico.run(1000)
    assert pico.sent == sent and b"the game is skipped" in pico.serial.received


def until_ready(pico):
    pico.run_until(lambda: READY.encode() in pico.serial.received, 20_000, 10)


def settle(pico):
    """Run until the panel has had nothing new for a moment."""
    for _ in range(100):
        sent = pico.sent
        pico.run(150)
        if pico.sent == sent:
            return
    raise AssertionError("the screen never settles")


def flashed(image, board, folder):
    pico = emulator.Emulator(image, {"saves/settings.txt": ONE_QUICK_ROUND}, board)
    with pico.serve() as port:
        assert main(["flash", "--board", "pico-lcd-1.3", "--port", port]) == 0
    return pico


def dropped(image, board, folder):
    out = folder / "game.uf2"
    assert (
        main(["uf2", "--board", "pico-lcd-1.3", "--firmware", str(image), "--out", str(out)]) == 0
    )
    pico = emulator.Emulator(out, board=board)
    until_ready(pico)
    pico.execute(f"with open('saves/settings.txt', 'wb') as file: file.write({ONE_QUICK_ROUND})")
    return pico


def copied(image, board, folder):
    assert main(["build", "--board", "pico-lcd-1.3", "--out", str(folder / "game")]) == 0
    pico = emulator.Emulator(image, {"saves/settings.txt": ONE_QUICK_ROUND}, board)
    pico.run(500)
    with pico.serve() as port:
        copy = ["cp", "-r", "picobento", "main.py", ":"]
        command = [sys.executable, "-m", "mpremote", "connect", port, *copy]
        subprocess.run(command, cwd=folder / "game", check=True, timeout=900)
    return pico


@pytest.mark.parametrize("game", ["bento", "cubes"])
@pytest.mark.parametrize("install", [flashed, dropped, copied])
def test_installed_by_any_route_a_game_plays_to_its_score(firmware_image, tmp_path, install, game):
    board = boards.load("pico-lcd-1.3")
    pico = install(firmware_image, board, tmp_path)
    pico.power_cycle()
    until_ready(pico)
    assert pico.files().items() >= build.files(board).items()

    for key in ["down"] * (game == "cubes") + ["a", "down"]:  # the game, and past the rivals
        pico.run(1000)
        pico.press(key, 30)
    # A takes the first choice everywhere: a new game, start, a card, a cell...
    for _ in range(400):
        pico.run(700)  # or the game takes it for hammering, and ignores it
        pico.press("a", 30)
        settle(pico)
        pico.panel.image().save(tmp_path / "screen.png")
        stored = pico.files()
        assert not [name for name in stored if "crash" in name]
        saved = [stored[name] for name in stored if name.endswith(f"{game}.txt")]
        match = records.parse(saved[0]) if saved else None
        if match and match.moves and match.game.over:
            break
    assert match.game.over

    Save(str(tmp_path / "desktop"), match).write()
    desktop = Handheld(board, str(cache.folder()), str(tmp_path / "desktop"), 1, "en")
    desktop.app.settings.set("welcomed", 1)
    desktop.press("a")
    assert type(desktop.screen).__module__.endswith(f"{game}.results")
    for second in range(30):
        pico.run(1000)
        pico.panel.image().save(tmp_path / "screen.png")
        if pico.panel.rgb565() == desktop.hardware.panel.rgb565():
            return
        if second == 20:  # a black cube's card may lie before the results
            pico.press("a", 30)
    raise AssertionError(f"{tmp_path / 'screen.png'} isn't the score that the desktop shows")
