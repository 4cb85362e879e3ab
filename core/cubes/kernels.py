"""The hot loops that read the building: the cubes round a place, and what a place demands.

Viper keeps only the first two arguments in registers, so a loop's busiest counter is passed in.
"""

from ..viper import ptr8, ptr16, ptr32
from .layout import (
    AROUND,
    ENTRY,
    LEVEL,
    PLACE,
    PLACE_SHIFT,
    ROW,
    WEST_COLUMNS,
    WHOLE_BITS,
    WINDOW_ROW,
)

# `//` is a call in viper, so a place is divided by multiplying.
SCALE = 22
PER_LEVEL, PER_ROW = (1 << SCALE) // LEVEL + 1, (1 << SCALE) // ROW + 1

SW, SE = WINDOW_ROW, WINDOW_ROW + 1  # steps from a cube's NW cell


def gather(window: ptr8, cell: int, cubes: ptr32, count: int, place: int) -> None:
    """Fill the window, all `cell` bytes of it, with the cubes round a place."""
    while cell:
        cell -= 4
        window[cell] = 0
        window[cell + 1] = 0
        window[cell + 2] = 0
        window[cell + 3] = 0
    place -= 2 * LEVEL + AROUND * ROW + AROUND
    while count:
        count -= 1
        cell = (cubes[count] >> PLACE_SHIFT & PLACE) - place
        if cell < 0:
            continue
        level = cell * PER_LEVEL >> SCALE
        cell -= level * LEVEL
        y = cell * PER_ROW >> SCALE
        cell -= y * ROW
        if cell < WINDOW_ROW and y < WINDOW_ROW and level < 5:
            cell += (level * WINDOW_ROW + y) * WINDOW_ROW
            pair = cubes[count] & WEST_COLUMNS
            pair |= (pair ^ WEST_COLUMNS) << 4
            window[cell] = pair & 0xFF
            window[cell + SW] = pair >> 8
            pair = cubes[count] >> 4 & WEST_COLUMNS
            pair |= (pair ^ WEST_COLUMNS) << 4
            window[cell + 1] = pair & 0xFF
            window[cell + SE] = pair >> 8


def find(places: ptr16, place: int) -> int:
    """The entry of an open place, or 0."""
    entry = places[0] - ENTRY
    while entry > 0:
        if places[entry] >> WHOLE_BITS == place:
            return entry
        entry -= ENTRY
    return 0
