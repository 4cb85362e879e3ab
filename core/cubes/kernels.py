"""The hot loops that read the building: the cubes round a place, and the open places.

Viper keeps only the first two arguments in registers, so a loop's busiest counter is passed in.
"""

from ..viper import ptr8, ptr16, ptr32
from .layout import (
    AROUND,
    BELOW,
    BOTTOMS,
    COLOUR,
    EAST_COLUMNS,
    ENTRY,
    FIRST_ENTRY,
    FIRST_PLACE,
    LEVEL,
    LEVELS,
    MASK,
    MET_SHIFT,
    PLACE,
    PLACE_SHIFT,
    ROW,
    SPAN,
    SQUARES,
    TOPS,
    TOUCHES,
    WANT,
    WEST_COLUMNS,
    WHOLE_BITS,
    WINDOW_LEVEL,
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


def meet(squares: ptr8, window: ptr8, cells: ptr16, corners: ptr8, pose: int) -> int:
    """Fill in a cube's squares from the cells that they face. Returns a bit for each face met."""
    faces = 0
    for at in range(SQUARES):
        top = corners[at] >> 2
        square = pose >> ((corners[at] & 3) << 2 | top << 1) & COLOUR
        column = window[cells[at]]
        if column:
            if at >= 4 * BELOW:
                top ^= 1
            square |= TOUCHES | (column >> (top << 1) & COLOUR) << MET_SHIFT
            faces |= 1 << (at >> 2)
        squares[at] = square
    return faces


def find(places: ptr16, place: int) -> int:
    """The entry of an open place, or 0."""
    entry = places[0] - ENTRY
    while entry > 0:
        if places[entry] >> WHOLE_BITS == place:
            return entry
        entry -= ENTRY
    return 0


UP = WINDOW_LEVEL
FILLED = 0x0101  # in two cells side by side, after each half is ORed with the other


def survey(window: ptr8, cell: int, place: int, near: ptr16, fewest: int) -> None:
    """List in `near` the open places that a cube at the window's `cell` could touch or overlap.

    These are the four rules of a place. Only places with `fewest` whole faces or more are listed.
    """
    place -= FIRST_PLACE
    middle_level = place * PER_LEVEL >> SCALE
    place -= middle_level * LEVEL
    middle_y = place * PER_ROW >> SCALE
    middle_x = place - middle_y * ROW
    origin = cell - middle_x - (middle_level * WINDOW_ROW + middle_y) * WINDOW_ROW
    end = FIRST_ENTRY
    level = middle_level - 1 if middle_level else 0
    while level <= middle_level + 1 and level < LEVELS:
        reach = 2 if level == middle_level else 1
        first_x = middle_x - reach if middle_x > reach else 0
        last_x = middle_x + reach if middle_x + reach < SPAN else SPAN - 1
        y = middle_y - reach if middle_y > reach else 0
        while y <= middle_y + reach and y < SPAN:
            cell = origin + (level * WINDOW_ROW + y) * WINDOW_ROW
            place = FIRST_PLACE + (level * ROW + y) * ROW - cell
            last = cell + last_x
            cell += first_x - 1
            y += 1
            while last - cell:
                cell += 1
                if window[cell] | window[cell + 1] | window[cell + SW] | window[cell + SE]:
                    continue

                # `west` and `east` gather the demands on two columns each, the northern one low.
                whole = 0
                west = window[cell - UP] | window[cell - (UP - SW)] << 8
                east = window[cell - (UP - 1)] | window[cell - (UP - SE)] << 8
                if level:
                    support = ((west | west >> 4) & FILLED) + ((east | east >> 4) & FILLED)
                    support = (support + (support >> 8)) & 0xFF
                    if support < 2:
                        continue
                    whole = support >> 2
                    west = west >> 2 & BOTTOMS
                    east = east >> 2 & BOTTOMS
                one = window[cell + UP] | window[cell + (UP + SW)] << 8
                other = window[cell + (UP + 1)] | window[cell + (UP + SE)] << 8
                whole += int((one | one >> 4) & (other | other >> 4) & FILLED == FILLED)
                west |= one << 2 & TOPS
                east |= other << 2 & TOPS
                one = window[cell - SW]
                other = window[cell - (SW - 1)]
                if one * other:
                    whole += 1
                west |= one
                east |= other
                one = window[cell + 2 * SW]
                other = window[cell + (SW + SE)]
                if one * other:
                    whole += 1
                west |= one << 8
                east |= other << 8
                one = window[cell - 1]
                other = window[cell + (SW - 1)]
                if one * other:
                    whole += 1
                west |= one | other << 8
                one = window[cell + 2]
                other = window[cell + (SE + 1)]
                if one * other:
                    whole += 1
                east |= one | other << 8

                one = west & WEST_COLUMNS | (east & WEST_COLUMNS) << 4
                other = west >> 4 & WEST_COLUMNS | east & EAST_COLUMNS
                if whole >= fewest and not one & other:
                    near[end] = (place + cell) << WHOLE_BITS | whole
                    near[end + WANT] = one
                    near[end + MASK] = one | other
                    end += ENTRY
        level += 1
    near[0] = end


def keep_far(entry: int, places: ptr16, place: int, kept: ptr16) -> None:
    """Copy to `kept`, which may be `places`, the entries from `entry` on that `survey` leaves."""
    end = places[0]
    out = FIRST_ENTRY
    while end - entry:
        gap = (places[entry] >> WHOLE_BITS) - place
        reach = 1
        if gap > LEVEL // 2:
            gap -= LEVEL
        elif gap < -(LEVEL // 2):
            gap += LEVEL
        else:
            reach = 2
        gap += reach * (ROW + 1)  # from the NW end of the surveyed square
        reach += reach
        if gap < 0 or gap > reach * (ROW + 1) or gap - (gap * PER_ROW >> SCALE) * ROW > reach:
            kept[out] = places[entry]
            kept[out + WANT] = places[entry + WANT]
            kept[out + MASK] = places[entry + MASK]
            out += ENTRY
        entry += ENTRY
    kept[0] = out


def merge(places: ptr16, near: ptr16) -> None:
    """Add `near` to `places`, in order. Working from the end needs no second array."""
    old = places[0] - 1
    new = near[0] - 1
    places[0] = old + new + 1
    while new:
        if old and places[old - MASK] > near[new - MASK]:
            source = places
            last = old
            old -= ENTRY
        else:
            source = near
            last = new
            new -= ENTRY
        out = old + new + 1
        places[out] = source[last - MASK]
        places[out + WANT] = source[last - WANT]
        places[out + MASK] = source[last]
