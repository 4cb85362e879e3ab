"""A tour of the compiled firmware, in each language and on each kind of board."""

from pathlib import Path

import pytest

from host_tests.tools.assets import brimful
from picobento.core.games import GAMES
from picobento.firmware.app import Screen
from picobento.firmware.screens.shell.continuing import Continuing
from picobento.firmware.screens.shell.dialog import Dialog, Notice
from picobento.firmware.screens.shell.post_setup import PostSetup
from picobento.firmware.screens.shell.setup import Setup
from picobento.tools.assets import cache, compile

HERE = Path(__file__).parent
# These need another board, wiring or ring, or an installed set. The rooms' tests hold their fit.
ELSEWHERE = (
    "lesson.two_buttons",
    "hardware.link_",
    "sets.",
    "link.dealing",
    "link.host",
    "link.whose",
)


def screens(base=Screen):
    """Every class of screen but those that only others are built on."""
    found = set()
    for screen in base.__subclasses__():
        module = screen.__module__.partition("picobento.firmware.screens.")[2]
        if module and (
            screen in (Dialog, Notice, Continuing, Setup, PostSetup) or not screen.__subclasses__()
        ):
            found.add(f"{module}.{screen.__name__}")
        found |= screens(screen)
    return found


def shared_texts():
    """Those of no one game, whose own tests show the rest."""
    return {
        f"{section}.{name}"
        for section, texts in compile.languages()["en"].items()
        if section != "language" and section.split("-")[0] not in GAMES
        for name in texts
    }


@pytest.mark.parametrize("language", compile.languages())
@pytest.mark.parametrize("board", ["pico_lcd_1_3", "pico_lcd_2"])
def test_the_tour_opens_every_screen_and_every_text_fits(viper_firmware, data, board, language):
    args = HERE, "picobento.boards." + board, cache.folder(), data, language
    texts, opened = viper_firmware.run(HERE / "tour.py", *map(str, args)).splitlines()[-2:]
    has_pad = board == "pico_lcd_1_3"
    assert sorted(screens() ^ set(opened.split())) == []
    unread = {key for key in shared_texts() - set(texts.split()) if not key.startswith(ELSEWHERE)}
    assert unread == ({"lesson.four_keys"} if has_pad else set())


@pytest.mark.parametrize("board", ["pico_lcd_1_3", "pico_lcd_2"])
def test_no_declared_room_promises_more_than_its_screen_gives(viper_firmware, data, board):
    """A text that ends in `l`s and has no room needs its line in firmware/rooms/ corrected."""
    own = brimful.brimful()
    args = HERE, "picobento.boards." + board, cache.folder(own), data, own.code
    assert viper_firmware.run(HERE / "tour.py", *map(str, args))
