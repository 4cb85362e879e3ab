"""How cubes, places and moves are packed."""

RED, BLUE, YELLOW, GREEN = range(4)
COLOUR = 3

# A pose is four columns of two corners, each corner a colour:
#   15 14 13 12 | 11 10 9 8 | 7 6 5 4 | 3 2   1 0
#        SE     |     SW    |    NE   | top   bottom of NW
# Corners are numbered as a record writes them: bottom NW, NE, SW, SE, then top NW, NE, SW, SE.
POSE = 0xFFFF
POSE_BITS = 16
COLUMN = 0xF
WEST_COLUMNS, EAST_COLUMNS = 0x0F0F, 0xF0F0
BOTTOMS, TOPS = 0x3333, 0xCCCC
ALL_OVER = 0x5555  # times a colour: the pose of a cube of one colour
MOST_POSES = 24

# A cube's kind: a set numbers its ordinary cubes from 0, and `STAR + colour` is a star.
MOST_CUBES = 64  # in a bag, and so in the building: a rummik's cube replaces a star
STAR = MOST_CUBES
RUMMIK, BLACK, HIDDEN = range(STAR + 4, STAR + 7)
KIND = 0x7F
BASE = 4  # the cubes on the table that make a higher cube a new level

# The table is a grid of cells, each a column of one cube, with an empty cell between rows and an
# empty row between levels. A place is the number of its NW cell.
REACH, LEVELS = 10, 6
SPAN = 2 * REACH + 1
ROW = SPAN + 2
LEVEL = ROW * ROW
FIRST_PLACE = ROW + 1
MIDDLE = FIRST_PLACE + REACH * ROW + REACH

# The grid is never stored. A window on it is filled from the cubes when needed: what lies within
# `AROUND` half cubes and two levels of one place, which is at `CENTRE`.
AROUND = 4
WINDOW_ROW = 2 * AROUND + 1
WINDOW_LEVEL = WINDOW_ROW * WINDOW_ROW
CENTRE = 2 * WINDOW_LEVEL + AROUND * WINDOW_ROW + AROUND
WINDOW = 5 * WINDOW_LEVEL + WINDOW_ROW + 2

# One byte a cell, 0 when empty:  7 6 5 4             | 3 2 1 0
#                                 the column inverted | the column
# When the cells round a place are ORed, a bit set in both halves shows two colours demanded.

# The open places, those that some colouring of a cube could take, in rising order. Word 0 is
# where the list ends, and an entry is three words: `place << WHOLE_BITS | whole faces`, `want`
# and `mask`. A pose fits when `(pose ^ want) & mask == 0`.
FIRST_ENTRY, ENTRY = 1, 3
WANT, MASK = 1, 2
WHOLE_BITS, WHOLE = 3, 7
# A cube opens at most four places beside it: two flush neighbours gain two straddling places and
# lose the two between them. It opens at most four above or below, one for each top square: a
# raised cube bares at most two bottom squares, and covers at least two top squares to do so.
MOST_PLACES = 8 * MOST_CUBES
MOST_NEAR = 5 * 5 + 2 * 3 * 3  # the places that one cube can touch or overlap

# The faces, as bit numbers.
NORTH, EAST, SOUTH, WEST, BELOW, ABOVE = range(6)

# A square of a cube on a place:  4       | 3 2                 | 1 0
#                                 touches | the colour it meets | its own
# A face's squares go from the north-west, and a side's bottom two come first.
SQUARES, TOUCHES, MET_SHIFT = 24, 16, 2

# A move:  29   | 28    | 27 … 16 | 15 … 0
#          slip | joker | place   | pose
# A joker of one colour is a star, and any other a rummik's cube. A *cube* is a move's `CUBE` bits.
# `done` and a swap lie below `PLACEMENT`. A swap is `SWAP | seat << SEAT_SHIFT | kind`.
PLACE_SHIFT, PLACE = 16, 0xFFF
JOKER, SLIP = 1 << 28, 1 << 29
CUBE = JOKER | POSE
DONE, SWAP, PLACEMENT = 1 << PLACE_SHIFT, 2 << PLACE_SHIFT, FIRST_PLACE << PLACE_SHIFT
SEAT_SHIFT, SEAT = 8, 7

# Why a move is refused.
NOT_DEALT, ENDED, NOT_HELD, NOT_STEADY, ON_THE_TABLE = range(1, 6)
OVERLAP, NO_WHOLE_FACE, MISMATCH, UNSUPPORTED, NO_RUMMIK = range(6, 11)
