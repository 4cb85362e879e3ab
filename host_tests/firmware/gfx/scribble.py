"""Draws seeded random shapes and prints the frame, for comparing runtimes."""

import sys
from array import array

from picobento.core.rng import Rng
from picobento.firmware.assets import language, sheets
from picobento.firmware.assets.packs import Pack
from picobento.firmware.gfx.framebuffer import FrameCanvas

sheets.use(Pack(sys.argv[1]))
rng = Rng(5)
canvas = FrameCanvas(bytearray(32 * 48), 64, 48, None)
canvas.font = language.choose("ja")
sprites = sheets.sprites("keys")["four"] + sheets.sprites("faces")["face"]
for _ in range(150):
    left, top = 8 * rng.below(8), rng.below(48)
    canvas.clip = array("H", (left, top, 64 - 8 * rng.below(8 - left // 8), 48, 32))
    x, y = rng.below(100) - 30, rng.below(80) - 30
    canvas.fill(x, y, rng.below(30), rng.below(30), rng.below(16))
    canvas.tint(sprites[rng.below(len(sprites))], y, x, bytes([16] + [rng.below(17)] * 15))
    canvas.text("Ég日本語", x, y, 200, rng.below(16), 0, 1 + rng.below(2))
    print(sum(byte * (at + 1) for at, byte in enumerate(canvas.buffer)))
