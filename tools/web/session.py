"""What the page calls. It runs in the browser's MicroPython, in slices that leave the page alive.

That MicroPython collects garbage only between calls, which is another reason to keep them short.
"""

import io
import json

import deflate

from picobento.boards.browser import EFFORT, HEIGHT, WIDTH
from picobento.core.errors import Illegal, RecordError, TooNew
from picobento.core.record import HEADER, SET_WORDS, Reader
from picobento.core.rng import Rng
from picobento.firmware import flows
from picobento.firmware.app import IDLE_MS, App
from picobento.firmware.assets import language, own_sets
from picobento.firmware.boot.files import ASSETS
from picobento.firmware.drivers.browser import Browser
from picobento.firmware.drivers.clock import since
from picobento.firmware.link import post_office
from picobento.firmware.posting import Office
from picobento.firmware.screens.shell.crash import Crash
from picobento.formats import pasted
from picobento.formats.text import (
    RECORD,
    Oversized,
    Undecodable,
    check_size,
    split_lines,
)
from picobento.tools.assets.own_list import LANGUAGE
from picobento.tools.touch.finger import Finger
from picobento.tools.web import backups
from picobento.tools.web.own_files import KIT, Kit, OwnFiles, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

FRAME, BACKUP = "/frame", "/backup.zip"
LINKED_LANGUAGE = "address.language"
SLICE_MS = 12
AT_REST = -1
ZIP_WINDOW_BITS = 15
REFUSALS = (
    (Oversized, "oversized"),
    (Undecodable, "undecodable"),
    (TooNew, "newer"),
    (Illegal, "illegal"),
)


class Session:
    """`seed` and `code` come from the page's address, and are ignored if they make no sense."""

    def __init__(self, page: "Any", seed: str, code: str) -> None:
        self.page, post_office.office = page, Office(page)
        self.device = device = Browser(page, WIDTH, HEIGHT, EFFORT)
        device.assets = self.own = OwnFiles(device.assets, device.data, self._kit)
        self.reading: Iterator[None] | None = None
        self.seed = int(seed) if seed.lstrip("-").isdigit() and seed.count("-") < 2 else None
        self._switch_on()
        # An address chooses the language once. After that the player's own choice holds.
        if code in language.installed() and code != self.app.settings.get(LINKED_LANGUAGE, ""):
            self.app.settings.set(LINKED_LANGUAGE, code)
            self._speak(code)

    def _switch_on(self) -> None:
        """Start at the title, from what the data folder holds now."""
        whole = self.own.load()
        self.page.own(json.dumps(self.own.names()))
        self.page.tell("" if whole else "unread", "")
        self.app = App(self.device, flows.main, Crash)
        self.finger = Finger(self.app)
        self.status: tuple[bool, str, str] | None = None
        if self.seed is not None:
            self.app.rng = Rng(self.seed)

    def _speak(self, code: str) -> None:
        self.app.settings.set("language", code)
        self.app.keep_settings()
        self.app.set_language(code)

    def _kit(self) -> Kit:
        with open("/%s/%s" % (ASSETS, KIT), "rb") as file:
            return Kit(deflate.DeflateIO(file, deflate.ZLIB).read(), self.page.categories)

    def hold(self, buttons: int) -> None:
        self.device.contacts.change(buttons)
        self.status = None

    def touch(self, kind: str, x: int, y: int) -> None:
        """`kind` is "land", "slide", "lift" or "cancel"."""
        if kind == "cancel":
            self.finger.cancel()
        else:
            getattr(self.finger, kind)(x, y)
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
        settled = bool(screen and app.settled() and not (keys or self.reading))
        name = type(screen).__module__.split(".screens.")[-1] if screen else ""
        if self.status != (settled, name, language.code):
            self.status = settled, name, language.code
            self.page.status(*self.status)
        if busy:
            return 0
        return AT_REST if settled and screen and not (screen.task or app.sound.tune) else IDLE_MS

    def open(self, text: str, size: int, stem: str) -> None:
        """Take a record, a set or a language; `page.opened` gets the refusal, or ""."""
        kind = kind_of(text)
        self.reading, self.status = None, None
        if kind == RECORD:
            self.reading = self._read(text, size)
            return
        try:
            check_size(size, "a " + kind)
            if kind == LANGUAGE:
                code, lacking = self.own.add_language(text, stem)
            else:
                game = self.own.add_set(text, self.page.unescape)
        except RecordError as error:
            self._refuse(error, text, "faulty" if error.line else kind)
            return
        self._switch_on()
        self.page.opened("")
        if kind == LANGUAGE:
            self._speak(code)
            self.page.tell("partly" if lacking else "", lacking)
        else:
            if not own_sets.is_chosen(self.app.settings, game):
                own_sets.swap(self.app.settings, game)
            self.app.keep_settings()
            self.page.tell("chosen", "")

    def remove(self, name: str) -> None:
        """A user's set, by its game, or their language."""
        self.own.remove(name)
        self._switch_on()

    def back_up(self) -> None:
        """Write all of the data folder to `BACKUP`."""
        with open(BACKUP, "wb") as file:
            file.write(backups.of(self.device.data))

    def restore(self) -> None:
        """Add the games and progress in `BACKUP` to this browser's."""
        self.reading, self.status = None, None
        try:
            with open(BACKUP, "rb") as file:
                remarks = backups.restore(file.read(), self.device.data, _inflate)
        except ValueError as error:
            self.page.opened(error.args[0], "zip", 0, "")
            return
        self._switch_on()
        self.page.opened("")
        self.page.tell("restored", "", " ".join(remarks))

    def _refuse(self, error: RecordError, text: str, kind: str = "") -> None:
        quote = split_lines(text)[error.line - 1].strip() if error.line else ""
        self.page.opened(error.args[0], _kind(error, quote, kind), error.line, quote)

    def _read(self, text: str, size: int) -> "Iterator[None]":
        reader, all_read = Reader(), False
        try:
            check_size(size)
            for line in pasted.clean_lines(text, RECORD, self.page.unescape):
                reader.read(line)
                if line or not reader.count % 1000:
                    yield
            all_read = True
            match = reader.end()
        except RecordError as error:
            at_end = "unfinished" if reader.count else "missing"
            self._refuse(error, text, at_end if all_read else "")
            return

        self.app.idle.wake()
        self.app.restart(flows.open_record(self.app, match))
        self.page.opened("")


def _inflate(packed: bytes, most: int) -> bytes:
    try:
        return deflate.DeflateIO(io.BytesIO(packed), deflate.RAW, ZIP_WINDOW_BITS).read(most)
    except OSError:
        return b""  # which fails its checksum


def _kind(error: RecordError, line: str, usual: str) -> str:
    """The name of the sentence that tells a refusal in another language than English."""
    for cause, kind in REFUSALS:
        if isinstance(error, cause):
            return kind
    if usual:
        return usual
    for word in pasted.Line(0, line, str).words[:1]:
        if word in HEADER + SET_WORDS:
            return "header"
        if word in pasted.DEAL_WORDS:
            return "deal"
    return "unreadable"
