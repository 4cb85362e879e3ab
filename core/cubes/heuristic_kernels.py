"""How good a placement is for the mover: the hot loop of the computer's search.

A bonus is the only way to shed cubes faster than they are drawn, so a position is judged by the
hands' sizes and by who is likely to hold a cube for each place that gives one.
"""

from ..viper import ptr8, ptr16
from .kernels import PER_LEVEL, SCALE
from .layout import BASE, BLACK, ENTRY, FIRST_ENTRY, MASK, RUMMIK, STAR, WANT, WHOLE
from .pose_kernels import twist

# The turn, in words: each hand's size from the mover's round the table, then these.
LEFT, TOP, ON_TABLE, IN_BAG, BUILT, TURN = range(6, 12)

# What holds for the whole search, in words: each kind's share of the cubes that a rival may hold;
# from `BITS` on, a bit for each kind in the mover's hand; then the rest. `TWISTERS` has a bit for
# each rival with a rummik's cube, and `FORESIGHT` is the chance that nobody builds a bonus place
# shut before the mover's next turn.
BITS = RUMMIK + 1
SEATS, FIRST_TO_DRAW, TWISTERS, FORESIGHT, FACTS = range(2 * BITS, 2 * BITS + 5)

CHANCE_BITS = 10
CERTAIN = 1 << CHANCE_BITS
TWISTABLE = 1  # the bit of a rummik's cube
MOST_BITS = 15  # for other kinds: no bonus is planned for those of a hand that has more
WON = 1 << 14

# What a hand of each size is worth, in steps of 8 points; beyond these a cube costs `ONE_MORE`.
_WORTH = b"\xff\xc3\x8c\x6a\x50\x3b\x29\x1a\x0c\x00"
LARGEST_HAND, ONE_MORE = 9, 80

# A list of bonus places is laid out like the open places, with other words in an entry.
KINDS, SHARE = (
    1,
    2,
)  # the bits of the mover's kinds that fit, and the chance that an unseen cube does
MOST_BONUSES = 16


def share_out(unseen: ptr8, count: int, facts: ptr16, rummiks: int) -> None:
    """Fill in each kind's share. That of a rummik's cube is of the stars that can be swapped."""
    while count and unseen[count - 1] == BLACK:  # they are sorted, and no hand holds a black one
        count -= 1
    index = 0
    while index < count:
        kind = unseen[index]
        facts[kind] += CERTAIN // count
        if kind >= STAR and rummiks:
            facts[RUMMIK] += CERTAIN // count
        index += 1


def rate(poses: ptr16, index: int, places: ptr16, bonuses: ptr16, facts: ptr16) -> None:
    """List in `bonuses`, which may be `places`, those that give a bonus and that a cube fits."""
    entry = FIRST_ENTRY
    out = FIRST_ENTRY
    while entry < places[0] and out < ENTRY * MOST_BONUSES:
        if places[entry] & WHOLE > 1:
            want = places[entry + WANT]
            mask = places[entry + MASK]
            kinds = TWISTABLE if int(twist(want, mask)) >= 0 else 0
            share = facts[RUMMIK] * kinds
            kind = 0
            while kind < RUMMIK:
                index = poses[kind]
                end = poses[kind + 1] if facts[kind] | facts[BITS + kind] else index
                while end - index:
                    if not (poses[index] ^ want) & mask:
                        kinds |= facts[BITS + kind]
                        share += facts[kind]
                        break
                    index += 1
                kind += 1
            if kinds | share:
                bonuses[out] = places[entry]
                bonuses[out + KINDS] = kinds
                bonuses[out + SHARE] = share
                out += ENTRY
        entry += ENTRY
    bonuses[0] = out


def follow(after: ptr16, turn: ptr16, facts: ptr16, place: int, whole: int) -> None:
    """Write to `after` the turn as it is once a cube is on `place`, or given up if that is 0."""
    index = 0
    while index < TURN:
        after[index] = turn[index]
        index += 1
    after[LEFT] = 0
    if place:
        after[0] -= 1
        after[LEFT] = turn[LEFT] + whole - 2
        after[BUILT] += 1
        level = place * PER_LEVEL >> SCALE
        after[ON_TABLE] += int(level == 0)
        if level > turn[TOP]:
            after[TOP] = level
            index = facts[FIRST_TO_DRAW]
            while turn[ON_TABLE] >= BASE and after[0] and after[IN_BAG] and index < facts[SEATS]:
                after[index] += 1
                after[IN_BAG] -= 1
                index += 1


def standing(worth: ptr8, size: int, chance: int) -> int:
    """What a hand of this size is worth, given its chance of a bonus."""
    if size > LARGEST_HAND:
        return (LARGEST_HAND - size) * ONE_MORE + (chance * ONE_MORE >> CHANCE_BITS)
    return (worth[size] * (CERTAIN - chance) + worth[size - 1] * chance) >> (CHANCE_BITS - 3)


def outlook(turn: ptr16, facts: ptr16, bonuses: ptr16, held: int) -> int:
    """The mover's standing less the rivals' mean. `held` has a bit for each kind in hand."""
    size = turn[0]
    if not size:
        return WON
    rivals = facts[SEATS] - 1
    theirs = 0
    seat = rivals
    while seat:
        theirs += turn[seat]
        seat -= 1

    kinds = 0
    useless = CERTAIN  # the chance that an unseen cube fits no bonus
    missed = CERTAIN  # the chance that no bonus is there for the mover's next turn
    entry = FIRST_ENTRY
    while entry < bonuses[0]:
        kinds |= bonuses[entry + KINDS]
        share = bonuses[entry + SHARE]
        useless -= useless * share >> CHANCE_BITS
        chance = CERTAIN if bonuses[entry + KINDS] & held else share * int(turn[IN_BAG] > 0)
        chance = chance * facts[FORESIGHT] >> CHANCE_BITS
        count = theirs
        while count:
            chance -= chance * share >> CHANCE_BITS
            count -= 1
        missed -= missed * chance >> CHANCE_BITS
        entry += ENTRY
    if turn[LEFT]:
        # The turn goes on: expect every placement to be used, and a bonus within reach taken.
        size -= turn[LEFT] + int(kinds & held != 0)
        if size <= 0:
            return WON // 2 - size
    score = int(standing(_WORTH, size + int(turn[IN_BAG] > 0), CERTAIN - missed)) * rivals

    share = CERTAIN - useless
    reached = CERTAIN  # the chance that the rivals before this one have taken no bonus
    while seat < rivals:
        seat += 1
        missed = 0 if facts[TWISTERS] >> seat & kinds & TWISTABLE else reached
        count = turn[seat]
        while count:
            missed -= missed * share >> CHANCE_BITS
            count -= 1
        score -= int(standing(_WORTH, turn[seat], reached - missed))
        reached = missed
    return score // rivals
