"""The building's hot loops: which places are open, and what fits them.

Viper keeps only the first two arguments in registers, so a loop's busiest counter is passed in.
"""

from ..viper import ptr8, ptr16, ptr32
from .layout import (
    AROUND,
    BOTTOMS,
    COLOUR,
    COLUMN,
    EAST_COLUMNS,
    ENTRY,
    FIRST_ENTRY,
    FIRST_PLACE,
    JOKER,
    LEVEL,
    LEVELS,
    MASK,
    PLACE,
    PLACE_SHIFT,
    POSE,
    POSE_BITS,
    ROW,
    RUMMIK,
    SPAN,
    STAR,
    TOPS,
    WANT,
    WEST_COLUMNS,
    WHOLE_BITS,
    WINDOW_LEVEL,
    WINDOW_ROW,
)

# `//` is a call in viper, so a place is divided by multiplying.
SCALE = 22
PER_LEVEL, PER_ROW = (1 << SCALE) // LEVEL + 1, (1 << SCALE) // ROW + 1

SW, SE, UP = WINDOW_ROW, WINDOW_ROW + 1, WINDOW_LEVEL  # steps from a cube's NW cell
FILLED = 0x0101  # in two cells side by side, after each half is ORed with the other
TWO_EACH, NONE_LEFT = 0xAAAA, 0x8888  # a count for each colour, kept 8 too high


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


def find(places: ptr16, place: int) -> int:
    """The entry of an open place, or 0."""
    entry = places[0] - ENTRY
    while entry > 0:
        if places[entry] >> WHOLE_BITS == place:
            return entry
        entry -= ENTRY
    return 0


def turnings(poses: ptr16, end: int) -> int:
    """Add the other poses of the cube that `poses` ends with, and return the new end."""
    first = end - 1
    step = 2 * first  # each pose is turned, and then tipped
    while step < 2 * end:
        pose = poses[step >> 1]
        if step & 1:  # the north face goes to the bottom
            tops = pose >> 2 & BOTTOMS
            pose &= BOTTOMS
            pose = tops & 0xFF | tops >> 8 << 2 | (pose & 0xFF) << 8 | pose >> 8 << 10
        else:  # NW goes to NE
            pose = pose >> 8 & COLUMN | (pose & COLUMN) << 4 | pose >> 12 << 8 | (pose & 0xF0) << 8
        poses[end] = pose
        index = first
        while poses[index] != pose:
            index += 1
        end += int(index == end)
        step += 1
    return end


def kind_with(poses: ptr16, index: int, pose: int) -> int:
    """The ordinary kind that can lie in this pose, or -1. `index` is where the poses begin."""
    end = poses[STAR]
    while end - index:
        if poses[index] == pose:
            kind = 0
            while poses[kind + 1] <= index:
                kind += 1
            return kind
        index += 1
    return -1


def twist(want: int, mask: int) -> int:
    """A pose of a rummik's cube that fits, or -1 if a colour is demanded more than twice."""
    pose = want
    free = mask ^ POSE
    left = TWO_EACH
    while mask:
        left -= (mask & 1) << ((want & COLOUR) << 2)
        mask >>= 2
        want >>= 2
    if left & NONE_LEFT != NONE_LEFT:
        return -1
    # Each free corner, from the last, takes the first colour of which any is left.
    mask = POSE_BITS
    while mask:
        mask -= 2
        if free >> mask & 1:
            while not left & COLOUR:
                left >>= 4
                want += 1
            left -= 1
            pose |= want << mask
    return pose


def placements(index: int, poses: ptr16, places: ptr16, moves: ptr32) -> int:
    """Write a move for each open place that the kind given as `index` fits, and count them.

    Each has the first pose that fits there.
    """
    ordinary = RUMMIK - index
    joker = JOKER if index >= STAR else 0
    first = poses[index]
    end = poses[index + 1]
    count = 0
    entry = FIRST_ENTRY
    while places[0] - entry:
        want = places[entry + WANT]
        mask = places[entry + MASK]
        if ordinary:
            pose = -1
            index = first
            while end - index:
                if not (poses[index] ^ want) & mask:
                    pose = poses[index]
                    break
                index += 1
        else:
            pose = int(twist(want, mask))
        if pose >= 0:
            moves[count] = places[entry] >> WHOLE_BITS << PLACE_SHIFT | joker | pose
            count += 1
        entry += ENTRY
    return count
