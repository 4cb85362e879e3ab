"""Keeps count of the free heap, keeps a part of it in one piece, and keeps it quick to search.

Nothing in the heap can be moved, and each new object takes the lowest gap that fits it. So once
room is short, each collection is followed by a *fence*: an object that fills one large gap, and is
garbage from the start. Small objects go elsewhere, and whoever needs that much in one piece sets
off a collection, and gets it. A small *reserve* is held for good, for a load or a save that
finds no gap.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A PC and a browser have room for everything, and their imports are quick.
ROOMY = sys.implementation.name == "cpython" or sys.platform == "webassembly"
HAS_VIPER = sys.implementation.name == "micropython"

SMALL, TINY = 220_000, 180_000  # whole heaps, such as a Pico W's; and CircuitPython's on an RP2040
ONE_PIECE = 8_400
LEAST_PIECE = ONE_PIECE // 4
OPEN_FILE = 1_200  # in one piece, as every move's save needs
LARGEST_FUNCTION = 2_100  # of machine code, as a test checks
RESERVES = (LARGEST_FUNCTION, OPEN_FILE) if HAS_VIPER else (OPEN_FILE,)
DIRE = 12_000
SHORT = 70_000  # with more than this free there are large gaps, and garbage may lie about
AMPLE = 150_000  # with this much, it doesn't matter where things lie
BETWEEN_COLLECTIONS = 7_000  # bytes loaded; their garbage's gaps are filled by the next
TIDY_STEPS = 3  # whose garbage still fits in the small gaps
BLOCK = 16  # bytes: the heap's unit
HANDFUL, MOST_HANDFULS = 24, 30

size = sys.maxsize  # of the whole heap
free = SHORT  # as last weighed, less what was loaded since
piece = ONE_PIECE  # the last collection left a gap of this size; 0 if not even `LEAST_PIECE`
loaded = steps = 0  # bytes, and steps of the application, since the last collection
_fence = 0  # its bytes
_reserve: "dict[int, bytearray | bytes]" = {}  # by length
_filled = 0  # below this address there are no crumbs


def measure() -> None:
    global size
    recount()
    size = free + gc.mem_alloc()  # type: ignore[attr-defined]


def is_small() -> bool:
    return size < SMALL


def is_dire() -> bool:
    """A large heap can make do with its reserves for a gap."""
    has_gap = piece or len(_reserve) == len(RESERVES) and not is_small()
    return not ROOMY and (free < DIRE or not has_gap)


def take(length: int) -> "bytearray | bytes":
    """A piece of that length, or an empty one. It sets off no collection."""
    gc.disable()
    try:
        return bytearray(length)
    except MemoryError:
        return b""
    finally:
        gc.enable()


def collect() -> None:
    global piece, loaded, steps, _fence, _filled
    gc.collect()
    for length in RESERVES if free < SHORT else ():
        if length not in _reserve:
            while higher := take(length):  # small objects come to the highest gap last
                _reserve[length] = higher
            if length in _reserve:
                gc.collect()
    piece = ONE_PIECE if free > 2 * ONE_PIECE else ONE_PIECE // 2
    loaded = steps = _fence = _filled = 0
    while free < SHORT and piece and not _fence:
        _fence = len(take(piece))
        if not _fence:
            piece = piece // 2 if piece > LEAST_PIECE else 0


def sweep(surely: bool = False) -> None:
    """Collect, unless there is little garbage or much room."""
    messy = steps > TIDY_STEPS or loaded > BETWEEN_COLLECTIONS
    if not ROOMY and free < (AMPLE if surely else SHORT * messy):
        collect()


def lend_reserve(*lengths: int) -> None:
    """It becomes garbage, like the fence, so it goes to the first who finds no other gap."""
    for length in lengths or RESERVES:
        _reserve.pop(length, None)


def recount() -> None:
    collect()
    weigh()


def recount_in_slices() -> "Iterator[None]":
    collect()
    yield
    weigh()
    yield


def weigh() -> None:
    """Call it after `collect`. It takes a third as long."""
    global free
    free = gc.mem_free() + _fence + sum(_reserve)  # type: ignore[attr-defined]


def spend(count: int) -> None:
    global free, loaded
    if not ROOMY:
        free, loaded = free - count, loaded + count


def fill_crumbs(look: bool) -> None:
    """After a collection, fill the smallest gaps with garbage, up to the first real one.

    A call with many variables takes its frame from the heap, and the search for room starts at the
    lowest gap. Past the crumbs between long-lived objects that takes 0.4 ms, for every such call.
    With `look`, it finds out whether MicroPython has collected by itself.
    """
    global _filled
    if not _filled or look and _handful() < _filled:
        here = 1
        for _ in range(min(free // 5 // (HANDFUL * BLOCK), MOST_HANDFULS)):
            _filled, here = here, _handful()
            if here - _filled < 2 * HANDFUL * BLOCK:
                break


def _handful() -> int:
    """Take the lowest free blocks, with a tuple each. Returns the last one's address."""
    return max(map(id, zip(range(HANDFUL))))
