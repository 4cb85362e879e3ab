"""The canvas on a 4-bit frame buffer, for MicroPython and the simulator.

The buffer may hold fewer rows than the screen. The panel keeps the picture, and a screen can
paint any part of itself at any time, so a tall rectangle just takes more than one pass.
"""

import framebuf

from picobento.core.viper import kernel, ptr16
from picobento.firmware.gfx.canvas import Canvas
from picobento.firmware.gfx.layout import CLIP_BOTTOM, CLIP_LEFT, CLIP_RIGHT, CLIP_TOP
from picobento.firmware.gfx.paint_kernels import (
    canvas_blit,
    canvas_fill,
    canvas_letter,
    canvas_stamp,
    canvas_tint,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Panel(Protocol):
        def set_palette(self, rgb: bytes) -> None: ...

        def send(self, buffer: bytearray, x: int, y: int, w: int, h: int, origin: int) -> None: ...


class FrameCanvas(Canvas):
    def __init__(self, buffer: bytearray, width: int, height: int, panel: "Panel") -> None:
        super().__init__(width, height)
        self.buffer = buffer
        self.panel = panel
        self.rows = min(height, 2 * len(buffer) // width)
        self.frame = framebuf.FrameBuffer(buffer, width, self.rows, framebuf.GS4_HMSB)

    def set_palette(self, rgb: bytes) -> None:
        self.panel.set_palette(rgb)

    # These are called by the hundred, so they are kernels, whose calls allocate nothing.
    fill = canvas_fill
    blit = canvas_blit
    tint = canvas_tint
    stamp = canvas_stamp
    letter = canvas_letter

    @kernel
    def show(self) -> None:
        clip: ptr16 = self.clip
        x, y = clip[CLIP_LEFT], clip[CLIP_TOP]
        self.panel.send(self.buffer, x, y, clip[CLIP_RIGHT] - x, clip[CLIP_BOTTOM] - y, self.origin)
