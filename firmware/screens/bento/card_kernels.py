"""Drawing cards by the dozen. A kernel has its frame on the stack, so these allocate nothing.

Viper has no way to write the types of `canvas` and `cut` (a `pieces.Cut`).
"""

# mypy: disable-error-code="no-untyped-def"

from picobento.core.bento.deck import E, N, S, W
from picobento.core.viper import ptr8
from picobento.firmware.gfx.colours import GREEN
from picobento.firmware.screens.bento.layout import DARK_GREEN


def draw_card(canvas, cut, colour: int, baran: int, paper: int, x: int, y: int) -> None:
    """The paper, the baran and the sushi."""
    w = int(cut.w)
    h = int(cut.h)
    band = int(cut.band)
    canvas.fill(x, y + 1, w - 1, h - 3, paper)
    canvas.fill(x + 1, y, w - 3, h - 1, paper)
    if baran & (E | W):
        start = x if baran & W else x + (w >> 1)
        length = x - start + (w if baran & E else w >> 1)
        side = y + ((h - band) >> 1)
        canvas.fill(start, side, length, band, DARK_GREEN)
        canvas.fill(start, side + 1, length, band - 3, GREEN)
    if baran & (N | S):
        start = y if baran & N else y + (h >> 1)
        length = y - start + (h if baran & S else h >> 1)
        side = x + ((w - band) >> 1)
        canvas.fill(side, start, band, length, DARK_GREEN)
        canvas.fill(side + 1, start, band - 3, length, GREEN)
    canvas.blit(cut.sushi[colour], x + int(cut.sushi_x), y + int(cut.sushi_y))


def draw_edges(canvas, sprites, spots: ptr8, edges: int, x: int, y: int) -> None:
    """A sprite at each of these edges. `spots` has an x and a y for north, east, south and west."""
    for side in range(4):
        if edges & N >> side:
            canvas.blit(sprites[side], x + spots[2 * side], y + spots[2 * side + 1])


def draw_arrows(canvas, cut, edges: int, x: int, y: int) -> None:
    draw_edges(canvas, cut.arrows, cut.arrow_spots[1 if edges & E else 0], edges, x, y)
