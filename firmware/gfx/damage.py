"""The parts of the screen that wait to be repainted."""

from array import array

from picobento.core.viper import kernel, ptr16
from picobento.firmware.gfx.layout import CLIP_BOTTOM, CLIP_LEFT, CLIP_RIGHT, CLIP_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas

MOST_PATCHES = 6
PASS_COST = 2000  # a pass over a screen costs about as much as this many more pixels in one


class Damage:
    """A few rectangles, with their sides on multiples of 8 for the panel's sake."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.count = 0
        self._edges = array("H", bytes(8 * MOST_PATCHES))  # each patch is laid out like a clip

    @kernel
    def add(self, left: int, top: int, w: int, h: int) -> None:
        width: int = self.width
        height: int = self.height
        right = (left + w + 7 if left + w + 7 < width else width) & ~7
        bottom = top + h if top + h < height else height
        left = left & ~7 if left > 0 else 0
        top = top if top > 0 else 0
        if left >= right or top >= bottom:
            return
        edges: ptr16 = self._edges
        end = 4 * int(self.count)
        at = 0
        while at < end:
            x, y = edges[at + CLIP_LEFT], edges[at + CLIP_TOP]
            w, h = edges[at + CLIP_RIGHT], edges[at + CLIP_BOTTOM]
            apart = (w - x) * (h - y) + (right - left) * (bottom - top) + PASS_COST
            x = x if x < left else left
            y = y if y < top else top
            w = w if w > right else right
            h = h if h > bottom else bottom
            if (w - x) * (h - y) <= apart or end == 4 * MOST_PATCHES:
                left, top = x, y
                right, bottom = w, h
                end -= 4
                for edge in range(4):
                    edges[at + edge] = edges[end + edge]
                at = 0
            else:
                at += 4
        edges[end + CLIP_LEFT], edges[end + CLIP_TOP] = left, top
        edges[end + CLIP_RIGHT], edges[end + CLIP_BOTTOM] = right, bottom
        self.count = (end >> 2) + 1

    def take(self, canvas: "Canvas") -> None:
        """Clip the canvas to the next patch, or to as many of its top rows as the canvas holds."""
        bottom = self._take(canvas.clip, self._edges, 4 * (self.count - 1), canvas.rows)
        canvas.origin = bottom - canvas.rows if bottom > canvas.rows else 0

    @kernel
    def _take(self, clip: ptr16, edges: ptr16, last: int, rows: int) -> int:
        for edge in range(4):
            clip[edge] = edges[last + edge]
        if clip[CLIP_BOTTOM] - clip[CLIP_TOP] > rows:
            edges[last + CLIP_TOP] = clip[CLIP_BOTTOM] = clip[CLIP_TOP] + rows
        else:
            self.count = last >> 2
        return clip[CLIP_BOTTOM]
