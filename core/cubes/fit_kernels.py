"""The hot loop that lists the places where a cube fits. It can be dropped once one is picked."""

from ..viper import ptr16, ptr32
from .layout import (
    BOTTOMS,
    COLOUR,
    COLUMN,
    DEMANDS,
    ENTRY,
    FIRST_ENTRY,
    JOKER,
    MASK,
    PLACE_SHIFT,
    RUMMIK,
    SIEVE,
    STAR,
    WANT,
    WHOLE,
    WHOLE_BITS,
)
from .pose_kernels import twist

ONES = 0x1111  # in each column


def fill_sieve(sieve: ptr32, word: int, poses: ptr16, kind: int) -> None:
    """`word` is `SIEVE`."""
    while word:
        word -= 1
        sieve[word] = 0
    bit = 1
    index = poses[kind]
    while index < poses[kind + 1]:
        pose = poses[index]
        word = 0
        while word < SIEVE:
            sieve[word] |= bit
            sieve[word + 1 + (pose & COLOUR)] |= bit
            pose >>= 2
            word += DEMANDS
        bit <<= 1
        index += 1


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
        else:
            pose = int(twist(want, mask))
        if pose >= 0:
            moves[count] = places[entry] >> WHOLE_BITS << PLACE_SHIFT | joker | pose
            count += 1
    return count
