"""What screens draw on. A back end supplies the first seven methods; the rest are built on them."""

from array import array

from picobento.core.viper import kernel, ptr16
from picobento.firmware.gfx.colours import INK
from picobento.firmware.gfx.layout import (
    ALIGN_LEFT,
    CENTRED,
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    ELLIPSIS,
    LINE,
)
from picobento.firmware.gfx.type_kernels import line_end, measure, next_line, shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LONGEST_TEXT = 256
OWN_COLOURS = b"\x10\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f"


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.clip = array("H", (0, 0, width, height, width // 2))
        self.rows = height  # the most that a clip may span
        self.origin = 0  # the row at which the back end's buffer starts
        self.font = array("H")
        self.glyphs = array("H", bytes(2 * LONGEST_TEXT))
        self.overflow = ""  # the last text that didn't fit its box

    if TYPE_CHECKING:  # for a back end to supply

        def set_palette(self, rgb: bytes) -> None:
            """Sixteen colours of three bytes each, for whatever is shown from now on."""

        def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None: ...

        def blit(self, sprite: bytes, x: int, y: int) -> None: ...

        def tint(self, sprite: bytes, x: int, y: int, inks: "bytes | bytearray") -> None:
            """`inks` has a colour, or `CLEAR`, for each pixel value; the first is `CLEAR`."""

        def letter(self, start: int, end: int, x: int, y: int, colour: int, size: int) -> None:
            """Draw that part of `glyphs`."""

        def show(self) -> None:
            """Send what lies inside the clip to the panel."""

        def stamp(
            self,
            tiles: "Sequence[bytes]",
            stamps: "array[int]",
            first: int,
            end: int,
            x: int,
            y: int,
        ) -> None:
            """Draw that part of `stamps` in order, with their origin at x, y."""

    @kernel
    def shows(self, x: int, y: int, w: int, h: int) -> bool:
        """Whether any of a rectangle is being repainted. If not, a screen may skip it."""
        clip: ptr16 = self.clip
        if y >= clip[CLIP_BOTTOM] or y + h <= clip[CLIP_TOP] or x >= clip[CLIP_RIGHT]:
            return False
        return x + w > clip[CLIP_LEFT]

    @kernel
    def within(self, x: int, y: int, w: int, h: int) -> bool:
        """Whether all that is being repainted lies in a rectangle."""
        clip: ptr16 = self.clip
        if x > clip[CLIP_LEFT] or y > clip[CLIP_TOP] or clip[CLIP_RIGHT] > x + w:
            return False
        return clip[CLIP_BOTTOM] <= y + h

    def clear(self, colour: int) -> None:
        self.fill(0, 0, self.width, self.height, colour)

    def outline(self, x: int, y: int, w: int, h: int, colour: int, size: int = 1) -> None:
        """A frame `size` thick inside the rectangle, with its corners clipped."""
        self.fill(x + 1, y, w - 2, size, colour)
        self.fill(x + 1, y + h - size, w - 2, size, colour)
        self.fill(x, y + 1, size, h - 2, colour)
        self.fill(x + w - size, y + 1, size, h - 2, colour)

    def plate(self, x: int, y: int, w: int, h: int, colour: int, edge: int = -1) -> None:
        """A filled rectangle with rounded corners, and a line round it if `edge` is a colour."""
        if edge < 0:
            self._round(x, y, w, h, colour)
        else:
            self._round(x, y, w, h, edge)
            self._round(x + 1, y + 1, w - 2, h - 2, colour)

    @kernel
    def _round(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.fill(x + 2, y, w - 4, h, colour)
        self.fill(x + 1, y + 1, w - 2, h - 2, colour)
        self.fill(x, y + 2, w, h - 4, colour)

    def measure(self, text: str) -> int:
        return measure(self.font, self.glyphs, 0, self._shape(text))

    def can_draw(self, text: str) -> bool:
        """Whether the font has every character, so that none would show as a question mark."""
        count, unknown = self._shape("?" + text), self.glyphs[0]
        drawn = [glyph for glyph in self.glyphs[1:count] if glyph and glyph != unknown]
        return len(drawn) == len(text) - text.count("?")

    def text(
        self,
        text: str,
        x: int,
        y: int,
        w: int,
        colour: int = INK,
        align: int = ALIGN_LEFT,
        size: int = 1,
    ) -> None:
        """One line, in a box `w` wide. `size` is 1 or 2."""
        if self.shows(x, y, w, LINE * size):
            self._set(text, x, y, w, y + LINE * size, colour, align, size)

    def paragraph(
        self,
        text: str,
        x: int,
        y: int,
        w: int,
        h: int,
        colour: int = INK,
        align: int = ALIGN_LEFT,
        size: int = 1,
        middle: bool = True,
    ) -> None:
        """Text broken at spaces and newlines; when `CENTRED`, in the middle of the box's height.

        If it doesn't fit, it ends in an ellipsis.
        """
        if self.shows(x, y, w, h):
            spare = (
                h - self.lines(text, w // size) * LINE * size if middle and align == CENTRED else 0
            )
            self._set(text, x, y + max(spare, 0) // 2, w, y + h, colour, align, size)

    @kernel
    def _set(
        self, text: str, x: int, y: int, w: int, bottom: int, colour: int, align: int, size: int
    ) -> None:
        font, glyphs = self.font, self.glyphs
        count: int = self._shape(text)
        pitch = LINE * size
        room = w >> size - 1
        start = 0
        while start < count:
            if y + pitch > bottom:
                self.overflow = text
                return
            end: int = line_end(font, glyphs, start, count, room)
            following = count if end == count else int(next_line(font, glyphs, start, end))
            if y + 2 * pitch > bottom if following < count else count == LONGEST_TEXT - 1:
                end = int(self._cut_short(text, start, room))
                following = count
            spare = w - int(measure(font, glyphs, start, end)) * size if align else 0
            self.letter(start, end, x + (spare * align >> 1), y, colour, size)
            start = following
            y += pitch

    def _cut_short(self, text: str, start: int, room: int) -> int:
        """End the line from `start` in an ellipsis, and say where it ends."""
        self.overflow = text
        font, glyphs = self.font, self.glyphs
        room -= self.measure(ELLIPSIS)
        dots, count, end = glyphs[0], self._shape(text), start
        while end < count and glyphs[end] and measure(font, glyphs, start, end + 1) <= room:
            end += 1
        glyphs[end] = dots
        return end + 1

    def lines(self, text: str, w: int) -> int:
        """How many lines `paragraph` needs."""
        font, glyphs, count = self.font, self.glyphs, self._shape(text)
        start = lines = 0
        while start < count:
            start = next_line(font, glyphs, start, line_end(font, glyphs, start, count, w))
            lines += 1
        return lines

    @kernel
    def _shape(self, text: str) -> int:
        encoded = text.encode()
        count: int = shape(encoded, self.font, len(encoded), self.glyphs, LONGEST_TEXT - 1)
        if count == LONGEST_TEXT - 1:
            self.overflow = text
        return count
