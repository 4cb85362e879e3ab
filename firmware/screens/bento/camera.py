"""How large the cards are drawn, and where: as large as they can be with room for the next."""

from picobento.core.bento.layout import xy
from picobento.firmware.screens.bento.layout import BOX_CARD, height_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.sight import Span
    from picobento.firmware.screens.bento.layout import Area

    Shot = tuple[int, int, int]  # a card's width, then the x and y of the round's first card


def including(span: "Span", cell: int) -> "Span":
    """Cell 0 is nowhere."""
    if not cell:
        return span
    (west, east, north, south), (x, y) = span, xy(cell)
    return min(west, x), max(east, x), min(north, y), max(south, y)


def frame(area: "Area", cards: "Span", room: "Span", cell: int, largest: int) -> "Shot":
    """Cards are at least BOX_CARD wide. If not all fits, the room goes first and the cell last."""
    x, y, w, h = area
    west, east, north, south = including(room, cell)
    card = min(w // (east - west + 1), (h // (south - north + 1) * 10 + 9) // 7, largest) & ~1
    card = max(card, BOX_CARD)
    tall = height_of(card)
    left, top = (w - (west + east + 1) * card) // 2, (h - (north + south + 1) * tall) // 2
    left = min(max(left, -cards[0] * card), w - (cards[1] + 1) * card)
    top = min(max(top, -cards[2] * tall), h - (cards[3] + 1) * tall)
    if cell:
        column, row = xy(cell)
        left = min(max(left, -column * card), w - (column + 1) * card)
        top = min(max(top, -row * tall), h - (row + 1) * tall)
    return card, x + left, y + top


def between(start: "Shot", end: "Shot", step: int, steps: int) -> "Shot":
    """On the way from one to the other, slowing down."""
    left, whole = (steps - step) ** 2, steps * steps
    card, x, y = [to + (since - to) * left // whole for since, to in zip(start, end)]
    return card, x, y
