"""What there is to see in a position, unpacked for whoever draws it."""

from .box import STEPS
from .deck import N
from .kernels import list_edges
from .layout import (
    ALL_COLOURS,
    BARAN,
    BOX,
    BYTE,
    CARD_SHIFT,
    COLOUR_SHIFT,
    COLOURS,
    COLUMNS,
    CUBES,
    EACH_COLOUR,
    FULL_COLUMN,
    FULL_ROW,
    KIND_SHIFT,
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
    from collections.abc import Sequence

    from .box import Box
    from .deck import Deck
    from .position import Position

    Face = tuple[int, int, int, int]  # colour, edges with baran, edges with an arrow, dish
    Span = tuple[int, int, int, int]  # the west, east, north and southmost lines


def colour_of(card: int) -> int:
    return card >> COLOUR_SHIFT


def cell_of(move: int) -> int:
    return move & BYTE


def cells_of(moves: "Sequence[int]") -> "list[int]":
    """Those that these placements go to, each once."""
    cells: list[int] = []
    for move in moves:
        if move & BYTE not in cells:
            cells.append(move & BYTE)
    return cells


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


def cells_in(span: "Span") -> "list[int]":
    west, east, north, south = span
    cells: list[int] = []
    for y in range(north, south + 1):
        cells.extend(range(cell_at(west, y), cell_at(east + 1, y)))
    return cells


def edges(view: "Position") -> bytearray:
    """By cell, a card's face with only the arrows that a card may yet meet. While the round goes
    on, an empty cell in the box has the edges at which baran ends."""
    box, found = view.box, bytearray(256)
    list_edges(0, found, box.board, box.cells, box.faces, 0 if view.over or not box.laid else BARAN)
    return found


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
    for cube in range(CUBES):
        if (cell := view.spots[cube]) > EATEN:
            found.setdefault(cell, []).append(cube // EACH_COLOUR)
    return found


def snacks(view: "Position") -> bytes:
    """By colour, the cubes that a card would take."""
    return bytes([len(view.snack(colour)) for colour in range(COLOURS)])


def ways(view: "Position") -> "dict[int, list[int]]":
    """For each of the mover's cards that fits somewhere, its placements in reading order."""
    found: dict[int, list[int]] = {}
    for move in view.placements():
        found.setdefault(move >> CARD_SHIFT, []).append(move)
    return found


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
