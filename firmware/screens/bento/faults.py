"""Draws why a card can't lie where it is."""

from picobento.core.bento.layout import NO_BARAN
from picobento.firmware.gfx.colours import PAPER, RED
from picobento.firmware.screens.bento.layout import BADGE, CROSS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.bento.pieces import Pieces

SEAM = 20  # the size of the frame round two edges that don't join


def draw_fault(
    canvas: "Canvas", pieces: "Pieces", fault: int, card: "Area", culprits: "list[tuple[int, int]]"
) -> None:
    """`culprits` are the places of the cards that it clashes with."""
    x, y, w, h = card
    if not culprits:
        pieces.badge(CROSS, x + (w - BADGE) // 2, y + (h - BADGE) // 2)
    for far_x, far_y in culprits:
        centre, middle = (x + far_x + w) // 2, (y + far_y + h) // 2
        if fault == NO_BARAN:
            left, top = centre - SEAM // 2, middle - SEAM // 2
            canvas.outline(left, top, SEAM, SEAM, PAPER)
            canvas.outline(left + 1, top + 1, SEAM - 2, SEAM - 2, RED, 2)
        else:
            pieces.corners(far_x, far_y, w, h, True)
            pieces.badge(CROSS, centre - BADGE // 2, middle - BADGE // 2)
