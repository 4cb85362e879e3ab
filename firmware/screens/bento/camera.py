"""How large the cards are drawn, and where: as large as they can be with room for the next."""

from picobento.firmware.screens.bento.layout import BOX_CARD, LEAST_CARD, MOST_CARD, height_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.sight import Span
    from picobento.firmware.screens.bento.layout import Area

    Shot = tuple[int, int, int]  # a card's width, then the x and y of the round's first card


def including(span: "Span", x: int, y: int) -> "Span":
    west, east, north, south = span
    return min(west, x), max(east, x), min(north, y), max(south, y)


def frame(area: "Area", needed: "Span", wanted: "Span") -> "Shot":
    """All that is `needed` shows, and as much of what is `wanted` as cards of BOX_CARD allow."""
    x, y, w, h = area
    card = min(max(_largest(w, h, wanted), BOX_CARD), _largest(w, h, needed), MOST_CARD)
    card = max(card, LEAST_CARD)
    return (
        card,
        x + _offset(w, card, needed[0], needed[1], wanted[0] + wanted[1]),
        y + _offset(h, height_of(card), needed[2], needed[3], wanted[2] + wanted[3]),
    )


def _largest(w: int, h: int, span: "Span") -> int:
    west, east, north, south = span
    return min(w // (east - west + 1), (h // (south - north + 1) * 10 + 9) // 7) & ~1


def _offset(length: int, pitch: int, first: int, last: int, twice_middle: int) -> int:
    """Along one axis: centre on the middle, but keep the lines `first` to `last` in view."""
    centred = (length - (twice_middle + 1) * pitch) // 2
    return min(max(centred, -first * pitch), length - (last + 1) * pitch)


def between(start: "Shot", end: "Shot", step: int, steps: int) -> "Shot":
    """On the way from one to the other, slowing down."""
    left, whole = (steps - step) ** 2, steps * steps
    card, x, y = [to + (since - to) * left // whole for since, to in zip(start, end)]
    return card, x, y
