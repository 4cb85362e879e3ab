"""The cubes' hot loops: how each can lie, and which of its poses fits a place."""

from ..viper import ptr8, ptr16, ptr32
from .layout import (
    BOTTOMS,
    COLOUR,
    COLUMN,
    ENTRY,
    FIRST_ENTRY,
    JOKER,
    MASK,
    PLACE_SHIFT,
    POSE,
    POSE_BITS,
    RUMMIK,
    STAR,
    WANT,
    WHOLE,
    WHOLE_BITS,
)

TWO_EACH, NONE_LEFT = 0xAAAA, 0x8888  # a count for each colour, kept 8 too high

# A sieve tries all of a cube's poses at once. It has `DEMANDS` words for each corner, in the order
# of a pose's bits, with a bit for each pose that meets the demand: none, or 1 + a colour.
DEMANDS = 5
SIEVE = 8 * DEMANDS
ONES = 0x1111  # in each column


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


def read_pose(letters: ptr8, colours: ptr8, shifts: ptr8) -> int:
    """The pose whose corners are these eight letters, or -1."""
    pose = 0
    for number in range(8):
        colour = 0
        while colours[colour] != letters[number]:
            if colour == COLOUR:
                return -1
            colour += 1
        pose |= colour << shifts[number]
    return pose


def write_pose(letters: ptr8, pose: int, colours: ptr8, shifts: ptr8) -> None:
    """The eight letters that `read_pose` reads."""
    for number in range(8):
        letters[number] = colours[pose >> shifts[number] & COLOUR]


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


def fill_sieve(sieve: ptr32, word: int, poses: ptr16, kind: int) -> None:
    """`word` is `SIEVE`."""
    first = poses[kind]
    count = poses[kind + 1] - first
    while word:
        word -= DEMANDS
        sieve[word] = (1 << count) - 1
        sieve[word + 1] = sieve[word + 2] = sieve[word + 3] = sieve[word + 4] = 0
    while count:
        count -= 1
        bit = 1 << count
        word = poses[first + count]
        sieve[1 + (word & COLOUR)] |= bit
        sieve[1 + DEMANDS + (word >> 2 & COLOUR)] |= bit
        sieve[1 + 2 * DEMANDS + (word >> 4 & COLOUR)] |= bit
        sieve[1 + 3 * DEMANDS + (word >> 6 & COLOUR)] |= bit
        sieve[1 + 4 * DEMANDS + (word >> 8 & COLOUR)] |= bit
        sieve[1 + 5 * DEMANDS + (word >> 10 & COLOUR)] |= bit
        sieve[1 + 6 * DEMANDS + (word >> 12 & COLOUR)] |= bit
        sieve[1 + 7 * DEMANDS + (word >> 14)] |= bit


def placements(
    sieve: ptr32, fitting: int, poses: ptr16, places: ptr16, moves: ptr32, fewest: int
) -> int:
    """Write a move for each open place that the kind given as `fitting` fits, and count them.

    Each has the first pose that fits there. Places with under `fewest` whole faces are left out.
    """
    ordinary = RUMMIK - fitting
    joker = JOKER if fitting >= STAR else 0
    first = poses[fitting]
    fill_sieve(sieve, SIEVE, poses, fitting)
    twisted = twist  # looked up once
    count = 0
    entry = FIRST_ENTRY - ENTRY
    last = places[0] - ENTRY
    while last - entry:
        entry += ENTRY
        if places[entry] & WHOLE < fewest:
            continue
        want = places[entry + WANT]
        mask = places[entry + MASK]
        if ordinary:
            fitting = (want & BOTTOMS) + (mask & ONES)  # the four bottom corners' demands
            fitting = (
                sieve[fitting & COLUMN]
                & sieve[(fitting >> 4 & COLUMN) + 2 * DEMANDS]
                & sieve[(fitting >> 8 & COLUMN) + 4 * DEMANDS]
                & sieve[(fitting >> 12) + 6 * DEMANDS]
            )
            if not fitting:
                continue
            want = (want >> 2 & BOTTOMS) + (mask >> 2 & ONES)
            fitting &= (
                sieve[(want & COLUMN) + DEMANDS]
                & sieve[(want >> 4 & COLUMN) + 3 * DEMANDS]
                & sieve[(want >> 8 & COLUMN) + 5 * DEMANDS]
                & sieve[(want >> 12) + 7 * DEMANDS]
            )
            if not fitting:
                continue
            index = first
            while not fitting & 0x1F:
                fitting >>= 5
                index += 5
            while not fitting & 1:
                fitting >>= 1
                index += 1
            pose = poses[index]
        elif mask & BOTTOMS == BOTTOMS and want & BOTTOMS == (want & COLOUR) * ONES:
            continue  # a floor of one colour is common, and a call costs more than this test
        else:
            pose = int(twisted(want, mask))
        if pose >= 0:
            moves[count] = places[entry] >> WHOLE_BITS << PLACE_SHIFT | joker | pose
            count += 1
    return count
