"""A handheld in a web page: the `Device` for MicroPython's WebAssembly build."""

from picobento.firmware.assets.packs import Pack
from picobento.firmware.drivers.clock import TICKS_MASK
from picobento.firmware.drivers.events import Contacts
from picobento.firmware.gfx.framebuffer import FrameCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from picobento.firmware.drivers.device import Assets
    from picobento.firmware.gfx.canvas import Canvas

    class Page(Protocol):
        """What `tools/web/site/main.js` offers."""

        now: Callable[[], int]
        today: Callable[[], int]
        entropy: Callable[[], int]
        backlight: Callable[[int], None]
        doze: Callable[[bool], None]
        tone: Callable[[int, int, int], None]
        store: Callable[[], None]


class Glass:
    """Stands where a panel would. The page takes whole frames, from a file in its memory."""

    def __init__(self, buffer: bytearray) -> None:
        self.buffer = buffer
        self.rgb = b""
        self.changed = False

    def set_palette(self, rgb: bytes) -> None:
        self.rgb = rgb

    def send(self, buffer: bytearray, x: int, y: int, w: int, h: int, origin: int) -> None:
        self.changed = True

    def write(self, path: str) -> None:
        """The palette, then the pixels."""
        self.changed = False
        with open(path, "wb") as file:
            file.write(self.rgb)
            file.write(self.buffer)


class Browser:
    """`page` is the JavaScript that has the speaker, the light and the storage."""

    four_keys = two_buttons = has_link = False
    has_sound = has_backlight = True
    data = "/saves"

    def __init__(self, page: "Page", width: int, height: int, effort: int) -> None:
        self.effort = effort
        self.assets: Assets = Pack("/picobento/assets")
        self.glass = Glass(bytearray(width * height // 2))
        self.canvas: Canvas = FrameCanvas(self.glass.buffer, width, height, self.glass)
        self.contacts = Contacts()
        self.away = 0  # the milliseconds for which the page was hidden; the game stood still
        self.now = page.now
        self.today = page.today
        self.entropy = page.entropy
        self.backlight = page.backlight
        self.doze = page.doze
        self._tone = page.tone
        self.flush = page.store

    def held(self) -> int:
        return self.contacts.sample(self.ticks())

    def tone(self, hertz: int, percent: int, ms: int = 0) -> None:
        self._tone(hertz, percent, ms)

    def open_link(self) -> None:
        """A page has no wire."""

    def ticks(self) -> int:
        return self.now() - self.away & TICKS_MASK

    def wait(self, ms: int) -> None:
        """A page must never block, so its timer does the waiting."""

    def battery(self) -> int:
        return -1
