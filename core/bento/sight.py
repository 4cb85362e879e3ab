"""What there is to see in a position, unpacked for whoever draws it."""

from .box import STEPS
from .deck import N
from .layout import (
    ALL_COLOURS,
    ARROW_SHIFT,
    BARAN,
    BOX,
    BYTE,
    CARD_SHIFT,
    COLOUR_SHIFT,
    COLUMNS,
    EACH_COLOUR,
    FULL_COLUMN,
    FULL_ROW,
    KIND_SHIFT,
    NO_BARAN,
    OFFERS,
    OUTSIDE_BOX,
    ROWS,
    SOUTHWARD,
    X_BITS,
    Y_SHIFT,
    cell_at,
    unpack,
)
from .position import EATEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .box import Box
    from .deck import Deck
    from .position import Position

    Face = tuple[int, int, int, int]  # colour, edges with baran, edges with an arrow, dish
    Span = tuple[int, int, int, int]  # the west, east, north and southmost lines


def colour_of(card: int) -> int:
    return card >> COLOUR_SHIFT


def cell_of(move: int) -> int:
    return move & BYTE


def choosing(kind: int, choice: int) -> int:
    """The move that picks a seat, a row's end, a gift or NONE."""
    return kind << KIND_SHIFT | choice


def face(deck: "Deck", card: int, turned: int = 0) -> "Face":
    """A card as it is printed."""
    baran, arrows = deck.edges(card, turned)
    return card >> COLOUR_SHIFT, baran, arrows, deck.dishes[card]


def span(box: "Box") -> "Span":
    """Of the laid cards; the first card's cell while there are none."""
    west, east, north, south = box.limits()
    return east - BOX + 1, west + BOX - 1, south - BOX + 1, north + BOX - 1


def room(box: "Box") -> "Span":
    """Of the laid cards and the cells that the next may take."""
    west, east, north, south = box.limits()
    left, right, top, bottom = span(box)
    return max(left - 1, west), min(right + 1, east), max(top - 1, north), min(bottom + 1, south)


def laid(view: "Position") -> "Iterator[tuple[int, int, Face]]":
    """The x, y and face of each card in the box, without what is spent.

    A dish has the number that it still asks for. An arrow is left only where a card may yet come.
    """
    cells, faces, last = view.box.cells, view.deck.faces, view.last & BYTE
    west, east, north, south = view.box.limits()
    left, right, top, bottom = span(view.box)
    for y in range(top, bottom + 1):
        cell = cell_at(left, y)
        for x in range(left, right + 1):
            pose = cells[cell]
            if pose:
                arrows = faces[pose] >> ARROW_SHIFT
                if arrows:
                    arrows &= (
                        (y > north and not cells[cell - SOUTHWARD]) << 3
                        | (x < east and not cells[cell + 1]) << 2
                        | (y < south and not cells[cell + SOUTHWARD]) << 1
                        | (x > west and not cells[cell - 1])
                    )
                dish = view.soy_due if cell == last else 0
                yield x, y, (pose >> COLOUR_SHIFT + 1, faces[pose] & BARAN, arrows, dish)
            cell += 1


def met(view: "Position") -> "dict[int, int]":
    """By cell, the edges whose arrows have just met, until their skip has been chosen."""
    if not view.arrows or view.over:
        return {}
    cell = view.last & BYTE
    found = {cell: view.arrows}
    for side in range(4):
        if view.arrows & N >> side:
            found[cell + STEPS[side] & BYTE] = N >> (side ^ 2)
    return found


def offers(box: "Box") -> "Iterator[tuple[int, int, int]]":
    """The x and y of each empty cell in the box at which baran ends, and at which edges."""
    west, east, north, south = room(box)
    for y in range(north, south + 1) if box.laid else ():
        first = OFFERS + cell_at(0, y)
        for x in range(west, east + 1):
            if box.board[first + x] & BARAN:
                yield x, y, box.board[first + x] & BARAN


def prize(view: "Position", cell: int) -> int:
    """The gari that this empty cell earns, if one colour may go there and fills a line."""
    board = view.box.board
    row, column = board[ROWS + (cell >> Y_SHIFT)], board[COLUMNS + (cell & X_BITS)]
    allowed = ALL_COLOURS & ~(row | column)
    if not allowed or allowed & allowed - 1:
        return 0
    return min((row | allowed == ALL_COLOURS) + (column | allowed == ALL_COLOURS), view.stock)


def cubes(view: "Position") -> "dict[int, list[int]]":
    """For each cell with cubes on its card, their colours."""
    found: dict[int, list[int]] = {}
    for cube, cell in enumerate(view.spots):
        if cell > EATEN:
            found.setdefault(cell, []).append(cube // EACH_COLOUR)
    return found


def ways(view: "Position") -> "dict[int, list[int]]":
    """For each of the mover's cards that fits somewhere, its placements in reading order."""
    found: dict[int, list[int]] = {}
    for move in view.placements():
        found.setdefault(move >> CARD_SHIFT, []).append(move)
    return found


def blame(box: "Box", move: int) -> "tuple[int, list[int]]":
    """The rule that a card would break, or 0, and the cells of the cards that it clashes with."""
    fault, cell = box.fault(move), move & BYTE
    if fault == NO_BARAN:
        beside = cell - SOUTHWARD, cell + 1, cell + SOUTHWARD, cell - 1
        return fault, [other for other in beside if box.cells[other]]
    return fault, [box.culprit(move)] if fault > OUTSIDE_BOX else []


def full_lines(box: "Box", move: int) -> "list[list[int]]":
    """The cells of the row and of the column that a correct card completes, if it does."""
    cell, lines = move & BYTE, box.lines(move)
    found = []
    for line, step in (FULL_ROW, 1), (FULL_COLUMN, SOUTHWARD):
        if lines & line:
            first = cell
            while box.cells[first - step]:
                first -= step
            found.append(list(range(first, first + BOX * step, step)))
    return found


def trails(view: "Position", move: int) -> "list[list[int]]":
    """For each cube that a card takes, the cells along the baran from that cube to the card."""
    path = view.box.walk(move)
    onward = {path[at]: path[at + 1] for at in range(0, len(path), 2)}
    found = [[cell] for cell in view.snack(colour_of(unpack(move)[1]))]
    for trail in found:
        while onward.get(trail[-1]):
            trail.append(onward[trail[-1]])
    return found
