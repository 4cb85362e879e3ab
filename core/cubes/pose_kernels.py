"""The hot loops of how a cube can lie."""

from ..viper import ptr16
from .layout import (
    BOTTOMS,
    COLOUR,
    COLUMN,
    POSE,
    POSE_BITS,
    STAR,
)

TWO_EACH, NONE_LEFT = 0xAAAA, 0x8888  # a count for each colour, kept 8 too high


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
