"""Keeps count of the free heap, and keeps a part of it in one piece.

Nothing in the heap can be moved, and each new object takes the lowest gap that fits it. So once
room is short, each collection is followed by a *fence*: an object that fills one large gap, and is
garbage from the start. Small objects go elsewhere, and whoever needs that much in one piece sets
off a collection, and gets it.
"""

import gc

KEEP_FREE = 25_000  # the budget's 20 KB, and room for what the next screen makes
KEEP_FOR_A_GAME = 46_000  # in the menus. Made in the gaps of a full heap, a game shatters it
LEAST_FREE = 21_000  # for this much, even what was used a moment ago goes
ONE_PIECE = 8_400
LEAST_PIECE = ONE_PIECE // 4
OPEN_FILE = 1_200  # in one piece, as every move's save needs
SMALL = 220_000  # a whole heap
SHORT = 42_000  # with more than this free, the top of the heap is still untouched
ROOM_TO_SPARE = 70_000  # with more than this free, garbage may lie about
AMPLE = 150_000
BLOCK, REAL_GAP, MOST_CRUMBS = 16, 24, 700  # the heap's unit in bytes; the others are in blocks

free = SHORT  # as last weighed, less what was loaded since
piece = ONE_PIECE  # the last collection left a gap of this size; 0 if not even `LEAST_PIECE`
_fence = 0  # its bytes


def collect() -> None:
    global piece, _fence
    gc.collect()
    piece, _fence = ONE_PIECE, 0
    gc.disable()  # or a failure would cost a second collection
    while free < SHORT and piece and not _fence:
        try:
            _fence = len(bytearray(piece))
        except MemoryError:
            piece = piece // 2 if piece > LEAST_PIECE else 0
    gc.enable()


def weigh() -> None:
    """Call it after `collect`. It takes a third as long."""
    global free
    free = gc.mem_free() + _fence  # type: ignore[attr-defined]
    # With no fence, garbage that filled the heap would strew long-lived objects all over it.
    # The collector also counts what is freed at once, so beside a fence it would come too often.
    if hasattr(gc, "threshold"):
        gc.threshold(-1 if _fence else free * 2 // 3)


def fill_crumbs() -> None:
    """Fill the smallest gaps with garbage, up to the first real one.

    A call with many variables takes its frame from the heap, and the search for room starts at the
    lowest gap. Past hundreds of crumbs that takes 0.4 ms, which is a third of a cursor move.
    """
    last = run = 0
    for _ in range(MOST_CRUMBS):
        here = id((last,))
        run, last = run + 1 if here == last + BLOCK else 0, here
        if run > REAL_GAP:
            return


def spend(size: int) -> None:
    global free
    free -= size
