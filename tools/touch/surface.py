"""What lies at each point of a screen, and the presses that a tap or a drag there stands for.

A touch does only what the buttons could, so a screen needs to know nothing of it.
"""

from picobento.firmware.input.buttons import NEXT, PREVIOUS, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Protocol

    from picobento.firmware.app import Screen

    Box = tuple[int, int, int, int]  # x, y, width, height
    Walk = Iterator[int]  # presses that only move a cursor; each is made before the next is chosen
    Target = tuple[Box, int | Walk]  # a tap there is one button, or a walk
    # A drag that starts in the box, along that axis, takes a step for every so many pixels. The
    # step is given 1 when the finger goes left or up, which brings on what comes later, or else -1.
    Grip = tuple[Box, int, int, Callable[[int], Iterable[int]]]

    class Cursor(Protocol):
        at: int


ACROSS, UPRIGHT = range(2)  # the axes
REACH = 5  # pixels: a tap that misses a target by no more than this still counts
SLIVER = 8  # what is left to tap, at the edge of a view, of something that lies beyond it
SWIPE = 80  # the drag that turns a page, or a building
LONGEST_WALK = 999


class Surface:
    """This one suits a screen without a cursor: all of it is A, if its hints offer that."""

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.whole = 0, 0, screen.width, screen.height

    def targets(self) -> "Iterator[Target]":
        if A in self.screen.hints():
            yield self.whole, A

    def grips(self) -> "Iterable[Grip]":
        return ()

    def is_timed(self) -> bool:
        """Whether a tap counts as the finger lands, and not when it lifts."""
        return False


def aim(targets: "Iterable[Target]", x: int, y: int) -> "int | Walk":
    """What a tap does, or 0. Where targets overlap, the one whose middle is nearest takes it."""
    best: int | Walk = 0
    least = REACH + 1, 0
    for box, presses in targets:
        left, top, w, h = box
        miss = distance(box, x, y), (2 * (left - x) + w) ** 2 + (2 * (top - y) + h) ** 2
        if miss < least:
            best, least = presses, miss
    return best


def distance(box: "Box", x: int, y: int) -> int:
    """0 for a point inside."""
    left, top, w, h = box
    return max(left - x, x - (left + w - 1), top - y, y - (top + h - 1), 0)


def seen_in(view: "Box", box: "Box") -> "Box":
    """The part of a box that shows; if it lies out of sight, a sliver at the edge on that side."""
    (x, w), (y, h) = [_clamp(box[at], box[at + 2], view[at], view[at + 2]) for at in range(2)]
    return x, y, w, h


def _clamp(start: int, size: int, least: int, room: int) -> "tuple[int, int]":
    first = min(max(start, least), least + room - SLIVER)
    return first, min(max(start + size, least + SLIVER), least + room) - first


def step(way: int) -> "tuple[int]":
    return (NEXT if way > 0 else PREVIOUS,)


def walk(here: "Callable[[], int]", wanted: int) -> "Walk":
    """Every cursor can be stepped through all its stops, as four keys must."""
    for _ in range(LONGEST_WALK):
        at = here()
        if at != wanted:
            yield from step(wanted - at)
        if here() == at:
            return


def pick(cursor: "Cursor", wanted: int) -> "int | Walk":
    """The first tap brings the cursor, and a tap on the cursor confirms."""
    return A if cursor.at == wanted else walk(lambda: cursor.at, wanted)


def scroll(cursor: "Cursor", shown: range, count: int, way: int) -> "Walk":
    """Bring one more item of a list into view. The cursor stays, unless its item goes out of it."""
    was, edge = cursor.at, shown[-1] + 1 if way > 0 else shown[0] - 1
    if 0 <= edge < count:
        yield from walk(lambda: cursor.at, edge)
        yield from walk(lambda: cursor.at, min(max(was, shown[0] + way), shown[-1] + way))
