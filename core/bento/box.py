"""The box: the laid cards, and the rules of where the next one may lie."""

from array import array

from ..viper import kernel, ptr8
from .deck import N
from .kernels import list_placements, walk_baran
from .layout import (
    ALL_COLOURS,
    ARROW_SHIFT,
    BARAN,
    BOARD_SIZE,
    BOX,
    BYTE,
    CARDS,
    COLOUR_SHIFT,
    COLUMNS,
    EAST,
    FULL_COLUMN,
    FULL_ROW,
    IN_COLUMN,
    IN_ROW,
    NO_BARAN,
    NO_NEIGHBOUR,
    NORTH,
    NOT_AT_ORIGIN,
    OFFERS,
    ORIGIN,
    OUTSIDE_BOX,
    POSE_SHIFT,
    ROWS,
    SOUTH,
    SOUTHWARD,
    TAKEN,
    WEST,
    X_BITS,
    Y_SHIFT,
    ZERO,
)

STEPS = b"\xf0\x01\x10\xff"  # from a cell to its neighbours N, E, S and W, modulo 256
REACH = BOX - 1
USUAL_MOVES = 360  # a longer list of placements takes a second pass
_SCRATCH = array("H", bytes(2 * USUAL_MOVES))


class Box:
    """`cells[cell]` is the pose that lies there, or 0, and `laid` counts the cards.

    The methods take a PLACE or FOUL move, and look at neither the hands nor the turn.
    """

    def __init__(self, faces: bytearray, other: "Box | None" = None) -> None:
        self.faces = faces
        self.laid: int = other.laid if other else 0
        self.cells: bytearray = bytearray(other.cells if other else 256)
        self.board: bytearray = bytearray(other.board if other else BOARD_SIZE)
        if not other:
            self.board[WEST] = self.board[NORTH] = ZERO - REACH
            self.board[EAST] = self.board[SOUTH] = ZERO + REACH
            self.board[OFFERS + ORIGIN] = BARAN  # the first card needs no neighbour

    def limits(self) -> "tuple[int, int, int, int]":
        """The x or y of the (west, east, north, south)most lines that a card may still take.

        A pair is 5 apart once it is fixed. The laid cards span east - 5 to west + 5, and
        south - 5 to north + 5.
        """
        board = self.board
        return board[WEST] - ZERO, board[EAST] - ZERO, board[NORTH] - ZERO, board[SOUTH] - ZERO

    def touches(self, cell: int) -> bool:
        """Whether a card lies beside the cell."""
        cells = self.cells
        return (
            cells[cell - 1] | cells[cell + 1] | cells[cell - SOUTHWARD] | cells[cell + SOUTHWARD]
        ) != 0

    def border(self) -> "list[int]":
        """Where Soso lets a card be laid, rightly or not: the empty cells beside a card."""
        west, east, north, south = self.board[:ROWS]
        return [
            cell
            for y in range(south - BOX, north + BOX + 1)
            for cell in range(y << Y_SHIFT | east - BOX, (y << Y_SHIFT | west) + BOX + 1)
            if not self.cells[cell] and self.touches(cell)
        ] or [ORIGIN]

    @kernel
    def fault(self, move: int) -> int:
        """0 if the card may lie there, else the first rule that it breaks."""
        board: ptr8 = self.board
        cells: ptr8 = self.cells
        faces: ptr8 = self.faces
        cell, pose = move & BYTE, move >> POSE_SHIFT & BYTE
        if not self.laid:
            return 0 if cell == ORIGIN else NOT_AT_ORIGIN
        if cells[cell]:
            return TAKEN
        joins = board[OFFERS + cell] & faces[pose] & BARAN
        if not joins and not self.touches(cell):
            return NO_NEIGHBOUR
        x, y = cell & X_BITS, cell >> Y_SHIFT
        if x < board[WEST] or x > board[EAST] or y < board[NORTH] or y > board[SOUTH]:
            return OUTSIDE_BOX
        colour = 1 << (pose >> COLOUR_SHIFT + 1)
        if board[ROWS + y] & colour:
            return IN_ROW
        if board[COLUMNS + x] & colour:
            return IN_COLUMN
        return 0 if joins else NO_BARAN

    def culprits(self, move: int) -> "list[int]":
        """The cells to point at for a `fault`: the other card of that colour, or the neighbours
        whose baran doesn't join. The other faults have none."""
        fault, cell, cells = self.fault(move), move & BYTE, self.cells
        if fault == NO_BARAN:
            return [cell + step & BYTE for step in STEPS if cells[cell + step & BYTE]]
        if fault not in (IN_ROW, IN_COLUMN):
            return []
        first, step = (cell & ~X_BITS, 1) if fault == IN_ROW else (cell & X_BITS, SOUTHWARD)
        colour = (move >> POSE_SHIFT & BYTE) >> COLOUR_SHIFT + 1
        line = range(first, first + SOUTHWARD * step, step)
        return [at for at in line if cells[at] and cells[at] >> COLOUR_SHIFT + 1 == colour]

    def lines(self, move: int) -> int:
        """FULL_ROW and FULL_COLUMN, for the lines that a correct card completes."""
        colour = 1 << (move >> POSE_SHIFT + COLOUR_SHIFT + 1)
        row = self.board[ROWS + ((move & BYTE) >> Y_SHIFT)] | colour
        column = self.board[COLUMNS + (move & X_BITS)] | colour
        return (row == ALL_COLOURS) * FULL_ROW | (column == ALL_COLOURS) * FULL_COLUMN

    def arrows(self, move: int) -> int:
        """The edges of a card, not yet laid, whose arrows face a neighbour's."""
        return (self.board[OFFERS + (move & BYTE)] & self.faces[move >> POSE_SHIFT]) >> ARROW_SHIFT

    def walk(self, move: int) -> bytearray:
        """The snack's path from a correct card, laid or not, nearest cards first.

        Two bytes a card: its cell, and the cell that the baran came from (0 for the new card).
        """
        cells, path = bytearray(self.cells), bytearray(2 * CARDS)
        path[0] = move & BYTE
        cells[path[0]] = move >> POSE_SHIFT
        return path[: walk_baran(cells, self.faces, STEPS, path)]

    def placements(self, hands: bytearray, hand: int) -> "array[int]":
        """Every PLACE move of the hand at that offset, by cell in reading order, then by pose."""
        count = list_placements(self.board, self.faces, hands, hand, _SCRATCH, USUAL_MOVES)
        if count <= USUAL_MOVES:
            return _SCRATCH[:count]
        moves = array("H", bytes(2 * count))
        list_placements(self.board, self.faces, hands, hand, moves, count)
        return moves

    @kernel
    def put(self, move: int) -> None:
        """Lay a correct card. Only the game calls this."""
        board: ptr8 = self.board
        cells: ptr8 = self.cells
        faces: ptr8 = self.faces
        steps: ptr8 = STEPS
        cell, pose = move & BYTE, move >> POSE_SHIFT
        x, y = cell & X_BITS, cell >> Y_SHIFT
        self.laid = int(self.laid) + 1
        cells[cell] = pose
        board[OFFERS + cell] = 0
        board[ROWS + y] |= 1 << (pose >> COLOUR_SHIFT + 1)
        board[COLUMNS + x] |= 1 << (pose >> COLOUR_SHIFT + 1)
        if x - REACH > board[WEST]:
            board[WEST] = x - REACH
        if x + REACH < board[EAST]:
            board[EAST] = x + REACH
        if y - REACH > board[NORTH]:
            board[NORTH] = y - REACH
        if y + REACH < board[SOUTH]:
            board[SOUTH] = y + REACH
        facing = faces[pose ^ 1]  # a neighbour sees each edge from the other side
        for side in range(4):
            beyond = cell + steps[side] & BYTE
            if not cells[beyond]:
                board[OFFERS + beyond] |= facing & (N | N << ARROW_SHIFT) >> (side ^ 2)
