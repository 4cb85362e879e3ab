"""Keeps count of the free heap, and keeps a part of it in one piece.

Nothing in the heap can be moved, and each new object takes the lowest gap that fits it. So once
room is short, each collection is followed by a *fence*: an object that fills one large gap, and is
garbage from the start. Small objects go elsewhere, and whoever needs that much in one piece sets
off a collection, and gets it.
"""

import gc

KEEP_FREE = 30_000  # the budget's 20 KB, and room for what the next screen makes
KEEP_FOR_A_GAME = 75_000  # in the menus. Made in the gaps of a full heap, a game shatters it
LEAST_FREE = 23_000  # for this much, even what was used a moment ago goes
ONE_PIECE = 8_400
SHORT = 42_000  # with more than this free, the top of the heap is still untouched
AMPLE = 150_000
LITTLE_GARBAGE = 8_000

free = SHORT  # as last weighed, less what was loaded since
whole = True  # the last collection left a gap of `ONE_PIECE`
_fence = 0  # its bytes


def collect() -> None:
    global whole, _fence
    gc.collect()
    whole, _fence = True, 0
    if free < SHORT:
        gc.disable()  # or a failure would cost a second collection
        try:
            _fence = len(bytearray(ONE_PIECE))
        except MemoryError:
            whole = False
        finally:
            gc.enable()


def weigh() -> None:
    """Call it after `collect`. It takes a third as long."""
    global free
    free = gc.mem_free() + _fence  # type: ignore[attr-defined]
    limit_garbage(max(LEAST_FREE, free // 3))


def limit_garbage(size: int) -> None:
    """Left to fill the heap, garbage would strew long-lived objects all over it."""
    if hasattr(gc, "threshold"):
        gc.threshold(_fence + size)


def spend(size: int) -> None:
    global free
    free -= size
