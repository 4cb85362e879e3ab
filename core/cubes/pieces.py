"""A set's cubes, and what a pose, a place and a move are apart from any position."""

from array import array

from .layout import (
    ALL_OVER,
    BLACK,
    COLOUR,
    FIRST_PLACE,
    JOKER,
    LEVEL,
    MIDDLE,
    MOST_POSES,
    PLACE,
    PLACE_SHIFT,
    POSE,
    REACH,
    ROW,
    RUMMIK,
    STAR,
)
from .pose_kernels import kind_with, read_pose, turnings, twist, write_pose

COLOURS = "rbyg"
_LETTERS = COLOURS.encode()


def corner_shift(number: int) -> int:
    """Where a corner's two bits lie in a pose, a `want` or a `mask`."""
    return (number & 3) << 2 | number >> 2 << 1


_SHIFTS = bytes([corner_shift(number) for number in range(8)])


def corner(pose: int, number: int) -> int:
    """A corner's colour. 0 to 3 are the bottom NW, NE, SW and SE, and 4 to 7 the top."""
    return pose >> corner_shift(number) & COLOUR


def is_star(move: int) -> bool:
    return bool(move & JOKER) and not (move & POSE) % ALL_OVER


def is_rummik(move: int) -> bool:
    return bool(move & JOKER and (move & POSE) % ALL_OVER)


def read_cube(word: str) -> int:
    """The cube written like `rrrrbbbb`, `*r` or `@rrbbyygg`, or -1."""
    signs = word.encode()  # for each piece of a string, MicroPython would search all its names
    if len(signs) == 8:
        return read_pose(signs, _LETTERS, _SHIFTS)
    if len(signs) == 2 and signs.startswith(b"*"):
        colour = _LETTERS.find(signs[1:])
        return -1 if colour < 0 else JOKER | colour * ALL_OVER
    if len(signs) == 9 and signs.startswith(b"@"):
        pose = read_pose(signs[1:], _LETTERS, _SHIFTS)
        return -1 if pose < 0 or twist(pose, POSE) < 0 else JOKER | pose
    return -1


def cube_signs(move: int) -> bytes:
    """A cube, or a placement's, as a record writes it."""
    written = bytearray(8)
    write_pose(written, move, _LETTERS, _SHIFTS)
    letters = bytes(written)
    if not move & JOKER:
        return letters
    return b"*" + letters[:1] if is_star(move) else b"@" + letters


def cube_text(move: int) -> str:
    return cube_signs(move).decode()


def place_at(x: int, y: int, level: int) -> int:
    return MIDDLE + x + y * ROW + level * LEVEL


def place_of(move: int) -> int:
    return move >> PLACE_SHIFT & PLACE


def level_of(place: int) -> int:
    return place // LEVEL


def coordinates(place: int) -> "tuple[int, int, int]":
    """x, y and level."""
    flat = place % LEVEL - FIRST_PLACE
    return flat % ROW - REACH, flat // ROW - REACH, place // LEVEL


_RUMMIK = read_cube("@rbyggybr")


class Pieces:
    """What a game is played with. It never changes, so copies of a game share it.

    counts    how many of each kind the bag holds, up to `BLACK`
    rummiks   how many rummik's cubes lie outside it
    poses     for kernels: a kind's poses run from index `poses[kind]` to `poses[kind + 1]`
    """

    def __init__(self, cubes: "list[int]", counts: bytes, rummiks: int) -> None:
        """`cubes` has one pose of each ordinary kind."""
        self.counts, self.rummiks = counts, rummiks
        end = RUMMIK + 2
        poses = array("H", bytes(2 * (end + MOST_POSES * len(cubes) + RUMMIK - STAR + 1)))
        for kind in range(RUMMIK):
            poses[kind] = end
            if kind < len(cubes) or kind >= STAR:
                poses[end] = cubes[kind] if kind < STAR else (kind - STAR) * ALL_OVER
                end = turnings(poses, end + 1)
        poses[RUMMIK] = poses[RUMMIK + 1] = end
        self.poses = poses[:end]

    def kinds(self) -> "list[int]":
        """Those that the bag holds."""
        return [kind for kind, count in enumerate(self.counts) if count]

    def kind_of(self, move: int) -> int:
        """The kind of a cube, or a placement's; -1 if the set has no such ordinary cube."""
        if move & JOKER:
            return RUMMIK if (move & POSE) % ALL_OVER else STAR + (move & COLOUR)
        return kind_with(self.poses, self.poses[0], move & POSE)

    def cube_of(self, kind: int) -> int:
        """A pose in which to show any kind but `BLACK` and `HIDDEN`."""
        if kind == RUMMIK:
            return _RUMMIK
        return self.poses[self.poses[kind]] | (JOKER if kind >= STAR else 0)

    def poses_of(self, kind: int) -> "list[int]":
        """Every way in which an ordinary cube or a star can lie, as cubes."""
        poses, joker = self.poses, JOKER if kind >= STAR else 0
        return [poses[index] | joker for index in range(poses[kind], poses[kind + 1])]


def _house() -> Pieces:
    """Seven of each half, two of each quarter, a star of each colour and four black cubes."""
    halves = "rrrrbbbb rrrryyyy rrrrgggg bbbbyyyy bbbbgggg yyyygggg "
    cubes = [read_cube(word) for word in (halves + "bbggrryy bbggyyrr bbrryygg").split()]
    counts = bytearray(BLACK + 1)
    counts[: len(cubes)] = b"\7\7\7\7\7\7\2\2\2"
    counts[STAR:RUMMIK] = b"\1\1\1\1"
    counts[BLACK] = 4
    return Pieces(cubes, bytes(counts), 4)


HOUSE = _house()
