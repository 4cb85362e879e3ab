"""What the page calls. It runs in the browser's MicroPython, in slices that leave the page alive.

That MicroPython collects garbage only between calls, which is another reason to keep them short.
"""

import os

from picobento.boards.browser import EFFORT, HEIGHT, WIDTH
from picobento.core.errors import RecordError
from picobento.core.record import Reader
from picobento.core.rng import Rng
from picobento.firmware import assets, language
from picobento.firmware.app import IDLE_MS, App
from picobento.firmware.clock import since
from picobento.firmware.drivers.browser import Browser
from picobento.firmware.modules import SCREENS
from picobento.firmware.store import files
from picobento.firmware.store.saves import Saves
from picobento.tools.replay import cleaning, pasted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picobento.core.match import Match

FRAME = "/frame"
SLICE_MS = 12
AT_REST = -1
MOST_REPLACED = 10


class Session:
    """`seed` and `code` come from the page's address, and are ignored if they make no sense."""

    def __init__(self, page: "Any", seed: str, code: str) -> None:
        self.page = page
        self.device = Browser(page, WIDTH, HEIGHT, EFFORT)
        self.app = App(self.device)
        self.reading: Iterator[None] | None = None
        self.status: tuple[bool, str, str] | None = None
        if seed.lstrip("-").isdigit() and seed.count("-") < 2:
            self.app.rng = Rng(int(seed))
        if code in assets.read("art", "languages").decode().split():
            self.app.settings.set("language", code)
            self.app.speak(code)

    def hold(self, buttons: int) -> None:
        self.device.contacts.change(buttons)
        self.status = None

    def resume(self, away_ms: int) -> None:
        self.device.away += away_ms

    def run(self) -> int:
        """Work for a slice. The milliseconds until the next is due, or `AT_REST` if none is."""
        app, device = self.app, self.device
        start = device.ticks()
        while True:
            if self.reading and next(self.reading, True):
                self.reading = None
            app.tick()
            busy = self.reading or app.busy()
            if not busy or device.glass.changed or since(start, device.ticks()) > SLICE_MS:
                break
        if device.glass.changed:
            device.glass.write(FRAME)
            self.page.show(FRAME, WIDTH, HEIGHT)
        screen = app.stack[-1] if app.stack else None
        keys = device.contacts.waiting or device.contacts.held or app.buttons.held
        settled = bool(screen and (screen.waiting or not screen.task))
        settled = settled and not (keys or self.reading or app.presses or app.damage.count)
        name = type(screen).__module__[len(SCREENS) :] if screen else ""
        if self.status != (settled, name, language.code):
            self.status = settled, name, language.code
            self.page.status(*self.status)
        if busy:
            return 0
        return AT_REST if settled and screen and not (screen.task or app.sound.tune) else IDLE_MS

    def open(self, text: str, size: int, broken_encoding: str) -> None:
        """Read a record and go to its position; `page.opened` gets the refusal, or "".

        A file that can't be decoded comes as its text up to the fault, and its encoding's name.
        """
        self.reading = self._read(text, size, broken_encoding)
        self.status = None

    def _read(self, text: str, size: int, broken_encoding: str) -> "Iterator[None]":
        reader = Reader()
        try:
            cleaning.check_size(size)
            if broken_encoding:
                raise cleaning.undecodable(text, broken_encoding)
            for line in pasted.clean_lines(text):
                reader.read(line)
                if line or not reader.count % 1000:
                    yield
            match = reader.end()
        except RecordError as error:
            self.page.opened(error.args[0])
            return

        from picobento.firmware.screens.play.start import open_position

        self._keep_save(match)
        open_position(self.app, match)
        self.page.opened("")

    def _keep_save(self, match: "Match") -> None:
        """The record becomes its game's save, so the game in progress goes to `replaced/`."""
        save = Saves(self.device.data).path(match.name)
        if not files.find(save):
            return
        with open(files.find(save) or save, encoding="utf-8") as file:
            lines = file.read().split("\n")[:-1]
        if lines == list(match.lines()):
            return
        folder = self.device.data + "/replaced"
        files.attempt(os.mkdir, folder)
        kept = sorted(os.listdir(folder))
        number = int(kept[-1].split("-")[0]) + 1 if kept else 1
        files.write("%s/%04d-%s.txt" % (folder, number, match.name), "wb", lines)
        for name in kept[: 1 - MOST_REPLACED]:
            os.remove(folder + "/" + name)
