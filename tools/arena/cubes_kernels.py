"""The hot loop of a random play-out of Cubes."""

from picobento.core.cubes.layout import (
    COLOUR,
    ENTRY,
    FIRST_ENTRY,
    JOKER,
    MASK,
    PLACE_SHIFT,
    POSE_BITS,
    RUMMIK,
    STAR,
    WANT,
    WHOLE_BITS,
)
from picobento.core.viper import ptr8, ptr16

FILLINGS = 256  # of the corners that a whole face leaves free
TWO_EACH = 0x2222  # a count for each colour
MULTIPLIER, LUCK, WEAK_BITS = 1_664_525, (1 << 30) - 1, 6  # a linear congruential generator


def any_move(poses: ptr16, places: ptr16, kinds: ptr8, count: int, others: int, luck: int) -> int:
    """A placement of one of `count` kinds, or the number of one of the `others`, each as likely.

    There is a lot for every pose on every open place, and one that doesn't fit is drawn again.
    """
    lots = 0
    index = 0
    while index < count:
        kind = kinds[index]
        lots += FILLINGS if kind == RUMMIK else poses[kind + 1] - poses[kind]
        index += 1
    total = lots * (places[0] // ENTRY)
    while True:
        luck = (luck * MULTIPLIER + 1) & LUCK
        lot = (luck >> WEAK_BITS) % (total + others)
        if lot >= total:
            return lot - total
        entry = FIRST_ENTRY + lot // lots * ENTRY
        want = places[entry + WANT]
        mask = places[entry + MASK]
        lot %= lots
        index = 0
        kind = kinds[0]
        while kind != RUMMIK and lot >= poses[kind + 1] - poses[kind]:
            lot -= poses[kind + 1] - poses[kind]
            index += 1
            kind = kinds[index]
        if kind == RUMMIK:  # the last of the kinds
            pose = want
            colours = 0
            shift = 0
            while shift < POSE_BITS:
                if not mask >> shift & 1:
                    pose |= (lot & COLOUR) << shift
                    lot >>= 2
                colours += 1 << ((pose >> shift & COLOUR) << 2)
                shift += 2
            wrong = lot | colours ^ TWO_EACH
        else:
            pose = poses[poses[kind] + lot]
            wrong = (pose ^ want) & mask
        if not wrong:
            pose |= JOKER if kind >= STAR else 0
            return places[entry] >> WHOLE_BITS << PLACE_SHIFT | pose
